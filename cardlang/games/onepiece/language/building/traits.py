"""Builds the filters that only One Piece has words for."""

from typing import Any

from cardlang.language.building.registry import Rules
from cardlang.language.building.traits import (
    any_name,
    between,
    stat_limit,
    total_at_most,
    with_keyword,
)
from cardlang.language.filters import all_of, one_of
from cardlang.language.nodes import (
    Among,
    Filter,
    Includes,
    Is,
    Limit,
    Named,
    Operator,
    StatOf,
    Sum,
    Target,
    This,
    Without,
)

rule = Rules()
rule.lists("quotes")
rule.constants(
    attribute_aspect="attribute", type_aspect="type", has_counter=Limit("counter", ">", 0),
    has_no_counter=Without(Limit("counter", ">", 0)),
    declared_cost=Limit("cost", "==", Named("declared")),
)  # fmt: skip


@rule
def types(*names: str) -> Filter:
    return one_of(*(Is("type", name) for name in names))


@rule
def both_types(*names: str) -> Filter:
    return all_of(*(Is("type", name) for name in names))


@rule
def kind_named(kind: str, name: str) -> Filter:
    return all_of(Is("kind", kind), Is("name", name))


@rule
def your_names(*names: str) -> Filter:
    return all_of(any_name(*names), Is("state", "yours"))


@rule
def without_timing(timing: str) -> Filter:
    return Without(Is("timing", timing))


@rule
def is_this(_noun: object) -> Filter:
    return Among(This())


@rule
def other_than_this_and(noun: object, *names: str) -> Filter:
    return all_of(Without(is_this(noun)), Without(any_name(*names)))


@rule
def range_first(low: int, high: int, stat: str) -> Filter:
    return stat_limit(stat, between(low, high))


@rule
def includes(aspect: str, texts: tuple[str, ...]) -> Filter:
    return one_of(*(Includes(aspect, text) for text in texts))


@rule
def both_colors(*names: str) -> Filter:
    return all_of(*(Is("color", name) for name in names))


@rule
def included_in(texts: tuple[str, ...], aspect: str) -> Filter:
    return includes(aspect, texts)


@rule
def without_keyword(keyword: str) -> Filter:
    return Without(with_keyword(keyword))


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
def offset_from(stat: str, number: int, direction: Operator, cards: Target) -> Filter:
    return Limit(stat, "==", Sum((StatOf(stat, cards), -number if direction == "<" else number)))


@rule
def attributes(*names: str) -> Filter:
    return one_of(*(Is("attribute", name) for name in names))


@rule
def counter_value(number: int, bound: Operator | None) -> Filter:
    return Limit("counter", bound or "==", number)


@rule
def card_number(number: str) -> Filter:
    return Is("number", number)
