"""Reads draft wording: the game's grammar with more rules, over loosely typed words."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice, product
from typing import Any

from cardlang.language.english import drafts as shared_drafts
from cardlang.language.parser import Meanings, Parser
from cardlang.language.parsing.driver import Stuck
from cardlang.language.parsing.registry import builders_in
from cardlang.language.parsing.shorthand import SLANG, Loosener, Readings
from cardlang.language.parsing.tables import DRAFTS
from cardlang.language.parsing.tokens import Symbol, Token, reminder_key
from cardlang.language.problems import Problem, Refusal

_MOST_VARIANTS = 16
_IN_PARENTHESES = re.compile(r"\(((?:[A-Za-z+-]|1 ?/)[^()\n]{0,24})\)")
_LIMITS = ("opt", "1turn", "onceaturn", "onceeachturn", "onlyonceperturn", "onlyonceeachturn")


@dataclass(frozen=True, slots=True)
class Drafts:
    """What a game adds to the draft wording that all games share."""

    rules: Mapping[str, Callable[..., Any]]
    slang: Mapping[str, str]
    symbols: Mapping[str, str]
    """For each aspect of a glossary's terms, the kind of token that its brackets give."""
    brackets: Mapping[str, str] = field(default_factory=dict)
    """Other names for its timings, by their letters alone."""
    split: Callable[[list[Token], frozenset[str]], list[list[Token]]] | None = None
    """Cuts a draft into abilities, where the official layout will not do."""


class DraftParser(Parser):
    def __init__(self, strict: Parser, drafts: Drafts) -> None:
        official = strict.dialect
        same_as = {**SLANG, **drafts.slang, **official.lexicon.same_as}
        super().__init__(
            replace(
                official,
                name=official.name + DRAFTS,
                lexicon=replace(official.lexicon, same_as=same_as),
                rules={**official.rules, **builders_in(shared_drafts), **drafts.rules},
                is_loose=True,
                split=drafts.split or official.split,
                drafts=None,
            )
        )
        self._strict = strict
        self.drafts = drafts

    @property
    def strict(self) -> Parser:
        return self._strict

    def tokens(self, text: str, problems: list[Problem] | None = None) -> list[Token]:
        plain = super().tokens
        known: dict[str, list[Symbol]] = {}
        for aspect, term in self.glossary.terms:
            if aspect not in self.drafts.symbols:
                continue
            symbols = known.setdefault(reminder_key(term), [])
            if not any(kind == self.drafts.symbols[aspect] for kind, _ in symbols):
                symbols.append((self.drafts.symbols[aspect], term))
        other_names = dict.fromkeys(_LIMITS, "Once Per Turn") | dict(self.drafts.brackets)

        def bracketed(words: str) -> list[Token]:
            return plain(f"[{other_names.get(reminder_key(words), words)}]")

        def squared(found: re.Match[str]) -> str:
            is_tag = bracketed(found[1])[0].kind in self.dialect.tags
            return f"[{found[1]}]" if is_tag else found[0]

        loosener = Loosener(text, bracketed, self.dialect.tags, known, self.glossary.own_name)
        return loosener.loosened(plain(_IN_PARENTHESES.sub(squared, text), problems))

    def meanings(self, tokens: list[Token]) -> Meanings:
        """Those of each way to take the tokens that can be several things."""
        choices = [
            [Token(*symbol, token.start, token.end) for symbol in token.value.symbols]
            if isinstance(token.value, Readings)
            else [token]
            for token in tokens
        ]
        in_order = all(t.value.in_order for t in tokens if isinstance(t.value, Readings))
        meanings: Meanings = {}
        failures: list[Stuck | Refusal] = []
        for variant in islice(product(*choices), _MOST_VARIANTS):
            try:
                meanings |= self._either_way(list(variant))
            except (Stuck, Refusal) as failure:
                failures.append(failure)
            if meanings and in_order:
                break
        if not meanings:
            raise max(failures, key=lambda failure: getattr(failure, "index", len(tokens) + 1))
        return meanings

    def _either_way(self, tokens: list[Token]) -> Meanings:
        """Words that are official but for their spelling mean what the official words mean."""
        try:
            return self.strict.meanings(tokens)
        except (Stuck, Refusal):
            return super().meanings(tokens)
