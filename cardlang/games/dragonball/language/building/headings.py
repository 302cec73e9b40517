"""Builds all that stands before a skill's effect: its brackets, conditions and costs."""

from dataclasses import replace
from itertools import product
from typing import Any

from cardlang.games.dragonball.language.building.actions import orbs
from cardlang.games.dragonball.language.building.conditions import in_turn
from cardlang.games.dragonball.language.notation import Skill
from cardlang.games.dragonball.language.scoping import Heading
from cardlang.language.building.actions import Steps
from cardlang.language.building.descriptions import Description, with_owner
from cardlang.language.building.facts import Fact, Further, joined
from cardlang.language.building.phrases import exactly
from cardlang.language.building.registry import Rules
from cardlang.language.clauses import Link
from cardlang.language.nodes import (
    ALL,
    And,
    Compare,
    Condition,
    Count,
    Group,
    Is,
    Mark,
    Move,
    Or,
    Pay,
    Place,
    Player,
    Select,
    This,
)
from cardlang.language.problems import Refusal
from cardlang.language.unbound import RefTo
from cardlang.language.walking import walk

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
    return Heading(standing=(Compare(Count((Group(Player.YOU, ("drop",)),)), ">=", cards),))


@rule
def bond(cards: int, sort: Description | None) -> Heading:
    groups = with_owner(sort.groups if sort else (Group(),), Player.YOU)
    allies = tuple(replace(group, filters=(*group.filters, _BATTLE_CARD)) for group in groups)
    return Heading(standing=(Compare(Count(allies), ">=", cards),))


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
    """ "Or" joins only conditions: more loosely than "and", unless they share a subject."""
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
    alternatives: dict[Condition, list[Condition]] = {}
    for index, part in enumerate(parts):
        if part is Link.OR:
            if any(isinstance(side, tuple) for side in (parts[index - 1], parts[index + 1])):
                raise Refusal("unclear-list", 'only conditions can be joined by "or" here')
            ways += [[]] * isinstance(parts[index + 1], Fact)
        elif index and parts[index - 1] is Link.OR and not isinstance(part, Fact):
            alternatives.setdefault(ways[-1][-1], []).append(tests.pop(0))
        elif not isinstance(part, Link | tuple):
            test = tests.pop(0)
            ways[-1] += test.conditions if isinstance(test, And) else (test,)
    choices = [[(test, *alternatives.get(test, ())) for test in way] for way in ways]
    ways = [list(way) for each in choices for way in product(*each)]
    if len(ways) == 1:
        return Heading(conditions=tuple(ways[0]), cost=cost)
    either = joined(Or, [way[0] if len(way) == 1 else And(tuple(way)) for way in ways])
    return Heading(conditions=(either,), cost=cost)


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
def pay_any_more(*parts: Any) -> Steps:
    return (*parts[:-1], Pay(variable=True))
