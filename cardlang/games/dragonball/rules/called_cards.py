"""The cards that a keyword skill calls for, where another skill lets it choose more of them."""

from dataclasses import replace
from typing import NamedTuple

from cardlang.interpreter.card_steps import conclude, move_by_rule, proposed
from cardlang.interpreter.choices import PICKED
from cardlang.interpreter.faces import Allowance
from cardlang.interpreter.game import Game
from cardlang.interpreter.queries import Cards, Queries
from cardlang.kernel.machine import Frame, Instruction
from cardlang.kernel.state import NO_CARD, Card
from cardlang.language import nodes as n

CALLED = n.Ref("that", label="named")
"""The cards that a keyword skill has chosen."""
ARRIVES_ACTIVE = "arrives active"
"""In `frame.values`: its card does not take the mode of those that it covers."""
_COVERING = frozenset({"Evolve", "Union-Potara"})
_STACKING = frozenset({"Union-Potara"})


class Widening(NamedTuple):
    widen: n.Widen
    among: Cards
    context: Frame
    allowance: Allowance | None


def _widenings(
    game: Game, frame: Frame, skills: frozenset[str]
) -> list[tuple[Widening, list[Card]]]:
    """Cards that are sent elsewhere could not be stacked."""
    return [
        (each, each.among(game, each.context))
        for each in game.effects().get(("widen", frame.source), ())
        if each.widen.skill in skills and not (each.widen.to and skills & _STACKING)
        if not each.allowance or game.has_use_left(each.allowance, _giver(game, each))
    ]


def _giver(game: Game, widening: Widening) -> Card:
    return game.state.cards[widening.context.source]


def may_cover(game: Game, frame: Frame, uid: int, host: Card, skills: frozenset[str]) -> bool:
    """Whether this card, or with NO_CARD any card, can be played on top of the host."""
    if ("cannot", "play") not in game.effects():
        return True
    play = game.happening(game.state.cards[frame.source if uid == NO_CARD else uid], frame)
    play = play._replace(card=uid, skills=skills)
    return game.forbids("play", play) or not game.forbids("play", play._replace(other=host.uid))


def _can_give_way(game: Game, frame: Frame, host: Card, skills: frozenset[str]) -> bool:
    """[Xeno-Evolve] puts nothing on top of it, and only a ban on evolving is in its way."""
    if "Xeno-Evolve" in skills and not may_cover(game, frame, frame.source, host, frozenset()):
        return True
    return may_cover(game, frame, frame.source, host, skills)


def widened(queries: Queries, select: n.Select, usual: Cards) -> Cards:
    anywhere = [replace(g, owner=None, zones=()) for g in select.among if isinstance(g, n.Group)]
    fits, skills = queries.fitting(anywhere), queries.skills

    def cards(game: Game, frame: Frame) -> list[Card]:
        found = usual(game, frame)
        if ("cannot", "play") in game.effects() and skills & _COVERING:
            found = [card for card in found if _can_give_way(game, frame, card, skills)]
        if ("widen", frame.source) not in game.effects():
            return found
        for (widen, *_), among in _widenings(game, frame, skills):
            taken = [card for card in among if card.uid in frame.cards.get(PICKED, ())]
            if widen.most is None or len(taken) < widen.most:
                fitting = [card for card in among if widen.color or fits(game, frame, card)]
                found = found + [card for card in fitting if card not in found]
        return found

    return cards


def spending(skills: frozenset[str], usual: list[Instruction]) -> list[Instruction]:
    """Those that a widening sends elsewhere go first, and the keyword moves any others."""

    def divert(game: Game, frame: Frame) -> None:
        for widening, among in _widenings(game, frame, skills):
            widen, chosen = widening.widen, proposed(game, frame, CALLED.label)
            if widening.allowance and any(card in among for card in chosen):
                game.count_use(widening.allowance, _giver(game, widening))
            if diverted := [card for card in chosen if widen.to and card in among]:
                frame.cards[CALLED.label] = tuple([c.uid for c in chosen if c not in diverted])
                conclude(frame, True, True)
                frame.pc += 0 if frame.cards[CALLED.label] else len(usual)
                move_by_rule(game, diverted, widen.to, frame, kinds=("move",))
                return

    return [divert, *usual]


def stacking(skills: frozenset[str], usual: list[Instruction]) -> list[Instruction]:
    def note_mode(game: Game, frame: Frame) -> None:
        chosen = proposed(game, frame, CALLED.label)
        for (widen, *_), among in _widenings(game, frame, skills):
            if widen.arrives_active and any(card in among for card in chosen):
                frame.values[ARRIVES_ACTIVE] = True

    return [note_mode, *usual]
