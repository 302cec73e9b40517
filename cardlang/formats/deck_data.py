"""Decks that are saved as data: the JSON of deck builders, and tables with a column of counts."""

import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from cardlang.formats.document import KeyPath
from cardlang.formats.game_format import HEADINGS, folded
from cardlang.formats.limits import MAX_COLUMNS, MAX_TITLE_ROWS
from cardlang.formats.sheets import DELIMITERS, Delimited, csv_rows
from cardlang.formats.source import Source
from cardlang.formats.values import to_number

Listed = tuple[KeyPath, str, object]
"""Where an id stands, the id, and its number of copies as it is written."""

ID_LIKE = re.compile(r"[^\W\d]\w*-\d\w*")
NOT_PLAYED = r"side|maybe|considering"

_LEADER_KEYS = ("leader", "leaderid", "leadercard", "leadercardid")
_ID_KEYS = (*map(folded, HEADINGS["id"]), "card")
_COUNT_KEYS = ("qty", "quantity", "count", "copies", "amount", "n")
_COUNTED = re.compile(rf"(\d{{1,9}}) ?x? ?({ID_LIKE.pattern})", re.IGNORECASE)


def copies(written: object) -> int | None:
    """None unless it is a number of copies, such as 4, "4" or "x4"."""
    count = to_number(written.strip(" xX×") if isinstance(written, str) else written)
    return count if type(count) is int and count >= 0 else None


def is_deck_object(data: object) -> bool:
    """As deck builders save one: a Leader, and ids with their numbers of copies."""
    paths = [path for path, _, _ in listed_in(data)]
    return len(paths) > 1 and any(folded(str(key)) in _LEADER_KEYS for p in paths for key in p)


def listed_in(data: Any, path: KeyPath = ()) -> Iterator[Listed]:
    if isinstance(data, str) and path:
        if isinstance(path[-1], int) or folded(path[-1]) in _LEADER_KEYS:
            if ID_LIKE.fullmatch(data):
                yield path, data, 1
            elif counted := _COUNTED.fullmatch(data):
                yield path, counted[2], counted[1]
    elif isinstance(data, list):
        ids = [at for at, item in enumerate(data) if _is_id(item)]
        if len(data) == 2 and len(ids) == 1 and type(data[1 - ids[0]]) is int:
            yield (*path, ids[0]), data[ids[0]], data[1 - ids[0]]
            return
        for index, item in enumerate(data):
            yield from listed_in(item, (*path, index))
    elif isinstance(data, dict):
        yield from _listed_in_mapping(data, path)


def _listed_in_mapping(data: dict[str, Any], path: KeyPath) -> Iterator[Listed]:
    count = next((data[key] for key in data if folded(key) in _COUNT_KEYS), 1)
    card, within = data, path
    if isinstance(data.get("card"), dict):
        card, within = data["card"], (*path, "card")
    ids = [key for key in card if folded(key) in _ID_KEYS and _is_id(card[key])]
    if ids and path and not any(folded(key) in _LEADER_KEYS for key in data):
        yield (*within, ids[0]), card[ids[0]], count
        return
    for key, value in data.items():
        if _is_id(key) and not isinstance(value, dict | list):
            yield (*path, key), key, value
        elif _is_id(key) and isinstance(value, dict) and not any(map(_is_id, value.values())):
            for _, _, count in _listed_in_mapping(value | {"id": key}, (key,)):
                yield (*path, key), key, count
        else:
            yield from listed_in(value, (*path, key))


def _is_id(value: object) -> bool:
    return isinstance(value, str) and bool(ID_LIKE.fullmatch(value))


def deck_table(source: Source) -> tuple[Delimited, list[Listed]] | None:
    """None unless a row near the top has headings for ids and for their counts."""
    for delimiter in DELIMITERS:
        rows = csv_rows(io.StringIO(source.text[:8192]), delimiter)
        for top, row in enumerate(islice(rows, MAX_TITLE_ROWS)):
            keys = list(map(folded, row[:MAX_COLUMNS]))
            ids = [keys.index(key) for key in _ID_KEYS if key in keys]
            counts = [keys.index(key) for key in _COUNT_KEYS if key in keys]
            if ids and counts:
                table = Delimited(source, delimiter)
                return table, _listed_below(table, top, ids, counts[0])
    return None


def _listed_below(table: Delimited, top: int, ids: list[int], counts: int) -> list[Listed]:
    """Of several columns that might hold the ids, the one that most looks like it is read."""
    padding = [""] * (max(*ids, counts) + 1)
    rows = [(at, row + padding) for at, row in enumerate(table.data) if at > top]
    column = max(ids, key=lambda c: sum(_is_id(row[c].strip()) for _, row in rows))
    return [
        ((at, column), row[column].strip(), row[counts])
        for at, row in rows
        if folded(row[column]) not in ("", "total", folded(table.data[top][column]))
    ]
