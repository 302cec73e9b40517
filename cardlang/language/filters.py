"""Keeps filters and conditions in one form, so that the order of a card's words does not change its AST."""

from collections.abc import Iterable

from cardlang.language.nodes import (
    AllOf,
    Among,
    And,
    Compare,
    Condition,
    Count,
    Filter,
    Group,
    Is,
    Not,
    OneOf,
    Or,
    Without,
)


def canonical(filters: Iterable[Filter]) -> tuple[Filter, ...]:
    flat: dict[Filter, None] = {}
    for item in filters:
        flat.update(dict.fromkeys(item.filters if isinstance(item, AllOf) else (item,)))
    return tuple(sorted(flat, key=repr)) if len(flat) > 1 else tuple(flat)


def all_of(*filters: Filter) -> Filter:
    flat = canonical(filters)
    return flat[0] if len(flat) == 1 else AllOf(flat)


def one_of(*filters: Filter) -> Filter:
    flat = dict.fromkeys(
        part for item in filters for part in (item.filters if isinstance(item, OneOf) else (item,))
    )
    return next(iter(flat)) if len(flat) == 1 else OneOf(tuple(flat))


def without(item: Filter) -> Filter:
    return item.filter if isinstance(item, Without) else Without(item)


def kind_of(group: Group) -> str:
    """The kind of card that the group is limited to, or "" for any."""
    for item in group.filters:
        if isinstance(item, Is) and item.aspect == "kind":
            return item.value
    return ""


def is_picked_out(group: Group) -> bool:
    """Whether it is out of cards that were named before, and not out of a place."""
    return not group.zones and any(isinstance(item, Among) for item in group.filters)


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
