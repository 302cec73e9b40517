"""Builds patterns of happenings. Every rule gives a tuple of alternatives."""

from dataclasses import replace
from typing import Any

from cardlang.language.building.descriptions import Source
from cardlang.language.building.phrases import Phrase, as_counted_pattern, as_pattern
from cardlang.language.building.registry import Rules
from cardlang.language.filters import kind_of
from cardlang.language.nodes import Cause, Group, Place, Player, Pool, This, When
from cardlang.language.problems import Refusal
from cardlang.language.unbound import ANYONE, FIELD, UNSAID

Events = tuple[When, ...]

MOVES = ("move", "trash")
_HAVE_ORIGIN = (*MOVES, "play")
_ONLY_USED = ("event", "extra")
_ON_THE_TABLE = {"battle", "unison", "energy"}

rule = Rules()
rule.constants(
    blocks=(When("block"),),
    is_knocked_out=When("ko"),
    is_rested=When("rest"),
    is_attacked=When("attacked"),
    game_starts=(When("game_start"),),
    any_main_phase_starts=(When("main_start"),),
    in_battle=Cause("battle"),
    any_effect=Cause("effect"),
)


@rule
def alternatives(*options: Events) -> Events:
    return tuple(event for events in options for event in events)


rule.update(events=alternatives, deeds=alternatives, anyone_does=alternatives)


@rule
def card_would(cards: Phrase, *options: Events) -> Events:
    return card_does(cards, _sharing_cause(alternatives(*options)))


@rule
def card_does(cards: Phrase, events: Events) -> Events:
    pools, least = as_counted_pattern(cards)
    done = (with_subject(replace(event, least=least), pools) for event in events)
    return tuple(part for event in done for part in _played_or_used(event))


def _played_or_used(event: When) -> Events:
    """People "play" an Event or an Extra, where the rules activate it."""
    used = tuple(p for p in event.subject if isinstance(p, Group) and kind_of(p) in _ONLY_USED)
    if event.happens != "play" or not used:
        return (event,)
    played = tuple(pool for pool in event.subject if pool not in used)
    return (replace(event, subject=played),) * bool(played) + (
        replace(event, happens="use", subject=used),
    )


@rule
def player_does(player: Player, deeds: Events) -> Events:
    return tuple(replace(deed, player=player) for deed in deeds)


def with_subject(event: When, pools: tuple[Pool, ...]) -> When:
    """A subject that the event has already says only whose card it must be."""
    owner = next((pool.owner for pool in event.subject if isinstance(pool, Group)), None)
    subject: list[Pool] = []
    origins: set[tuple[str, ...]] = set()
    for pool in pools:
        if not isinstance(pool, Group):
            if isinstance(pool, This) and owner is Player.OPPONENT:
                raise Refusal("wrong-owner", "a card is only ever in its own player's areas")
            origins.add((FIELD,) if event.happens in MOVES else ())
            subject.append(pool)
            continue
        is_theirs = owner is Player.ACTOR and pool.owner is Player.OPPONENT
        if owner and pool.owner not in (None, owner) and not is_theirs:
            raise Refusal("wrong-owner", "a card is only ever in its own player's areas")
        stays = event.happens not in _HAVE_ORIGIN and set(pool.zones) & _ON_THE_TABLE
        origins.add(() if stays else _origin(event, pool))
        subject.append(Group(pool.owner or owner, pool.zones if stays else (), pool.filters))
    if len(origins) > 1:
        raise Refusal("two-places", "give each place an event of its own")
    origin = origins.pop() if origins else ()
    if event.origin and origin not in ((), (FIELD,), event.origin):
        raise Refusal("two-places", "this names two places for the same cards")
    if subject == [Group()]:
        subject = []
    return replace(event, subject=tuple(subject), origin=event.origin or origin)


def _origin(event: When, group: Group) -> tuple[str, ...]:
    if group.zones not in ((), (UNSAID,), (FIELD,)):
        if event.happens not in (*_HAVE_ORIGIN, "use"):
            raise Refusal("wrong-place", "this happens only to cards on the field")
        return group.zones
    in_play = group.zones == (FIELD,) or (group.zones == () and kind_of(group) != "event")
    return (FIELD,) if in_play and event.happens in MOVES else ()


@rule
def attacks(target: Phrase | None) -> Events:
    return (When("attack", other=as_pattern(target)),)


@rule
def attacks_with(target: Phrase | None, attacker: Phrase) -> Events:
    return card_does(attacker, attacks(target))


@rule
def battles(opponent: Phrase | None) -> Events:
    return (When("battle", other=as_pattern(opponent)),)


@rule
def defeats(victim: Phrase, cause: Cause | None = None) -> Events:
    return (When("defeat", other=as_pattern(victim), cause=cause),)


@rule
def defeats_in_battle(victim: Phrase) -> Events:
    return defeats(victim, Cause("battle"))


@rule
def battle_ends(fighter: Phrase, opponent: Phrase | None) -> Events:
    return card_does(fighter, (When("battle_end", other=as_pattern(opponent)),))


@rule
def leaves(cause: Cause | None) -> Events:
    return (When("move", origin=(FIELD,), cause=cause),)


@rule
def takes_damage(cause: Cause | None) -> Events:
    return (When("take_damage", cause=cause),)


@rule
def suffers(player: Player, cause: Cause | None) -> Events:
    return player_does(player, takes_damage(cause))


@rule
def happening(*parts: Any) -> Events:
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return _sharing_cause(tuple(replace(event, cause=cause) for event, cause in pairs))


def _sharing_cause(events: Events) -> Events:
    """In "K.O.'d or rested by an effect", the cause is that of both.

    A K.O. is itself a removal, so beside one it adds something only if it has any cause.
    """
    last = events[-1]
    covered = "ko" if last.happens == "move" and last.origin == (FIELD,) else ""
    return tuple(
        event if event.cause or event.happens == covered else replace(event, cause=last.cause)
        for event in events
    )


def from_area(happens: str, where: Source | None) -> When:
    if where is None:
        return When(happens)
    owners = {owner for owner, _ in where.piles}
    if len(owners) > 1:
        raise Refusal("two-places", "give each player an event of their own")
    owner = owners.pop()
    subject = (Group(owner),) if owner not in (None, *ANYONE) else ()
    return When(happens, subject, origin=tuple(sorted(zone for _, zone in where.piles)))


@rule
def is_played(where: Source | None) -> When:
    return from_area("play", where)


@rule
def is_removed(where: Source) -> When:
    return from_area("move", where)


@rule
def is_moved_from_to(where: Source | None, to: Place) -> When:
    if to.position or to.face_up:
        raise Refusal("wrong-place", "name only the area that the card goes to")
    event = replace(from_area("move", where), to=to.zone)
    if to.owner in (None, *ANYONE):
        return event
    if event.subject not in ((), (Group(to.owner),)):
        raise Refusal("wrong-owner", "a card is only ever in its own player's areas")
    return replace(event, subject=(Group(to.owner),))


@rule
def is_moved_to_from(to: Place, where: Source) -> When:
    return is_moved_from_to(where, to)


@rule
def causes(*parts: Cause) -> Cause | None:
    if not parts:
        return None
    fields = {}
    for name in ("how", "player", "source"):
        values = {getattr(part, name) for part in parts} - {None, ()}
        if len(values) > 1:
            raise Refusal("two-causes", 'join two causes with "or", repeating the verb')
        if values:
            fields[name] = values.pop()
    return Cause(**fields)


@rule
def by_card(cards: Phrase) -> Cause:
    return Cause(source=as_pattern(cards))


@rule
def by_player(player: Player) -> Cause:
    return Cause(player=player)


@rule
def players_effect(player: Player) -> Cause:
    return Cause("effect", player)


@rule
def cards_effect(cards: Phrase) -> Cause:
    return Cause("effect", source=as_pattern(cards))


def deed_on(happens: str, cards: Phrase, cause: Cause | None) -> Events:
    return card_does(cards, (When(happens, cause=cause),))


@rule
def plays(cards: Phrase, cause: Cause | None) -> Events:
    return deed_on("play", cards, cause)


@rule
def knocks_out(cards: Phrase, cause: Cause | None) -> Events:
    return deed_on("ko", cards, cause)


@rule
def moves(cards: Phrase, to: Place, cause: Cause | None) -> Events:
    return card_does(cards, (replace(is_moved_from_to(None, to), cause=cause),))


@rule
def draws(cause: Cause | None) -> Events:
    return (When("draw", cause=cause),)


@rule
def keyword_activation(keyword: str, cards: Phrase | None = None) -> Events:
    if keyword != "Blocker":
        raise Refusal("not-activated", f"[{keyword}] is always on, and is never activated")
    return card_does(cards or (), (When("block"),))


@rule
def turn_starts(player: Player) -> Events:
    return (When("turn_start", player=player),)


@rule
def main_phase_starts(player: Player) -> Events:
    return (When("main_start", player=player),)


@rule
def turn_ends(player: Player) -> Events:
    return (When("turn_end", player=player),)
