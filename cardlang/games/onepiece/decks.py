"""The rules for building a deck (5-1-2)."""

from collections import Counter
from collections.abc import Iterator

from cardlang.cards import CardDefinition, Deck
from cardlang.errors import UnplayableCard
from cardlang.games.interface import DeckProblem
from cardlang.games.onepiece.faces import TERMS, face_of
from cardlang.games.onepiece.game import OnePieceGame
from cardlang.interpreter.queries import Queries
from cardlang.kernel.events import Created
from cardlang.language.nodes import DeckRule, This

DECK_SIZE = 50
MOST_COPIES = 4


def check_deck(deck: Deck) -> list[DeckProblem]:
    problems = []
    leader = deck.leader
    if leader.category != "leader":
        problems.append(DeckProblem("deck-leader", f"{_named(leader)} is not a Leader", leader.id))
    if len(deck.cards) != DECK_SIZE:
        message = f"a deck has {DECK_SIZE} cards besides its Leader, and this has {len(deck.cards)}"
        problems.append(DeckProblem("deck-size", message))
    distinct = {card.id: card for card in deck.cards}
    refused = set()
    for card in (leader, *distinct.values()):
        try:
            face_of(card)
        except UnplayableCard as error:
            refused.add(card.id)
            problems.append(DeckProblem("deck-unplayable", str(error), card.id))
    for card_id, copies in Counter(card.id for card in deck.cards).items():
        understood = not refused & {card_id, leader.id}
        problems += _check_card(distinct[card_id], copies, leader, understood)
    return problems


def _named(card: CardDefinition) -> str:
    return f"{card.id} {card.name}"


def _check_card(
    card: CardDefinition, copies: int, leader: CardDefinition, understood: bool
) -> Iterator[DeckProblem]:
    if card.category == "leader":
        yield DeckProblem("deck-leader", f"{_named(card)} is a second Leader", card.id)
        return
    if not set(card.colors) <= set(leader.colors):
        colors = ["/".join(each.colors) or "colourless" for each in (card, leader)]
        message = f"{_named(card)} is {colors[0]}, and the Leader is {colors[1]}"
        yield DeckProblem("deck-color", message, card.id)
    most = _most_copies(card, leader) if understood else MOST_COPIES
    if most == 0:
        message = f"{_named(leader)} does not allow {_named(card)} in its deck"
        yield DeckProblem("deck-excluded", message, card.id)
    elif most is not None and copies > most:
        message = f"a deck can hold {most} of {_named(card)}, and this has {copies}"
        yield DeckProblem("deck-copies", message, card.id)


def _most_copies(card: CardDefinition, leader: CardDefinition) -> int | None:
    for rule in _deck_rules(leader):
        if rule.cards != (This(),) and _is_covered(card, leader, rule):
            return rule.copies
    return next((rule.copies for rule in _deck_rules(card)), MOST_COPIES)


def _deck_rules(card: CardDefinition) -> list[DeckRule]:
    return [ability for ability in face_of(card).abilities if isinstance(ability, DeckRule)]


def _is_covered(card: CardDefinition, leader: CardDefinition, rule: DeckRule) -> bool:
    """Filters are asked of a table that holds just these two cards."""
    table = OnePieceGame([face_of(leader), face_of(card)], [0, 0], 0, False)
    table.emit(Created(0, "deck", 2))
    return Queries(TERMS).fitting(rule.cards)(table, table.contexts[0], table.state.cards[1])
