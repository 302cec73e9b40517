"""Builds what brings a happening about, and the causes that a ban makes an exception of."""

from dataclasses import replace

from cardlang.games.dragonball.language.unbound import ZONES
from cardlang.language.building import events as shared
from cardlang.language.building.events import Events
from cardlang.language.building.registry import Rules
from cardlang.language.nodes import Cause, Player, When
from cardlang.language.problems import Refusal

rule = Rules()


@rule
def players_attack(player: Player) -> Cause:
    return Cause("battle", player)


@rule
def named_skill(skill: str) -> Cause:
    return Cause("effect", skill=skill)


@rule
def other_skill(skill: str) -> Cause:
    return Cause("effect", other_than_skill=skill)


@rule
def one_players_effect(*parts: int | Player) -> Cause:
    *number, player = parts
    if number not in ([], [1]):
        raise Refusal("misplaced-number", "one skill does it, so this number means nothing")
    assert isinstance(player, Player)
    return Cause("effect", player)


@rule
def causes(*parts: Cause) -> Cause | None:
    named = {(part.skill, part.other_than_skill) for part in parts} - {("", "")}
    if len(named) > 1:
        raise Refusal("two-causes", 'join two causes with "or", repeating the verb')
    cause = shared.causes(*parts)
    if not (cause and named):
        return cause
    skill, other_than = named.pop()
    return replace(cause, skill=skill, other_than_skill=other_than)


@rule
def players_skill(player: Player, cause: Cause) -> Cause:
    return replace(cause, player=player)


@rule
def skill_does(cause: Cause, deeds: Events) -> Events:
    return tuple(replace(d, cause=causes(cause, *filter(None, [d.cause]))) for d in deeds)


@rule
def unless_caused(deeds: Events, cause: Cause) -> Events:
    return tuple(replace(deed, unless=When(deed.happens, cause=cause)) for deed in deeds)


@rule
def from_anywhere(event: When) -> When:
    if event.origin or event.happens not in ("play", "move", "combo"):
        raise Refusal("two-places", "this names two places for the same cards")
    return replace(event, origin=ZONES)


@rule
def caused(event: When, cause: Cause | None) -> Events:
    return (replace(event, cause=cause),)


@rule
def caused_either_way(event: When, first: Cause, second: Cause) -> Events:
    if not first.how:
        raise Refusal("unclear-list", "these cards are one list")  # the grammar reads it so too
    return caused(event, first) + caused(event, second)


@rule
def caused_anywhere(event: When, *parts: Cause) -> Events:
    return caused(from_anywhere(event), causes(*parts))


@rule
def caused_otherwise(event: When, cause: Cause | None, exception: Cause) -> Events:
    if cause and exception.skill and cause.how == "effect" and not cause.player:
        return caused(event, causes(cause, other_skill(exception.skill)))
    return unless_caused(caused(event, cause), exception)


@rule
def happening_list(*options: Events) -> Events:
    events = shared.alternatives(*options)
    return shared.happening(*(part for event in events for part in (event, event.cause)))
