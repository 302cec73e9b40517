"""Builds what is said of markers."""

from dataclasses import replace
from typing import Any, NamedTuple

from cardlang.language import nodes as n
from cardlang.language.english.amounts import total_stat
from cardlang.language.english.arithmetic import half_of, has_parity, multiple_of, negative
from cardlang.language.english.causes import caused
from cardlang.language.english.descriptions import Description
from cardlang.language.english.events import card_does
from cardlang.language.english.holdings import Fact, tally_is
from cardlang.language.english.phrases import (
    ITSELF,
    ONE,
    THAT_MANY,
    Phrase,
    as_target,
    narrowed,
    recalled,
)
from cardlang.language.english.places import Source
from cardlang.language.english.statements import changing
from cardlang.language.english.traits import Comparison, has_utmost, stat_limit
from cardlang.language.english.verbs import Roles, roles, with_skills_negated
from cardlang.language.filters import EACH_CARD, counts_markers
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse, Refusal
from cardlang.language.tree import walk
from cardlang.limits import MOST_MARKERS

rule = Rules()
rule.constants(one_or_more=((">=", 1),))


class Markers(NamedTuple):
    name: str
    number: n.Quantity


def marker(name: str | None) -> str:
    return name or ""


def markers(count: n.Quantity, name: str) -> Markers:
    if isinstance(count.most, int) and count.most > MOST_MARKERS:
        raise Refusal("out-of-range", f"a card holds at most {MOST_MARKERS:,} markers of a name")
    return Markers(name, count)


def as_many_markers(name: str, amount: n.Amount) -> Markers:
    return Markers(name, n.Quantity(amount, amount))


def _held(name: str) -> n.Amount:
    return n.StatOf(n.marker_stat(name), EACH_CARD)


def half_the_markers(name: str, rounds_up: bool | None) -> Markers:
    return as_many_markers(name, half_of(_held(name), rounds_up))


def _marking(cards: n.Target, some: Markers, sign: int) -> n.Mark:
    """ "All" and "any number" are of those that the card has."""
    amount = _held(some.name) if some.number.most is None else some.number.most
    by = amount if sign > 0 else negative(amount)
    return n.Mark(cards, by, name=some.name, up_to=some.number.least == 0)


def add_markers(some: Markers, cards: Phrase) -> s.Steps:
    if some.number.most is None:
        raise Refusal("missing-number", "say how many markers are put on")
    return (_marking(as_target(cards, general=True), some, 1),)


def add_several_markers(*parts: Any) -> s.Steps:
    first, *others, cards = parts
    again = cards if cards == ITSELF else recalled(s.Mention("same"))
    return (*add_markers(first, cards), *(m for some in others for m in add_markers(some, again)))


def _divided(some: Markers, cards: Phrase, sign: int) -> s.Steps:
    if some.number == n.ALL:
        return (_marking(as_target(cards, general=True), some, sign),)
    if some.number.most is None:
        raise Refusal("missing-number", "say how many markers")
    if not all(part.plural or part.count not in (None, ONE) for part in cards):
        raise Refusal("unclear-list", '"among" needs several cards')
    return (replace(_marking(as_target(cards, general=True), some, sign), divided=True),)


def distribute_markers(some: Markers, cards: Phrase) -> s.Steps:
    if some.number.most is None:
        raise Refusal("missing-number", "say how many markers are put on")
    return _divided(some, cards, 1)


def remove_shared_markers(some: Markers, cards: Phrase) -> s.Steps:
    return _divided(some, cards, -1)


def pass_on_markers(*parts: Any) -> s.Steps:
    *itself, name, cards = parts
    return move_markers(Markers(name, n.ALL), ITSELF if itself else recalled(s.IT), cards)


def that_many_and(offset: int) -> n.Quantity:
    return n.Quantity(*[n.Sum((THAT_MANY, offset))] * 2)


def so_many_times_that(factor: int) -> n.Quantity:
    return n.Quantity(*[multiple_of(factor, THAT_MANY)] * 2)


def add_as_many_markers(name: str, cards: Phrase, amount: n.Amount) -> s.Steps:
    return add_markers(as_many_markers(name, amount), cards)


def gets_markers(cards: Phrase, some: Markers) -> s.Steps:
    return add_markers(some, cards)


def remove_markers(some: Markers, cards: Phrase) -> s.Steps:
    if some.number.most is not None and any(part.plural and not part.count for part in cards):
        hint = 'write "1 of", "each of" or "among" before these cards'
        raise Refusal("unclear-list", "the number could be for each card or for all", hint=hint)
    return loses_markers(cards, some)


def loses_markers(cards: Phrase, some: Markers) -> s.Steps:
    return (_marking(as_target(cards, general=True), some, -1),)


def remove_more_markers(some: Markers) -> s.Steps:
    return (_marking(s.MARKED, some, -1),)


def remove_those_markers(tokens: list[Token], name: str = "") -> s.Steps:
    if not tokens[-1].inflected:
        raise Refusal("unclear-card", "say what is removed, and from where")
    return remove_more_markers(Markers(name, n.ALL))


def move_markers(some: Markers, source: Phrase, cards: Phrase) -> s.Steps:
    for part in (*source, *cards):
        if source[1:] or cards[1:] or part.plural or (part.count and part.count.most != 1):
            raise Refusal("unclear-list", "markers are moved from one card to one other")
    return (replace(_marking(as_target(cards), some, 1), source=as_target(source)),)


def double_markers(name: str, cards: Phrase) -> s.Steps:
    if not name:
        raise Refusal("missing-noun", "name the markers that are doubled")
    return add_markers(as_many_markers(name, _held(name)), cards)


def keeps_markers(name: str, cards: Phrase, cause: n.Cause | None) -> s.Steps:
    return changing(cards, n.Cannot(n.When("unmark", cause=cause, name=name)))


def with_markers_on(some: Markers) -> Roles:
    if not isinstance(some.number.most, int) or some.number.least != some.number.most:
        raise Refusal("missing-number", "say in figures how many markers it arrives with")
    return (("markers", (some.name, some.number.most)),)


def with_markers(comparison: Comparison, name: str) -> n.Filter:
    return stat_limit(n.marker_stat(name), comparison)


def with_marker_parity(remainder: int, name: str) -> n.Filter:
    return n.Satisfies(has_parity(_held(name), remainder))


def most_markers(relation: n.Operator, name: str) -> n.Filter:
    return has_utmost(relation, n.marker_stat(name))


def more_markers_than(relation: n.Operator, name: str, cards: n.Target) -> n.Filter:
    return n.Limit(n.marker_stat(name), relation, markers_on(name, cards))


def markers_on(name: str, cards: n.Target) -> n.Amount:
    return n.StatOf(n.marker_stat(name), cards)


def markers_it_had(name: str, cards: n.Target) -> n.Amount:
    return n.StatOf(n.marker_stat(name), cards, past=True)


def your_markers(name: str) -> n.Amount:
    return markers_on(name, n.Select(n.ALL, (n.Group(n.Player.YOU, (n.FIELD,)),)))


def markers_among(name: str, cards: Description) -> n.Amount:
    if not cards.plural:
        raise OtherParse("this is one card")
    return total_stat(n.marker_stat(name), cards)


def number_marked(name: str) -> n.Amount:
    return s.Marked("marked", marker=name)


def are_any_tallied(tokens: list[Token], tally: n.Amount) -> Fact:
    return tally_is(tally, (("==", 0),) if tokens[2].kind == "no" else ((">=", 1),))


def removed_so_many(comparison: Comparison, name: str | None) -> Fact:
    return tally_is(number_marked(name or ""), comparison)


def _any_number_of(happens: str, count: Comparison, name: str) -> s.Events:
    if count not in (((">=", 1),), (("==", 1),)):
        raise Refusal("misplaced-number", 'markers are not counted here: write "a"')
    return (n.When(happens, name=name),)


def is_marked(count: Comparison, name: str) -> s.Events:
    return _any_number_of("mark", count, name)


def is_unmarked(count: Comparison, name: str) -> s.Events:
    return _any_number_of("unmark", count, name)


def are_put_on(count: Comparison, name: str, cards: Phrase, cause: n.Cause | None) -> s.Events:
    return card_does(cards, caused(is_marked(count, name)[0], cause))


def are_removed_from(
    count: Comparison, name: str, cards: Phrase, cause: n.Cause | None
) -> s.Events:
    return card_does(cards, caused(is_unmarked(count, name)[0], cause))


def last_is_removed(name: str, cards: Phrase) -> s.Events:
    if cards != ITSELF:
        raise Refusal("unclear-card", 'only "this card" can look out for its last marker')
    is_bare = n.Matches(n.This(), (n.Limit(n.marker_stat(name), "==", 0),))
    return card_does(cards, (n.When("unmark", during=is_bare, name=name),))


def would_lose_marker(name: str, cause: n.Cause | None) -> s.Events:
    return (n.When("unmark", cause=cause, name=name),)


def marker_blow(name: str, cards: Phrase) -> n.When:
    return card_does(cards, would_lose_marker(name, None))[0]


def holds_tallied(player: n.Player | None, comparison: Comparison, tally: n.Amount) -> Fact:
    owners = {node.owner for node in walk(tally) if isinstance(node, n.Group)}
    if not counts_markers(tally) or (owners or {n.Player.YOU}) - {player, s.THEY}:
        raise OtherParse("these are not that player's markers")
    return replace(tally_is(tally, comparison), player=player)


def with_markers_from(some: Markers, where: Source) -> Roles:
    return roles(with_markers_on(some), where)


def marked_and_negated(markers: Any, skills: tuple[str, ...], until: n.Moment | None) -> Roles:
    return with_markers_on(markers) + with_skills_negated(skills, until)


def markers_run_out(cards: Phrase, name: str, number: int, cause: n.Cause | None) -> s.Events:
    if number:
        raise Refusal("misplaced-number", "only reaching 0 is something that happens")
    none_left, event = (
        n.Limit(n.marker_stat(name), "==", 0),
        n.When("unmark", cause=cause, name=name),
    )
    if cards == ITSELF:
        return card_does(cards, (replace(event, during=n.Matches(n.This(), (none_left,))),))
    return card_does(narrowed(cards, none_left), (event,))
