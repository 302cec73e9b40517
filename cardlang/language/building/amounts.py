"""Builds numbers that are worked out in play, and the places that cards go to."""

from dataclasses import replace

from cardlang.language.building.descriptions import Description, Noun, Source, owned, placeless
from cardlang.language.building.registry import Rules
from cardlang.language.filters import canonical, kind_of
from cardlang.language.nodes import (
    ALL,
    Among,
    Amount,
    Count,
    Group,
    Is,
    Place,
    Player,
    Position,
    Ref,
    Select,
    StatOf,
    Target,
    Under,
)
from cardlang.language.problems import Refusal
from cardlang.language.unbound import UNSAID, RefTo

rule = Rules()


@rule
def stat_of(stat: str, cards: Target) -> Amount:
    return StatOf(stat, cards)


@rule
def related_stat(cards: Target, stat: str) -> Amount:
    return StatOf(stat, cards)


@rule
def its_stat(stat: str) -> Amount:
    return StatOf(stat, Ref("it"))


@rule
def count(described: Description) -> Amount:
    if any(map(_is_nowhere, described.groups)):
        raise Refusal("unclear-card", "say whose cards are counted, and where they are")
    if described.position:
        raise Refusal("misplaced-number", "the end of a pile cannot be counted")
    return Count(described.groups)


def _is_nowhere(group: Group) -> bool:
    is_placed = any(isinstance(item, Under | Among) for item in group.filters)
    return group.owner is None and group.zones == (UNSAID,) and not is_placed


@rule
def count_held(cards: Description, player: Player, where: Source | None) -> Amount:
    if where:
        groups = [
            Group(owner, (zone,), group.filters)
            for group in placeless(cards)
            for owner, zone in where.piles
        ]
        cards = replace(cards, groups=tuple(groups), position=where.position)
    return count(owned(player, cards))


@rule
def total_stat(stat: str, cards: Description) -> Amount:
    return StatOf(stat, Select(ALL, cards.groups, cards.position))


@rule
def life_count(owner: Player) -> Amount:
    if owner is Player.EITHER:
        raise Refusal("unclear-player", "say whose Life is meant")
    return Count((Group(owner, ("life",)),))


@rule
def owners_count(owner: Player, cards: Description) -> Amount:
    return count(owned(owner, cards))


@rule
def number_done(role: str, to: Place | None) -> Amount:
    return Count((RefTo(role, to=to),))


@rule
def count_done(cards: Description, role: str, origin: Source | None, to: Place | None) -> Amount:
    return done_among(placeless(cards), RefTo(role, to=to, origin=origin.piles if origin else ()))


def done_among(groups: tuple[Group, ...], done: RefTo) -> Count:
    """How many of the cards that something was done to fit a description."""
    kind = kind_of(groups[0])
    if len(groups) == 1 and groups[0].filters in ((), (Is("kind", kind),)):
        return Count((replace(done, kind=kind),))
    return Count(tuple(Group(filters=canonical((*g.filters, Among(done)))) for g in groups))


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
def destination(place: Place, facing: Is | None) -> Place:
    if facing and place.zone != "life":
        raise Refusal("wrong-place", "only Life cards are placed face-up or face-down")
    return replace(place, face_up=facing == Is("state", "face_up"))
