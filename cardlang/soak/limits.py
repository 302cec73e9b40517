"""What one game's rules say of every position, beyond what holds in all games."""

from collections.abc import Mapping
from typing import NamedTuple


class Limits(NamedTuple):
    most: Mapping[str, int]
    """How many cards a pile can hold."""
    passing: tuple[str, ...] = ()
    """Zones that are empty whenever nothing is under way."""
    has_tokens: bool = False


LIMITS = {
    "onepiece": Limits({"leader": 1, "characters": 5, "stage": 1}, passing=("resolving",)),
    "dragonball": Limits(
        {"leader": 1, "unison": 1}, passing=("resolving", "combo"), has_tokens=True
    ),
}
ANY_GAME = Limits({"leader": 1}, has_tokens=True)
