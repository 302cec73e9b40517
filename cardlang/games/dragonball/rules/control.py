"""Cards that are on the other player's side. The kernel knows only who holds each."""

from collections.abc import Sequence

from cardlang.interpreter.game import Game
from cardlang.kernel.events import Marked, Moved
from cardlang.kernel.machine import Frame
from cardlang.kernel.state import Card
from cardlang.rules.combat import leave_battle


def _mark(card: Card) -> str:
    return f"lent {card.uid}"


def is_lent(game: Game, card: Card) -> bool:
    return _mark(card) in game.state.marks


def change_hands(game: Game, card: Card) -> int:
    """Note that the card is about to go over to the other player, who is returned."""
    game.emit(Marked(_mark(card), None if is_lent(game, card) else 1))
    return 1 - card.owner


def reseat(game: Game, cards: Sequence[Card]) -> None:
    """In a card's skills, "you" is whoever holds it."""
    game.contexts = list(game.contexts)  # forks share the list
    for card in cards:
        game.contexts[card.uid] = Frame((), card.owner, card.uid, "effect")
    game.forget_faces()


def seize(game: Game, card: Card) -> None:
    """It keeps its mode and the effects on it, and drops out of any battle."""
    holder = change_hands(game, card)
    game.emit(
        Moved((card.uid,), "battle", "control", rested=card.rested, same_object=True, holder=holder)
    )
    leave_battle(game, card)
    reseat(game, [card])
