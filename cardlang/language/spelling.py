"""Finds the words that a misspelt one may stand for."""

import re
from collections.abc import Container, Iterable
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel

from cardlang.language.parsing.tokens import fold

slips = OSA.distance
"""How many letters are added, lost, changed or swapped between two words."""


@cache
def vocabulary(words: frozenset[str]) -> tuple[str, ...]:
    """Every word that may be typed. Some of the plurals are not English, and rank last."""
    from cardlang.language.parsing.lexicon import OTHER_SPELLINGS  # it brings in the whole AST

    plain = sorted(word for word in words if word.islower() and word[0].isalpha())
    plurals = (word + ("es" if word.endswith(("sh", "ch")) else "s") for word in plain)
    return tuple(dict.fromkeys([*plain, *OTHER_SPELLINGS, *(p for p in plurals if len(p) > 3)]))


def near(typed: str, known: Iterable[str], most: int | None = None) -> list[tuple[str, int]]:
    """The known spellings within a few slips, whatever their case, and how many. Nearest first."""
    if most is None:
        most = 1 if len(typed) < 4 else 2 if len(typed) < 12 else len(typed) // 4
    found = process.extract(
        typed, list(known), scorer=slips, processor=str.casefold, score_cutoff=most, limit=24
    )
    return [(spelling, distance) for spelling, distance, _ in found]


def nearest(typed: str, choices: Iterable[str], cutoff: float = 0.7) -> str | None:
    """The choice that a key, an id or a setting is most likely meant for, by shared letters."""
    found = process.extractOne(
        typed[:100],
        sorted(choices),
        scorer=Indel.normalized_similarity,
        processor=str.casefold,
        score_cutoff=cutoff - 1e-6,  # rapidfuzz rounds it, and would drop an exact tie
    )
    return found[0] if found else None


def did_you_mean(typed: str, choices: Iterable[str], otherwise: str = "") -> str:
    match = nearest(typed, choices)
    return f'did you mean "{match}"?' if match else otherwise


def likeness(first: str, second: str) -> float:
    """From 0 to 1, word by word."""
    return Indel.normalized_similarity(first.lower().split(), second.lower().split())


def words_of(text: str) -> set[str]:
    """In lower case, and without a possessive ending."""
    words = re.findall(r"[^\W\d_]+(?:'[^\W\d_]+)?", fold(text).lower())
    return {word.removesuffix("'s") for word in words}


def is_slip(typed: str, meant: str, names: Container[str] = ()) -> bool:
    """Whether the words that a correction drops mean nothing: "Reset" is no slip for "Rest"."""
    dropped = words_of(typed) - words_of(meant)
    return not any(word in names or (len(word) > 1 and is_english(word)) for word in dropped)


def is_english(word: str) -> bool:
    return word.lower() in _english()


@cache
def _english() -> Container[str]:
    from spellchecker import SpellChecker  # its word list takes a tenth of a second to load

    return SpellChecker().word_frequency.dictionary


def in_case_of(typed: str, word: str) -> str:
    if len(typed) > 2 and typed.isupper():
        return word.upper()
    return word[0].upper() + word[1:] if typed[0].isupper() else word
