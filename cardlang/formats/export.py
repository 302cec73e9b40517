"""Write cards as a set file, a table or JSON, each of which reads back as the same cards."""

import csv
import io
import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from cardlang.cards import CardDefinition
from cardlang.errors import CardlangError
from cardlang.formats.game_format import GameFormat, game_format
from cardlang.formats.sheets import guarded
from cardlang.formats.tables import KEYWORD_ROW
from cardlang.formats.yaml_writer import PlainDumper

Header = Mapping[str, Any]
Cards = Sequence[CardDefinition]


def export_cards(cards: Cards, kind: str, header: Header | None = None) -> bytes:
    """`kind` is a key of WRITERS. `header` holds a set file's other keys, such as `set`."""
    games = sorted({card.game for card in cards})
    if not games:
        raise CardlangError("there are no cards to write")
    if len(games) > 1:
        raise CardlangError(f"a file holds one game's cards, and these are {' and '.join(games)}")
    header = dict(header or {})
    used = {name: text for card in cards for name, text in card.glossary.keywords}
    if not header.get("keywords") and used:
        header["keywords"] = used
    return WRITERS[kind](game_format(games[0]), cards, header)


class _Lines(str):
    """Text to be written as a block, one ability a line."""

    __slots__ = ()


class _SetDumper(PlainDumper):
    """A class of its own, so that the representer below is for set files alone."""


_SetDumper.add_representer(
    _Lines, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", str(text), "|")
)


def _yaml(game: GameFormat, cards: Cards, header: Header) -> bytes:
    records = [game.fields_of(card) for card in cards]
    for fields in records:
        for side in (fields, *(fields.get(group, {}) for group in game.groups)):
            if "text" in side:
                side["text"] = _Lines(side["text"] + "\n")
    dumper = _SetDumper(
        stream := io.StringIO(),
        default_flow_style=None,
        allow_unicode=True,
        sort_keys=False,
        width=2**30,
    )
    root = dumper.represent_data({"game": game.name, **header, "cards": records})
    for card_node in root.value[-1][1].value:
        card_node.flow_style = False
    dumper.open()
    dumper.serialize(root)
    dumper.close()
    return stream.getvalue().encode()


def _json(game: GameFormat, cards: Cards, header: Header) -> bytes:
    data = {"game": game.name, **header, "cards": [game.fields_of(card) for card in cards]}
    return (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode()


def _rows(game: GameFormat, cards: Cards, header: Header) -> list[list[Any]]:
    names = game.columns
    rows: list[list[Any]] = [[game.headings[name][0] for name in names]]
    for card in cards:
        fields = game.flat_fields_of(card)
        rows.append([_cell(fields.get(name)) for name in names])
    for signature, text in header.get("keywords", {}).items():
        fields = {"name": signature, "category": KEYWORD_ROW, "text": text}
        rows.append([fields.get(name) for name in names])
    return rows


def _cell(value: object) -> object:
    if isinstance(value, dict):
        return "/".join(f"{key} {count}" for key, count in value.items())
    if not isinstance(value, list):
        return value
    joined = "/".join(value)
    # A "/" tells the reader that commas and brackets are part of a name.
    return f"{joined}/" if joined[0] == "[" or set(joined) & set(",;|") else joined


def _delimited(delimiter: str) -> Callable[[GameFormat, Cards, Header], bytes]:
    def write(game: GameFormat, cards: Cards, header: Header) -> bytes:
        stream = io.StringIO()
        csv.writer(stream, delimiter=delimiter).writerows(
            [guarded(cell) if isinstance(cell, str) else cell for cell in row]
            for row in _rows(game, cards, header)
        )
        return stream.getvalue().encode("utf-8-sig")  # without the mark Excel assumes a code page

    return write


def _xlsx(game: GameFormat, cards: Cards, header: Header) -> bytes:
    import openpyxl
    from openpyxl.styles import Alignment, Font

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Cards", "A2"
    rows = _rows(game, cards, header)
    for row in rows:
        sheet.append(row)
    wrapped = Alignment(wrap_text=True, vertical="top")
    for column in sheet.columns:
        widest = max(len(str(cell.value or "")) for cell in column)
        sheet.column_dimensions[column[0].coordinate[:-1]].width = min(widest, 80) + 2
        column[0].font = Font(bold=True)
        for cell in column:
            cell.alignment = wrapped
            if isinstance(cell.value, str):
                cell.data_type, cell.number_format = "s", "@"  # never a formula
    book.save(stream := io.BytesIO())
    return stream.getvalue()


WRITERS: dict[str, Callable[[GameFormat, Cards, Header], bytes]] = {
    "yaml": _yaml,
    "json": _json,
    "csv": _delimited(","),
    "tsv": _delimited("\t"),
    "xlsx": _xlsx,
}
