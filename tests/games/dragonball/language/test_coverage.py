"""How much of the official pool is read. A change may raise these figures, and never lower them."""

import re

import pytest

from cardlang.formats.library import load_cards
from cardlang.games.dragonball.rules.faces import face_of

READ = 2605


@pytest.fixture(scope="module")
def pool(shared):
    return load_cards(shared / "data" / "dragonball" / "cards")


@pytest.fixture(scope="module")
def understood(pool, rules, meaning):
    """The ids of the cards whose every side is read, in official wording."""

    def is_read(card):
        sides = [card.text, *([card.back.text] if card.back else [])]
        return all(
            meaning(text) is not None and rules.read(text, card.category).abilities is not None
            for text in sides
        )

    return {card.id for card in pool.values() if is_read(card)}


def test_nine_in_ten_official_cards_are_read(pool, understood):
    assert len(pool) == 2825
    assert len(understood) >= READ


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
