"""A part of a batch, and the workers that parts are handed to."""

from concurrent.futures import Future
from time import perf_counter
from typing import Protocol

from cardlang.playtest.tallies import Batch, Totals

Part = tuple[Totals, float]
"""What some units came to, and the seconds that one of them took."""


class Workers(Protocol):
    def room(self) -> int:
        """How many parts should be under way at once."""

    def submit(self, units: range) -> Future[Part]: ...


def play_part(batch: Batch, units: range) -> Part:
    began = perf_counter()
    return batch.play(units), (perf_counter() - began) / len(units)
