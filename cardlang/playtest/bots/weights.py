"""The weights that self-play has set. The unit is about one card in hand."""

import json
from collections.abc import Mapping
from functools import cache

from cardlang.games import registration

Weights = Mapping[str, tuple[float, float]]
"""For each feature of a position, what one of it is worth early in a game, and late."""

_EARLY, _LATE = 3, 13  # turns


@cache
def weights_of(game: str) -> Weights:
    stored = json.loads((registration(game).folder / "weights.json").read_bytes())
    return {name: (early, late) for name, (early, late) in stored.items()}


def lateness(turn: int) -> float:
    return min(max((turn - _EARLY) / (_LATE - _EARLY), 0), 1)


def blended(weights: Weights, late: float) -> dict[str, float]:
    return {name: first + late * (last - first) for name, (first, last) in weights.items()}
