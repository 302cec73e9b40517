"""Changes one card in the text of a YAML set file, and keeps the rest as it was typed."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from cardlang.errors import CardlangError
from cardlang.formats.diagnostics import quoted
from cardlang.formats.document import KeyPath
from cardlang.formats.entries import Entry
from cardlang.formats.game_format import BACK, folded, game_format
from cardlang.formats.setfile import PROSE_KEYS, read_set
from cardlang.formats.source import Source
from cardlang.formats.yaml_editor import YamlEditor
from cardlang.formats.yaml_reader import YamlDocument, parse_yaml
from cardlang.language.problems import Fix, apply_fixes


def update_card(text: str, card_id: str, fields: Mapping[str, Any]) -> str:
    """Set some fields, named as in a set file. None removes one; the others stay as they are.

    The values need not be valid. Raises CardlangError if the file cannot be read or changed.
    """
    index = _entry(_document(text), card_id).record.path[-1]
    for name, value in fields.items():
        document = _document(text)
        entry = next(e for e in read_set(document).entries if e.record.path[-1] == index)
        game = game_format(entry.game)
        if name == BACK and isinstance(value, Mapping):
            present = document.at(entry.record.path).get(name)
            if isinstance(present, dict):
                for key in value:
                    text = _with(text, (*entry.record.path, name, key), value.get(key))
                continue
        old = game.flat_fields_of(entry.card).get(name) if entry.card else None
        if old is not None and _plain(old) == _plain(value):
            continue
        is_known = name in entry.record.keys
        path = entry.record.path_of(name) if is_known else (*entry.record.path, name)
        text = _with(text, path, value)
        for part in game.text_parts if name == "text" else ():
            if part != "text" and part in entry.record.keys:  # the new text is the whole of it
                text = _with(text, entry.record.path_of(part), None)
    return text


def add_card(text: str, fields: Mapping[str, Any]) -> str:
    """Add a card after the last."""
    document = _document(text)
    key = next((key for key in document.data if folded(key) == "cards"), "cards")
    card = {name: value for name, value in fields.items() if value is not None}
    cards = document.data.get(key)
    if not isinstance(cards, list) or not cards:
        return _with(text, (key,), [card])
    edits = YamlEditor(document).append((key,), card)
    return _applied(text, document, edits, (key,), [*cards, card])


def remove_card(text: str, card_id: str) -> str:
    document = _document(text)
    path = _entry(document, card_id).record.path
    rest = [card for at, card in enumerate(document.at(path[:-1])) if at != path[-1]]
    if not rest:
        return _with(text, path[:-1], [])
    return _applied(text, document, YamlEditor(document).remove(path), path[:-1], rest)


def _document(text: str) -> YamlDocument:
    document = parse_yaml(Source("the set file", text.lstrip("\ufeff")), PROSE_KEYS)
    if not isinstance(document.data, dict):
        raise CardlangError('this is not a set file: it has no "game" and "cards"')
    return document


def _entry(document: YamlDocument, card_id: str) -> Entry:
    for entry in reversed(read_set(document).entries):
        if entry.id == card_id:
            return entry
    raise CardlangError(f"the set file has no card with the id {quoted(card_id)}")


def _with(text: str, path: KeyPath, value: object) -> str:
    document = _document(text)
    editor, parent = YamlEditor(document), document.at(path[:-1])
    if _plain(parent.get(path[-1])) == _plain(value):
        return text
    if value is None:
        fix = editor.remove(path)
    else:
        fix = editor.replace(path, value) if path[-1] in parent else editor.add(path, value)
    return _applied(text, document, fix, path, value)


def _applied(text: str, old: YamlDocument, fix: Fix, path: KeyPath, value: object) -> str:
    """The fix must put the value at the path and do no more, which anchors and merges can."""
    changed = apply_fixes(old.source.text, [fix])
    mark = "\ufeff" if text.startswith("\ufeff") else ""
    changed = mark + (changed.replace("\n", "\r\n") if "\r\n" in text else changed)
    with suppress(CardlangError):
        if _plain(_document(changed).data) == _plain(_replaced(old.data, path, value)):
            return changed
    raise CardlangError(
        f"line {old.place(path).line} of the set file cannot be changed without changing more "
        "than this card: edit it in the file"
    )


def _replaced(data: Any, path: KeyPath, value: object) -> object:
    if not path:
        return value
    copy = data.copy()
    inner = data[path[0]] if len(path) > 1 else None
    copy[path[0]] = _replaced(inner, path[1:], value)
    return copy


def _plain(value: object) -> object:
    """Less what differs between a value and the same value written and read again."""
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items() if item is not None}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return None if value is None else str(value).replace("\r\n", "\n").strip()
