"""Builds the steps that only Dragon Ball has words for."""

from dataclasses import replace
from typing import Any

from cardlang.games.dragonball.language.building import events
from cardlang.language.building import actions as shared
from cardlang.language.building import statements
from cardlang.language.building.actions import Steps
from cardlang.language.building.descriptions import Description, Source, with_owner
from cardlang.language.building.phrases import Part, Phrase, as_pattern, as_target
from cardlang.language.building.registry import Rules
from cardlang.language.building.statements import Predicate
from cardlang.language.drafts import FIELD, UNSAID
from cardlang.language.filters import all_of, canonical, kind_of, one_of, without
from cardlang.language.nodes import (
    ALL,
    Ability,
    Alias,
    Among,
    Attach,
    Can,
    Cancel,
    Cannot,
    Cause,
    Change,
    ChooseOne,
    Compare,
    Count,
    Discount,
    Forbid,
    Grant,
    Group,
    If,
    Is,
    Mark,
    Moment,
    Named,
    Negate,
    Operator,
    Pay,
    Place,
    Play,
    Player,
    Pool,
    Ref,
    SetStat,
    SetState,
    Shuffle,
    This,
    Waive,
    When,
)
from cardlang.language.problems import Refusal

Manner = dict[str, Any]
"""Fields of a Play."""
SkillsOn = tuple[Phrase, str]

rule = Rules()
rule.constants(
    negate_attack=(Cancel("attack"),), negate_this_skill=(Grant(This(), (Negate("this"),)),),
    one_marker=1, every_skill="", for_nothing=(), its_card=(Part((Ref("it"),), definite=True),),
)  # fmt: skip


def _changing(cards: Phrase, *changes: Change) -> Steps:
    return statements.grant(cards, Predicate(changes))


@rule
def orbs(*paid: str | int) -> Pay:
    colors = sorted(each for each in paid if isinstance(each, str))
    return Pay(tuple(colors), sum(each for each in paid if isinstance(each, int)))


@rule
def pay(cost: Pay) -> Steps:
    return (cost,)


@rule
def pay_either(*costs: Pay) -> Steps:
    return (ChooseOne(tuple(map(pay, costs))),)


def located(cards: Phrase, where: Source) -> Phrase:
    """The same cards, with their place said afterwards."""

    def there(pool: Pool) -> list[Group]:
        if isinstance(pool, Group) and pool.zones not in ((), (UNSAID,), (FIELD,)):
            raise Refusal("two-places", "this names two places for the same cards")
        group = pool if isinstance(pool, Group) else Group(filters=(Among(pool),))
        zones = tuple(sorted(zone for _, zone in where.piles))
        return [Group(where.piles[0][0] or group.owner, zones, group.filters)]

    return tuple(
        replace(
            part,
            pools=tuple(group for pool in part.pools for group in there(pool)),
            count=part.count or (ALL if part.definite else None),
        )
        for part in cards
    )


@rule
def move_from(cards: Phrase, to: Place, where: Source) -> Steps:
    return shared.move(located(cards, where), to)


@rule
def tuck(cards: Phrase, host: Phrase) -> Steps:
    return (Attach(as_target(cards), as_target(host)),)


@rule
def discard(cards: Phrase) -> Steps:
    def in_hand(pool: Pool) -> Pool:
        if isinstance(pool, This):
            return Group(Player.YOU, ("hand",), (Among(pool),))
        if isinstance(pool, Group) and pool.zones in ((), (UNSAID,), (FIELD,)):
            is_recalled = any(isinstance(item, Among) for item in pool.filters)
            return (
                pool if is_recalled else Group(pool.owner or Player.ACTOR, ("hand",), pool.filters)
            )
        return pool

    held = tuple(
        replace(
            part,
            pools=tuple(map(in_hand, part.pools)),
            count=ALL if part.pools == (This(),) else part.count,
        )
        for part in cards
    )
    return shared.move(held, Place("drop"))


@rule
def remove(cards: Phrase) -> Steps:
    return shared.move(cards, Place("removed"))


def _in_manner(play: Play, manners: tuple[Manner, ...]) -> Play:
    fields = [name for manner in manners for name in manner]
    if len(set(fields)) < len(fields):
        raise Refusal("said-twice", "this says twice how the card is played")
    return replace(play, **{name: value for manner in manners for name, value in manner.items()})


@rule
def play_so(cards: Phrase, *manners: Manner) -> Steps:
    play = _in_manner(Play(as_target(cards)), manners)
    return (play if play.onto else replace(play, active=False),)  # it arrives active in any case


@rule
def combo(cards: Phrase, *manners: Manner) -> Steps:
    if any("changes" not in manner for manner in manners):
        raise Refusal("wrong-place", "a card in a combo has no mode, markers or stack")
    return (_in_manner(Play(as_target(cards), combo=True), manners),)


@rule
def in_mode(mode: Is) -> Manner:
    return {"rested": mode.value == "rested", "active": mode.value == "active"}


@rule
def on_top_of(cards: Phrase) -> Manner:
    return {"onto": as_target(cards)}


@rule
def with_markers_on(number: int) -> Manner:
    return {"markers": number}


@rule
def with_skills_negated(skill: str, until: Moment) -> Manner:
    return {"changes": (Negate(skill),), "until": until}


@rule
def played_so(cards: Phrase, *manners: Manner) -> Steps:
    """What is done to the card being played stays with it as it arrives."""
    play = _in_manner(Play(as_target(cards)), manners)
    if not isinstance(play.cards, Ref) or play.onto or play.markers or play.active:
        raise Refusal("wrong-kind", "only the card being played can be made to arrive so")
    card = Ref("playing", play.cards.kind)
    rest = (SetState(card, "rested"),) * play.rested
    return (*rest, *(Grant(card, play.changes, play.until),) * bool(play.changes))


@rule
def use_skill(cards: Phrase, timing: str) -> Steps:
    return shared.use_ability(cards, timing)


@rule
def switch(cards: Phrase, mode: Is) -> Steps:
    return (SetState(as_target(cards), mode.value),)


@rule
def flip(cards: Phrase) -> Steps:
    return (SetState(as_target(cards), "turned_over"),)


@rule
def add_markers(number: int, cards: Phrase) -> Steps:
    return (Mark(as_target(cards), number),)


@rule
def remove_markers(number: int, cards: Phrase) -> Steps:
    return add_markers(-number, cards)


@rule
def shuffle_searched(owner: Player, zone: str) -> Steps:
    return (If(Compare(Named(f"searched {zone}"), ">=", 1), (Shuffle(zone, owner),)),)


@rule
def shuffle_every_searched() -> Steps:
    return shuffle_searched(Player.YOU, "deck") + shuffle_searched(Player.YOU, "life")


@rule
def shift_its_stat(direction: Operator, cards: Phrase, stat: str, by: int) -> Steps:
    return statements.shift_stat(direction, cards, stat, by)


@rule
def discount_card(stat: str, cards: Phrase, by: Pay) -> Steps:
    if stat not in ("cost", "specified") or (stat == "specified" and by.more):
        raise Refusal("wrong-kind", "only an energy cost is made of orbs")
    return _changing(cards, Discount("specified" if stat == "specified" else "", by))


@rule
def discount_skill(skills: SkillsOn, by: Pay) -> Steps:
    if not skills[1]:
        raise Refusal("unclear-card", "name the skill whose cost is reduced")
    return _changing(skills[0], Discount(skills[1], by))


@rule
def skills_of(cards: Phrase, skill: str) -> SkillsOn:
    return cards, skill


@rule
def skills_on(skill: str, cards: Phrase) -> SkillsOn:
    return cards, skill


@rule
def skills_of_there(cards: Phrase, skill: str, where: Source) -> SkillsOn:
    return located(cards, where), skill


@rule
def negate_skills(skills: SkillsOn) -> Steps:
    return _changing(skills[0], Negate(skills[1]))


@rule
def negate_counter(timing: str) -> Steps:
    if not timing.startswith("counter"):
        raise Refusal("wrong-timing", "only a [Counter] skill is negated as it is used")
    return (Cancel(timing),)


@rule
def no_damage(player: Player, cause: Cause | None) -> Steps:
    return (Forbid(When("take_damage", player=player, cause=cause)),)


@rule
def only_play(player: Player, cards: Description) -> Steps:
    """It limits cards of the kind that it names, and no others."""
    kinds = {kind_of(group) for group in cards.groups}
    if len(kinds) > 1 or any(g.zones not in ((), (UNSAID,)) for g in cards.groups):
        raise Refusal("unclear-list", '"only" must be about one kind of card')
    kind = tuple(Is("kind", each) for each in kinds if each)
    fits = one_of(*(all_of(*(f for f in g.filters if f not in kind)) for g in cards.groups))
    return (Forbid(When("play", (Group(filters=canonical((*kind, without(fits)))),), player)),)


@rule
def only_so_many(number: int, cards: Description) -> Steps:
    there = [replace(group, zones=("battle",)) for group in with_owner(cards.groups, Player.YOU)]
    such = tuple(Group(filters=group.filters) for group in cards.groups)
    ban = Forbid(When("play", such, Player.YOU))
    return (If(Compare(Count(tuple(there)), ">=", number), (ban,)),)


@rule
def for_steps(*costs: Steps) -> Steps:
    return tuple(step for cost in costs for step in cost)


@rule
def waived_play(cards: Phrase, cost: Steps) -> Steps:
    return _changing(cards, Waive("play", cost))


@rule
def waived_skill(cards: Phrase, timing: str, where: Source, cost: Steps) -> Steps:
    return _changing(located(cards, where), Waive(timing, cost))


@rule
def no_specified_cost(cards: Phrase) -> Steps:
    return _changing(cards, SetStat("specified", 0))


@rule
def unaffected(cause: Cause, more: Cause | None) -> Predicate:
    return Predicate((Cannot(When("affect", cause=events.causes(cause, *filter(None, [more])))),))


@rule
def cannot_switch(mode: Is) -> Predicate:
    return Predicate((Cannot(events.is_switched(mode)),))


@rule
def cannot_activate(skill: str) -> Predicate:
    return Predicate((Cannot(events.card_activates(skill)[0]),))


@rule
def everywhere_also(*aliases: Is) -> tuple[Ability, ...]:
    aspects = dict.fromkeys(alias.aspect for alias in aliases)
    return tuple(
        Alias(aspect, tuple(alias.value for alias in aliases if alias.aspect == aspect))
        for aspect in aspects
    )


@rule
def can_attack(cards: Phrase) -> Predicate:
    pools = as_pattern(cards)
    if any(isinstance(pool, Group) and kind_of(pool) == "extra" for pool in pools):
        raise Refusal("wrong-kind", "an Extra cannot be attacked")
    return Predicate((Can("attack_active", pools),))
