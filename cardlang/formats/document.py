"""Plain data read from a file, which can say where each value came from."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from operator import getitem
from typing import Any

from cardlang.formats.diagnostics import Diagnostic, Edit, Place
from cardlang.language.problems import Fix

KeyPath = tuple[str | int, ...]
"""The keys and indexes that lead from the top of a document to a value."""

Span = tuple[int, int]


class Document:
    """As it stands, this is for data that came from a program, and so has no lines."""

    def __init__(self, file: str, data: Any) -> None:
        self.file = file
        self.data = data
        self.mistakes: dict[Diagnostic, KeyPath] = {}
        """Those that did not stop the reading, such as a key given twice, each with its value."""
        self.faults: list[int] = []
        """The lines for whose sake the whole file was repaired, one for each repair tried."""

    def place(self, path: Sequence[str | int] = (), *, key: bool = False) -> Place:
        """Where a value, or its key, stands. A path that leads nowhere gives the nearest."""
        return Place(self.file)

    def place_within(self, path: Sequence[str | int], start: int, end: int) -> Place:
        """Where characters `start` to `end` of a string stand, however it was quoted."""
        return Place(self.file)

    def at(self, path: KeyPath) -> Any:
        return reduce(getitem, path, self.data)

    def edits(self, path: KeyPath, value: str, changes: Sequence[Fix]) -> list[Edit]:
        """How to change parts of a string in the file. Empty if such a file is not rewritten."""
        return []


class Escapes:
    """One way to write characters as others, such as JSON's backslashes or HTML's entities."""

    def __init__(self, pattern: str, meaning: Callable[[str], str]) -> None:
        self.pattern = pattern
        self._pattern = re.compile(pattern)
        self._meaning = meaning

    def decode(self, written: str) -> str:
        return self._pattern.sub(lambda match: self._meaning(match[0]), written)

    def characters(self, written: str) -> Iterator[tuple[str, Span]]:
        """Each decoded character, with the span that it was written in."""
        done = 0
        for match in self._pattern.finditer(written):
            yield from ((written[at], (at, at + 1)) for at in range(done, match.start()))
            yield from ((character, match.span()) for character in self._meaning(match[0]))
            done = match.end()
        yield from ((written[at], (at, at + 1)) for at in range(done, len(written)))


NO_ESCAPES = Escapes(r"(?!)", str)


def trace(value: str, start: int, end: int, written: str, escapes: Escapes = NO_ESCAPES) -> Span:
    """The span of `written` that value[start:end] came from.

    Folding, indentation and trimming change only white space, so once escapes are undone the
    n-th visible character of the value is the n-th visible character that was written.
    """
    spans = [span for character, span in escapes.characters(written) if _is_visible(character)]
    if not spans:
        return 0, len(written)
    first = sum(map(_is_visible, value[:start]))
    last = first + sum(map(_is_visible, value[start:end])) - 1
    if last < first or first >= len(spans):
        after = spans[min(first, len(spans)) - 1][1] if first else spans[0][0]
        return after, after
    return spans[first][0], spans[min(last, len(spans) - 1)][1]


def _is_visible(character: str) -> bool:
    return not character.isspace() and not unicodedata.combining(character)
