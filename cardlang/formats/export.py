"""Write cards as a set file, a table or JSON, each of which reads back as the same cards."""

import csv
import io
import json
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import yaml

from cardlang.cards import CardDefinition
from cardlang.errors import CardlangError
from cardlang.formats.game_format import GameFormat, game_format
from cardlang.formats.sheets import guarded
from cardlang.formats.tables import KEYWORD_ROW


class PlainDumper(yaml.SafeDumper):
    """Indents lists under their keys, and writes no anchors."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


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


def dump_yaml(data: object, dumper: type[PlainDumper]) -> str:
    style: dict[str, Any] = {"default_flow_style": None, "sort_keys": False, "width": 2**30}
    return str(yaml.dump(data, Dumper=dumper, allow_unicode=True, **style))


class _Lines(str):
    """Text to be written as a block, one ability a line."""

    __slots__ = ()


class _Card(dict[str, Any]):
    """Fields to be written one a line, even if all are plain."""


class _SetDumper(PlainDumper):
    def represent_data(self, data: Any) -> Any:
        if isinstance(data, _Lines):
            return self.represent_scalar("tag:yaml.org,2002:str", str(data), "|")
        if isinstance(data, _Card):
            return self.represent_mapping("tag:yaml.org,2002:map", data, flow_style=False)
        return super().represent_data(data)


def _yaml(game: GameFormat, cards: Cards, header: Header) -> bytes:
    records = [_Card(game.fields_of(card)) for card in cards]
    for fields in records:
        for side in (fields, *(fields.get(group, {}) for group in game.groups)):
            if "text" in side:
                side["text"] = _Lines(side["text"] + "\n")
    return dump_yaml({"game": game.name, **header, "cards": records}, _SetDumper).encode()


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


def _delimited(delimiter: str, game: GameFormat, cards: Cards, header: Header) -> bytes:
    stream = io.StringIO()
    csv.writer(stream, delimiter=delimiter).writerows(
        [guarded(cell) if isinstance(cell, str) else cell for cell in row]
        for row in _rows(game, cards, header)
    )
    return stream.getvalue().encode("utf-8-sig")  # without the mark Excel assumes a code page


def _xlsx(game: GameFormat, cards: Cards, header: Header) -> bytes:
    import openpyxl
    from openpyxl.styles import Alignment, Font

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Cards", "A2"
    for row in _rows(game, cards, header):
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
    "csv": partial(_delimited, ","),
    "tsv": partial(_delimited, "\t"),
    "xlsx": _xlsx,
}
