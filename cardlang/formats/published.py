"""Card JSON as card lists and their mirrors publish it."""

import re
from dataclasses import replace
from typing import Any

from cardlang.formats.card_fields import cut_by_comments
from cardlang.formats.diagnostics import Diagnostic, refusal
from cardlang.formats.document import Document, KeyPath
from cardlang.formats.entries import Entry, Origin, Record
from cardlang.formats.entry_reader import read_entry
from cardlang.formats.game_format import GameFormat, Shape, folded, game_formats, is_own_key
from cardlang.formats.headings import Layout, match_headings, unused_columns
from cardlang.formats.json_records import Records, Values, candidates, values_of
from cardlang.formats.limits import MAX_COLUMNS
from cardlang.formats.passed_over import drop_reprints
from cardlang.formats.setfile import CardFile, not_a_card, require_few_enough
from cardlang.formats.values import is_blank

_ABOUT_A_PRINTING = re.compile(
    r"img|image|url|price|date|rarity|series|block|alternate|^(?:card)?(?:pack|set)|era$|^id$"
    r"|^limit$"
)
_ID = re.compile(r"\S*\d\S*")


def read_published(document: Document) -> CardFile | None:
    """None if the data holds no card records."""
    for records in candidates(document.data):
        require_few_enough(len(records), document)
        if found := _in_known_shapes(document, records) or _by_own_keys(document, records):
            found.diagnostics += [
                not_a_card(record, document, path)
                for path, record in records
                if not isinstance(record, dict | None)
            ]
            found.adopt_diagnostics(document)
            return found
    return None


def _in_known_shapes(document: Document, records: Records) -> CardFile | None:
    mappings = [(path, record) for path, record in records if isinstance(record, dict)]
    keys = list(dict.fromkeys(key for _, record in mappings for key in record))
    shapes = [(game, shape) for game in game_formats() for shape in game.shapes]
    shapes = [(g, _widened(g, shape, keys)) for g, shape in shapes if shape.marks.issubset(keys)]
    if not shapes:
        return None
    held = {shape.keys[key] for _, shape in shapes for key in keys if key in shape.keys}
    _require_more_than_names(held, document, records)
    others = [key for key in keys[:MAX_COLUMNS] if all(_is_unknown(key, s) for _, s in shapes)]
    kept = {key: key for key in keys if is_own_key(key)} | {key: f"x-{key}" for key in others}
    found = CardFile()
    for path, record in mappings:
        game, shape = max(shapes, key=lambda pair: len(pair[1].marks & record.keys()))
        own = {field: key for key, field in shape.keys.items() if key in record}
        given = {field: record[key] for field, key in own.items()}
        if shape.adjust:
            shape.adjust(given, record)
        entry = read_entry(game, Record(document, path, own, Origin.PUBLISHED, shape.markup), given)
        entry.own_fields = {name: record[key] for key, name in kept.items() if key in record}
        found.entries.append(entry)
    unused = {key: path for path, r in mappings[::-1] for key in others if not is_blank(r.get(key))}
    if unused:
        message, hint = unused_columns(list(unused))
        key, path = next(iter(unused.items()))
        place = document.place((*path, key), key=True)
        found.diagnostics.append(Diagnostic("unused-column", message, place, "warning", hint))
    for _, shape in shapes:
        _report_doubts(shape, found.entries)
    return found


def _is_unknown(key: str, shape: Shape) -> bool:
    is_known = key in shape.keys or key in shape.repeats or is_own_key(key)
    return not (is_known or _ABOUT_A_PRINTING.search(folded(key)))


def _widened(game: GameFormat, shape: Shape, keys: list[str]) -> Shape:
    """A mirror may rename some of a shape's keys, as "color" for "colors"."""
    more: dict[str, str] = {}
    held = {shape.keys.get(key) for key in keys}
    for key in (key for key in keys if key not in shape.keys and key not in shape.repeats):
        if (field := game.field_by_heading.get(folded(key))) and field not in held:
            more[key] = field
            held.add(field)
    return replace(shape, keys={**shape.keys, **more})


def _by_own_keys(document: Document, records: Records) -> CardFile | None:
    """The records are read like the rows of a sheet, whose headings are their keys."""
    rows = [(path, values_of(record)) for path, record in records if isinstance(record, dict)]
    labels = list(dict.fromkeys(label for _, values in rows for label in values))[:MAX_COLUMNS]
    cells = [[values.get(label, ((), None))[1] for label in labels] for _, values in rows]
    layout = match_headings(labels, cells)
    if layout is None or not {"name", "category"} <= layout.columns.keys():
        return None
    if "id" not in layout.columns and not all(_is_under_an_id(path) for path, _ in rows):
        return None
    _require_more_than_names(set(layout.columns), document, records)
    found = CardFile([_read_row(document, path, values, labels, layout) for path, values in rows])
    for column, code, message, severity, hint in layout.mistakes:
        path = next((*p, *v[labels[column]][0]) for p, v in rows if labels[column] in v)
        place = document.place(path, key=True)
        found.diagnostics.append(Diagnostic(code, message, place, severity, hint))
    drop_reprints(found)
    # Under other keys, it may be a copy of a shape that loses something.
    for shape in layout.game.shapes:
        _report_doubts(shape, found.entries)
    return found


def _is_under_an_id(path: KeyPath) -> bool:
    return bool(path and isinstance(path[-1], str) and _ID.fullmatch(path[-1]))


def _read_row(
    document: Document, path: KeyPath, values: Values, labels: list[str], layout: Layout
) -> Entry:
    own = {name: values[labels[at]] for name, at in layout.columns.items() if labels[at] in values}
    given: dict[str, Any] = {name: value for name, (_, value) in own.items()}
    if "id" not in layout.columns:
        given["id"] = path[-1]
    record = Record(document, path, {name: keys for name, (keys, _) in own.items()}, Origin.TABLE)
    entry = read_entry(layout.game, record, given)
    entry.own_fields = {
        name: values[labels[at]][1]
        for name, at in layout.own_columns.items()
        if labels[at] in values
    }
    for warning in cut_by_comments(entry):
        entry.report(warning)
    return entry


def _require_more_than_names(fields: set[str], document: Document, records: Records) -> None:
    if fields.isdisjoint({"cost", "power", "text"}):
        message = "no record has a cost, a power or a text"
        hint = "this is a list of names: look for the file that has each card in full"
        raise refusal("missing-column", message, document.place(records[0][0]), hint)


def _report_doubts(shape: Shape, entries: list[Entry]) -> None:
    entries = [entry for entry in entries if entry.card]
    cards = [entry.card for entry in entries if entry.card]
    for index, field, code, message, hint in shape.doubts(cards) if shape.doubts else ():
        entry = entries[index]
        entry.report(Diagnostic(code, message, entry.place(field), "warning", hint))
