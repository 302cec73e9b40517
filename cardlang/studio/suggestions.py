"""The next words to offer: those that the grammar allows, the most usual first."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cardlang.authoring.editor import Editor

_WORD = re.compile(r"\[[^\[\]\n]*\]|\{[^{}\n]*\}|<+[^<>\n]*>+|\d+|[^\W\d]+(?:['.-]\w+)*|\S|\n")
_CONTEXT = 3  # words
_MOST_OFFERED = 10


class Suggestion(NamedTuple):
    """`text` goes in place of what lies between `start` and the cursor."""

    start: int
    text: str


def suggestions(editor: Editor, before: str, examples: tuple[str, ...]) -> list[Suggestion]:
    """`before` is the text up to the cursor. `examples` are texts that show what is usual."""
    cursor = len(before)
    found = [Suggestion(each.start, each.text) for each in editor.completions(before, cursor)]
    is_word_whole = any(before[start:].casefold() == text.casefold() for start, text in found)
    if before[-1:].strip() and (is_word_whole or all(each.start == cursor for each in found)):
        following = editor.completions(f"{before} ", cursor + 1)
        found = [Suggestion(cursor, f" {each.text}") for each in following]
    counts = _runs(examples)

    def usualness(suggestion: Suggestion) -> list[int]:
        words = _words(before[: suggestion.start] + suggestion.text)[-_CONTEXT - 1 :]
        return [counts[tuple(words[at:])] for at in range(len(words))]

    return sorted(found, key=usualness, reverse=True)[:_MOST_OFFERED]


def _words(text: str) -> Sequence[str]:
    found = _WORD.findall("\n" * _CONTEXT + text.casefold())
    return ["0" if word.isdecimal() else word for word in found]


@lru_cache(maxsize=2)
def _runs(texts: tuple[str, ...]) -> Counter[tuple[str, ...]]:
    return Counter(
        tuple(words[at : at + length])
        for words in map(_words, texts)
        for length in range(1, _CONTEXT + 2)
        for at in range(len(words) - length + 1)
    )
