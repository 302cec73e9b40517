"""Builds conditions: facts about cards and about this turn, and lists of facts."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from cardlang.language import nodes as n
from cardlang.language.english.amounts import their_total
from cardlang.language.english.causes import caused
from cardlang.language.english.descriptions import PLACELESS, Description, narrowed_groups
from cardlang.language.english.events import (
    attack_is_negated,
    card_does,
    deck_runs_out,
    is_played,
    player_does,
    takes_damage,
)
from cardlang.language.english.holdings import (
    Fact,
    Further,
    Holding,
    card_is_there,
    has,
    is_told_apart,
    tally_is,
    there_is,
)
from cardlang.language.english.mentions import ORDINALS
from cardlang.language.english.phrases import (
    ANY,
    ITSELF,
    ONE,
    Part,
    Phrase,
    as_pattern,
    as_target,
    narrowed,
    owned_bare,
    recalled,
)
from cardlang.language.english.places import Source, owned_by
from cardlang.language.english.statements import CardStat
from cardlang.language.english.terms import Noun
from cardlang.language.english.traits import (
    YOURS,
    Comparison,
    aspect_includes,
    is_badge,
    stat_limit,
    that_costs,
    with_neither,
)
from cardlang.language.filters import (
    HAS_ATTACHMENT,
    OWNED,
    SIDES_OF_AN_ATTACK,
    all_of,
    canonical,
    groups_of,
    is_picked_out,
    joined,
    kind_of,
    negation,
    one_of,
)
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse, Refusal
from cardlang.language.tree import rewrite, walk

_DOINGS = frozenset(
    {"attack", "block", "deal", "activate", "play", "draw", "take", "combo", "leave", "ko"}
)

rule = Rules()


class Predication(NamedTuple):
    """What is said of a card, and in which tense."""

    trait: n.Filter
    past: bool = False


def in_turn(first: Fact, further: Sequence[Further]) -> list[n.Condition]:
    """In "you have [A] and [B] in your trash", both are in the trash."""
    facts = [first]
    for item in further:
        facts.append(item if isinstance(item, Fact) else item(facts[-1]))
    for at in reversed(range(len(further))):
        own, later = facts[at].holding, facts[at + 1].holding
        if isinstance(further[at], Fact) or not (own and later):
            continue
        is_parallel = all(is_told_apart(each, "color", "keyword") for each in (own, later))
        if is_parallel and all(g.zones in PLACELESS and not g.owner for g in own.groups):
            there = later.groups[0]
            placing = (s.IN_PLAY,) * (s.IN_PLAY in there.filters)
            groups = tuple(
                n.Group(there.owner, there.zones, canonical((*g.filters, *placing)))
                for g in own.groups
            )
            facts[at] = _holds(facts[at].player, replace(own, groups=groups))
    return [fact.condition for fact in facts]


def _holds(player: n.Player | None, holding: Holding) -> Fact:
    return has(player, holding) if player else there_is(holding)


def same_holder(tokens: list[Token], holding: Holding) -> Further:
    word = tokens[0].kind
    if [token.kind for token in tokens] == ["NUMBER", "or", "more", "CHARACTER"]:
        raise OtherParse("these cards are one list")
    is_counted = word in ("have", "NUMBER", "a", "any", "no", "at", "only", "more", "less", "both")

    def fact(before: Fact) -> Fact:
        earlier = before.holding.groups[0] if before.holding else n.Group()
        is_a_pile = earlier.zones not in PLACELESS and not earlier.owner  # "2 energy and {A}"
        if not (is_counted or (word in ("NAME", "both") and is_a_pile)):
            raise OtherParse("these cards are one list")
        if (
            before.holding
            and s.SUCH in walk(before.holding.groups)
            and s.SUCH not in walk(holding.groups)
        ):
            raise OtherParse("these numbers share a noun")
        if not (before.player or before.holding):
            raise Refusal("missing-subject", "say which player this is about")
        is_least = holding.bare and before.holding and before.holding.operator == ">="
        return _holds(before.player, replace(holding, operator=">=") if is_least else holding)

    return fact


def in_turn_of(player: n.Player) -> n.Condition:
    return n.Turn(player)


def while_fighting(cards: n.Target) -> n.Condition:
    return n.Matches(cards, (n.Is("state", "fighting"),))


def while_attacking(cards: n.Target, target: Phrase | None = None) -> n.Condition:
    attacking = n.Matches(cards, (n.Is("state", "attacking"),))
    if target is None:
        return attacking
    attacked = as_pattern(narrowed(target, n.Is("state", "attacked")))
    return n.And((attacking, n.Compare(n.Count(attacked), ">=", 1)))


def condition(tokens: list[Token], fact: Fact) -> n.Condition:
    return _unsummed(tokens, fact.condition)


def all_hold(tokens: list[Token], first: Fact, *further: Further) -> n.Condition:
    says_if = ("and", "if") in pairwise(token.kind for token in tokens)
    if (
        says_if
        and isinstance(last := further[-1], Fact)
        and s.DoneBy in map(type, walk(last.condition))
    ):
        raise OtherParse("this asks about the action before it")
    return _unsummed(tokens, joined(n.And, in_turn(first, further)))


def any_holds(tokens: list[Token], first: Fact, *further: Further) -> n.Condition:
    return _unsummed(tokens, joined(n.Or, in_turn(first, further)))


def _unsummed(tokens: list[Token], test: n.Condition) -> n.Condition:
    """Refuses a test that would add up both players' cards where the text keeps them apart."""
    says_each = "each player 's" in " ".join(token.kind for token in tokens)
    for node in walk(test):
        if isinstance(node, n.Compare):
            owners = {pool.owner for pool in walk(node) if isinstance(pool, n.Group)}
            is_presence = (node.operator, node.right) in ((">=", 1), ("==", 0))
            if (says_each and n.Player.BOTH in owners) or (s.EITHER in owners and not is_presence):
                hint = 'write "each player has", "either player has" or "your and your opponent\'s"'
                raise Refusal(
                    "unclear-player", "it is not clear whose cards are counted", hint=hint
                )
    return test


def _player_before(fact: Fact) -> n.Player:
    if fact.player is None:
        raise Refusal("missing-subject", "say which player this is about")
    return fact.player


def same_player_did_not(deeds: s.Events) -> Further:
    return lambda before: player_did_not(_player_before(before), deeds)


def whose_turn(player: n.Player) -> Fact:
    return Fact(n.Turn(player))


def turn_reached(ordinal: str, bound: n.Operator | None) -> Fact:
    return Fact(n.Compare(n.Named("turn"), bound or "==", ORDINALS.index(ordinal) + 1))


def player_did_not(player: n.Player, deeds: s.Events) -> Fact:
    if player is n.Player.BOTH:
        return Fact(n.And(tuple(player_did_not(side, deeds).condition for side in s.SIDES)))
    return Fact(n.Not(player_did([], player, deeds).condition), player)


def card_did_not(cards: Phrase, events: s.Events) -> Fact:
    return Fact(n.Not(was_done(cards, events).condition), cards=cards)


def _as_any(part: Part) -> Part:
    return (
        part if part.count or not isinstance(part.pools[0], n.Group) else replace(part, count=ANY)
    )


def not_their_turn(player: n.Player) -> Fact:
    other = {n.Player.YOU: n.Player.OPPONENT, n.Player.OPPONENT: n.Player.YOU}
    return whose_turn(other[player]) if player in other else Fact(n.Not(n.Turn(player)))


def same_card(said: Predication) -> Further:
    def fact(before: Fact) -> Fact:
        if not before.cards:
            raise Refusal("missing-subject", "say which card this is about")
        return card_is(before.cards, said)

    return fact


# Of this turn


def happened(events: s.Events) -> n.Condition:
    return joined(n.Or, [n.Happened(event) for event in events])


def in_this_game(fact: Fact) -> Fact:
    def ever(node: Any) -> Any:
        return replace(node, ever=True) if isinstance(node, n.Happened) else node

    return replace(fact, condition=rewrite(fact.condition, ever))


def player_ever_did(tokens: list[Token], player: n.Player, deeds: s.Events) -> Fact:
    return in_this_game(player_did(tokens, player, deeds))


def player_never_did(player: n.Player, deeds: s.Events) -> Fact:
    return in_this_game(player_did_not(player, deeds))


def was_ever_done(cards: Phrase, events: s.Events) -> Fact:
    return in_this_game(was_done(cards, events))


def _check_is_past(tokens: list[Token]) -> None:
    is_present = any(t.kind == "ko's" or (t.inflected and t.kind in _DOINGS) for t in tokens)
    if is_present or (tokens and tokens[0].kind in ("you", "they") and tokens[1].kind in _DOINGS):
        raise OtherParse("this is yet to come")


def player_did(tokens: list[Token], player: n.Player, deeds: s.Events) -> Fact:
    _check_is_past(tokens)
    if player is n.Player.BOTH:
        return Fact(n.And(tuple(player_did([], side, deeds).condition for side in s.SIDES)))
    return Fact(happened(player_does(player, deeds)), player)


def card_did(tokens: list[Token], cards: Phrase, events: s.Events) -> Fact:
    _check_is_past(tokens)
    return was_done(cards, events)


def was_done(cards: Phrase, events: s.Events) -> Fact:
    return Fact(happened(card_does(cards, events)), cards=cards)


def just_happened(card: Noun | s.Mention, event: n.When, cause: n.Cause | None) -> Fact:
    if not (event.origin or cause):
        raise Refusal("unclear-trigger", 'say when, such as "during this turn"')
    if isinstance(card, s.Mention):
        if not (cause or event.happens == "play"):
            raise OtherParse("this asks about a step")
        return was_done(recalled(card), caused(event, cause))
    return Fact(s.JustHappened(card_does(ITSELF, caused(event, cause))[0]))


def just_played(where: Source | None, cause: n.Cause | None) -> Fact:
    return just_happened(Noun(), is_played(where), cause)


# Of a card


def _in_its_tense(tokens: list[Token], trait: n.Filter) -> Predication:
    if any(token.kind == "already" for token in tokens[:2]):
        return Predication(all_of(trait, s.ALREADY), past=True)
    return Predication(trait, any(token.is_past for token in tokens[:2]))


rule.update(is_so=_in_its_tense)


def is_not_so(tokens: list[Token], *traits: n.Filter) -> Predication:
    return _in_its_tense(tokens, with_neither(*traits))


def costs_so(comparison: Comparison) -> Predication:
    return Predication(that_costs(comparison))


def shares_so(aspect: str, cards: n.Target) -> Predication:
    return Predication(n.Shares(aspect, cards))


def card_is(cards: Phrase, said: Predication) -> Fact:
    trait, past = said
    if cards == ITSELF and trait == HAS_ATTACHMENT:
        hint = 'write "is attached" or "has a card attached to it"'
        raise Refusal("ambiguous", "this card could be the equipment, or carry it", hint=hint)
    part = cards[0]
    groups = groups_of(part.pools)
    is_described = len(cards) == 1 and len(groups) == len(part.pools)
    is_bare = is_described and not (part.count or part.plural or part.definite or part.named)
    if is_bare and groups[0].owner and groups[0].zones == (n.FIELD,) and not groups[1:]:
        kind = kind_of(groups[0])
        is_plain = groups[0].filters == ((n.Is("kind", kind),) if kind else ())
        is_singled = trait in SIDES_OF_AN_ATTACK  # its part in the battle says which is meant
        if is_plain and not is_singled and (past or not kind or s.RIVAL in walk(trait)):
            own = s.Mention("that", kind, owner=groups[0].owner, plural=False)  # of two
            cards, is_described = recalled(own), False
    if is_described and (least := _how_many_must_fit(part)):
        if past and not all(map(is_picked_out, groups)):
            raise Refusal("unclear-trigger", 'it is not clear when that was: write "is" or "has"')
        return Fact(n.Compare(n.Count(narrowed_groups(groups, trait)), ">=", least))
    return Fact(n.Matches(as_target(cards), canonical((trait,)), past), cards=cards)


def _how_many_must_fit(part: Part) -> n.Amount | None:
    """None where all must, as in "your Characters are red"."""
    owner = getattr(part.pools[0], "owner", None)
    if part.position:
        return None
    if part.count is None:
        return 1 if owner is s.EITHER or (owner and not (part.plural or part.definite)) else None
    return part.count.least if part.count in (ONE, ANY) or part.count.most is None else None


def _among(cards: s.Mention | None, said: Predication) -> n.Count:
    return n.Count(
        (n.Group(filters=canonical((n.Among(cards or replace(s.IT, plural=True)), said.trait))),)
    )


def none_is(*parts: Any) -> Fact:
    *cards, said = parts
    return Fact(n.Compare(_among(cards[0] if cards else None, said), "==", 0))


def some_is(*parts: Any) -> Fact:
    *least, cards, said = parts
    return Fact(n.Compare(_among(cards, said), ">=", least[0] if least else 1))


def are_alike(cards: s.Mention, aspect: str) -> Fact:
    return Fact(n.Alike(cards, aspect))


def differ_in(cards: s.Mention, stat: str) -> Fact:
    return Fact(n.Alike(cards, stat, same=False))


def stat_is(tokens: list[Token], number: CardStat, comparison: Comparison) -> Fact:
    past = any(token.kind == "was" for token in tokens)
    return card_is(number.cards, Predication(stat_limit(number.stat, comparison), past))


def their_total_is(tokens: list[Token], stat: str, comparison: Comparison) -> Fact:
    return tally_is(their_total(tokens, stat), comparison)


def was_raised(number: CardStat, comparison: Comparison) -> Fact:
    return Fact(n.And((s.DoneBy(n.Player.YOU), stat_is([], number, comparison).condition)))


def name_includes(cards: Phrase, aspect: str, wording: tuple[str, ...] | n.Filter) -> Fact:
    return card_is(cards, Predication(aspect_includes(aspect, wording)))


def color_includes(cards: Phrase, colors: n.Filter) -> Fact:
    return card_is(cards, Predication(colors))


def aspect_is(cards: Phrase, aspect: str, *values: n.Is) -> Fact:
    if any(value.aspect != aspect for value in values):
        raise Refusal("wrong-kind", f"this is not written as a {aspect}")
    return card_is(cards, Predication(one_of(*values)))


def is_attacking(tokens: list[Token], cards: Phrase, target: Phrase) -> Fact:
    return _facing(cards, target, any(token.kind == "battling" for token in tokens))


def _facing(cards: Phrase, target: Phrase, is_either_way: bool) -> Fact:
    states = ("fighting", "fighting") if is_either_way else ("attacking", "attacked")
    own, other = (Predication(n.Is("state", state)) for state in states)
    rival = tuple(_as_any(part) for part in target)
    if is_either_way:
        rival = narrowed(rival, n.Without(YOURS))
    return Fact(
        n.And((card_is(cards, own).condition, card_is(rival, other).condition)), cards=cards
    )


def owns(player: n.Player, cards: s.Mention) -> Fact:
    return card_is(recalled(cards), belongs_to(player))


def was_left_with(cards: Phrase, trait: n.Filter) -> Fact:
    return card_is(cards, Predication(trait))


def while_so(fact: Fact) -> n.Condition:
    return fact.condition


def belongs_to(player: n.Player) -> Predication:
    return Predication(owned_by(player))


def is_of_kind(kind: str) -> n.Filter:
    return n.Is("kind", kind)


def two_share(first: s.Mention, second: s.Mention, aspect: str) -> Fact:
    return card_is(recalled(first), Predication(n.Shares(aspect, second)))


def so_many_are(number: int, bound: n.Operator | None, cards: s.Mention, said: Predication) -> Fact:
    if not bound:
        raise Refusal("misplaced-number", 'write "or more"')  # the grammar reads "1 of" too
    return Fact(n.Compare(_among(cards, said), bound, number))


def in_this_battle(fact: Fact) -> Fact:
    def since_attack(node: Any) -> Any:
        return replace(node, in_battle=True) if isinstance(node, n.Happened) else node

    return Fact(rewrite(fact.condition, since_attack))


def battle_deed(tokens: list[Token], player: n.Player, deeds: s.Events) -> Fact:
    return in_this_battle(player_did(tokens, player, deeds))


def no_battle_deed(player: n.Player, deeds: s.Events) -> Fact:
    return in_this_battle(player_did_not(player, deeds))


def no_battle_damage(player: n.Player) -> Fact:
    return no_battle_deed(player, takes_damage(None))


def no_turn_damage(player: n.Player) -> Fact:
    return player_did_not(player, takes_damage(None))


def card_battle_deed(tokens: list[Token], cards: Phrase, events: s.Events) -> Fact:
    return in_this_battle(card_did(tokens, cards, events))


def card_is_not_there(card: Noun | s.Mention, where: Source) -> Fact:
    return Fact(negation(card_is_there(card, where).condition))


def any_sort(tokens: list[Token], *sorts: n.Filter) -> n.Filter:
    joints = 0  # the "or"s that stand between two sorts, and not within a list of names
    for before, word, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        shares_noun = (tokens[0].kind, tokens[-1].kind) == ("a", "card") and before.kind.isupper()
        is_list = (before.kind == after.kind or shares_noun) and after.kind.isupper()
        joints += word.kind == "or" and not is_list
    if joints < len(sorts) - 1:
        raise OtherParse("these names are one list")
    return one_of(*sorts)


def is_owners(owner: n.Player, noun: Noun) -> n.Filter:
    if noun.zone or noun.filters:
        raise OtherParse("this is a place")
    side = rewrite(belongs_to(owner).trait, lambda item: YOURS if item == OWNED else item)
    return all_of(*noun.sorts, side)


def deck_ran_out(player: n.Player, number: int) -> Fact:
    return Fact(happened(deck_runs_out(player, number)))


def player_attacks(player: n.Player) -> Fact:
    if player is s.THEY:
        raise OtherParse("these are cards")
    attacker = n.Group(player, (n.FIELD,), (n.Is("state", "attacking"),))
    return Fact(n.Compare(n.Count((attacker,)), ">=", 1), player)


def is_battling(card: Noun | s.Mention, rival: Phrase) -> Fact:
    return _facing(recalled(card) if isinstance(card, s.Mention) else ITSELF, rival, True)


def played_from(cards: s.Mention, where: Source) -> Fact:
    return just_happened(cards, is_played(where), None)


def its_first_turn(_noun: Noun) -> Fact:
    return was_done(ITSELF, (n.When("play"),))


def turn_it_was_played(card: n.Target, cause: n.Cause | None) -> n.Condition:
    if card not in (n.This(), s.IT):
        raise Refusal("unclear-card", 'write "this card"')
    return was_done(ITSELF, caused(n.When("play"), cause)).condition


def while_such_attacks(owner: n.Player, cards: Description, target: Phrase | None) -> n.Condition:
    if cards.unique or not any(map(is_badge, cards.groups[0].filters)):
        raise OtherParse("this is one card")
    attackers = narrowed(owned_bare(owner, cards), n.Is("state", "attacking"))
    sides = (attackers, *([narrowed(target, n.Is("state", "attacked"))] if target else []))
    return joined(n.And, [n.Compare(n.Count(as_pattern(side)), ">=", 1) for side in sides])


def and_one_of(tokens: list[Token], first: Fact, second: Fact, *others: Further) -> n.Condition:
    """A dash after "and" keeps the alternatives that follow it together."""
    return n.And((first.condition, any_holds(tokens, second, *others)))


def attack_was_negated(tokens: list[Token], attacker: n.Target) -> Fact:
    negated = in_this_battle(Fact(happened(attack_is_negated(attacker))))
    is_denied = any(token.kind == "not" for token in tokens[-3:])
    return Fact(n.Not(negated.condition)) if is_denied else negated


def is_or_shares(
    tokens: list[Token], cards: Phrase, sort: n.Filter, aspect: str, other: n.Target
) -> Fact:
    if any(token.is_past for token in tokens):
        raise OtherParse("only the present is compared")
    return card_is(cards, Predication(one_of(sort, n.Shares(aspect, other)), False))


def in_any_battle_of(player: n.Player) -> n.Condition:
    attacker = n.Group(None, (n.FIELD,), (n.Is("state", "attacking"),))
    return n.And((n.Turn(player), n.Compare(n.Count((attacker,)), ">=", 1)))


def so_many_differ(number: int, bound: n.Operator, cards: s.Mention, aspect: str) -> Fact:
    return so_many_are(number, bound, cards, Predication(n.Distinct(aspect)))
