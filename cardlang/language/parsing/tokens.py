"""Tokens, and the folding of the ways in which people spell the same symbol or name."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

UNKNOWN = "UNKNOWN"
LINE = "LINE"
_NUMBERED = re.compile(r"(.+?) (\d{1,6}|[NX])")


class Token(NamedTuple):
    kind: str
    """A terminal of the grammar: a word in its plain form, a mark, or a name such as NUMBER."""
    value: object
    start: int
    end: int
    inflected: bool = False
    """It was typed as a plural, or as a verb ending in -s."""

    @property
    def is_past(self) -> bool:
        return self.kind in ("was", "had") or self.value == "did"


Symbol = tuple[str, object]


class Readings(NamedTuple):
    """The value of a draft's token that can be several things."""

    symbols: tuple[Symbol, ...]
    in_order: bool
    """The first that makes sense is meant. Otherwise each that does is a reading."""


@dataclass(frozen=True, slots=True)
class Lexicon:
    """A game's own notation."""

    notation: re.Pattern[str]
    """Matches its brackets and symbols, in text that is already folded."""
    symbols: Callable[[re.Match[str]], list[Symbol]]
    reminders: frozenset[str]
    """Its stock reminders, as `reminder_key` gives them."""
    same_as: Mapping[str, str] = field(default_factory=dict)
    """Its own words for those of the shared grammar."""
    explained: frozenset[str] = frozenset()
    """Kinds of token that a sentence in parentheses, later on their line, is a reminder for."""


# One character for one, so that an offset into the folded text is an offset into the source.
_FOLDED = str.maketrans(
    {
        **dict.fromkeys("−–—‐‑‒－", "-"),
        **dict.fromkeys("’‘‛ʼ´`′", "'"),
        **dict.fromkeys("“”„″", '"'),
        **dict.fromkeys("\t\r\u00a0\u2002\u2003\u2007\u2009\u202f\u3000\u200b\ufeff", " "),
        **dict.fromkeys("・·●▪", "•"),
        **dict.fromkeys("\u2028\u2029\x0b\x85", "\n"),
        **{chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F) if code != 0xFF0D},
        "×": "x",
        "【": "[",
        "】": "]",
        "‼": "!",
    }
)

_SPACED_MARK = re.compile(r" ?([.:]) ?")


def fold(text: str) -> str:
    return text.translate(_FOLDED)


def tidy(name: str) -> str:
    return " ".join(name.split())


@lru_cache(maxsize=20_000)
def name_key(name: str) -> str:
    """Names and types are the same if these are. Printings differ in the spaces at "." and ":"."""
    return _SPACED_MARK.sub(r"\1", tidy(fold(name))).casefold()


def split_signature(signature: str) -> tuple[str, str]:
    """ "Plunder N" is its name and its letter; "Plunder 2", its name and its number."""
    words = tidy(signature.strip().strip("[]"))
    found = _NUMBERED.fullmatch(words)
    return (found[1], found[2]) if found else (words, "")


def reminder_key(note: str) -> str:
    return re.sub(r"[^a-z0-9]", "", note.lower())
