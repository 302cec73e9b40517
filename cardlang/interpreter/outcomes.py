"""Steps that leave a number or a word for later steps: dice, coins and declarations."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from cardlang.interpreter.card_steps import conclude
from cardlang.interpreter.faces import Face
from cardlang.interpreter.happenings import Happening
from cardlang.interpreter.queries import Queries, actor
from cardlang.kernel.decisions import PASS, Decision, Option, option
from cardlang.kernel.events import Noted
from cardlang.kernel.machine import Frame, Instruction
from cardlang.kernel.state import NO_CARD
from cardlang.language import nodes as n
from cardlang.language.parsing.tokens import name_key
from cardlang.limits import MOST_DICE

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

COIN = ("heads", "tails")
_COSTS = tuple(option("number", None, None, cost) for cost in range(11))
_DECLARE = "declare "


def rolling(step: n.Roll, queries: Queries) -> Instruction:
    how_many, name = queries.amount(step.count), "die" if step.sides else "coin"

    def roll(game: "Game", frame: Frame) -> None:
        player, count = actor(frame), max(0, min(how_many(game, frame), MOST_DICE))
        if step.sides:
            dice = [game.rolled(range(1, step.sides + 1)) for _ in range(count)]
            told, numbers = Noted(name, player, (), (step.sides, *dice)), {"result": sum(dice)}
        else:
            coins = tuple([game.rolled(COIN) for _ in range(count)])
            told, numbers = Noted(name, player, words=coins), {s: coins.count(s) for s in COIN}
        for key, number in numbers.items():
            frame.values[key] = frame.values[f"{key} {player}"] = number
        conclude(frame, count > 0, True)
        if count:
            game.emit(told)
            game.notice("roll", *[done_by(frame, name)._replace(serial=k) for k in range(count)])

    return roll


def done_by(frame: Frame, name: str) -> Happening:
    """Something with a name that the acting player does, to no card."""
    skills = frame.values.get("skills", frozenset())
    done = Happening(NO_CARD, actor(frame), frame.cause, frame.source, frame.player)
    return done._replace(skills=skills, name=name)


def declaring(step: n.Declare) -> list[Instruction]:
    return _declaring_cost(step) if step.aspect == "cost" else _declaring_word(step)


def _declaring_cost(step: n.Declare) -> list[Instruction]:
    def ask(game: "Game", frame: Frame) -> None:
        dearer = sorted({face.cost for face in game.designs if face.cost >= len(_COSTS)})
        options = (*_COSTS, *(option("number", None, None, cost) for cost in dearer))
        game.ask(frame, Decision(actor(frame), "number", options, frame.source, step))

    def declare(game: "Game", frame: Frame) -> None:
        conclude(frame, True, True)
        frame.values["declared"] = frame.answer.number
        game.emit(Noted("declare", actor(frame), (), (frame.answer.number or 0,)))

    return [ask, declare]


def _declaring_word(step: n.Declare) -> list[Instruction]:
    def ask(game: "Game", frame: Frame) -> None:
        cards = [face for face in game.designs if face.kind not in game.terms.alike]
        printed = sorted({word for face in cards for word in _words(face, step.aspect)})
        words = {name_key(word): word for word in printed}.values()
        frame.answer = PASS
        if options := tuple([option(_DECLARE + word) for word in words]):
            game.ask(frame, Decision(actor(frame), "declare", options, frame.source, step))

    def declare(game: "Game", frame: Frame) -> None:
        conclude(frame, frame.answer != PASS, frame.answer != PASS)
        if frame.answer != PASS:
            word = declared_word(frame.answer)
            frame.values[f"declared {step.aspect}"] = name_key(word)
            game.emit(Noted("declared", actor(frame), words=(step.aspect, word)))

    return [ask, declare]


def declared_word(answer: Option) -> str:
    """Empty if the answer declares none."""
    return answer.action.removeprefix(_DECLARE) if answer.action.startswith(_DECLARE) else ""


def _words(face: Face, aspect: str) -> Iterable[str]:
    if aspect in ("name", "kind"):
        return (getattr(face, aspect),)
    printed: tuple[str, ...] = getattr(face.side, f"{aspect}s")
    return printed
