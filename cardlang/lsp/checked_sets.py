"""A file of cards as it was checked, of which an edit checks again only what it can affect."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from cardlang.authoring.checker import Checker
from cardlang.authoring.lint import Linter
from cardlang.cards import NO_GLOSSARY
from cardlang.formats.diagnostics import Diagnostic
from cardlang.formats.entries import Entry
from cardlang.formats.library import Library, load_cards
from cardlang.formats.source import Source, unsaved
from cardlang.language.spelling import is_slip, words_of
from cardlang.lsp.sections import (
    ANCHOR,
    Section,
    about_no_card,
    first_lines,
    hand_out,
    letters_of,
    sections_of,
    touched_by,
)

_MOST_TOUCHED = 100
_NAMES_A_PLACE = re.compile(r"\bline \d|\bcell [A-Z]+\d|:\d+:\d+")


class _Excerpt(NamedTuple):
    """Some sections of the edited file, read as if they were all of it."""

    library: Library
    whole: list[Section]
    """All the file's sections, with these in their places."""
    own: list[Section]
    edited: tuple[list[Section], list[Section]]
    unedited: tuple[list[Section], list[Section]]
    """Each as it was, and as it is."""


@dataclass(frozen=True)
class CheckedSet:
    """Its methods give None wherever they are in doubt: the whole file is then to be checked."""

    file: str
    text: str
    sections: list[Section]
    outline: object
    """All that the file says besides its cards."""
    background: Library
    checker: Checker

    @staticmethod
    def of(
        source: Source,
        library: Library,
        background: Library,
        checker: Checker,
        diagnostics: Sequence[Diagnostic],
    ) -> "CheckedSet | None":
        sections = sections_of(source.text, library)
        if sections is None or _names_places(diagnostics):
            return None
        hand_out(diagnostics, sections)
        outline = _outline(library)
        return CheckedSet(source.file, source.text, sections, outline, background, checker)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        placed = zip(self.sections, self._first_lines, strict=True)
        return [d for each, line in placed if each.diagnostics for d in each.diagnostics_at(line)]

    @cached_property
    def _first_lines(self) -> list[int]:
        return first_lines(self.sections)

    def line(self, number: int) -> str:
        at = bisect_right(self._first_lines, number) - 1
        within = number - self._first_lines[at]
        return "".join(self.sections[at].text.split("\n")[within : within + 1])

    def cards_near_edit(self, text: str) -> Library | None:
        excerpt = self._excerpt(text)
        return excerpt.library if excerpt else None

    def edited(self, text: str) -> "CheckedSet | None":
        if (excerpt := self._excerpt(text)) is None:
            return None
        checker = self.checker
        if not _offer_the_same(*excerpt.edited):
            if (changed := self._checker_of(excerpt)) is None:
                return None
            if dependents := self._dependents(changed, excerpt.library.every_entry[0].game):
                excerpt = replace(self, checker=changed)._excerpt(text, dependents)
                if excerpt is None or not _offer_the_same(*excerpt.unedited):
                    return None
            checker = changed
        found = [d for d in checker.check(excerpt.library).diagnostics if d.place.file == self.file]
        if _names_places(found):
            return None
        hand_out(found, excerpt.own)
        return replace(self, text=text, sections=excerpt.whole, checker=checker)

    def _excerpt(self, text: str, wanted: Sequence[int] = ()) -> _Excerpt | None:
        """The edited sections, the pinned ones and those that are wanted.

        All that were not edited must read as they did, or the edit has reached beyond its place.
        """
        old = self.sections
        first, last, start, end = touched_by(text, self.text, old)
        touched = (text[start:end], *(section.text for section in old[first:last]))
        if last - first > _MOST_TOUCHED or any(map(ANCHOR.search, touched)):
            return None
        kept = sorted({*wanted, last, *(at for at, each in enumerate(old) if each.is_pinned)})
        before = [at for at in kept if at < first]
        after = [at for at in kept if last <= at < len(old)]
        above, below = ("".join(old[at].text for at in side) for side in (before, after))
        shorter = above + text[start:end] + below
        with unsaved({self.file: shorter.encode(errors="replace")}):
            library = load_cards(self.file, keep_going=True)
        own = sections_of(shorter, library)
        if own is None or _outline(library) != self.outline or len(own) < len(before + after):
            return None
        edited = own[len(before) : len(own) - len(after)]
        unedited = own[: len(before)] + own[len(before) + len(edited) :]
        whole = list(old)
        for at, again in zip(before + after, unedited, strict=True):
            if _as_read(again) != _as_read(old[at]):
                return None
            whole[at] = again
        whole[first:last] = edited
        self.checker.library.gloss(*library.every_entry, *library.words)
        as_they_were = [old[at] for at in before + after]
        return _Excerpt(library, whole, own, (old[first:last], edited), (as_they_were, unedited))

    def _checker_of(self, excerpt: _Excerpt) -> Checker | None:
        """None if an id is used twice."""
        own, cards = excerpt.library, Library()
        cards.every_entry, cards.words, cards.rules = _entries(excerpt.whole), own.words, own.rules
        cards.entries = {entry.id: entry for entry in cards.every_entry if entry.id is not None}
        if len(cards.entries) < sum(entry.id is not None for entry in cards.every_entry):
            return None
        library = self.background.under(cards, gloss=False)
        library.gloss(*own.every_entry, *own.words)
        return Checker(library, self.checker.project)

    def _dependents(self, checker: Checker, game: str) -> list[int]:
        """The sections with a name that has come or gone, or whose hint has changed."""
        old, new = self.checker.linter(game), checker.linter(game)
        terms = [term for _, term in old.terms ^ new.terms]
        names = set(map(letters_of, (*terms, *new.succeed(old))))
        sections = list(enumerate(self.sections))
        found = {at for name in names for at, each in sections if name in each.letters}
        # A fix is not safe if it would replace a word of a name, as it never is for an English one.
        mendable = [(at, each) for at, each in sections if any(d.fixes for d in each.diagnostics)]
        for word in words_of(" ".join(terms)) if mendable else ():
            if is_slip(word, ""):
                found.update(at for at, each in mendable if letters_of(word) in each.letters)
        return list(found)


def _entries(sections: Sequence[Section]) -> list[Entry]:
    return [section.entry for section in sections if section.entry]


def _outline(library: Library) -> object:
    words = [(word.word, *_fields(word)) for word in library.words]
    first = library.every_entry[0]
    faults = len(first.record.document.faults)
    return first.game, faults, library.headers, words, _said(about_no_card(library))


def _as_read(section: Section) -> object:
    return section.text, section.entry and _fields(section.entry)


def _fields(entry: Entry) -> tuple[object, ...]:
    card = entry.card and replace(entry.card, glossary=NO_GLOSSARY)
    texts = [side.text for side in entry.texts]
    return entry.name, card, texts, entry.record.keys, _said(entry.diagnostics)


def _said(diagnostics: Sequence[Diagnostic]) -> list[str]:
    return [found.full_message for found in diagnostics]


def _offer_the_same(old: Sequence[Section], new: Sequence[Section]) -> bool:
    return len(old) == len(new) and all(
        one.card == other.card is not None or _offers(one) == _offers(other)
        for one, other in zip(_entries(old), _entries(new), strict=True)
    )


def _offers(entry: Entry) -> object:
    """All that the check of another card or word can take from this one."""
    words = entry.glossary
    given = entry.card and (entry.card.terms, Linter(entry.game, [entry.card]).offers())
    return entry.id, given, words.keywords, words.tokens, words.zones


def _names_places(diagnostics: Sequence[Diagnostic]) -> bool:
    """Such a message would be wrong in an excerpt, and once its lines have moved."""
    return any(map(_NAMES_A_PLACE.search, _said(diagnostics)))
