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
from cardlang.games.dragonball.rules.terms import Listening, SkillFace, Usable
from cardlang.interpreter.face_compiler import add_safeguard
from cardlang.language import nodes as n
from cardlang.language.tree import walk

_IN_PLAY = frozenset(IN_PLAY)
_HAND = frozenset({"hand"})
_ANYWHERE = frozenset((*ZONES, "under", "resolving"))
_FOLLOWS_ITS_CARD = ("move", "trash", "combo", "use", "ability", "face_up", "cover")
"""What can happen to a card that is not in play, and still set off its own skill."""


def _own_places(parts: object) -> Iterator[frozenset[str]]:
    """Where the card is said to be, each time that the text does something with it."""
    for node in walk(parts):
        if isinstance(node, n.Group) and n.Among(n.This()) in node.filters:
            zones = set(node.zones or ("field",))
            yield frozenset(zones - {"field"}) | (_IN_PLAY if "field" in zones else frozenset())
        elif isinstance(node, n.Play | n.Combo) and node.cards == n.This():
            yield _HAND
        elif isinstance(node, n.Among):
            continue  # "other than this card" says nothing of where it is
        elif _is_done_to_itself(node) and n.Negate("this") not in walk(node):
            yield _IN_PLAY


def _is_done_to_itself(node: object) -> bool:
    cards = getattr(node, "cards", None)
    return n.This() in (cards.parts if isinstance(cards, n.Both) else (cards,))


def add_usable(face: SkillFace, ability: n.Activated, compiler: SkillCompiler) -> None:
    is_field = "Field" in compiler.skills
    is_counter = "counter" in compiler.skills
    zones = next(_own_places((ability.conditions, ability.cost, ability.steps)), _IN_PLAY)
    if "keyword" in compiler.skills and n.Is("state", "playable") in walk(ability.conditions):
        zones = next(_own_places(ability.steps))
    is_spent = face.kind == "extra" and not (face.is_z or "Field" in face.keywords)
    if is_spent:  # its later steps find it in the Drop, where using it has put it
        zones = next(_own_places((ability.conditions, ability.cost, ability.steps[:1])), _IN_PLAY)
    if is_field or is_counter or (is_spent and zones == _IN_PLAY):
        orbs = [step for step in ability.cost if isinstance(step, n.Pay) and not step.variable][:1]
        others = tuple(step for step in ability.cost if step not in orbs)
        first = orbs[0] if orbs else n.Pay()
        held = held_as_counter(ability.steps) if is_counter else None
        cost = (CardCost(first.colors, first.more, stays=is_field, is_held=bool(held)), *others)
        steps = (COUNTER_WINDOW,) * is_counter + (held or ability.steps)
        ability, zones = replace(ability, cost=cost, steps=steps), _HAND
    routine = compiler.routine(ability)
    if ability.timings == keywords.ARRIVAL:
        face.on_arrival.append(routine)
    else:
        face.usable.append(Usable(routine, ability.timings, zones))


def add_listening(
    face: SkillFace, ability: n.Triggered | n.Replacement, compiler: SkillCompiler
) -> None:
    replacing = isinstance(ability, n.Replacement)
    parts = (ability.conditions, getattr(ability, "cost", ()), ability.steps)
    said = next(_own_places(parts), _IN_PLAY)
    for kind, listener in compiler.listeners(ability):
        zones = said
        if listener.about_itself:
            zones = _ANYWHERE if kind in _FOLLOWS_ITS_CARD else _IN_PLAY
        if zones & _IN_PLAY:
            index = face.replacements if replacing else face.triggers
            index.setdefault(kind, []).append(listener)
        if zones - _IN_PLAY:
            face.listening.append(Listening(kind, replacing, listener, zones - _IN_PLAY))


def add_static(face: SkillFace, ability: n.Permanent, compiler: SkillCompiler) -> None:
    zones = frozenset().union(*_own_places(ability)) or _IN_PLAY
    if zones > _IN_PLAY and not any(map(_names_a_place_in_play, walk(ability))):
        zones -= _IN_PLAY  # a bare "this card" is the one whose place has been said
    if any(map(matters_outside_play, walk(ability))):
        zones = _ANYWHERE
    static = add_safeguard(face, ability, compiler.lasting.static(ability))
    if zones & _IN_PLAY:
        face.statics.append(static)
    for zone in zones - _IN_PLAY:
        face.distant_statics.setdefault(zone, []).append(static)


def _names_a_place_in_play(node: object) -> bool:
    is_itself = isinstance(node, n.Group) and n.Among(n.This()) in node.filters
    return is_itself and bool({"field", *IN_PLAY} & set(getattr(node, "zones", ())))
