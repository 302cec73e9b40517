import pytest

from cardlang.cards import CardDefinition
from cardlang.formats.library import load_cards


@pytest.fixture
def orchard():
    """The cards that every well-formed file in these tests spells in its own way."""
    return {
        "OR-1": CardDefinition(
            "OR-1",
            "Warden Zoë",
            "leader",
            colors=("red", "green"),
            life=4,
            power=5000,
            attributes=("wisdom",),
            types=("Orchard Folk", "Beekeeper"),
        ),
        "OR-2": CardDefinition(
            "OR-2",
            "Picker, Tired",
            "character",
            colors=("red",),
            cost=2,
            power=3000,
            counter=1000,
            attributes=("strike",),
            types=("Orchard Folk",),
            text="[Blocker]\n[On Play] Draw 1 card.\n[Trigger] Play this card.",
        ),
    }


@pytest.fixture
def load(write):
    return lambda name, content: load_cards(write(name, content), keep_going=True)


@pytest.fixture
def mistakes(load):
    """The code, line and underlined text of each diagnostic of a file."""

    def find(name, content):
        return [
            (found.code, found.place.line, found.place.excerpt[slice(*found.place.underline)])
            for found in load(name, content).diagnostics
        ]

    return find
