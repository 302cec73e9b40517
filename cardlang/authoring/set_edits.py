"""Changes a value in the text of a YAML set file, and keeps the rest as it was typed."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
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
    return update_fields(text, _entry(set_document(text), card_id).record.path, fields)


def update_fields(text: str, at: KeyPath, fields: Mapping[str, Any]) -> str:
    """As `update_card`, for the card, token or keyword that stands at this path."""
    for name, value in fields.items():
        found = read_set(set_document(text), only=at)
        entry = next(e for e in (*found.entries, *found.words) if e.record.path == at)
        old = game_format(entry.game).flat_fields_of(entry.card).get(name) if entry.card else None
        if old is None or _plain(old) != _plain(value):
            for path, new in _placed(entry, name, value):
                text = set_value(_detach_heirs(text, path, new), path, new)
    return text


def _placed(entry: Entry, name: str, value: object) -> Iterator[tuple[KeyPath, object]]:
    """What to write where, so that the field has this value and keeps its layout."""
    record = entry.record
    path = record.path_of(name) if name in record.keys else (*record.path, name)
    back = record.document.at(record.path).get(BACK)
    if name == BACK and isinstance(value, Mapping) and isinstance(back, dict):
        assert isinstance(record.document, YamlDocument)
        if record.document.is_written(path) and record.document.extent(path).children:
            yield from (((*path, key), each) for key, each in value.items())
        else:  # another card's, by an alias
            yield path, back | dict(value)
        return
    parts = game_format(entry.game).text_parts if name == "text" else {}
    for part, tag in reversed(list(parts.items())):
        if part != "text" and part in record.keys:
            head, found, tail = f"\n{value or ''}".rpartition(f"\n{tag} ")
            is_tagged = str(record.document.at(record.path_of(part))).startswith(tag)
            yield record.path_of(part), (f"{tag} " * is_tagged + tail) if found else None
            value = (head.strip() or None) if found else value
    yield path, value


def _detach_heirs(text: str, path: KeyPath, value: object) -> str:
    """Cards that merge this one with `<<` get the field's present value as their own."""
    if not isinstance(index := path[1], int):
        return text
    document, cards, key = set_document(text), path[0], path[2]
    others = range(index + 1, len(document.at((cards,))))
    heirs = [at for at in others if document.has_merges((cards, at))]
    if heirs:
        try:
            after = set_document(apply_fixes(document.source.text, _fixes(document, path, value)))
        except CardlangError:  # the change itself will be refused, with its line
            return text
        for at in heirs:
            old = document.at((cards, at)).get(key)
            if after.at((cards, at)).get(key) != old:
                fix = YamlEditor(document := set_document(text)).add((cards, at, key), old)
                text = _applied(text, document, [fix], (cards, at, key), old)
    return text


def card_fields(text: str, card_id: str) -> dict[str, Any]:
    """All that the file gives a card, with the fields that are not about play."""
    document = set_document(text)
    return dict(document.at(_entry(document, card_id).record.path))


def add_card(text: str, fields: Mapping[str, Any]) -> str:
    """Add a card after the last."""
    document = set_document(text)
    key = key_as_spelt(document.data, "cards")
    card = {name: value for name, value in fields.items() if value is not None}
    cards = document.data.get(key)
    if not isinstance(cards, list) or not cards:
        return set_value(text, (key,), [card])
    return append_item(text, (key,), card)


def key_as_spelt(data: Mapping[str, Any], key: str) -> str:
    return next((written for written in data if folded(written) == key), key)


def append_item(text: str, path: KeyPath, item: Mapping[str, Any]) -> str:
    document = set_document(text)
    fix = YamlEditor(document).append(path, item)
    return _applied(text, document, [fix], path, [*document.at(path), item])


def rename_set(text: str, name: str) -> str:
    data = set_document(text).data
    key = key_as_spelt(data, "set")
    if isinstance(data.get(key), dict):
        return set_value(text, (key, "name"), name)
    return set_value(text, (key,), name if data.get(key) else {"name": name})


def remove_value(text: str, path: KeyPath) -> str:
    """One of several in a list or a mapping."""
    document = set_document(text)
    rest = document.at(path[:-1]).copy()
    del rest[path[-1]]
    return _applied(text, document, [YamlEditor(document).remove(path)], path[:-1], rest)


def remove_card(text: str, card_id: str) -> str:
    document = set_document(text)
    path = _entry(document, card_id).record.path
    rest = [card for at, card in enumerate(document.at(path[:-1])) if at != path[-1]]
    is_emptied = not rest and not document.is_flow(path[:-1])
    fixes = [YamlEditor(document).remove(path)]
    text = _applied(text, document, fixes, path[:-1], None if is_emptied else rest)
    return set_value(text, path[:-1], []) if is_emptied else text


@lru_cache(maxsize=2)  # one edit looks at its text, and at the changed text, many times
def set_document(text: str) -> YamlDocument:
    document = parse_yaml(Source("the set file", text.lstrip("\ufeff")), PROSE_KEYS)
    if not isinstance(document.data, dict):
        raise CardlangError('this is not a set file: it has no "game" and "cards"')
    return document


def _entry(document: YamlDocument, card_id: str) -> Entry:
    for entry in reversed(read_set(document).entries):
        if entry.id == card_id:
            return entry
    raise CardlangError(f"the set file has no card with the id {quoted(card_id)}")


def set_value(text: str, path: KeyPath, value: object) -> str:
    """Give a key of a mapping this value. None removes it."""
    document = set_document(text)
    if _plain(document.at(path[:-1]).get(path[-1])) == _plain(value):
        return text
    if isinstance(value, str) and _is_block_list(document, path) and path[-1] in PROSE_KEYS:
        value = [line for line in value.splitlines() if line.strip()]
    return _applied(text, document, _fixes(document, path, value), path, value)


def _is_block_list(document: YamlDocument, path: KeyPath) -> bool:
    is_list = isinstance(document.at(path[:-1]).get(path[-1]), list) and document.is_written(path)
    return is_list and not document.is_flow(path) and bool(document.extent(path).children)


def _fixes(document: YamlDocument, path: KeyPath, value: object) -> list[Fix]:
    editor = YamlEditor(document)
    if not document.is_written(path):
        return [editor.add(path, value)]
    if isinstance(value, list) and value and _is_block_list(document, path):
        fixes = editor.relist(path, value)
    elif value is None and not document.has_merges(path[:-1]):  # else an inherited one would show
        fixes = [editor.remove(path)]
    else:
        fixes = [editor.replace(path, value)]
    return [editor.keeping_comments(fix) for fix in fixes]


def _applied(text: str, old: YamlDocument, fixes: list[Fix], path: KeyPath, value: object) -> str:
    """The fixes must put the value at the path and do no more, which anchors can."""
    changed = apply_fixes(old.source.text, fixes)
    mark = "\ufeff" if text.startswith("\ufeff") else ""
    changed = mark + (changed.replace("\n", "\r\n") if "\r\n" in text else changed)
    with suppress(CardlangError):
        if _plain(set_document(changed).data) == _plain(_replaced(old.data, path, value)):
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
