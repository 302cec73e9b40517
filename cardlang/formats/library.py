"""The cards of some files and folders, by id."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import astuple, fields, replace
from functools import cached_property, partial
from typing import Any

from cardlang.cards import Back, CardDefinition
from cardlang.errors import CardlangError
from cardlang.formats.cardfiles import Other, files_at, read_card_file
from cardlang.formats.diagnostics import Diagnostic, InputError, Place, quoted, raise_errors
from cardlang.formats.entries import Entry, Origin, Word
from cardlang.formats.game_format import game_format, game_formats
from cardlang.formats.glossaries import Glossaries
from cardlang.formats.own_words import conflicts, defined_twice
from cardlang.formats.project import is_project_file, read_project
from cardlang.formats.setfile import CardFile, RuleBlock
from cardlang.formats.source import Paths, each_path
from cardlang.formats.stored_files import remembered_for
from cardlang.language.parsing.tokens import name_key
from cardlang.language.spelling import did_you_mean

_EXPECTED = 'a set file has "game" and "cards"; a table has the headings ID, Name and Category'


class Library(Mapping[str, CardDefinition]):
    """A mapping of the cards whose fields are sound. Their text has not been read yet."""

    def __init__(self) -> None:
        self.entries: dict[str, Entry] = {}
        """Every card by id, with where it came from, even if its fields have errors."""
        self.unlisted: list[Entry] = []
        """Cards that have no id, or whose id a later card in their file has too."""
        self.every_entry: list[Entry] = []
        """Each card of each file, even if another replaces it."""
        self.diagnostics: list[Diagnostic] = []
        """Every mistake in the files, short of those in the cards' text."""
        self.file_errors: list[Diagnostic] = []
        """The errors among them that may have kept cards from being read at all."""
        self.deck_lists: list[str] = []
        """The deck lists that were among the files."""
        self.headers: list[dict[str, Any]] = []
        """For each file of cards, a set file's keys other than `game` and `cards`."""
        self.rules: dict[str, RuleBlock] = {}
        """For each game, the `rules` of the last set file that has any."""
        self.words: list[Entry] = []
        """The zones, keywords and tokens that the files define. A card's own file decides."""
        self._glossaries: dict[tuple[str, str], Glossaries] = {}

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_glossaries": {}}

    def __getitem__(self, card_id: str) -> CardDefinition:
        if (card := self.entries[card_id].card) is None:
            raise KeyError(card_id)
        return card

    def __iter__(self) -> Iterator[str]:
        return (card_id for card_id, entry in self.entries.items() if entry.card)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def card(self, card_id: str) -> CardDefinition:
        """The card that `find` finds. Raises CardlangError if there is none, or it has errors."""
        entry = self.find(card_id)
        if entry is None:
            hint = self.suggest(card_id, "give its file with --cards")
            raise CardlangError(f"no card with the id {quoted(card_id)} is loaded: {hint}")
        raise_errors(entry.diagnostics)
        assert entry.card is not None
        return entry.card

    def find(self, card_id: str) -> Entry | None:
        """The card with this id; failing that, in any case, or less a printing's suffix."""
        for spelling in (card_id, *(g.printing_suffix.sub("", card_id) for g in game_formats())):
            if entry := self.entries.get(spelling) or self._by_folded_id.get(spelling.casefold()):
                return entry
        return None

    def suggest(self, card_id: str, otherwise: str = "") -> str:
        """A hint that names the nearest id, if one is near."""
        return did_you_mean(card_id, self.entries, otherwise)

    def under(self, later: "Library", gloss: bool = True) -> "Library":
        """These cards with another library's laid over them.

        The entries are shared. With `gloss`, from now on they have the words of both libraries.
        """
        both = Library()
        both.entries, both.rules = self.entries | later.entries, self.rules | later.rules
        for name, listed in vars(self).items():
            if isinstance(listed, list):
                setattr(both, name, listed + getattr(later, name))
        if gloss and (self.entries or self.words) and (later.entries or later.words):
            both.gloss_all()
        return both

    def gloss_all(self) -> None:
        self.gloss(*self.every_entry, *self.words)

    def gloss(self, *entries: Entry) -> None:
        """Give each entry, and its card, the words of this library that its text uses."""
        for entry in entries:
            self.glossaries(entry.game, entry.record.document.file).gloss(entry)

    def glossaries(self, game: str, file: str = "") -> Glossaries:
        """The words for a card of this file."""
        if (game, file) not in self._glossaries:
            words = [word for word in self.words if word.game == game]
            if file:
                own = [word for word in words if word.record.document.file == file]
                found = self.glossaries(game).with_words(own)
            else:
                found = Glossaries([c for c in self.values() if c.game == game]).with_words(words)
            self._glossaries[game, file] = found
        return self._glossaries[game, file]

    def defined(self, word: Word) -> list[Entry]:
        """The sound zones, keywords or tokens, less any that a later file defines again."""
        games = dict.fromkeys(entry.game for entry in self.words)
        return [entry for game in games for entry in self.glossaries(game).defined(word)]

    @property
    def tokens(self) -> dict[str, CardDefinition]:
        """By name."""
        return {entry.name: entry.card for entry in self.defined(Word.TOKEN) if entry.card}

    @property
    def keywords(self) -> dict[str, str]:
        """The text of each, by its name as it is defined: `Plunder N`."""
        return {entry.name: entry.text for entry in self.defined(Word.KEYWORD)}

    @property
    def zones(self) -> list[str]:
        return [entry.name for entry in self.defined(Word.ZONE)]

    def words_behind(self, entries: Iterable[Entry]) -> list[Entry]:
        """Each once, the zones, keywords and tokens that these cards can reach."""
        found: dict[int, Entry] = {}
        for entry in entries:
            words = self.glossaries(entry.game, entry.record.document.file)
            found |= {id(word): word for word in words.reached(s.text for s in entry.texts)}
        return list(found.values())

    def find_token(self, name: str) -> Entry | None:
        found = (self.glossaries(game).token(name) for game in {w.game for w in self.words})
        return next(filter(None, found), None)

    @cached_property
    def by_term(self) -> dict[tuple[str, str], list[Entry]]:
        """The sound cards, under each of their `term_keys`."""
        index: dict[tuple[str, str], list[Entry]] = {}
        for entry in self.entries.values():
            for term in term_keys(entry.card) if entry.card else ():
                index.setdefault(term, []).append(entry)
        return index

    @cached_property
    def _by_folded_id(self) -> dict[str, Entry]:
        return {card_id.casefold(): entry for card_id, entry in self.entries.items()}


def term_keys(card: CardDefinition) -> list[tuple[str, str]]:
    """Its names, its types and its number, each after its aspect."""
    return [(aspect, name_key(term)) for aspect, term in (*card.terms, ("number", card.id))]


def load_cards(paths: Paths, *, keep_going: bool = False) -> Library:
    """Read files and folders in any format. Where two paths have an id, the later wins.

    A `cardlang.toml` stands for the cards and the rules that it names.

    Raises OSError for a path that cannot be opened and, unless `keep_going`, InputError for an
    error in a file as a whole. An error in one card keeps only that card out of the mapping.
    """
    listed = each_path(paths)
    load = partial(_Loader().load, listed)
    is_one_file = len(listed) == 1 and os.path.isfile(listed[0]) and not is_project_file(listed[0])
    # Each file is stored by itself too, so that a change to one leaves the others read.
    library = load() if is_one_file or not listed else remembered_for(listed, "library", load)
    if not keep_going:
        raise_errors(library.file_errors)
    return library


class _Loader:
    def __init__(self) -> None:
        self._library = Library()
        self._printings: list[Entry] = []
        self._in_this_path: dict[str, Entry] = {}

    def load(self, paths: Iterable[str]) -> Library:
        for path in paths:
            self.add(path)
        return self.finish()

    def add(self, path: str) -> None:
        if is_project_file(path):
            project = read_project(path)
            self._library.rules |= project.rules
            for cards in project.cards:
                self.add(cards)
            return
        self._in_this_path = {}
        named = not os.path.isdir(path)
        before = len(self._library.words)
        useful = [self._add_file(file, named) for file in files_at(path)]
        for word, earlier in conflicts(self._library.words[before:]):
            if word.record.document.file != earlier.record.document.file:
                message = f"{quoted(word.name)} is defined differently at {earlier.place('name')}"
                hint = "each of these files keeps its own, and any other file has this one"
                word.report(
                    Diagnostic("redefined-word", message, word.place("name"), "warning", hint)
                )
        if not named and not any(useful):
            self._report(Diagnostic("no-cards", "the folder holds no cards", Place(path)))

    def finish(self) -> Library:
        library = self._library
        for printing in self._printings:
            assert printing.id is not None
            card = library.entries.setdefault(printing.id, printing)
            if card is not printing:
                self._compare_printing(printing, card)
        entries = (*library.every_entry, *library.words)
        library.diagnostics += [found for entry in entries for found in entry.diagnostics]
        library.gloss_all()
        return library

    def _add_file(self, file: str, named: bool) -> bool:
        try:
            found = remembered_for([file], ("file", named), partial(read_card_file, file, named))
        except InputError as error:
            self._report(*error.diagnostics)
            return True
        if isinstance(found, CardFile):
            self._report(*found.diagnostics, *defined_twice(found.words))
            self._library.headers.append(found.header)
            self._library.rules |= found.rules
            self._library.words += found.words
            for entry in found.entries:
                self._add_entry(entry)
            if not (found.entries or found.words or found.diagnostics):
                self._report(Diagnostic("no-cards", "the file lists no cards", Place(file)))
        elif found is Other.DECK_LIST:
            self._library.deck_lists.append(file)
        elif named:
            hint = _EXPECTED
            if found is Other.SCENARIOS:
                hint = "these are scenarios: run them with `cardlang test`"
            self._report(Diagnostic("no-cards", "the file holds no cards", Place(file), hint=hint))
        return found is not Other.UNRELATED

    def _report(self, *diagnostics: Diagnostic) -> None:
        self._library.diagnostics += diagnostics
        self._library.file_errors += [found for found in diagnostics if found.is_error]

    def _add_entry(self, entry: Entry) -> None:
        self._library.every_entry.append(entry)
        if entry.id is None:
            self._library.unlisted.append(entry)
            return
        earlier = self._in_this_path.get(entry.id)
        if entry.record.origin is Origin.PUBLISHED:
            base = game_format(entry.game).printing_suffix.sub("", entry.id) or entry.id
            if base != entry.id or (earlier and earlier.record.origin is Origin.PUBLISHED):
                entry.id = base
                entry.card = entry.card and replace(entry.card, id=base)
                self._printings.append(entry)
                return
        if earlier:
            self._report_repeat(entry, earlier)
        self._in_this_path[entry.id] = self._library.entries[entry.id] = entry

    def _report_repeat(self, entry: Entry, earlier: Entry) -> None:
        if earlier.record.document.file == entry.record.document.file:
            message = f"the id {quoted(entry.id)} is already used {earlier.place().in_its_file}"
            hint = "give each card an id of its own"
            entry.report(Diagnostic("duplicate-id", message, entry.place(), hint=hint))
            self._library.unlisted.append(earlier)
        elif entry.card != earlier.card:
            message = f"this card replaces a different one with its id, at {earlier.place()}"
            entry.report(Diagnostic("replaced-card", message, entry.place(), "warning"))

    def _compare_printing(self, printing: Entry, card: Entry) -> None:
        """A printing that differs or is broken deserves a warning at most: it is not the card."""
        printing.diagnostics = [replace(d, severity="warning") for d in printing.diagnostics]
        if not printing.card or not card.card or card.record.origin is not Origin.PUBLISHED:
            return
        for name in (field.name for field in fields(CardDefinition) if field.name != "glossary"):
            ours, theirs = getattr(printing.card, name), getattr(card.card, name)
            if ours != theirs and _gist(ours) != _gist(theirs):
                message = f'this printing differs from the card in its "{name}", and is ignored'
                place = printing.place(name)
                printing.report(Diagnostic("printing-differs", message, place, "warning"))
                return


def _gist(value: object) -> object:
    """Printings vary in spacing, in reminder text and in the order of lists."""
    if isinstance(value, Back):
        return [_gist(part) for part in astuple(value)]
    if isinstance(value, str):
        return re.sub(r"\([^()]{12,}\)|\s", "", value)
    return sorted(value) if isinstance(value, tuple) else value
