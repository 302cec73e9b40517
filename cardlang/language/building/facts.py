"""A condition while it is being built, and how conditions combine."""

from collections.abc import Callable
from dataclasses import dataclass

from cardlang.language.building.phrases import Phrase
from cardlang.language.nodes import (
    And,
    Compare,
    Condition,
    Count,
    Group,
    Not,
    Operator,
    Or,
    Player,
)


@dataclass(frozen=True, slots=True)
class Fact:
    """A condition, and the subject that it lends to a following fact that has none."""

    condition: Condition
    player: Player | None = None
    cards: Phrase = ()
    holding: "Holding | None" = None


@dataclass(frozen=True, slots=True)
class Holding:
    groups: tuple[Group, ...]
    operator: Operator
    number: int
    total: bool = False
    bare: bool = False
    """A number with no "or more", "or less" or "exactly"."""


Further = Fact | Callable[[Fact], Fact]


def negation(condition: Condition) -> Condition:
    match condition:
        case Not(inner):
            return inner
        case Compare(Count() as left, ">=", 1):
            return Compare(left, "==", 0)
        case Compare(Count() as left, "==", 0):
            return Compare(left, ">=", 1)
    return Not(condition)


def joined(join: type[And | Or], conditions: list[Condition]) -> Condition:
    flat = [part for c in conditions for part in (c.conditions if isinstance(c, join) else (c,))]
    return flat[0] if len(flat) == 1 else join(tuple(flat))
