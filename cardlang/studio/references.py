"""What goes by a card's id outside its set file: deck lists, scenarios, and its art's names."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cardlang.formats.atomic_write import save
from cardlang.formats.decklist import read_deck
from cardlang.formats.diagnostics import Edit, InputError, Place
from cardlang.formats.source import read_bytes
from cardlang.formats.text_edits import Rewrite, edited
from cardlang.printing.art import file_stem, find_art
from cardlang.studio.project import ProjectFolder
from cardlang.studio.scenario_mentions import scenarios_naming
from cardlang.studio.store import SetStore

_PLAIN_YAML = re.compile(r"(?!(?i:true|false|null)$)[A-Za-z][\w.-]*")


def decks_listing(project: ProjectFolder, store: SetStore, card_id: str) -> dict[Path, list[Place]]:
    """The project's lists that have this card of the set, and where."""
    library, found = project.libraries(store)[1], {}
    for file in project.deck_lists(store).values():
        try:
            mentions = read_deck(file, library).mentions
        except InputError:
            continue
        if places := [place for each, place in mentions if each == card_id]:
            found[file] = places
    return found


@contextmanager
def following(
    project: ProjectFolder, store: SetStore, old: str | None, new: str | None
) -> Iterator[None]:
    """Once the block has given a card a new id, its decks, scenarios and art follow it."""
    if old is None or new is None or old == new:
        yield
        return
    decks, scenarios = (find(project, store, old) for find in (decks_listing, scenarios_naming))
    rewrites = []
    for file, places in (decks | scenarios).items():
        data, needs_quotes = read_bytes(file), file in scenarios and not _PLAIN_YAML.fullmatch(new)
        edits = [_renaming(place, new, needs_quotes) for place in places]
        rewrites.append(Rewrite(os.fspath(file), data, edited(data, edits)))
    yield
    for rewrite in rewrites:
        rewrite.save()
    for source, target in _art_files(project, store, old, new):
        source.rename(target)


def copy_art(project: ProjectFolder, store: SetStore, old: str, new: str) -> None:
    for source, target in _art_files(project, store, old, new):
        save(target, source.read_bytes())


def _renaming(place: Place, new: str, needs_quotes: bool) -> Edit:
    written = place.excerpt[slice(*place.underline)]
    text = json.dumps(new, ensure_ascii=False) if needs_quotes or written.endswith('"') else new
    if anchor := re.match(r"&\S+ +", written):
        text = anchor[0] + text
    return Edit(place.line, place.column, place.line, place.column + len(written), text)


def _art_files(
    project: ProjectFolder, store: SetStore, old: str, new: str
) -> Iterator[tuple[Path, Path]]:
    """A picture that already has the new name is never replaced."""
    folder = store.file.parent
    for side in ("", "-back"):
        source = find_art(folder, old + side)
        if source and project.holds(source) and not find_art(folder, new + side):
            yield source, project.inside(source.with_stem(file_stem(new + side)))
