"""Write cards as a set file, a table or JSON, each of which reads back as the same cards."""

import csv
import io
import json
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import yaml

from cardlang.cards import CardDefinition, Glossary
from cardlang.errors import CardlangError
from cardlang.formats.entries import Entry, Word
from cardlang.formats.game_format import BACK, Fields, GameFormat, game_format
from cardlang.formats.own_words import token_id
from cardlang.formats.sheets import guarded
from cardlang.language.parsing.tokens import name_key, split_signature


class PlainDumper(yaml.SafeDumper):
    """Indents lists under their keys, and writes no anchors."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


Header = Mapping[str, Any]
Cards = Sequence[Fields]


def export_cards(
    cards: Sequence[CardDefinition | Entry],
    kind: str,
    header: Header | None = None,
    words: Glossary | None = None,
) -> bytes:
    """`kind` is a key of WRITERS. `header` holds a set file's other keys, such as `set`.

    The words that the cards use are written with them, and so are any other `words`. An
    entry keeps its author's own fields, and can be unfinished.
    """
    games = sorted({card.game for card in cards})
    if not games:
        raise CardlangError("there are no cards to write")
    if len(games) > 1:
        raise CardlangError(f"a file holds one game's cards, and these are {' and '.join(games)}")
    game = game_format(games[0])
    kept = {k: v for k, v in (header or {}).items() if k not in [word.key for word in Word]}
    records = [_record(game, card) for card in cards]
    whole = [each.card if isinstance(each, Entry) else each for each in cards]
    used = _words(game, list(filter(None, whole)), words or Glossary())
    return WRITERS[kind](game, records, kept | used)


def _record(game: GameFormat, card: CardDefinition | Entry) -> Fields:
    if isinstance(card, CardDefinition):
        return game.flat_fields_of(card)
    fields = game.flat_fields_of(card.card) if card.card else card.fields
    return _plain(fields) | authors_fields(card)


def authors_fields(entry: Entry) -> Fields:
    """What a file gives it that is not about play: its own fields, and the warnings it silences."""
    ignored = [code for code, path in entry.ignored.items() if len(path) > 1]
    return _plain(entry.own_fields | ({"ignore": ignored} if ignored else {}))


def _plain(fields: Fields) -> Fields:
    plain: Fields = json.loads(json.dumps(fields, default=str))  # a cell can hold a date
    return plain


def _words(game: GameFormat, cards: Sequence[CardDefinition], others: Glossary) -> dict[str, Any]:
    """As a set file holds them. Raises CardlangError if two cards mean different things by one."""
    meant: dict[str, tuple[Word, str, object]] = {}
    users: dict[str, str] = {}
    for user, words in (("", others), *((card.id, card.glossary) for card in cards)):
        found = (
            *((zone, (Word.ZONE, zone, None)) for zone in words.zones),
            *((split_signature(k)[0], (Word.KEYWORD, k, text)) for k, text in words.keywords),
            *((token.name, (Word.TOKEN, token.name, token)) for token in words.tokens),
        )
        for name, meaning in found:
            if users.get(key := name_key(name)) and meant[key] != meaning:
                both = f'{users[key]} and {user} have different definitions of "{name}"'
                raise CardlangError(f"{both}, and one file holds one: rename either")
            meant[key], users[key] = meaning, user
    by_sort = {word: {n: v for sort, n, v in meant.values() if sort is word} for word in Word}
    written = {
        Word.ZONE: list(by_sort[Word.ZONE]),
        Word.KEYWORD: by_sort[Word.KEYWORD],
        Word.TOKEN: [_token_fields(game, token) for token in by_sort[Word.TOKEN].values()],
    }
    return {word.key: value for word, value in written.items() if value}


def _token_fields(game: GameFormat, token: Any) -> Fields:
    fields = game.flat_fields_of(token)
    if token.id == token_id(token.name):
        del fields["id"]
    return fields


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


def _set_file(game: GameFormat, cards: Cards, header: Header) -> dict[str, Any]:
    data = {"game": game.name, **header, "cards": list(map(game.nested, cards))}
    if Word.TOKEN.key in data:
        data[Word.TOKEN.key] = list(map(game.nested, header[Word.TOKEN.key]))
    return data


def _yaml(game: GameFormat, cards: Cards, header: Header) -> bytes:
    data = _set_file(game, cards, header)
    for key in data.keys() & {"cards", Word.TOKEN.key}:
        data[key] = [_Card(fields) for fields in data[key]]
        for side in (side for fields in data[key] for side in (fields, fields.get(BACK, {}))):
            if isinstance(side.get("text"), str):
                side["text"] = _Lines(side["text"] + "\n")
    if Word.KEYWORD.key in data:
        data[Word.KEYWORD.key] = _Card(data[Word.KEYWORD.key])
    return dump_yaml(data, _SetDumper).encode()


def _json(game: GameFormat, cards: Cards, header: Header) -> bytes:
    data = _set_file(game, cards, header)
    return (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode()


def _rows(game: GameFormat, cards: Cards, header: Header) -> list[list[Any]]:
    """The columns of a back are there only if some card fills them."""
    records = list(cards)
    for fields in header.get(Word.TOKEN.key, ()):
        kind = "" if fields["category"] == game.token_categories[0] else fields["category"]
        records.append(fields | {"category": f"{kind} {Word.TOKEN}".strip()})
    for signature, text in header.get(Word.KEYWORD.key, {}).items():
        records.append({"name": signature, "category": str(Word.KEYWORD), "text": text})
    records += [{"name": z, "category": str(Word.ZONE)} for z in header.get(Word.ZONE.key, ())]
    filled = {name for fields in records for name in fields}
    names = [name for name in game.columns if name in filled or BACK not in game.path_of(name)]
    names += dict.fromkeys(name for fields in records for name in fields if name not in names)
    rows = ([_cell(fields.get(name)) for name in names] for fields in records)
    return [[game.headings.get(name, (name,))[0] for name in names], *rows]


def _cell(value: object) -> object:
    if isinstance(value, dict):
        return "/".join(f"{key} {count}" for key, count in value.items())
    if not isinstance(value, list):
        return value
    joined = "/".join(map(str, value))
    # A "/" tells the reader that commas and brackets are part of a name.
    return f"{joined}/" if joined[:1] == "[" or set(joined) & set(",;|") else joined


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
