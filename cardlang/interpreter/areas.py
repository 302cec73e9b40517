"""Where abilities work: in play, or wherever their own words put their card."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeGuard

from cardlang.interpreter.faces import Face, Listener, Listening, Routine, Static, Text
from cardlang.interpreter.terms import Terms
from cardlang.kernel.state import UNDER
from cardlang.language import nodes as n
from cardlang.language.tree import walk

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

Zones = frozenset[str]

HAND, ATTACHED = frozenset({"hand"}), frozenset({UNDER})
_ITSELF, _HOST = n.Among(n.This()), n.Over(n.This())


class Index:
    """The abilities that can work outside play, of every card. It holds until a face changes."""

    def __init__(self, game: "Game") -> None:
        self.usable: dict[tuple[int, str], list[tuple[int, Zones, Routine]]] = {}
        self.listening: dict[tuple[str, bool], list[tuple[int, Zones, Listener]]] = {}
        self.distant: list[int] = []
        """The cards with a permanent ability that works outside play."""
        for card in game.state.cards:
            face = game.faces[card.uid]
            if face.distant_statics:
                self.distant.append(card.uid)
            for routine, timings, zones in face.usable:
                for timing in timings:
                    usable = self.usable.setdefault((card.owner, timing), [])
                    usable.append((card.uid, zones, routine))
            for kind, replacing, listener, zones in face.listening:
                self.listening.setdefault((kind, replacing), []).append((card.uid, zones, listener))


def own_places(parts: object, terms: Terms) -> Iterator[Zones]:
    """Where the card is said to be, each time that the text does something with it."""
    for node in walk(parts):
        is_choice = isinstance(node, n.Select) and len(node.among) > 1
        groups: tuple[Any, ...] = node.among if is_choice else (node,)
        if all(map(_is_own_group, groups)):  # "from your hand or from under" is one place
            zones = frozenset(zone for group in groups for zone in group.zones or (n.FIELD,))
            yield zones - {n.FIELD} | (terms.in_play if n.FIELD in zones else frozenset())
        elif isinstance(node, n.Play | n.Combo) and node.cards == n.This():
            yield HAND
        elif isinstance(node, n.Among | n.Over | n.Shares):
            continue  # "other than this card" says nothing of where it is
        elif _is_done_to_itself(node) and n.Negate("this") not in walk(node):
            yield terms.in_play


def _is_own_group(node: object) -> TypeGuard[n.Group]:
    return isinstance(node, n.Group) and _ITSELF in node.filters


def _is_done_to_itself(node: object) -> bool:
    cards = getattr(node, "cards", None)
    return n.This() in (cards.parts if isinstance(cards, n.Both) else (cards,))


def is_about_host(ability: n.Ability) -> bool:
    """Whether it speaks of "the attached card" without first attaching its own."""
    parts = [getattr(ability, name, ()) for name in ("events", "conditions", "only_while", "cost")]
    for node in walk((*parts, getattr(ability, "steps", ()))):
        if isinstance(node, n.Attach) and n.This() in walk(node.cards):
            return _HOST in walk(node)
        if isinstance(node, n.Over) and node == _HOST:
            return True
    return False


def elsewhere(ability: n.Ability, terms: Terms) -> Zones:
    """Where an ability works that would otherwise work only in play. Empty for any other."""
    if isinstance(ability, n.Activated) and "activate_main" not in ability.timings:
        return frozenset()
    if is_about_host(ability):
        return ATTACHED
    if isinstance(ability, n.Permanent):
        own = [node for node in walk(ability) if _is_own_group(node)]
        said = frozenset(zone for group in own for zone in group.zones) - {n.FIELD}
        return said or (HAND if any(map(waives_own_cost, walk(ability))) else said)
    if not isinstance(ability, n.Activated | n.Triggered | n.Replacement):
        return frozenset()
    if isinstance(ability, n.Triggered):
        events = (*ability.events, *(terms.timings[timing] for timing in ability.timings))
        if all(n.This() in event.subject for event in events):
            return frozenset()  # its steps find the card where the event has put it
    parts = [getattr(ability, name, ()) for name in ("events", "conditions", "only_while", "cost")]
    told = (node for node in walk(tuple(parts)) if _is_own_group(node))
    paid = own_places((parts[-1], ability.steps[:1]), terms)
    zones = next(own_places(tuple(told)[:1], terms), None) or next(paid, terms.in_play)
    is_paid_in_play = next(own_places(parts[-1], terms), None) == terms.in_play
    return frozenset() if zones <= terms.in_play or is_paid_in_play else zones


def listens_from(
    ability: n.Triggered | n.Replacement, kind: str, listener: Listener, said: Zones, terms: Terms
) -> Zones:
    """What happens to the card itself finds it where it is, whatever the steps go on to say."""
    if not listener.about_itself:
        return said or terms.in_play
    if isinstance(ability, n.Triggered):  # one that moves is heard from any zone
        return ATTACHED if kind == "tuck" else terms.in_play
    return terms.in_play.union(*(event.origin for event in ability.events)) - {n.FIELD}


def where_marked(kind: str, listener: Listener, text: Text) -> Zones:
    """The zones out of play in which a card can hear of its own markers."""
    is_own = listener.about_itself and kind in ("mark", "unmark")
    return frozenset((n.REMOVED, *text.author.glossary.zones) if is_own else ())


def waives_own_cost(node: object) -> bool:
    is_own = isinstance(node, n.Grant) and node.cards == n.This()
    return is_own and any(isinstance(change, n.Waive) for change in getattr(node, "changes", ()))


def add_listener(
    face: Face, ability: n.Ability, kind: str, listener: Listener, zones: Zones, terms: Terms
) -> None:
    replacing = isinstance(ability, n.Replacement)
    if zones & terms.in_play:
        index = face.replacements if replacing else face.triggers
        index.setdefault(kind, []).append(listener)
    if away := zones - terms.in_play:
        face.listening.append(Listening(kind, replacing, listener, away))


def add_static(
    face: Face, ability: n.Permanent, static: Static, zones: Zones, terms: Terms
) -> None:
    changed = [step for step in walk(ability) if isinstance(step, n.Grant | n.Forbid | n.Alter)]
    pools = [getattr(getattr(step, "cards", None), "among", (None,)) for step in changed]
    static = replace(static, is_about_itself=all(all(map(_is_own_group, each)) for each in pools))
    if any(isinstance(node, n.When) and node.happens == "negate" for node in walk(ability)):
        face.safeguards.append(static)
    if zones & terms.in_play:
        face.statics.append(static)
    for zone in sorted(zones - terms.in_play):
        face.distant_statics.setdefault(zone, []).append(static)
