"""Finds the outline for each kind of result."""

from typing import TYPE_CHECKING, TypeAlias

from cardlang.playtest.batches import Simulation
from cardlang.playtest.comparison import Comparison, Comparisons
from cardlang.playtest.reports.outline import Outline, batch_outline

if TYPE_CHECKING:
    from cardlang.playtest.balancing.verdicts import Balance
    from cardlang.playtest.building import Build

Result: TypeAlias = "Simulation | Comparison | Comparisons | Build | Balance"


def outline(result: Result) -> Outline:
    if isinstance(result, Simulation | Comparison | Comparisons):
        return batch_outline(result)
    from cardlang.playtest.reports.drafted import drafted_outline  # it loads numpy

    return drafted_outline(result)
