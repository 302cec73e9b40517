"""Builds what is said to be so for a while: changes to cards, bans, and rules for the deck."""

from dataclasses import dataclass, replace
from typing import Any

from cardlang.language.building.actions import Steps, alternatives
from cardlang.language.building.descriptions import Description, with_owner
from cardlang.language.building.events import Events, keyword_activation, player_does, with_subject
from cardlang.language.building.phrases import Part, Phrase, as_pattern, as_target
from cardlang.language.building.registry import Rules
from cardlang.language.filters import all_of, canonical, kind_of, one_of
from cardlang.language.nodes import (
    ALL,
    Ability,
    Alias,
    Alter,
    Among,
    Amount,
    By,
    Can,
    Cannot,
    Change,
    DeckRule,
    Filter,
    Forbid,
    Gain,
    Grant,
    Group,
    Is,
    Modify,
    Moment,
    Move,
    Negate,
    Operator,
    Place,
    Player,
    Pool,
    Ref,
    Select,
    SetStat,
    StatOf,
    Swap,
    Target,
    This,
    When,
    Without,
)
from cardlang.language.problems import Refusal

rule = Rules()


@dataclass(frozen=True, slots=True)
class Predicate:
    changes: tuple[Change, ...]
    until: Moment | None = None
    additional: bool = False
    """It adds to an earlier change, and lasts as long unless it says otherwise."""


@dataclass(frozen=True, slots=True)
class AdditionalGrant(Grant):
    """A Grant that may borrow its duration. Scoping makes it a plain one."""


@dataclass(frozen=True, slots=True)
class SameAs:
    cards: Target


def _changes(*changes: Change) -> Predicate:
    return Predicate(changes)


rule.constants(
    negated=_changes(Negate()),
    cannot_block=_changes(Cannot(When("block"))),
)
rule.update(same_as=SameAs)
rule.lists("timing_list")


def granting(cards: Target, predicate: Predicate) -> Steps:
    kind = AdditionalGrant if predicate.additional else Grant
    return (kind(cards, predicate.changes, predicate.until),)


@rule
def grant(cards: Phrase, predicate: Predicate) -> Steps:
    return granting(as_target(cards, general=True), predicate)


rule["give"] = grant


@rule
def grant_one_of(cards: Phrase, *options: Predicate) -> Steps:
    target = as_target(cards)
    again = Ref("it") if isinstance(target, Select) else target
    return alternatives(granting(target, options[0]), *(granting(again, o) for o in options[1:]))


@rule
def none_can(cards: Description, ban: Predicate) -> Steps:
    return grant((Part(cards.groups, ALL, cards.position),), ban)


@rule
def none_of_them_can(cards: Ref, ban: Predicate) -> Steps:
    return granting(cards, ban)


@rule
def give_apart(first: Phrase, some: Predicate, *others: Any) -> Steps:
    """In "give 1 Character ... and the other ...", the first is one of those already selected."""
    if others[0][0].pools == (Ref("rest"),):
        first = tuple(replace(part, pools=tuple(map(_of_them, part.pools))) for part in first)
    shares = [(first, some), *zip(others[::2], others[1::2], strict=True)]
    return tuple(step for cards, given in shares for step in grant(cards, given))


def _of_them(pool: Pool) -> Pool:
    if not isinstance(pool, Group) or pool.owner:
        return pool
    return Group(filters=canonical((*pool.filters, Among(Ref("rest")))))


@rule
def boons(*parts: Predicate) -> Predicate:
    changes = tuple(change for part in parts for change in part.changes)
    return Predicate(changes, additional=any(part.additional for part in parts))


@rule
def has_boons(given: Predicate) -> Predicate:
    """That a card "has" a type is a fact about it, and never gives it one."""
    if any(isinstance(change, Gain) and change.aspect != "keyword" for change in given.changes):
        raise Refusal("no-effect", 'write "gains" to give a card this, or "if" to test for it')
    return given


@rule
def reduced_by(number: int) -> int:
    return -number


@rule
def gains_keyword(keyword: str) -> Predicate:
    return _changes(Gain("keyword", keyword))


@rule
def gains_family(family: Filter) -> Predicate:
    if not isinstance(family, Is):
        raise Refusal("unclear-list", 'a card cannot gain one "or" another')
    return _changes(Gain(family.aspect, family.value))


@rule
def gains_number(by: int, stat: str) -> Predicate:
    # A Counter is printed with its sign: "a +1000 Counter" is the value, not a change to it.
    return _changes(SetStat(stat, by) if stat == "counter" else Modify(stat, by))


@rule
def gains_amount(stat: str, amount: Amount) -> Predicate:
    return _changes(Modify(stat, amount))


@rule
def gains_more(by: int, stat: str) -> Predicate:
    return Predicate((Modify(stat, by),), additional=True)


@rule
def loses(number: int, stat: str) -> Predicate:
    return _changes(Modify(stat, -number))


@rule
def stat_becomes(cards: Phrase, stat: str, value: Amount | SameAs) -> Steps:
    if isinstance(value, SameAs):
        value = StatOf(stat.removeprefix("base_"), value.cards)
    return grant(cards, _changes(SetStat(stat, value)))


rule["set_its_stat"] = stat_becomes


@rule
def stats_become(first: Phrase, stat: str, second: Phrase, other: str, value: Amount) -> Steps:
    return stat_becomes(first, stat, value) + stat_becomes(second, other, value)


@rule
def set_stat(stat: str, cards: Phrase, value: Amount | SameAs) -> Steps:
    return stat_becomes(cards, stat, value)


rule["stat_of_becomes"] = set_stat


@rule
def its_stat_becomes(stat: str, value: Amount | SameAs) -> Steps:
    return stat_becomes((Part((Ref("it"),)),), stat, value)


@rule
def stat_shifts(cards: Phrase, stat: str, by: int) -> Steps:
    return grant(cards, _changes(Modify(stat, by)))


@rule
def stat_of_shifts(stat: str, cards: Phrase, by: int) -> Steps:
    return stat_shifts(cards, stat, by)


@rule
def shift_stat(direction: Operator, cards: Phrase, stat: str, by: int) -> Steps:
    return stat_shifts(cards, stat, -by if direction == "<" else by)


@rule
def shift_stat_of(direction: Operator, stat: str, cards: Phrase, by: int) -> Steps:
    return shift_stat(direction, cards, stat, by)


@rule
def swap(stat: str, cards: Phrase) -> Steps:
    return (Swap(as_target(cards), stat),)


@rule
def negate(cards: Phrase) -> Steps:
    return grant(cards, _changes(Negate()))


@rule
def cannot_use_timings(timings: tuple[str, ...]) -> Predicate:
    return _changes(*(Cannot(When("ability", timing=timing)) for timing in timings))


@rule
def negate_timing(timings: tuple[str, ...], cards: Phrase) -> Steps:
    return grant(cards, cannot_use_timings(timings))


@rule
def own_timing_negated(cards: Phrase, timings: tuple[str, ...]) -> Steps:
    return negate_timing(timings, cards)


@rule
def forbid_damage(player: Player) -> Steps:
    return forbid(player, (When("take_damage"),))


@rule
def timing_negated(owner: Player, timings: tuple[str, ...]) -> Steps:
    return tuple(Forbid(When("ability", player=owner, timing=timing)) for timing in timings)


@rule
def forbid(player: Player, deeds: Events) -> Steps:
    return tuple(Forbid(deed) for deed in player_does(player, deeds))


@rule
def forbid_both(deeds: Events) -> Steps:
    return forbid(Player.BOTH, deeds)


@rule
def bar_chosen_blockers(player: Player, cards: Phrase) -> Steps:
    """With "up to", the Blockers are chosen now, and stay barred whatever they become."""
    part = cards[0]
    groups = [pool for pool in part.pools if isinstance(pool, Group)]
    blockers = [group for group in groups if Is("keyword", "Blocker") in group.filters]
    if len(blockers) < len(part.pools) or not (part.count and part.count.least == 0):
        raise Refusal("not-activated", "only an Event or a [Blocker] is activated")
    chosen = replace(part, pools=with_owner(blockers, player))
    return grant((chosen,), _changes(Cannot(When("block"))))


@rule
def cannot_attack(target: Phrase | None) -> Predicate:
    return _changes(Cannot(When("attack", other=as_pattern(target))))


@rule
def cannot_attack_on_arrival(target: Phrase | None) -> Predicate:
    new = Group(filters=(Is("state", "new"),))
    return _changes(Cannot(When("attack", (new,), other=as_pattern(target))))


@rule
def cannot_use_keyword(keyword: str) -> Predicate:
    return cannot_be(keyword_activation(keyword))


@rule
def cannot_be(events: Events) -> Predicate:
    return _changes(*map(Cannot, events))


def paid_by(player: Player, cost: Steps) -> Steps:
    return cost if player is Player.YOU else (By(player, cost),)


@rule
def toll(player: Player, cost: Steps) -> Predicate:
    return _changes(Cannot(When("attack"), paid_by(player, cost)))


def _attack_targets(target: Phrase | None) -> tuple[Pool, ...]:
    pools = as_pattern(target)
    for pool in pools:
        if isinstance(pool, Group) and kind_of(pool) not in ("", "leader", "character"):
            raise Refusal("wrong-kind", "only Leaders and Characters can be attacked")
    return pools


@rule
def can_attack(target: Phrase) -> Predicate:
    if not all(Is("state", "active") in getattr(p, "filters", ()) for p in as_pattern(target)):
        hint = 'write "active" before the cards, or add "on the turn in which it is played"'
        raise Refusal("unclear-card", "this does not say which rule is lifted", hint=hint)
    return _changes(Can("attack_active", _attack_targets(target)))


@rule
def can_attack_on_arrival(target: Phrase | None) -> Predicate:
    if any(Is("state", "active") in getattr(p, "filters", ()) for p in as_pattern(target)):
        raise Refusal("unclear-card", 'say on its own that it "can also attack" active cards')
    return _changes(Can("attack_on_arrival", _attack_targets(target)))


@rule
def next_refresh(player: Player | None = None) -> Predicate:
    return Predicate((Cannot(When("refresh", player=player)),), Moment("refresh_end", player))


@rule
def every_refresh(player: Player) -> Predicate:
    return _changes(Cannot(When("refresh", player=player)))


def _playing(cards: Phrase) -> When:
    return with_subject(When("play"), as_pattern(cards))


@rule
def play_cost(cards: Phrase, by: int) -> Steps:
    """A card's own discount works from the hand, where it is paid for."""
    in_hand = Group(Player.YOU, ("hand",), (Among(This()),))
    if as_pattern(cards) in ((This(),), (in_hand,)):
        return stat_shifts((Part((in_hand,), ALL),), "cost", by)
    return (Alter(_playing(cards), "play_cost", by),)


@rule
def costs(cards: Phrase, number: int, direction: Operator) -> Steps:
    return play_cost(cards, -number if direction == "<" else number)


@rule
def next_play_cost(player: Player, deeds: Events, until: Moment, by: int) -> Steps:
    if len(deeds) > 1 or deeds[0].happens not in ("play", "use"):
        raise Refusal("wrong-kind", "only playing or activating a card has a cost")
    return (Alter(player_does(player, deeds)[0], "play_cost", by, until, once=True),)


@rule
def played_rested(cards: Phrase) -> Steps:
    return (Alter(_playing(cards), "enters_rested"),)


@dataclass(frozen=True, slots=True)
class PassiveMove(Move):
    """ "These cards are placed there instead of ...": it means something only as a replacement."""


@rule
def moved_passively(cards: Phrase, to: Place) -> Steps:
    return (PassiveMove(as_target(cards, general=True), to),)


@rule
def also_known_as(aspect: str, *aliases: Is) -> Ability:
    if any(alias.aspect != aspect for alias in aliases):
        raise Refusal("wrong-kind", f"this is not written as a {aspect}")
    return Alias(aspect, tuple(alias.value for alias in aliases))


@rule
def also_named(_noun: object, *aliases: Is) -> Ability:
    return also_known_as(aliases[0].aspect, *aliases)


@rule
def own_copies(copies: int | None = None) -> Ability:
    return DeckRule((This(),), copies)


def _in_deck(cards: Description) -> list[Filter]:
    if any((group.owner, group.zones) != (Player.YOU, ("deck",)) for group in cards.groups):
        raise Refusal("wrong-place", 'a rule for building ends with "in your deck"')
    return [all_of(*group.filters) for group in cards.groups]


@rule
def excluded_from_deck(cards: Description) -> Ability:
    return DeckRule(tuple(Group(filters=canonical((item,))) for item in _in_deck(cards)), 0)


@rule
def only_in_deck(cards: Description) -> Ability:
    return DeckRule((Group(filters=(Without(one_of(*_in_deck(cards))),)),), 0)
