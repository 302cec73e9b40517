"""Rows of cells, from CSV or TSV, that can say where each cell stands."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from cardlang.formats.diagnostics import Edit, Place, refusal
from cardlang.formats.document import NO_ESCAPES, Document, Escapes, KeyPath, Span, trace
from cardlang.formats.limits import MAX_TITLE_ROWS
from cardlang.formats.setfile import require_few_enough
from cardlang.formats.source import Source
from cardlang.language.problems import Fix, apply_fixes

DELIMITERS = ",\t;|"
GUARDED = re.compile(r"'*[=+\-@]")
"""How a cell begins that `export` puts an apostrophe before, lest it run as a formula."""

_CLOSED = re.compile(r'"(?:[^"]++|"")*+"|"[^"\n]*"[^\n]*')
_DOUBLED_QUOTES = Escapes('""', lambda _: '"')


def cell_name(row: int, column: int) -> str:
    """Both count from 0."""
    letters = ""
    while column >= 0:
        column, letter = divmod(column, 26)
        letters, column = chr(ord("A") + letter) + letters, column - 1
    return f"{letters}{row + 1}"


class Delimited(Document):
    """Its data is rows of cells."""

    def __init__(self, source: Source, delimiter: str) -> None:
        super().__init__(source.file, [])
        self._source = source
        self._row_starts: list[int] = []
        self._cell = re.compile(rf' *"((?:[^"]++|"")*+)"[^{delimiter}\n]*|[^{delimiter}\n]*')
        self._delimiter = delimiter
        stream = io.StringIO(source.text)
        start = 0
        try:
            for row in csv_rows(stream, delimiter):
                self.data.append(row)
                self._row_starts.append(start)
                self._require_closed_quotes(start, stream.tell())
                start = stream.tell()
                require_few_enough(len(self.data) - MAX_TITLE_ROWS, self)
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
            if cell.startswith('"') and not _CLOSED.fullmatch(cell):
                raise refusal("csv-syntax", "this quote is never closed", self._source.place(first))

    def place(self, path: Sequence[str | int] = (), *, key: bool = False) -> Place:
        return self._named(path, *self._span(path)) if path else Place(self.file)

    def place_within(self, path: Sequence[str | int], start: int, end: int) -> Place:
        first, last = self._span(path)
        escapes = NO_ESCAPES
        cell = self._cell.match(self._source.text, first)
        if cell and cell[1] is not None:
            (first, last), escapes = cell.span(1), _DOUBLED_QUOTES
        value = self.data[path[0]][path[1]]
        guard = len(value) - len(unguarded(value))
        written = self._source.text[first:last]
        start, end = trace(value, start + guard, end + guard, written, escapes)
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
        return replace(self._source.place(start, end), cell=cell_name(int(path[0]), column))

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


def csv_rows(stream: io.StringIO, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(iter(stream.readline, ""), delimiter=delimiter, skipinitialspace=True)


def guarded(cell: str) -> str:
    return f"'{cell}" if GUARDED.match(cell) else cell


def unguarded(cell: object) -> str:
    text = str(cell)
    return text[1:] if text.startswith("'") and GUARDED.match(text) else text
