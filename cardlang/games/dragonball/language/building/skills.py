"""Builds a skill's brackets, its heading, and the flat clauses of its effect."""

from dataclasses import replace
from typing import Any

from cardlang.games.dragonball.language.notation import Skill
from cardlang.games.dragonball.language.scoping import Heading, IfLead, assemble, keyword_skill
from cardlang.language.building import sentences as shared
from cardlang.language.building.actions import Steps
from cardlang.language.building.conditions import Fact, Further, any_holds, in_turn
from cardlang.language.building.descriptions import Description, with_owner
from cardlang.language.building.events import Events
from cardlang.language.building.phrases import exactly
from cardlang.language.building.registry import Rules
from cardlang.language.building.sentences import Items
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
from cardlang.language.nodes import (
    ALL,
    Ability,
    And,
    Compare,
    Condition,
    Count,
    Group,
    Is,
    Keyword,
    Mark,
    Moment,
    Move,
    Or,
    Place,
    Player,
    Select,
    This,
    TokenRule,
    Turn,
)
from cardlang.language.problems import Refusal

_BATTLE_CARD = Is("kind", "battle")

rule = Rules()
rule.constants(once_per_turn=Heading(once_per_turn=True))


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
