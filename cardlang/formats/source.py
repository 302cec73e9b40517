"""A text file, decoded however it was saved, that can turn an offset into a place."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property
from os import PathLike, fspath
from os.path import abspath

from cardlang.formats.diagnostics import Edit, Place, refusal
from cardlang.formats.limits import MAX_FILE_BYTES, MAX_LINES
from cardlang.language.problems import Fix

FilePath = str | PathLike[str]
Paths = FilePath | Iterable[FilePath]
"""One file or folder, or several."""

_UNSAVED: ContextVar[dict[str, bytes]] = ContextVar("unsaved")
_CONTEXT = 240
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_TERMINAL_CODES = bytes.maketrans(b"\a\x1a\x1b", b"   ")  # pasted text has them, and is not binary
# What UTF-8, the accents of old Macs, Cyrillic and Japanese look like in Windows-1252.
_GARBLED = re.compile(
    "[Â-Å][¡-¿]|[âã][€ˆ‚]|[a-z][ŠŒŽŸÀ-ÖØ-Þ]|[A-Za-z][‡ˆ‰˜]|[A-Z][ŠŒŽŸ][a-z]|[à-ÿ]{4}|ƒ.ƒ"
)


class Source:
    """Lines in `text` end in "\\n", whatever they ended in on disk."""

    def __init__(self, file: str, text: str) -> None:
        self.file = file
        self.text = text
        if "\r" in text:
            self.text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def place(self, start: int, end: int | None = None) -> Place:
        """The place of text[start:end], underlined as far as the end of its first line."""
        starts = self._line_starts
        start = min(start, len(self.text))
        line = bisect_right(starts, start)
        line_start = starts[line - 1]
        line_end = starts[line] - 1 if line < len(starts) else len(self.text)
        left, right = max(line_start, start - _CONTEXT), min(line_end, start + 4 * _CONTEXT)
        end = max(start + 1, min(end or start, right))
        excerpt = self.text[left:right]
        return Place(self.file, line, start - line_start + 1, excerpt, (start - left, end - left))

    def edit(self, fix: Fix) -> Edit:
        start, end = self.place(fix.start), self.place(fix.end)
        return Edit(start.line, start.column, end.line, end.column, fix.replacement)


def each_path(paths: Paths) -> list[str]:
    return [fspath(path) for path in ([paths] if isinstance(paths, str | PathLike) else paths)]


def read_source(path: FilePath, may_be_empty: bool = False) -> Source:
    """Raises InputError for a file that is too large, empty or not text."""
    return decode(fspath(path), read_bytes(path), may_be_empty)


@contextmanager
def unsaved(contents: Mapping[str, bytes]) -> Iterator[None]:
    """Meanwhile these files are read as if they held this: an editor's buffer, or a trial fix."""
    held = {abspath(file): data for file, data in contents.items()}
    token = _UNSAVED.set(_UNSAVED.get({}) | held)
    try:
        yield
    finally:
        _UNSAVED.reset(token)


def is_unsaved(path: FilePath) -> bool:
    return abspath(path) in _UNSAVED.get({})


def read_bytes(path: FilePath) -> bytes:
    data = _UNSAVED.get({}).get(abspath(path))
    if data is None:
        with open(path, "rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        message = f"the file is larger than the limit of {MAX_FILE_BYTES // 2**20} MiB"
        raise refusal("file-too-large", message, Place(fspath(path)), "split it into several files")
    return data


def decode(file: str, data: bytes, may_be_empty: bool = False) -> Source:
    if not (encoding := encoding_of(data)):
        hint = "cardlang reads YAML, JSON, CSV, TSV, XLSX and deck lists"
        raise refusal("binary-file", "this is not a text file", Place(file), hint)
    # Some Windows tools still write an end-of-file mark.
    text = data.decode(encoding, "replace").rstrip("\x1a")
    if text.count("\ufffd") > data.count("\ufffd".encode()) or (
        encoding == "cp1252" and _GARBLED.search(text)
    ):
        readable = Source(file, data.decode(errors="replace") if encoding == "cp1252" else text)
        message = "the file is not wholly in UTF-8, UTF-16 or Windows-1252"
        place = readable.place(max(readable.text.find("\ufffd"), 0))
        raise refusal("bad-encoding", message, place, "save it again as UTF-8")
    if max(map(text.count, "\n\r,;\t")) > MAX_LINES:
        message = f"the file has more than the limit of {MAX_LINES:,} lines or separators"
        raise refusal("file-too-large", message, Place(file), "split it into several files")
    source = Source(file, _unfenced(text.lstrip("\ufeff")))
    if not (source.text.strip() or may_be_empty):
        raise refusal("empty-file", "the file is empty", Place(file))
    return source if source.text.strip() else Source(file, "")


def encoding_of(data: bytes) -> str:
    """Empty if the data is not text."""
    import chardet  # slow to import, and some commands read no file

    data, whole = data.translate(_TERMINAL_CODES), len(data) or 1
    found = chardet.detect(data, max_bytes=whole, include_encodings=_ENCODINGS, compat_names=False)
    return found["encoding"] or ""


def _unfenced(text: str) -> str:
    """Less the Markdown fence of text copied from a chat or a page. The lines stay in place."""
    opening = re.match(r"(\s*)```\w*[ \t]*(?=[\r\n])", text)
    if opening and text.rstrip().endswith("```"):
        return opening[1] + text.rstrip()[opening.end() : -3]
    return text
