"""Dice and coins. How each falls is left open until the text asks about it."""

from collections.abc import Callable
from dataclasses import dataclass

from cardlang.interpreter.queries import ROLLED
from cardlang.language import nodes as n
from cardlang.language.tree import walk
from cardlang.trials.pieces import Unbuildable


@dataclass(slots=True, eq=False)
class Throw:
    player: int
    count: int
    sides: int | None
    totals: list[int]
    """The sums, or the numbers of heads, that are still possible."""

    @classmethod
    def of(cls, player: int, count: int, sides: int | None) -> "Throw":
        totals = range(count, count * sides + 1) if sides else range(count + 1)
        return cls(player, count, sides, list(totals))

    def keep(self, fits: Callable[[], bool]) -> None:
        """Only the totals with which the test passes. If there is none, nothing changes."""
        every, kept = self.totals, []
        for total in every:
            self.totals = [total]
            kept += [total] * fits()
        self.totals = kept or every
        if not kept:
            raise Unbuildable

    def number(self, name: str) -> int:
        """This settles it."""
        self.totals = [self.totals[len(self.totals) // 2]]
        return self.count - self.totals[0] if name == "tails" else self.totals[0]

    def rolls(self) -> list[int | str]:
        """As a scenario writes them."""
        total = self.number("result")
        if not self.sides:
            return ["heads" if at < total else "tails" for at in range(self.count)]
        return [(total + at) // self.count for at in range(self.count)]


def rolled_in(node: object) -> list[n.Named]:
    """The numbers of dice and coins that it asks about."""
    return [each for each in walk(node) if isinstance(each, n.Named) and each.name in ROLLED]
