"""The rules for building a deck (5-1-2)."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardlang.cards import Deck
from cardlang.games.onepiece.rules.faces import face_of
from cardlang.games.onepiece.rules.game import OnePieceGame
from cardlang.rules.deck_rules import DeckJudge, named
from cardlang.rules.rulebook import DeckProblem


def _size_and_colors(deck: Deck, rules: Mapping[str, Any]) -> Iterator[DeckProblem]:
    size, leader = rules["deck_size"], deck.leader
    if len(deck.cards) != size:
        message = f"a deck has {size} cards besides its Leader, and this has {len(deck.cards)}"
        yield DeckProblem("deck-size", message)
    for card in {card.id: card for card in deck.cards}.values():
        if card.category != "leader" and not set(card.colors) <= set(leader.colors):
            colors = ["/".join(each.colors) or "colourless" for each in (card, leader)]
            message = f"{named(card)} is {colors[0]}, and the Leader is {colors[1]}"
            yield DeckProblem("deck-color", message, card.id)


JUDGE = DeckJudge(OnePieceGame, face_of, _size_and_colors, lambda _, rules: rules["copies"])
