"""What a player pays each time to do something that is forbidden "unless" they do."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from cardlang.interpreter.choices import AWAY
from cardlang.interpreter.faces import Routine
from cardlang.interpreter.happenings import Happening
from cardlang.interpreter.payment import CLAIMS, Claims
from cardlang.kernel.decisions import NO, YES, Decision
from cardlang.kernel.machine import Frame, Instruction, Program
from cardlang.kernel.state import NO_CARD
from cardlang.language.nodes import SetState
from cardlang.language.tree import walk

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game


def _due(game: "Game", kind: str, happening: Happening) -> list[tuple[Routine, Frame]]:
    """Each price, with a frame of its own. A card is not played, or rested to attack, to pay it."""
    due = [
        (price, frame.copy())
        for uid, matches, price, frame in game.effects().get(("toll on", kind), ())
        if uid in (NO_CARD, happening.card) and matches(game, frame, happening)
    ]
    is_in_hand = bool(due) and game.state.cards[happening.card].zone == "hand"
    for price, payer in due:
        rests_twice = kind == "attack" and SetState in map(type, walk(price.node))
        payer.cards[AWAY] = (happening.card,) * (is_in_hand or rests_twice)
    return due


def is_due(game: "Game", kind: str, happening: Happening) -> bool:
    return bool(_due(game, kind, happening))


def can_pay(
    game: "Game", kind: str, happening: Happening, spoken_for: Iterable[tuple[str, int]] = ()
) -> bool:
    """Every toll together."""
    claims: Claims = set(spoken_for)
    for price, payer in _due(game, kind, happening):
        payer.values[CLAIMS] = claims
        if price.payable and not price.payable(game, payer):
            return False
    return True


def charge(game: "Game", kinds: Sequence[str], happening: Happening) -> None:
    """Push the frame that pays. It sets "short" in the frame below if a payment fails."""
    if due := [each for kind in kinds for each in _due(game, kind, happening)]:
        game.push(_CHARGE, happening.player, due=tuple(due), short=False)


def _pay_next(game: "Game", frame: Frame) -> None:
    if frame.values["short"] or not frame.values["due"]:
        game.stack.pop()
        game.stack[-1].values["short"] = frame.values["short"]
        return
    (price, context), *others = frame.values["due"]
    frame.values["due"], frame.pc = tuple(others), 0
    game.stack.append(context.copy(price.program))


_CHARGE: Program = (_pay_next,)


def offering(
    kind: str, pending: Callable[["Game", Frame], Happening | None], refuse: Instruction
) -> tuple[Instruction, ...]:
    """The player can pay for what is `pending`. If it has a toll that they do not, `refuse`."""

    def ask(game: "Game", frame: Frame) -> None:
        happening = pending(game, frame) if ("toll on", kind) in game.effects() else None
        if not (happening and (due := _due(game, kind, happening))):
            frame.pc += 2
        elif frame.values.get("committed") and kind == "ability":
            frame.answer = YES
        else:
            toll = getattr(due[0][0].node, "toll", ())
            asked = (YES, NO), due[0][1].source, toll
            game.ask(frame, Decision(happening.player, "optional", *asked, is_cost=True))

    def pay(game: "Game", frame: Frame) -> None:
        frame.values["was short"] = frame.values.get("short", False)
        frame.values["short"] = frame.answer == NO
        if frame.answer == YES and (happening := pending(game, frame)):
            charge(game, (kind,), happening)

    def settle(game: "Game", frame: Frame) -> None:
        if frame.values["short"]:
            refuse(game, frame)
        frame.values["short"] = frame.values.pop("was short")

    return ask, pay, settle
