"""Builds a skill out of its heading and the flat clauses of its effect."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from cardlang.games.dragonball.language.building.choices import narrowed
from cardlang.games.dragonball.language.scoping import (
    BattleEndLead,
    Heading,
    IfLead,
    assemble,
    keyword_skill,
)
from cardlang.language.building import sentences as shared
from cardlang.language.building.actions import Steps
from cardlang.language.building.descriptions import Description
from cardlang.language.building.events import Events
from cardlang.language.building.phrases import Part, as_target
from cardlang.language.building.registry import Rules
from cardlang.language.building.sentences import Items
from cardlang.language.building.statements import paid_by
from cardlang.language.clauses import (
    Clause,
    Delay,
    Gate,
    Instead,
    Lead,
    Link,
    Opening,
    Sentence,
)
from cardlang.language.filters import without
from cardlang.language.nodes import (
    Ability,
    Choose,
    Condition,
    Forbid,
    Grant,
    Happened,
    Keyword,
    Moment,
    Or,
    Permanent,
    Player,
    Ref,
    Select,
    Shares,
    TokenRule,
    Turn,
    When,
)
from cardlang.language.problems import Refusal
from cardlang.language.scoping import shield
from cardlang.language.tokens import Token
from cardlang.language.unbound import UNSAID

rule = Rules()
rule.constants(
    displaced_play=When("play"),
    battle_end=Moment("battle_end"),
)


@rule
def skill(
    head: Heading, more: Heading | None, sentences: tuple[Sentence, ...], options: Any
) -> tuple[Ability, ...]:
    return assemble(head.joined(more), sentences, *(options or ((), ())))


@rule
def skill_with_cards(
    head: Heading, more: Heading | None, cards: Description
) -> tuple[Ability, ...]:
    if any(group.owner or group.zones not in ((), (UNSAID,)) for group in cards.groups):
        raise Refusal("wrong-place", "the keyword says where its cards are: only describe them")
    each = [(group,) for group in cards.groups] if cards.with_and else [cards.groups]
    return (keyword_skill(head.joined(more), cards=tuple(each)),)


@rule
def skill_without_effect(head: Heading, more: Heading | None) -> tuple[Ability, ...]:
    return (keyword_skill(head.joined(more)),)


@rule
def plain_keyword(name: str) -> tuple[Ability, ...]:
    return (Keyword(name),)


@rule
def token_number(number: int, stat: str) -> tuple[str, int]:
    return stat, number


@rule
def token_rule(_opening: str, name: str, *numbers: tuple[str, int]) -> tuple[Ability, ...]:
    stats = [stat for stat, _ in numbers]
    if sorted(stats) not in (["power"], ["combo_cost", "combo_power", "power"]):
        raise Refusal("wrong-kind", "a token has a power, and both combo numbers or neither")
    return (TokenRule(name, tuple(sorted(numbers, reverse=True))),)


@rule
def rule_clause(stated: Ability | tuple[Ability, ...]) -> Items:
    rules = stated if isinstance(stated, tuple) else (stated,)
    return tuple(item for each in rules for item in (Link.AND, Clause((), rule=each)))[1:]


@rule
def sentence_apart(items: Items) -> Sentence:
    return Sentence(Link.APART, items)


@rule
def sentence_after(items: Items) -> Sentence:
    return Sentence(Link.THEN, items)


@rule
def sentence_otherwise(items: Items) -> Sentence:
    return Sentence(Link.OTHERWISE, items)


@rule
def lasting_chain(until: Moment, items: Items) -> Items:
    return (Opening(until), *items)


@rule
def lead_and_gate(lead: Lead, condition: Condition, items: Items) -> Items:
    return (lead, Gate(condition), *items)


@rule
def done_instead(steps: Steps, tails: tuple[Any, ...]) -> Clause:
    return shared.stated(steps, (*tails, Instead(None)))


@rule
def after_battle_in_which(events: Events) -> Lead:
    if all(event.happens == "battle" for event in events):
        return Lead(tuple(replace(event, happens="battle_end") for event in events))
    return BattleEndLead(events)


@rule
def sure_replacement_lead(events: Events) -> Lead:
    return Lead(events, replaces=True)


@rule
def during_next_turn(player: Player) -> list[Moment | Delay]:
    return [Moment("turn_end"), Delay(Moment("turn_start", player))]


@rule
def tails(*parts: Any) -> tuple[Any, ...]:
    return tuple(tail for part in parts for tail in (part if isinstance(part, list) else [part]))


@rule
def event_gate(events: Events) -> Lead:
    return IfLead(events)


@rule
def delayed_chain(moment: Moment, items: Items) -> Items:
    return (Opening(Delay(moment)), *items)


@rule
def turn_chain(player: Player, items: Items) -> Items:
    return (Gate(Turn(player)), *items)


@rule
def in_next_turn(player: Player) -> Items:
    return (Opening(Delay(Moment("turn_start", player))), Opening(Moment("turn_end")))


@rule
def after_turn_in_which(events: Events) -> Items:
    tests = tuple(map(Happened, events))
    return (Lead((When("turn_end"),)), Gate(Or(tests) if tests[1:] else tests[0]))


@rule.with_tokens
def sequel_clause(tokens: list[Token], steps: Steps, tails: tuple[Any, ...]) -> Clause:
    if tokens[0].kind == "also":
        return shared.imperative(tokens[1:], steps, tails)
    return shared.acted(Player.OPPONENT, None, steps, tails)


@rule
def tolled(
    player: Player,
    deeds: Events,
    early: tuple[Any, ...],
    payer: Player,
    cost: Steps,
    late: tuple[Any, ...],
) -> Clause:
    if payer is not player or player is Player.BOTH:
        raise Refusal("unclear-player", "a player pays for what they themselves do")
    for deed in deeds:
        if deed.happens not in ("attack", "play") and not deed.timing.startswith("counter"):
            raise Refusal("misplaced-cost", "only an attack, a play or a [Counter] can have a toll")
    toll = paid_by(payer, cost)
    bans = tuple(Forbid(replace(deed, player=player), toll=toll) for deed in deeds)
    return shared.stated(bans, early + late)


@rule.with_tokens
def for_matching(tokens: list[Token], steps: Steps, aspect: str, *rest: Any) -> Clause:
    """ "If their names match" is asked of each card that the change is for."""
    *_, again, others = rest
    grant = steps[0]
    if aspect != again or not (isinstance(grant, Grant) and isinstance(grant.cards, Select)):
        raise Refusal("unclear-card", '"their" must be the cards that are changed')
    differ = ("not", "match") in pairwise(token.kind for token in tokens)
    test = without(Shares(aspect, others)) if differ else Shares(aspect, others)
    cards = as_target(narrowed((Part(grant.cards.among, grant.cards.count),), test))
    return Clause((replace(grant, cards=cards), *steps[1:]))


@rule
def rated_chain(times: shared.Rate, items: Items) -> Items:
    """In "for each ..., choose a card and KO it", as many are chosen."""
    match items:
        case (Clause((Choose(),)) as first, Link.AND, Clause((step,)) as second, *rest) if getattr(
            step, "cards", None
        ) == Ref("it") and rest[:1] in ([], [Link.THEN]):
            return (*shared.rated_chain(times, (first,)), Link.AND, second, *rest)
    return shared.rated_chain(times, items)


@rule.with_tokens
def gate(tokens: list[Token], condition: Condition) -> Gate:
    words = " ".join(token.kind for token in tokens)
    if words.startswith("when ") and words.endswith(("is attacked", "placed under a other card")):
        raise Refusal("unclear-trigger", "this is an event")  # as the grammar also reads it
    return shared.gate(tokens, condition)


@rule
def gated_chain(gate: Gate | Lead, items: Items) -> Items:
    if isinstance(gate, Lead) and isinstance(items[0], Gate):
        raise Refusal("unclear-trigger", "this says when the event happens")  # and is read so too
    return shared.gated_chain(gate, items)


@rule
def once_only_skill(
    head: Heading, more: Heading | None, sentences: tuple[Sentence, ...]
) -> tuple[Ability, ...]:
    """A card that can't be KO'd "once per turn" is spared the first time."""
    match skill(head, more, sentences, None):
        case (Permanent(steps, conditions),) if spared := shield(steps, conditions):
            return (spared,)
    raise Refusal("wrong-timing", "write [Once per turn] at the start of the skill")
