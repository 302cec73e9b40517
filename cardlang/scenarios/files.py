"""Finds scenario files, and reads them with the cards that they use."""

import os
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from cardlang.formats.cardfiles import files_in
from cardlang.formats.diagnostics import InputError, Place, quoted, refusal
from cardlang.formats.entries import Entry, Origin
from cardlang.formats.library import Library, load_cards
from cardlang.formats.playability import games_that_take, rules_of
from cardlang.formats.project import is_project_file
from cardlang.formats.setfile import GAME_LINES, PROSE_KEYS, game_named
from cardlang.formats.source import FilePath, Paths, each_path, read_source
from cardlang.formats.yaml_reader import read_yaml
from cardlang.games import GAMES
from cardlang.resources import bundled
from cardlang.rules.settings import Rules, overlaid
from cardlang.scenarios.driver import Driver, driver
from cardlang.scenarios.fields import Field
from cardlang.scenarios.model import Scenario
from cardlang.scenarios.reader import read_rules, read_scenario
from cardlang.scenarios.words import WORD_KEYS, Words

Cards = Library | Paths
"""Cards that are already loaded, or the files and folders that hold them."""


class Shelf:
    """`cards` lie over the `sets` of every file, and a project's under them.

    Each list of sets is loaded once.
    """

    def __init__(self, cards: Cards = ()) -> None:
        if isinstance(cards, Library):
            self._project, self._over = Library(), cards
        else:
            paths = each_path(cards)
            self._project = load_cards(filter(is_project_file, paths))
            self._over = load_cards(path for path in paths if not is_project_file(path))
        self._given = self._project.under(self._over)
        self._by_sets: dict[tuple[str, ...], Library] = {(): self._given}
        self._last_sets: tuple[str, ...] = ()
        self._in_sets: dict[str, Entry] = {}

    def named(self, sets: tuple[str, ...]) -> Library:
        """Raises InputError if one of the sets cannot be read."""
        if sets not in self._by_sets:
            own = load_cards(sets)
            both = self._by_sets[sets] = self._project.under(own).under(self._over)
            self._in_sets |= {card_id: both.entries[card_id] for card_id in own.entries}
        elif sets != self._last_sets:  # the libraries share cards, which have the last one's words
            self._by_sets[sets].gloss_all()
        self._last_sets = sets
        return self._by_sets[sets]

    def library(self, sets: tuple[str, ...]) -> Library:
        """Where no cards are named at all, the bundled ones."""
        named = self.named(sets)
        return named if named.entries or named.words else self._bundled

    def under_test(self) -> list[Entry]:
        """The cards of the files' sets, or else all. Official ones count only if all are."""
        entries = list((self._in_sets or self._given.entries).values())
        return [it for it in entries if it.record.origin is not Origin.PUBLISHED] or entries

    @cached_property
    def _bundled(self) -> Library:
        return load_cards(bundled("cardsets"), keep_going=True)


_SUFFIXES = (".yaml", ".yml")
_FILE_KEYS = ("game", "rules", "sets", *WORD_KEYS, "scenarios", "notes")
# A file whose "scenarios" is misspelt must be reported, not passed over.
_LOOKS_LIKE_SCENARIOS = re.compile(r"""(?m)^["']?scenarios["']? *:|^[ \t-]+(?:given|expect):""")
_GAME = re.compile(r"""(?m)^["']?game["']? *:""")


def load_scenarios(paths: Paths, cards: Cards | Shelf = (), rules: Rules = None) -> list[Scenario]:
    """The scenarios of these files and folders, in order. `cards` lie over each file's `sets`.

    A file that cannot be read gives one scenario, named for it, whose `errors` say why. `rules`
    lie over those of each file whose game has them; BadRules is raised if none has.
    """
    shelf = cards if isinstance(cards, Shelf) else Shelf(cards)
    files: dict[str, str] = {}
    for path in each_path(paths):
        found = list(filter(is_scenario_file, files_in(path))) if os.path.isdir(path) else [path]
        if not found:
            hint = 'a scenario file is YAML, with "game" and "scenarios"'
            raise refusal("no-scenarios", "the folder holds no scenarios", Place(path), hint)
        for file in found:
            files.setdefault(os.path.realpath(file), file)
    chosen = dict.fromkeys(games_that_take(rules, GAMES), rules) if rules else {}
    scenarios = [each for file in files.values() for each in read_file(file, shelf, chosen)]
    games_that_take(rules, (each.position.game for each in scenarios if each.position))
    return scenarios


def is_scenario_file(file: FilePath, needs_game: bool = False) -> bool:
    if Path(file).suffix.lower() not in _SUFFIXES:
        return False
    try:
        text = read_source(file).text
    except InputError:
        with open(file, encoding="utf-8", errors="replace") as stream:
            text = stream.read(4096)
    return bool(_LOOKS_LIKE_SCENARIOS.search(text) and (not needs_game or _GAME.search(text)))


def read_file(file: str, shelf: Shelf, chosen: Mapping[str, Rules] | None = None) -> list[Scenario]:
    """`chosen` has the settings to lay over the file's, by game."""
    try:
        return _read(file, shelf, chosen or {})
    except InputError as error:
        return [Scenario(file, os.path.basename(file), errors=error.diagnostics)]


def read_root(file: str) -> Field:
    return Field.root(read_yaml(file, PROSE_KEYS - {"id", "code", "ability"} | {"source"}))


def _read(file: str, shelf: Shelf, chosen: Mapping[str, Rules]) -> list[Scenario]:
    root = read_root(file)
    if not isinstance(root.value, dict) or "cards" in root.value:
        hint = 'a scenario file has "game" and "scenarios"; give cards with "sets" or --cards'
        raise refusal("no-scenarios", "this is not a scenario file", Place(file), hint)
    own = [key for key in root.value if key.startswith(("x-", "_"))]  # a home for YAML anchors
    root.entries((*_FILE_KEYS, *own), "a scenario file")
    game, sets = game_of(root["game"]), sets_of(root["sets"])
    rules, named = read_rules(root["rules"], game), shelf.named(sets)
    if rules is None:
        rules = rules_of(named, game.game)
    rules = overlaid(rules, chosen.get(game.game)) or None
    if not isinstance(root["scenarios"].value, list) or not root["scenarios"].value:
        hint = 'under "scenarios", begin each with "- name:"'
        raise root["scenarios"].key_error("no-scenarios", "the file lists no scenarios", hint)
    words = Words(game.game, partial(shelf.library, sets)).within(root)
    items = root["scenarios"].items()
    scenarios = [read_scenario(item, game, words, at, rules) for at, item in enumerate(items, 1)]
    for mistake, path in root.document.mistakes.items():
        match path:
            case ("scenarios", int(at), *_):
                errors = (mistake, *scenarios[at].errors)
                scenarios[at] = replace(scenarios[at], position=None, errors=errors)
            case _:
                raise InputError(mistake)
    return scenarios


def game_of(field: Field) -> Driver:
    if not field.is_given:
        raise field.error("missing-field", 'a scenario file needs "game"', f"add {GAME_LINES}")
    return driver(game_named(field.value, field.place))


def sets_of(field: Field) -> tuple[str, ...]:
    sets = []
    for item in field.items():
        written = item.text("a path").replace("\\", "/")
        path = os.path.join(os.path.dirname(field.document.file), written)
        if not (os.path.isfile(path) or os.path.isdir(path)):
            hint = "a set's path is relative to the scenario file"
            raise item.error("missing-set", f"there is no file {quoted(written)}", hint)
        sets.append(os.path.normpath(path))
    return tuple(sets)
