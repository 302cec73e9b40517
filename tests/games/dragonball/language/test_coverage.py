"""How much of the official pool is read. A change may raise these figures, and never lower them."""

import re

import pytest

from cardlang.formats.library import load_cards
from cardlang.games.dragonball.rules.faces import face_of

READ = 2770
READ_LATER = 2032


@pytest.fixture(scope="module")
def pool(shared):
    return load_cards(shared / "data" / "dragonball" / "cards")


@pytest.fixture(scope="module")
def understood(pool, rules):
    return {card.id for card in pool.values() if readings(rules, card)}


def readings(rules, card):
    """Each side with its abilities, or None if a side is refused."""
    sides = [(side, rules.read_card(side).abilities) for side in card.sides]
    return None if any(abilities is None for _, abilities in sides) else sides


def test_nearly_all_official_cards_are_read(pool, understood):
    assert len(pool) == 2825
    assert len(understood) >= READ


def test_nearly_all_later_cards_are_read_and_make_the_round_trip(shared, rules):
    later = load_cards(shared / "data" / "dragonball" / "later-sets", keep_going=True)
    read = [sides for card in later.values() if (sides := readings(rules, card))]
    assert len(later) == 2069
    assert len(read) >= READ_LATER
    for side, abilities in (each for sides in read for each in sides):
        said = rules.render(abilities, side.category)
        assert rules.read(said, None, side.glossary).abilities == abilities, side.id


def test_every_starter_card_is_read_and_compiles(pool, understood):
    starters = [card for card in pool.values() if card.id.startswith(("SD", "XD"))]
    assert {card.id for card in starters} - understood == set()
    assert all(face_of(card).definition == card for card in starters)


def test_every_card_of_the_official_decks_is_read(shared, pool, understood):
    decks = list((shared / "data" / "dragonball" / "decks").glob("*.txt"))
    text = " ".join(deck.read_text(encoding="utf-8") for deck in decks)
    named = set(re.findall(r"[A-Z]+\d*-\d+", text))
    assert len(decks) == 4
    assert len(used := named & set(pool)) > 40
    assert used - understood == set()
