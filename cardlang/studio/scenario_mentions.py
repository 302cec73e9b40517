"""Where the project's scenario files name a card of a set by its id."""

import os
from collections.abc import Iterator
from pathlib import Path

from cardlang.formats.diagnostics import InputError, Place
from cardlang.formats.library import load_cards
from cardlang.scenarios.fields import Field
from cardlang.scenarios.files import game_of, is_scenario_file, read_root, sets_of
from cardlang.studio.project import ProjectFolder
from cardlang.studio.store import SetStore

_NOT_CARDS = ("game", "sets", "rules", "name", "source", "notes", "keywords", "zones")
_FACTS = ("expect", "before_damage")
"""The keys of these name cards."""


def scenarios_naming(
    project: ProjectFolder, store: SetStore, card_id: str
) -> dict[Path, list[Place]]:
    found = {}
    for file in project.files_within_reach():
        try:
            if not is_scenario_file(file):
                continue
            root = read_root(os.fspath(file))
            places = list(dict.fromkeys(_mentions(root, card_id.casefold())))
            if places and _means_the_sets(project, store, root, card_id):
                found[file] = places
        except (InputError, OSError):
            continue
    return found


def _mentions(field: Field, folded_id: str) -> Iterator[Place]:
    """A label or a made-up card that goes by the id is among them, so that all stay alike."""
    if isinstance(field.value, dict):
        for key, inner in field.entries().items():
            if key.casefold() == folded_id and field.path[-1:] and field.path[-1] in _FACTS:
                yield field.document.place(inner.path, key=True)
            if key not in _NOT_CARDS:
                yield from _mentions(inner, folded_id)
    elif isinstance(field.value, list):
        for item in field.items():
            yield from _mentions(item, folded_id)
    elif isinstance(field.value, str) and field.value.strip().casefold() == folded_id:
        yield field.place


def _means_the_sets(project: ProjectFolder, store: SetStore, root: Field, card_id: str) -> bool:
    """Another set may have a card with this id. A file that names none has the project's."""
    sets = [path for path in sets_of(root["sets"]) if project.holds(Path(path))]
    if entry := load_cards(sets, keep_going=True).find(card_id):
        return store.file.samefile(entry.record.document.file)
    return game_of(root["game"]).game == store.contents().game
