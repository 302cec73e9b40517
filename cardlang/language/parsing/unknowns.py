"""A letter where the grammar reads a number: the X of "where X is ...", or an action's N.

It is read as a number that no card prints, and an amount then takes that number's place.
"""

from typing import Any, TypeVar

from cardlang.language import nodes as n
from cardlang.language.problems import Refusal
from cardlang.language.tree import rewrite, walk, with_fields

T = TypeVar("T")

X = 7919
_AMOUNTS: dict[type, tuple[str, ...]] = {
    n.Quantity: ("least", "most"), n.Modify: ("by",), n.SetStat: ("to",), n.Limit: ("amount",),
    n.TotalAtMost: ("amount",), n.Mark: ("by",), n.Damage: ("amount",), n.Compare: ("right",),
    n.Perform: ("number",),
}  # fmt: skip


def is_unknown(value: object) -> bool:
    return type(value) is int and value != 0 and value % X == 0


def uses_of_unknown(said: object) -> int:
    """How many nodes have it in a field."""
    return sum(any(is_unknown(getattr(e, name)) for name in e.__match_args__) for e in walk(said))


def with_amount(said: T, amount: n.Amount) -> T:
    def known(node: Any) -> Any:
        for name in _AMOUNTS.get(type(node), ()):
            if is_unknown(value := getattr(node, name)):
                times = value // X
                node = with_fields(
                    node, **{name: amount if times == 1 else n.Scaled(times, 1, amount)}
                )
        return node

    result = rewrite(said, known)
    if uses_of_unknown(result):
        raise Refusal("misplaced-number", "only a number in figures can stand here")
    return result
