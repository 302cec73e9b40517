"""Card files that a page has sent from a folder, kept in the project for decks and comparisons."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from cardlang.errors import CardlangError
from cardlang.formats.atomic_write import save
from cardlang.formats.cardfiles import read_card_file
from cardlang.formats.diagnostics import InputError, quoted, raise_errors
from cardlang.formats.setfile import CardFile
from cardlang.formats.source import read_bytes, unsaved
from cardlang.studio.history import Clash
from cardlang.studio.project import OFFICIAL_FOLDER, ProjectFolder

SUFFIXES = (".json", ".yaml", ".yml", ".csv", ".tsv", ".xlsx")


class Copied(NamedTuple):
    files: int
    unread: list[str]
    """Why some files were left out. Those that are not about cards are passed over in silence."""


def copy_cards(project: ProjectFolder, sent: Mapping[str, bytes], replace: bool) -> Copied:
    """`sent` is by each file's path in its folder. A copy that differs is a Clash, or replaced."""
    copies, unread = dict[Path, bytes](), list[str]()
    for name, parts in _wanted(sent):
        try:
            if game := _game_of(name, sent[name]):
                copies[project.inside(Path(project.root, OFFICIAL_FOLDER, game, *parts))] = sent[
                    name
                ]
        except InputError as error:
            unread.append(f"{name}: {error.diagnostics[0].message}")
    if not copies:
        raise CardlangError(
            f"no cards could be read. {unread[0]}"
            if unread
            else "the folder holds no cards: choose one with card JSON, set files or spreadsheets"
        )
    differing = [
        file for file, data in copies.items() if file.exists() and read_bytes(file) != data
    ]
    if differing and not replace:
        more = f", as do {len(differing) - 1} more" if differing[1:] else ""
        raise Clash(f"{project.name_of(differing[0])} differs from the file that you chose{more}")
    try:
        for file, data in copies.items():
            if file in differing or not file.exists():
                save(file, data, overwrite=True)
    finally:
        project.read_official_cards()
    return Copied(len(copies), unread)


def _wanted(names: Mapping[str, bytes]) -> Iterator[tuple[str, list[str]]]:
    for name in sorted(names):
        parts = name.replace("\\", "/").split("/")
        if "\0" in name or any(part in ("", "..") or os.path.splitdrive(part)[0] for part in parts):
            raise CardlangError(f"{quoted(name)} is not a path within a folder")
        if name.lower().endswith(SUFFIXES) and not any(part[0] == "." for part in parts[1:]):
            yield name, [parts[0].lstrip(".") or "cards", *parts[1:]]


def _game_of(name: str, data: bytes) -> str | None:
    with unsaved({name: data}):
        found = read_card_file(name, named=False)
    if not isinstance(found, CardFile):
        return None
    if not found.entries:
        raise_errors(found.diagnostics)
    return next((entry.game for entry in (*found.entries, *found.words)), None)
