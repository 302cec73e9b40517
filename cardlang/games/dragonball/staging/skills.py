"""Reads a compiled card: each skill as the engine runs it, and the areas in which it works."""

from collections.abc import Iterator, Sequence
from typing import cast

from cardlang.games.dragonball.rules.joint_choices import Gather
from cardlang.games.dragonball.rules.rulebook import IN_PLAY
from cardlang.games.dragonball.rules.skill_compiler import COUNTER_WINDOW
from cardlang.games.dragonball.rules.terms import SkillFace
from cardlang.interpreter.faces import Face, Routine
from cardlang.language import nodes as n
from cardlang.language.parsing.tokens import name_key
from cardlang.language.tree import walk
from cardlang.trials.goals import Goal, Running, goals_of, occasions_of


def routines(face: Face) -> Iterator[tuple[Routine, frozenset[str]]]:
    """Each skill of this side that resolves, with the areas in which it can."""
    face = cast(SkillFace, face)
    for listeners in (*face.triggers.values(), *face.replacements.values()):
        yield from ((each.routine, frozenset(IN_PLAY)) for each in listeners)
    yield from ((each.listener.routine, each.zones) for each in face.listening)
    yield from ((each.routine, each.zones) for each in face.usable)
    yield from ((routine, frozenset({"z_deck"})) for routine in face.on_arrival)


def routine_of(face: Face, ability: object) -> Routine:
    return next(routine for routine, _ in routines(face) if routine.compiled is ability)


def as_run(face: Face, index: int) -> tuple[n.Ability, list[Goal]]:
    printed = face.abilities[index]
    if isinstance(printed, n.TokenRule):
        return _making(face, printed)
    node = next((routine.compiled for routine, _ in routines(face) if routine.index == index), None)
    if not isinstance(node, Running):
        return printed, goals_of(printed)
    said = {id(each) for each in walk(printed)}
    flips = any(isinstance(each, n.Flip) for each in walk(printed))

    def is_required(step: object) -> bool:
        """What the rules add, and a cost of nothing, need not cause an event."""
        match step:
            case n.Pay(colors, more, variable):
                return bool(colors or more or variable)
            case n.Mark(by=0) | Gather():
                return False
            case n.Shuffle():
                return id(step) in said
            case n.Flip() if flips and isinstance(printed, n.Keyword):
                return id(step) in said
        return step != COUNTER_WINDOW

    return node, [goal for goal in goals_of(node) if is_required(goal.node)] or [Goal(node)]


def occasions(face: Face, ability: n.Ability) -> Sequence[str | n.When | None]:
    """The rules give a keyword both timings, though its condition may leave it only a battle."""
    if isinstance(ability, n.Activated) and "activate_battle" in ability.timings:
        is_keyword = isinstance(face.abilities[routine_of(face, ability).index], n.Keyword)
        if is_keyword and any(map(_needs_combos, ability.conditions)):
            return ("activate_battle",)
    return occasions_of(ability)


def _needs_combos(test: n.Condition) -> bool:
    match test:
        case n.Compare(n.Count((n.Group(zones=("combo",)),)), ">=", int(least)):
            return least > 0
    return False


def _making(face: Face, rule: n.TokenRule) -> tuple[n.Ability, list[Goal]]:
    """The numbers of a token have acted once the card has played one."""
    for routine, _ in routines(face):
        for goal in goals_of(cast(Running, routine.compiled)):
            names = {name_key(each.value) for each in walk(goal.node) if isinstance(each, n.Is)}
            if isinstance(goal.node, n.Play) and name_key(rule.name) in names:
                return cast(Running, routine.compiled), [goal]
    return rule, [Goal(rule)]


def playing_itself(face: Face, skill: str = "") -> list[Running]:
    """The card's skills, of this name if one is given, that put the card itself into play."""
    return [each for each in named(face, skill) if any(map(_plays_itself, walk(each)))]


def named(face: Face, skill: str) -> list[Running]:
    found = {id(r): r.compiled for r, _ in routines(face) if skill in {"", *r.skills}}
    return cast(list[Running], list(found.values()))


def _plays_itself(step: object) -> bool:
    pools = getattr(step.cards, "among", (step.cards,)) if isinstance(step, n.Play) else ()
    return any(p == n.This() or n.Among(n.This()) in getattr(p, "filters", ()) for p in pools)
