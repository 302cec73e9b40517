"""What a request works with: the project, and the set that its page has open."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from flask import current_app, request

from cardlang.authoring.editor import Editor
from cardlang.cards import CardDefinition, Deck
from cardlang.errors import CardlangError, UnplayableCard
from cardlang.formats.diagnostics import InputError, quoted
from cardlang.formats.playability import check_text
from cardlang.games import rulebook
from cardlang.printing.art import find_art
from cardlang.printing.faces import Face, look
from cardlang.printing.jobs import faces_with_art
from cardlang.studio.boards import Pictures
from cardlang.studio.decks import DeckList, text_of
from cardlang.studio.drawings import Drawings
from cardlang.studio.form_cards import FormCard
from cardlang.studio.invitations import Invitation
from cardlang.studio.payloads import sent
from cardlang.studio.project import ProjectFolder
from cardlang.studio.recent import Recent
from cardlang.studio.rehearsals import Rehearsal
from cardlang.studio.replays import Replay
from cardlang.studio.runs import Runs
from cardlang.studio.tables import Table

EXAMPLE = "example:"
"""Begins the name of a bundled deck list."""


@dataclass
class Studio:
    """All that the server remembers. None of it is the user's work."""

    project: ProjectFolder
    drawings: Drawings = field(default_factory=Drawings)
    tables: Recent[Table] = field(default_factory=lambda: Recent("game", 30))
    replays: Recent[Replay] = field(default_factory=lambda: Recent("replay", 10))
    rehearsals: Recent[Rehearsal] = field(default_factory=lambda: Recent("trial", 200))
    runs: Runs = field(default_factory=Runs)
    invitation: Invitation | None = None

    def close_invitation(self) -> None:
        if self.invitation:
            self.invitation.close()
        self.invitation = None

    def stop(self) -> None:
        self.close_invitation()
        self.runs.stop()


def studio() -> Studio:
    found: Studio = current_app.extensions["studio"]
    return found


class Desk:
    def __init__(self) -> None:
        self.project = studio().project
        self.store = self.project.set(request.args.get("set"))
        self.contents = self.store.contents()
        self.own_cards, self.library = self.project.libraries(self.store)
        self.game = self.contents.game
        self._drawings = studio().drawings

    @cached_property
    def pool(self) -> list[CardDefinition]:
        """The cards of this game, the set's own first."""
        own = (card for card in self.contents.library.values() if card.game == self.game)
        return [*own, *self.other_cards]

    @cached_property
    def other_cards(self) -> list[CardDefinition]:
        """Those of this game that are not in the set."""
        others = (card for card in self.library.values() if card.id not in self.contents.values)
        return [card for card in others if card.game == self.game]

    @cached_property
    def rules(self) -> Mapping[str, Any]:
        return self.project.rules(self.store)

    def deck_lists(self) -> dict[str, DeckList]:
        """The project's lists for this game, then the bundled ones that it has no copy of."""
        own = self.project.deck_lists(self.store)
        titles = {file.stem for file in own.values()}
        examples = (Path(file) for file in self.project.examples.deck_lists)
        files = own | {EXAMPLE + file.stem: file for file in examples if file.stem not in titles}
        lists = {name: self.typed_list(text_of(file), file.stem) for name, file in files.items()}
        games = {name: {card.game for card in found.counts} for name, found in lists.items()}
        return {name: lists[name] for name, its in games.items() if not its or self.game in its}

    def legal_decks(self) -> list[Deck]:
        return [found.legal_deck() for found in self.deck_lists().values() if found.is_legal]

    def named_list(self, name: object) -> DeckList:
        if not isinstance(name, str) or (found := self.deck_lists().get(name)) is None:
            raise CardlangError(f"there is no deck list {quoted(name)}")
        return found

    def typed_list(self, text: str, title: str = "") -> DeckList:
        return DeckList(title, text, self.library, self.rules, self.game)

    def form_card(self) -> FormCard:
        return FormCard(sent("values", dict), self.contents, self.own_cards)

    def with_drafts(self, deck: Deck, drafts: Mapping[str, Any]) -> Deck:
        """With the cards as they are typed, by the id that each was saved under."""

        @cache
        def typed(card: CardDefinition) -> CardDefinition:
            if not isinstance(values := drafts.get(card.id), dict):
                return card
            try:
                return FormCard(values, self.contents, self.own_cards).playable()
            except UnplayableCard as error:
                raise CardlangError(f"{card.name} is not saved, and {error}") from error

        return replace(deck, leader=typed(deck.leader), cards=tuple(map(typed, deck.cards)))

    def set_with_drafts(
        self, drafts: Mapping[str, Any]
    ) -> tuple[dict[str, CardDefinition], list[str]]:
        """The set as it is typed, by each card's key; and the keys of those that have mistakes."""
        entries, cards = self.contents.library.entries, {}
        for key, values in drafts.items():
            if isinstance(values, dict):
                entries = entries | {key: FormCard(values, self.contents, self.own_cards).entry}
        for key, entry in entries.items():
            if entry.card and not any(found.is_error for found in check_text(entry)):
                cards[key] = entry.card
        if not cards:
            raise CardlangError("the set has no card that can be played yet")
        return cards, [key for key in entries if key not in cards]

    def editor(self, replaced: str = "", by: CardDefinition | None = None) -> Editor:
        """It judges text as `check` does, with the card of one id left out or replaced."""
        cards = [card for card in self.own_cards.values() if card.id != replaced]
        try:
            settings = rulebook(self.game).rule_table.resolve(self.rules)
        except InputError:  # the screens that play say so
            settings = {}
        words = self.own_cards.glossaries(self.game).whole
        return Editor(self.game, [*cards, *filter(None, [by])], settings, words)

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

    def pictures(self, drawings: Drawings | None = None) -> Pictures:
        faces, kept = cache(self.faces), drawings or self._drawings

        def picture(card: CardDefinition, flipped: bool) -> tuple[Face, str]:
            face = faces(card)[-1 if flipped else 0]
            return face, kept.key(face)

        return cache(picture)


def cost_of(card: CardDefinition) -> int | None:
    return look(card.game).faces(card)[0].cost
