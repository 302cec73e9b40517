"""Builds the patterns of happenings that only One Piece has words for."""

from dataclasses import replace

from cardlang.language.building.descriptions import Source
from cardlang.language.building.events import Events, card_does, deed_on, from_area, with_subject
from cardlang.language.building.phrases import (
    Phrase,
    as_pattern,
)
from cardlang.language.building.registry import Rules
from cardlang.language.filters import kind_of
from cardlang.language.nodes import (
    Cause,
    Group,
    Is,
    Player,
    When,
)
from cardlang.language.problems import Refusal
from cardlang.language.unbound import ANYONE, FIELD

rule = Rules()
rule.constants(
    deals_damage=(When("deal_damage"),),
    is_set_active=When("set_active"),
    is_blocked=When("blocked"),
)


@rule
def becomes_active(cause: Cause | None) -> Events:
    return (When("set_active", cause=cause),)


@rule
def either_cause(event: When, first: Cause, second: Cause) -> Events:
    return replace(event, cause=first), replace(event, cause=second)


@rule
def is_played_on(owner: Player | None) -> When:
    return replace(from_area("play", Source(((owner, FIELD),))), origin=())


@rule
def is_trashed(where: Source | None) -> When:
    return from_area("trash", where)


@rule
def trashes(cards: Phrase, cause: Cause | None) -> Events:
    return deed_on("trash", cards, cause)


@rule
def sets_active(cards: Phrase, cause: Cause | None) -> Events:
    return deed_on("set_active", cards, cause)


@rule
def rests(cards: Phrase, cause: Cause | None) -> Events:
    return deed_on("rest", cards, cause)


@rule
def draws_out_of_phase(whose: Player) -> Events:
    """The Draw Phase's card is the only one that is drawn without an effect."""
    if whose in ANYONE:
        raise Refusal("wrong-owner", "a player draws only in their own Draw Phase")
    subject = () if whose is Player.ACTOR else (Group(whose),)
    return (When("draw", subject, cause=Cause("effect")),)


@rule
def timing_activation(timing: str) -> Events:
    return (When("ability", timing=timing),)


@rule
def own_timing_activation(cards: Phrase, timing: str) -> Events:
    return card_does(cards, timing_activation(timing))


@rule
def timing_activation_of(timing: str, cards: Phrase) -> Events:
    return own_timing_activation(cards, timing)


@rule
def timed_card_activation(timing: str, kind: str) -> Events:
    """Only Events have these timings, so the noun adds nothing."""
    if kind != "event" or timing not in ("main", "counter"):
        raise Refusal("not-activated", 'write "effect" after the timing')
    return timing_activation(timing)


@rule
def card_activation(cards: Phrase) -> Events:
    blocker = Is("keyword", "Blocker")
    pools = as_pattern(cards)
    groups = [pool for pool in pools if isinstance(pool, Group)]
    if any(getattr(item, "aspect", "") == "timing" for group in groups for item in group.filters):
        raise Refusal("not-activated", 'write "activates a [Main] effect", or "activates an Event"')
    if len(groups) == len(pools) and all(blocker in group.filters for group in groups):
        return (with_subject(When("block"), pools),)
    if len(groups) == len(pools) and all(kind_of(group) == "event" for group in groups):
        return (with_subject(When("use"), pools),)
    raise Refusal("not-activated", "only an Event or a [Blocker] is activated")


@rule
def attack_deals_damage(attacker: Phrase) -> Events:
    return card_does(attacker, (When("deal_damage"),))


def _runs_out(happens: str, player: Player, number: int) -> Events:
    if number:
        raise Refusal("misplaced-number", "only reaching 0 is something that happens")
    return (When(happens, player=player),)


@rule
def life_runs_out(player: Player, number: int) -> Events:
    return _runs_out("life_out", player, number)


@rule
def deck_runs_out(player: Player, number: int) -> Events:
    return _runs_out("deck_out", player, number)
