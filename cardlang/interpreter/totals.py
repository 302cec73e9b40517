"""Choices whose cards must come to so much together."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from cardlang.interpreter.queries import Queries, most_under_one, shares_a_host, together
from cardlang.kernel.machine import Frame
from cardlang.kernel.state import Card
from cardlang.language import nodes as n

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

CanReach = Callable[["Game", Frame, Sequence[Card], Sequence[Card]], bool]
"""Whether the cards picked, with some of the others, would come to enough."""


def reaching(queries: Queries, target: n.Target) -> CanReach | None:
    """None if there is no total to reach."""
    limits = together(getattr(target, "among", ()))
    floors = [limit for limit in limits if isinstance(limit, n.TotalAtLeast)]
    if not floors:
        return None
    stat, least = floors[0].stat, queries.amount(floors[0].amount)
    caps = [queries.amount(it.amount) for it in limits if isinstance(it, n.TotalAtMost)]

    def can_reach(
        game: "Game", frame: Frame, picked: Sequence[Card], others: Sequence[Card]
    ) -> bool:
        totals = {sum(game.stat(card, stat) for card in picked)}
        for card in others:
            totals |= {total + game.stat(card, stat) for total in totals}
        most = min((cap(game, frame) for cap in caps), default=max(totals))
        return any(least(game, frame) <= total <= most for total in totals)

    return can_reach


def under_one_card(target: n.Target) -> CanReach | None:
    """For a cost: whether one card has as many under it as must be taken."""
    if not (isinstance(target, n.Select) and shares_a_host(target.among)):
        return None
    least = target.count.least if isinstance(target.count.least, int) else 0

    def can_reach(
        game: "Game", frame: Frame, picked: Sequence[Card], others: Sequence[Card]
    ) -> bool:
        beside = [card for card in others if not picked or card.host == picked[0].host]
        return most_under_one([*picked, *beside]) >= least

    return can_reach
