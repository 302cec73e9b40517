"""Reads a card's text: tokens, then every parse of each ability, of which one must survive."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Any, Self

from cardlang.cards import NO_GLOSSARY, Glossary
from cardlang.language.binding import bind
from cardlang.language.custom import CustomKeywords
from cardlang.language.driver import Builder, Stuck, derivations
from cardlang.language.layout import split_abilities
from cardlang.language.mentions import Mention
from cardlang.language.nodes import Ability
from cardlang.language.problems import Fix, Problem, Refusal
from cardlang.language.reading import Reading
from cardlang.language.tables import load_tables
from cardlang.language.tokens import UNKNOWN, Lexicon, Token, fold, tokenize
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
    drafts: Callable[["Parser"], "Parser"] | None = None
    """Makes the parser of its draft wording, from its own."""


Span = tuple[int, int]


@dataclass(slots=True)
class _Attempt:
    """What one grammar makes of a text."""

    parser: "Parser"
    problems: list[Problem] = field(default_factory=list)
    found: dict[Span, tuple[tuple[Ability, ...], list[Token]]] = field(default_factory=dict)
    failures: list[tuple[Stuck | Refusal, list[Token]]] = field(default_factory=list)

    @property
    def unknown_words(self) -> int:
        tokens = (token for _, part in self.failures for token in part)
        return sum(token.kind == UNKNOWN for token in tokens)

    @property
    def unread(self) -> int:
        """How far it is from having read everything; 0 if it has."""
        unread = sum(problem.severity == "error" for problem in self.problems)
        for failure, part in self.failures:
            stuck_at = (
                part[min(failure.index, len(part) - 1)] if isinstance(failure, Stuck) else None
            )
            unread += 1 + (part[-1].end - stuck_at.start if stuck_at else 0)
        return unread


class Parser:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.tables = load_tables(dialect.name)
        self.glossary = NO_GLOSSARY
        self.custom = CustomKeywords(NO_GLOSSARY)
        self._understood: dict[object, tuple[Ability, ...]] = {}
        self._loose: list[Parser] = []  # made when first needed, and shared with every copy

    def knowing(self, glossary: Glossary) -> Self:
        """This parser, for the text of a card whose set adds these words."""
        twin = copy(self)
        twin.glossary, twin.custom = glossary, CustomKeywords(glossary)
        return twin

    def read(
        self, text: str, category: str | None = None, glossary: Glossary = NO_GLOSSARY
    ) -> Reading:
        return self.knowing(glossary).read_known(text, category)

    def read_known(self, text: str, category: str | None) -> Reading:
        attempt = self._as_official_or_draft(text)
        problems = attempt.problems
        for failure, part in attempt.failures:
            problems += attempt.parser._explained(failure, text, part)
        printed = [(one, part) for abilities, part in attempt.found.values() for one in abilities]
        found: list[tuple[Ability, list[Token]]] = []
        others = tuple(ability for ability, _ in printed)
        for ability, part in () if _has_error(problems) else printed:
            try:
                whole = (
                    self.custom.spelled_out(ability, category, self) if self.custom else (ability,)
                )
                if category and len(whole) == 1:
                    self.dialect.check_card(ability, others, part, category)
                found += [(each, part) for each in whole]
            except Refusal as refusal:
                problems += attempt.parser._explained(refusal, text, part)
        refused = _has_error(problems)
        return Reading(
            None if refused else tuple(ability for ability, _ in found),
            tuple(sorted(problems, key=lambda problem: problem.start)),
            () if refused else tuple((part[0].start, part[-1].end) for _, part in found),
        )

    def _as_official_or_draft(self, text: str) -> _Attempt:
        official = self._attempt(text, _Attempt(self))
        if not official.unread or not self.dialect.drafts:
            return official
        if not self._loose:
            self._loose.append(self.dialect.drafts(self.knowing(NO_GLOSSARY)))
        draft = self._loose[0].knowing(self.glossary)._attempt(text, official)
        if (draft.unknown_words, draft.unread) >= (official.unknown_words, official.unread):
            return official
        # Rewording an ability would drop what was not understood in it, and the error with it.
        errors = [problem.start for problem in draft.problems if problem.severity == "error"]
        for span, (abilities, _) in draft.found.items():
            if span not in official.found and not any(span[0] <= at < span[1] for at in errors):
                draft.problems.append(self.reworded(abilities, span))
        return draft

    def _attempt(self, text: str, earlier: _Attempt) -> _Attempt:
        attempt = _Attempt(self)
        for part in self.parts(self.tokens(text, attempt.problems)):
            span = part[0].start, part[-1].end
            try:
                attempt.found[span] = earlier.found.get(span) or (self._abilities(part), part)
            except (Stuck, Refusal) as failure:
                attempt.failures.append((failure, part))
        return attempt

    def reworded(self, abilities: Sequence[Ability], span: Span) -> Problem:
        """The warning for draft wording, which shows how it was read."""
        lines = [self.dialect.render(ability) for ability in abilities]
        official = "\n".join(lines)
        fixes = (Fix(*span, official, safe=True),) * all(map(self.means, lines, abilities))
        message = "this is understood, but is not the official wording"
        return Problem("draft-wording", message, *span, "warning", f"write: {official}", fixes)

    def tokens(self, text: str, problems: list[Problem] | None = None) -> list[Token]:
        doubts = [] if problems is None else problems
        tokens = tokenize(text, self.dialect.lexicon, self.tables.words, doubts)
        if self.custom:
            return [self.custom.recognised(t, fold(text[t.start : t.end])) for t in tokens]
        return tokens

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
        built: dict[tuple[Ability, ...], None] = {}
        refusals: list[Refusal] = []
        for derivation in derivations(self.tables, tokens):
            try:
                built[builder.build(derivation)] = None
            except Refusal as refusal:
                refusals.append(refusal)
        meanings: dict[tuple[Ability, ...], None] = {}
        for unbound in built:
            try:
                meanings[tuple([self._checked(ability) for ability in unbound])] = None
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

    def _checked(self, unbound: Ability) -> Ability:
        ability, mentions = self.dialect.bind(unbound)
        self.dialect.check_ability(ability, mentions)
        return ability

    def _only_reading(self, tokens: list[Token]) -> tuple[Ability, ...]:
        first, *others = self.readings(tokens)
        if others:
            both = tuple(" ".join(map(self.dialect.render, one)) for one in (first, others[0]))
            hint = "it could mean\n  1. {}\n  2. {}".format(*both)
            raise Refusal("ambiguous", "this can be read in two ways", hint=hint, rewordings=both)
        return first


def _has_error(problems: list[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)
