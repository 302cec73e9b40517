"""Builds conditions."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any

from cardlang.language.building.descriptions import (
    Description,
    Noun,
    placeless,
)
from cardlang.language.building.events import (
    Events,
    card_does,
    player_does,
    with_subject,
)
from cardlang.language.building.facts import Fact, Further, Holding, joined
from cardlang.language.building.holdings import has
from cardlang.language.building.phrases import ANY, ONE, Part, Phrase, as_target
from cardlang.language.building.registry import Rules
from cardlang.language.building.statements import CardStat
from cardlang.language.building.traits import Comparison, stat_limit
from cardlang.language.filters import all_of, canonical, one_of
from cardlang.language.nodes import (
    Amount,
    And,
    Cause,
    Compare,
    Condition,
    Count,
    Filter,
    Group,
    Happened,
    Is,
    Matches,
    Named,
    Not,
    Operator,
    Or,
    Player,
    This,
    Turn,
    When,
)
from cardlang.language.problems import Refusal
from cardlang.language.tokens import Token
from cardlang.language.unbound import UNSAID, DidBy, Foreseen, JustHappened
from cardlang.language.walking import walk

ORDINALS = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
)  # fmt: skip
_DOINGS = frozenset(
    {"attack", "block", "deal", "activate", "play", "draw", "take", "combo", "leave"}
)
_SIDES = (Player.YOU, Player.OPPONENT)

rule = Rules()
rule.constants(either_player=None)


def in_turn(first: Fact, further: tuple[Further, ...]) -> list[Condition]:
    facts = [first]
    for item in further:
        facts.append(item if isinstance(item, Fact) else item(facts[-1]))
    for index in reversed(range(len(further))):
        if not isinstance(further[index], Fact):
            facts[index] = _placed_like(facts[index], facts[index + 1])
    return [fact.condition for fact in facts]


def _placed_like(fact: Fact, after: Fact) -> Fact:
    """In "you have [A] and [B] in your trash", A is in the trash too."""
    match fact.holding, after.holding:
        case Holding((Group(None, zones) as own,)) as holding, Holding((other,)) if (
            zones == (UNSAID,) and _is_named(own) and _is_named(other)
        ):
            placed = Group(other.owner, other.zones, own.filters)
            return has(fact.player, replace(holding, groups=(placed,)))
    return fact


def _is_named(group: Group) -> bool:
    return any(isinstance(item, Is) and item.aspect == "name" for item in group.filters)


@rule.with_tokens
def condition(tokens: list[Token], fact: Fact) -> Condition:
    return _unsummed(tokens, fact.condition)


@rule.with_tokens
def all_hold(tokens: list[Token], first: Fact, *further: Further) -> Condition:
    return _unsummed(tokens, joined(And, in_turn(first, further)))


@rule.with_tokens
def any_holds(tokens: list[Token], first: Fact, *further: Further) -> Condition:
    return _unsummed(tokens, joined(Or, in_turn(first, further)))


def _unsummed(tokens: list[Token], test: Condition) -> Condition:
    """Refuses a test that would add up both players' cards where the text keeps them apart."""
    says_each = "each player 's" in " ".join(token.kind for token in tokens)
    for node in walk(test):
        if isinstance(node, Compare):
            owners = {pool.owner for pool in walk(node) if isinstance(pool, Group)}
            is_presence = (node.operator, node.right) in ((">=", 1), ("==", 0))
            if (says_each and Player.BOTH in owners) or (
                Player.EITHER in owners and not is_presence
            ):
                hint = 'write "each player has", "either player has" or "your and your opponent\'s"'
                raise Refusal(
                    "unclear-player", "it is not clear whose cards are counted", hint=hint
                )
    return test


def _player_before(fact: Fact) -> Player:
    if fact.player is None:
        raise Refusal("missing-subject", "say which player this is about")
    return fact.player


@rule
def same_holder(holding: Holding) -> Further:
    return lambda before: has(_player_before(before), holding)


@rule
def same_player_did_not(deeds: Events) -> Further:
    return lambda before: player_did_not(_player_before(before), deeds)


@rule
def same_card(trait: Filter) -> Further:
    def fact(before: Fact) -> Fact:
        if not before.cards:
            raise Refusal("missing-subject", "say which card this is about")
        return card_is(before.cards, trait)

    return fact


@rule
def whose_turn(player: Player) -> Fact:
    return Fact(Turn(player))


@rule
def not_their_turn(player: Player) -> Fact:
    other = {Player.YOU: Player.OPPONENT, Player.OPPONENT: Player.YOU}
    return whose_turn(other.get(player, player))


@rule
def turn_reached(ordinal: str, bound: Operator | None) -> Fact:
    return Fact(Compare(Named("turn"), bound or "==", ORDINALS.index(ordinal) + 1))


@rule
def did(player: Player) -> Fact:
    return Fact(DidBy(player))


@rule
def did_not(player: Player) -> Fact:
    return Fact(Not(DidBy(player)))


def happened(events: Events) -> Condition:
    if events[0].happens == "play" and events[0].subject and len(events) == 1:
        plain = replace(events[0], subject=())
        first = events[0].subject[0]
        if plain == type(plain)("play") and not isinstance(first, Group):
            return Matches(first, (Is("state", "new"),))
    return joined(Or, [Happened(event) for event in events])


def player_did(player: Player, deeds: Events) -> Fact:
    if player is Player.BOTH:
        return Fact(And(tuple(player_did(side, deeds).condition for side in _SIDES)))
    return Fact(happened(player_does(player, deeds)), player)


@rule
def player_did_not(player: Player, deeds: Events) -> Fact:
    if player is Player.BOTH:
        return Fact(And(tuple(player_did_not(side, deeds).condition for side in _SIDES)))
    return Fact(Not(player_did(player, deeds).condition), player)


def card_did(cards: Phrase, events: Events) -> Fact:
    return Fact(happened(card_does(cards, events)), cards=cards)


def _in_its_tense(build: Callable[..., Fact]) -> Callable[..., Fact]:
    @wraps(build)
    def fact(tokens: list[Token], *parts: Any) -> Fact:
        made = build(*parts)
        is_present = any(t.kind == "ko's" or (t.inflected and t.kind in _DOINGS) for t in tokens)
        is_present |= tokens[0].kind == "you" and tokens[1].kind in _DOINGS
        if is_present and isinstance(made.condition, Happened):
            return replace(made, condition=Foreseen(made.condition.event))
        return made

    return fact


rule["was_done"] = card_did
rule.with_tokens(_in_its_tense(card_did))
rule.with_tokens(_in_its_tense(player_did))


@rule
def card_did_not(cards: Phrase, events: Events) -> Fact:
    return Fact(Not(card_did(cards, events).condition), cards=cards)


@rule
def card_is(cards: Phrase, trait: Filter) -> Fact:
    part = cards[0]
    groups = [pool for pool in part.pools if isinstance(pool, Group)]
    if len(cards) == 1 and len(groups) == len(part.pools) and (least := _how_many_must_fit(part)):
        fitting = [replace(g, filters=canonical((*g.filters, trait))) for g in groups]
        return Fact(Compare(Count(tuple(fitting)), ">=", least))
    return Fact(Matches(as_target(cards), canonical((trait,))), cards=cards)


def _how_many_must_fit(part: Part) -> Amount | None:
    """None where all must, as in "your Characters are red"."""
    if part.position:
        return None
    if part.count is None:
        return 1 if getattr(part.pools[0], "owner", None) is Player.EITHER else None
    return part.count.least if part.count in (ONE, ANY) or part.count.most is None else None


@rule
def just_happened(_noun: Noun, event: When, cause: Cause | None) -> Fact:
    if not (event.origin or cause):
        raise Refusal("unclear-trigger", 'say when, such as "during this turn"')
    return Fact(JustHappened(with_subject(replace(event, cause=cause), (This(),))))


@rule
def is_attacking(cards: Phrase, target: Phrase) -> Fact:
    attacked = card_is(tuple(_as_any(part) for part in target), Is("state", "attacked"))
    attacking = card_is(cards, Is("state", "attacking"))
    return Fact(And((attacking.condition, attacked.condition)), cards=cards)


def _as_any(part: Part) -> Part:
    return part if part.count or not isinstance(part.pools[0], Group) else replace(part, count=ANY)


@rule
def stat_is(number: CardStat, comparison: Comparison) -> Fact:
    return card_is(number.cards, stat_limit(number.stat, comparison))


@rule
def is_a(described: Description) -> Filter:
    return one_of(*(all_of(*group.filters) for group in placeless(described)))
