"""Builds what is done as something is about to happen, and further happenings to wait for."""

from dataclasses import replace

from cardlang.language import nodes as n
from cardlang.language.english.causes import unless_caused
from cardlang.language.english.events import (
    any_activation,
    attack_is_negated,
    is_moved_from_to,
    moves,
    only_then,
)
from cardlang.language.english.holdings import Fact
from cardlang.language.english.phrases import Phrase, as_pattern
from cardlang.language.english.places import Source
from cardlang.language.english.restrictions import forbid
from cardlang.language.english.sentences import Tails, tolled
from cardlang.language.filters import REVEALED, TURNED_UP
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.registry import Rules
from cardlang.language.problems import Refusal

rule = Rules()
rule.constants(any_ability=(n.When("ability"),))


def as_placed(_ending: str, cards: Phrase, to: n.Place) -> s.Lead:
    return s.Lead(moves(cards, to, None), replaces=True, precedes=True)


def tolled_if(
    subject: s.Subject, deeds: s.Events, occasion: n.Condition | None, again: n.Player,
    restated: s.Events, payer: n.Player, cost: s.Steps, tails: Tails,
) -> s.Clause:  # fmt: skip
    """The deed is said twice, and the second time need not say how it is done."""
    if restated not in (deeds, tuple(replace(deed, cause=None) for deed in deeds)):
        raise Refusal("unclear-trigger", "what can't be done must be what would be done")
    if {again, payer} - {subject.player, s.THEY} or subject.only_if is not None:
        raise Refusal("unclear-player", "a player pays for what they themselves do")
    deeds = only_then(deeds, occasion) if occasion else deeds
    if subject.yours_if is None:
        return tolled(subject.player, deeds, tails, payer, cost, ())
    if not isinstance(subject.yours_if, n.Turn) or any(deed.during for deed in deeds):
        raise Refusal("unclear-player", "say which player this is about")
    turns = (subject.yours_if.player, s.SIDES[subject.yours_if.player is n.Player.YOU])
    each = [
        tolled(side, tuple(replace(d, during=n.Turn(turn)) for d in deeds), tails, side, paid, ())
        for side, turn in zip(s.SIDES, turns, strict=True)
        for paid in [s.with_player(cost, s.THEY, side, "owner")]
    ]
    return replace(each[0], steps=each[0].steps + each[1].steps)


def only_done_by(player: n.Player, cause: n.Cause, deeds: s.Events) -> s.Steps:
    return forbid(player, None, unless_caused(deeds, cause))


def gains_a_keyword(keyword: str, cause: n.Cause | None) -> s.Events:
    return (n.When("gain", name=keyword, cause=cause),)


def is_revealed_and_moved(where: Source, to: n.Place) -> n.When:
    return replace(is_moved_from_to(where, to), during=n.Matches(n.This(), (REVEALED,)))


def is_turned_up_and_moved(where: Source, to: n.Place) -> n.When:
    if {zone for _, zone in where.piles} != {"deck"}:
        raise Refusal("wrong-place", "cards are revealed from the top of a deck")
    return replace(is_moved_from_to(where, to), during=TURNED_UP)


def one_activation(number: int, cards: Phrase) -> s.Events:
    if number != 1:
        raise Refusal("misplaced-number", "effects activate one at a time")
    return any_activation(cards)


def attack_is_negated_by(attacker: n.Target, cause: n.Cause | None) -> s.Events:
    return attack_is_negated(attacker, cause)


def negated_attack_of(player: n.Player, attackers: Phrase) -> Fact:
    if player is not n.Player.YOU:
        raise Refusal("unclear-player", "this effect is yours")
    own = n.Cause("effect", source=(n.This(),))
    event = n.When("negate_attack", as_pattern(attackers), cause=own)
    return Fact(n.Happened(event, in_battle=True))
