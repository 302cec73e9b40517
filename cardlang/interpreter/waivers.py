"""Other ways to pay for a card than with its cost."""

from collections.abc import Callable, Container, Iterable
from typing import TYPE_CHECKING

from cardlang.interpreter.choices import AWAY
from cardlang.interpreter.faces import Routine
from cardlang.kernel.decisions import NO, YES, Decision
from cardlang.kernel.machine import Frame, Instruction
from cardlang.kernel.state import Card
from cardlang.language import nodes as n
from cardlang.language.tree import walk

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

Waiver = tuple[Routine, Frame]
"""A price, with a frame in which to pay it."""


def open_waivers(
    game: "Game", card: Card, purposes: Container[str], more: Iterable[Waiver] = ()
) -> list[Waiver]:
    """Those that could be paid now, the free ones first. A card does not pay for itself."""
    ways = []
    granted = game.effects().get(("waive", card.uid), ())
    for price, context in (*(way for way in granted if way[0].node.skill in purposes), *more):
        payer = context.copy(price.program)
        if not (context.source == card.uid and n.This() in walk(_cost(price))):
            payer.cards[AWAY] = (card.uid,)
        if price.payable is None or price.payable(game, payer):
            ways.append((price, payer))
    return sorted(ways, key=lambda way: bool(_cost(way[0])))


def _cost(price: Routine) -> tuple[n.Step, ...]:
    return getattr(price.node, "cost", ())


def choosing(
    ways: Callable[["Game", Frame], list[Waiver]], can_pay: Callable[["Game", Frame], bool]
) -> tuple[Instruction, ...]:
    """Offers each way to pay for the frame's card, unless it is free or the last that is left.

    It leaves in `frame.values["waiver"]` the place of the one that is taken, or None.
    """

    def offer(game: "Game", frame: Frame) -> None:
        left = ways(game, frame)[frame.values.get("refused", 0) :]
        frame.answer = YES if left else NO
        if left and _cost(left[0][0]) and (left[1:] or can_pay(game, frame)):
            about = left[0][0].node
            asked = Decision(frame.player, "optional", (YES, NO), frame.source, about, is_cost=True)
            game.ask(frame, asked)

    def take(game: "Game", frame: Frame) -> None:
        refused = frame.values.get("refused", 0)
        frame.values["waiver"] = refused if frame.answer == YES else None
        if frame.answer == NO and ways(game, frame)[refused + 1 :]:
            frame.values["refused"] = refused + 1
            frame.pc -= 2

    return offer, take
