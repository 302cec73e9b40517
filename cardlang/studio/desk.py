"""What a request works with: the project, the set that its page has open, and what it sent."""

import secrets
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any, Generic, TypeVar

from flask import abort, current_app, request

from cardlang.cards import CardDefinition
from cardlang.printing.art import find_art
from cardlang.printing.faces import Face, look
from cardlang.printing.jobs import faces_with_art
from cardlang.studio.boards import Picture
from cardlang.studio.drafts import Draft
from cardlang.studio.drawings import Drawings
from cardlang.studio.project import Project
from cardlang.studio.rehearsals import Rehearsal
from cardlang.studio.replays import Replay
from cardlang.studio.simulations import SimulationRun
from cardlang.studio.tables import Table

_Kept = TypeVar("_Kept")
_Sent = TypeVar("_Sent")


class Sessions(Generic[_Kept]):
    """The most recently used of some kind of thing that pages come back to, by id."""

    def __init__(self, noun: str, most: int) -> None:
        self._noun, self._most = noun, most
        self._kept: OrderedDict[str, _Kept] = OrderedDict()

    def add(self, thing: _Kept) -> str:
        self._kept[key := secrets.token_hex(8)] = thing
        if len(self._kept) > self._most:
            self._kept.popitem(last=False)
        return key

    def get(self, key: str) -> _Kept:
        if key not in self._kept:
            abort(404, f"this {self._noun} is no longer open")
        self._kept.move_to_end(key)
        return self._kept[key]

    def values(self) -> list[_Kept]:
        return list(self._kept.values())


@dataclass
class Studio:
    """All that the server remembers. None of it is the user's work."""

    project: Project
    drawings: Drawings = field(default_factory=Drawings)
    tables: Sessions[Table] = field(default_factory=lambda: Sessions("game", 30))
    replays: Sessions[Replay] = field(default_factory=lambda: Sessions("replay", 10))
    rehearsals: Sessions[Rehearsal] = field(default_factory=lambda: Sessions("trial", 200))
    simulations: Sessions[SimulationRun] = field(default_factory=lambda: Sessions("run", 20))


def studio() -> Studio:
    found: Studio = current_app.extensions["studio"]
    return found


def sent(name: str, kind: type[_Sent]) -> _Sent:
    """A member of the request's JSON."""
    if (value := maybe_sent(name, kind)) is None:
        abort(400, f'the request needs "{name}"')
    return value


def maybe_sent(name: str, kind: type[_Sent]) -> _Sent | None:
    body = request.get_json()
    value = body.get(name) if isinstance(body, dict) else None
    if value is not None and type(value) is not kind:
        abort(400, f'"{name}" must be {"a whole number" if kind is int else "of another kind"}')
    return value


class Desk:
    def __init__(self) -> None:
        self.project = studio().project
        self.store = self.project.set(request.args.get("set"))
        self.contents = self.store.contents()
        self.library = self.project.library(self.store)
        self.game = self.contents.game
        self._drawings = studio().drawings

    @cached_property
    def pool(self) -> list[CardDefinition]:
        """The cards of this game, the set's own first."""
        own = self.contents.library
        others = (card for card in self.library.values() if card.id not in own.entries)
        return [card for card in (*own.values(), *others) if card.game == self.game]

    @cached_property
    def rules(self) -> Mapping[str, Any]:
        return self.project.rules(self.store)

    def draft(self) -> Draft:
        key = maybe_sent("key", str)
        others = [card for card in self.pool if card.id != key]
        return Draft(sent("values", dict), self.contents, self.library, others, self.silenced(key))

    def silenced(self, key: str | None) -> set[str]:
        """The codes of the warnings that the project or this card has turned off."""
        entry = self.contents.library.entries.get(key or "")
        everywhere = {code for card, code in self.project.settings.ignore if card in (None, key)}
        return everywhere.union(entry.ignored if entry else ())

    def faces(self, card: CardDefinition, art: str | None = None) -> list[Face]:
        """With the art that is named or that the set gives it, if that is a file of the project."""
        if art is None:
            art = str(self.contents.values.get(card.id, {}).get("art", ""))
        if self.art_problem(art):
            return look(card.game).faces(card)
        return [
            face if face.art and self.project.holds(face.art) else replace(face, art=None)
            for face in faces_with_art(card, self.store.file.parent, art)
        ]

    def art_problem(self, art: str) -> str | None:
        file = find_art(self.store.file.parent, "", art) if art else None
        if file and not self.project.holds(file):
            return "the art lies outside the project's folder, where the studio does not read"
        return f"there is no file {art} beside the set" if file and not file.is_file() else None

    def face_keys(self, card: CardDefinition, art: str | None = None) -> list[str]:
        footer = self.store.title if art is not None or card.id in self.contents.values else ""
        return [self._drawings.key(face, footer) for face in self.faces(card, art)]

    def picture(self) -> Picture:
        faces = cache(self.faces)

        def picture(card: CardDefinition, flipped: bool) -> tuple[Face, str]:
            face = faces(card)[-1 if flipped else 0]
            return face, self._drawings.key(face)

        return cache(picture)


def cost_of(card: CardDefinition) -> int | None:
    return look(card.game).faces(card)[0].cost
