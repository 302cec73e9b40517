"""A file of cards cut into runs of lines, one for each card, so that a few can be read alone."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, pairwise

from cardlang.formats.diagnostics import Diagnostic, Edit, Place, Remedy
from cardlang.formats.entries import Entry, Origin
from cardlang.formats.library import Library

ANCHOR = re.compile(r"(?<![^\s\[{,])&[^\s&]")
"""In YAML, by which one card can lend its fields to another."""

_BEFORE_A_CARD = re.compile(r"[\s-]*")


@dataclass(eq=False)
class Section:
    """A card's lines and whatever follows them. The first has no card: it is the file's head."""

    text: str
    line: int
    """Where it begins, as its diagnostics count lines."""
    entry: Entry | None
    is_pinned: bool = False
    """Whether it is needed to read any of the others."""
    diagnostics: list[Diagnostic] = field(default_factory=list)

    @cached_property
    def height(self) -> int:
        return self.text.count("\n")

    @cached_property
    def letters(self) -> str:
        """Of its card's text, and of the set's words that this uses."""
        if self.entry is None:
            return ""
        words = self.entry.glossary
        keywords = (part for keyword in words.keywords for part in keyword)
        tokens = (side.text for token in words.tokens for side in token.sides)
        return letters_of(" ".join((*(s.text for s in self.entry.texts), *keywords, *tokens)))

    def diagnostics_at(self, line: int) -> list[Diagnostic]:
        """Once it has moved to begin on this line."""
        if by := line - self.line:
            self.line, self.diagnostics = line, [_moved(each, by) for each in self.diagnostics]
        return self.diagnostics


def letters_of(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())


def sections_of(text: str, library: Library) -> list[Section] | None:
    """None unless each card begins a line, in a set file or a table of text."""
    entries, lines = library.every_entry, text.split("\n")
    if not entries or entries[0].record.origin is Origin.PUBLISHED:
        return None
    document = entries[0].record.document
    if entries[0].record.origin is Origin.TABLE and not entries[0].place().cell:
        return None  # published JSON under other keys, whose cards are judged together
    places = [document.place(entry.record.path) for entry in entries]
    starts = [1, *(place.line for place in places), len(lines) + 1]
    if any(start >= following for start, following in pairwise(starts)) or not all(
        _BEFORE_A_CARD.fullmatch(lines[place.line - 1], 0, place.column - 1) for place in places
    ):
        return None
    sections = [
        Section("".join(line + "\n" for line in lines[start - 1 : end - 1]), start, entry)
        for (start, end), entry in zip(pairwise(starts), [None, *entries], strict=True)
    ]
    sections[-1].text = sections[-1].text[:-1]
    words = (document.place(word.record.path).line for word in library.words)
    of_no_card = (found.place.line for found in about_no_card(library))
    for line in (1, len(lines), *document.faults, *words, *of_no_card):
        sections[bisect_right(starts, min(line, len(lines))) - 1].is_pinned = True
    for section in sections:
        section.is_pinned |= "&" in section.text and bool(ANCHOR.search(section.text))
    return sections


def touched_by(new: str, old: str, sections: Sequence[Section]) -> tuple[int, int, int, int]:
    """From and to which section of the old text an edit lies, and the same in the new text."""
    starts = list(accumulate([len(section.text) for section in sections], initial=0))
    top = _alike(new, old)
    # A line that is added may belong to the card above it.
    first = max(min(bisect_right(starts, top), len(sections)) - 2, 0)
    bottom = min(_alike(new, old, from_the_end=True), len(new) - starts[first])
    last = max(bisect_left(starts, len(old) - bottom), first + 1)
    return first, last, starts[first], len(new) - (len(old) - starts[last])


def _alike(one: str, other: str, from_the_end: bool = False) -> int:
    """How many characters they begin with alike. Halving compares each about once."""
    least, most = 0, min(len(one), len(other))
    while least < most:
        middle = (least + most + 1) // 2
        part = slice(-middle, -least or None) if from_the_end else slice(least, middle)
        least, most = (middle, most) if one[part] == other[part] else (least, middle - 1)
    return least


def about_no_card(library: Library) -> list[Diagnostic]:
    of_cards = {found for entry in library.every_entry for found in entry.diagnostics}
    return [found for found in library.diagnostics if found not in of_cards]


def hand_out(diagnostics: Iterable[Diagnostic], sections: Sequence[Section]) -> None:
    """Give each to the section that it stands in."""
    starts = first_lines(sections)
    for found in diagnostics:
        sections[bisect_right(starts, found.place.line) - 1].diagnostics.append(found)


def first_lines(sections: Sequence[Section]) -> list[int]:
    return list(accumulate([section.height for section in sections[:-1]], initial=1))


def _moved(found: Diagnostic, by: int) -> Diagnostic:
    """It names every field, as `replace` would take several times as long."""
    at, fixes = found.place, []
    for fix in found.fixes:
        edits = [
            Edit(e.line + by, e.column, e.end_line + by, e.end_column, e.text) for e in fix.edits
        ]
        fixes.append(Remedy(fix.title, tuple(edits), fix.safe))
    place = Place(at.file, at.line + by, at.column, at.excerpt, at.underline, at.cell, at.is_cell)
    about = found.severity, found.hint, found.card, found.card_name
    return Diagnostic(found.code, found.message, place, *about, tuple(fixes))
