"""Keeps filters and conditions in one form, so that word order does not change an AST."""

from collections.abc import Iterable
from typing import Any

from cardlang.language import nodes as n
from cardlang.language.problems import OtherParse
from cardlang.language.tree import walk

SIDES_OF_AN_ATTACK = frozenset({n.Is("state", "attacking"), n.Is("state", "attacked")})
EACH_CARD = n.Ref("that", label=n.EACH)
ATTACHED = n.Over(n.This())
OWNED = n.Is("state", "owned")
"""You brought it to the game, whoever controls it."""
REVEALED = n.Is("state", "revealed")
TURNED_UP = n.Matches(n.This(), (n.Involved(n.When("reveal")), REVEALED))
"""This card has been revealed from the top of a deck, and lies there still."""
ASKS_IF_DONE = (n.Did(), n.Not(n.Did()))
HAS_ATTACHMENT = n.Limit("under", ">", 0)
IS_ATTACHED = n.Compare(n.Count((n.Group(filters=(ATTACHED,)),)), ">=", 1)


def canonical(filters: Iterable[n.Filter]) -> tuple[n.Filter, ...]:
    flat: dict[n.Filter, None] = {}
    for item in filters:
        flat.update(dict.fromkeys(item.filters if isinstance(item, n.AllOf) else (item,)))
    return tuple(sorted(flat, key=repr)) if len(flat) > 1 else tuple(flat)


def all_of(*filters: n.Filter) -> n.Filter:
    flat = canonical(filters)
    return flat[0] if len(flat) == 1 else n.AllOf(flat)


def one_of(*filters: n.Filter) -> n.Filter:
    flat = dict.fromkeys(
        part
        for item in filters
        for part in (item.filters if isinstance(item, n.OneOf) else (item,))
    )
    return next(iter(flat)) if len(flat) == 1 else n.OneOf(tuple(flat))


def without(item: n.Filter) -> n.Filter:
    return item.filter if isinstance(item, n.Without) else n.Without(item)


def kind_of(group: n.Group) -> str:
    """The kind of card that the group is limited to, or "" for any."""
    for item in group.filters:
        if isinstance(item, n.Is) and item.aspect == "kind":
            return item.value
    return ""


def is_singled_out(group: n.Group) -> bool:
    """Whether its part in a battle, or its tie to this card, fits only one card."""
    parts = (n.Is("state", part) for part in ("attacking", "attacked", "fighting"))
    return not {n.Among(n.This()), ATTACHED, *parts}.isdisjoint(group.filters)


def is_picked_out(group: n.Group) -> bool:
    """Whether it is out of cards that were named before, and not out of a place."""
    return not group.zones and any(isinstance(item, n.Among) for item in group.filters)


def negation(condition: n.Condition) -> n.Condition:
    match condition:
        case n.Not(inner):
            return inner
        case n.Compare(n.Count() as left, ">=", 1):
            return n.Compare(left, "==", 0)
        case n.Compare(n.Count() as left, "==", 0):
            return n.Compare(left, ">=", 1)
    return n.Not(condition)


def joined(join: type[n.And | n.Or], conditions: list[n.Condition]) -> n.Condition:
    flat = [part for c in conditions for part in (c.conditions if isinstance(c, join) else (c,))]
    return flat[0] if len(flat) == 1 else join(tuple(flat))


def groups_of(pools: Iterable[n.Pool]) -> list[n.Group]:
    return [pool for pool in pools if isinstance(pool, n.Group)]


def described_groups(cards: n.Target) -> list[n.Group]:
    """The groups that a choice is made from, less those of cards that were named before."""
    pools = (
        pool for part in getattr(cards, "parts", (cards,)) for pool in getattr(part, "among", ())
    )
    return [pool for pool in pools if isinstance(pool, n.Group) and not is_picked_out(pool)]


def counts_markers(node: object) -> bool:
    return n.marker_in(getattr(node, "stat", "")) is not None


def check_counted_cards_end(amount: object, following: object) -> None:
    """In "for each card with a cost of 2 and [Blocker]", it is the card that has [Blocker]."""
    is_keyword = any(isinstance(node, n.Gain) for node in walk(following))
    counted = walk(tuple(node for node in walk(amount) if isinstance(node, n.Count)))
    if is_keyword and any(isinstance(node, n.Limit) for node in counted):
        raise OtherParse("this describes the cards that are counted")


def hosts_of(under: n.Under) -> tuple[n.Pool, ...]:
    """As a pattern, in which any card at all is no card in particular."""
    parts: tuple[Any, ...] = getattr(under.host, "parts", (under.host,))
    pools = tuple(pool for part in parts for pool in getattr(part, "among", (part,)))
    return () if pools == (n.Group(None, (n.FIELD,)),) else pools
