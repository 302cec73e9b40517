"""Steps that leave a number or a word for later steps: dice, coins and declarations."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from cardlang.interpreter.card_steps import conclude, done_by
from cardlang.interpreter.continuous_effects import begin
from cardlang.interpreter.durations import Duration
from cardlang.interpreter.faces import Face, Text
from cardlang.interpreter.queries import PARITIES, Queries, actor, declared_key
from cardlang.interpreter.snapshots import THIS
from cardlang.kernel.decisions import PASS, Decision, Option, option
from cardlang.kernel.events import Noted
from cardlang.kernel.machine import Frame, Instruction
from cardlang.kernel.state import BOTH_PLAYERS
from cardlang.language import nodes as n
from cardlang.language.parsing.tokens import name_key
from cardlang.language.tree import walk
from cardlang.limits import MOST_DICE

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

COIN = ("heads", "tails")
_COSTS = range(11)
_DECLARE = "declare "


def rolling(step: n.Roll, queries: Queries) -> Instruction:
    how_many, name = queries.amount(step.count), "die" if step.sides else "coin"

    def roll(game: "Game", frame: Frame) -> None:
        player, count = actor(frame), max(0, min(how_many(game, frame), MOST_DICE))
        if step.sides:
            dice = [game.rolled(range(1, step.sides + 1)) for _ in range(count)]
            told, numbers = Noted(name, player, (), (step.sides, *dice)), {"result": sum(dice)}
            each = [numbers] * count
        else:
            coins = tuple([game.rolled(COIN) for _ in range(count)])
            told, numbers = Noted(name, player, words=coins), {s: coins.count(s) for s in COIN}
            each = [{side: int(side == coin) for side in COIN} for coin in coins]
        for key, number in numbers.items():
            frame.values[key] = frame.values[f"{key} {player}"] = number
        conclude(frame, count > 0, True)
        if count:
            game.emit(told)
            done = done_by(frame, name)
            rolls = [done._replace(numbers=(*it.items(),), serial=k) for k, it in enumerate(each)]
            game.notice("roll", *rolls)

    return roll


def declared_word(answer: Option) -> str:
    """Empty if the answer declares none."""
    return answer.action.removeprefix(_DECLARE) if answer.action.startswith(_DECLARE) else ""


def declaring(step: n.Declare, text: Text) -> list[Instruction]:
    key, is_kept = declared_key(step.aspect), _is_asked_elsewhere(step, text)

    def ask(game: "Game", frame: Frame) -> None:
        frame.answer = PASS
        if options := _costs(game, step, text) if step.aspect == "cost" else _offered(game, step):
            kind = "number" if step.aspect == "cost" else "declare"
            game.ask(frame, Decision(actor(frame), kind, options, frame.source, step))

    def declare(game: "Game", frame: Frame) -> None:
        number = frame.answer.number
        conclude(frame, frame.answer != PASS, frame.answer != PASS)
        if frame.answer == PASS:
            return
        word = declared_word(frame.answer)
        frame.values[key] = word if number is None else number
        if number is None:
            game.emit(Noted("declared", actor(frame), words=(step.aspect, word)))
        else:
            game.emit(Noted("declare", actor(frame), (), (number,)))
        card = game.state.cards[frame.source]
        if is_kept and frame.cards.get(THIS) != () and card.known == BOTH_PLAYERS:
            own = [m for m in game.state.modifiers if (m.aspect, m.card) == (key, card.uid)]
            game.end_modifiers([modifier.id for modifier in own])
            begin(game, frame, (key, frame.values[key]), card, Duration(None))

    return [ask, declare]


def _is_asked_elsewhere(step: n.Declare, text: Text) -> bool:
    """Whether an ability that declares nothing itself asks what the card has declared."""
    asking = n.Named("declared") if step.aspect == "cost" else n.Declared(step.aspect)
    each = (list(walk(ability)) for ability in text.abilities)
    return any(asking in nodes and step not in nodes for nodes in each)


def _costs(game: "Game", step: n.Declare, text: Text) -> tuple[Option, ...]:
    """Any number can be declared, and these are those that could matter."""
    costs = {*_COSTS, *(face.cost for face in game.designs)}
    limits = (node for node in walk(text.abilities) if isinstance(node, n.Limit))
    if any(each.stat.endswith("power") and each.amount == n.Named("declared") for each in limits):
        costs |= {face.power for face in game.designs}
    costs = set(map(int, step.among)) or costs
    return tuple([option("number", None, None, cost) for cost in sorted(costs)])


def _offered(game: "Game", step: n.Declare) -> tuple[Option, ...]:
    words = step.among or (PARITIES if step.aspect == "parity" else ())
    if not words:
        cards = [face for face in game.designs if face.kind not in game.terms.alike]
        words = tuple(sorted({word for face in cards for word in _words(face, step.aspect)}))
    return tuple([option(_DECLARE + word) for word in {name_key(w): w for w in words}.values()])


def _words(face: Face, aspect: str) -> Iterable[str]:
    if aspect in ("name", "kind"):
        return (getattr(face, aspect),)
    printed: tuple[str, ...] = getattr(face.side, f"{aspect}s")
    return printed
