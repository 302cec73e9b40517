"""Changes values in YAML text, in the style in which they were typed."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from typing import TYPE_CHECKING

import yaml

from cardlang.formats.document import KeyPath
from cardlang.language.problems import Fix, apply_fixes

if TYPE_CHECKING:
    from cardlang.formats.yaml_reader import YamlDocument

_NEEDS_ESCAPES = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff-\uffff]")
_COMMENT = re.compile(r"[ \t]+#[^\n]*")


class YamlEditor:
    """Each method gives the change to make to the document's source text."""

    def __init__(self, document: "YamlDocument") -> None:
        self._document = document
        self._text = document.source.text

    def reword(self, path: KeyPath, value: str, changes: Sequence[Fix]) -> list[Fix]:
        """Change parts of a string. Each part begins and ends with a visible character."""
        extent = self._document.extent(path)
        typed, new = self._text[extent.start : extent.end], apply_fixes(value, changes)
        breaks = any("\n" in value[c.start : c.end] + c.replacement for c in changes)
        if not extent.style:
            # Unquoted text that is not YAML as it stands is no worse for staying unquoted.
            is_bare = _is_plain(new, self._in_flow(path)) or not _is_plain(typed, False)
            stays = is_bare and not breaks and " #" not in new and not self._in_flow(path)
        else:
            stays = not breaks or extent.style in '|"'
        if not stays:
            return [self.replace(path, new)]
        fixes = []
        for change in changes:
            start, end = self._document.span_within(path, change.start, change.end)
            fixes.append(Fix(start, end, self._escaped(change.replacement, extent.style, start)))
        return fixes

    def replace(self, path: KeyPath, value: object) -> Fix:
        extent = self._document.extent(path)
        start, end = extent.start, extent.end
        if self._in_flow(path):
            return Fix(start, end, " " * (start == end) + _inline(value, in_flow=True))
        if extent.key:
            start = self._text.index(":", extent.key[1]) + 1
            end = max(start, end)
            margin = self._margin(extent.key[0])
        else:
            start = self._text.rindex("-", 0, start) + 1
            margin = self._margin(start - 1)
        first_line = self._text[start : max(end, self._line_end(start))].partition("\n")[0]
        comment = ""
        if "\n" in self._text[start:end] and extent.style not in ("'", '"'):
            comment = found[0] if (found := _COMMENT.search(first_line)) else ""
            if extent.children and (found := _COMMENT.match(self._text, end)):
                end = found.end()  # it would become a part of a block of text
        elif found := _COMMENT.match(self._text, end):
            comment, end = found[0], found.end()
        as_block = extent.style in ("|", ">") or path[-1] == "text"
        head, line_break, rest = _block(value, margin, as_block).partition("\n")
        return Fix(start, end, head + comment + line_break + rest)

    def relist(self, path: KeyPath, items: Sequence[object]) -> list[Fix]:
        """Change a list of one item a line. An item that stays keeps its line and its comment."""
        old, extents = self._document.at(path), self._document.extent(path).children
        margin = self._margin(self._text.rindex("-", 0, extents[0].start))
        before, after = ([str(item).strip().casefold() for item in each] for each in (old, items))
        fixes, steps = [], SequenceMatcher(None, before, after).get_opcodes()
        for _, start, end, new_start, new_end in steps:
            new = items[new_start:new_end]
            for at, item in zip(range(start, end), new, strict=False):
                if str(old[at]).strip() != item:
                    fixes.append(self.replace((*path, at), item))
            fixes += [self.remove((*path, at)) for at in range(start + len(new), end)]
            if more := "".join(f"\n{margin}- {_inline(item)}" for item in new[end - start :]):
                above = self._text.rfind("\n", 0, extents[0].start)
                at = self._line_end(extents[end - 1].end) if end else above
                fixes.append(Fix(at, at, more))
        return fixes

    def keeping_comments(self, fix: Fix) -> Fix:
        """The comments that the change would delete go on lines of their own above it."""
        lost = [c for c in self._document.comments(fix.start, fix.end) if c not in fix.replacement]
        if not lost:
            return fix
        start = self._text.rfind("\n", 0, fix.start) + 1
        line = self._text[start : self._line_end(start)]
        above = "".join(f"{line[: len(line) - len(line.lstrip())]}{each}\n" for each in lost)
        return Fix(start, fix.end, above + self._text[start : fix.start] + fix.replacement)

    def add(self, path: KeyPath, value: object) -> Fix:
        """Give a mapping one more key."""
        parent, key = path[:-1], _inline(str(path[-1]), in_flow=True)
        if self._in_flow(path):
            return self._add_in_flow(parent, f"{key}: {_inline(value, in_flow=True)}")
        last = self._document.extent(parent).children[-1]
        margin = self._margin((last.key or (last.start,))[0])
        at = self._line_end(last.end)
        return Fix(at, at, f"\n{margin}{key}:{_block(value, margin, path[-1] == 'text')}")

    def append(self, path: KeyPath, value: Mapping[str, object]) -> Fix:
        """Give a list one more item."""
        if self._in_flow((*path, 0)):
            return self._add_in_flow(path, _inline(value, in_flow=True))
        items = self._document.extent(path).children
        dash = self._text.rindex("-", 0, items[-1].start)
        is_spaced = len(items) > 1 and re.search(r"\n\s*\n", self._text[items[-2].end : dash])
        at = self._line_end(items[-1].end)
        return Fix(at, at, ("\n" if is_spaced else "") + _item(value, self._margin(dash)))

    def remove(self, path: KeyPath) -> Fix:
        extent = self._document.extent(path)
        start = extent.key[0] if extent.key else extent.start
        if self._in_flow(path):
            after = re.compile(r"\s*,\s*").match(self._text, extent.end)
            before = re.search(r",\s*\Z", self._text[:start])
            if after or not before:
                return Fix(start, after.end() if after else extent.end, "")
            return Fix(before.start(), extent.end, "")
        if not extent.key:
            start = self._text.rindex("-", 0, start)
        line_start = self._text.rfind("\n", 0, start) + 1
        end = self._line_end(max(extent.end, start))
        if self._text[line_start:start].strip():  # the first key of an item shares the dash's line
            return Fix(start, len(self._text) - len(self._text[end:].lstrip()), "")
        return Fix(line_start, end + 1, "")

    def _add_in_flow(self, parent: KeyPath, written: str) -> Fix:
        extent = self._document.extent(parent)
        at = extent.children[-1].end if extent.children else extent.end - 1
        return Fix(at, at, f", {written}" if extent.children else written)

    def _in_flow(self, path: KeyPath) -> bool:
        return any(self._document.is_flow(path[:depth]) for depth in range(len(path)))

    def _margin(self, at: int) -> str:
        """The indentation that puts something under this spot."""
        return re.sub(r"\S", " ", self._text[self._text.rfind("\n", 0, at) + 1 : at])

    def _line_end(self, at: int) -> int:
        end = self._text.find("\n", at)
        return len(self._text) if end < 0 else end

    def _escaped(self, text: str, style: str, at: int) -> str:
        if style == '"':
            return _quoted(text)[1:-1]
        if style == "'":
            return text.replace("'", "''")
        line = self._text[self._text.rfind("\n", 0, at) + 1 : at]
        return text.replace("\n", "\n" + line[: len(line) - len(line.lstrip())])


def _block(value: object, margin: str, as_block: bool = False) -> str:
    """What follows a key's colon."""
    inner = margin + "  "
    if isinstance(value, str) and value.strip() and (as_block or "\n" in value.strip()):
        lines = value.strip().replace("\r\n", "\n")
        if not _NEEDS_ESCAPES.search(lines):
            return " |" + "".join(f"\n{line and inner + line}" for line in lines.split("\n"))
    if isinstance(value, Mapping) and any(isinstance(item, str) for item in value.values()):
        return "".join(
            f"\n{inner}{_inline(key)}:{_block(item, inner, key == 'text')}"
            for key, item in value.items()
            if item is not None
        )
    if isinstance(value, list) and value and all(isinstance(item, Mapping) for item in value):
        return "".join(_item(item, inner) for item in value)
    return " " + _inline(value)


def _item(fields: Mapping[str, object], margin: str) -> str:
    return f"\n{margin}- {_block(fields, margin).lstrip()}"


def _inline(value: object, in_flow: bool = False) -> str:
    if isinstance(value, Mapping):
        pairs = (f"{_inline(key, True)}: {_inline(item, True)}" for key, item in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(_inline(item, True) for item in value)}]"
    if isinstance(value, str):
        return value if _is_plain(value, in_flow) else _quoted(value)
    return json.dumps(value)


def _quoted(text: str) -> str:
    written = json.dumps(text, ensure_ascii=False)
    return _NEEDS_ESCAPES.sub(lambda found: f"\\u{ord(found[0]):04x}", written)


def _is_plain(text: str, in_flow: bool) -> bool:
    """Whether any YAML reader takes the text, unquoted, for itself."""
    if "\n" in text or _NEEDS_ESCAPES.search(text) or text[:1] in "[{&*!":
        return False
    with suppress(yaml.YAMLError, ValueError):
        return bool(yaml.safe_load(f"[{text}]" if in_flow else f"- {text}") == [text])
    return False
