"""Compiles an action that a set defines. Its steps run in a frame of their own."""

from typing import TYPE_CHECKING

from cardlang.interpreter.activation import close, note_start
from cardlang.interpreter.card_steps import conclude, done_by
from cardlang.interpreter.choices import AWAY, CHOSEN, Purpose
from cardlang.interpreter.queries import HOST, actor
from cardlang.interpreter.snapshots import DEPARTED, THIS
from cardlang.kernel.events import Noted
from cardlang.kernel.machine import Frame, Instruction, Program
from cardlang.kernel.state import BOTH_PLAYERS, NO_CARD, Card
from cardlang.language import nodes as n

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game
    from cardlang.interpreter.steps import StepCompiler

_DONE_TO = "done to"
_HAS_ACTED = "has acted"


class OwnAction:
    def __init__(self, step: n.Perform, steps: "StepCompiler") -> None:
        self.step, self.steps = step, steps
        self.number = steps.queries.amount(step.number or 0)

    def frame(self, game: "Game", outer: Frame, subject: int, program: Program = ()) -> Frame:
        """In it "you" is whoever acts, and only "this" names the same card as outside."""
        inner = Frame(program, actor(outer), outer.source, outer.cause)
        inner.cards = {key: outer.cards[key] for key in (THIS, HOST, AWAY) if key in outer.cards}
        inner.cards[n.SUBJECT] = (subject,) * (subject != NO_CARD)
        inner.values = {k: outer.values[k] for k in ("skills", "timing") if k in outer.values}
        inner.values.update(number=max(0, self.number(game, outer)), short=False)
        if gone := {k: v for k, v in outer.values.get(DEPARTED, {}).items() if k[0] == THIS}:
            inner.values[DEPARTED] = gone
        return inner

    def purpose(self, is_cost: bool) -> Purpose:
        """As a cost, it is done only to a card to which all of it can be done."""
        if not is_cost:
            return Purpose(self.step)
        payable = self.steps.payable(self.step.steps)

        def possible(game: "Game", frame: Frame, card: Card) -> bool:
            return payable(game, self.frame(game, frame, card.uid))

        return Purpose(self.step, None, possible, is_cost)

    def instructions(self, is_cost: bool) -> list[Instruction]:
        step = self.step
        program = (note_start, *self.steps.steps(step.steps, is_cost), _report, close)

        def begin(game: "Game", frame: Frame) -> None:
            subjects = frame.cards[CHOSEN] if step.cards else (NO_CARD,)
            frame.values["fell short"] = bool(step.cards) and frame.values["missing"]
            inner = [self.frame(game, frame, uid, program) for uid in subjects]
            frame.values["due"], frame.cards[_DONE_TO] = tuple(inner), ()
            if inner:
                numbers = (inner[0].values["number"],) * (step.number is not None)
                cards = tuple([uid for uid in subjects if _is_open(game, uid)])
                game.emit(Noted("perform", actor(frame), cards, numbers, (step.name,)))

        def run_next(game: "Game", frame: Frame) -> None:
            if due := frame.values["due"]:
                frame.values["due"] = due[1:]
                frame.pc -= 1
                game.stack.append(due[0].copy())

        def end(game: "Game", frame: Frame) -> None:
            subjects = frame.cards.pop(_DONE_TO)
            is_whole = not frame.values.pop("fell short")
            if not step.cards:
                subjects = (NO_CARD,) * (frame.values.pop(_HAS_ACTED) or (is_cost and is_whole))
            conclude(frame, bool(subjects), is_whole)
            if is_whole or not is_cost:
                done = done_by(frame, step.name)
                game.notice("perform", *[done._replace(card=uid) for uid in subjects])

        chooser = self.steps.mover.chooser
        choose = chooser.choosing(step.cards, self.purpose(is_cost)) if step.cards else []
        return [*choose, begin, run_next, end]


def _is_open(game: "Game", uid: int) -> bool:
    return uid != NO_CARD and game.state.cards[uid].known == BOTH_PLAYERS


def _report(game: "Game", frame: Frame) -> None:
    """An action that could do nothing at all has not been done, to its card or otherwise."""
    outer = game.stack[-2]
    outer.values["fell short"] |= frame.values["short"]
    has_acted = frame.values["events"] < len(game.events)
    if not frame.cards[n.SUBJECT]:
        outer.values[_HAS_ACTED] = has_acted
    elif has_acted or not frame.values["short"]:
        outer.cards[_DONE_TO] += frame.cards[n.SUBJECT]
