"""A card that is written as a mapping, with a set file's fields."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from cardlang.formats.diagnostics import Diagnostic, quoted, suggested
from cardlang.formats.document import Document, KeyPath
from cardlang.formats.entries import Entry, Origin, Record
from cardlang.formats.entry_reader import read_entry
from cardlang.formats.game_format import BACK, GameFormat, folded, game_format, is_own_key
from cardlang.games import DEFAULT_GAME
from cardlang.language.spelling import nearest


def card_from_fields(
    fields: Mapping[str, Any],
    defaults: Mapping[str, Any],
    document: Document,
    path: KeyPath,
    game: str = DEFAULT_GAME,
) -> Entry:
    """A made-up card: `fields`, which stand at `path` in the document, over `defaults`.

    A default number is left out where the category does not print it. If the entry's `card` is
    None, its `diagnostics` say why.
    """
    plain = {k: list(v) if isinstance(v, tuple) else v for k, v in defaults.items()}
    its_format = game_format(game)
    category = str(fields.get("category", plain.get("category"))).strip().lower()
    plain = dict.fromkeys(its_format.required_numbers(category), 0) | plain
    return read_card(its_format, fields, document, path, Origin.MADE_UP, plain)


def read_card(
    game: GameFormat,
    fields: Mapping[str, Any],
    document: Document,
    path: KeyPath,
    origin: Origin,
    defaults: Mapping[str, Any] | None = None,
) -> Entry:
    fields, paths, mistakes = _flattened(fields, document, path)
    keys: dict[str, str] = {}
    unknown = []
    for key in sorted(fields, key=lambda key: key not in game.headings):
        name = key if key in game.headings else game.field_by_heading.get(folded(key))
        if name == game.family and key != name and str(fields[key]).lower() in game.printed:
            name = "category"
        if name is None or (name in keys and name in ("id", "name") and folded(key) != name):
            unknown.append(key)
        elif name in keys:
            message = f"{quoted(key)} and {quoted(keys[name])} are the same field"
            place = document.place(path + paths[key], key=True)
            mistakes.append(Diagnostic("duplicate-key", message, place, hint="keep one"))
        else:
            keys[name] = key
    for key in unknown:
        absent = {h: name for h, name in game.field_by_heading.items() if name not in keys}
        if len(paths[key]) > 1:
            grouped = (game.path_of(name) for name in absent.values())
            absent = {steps[-1]: steps[-1] for steps in grouped if len(steps) > 1}
        if mistake := unknown_key(document, path + paths[key], absent, "a card"):
            mistakes.append(mistake)
    given = {name: fields[key] for name, key in keys.items()}
    record = Record(document, path, {name: paths[key] for name, key in keys.items()}, origin)
    entry = read_entry(game, record, given, defaults)
    entry.own_fields = {key: fields[key] for key in unknown}
    mistakes += cut_by_comments(entry)
    # A misspelt field is one mistake, and not also a missing field.
    for name in filter(None, (suggested(mistake.hint) for mistake in mistakes)):
        for found in [each for each in entry.diagnostics if each.code == "missing-field"]:
            if f'"{name}"' in found.message:
                entry.diagnostics.remove(found)
    for mistake in mistakes:
        entry.report(mistake)
    return entry


def cut_by_comments(entry: Entry) -> Iterator[Diagnostic]:
    """YAML ends `name: Mr. 3 #1` before the "#"."""
    for name in ("name", "back_name", "text", "trigger", "types", "characters", "traits"):
        if name in entry.record.keys:
            place = entry.place(name)
            value, after = (
                place.excerpt[slice(*place.underline)],
                place.excerpt[place.underline[1] :],
            )
            if (cut := re.match(r" +(#[\dA-Z]\S*)", after)) and not value.endswith(('"', "'")):
                message = f"{quoted(cut[1])} begins a comment, and is not part of the {name}"
                hint = 'put the value in quotes, or a space after the "#" of a comment'
                yield Diagnostic("cut-by-comment", message, place, "warning", hint)


def _flattened(
    fields: Mapping[str, Any], document: Document, path: KeyPath
) -> tuple[dict[str, Any], dict[str, KeyPath], list[Diagnostic]]:
    """The values with `back: {name}` as `back_name`, the keys that lead to each, and mistakes."""
    flat: dict[str, Any] = {}
    paths: dict[str, KeyPath] = {}
    mistakes = []
    for key, value in fields.items():
        if key.lower() != BACK:
            flat[key], paths[key] = value, (key,)
        elif isinstance(value, dict):
            for inner in value:
                name = f"{key.lower()}_{inner}"
                flat[name], paths[name] = value[inner], (key, inner)
        elif value is not None:
            message = f'"{key}" must be fields such as "name" and "text", not {quoted(value)}'
            mistakes.append(Diagnostic("bad-value", message, document.place((*path, key))))
    return flat, paths, mistakes


def unknown_key(
    document: Document, path: KeyPath, absent: Collection[str], owner: str
) -> Diagnostic | None:
    """An error if the key looks like one that is absent, since its value would be lost."""
    key = str(path[-1])
    may_be_text = folded(key) == "description" and "text" in absent
    if is_own_key(key) and not may_be_text:
        return None
    message = f"{quoted(key)} is not a field of {owner}"
    place = document.place(path, key=True)
    if not may_be_text and (match := nearest(folded(key), absent, cutoff=0.74)):
        meant = absent[match] if isinstance(absent, Mapping) else match
        return Diagnostic("misspelt-field", message, place, hint=f'did you mean "{meant}"?')
    hint = 'begin a field of your own with "x-"'
    return Diagnostic("unknown-field", f"{message}, so it is ignored", place, "warning", hint)
