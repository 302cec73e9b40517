"""Compiles the making of tokens (19)."""

from typing import TYPE_CHECKING, cast

from cardlang.games.dragonball.rules import arrivals
from cardlang.interpreter.choices import CHOSEN, Chooser
from cardlang.interpreter.game import Game
from cardlang.interpreter.queries import actor, players
from cardlang.kernel.decisions import Decision, option
from cardlang.kernel.machine import Frame, Instruction
from cardlang.language import nodes as n
from cardlang.language.parsing.tokens import name_key

if TYPE_CHECKING:
    from cardlang.games.dragonball.rules.game import DragonBallGame


def token_group(cards: n.Target) -> n.Group | None:
    first = cards.among[0] if isinstance(cards, n.Select) else None
    return first if isinstance(first, n.Group) and first.zones == ("tokens",) else None


def making_tokens(step: n.Play, group: n.Group, chooser: Chooser) -> list[Instruction]:
    assert isinstance(step.cards, n.Select)
    bounds, label = chooser.bounds(step.cards.count), step.cards.label
    name = next(f.value for f in group.filters if isinstance(f, n.Is) and f.aspect == "name")
    said = {f.stat: f.amount for f in group.filters if isinstance(f, n.Limit)}

    def ask(game: Game, frame: Frame) -> None:
        least, most = bounds(game, frame)
        options = tuple(option("number", None, None, k) for k in range(most, least - 1, -1))
        frame.answer = options[0]
        if len(options) > 1:
            game.ask(frame, Decision(actor(frame), "amount", options, frame.source, step))

    def make(game: Game, frame: Frame) -> None:
        rules = [
            dict(rule.numbers)
            for rule in game.faces[frame.source].abilities
            if isinstance(rule, n.TokenRule) and name_key(rule.name) == name_key(name)
        ]
        token = cast("DragonBallGame", game).token(name, {**(rules[0] if rules else {}), **said})
        owner = players(group.owner, game, frame)[0]
        made = arrivals.make_tokens(game, token, owner, frame.answer.number or 0)
        frame.cards[CHOSEN] = frame.cards[label] = tuple(card.uid for card in made)
        frame.values["missing"] = False

    return [ask, make]
