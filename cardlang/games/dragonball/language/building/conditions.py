"""Builds the conditions that only Dragon Ball has words for."""

from dataclasses import replace
from typing import Any

from cardlang.games.dragonball.language.building import cards as described
from cardlang.games.dragonball.language.drafts import IN_PLAY
from cardlang.language.building import conditions as shared
from cardlang.language.building.conditions import Fact, Holding
from cardlang.language.building.descriptions import Description, Noun, Source
from cardlang.language.building.registry import Rules
from cardlang.language.building.traits import Comparison
from cardlang.language.drafts import FIELD, UNSAID, DidBy, RefTo
from cardlang.language.filters import canonical
from cardlang.language.nodes import (
    Among,
    And,
    Compare,
    Count,
    Group,
    Is,
    Not,
    Operator,
    Or,
    Place,
    Player,
    This,
)
from cardlang.language.problems import Refusal
from cardlang.language.walking import walk

rule = Rules()
rule.constants(
    they_did=Fact(DidBy(Player.OPPONENT)), they_did_not=Fact(Not(DidBy(Player.OPPONENT))),
    drawn="drawn", selected="selected", played="played", moved_there="moved",
)  # fmt: skip


@rule
def either_life(comparison: Comparison) -> Fact:
    sides = (Player.YOU, Player.OPPONENT)
    each = (shared.tally_is(described.life_count(side), comparison) for side in sides)
    return Fact(Or(tuple(fact.condition for fact in each)))


def _placed(groups: tuple[Group, ...], where: Source | described.Placed) -> tuple[Group, ...]:
    more = getattr(where, "filters", ())
    source = where.source if isinstance(where, described.Placed) else where
    if isinstance(source, described.InPlay):
        more = (IN_PLAY,)
    if any(group.zones not in ((), (UNSAID,), (FIELD,)) for group in groups):
        raise Refusal("two-places", "this names two places for the same cards")
    zones = tuple(sorted(zone for _, zone in source.piles))
    owner = source.piles[0][0]
    return tuple(Group(owner or g.owner, zones, canonical((*g.filters, *more))) for g in groups)


@rule
def are_there(holding: Holding, where: Source) -> Fact:
    return Fact(Compare(Count(_placed(holding.groups, where)), holding.operator, holding.number))


def _badged(cards: Description) -> None:
    aspects = {node.aspect for node in walk(cards.groups) if isinstance(node, Is)}
    if not cards.definite or not aspects & {"name", "character", "trait"}:
        raise Refusal("missing-number", 'write "a" or a number before these cards')


@rule
def is_there(cards: Description, where: Source | described.Placed) -> Fact:
    _badged(cards)
    groups = _placed(cards.groups, where)
    if cards.with_and:
        return Fact(And(tuple(Compare(Count((group,)), ">=", 1) for group in groups)))
    return Fact(Compare(Count(groups), ">=", 1))


@rule
def is_not_there(cards: Description, where: Source) -> Fact:
    if cards.with_and:
        raise Refusal("unclear-list", 'join these with "or", or say it of each')
    return Fact(shared.negation(is_there(cards, where).condition))


@rule
def this_is_there(where: Source) -> Fact:
    itself = (Group(Player.YOU, (), (Among(This()),)),)
    return Fact(Compare(Count(_placed(itself, where)), ">=", 1))


@rule
def color_count(number: int, bound: Operator | None, where: Source) -> Fact:
    return Fact(Compare(described.colors_in(where), bound or "==", number))


@rule
def how_many_first(number: int, noun: Noun, bound: Operator, after: tuple[Any, ...]) -> Holding:
    cards = described.description(described.noun_term((), noun, after))
    return Holding(cards.groups, bound, number)


@rule
def some_badged(cards: Description) -> Holding:
    _badged(cards)
    return shared.some(cards)


@rule
def done_to_cards(holding: Holding, role: str, to: Place | None) -> Fact:
    """Of the cards that an earlier step of this skill acted on."""
    if any(group.owner or group.zones not in ((), (UNSAID,)) for group in holding.groups):
        raise Refusal("two-places", "say here only what kind of card it is, not where")
    earlier = Among(RefTo(role, to=to))
    groups = tuple(Group(filters=canonical((*g.filters, earlier))) for g in holding.groups)
    return Fact(Compare(Count(groups), holding.operator, holding.number))


@rule
def did_to_cards(player: Player, role: str, holding: Holding, to: Place | None) -> Fact:
    return replace(done_to_cards(holding, role, to), player=player)


@rule
def did_to_none(player: Player, role: str, holding: Holding) -> Fact:
    return Fact(shared.negation(done_to_cards(holding, role, None).condition), player)


@rule
def were_done(holding: Holding, role: str) -> Fact:
    return done_to_cards(holding, role, None)
