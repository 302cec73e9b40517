"""An editor's unsaved text, read as the file that it will become."""

import re
from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from cardlang.authoring.checker import Checker, check_library
from cardlang.authoring.definitions import StandIn
from cardlang.authoring.editor import Editor
from cardlang.authoring.fixes import formatting
from cardlang.authoring.own_words import Use
from cardlang.errors import CardlangError
from cardlang.formats.decklist import looks_like_deck_list
from cardlang.formats.diagnostics import Diagnostic, InputError
from cardlang.formats.entries import Entry, Word
from cardlang.formats.game_format import game_named_in
from cardlang.formats.glossaries import Glossaries
from cardlang.formats.library import Library, load_cards
from cardlang.formats.project import Project, find_project, is_project_file, read_project
from cardlang.formats.source import Source, unsaved
from cardlang.formats.stored_files import fingerprint
from cardlang.lsp.checked_sets import CheckedSet

_CURSOR = "\ue000"
_HAS_CARDS = re.compile(r"(?im)^cards\s*:")
_HAS_SCENARIOS = re.compile(r"(?m)^scenarios:")


@dataclass(frozen=True, slots=True)
class Spot:
    """A place in the text of one side of a card, of a token, or of a definition."""

    entry: Entry
    text: str
    offset: int
    editor: Editor
    words: Glossaries

    def use(self) -> tuple[Use, Entry] | None:
        """The set's own word that is here, with its definition."""
        here = (use for use in self.editor.uses(self.text) if use.start <= self.offset <= use.end)
        pairs = ((use, entry) for use in here for entry in self.words.defined(use.word))
        for use, entry in (pair for pair in pairs if pair[0].name == pair[1].name):
            if self.entry.word is Word.KEYWORD:  # its number may be only a stand-in for N
                use = replace(use, number="", definition=entry.text)
            return use, entry
        return None


class Backgrounds:
    """The cards that open files may name. They are loaded again only when their files change."""

    def __init__(self, card_paths: Sequence[str] = ()) -> None:
        self._card_paths = card_paths
        self._loaded: dict[str | None, tuple[object, Library, Project]] = {}

    def of(self, file: str) -> tuple[Library, Project]:
        project_file = find_project(file)
        paths = [*filter(None, [project_file]), *self._card_paths]
        mark = fingerprint(paths)
        if project_file not in self._loaded or self._loaded[project_file][0] != mark:
            library, project = Library(), Project()
            with suppress(CardlangError, OSError):  # shown in the file at fault, once it is open
                project = read_project(project_file) if project_file else project
                library = load_cards(paths, keep_going=True)
            self._loaded[project_file] = mark, library, project
        return self._loaded[project_file][1:]


class Buffer:
    """Lines and columns count characters from 1, as in a diagnostic."""

    def __init__(
        self, file: str, text: str, backgrounds: Backgrounds, earlier: "Buffer | None" = None
    ) -> None:
        """What was checked in the `earlier` text, and is not touched by the edit, is taken over."""
        self.file, self.text = file, text
        self._source = Source(file, text)
        self._backgrounds = backgrounds
        self._checked: CheckedSet | None = earlier._checked if earlier else None

    @cached_property
    def lines(self) -> list[str]:
        """Without their ends."""
        return self._source.text.split("\n")

    def line(self, number: int) -> str:
        if self._checked and self._checked.text is self._source.text:
            return self._checked.line(number)  # spares splitting the whole file
        return "".join(self.lines[number - 1 : number])

    @cached_property
    def diagnostics(self) -> list[Diagnostic]:
        """Empty for a file that is not about cards: editors send every file of a type."""
        background, project = self._backgrounds.of(self.file)
        if (earlier := self._earlier(background)) and (now := earlier.edited(self._source.text)):
            self._checked = now
            return now.diagnostics
        with self._as_file(self.text):
            try:
                found = self._mistakes(background, project)
            except InputError as error:
                found = list(error.diagnostics)
        return [diagnostic for diagnostic in found if diagnostic.place.file == self.file]

    def _earlier(self, background: Library) -> CheckedSet | None:
        return self._checked if self._checked and self._checked.background is background else None

    def _mistakes(self, background: Library, project: Project) -> list[Diagnostic]:
        if is_project_file(self.file):
            return list(check_library(Library(), Library(), read_project(self.file)).diagnostics)
        names_a_game = game_named_in(self.text) is not None
        if _HAS_SCENARIOS.search(self.text) and (names_a_game or "given:" in self.text):
            from cardlang.scenarios import load_scenarios

            scenarios = load_scenarios(self.file, background)
            return list(dict.fromkeys(found for one in scenarios for found in one.errors))
        library = load_cards(self.file, keep_going=True)
        if library.every_entry:
            checker = Checker(background.under(library), project)
            found = [d for d in checker.check(library).diagnostics if d.place.file == self.file]
            now = CheckedSet.of(self._source, library, background, checker, found)
            self._checked = now or self._checked
            return found
        is_deck = library.deck_lists and self._is_meant_as_a_deck()
        if library.words or is_deck or names_a_game or _HAS_CARDS.search(self.text):
            return list(check_library(library, background, project).diagnostics)
        return []

    def _is_meant_as_a_deck(self) -> bool:
        """Named on the command line, any text file or JSON list of words is taken for one."""
        in_decks = Path(self.file).parent.name == "decks"
        return in_decks or looks_like_deck_list(Source(self.file, self.text))

    def spot(self, line: int, column: int) -> Spot | None:
        """A mark at the cursor is read along with the text, however that is quoted or folded."""
        at = sum(map(len, self.lines[: line - 1])) + line - 1 + column - 1
        marked = self._source.text[:at] + _CURSOR + self._source.text[at:]
        background = self._backgrounds.of(self.file)[0]
        if (earlier := self._earlier(background)) and (near := earlier.cards_near_edit(marked)):
            library, loaded = near, earlier.checker.library
        else:
            with self._as_file(marked):
                library, loaded = self._library(), None
        for entry in (*library.every_entry, *library.words):
            for side in (side for side in entry.texts if _CURSOR in side.text):
                if entry.word:  # the mark would spoil what it defines
                    with self._as_file(self.text):
                        library, loaded = self._library(), None
                    same = (word for word in library.words if word.record.path == entry.record.path)
                    entry = next(same, entry)
                loaded = background.under(library) if loaded is None else loaded
                text = side.text.replace(_CURSOR, "", 1)
                return self._spot_in(entry, text, side.text.index(_CURSOR), loaded)
        return None

    def _spot_in(self, entry: Entry, text: str, offset: int, loaded: Library) -> Spot:
        words = loaded.glossaries(entry.game, self.file)
        editor = Editor(entry.game, loaded.values(), words=words.whole)
        if entry.word is Word.KEYWORD:
            stand_in = StandIn.of(entry, text, editor)
            text, offset = stand_in.text, offset + len(stand_in.tag)
        own_name = "" if entry.word is Word.KEYWORD else entry.name
        return Spot(entry, text, offset, editor.turn_to(words.of(own_name, text)), words)

    def formatted(self) -> str:
        with self._as_file(self.text):
            rewrites = formatting(self._library()).rewrites
        return rewrites[0].new.decode() if rewrites else self.text

    def _library(self) -> Library:
        return Library() if is_project_file(self.file) else load_cards(self.file, keep_going=True)

    def _as_file(self, text: str) -> AbstractContextManager[None]:
        return unsaved({self.file: text.encode(errors="replace")})
