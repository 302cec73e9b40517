"""Cards that a skill lets a player rest in place of energy (20-19)."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from cardlang.interpreter.faces import Allowance
from cardlang.interpreter.game import Game
from cardlang.interpreter.queries import Fits
from cardlang.kernel.machine import Frame
from cardlang.kernel.state import Card
from cardlang.language.nodes import Fund

FUNDS = ("fund", "energy")
"""In the table of effects: a Leave for each card that can stand in."""


class Leave(NamedTuple):
    card: int
    change: Fund
    is_for: Fits
    frame: Frame
    allowance: Allowance | None


class StandIns(NamedTuple):
    """The cards that one skill allows for one cost."""

    cards: tuple[int, ...]
    most: int
    source: int
    allowance: Allowance | None


def offered(game: Game, card: Card, player: int, cost: str, size: int) -> tuple[StandIns, ...]:
    """For the card's `play_cost` or `skill_cost`, which comes to `size` energy."""
    cards, found = game.state.cards, dict[tuple[int, Fund, Allowance | None], list[int]]()
    for uid, change, is_for, frame, allowance in game.effects().get(FUNDS, ()):
        if (change.cost, frame.player) != (cost, player) or not is_for(game, frame, card):
            continue
        if allowance and not game.has_use_left(allowance, cards[frame.source]):
            continue
        is_ready = cards[uid].zone in game.zones_in_play and not cards[uid].rested
        if is_ready and game.allows(("rest",), cards[uid], Frame((), player)):
            found.setdefault((frame.source, change, allowance), []).append(uid)
    return tuple(
        StandIns(tuple(uids), min(change.most or size, size), source, allowance)
        for (source, change, allowance), uids in found.items()
    )


def selections(
    game: Game, offers: Sequence[StandIns], picked: Sequence[int]
) -> Iterator[list[int]]:
    """Each fullest set of cards that can be used together, with those already picked."""

    def fullest(offer: StandIns) -> list[tuple[int, ...]]:
        taken = tuple([uid for uid in offer.cards if uid in picked])[: offer.most]
        others = [uid for uid in offer.cards if uid not in picked]
        sorts: dict[object, tuple[int, ...]] = {}
        for more in combinations(others, min(offer.most - len(taken), len(others))):
            colors = (sorted(game.traits(game.state.cards[uid], "color")) for uid in more)
            sorts.setdefault(repr(sorted(colors)), taken + more)
        return list(sorts.values())

    for parts in product(*map(fullest, offers)):
        yield list(dict.fromkeys(uid for part in parts for uid in part))


def count_uses(game: Game, offers: Sequence[StandIns], picked: Sequence[int]) -> None:
    left = list(picked)
    for offer in sorted(offers, key=lambda each: each.allowance is not None):
        if own := [uid for uid in left if uid in offer.cards][: offer.most]:
            left = [uid for uid in left if uid not in own]
            if offer.allowance:
                game.count_use(offer.allowance, game.state.cards[offer.source])
