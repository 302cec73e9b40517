"""Compiles a choice among options: "Choose one", "Choose two", or some at random."""

from typing import TYPE_CHECKING

from cardlang.interpreter.queries import players
from cardlang.kernel.decisions import DONE, Decision, option
from cardlang.kernel.events import Noted
from cardlang.kernel.machine import Frame, Instruction, unless
from cardlang.language import nodes as n

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game
    from cardlang.interpreter.steps import StepCompiler


def choosing_options(step: n.Choice, steps: "StepCompiler", is_cost: bool) -> list[Instruction]:
    """They are all chosen, one at a time, before any is done."""
    payable = [steps.payable(each) if is_cost else None for each in step.options]
    key = f"options {id(step)}"  # an option can hold a choice of its own

    def begin(game: "Game", frame: Frame) -> None:
        frame.values[key] = ()

    def ask(game: "Game", frame: Frame) -> None:
        taken = frame.values[key]
        others = [(k, test) for k, test in enumerate(payable, 1) if k not in taken]
        left = [k for k, test in others if not test or test(game, frame)]
        needed = step.least - len(taken)
        if needed > 0 and not left:
            left = [k for k, _ in others[:1]]  # which will fail, as a cost that is not paid
        options = tuple([option("option", None, None, number) for number in left])
        if len(taken) >= step.most or not left:
            frame.answer = DONE
        elif step.at_random:
            frame.answer = options[game.shuffled(range(len(left)))[0]]
        elif step.most > 1 and needed >= len(left):
            frame.answer = options[0]
        else:
            options += (DONE,) * (needed <= 0)
            chooser = players(step.chooser, game, frame)[0]
            asked = Decision(chooser, "option", options, frame.source, step, (), step.most, is_cost)
            asked.taken = taken
            game.ask(frame, asked)

    def take(game: "Game", frame: Frame) -> None:
        if frame.answer.number is not None:
            frame.values[key] += (frame.answer.number,)
            frame.pc -= 2
        elif taken := tuple(sorted(frame.values[key])):
            what = "random_option" if step.at_random else "option"
            for number in taken:
                game.emit(Noted(what, players(step.chooser, game, frame)[0], (), (number,)))
        else:
            frame.values["did"] = False

    def if_taken(number: int, body: list[Instruction]) -> list[Instruction]:
        return [unless(lambda game, frame: number in frame.values[key], len(body)), *body]

    program: list[Instruction] = [begin, ask, take]
    for number, each in enumerate(step.options, 1):
        program += if_taken(number, steps.steps(each, is_cost))
    return program
