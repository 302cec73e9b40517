"""Searches for the cost at which a flagged card is like its peers."""

from collections.abc import Mapping
from dataclasses import replace
from math import ceil, hypot

from cardlang.cards import CardDefinition
from cardlang.formats.game_format import game_format
from cardlang.playtest.balancing.effects import Effect

_EFFECT_OF_A_COST = 0.05  # about; it only picks the first cost to try
_NEAR = 0.04
_SURELY_NEARER = 1.64  # standard errors: one-sided, at 95%


def has_cost(card: CardDefinition) -> bool:
    """A Leader has none, and X is not one that can be moved."""
    return isinstance(game_format(card.game).flat_fields_of(card).get("cost"), int)


def at_cost(card: CardDefinition, cost: int) -> CardDefinition:
    """A card of its own, with no more orbs than its cost."""
    orbs, left = [], cost
    for color, count in card.specified:
        orbs += [(color, min(count, left))] * (left > 0)
        left -= count
    return replace(card, id=f"{card.id}@{cost}", cost=cost, specified=tuple(orbs))


def next_cost(cost: int, excess: float, tried: Mapping[int, Effect], costs: range) -> int | None:
    """For a card that is so far above its peers. None if no cost is left that could help."""
    sign = 1 if excess > 0 else -1
    room = sign * ((costs[-1] if sign > 0 else costs[0]) - cost)
    if room <= 0:
        return None
    by_steps = {sign * (c - cost): each for c, each in tried.items() if sign * (c - cost) > 0}
    # One round says little, so a cost is kept until the games speak against it.
    if kept := [k for k, e in by_steps.items() if abs(e.value) < max(_NEAR, 1.3 * e.error)]:
        return cost + sign * min(kept)
    left = {0: abs(excess)} | {steps: sign * each.value for steps, each in by_steps.items()}
    near = max(steps for steps in left if left[steps] > 0)
    if beyond := [steps for steps in left if steps > near]:
        far = min(beyond)
        steps = round(near + (far - near) * left[near] / (left[near] - left[far]))
        steps = min(max(steps, near + 1), far - 1) if far - near > 1 else steps
    else:
        most = ceil(left[near] / _EFFECT_OF_A_COST) if sign > 0 else room
        steps = near + min(ceil((room - near) / 2), most)
    return cost + sign * max(steps, 1)


def confirmed_cost(effect: Effect, tried: Mapping[int, Effect]) -> int | None:
    """One at which the card was near its peers, and surely nearer than at its own."""

    def is_confirmed(other: Effect) -> bool:
        gain = abs(effect.value) - abs(other.value)
        is_nearer = gain >= _SURELY_NEARER * hypot(effect.error, other.error)
        is_near = abs(other.value) < _NEAR and other.is_small
        return is_near and is_nearer

    found = [cost for cost, other in tried.items() if is_confirmed(other)]
    return min(found, key=lambda cost: abs(tried[cost].value) + tried[cost].error, default=None)
