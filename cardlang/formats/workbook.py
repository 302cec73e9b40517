"""The cells of an XLSX workbook."""

import io
import warnings
import zipfile
from typing import Any

from cardlang.formats.diagnostics import InputError, Place, refusal
from cardlang.formats.limits import MAX_COLUMNS, MAX_UNPACKED_BYTES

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
