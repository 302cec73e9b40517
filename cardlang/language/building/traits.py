"""Builds filters: what a card is, has or lacks."""

from typing import Any

from cardlang.language import filters
from cardlang.language.building.registry import Rules
from cardlang.language.filters import all_of, one_of
from cardlang.language.nodes import (
    Among,
    Amount,
    Distinct,
    Filter,
    Is,
    Limit,
    OneOf,
    Operator,
    Ref,
    Shares,
    StatOf,
    Sum,
    Target,
    This,
    TotalAtMost,
    Without,
)
from cardlang.language.unbound import Another

Comparison = tuple[tuple[Operator, Amount], ...]

rule = Rules()
rule.update(all_of=all_of, one_of=one_of, either_trait=one_of, without=filters.without)
rule.constants(
    **{
        state: Is("state", state)
        for state in (
            "rested", "active", "attacking", "attacked", "multicolored", "monocolored", "new",
            "face_up", "face_down",
        )
    },
    no_base_effect=Is("state", "textless"),
    other_than_this=Another(Among(This())),
    color_aspect="color", name_aspect="name",
    at_most="<=", no_less=">=", equal="==", less="<", more=">",
)  # fmt: skip


@rule
def colors(*names: str) -> Filter:
    return one_of(*(Is("color", name) for name in names))


@rule
def any_name(*names: str) -> Filter:
    return one_of(*(Is("name", name) for name in names))


@rule
def not_kind(kind: str) -> Filter:
    return Without(Is("kind", kind))


@rule
def with_keyword(keyword: str) -> Filter:
    return Is("keyword", keyword)


@rule
def with_timing(timing: str) -> Filter:
    return Is("timing", timing)


@rule
def is_recalled(cards: Ref) -> Filter:
    return Among(cards)


@rule
def excluding(excluded: Filter, *further_traits: Filter) -> Filter:
    return all_of(Without(excluded), *further_traits)


@rule
def base_stat(stat: str) -> str:
    return f"base_{stat}"


@rule
def number_bound(number: int, bound: Operator | None) -> Comparison:
    return ((bound or "==", number),)


@rule
def between(low: int, high: int) -> Comparison:
    return ((">=", low), ("<=", high))


@rule
def related_to(relation: Operator, amount: Amount) -> Comparison:
    return ((relation, amount),)


@rule
def margin(number: int, relation: Operator = ">") -> int:
    return -number if relation == "<" else number


@rule
def apart_from(margin: int, amount: Amount) -> Comparison:
    return related_to("<=" if margin < 0 else ">=", Sum((amount, margin)))


@rule
def doubly_bound(number: int, bound: Operator, relation: Operator, amount: Amount) -> Comparison:
    return ((bound, number), (relation, amount))


@rule
def stat_limit(stat: str, comparison: Comparison) -> Filter:
    return all_of(*(Limit(stat, operator, amount) for operator, amount in comparison))


@rule
def either_value(stat: str, *values: Any) -> Filter:
    pairs = zip(values[::2], values[1::2], strict=True)
    return one_of(*(Limit(stat, bound or "==", number) for number, bound in pairs))


@rule
def compared_with(relation: Operator, stat: str, cards: Target) -> Filter:
    return Limit(stat, relation, StatOf(stat, cards))


@rule
def limit_of(stat: str, relation: Operator, cards: Target) -> Filter:
    return compared_with(relation, stat, cards)


@rule
def number_exactly(number: int, stat: str) -> Filter:
    return Limit(stat, "==", number)


@rule
def number_first(number: int, stat: str, bound: Operator | None) -> Filter:
    return Limit(stat, bound or "==", number)


@rule
def bound_first(number: int, bound: Operator, stat: str) -> Filter:
    return Limit(stat, bound, number)


@rule
def total_at_most(stat: str, number: int) -> Filter:
    return TotalAtMost(stat, number)


@rule
def distinct(aspect: str) -> Filter:
    return Distinct(aspect)


@rule
def shares(aspect: str, cards: Target) -> Filter:
    return Shares(aspect, cards)


@rule
def differs(aspect: str, cards: Target) -> Filter:
    return Without(Shares(aspect, cards))


@rule
def same_number(stat: str, cards: Target) -> Filter:
    return Limit(stat, "==", StatOf(stat, cards))


@rule
def that_costs(comparison: Comparison) -> Filter:
    return stat_limit("cost", comparison)


@rule
def with_neither(*options: Filter) -> Filter:
    """ "Not red or blue" is neither."""
    each = one_of(*options)
    return all_of(*map(filters.without, each.filters if isinstance(each, OneOf) else (each,)))


@rule
def related_with_offset(relation: Operator, amount: Amount, offset: int) -> Comparison:
    return related_to(relation, Sum((amount, offset)))
