"""What a player pays each time to do something that is forbidden "unless" they do."""

from typing import TYPE_CHECKING

from cardlang.interpreter.faces import Routine
from cardlang.interpreter.happening import Happening
from cardlang.interpreter.payment import AWAY
from cardlang.kernel.machine import Frame, Program
from cardlang.kernel.state import NO_CARD

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game


def can_pay(game: "Game", price: Routine, frame: Frame, happening: Happening) -> bool:
    """A card that is being played or used from the hand does not pay for itself."""
    payer = frame.copy()
    payer.cards[AWAY] = (happening.card,) * (game.state.cards[happening.card].zone == "hand")
    return price.payable is None or price.payable(game, payer)


def charge(game: "Game", kind: str, happening: Happening) -> None:
    """Push the frame that pays. It sets "short" in the frame below if a payment fails."""
    tolls = game.effects().get(("toll on", kind), ())
    if due := [
        (price, frame)
        for uid, matches, price, frame in tolls
        if uid in (NO_CARD, happening.card) and matches(game, frame, happening)
    ]:
        paying = Frame(_CHARGE, happening.player)
        paying.values.update(due=tuple(due), short=False)
        game.stack.append(paying)


def _pay_next(game: "Game", frame: Frame) -> None:
    if frame.values["short"] or not frame.values["due"]:
        game.stack.pop()
        game.stack[-1].values["short"] = frame.values["short"]
        return
    (price, context), *others = frame.values["due"]
    frame.values["due"], frame.pc = tuple(others), 0
    paying = context.copy()
    paying.program = price.program
    game.stack.append(paying)


_CHARGE: Program = (_pay_next,)
