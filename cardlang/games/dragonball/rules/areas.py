"""Works out from its wording in which areas each skill is at work (9)."""

from collections.abc import Iterator
from dataclasses import replace

from cardlang.games.dragonball.language.vocabulary import ZONES
from cardlang.games.dragonball.rules import keywords
from cardlang.games.dragonball.rules.continuous_effects import matters_outside_play
from cardlang.games.dragonball.rules.costs import CardCost
from cardlang.games.dragonball.rules.implied import held_as_counter
from cardlang.games.dragonball.rules.rulebook import IN_PLAY
from cardlang.games.dragonball.rules.skill_compiler import COUNTER_WINDOW, SkillCompiler
from cardlang.games.dragonball.rules.terms import TERMS, SkillFace
from cardlang.interpreter import areas
from cardlang.interpreter.faces import Usable
from cardlang.language import nodes as n
from cardlang.language.tree import walk

_IN_PLAY = frozenset(IN_PLAY)
_ANYWHERE = frozenset((*ZONES, "under", "resolving"))
_FOLLOWS_ITS_CARD = ("move", "trash", "combo", "use", "ability", "face_up", "cover", "tuck")
"""What can happen to a card that is not in play, and still set off its own skill."""


def _own_places(parts: object) -> Iterator[frozenset[str]]:
    return areas.own_places(parts, TERMS)


def add_usable(face: SkillFace, ability: n.Activated, compiler: SkillCompiler) -> None:
    if ability.timings == keywords.BY_RULE:
        assert isinstance(compiler.printed, n.Keyword)
        face.limited[compiler.printed.name] = compiler.routine(ability)
        return
    is_field = "Field" in compiler.skills
    is_counter = "counter" in compiler.skills
    zones = next(_own_places((ability.conditions, ability.cost, ability.steps)), _IN_PLAY)
    if "keyword" in compiler.skills and n.Is("state", "playable") in walk(ability.conditions):
        zones = next(_own_places(ability.steps))
    is_spent = face.kind == "extra" and not (face.is_z or "Field" in face.keywords)
    if is_spent:  # its later steps find it in the Drop, where using it has put it
        opening = (ability.conditions, ability.cost, _up_to_first_action(ability.steps))
        zones = next(_own_places(opening), _IN_PLAY)
    if areas.is_about_host(ability) and not is_counter:
        zones = areas.ATTACHED
    elif is_field or is_counter or (is_spent and zones == _IN_PLAY):
        orbs = [step for step in ability.cost if isinstance(step, n.Pay) and not step.variable][:1]
        others = tuple(step for step in ability.cost if step not in orbs)
        first = orbs[0] if orbs else n.Pay()
        held = held_as_counter(ability.steps) if is_counter else None
        cost = (CardCost(first.colors, first.more, stays=is_field, is_held=bool(held)), *others)
        steps = (COUNTER_WINDOW,) * is_counter + (held or ability.steps)
        ability, zones = replace(ability, cost=cost, steps=steps), areas.HAND
    if "under" in zones:
        ability = replace(ability, conditions=(*ability.conditions, *_under_its_host(ability)))
    routine = compiler.routine(ability)
    if ability.timings == keywords.ARRIVAL:
        face.on_arrival.append(routine)
    else:
        face.usable.append(Usable(routine, ability.timings, zones))


def _up_to_first_action(steps: tuple[n.Step, ...]) -> tuple[object, ...]:
    match steps:
        case (n.If(condition, then), *_):
            return condition, *_up_to_first_action(then)
        case (n.May(offered), *_):
            return _up_to_first_action(offered)
    return steps[:1]


def _under_its_host(ability: n.Activated | n.Triggered) -> tuple[n.Condition, ...]:
    """It is not at work under any other card than the one that it first names."""
    choices = (node for node in walk((ability.cost, ability.steps)) if isinstance(node, n.Select))
    own = next((each for each in choices if next(_own_places(each.among), None)), None)
    if own is None or any(isinstance(node, n.Ref) for node in walk(own)):
        return ()
    return (n.Compare(n.Count(own.among), ">=", 1),) * (n.Under in map(type, walk(own)))


def add_listening(
    face: SkillFace, ability: n.Triggered | n.Replacement, compiler: SkillCompiler
) -> None:
    parts = (ability.conditions, getattr(ability, "cost", ()), ability.steps)
    said = areas.ATTACHED if areas.is_about_host(ability) else next(_own_places(parts), _IN_PLAY)
    if (
        isinstance(ability, n.Triggered)
        and "under" in said
        and n.This() not in walk(ability.events)
    ):
        ability = replace(ability, only_while=(*ability.only_while, *_under_its_host(ability)))
    for kind, listener in compiler.listeners(ability):
        zones = said
        if listener.about_itself:
            zones = _ANYWHERE if kind in _FOLLOWS_ITS_CARD else _IN_PLAY
        zones |= areas.where_marked(kind, listener, compiler.origin.text)
        areas.add_listener(face, ability, kind, listener, zones, TERMS)


def add_static(face: SkillFace, ability: n.Permanent, compiler: SkillCompiler) -> None:
    zones = frozenset().union(*_own_places(ability)) or _IN_PLAY
    if zones > _IN_PLAY and not any(map(_names_a_place_in_play, walk(ability))):
        zones -= _IN_PLAY  # a bare "this card" is the one whose place has been said
    if any(map(matters_outside_play, walk(ability))):
        zones = _ANYWHERE
    if areas.is_about_host(ability):
        zones = areas.ATTACHED
    areas.add_static(face, ability, compiler.lasting.static(ability), zones, TERMS)


def _names_a_place_in_play(node: object) -> bool:
    is_itself = isinstance(node, n.Group) and n.Among(n.This()) in node.filters
    return is_itself and bool({"field", *IN_PLAY} & set(getattr(node, "zones", ())))
