"""Builds numbers that are worked out in play."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from cardlang.language import nodes as n
from cardlang.language.english.descriptions import Description, Qualifiers, narrowed_groups, owned
from cardlang.language.english.mentions import check_said_of_a_step, said, that
from cardlang.language.english.phrases import THAT_MANY, some_recalled
from cardlang.language.english.places import Source
from cardlang.language.english.terms import Noun
from cardlang.language.english.traits import number_of
from cardlang.language.filters import canonical, kind_of
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.surface import ANYONE, EITHER, IT, UNSAID, Foremost, Mention
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse, Refusal
from cardlang.language.tree import walk

rule = Rules()
rule.constants(declared_number=n.Named("declared"), that_count=THAT_MANY)


def stat_of(stat: str, cards: n.Target) -> n.Amount:
    return n.StatOf(stat, cards)


def related_stat(cards: n.Target, stat: str) -> n.Amount:
    return n.StatOf(stat, cards)


def count(described: Description) -> n.Amount:
    if any(map(_is_nowhere, described.groups)):
        raise Refusal("unclear-card", "say whose cards are counted, and where they are")
    if described.position:
        raise Refusal("misplaced-number", "the end of a pile cannot be counted")
    return n.Count(described.groups)


def count_in_play(tokens: list[Token], described: Description) -> n.Amount:
    pairs = set(pairwise(token.kind for token in tokens))
    is_passive = not pairs.isdisjoint({("that", "was"), ("have", "been")})
    is_past = is_passive and any(
        isinstance(it, n.Involved) and not it.ever for it in walk(described)
    )
    if ("have", "played") in pairs or is_past:
        raise OtherParse("these are counted as they are played")
    return count(described)


def _is_nowhere(group: n.Group) -> bool:
    is_placed = any(isinstance(item, n.Under | n.Among) for item in group.filters)
    return group.owner is None and group.zones == (UNSAID,) and not is_placed


def total_stat(stat: str, cards: Description) -> n.Amount:
    return n.StatOf(stat, n.Select(n.ALL, cards.groups, cards.position))


def owners_count(owner: n.Player, cards: Description) -> n.Amount:
    return count(owned(owner, cards))


def total_of(stat: str, cards: Mention) -> n.Amount:
    return n.StatOf(stat, cards)


def stat_held(tokens: list[Token], stat: str, cards: n.Target) -> n.Amount:
    return number_of(tokens, stat, cards)


def its_stat(tokens: list[Token], stat: str) -> n.Amount:
    is_own = tokens[1].kind == "own" or tokens[0].kind == "their"
    return n.StatOf(stat, Mention("each") if is_own else said(tokens[:1], IT, False))


def their_total(tokens: list[Token], stat: str) -> n.Amount:
    return n.StatOf(stat, said(tokens[:1], IT, True))


def number_held(player: n.Player, cards: Description) -> n.Amount:
    return count(owned(player, cards))


def pile_count(owner: n.Player, zone: str) -> n.Amount:
    if owner is EITHER:
        raise Refusal("unclear-player", "say which player this is about")
    return n.Count((n.Group(owner, (zone,)),))


def life_count(owner: n.Player) -> n.Amount:
    return pile_count(owner, "life")


def number_done(tokens: list[Token], player: n.Player | None, deed: Mention) -> n.Amount:
    return n.Count((said(tokens, replace(deed, by=player), None),))


def number_was_done(tokens: list[Token], deed: Mention) -> n.Amount:
    return number_done(tokens, None, deed)


def count_done(
    tokens: list[Token], cards: Description, doer: n.Player | None, deed: Mention
) -> n.Amount:
    check_said_of_a_step(tokens, deed, doer)
    return done_among(cards.groups, said(tokens, replace(deed, by=doer), None))


def done_among(groups: tuple[n.Group, ...], deed: Mention) -> n.Count:
    """How many of the cards that something was done to fit a description."""
    piles = {(g.owner, z) for g in groups for z in g.zones if z not in (UNSAID, n.FIELD)}
    if piles and deed.origin:
        raise Refusal("two-places", "this names two places for the same cards")
    deed = replace(deed, origin=tuple(sorted(piles, key=str)) or deed.origin)
    first, kind = groups[0], kind_of(groups[0])
    if len(groups) == 1 and first.filters in ((), (n.Is("kind", kind),)):
        owner = None if piles or first.owner in ANYONE else first.owner
        return n.Count((replace(deed, kind=kind, owner=owner),))
    among = n.Among(deed)
    return n.Count(tuple(n.Group(g.owner, (), canonical((*g.filters, among))) for g in groups))


def count_the_done(tokens: list[Token], role: str, noun: Noun) -> n.Amount:
    if role == "rested":
        raise Refusal("unclear-card", 'say whose, or write "rested this way"')
    return n.Count((said(tokens, Mention(role, noun.kind, traits=noun.filters), None),))


def count_those(tokens: list[Token], noun: Noun) -> n.Amount:
    return n.Count((that(tokens, noun),))


def count_them(tokens: list[Token], after: Qualifiers) -> n.Amount:
    return n.Count(some_recalled(n.ALL, said(tokens[:1], IT, True), after)[0].pools)


def colors_in(where: Source) -> n.Amount:
    return n.Count(tuple(where.groups((n.Distinct("color"),))))


def number_put(tokens: list[Token], player: n.Player) -> n.Amount:
    return number_done(tokens, player, Mention("moved"))


def has_utmost_among(relation: n.Operator, stat: str, cards: Description) -> n.Filter:
    return Foremost(stat, "==", utmost_among(relation, stat, cards))


def utmost_among(relation: n.Operator, stat: str, cards: Mention | Description) -> n.Amount:
    among = cards if isinstance(cards, Mention) else n.Select(n.ALL, cards.groups)
    return n.Utmost(stat, among, relation == ">")


def different_among(aspect: str, cards: Description) -> n.Amount:
    groups = narrowed_groups(cards.groups, n.Distinct(aspect))
    return count(replace(cards, groups=groups))


def colors_among(cards: Description) -> n.Amount:
    return different_among("color", cards)


def count_done_such(
    tokens: list[Token], cards: Description, doer: n.Player | None, deed: Mention, *such: Any
) -> n.Amount:
    if any(isinstance(item, Source) for item in such):
        raise OtherParse("this is where they are")
    groups = narrowed_groups(cards.groups, *such)
    return done_among(groups, said(tokens, replace(deed, by=doer), None))
