"""Whole pools of cards are read, and rendered back to the same meaning."""

from cardlang.formats.library import load_cards
from cardlang.games import rulebook
from cardlang.resources import bundled


def faults(cards):
    found = []
    for card in cards:
        rules = rulebook(card.game)
        abilities = rules.read_card(card).abilities
        if abilities is None:
            found.append((card.id, "refused"))
        elif (
            rules.read(rules.render(abilities, card.category), None, card.glossary).abilities
            != abilities
        ):
            found.append((card.id, "rendered as something else"))
    return found


def test_every_bundled_card_makes_the_round_trip():
    assert faults(load_cards(bundled("cardsets")).values()) == []


def test_every_official_card_makes_the_round_trip(official_cards):
    assert len(official_cards) == 2302
    assert faults(official_cards.values()) == []
