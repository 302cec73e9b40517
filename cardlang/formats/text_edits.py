"""Applies edits to a user's text file, which keeps its encoding and its line endings."""

import codecs
import difflib
import re
from collections.abc import Iterable
from dataclasses import dataclass

from cardlang.errors import CardlangError
from cardlang.formats.atomic_write import save
from cardlang.formats.diagnostics import Edit
from cardlang.formats.source import decode, encoding_of, read_bytes
from cardlang.language.problems import Fix, apply_fixes

_LINE_END = re.compile(r"\r\r\n|\r\n|\r|\n")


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
    ends = list(_LINE_END.finditer(text))
    starts = [len(text) - len(text.lstrip("\ufeff")), *(end.end() for end in ends)]
    ending = ends[0][0] if ends else "\n"
    fixes = (
        Fix(
            starts[edit.line - 1] + edit.column - 1,
            starts[edit.end_line - 1] + edit.end_column - 1,
            edit.text.replace("\n", ending),
        )
        for edit in edits
    )
    changed = apply_fixes(text, fixes)
    try:
        return changed.encode(encoding)
    except UnicodeEncodeError:  # Windows-1252 lacks some of the symbols that cards print
        return codecs.BOM_UTF8 + changed.encode()
