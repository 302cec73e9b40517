"""Finds the names of markers, which no set declares: the "Gear" of "2 Gear counters"."""

import re
from itertools import zip_longest

from cardlang.language.nodes import marker_name
from cardlang.language.parsing.tokens import LINE, UNKNOWN, Token

_MARKER = re.compile(r"(?i)(?:counter|marker)(?:s|\(s\))?(?![\]:])")
_LONGEST_MARKER_NAME = 3
_AFTER_A_MARKER = ("on", "removed", "spent", "placed", "put")
_BEFORE_A_MARKER = frozenset({
    "NUMBER", "a", "each", "every", "all", "no", "of", "any", "more", "less", "additional", "other",
    "the", "per", "many", "its", "most", "that", "last",
})  # fmt: skip
_NO_MARKER_NAME = _BEFORE_A_MARKER | {
    "or", "and", "with", "without", "have", "gain", "get", "lose", "extra", "total", "base", "your",
    "original", "current", "such", "same", "their", "this", "'s", "put", "place", "add", "remove",
    "move", "spend", "double", "half", "activate", "use", "cannot", "to", "card", "character",
    "event", "leader", "least", "if", "when", "on", "TIMING", "KEYWORD", "don", "x",
}  # fmt: skip


def with_markers(tokens: list[Token], text: str) -> list[Token]:
    """A "counter" is a marker where it has a name, or is put on or taken off a card."""
    if not _MARKER.search(text):
        return tokens
    result: list[Token] = []
    for token, following in zip_longest(tokens, tokens[1:]):
        typed = text[token.start : token.end]
        if not _MARKER.fullmatch(typed):
            result.append(token)
            continue
        first = _start_of_name(result, text)
        is_removed = any(each.kind in ("remove", "move", "spend") for each in result[-4:])
        is_plural = typed[-1] in "sS)"
        is_placed = is_removed or (following is not None and following.kind in _AFTER_A_MARKER)
        if first < len(result):
            start, end = result[first].start, result[-1].end
            name = marker_name(text[start:end].strip('[]{}<>"'))
            result[first:] = [Token("MARKER", name, start, end)]
        elif not (typed[0] in "mM" or is_plural or is_placed):
            result.append(token)
            continue
        result.append(Token("marker", "marker", token.start, token.end, is_plural))
    return result


def _start_of_name(before: list[Token], text: str) -> int:
    """Of the tokens before "counter", the first that is part of its name."""
    first = len(before)
    while first and len(before) - first < _LONGEST_MARKER_NAME:
        token = before[first - 1]
        typed, earlier = text[token.start : token.end], before[first - 2].kind * (first > 1)
        if token.kind in ("NAME", "TYPE", "QUOTED") and earlier in _BEFORE_A_MARKER:
            return first - (first == len(before))
        if not typed[:1].isalpha() or token.kind in _NO_MARKER_NAME or token.kind == "NUMBER":
            break
        is_titled = typed[0].isupper() and earlier not in ("", ".", LINE, "TIMING", ":")
        is_counted = first == len(before) and earlier in _BEFORE_A_MARKER
        is_in_parts = first > 1 and before[first - 2].start == token.start
        if not (token.kind == UNKNOWN or is_titled or is_counted or is_in_parts):
            break
        first -= 1
    return first
