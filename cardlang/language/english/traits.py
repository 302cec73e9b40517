"""Builds filters: what a card is, has or lacks."""

from dataclasses import replace
from typing import Any

from cardlang.language import nodes as n
from cardlang.language.filters import all_of, one_of, without
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.surface import (
    AT_RANDOM,
    OTHER_COLOR,
    OTHER_THAN_NAMED,
    PEERS,
    RIVAL,
    Mention,
    Remark,
)
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse, Refusal
from cardlang.language.tree import rewrite, walk

Comparison = tuple[tuple[n.Operator, n.Amount], ...]
_COLORS = ("red", "green", "blue", "purple", "black", "yellow")
EARLIER = Mention("that", plural=False)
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
    no_base_effect=n.Is("state", "textless"), other_than_this=OTHER_THAN_NAMED,
    other_color=OTHER_COLOR, at_random=AT_RANDOM,
    declared_cost=n.Limit("cost", "==", n.Named("declared")),
    color_aspect="color", name_aspect="name", power="power", cost="cost",
    zero=(("==", 0),), at_most="<=", no_less=">=", equal="==", less="<", more=">",
)  # fmt: skip


@rule
def colored(color: str) -> n.Filter:
    return n.Is("color", color)


@rule
def is_this(*_noun: object) -> n.Filter:
    return n.Among(n.This())


@rule
def of_choice(player: n.Player) -> n.Filter:
    return Remark("chooser", player)


@rule
def owners_kind(owner: n.Player, kind: str) -> n.Filter:
    whose = {n.Player.YOU: (YOURS,), n.Player.OPPONENT: (n.Without(YOURS),)}
    return all_of(n.Is("kind", kind), *whose.get(owner, ()))


@rule
def with_traits(trait: n.Filter) -> n.Filter:
    """With no "than" or "as", it is compared with the card that was named before."""
    return rewrite(trait, lambda node: EARLIER if node == RIVAL else node)


@rule
def related_to(relation: n.Operator, amount: n.Amount, offset: int | None = None) -> Comparison:
    return ((relation, n.Sum((amount, offset)) if offset else amount),)


@rule
def compared_with_rival(relation: n.Operator, stat: str) -> n.Filter:
    return n.Limit(stat, relation, n.StatOf(stat, RIVAL))


def number_of(tokens: list[Token], stat: str, cards: n.Target) -> n.Amount:
    """A card's number, in the tense of the verb that may end these words."""
    return n.StatOf(stat, cards, any(token.is_past for token in tokens[-4:]))


@rule.with_tokens
def compared_with(
    tokens: list[Token], relation: n.Operator, stat: str, cards: n.Target
) -> n.Filter:
    return n.Limit(stat, relation, number_of(tokens, stat, cards))


@rule.with_tokens
def related_card(tokens: list[Token], relation: n.Operator, cards: n.Target) -> Comparison:
    """Which of its numbers is meant is said before."""
    return ((relation, number_of(tokens, "", cards)),)


@rule.with_tokens
def margin_from(tokens: list[Token], margin: int, stat: str, cards: n.Target) -> n.Filter:
    return stat_limit(stat, apart_from(margin, number_of(tokens, stat, cards)))


@rule
def same_as_before(aspect: str) -> n.Filter:
    is_number = aspect.endswith(("power", "cost"))
    return n.Limit(aspect, "==", n.StatOf(aspect, RIVAL)) if is_number else n.Shares(aspect, RIVAL)


@rule.with_tokens
def same_number(tokens: list[Token], stat: str, cards: n.Target) -> n.Filter:
    return compared_with(tokens, "==", stat, cards)


@rule
def that_number(stat: str) -> n.Filter:
    if stat != "cost":
        raise Refusal("unbound-reference", f'write "the same {stat} as" a card')
    return n.Limit(stat, "==", n.Named("declared"))


@rule
def aspect_includes(aspect: str, wording: tuple[str, ...] | n.Filter) -> n.Filter:
    if isinstance(wording, tuple):
        return one_of(*(n.Includes(aspect, text) for text in wording))
    names = [node for node in walk(wording) if isinstance(node, n.Is)]
    if isinstance(wording, n.AllOf) or {name.aspect for name in names} != {aspect}:
        raise Refusal("wrong-kind", f"these brackets do not hold a {aspect}")
    return one_of(*(n.Includes(aspect, name.value) for name in names))


@rule
def spelled_in(wording: tuple[str, ...] | n.Filter, aspect: str) -> n.Filter:
    return aspect_includes(aspect, wording)


def aspect_of(item: n.Filter) -> str:
    first = item.filters[0] if isinstance(item, n.OneOf) else item
    return first.aspect if type(first) is n.Is else ""


def is_badge(item: n.Filter) -> bool:
    """A name, a type or the like: something that a card is called by."""
    return aspect_of(item) in ("name", "type", "character", "trait")


@rule.with_tokens
def either_trait(tokens: list[Token], *traits: n.Filter) -> n.Filter:
    if (
        isinstance(traits[-1], n.Includes | n.OneOf)
        and is_badge(traits[0])
        and tokens[0].kind.isupper()
    ):
        raise OtherParse("these names are one list")
    return one_of(*traits)


@rule
def no_other_color(colors: n.Filter) -> n.Filter:
    if isinstance(colors, n.Is):
        return mono_color(colors.value)
    others = [item for item in color_list(*_COLORS) if item not in walk(colors)]
    return all_of(colors, *map(without, others))


@rule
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


@rule
def any_name(*names: str) -> n.Filter:
    return one_of(*(n.Is("name", name) for name in names))


@rule
def not_kind(kind: str) -> n.Filter:
    return n.Without(n.Is("kind", kind))


@rule
def with_keyword(keyword: str) -> n.Filter:
    return n.Is("keyword", keyword)


@rule
def with_timing(timing: str) -> n.Filter:
    return n.Is("timing", timing)


@rule
def is_recalled(cards: Mention) -> n.Filter:
    return n.Among(cards)


@rule
def base_stat(stat: str) -> str:
    return f"base_{stat}"


@rule
def number_bound(number: int, bound: n.Operator | None) -> Comparison:
    return ((bound or "==", number),)


@rule
def between(low: int, high: int) -> Comparison:
    return ((">=", low), ("<=", high))


@rule
def margin(number: int, relation: n.Operator = ">") -> int:
    return -number if relation == "<" else number


@rule
def apart_from(margin: int, amount: n.Amount) -> Comparison:
    return related_to("<=" if margin < 0 else ">=", n.Sum((amount, margin)))


@rule
def doubly_bound(
    number: int, bound: n.Operator, relation: n.Operator, amount: n.Amount
) -> Comparison:
    return ((bound, number), (relation, amount))


@rule
def stat_limit(stat: str, comparison: Comparison) -> n.Filter:
    def measured(node: Any) -> Any:
        return replace(node, stat=stat) if isinstance(node, n.StatOf) and not node.stat else node

    return all_of(*(n.Limit(stat, operator, measured(amount)) for operator, amount in comparison))


@rule
def either_value(stat: str, *values: Any) -> n.Filter:
    pairs = zip(values[::2], values[1::2], strict=True)
    return one_of(*(n.Limit(stat, bound or "==", number) for number, bound in pairs))


@rule
def number_exactly(number: int, stat: str) -> n.Filter:
    return n.Limit(stat, "==", number)


@rule
def number_first(number: int, stat: str, bound: n.Operator | None) -> n.Filter:
    return n.Limit(stat, bound or "==", number)


@rule
def bound_first(number: int, bound: n.Operator, stat: str) -> n.Filter:
    return n.Limit(stat, bound, number)


@rule
def total_at_most(stat: str, number: int) -> n.Filter:
    return n.TotalAtMost(stat, number)


@rule
def distinct(aspect: str) -> n.Filter:
    return n.Distinct(aspect)


@rule
def shares(aspect: str, cards: n.Target) -> n.Filter:
    return n.Shares(aspect, cards)


@rule
def differs(aspect: str, cards: n.Target) -> n.Filter:
    return n.Without(n.Shares(aspect, cards))


@rule
def that_costs(comparison: Comparison) -> n.Filter:
    return stat_limit("cost", comparison)


@rule
def with_neither(*options: n.Filter) -> n.Filter:
    """ "Not red or blue" is neither."""
    each = one_of(*options)
    return all_of(*map(without, each.filters if isinstance(each, n.OneOf) else (each,)))


@rule
def kind_named(kind: str, name: str) -> n.Filter:
    return all_of(n.Is("kind", kind), n.Is("name", name))


@rule
def your_names(*names: str) -> n.Filter:
    return all_of(any_name(*names), n.Is("state", "yours"))


@rule
def without_timing(timing: str) -> n.Filter:
    return n.Without(n.Is("timing", timing))


@rule
def range_first(low: int, high: int, stat: str) -> n.Filter:
    return stat_limit(stat, between(low, high))


@rule
def without_keyword(keyword: str) -> n.Filter:
    return n.Without(with_keyword(keyword))


@rule
def either_first(*parts: Any) -> n.Filter:
    *numbers, stat = parts
    return one_of(*(n.Limit(stat, "==", number) for number in numbers))


@rule
def total_first(number: int, stat: str) -> n.Filter:
    return total_at_most(stat, number)


@rule
def offset_from(stat: str, number: int, direction: n.Operator, cards: n.Target) -> n.Filter:
    return n.Limit(
        stat, "==", n.Sum((n.StatOf(stat, cards), -number if direction == "<" else number))
    )


@rule
def card_number(number: str) -> n.Filter:
    return n.Is("number", number)


@rule
def mono_color(color: str) -> n.Filter:
    return all_of(n.Is("color", color), n.Is("state", "monocolored"))


@rule
def every_color(*colors: str) -> n.Filter:
    return all_of(*(n.Is("color", color) for color in colors), n.Is("state", "multicolored"))


@rule
def color_list(*colors: str) -> tuple[n.Filter, ...]:
    return tuple(n.Is("color", color) for color in colors)


@rule
def all_colors(colors: tuple[n.Filter, ...]) -> n.Filter:
    return all_of(*colors)


@rule
def facing_in_life(facing: n.Is) -> n.Filter:
    """Only life cards lie face up in a pile, so the place adds nothing."""
    if facing.value != "face_up":
        raise Refusal("unclear-card", 'write "is in your life" and "is face down"')
    return facing


@rule
def total_related(stat: str, relation: n.Operator, amount: n.Amount) -> n.Filter:
    if relation != "<=":
        raise Refusal("misplaced-number", "a total is given only as a most")
    return n.TotalAtMost(stat, amount)


@rule
def relation_first(relation: n.Operator, number: int, stat: str) -> n.Filter:
    return n.Limit(stat, relation, number)


@rule
def reduced_by(number: int) -> int:
    return -number


@rule
def has_utmost(relation: n.Operator, stat: str) -> n.Filter:
    return n.Limit(stat, "==", n.Utmost(stat, PEERS, relation == ">"))


@rule
def than_opponents(relation: n.Operator, stat: str) -> n.Filter:
    theirs = Mention("that", owner=n.Player.OPPONENT, plural=False)
    return n.Limit(stat, relation, n.StatOf(stat, theirs))
