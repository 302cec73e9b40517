"""Counts the uses of what is limited to so many a turn, or a game."""

from typing import TYPE_CHECKING

from cardlang.interpreter.faces import Allowance
from cardlang.kernel.events import Marked
from cardlang.kernel.state import Card

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game


def so_far(game: "Game", allowance: Allowance, card: Card) -> int:
    if (mark := game.state.marks.get(_name(game, allowance, card))) is None:
        return 0
    when, _, count = str(mark).partition("/")
    return int(count or 1) if when == _stamp(game, allowance, card) else 0


def one_more(game: "Game", allowance: Allowance, card: Card) -> Marked:
    name, stamp = _name(game, allowance, card), _stamp(game, allowance, card)
    count = so_far(game, allowance, card) + 1
    # Saved logs have no count for an ability's first use, and are played on only if they agree.
    return Marked(name, stamp if (allowance.scope, count) == ("ability", 1) else f"{stamp}/{count}")


def renew(game: "Game", card: Card) -> None:
    """It has its own uses afresh, though it is the same card to the effects that know it."""
    for name in [name for name in game.state.marks if name.startswith(f"used {card.uid} ")]:
        game.emit(Marked(name, None))


def _name(game: "Game", allowance: Allowance, card: Card) -> str:
    """That of the mark which keeps the count."""
    match allowance.scope:
        case "ability" | "card":
            return f"used {card.uid} {allowance.name}"
        case "copies":
            return f"used p{card.owner} {game.definition(card.uid).id} {allowance.name}"
    return f"used p{card.owner} {allowance.name}"


def _stamp(game: "Game", allowance: Allowance, card: Card) -> str:
    """What the count lapses with."""
    period = game.state.turn if allowance.per == "turn" else allowance.per
    match allowance.scope:
        case "ability" if allowance.per == "game" and card.zone not in game.terms.in_play:
            return f"{period}"  # or moving would always renew it
        case "ability":
            return f"{period} {card.era}"
        case "card":
            return f"{period} {card.era} {card.flipped}"
    return f"{period}"
