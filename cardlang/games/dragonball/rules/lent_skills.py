"""Skills that another skill lets a player use from a further area, or at a further timing."""

from collections.abc import Iterator
from typing import NamedTuple

from cardlang.games.dragonball.rules.terms import face
from cardlang.interpreter.activation import can_begin
from cardlang.interpreter.faces import Routine, Usable
from cardlang.interpreter.game import Game
from cardlang.kernel.machine import Frame
from cardlang.kernel.state import NO_CARD, Card
from cardlang.language import nodes as n

LOANS = ("lend", NO_CARD)
"""In the table of effects."""
LENT = "lent"
"""In `frame.values`: the Loan by which the card is used as if from hand, with its zone and era."""


class Loan(NamedTuple):
    card: int
    lend: n.Lend
    price: Routine | None
    context: Frame

    def payer(self) -> Frame:
        assert self.price
        return self.context.copy(self.price.program)


def is_as_in_hand(frame: Frame, card: Card) -> bool:
    return LENT in frame.values and frame.values[LENT][1:] == (card.zone, card.era)


def lent_skills(game: Game, player: int, timings: tuple[str, ...]) -> Iterator[tuple[int, Usable]]:
    """Those that can be used now only because of a loan."""
    for uid in dict.fromkeys(loan.card for loan in game.effects()[LOANS]):
        card = game.state.cards[uid]
        for skill in face(game, card).usable if card.owner == player else ():
            loans = [loan.lend for loan in _loans_of(game, card, skill)]
            at = {*skill.timings, *(lend.timing for lend in loans)}
            is_usual = card.zone in skill.zones and not set(skill.timings).isdisjoint(timings)
            if is_usual or at.isdisjoint(timings):
                continue
            frame = game.contexts[uid].copy()
            if can_use_here(game, card, skill, frame) and can_begin(game, skill.routine, frame):
                yield uid, skill


def can_use_here(game: Game, card: Card, skill: Usable, frame: Frame) -> bool:
    """If that takes a loan, the cheapest is noted in the frame."""
    if card.zone in skill.zones:
        return True
    if "hand" not in skill.zones or not card.known >> card.owner & 1:
        return False
    areas = [loan for loan in _loans_of(game, card, skill) if not loan.lend.timing]
    for loan in sorted(areas, key=lambda loan: bool(loan.price)):
        if not (loan.price and loan.price.payable) or loan.price.payable(game, loan.payer()):
            frame.values[LENT] = loan, card.zone, card.era
            return True
    return False


def _loans_of(game: Game, card: Card, skill: Usable) -> list[Loan]:
    names = {*skill.routine.skills, "use"}
    loans = game.effects().get(LOANS, ())
    return [loan for loan in loans if loan.card == card.uid and loan.lend.skill in names]


def pay_for_loan(game: Game, frame: Frame) -> None:
    """It pushes the frame that pays, which tells this one if it falls short."""
    if LENT in frame.values and frame.values[LENT][0].price:
        game.stack.append(frame.values[LENT][0].payer())
