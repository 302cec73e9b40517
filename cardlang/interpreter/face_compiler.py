"""Compiles a card's abilities into its Face."""

from collections.abc import Iterable, Mapping
from typing import assert_never

from cardlang.cards import CardDefinition
from cardlang.interpreter.faces import Allowance, Face, Gainable, Static
from cardlang.interpreter.queries import EVERY
from cardlang.interpreter.snapshots import CHANGING, LEAVING
from cardlang.interpreter.steps import StepCompiler
from cardlang.interpreter.terms import Terms
from cardlang.language import nodes as n
from cardlang.language.parsing.tokens import name_key
from cardlang.language.tree import walk


def compile_face(
    card: CardDefinition, abilities: tuple[n.Ability, ...], terms: Terms, gainable: Gainable = ()
) -> Face:
    face = Face(card, abilities, card.category, card.cost, card.power, card.counter)
    printed = {
        "name": (card.name,), "color": card.colors, "type": card.types,
        "attribute": card.attributes, "number": (card.id,),
    }  # fmt: skip
    describe(face, printed, abilities, pending=terms.pending)
    for index, ability in enumerate(abilities):
        add_ability(face, ability, StepCompiler(terms, index))
    for index, keyword, ability in note_gainable(face, gainable):
        compiler = StepCompiler(terms, index)
        compiler.gained = keyword
        add_ability(face, ability, compiler)
    return face


def note_gainable(face: Face, gainable: Gainable) -> list[tuple[int, str, n.Ability]]:
    """The abilities to compile, each with its index. A printed keyword is not gained again."""
    numbered = [(index, *part) for index, part in enumerate(gainable, len(face.abilities))]
    abilities = tuple(ability for _, ability in gainable)
    face.abilities += abilities
    face.part_of.update({index: keyword for index, keyword, _ in numbered})
    face.gainable = tuple(keyword for keyword, _ in gainable)
    _note_needs(face, abilities)
    return [part for part in numbered if part[1] not in face.keywords]


def describe(
    face: Face,
    printed: Mapping[str, Iterable[str]],
    abilities: tuple[n.Ability, ...],
    first: int = 0,
    pending: bool = True,
) -> None:
    """Fill in what other text can ask about the card, and what its own text asks about."""
    traits = {(aspect, name_key(value)) for aspect, values in printed.items() for value in values}
    for index, ability in enumerate(abilities, first):
        if isinstance(ability, n.Keyword):
            face.part_of.update({index + 1 + part: ability.name for part in range(ability.parts)})
            if whole := face.part_of.get(index):
                face.part_of[ability.name] = whole
        traits |= {("timing", timing) for timing in getattr(ability, "timings", ())}
        if isinstance(ability, n.Alias):
            traits |= {(ability.aspect, name_key(value)) for value in ability.values}
            traits |= {(each, EVERY) for each in ability.aspect.split("/") if not ability.values}
    face.traits = frozenset(traits)
    face.has_text = bool(abilities)
    face.gives_traits = any(value == EVERY for _, value in traits)
    _note_needs(face, abilities, pending)


def _note_needs(face: Face, abilities: tuple[n.Ability, ...], pending: bool = True) -> None:
    nodes = list(walk(abilities))
    counted = [node for node in nodes if isinstance(node, n.Forbid) and node.allowed]
    recalling = [node for node in nodes if isinstance(node, n.Happened | n.Involved)]
    face.recalls |= {node.event.happens for node in counted + recalling}
    if any(getattr(node, "in_battle", False) for node in nodes):
        face.recalls |= {"attack"}
    if any(getattr(node, "past", False) for node in nodes):
        face.recalls |= {CHANGING}
    if any(map(_asks_about_named_cards, walk(tuple(_asked_later(a, pending) for a in abilities)))):
        face.recalls |= {LEAVING}
    face.gives_traits |= any(isinstance(g, n.Gain) and g.aspect != "keyword" for g in nodes)


def _asked_later(ability: n.Ability, pending: bool) -> object:
    """The parts that can be asked once a card has left play, as [DON!! x1] never is."""
    match ability:
        case n.Activated():
            return ability.cost, ability.steps
        case n.Triggered() if not pending:
            later = [c for c in ability.conditions if any(isinstance(p, n.Ref) for p in walk(c))]
            return ability.events, ability.cost, ability.steps, *later
    return () if isinstance(ability, n.Permanent) else ability


def _asks_about_named_cards(node: object) -> bool:
    match node:
        case n.Matches(cards) | n.StatOf(_, cards) | n.Alike(cards) | n.Shares(_, cards):
            return any(isinstance(part, n.This | n.Ref) for part in walk(cards))
        case n.Count(pools):
            filters = [item for pool in pools for item in getattr(pool, "filters", ())]
            return any(isinstance(item, n.Among | n.Under) for item in filters)
    return bool(node.owner) if isinstance(node, n.Ref) else isinstance(node, n.OwnerOf | n.Happened)


def add_ability(face: Face, ability: n.Ability, compiler: StepCompiler) -> None:
    timings = getattr(ability, "timings", ())
    compiler.labels = frozenset({f"skill {compiler.index}", "non-keyword", *timings})
    if limit := getattr(ability, "limit", 0):
        compiler.allowances = (Allowance("copies", f"skill {compiler.index}", limit),)
    match ability:
        case n.Keyword(name):
            face.keywords |= {name}
        case n.Activated(timings):
            routine = compiler.routine(ability)
            for timing in timings:
                face.activated.setdefault(timing, []).append(routine)
        case n.Triggered() | n.Replacement():
            index = face.triggers if isinstance(ability, n.Triggered) else face.replacements
            for kind, listener in compiler.listeners(ability):
                index.setdefault(kind, []).append(listener)
        case n.Permanent():
            static = add_safeguard(face, ability, compiler.lasting.static(ability))
            zones = _works_from(ability)
            for zone in zones:
                face.distant_statics.setdefault(zone, []).append(static)
            if not zones:
                face.statics.append(static)
        case n.Alias() | n.DeckRule() | n.Setting() | n.TokenRule():
            pass  # read when the face is made, the deck is checked and the game is set up
        case _:
            assert_never(ability)


def add_safeguard(face: Face, ability: n.Permanent, static: Static) -> Static:
    if any(isinstance(node, n.When) and node.happens == "negate" for node in walk(ability)):
        face.safeguards.append(static)
    return static


def _works_from(ability: n.Permanent) -> list[str]:
    """Text about "this card in your hand" is at work there, and not on the field."""
    own = [g for g in walk(ability) if isinstance(g, n.Group) and n.Among(n.This()) in g.filters]
    return sorted({zone for group in own for zone in group.zones} - {"field"})
