"""Builds filters: what a card is, has or lacks."""

from dataclasses import replace
from typing import Any

from cardlang.language import nodes as n
from cardlang.language.filters import all_of, one_of, without
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse, Refusal
from cardlang.language.tree import rewrite, walk

Comparison = tuple[tuple[n.Operator, n.Amount], ...]
_COLORS = ("red", "green", "blue", "purple", "black", "yellow", "white")
EARLIER = s.Mention("that", plural=False)
FIGHTING = n.Is("state", "fighting")
COPY = n.Is("state", "copy")
YOURS = n.Is("state", "yours")

rule = Rules()
rule.update(all_of=all_of, one_of=one_of, without=without)
rule.lists("quotes")
rule.constants(
    **{
        state: n.Is("state", state)
        for state in (
            "rested", "active", "attacking", "attacked", "multicolored", "monocolored", "new",
            "face_up", "face_down", "fighting", "keyworded", "yours",
        )
    },
    not_yours=n.Without(YOURS), keywordless=n.Without(n.Is("state", "keyworded")), a_copy=COPY,
    no_base_effect=n.Is("state", "textless"), other_than_this=s.OTHER_THAN_NAMED,
    other_color=s.OTHER_COLOR, at_random=s.AT_RANDOM,
    color_aspect="color", name_aspect="name", power="power", cost="cost",
    zero=(("==", 0),), at_most="<=", no_less=">=", equal="==", less="<", more=">",
)  # fmt: skip


def colored(color: str) -> n.Filter:
    return n.Is("color", color)


def is_this(*_noun: object) -> n.Filter:
    return n.Among(n.This())


def of_choice(player: n.Player) -> n.Filter:
    return s.Remark("chooser", player)


def owners_kind(owner: n.Player, kind: str) -> n.Filter:
    whose = {n.Player.YOU: (YOURS,), n.Player.OPPONENT: (n.Without(YOURS),)}
    return all_of(n.Is("kind", kind), *whose.get(owner, ()))


def with_traits(trait: n.Filter) -> n.Filter:
    """With no "than" or "as", it is compared with the card that was named before."""
    return rewrite(trait, lambda node: EARLIER if node == s.RIVAL else node)


def related_to(relation: n.Operator, amount: n.Amount) -> Comparison:
    return ((relation, amount),)


def compared_with_rival(relation: n.Operator, stat: str) -> n.Filter:
    return n.Limit(stat, relation, n.StatOf(stat, s.RIVAL))


def number_of(tokens: list[Token], stat: str, cards: n.Target) -> n.Amount:
    """A card's number, in the tense of the verb that may end these words."""
    return n.StatOf(stat, cards, any(token.is_past for token in tokens[-4:]))


def compared_with(
    tokens: list[Token], relation: n.Operator, stat: str, cards: n.Target
) -> n.Filter:
    return n.Limit(stat, relation, number_of(tokens, stat, cards))


def related_card(tokens: list[Token], relation: n.Operator, cards: n.Target) -> Comparison:
    """Which of its numbers is meant is said before."""
    return ((relation, number_of(tokens, "", cards)),)


def margin_from(tokens: list[Token], margin: int, stat: str, cards: n.Target) -> n.Filter:
    return stat_limit(stat, apart_from(margin, number_of(tokens, stat, cards)))


def same_as_before(aspect: str) -> n.Filter:
    is_number = aspect.endswith(("power", "cost"))
    return (
        n.Limit(aspect, "==", n.StatOf(aspect, s.RIVAL)) if is_number else n.Shares(aspect, s.RIVAL)
    )


def same_number(tokens: list[Token], stat: str, cards: n.Target) -> n.Filter:
    return compared_with(tokens, "==", stat, cards)


def aspect_includes(aspect: str, wording: tuple[str, ...] | n.Filter) -> n.Filter:
    if isinstance(wording, tuple):
        return one_of(*(n.Includes(aspect, text) for text in wording))
    names = [node for node in walk(wording) if isinstance(node, n.Is)]
    if isinstance(wording, n.AllOf) or {name.aspect for name in names} != {aspect}:
        raise Refusal("wrong-kind", f"these brackets do not hold a {aspect}")
    return one_of(*(n.Includes(aspect, name.value) for name in names))


def spelled_in(wording: tuple[str, ...] | n.Filter, aspect: str) -> n.Filter:
    return aspect_includes(aspect, wording)


def aspect_of(item: n.Filter) -> str:
    first = item.filters[0] if isinstance(item, n.OneOf) else item
    return first.aspect if type(first) is n.Is else ""


def is_badge(item: n.Filter) -> bool:
    """A name, a type or the like: something that a card is called by."""
    return aspect_of(item) in ("name", "type", "character", "trait")


def either_trait(tokens: list[Token], *traits: n.Filter) -> n.Filter:
    if (
        isinstance(traits[-1], n.Includes | n.OneOf)
        and is_badge(traits[0])
        and tokens[0].kind.isupper()
    ):
        raise OtherParse("these names are one list")
    return one_of(*traits)


def no_other_color(colors: n.Filter) -> n.Filter:
    if isinstance(colors, n.Is):
        return mono_color(colors.value)
    others = [item for item in color_list(*_COLORS) if item not in walk(colors)]
    return all_of(colors, *map(without, others))


def excluding(excluded: n.Filter, *further: n.Filter) -> n.Filter:
    """In "other than A and B", B is left out too if it is a name."""
    if any(aspect_of(item) == "keyword" for item in further):
        raise Refusal("unclear-list", 'write "with" or "without" before the keyword')
    left_out = {aspect_of(excluded): [excluded]}
    for item in further:
        if is_badge(item):
            left_out.setdefault(aspect_of(item), []).append(item)
        elif isinstance(item, n.AllOf) and any(map(is_badge, item.filters)):
            raise Refusal("unclear-list", 'write "other than" again before these cards')
    kept = [item for item in further if not is_badge(item)]
    return all_of(*(without(one_of(*names)) for names in left_out.values()), *kept)


def any_name(*names: str) -> n.Filter:
    return one_of(*(n.Is("name", name) for name in names))


def not_kind(kind: str) -> n.Filter:
    return n.Without(n.Is("kind", kind))


def with_keyword(keyword: str) -> n.Filter:
    return n.Is("keyword", keyword)


def with_timing(timing: str) -> n.Filter:
    return n.Is("timing", timing)


def is_recalled(cards: s.Mention) -> n.Filter:
    return n.Among(cards)


def base_stat(stat: str) -> str:
    return f"base_{stat}"


def number_bound(number: int, bound: n.Operator | None) -> Comparison:
    return ((bound or "==", number),)


def between(low: int, high: int) -> Comparison:
    return ((">=", low), ("<=", high))


def margin(number: int, relation: n.Operator = ">") -> int:
    return -number if relation == "<" else number


def apart_from(margin: int, amount: n.Amount) -> Comparison:
    return related_to("<=" if margin < 0 else ">=", n.Sum((amount, margin)))


def doubly_bound(
    number: int, bound: n.Operator, relation: n.Operator, amount: n.Amount
) -> Comparison:
    return ((bound, number), (relation, amount))


def stat_limit(stat: str, comparison: Comparison) -> n.Filter:
    def measured(node: Any) -> Any:
        return replace(node, stat=stat) if isinstance(node, n.StatOf) and not node.stat else node

    return all_of(*(n.Limit(stat, operator, measured(amount)) for operator, amount in comparison))


def either_value(stat: str, *values: Any) -> n.Filter:
    pairs = zip(values[::2], values[1::2], strict=True)
    return one_of(*(n.Limit(stat, bound or "==", number) for number, bound in pairs))


def number_exactly(number: int, stat: str) -> n.Filter:
    return n.Limit(stat, "==", number)


def number_first(number: int, stat: str, bound: n.Operator | None) -> n.Filter:
    return n.Limit(stat, bound or "==", number)


def bound_first(number: int, bound: n.Operator, stat: str) -> n.Filter:
    return n.Limit(stat, bound, number)


def total_bound(stat: str, number: int, bound: n.Operator | None) -> n.Filter:
    most, least = n.TotalAtMost(stat, number), n.TotalAtLeast(stat, number)
    return most if bound == "<=" else least if bound == ">=" else all_of(most, least)


def distinct(aspect: str) -> n.Filter:
    return n.Distinct(aspect)


def shares(aspect: str, cards: n.Target) -> n.Filter:
    return n.Shares(aspect, cards)


def differs(aspect: str, cards: n.Target) -> n.Filter:
    return n.Without(n.Shares(aspect, cards))


def that_costs(comparison: Comparison) -> n.Filter:
    return stat_limit("cost", comparison)


def with_neither(*options: n.Filter) -> n.Filter:
    """ "Not red or blue" is neither."""
    each = one_of(*options)
    return all_of(*map(without, each.filters if isinstance(each, n.OneOf) else (each,)))


def kind_named(kind: str, name: str) -> n.Filter:
    return all_of(n.Is("kind", kind), n.Is("name", name))


def your_names(*names: str) -> n.Filter:
    return all_of(any_name(*names), n.Is("state", "yours"))


def without_timing(timing: str) -> n.Filter:
    return n.Without(n.Is("timing", timing))


def range_first(low: int, high: int, stat: str) -> n.Filter:
    return stat_limit(stat, between(low, high))


def without_keyword(keyword: str) -> n.Filter:
    return n.Without(with_keyword(keyword))


def either_first(*parts: Any) -> n.Filter:
    *numbers, stat = parts
    return one_of(*(n.Limit(stat, "==", number) for number in numbers))


def total_first(number: int, stat: str, bound: n.Operator) -> n.Filter:
    return total_bound(stat, number, bound)


def offset_from(stat: str, number: int, direction: n.Operator, cards: n.Target) -> n.Filter:
    return n.Limit(
        stat, "==", n.Sum((n.StatOf(stat, cards), -number if direction == "<" else number))
    )


def card_number(number: str) -> n.Filter:
    return n.Is("number", number)


def mono_color(color: str) -> n.Filter:
    return all_of(n.Is("color", color), n.Is("state", "monocolored"))


def every_color(*colors: str) -> n.Filter:
    return all_of(*(n.Is("color", color) for color in colors), n.Is("state", "multicolored"))


def color_list(*colors: str) -> tuple[n.Filter, ...]:
    return tuple(n.Is("color", color) for color in colors)


def all_colors(colors: tuple[n.Filter, ...]) -> n.Filter:
    return all_of(*colors)


def facing_in_life(facing: n.Is) -> n.Filter:
    """Only life cards lie face up in a pile, so the place adds nothing."""
    if facing.value != "face_up":
        raise Refusal("unclear-card", 'write "is in your life" and "is face down"')
    return facing


def total_related(stat: str, relation: n.Operator, amount: n.Amount) -> n.Filter:
    if relation != "<=":
        raise Refusal("misplaced-number", "a total is given only as a most")
    return n.TotalAtMost(stat, amount)


def relation_first(relation: n.Operator, number: int, stat: str) -> n.Filter:
    return n.Limit(stat, relation, number)


def reduced_by(number: int) -> int:
    return -number


def has_utmost(relation: n.Operator, stat: str) -> n.Filter:
    return n.Limit(stat, "==", n.Utmost(stat, s.PEERS, relation == ">"))


def than_opponents(relation: n.Operator, stat: str) -> n.Filter:
    theirs = s.Mention("that", owner=n.Player.OPPONENT, plural=False)
    return n.Limit(stat, relation, n.StatOf(stat, theirs))


def with_aspect_of(cards: n.Target, aspect: str) -> n.Filter:
    return n.Shares(aspect, cards)


def two_numbers(first: int, stat: str, second: int, other: str) -> n.Filter:
    if stat == other:
        raise OtherParse("this is a list of cards")
    return all_of(n.Limit(stat, "==", first), n.Limit(other, "==", second))


rule.constants(no_copy=n.Without(COPY))


def this_or_yours(_noun: object, badge: n.Filter) -> n.Filter:
    return all_of(without(n.Among(n.This())), without(all_of(badge, YOURS)))


def but_not(sort: n.Filter, other: n.Filter) -> n.Filter:
    return all_of(sort, without(other))


def and_without(*traits: n.Filter) -> n.Filter:
    return all_of(*traits[:-1], without(traits[-1]))


def has_every_of(aspect: str, cards: n.Target) -> n.Filter:
    return n.Shares(aspect, cards, extent="all")


def includes_both(first: str, second: str, cards: n.Target, more: n.Filter | None) -> n.Filter:
    return all_of(has_every_of(first, cards), has_every_of(second, cards), *filter(None, [more]))


def matches_exactly(first: str, second: str | None, cards: n.Target) -> n.Filter:
    return all_of(*(n.Shares(each, cards, extent="exactly") for each in (first, second) if each))
