"""Builds what is said of tokens, gained abilities, copies, two sides and control."""

from dataclasses import replace
from typing import Any

from cardlang.language import nodes as n
from cardlang.language.english.conditions import Predication, card_is
from cardlang.language.english.events import card_does, plays
from cardlang.language.english.holdings import Fact
from cardlang.language.english.phrases import Part, Phrase, as_target, narrowed
from cardlang.language.english.statements import Predicate, boons, changing, predicate_of
from cardlang.language.english.traits import base_stat
from cardlang.language.english.verbs import Roles, put_into_play
from cardlang.language.filters import all_of, canonical, without
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import Refusal

FLIPPED = n.Is("state", "flipped")

rule = Rules()
rule.constants(
    front=without(FLIPPED), back=FLIPPED,
    keywords_alone="keyword", has_transformed=Predication(FLIPPED),
    flips_either_way=(n.When("flip_back"), n.When("flip_front")),
)  # fmt: skip

# Tokens


def create(cards: Phrase, *arrival: Roles) -> s.Steps:
    return put_into_play(narrowed(cards, n.TOKEN), *arrival)


def create_copies(count: n.Quantity, model: n.Target, *parts: Any) -> s.Steps:
    *arrival, exceptions = parts
    group = n.Group(filters=canonical((as_a_copy(model, exceptions),)))
    return create((Part((group,), count),), *arrival)


def creates(cards: Phrase, cause: n.Cause | None) -> s.Events:
    return plays(narrowed(cards, n.TOKEN), cause)


def is_created(cards: Phrase) -> s.Events:
    return creates(cards, None)


def with_ability(quoted: s.Quoted | Refusal) -> n.Filter:
    return s.Bearing("remark", "with an ability", gains_ability(quoted).changes[0])


def as_a_copy(model: n.Target, exceptions: Predicate | None) -> n.Filter:
    changes = enumerate(becomes_a_copy(model, exceptions).changes)
    return all_of(*(s.Bearing("remark", f"as a copy {at}", change) for at, change in changes))


# Gained abilities and copies


def gains_ability(quoted: s.Quoted | Refusal) -> Predicate:
    if isinstance(quoted, Refusal):
        raise quoted
    return predicate_of(quoted.change)


def model(cards: Phrase) -> n.Target:
    return as_target(cards, general=True)


def gains_effects_of(timing: str | None, cards: n.Target) -> Predicate:
    return predicate_of(n.Borrow(cards, timing or ""))


def gains_its_effects(cards: n.Target, timing: str | None) -> Predicate:
    return gains_effects_of(timing, cards)


def becomes_a_copy(cards: n.Target, exceptions: Predicate | None = None) -> Predicate:
    return predicate_of(n.Copy(cards), *(exceptions.changes if exceptions else ()))


def turn_into_copy(cards: Phrase, model: n.Target) -> s.Steps:
    return changing(cards, n.Copy(model))


def except_number(stat: str, number: int) -> Predicate:
    return predicate_of(n.SetStat(base_stat(stat.removeprefix("base_")), number))


def except_boons(given: Predicate) -> Predicate:
    if given.unsigned:
        raise Refusal("misplaced-number", 'write "its power is", or put a sign before the number')
    return given


def gains_ability_for(
    also: Predicate | None, until: n.Moment, quoted: s.Quoted | Refusal
) -> Predicate:
    return replace(boons(*filter(None, (also, gains_ability(quoted)))), until=until)


def take_keyword(keyword: str, cards: Phrase) -> s.Steps:
    return changing(cards, n.Negate(keyword))


# Two sides


def shows_its_back(cards: Phrase) -> Fact:
    return card_is(cards, Predication(FLIPPED))


def flip(tokens: list[Token], cards: Phrase) -> s.Steps:
    if tokens[-1].kind == "back":
        return flip_to(cards, without(FLIPPED))
    return (n.Flip(as_target(cards)),)


def flip_to(cards: Phrase, side: n.Filter) -> s.Steps:
    """A card that shows that side already, as after the same ability, stays as it is."""
    target = as_target(cards)
    if isinstance(target, n.Ref | n.This):
        return (n.If(n.Matches(target, (without(side),)), (n.Flip(target),)),)
    return (n.Flip(as_target(narrowed(cards, without(side)))),)


def is_flipped(side: n.Filter) -> n.When:
    return n.When("flip_back" if side == FLIPPED else "flip_front")


def flips(side: n.Filter) -> s.Events:
    return (is_flipped(side),)


def flips_card(cards: Phrase, side: n.Filter) -> s.Events:
    return card_does(cards, flips(side))


def transforms_card(cards: Phrase) -> s.Events:
    return flips_card(cards, FLIPPED) + flips_card(cards, without(FLIPPED))


# Control


def swap_control(*cards: Phrase) -> s.Steps:
    return (n.Swap(as_target(tuple(part for phrase in cards for part in phrase)), "control"),)


def return_control(cards: Phrase) -> s.Steps:
    if not isinstance(target := as_target(cards), n.This | s.Mention):
        raise Refusal("unclear-card", 'choose the card first, or write "this card"')
    return (n.By(n.OwnerOf(target), (n.TakeControl(target),)),)


def give_control(cards: Phrase) -> s.Steps:
    """Whoever gives the cards chooses them."""
    target = as_target(cards)
    if isinstance(target, n.Select) and target.count != n.ALL:
        return (n.Choose(target), n.By(n.Player.OPPONENT, (n.TakeControl(s.IT),)))
    return (n.By(n.Player.OPPONENT, (n.TakeControl(target),)),)
