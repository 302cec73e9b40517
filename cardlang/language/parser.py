"""Reads a card's text: tokens, then every parse of each ability, of which one must survive."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from cardlang.language.binding import Mention, bind
from cardlang.language.driver import Builder, Stuck, derivations
from cardlang.language.layout import split_abilities
from cardlang.language.nodes import Ability
from cardlang.language.problems import Problem, Refusal
from cardlang.language.reading import Reading
from cardlang.language.tables import load_tables
from cardlang.language.tokens import Lexicon, Token, tokenize
from cardlang.language.trying import Trial


@dataclass(frozen=True, slots=True)
class Dialect:
    """One game's language: its grammar file's name, its notation, and what its cards can do."""

    name: str
    lexicon: Lexicon
    rules: Mapping[str, Callable[..., Any]]
    tags: frozenset[str]
    """The kinds of token that can head an ability."""
    bracketed: tuple[str, ...]
    """Its timings and keywords as printed, to suggest for a misspelt one."""
    check_ability: Callable[[Ability, Mapping[str, Mention]], None]
    check_card: Callable[[Ability, tuple[Ability, ...], list[Token], str], None]
    """Refuses an ability that a card of this category, with these other abilities, cannot have."""
    render: Callable[[Ability], str]
    other_words: tuple[str, ...] = ()
    """Words of its notation as printed, to suggest for a misspelt one."""
    split: Callable[[list[Token], frozenset[str]], list[list[Token]]] = split_abilities
    """Cuts a card's tokens into abilities, given the `tags`."""
    bind: Callable[[Ability], tuple[Ability, dict[str, Mention]]] = bind


class Parser:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.tables = load_tables(dialect.name)
        self._understood: dict[object, tuple[Ability, ...]] = {}

    def read(self, text: str, category: str | None = None) -> Reading:
        problems: list[Problem] = []
        tokens = tokenize(text, self.dialect.lexicon, self.tables.words, problems)
        found: list[tuple[Ability, list[Token]]] = []
        for part in self.parts(tokens):
            try:
                found += [(ability, part) for ability in self._abilities(part)]
            except (Stuck, Refusal) as failure:
                problems += self._explained(failure, text, part)
        abilities = tuple(ability for ability, _ in found)
        if category and not any(problem.severity == "error" for problem in problems):
            for ability, part in found:
                try:
                    self.dialect.check_card(ability, abilities, part, category)
                except Refusal as refusal:
                    problems += self._explained(refusal, text, part)
        refused = any(problem.severity == "error" for problem in problems)
        return Reading(
            None if refused else abilities,
            tuple(sorted(problems, key=lambda problem: problem.start)),
            () if refused else tuple((part[0].start, part[-1].end) for _, part in found),
        )

    def tokens(self, text: str) -> list[Token]:
        return tokenize(text, self.dialect.lexicon, self.tables.words, [])

    def parts(self, tokens: list[Token]) -> list[list[Token]]:
        """The tokens of each ability."""
        return self.dialect.split(tokens, self.dialect.tags)

    def _explained(self, failure: Stuck | Refusal, text: str, part: list[Token]) -> list[Problem]:
        from cardlang.language import explaining  # sound text never needs it

        trial = Trial(self, text, part)
        if isinstance(failure, Stuck):
            return explaining.explain_stuck(failure, trial)
        return [explaining.explain_refusal(failure, trial)]

    def _abilities(self, tokens: list[Token]) -> tuple[Ability, ...]:
        key = tuple([(token.kind, token.value, token.inflected) for token in tokens])
        if key not in self._understood:
            self._understood[key] = self._only_reading(tokens)
        return self._understood[key]

    def readings(self, tokens: list[Token]) -> list[tuple[Ability, ...]]:
        """Every distinct meaning of one ability. Raises the most telling refusal if it has none."""
        builder = Builder(self.dialect.rules)
        drafts: dict[tuple[Ability, ...], None] = {}
        refusals: list[Refusal] = []
        for derivation in derivations(self.tables, tokens):
            try:
                drafts[builder.build(derivation)] = None
            except Refusal as refusal:
                refusals.append(refusal)
        meanings: dict[tuple[Ability, ...], None] = {}
        for draft in drafts:
            try:
                meanings[tuple([self._checked(ability) for ability in draft])] = None
            except Refusal as refusal:
                refusals.append(refusal)
        if not meanings:
            raise refusals[-1]  # the reading that got furthest
        return list(meanings)

    def means(self, text: str, ability: Ability) -> bool:
        """Whether the text is this one ability, and can be read in no other way."""
        try:
            parts = self.parts(self.tokens(text))
            return len(parts) == 1 and self.readings(parts[0]) == [(ability,)]
        except (Stuck, Refusal):
            return False

    def _checked(self, draft: Ability) -> Ability:
        ability, mentions = self.dialect.bind(draft)
        self.dialect.check_ability(ability, mentions)
        return ability

    def _only_reading(self, tokens: list[Token]) -> tuple[Ability, ...]:
        first, *others = self.readings(tokens)
        if others:
            both = tuple(" ".join(map(self.dialect.render, one)) for one in (first, others[0]))
            hint = "it could mean\n  1. {}\n  2. {}".format(*both)
            raise Refusal("ambiguous", "this can be read in two ways", hint=hint, rewordings=both)
        return first
