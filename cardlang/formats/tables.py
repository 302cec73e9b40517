"""Finds the cards in a sheet: below its headings, one a row."""

import io
import re
from itertools import islice

from cardlang.formats.diagnostics import Diagnostic
from cardlang.formats.document import Document
from cardlang.formats.entries import Entry, Origin, Record, Word
from cardlang.formats.entry_reader import read_entry
from cardlang.formats.game_format import BACK_TEXT, GameFormat, game_format
from cardlang.formats.headings import Layout, Rows, is_heading_row, known_headings, match_headings
from cardlang.formats.limits import MAX_CARDS_IN_FILE, MAX_COLUMNS, MAX_TITLE_ROWS
from cardlang.formats.own_words import as_token, read_keyword, read_zone, token_defaults
from cardlang.formats.setfile import CardFile
from cardlang.formats.sheets import Delimited, csv_rows, unguarded
from cardlang.formats.source import Source
from cardlang.formats.values import is_blank, says_none
from cardlang.formats.workbooks import Uncalculated, Worksheet, worksheets

_TOKEN_ROW = re.compile(r"\W*\btoken\b\W*")
_DELIMITERS = ",\t;|"
_FORMULA_ERROR = re.compile(r"#(?:N/A|[A-Z][A-Z_/0]+[!?]|GETTING_DATA)|Err:\d{3}")


def read_delimited(source: Source) -> CardFile | None:
    """None if the text has no row of headings."""
    top = source.text[:65536]
    scores = {}
    for delimiter in _DELIMITERS:
        rows = islice(csv_rows(io.StringIO(top), delimiter), MAX_TITLE_ROWS)
        headings = (row[:MAX_COLUMNS] for row in rows if is_heading_row(row[:MAX_COLUMNS]))
        scores[delimiter] = max(map(known_headings, headings), default=0)
    best = max(scores, key=scores.__getitem__)
    return _read_table(Delimited(source, best)) if scores[best] else None


def read_workbook(file: str, data: bytes) -> CardFile | None:
    """The cards of every sheet that has a row of headings, or None if none has."""
    tables = worksheets(file, data, MAX_CARDS_IN_FILE + MAX_TITLE_ROWS)
    read = [(table, found) for table in tables if (found := _read_table(table))]
    game = next((entry.game for _, found in read for entry in found.entries), None)
    whole = CardFile()
    for table, found in read:
        if game and found.words and not found.entries:  # such a sheet cannot tell its own game
            found = _read_table(table, game_format(game)) or found
        whole.entries += found.entries
        whole.words += found.words
        whole.diagnostics += found.diagnostics
    return whole if read else None


def _read_table(table: Document, game: GameFormat | None = None) -> CardFile | None:
    rows, is_text = table.data, isinstance(table, Delimited)
    tops = [at for at, row in enumerate(rows[:MAX_TITLE_ROWS]) if is_heading_row(row[:MAX_COLUMNS])]
    if not tops:
        return None
    top = max(tops, key=lambda at: known_headings(rows[at][:MAX_COLUMNS]))
    if isinstance(table, Worksheet):
        table.join_under_wide_headings(top)
    headings = rows[top][:MAX_COLUMNS]
    layout = match_headings(headings, rows[top + 1 :], game)
    assert layout is not None
    found = CardFile()
    for column, code, message, severity, hint in layout.mistakes:
        place = table.place((top, column))
        found.diagnostics.append(Diagnostic(code, message, place, severity, hint))
    for name in layout.game.card_schema["required"]:
        if name not in layout.columns and not (
            name == "id" and _has_only_words(rows[top + 1 :], layout)
        ):
            message = f'the table has no "{layout.game.headings[name][0]}" column'
            found.diagnostics.append(Diagnostic("missing-column", message, table.place((top,))))
    if any(diagnostic.code == "missing-column" for diagnostic in found.diagnostics):
        found.diagnostics = [diagnostic for diagnostic in found.diagnostics if diagnostic.is_error]
        return found
    for at in range(top + 1, len(rows)):
        row = rows[at]
        given = {name: row[column] for name, column in layout.columns.items() if column < len(row)}
        if row[:MAX_COLUMNS] == headings or _is_aside(given, layout.game):
            continue
        if is_text:
            given = {name: unguarded(value) for name, value in given.items()}
        record = Record(table, (at,), layout.columns, Origin.TABLE)
        entry = _read_row(layout.game, record, given)
        for name, column in layout.own_columns.items():
            if column < len(row) and not is_blank(row[column]):
                entry.own_fields[name] = unguarded(row[column]) if is_text else row[column]
        if is_text and not all(map(is_blank, row[len(rows[top]) :])):
            message = "this row has more cells than there are headings"
            hint = "put quotes round a cell that holds the separator"
            place = table.place((at, len(rows[top])))
            entry.report(Diagnostic("csv-syntax", message, place, hint=hint))
        (found.words if entry.word else found.entries).append(entry)
        _refuse_formulas(entry, given)
    return found


def _has_only_words(rows: Rows, layout: Layout) -> bool:
    column = layout.columns.get("category")
    cells = (row[column] for row in rows if column is not None and column < len(row))
    categories = {str(cell).strip().lower() for cell in cells if not is_blank(cell)}
    return bool(categories) and all(c in list(Word) or _TOKEN_ROW.search(c) for c in categories)


def _read_row(game: GameFormat, record: Record, given: dict[str, object]) -> Entry:
    """A token of another category than the usual says both, as in "stage token"."""
    category = str(given.get("category")).strip().lower()
    if Word.TOKEN in category and _TOKEN_ROW.search(category):
        given = given | {"category": _TOKEN_ROW.sub(" ", category).strip(" ()")}
        return as_token(game, read_entry(game, record, given, token_defaults(game)))
    if category == Word.KEYWORD:
        entry = read_keyword(game, record, given.get("name"), given.get("text"))
    elif category == Word.ZONE:
        entry = read_zone(game, record, given.get("name"))
    else:
        return read_entry(game, record, given)
    read = {"id", "name", "category", "ignore", *["text"] * (category == Word.KEYWORD)}
    for name in (name for name in given if name not in read):
        if not (is_blank(given[name]) or says_none(given[name])):
            is_text = category == Word.KEYWORD and name in (*game.text_parts, BACK_TEXT)
            outcome = 'put all its text under "Text"' if is_text else "this is ignored"
            message = f'a {category} has no "{name}", so {outcome}'
            code, severity = ("bad-keyword", "error") if is_text else ("unused-field", "warning")
            entry.report(Diagnostic(code, message, entry.place(name), severity))
    return entry


def _refuse_formulas(entry: Entry, given: dict[str, object]) -> None:
    for name, value in given.items():
        if isinstance(value, Uncalculated):
            message = "this cell is a formula whose value was never saved"
            hint = "open the workbook in a spreadsheet program and save it again"
            entry.report(Diagnostic("bad-workbook", message, entry.place(name), hint=hint))
        elif not entry.has_errors and _FORMULA_ERROR.fullmatch(str(value)):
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
