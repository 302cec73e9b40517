"""Steps that concern a player or the turn, and no card."""

from typing import TYPE_CHECKING

from cardlang.interpreter.card_steps import conclude
from cardlang.interpreter.negation import end_battle
from cardlang.interpreter.queries import actor
from cardlang.kernel.events import Marked
from cardlang.kernel.machine import Frame, Instruction
from cardlang.language import nodes as n

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

TURN_OVER = "over"
"""A mark: all that is left of this turn is its End Phase."""


def extra_turns(player: int) -> str:
    return f"extra turns {player}"


def skips(what: str, player: int) -> str:
    return f"skips {what} {player}"


def owe(game: "Game", mark: str) -> None:
    game.emit(Marked(mark, int(game.state.marks.get(mark, 0)) + 1))


def redeem(game: "Game", mark: str) -> bool:
    """Take one off what is owed, if anything is."""
    if owed := int(game.state.marks.get(mark, 0)):
        game.emit(Marked(mark, owed - 1 or None))
    return bool(owed)


def decreeing(step: n.Decree | n.Skip) -> Instruction:
    def decree(game: "Game", frame: Frame) -> None:
        player = actor(frame)
        if isinstance(step, n.Skip):
            owe(game, skips(step.what, player))
        elif step.what == "extra_turn":
            owe(game, extra_turns(player))
        elif step.what == "end_turn":
            end_battle(game, frame.copy())
            game.emit(Marked(TURN_OVER, 1))
        else:
            game.end(player if step.what == "win" else 1 - player, "card effect")
        conclude(frame, True, True)

    return decree
