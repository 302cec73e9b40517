"""Works out which of the loaded names, types and custom keywords each card's text can mean."""

import re
from collections.abc import Iterable
from functools import cached_property

from cardlang.cards import CardDefinition, Glossary
from cardlang.language.own_keywords import split_signature
from cardlang.language.parsing.tokens import name_key

_BRACKETED = re.compile(r"\[[^\]]*\]|\{[^}]*\}|<[^>]*>|\([^)]*\)")
_WORD = re.compile(r"[^\W_]+")

Term = tuple[str, str]


class Glossaries:
    """One game's words. A card carries only those that its text has, so it can travel alone."""

    def __init__(self, cards: Iterable[CardDefinition], keywords: Iterable[Term]) -> None:
        self._cards = cards
        self._keywords = {name_key(split_signature(each[0])[0]): each for each in keywords}

    @cached_property
    def _by_first_word(self) -> dict[str, dict[Term, str]]:
        index: dict[str, dict[Term, str]] = {}
        for term in dict.fromkeys(term for card in self._cards for term in card.terms):
            if words := _WORD.findall(term[1].casefold()):
                index.setdefault(words[0], {})[term] = "".join(words)
        return index

    def of(self, name: str, *texts: str) -> Glossary:
        keywords = self._keywords_in(texts)
        text = " ".join((*texts, *(definition for _, definition in keywords)))
        words = _WORD.findall(_BRACKETED.sub(" ", text).casefold())
        index, joined = self._by_first_word, "".join(words)
        starts = index.keys() & {*words, *(word.removesuffix("s") for word in words)}
        terms = [term for word in starts for term, key in index[word].items() if key in joined]
        return Glossary(keywords, tuple(sorted(terms)), name)

    def _keywords_in(self, texts: Iterable[str]) -> tuple[Term, ...]:
        found: dict[str, Term] = {}
        waiting = list(texts) if self._keywords else []
        while waiting:
            text = name_key(waiting.pop())
            for key, keyword in self._keywords.items():
                if key not in found and key in text:
                    found[key] = keyword
                    waiting.append(keyword[1])
        return tuple(sorted(found.values()))
