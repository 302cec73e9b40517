"""Card JSON as card lists and their mirrors publish it."""

from typing import Any

from cardlang.formats.diagnostics import Diagnostic, refusal
from cardlang.formats.document import Document, KeyPath
from cardlang.formats.entries import Entry, Origin, Record
from cardlang.formats.entry_reader import read_entry
from cardlang.formats.game_format import Shape, game_formats
from cardlang.formats.headings import match_headings
from cardlang.formats.limits import MAX_COLUMNS
from cardlang.formats.setfile import CardFile, not_a_card, require_few_enough

_Records = list[tuple[KeyPath, Any]]


def read_published(document: Document) -> CardFile | None:
    """None if the data holds no card records."""
    for records in _candidates(document.data):
        require_few_enough(len(records), document)
        mappings = [record for _, record in records if isinstance(record, dict)]
        keys = list(dict.fromkeys(key for record in mappings for key in record))
        shapes = [(game, shape) for game in game_formats() for shape in game.shapes]
        shapes = [(game, shape) for game, shape in shapes if shape.marks.issubset(keys)]
        found, origin = CardFile(), Origin.PUBLISHED
        passed_over = {"rarity": "rarity"}
        if not shapes:
            keys = keys[:MAX_COLUMNS]
            layout = match_headings(keys, [[row.get(k) for k in keys] for row in mappings[:200]])
            if layout is None or not {"id", "name", "category"} <= layout.columns.keys():
                continue
            own_keys = {keys[column]: field for field, column in layout.columns.items()}
            # Under other keys, it may be a copy of a shape that loses something.
            doubts = next((shape.doubts for shape in layout.game.shapes if shape.doubts), None)
            shapes = [(layout.game, Shape(frozenset(), own_keys, doubts=doubts))]
            origin = Origin.TABLE
            passed_over = {name: keys[column] for name, column in layout.own_columns.items()}
            for column, code, message, severity, hint in layout.mistakes:
                path = next(p for p, r in records if isinstance(r, dict) and keys[column] in r)
                place = document.place((*path, keys[column]), key=True)
                found.diagnostics.append(Diagnostic(code, message, place, severity, hint))
        held = {shape.keys.get(key) for _, shape in shapes for key in keys}
        if held.isdisjoint({"cost", "power", "text"}):
            message = "no record has a cost, a power or a text"
            hint = "this is a list of names: look for the file that has each card in full"
            raise refusal("missing-column", message, document.place(records[0][0]), hint)
        for path, record in records:
            if isinstance(record, dict):
                game, shape = max(shapes, key=lambda pair: len(pair[1].marks & record.keys()))
                own = {field: key for key, field in shape.keys.items() if key in record}
                given = {field: record[key] for field, key in own.items()}
                if shape.adjust:
                    shape.adjust(given, record)
                where = Record(document, path, own, origin, shape.markup)
                found.entries.append(entry := read_entry(game, where, given))
                entry.own_fields = {n: record[k] for n, k in passed_over.items() if k in record}
            elif record is not None:
                found.diagnostics.append(not_a_card(record, document, path))
        for _, shape in shapes:
            _report_doubts(shape, [entry for entry in found.entries if entry.card])
        found.adopt_diagnostics(document)
        return found
    return None


def _report_doubts(shape: Shape, entries: list[Entry]) -> None:
    cards = [entry.card for entry in entries if entry.card]
    for index, field, code, message, hint in shape.doubts(cards) if shape.doubts else ():
        entry = entries[index]
        entry.report(Diagnostic(code, message, entry.place(field), "warning", hint))


def _candidates(data: object) -> list[_Records]:
    """Records stand in a list, in a list under some key, under their ids, or alone."""
    if isinstance(data, list):
        return [[((index,), record) for index, record in enumerate(data)]]
    if not isinstance(data, dict):
        return []
    in_lists: _Records = [
        ((key, index), record)
        for key, value in data.items()
        if isinstance(value, list) and value and isinstance(value[0], dict)
        for index, record in enumerate(value)
    ]
    named = [(p, r) for p, r in in_lists if p[0] in ("cards", "data", "results", "items")]
    return [named or in_lists, [((key,), value) for key, value in data.items()], [((), data)]]
