"""Builds a skill's brackets, its heading, and the flat clauses of its effect."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from cardlang.games.dragonball.language.building.actions import orbs
from cardlang.games.dragonball.language.building.choices import narrowed
from cardlang.games.dragonball.language.building.conditions import in_turn
from cardlang.games.dragonball.language.notation import Skill
from cardlang.games.dragonball.language.reaching import WhileGate
from cardlang.games.dragonball.language.scoping import Heading, IfLead, assemble, keyword_skill
from cardlang.language.building import sentences as shared
from cardlang.language.building.actions import Steps
from cardlang.language.building.conditions import Fact, Further, any_holds
from cardlang.language.building.descriptions import Description, with_owner
from cardlang.language.building.events import Events
from cardlang.language.building.phrases import Part, as_target, exactly
from cardlang.language.building.registry import Rules
from cardlang.language.building.sentences import Items
from cardlang.language.building.statements import Predicate
from cardlang.language.clauses import (
    Clause,
    Delay,
    Gate,
    Instead,
    Lead,
    Link,
    Opening,
    Sentence,
    Trailing,
)
from cardlang.language.drafts import RefTo
from cardlang.language.filters import without
from cardlang.language.nodes import (
    ALL,
    Ability,
    And,
    By,
    Choose,
    Compare,
    Condition,
    Count,
    Forbid,
    Grant,
    Group,
    Happened,
    Is,
    Keyword,
    Mark,
    Moment,
    Move,
    Or,
    Pay,
    Permanent,
    Place,
    Player,
    Ref,
    Select,
    Shares,
    This,
    TokenRule,
    Toll,
    Turn,
    When,
)
from cardlang.language.problems import Refusal
from cardlang.language.scoping import shield
from cardlang.language.tokens import Token
from cardlang.language.walking import walk

_BATTLE_CARD = Is("kind", "battle")

rule = Rules()
rule.constants(
    once_per_turn=Heading(once_per_turn=True),
    displaced_play=When("play"),
    battle_end=Moment("battle_end"),
)


@rule
def timings(*names: str) -> Heading:
    return Heading(timings=names)


@rule
def limit(times: int) -> Heading:
    if not times:
        raise Refusal("misplaced-number", "a skill with a limit of 0 could never be used")
    return Heading(limit=times)


@rule
def marker_cost(by: int) -> Heading:
    return Heading(cost=(Mark(This(), by, "marker"),))


@rule
def spirit_boost(markers: int) -> Heading:
    unison = Select(ALL, (Group(Player.YOU, (), (Is("kind", "unison"),)),))
    return Heading(cost=(Mark(unison, -markers, "Spirit Boost"),))


@rule
def burst(cards: int) -> Heading:
    top = Select(exactly(cards), (Group(Player.YOU, ("deck",)),), "top")
    return Heading(cost=(Move(top, Place("drop")),))


@rule
def sparking(cards: int) -> Heading:
    return Heading(conditions=(Compare(Count((Group(Player.YOU, ("drop",)),)), ">=", cards),))


@rule
def bond(cards: int, sort: Description | None) -> Heading:
    groups = with_owner(sort.groups if sort else (Group(),), Player.YOU)
    allies = tuple(replace(group, filters=(*group.filters, _BATTLE_CARD)) for group in groups)
    return Heading(conditions=(Compare(Count(allies), ">=", cards),))


@rule
def tags(*parts: Heading | Skill) -> Heading:
    whole = Heading()
    for part in parts:
        whole = whole.joined(Heading(skill=part) if isinstance(part, Skill) else part)
    return whole


@rule
def heading(listed: Heading | None = None) -> Heading:
    return listed or Heading()


@rule
def requirements(*parts: Steps | Further | Link) -> Heading:
    """ "Or" binds more loosely than "and", and joins only conditions."""
    items = [part for part in parts if not isinstance(part, Link)]
    cost = tuple(step for item in items if isinstance(item, tuple) for step in item)
    facts = [item for item in items if not isinstance(item, tuple)]
    if not facts:
        tests = []
    elif isinstance(facts[0], Fact):
        tests = in_turn(facts[0], tuple(facts[1:]))
    else:
        raise Refusal("missing-subject", "say which card or player this is about")
    if any(isinstance(node, RefTo) for node in walk(tuple(tests))):
        raise Refusal("unbound-reference", "nothing has been done before a skill's conditions")
    ways: list[list[Condition]] = [[]]
    for index, part in enumerate(parts):
        if part is Link.OR:
            if any(isinstance(side, tuple) for side in (parts[index - 1], parts[index + 1])):
                raise Refusal("unclear-list", 'only conditions can be joined by "or" here')
            ways.append([])
        elif not isinstance(part, Link | tuple):
            test = tests.pop(0)
            ways[-1] += test.conditions if isinstance(test, And) else (test,)
    if len(ways) == 1:
        return Heading(conditions=tuple(ways[0]), cost=cost)
    first, *others = (Fact(way[0] if len(way) == 1 else And(tuple(way))) for way in ways)
    either = any_holds(first, *others)
    assert isinstance(either, Or)
    return Heading(conditions=(either,), cost=cost)


@rule
def skill(
    head: Heading, more: Heading | None, sentences: tuple[Sentence, ...], options: Any
) -> tuple[Ability, ...]:
    return assemble(head.joined(more), sentences, *(options or ((), ())))


@rule
def skill_with_cards(
    head: Heading, more: Heading | None, cards: Description
) -> tuple[Ability, ...]:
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
def closing_turn(player: Player) -> Trailing:
    return Trailing(Gate(Turn(player)))


@rule
def after_combo_battle(events: Events) -> Items:
    return (Lead(events), Opening(Delay(Moment("battle_end"))))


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
def two_headings(first: Heading, second: Heading) -> Heading:
    return first.joined(second)


@rule
def mistyped_if(fact: Fact) -> Fact:
    """ "Of" is one key away from "If", and can begin no requirement."""
    return fact


@rule
def pay_uncircled(*paid: str | int) -> Steps:
    return (orbs(*paid),)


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
    toll = Toll(cost if payer is Player.YOU else (By(payer, cost),))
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
    return WhileGate(condition) if tokens[0].kind in ("while", "as") else Gate(condition)


@rule
def gated_chain(gate: Gate | Lead, items: Items) -> Items:
    if isinstance(gate, Lead) and isinstance(items[0], Gate):
        raise Refusal("unclear-trigger", "this says when the event happens")  # and is read so too
    return (gate, *items)


@rule
def continued(predicate: Predicate, tails: tuple[Any, ...]) -> Clause:
    """Without a duration of its own, it lasts as long as what it continues."""
    return shared.continued(replace(predicate, additional=True), tails)


@rule
def pay_any_more(*parts: Any) -> Steps:
    return (*parts[:-1], Pay(variable=True))


@rule
def once_only_skill(
    head: Heading, more: Heading | None, sentences: tuple[Sentence, ...]
) -> tuple[Ability, ...]:
    """A card that can't be KO'd "once per turn" is spared the first time."""
    match skill(head, more, sentences, None):
        case (Permanent(steps, conditions),) if spared := shield(steps, conditions):
            return (spared,)
    raise Refusal("wrong-timing", "write [Once per turn] at the start of the skill")
