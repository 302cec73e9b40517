"""What a card's text needs a game to keep track of. A game without such cards pays for none."""

from functools import lru_cache
from typing import TYPE_CHECKING

from cardlang.interpreter.faces import Face
from cardlang.interpreter.patterns import counted_kinds, earlier, looking_back
from cardlang.interpreter.snapshots import CHANGING, CHANGING_OTHERS, LEAVING
from cardlang.language import nodes as n
from cardlang.language.tree import walk

if TYPE_CHECKING:
    from cardlang.interpreter.face_compiler import FaceCompiler


class Needs:
    """Those of all the cards of a game. `Game` says what each is for."""

    def __init__(self, compiler: "FaceCompiler", fronts: frozenset[Face]) -> None:
        faces = self.designs = frozenset[Face]().union(*map(compiler.reach, fronts))
        listening = [each for face in faces for each in face.listening]
        self.zones = frozenset(zone for face in faces for zone in face.definition.glossary.zones)
        self.reshapes = any(face.reshapes for face in faces)
        self.used_elsewhere = any(face.usable for face in faces)
        self.marks_arrivals = any(face.marks_arrivals for face in faces)
        self.watches_states = any(face.watches_states for face in faces)
        self.traits_change = any(face.gives_traits for face in faces)
        self.numbers_keywords = any(face.definition.glossary.keywords for face in faces)
        self.recalled = frozenset(kind for face in faces for kind in face.recalls)
        self.distant_zones = tuple(sorted({z for face in faces for z in face.distant_statics}))
        self.heard_elsewhere = frozenset(each.kind for each in listening)
        self.heard_of_others = self.recalled.union(
            each.kind for each in listening if not each.listener.only_itself
        )


needs_of = lru_cache(maxsize=128)(Needs)
"""A batch starts thousands of games with the same cards."""


def note_needs(face: Face, abilities: tuple[n.Ability, ...], pending: bool) -> None:
    abilities = tuple(looking_back(a) if isinstance(a, n.Triggered) else a for a in abilities)
    nodes = list(walk(abilities))
    counted = [node for node in nodes if isinstance(node, n.Forbid) and node.allowed]
    recalling = [node for node in nodes if isinstance(node, n.Happened | n.Involved)]
    face.recalls |= {node.event.happens for node in counted + recalling}
    face.recalls |= {earlier(node.event.happens) for node in recalling if node.ever}
    tallied = [node.event for node in nodes if isinstance(node, n.Times)]
    tallied += [node for node in nodes if isinstance(node, n.When) and node.nth]
    face.recalls |= {kind for event in tallied for kind in counted_kinds(event)}
    if any(getattr(node, "in_battle", False) for node in nodes):
        face.recalls |= {"attack"}
    if any(getattr(node, "before_main", False) for node in nodes):
        face.recalls |= {"main_start"}
    if any(getattr(node, "past", False) for node in nodes):
        face.recalls |= {CHANGING}
    if any(map(_asks_how_others_were, abilities)):
        face.recalls |= {CHANGING_OTHERS}
    if any(map(_asks_about_named_cards, walk(tuple(_asked_later(a, pending) for a in abilities)))):
        face.recalls |= {LEAVING}
    if any(map(_takes_from_under_leaver, abilities)):
        face.recalls |= {LEAVING}
    altered = [node.aspect for node in nodes if isinstance(node, n.Alter)]
    face.marks_arrivals |= any(n.marker_in(aspect) is not None for aspect in altered)
    face.watches_states |= any(getattr(node, "happens", "") in ("state", "gain") for node in nodes)
    face.watches_states |= any(
        isinstance(node, n.Forbid) and node.event.happens == "deck_out" for node in nodes
    )
    face.gives_traits |= any(isinstance(g, n.Gain) and g.aspect != "keyword" for g in nodes)


def _asks_how_others_were(ability: n.Ability) -> bool:
    """A timing or a keyword can stand for an event of any card."""
    nodes = list(walk(ability))
    return any(getattr(node, "past", False) for node in nodes) and any(
        isinstance(node, n.Keyword)
        or (isinstance(node, n.Triggered) and bool(node.timings))
        or (isinstance(node, n.When) and node.subject != (n.This(),))
        for node in nodes
    )


def _takes_from_under_leaver(ability: n.Ability) -> bool:
    """Whether it speaks of the cards under one that can have left play by then."""
    nodes = list(walk(ability))
    hosts = [node.host for node in nodes if isinstance(node, n.Under)]
    if not hosts or isinstance(ability, n.Permanent):
        return False
    moved = [node.cards for node in nodes if isinstance(node, n.Move | n.KnockOut | n.Attach)]
    is_set_off = "on_ko" in getattr(ability, "timings", ()) or any(
        isinstance(node, n.When) and node.happens in ("ko", "move", "trash") for node in nodes
    )
    return is_set_off or any(isinstance(host, n.Ref) or host in moved for host in hosts)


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
    return (
        bool(node.owner)
        if isinstance(node, n.Ref)
        else isinstance(node, n.OwnerOf | n.Happened | n.Times)
    )
