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
    Includes,
    Is,
    Limit,
    Named,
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

Comparison = tuple[tuple[Operator, Amount], ...]

rule = Rules()
rule.update(all_of=all_of, one_of=one_of, without=filters.without)
rule.lists("quotes")
rule.constants(
    **{
        state: Is("state", state)
        for state in (
            "rested", "active", "attacking", "attacked", "multicolored", "monocolored", "new",
            "face_up", "face_down",
        )
    },
    declared_cost=Limit("cost", "==", Named("declared")),
    no_base_effect=Is("state", "textless"),
    other_than_this=Without(Among(This())),
    color_aspect="color", type_aspect="type", name_aspect="name",
    at_most="<=", no_less=">=", equal="==", less="<", more=">",
)  # fmt: skip


@rule
def types(*names: str) -> Filter:
    return one_of(*(Is("type", name) for name in names))


@rule
def both_types(*names: str) -> Filter:
    return all_of(*(Is("type", name) for name in names))


@rule
def colors(*names: str) -> Filter:
    return one_of(*(Is("color", name) for name in names))


@rule
def any_name(*names: str) -> Filter:
    return one_of(*(Is("name", name) for name in names))


@rule
def named(name: str) -> Filter:
    return Is("name", name)


@rule
def named_or(name: str, trait: Filter) -> Filter:
    return one_of(Is("name", name), trait)


@rule
def kind_named(kind: str, name: str) -> Filter:
    return all_of(Is("kind", kind), Is("name", name))


@rule
def or_named(trait: Filter, name: str) -> Filter:
    return named_or(name, trait)


@rule
def not_named(*names: str) -> Filter:
    return all_of(*(Without(named(name)) for name in names))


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
def without_timing(timing: str) -> Filter:
    return Without(Is("timing", timing))


@rule
def is_this(_noun: object) -> Filter:
    return Among(This())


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
def range_first(low: int, high: int, stat: str) -> Filter:
    return stat_limit(stat, between(low, high))


@rule
def total_at_most(stat: str, number: int) -> Filter:
    return TotalAtMost(stat, number)


@rule
def includes(aspect: str, texts: tuple[str, ...]) -> Filter:
    return one_of(*(Includes(aspect, text) for text in texts))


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
def both_colors(*names: str) -> Filter:
    return all_of(*(Is("color", name) for name in names))


@rule
def that_costs(comparison: Comparison) -> Filter:
    return stat_limit("cost", comparison)


@rule
def included_in(texts: tuple[str, ...], aspect: str) -> Filter:
    return includes(aspect, texts)


@rule
def without_keyword(keyword: str) -> Filter:
    return Without(with_keyword(keyword))


@rule
def with_neither(*options: Filter) -> Filter:
    return all_of(*map(filters.without, options))


@rule
def either_first(*parts: Any) -> Filter:
    *numbers, stat = parts
    return one_of(*(Limit(stat, "==", number) for number in numbers))


@rule
def type_includes(texts: tuple[str, ...]) -> Filter:
    """Quotation marks hold a part of a type (2-4-3-1)."""
    return includes("type", texts)


@rule
def total_first(number: int, stat: str) -> Filter:
    return total_at_most(stat, number)


@rule
def related_with_offset(relation: Operator, amount: Amount, offset: int) -> Comparison:
    return related_to(relation, Sum((amount, offset)))


@rule
def offset_from(stat: str, number: int, direction: Operator, cards: Target) -> Filter:
    return Limit(stat, "==", Sum((StatOf(stat, cards), -number if direction == "<" else number)))
