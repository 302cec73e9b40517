"""Compiles a card, and works out from its wording in which area each skill is at work (9)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import TypeVar

from cardlang.cards import Back, CardDefinition
from cardlang.errors import UnplayableCard
from cardlang.games import rulebook
from cardlang.games.dragonball import keywords
from cardlang.games.dragonball.compiling import COUNTER_WINDOW, CardCost, SkillCompiler
from cardlang.games.dragonball.components import IN_PLAY
from cardlang.games.dragonball.language.drafts import ZONES
from cardlang.games.dragonball.language.notation import SKILLS, spaced_name
from cardlang.games.dragonball.lasting import matters_outside_play
from cardlang.games.dragonball.terms import TERMS, Listening, SkillFace, Usable
from cardlang.interpreter.compiling import describe, note_gainable
from cardlang.interpreter.faces import Allowance, Gainable
from cardlang.language import nodes as n
from cardlang.language.walking import rewrite, walk, with_fields

Resolving = TypeVar("Resolving", bound=n.Activated | n.Triggered | n.Replacement)

_IN_PLAY = frozenset(IN_PLAY)
_HAND = frozenset({"hand"})
_ANYWHERE = frozenset((*ZONES, "under", "resolving"))
_FOLLOWS_ITS_CARD = ("move", "combo", "use", "ability", "face_up", "cover")
"""What can happen to a card that is not in play, and still set off its own skill."""
_SHARED_ALLOWANCES = {
    "Over Realm": "Over Realm",
    "Dark Over Realm": "Over Realm",
    "Z-Awaken": "Z-Awaken",
}


@lru_cache(maxsize=8192)
def face_of(card: CardDefinition, gainable: Gainable = ()) -> SkillFace:
    """The front."""
    sides = [Back(card.name, card.power, card.text), *filter(None, [card.back])]
    texts = [_read(card, side.text) for side in sides]
    every = tuple(ability for text in texts for ability in text)
    front = _side(card, sides[0], every, 0, texts[0])
    if card.back:
        back = front.other_side = _side(card, card.back, every, len(texts[0]), texts[1])
        back.other_side = front
        front.recalls |= back.recalls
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


def _read(card: CardDefinition, text: str) -> tuple[n.Ability, ...]:
    reading = rulebook("dragonball").read(text, card.category, card.own_words)
    if reading.abilities is None:
        problem = next(each for each in reading.problems if each.severity == "error")
        raise UnplayableCard(f"{card.id} {card.name} cannot be played: {problem.message}")
    return reading.abilities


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
        "character": map(spaced_name, side.characters or card.characters),
        "trait": map(spaced_name, side.traits or card.traits),
        "timing": [label for each in abilities for label in _timings(each)],
    }  # fmt: skip
    describe(face, printed | _mentions(abilities), abilities)
    counted = [ban for ban in walk(abilities) if isinstance(ban, n.Forbid) and ban.allowed]
    face.recalls |= {ban.event.happens for ban in counted}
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
        elif isinstance(node, n.Keyword | n.KeywordSkill):
            found.setdefault("mention keyword", []).extend(_keywords(node))
            wanted = [item for item in walk(node) if isinstance(item, n.Is)]
            for keyword, item in product(_keywords(node), wanted):
                found.setdefault(f"{keyword} {item.aspect}", []).append(item.value)
    return found


def _keywords(ability: n.Ability) -> frozenset[str]:
    if not isinstance(ability, n.Keyword | n.KeywordSkill):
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
    skills = {
        f"skill {index}",
        *names,
        "keyword" if names else "non-keyword",
        *_timings(printed),
        *costs,
    }
    allowances = [Allowance("card", "marker", 1)] * ("marker" in costs)
    allowances += [
        Allowance("player", _SHARED_ALLOWANCES[name], 1)
        for name in names & _SHARED_ALLOWANCES.keys()
    ]
    if limit := getattr(printed, "limit", 0):
        allowances.append(Allowance("copies", f"skill {index}", limit))
    return SkillCompiler(TERMS, index, frozenset(skills - {""}), tuple(allowances), printed)


def _add(face: SkillFace, index: int, printed: n.Ability, gained: str = "") -> None:
    ability: n.Ability | None = printed
    if isinstance(printed, n.KeywordSkill):
        ability = keywords.lowered(printed, face.definition.z_cost)
    elif isinstance(printed, n.Keyword):
        ability = keywords.lowered_keyword(printed.name)
    compiler = _compiler(index, printed)
    compiler.gained = gained
    match ability:
        case n.Activated():
            _add_usable(face, _shuffling_after(ability), compiler)
        case n.Triggered() | n.Replacement():
            _add_listening(face, _shuffling_after(_spent_only_by_acting(ability)), compiler)
        case n.Permanent():
            for step in ability.steps:
                _add_static(face, replace(ability, steps=(step,)), compiler)


def _spent_only_by_acting(ability: n.Triggered | n.Replacement) -> n.Triggered | n.Replacement:
    """A limited skill that is all one "if" keeps its use while that is false."""
    match ability:
        case n.Triggered(steps=(n.If(condition, then, ()),), cost=()) if (
            ability.once_per_turn or ability.limit
        ):
            return replace(ability, conditions=(*ability.conditions, condition), steps=then)
    return ability


def _held_as_counter(steps: tuple[n.Step, ...]) -> tuple[n.Step, ...] | None:
    """The steps of a [Counter] that plays its own card, which by then has left the hand."""

    def plain(node: object) -> object:
        groups = getattr(node.cards, "among", ()) if isinstance(node, n.Play) else ()
        is_itself = groups == (n.Group(n.Player.YOU, ("hand",), (n.Among(n.This()),)),)
        return with_fields(node, cards=n.This()) if is_itself else node

    def plays(step: object) -> list[object]:
        return [node for node in walk(step) if isinstance(node, n.Play) and node.cards == n.This()]

    steps = rewrite(steps, plain)
    put_off = [node for node in walk(steps) if isinstance(node, n.Later | n.Watch)]
    return steps if len(plays(steps)) > len(plays(tuple(put_off))) else None


def _shuffling_after(ability: Resolving) -> Resolving:
    """Deck cards that were looked at and given no place are shuffled back (3)."""
    nodes = list(walk(ability.steps))
    put_back = any(isinstance(node, n.Move) and node.to.zone == "deck" for node in nodes)
    if n.Shuffle("deck", n.Player.YOU) in nodes:
        return ability
    own_deck = n.Group(n.Player.YOU, ("deck",))
    looks = [s for s in nodes if isinstance(s, n.Show) and not s.public and own_deck in walk(s)]
    searches = [
        group
        for node in nodes
        if isinstance(node, n.Select) and not node.position
        for group in node.among
        if isinstance(group, n.Group) and group.owner is n.Player.YOU and "deck" in group.zones
    ]
    all_placed = any(
        isinstance(getattr(node, "cards", None), n.Ref) and node.cards.role == "rest"
        for node in nodes
    )
    shuffle: n.Step = n.Shuffle("deck", n.Player.YOU)
    if searches and not put_back:
        shuffle = n.If(n.Compare(n.Named("searched deck"), ">=", 1), (shuffle,))
    elif not looks or put_back or all_placed:
        return ability
    else:
        seen = n.Count((n.Ref("looked", label=getattr(looks[0].cards, "label", "")),))
        shuffle = n.If(n.Compare(seen, ">=", 1), (shuffle,))
    return replace(ability, steps=(*ability.steps, shuffle))


def _own_places(parts: object) -> Iterator[frozenset[str]]:
    """Where the card is said to be, each time that the text does something with it."""
    for node in walk(parts):
        if isinstance(node, n.Group) and n.Among(n.This()) in node.filters:
            zones = set(node.zones or ("field",))
            yield frozenset(zones - {"field"}) | (_IN_PLAY if "field" in zones else frozenset())
        elif isinstance(node, n.Play) and node.cards == n.This():
            yield _HAND
        elif getattr(node, "cards", None) == n.This() and n.Negate("this") not in walk(node):
            yield _IN_PLAY


def _add_usable(face: SkillFace, ability: n.Activated, compiler: SkillCompiler) -> None:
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
        held = _held_as_counter(ability.steps) if is_counter else None
        cost = (CardCost(first.colors, first.more, stays=is_field, is_held=bool(held)), *others)
        steps = (COUNTER_WINDOW,) * is_counter + (held or ability.steps)
        ability, zones = replace(ability, cost=cost, steps=steps), _HAND
    routine = compiler.routine(ability)
    if ability.timings == keywords.ARRIVAL:
        face.on_arrival.append(routine)
    else:
        face.usable.append(Usable(routine, ability.timings, zones))


def _add_listening(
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
            (face.replacements if replacing else face.triggers).setdefault(kind, []).append(
                listener
            )
        if zones - _IN_PLAY:
            face.listening.append(Listening(kind, replacing, listener, zones - _IN_PLAY))


def _add_static(face: SkillFace, ability: n.Permanent, compiler: SkillCompiler) -> None:
    zones = frozenset().union(*_own_places(ability)) or _IN_PLAY
    if zones > _IN_PLAY and not any(map(_names_a_place_in_play, walk(ability))):
        zones -= _IN_PLAY  # a bare "this card" is the one whose place has been said
    if any(map(matters_outside_play, walk(ability))):
        zones = _ANYWHERE
    static = compiler.lasting.static(ability)
    if any(isinstance(node, n.When) and node.happens == "negate" for node in walk(ability)):
        face.safeguards.append(static)
    if zones & _IN_PLAY:
        face.statics.append(static)
    for zone in zones - _IN_PLAY:
        face.distant_statics.setdefault(zone, []).append(static)


def _names_a_place_in_play(node: object) -> bool:
    is_itself = isinstance(node, n.Group) and n.Among(n.This()) in node.filters
    return is_itself and bool({"field", *IN_PLAY} & set(getattr(node, "zones", ())))
