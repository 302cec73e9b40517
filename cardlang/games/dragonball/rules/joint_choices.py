"""Choices of cards that are right or wrong only as a whole, such as "covering both colours"."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations

from cardlang.interpreter.game import Game
from cardlang.interpreter.queries import Cards, Fits, actor
from cardlang.kernel.decisions import DONE, Decision, option
from cardlang.kernel.machine import Frame, Instruction
from cardlang.kernel.state import Card
from cardlang.language import nodes as n

IsWhole = Callable[[Game, Frame, Sequence[Card]], bool]
CanGrow = Callable[[Game, Frame, Sequence[Card], Sequence[Card]], bool]
"""Whether the cards picked, with some of the others, would be a whole choice."""


@dataclass(frozen=True, slots=True, eq=False)
class Demand:
    is_whole: IsWhole
    can_grow: CanGrow
    most: int


@dataclass(frozen=True, slots=True)
class Gather(n.Decree):
    """Choose for a `step`, whose Select says among which cards and under which label."""

    step: n.Move | n.SetState | n.Choose
    demand: Demand


def _of_few(is_whole: IsWhole, most: int) -> Demand:
    def can_grow(game: Game, frame: Frame, picked: Sequence[Card], rest: Sequence[Card]) -> bool:
        return any(
            is_whole(game, frame, [*picked, *more])
            for size in range(most - len(picked) + 1)
            for more in combinations(rest, size)
        )

    return Demand(is_whole, can_grow, most)


def _cover(game: Game, cards: Sequence[Card], colors: Sequence[str]) -> bool:
    return set(colors) <= {color for card in cards for color in game.traits(card, "color")}


def just_covering(colors: Sequence[str]) -> Demand:
    """One card of each colour, or one that has several."""

    def is_whole(game: Game, frame: Frame, cards: Sequence[Card]) -> bool:
        is_more = len(cards) > 1 and all(_cover(game, [card], colors) for card in cards)
        return _cover(game, cards, colors) and not is_more

    return _of_few(is_whole, len(colors))


def covering(colors: Sequence[str]) -> Demand:
    """Any number of cards that have the colours between them."""
    return Demand(
        lambda game, frame, cards: _cover(game, cards, colors),
        lambda game, frame, picked, rest: _cover(game, [*picked, *rest], colors),
        99,
    )


def one_of_each(sorts: Sequence[Fits], equal_power: bool) -> Demand:
    def is_whole(game: Game, frame: Frame, cards: Sequence[Card]) -> bool:
        if len(cards) != len(sorts):
            return False
        if equal_power and len({game.stat(card, "power") for card in cards}) > 1:
            return False
        return any(
            all(fits(game, frame, card) for fits, card in zip(sorts, order, strict=True))
            for order in permutations(cards)
        )

    return _of_few(is_whole, len(sorts))


def _cost_left(game: Game, frame: Frame, cards: Sequence[Card]) -> int:
    return game.faces[frame.source].cost - sum(game.stat(card, "cost") for card in cards)


def _can_total(game: Game, frame: Frame, picked: Sequence[Card], rest: Sequence[Card]) -> bool:
    totals = {0}
    for card in rest:
        totals |= {total + game.stat(card, "cost") for total in totals}
    return _cost_left(game, frame, picked) in totals


TOTALLING_ITS_COST = Demand(lambda g, frame, cards: not _cost_left(g, frame, cards), _can_total, 99)


def gathering(gather: Gather, candidates: Cards) -> list[Instruction]:
    demand, label = gather.demand, getattr(gather.step.cards, "label", "")

    def begin(game: Game, frame: Frame) -> None:
        frame.cards[label] = ()

    def offer(game: Game, frame: Frame) -> None:
        picked = [game.state.cards[uid] for uid in frame.cards[label]]
        rest = [card for card in candidates(game, frame) if card not in picked]
        options = tuple(
            option("card", card.uid)
            for card in rest
            if len(picked) < demand.most
            and demand.can_grow(game, frame, [*picked, card], [c for c in rest if c is not card])
        )
        is_whole = demand.is_whole(game, frame, picked)
        if options:
            asked = (frame.source, gather.step, frame.cards[label], demand.most, True)
            game.ask(frame, Decision(actor(frame), "cards", options + (DONE,) * is_whole, *asked))
        else:
            frame.answer = DONE
            frame.values["short"] |= not is_whole

    def take(game: Game, frame: Frame) -> None:
        if frame.answer.card is not None:
            frame.cards[label] += (frame.answer.card,)
            frame.pc -= 2

    return [begin, offer, take]
