"""Compiles a card: what is printed on each side, and its skills."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import product
from typing import cast

from cardlang.cards import CardDefinition
from cardlang.games import rulebook
from cardlang.games.dragonball.language.notation import spaced_name, with_colors
from cardlang.games.dragonball.language.paying import Z_COST
from cardlang.games.dragonball.rules import keywords
from cardlang.games.dragonball.rules.areas import add_listening, add_static, add_usable
from cardlang.games.dragonball.rules.implied import (
    barring_use,
    flipping_once,
    shuffling_after,
    spent_only_by_acting,
    while_it_stands,
)
from cardlang.games.dragonball.rules.skill_compiler import SkillCompiler
from cardlang.games.dragonball.rules.terms import HIDDEN, TERMS, SkillFace
from cardlang.interpreter.face_compiler import FaceCompiler, headings
from cardlang.interpreter.faces import Allowance, Face, Origin
from cardlang.language import nodes as n
from cardlang.language.parser import Parser
from cardlang.language.tree import walk
from cardlang.rules.rulebook import understood

_HIDDEN = n.Is("state", "hidden_mode")


class CardCompiler(FaceCompiler):
    terms = TERMS
    numbers_both_sides = True

    @property
    def parser(self) -> Parser:
        return rulebook("dragonball").parser

    def read(self, card: CardDefinition, back: bool) -> tuple[n.Ability, ...]:
        return understood(card, rulebook("dragonball").read_card(card, back))

    def blank(self, side: CardDefinition) -> SkillFace:
        kind = side.category.removeprefix("z-")
        face = SkillFace(side, (), kind, side.cost, side.power, 0, is_z=kind != side.category)
        face.orbs = tuple(color for color, count in side.specified for _ in range(count))
        face.z_cost = side.z_cost
        face.can_combo = kind == "battle" and side.combo_power is not None
        face.combo_cost, face.combo_power = side.combo_cost or 0, side.combo_power or 0
        return face

    def printed(self, face: Face) -> Mapping[str, Iterable[str]]:
        side = face.side
        return {
            "name": [spaced_name(side.name)], "color": side.colors, "number": (side.id,),
            "class": ["z"] * cast(SkillFace, face).is_z,
            "character": map(spaced_name, _with_team(side.characters)),
            "trait": map(spaced_name, side.traits),
            **_mentions(face.text.abilities),
        }  # fmt: skip

    def face_down(self, front: Face) -> SkillFace:
        """Its original numbers can still be read (23-5-2-4). Only skills that say so work."""
        face = SkillFace(front.definition, front.abilities, HIDDEN, front.cost, front.power, 0)
        face.front, face.recalls, face.is_token = front, front.recalls, front.is_token
        face.is_z = cast(SkillFace, front).is_z
        for index, ability in enumerate(front.text.abilities):
            if _speaks_of_itself_as_hidden(ability):
                self.add(face, ability, Origin(index, str(index), front.text, ability))
        return face

    def timings(self, ability: n.Ability) -> Iterable[str]:
        return {*_timings(ability), *getattr(ability, "timings", ())}

    def add(self, face: Face, ability: n.Ability, origin: Origin) -> None:
        assert isinstance(face, SkillFace)
        compiler = _compiler(origin, ability)
        match run := keywords.as_run(ability, face.side.z_cost):
            case n.Activated():
                add_usable(face, shuffling_after(while_it_stands(run)), compiler)
            case n.Triggered() | n.Replacement():
                run = flipping_once(spent_only_by_acting(run), face.side.back is None)
                add_listening(face, shuffling_after(run), compiler)
            case n.Permanent() if isinstance(ability, n.Keyword):
                face.keywords -= {ability.name}  # it is had only while its condition holds
                add_static(face, run, compiler)
            case n.Permanent():
                is_used = face.kind == "extra" and not face.is_z
                for step in (barring_use(run) if is_used else run).steps:
                    add_static(face, replace(run, steps=(step,)), compiler)


COMPILER = CardCompiler()


def face_of(card: CardDefinition) -> SkillFace:
    """The front."""
    return cast(SkillFace, COMPILER.front(card))


def _speaks_of_itself_as_hidden(ability: n.Ability) -> bool:
    return any(
        (isinstance(node, n.Matches) and node.cards == n.This() and _HIDDEN in node.filters)
        or (isinstance(node, n.Group) and {n.Among(n.This()), _HIDDEN} <= set(node.filters))
        for node in walk(ability)
    )


def _mentions(abilities: tuple[n.Ability, ...]) -> dict[str, list[str]]:
    """The names and keywords in a card's text, and those that each keyword skill calls for."""
    found: dict[str, list[str]] = {}
    for node in walk(abilities):
        if isinstance(node, n.Is | n.Gain):
            found.setdefault(f"mention {node.aspect}", []).append(node.value)
        elif isinstance(node, n.Keyword):
            found.setdefault("mention keyword", []).extend(_keywords(node))
            wanted = [item for item in walk(node) if isinstance(item, n.Is)]
            for keyword, item in product(_keywords(node), wanted):
                found.setdefault(f"{keyword} {item.aspect}", []).append(item.value)
    return found


def _with_team(characters: tuple[str, ...]) -> tuple[str, ...]:
    """A card of several characters also answers to them all at once, as <One/Other>."""
    return (*characters, "/".join(characters)) if len(characters) > 1 else characters


def _keywords(ability: n.Ability) -> frozenset[str]:
    return TERMS.with_family(ability.name) if isinstance(ability, n.Keyword) else frozenset()


def _timings(ability: n.Ability) -> set[str]:
    if isinstance(ability, n.Activated):
        timings = {*ability.timings, ability.timings[0].split("_")[0]}
        return timings | ({"counter_attack"} if "counter_battle_attack" in timings else set())
    if isinstance(ability, n.Triggered):
        return {"auto"}
    return {"permanent"} if isinstance(ability, n.Permanent | n.Replacement) else set()


def _compiler(origin: Origin, printed: n.Ability) -> SkillCompiler:
    names = _keywords(printed)
    costs = {node.skill for node in walk(getattr(printed, "cost", ())) if isinstance(node, n.Mark)}
    sort = "keyword" if names else "non-keyword"
    skills = {f"skill {origin.key}", sort, *names, *_timings(printed), *costs}
    skills |= {Z_COST} if "Z-Awaken" in names else set()
    if isinstance(printed, n.Keyword) and printed.colors:
        skills.add(with_colors(printed.name, printed.colors))
    allowances = [Allowance("card", "marker", 1)] * ("marker" in costs)
    shared = names & {"Over Realm", "Dark Over Realm", "Z-Awaken"}
    allowances += [Allowance("player", name.removeprefix("Dark "), 1) for name in shared]
    if limit := getattr(printed, "limit", 0):
        allowances.append(Allowance("copies", f"skill {origin.key}", limit))
    compiler = SkillCompiler(TERMS, origin, frozenset(skills - {""}), tuple(allowances), printed)
    compiler.labels |= headings(printed)
    return compiler
