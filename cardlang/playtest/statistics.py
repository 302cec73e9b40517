"""Estimates with 95% intervals."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from math import ceil, floor, hypot, log10, sqrt
from statistics import NormalDist

Z_95 = NormalDist().inv_cdf(0.975)
_Z_POWER = NormalDist().inv_cdf(0.8)


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    low: float
    high: float

    def as_json(self) -> dict[str, float]:
        return {name: round(number, 4) for name, number in asdict(self).items()}


@dataclass(frozen=True, slots=True)
class Gain(Estimate):
    """One win rate less another."""


def win_rate(points: int, games: int) -> Estimate | None:
    """Wilson's score interval. A win is 2 points and a draw 1. None without games."""
    if not games:
        return None
    rate, pull = points / (2 * games), Z_95**2 / games
    centre = (rate + pull / 2) / (1 + pull)
    margin = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return Estimate(rate, max(0, min(rate, centre - margin)), min(1, max(rate, centre + margin)))


def gain_over(rate: Estimate | None, other: Estimate | None) -> Gain | None:
    """The difference of two rates from separate games, with Newcombe's interval."""
    if rate is None or other is None:
        return None
    gain = rate.value - other.value
    below = hypot(rate.value - rate.low, other.high - other.value)
    return Gain(gain, gain - below, gain + hypot(rate.high - rate.value, other.value - other.low))


def paired_difference(gains: Mapping[int, int]) -> Gain | None:
    """The change in win rate, given how many pairs of games gained each number of points.

    This is Quesenberry and Hurst's score interval: it leaves out 0 when McNemar's test does.
    """
    if not (pairs := sum(gains.values())):
        return None
    mean, square = _moments(gains)
    centre = pairs * mean / (pairs + Z_95**2)
    margin = Z_95 * sqrt((pairs + Z_95**2) * square - pairs * mean**2) / (pairs + Z_95**2)
    return Gain(mean, max(-1, min(mean, centre - margin)), min(1, max(mean, centre + margin)))


def pairs_to_tell(gains: Mapping[int, int], size: float) -> int:
    """About how many pairs would show a true difference of this size, four times in five."""
    needed = (Z_95 + _Z_POWER) ** 2 * _moments(gains)[1] / size**2
    step = 10 ** max(0, floor(log10(needed)) - 1)
    return int(ceil(needed / step) * step)


def _moments(gains: Mapping[int, int]) -> tuple[float, float]:
    """The mean gain in wins, and its mean square as if one more pair had differed.

    Without that pair, a few pairs that all agree would claim certainty.
    """
    pairs = sum(gains.values())
    mean = sum(gain * count for gain, count in gains.items()) / 2 / pairs
    return mean, (sum(gain**2 * count for gain, count in gains.items()) / 4 + 1) / pairs
