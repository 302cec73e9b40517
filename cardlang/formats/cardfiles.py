"""Find the files under a path, and tell from each what it holds."""

import os
import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from pathlib import Path
from typing import Any

from cardlang.formats.deck_data import copies, deck_table, is_deck_object, listed_in
from cardlang.formats.decklist import looks_like_deck_list
from cardlang.formats.diagnostics import Place, quoted, refusal
from cardlang.formats.document import Document
from cardlang.formats.game_format import folded, game_formats
from cardlang.formats.json_reader import JsonDocument
from cardlang.formats.limits import MAX_COLUMNS
from cardlang.formats.passed_over import passed_over
from cardlang.formats.published import read_published
from cardlang.formats.setfile import PROSE_KEYS, CardFile, read_set, require_few_enough
from cardlang.formats.source import Source, decode, read_bytes
from cardlang.formats.tables import read_delimited, read_workbook

_SUFFIXES = frozenset({".yaml", ".yml", ".json", ".csv", ".tsv", ".txt", ".xlsx", ".deck"})
_NOT_THE_USERS = frozenset({"node_modules", "__pycache__", "venv", "__MACOSX"})
_REPORT_HEADINGS = ({"copies", "low", "high"}, {"copies", "reasons"})
"""Those of the tables that `--csv` writes, which list cards and are often saved beside them."""
_OUTPUT_KEYS = (
    *({"game", "events"}, {"game", "answers"}, {"seed", "caution"}),
    *({"card", "similar"}, {"words", "unchanged"}),
)
"""The keys that tell the logs and reports that cardlang writes, which also list cards."""
_LARGEST_USUAL_DECK = 100
"""A table in a folder that counts more cards is taken for a collection."""


class Other(Enum):
    """What a file that has no cards may be."""

    DECK_LIST = auto()
    SCENARIOS = auto()
    UNRELATED = auto()


def files_in(folder: str) -> Iterator[str]:
    """In order of name, at any depth, less hidden files and spreadsheets' lock files."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(f for f in folders if f[0] != "." and f not in _NOT_THE_USERS)
        for name in sorted(names):
            file = os.path.join(parent, name).removeprefix(os.curdir + os.sep)
            wanted = Path(name).suffix.lower() in _SUFFIXES and not name.startswith((".", "~$"))
            if wanted and os.path.isfile(file):
                yield file


def files_at(path: str) -> Iterable[str]:
    return files_in(path) if os.path.isdir(path) else [path]


def read_card_file(file: str, named: bool) -> CardFile | Other:
    """`named` says that the user gave this very file, and not a folder that it is in."""
    data, suffix = read_bytes(file), Path(file).suffix.lower()
    if data.startswith(b"PK\x03\x04"):
        return read_workbook(file, data) or Other.UNRELATED
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        message = "this is an old-style or password-protected workbook"
        raise refusal("bad-workbook", message, Place(file), "save it as .xlsx or CSV")
    if suffix == ".txt" and not named and not data.strip():
        return Other.UNRELATED
    source = decode(file, data)
    if suffix in (".yaml", ".yml"):
        return _read_yaml(source)
    if suffix == ".json" or re.match(r'\s*(?:\{\s*"|\[\s*[{"])', source.text):
        return _read_document(JsonDocument(source), named)
    if _has_top_key(source, "game") and _has_top_key(source, "cards"):
        return _read_yaml(source)
    headings = source.text.partition("\n")[0].split(",", MAX_COLUMNS)
    if any(marks.issubset(headings) for marks in _REPORT_HEADINGS):
        return Other.UNRELATED
    cards = read_delimited(source)
    if not (cards and cards.entries) and (table := deck_table(source)):
        total = sum(copies(count) or 0 for _, _, count in table[1])
        return Other.DECK_LIST if named or total <= _LARGEST_USUAL_DECK else Other.UNRELATED
    if cards:
        return cards
    if named and source.text.lstrip().startswith("<"):
        hint = "save the cards as CSV, XLSX, JSON or YAML"
        raise refusal("no-cards", "XML and HTML are not read", Place(file), hint)
    first = re.split("[,;\t]", source.text.lstrip().partition("\n")[0], maxsplit=MAX_COLUMNS)
    if len(first) > 4 and not looks_like_deck_list(Source(file, first[0])) and suffix != ".txt":
        hint = "a table of cards has the headings ID, Name and Category"
        if named:
            message = f"too few of these headings are known: {quoted(', '.join(first))}"
            raise refusal("missing-column", message, source.place(0), hint)
        if not _names_categories(source):
            return Other.UNRELATED
        what = "a table whose headings are not known"
        return CardFile(diagnostics=[passed_over(what, [Path(file).name], source.place(0), hint)])
    if looks_like_deck_list(source) or (named and suffix in (".txt", ".deck")):
        return Other.DECK_LIST
    return Other.UNRELATED


def _names_categories(source: Source) -> bool:
    cells = {folded(cell) for cell in re.split("[,;\t\n]", source.text[:65536])}
    return any(folded(category) in cells for game in game_formats() for category in game.printed)


def _has_top_key(source: Source, key: str) -> bool:
    return source.text.startswith(f"{key}:") or f"\n{key}:" in source.text


def _read_yaml(source: Source) -> CardFile | Other:
    from cardlang.formats.yaml_reader import parse_yaml

    if _has_top_key(source, "scenarios") and not _has_top_key(source, "cards"):
        return Other.SCENARIOS
    # Counting the dashes refuses an overlong list at once; parsing up to the limit takes seconds.
    if first_item := re.search(r"\n *- ", source.text):
        require_few_enough(source.text.count(first_item[0]), source)
    document = parse_yaml(source, PROSE_KEYS)
    if isinstance(document.data, dict) and {"game", "cards"} & set(map(folded, document.data)):
        return read_set(document)
    return _read_document(document)


def _is_report_of_trials(data: dict[str, Any]) -> bool:
    cards = data.get("cards") if "ok" in data else None
    return isinstance(cards, list) and any(isinstance(c, dict) and "ok" in c for c in cards[:1])


def _read_document(document: Document, named: bool = False) -> CardFile | Other:
    data = document.data
    if isinstance(data, dict):
        keys = set(map(folded, data))
        if "scenarios" in keys:
            return Other.SCENARIOS
        if any(marks <= keys for marks in _OUTPUT_KEYS) or _is_report_of_trials(data):
            return Other.UNRELATED
        if {"game", "cards"} <= keys and not ("leader" in keys and is_deck_object(data)):
            return read_set(document)
    is_json = isinstance(document, JsonDocument)
    if is_json and isinstance(data, list) and data and all(isinstance(x, str) for x in data):
        return Other.DECK_LIST
    if cards := read_published(document):
        return cards
    # Without a Leader, ids with numbers may be anything, such as prices.
    is_deck = is_json and (is_deck_object(data) or (named and any(listed_in(data))))
    return Other.DECK_LIST if is_deck else Other.UNRELATED
