"""Make what people type as YAML parse as YAML, without losing track of where things are."""

import re
from bisect import bisect_right
from collections.abc import Collection

_ENTRY = re.compile(r"( *+(?:- ++)*+)([^\s:#'\"\[{][^:#]{0,200}?) *+:(?:[ \t]+|$)")
_BLOCK_SCALAR = re.compile(r"(?:^|[ \t])[|>][-+0-9]{0,2}[ \t]*(?:#.*)?$")
_COMMENT = re.compile(r"(?:^|[ \t])#.*")
_QUOTED = re.compile(r"""(?<![^\s\[{,])(?:"(?:[^"\\]++|\\.)*+"|'(?:[^']++|'')*+')""")
_WELL_FORMED = re.compile(
    r"""(?:"(?:[^"\\]++|\\.)*+(?:"|\\)?|'(?:[^']++|'')*+'?|\*[\w-]+|&[\w-]+.*|[|>][-+0-9]{0,2}"""
    r"""|\[ *["'].*|\[ *\]?)[ \t]*(?:#.*)?"""
)
_INDENT = re.compile(r"^[ \t\xa0]*(?:-[ \t\xa0]+)?", re.MULTILINE)
_LIST_ITEM = re.compile(r" *- +")


class Reindented:
    """A text with the tabs and no-break spaces of its indentation turned into spaces."""

    def __init__(self, text: str, tab_width: int) -> None:
        self._ends = [0]
        self._shifts = [0]
        self._tab_width = tab_width
        self.text = _INDENT.sub(self._expand, text) if tab_width else text
        if tab_width:
            self.text = self.text.replace(":\xa0", ": ")

    def _expand(self, match: re.Match[str]) -> str:
        spaces = match[0].replace("\xa0", " ").expandtabs(self._tab_width)
        if growth := len(spaces) - len(match[0]):
            self._shifts.append(self._shifts[-1] + growth)
            self._ends.append(match.end() + self._shifts[-1])
        return spaces

    def original_offset(self, offset: int) -> int:
        return offset - self._shifts[bisect_right(self._ends, offset) - 1]


def mask_prose(text: str, prose_keys: Collection[str]) -> str:
    """Overwrite the unquoted values of these keys, and any lone dash, with as many letters.

    YAML then takes each for a plain scalar, and its offsets still hold in the real text.
    The key `name.*` stands for every key of the mapping under `name`.
    """
    lines = text.split("\n")
    open_brackets = 0
    all_prose_until = 0
    at = 0
    while at < len(lines):
        line = lines[at]
        entry = None if open_brackets else _ENTRY.match(line)
        value = line[entry.end() :] if entry else line.lstrip(" -")
        end = at + 1
        if not open_brackets and _BLOCK_SCALAR.search(value):
            end = _end_of_value(lines, at, len(entry[1]) if entry else _indent(line))
        elif entry and (at < all_prose_until or entry[2].casefold() in prose_keys):
            bare = not _COMMENT.sub("", value).strip()
            end = _end_of_value(lines, at, len(entry[1]), with_items=bare)
            if bare:
                _mask_following(lines, at + 1, end)
            elif not _WELL_FORMED.fullmatch(value):
                lines[at] = line[: entry.end()] + _masked(value)
                lines[at + 1 : end] = map(_masked, lines[at + 1 : end])
        elif entry and _COMMENT.sub("", value).strip() == "-":  # "counter: -", as on a card
            lines[at] = line[: entry.end()] + _masked(value)
        elif open_brackets or value.startswith(("[", "{")):
            plain = _COMMENT.sub("", _QUOTED.sub("", value))
            open_brackets += sum(map(plain.count, "[{")) - sum(map(plain.count, "]}"))
            open_brackets = max(open_brackets, 0)
        elif entry and f"{entry[2].casefold()}.*" in prose_keys:
            all_prose_until = _end_of_mapping(lines, at, len(entry[1]))
        at = end
    return "\n".join(lines)


def _mask_following(lines: list[str], start: int, end: int) -> None:
    """Mask a value that begins on the line below its key: running text, or a list of lines."""
    filled = [at for at in range(start, end) if _COMMENT.sub("", lines[at]).strip()]
    is_list = bool(filled and _LIST_ITEM.match(lines[filled[0]]))
    masking = True
    for at in filled:
        item = _LIST_ITEM.match(lines[at]) if is_list else None
        lead = item.end() if item else 0
        if item or at == filled[0]:
            masking = not _WELL_FORMED.fullmatch(lines[at][lead:].strip())
        if masking:
            lines[at] = lines[at][:lead] + _masked(lines[at][lead:])


def _masked(value: str) -> str:
    comment = _COMMENT.search(value) if "#" in value else None
    cut = comment.start() if comment else len(value)
    words = value[:cut].strip(" \t")
    return value.replace(words, "x" * len(words), 1)


def _end_of_value(lines: list[str], at: int, key_indent: int, with_items: bool = False) -> int:
    end = at + 1
    while end < len(lines) and (
        not lines[end].strip()
        or _indent(lines[end]) > key_indent
        or (with_items and lines[end].startswith(" " * key_indent + "- "))
    ):
        end += 1
    return end


def _end_of_mapping(lines: list[str], at: int, key_indent: int) -> int:
    """Where the entries under a key end. A list under it has none."""
    filled = (n for n in range(at + 1, len(lines)) if _COMMENT.sub("", lines[n]).strip())
    first = next(filled, at)
    if _LIST_ITEM.match(lines[first]) or _indent(lines[first]) <= key_indent:
        return at
    return next((n for n in filled if _indent(lines[n]) <= key_indent), len(lines))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
