"""Reads a card's text: tokens, then every parse of each ability, of which one must survive."""

import re
from bisect import bisect
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from typing import Any, Self

from cardlang.cards import NO_GLOSSARY, Glossary
from cardlang.language import nodes as n
from cardlang.language.corrections import Trial
from cardlang.language.meaning.abilities import resolved
from cardlang.language.meaning.choices import Choices, every_way
from cardlang.language.meaning.conventions import Convention
from cardlang.language.meaning.type_check import (
    check_declarations,
    check_tokens_are_defined,
    check_types,
)
from cardlang.language.nodes import Ability
from cardlang.language.own_keywords import CustomKeywords, as_worded, require_gainable
from cardlang.language.parsing.driver import Builder, Stuck, derivations
from cardlang.language.parsing.layout import split_abilities
from cardlang.language.parsing.surface import PLACINGS, Quoted, Span, Statement
from cardlang.language.parsing.tables import Tables, load_tables
from cardlang.language.parsing.tokenizer import tokenize
from cardlang.language.parsing.tokens import UNKNOWN, Lexicon, Token
from cardlang.language.parsing.unknowns import is_unknown
from cardlang.language.problems import Fix, Problem, Refusal
from cardlang.language.reading import Note, Reading
from cardlang.language.tree import rewrite, walk
from cardlang.language.vocabulary import Vocabulary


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
    vocabulary: Vocabulary
    by_the_rules: Callable[[Ability], Ability]
    """Adds to a resolved ability what the game's rules say that its words mean."""
    check_ability: Callable[[Ability, list[Any]], None]
    """Refuses an ability, given with all its nodes, that the game's rules are against."""
    check_card: Callable[[Ability, tuple[Ability, ...], list[Token], str], None]
    """Refuses an ability that a card of this category, with these other abilities, cannot have."""
    speaker: Callable[[], Any]
    """Its wording, which is loaded only for a refusal."""
    other_words: tuple[str, ...] = ()
    """Words of its notation as printed, to suggest for a misspelt one."""
    split: Callable[[list[Token], frozenset[str]], list[list[Token]]] = split_abilities
    """Cuts a card's tokens into abilities, given the `tags`."""
    is_loose: bool = False
    drafts: Callable[["Parser"], "Parser"] | None = None
    """Makes the parser of its draft wording, from its own."""


Meanings = dict[tuple[Ability, ...], Choices]
_MOST_SHOWN = 4
_QUOTE = re.compile(r"[\"“”„″＂]|['‘]\[")
_ABOUT_DECLARING = frozenset({"declared", "chosen", "named"})
_ABOUT_TOKENS = frozenset({"token", "TOKEN", "create", "ABILITY"})


@dataclass(slots=True)
class _Attempt:
    """What one grammar makes of a text."""

    parser: "Parser"
    problems: list[Problem] = field(default_factory=list)
    found: dict[Span, tuple[tuple[Ability, ...], list[Token]]] = field(default_factory=dict)
    failures: list[tuple[Stuck | Refusal, list[Token]]] = field(default_factory=list)

    def without_errors(self) -> Self:
        """Less each ability that was read without some words, in it or just after it."""
        errors = [problem.start for problem in self.problems if problem.severity == "error"]
        starts = sorted(
            [*(start for start, _ in self.found), *(p[0].start for _, p in self.failures)]
        )
        faulty = {starts[max(bisect(starts, at) - 1, 0)] for at in errors if starts}
        return replace(self, found={k: v for k, v in self.found.items() if k[0] not in faulty})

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
        self.glossary = NO_GLOSSARY
        self.custom = CustomKeywords(NO_GLOSSARY)
        self.category: str | None = None
        """That of the card whose draft is being read."""
        self._understood: dict[object, tuple[Ability, ...]] = {}
        self._loose: list[Parser] = []  # made when first needed, and shared with every copy

    @property
    def tables(self) -> Tables:
        return load_tables(self.dialect.name)

    def knowing(self, glossary: Glossary) -> Self:
        """This parser, for the text of a card whose set adds these words."""
        twin = copy(self)
        twin.glossary, twin.custom = glossary, CustomKeywords(glossary)
        return twin

    def _knowing_as(self, other: "Parser") -> Self:
        twin = copy(self)
        twin.glossary, twin.custom = other.glossary, other.custom
        return twin

    @property
    def loose(self) -> "Parser":
        """The parser of draft wording."""
        if not self.dialect.drafts:
            return self
        if not self._loose:
            self._loose.append(self.dialect.drafts(self.knowing(NO_GLOSSARY)))
        return self._loose[0]._knowing_as(self)

    def read(
        self, text: str, category: str | None = None, glossary: Glossary = NO_GLOSSARY
    ) -> Reading:
        return self.knowing(glossary).read_known(text, category)

    def read_known(self, text: str, category: str | None) -> Reading:
        attempt = self._as_official_or_draft(text, category)
        problems = attempt.problems
        for failure, part in attempt.failures:
            problems += attempt.parser._explained(failure, text, part)
        printed = [(one, part) for abilities, part in attempt.found.values() for one in abilities]
        found: list[tuple[Ability, list[Token]]] = []
        others = tuple(ability for ability, _ in printed)
        for ability, part in () if _has_error(problems) else printed:
            try:
                if not _ABOUT_DECLARING.isdisjoint([token.kind for token in part]):
                    check_declarations(ability, self.custom.with_steps(others, self))
                whole = (
                    self.custom.spelled_out(ability, category, self) if self.custom else (ability,)
                )
                if category and not (
                    isinstance(ability, n.Keyword) and ability.name in self.custom
                ):
                    self._check_on_card(whole[0], others, part, category)
                found += [(each, part) for each in whole]
            except Refusal as refusal:
                problems += attempt.parser._explained(refusal, text, part)
        refused = _has_error(problems)
        return Reading(
            None if refused else tuple(ability for ability, _ in found),
            tuple(sorted(problems, key=lambda problem: problem.start)),
            () if refused else tuple((part[0].start, part[-1].end) for _, part in found),
        )

    def _as_official_or_draft(self, text: str, category: str | None = None) -> _Attempt:
        official = self._attempt(text, _Attempt(self))
        if not official.unread or not self.dialect.drafts:
            return official
        sound = official.without_errors()
        loose = self.loose
        loose.category = category
        draft = loose._attempt(text, sound)
        if (draft.unknown_words, draft.unread) >= (official.unknown_words, official.unread):
            return official
        # Rewording an ability would drop what was not understood in it, and the error with it.
        errors = [problem.start for problem in draft.problems if problem.severity == "error"]
        for span, (abilities, part) in draft.found.items():
            if span not in sound.found and not any(span[0] <= at < span[1] for at in errors):
                warning = self.reworded(abilities, span)
                if any(token.kind == "PREFIX" for token in part):  # it would be spelt out
                    warning = replace(warning, fixes=())
                draft.problems.append(warning)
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
        lines = [self.paraphrase(ability) for ability in abilities]
        official = "\n".join(lines)
        fixes = (Fix(*span, official, safe=True),) * all(map(self.means, lines, abilities))
        message = "this is understood, but is not the official wording"
        return Problem("draft-wording", message, *span, "warning", f"write: {official}", fixes)

    def tokens(self, text: str, problems: list[Problem] | None = None) -> list[Token]:
        doubts = [] if problems is None else problems
        own = partial(self.custom.tokens_at, self) if self.custom else None
        tokens = tokenize(text, self.dialect.lexicon, self.tables.words, doubts, own)
        if not (_QUOTE.search(text) or any(token.kind == "ABILITY" for token in tokens)):
            return tokens
        if any(doubt.code == "out-of-range" for doubt in doubts):
            return []
        return [self._quoted(t, doubts) if t.kind == "ABILITY" else t for t in tokens]

    def plain_tokens(self, text: str) -> list[Token]:
        """As the game's official wording has them, without a set's words."""
        return tokenize(text, self.strict.dialect.lexicon, self.strict.tables.words, [])

    def _quoted(self, token: Token, problems: list[Problem]) -> Token:
        """An ability in quotes is read as a card's text is. Its value is that, or its refusal."""
        text = str(token.value)
        if (
            reading := self.custom.quotations.get(text)
        ) is None:  # a diagnosis asks again and again
            reading = self.custom.quotations[text] = self.strict._knowing_as(self).read_known(
                text, None
            )
        found = [problem.shifted(token.start + 1) for problem in reading.problems]
        if not reading.abilities:
            errors = [problem for problem in found if problem.severity == "error"]
            empty = Refusal("no-effect", "there is no ability in these quotes")
            return token._replace(value=errors[0].as_refusal() if errors else empty)
        try:
            require_gainable("this", reading.abilities)
        except Refusal as refusal:
            return token._replace(value=refusal)
        problems += found
        return token._replace(value=Quoted(n.Acquire(reading.abilities), text))

    def _check_on_card(
        self, ability: Ability, others: tuple[Ability, ...], part: list[Token], category: str
    ) -> None:
        self.dialect.check_card(ability, others, part, category)
        if self.custom or not _ABOUT_TOKENS.isdisjoint([token.kind for token in part]):
            self.dialect.check_ability(ability, list(walk(ability)))  # with its actions' steps
            check_tokens_are_defined(
                ability, others, self.custom.has_token, self.dialect.vocabulary
            )

    def parts(self, tokens: list[Token]) -> list[list[Token]]:
        """The tokens of each ability."""
        return self.dialect.split(tokens, self.dialect.tags)

    def _explained(self, failure: Stuck | Refusal, text: str, part: list[Token]) -> list[Problem]:
        from cardlang.language import diagnosis  # sound text never needs it

        trial = Trial(self, text, part)
        if isinstance(failure, Stuck):
            return diagnosis.explain_stuck(failure, trial)
        return [diagnosis.explain_refusal(failure, trial)]

    def _abilities(self, tokens: list[Token]) -> tuple[Ability, ...]:
        key = tuple([(token.kind, token.value, token.inflected) for token in tokens])
        if key not in self._understood:
            self._understood[key] = self.only_reading(tokens)
        return self._understood[key]

    def readings(self, tokens: list[Token]) -> list[tuple[Ability, ...]]:
        """Every distinct meaning of one ability. Raises the most telling refusal if it has none."""
        return list(self.meanings(tokens))

    def statements(self, tokens: list[Token]) -> tuple[list[Statement], list[Refusal]]:
        """What each derivation is built into, or why it is not."""
        builder = Builder(self.dialect.rules, tokens)
        names_opponent = any(token.kind in ("opponent", "opposing") for token in tokens)
        has_unknown = any(is_unknown(token.value) for token in tokens)
        statements: list[Statement] = []
        refusals: list[Refusal] = []
        for derivation in derivations(self.tables, tokens):
            try:
                statement = replace(
                    builder.build(derivation),
                    names_opponent=names_opponent,
                    has_unknown=has_unknown,
                )
                statements += [statement] * (statement not in statements)
            except Refusal as refusal:
                refusals.append(refusal)
        return statements, refusals

    def meanings_of(self, statement: Statement, refusals: list[Refusal]) -> Meanings:
        found: Meanings = {}
        for meaning, choices in every_way(partial(self._resolved, statement)):
            if isinstance(meaning, Refusal):
                refusals.append(meaning)
            else:
                found.setdefault(meaning, choices)
        return found

    def meanings(self, tokens: list[Token]) -> Meanings:
        statements, refusals = self.statements(tokens)
        found: Meanings = {}
        for statement in statements:
            meant = self.meanings_of(statement, refusals)
            found = found | meant | found if found else meant
        if not found:
            # Of the most telling, the reading that got furthest.
            raise max(refusals[::-1], key=lambda r: (type(r) is Refusal, r.code != "no-effect"))
        return _with_they_as_cards(found, tokens) if len(found) > 1 else found

    def notes(self, text: str) -> list[list[Note]]:
        """For each ability of an understood text, how its pronouns and scopes were settled."""
        attempt = self._as_official_or_draft(text)
        found = (attempt.parser.meanings(part) for _, part in attempt.found.values())
        return [list(dict.fromkeys(next(iter(each.values())).notes)) for each in found]

    def paraphrase(self, ability: Ability) -> str:
        from cardlang.language.wording.renderer import Renderer  # sound text never needs it

        return Renderer(self.dialect.speaker(), self.strict).paraphrase(ability)

    @property
    def strict(self) -> "Parser":
        """The parser of official wording."""
        return self

    def means(self, text: str, ability: Ability) -> bool:
        """Whether the text is this one ability, and can be read in no other way."""
        try:
            parts = self.parts(self.tokens(text))
            found = self.readings(parts[0]) if len(parts) == 1 else []
            return [tuple(map(as_worded, each)) for each in found] == [(as_worded(ability),)]
        except (Stuck, Refusal):
            return False

    def _resolved(self, statement: Statement, choices: Choices) -> tuple[Ability, ...]:
        dialect = self.dialect
        abilities = []
        for plain in resolved(statement, dialect.vocabulary, choices, dialect.is_loose):
            ability = dialect.by_the_rules(plain)
            nodes = list(walk(ability))
            if any(remark in nodes for remark in PLACINGS):
                ability = rewrite(ability, _without_in_play)
                nodes = list(walk(ability))
            check_types(ability, nodes, dialect.vocabulary)
            dialect.check_ability(ability, nodes)
            abilities.append(ability)
        return tuple(abilities)

    def only_reading(self, tokens: list[Token]) -> tuple[Ability, ...]:
        found = self.meanings(tokens)
        if len(found) == 1:
            return next(iter(found))
        wordings = tuple("\n".join(map(self.paraphrase, one)) for one in islice(found, _MOST_SHOWN))
        hint = "it could mean" + "".join(f"\n  {at}. {one}" for at, one in enumerate(wordings, 1))
        doubts = [doubt for choices in found.values() for doubt in choices.doubts]
        message = doubts[0] if doubts else "this can be read in two ways"
        raise Refusal("ambiguous", message, hint=hint, rewordings=wordings)


def _without_in_play(node: Any) -> Any:
    if any(item in PLACINGS for item in getattr(node, "filters", ())):
        return replace(node, filters=tuple(item for item in node.filters if item not in PLACINGS))
    return node


def _with_they_as_cards(found: Meanings, tokens: list[Token]) -> Meanings:
    spans = {(token.start, token.end) for token in tokens if token.kind == "they"}
    counts = {
        meaning: len(spans & {(note.start, note.end) for note in choices.notes})
        for meaning, choices in found.items()
    }
    kept = {each: found[each] for each, count in counts.items() if count == max(counts.values())}
    for choices in kept.values() if len(kept) < len(found) else ():
        choices.notes.append(Note(0, 0, Convention.THEY))
    return kept


def _has_error(problems: list[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)
