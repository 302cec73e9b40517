"""Tables of cards: CSV, TSV and XLSX."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from cardlang.formats.diagnostics import Diagnostic, Edit, Place, refusal
from cardlang.formats.document import NO_ESCAPES, Document, Escapes, KeyPath, Span, trace
from cardlang.formats.entries import Entry, Origin, Record
from cardlang.formats.entry_reading import read_entry, read_keyword
from cardlang.formats.game_format import GameFormat
from cardlang.formats.headings import is_heading_row, known_headings, match_headings
from cardlang.formats.limits import MAX_CARDS_IN_FILE, MAX_COLUMNS
from cardlang.formats.setfile import CardFile, require_few_enough
from cardlang.formats.source import Source
from cardlang.formats.values import is_blank
from cardlang.formats.workbook import Uncalculated, worksheets
from cardlang.language.problems import Fix, apply_fixes

KEYWORD_ROW = "keyword"
"""The category of a row that defines a keyword."""
GUARDED = re.compile(r"'*[=+\-@]")
"""How a cell begins that `export` puts an apostrophe before, lest it run as a formula."""

_TITLE_ROWS = 50
_DELIMITERS = ",\t;|"
_FORMULA_ERRORS = ("#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!")
_DOUBLED_QUOTES = Escapes('""', lambda _: '"')


def _cell_name(row: int, column: int) -> str:
    """Both count from 0."""
    letters = ""
    while column >= 0:
        column, letter = divmod(column, 26)
        letters, column = chr(ord("A") + letter) + letters, column - 1
    return f"{letters}{row + 1}"


class _Delimited(Document):
    """Its data is rows of cells."""

    def __init__(self, source: Source, delimiter: str) -> None:
        self.file, self.diagnostics, self.data = source.file, [], []
        self._source = source
        self._row_starts: list[int] = []
        self._cell = re.compile(rf' *"((?:[^"]++|"")*+)"[^{delimiter}\n]*|[^{delimiter}\n]*')
        self._delimiter = delimiter
        stream = io.StringIO(source.text)
        start = 0
        try:
            for row in _csv_rows(stream, delimiter):
                self.data.append(row)
                self._row_starts.append(start)
                self._require_closed_quotes(start, stream.tell())
                start = stream.tell()
                require_few_enough(len(self.data) - _TITLE_ROWS, self)
        except csv.Error as error:
            message = "a cell in this row is too long, or its quote is never closed"
            raise refusal("csv-syntax", message, source.place(start)) from error

    def _require_closed_quotes(self, start: int, end: int) -> None:
        """An open quote would swallow the cards below it."""
        text = self._source.text
        if "\n" not in text[start : end - 1] and end < len(text):
            return
        for first, last in self._cells(start):
            cell = text[first:last].strip()
            if cell.startswith('"') and not re.fullmatch(
                r'"(?:[^"]++|"")*+"|"[^"\n]*"[^\n]*', cell
            ):
                place = self._source.place(first)
                raise refusal("csv-syntax", "this quote is never closed", place)

    def place(self, path: Sequence[str | int] = (), *, key: bool = False) -> Place:
        if not path:
            return Place(self.file)
        return self._named(path, *self._span(path))

    def place_within(self, path: Sequence[str | int], start: int, end: int) -> Place:
        first, last = self._span(path)
        escapes = NO_ESCAPES
        cell = self._cell.match(self._source.text, first)
        if cell and cell[1] is not None:
            (first, last), escapes = cell.span(1), _DOUBLED_QUOTES
        value = self.data[path[0]][path[1]]
        guard = len(value) - len(_unguarded(value))
        start, end = trace(
            value, start + guard, end + guard, self._source.text[first:last], escapes
        )
        return self._named(path, first + start, first + end)

    def edits(self, path: KeyPath, value: str, changes: Sequence[Fix]) -> list[Edit]:
        first, last = self._span(path)
        cell = guarded(apply_fixes(value, changes))
        was_quoted = self._source.text[first:last].lstrip().startswith('"')
        if was_quoted or set(cell) & {self._delimiter, '"', "\n"}:
            cell = '"' + cell.replace('"', '""') + '"'
        return [self._source.edit(Fix(first, last, cell))]

    def _named(self, path: Sequence[str | int], start: int, end: int) -> Place:
        column = int(path[1]) if len(path) > 1 else 0
        return replace(self._source.place(start, end), cell=_cell_name(int(path[0]), column))

    def _span(self, path: Sequence[str | int]) -> Span:
        column = int(path[1]) if len(path) > 1 else 0
        return list(islice(self._cells(self._row_starts[int(path[0])]), column + 1))[-1]

    def _cells(self, at: int) -> Iterator[Span]:
        text = self._source.text
        while cell := self._cell.match(text, at):
            yield cell.span()
            if not text.startswith(self._delimiter, cell.end()):
                return
            at = cell.end() + 1


class _Worksheet(Document):
    def __init__(self, file: str, title: str, rows: list[list[object]]) -> None:
        self.file, self.diagnostics, self.data = file, [], rows
        self._prefix = f"{title}!" if title else ""

    def place(self, path: Sequence[str | int] = (), *, key: bool = False) -> Place:
        return self._within(path, None) if path else Place(self.file)

    def place_within(self, path: Sequence[str | int], start: int, end: int) -> Place:
        return self._within(path, (start, end))

    def _within(self, path: Sequence[str | int], span: Span | None) -> Place:
        row, column = int(path[0]), int(path[1]) if len(path) > 1 else 0
        value = self.data[row][column] if column < len(self.data[row]) else None
        text = "" if value is None else str(value)
        inside = Source(self.file, text).place(*(span or (0, len(text))))
        name = self._prefix + _cell_name(row, column)
        return replace(inside, line=row + 1, column=column + 1, cell=name, is_cell=True)


def read_delimited(source: Source) -> CardFile | None:
    """None if the text has no row of headings."""
    top = source.text[:65536]
    scores = {}
    for delimiter in _DELIMITERS:
        rows = islice(_csv_rows(io.StringIO(top), delimiter), _TITLE_ROWS)
        headings = (row[:MAX_COLUMNS] for row in rows if is_heading_row(row[:MAX_COLUMNS]))
        scores[delimiter] = max(map(known_headings, headings), default=0)
    best = max(scores, key=scores.__getitem__)
    return _read_table(_Delimited(source, best)) if scores[best] else None


def read_workbook(file: str, data: bytes) -> CardFile | None:
    """The cards of every sheet that has a row of headings, or None if none has."""
    sheets = worksheets(file, data, MAX_CARDS_IN_FILE + _TITLE_ROWS)
    whole = None
    for title, rows in sheets.items():
        if found := _read_table(_Worksheet(file, title if len(sheets) > 1 else "", rows)):
            whole = whole or CardFile()
            whole.entries += found.entries
            whole.keywords += found.keywords
            whole.diagnostics += found.diagnostics
    return whole


def _csv_rows(stream: io.StringIO, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(iter(stream.readline, ""), delimiter=delimiter, skipinitialspace=True)


def _read_table(table: Document) -> CardFile | None:
    rows, is_text = table.data, isinstance(table, _Delimited)
    tops = [at for at, row in enumerate(rows[:_TITLE_ROWS]) if is_heading_row(row[:MAX_COLUMNS])]
    if not tops:
        return None
    top = max(tops, key=lambda at: known_headings(rows[at][:MAX_COLUMNS]))
    headings = rows[top][:MAX_COLUMNS]
    layout = match_headings(headings, rows[top + 1 :])
    assert layout is not None
    found = CardFile()
    for column, code, message, hint in layout.mistakes:
        found.diagnostics.append(Diagnostic(code, message, table.place((top, column)), hint=hint))
    for name in layout.game.card_schema["required"]:
        if name not in layout.columns:
            message = f'the table has no "{layout.game.headings[name][0]}" column'
            found.diagnostics.append(Diagnostic("missing-column", message, table.place((top,))))
    if any(diagnostic.code == "missing-column" for diagnostic in found.diagnostics):
        return found
    for at in range(top + 1, len(rows)):
        row = rows[at]
        given = {name: row[column] for name, column in layout.columns.items() if column < len(row)}
        if row[:MAX_COLUMNS] == headings or _is_aside(given, layout.game):
            continue
        if is_text:
            given = {name: _unguarded(value) for name, value in given.items()}
        record = Record(table, (at,), layout.columns, Origin.TABLE)
        if str(given.get("category")).strip().lower() == KEYWORD_ROW:
            found.keywords.append(
                read_keyword(layout.game, record, given.get("name"), given.get("text"))
            )
            continue
        entry = read_entry(layout.game, record, given)
        if is_text and not all(map(is_blank, row[len(rows[top]) :])):
            message = "this row has more cells than there are headings"
            hint = "put quotes round a cell that holds the separator"
            place = table.place((at, len(rows[top])))
            entry.report(Diagnostic("csv-syntax", message, place, hint=hint))
        found.entries.append(entry)
        _refuse_formulas(entry, given)
    return found


def _refuse_formulas(entry: Entry, given: dict[str, object]) -> None:
    for name, value in given.items():
        if isinstance(value, Uncalculated):
            message = "this cell is a formula whose value was never saved"
            hint = "open the workbook in a spreadsheet program and save it again"
            entry.report(Diagnostic("bad-workbook", message, entry.place(name), hint=hint))
        elif entry.card and value in _FORMULA_ERRORS:
            message = f"this cell's formula failed, and gave {value}"
            entry.report(Diagnostic("bad-value", message, entry.place(name)))


def _is_aside(given: dict[str, object], game: GameFormat) -> bool:
    """An empty row, or one with a section's title, a note or a total and nothing more."""
    filled = {name: str(value).strip() for name, value in given.items() if not is_blank(value)}
    if len(filled) == 1:
        [(name, value)] = filled.items()
        pieces = [piece.strip().lower() for piece in re.split(f"[{_DELIMITERS}]", value)]
        is_whole_card = len(pieces) > 3 and not game.printed.keys().isdisjoint(pieces)
        return name not in game.text_parts and not is_whole_card
    if filled and next(iter(filled.values())).startswith(("# ", "// ")):
        return True
    is_total = any(re.fullmatch(r"(?i)(sub|grand )?totals?:?", value) for value in filled.values())
    return not filled or (is_total and "category" not in filled)


def guarded(cell: str) -> str:
    return f"'{cell}" if GUARDED.match(cell) else cell


def _unguarded(cell: object) -> str:
    text = str(cell)
    return text[1:] if text.startswith("'") and GUARDED.match(text) else text
