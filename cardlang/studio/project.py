"""The folder that the studio was opened on. Every path that it reads or writes comes from here."""

import errno
import os
import shutil
from collections.abc import Sequence, Set
from functools import cached_property, reduce
from pathlib import Path

from cardlang.errors import CardlangError
from cardlang.formats.atomic_write import save
from cardlang.formats.cardfiles import files_at, files_in, read_card_file
from cardlang.formats.decklist import looks_like_deck_list
from cardlang.formats.diagnostics import InputError, quoted
from cardlang.formats.library import Library, load_cards
from cardlang.formats.playability import rules_of
from cardlang.formats.project import FILE_NAME, Project, read_project
from cardlang.formats.setfile import CardFile
from cardlang.formats.source import Source, read_bytes
from cardlang.formats.stored_files import fingerprint
from cardlang.games import GAMES
from cardlang.printing.art import SUFFIXES
from cardlang.resources import bundled
from cardlang.studio.decks import text_of
from cardlang.studio.store import SetStore

OFFICIAL_FOLDER = "official-cards"
"""Its cards are for decks and comparisons. A set file in it is not offered for editing."""
_STARTER_FOLDER = "my-cards"
_SET_SUFFIXES = (".yaml", ".yml")
_DECK_SUFFIXES = (".txt", ".deck")


class ProjectFolder:
    def __init__(self, path: Path, card_paths: Sequence[str] = ()) -> None:
        """`path` is a folder, or a set file, which need not exist yet.

        `card_paths` are read once, for decks.
        """
        path = path.resolve()
        is_folder = self._is_folder = path.is_dir()
        self.root = path if is_folder else path.parent
        self.awaited = None if path.exists() else path
        """The file that the first new set is saved in."""
        found = [] if self.awaited else list(map(Path, files_at(os.fspath(path))))
        found = [file for file in found if self.holds(file) and not self._is_official(file)]
        files = [file for file in found if _is_set_file(file)]
        if not (files or is_folder or (self.awaited and path.suffix.lower() in _SET_SUFFIXES)):
            raise CardlangError(
                f"{path} is not a folder or a set file in YAML: make one from other files with "
                "`cardlang import PATH -o FILE`"
            )
        self.sets = {self.name_of(file): SetStore(file) for file in files}
        self._bundled = [load_cards(folder) for folder in sorted(bundled("cardsets").glob("*/"))]
        self.examples = reduce(Library.under, self._bundled)
        config = self.root / FILE_NAME
        is_own = config.is_file() and self.holds(config)
        self.settings = read_project(config) if is_own else Project()
        listed = (Path(file) for path in self.settings.cards for file in files_at(path))
        others = [file for file in listed if self.holds(file) and file.resolve() not in files]
        others = [file for file in others if not self._is_official(file)]
        self._given = load_cards(others, keep_going=True).under(load_cards(card_paths))
        self._layers: list[Library] = []
        self._libraries = Library(), Library()
        self._official_readings = 0
        self.read_official_cards()

    def read_official_cards(self) -> None:
        folder = self.root / OFFICIAL_FOLDER
        found = files_in(os.fspath(folder)) if self.holds(folder) else ()
        self.official = load_cards([f for f in found if self.holds(Path(f))], keep_going=True)
        self._official_readings += 1

    def _is_official(self, file: Path) -> bool:
        return file.is_relative_to(self.root / OFFICIAL_FOLDER)

    def holds(self, path: Path) -> bool:
        is_valid = "\0" not in os.fspath(path)
        return is_valid and Path(os.path.realpath(path)).is_relative_to(self.root)

    def inside(self, path: Path) -> Path:
        """Raises CardlangError if the path, or a link on the way, leads out of the project."""
        if not self.holds(path):
            raise CardlangError(f"{quoted(path.name)} lies outside the project's folder")
        return path

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def set(self, name: str | None) -> SetStore:
        """The set of this name, else the first."""
        if not self.sets:
            raise CardlangError("there is no set yet")
        store = self.sets.get(name or "") or self._first_set
        self.inside(store.file)
        return store

    def add_set(self, title: str, text: str) -> str:
        """Save a new set file, and return its name."""
        file = self.inside(self.awaited or self.root / f"{_stem(title)}.yaml")
        save(file, text)
        self.awaited, self.sets[self.name_of(file)] = None, SetStore(file)
        return self.name_of(file)

    @cached_property
    def _first_set(self) -> SetStore:
        return min(self.sets.values(), key=lambda store: GAMES.index(store.contents().game))

    def libraries(self, store: SetStore) -> tuple[Library, Library]:
        """The user's cards, of which the set's win; and the same over the bundled ones."""
        stores = [s for s in self.sets.values() if s is not store and self.holds(s.file)]
        layers = [self.official, self._given]
        layers += (each.contents().library for each in (*stores, store))
        if list(map(id, layers)) != list(map(id, self._layers)):
            self._layers = layers
            own = reduce(Library.under, layers)
            # A card deleted from a copy of a bundled set must not come back from the original.
            copied = _codes(own)
            lent = [each for each in self._bundled if _codes(each).isdisjoint(copied)]
            self._libraries = own, reduce(Library.under, [*lent, own], Library())
            own.gloss(*layers[-1].every_entry)  # as for `check`, bundled cards lend it no names
        return self._libraries

    def rules(self, store: SetStore) -> dict[str, object]:
        """The set's rule settings, else the project's."""
        project = Library()
        project.rules.update(self.settings.rules)
        return rules_of(project.under(store.contents().library), store.contents().game)

    def new_file(self, store: SetStore, folder: str, name: str, suffix: str) -> Path:
        """A path in one of the folders beside the set, named after a title that the user typed."""
        return self.inside(store.file.parent / folder / f"{_stem(name)}{suffix}")

    def rename(self, file: Path, title: str) -> Path:
        """Within its folder. Raises FileExistsError rather than replace another file."""
        target = file.with_stem(_stem(title))
        is_same = target.name.casefold() == file.name.casefold() and target.exists()
        if os.path.lexists(target) and not (is_same and target.samefile(file)):
            raise FileExistsError(errno.EEXIST, "it already exists", os.fspath(target))
        return file.rename(target)

    def files(self, store: SetStore, folder: str, suffixes: Sequence[str]) -> dict[str, Path]:
        """By name: those beside the set, and in this folder beside it or at the top."""
        places = (store.file.parent / folder, store.file.parent, self.root / folder)
        return {
            self.name_of(file): file
            for place in places
            if place.is_dir() and self.holds(place)
            for file in sorted(place.iterdir())
            if file.suffix.lower() in suffixes and file.is_file() and self.holds(file)
        }

    def files_within_reach(self) -> list[Path]:
        """A lone set file may lie in a home folder, which is too large to search to any depth."""
        whole = self.root if self._is_folder else self.root / "scenarios"
        found = set(map(Path, files_in(os.fspath(whole))))
        found.update(self.root.glob("*.y*ml"), self.root.glob("[!.]*/*.y*ml"))
        return sorted(file for file in found if self.holds(file) and file.is_file())

    def deck_lists(self, store: SetStore) -> dict[str, Path]:
        files = self.files(store, "decks", _DECK_SUFFIXES)
        return {name: file for name, file in files.items() if _is_deck_list(file)}

    def version(self, store: SetStore) -> str:
        """Changes whenever a file that the pages show does."""
        shown = self.files(store, "decks", _DECK_SUFFIXES) | self.files(store, "art", SUFFIXES)
        marks = fingerprint(map(os.fspath, (store.file, *shown.values())))
        return f"{hash((*marks, self._official_readings)):x}"


def starter_copy(folder: Path) -> Path:
    """The bundled sets, for the user to change. A copy from an earlier run is kept as it is."""
    copy = folder / _STARTER_FOLDER
    if not copy.exists():
        for source in map(Path, files_in(os.fspath(bundled("cardsets")))):
            target = copy / source.relative_to(bundled("cardsets"))
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)  # without the installed files' permissions
    return copy


def _stem(title: str) -> str:
    stem = "-".join("".join(c if c.isalnum() else " " for c in title[:80]).lower().split())
    if not stem:
        raise CardlangError("give it a name with a letter or a digit in it")
    return stem


def _codes(library: Library) -> Set[str]:
    return {code for header in library.headers if (code := header.get("set", {}).get("code"))}


def _is_set_file(file: Path) -> bool:
    """One that has a mistake counts, so that the studio can show it."""
    if file.suffix.lower() not in _SET_SUFFIXES:
        return False
    try:
        return isinstance(read_card_file(os.fspath(file), named=True), CardFile)
    except InputError:
        return b"cards:" in read_bytes(file)


def _is_deck_list(file: Path) -> bool:
    """One that cannot be read is not offered, so that no save can replace it."""
    try:
        text = text_of(file)
    except (InputError, OSError):
        return False
    return file.parent.name == "decks" or bool(text and looks_like_deck_list(Source("", text)))
