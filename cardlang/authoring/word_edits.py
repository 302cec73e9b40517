"""Changes the zones, keywords and tokens in the text of a YAML set file."""

from collections.abc import Mapping
from typing import Any

from cardlang.authoring.set_edits import (
    append_item,
    key_as_spelt,
    remove_value,
    set_document,
    set_value,
    update_fields,
)
from cardlang.errors import CardlangError
from cardlang.formats.diagnostics import quoted
from cardlang.formats.entries import Entry, Word
from cardlang.formats.setfile import read_set


def add_word(text: str, word: Word, fields: Mapping[str, Any]) -> str:
    """`fields` are its `name`, a keyword's `text`, and a token's as a card has them."""
    key, written = _listing(text, word)
    name, meaning = fields["name"], fields.get("text") or ""
    if word is Word.ZONE:
        return set_value(text, (key,), [*_zones(written), name])
    if isinstance(written, list) and written:
        return append_item(text, (key,), fields)
    if word is Word.KEYWORD:
        path, value = ((key, name), meaning) if written else ((key,), {name: meaning})
        return set_value(text, path, value)
    if not written:
        return set_value(text, (key,), [fields])
    if "name" in written:  # one token, not in a list
        return set_value(text, (key,), [written, fields])
    return set_value(text, (key, name), {k: v for k, v in fields.items() if k != "name"})


def update_word(text: str, word: Word, name: str, fields: Mapping[str, Any]) -> str:
    """Set some fields. None removes one; the others stay as they are."""
    entry, new_name = _entry(text, word, name), fields.get("name", name)
    if word is Word.ZONE:
        key, written = _listing(text, word)
        return set_value(text, (key,), [new_name if z == name else z for z in _zones(written)])
    if word is Word.TOKEN or entry.record.keys:
        return update_fields(text, entry.record.path, fields)
    meaning = fields.get("text", entry.text) or ""
    if new_name == name and isinstance(entry.record.path[-1], str):
        return set_value(text, entry.record.path, meaning)
    return add_word(remove_word(text, word, name), word, {"name": new_name, "text": meaning})


def remove_word(text: str, word: Word, name: str) -> str:
    path, (key, written) = _entry(text, word, name).record.path, _listing(text, word)
    if word is Word.ZONE:
        return set_value(text, (key,), [zone for zone in _zones(written) if zone != name] or None)
    return remove_value(text, path[: 2 if len(written) > 1 else 1])


def _listing(text: str, word: Word) -> tuple[str, Any]:
    """The key under which the file lists these, however it is spelt, and its value."""
    data = set_document(text).data
    key = key_as_spelt(data, word.key)
    if not isinstance(data.get(key), list | dict | None) and word is not Word.ZONE:
        raise CardlangError(f'"{key}" has a mistake in the set file: mend it there first')
    return key, data.get(key)


def _zones(written: object) -> list[Any]:
    if isinstance(written, list):
        return written
    return [name.strip() for name in str(written).split(",")] if written else []


def _entry(text: str, word: Word, name: str) -> Entry:
    for entry in read_set(set_document(text)).words:
        if (entry.word, entry.name) == (word, name):
            return entry
    raise CardlangError(f"the set file has no {word} called {quoted(name)}")
