"""Builds areas, and numbers that are read off them."""

from dataclasses import replace

from cardlang.games.dragonball.language.unbound import ZONES
from cardlang.language.building import descriptions as shared
from cardlang.language.building.descriptions import Noun, Source
from cardlang.language.building.registry import Rules
from cardlang.language.nodes import (
    Amount,
    Count,
    Distinct,
    Group,
    Is,
    Place,
    Player,
    Position,
    StatOf,
    Target,
)
from cardlang.language.problems import Refusal
from cardlang.language.tokens import Token

rule = Rules()


@rule
def energy_count(owner: Player) -> Amount:
    if owner is Player.EITHER:
        raise Refusal("unclear-player", "say whose energy is meant")
    return Count((Group(owner, ("energy",)),))


@rule
def colors_in(where: Source) -> Amount:
    cards = shared.description(shared.noun_term((Distinct("color"),), Noun(), None, (where,)))
    return Count(cards.groups)


@rule
def markers_on(cards: Target) -> Amount:
    return StatOf("markers", cards)


@rule
def destination_in_mode(place: Place, mode: Is) -> Place:
    if place.zone != "energy":
        raise Refusal("wrong-place", "a card there is in neither mode")
    return replace(place, rested=mode.value == "rested")


@rule
def deck_end(position: Position, *owner: Player | None) -> Place:
    return Place("deck", position, owner=owner[0] if owner else None)


@rule.with_tokens
def areas_at_large(tokens: list[Token], zone: str) -> Source:
    """Only a plural, such as "Drops", can do without saying whose."""
    if not tokens[-1].inflected:
        raise Refusal("unclear-player", "say whose area this is")
    return Source(((None, zone),))


@rule.with_tokens
def spot_at_large(tokens: list[Token], zone: str) -> Place:
    areas_at_large(tokens, zone)
    return Place(zone)


@rule
def anywhere_of(owner: Player | None) -> Source:
    return Source(tuple((owner, zone) for zone in ZONES))


@rule
def elsewhere(where: Source) -> Source:
    if len(owners := {owner for owner, _ in where.piles}) > 1:
        raise Refusal("two-places", "say this of each player in turn")
    return Source(tuple(pile for pile in anywhere_of(*owners).piles if pile not in where.piles))


@rule
def either_place(first: Place, zone: str) -> Place:
    return replace(first, zone="/".join(sorted({first.zone, zone})))
