"""Builds the patterns of happenings that only Dragon Ball has words for."""

from dataclasses import replace
from itertools import pairwise

from cardlang.games.dragonball.language.building.choices import located
from cardlang.games.dragonball.language.building.places import either_place
from cardlang.games.dragonball.language.notation import Skill
from cardlang.language.building import events as shared
from cardlang.language.building.descriptions import Source, with_owner
from cardlang.language.building.events import Events
from cardlang.language.building.facts import Holding
from cardlang.language.building.phrases import Part, Phrase, as_pattern
from cardlang.language.building.registry import Rules
from cardlang.language.filters import canonical, kind_of
from cardlang.language.nodes import (
    Among,
    Cause,
    Compare,
    Condition,
    Count,
    Filter,
    Group,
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
from cardlang.language.problems import Refusal
from cardlang.language.tokens import Token
from cardlang.language.unbound import FIELD, UNSAID
from cardlang.language.walking import rewrite

HAPPENING_OF_MODE = {"rested": "rest", "active": "set_active"}
_FIGHTING = Is("state", "fighting")
_HAND = Source(((None, "hand"),))

rule = Rules()
rule.constants(
    any_keyword="keyword", is_chosen=When("choose"), is_affected=When("affect"),
    opponents_effect=Cause("effect", Player.OPPONENT), any_battle_ends=(When("battle_over"),),
    own_effect=Cause("effect", source=(This(),)),
    any_turn_ends=(When("turn_end"),),
    any_combo=(When("combo"),), decks_out=(When("deck_out"),), is_turned_up=When("face_up"),
    is_covered=When("cover"), power_up="power_up", power_down="power_down",
)  # fmt: skip


def card_activates(skill: str) -> Events:
    return (When("block") if skill == "Blocker" else When("ability", timing=skill),)


@rule
def keyword_activation(keyword: str) -> Events:
    return card_activates(keyword)


@rule
def leaves_area(where: Source, cause: Cause | None) -> Events:
    return (replace(shared.is_removed(where), cause=cause),)


def is_switched(mode: Is) -> When:
    return When(HAPPENING_OF_MODE[mode.value])


@rule
def is_played_in(where: Source) -> When:
    if {zone for _, zone in where.piles} - {"battle", "unison"}:
        raise Refusal("wrong-place", "no card is played there")
    placed = shared.is_played(where)
    return replace(placed, origin=(), to=placed.origin[0] if len(placed.origin) == 1 else None)


@rule
def is_comboed(where: Source | None) -> When:
    return replace(shared.is_played(where), happens="combo")


@rule
def is_discarded(where: Source | None) -> When:
    if where and {zone for _, zone in where.piles} != {"hand"}:
        raise Refusal("wrong-place", "only a card in a hand is discarded")
    return shared.is_moved_from_to(where or _HAND, Place("drop"))


@rule
def loses_marker(cause: Cause | None) -> Events:
    return (When("unmark", cause=cause),)


@rule
def discards(cards: Phrase, cause: Cause | None) -> Events:
    return card_does(cards, (replace(is_discarded(None), cause=cause),))


@rule
def switches(cards: Phrase, mode: Is, cause: Cause | None) -> Events:
    """The place is kept in the subject, for a card that is switched stays where it is."""
    return (replace(is_switched(mode), subject=as_pattern(cards), cause=cause),)


@rule
def removes_marker(cards: Phrase, cause: Cause | None) -> Events:
    return card_does(cards, loses_marker(cause))


@rule
def skill_activation(skill: str, cards: Phrase | None) -> Events:
    return (replace(card_activates(skill)[0], subject=as_pattern(cards)),)


@rule
def any_activation(cards: Phrase) -> Events:
    return (When("ability", as_pattern(cards)),)


@rule
def extra_activation(cards: Phrase) -> Events:
    groups = [pool for pool in as_pattern(cards) if isinstance(pool, Group)]
    if any(kind_of(group) not in ("", "extra") for group in groups):
        raise Refusal("not-activated", "only an Extra or a skill is activated")
    return card_does(cards, (When("use"),))


@rule
def evolves_into(old: Phrase, new: Phrase) -> Events:
    base = () if as_pattern(old) == (Group(None, (UNSAID,)),) else as_pattern(old)
    if any(getattr(pool, "zones", ()) not in ((), (UNSAID,), (FIELD,)) for pool in base):
        raise Refusal("wrong-place", "only a card in play evolves")
    return card_does(new, (When("play", other=base, cause=Cause("effect", skill="Evolve")),))


@rule
def combos(cards: Phrase, cause: Cause | None) -> Events:
    return tuple(replace(event, happens="combo") for event in shared.plays(cards, cause))


@rule
def combos_from(cards: Phrase, where: Source) -> Events:
    return combos(located(cards, where), None)


@rule.with_tokens
def either_deed(tokens: list[Token], first: str, second: str, cards: Phrase) -> Events:
    if first == second or ("attack" in (first, second) and tokens[3].kind != "with"):
        raise Refusal("unclear-list", "give each verb its own cards")
    deeds = {
        "play": shared.plays(cards, None),
        "attack": shared.attacks_with(None, cards),
        "combo": combos(cards, None),
    }
    return deeds[first] + deeds[second]


@rule
def deeds(*options: Events) -> Events:
    for (bare, *_), (following, *_) in pairwise(options):
        shares = following.subject and following.happens in ("play", "attack", "combo")
        shares = shares and (bare.happens, following.happens) != ("attack", "play")
        if bare in (When("attack"), When("combo")) and shares:
            raise Refusal("unclear-list", "these verbs share their cards")  # as it is also read
    return shared.alternatives(*options)


@rule
def only_then(events: Events, occasion: Condition) -> Events:
    if any(event.during for event in events):
        raise Refusal("said-twice", "this says twice when it happens")
    return tuple(replace(event, during=occasion) for event in events)


@rule
def with_fighter(events: Events, holding: Holding) -> Events:
    """The cards that are said to be in battle "with" a combo are those that it helps."""
    if any(event.happens != "combo" for event in events):
        raise Refusal("wrong-kind", 'only a combo is made "with" a card in battle')
    if holding.number != 1 or holding.operator not in ("==", ">="):
        raise Refusal("misplaced-number", "a player has one card in a battle")
    groups = [replace(g, filters=(*g.filters, _FIGHTING)) for g in holding.groups]
    return only_then(events, Compare(Count(with_owner(groups, Player.YOU)), ">=", 1))


@rule
def defeats(victim: Phrase) -> Events:
    """ "In battle" after the victim tells how it is KO'd."""
    if not any(_FIGHTING in getattr(pool, "filters", ()) for pool in as_pattern(victim)):
        return shared.defeats(victim)

    def plain(node: object) -> object:
        if not isinstance(node, Group):
            return node
        return replace(node, filters=tuple(item for item in node.filters if item != _FIGHTING))

    return shared.defeats_in_battle(rewrite(victim, plain))


def _pools(cards: Target) -> tuple[Pool, ...]:
    return cards.among if isinstance(cards, Select) else as_pattern((Part((cards,)),))  # type: ignore[arg-type]


@rule
def damage_blow(_harmed: Player | None = None) -> When:
    return When("take_damage", player=Player.OPPONENT)


@rule
def knocking_blow(victim: Phrase) -> When:
    return shared.defeats_in_battle(victim)[0]


@rule
def marker_blow(cards: Phrase) -> When:
    return removes_marker(cards, None)[0]


@rule
def attack_does(attacker: Target, *blows: When) -> Events:
    pools = _pools(attacker)
    return tuple(
        shared.with_subject(blow, pools)
        if blow.happens == "defeat"
        else replace(blow, cause=Cause("battle", source=pools))
        for blow in blows
    )


@rule
def done_by_attacking(blow: When, attacker: Target) -> Events:
    return attack_does(attacker, blow)


@rule
def deals_damage(cards: Phrase, _harmed: Player | None = None) -> Events:
    return (replace(damage_blow(), cause=Cause(source=as_pattern(cards))),)


@rule
def attack_is_negated(attacker: Target) -> Events:
    return (shared.with_subject(When("negate_attack"), _pools(attacker)),)


@rule
def power_shifts(cards: Phrase, happens: str, cause: Cause | None) -> Events:
    return card_does(cards, (When(happens, cause=cause),))


@rule
def card_activates_any(*skills: str) -> Events:
    return tuple(event for skill in skills for event in card_activates(skill))


@rule
def is_flipped(side: Filter) -> When:
    return When("flip_back" if isinstance(side, Is) else "flip_front")


@rule
def flips(side: Filter) -> Events:
    return (is_flipped(side),)


@rule
def is_switched_from(old: Is | None, new: Is) -> When:
    if old == new:
        raise Refusal("wrong-kind", "a card is switched from one mode to the other")
    return is_switched(new)


@rule
def moves_either_way(cards: Phrase, first: Place, second: Place) -> Events:
    if first.owner != second.owner or second.position:
        raise Refusal("two-places", "give each place an event of its own")
    return shared.moves(cards, either_place(first, second.zone), None)


@rule
def moves_revealed(cards: Phrase, to: Place) -> Events:
    if [getattr(pool, "filters", ()) for pool in as_pattern(cards)] != [(Among(This()),)]:
        raise Refusal("wrong-kind", 'only "this card" can look out for being revealed')
    return only_then(shared.moves(cards, to, None), Matches(This(), (Is("state", "revealed"),)))


@rule
def limited_activation(skill: str, trait: Filter) -> Events:
    """The cost of a [Counter] skill is that of its card."""
    if not skill.startswith("counter"):
        raise Refusal("wrong-kind", 'write "on a card with"')
    return skill_activation(skill, (Part((Group(filters=canonical((trait,))),)),))


@rule
def own_activation(cards: Phrase, skill: str) -> Events:
    return skill_activation(skill, cards)


@rule
def turn_starts_or_ends(player: Player) -> Events:
    return shared.turn_starts(player) + shared.turn_ends(player)


@rule
def keyword_skill_name(skill: Skill) -> str:
    """Colours or a number here must be those of the card's own skill, as `check_card` sees to."""
    return skill.name


@rule
def flips_card(cards: Phrase, side: Filter) -> Events:
    return card_does(cards, flips(side))


@rule
def card_does(cards: Phrase, events: Events) -> Events:
    """A card comes to a combo as it does to a play, and is turned face up where it lies."""

    def of_cards(event: When) -> When:
        if event.happens not in ("combo", "face_up"):
            return shared.card_does(cards, (event,))[0]
        (played,) = shared.card_does(cards, (replace(event, happens="play"),))
        if event.happens == "face_up" and played.origin not in ((), ("life",)):
            raise Refusal("wrong-place", "only life cards are turned face up")
        origin = played.origin if event.happens == "combo" else ()
        return replace(played, happens=event.happens, origin=origin)

    return tuple(map(of_cards, events))
