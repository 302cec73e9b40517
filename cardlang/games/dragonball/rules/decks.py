"""The rules for building a deck and a Z-Deck (6, 22)."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from cardlang.cards import CardDefinition, Deck
from cardlang.errors import UnplayableCard
from cardlang.games.dragonball.rules.faces import face_of
from cardlang.games.dragonball.rules.game import DragonBallGame
from cardlang.interpreter.faces import Face
from cardlang.rules.deck_rules import DeckJudge
from cardlang.rules.rulebook import DeckProblem

DECK_SIZES = range(50, 61)
OPENING_HAND = 6
LIFE = 8
MOST_COPIES = 4
_MOST_WITH = {"Dragon Ball": 7, "Super Combo": 4, "Ultimate": 1}


def is_z_card(card: CardDefinition) -> bool:
    return card.category.startswith("z-")


def _sizes(deck: Deck, rules: Mapping[str, Any]) -> Iterator[DeckProblem]:
    z_cards = sum(map(is_z_card, deck.cards))
    size = len(deck.cards) - z_cards
    if rules["empty_deck"] == "reshuffles":
        if size <= OPENING_HAND + LIFE:
            message = f"a deck needs more than {OPENING_HAND + LIFE} cards to start, and has {size}"
            yield DeckProblem("deck-size", message)
    elif size not in DECK_SIZES:
        message = f"a deck has 50 to 60 cards besides its Leader and Z-Cards, and this has {size}"
        yield DeckProblem("deck-size", message)
    if z_cards > rules["z_deck_size"]:
        message = f"a Z-Deck has at most {rules['z_deck_size']} cards, and this has {z_cards}"
        yield DeckProblem("z-deck-size", message)
    keywords = {card.id: _keywords(card) for card in {c.id: c for c in deck.cards}.values()}
    for keyword, most in _MOST_WITH.items():
        if len(having := [card for card in deck.cards if keyword in keywords[card.id]]) > most:
            message = f"a deck can hold {most} with [{keyword}] in all, and this has {len(having)}"
            yield DeckProblem("deck-copies", message, having[-1].id)


def _keywords(card: CardDefinition) -> frozenset[str]:
    with suppress(UnplayableCard):  # the judge reports it
        return face_of(card).keywords
    return frozenset()


def _usual_copies(face: Face, _rules: Mapping[str, Any]) -> int | None:
    return None if "Dragon Ball" in face.keywords else MOST_COPIES


JUDGE = DeckJudge(DragonBallGame, face_of, _sizes, _usual_copies)
