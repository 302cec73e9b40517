"""Builds numbers that are worked out in play, and the places that cards go to."""

from dataclasses import replace

from cardlang.language.building.descriptions import Description, Noun, owned
from cardlang.language.building.registry import Rules
from cardlang.language.drafts import RefTo
from cardlang.language.nodes import (
    ALL,
    Amount,
    Count,
    Is,
    Named,
    Place,
    Player,
    Position,
    Ref,
    Select,
    StatOf,
    Target,
)
from cardlang.language.problems import Refusal

rule = Rules()
rule.constants(declared=Named("declared"))


@rule
def stat_of(stat: str, cards: Target) -> Amount:
    return StatOf(stat, cards)


@rule
def related_stat(cards: Target, stat: str) -> Amount:
    return StatOf(stat, cards)


@rule
def count(described: Description) -> Amount:
    if described.position:
        raise Refusal("misplaced-number", "the end of a pile cannot be counted")
    return Count(described.groups)


@rule
def total_stat(stat: str, cards: Description) -> Amount:
    return StatOf(stat, Select(ALL, cards.groups, cards.position))


@rule
def owners_count(owner: Player, cards: Description) -> Amount:
    return count(owned(owner, cards))


@rule
def number_done(role: str, to: Place | None) -> Amount:
    return Count((RefTo(role, to=to),))


@rule
def count_done(noun: Noun, role: str, to: Place | None) -> Amount:
    return Count((RefTo(role, noun.kind, to=to),))


@rule
def count_the_done(role: str, noun: Noun) -> Amount:
    if role == "rested":
        raise Refusal("unclear-card", 'say whose, or write "rested this way"')
    return Count((Ref(role, noun.kind),))


@rule
def spot(owner: Player | None, zone: str) -> Place:
    return Place(zone, owner=owner)


@rule
def spot_end(position: Position, owner: Player | None, zone: str) -> Place:
    return Place(zone, position, owner=owner)


@rule
def active_destination(place: Place) -> Place:
    if place.zone in ("hand", "deck", "life", "trash"):
        raise Refusal("wrong-place", "only a card on the field is rested or active")
    return place


@rule
def rested_destination(place: Place) -> Place:
    return replace(active_destination(place), rested=True)


@rule
def destination(place: Place, facing: Is | None) -> Place:
    if facing and place.zone != "life":
        raise Refusal("wrong-place", "only Life cards are placed face-up or face-down")
    return replace(place, face_up=facing == Is("state", "face_up"))
