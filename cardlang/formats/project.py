"""`cardlang.toml`: what every command should know of a folder of cards."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from cardlang.formats.diagnostics import InputError, Place, quoted, refusal
from cardlang.formats.setfile import RuleBlock
from cardlang.formats.source import FilePath, Source, read_source
from cardlang.games import GAMES, rulebook
from cardlang.language.spelling import did_you_mean
from cardlang.rules.settings import BadRules

FILE_NAME = "cardlang.toml"

_KEYS = ("cards", "rules", "ignore", "per-card-ignore", "strict")


@dataclass(frozen=True, slots=True)
class Project:
    file: str = ""
    cards: tuple[str, ...] = ()
    """Files and folders, as paths from the working directory."""
    rules: Mapping[str, RuleBlock] = field(default_factory=dict)
    """By game."""
    ignore: Mapping[tuple[str | None, str], Place] = field(default_factory=dict)
    """Where each silenced code stands, by the card that it is silenced for, if any, and itself."""
    strict: bool = False


def is_project_file(path: FilePath) -> bool:
    return os.path.basename(path) == FILE_NAME


def find_project(near: FilePath = os.curdir) -> str | None:
    """The project file in this folder, beside this file, or in a folder above."""
    folder = os.path.abspath(near)
    while not os.path.isfile(file := os.path.join(folder, FILE_NAME)):
        if folder == (folder := os.path.dirname(folder)):
            return None
    return file if os.path.isabs(near) else os.path.relpath(file)


def read_project(path: FilePath) -> Project:
    """Raises InputError for any mistake, since a setting that is passed over misleads."""
    source = read_source(path, may_be_empty=True)
    data = _parsed(source)
    for key in data:
        if key not in _KEYS:
            hint = did_you_mean(key, _KEYS, f"use {', '.join(_KEYS)}")
            raise _mistake(source, key, f"{quoted(key)} is not a setting of a project", hint)
    if not isinstance(strict := data.get("strict", False), bool):
        raise _mistake(source, "strict", '"strict" must be true or false')
    if not isinstance(by_card := data.get("per-card-ignore", {}), dict):
        raise _mistake(source, "per-card-ignore", '"per-card-ignore" must be a table of ids')
    silenced: list[tuple[str | None, str]] = [
        *((None, code) for code in _words(source, data, "ignore")),
        *((card, code) for card in by_card for code in _words(source, by_card, card)),
    ]
    return Project(
        source.file,
        tuple(_card_path(source, written) for written in _words(source, data, "cards")),
        _rules(source, data["rules"]) if data.get("rules", {}) != {} else {},
        {(card, code): _place(source, code) for card, code in silenced},
        strict,
    )


def _parsed(source: Source) -> dict[str, Any]:
    import tomllib

    with suppress(ValueError, RecursionError):
        return tomllib.loads(source.text)
    try:
        return tomllib.loads(source.text.replace("\xa0", " "))  # as copied from a web page
    except (ValueError, RecursionError) as error:
        cause, _, spot = str(error).partition(" (at ")
        line, column = [*map(int, re.findall(r"\d+", spot)), 0, 0][:2]
        above = source.text.split("\n")[: line - 1] if line else [source.text.rstrip()[:-1]]
        place = source.place(sum(len(text) + 1 for text in above) + max(column - 1, 0))
        hint = 'text goes in quotes, and a path is written with "/"'
        raise refusal("bad-project", f"not valid TOML: {cause.lower()}", place, hint) from error


def _place(source: Source, word: str) -> Place:
    found = re.search(rf"(?m)^[^#\n]*?(?<![\w-])({re.escape(word)})(?![\w-])", source.text)
    return source.place(*found.span(1)) if found else Place(source.file)


def _mistake(source: Source, word: str, message: str, hint: str = "") -> InputError:
    return refusal("bad-project", message, _place(source, word), hint)


def _words(source: Source, table: Mapping[str, object], key: str) -> list[str]:
    value = table.get(key, [])
    words: list[Any] = value if isinstance(value, list) else [value]
    if not all(isinstance(word, str) for word in words):
        raise _mistake(source, key, f"{quoted(key)} must be a list of text in quotes")
    return words


def _card_path(source: Source, written: str) -> str:
    plain = os.path.expanduser(written.replace("\\", "/").replace("\0", " "))
    path = os.path.normpath(os.path.join(os.path.dirname(source.file), plain))
    if not os.path.exists(path) or is_project_file(path):
        message = f"there is no file or folder of cards at {quoted(written)}"
        raise _mistake(source, written, message, f"a path starts from the folder of {FILE_NAME}")
    return path


def _rules(source: Source, written: object) -> dict[str, RuleBlock]:
    """Settings that do not name their game are for each game that has them all."""
    place = _place(source, "rules")
    is_by_game = isinstance(written, dict) and written.keys() <= set(GAMES)
    blocks, causes = {}, []
    for game in GAMES:
        given = written.get(game, {}) if isinstance(written, dict) and is_by_game else written
        settings = given if isinstance(given, dict) else {"preset": given}
        try:
            rulebook(game).rule_table.resolve(settings)
            blocks[game] = RuleBlock(settings, place)
        except BadRules as error:
            causes.append(f"for {game}, {error}")
    if causes and (is_by_game or not blocks):
        raise refusal("bad-rules", "; ".join(causes), place)
    return blocks
