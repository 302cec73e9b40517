"""Compiles a card: what is printed on each side, and its skills."""

from dataclasses import replace
from functools import lru_cache
from itertools import product

from cardlang.cards import Back, CardDefinition
from cardlang.games import rulebook
from cardlang.games.dragonball.language.notation import SKILLS, spaced_name
from cardlang.games.dragonball.rules import keywords
from cardlang.games.dragonball.rules.areas import add_listening, add_static, add_usable
from cardlang.games.dragonball.rules.implied import shuffling_after, spent_only_by_acting
from cardlang.games.dragonball.rules.skill_compiler import SkillCompiler
from cardlang.games.dragonball.rules.terms import TERMS, SkillFace
from cardlang.interpreter.face_compiler import describe, note_gainable
from cardlang.interpreter.faces import Allowance, Gainable
from cardlang.language import nodes as n
from cardlang.language.tree import walk
from cardlang.rules.rulebook import understood


@lru_cache(maxsize=8192)
def face_of(card: CardDefinition, gainable: Gainable = ()) -> SkillFace:
    """The front."""
    sides = [Back(card.name, card.power, card.text), *filter(None, [card.back])]
    read = rulebook("dragonball").read
    texts = [understood(card, read(side.text, card.category, card.own_words)) for side in sides]
    every = tuple(ability for text in texts for ability in text)
    front = _side(card, sides[0], every, 0, texts[0])
    if card.back:
        back = front.other_side = _side(card, card.back, every, len(texts[0]), texts[1])
        back.other_side = front
        front.recalls = back.recalls = front.recalls | back.recalls
        front.gives_traits |= back.gives_traits
        _add_gainable(back, gainable)
    _add_gainable(front, gainable)
    return front


@lru_cache(maxsize=256)
def token_face(
    name: str,
    gainable: Gainable,
    power: int = 0,
    combo_cost: int | None = None,
    combo_power: int | None = None,
) -> SkillFace:
    card = CardDefinition(
        name.replace(" ", "-"), name, "battle", "dragonball", power=power,
        combo_cost=combo_cost, combo_power=combo_power,
    )  # fmt: skip
    token = _side(card, Back(name, power), (), 0, ())
    token.is_token = True
    token.traits |= {("class", "token")}
    _add_gainable(token, gainable)
    return token


def _add_gainable(face: SkillFace, gainable: Gainable) -> None:
    for index, keyword, ability in note_gainable(face, gainable):
        _add(face, index, ability, gained=keyword)


def _side(
    card: CardDefinition,
    side: Back,
    every: tuple[n.Ability, ...],
    first: int,
    abilities: tuple[n.Ability, ...],
) -> SkillFace:
    kind = card.category.removeprefix("z-")
    face = SkillFace(card, every, kind, card.cost, side.power, 0, is_z=kind != card.category)
    face.orbs = tuple(color for color, count in card.specified for _ in range(count))
    face.can_combo = kind == "battle" and card.combo_power is not None
    face.combo_cost, face.combo_power = card.combo_cost or 0, card.combo_power or 0
    printed = {
        "name": [spaced_name(side.name)], "color": card.colors, "class": ["z"] * face.is_z,
        "character": map(spaced_name, _with_team(side.characters or card.characters)),
        "trait": map(spaced_name, side.traits or card.traits),
        "number": (card.id,),
        "timing": [label for each in abilities for label in _timings(each)],
    }  # fmt: skip
    describe(face, printed | _mentions(abilities), abilities, first)
    for ability in abilities:
        face.keywords |= _keywords(ability)
    for index, ability in enumerate(abilities, first):
        _add(face, index, ability)
    return face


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
    if not isinstance(ability, n.Keyword):
        return frozenset()
    family = SKILLS[ability.name].family if ability.name in SKILLS else ""
    return frozenset(filter(None, (ability.name, family)))


def _timings(ability: n.Ability) -> set[str]:
    if isinstance(ability, n.Activated):
        timings = {*ability.timings, ability.timings[0].split("_")[0]}
        return timings | ({"counter_attack"} if "counter_battle_attack" in timings else set())
    if isinstance(ability, n.Triggered):
        return {"auto"}
    return {"permanent"} if isinstance(ability, n.Permanent | n.Replacement) else set()


def _compiler(index: int, printed: n.Ability) -> SkillCompiler:
    names = _keywords(printed)
    costs = {node.skill for node in walk(getattr(printed, "cost", ())) if isinstance(node, n.Mark)}
    sort = "keyword" if names else "non-keyword"
    skills = {f"skill {index}", sort, *names, *_timings(printed), *costs}
    allowances = [Allowance("card", "marker", 1)] * ("marker" in costs)
    shared = names & {"Over Realm", "Dark Over Realm", "Z-Awaken"}
    allowances += [Allowance("player", name.removeprefix("Dark "), 1) for name in shared]
    if limit := getattr(printed, "limit", 0):
        allowances.append(Allowance("copies", f"skill {index}", limit))
    return SkillCompiler(TERMS, index, frozenset(skills - {""}), tuple(allowances), printed)


def _add(face: SkillFace, index: int, printed: n.Ability, gained: str = "") -> None:
    ability = keywords.as_run(printed, face.definition.z_cost)
    compiler = _compiler(index, printed)
    compiler.gained = gained
    match ability:
        case n.Activated():
            add_usable(face, shuffling_after(ability), compiler)
        case n.Triggered() | n.Replacement():
            add_listening(face, shuffling_after(spent_only_by_acting(ability)), compiler)
        case n.Permanent():
            for step in ability.steps:
                add_static(face, replace(ability, steps=(step,)), compiler)
