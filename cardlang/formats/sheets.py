"""Rows of cells, from CSV, TSV or XLSX, that can say where each cell stands."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from cardlang.formats.diagnostics import Edit, InputError, Place, refusal
from cardlang.formats.document import NO_ESCAPES, Document, Escapes, KeyPath, Span, trace
from cardlang.formats.limits import MAX_COLUMNS, MAX_TITLE_ROWS, MAX_UNPACKED_BYTES
from cardlang.formats.setfile import require_few_enough
from cardlang.formats.source import Source
from cardlang.language.problems import Fix, apply_fixes

GUARDED = re.compile(r"'*[=+\-@]")
"""How a cell begins that `export` puts an apostrophe before, lest it run as a formula."""

_CLOSED = re.compile(r'"(?:[^"]++|"")*+"|"[^"\n]*"[^\n]*')
_DOUBLED_QUOTES = Escapes('""', lambda _: '"')


def _cell_name(row: int, column: int) -> str:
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


class Worksheet(Document):
    def __init__(self, file: str, title: str, rows: list[list[object]]) -> None:
        super().__init__(file, rows)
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


def csv_rows(stream: io.StringIO, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(iter(stream.readline, ""), delimiter=delimiter, skipinitialspace=True)


def guarded(cell: str) -> str:
    return f"'{cell}" if GUARDED.match(cell) else cell


def unguarded(cell: object) -> str:
    text = str(cell)
    return text[1:] if text.startswith("'") and GUARDED.match(text) else text


Sheets = dict[str, list[list[object]]]


class Uncalculated(str):
    """A formula that no spreadsheet program has worked out yet."""

    __slots__ = ()


def worksheets(file: str, data: bytes, most_rows: int) -> Sheets:
    """The rows of each visible sheet, with formulas' saved values. Raises InputError."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                limit = MAX_UNPACKED_BYTES // 2**20
                message = f"the workbook unpacks to more than the limit of {limit} MiB"
                raise refusal("file-too-large", message, Place(file))
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions
            return _read(file, data, most_rows)
    except InputError:
        raise
    except Exception as error:  # a damaged file can fail anywhere in zipfile, XML or openpyxl
        message = "this is not an XLSX workbook, or it is damaged"
        raise refusal("bad-workbook", message, Place(file), "save it as .xlsx or CSV") from error


def _read(file: str, data: bytes, most_rows: int) -> Sheets:
    sheets: Sheets = {}
    formulas = []
    for sheet in _visible_sheets(data, data_only=False):
        rows = sheets[sheet.title] = []
        for at, cells in enumerate(sheet.iter_rows()):
            row = [_value(cell) for cell in cells[:MAX_COLUMNS]]
            if any(value is not None for value in row):
                if at >= most_rows:
                    message = f"a sheet has more rows than the limit of {most_rows:,}"
                    raise refusal("file-too-large", message, Place(file))
                rows += [[] for _ in range(at - len(rows))]
                rows.append(row)
                formulas += [sheet.title for value in row if isinstance(value, Uncalculated)]
            elif at > 2**20:  # the last row that a worksheet can have
                break
    if formulas:
        for sheet in _visible_sheets(data, data_only=True):
            for row, cells in zip(sheets[sheet.title], sheet.iter_rows(), strict=False):
                for column, (value, cell) in enumerate(zip(row, cells, strict=False)):
                    saved = cell.value is not None or cell.data_type == "str"
                    if isinstance(value, Uncalculated) and saved:
                        row[column] = _value(cell)
    return sheets


def _visible_sheets(data: bytes, data_only: bool) -> list[Any]:
    import openpyxl  # slow to import, and most sets are not workbooks

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=data_only)
    sheets: list[Any] = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    for sheet in sheets:
        sheet.reset_dimensions()  # some programs write wrong ones
    return sheets


def _value(cell: Any) -> object:
    if cell.data_type == "f":
        return Uncalculated(cell.value)
    if isinstance(cell.value, str):
        return cell.value.replace("_x000D_\n", "\n").replace("\r\n", "\n")  # Excel's CR LF
    return cell.value
