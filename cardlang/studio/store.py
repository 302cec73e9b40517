"""The user's set file, which is the only store. It is read afresh whenever it has changed."""

import hashlib
import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cardlang.authoring.set_edits import add_card, remove_card, update_card
from cardlang.errors import CardlangError
from cardlang.formats.atomic_write import save
from cardlang.formats.diagnostics import Diagnostic, InputError, Place, quoted, raise_errors
from cardlang.formats.game_format import Fields, game_named_in
from cardlang.formats.library import Library, fingerprint, load_cards
from cardlang.formats.source import decode, encoding_of, read_bytes, read_source
from cardlang.games import DEFAULT_GAME
from cardlang.studio.forms import as_written, changes, values_of


class Change(NamedTuple):
    title: str
    before: str
    after: str

    def revert(self, text: str) -> str:
        """Lines may have been edited since, but not the changed ones or their neighbours."""
        if text == self.after:
            return self.before
        before, after = self.before.splitlines(True), self.after.splitlines(True)
        start = _lines_alike(before, after)
        end = _lines_alike(before[start:][::-1], after[start:][::-1])
        for context in (2, 6, 16):
            first, spared = max(start - context, 0), max(end - context, 0)
            old, new = ("".join(lines[first : len(lines) - spared]) for lines in (before, after))
            if text.count(new) == 1:
                return text.replace(new, old)
        raise Clash(f"those lines have since been changed in the file, so “{self.title}” stays")


def _lines_alike(first: list[str], second: list[str]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(first), len(second)))


class Clash(CardlangError):
    """What the page was showing is no longer so. Nothing was changed."""


@dataclass(frozen=True, slots=True)
class Contents:
    game: str
    library: Library
    values: dict[str, Fields]
    """Each card as the form shows it, by id."""

    @property
    def header(self) -> Fields:
        return self.library.headers[0] if self.library.headers else {}

    def revision(self, card_id: str) -> str | None:
        values = self.values.get(card_id)
        return None if values is None else digest(json.dumps(values, sort_keys=True).encode())


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


class SetStore:
    def __init__(self, file: Path) -> None:
        self.file = file
        self._history: list[Change] = []
        self._read_at: object = None
        self._contents = Contents(DEFAULT_GAME, Library(), {})

    def contents(self) -> Contents:
        if (now := fingerprint([os.fspath(self.file)])) != self._read_at:
            self._read_at, self._contents = now, self._read()
        return self._contents

    @property
    def title(self) -> str:
        return str(self.contents().header.get("set", {}).get("name") or self.file.stem)

    @property
    def last_change(self) -> str | None:
        return self._history[-1].title if self._history else None

    def save_card(self, key: str, revision: str | None, values: Fields) -> str:
        """Add the card if its `revision` is None. Returns its id, which may be a new one."""
        card_id = str(values.get("id", ""))

        def edit(text: str, now: Contents) -> str:
            if len(card_id.split()) != 1:
                raise CardlangError("give the card an id, without spaces")
            if card_id in now.values and (revision is None or card_id != key):
                raise CardlangError(f"another card has the id {quoted(card_id)}")
            if revision is None:
                return add_card(text, as_written(now.game, values))
            _require_unchanged(now, key, revision)
            return update_card(text, key, changes(now.game, now.values[key], values))

        self._change(f"{'edit' if revision else 'add'} {values.get('name', card_id)}", edit)
        return card_id

    def delete_card(self, key: str, revision: str) -> None:
        def edit(text: str, now: Contents) -> str:
            _require_unchanged(now, key, revision)
            return remove_card(text, key)

        self._change(f"delete {self.contents().values.get(key, {}).get('name', key)}", edit)

    def undo(self) -> str:
        """Take back the last change, comments and all, and say what it was."""
        if not self._history:
            raise CardlangError("there is nothing to undo")
        change = self._history.pop()

        self._rewrite(change.revert)
        return change.title

    def _read(self) -> Contents:
        try:
            library = load_cards(self.file, keep_going=True)
            game = _declared_game(self.file, library) or self._contents.game
        except OSError as error:
            library, game = Library(), self._contents.game
            message = f"it cannot be read: {error.strerror}"
            library.file_errors.append(Diagnostic("no-cards", message, Place(self.file.name)))
        if library.headers:  # a set may be empty while it is being made
            library.file_errors = [e for e in library.file_errors if e.code != "no-cards"]
        values = {card_id: values_of(entry) for card_id, entry in library.entries.items()}
        return Contents(game, library, values)

    def _change(self, title: str, edit: Callable[[str, Contents], str]) -> None:
        def checked(text: str) -> str:
            self._read_at = None  # an edit may keep the file's size and time
            now = self.contents()
            if not now.library.headers:
                raise_errors(now.library.file_errors)
            return edit(text, now)

        before, after = self._rewrite(checked)
        if before != after:
            self._history.append(Change(title, before, after))

    def _rewrite(self, edit: Callable[[str], str]) -> tuple[str, str]:
        data = read_bytes(self.file)
        encoding = encoding_of(data)
        decode(os.fspath(self.file), data)  # refuses what is not text
        before = data.decode(encoding)
        after = edit(before)
        try:
            written = after.encode(encoding)
        except UnicodeEncodeError:  # Windows-1252 lacks some of the symbols that cards print
            written = after.encode(errors="replace")
        if read_bytes(self.file) != data:
            raise Clash("the file changed while it was being saved: nothing was written")
        if written != data:
            save(self.file, written, overwrite=True)
        self._read_at = None
        return before, after


def _require_unchanged(now: Contents, key: str, revision: str) -> None:
    if now.revision(key) != revision:
        raise Clash("this card has been changed in the file: nothing was written")


def _declared_game(file: Path, library: Library) -> str | None:
    if entry := next(iter(library.entries.values()), None):
        return entry.game
    with suppress(InputError):
        return game_named_in(read_source(file).text)
    return None
