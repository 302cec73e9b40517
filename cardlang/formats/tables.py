"""Finds the cards in a sheet: below its headings, one a row."""

import io
import re
from collections.abc import Sequence
from itertools import islice, pairwise

from cardlang.formats.deck_data import ID_LIKE
from cardlang.formats.diagnostics import Diagnostic, Place
from cardlang.formats.document import Document
from cardlang.formats.entries import Entry, Origin, Record, Word
from cardlang.formats.entry_reader import read_entry
from cardlang.formats.game_format import BACK_TEXT, FURTHER, GameFormat, game_format, is_own_key
from cardlang.formats.headings import Layout, Rows, is_heading_row, known_headings, match_headings
from cardlang.formats.limits import MAX_CARDS_IN_FILE, MAX_COLUMNS, MAX_TITLE_ROWS
from cardlang.formats.own_words import as_token, read_keyword, read_zone, token_defaults
from cardlang.formats.passed_over import drop_reprints, passed_over
from cardlang.formats.setfile import CardFile
from cardlang.formats.sheets import DELIMITERS, Delimited, csv_rows, unguarded
from cardlang.formats.source import Source
from cardlang.formats.values import is_blank, says_none
from cardlang.formats.workbooks import Uncalculated, Worksheet, worksheets

_TOKEN_ROW = re.compile(r"\W*\btoken\b\W*")
_RULE = re.compile(r":?-{3,}:?")
_FORMULA_ERROR = re.compile(r"#(?:N/A|[A-Z][A-Z_/0]+[!?]|GETTING_DATA)|Err:\d{3}")


def read_delimited(source: Source) -> CardFile | None:
    """None if the text has no row of headings."""
    top = source.text[:65536]
    scores = {}
    for delimiter in DELIMITERS:
        rows = islice(csv_rows(io.StringIO(top), delimiter), MAX_TITLE_ROWS)
        headings = (row[:MAX_COLUMNS] for row in rows if is_heading_row(row[:MAX_COLUMNS]))
        scores[delimiter] = max(map(known_headings, headings), default=0)
    best = max(scores, key=scores.__getitem__)
    return _read_table(Delimited(source, best)) if scores[best] else None


def read_workbook(file: str, data: bytes) -> CardFile | None:
    """The cards of every sheet that has a row of headings, or None if none has."""
    tables, hidden = worksheets(file, data, MAX_CARDS_IN_FILE + MAX_TITLE_ROWS)
    read = {table: found for table in tables if (found := _read_table(table))}
    game = next((entry.game for found in read.values() for entry in found.entries), None)
    whole = CardFile()
    for table, found in read.items():
        if game and found.words and not found.entries:  # such a sheet cannot tell its own game
            found = _read_table(table, game_format(game)) or found
        whole.entries += found.entries
        whole.words += found.words
        whole.diagnostics += found.diagnostics
    unread = [table.title for table in tables if table not in read and _may_hold_cards(table)]
    if titles := [title for title in (*unread, *hidden) if not is_own_key(title)]:
        what = "a sheet that is hidden, or lacks the headings ID, Name and Category,"
        hint = 'if that is as you meant, begin its name with "x-"'
        whole.diagnostics.append(passed_over(what, titles, Place(file), hint))
    return whole if read else None


def _may_hold_cards(table: Worksheet) -> bool:
    return any(sum(not is_blank(cell) for cell in row) > 2 for row in table.data)


def _read_table(table: Document, game: GameFormat | None = None) -> CardFile | None:
    """A sheet may have several tables, one below the other, with headings of their own."""
    rows = table.data
    tops = [at for at, row in enumerate(rows[:MAX_TITLE_ROWS]) if is_heading_row(row[:MAX_COLUMNS])]
    if not tops:
        return None
    most = max(tops, key=lambda at: known_headings(rows[at][:MAX_COLUMNS]))
    labels = {cell for cell in rows[most][:MAX_COLUMNS] if known_headings([cell])}
    tops = []
    for at, row in enumerate(rows):
        if at == most or (len(labels.intersection(row)) > 2 and _heads_cards(row[:MAX_COLUMNS])):
            if tops and tops[-1] == at - 1:  # headings that take two rows
                tops[-1] = tops[-1] if tops[-1] == most else at
            elif not tops or row != rows[tops[-1]]:
                tops.append(at)
    found = CardFile()
    for top, end in pairwise([*tops, len(rows)]):
        _read_rows(table, top, end, game, found)
    drop_reprints(found)
    return found


def _heads_cards(row: Sequence[object]) -> bool:
    layout = match_headings(row, [])
    return layout is not None and {"id", "name"} <= layout.columns.keys()


def _read_rows(
    table: Document, top: int, end: int, game: GameFormat | None, found: CardFile
) -> None:
    if isinstance(table, Worksheet):
        table.join_under_wide_headings(top, end)
    headings, rows = table.data[top], table.data[top + 1 : end]
    layout = match_headings(headings[:MAX_COLUMNS], rows, game)
    if layout is None:
        return
    mistakes = [
        Diagnostic(code, message, table.place((top, column)), severity, hint)
        for column, code, message, severity, hint in layout.mistakes
    ]
    if missing := _missing_columns(layout, rows, table.place((top,))):
        found.diagnostics += [*(each for each in mistakes if each.is_error), *missing]
        return
    found.diagnostics += mistakes
    if isinstance(table, Worksheet) and "id" in layout.columns:
        texts = [at for name, at in layout.columns.items() if _is_text(name, layout.game)]
        table.join_tall_rows(range(top + 1, end), layout.columns["id"], texts)
    is_text = isinstance(table, Delimited)
    unfinished: dict[tuple[int, int], str] = {}
    for at, row in enumerate(rows, top + 1):
        given = {name: row[column] for name, column in layout.columns.items() if column < len(row)}
        if row[:MAX_COLUMNS] == headings[:MAX_COLUMNS]:
            continue
        if _is_aside(given, layout.game):
            unfinished |= {(at, column): str(row[column]) for column in _begun(row, layout)}
            continue
        if is_text:
            given = {name: unguarded(value) for name, value in given.items()}
        record = Record(table, (at,), layout.columns, Origin.TABLE)
        entry = _read_row(layout.game, record, given)
        for name, column in layout.own_columns.items():
            if column < len(row) and not is_blank(row[column]):
                entry.own_fields[name] = unguarded(row[column]) if is_text else row[column]
        if is_text and not all(map(is_blank, row[len(headings) :])):
            message = "this row has more cells than there are headings"
            hint = "put quotes round a cell that holds the separator"
            place = table.place((at, len(headings)))
            entry.report(Diagnostic("csv-syntax", message, place, hint=hint))
        (found.words if entry.word else found.entries).append(entry)
        _refuse_formulas(entry, given)
    if unfinished:
        what, place = "a row with only an id or a name", table.place(min(unfinished))
        found.diagnostics.append(passed_over(what, list(unfinished.values()), place))


def _missing_columns(layout: Layout, rows: Rows, place: Place) -> list[Diagnostic]:
    return [
        Diagnostic("missing-column", f'the table has no "{heading}" column', place)
        for name in layout.game.card_schema["required"]
        if name not in layout.columns and not (name == "id" and _has_only_words(rows, layout))
        for heading in layout.game.headings[name][:1]
    ]


def _begun(row: Sequence[object], layout: Layout) -> list[int]:
    """The column of a card's lone id or name. A section's title stands in the first column."""
    filled = [at for at in layout.columns.values() if at < len(row) and not is_blank(row[at])]
    if len(filled) != 1 or filled[0] not in (layout.columns.get("id"), layout.columns["name"]):
        return []
    return filled if filled[0] or ID_LIKE.fullmatch(str(row[0]).strip()) else []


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
            name_of_field = name.partition(FURTHER)[0]
            is_text = category == Word.KEYWORD and name_of_field in (*game.text_parts, BACK_TEXT)
            outcome = 'put all its text under "Text"' if is_text else "this is ignored"
            message = f'a {category} has no "{name_of_field}", so {outcome}'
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


def _is_text(field: str, game: GameFormat) -> bool:
    return field.partition(FURTHER)[0] in game.text_parts


def _is_aside(given: dict[str, object], game: GameFormat) -> bool:
    """An empty row, or one with a section's title, a note or a total and nothing more."""
    filled = {name: str(value).strip() for name, value in given.items() if not is_blank(value)}
    if len(filled) == 1:
        [(name, value)] = filled.items()
        pieces = [piece.strip().lower() for piece in re.split(f"[{DELIMITERS}]", value)]
        is_whole_card = len(pieces) > 3 and not game.printed.keys().isdisjoint(pieces)
        return not _is_text(name, game) and not is_whole_card
    if filled and next(iter(filled.values())).startswith(("# ", "// ")):
        return True
    if filled and all(map(_RULE.fullmatch, filled.values())):  # under a Markdown table's headings
        return True
    is_total = any(re.fullmatch(r"(?i)(sub|grand )?totals?:?", value) for value in filled.values())
    return not filled or (is_total and "category" not in filled)
