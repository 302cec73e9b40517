"""Builds patterns of happenings. A rule gives a tuple of alternatives."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from cardlang.language import nodes as n
from cardlang.language.english.causes import sharing_cause, skill_does
from cardlang.language.english.descriptions import Description, description, noun_term
from cardlang.language.english.phrases import (
    Phrase,
    as_counted_pattern,
    as_pattern,
    bare,
    its_card,
    located,
    narrowed,
    owned_bare,
)
from cardlang.language.english.places import Source, either_place
from cardlang.language.english.terms import Noun
from cardlang.language.english.traits import FIGHTING, Comparison, aspect_of, is_badge, stat_limit
from cardlang.language.filters import ATTACHED, groups_of, hosts_of, one_of, without
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.surface import (
    ANYONE,
    BACK,
    EVERYWHERE,
    THEY,
    UNSAID,
    Events,
    with_subject,
)
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse, Refusal
from cardlang.language.tree import walk

_HAND = Source(((None, "hand"),))

rule = Rules()
rule.constants(
    blocks=(n.When("block"),), is_knocked_out=n.When("ko"), is_rested=n.When("rest"),
    is_attacked=n.When("attacked"), is_blocked=n.When("blocked"), is_chosen=n.When("choose"),
    is_affected=n.When("affect"), is_turned_up=n.When("face_up"), decks_out=(n.When("deck_out"),),
    is_removed_from_play=n.When("move", origin=(n.FIELD,)), deals_damage=(n.When("deal_damage"),),
    damage_blow=n.When("deal_damage", cause=n.Cause("battle")),
    loses_life=(n.When("move", (n.Group(THEY, (UNSAID,)),), origin=("life",)),),
    game_starts=(n.When("game_start"),), any_main_phase_starts=(n.When("main_start"),),
    any_battle_ends=(n.When("battle_over"),), any_turn_ends=(n.When("turn_end"),),
    power_up="power_up", power_down="power_down",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Arrival(n.When):
    """A move, with its place in full in case it turns out to be an order."""

    place: n.Place = BACK


def alternatives(*options: Events) -> Events:
    return tuple(event for events in options for event in events)


rule.update(events=alternatives)


def anyone_does(_either: None, deeds: Events) -> Events:
    return deeds


def deeds(*options: Events) -> Events:
    for (plain, *_), (following, *_) in pairwise(options):
        shares = following.subject and following.happens in ("play", "attack", "combo")
        shares = shares and (plain.happens, following.happens) != ("attack", "play")
        if plain in (n.When("attack"), n.When("combo")) and shares:
            raise OtherParse("these verbs share their cards")
    return alternatives(*options)


def happening(*options: Events) -> Events:
    return sharing_cause(tuple(map(_plain, alternatives(*options))))


def _plain(event: n.When) -> n.When:
    if not isinstance(event, Arrival):
        return event
    end = event.place.position
    if end and (end == "either" or event.to != "deck"):
        raise Refusal("wrong-place", "name only the area that the card goes to")
    plain = n.When(*(getattr(event, name) for name in n.When.__match_args__))
    return replace(plain, name=end or "face_up" * event.place.face_up)


def card_would(cards: Phrase, *options: Events) -> Events:
    return card_does(cards, sharing_cause(alternatives(*options)))


def card_does(cards: Phrase, events: Events) -> Events:
    pools, least = as_counted_pattern(cards)
    return tuple(with_subject(replace(_plain(event), least=least), pools) for event in events)


def player_does(player: n.Player, deeds: Events) -> Events:
    def done(deed: n.When) -> n.When:
        if deed.origin == ("life",) and deed.subject == (n.Group(THEY, (UNSAID,)),):
            return replace(deed, subject=(n.Group(player, (UNSAID,)),))  # whoever takes it away
        return replace(deed, player=player)

    return tuple(map(done, deeds))


def attacks(target: Phrase | None) -> Events:
    return (n.When("attack", other=as_pattern(target)),)


def attacks_with(target: Phrase | None, attacker: Phrase) -> Events:
    return card_does(attacker, attacks(target))


def battles(opponent: Phrase | None) -> Events:
    return (n.When("battle", other=as_pattern(opponent)),)


def takes_damage(cause: n.Cause | None) -> Events:
    return (n.When("take_damage", cause=cause),)


def suffers(player: n.Player, cause: n.Cause | None) -> Events:
    return player_does(player, takes_damage(cause))


def is_played(where: Source | None) -> n.When:
    return from_area("play", where)


def is_removed(where: Source) -> n.When:
    return from_area("move", where)


def is_moved_to_from(to: n.Place, where: Source) -> n.When:
    return is_moved_from_to(where, to)


def deed_on(happens: str, cards: Phrase, cause: n.Cause | None) -> Events:
    return card_does(cards, (n.When(happens, cause=cause),))


def plays(cards: Phrase, cause: n.Cause | None) -> Events:
    if ATTACHED in walk(cards):
        raise OtherParse("this is where they are played")
    return deed_on("play", cards, cause)


def knocks_out(cards: Phrase, cause: n.Cause | None) -> Events:
    return deed_on("ko", cards, cause)


def moves(cards: Phrase, to: n.Place, cause: n.Cause | None) -> Events:
    return card_does(cards, (replace(is_moved_from_to(None, to), cause=cause),))


def draws(cause: n.Cause | None) -> Events:
    return (n.When("draw", cause=cause),)


def turn_starts(player: n.Player) -> Events:
    return (n.When("turn_start", player=player),)


def main_phase_starts(player: n.Player) -> Events:
    return (n.When("main_start", player=player),)


def turn_ends(player: n.Player) -> Events:
    return (n.When("turn_end", player=player),)


def becomes_active(cause: n.Cause | None) -> Events:
    return (n.When("set_active", cause=cause),)


def trashes(cards: Phrase, cause: n.Cause | None) -> Events:
    return deed_on("trash", cards, cause)


def rests(cards: Phrase, cause: n.Cause | None) -> Events:
    return deed_on("rest", cards, cause)


def _runs_out(happens: str, player: n.Player, number: int) -> Events:
    if number:
        raise Refusal("misplaced-number", "only reaching 0 is something that happens")
    return (n.When(happens, player=player),)


def life_runs_out(player: n.Player, number: int, bound: n.Operator | None) -> Events:
    if number or bound:
        life = n.Count((n.Group(player, ("life",)),))
        return (n.When("state", during=n.Compare(life, bound or "==", number), name=n.CHANGE),)
    return _runs_out("life_out", player, number)


def deck_runs_out(player: n.Player, number: int) -> Events:
    return _runs_out("deck_out", player, number)


def is_trashed(where: Source | None) -> n.When:
    return from_area("trash", where)


def only_then(events: Events, occasion: n.Condition) -> Events:
    if any(event.during for event in events):
        raise Refusal("said-twice", "this says twice when it happens")
    return tuple(replace(event, during=occasion) for event in events)


def done_by_attacking(blow: n.When, attacker: n.Target) -> Events:
    return attack_does(attacker, blow)


def power_shifts(
    cards: Phrase, happens: str, bound: Comparison | None, cause: n.Cause | None
) -> Events:
    if bound:  # abilities hear of it once the power has changed
        cards = narrowed(located(cards, Source(((None, n.FIELD),))), stat_limit("power", bound))
    return card_does(cards, (n.When(happens, cause=cause),))


def moves_either_way(cards: Phrase, first: n.Place, second: n.Place) -> Events:
    if first.owner != second.owner or second.position:
        raise Refusal("two-places", "give each place an event of its own")
    return moves(cards, either_place(first, second.zone), None)


def moves_revealed(cards: Phrase, to: n.Place) -> Events:
    if [getattr(pool, "filters", ()) for pool in as_pattern(cards)] != [(n.Among(n.This()),)]:
        raise Refusal("wrong-kind", 'only "this card" can look out for being revealed')
    return only_then(moves(cards, to, None), n.Matches(n.This(), (n.Is("state", "revealed"),)))


def turn_starts_or_ends(player: n.Player) -> Events:
    return turn_starts(player) + turn_ends(player)


def own_activation(cards: Phrase, skill: str) -> Events:
    return skill_activation(skill, cards)


def any_activation(cards: Phrase) -> Events:
    return (n.When("ability", as_pattern(cards)),)


def from_area(happens: str, where: Source | None) -> n.When:
    if where is None:
        return n.When(happens)
    owners = {owner for owner, zone in where.piles if zone != "under"} or {None}
    if len(owners) > 1:
        raise Refusal("two-places", "give each player an event of their own")
    owner = owners.pop()
    under = [pool for f in where.filters if isinstance(f, n.Under) for pool in hosts_of(f)]
    subject = (n.Group(owner, (UNSAID,)),) if owner not in (None, *ANYONE) else ()
    origin = tuple(sorted(zone for _, zone in where.piles))
    return n.When(happens, subject, origin=origin, under=tuple(under))


def is_moved_from_to(where: Source | None, to: n.Place) -> n.When:
    event = from_area("move", where)
    subject = event.subject
    if to.owner not in (None, *ANYONE):
        if subject not in ((), (n.Group(to.owner, (UNSAID,)),)):
            raise Refusal("wrong-owner", "a card is only ever in its own player's areas")
        subject = (n.Group(to.owner, (UNSAID,)),)
    return Arrival("move", subject, origin=event.origin, to=to.zone, under=event.under, place=to)


def is_played_in(where: Source) -> n.When:
    event = from_area("play", where)
    is_one_area = len(event.origin) == 1 and event.origin != (n.FIELD,)
    return replace(event, origin=(), to=event.origin[0] if is_one_area else None)


def is_discarded(where: Source | None) -> n.When:
    if where and {zone for _, zone in where.piles} != {"hand"}:
        raise Refusal("wrong-place", "only a card in a hand is discarded")
    return from_area("trash", where or _HAND)


def is_switched(*modes: n.Is | None) -> n.When:
    *old, new = modes
    if old == [new]:
        raise Refusal("wrong-kind", "a card is switched from one mode to the other")
    assert new is not None
    return n.When({"rested": "rest", "active": "set_active"}.get(new.value, new.value))


def discards(cards: Phrase, cause: n.Cause | None) -> Events:
    return card_does(cards, (replace(is_discarded(None), cause=cause),))


def switches(cards: Phrase, mode: n.Is, cause: n.Cause | None) -> Events:
    return deed_on(is_switched(mode).happens, cards, cause)


def leaves(where: Source, cause: n.Cause | None) -> Events:
    return (replace(is_removed(where), cause=cause),)


def leaves_play(cause: n.Cause | None) -> Events:
    return (n.When("move", origin=(n.FIELD,), cause=cause),)


def blocks_with(cards: Phrase) -> Events:
    return deed_on("block", cards, None)


def draws_several(least: int, cause: n.Cause | None) -> Events:
    return (n.When("draw", cause=cause, least=least),)


def draws_out_of_phase(whose: n.Player) -> Events:
    """The Draw Phase's card is the only one that is drawn without an effect."""
    if whose in ANYONE:
        raise Refusal("wrong-owner", "a player draws only in their own Draw Phase")
    return (n.When("draw", () if whose is THEY else (n.Group(whose),), cause=n.Cause("effect")),)


def defeats(victim: Phrase, cause: n.Cause | None = None) -> Events:
    """ "In battle" after the victim tells how it is K.O.'d."""
    if FIGHTING in walk(victim):
        raise OtherParse("this tells how")
    return (n.When("defeat", other=as_pattern(victim), cause=cause),)


def defeats_in_battle(victim: Phrase) -> Events:
    return defeats(victim, n.Cause("battle"))


def knocking_blow(victim: Phrase) -> n.When:
    return defeats_in_battle(victim)[0]


def pools_of(cards: n.Target) -> tuple[n.Pool, ...]:
    if isinstance(cards, n.Both):
        return tuple(pool for part in cards.parts for pool in pools_of(part))
    return cards.among if isinstance(cards, n.Select) else (cards,)


def attack_does(attacker: n.Target, *blows: n.When) -> Events:
    pools = pools_of(attacker)
    return tuple(
        replace(blow, cause=n.Cause("battle", source=pools))
        if blow.subject
        else with_subject(blow, pools)
        for blow in blows
    )


def attack_is_negated(attacker: n.Target, cause: n.Cause | None = None) -> Events:
    return (with_subject(n.When("negate_attack", cause=cause), pools_of(attacker)),)


def activation_of(skill: str) -> n.When:
    return n.When("block") if skill == "Blocker" else n.When("ability", timing=skill)


def card_activates(*skills: str) -> Events:
    return tuple(map(activation_of, skills))


def skill_activation(skill: str, cards: Phrase | None = None) -> Events:
    return card_does(cards or (), (activation_of(skill),))


def card_activation(cards: Phrase) -> Events:
    groups = groups_of(as_pattern(cards))
    if any(aspect_of(item) == "timing" for group in groups for item in group.filters):
        raise Refusal("not-activated", 'write "effect" after the timing')
    blocker = n.Is("keyword", "Blocker")
    blocks = groups and all(blocker in group.filters for group in groups)
    if blocks and all({*group.filters} <= {blocker, n.Is("kind", "character")} for group in groups):
        return (n.When("block"),)
    return deed_on("block" if blocks else "use", cards, None)


def either_deed(tokens: list[Token], first: str, second: str, cards: Phrase) -> Events:
    if first == second or ("attack" in (first, second) and tokens[3].kind != "with"):
        raise Refusal("unclear-list", "give each verb its own cards")
    return deed_on(first, cards, None) + deed_on(second, cards, None)


def that_did(events: Events) -> n.Filter:
    return one_of(*map(n.Involved, events))


def that_did_not(events: Events) -> n.Filter:
    return without(that_did(events))


def enters(where: Source) -> Events:
    return (is_played_in(where),)


rule.constants(enters_play=(n.When("play"),))


def blocks_attack_of(attacker: n.Target) -> Events:
    return (n.When("block", other=pools_of(attacker)),)


def its_battle_ends(cards: n.Target) -> Events:
    return (n.When("battle_end", pools_of(cards)),)


def life_moves(owner: n.Player) -> Events:
    return (is_removed(Source(((owner, "life"),))),)


def shifts_power(direction: n.Operator, number: Any, bound: Comparison | None) -> Events:
    if number.stat != "power":
        raise Refusal("not-replaceable", "only a change of power is something that happens")
    return power_shifts(number.cards, "power_down" if direction == "<" else "power_up", bound, None)


def skill_shifts_power(cause: n.Cause, *shift: Any) -> Events:
    return skill_does(cause, shifts_power(*shift))


def player_shifts_power(player: n.Player, cause: n.Cause, *shift: Any) -> Events:
    return skill_shifts_power(replace(cause, player=cause.player or player), *shift)


def its_activation(tokens: list[Token]) -> Events:
    return any_activation(its_card(tokens[:1]))


def kinds_activation(noun: Noun) -> Events:
    if not noun.kind:
        raise Refusal("unclear-card", "say which cards have these effects")
    return any_activation(bare(description(noun_term((), noun, ()))))


def own_activations(cards: Phrase, *skills: str) -> Events:
    return alternatives(*(own_activation(cards, skill) for skill in skills))


def its_skill_activation(tokens: list[Token], skill: str) -> Events:
    return skill_activation(skill, its_card(tokens[:1]))


def comes_to(amount: n.Amount, comparison: Comparison) -> Events:
    match amount, comparison:
        case n.Count((n.Group(_, ("life" | "deck",), ()),)), _:
            raise OtherParse("this pile runs down")
        case _, (("==" | ">=", int(level)),) if level:
            return (n.When("state", during=n.Compare(amount, ">=", level), name=n.CHANGE),)
    raise Refusal("unclear-trigger", 'write "When" and what is so, such as "you have no ..."')


def any_deed_on(*parts: Any) -> Events:
    *verbs, cards = parts
    return card_does(cards, tuple(verbs))


rule.constants(plays_it=n.When("play"), attacks_with_it=n.When("attack"))


def is_moved_face_up(to: n.Place) -> n.When:
    if to.zone != "life":
        raise OtherParse("a card is not placed there face-up")
    return is_moved_from_to(None, replace(to, face_up=True))


def is_played_so(cards: Phrase, mode: n.Is) -> Events:
    return card_does(narrowed(cards, mode), (n.When("play"),))


def activates_from(cards: Phrase, skill: str, where: Source) -> Events:
    return skill_activation(skill, located(cards, where))


def own_activation_from(cards: Phrase, skill: str, where: Source) -> Events:
    return activates_from(cards, skill, where)


def sorts_activation(qualities: tuple[n.Filter, ...], noun: Noun) -> Events:
    """ "Non-[Blocker] card effects"."""
    if not qualities:
        raise OtherParse("this names only a kind")
    return any_activation(bare(description(noun_term(qualities, noun, ()))))


def plain_activation(noun: Noun) -> Events:
    return tuple(replace(event, timing="non-keyword") for event in kinds_activation(noun))


def such_attack_is_negated(owner: n.Player, cards: Description, cause: n.Cause | None) -> Events:
    if cards.unique or cards.plural or not any(map(is_badge, cards.groups[0].filters)):
        raise OtherParse("this is one card")
    return card_does(owned_bare(owner, cards), (n.When("negate_attack", cause=cause),))


def moves_from_anywhere(cards: Phrase, to: n.Place) -> Events:
    return tuple(replace(event, origin=(EVERYWHERE,)) for event in moves(cards, to, None))


def ever_undergone(events: Events) -> n.Filter:
    return one_of(*(n.Involved(event, ever=True) for event in events))


rule.constants(takes_part=battles(None))


def would_deal_damage(dealer: n.Target) -> Events:
    return suffers(n.Player.OPPONENT, n.Cause(source=pools_of(dealer)))


def removes(cards: Phrase, where: Source) -> Events:
    return card_does(cards, (is_removed(where),))


def is_used_from(where: Source) -> n.When:
    return from_area("use", where)


def that_underwent(events: Events) -> n.Filter:
    if events == (n.When("play"),):
        raise OtherParse("this is a state of the card")
    return that_did(events)
