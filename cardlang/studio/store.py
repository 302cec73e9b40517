"""The user's set file, which is the only store. It is read afresh whenever it has changed."""

import hashlib
import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cardlang.authoring.set_edits import add_card, card_fields, remove_card, update_card
from cardlang.errors import CardlangError
from cardlang.formats.atomic_write import save
from cardlang.formats.diagnostics import Diagnostic, InputError, Place, quoted, raise_errors
from cardlang.formats.game_format import Fields, game_named_in
from cardlang.formats.library import Library, load_cards
from cardlang.formats.source import decode, encoding_of, read_bytes, read_source, unsaved
from cardlang.formats.stored_files import fingerprint
from cardlang.games import DEFAULT_GAME
from cardlang.studio.forms import as_written, changes, values_of
from cardlang.studio.history import Change, Clash, History, Version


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


_Edit = Callable[[str, Contents], str]


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


class SetStore:
    def __init__(self, file: Path) -> None:
        self.file = file
        self.history = History()
        self._read_at: object = None
        self._contents = Contents(DEFAULT_GAME, Library(), {})

    def contents(self) -> Contents:
        if (now := fingerprint([os.fspath(self.file)])) != self._read_at:
            self._read_at, self._contents = now, self._read()
        return self._contents

    @property
    def title(self) -> str:
        return str(self.contents().header.get("set", {}).get("name") or self.file.stem)

    def save_card(
        self, key: str, revision: str | None, values: Fields, original: str | None = None
    ) -> Change | None:
        """Add the card if its `revision` is None, with all else that its `original` has."""
        card_id = str(values.get("id", ""))

        def edit(text: str, now: Contents) -> str:
            if len(card_id.split()) != 1:
                raise CardlangError("give the card an id, without spaces")
            if card_id in now.values and (revision is None or card_id != key):
                raise CardlangError(f"another card has the id {quoted(card_id)}")
            if revision is not None:
                _require_unchanged(now, key, revision)
                return update_card(text, key, changes(now.game, now.values[key], values))
            if original is None or original not in now.values:
                return add_card(text, as_written(now.game, values))
            text = add_card(text, card_fields(text, original))  # of two alike, the last is changed
            return update_card(text, original, changes(now.game, now.values[original], values))

        title = f"{'edit' if revision else 'add'} {values.get('name', card_id)}"
        return self._change(title, edit, key if revision else "", card_id)

    def delete_card(self, key: str, revision: str) -> Change | None:
        def edit(text: str, now: Contents) -> str:
            _require_unchanged(now, key, revision)
            return remove_card(text, key)

        title = f"delete {self.contents().values.get(key, {}).get('name', key)}"
        return self._change(title, edit, key, "")

    def change_header(self, title: str, edit: _Edit) -> Change | None:
        """An edit of the file's text that is about no card."""
        return self._change(title, edit, "", "")

    def take_back(self, change: Change) -> None:
        """Undo or redo, comments and all. A change that is refused stays in the history."""

        def edit(text: str, now: Contents) -> str:
            if text == change.after.text:
                return change.before.text
            wanted = _without(change, now.values)
            merged = change.reverted(text)
            if merged is not None and self._values_in(merged) == wanted:
                return merged
            old, new = change.before.card_id, change.after.card_id
            if old and new:
                return update_card(text, new, changes(now.game, now.values[new], wanted[old]))
            if old:
                return add_card(text, card_fields(change.before.text, old))
            if new:
                return remove_card(text, new)
            raise Clash(f"those lines have been changed since “{change.title}”, so it stays")

        self._rewrite(edit)
        self.history.turn(change)

    def _values_in(self, text: str) -> dict[str, Fields] | None:
        with unsaved({os.fspath(self.file): text.encode()}):
            found = self._read()
        return None if found.library.file_errors or found.library.unlisted else found.values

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

    def _change(self, title: str, edit: _Edit, old_id: str, new_id: str) -> Change | None:
        old = self.contents().values.get(old_id)
        before, after = self._rewrite(edit)
        if before == after:
            return None
        new = self.contents().values.get(new_id)
        self.history.add(change := Change(title, Version(before, old), Version(after, new)))
        return change

    def _rewrite(self, edit: _Edit) -> tuple[str, str]:
        data = read_bytes(self.file)
        encoding = encoding_of(data)
        decode(os.fspath(self.file), data)  # refuses what is not text
        before = data.decode(encoding)
        self._read_at = None  # an edit may keep the file's size and time
        if not (now := self.contents()).library.headers:
            raise_errors(now.library.file_errors)
        after = edit(before, now)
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


def _without(change: Change, cards: dict[str, Fields]) -> dict[str, Fields]:
    """The cards less this change. Raises Clash if that would lose a later one."""
    before, after = change.before.card or {}, change.after.card or {}
    others = dict(cards)
    now = others.pop(change.after.card_id or "", {})
    changed = {name for name in before | after if before.get(name) != after.get(name)}
    is_whole = now == after or (before and now and all(now.get(n) == after.get(n) for n in changed))
    if not is_whole or change.before.card_id in others:
        raise Clash(f"that card has been changed since “{change.title}”, so nothing was written")
    kept = {name: value for name, value in now.items() if name not in changed}
    restored = kept | {name: value for name, value in before.items() if name in changed}
    return others | ({str(before["id"]): restored} if before else {})


def _declared_game(file: Path, library: Library) -> str | None:
    if entry := next(iter(library.entries.values()), None):
        return entry.game
    with suppress(InputError):
        return game_named_in(read_source(file).text)
    return None
