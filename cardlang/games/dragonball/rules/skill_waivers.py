"""Other ways to pay the cost of a keyword skill."""

from functools import partial

from cardlang.interpreter.faces import Test
from cardlang.interpreter.game import Game
from cardlang.interpreter.waivers import Waiver, choosing, open_waivers
from cardlang.kernel.machine import Frame, Instruction

SKILL_WAIVER = "waive skill"
"""An aspect in the table of effects."""


def skill_waivers(skills: frozenset[str], game: Game, frame: Frame) -> list[Waiver]:
    if not (granted := game.effects().get((SKILL_WAIVER, frame.source))):
        return []
    fitting = [way for way in granted if way[0].node.skill in skills]
    return open_waivers(game, game.state.cards[frame.source], (), fitting)


def waiving(skills: frozenset[str], can_pay: Test) -> list[Instruction]:
    """Where a waiver is taken and paid, the rest of the cost is `free`."""
    ways = partial(skill_waivers, skills)

    def pay(game: Game, frame: Frame) -> None:
        if (taken := frame.values["waiver"]) is not None:
            frame.values["free"] = True
            game.stack.append(ways(game, frame)[taken][1])

    return [*choosing(ways, can_pay), pay]
