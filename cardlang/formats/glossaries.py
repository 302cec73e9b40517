"""Works out which of the loaded names, types and own words each card's text can mean."""

import re
import sys
from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import replace
from functools import cache, lru_cache, partial

from cardlang.cards import NO_GLOSSARY, CardDefinition, Glossary, terms_of
from cardlang.formats.entries import Entry, Word
from cardlang.formats.own_words import word_key
from cardlang.language.parsing.tokens import name_key

_BRACKETED = re.compile(r"\[[^\]]*\]|\{[^}]*\}|<[^>]*>|\([^)]*\)")
_WORD = re.compile(r"[^\W_]+")

Term = tuple[str, str]
_Index = dict[str, dict[Term, str]]


class Glossaries:
    """One game's words. A card carries only those that its text has, so it can travel alone."""

    def __init__(self, cards: Iterable[CardDefinition]) -> None:
        self._of_cards = cache(partial(_by_first_word, cards))
        self._of_tokens: _Index = {}
        self._words: dict[str, Entry] = {}

    def with_words(self, words: Iterable[Entry]) -> "Glossaries":
        """Of two with one name the later wins, but a zone keeps its first spelling."""
        twin = copy(self)
        twin._words = known = dict(self._words)
        for word in (word for word in words if not word.has_errors):
            earlier = known.get(key := word_key(word))
            if not (earlier and earlier.word is word.word is Word.ZONE):
                known[key] = word
        twin._of_tokens = _by_first_word(word.card for word in known.values() if word.card)
        return twin

    def defined(self, word: Word) -> list[Entry]:
        return [entry for entry in self._words.values() if entry.word is word]

    def token(self, name: str) -> Entry | None:
        """By its name or its id."""
        for entry in self.defined(Word.TOKEN):
            known = (entry.name, f"{entry.name} Token", entry.card.id if entry.card else "")
            if name_key(name) in map(name_key, known):
                return entry
        return None

    @property
    def whole(self) -> Glossary:
        """Every word, whichever text has it."""
        return _glossary(list(self._words.values()))

    def of(self, name: str, *texts: str) -> Glossary:
        """With all that the texts can reach by way of definitions and tokens."""
        reached = list(self.reached(texts)) if self._words else []
        text = " ".join((*texts, *(side.text for word in reached for side in word.texts)))
        joined, stems = _joined_and_stems(text)
        terms = {
            term
            for index in (self._of_cards(), self._of_tokens)
            for word in index.keys() & stems
            for term, key in index[word].items()
            if key in joined
        }
        return _glossary(reached, tuple(sorted(terms)), name)

    def gloss(self, entry: Entry) -> None:
        """Give the entry, and its card, the words that its text uses."""
        if not entry.texts:
            return
        entry.glossary = self.of(entry.name, *(side.text for side in entry.texts))
        if entry.card:
            kept = replace(entry.glossary, own_name="")
            if entry.card.glossary != kept:
                entry.card = replace(entry.card, glossary=kept)
            entry.glossary = entry.card.own_words

    def reached(self, texts: Iterable[str]) -> Iterator[Entry]:
        waiting, left = list(texts), dict(self._words)
        while waiting:
            text = name_key(waiting.pop())
            for key in [key for key in left if key.partition(" ")[0][:-1] in text]:
                if _mention(key, left[key].word).search(text):
                    waiting += [side.text for side in left[key].texts]
                    yield left.pop(key)


@lru_cache(maxsize=10_000)
def _joined_and_stems(text: str) -> tuple[str, tuple[str, ...]]:
    # A text with no square bracket is a draft, whose other brackets may be the wrong ones.
    words = _WORD.findall((_BRACKETED.sub(" ", text) if "[" in text else text).casefold())
    stems = {*words, *(word.removesuffix("s") for word in words)}
    return "".join(words), tuple(map(sys.intern, stems))


@cache
def _mention(key: str, word: Word) -> re.Pattern[str]:
    """A keyword may be an action, whose first word is inflected: "Scries", "Dredging"."""
    first, space, rest = key.partition(" ")
    stem = re.escape(first)
    if word is Word.KEYWORD:
        changed = {"e": "ing", "y": "ie[sd]"}.get(first[-1])
        stem += rf"(?:e?s|e?d|{re.escape(first[-1])}?(?:ed|ing))?"
        stem += f"|{re.escape(first[:-1])}{changed}" if changed else ""
    return re.compile(rf"(?<![^\W\d_])(?:{stem}){re.escape(space + rest)}s?(?![^\W\d_])")


def _glossary(words: list[Entry], terms: tuple[Term, ...] = (), name: str = "") -> Glossary:
    if not words:
        return Glossary((), terms, name)
    words = sorted(words, key=lambda word: word.name)
    keywords = tuple((word.name, word.text) for word in words if word.word is Word.KEYWORD)
    tokens = tuple(replace(word.card, glossary=NO_GLOSSARY) for word in words if word.card)
    zones = tuple(word.name for word in words if word.word is Word.ZONE)
    return Glossary(keywords, terms, name, tokens, zones)


def _by_first_word(cards: Iterable[CardDefinition]) -> _Index:
    index: _Index = {}
    for term in dict.fromkeys(terms_of(cards)):
        first, joined = _first_and_joined(term[1])
        index.setdefault(first, {})[term] = joined
    index.pop("", None)
    return index


@lru_cache(maxsize=20_000)
def _first_and_joined(name: str) -> tuple[str, str]:
    words = _WORD.findall(name.casefold())
    return "".join(words[:1]), "".join(words)
