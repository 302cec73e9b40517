"""Applies edits to a user's text file, which keeps its encoding and its line endings."""

import codecs
import difflib
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from cardlang.errors import CardlangError
from cardlang.formats.atomic_write import save
from cardlang.formats.diagnostics import Edit
from cardlang.formats.source import decode, encoding_of, read_bytes
from cardlang.language.problems import Fix, apply_fixes

_LINE_END = re.compile(r"\r\r\n|\r\n|\r|\n")
_PIECE = re.compile(r"\[[^][]*\]|[+−-]?\w+(?:'\w+)?|\W")


@dataclass(frozen=True, slots=True)
class Rewrite:
    file: str
    old: bytes
    new: bytes

    def diff(self) -> str:
        old, new = (decode(self.file, data).text.splitlines() for data in (self.old, self.new))
        return "\n".join(difflib.unified_diff(old, new, self.file, self.file, lineterm=""))

    def save(self) -> None:
        if read_bytes(self.file) != self.old:
            raise CardlangError(f"{self.file} changed while it was being read: run this again")
        save(self.file, self.new, overwrite=True)


def edited(data: bytes, edits: Iterable[Edit]) -> bytes:
    """An edit that overlaps an earlier one is left out."""
    encoding = encoding_of(data)
    text = data.decode(encoding)
    changed = apply_fixes(text, map(_locator(text), edits))
    try:
        return changed.encode(encoding)
    except UnicodeEncodeError:  # Windows-1252 lacks some of the symbols that cards print
        return codecs.BOM_UTF8 + changed.encode()


def replaced(data: bytes, groups: Iterable[Iterable[Edit]]) -> Iterator[tuple[str, str]]:
    """For each group of edits, the words of the file that it changes, before and after."""
    text = data.decode(encoding_of(data))
    as_fix = _locator(text)
    for edits in groups:
        fixes = sorted(map(as_fix, edits))
        start, end = fixes[0].start, fixes[-1].end
        shifted = (Fix(fix.start - start, fix.end - start, fix.replacement) for fix in fixes)
        old, new = map(_PIECE.findall, (text[start:end], apply_fixes(text[start:end], shifted)))
        # An edit may write a whole value afresh for the sake of one word.
        for side in (0, -1):
            while len(old) > 1 < len(new) and old[side] == new[side]:
                del old[side], new[side]
        yield "".join(old), "".join(new)


def _locator(text: str) -> Callable[[Edit], Fix]:
    ends = list(_LINE_END.finditer(text))
    starts = [len(text) - len(text.lstrip("\ufeff")), *(end.end() for end in ends)]
    ending = ends[0][0] if ends else "\n"
    return lambda edit: Fix(
        starts[edit.line - 1] + edit.column - 1,
        starts[edit.end_line - 1] + edit.end_column - 1,
        edit.text.replace("\n", ending),
    )
