"""Builds patterns of happenings. A rule gives a tuple of alternatives."""

from dataclasses import dataclass, replace
from itertools import pairwise

from cardlang.language.english.causes import sharing_cause
from cardlang.language.english.phrases import Phrase, as_counted_pattern, as_pattern
from cardlang.language.english.places import Source, either_place
from cardlang.language.english.traits import FIGHTING, aspect_of
from cardlang.language.filters import one_of, without
from cardlang.language.nodes import (
    FIELD,
    Among,
    Both,
    Cause,
    Condition,
    Filter,
    Group,
    Involved,
    Is,
    Matches,
    Place,
    Player,
    Pool,
    Select,
    Target,
    This,
    When,
)
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.surface import ANYONE, BACK, THEY, UNSAID, Events, with_subject
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import Refusal
from cardlang.language.tree import walk

_HAND = Source(((None, "hand"),))

rule = Rules()
rule.constants(
    blocks=(When("block"),), is_knocked_out=When("ko"), is_rested=When("rest"),
    is_attacked=When("attacked"), is_blocked=When("blocked"), is_chosen=When("choose"),
    is_affected=When("affect"), is_turned_up=When("face_up"), decks_out=(When("deck_out"),),
    is_removed_from_play=When("move", origin=(FIELD,)), deals_damage=(When("deal_damage"),),
    damage_blow=When("deal_damage", cause=Cause("battle")),
    loses_life=(When("move", (Group(THEY, (UNSAID,)),), origin=("life",)),),
    game_starts=(When("game_start"),), any_main_phase_starts=(When("main_start"),),
    any_battle_ends=(When("battle_over"),), any_turn_ends=(When("turn_end"),),
    power_up="power_up", power_down="power_down",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Arrival(When):
    """A move, with its place in full in case it turns out to be an order."""

    place: Place = BACK


@rule
def alternatives(*options: Events) -> Events:
    return tuple(event for events in options for event in events)


rule.update(events=alternatives)


@rule
def anyone_does(_either: None, deeds: Events) -> Events:
    return deeds


@rule
def deeds(*options: Events) -> Events:
    for (bare, *_), (following, *_) in pairwise(options):
        shares = following.subject and following.happens in ("play", "attack", "combo")
        shares = shares and (bare.happens, following.happens) != ("attack", "play")
        if bare in (When("attack"), When("combo")) and shares:
            raise Refusal("unclear-list", "these verbs share their cards")  # as it is also read
    return alternatives(*options)


@rule
def happening(*options: Events) -> Events:
    return sharing_cause(tuple(map(_plain, alternatives(*options))))


def _plain(event: When) -> When:
    if not isinstance(event, Arrival):
        return event
    if event.place.position:
        raise Refusal("wrong-place", "name only the area that the card goes to")
    return When(*(getattr(event, name) for name in When.__match_args__))


@rule
def card_would(cards: Phrase, *options: Events) -> Events:
    return card_does(cards, sharing_cause(alternatives(*options)))


@rule
def card_does(cards: Phrase, events: Events) -> Events:
    pools, least = as_counted_pattern(cards)
    return tuple(with_subject(replace(_plain(event), least=least), pools) for event in events)


@rule
def player_does(player: Player, deeds: Events) -> Events:
    def done(deed: When) -> When:
        if deed.origin == ("life",) and deed.subject == (Group(THEY, (UNSAID,)),):
            return replace(deed, subject=(Group(player, (UNSAID,)),))  # whoever takes it away
        return replace(deed, player=player)

    return tuple(map(done, deeds))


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
def takes_damage(cause: Cause | None) -> Events:
    return (When("take_damage", cause=cause),)


@rule
def suffers(player: Player, cause: Cause | None) -> Events:
    return player_does(player, takes_damage(cause))


@rule
def is_played(where: Source | None) -> When:
    return from_area("play", where)


@rule
def is_removed(where: Source) -> When:
    return from_area("move", where)


@rule
def is_moved_to_from(to: Place, where: Source) -> When:
    return is_moved_from_to(where, to)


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
def turn_starts(player: Player) -> Events:
    return (When("turn_start", player=player),)


@rule
def main_phase_starts(player: Player) -> Events:
    return (When("main_start", player=player),)


@rule
def turn_ends(player: Player) -> Events:
    return (When("turn_end", player=player),)


@rule
def becomes_active(cause: Cause | None) -> Events:
    return (When("set_active", cause=cause),)


@rule
def trashes(cards: Phrase, cause: Cause | None) -> Events:
    return deed_on("trash", cards, cause)


@rule
def rests(cards: Phrase, cause: Cause | None) -> Events:
    return deed_on("rest", cards, cause)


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


@rule
def is_trashed(where: Source | None) -> When:
    return from_area("trash", where)


@rule
def only_then(events: Events, occasion: Condition) -> Events:
    if any(event.during for event in events):
        raise Refusal("said-twice", "this says twice when it happens")
    return tuple(replace(event, during=occasion) for event in events)


@rule
def done_by_attacking(blow: When, attacker: Target) -> Events:
    return attack_does(attacker, blow)


@rule
def power_shifts(cards: Phrase, happens: str, cause: Cause | None) -> Events:
    return card_does(cards, (When(happens, cause=cause),))


@rule
def moves_either_way(cards: Phrase, first: Place, second: Place) -> Events:
    if first.owner != second.owner or second.position:
        raise Refusal("two-places", "give each place an event of its own")
    return moves(cards, either_place(first, second.zone), None)


@rule
def moves_revealed(cards: Phrase, to: Place) -> Events:
    if [getattr(pool, "filters", ()) for pool in as_pattern(cards)] != [(Among(This()),)]:
        raise Refusal("wrong-kind", 'only "this card" can look out for being revealed')
    return only_then(moves(cards, to, None), Matches(This(), (Is("state", "revealed"),)))


@rule
def turn_starts_or_ends(player: Player) -> Events:
    return turn_starts(player) + turn_ends(player)


@rule
def own_activation(cards: Phrase, skill: str) -> Events:
    return skill_activation(skill, cards)


@rule
def any_activation(cards: Phrase) -> Events:
    return (When("ability", as_pattern(cards)),)


def from_area(happens: str, where: Source | None) -> When:
    if where is None:
        return When(happens)
    owners = {owner for owner, _ in where.piles}
    if len(owners) > 1:
        raise Refusal("two-places", "give each player an event of their own")
    owner = owners.pop()
    subject = (Group(owner, (UNSAID,)),) if owner not in (None, *ANYONE) else ()
    return When(happens, subject, origin=tuple(sorted(zone for _, zone in where.piles)))


@rule
def is_moved_from_to(where: Source | None, to: Place) -> When:
    event = from_area("move", where)
    subject = event.subject
    if to.owner not in (None, *ANYONE):
        if subject not in ((), (Group(to.owner, (UNSAID,)),)):
            raise Refusal("wrong-owner", "a card is only ever in its own player's areas")
        subject = (Group(to.owner, (UNSAID,)),)
    return Arrival("move", subject, origin=event.origin, to=to.zone, place=to)


@rule
def is_played_in(where: Source) -> When:
    event = from_area("play", where)
    is_one_area = len(event.origin) == 1 and event.origin != (FIELD,)
    return replace(event, origin=(), to=event.origin[0] if is_one_area else None)


@rule
def is_discarded(where: Source | None) -> When:
    if where and {zone for _, zone in where.piles} != {"hand"}:
        raise Refusal("wrong-place", "only a card in a hand is discarded")
    return from_area("trash", where or _HAND)


@rule
def is_switched(*modes: Is | None) -> When:
    *old, new = modes
    if old == [new]:
        raise Refusal("wrong-kind", "a card is switched from one mode to the other")
    return When("rest" if new == Is("state", "rested") else "set_active")


@rule
def discards(cards: Phrase, cause: Cause | None) -> Events:
    return card_does(cards, (replace(is_discarded(None), cause=cause),))


@rule
def switches(cards: Phrase, mode: Is, cause: Cause | None) -> Events:
    return deed_on(is_switched(mode).happens, cards, cause)


@rule
def leaves(where: Source, cause: Cause | None) -> Events:
    return (replace(is_removed(where), cause=cause),)


@rule
def leaves_play(cause: Cause | None) -> Events:
    return (When("move", origin=(FIELD,), cause=cause),)


@rule
def blocks_with(cards: Phrase) -> Events:
    return deed_on("block", cards, None)


@rule
def draws_several(least: int, cause: Cause | None) -> Events:
    return (When("draw", cause=cause, least=least),)


@rule
def draws_out_of_phase(whose: Player) -> Events:
    """The Draw Phase's card is the only one that is drawn without an effect."""
    if whose in ANYONE:
        raise Refusal("wrong-owner", "a player draws only in their own Draw Phase")
    return (When("draw", () if whose is THEY else (Group(whose),), cause=Cause("effect")),)


@rule
def defeats(victim: Phrase, cause: Cause | None = None) -> Events:
    """ "In battle" after the victim tells how it is K.O.'d."""
    if FIGHTING in walk(victim):
        raise Refusal("unclear-card", "this tells how")  # the grammar reads it so too
    return (When("defeat", other=as_pattern(victim), cause=cause),)


@rule
def defeats_in_battle(victim: Phrase) -> Events:
    return defeats(victim, Cause("battle"))


@rule
def knocking_blow(victim: Phrase) -> When:
    return defeats_in_battle(victim)[0]


def pools_of(cards: Target) -> tuple[Pool, ...]:
    if isinstance(cards, Both):
        return tuple(pool for part in cards.parts for pool in pools_of(part))
    return cards.among if isinstance(cards, Select) else (cards,)


@rule
def attack_does(attacker: Target, *blows: When) -> Events:
    pools = pools_of(attacker)
    return tuple(
        replace(blow, cause=Cause("battle", source=pools))
        if blow.subject
        else with_subject(blow, pools)
        for blow in blows
    )


@rule
def attack_is_negated(attacker: Target) -> Events:
    return (with_subject(When("negate_attack"), pools_of(attacker)),)


def activation_of(skill: str) -> When:
    return When("block") if skill == "Blocker" else When("ability", timing=skill)


@rule
def card_activates(*skills: str) -> Events:
    return tuple(map(activation_of, skills))


@rule
def skill_activation(skill: str, cards: Phrase | None = None) -> Events:
    return card_does(cards or (), (activation_of(skill),))


@rule
def card_activation(cards: Phrase) -> Events:
    groups = [pool for pool in as_pattern(cards) if isinstance(pool, Group)]
    if any(aspect_of(item) == "timing" for group in groups for item in group.filters):
        raise Refusal("not-activated", 'write "effect" after the timing')
    blocker = Is("keyword", "Blocker")
    blocks = groups and all(blocker in group.filters for group in groups)
    return deed_on("block" if blocks else "use", cards, None)


@rule.with_tokens
def either_deed(tokens: list[Token], first: str, second: str, cards: Phrase) -> Events:
    if first == second or ("attack" in (first, second) and tokens[3].kind != "with"):
        raise Refusal("unclear-list", "give each verb its own cards")
    return deed_on(first, cards, None) + deed_on(second, cards, None)


@rule
def that_did(events: Events) -> Filter:
    return one_of(*map(Involved, events))


@rule
def that_did_not(events: Events) -> Filter:
    return without(that_did(events))


@rule
def enters(where: Source) -> Events:
    return (is_played_in(where),)


rule.constants(enters_play=(When("play"),))


@rule
def blocks_attack_of(attacker: Target) -> Events:
    return (When("block", other=pools_of(attacker)),)
