"""The cells of an XLSX workbook, as a spreadsheet program shows them."""

import io
import re
import warnings
import zipfile
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from importlib import import_module
from typing import Any

from cardlang.formats.diagnostics import InputError, Place, refusal
from cardlang.formats.document import Document, Span
from cardlang.formats.limits import MAX_COLUMNS, MAX_UNPACKED_BYTES
from cardlang.formats.sheets import cell_name
from cardlang.formats.source import Source
from cardlang.formats.values import ShownNumber, is_blank

_LITERAL = r'(?:"[^"]*"|\\.|[-+ ])*'
_WHOLE_NUMBER_FORMAT = re.compile(rf"({_LITERAL})#*(0+|#)({_LITERAL})(?:;.*)?")


class Uncalculated(str):
    """A formula that no spreadsheet program has worked out yet."""

    __slots__ = ()


class Worksheet(Document):
    """Its data is rows of cells."""

    def __init__(self, file: str, title: str, is_alone: bool) -> None:
        super().__init__(file, [])
        self.title = title
        self._prefix = "" if is_alone else f"{title}!"
        self._widths: dict[tuple[int, int], int] = {}
        self._tops: dict[tuple[int, int], int] = {}
        """For each cell of a downward merge, the row in which that begins."""

    def place(self, path: Sequence[str | int] = (), *, key: bool = False) -> Place:
        return self._within(path, None) if path else Place(self.file)

    def place_within(self, path: Sequence[str | int], start: int, end: int) -> Place:
        return self._within(path, (start, end))

    def _within(self, path: Sequence[str | int], span: Span | None) -> Place:
        row, column = int(path[0]), int(path[1]) if len(path) > 1 else 0
        value = self.data[row][column] if column < len(self.data[row]) else None
        text = "" if value is None else str(value)
        inside = Source(self.file, text).place(*(span or (0, len(text))))
        name = self._prefix + cell_name(row, column)
        return replace(inside, line=row + 1, column=column + 1, cell=name, is_cell=True)

    def merge(self, ranges: Sequence[Any]) -> None:
        """A cell that is merged downwards is also in each of those rows that is not empty."""
        for merged in ranges:
            top, column = merged.min_row - 1, merged.min_col - 1
            rows = self.data[top : merged.max_row]
            if not rows or column >= len(rows[0]):
                continue
            for at, row in enumerate(rows, top):
                self._widths[at, column] = merged.max_col - column
                self._tops[at, column] = top
                if row:
                    row += [None] * (column + 1 - len(row))
                    row[column] = rows[0][column]

    def join_tall_rows(self, rows: range, id_column: int, text_columns: Collection[int]) -> None:
        """A card that is several rows tall may have an ability in each."""
        for at in rows:
            top, row = self._tops.get((at, id_column), at), self.data[at]
            filled = (column for column, cell in enumerate(row) if not is_blank(cell))
            own = [column for column in filled if self._tops.get((at, column), at) == at]
            if top != at and top in rows and all(column in text_columns for column in own):
                first = self.data[top]
                first += [None] * (len(row) - len(first))
                for column in own:
                    first[column] = f"{first[column] or ''}\n{row[column]}"
                row.clear()

    def join_under_wide_headings(self, top: int, bottom: int) -> None:
        """The cells under one merged heading are the lines of one value."""
        for column in range(len(self.data[top])):
            end = column + self._widths.get((top, column), 1)
            for row in self.data[top + 1 : bottom] if end > column + 1 else ():
                if filled := [cell for cell in row[column:end] if not is_blank(cell)]:
                    whole = "\n".join(map(str, filled)) if filled[1:] else filled[0]
                    row[column:end] = [whole, *[None] * (len(row[column:end]) - 1)]


def worksheets(file: str, data: bytes, most_rows: int) -> tuple[list[Worksheet], list[str]]:
    """Each visible sheet, with formulas' saved values, and the others' titles.

    Raises InputError.
    """
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                limit = MAX_UNPACKED_BYTES // 2**20
                message = f"the workbook unpacks to more than the limit of {limit} MiB"
                raise refusal("file-too-large", message, Place(file))
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions
            openpyxl = import_module("openpyxl")  # slow to import, and most sets are not workbooks
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, rich_text=True)
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            tables = [
                _read(Worksheet(file, sheet.title, len(sheets) == 1), sheet, most_rows)
                for sheet in sheets
            ]
            return tables, [sheet.title for sheet in book.worksheets if sheet not in sheets]
    except InputError:
        raise
    except Exception as error:  # a damaged file can fail anywhere in zipfile, XML or openpyxl
        message = "this is not an XLSX workbook, or it is damaged"
        raise refusal("bad-workbook", message, Place(file), "save it as .xlsx or CSV") from error


def _read(table: Worksheet, sheet: Any, most_rows: int) -> Worksheet:
    rows, parser, formulas = table.data, _parser(sheet, data_only=False), set()
    for at, column, cell in _cells(sheet, parser):
        if (value := _value(cell)) is None:
            continue
        if at >= most_rows:
            message = f"a sheet has more rows than the limit of {most_rows:,}"
            raise refusal("file-too-large", message, Place(table.file))
        rows += [[] for _ in range(at + 1 - len(rows))]
        rows[at] += [None] * (column + 1 - len(rows[at]))
        rows[at][column] = value
        if isinstance(value, Uncalculated):
            formulas.add((at, column))
    for at, column, cell in _cells(sheet, _parser(sheet, data_only=True)) if formulas else ():
        if (at, column) in formulas and (cell.value is not None or cell.data_type == "str"):
            rows[at][column] = _value(cell)
    table.merge(parser.merged_cells.mergeCell if parser.merged_cells else ())
    return table


def _parser(sheet: Any, data_only: bool) -> Any:
    """A read-only sheet has no merged or struck-out cells, and any other is all held in memory."""
    book = sheet.parent
    return import_module("openpyxl.worksheet._reader").WorkSheetParser(
        sheet._get_source(), sheet._shared_strings, data_only, book.epoch,
        book._date_formats, book._timedelta_formats, rich_text=True,
    )  # fmt: skip


def _cells(sheet: Any, parser: Any) -> Iterator[tuple[int, int, Any]]:
    as_cell = import_module("openpyxl.cell.read_only").ReadOnlyCell
    for number, cells in parser.parse():
        for cell in (cell for cell in cells if cell["column"] <= MAX_COLUMNS):
            yield number - 1, cell["column"] - 1, as_cell(sheet, **cell)


def _value(cell: Any) -> object:
    value, is_struck = cell.value, cell.has_style and cell.font.strike
    if isinstance(value, list):  # runs of text, of which a plain one is in the cell's font
        struck = (run.font.strike if hasattr(run, "font") else is_struck for run in value)
        value = "".join(str(run) for run, is_out in zip(value, struck, strict=True) if not is_out)
    elif is_struck or value is None:
        return None
    if cell.data_type == "f":
        return Uncalculated(value)
    if isinstance(value, str):
        return value.replace("_x000D_\n", "\n").replace("\r\n", "\n")  # Excel's CR LF
    return _as_shown(value, cell.number_format) if cell.has_style else value


def _as_shown(value: object, number_format: str) -> object:
    """With the format `"AB01-"000`, a cell that holds 2 shows AB01-002."""
    parts = _WHOLE_NUMBER_FORMAT.fullmatch(number_format)
    if not (parts and type(value) is int and value >= 0):
        return value
    before, after = (re.sub(r'"|\\(.)', r"\1", part) for part in (parts[1], parts[3]))
    return ShownNumber(f"{before}{value:0{len(parts[2])}}{after}", value)
