"""Builds what is said to be so: bans, permissions, and other ways to pay."""

from dataclasses import replace
from typing import Any

from cardlang.games.dragonball.language.building import events
from cardlang.games.dragonball.language.building.actions import SkillsOn
from cardlang.games.dragonball.language.building.causes import causes, unless_caused
from cardlang.games.dragonball.language.building.choices import bare, located
from cardlang.games.dragonball.language.building.conditions import while_attacking
from cardlang.language.building import statements as shared
from cardlang.language.building.actions import Steps
from cardlang.language.building.amounts import life_count
from cardlang.language.building.descriptions import Description, Source, placeless, with_owner
from cardlang.language.building.events import Events, attacks_with, plays
from cardlang.language.building.facts import Fact
from cardlang.language.building.phrases import Part, Phrase, as_pattern, as_target
from cardlang.language.building.registry import Rules
from cardlang.language.building.statements import Predicate, changing
from cardlang.language.filters import all_of, canonical, kind_of, one_of, without
from cardlang.language.nodes import (
    ALL,
    Ability,
    Alias,
    Amount,
    Can,
    Cannot,
    Cause,
    Compare,
    Condition,
    Count,
    Forbid,
    Gain,
    Group,
    If,
    Is,
    Modify,
    Negate,
    Player,
    Ref,
    Scaled,
    SetStat,
    Setting,
    Target,
    This,
    Waive,
    When,
)
from cardlang.language.problems import Refusal
from cardlang.language.tokens import Token
from cardlang.language.unbound import FIELD, UNSAID
from cardlang.language.walking import rewrite, walk

_ATTACK_STANDS = Cannot(When("negate_attack"))
_RESTED = Is("state", "rested")

rule = Rules()
rule.lists("aliases")
rule.constants(
    for_nothing=(), once=1, twice=2, attack_stands=Predicate((_ATTACK_STANDS,)),
    cannot_activate_any=Predicate((Cannot(When("ability")),)),
    orbless=Predicate((SetStat("specified", 0),)),
    can_combo_rested=Predicate((Can("combo_rested"),)),
)  # fmt: skip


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
    if any(group.filters == kind for group in cards.groups):
        raise Refusal("no-effect", 'this limits none of these cards: write what you "can\'t play"')
    fits = one_of(*(all_of(*(f for f in g.filters if f not in kind)) for g in cards.groups))
    return (Forbid(When("play", (Group(filters=canonical((*kind, without(fits)))),), player)),)


@rule
def only_so_many_in_play(number: int, cards: Description) -> Steps:
    there = [replace(group, zones=("battle",)) for group in with_owner(cards.groups, Player.YOU)]
    such = tuple(Group(filters=group.filters) for group in cards.groups)
    ban = Forbid(When("play", such, Player.YOU))
    return (If(Compare(Count(tuple(there)), ">=", number), (ban,)),)


@rule
def waived_play(cards: Phrase, cost: Steps) -> Steps:
    return changing(cards, Waive("play", cost))


@rule
def waived_skill(cards: Phrase, timing: str, where: Source, cost: Steps) -> Steps:
    return changing(located(cards, where), Waive(timing, cost))


@rule
def no_specified_cost(cards: Phrase) -> Steps:
    return changing(cards, SetStat("specified", 0))


@rule
def unaffected(cause: Cause, more: Cause | None) -> Predicate:
    return Predicate((Cannot(When("affect", cause=causes(cause, *filter(None, [more])))),))


@rule
def cannot_switch(mode: Is) -> Predicate:
    return Predicate((Cannot(events.is_switched(mode)),))


@rule
def cannot_activate(skill: str) -> Predicate:
    return Predicate((Cannot(events.card_activates(skill)[0]),))


@rule
def everywhere_also(aliases: tuple[Is, ...]) -> tuple[Ability, ...]:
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


@rule
def waived_use(cards: Phrase, cost: Steps) -> Steps:
    return changing(cards, Waive("use", cost))


@rule
def skills_safe(skills: SkillsOn, cause: Cause | None) -> Steps:
    if skills[1] or as_target(skills[0]) != This():
        raise Refusal("wrong-kind", 'only "this card\'s skills" can be safe from negation')
    return changing(skills[0], Cannot(When("negate", cause=cause)))


@rule
def attack_safe(cards: Phrase) -> Steps:
    return changing(cards, _ATTACK_STANDS)


@rule
def forbid_then(player: Player, deeds: Events, occasion: Condition) -> Steps:
    return shared.forbid(player, events.only_then(deeds, occasion))


@rule
def forbid_answer(
    player: Player, deeds: Events, attacker: Target, target: Phrase | None = None
) -> Steps:
    """Only a [Blocker] and a [Counter: Attack] answer an attack."""
    if any(deed.happens != "block" and not deed.timing.startswith("counter") for deed in deeds):
        raise Refusal("wrong-timing", "only a [Counter] or a [Blocker] answers an attack")
    answers = [replace(d, timing="counter_attack") if d.timing == "counter" else d for d in deeds]
    return forbid_then(player, tuple(answers), while_attacking(attacker, target))


@rule
def only_play_by(player: Player, cards: Description, cause: Cause) -> Steps:
    return shared.forbid(player, unless_caused(plays(bare(cards), None), cause))


@rule
def only_activate(player: Player, cards: Description) -> Steps:
    return shared.forbid(player, (When("ability", unless=When("ability", placeless(cards))),))


@rule
def only_so_often(player: Player, deeds: Events, times: int) -> Steps:
    if len(deeds) > 1 or deeds[0].happens not in ("attack", "ability", "use", "play", "combo"):
        raise Refusal("wrong-kind", "this is not something whose uses are counted")
    return (Forbid(replace(deeds[0], player=player), allowed=times),)


@rule
def only_attack_so_often(player: Player, times: int, attacker: Phrase) -> Steps:
    return only_so_often(player, attacks_with(None, attacker), times)


@rule.with_tokens
def may_combo_rested(tokens: list[Token], player: Player, cards: Phrase) -> Steps:
    is_said = [token.kind for token in tokens[-2:]] == ["rest", "mode"] or _RESTED in walk(cards)
    if player is not Player.YOU or not is_said:
        raise Refusal("no-effect", "the rules allow this in any case")

    def in_either_mode(node: Any) -> Any:
        is_group = isinstance(node, Group)
        return (
            replace(node, filters=tuple(f for f in node.filters if f != _RESTED))
            if is_group
            else node
        )

    return changing(rewrite(cards, in_either_mode), Can("combo_rested"))


@rule
def may_awaken(cards: Phrase, skill: str, excuse: Fact | None) -> Steps:
    if skill != "Awaken":
        raise Refusal("wrong-timing", "only an [Awaken] skill can be let off its condition")
    if excuse and getattr(excuse.condition, "left", None) != life_count(Player.YOU):
        raise Refusal("wrong-kind", "only another amount of life can take the condition's place")
    if cards[0].pools == (Ref("it"),):  # no other card has an [Awaken] that you can activate
        cards = (Part((Group(Player.YOU, (FIELD,), (Is("kind", "leader"),)),), ALL),)
    return changing(cards, Can("awaken", during=excuse.condition if excuse else None))


@rule
def has_negated(skill: str) -> Predicate:
    return Predicate((Negate(skill),))


@rule
def gains_all(aliases: tuple[Is, ...]) -> Predicate:
    return Predicate(tuple(Gain(alias.aspect, alias.value) for alias in aliases))


@rule
def gains_power(by: int) -> Predicate:
    """Early cards leave the word out."""
    return shared.predicate_of(Modify("power", by))


@rule
def only_attacks(target: Phrase) -> Predicate:
    return Predicate((Cannot(When("attack", unless=When("attack", other=as_pattern(target)))),))


@rule
def only_happens(allowed: Events) -> Predicate:
    way, *others = allowed
    if others or way == When(way.happens) or way.happens == "move" or way.unless:
        raise Refusal("unclear-list", '"only" must be about one way of doing one thing')
    return Predicate((Cannot(When(way.happens, unless=way)),))


@rule
def never_leaves(where: Source, cause: Cause | None) -> Predicate:
    return shared.cannot_be(events.leaves_area(where, cause))


@rule
def wholly_safe(cards: Phrase) -> Steps:
    return attack_safe(cards) + skills_safe((cards, ""), None)


@rule
def also_gains(given: Predicate) -> Predicate:
    return replace(given, additional=True)


@rule
def never_activates(skills: SkillsOn) -> Steps:
    if skills[1] != "auto":
        raise Refusal(
            "wrong-timing", 'write "can\'t activate": only an [Auto] skill activates itself'
        )
    return (Forbid(events.skill_activation(skills[1], skills[0])[0]),)


@rule
def starting_life(cards: int) -> Ability:
    if not cards:
        raise Refusal("misplaced-number", "a player with no life has lost")
    return Setting("life", cards)


@rule
def player_only_attacks(player: Player, target: Phrase) -> Steps:
    return shared.forbid(player, (When("attack", unless=When("attack", other=as_pattern(target))),))


@rule
def waived_when_used(cost: Steps, cards: Phrase, timing: str, where: Source) -> Steps:
    if cards[0].pools == (Ref("it"),):  # it is the card whose cost is not paid
        cards = (Part((This(),), definite=True),)
    return waived_skill(cards, timing, where, cost)


@rule
def rated_and(by: int, stat: str, rate: tuple[int, Amount], more: Predicate) -> Predicate:
    return shared.boons(shared.gains_amount(stat, Scaled(by, *rate)), more)


@rule
def keeps_markers(cards: Phrase, cause: Cause | None) -> Steps:
    return changing(cards, Cannot(When("unmark", cause=cause)))
