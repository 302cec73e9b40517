"""Read JSON at full speed, and find a value's position only when a diagnostic needs it."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from cardlang.formats.diagnostics import Diagnostic, Edit, Place, quoted, refusal
from cardlang.formats.document import Document, Escapes, KeyPath, Span, trace
from cardlang.formats.limits import MAX_NESTING, MAX_REPEATED_KEYS
from cardlang.formats.source import Source
from cardlang.language.problems import Fix, apply_fixes

_BETWEEN = re.compile(r"[\s,:]*")
_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_COMMENT_OR_LAST_COMMA = re.compile(rf"({_STRING})|//[^\n]*|/\*.*?(?:\*/|\Z)|,(?=\s*[\]}}])", re.S)
_ESCAPES = Escapes(
    r"\\u[dD][89abAB]\w{2}\\u[dD][c-fC-F]\w{2}|\\u\w{4}|\\.",
    lambda written: json.loads(f'"{written}"'),
)
# Not strict, so that a real line break inside a string is taken as one.
_DECODER = json.JSONDecoder(strict=False)


class JsonDocument(Document):
    """Comments and a comma after the last item are allowed. Raises InputError."""

    def __init__(self, source: Source) -> None:
        self.source = source
        super().__init__(source.file, None)
        self._text = source.text
        self._repeats: dict[int, dict[str, Any]] = {}
        self._entries_at: dict[int, dict[str | int, tuple[Span, Span]]] = {}
        self.data = self._parse()
        self._require_shallow()
        self.mistakes = dict(islice(self._duplicate_keys(self.data, ()), MAX_REPEATED_KEYS))

    def place(self, path: Sequence[str | int] = (), *, key: bool = False) -> Place:
        key_span, value_span = self._find(path)
        return self.source.place(*(key_span if key else value_span))

    def place_within(self, path: Sequence[str | int], start: int, end: int) -> Place:
        _, (first, last) = self._find(path)
        if self._text[first] != '"':
            return self.source.place(first, last)
        value = _DECODER.raw_decode(self._text, first)[0]
        start, end = trace(value, start, end, self._text[first + 1 : last - 1], _ESCAPES)
        return self.source.place(first + 1 + start, first + 1 + end)

    def edits(self, path: KeyPath, value: str, changes: Sequence[Fix]) -> list[Edit]:
        first, last = self._find(path)[1]
        is_ascii = "\\u" in self._text[first:last]
        written = json.dumps(apply_fixes(value, changes), ensure_ascii=is_ascii)
        return [self.source.edit(Fix(first, last, written))]

    def _parse(self) -> Any:
        try:
            try:
                return json.loads(self._text, object_pairs_hook=self._object, strict=False)
            except json.JSONDecodeError:
                for _ in range(2):  # a comment may stand between the comma and the bracket
                    self._text = _COMMENT_OR_LAST_COMMA.sub(_blanked, self._text)
                return json.loads(self._text, object_pairs_hook=self._object, strict=False)
        except json.JSONDecodeError as error:
            cause = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
            if error.pos >= len(self._text.rstrip()):
                cause = "the file ends too soon"
            elif error.msg == "Extra data":
                cause = 'more follows the first value: put all the cards in one "[...]" list'
            place = self.source.place(min(error.pos, len(self._text.rstrip())))
            raise refusal("json-syntax", f"not valid JSON: {cause}", place) from error
        except RecursionError:
            raise self._too_deep() from None
        except ValueError as error:
            message = "a number has thousands of digits"
            raise refusal("out-of-range", message, Place(self.file)) from error

    def _object(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        mapping = dict(pairs)
        if len(mapping) < len(pairs):
            self._repeats[id(mapping)] = mapping
        return mapping

    def _require_shallow(self) -> None:
        level = [self.data] if isinstance(self.data, dict | list) else []
        for _ in range(MAX_NESTING):
            inside = (value.values() if type(value) is dict else value for value in level)
            level = [child for each in inside for child in each if type(child) in (dict, list)]
        if level:
            raise self._too_deep()

    def _too_deep(self) -> Exception:
        message = f"values are nested deeper than the limit of {MAX_NESTING}"
        return refusal("nested-too-deep", message, Place(self.file))

    def _duplicate_keys(self, value: Any, path: KeyPath) -> Iterator[tuple[Diagnostic, KeyPath]]:
        if not self._repeats:
            return
        if id(value) in self._repeats:
            seen = set()
            for key, span, _ in self._entries(self._find(path)[1][0]):
                if key in seen:
                    message = f"{quoted(key)} is given twice"
                    place = self.source.place(*span)
                    yield Diagnostic("duplicate-key", message, place, hint="keep one"), path
                seen.add(key)
        if isinstance(value, dict | list):
            for key, child in value.items() if isinstance(value, dict) else enumerate(value):
                yield from self._duplicate_keys(child, (*path, key))

    def _find(self, path: Sequence[str | int]) -> tuple[Span, Span]:
        """The spans of a key and its value."""
        top = self._skip(0)
        found = (top, top + 1), (top, top + 1)
        for step in path:
            start = found[1][0]
            if start not in self._entries_at:
                self._entries_at[start] = {key: (a, b) for key, a, b in self._entries(start)}
            if step not in self._entries_at[start]:
                break
            found = self._entries_at[start][step]
        return found

    def _entries(self, start: int) -> Iterator[tuple[str | int, Span, Span]]:
        text = self._text
        if text[start] not in "[{":
            return
        at, index = self._skip(start + 1), 0
        while text[at] not in "]}":
            first, end = _DECODER.raw_decode(text, at)
            if text[start] == "[":
                yield index, (at, end), (at, end)
            else:
                key_span, at = (at, end), self._skip(end)
                end = _DECODER.raw_decode(text, at)[1]
                yield first, key_span, (at, end)
            at, index = self._skip(end), index + 1

    def _skip(self, at: int) -> int:
        between = _BETWEEN.match(self._text, at)
        return between.end() if between else at


def _blanked(match: re.Match[str]) -> str:
    return match[1] or " " * len(match[0])
