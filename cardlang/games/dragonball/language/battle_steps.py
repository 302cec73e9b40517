"""Builds what is said of the steps of a battle, of who fights in it, and of skipping."""

from dataclasses import replace

from cardlang.language import nodes as n
from cardlang.language.english.actions import skip
from cardlang.language.english.conditions import player_did, while_attacking
from cardlang.language.english.events import only_then, pools_of
from cardlang.language.english.holdings import Fact
from cardlang.language.english.phrases import Phrase, as_pattern, as_target
from cardlang.language.english.statements import Predicate, predicate_of
from cardlang.language.filters import canonical, groups_of, joined
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.surface import Events
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse, Refusal

SKIP_TURN = n.Decree("skip_rest_of_turn")

rule = Rules()
rule.constants(offense="offense", defense="defense", skip_rest_of_turn=(SKIP_TURN,))


def skips_step(player: n.Player, whose: n.Player, step: str) -> s.Steps:
    if (whose is n.Player.YOU) != (player is n.Player.YOU) or whose not in (n.Player.YOU, s.THEY):
        raise Refusal("unclear-player", "a player skips only their own steps")
    return (n.Forbid(n.When(step, player=player)),)


def skip_during_next_turn(whose: n.Player, what: n.Skippable, again: n.Player) -> s.Steps:
    if whose != again or what == "turn":
        raise Refusal("unclear-player", "a player skips a phase of their own turn")
    return skip(whose, what)


def damage_end(whose: n.Player | None = None) -> n.Moment:
    """The Damage Step is the turn player's."""
    return n.Moment("damage_end", whose)


def damage_step_starts(whose: n.Player | None) -> s.Events:
    return (n.When("damage_start", player=whose),)


def damage_step_ends(whose: n.Player | None) -> s.Events:
    return (n.When("damage_end", player=whose),)


def change_attacker(cards: Phrase) -> s.Steps:
    return (n.Redirect(as_target(cards), "attacker"),)


def change_own_fighter(cards: Phrase) -> s.Steps:
    return (n.Redirect(as_target(cards), "own"),)


def by_attack_or_skill(event: n.When, cards: Phrase) -> s.Events:
    return (replace(event, cause=n.Cause(source=as_pattern(cards))),)


def attacks_as_conditions(items: s.Items) -> s.Items:
    """In a [Permanent] skill, a ban "when" a card attacks holds for as long as it does."""

    def gate(item: s.Item, after: s.Item | None) -> s.Item:
        match item, after:
            case s.Lead((n.When("attack") as event,), None, False), s.Clause((n.Forbid(),)):
                if event == n.When("attack", event.subject, other=event.other) and event.subject:
                    sides = (event.subject, "attacking"), (event.other, "attacked")
                    tests = [_in_role(pools, role) for pools, role in sides if pools]
                    return s.Gate(joined(n.And, tests))
        return item

    return tuple(map(gate, items, (*items[1:], None)))


def _in_role(pools: tuple[n.Pool, ...], role: str) -> n.Condition:
    state = n.Is("state", role)
    if pools == (n.This(),):
        return n.Matches(n.This(), (state,))
    groups = groups_of(pools)
    if len(groups) < len(pools):
        raise Refusal("unclear-card", "describe the cards that attack, and those that they attack")
    fighting = (replace(group, filters=canonical((*group.filters, state))) for group in groups)
    return n.Compare(n.Count(tuple(fighting)), ">=", 1)


def in_charge_phase(deeds: s.Events) -> s.Events:
    return tuple(replace(it, before_main=True) for it in only_then(deeds, n.Turn(n.Player.YOU)))


def did_in_charge_phase(tokens: list[Token], player: n.Player, deeds: s.Events) -> Fact:
    if player is not n.Player.YOU:
        raise Refusal("unclear-player", 'write "during your Charge Phase this turn"')
    return player_did(tokens, player, in_charge_phase(deeds))


def charge_starts(player: n.Player) -> Events:
    """The start of a turn, unless its Charge Phase is skipped."""
    return (n.When("turn_start", player=player, name="charge"),)


def takes_no_blows(cause: n.Cause) -> Predicate:
    """A Unison's damage is the markers that an attack removes (8-4-6)."""
    if cause.how != "battle" or not cause.source:
        raise OtherParse("only an attack damages a Unison")
    return predicate_of(*(n.Cannot(n.When(it, cause=cause)) for it in ("take_damage", "unmark")))


def fails_to_hit(attacker: n.Target, target: Phrase) -> s.Events:
    """That is known as the Damage Step ends."""
    hit = n.Happened(n.When("deal_damage", pools_of(attacker)), in_battle=True)
    missed = joined(n.And, [while_attacking(attacker, target), n.Not(hit)])
    return (n.When("damage_end", during=missed),)
