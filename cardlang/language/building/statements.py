"""Builds what is said to be so for a while: changes to cards, bans, and rules for the deck."""

from dataclasses import dataclass, replace
from typing import Any

from cardlang.language.building.actions import Steps, alternatives
from cardlang.language.building.descriptions import Description
from cardlang.language.building.events import Events, player_does, with_subject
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
    Operator,
    Place,
    Player,
    Pool,
    Ref,
    Select,
    SetStat,
    StatOf,
    Target,
    This,
    When,
    Without,
)
from cardlang.language.problems import Refusal
from cardlang.language.tokens import Token

rule = Rules()


@dataclass(frozen=True, slots=True)
class Predicate:
    changes: tuple[Change, ...]
    until: Moment | None = None
    additional: bool = False
    """It adds to an earlier change, and lasts as long unless it says otherwise."""
    unsigned: bool = False
    """Only "gains" shows that its number is added, and is not the new value."""
    needs_has: bool = False
    """Only "has" shows that its number is the new value, and is not added."""


@dataclass(frozen=True, slots=True)
class AdditionalGrant(Grant):
    """A Grant that may borrow its duration. Scoping makes it a plain one."""


@dataclass(frozen=True, slots=True)
class CardStat:
    """ "This card's power"."""

    cards: Phrase
    stat: str


@dataclass(frozen=True, slots=True)
class SameAs:
    cards: Target


def predicate_of(*changes: Change) -> Predicate:
    return Predicate(changes)


rule.update(same_as=SameAs, whose_stat=CardStat)


def granting(cards: Target, predicate: Predicate) -> Steps:
    if predicate.needs_has:
        hint = 'write "has a +1000 Counter" or "gains an additional +1000 Counter"'
        raise Refusal("ambiguous", "this could set the Counter or change it", hint=hint)
    kind = AdditionalGrant if predicate.additional else Grant
    return (kind(cards, predicate.changes, predicate.until),)


@rule
def grant(cards: Phrase, predicate: Predicate) -> Steps:
    return granting(as_target(cards, general=True), predicate)


def changing(cards: Phrase, *changes: Change) -> Steps:
    return grant(cards, Predicate(changes))


@rule
def grant_one_of(cards: Phrase, *options: Predicate) -> Steps:
    target = as_target(cards)
    again = Ref("it") if isinstance(target, Select) else target
    return alternatives(granting(target, options[0]), *(granting(again, o) for o in options[1:]))


@rule
def boons(*parts: Predicate) -> Predicate:
    changes = tuple(change for part in parts for change in part.changes)
    return Predicate(
        changes,
        additional=any(part.additional for part in parts),
        unsigned=any(part.unsigned for part in parts),
        needs_has=any(part.needs_has for part in parts),
    )


@rule
def verbless_boons(*parts: Predicate) -> Predicate:
    if (given := boons(*parts)).unsigned:
        raise Refusal(
            "misplaced-number", 'write "gains" to add this number, or "becomes" to set it'
        )
    return given


@rule
def has_boons(given: Predicate) -> Predicate:
    """That a card "has" a type is a fact about it, and never gives it one."""
    if any(isinstance(change, Gain) and change.aspect != "keyword" for change in given.changes):
        raise Refusal("no-effect", 'write "gains" to give a card this, or "if" to test for it')
    return replace(verbless_boons(given), needs_has=False)


@rule
def reduced_by(number: int) -> int:
    return -number


@rule
def gains_keyword(keyword: str) -> Predicate:
    return predicate_of(Gain("keyword", keyword))


@rule
def gains_family(family: Filter) -> Predicate:
    if not isinstance(family, Is):
        raise Refusal("unclear-list", 'a card cannot gain one "or" another')
    return predicate_of(Gain(family.aspect, family.value))


@rule.with_tokens
def gains_number(tokens: list[Token], by: int, stat: str) -> Predicate:
    if stat != "counter":
        return predicate_of(Modify(stat, by))
    # A Counter's value is printed with its sign.
    return Predicate((SetStat(stat, by),), needs_has=tokens[0].kind != "a" or by < 0)


@rule
def gains_amount(stat: str, amount: Amount) -> Predicate:
    return Predicate((Modify(stat, amount),), unsigned=True)


@rule
def gains_more(by: int, stat: str) -> Predicate:
    return Predicate((Modify(stat, by),), additional=True)


@rule
def loses(number: int, stat: str) -> Predicate:
    return predicate_of(Modify(stat, -number))


@rule
def the_stat_of(stat: str, cards: Phrase) -> CardStat:
    return CardStat(cards, stat)


@rule
def stat_becomes(*parts: Any) -> Steps:
    *numbers, value = parts

    def becomes(number: CardStat) -> Steps:
        is_copied = isinstance(value, SameAs)
        to = StatOf(number.stat.removeprefix("base_"), value.cards) if is_copied else value
        return changing(number.cards, SetStat(number.stat, to))

    return tuple(step for number in numbers for step in becomes(number))


@rule
def stat_shifts(number: CardStat, by: int) -> Steps:
    if number.stat.startswith("base_"):
        raise Refusal(
            "wrong-kind", "a base number is not changed by an amount: say what it becomes"
        )
    return changing(number.cards, Modify(number.stat, by))


@rule
def shift_stat(direction: Operator, number: CardStat, by: int) -> Steps:
    return stat_shifts(number, -by if direction == "<" else by)


@rule
def forbid(player: Player, deeds: Events) -> Steps:
    return tuple(Forbid(deed) for deed in player_does(player, deeds))


@rule
def cannot_attack(target: Phrase | None) -> Predicate:
    return predicate_of(Cannot(When("attack", other=as_pattern(target))))


@rule
def cannot_be(events: Events) -> Predicate:
    return predicate_of(*map(Cannot, events))


def paid_by(player: Player, cost: Steps) -> Steps:
    return cost if player is Player.YOU else (By(player, cost),)


def attack_targets(target: Phrase | None) -> tuple[Pool, ...]:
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
    return predicate_of(Can("attack_active", attack_targets(target)))


@rule
def next_refresh(player: Player | None = None) -> Predicate:
    return Predicate((Cannot(When("refresh", player=player)),), Moment("refresh_end", player))


@rule
def every_refresh(player: Player) -> Predicate:
    if player in (Player.ACTOR, Player.OWNER):  # a card is refreshed in no other
        player = Player.BOTH
    return predicate_of(Cannot(When("refresh", player=player)))


def being_played(cards: Phrase) -> When:
    return with_subject(When("play"), as_pattern(cards))


@rule
def play_cost(cards: Phrase, by: int) -> Steps:
    """A card's own discount works from the hand, where it is paid for."""
    in_hand = Group(Player.YOU, ("hand",), (Among(This()),))
    if as_pattern(cards) in ((This(),), (in_hand,)):
        return changing((Part((in_hand,), ALL),), Modify("cost", by))
    return (Alter(being_played(cards), "play_cost", by),)


@rule
def costs(cards: Phrase, number: int, direction: Operator) -> Steps:
    return play_cost(cards, -number if direction == "<" else number)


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
