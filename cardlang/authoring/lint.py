"""Warns of text that can be played and is probably not what its designer meant."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self, TypeVar

from cardlang.authoring.findings import Finding, Span, span_of
from cardlang.authoring.game_facts import facts
from cardlang.authoring.impossible import Impossibilities
from cardlang.authoring.names import Names, granted_by, granted_in
from cardlang.authoring.own_words import all_tokens, headings_in, meaning_of
from cardlang.authoring.reminders import as_symbol, narrowed
from cardlang.authoring.repetition import free_repetition
from cardlang.authoring.supplies import Supplies, Thing, asked_for, speaking_of
from cardlang.cards import NO_GLOSSARY, CardDefinition, Glossary, terms_of
from cardlang.games import rulebook
from cardlang.language import nodes as n
from cardlang.language.own_keywords import as_printed, as_worded
from cardlang.language.parser import Parser
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import Fix, Problem, apply_fixes
from cardlang.language.reading import Reading
from cardlang.language.spelling import is_slip, words_of
from cardlang.language.tree import walk, walk_with_quotes
from cardlang.stored_results import recalled

_MOST_CARDS_AT_ONCE = 100
_MOST_ROUNDS = 8
_NOT_WORDING = re.compile(r'\([^()]{12,}\)|\{[^{}]*\}|<[^<>]*>|"[^"]*"|(?<=\[[A-Z])[^][]*')
_LOOSELY_TYPED = re.compile(
    r"\[[a-z]|^(?:\[[^]]*\]\s*)*(?!of |all X)[a-z]|[a-z]$|"
    r"(?<!hen you )(?<!not )\b[Dd]raw a card|opponents\b|\dk\b"
)

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class _Wants:
    naming: tuple[object, ...]
    """The nodes that give a name or ask for one."""
    things: tuple[Thing, ...]


def _mended(text: str, problems: Iterable[Problem]) -> str:
    return apply_fixes(text, (fix for problem in problems for fix in problem.fixes if fix.safe))


class Linter:
    """`cards` are those that text may name. Without any, names are not judged.

    `words` are the sets' own, whether or not a card has them yet.
    """

    def __init__(
        self,
        game: str,
        cards: Iterable[CardDefinition] = (),
        settings: Mapping[str, object] | None = None,
        words: Glossary = NO_GLOSSARY,
    ) -> None:
        self.words = words
        self.game = game
        self.facts = facts(game)
        self._cards = [card for card in cards if card.game == game]
        self._cards += (replace(token, glossary=words) for token in words.tokens)
        self._impossible = Impossibilities(self.facts, settings or {})
        self._judged: dict[tuple[n.Ability, str | None], tuple[tuple[Finding, ...], _Wants]] = {}
        self.supplies = Supplies(game, self._cards, words)
        self._has_read_aliases = False
        self._glossary = NO_GLOSSARY

    @cached_property
    def parser(self) -> Parser:
        return rulebook(self.game).parser

    @cached_property
    def names(self) -> Names:
        names = Names(self.facts)
        names.add_cards(self._cards)
        names.add("name", (f"{token.name} Token" for token in self.words.tokens))
        return names

    def read(self, text: str, category: str | None) -> Reading:
        return rulebook(self.game).read(text, category, self._glossary)

    def recalled(self, work: Callable[..., T], text: str, category: str | None, *more: Self) -> T:
        """For work that depends only on the text, its category and its words."""
        question = work.__qualname__, self.game, text, category, self._glossary
        return recalled(question, lambda: work(text, category, *more))

    def turn_to(self, glossary: Glossary) -> Self:
        """Read the text of a card with these words, until turned to another."""
        self._glossary = glossary
        self.parser = self.parser.knowing(glossary)
        return self

    @property
    def every_word(self) -> Glossary:
        """The text's own words, and all the others of the sets."""
        own, every = self._glossary, self.words
        return replace(
            own,
            keywords=(*every.keywords, *own.keywords),
            tokens=tuple(dict.fromkeys((*own.tokens, *every.tokens))),
            zones=tuple(dict.fromkeys((*every.zones, *own.zones))),
        )

    def problems(self, text: str, category: str | None = None) -> list[Problem]:
        """All that is wrong with a text, in order of place: what refuses it, and its lints."""
        reading = self.read(text, category)
        problems = self._mistakes(text, reading)
        problems += self.recalled(self._draft_warnings, text, category)
        problems = self._weighed(problems, text, category, reading)
        defined = 0  # how many of the abilities to come are a keyword's definition
        for ability, span in self._sound_abilities(text, reading):
            findings, wants = self._judge(ability, category)
            problems += self._placed(findings, text, span)
            problems += () if defined else self._unmet(wants, text, span)
            defined = defined - 1 if defined else getattr(ability, "parts", 0)
        return sorted(dict.fromkeys(problems), key=lambda problem: problem.start)

    def _mistakes(self, text: str, reading: Reading) -> list[Problem]:
        """With no fix left safe that would replace an English word or a name."""
        found = (p for p in reading.problems if p.code != "draft-wording")
        return [
            problem if self._mends_a_slip(problem, text) else problem.unsure()
            for problem in (self._with_suggestion(each, text) for each in found)
        ]

    def _mends_a_slip(self, problem: Problem, text: str) -> bool:
        for fix in (fix for fix in problem.fixes if fix.safe):
            own = self._glossary
            names = " ".join([own.own_name, *(term for _, term in own.terms)])
            typed = text[fix.start : fix.end]
            if not is_slip(typed, fix.replacement, self._words_in_names | words_of(names)):
                return False
        return True

    @cached_property
    def _words_in_names(self) -> set[str]:
        return words_of(" ".join([*(term for _, term in self.terms), *self.own_keywords()]))

    @cached_property
    def terms(self) -> set[tuple[str, str]]:
        """The cards' names and types, each after its aspect."""
        return set(terms_of(self._cards))

    def _weighed(
        self, problems: list[Problem], text: str, category: str | None, reading: Reading
    ) -> list[Problem]:
        """Fixes stay safe only if the whole text then reads, with any meaning that it had."""
        if reading.abilities is None:
            # A draft waits until the errors are gone, when there is a meaning to compare with.
            errors = [problem for problem in problems if problem.severity == "error"]
            sure = errors if self._comes_to_read(errors, text, category) else []
        else:

            def keep_meaning(some: list[Problem]) -> bool:
                mended = _mended(text, some)
                return mended == text or self.read(mended, category).abilities == reading.abilities

            sure = [problem for problem in problems if keep_meaning([problem])]
            sure = sure if len(sure) < 2 or keep_meaning(sure) else []
        return [problem if problem in sure else problem.unsure() for problem in problems]

    def _comes_to_read(self, errors: list[Problem], text: str, category: str | None) -> bool:
        """One fix can bring the next slip to light, or name a keyword that the text did not."""
        for _ in range(_MOST_ROUNDS):
            if (mended := _mended(text, errors)) == text:
                break
            text, reading = mended, rulebook(self.game).read(mended, category, self.every_word)
            if reading.abilities is not None:
                return True
            errors = [p for p in self._mistakes(text, reading) if p.severity == "error"]
        return False

    def drafts(self, text: str, reading: Reading) -> list[Problem]:
        """The warnings for draft wording."""
        read_as_drafts = (p for p in reading.problems if p.code == "draft-wording")
        return [*read_as_drafts, *self._loosely_typed(text, reading)]

    def _draft_warnings(self, text: str, category: str | None) -> tuple[Problem, ...]:
        drafts = self.drafts(text, self.read(text, category))
        return tuple(filter(None, (self._as_fmt_has_it(each, text, category) for each in drafts)))

    def _as_fmt_has_it(self, draft: Problem, text: str, category: str | None) -> Problem | None:
        """With its reminders, and with the card called by its category. None if it is so now."""
        from cardlang.authoring.formatter import official_wording

        typed = text[draft.start : draft.end]
        abilities, headings = self.read(typed, None).abilities, headings_in(typed, self.parser)
        if not abilities or not (draft.fixes or headings):
            return draft
        official = official_wording(typed, abilities, category, True, self)
        if official == typed and not headings:
            return None
        if official == typed or self.read(official, None).abilities != abilities:
            return replace(draft, hint="", fixes=()) if headings else draft
        fixes = (Fix(draft.start, draft.end, official, safe=True),)
        fixes = (replace(draft.fixes[0], replacement=official),) if draft.fixes else fixes
        return replace(draft, hint=f"write: {official}", fixes=fixes)

    def _loosely_typed(self, text: str, reading: Reading) -> Iterator[Problem]:
        """Draft wording that is so near the official that it needed no draft rule."""
        drafts = {(p.start, p.end) for p in reading.problems if p.code == "draft-wording"}
        for span in set(reading.spans) - drafts:
            words = _NOT_WORDING.sub("X", text[slice(*span)])
            if _LOOSELY_TYPED.search(words) or self.facts.loose_words.search(words):
                placed = zip(reading.abilities or (), reading.spans, strict=True)
                abilities = as_printed([ability for ability, at in placed if at == span])
                yield self.parser.reworded(list(abilities), span)

    def own_keywords(self, number: str = "1") -> tuple[str, ...]:
        """The keywords that the sets define, as a card would print them."""
        used = (keyword for card in self._cards for keyword in card.glossary.keywords)
        return tuple(
            f"[{re.sub(r' [NX]$', f' {number}', signature)}]"
            for signature in dict([*self.words.keywords, *used])
        )

    def _with_suggestion(self, problem: Problem, text: str) -> Problem:
        if problem.code == "unknown-reminder":
            return narrowed(problem, text, self.parser)
        if problem.code == "unknown-symbol" and not problem.fixes:
            return as_symbol(problem, text, self.facts.symbols)
        if problem.code == "unknown-bracket":
            number = re.search(r"\d+", text[problem.start : problem.end])
            return as_symbol(problem, text, self.own_keywords(number[0] if number else "1"))
        return problem

    def _sound_abilities(self, text: str, reading: Reading) -> Iterator[tuple[n.Ability, Span]]:
        """A mistake in one ability must not hide what is suspect in the others."""
        if reading.abilities is not None:
            yield from zip(reading.abilities, reading.spans, strict=True)
            return
        errors = [problem for problem in reading.problems if problem.severity == "error"]
        for part in self.parser.parts(self.parser.tokens(text)):
            start, end = part[0].start, part[-1].end
            if not any(start <= error.start < end for error in errors):
                alone = self.read(text[start:end], None).abilities or ()
                yield from ((ability, (start, end)) for ability in alone)

    def unmatched(self, worded: object, text: str, span: Span) -> Iterator[Problem]:
        """The names, markers and keywords that these nodes ask for, and that nothing has."""
        return self._unmet(self._wants(list(walk_with_quotes(worded))), text, span)

    def succeed(self, earlier: "Linter") -> set[str]:
        """Take over from one of nearly the same cards. Gives the names that fare otherwise now.

        A text that the earlier one judged has the same problems, unless it has one of these.
        """
        self._judged = earlier._judged
        for linter in (self, earlier):
            linter._read_aliases()
        return {*self.names.succeed(earlier.names), *self.supplies.succeed(earlier.supplies)}

    def offers(self) -> object:
        """Equal for two linters whose cards give other text the same names and markers."""
        self._read_aliases()
        return self.names.known, self.supplies.offers()

    def _tokens_in(self, text: str, span: Span) -> list[Token]:
        return [each for each in all_tokens(text, self.parser) if span[0] <= each.start < span[1]]

    def _placed(self, findings: Iterable[Finding], text: str, span: Span) -> Iterator[Problem]:
        for finding in findings:
            start, end = span_of(finding, self._tokens_in(text, span), self.parser.dialect.tags)
            yield Problem(finding.code, finding.message, start, end, "warning", finding.hint)

    def _unmet(self, wants: _Wants, text: str, span: Span) -> Iterator[Problem]:
        for asked in self._missing(wants.naming):
            yield from self.names.problems(asked, self._tokens_in(text, span))
        for thing in filter(self.supplies.lacks, wants.things if self._cards else ()):
            yield self.supplies.problem(thing, self._tokens_in(text, span))

    def _judge(
        self, ability: n.Ability, category: str | None
    ) -> tuple[tuple[Finding, ...], _Wants]:
        if (judged := self._judged.get((ability, category))) is None:
            nodes = list(walk(ability))
            findings = (
                *self._impossible.find(ability, nodes),
                *free_repetition(ability, category, self.facts),
                *self._odd_numbers(nodes),
                *self._seldom_in_battle(ability, nodes),
            )
            quoted = [e for node in nodes if type(node) is n.Acquire for e in node.abilities]
            findings += tuple(found for each in quoted for found in self._judge(each, None)[0])
            if quoted or n.Perform in map(type, nodes):
                nodes = list(walk_with_quotes(as_worded(ability)))
            judged = self._judged[ability, category] = findings, self._wants(nodes)
        return judged

    def _wants(self, nodes: list[object]) -> _Wants:
        kinds = (n.Is, n.Includes, n.Alias, n.Gain)
        naming = (e for e in nodes if isinstance(e, kinds) and e.aspect in self.facts.namings)
        return _Wants(tuple(naming), tuple(dict.fromkeys(asked_for(nodes))))

    def _missing(self, naming: tuple[object, ...]) -> list[n.Is | n.Includes]:
        if not naming or not self._cards:
            return []
        self.names.add_all(granted_in(naming))
        missing = list(self.names.missing(naming))
        if missing and not self._has_read_aliases:
            self._read_aliases()
            missing = list(self.names.missing(naming))
        return missing

    def _read_aliases(self) -> None:
        """Text can give a card another name. Only text that speaks of naming is worth reading."""
        if self._has_read_aliases:
            return
        self._has_read_aliases = True
        for card in speaking_of(self.facts.gives_names, self._cards):
            self.names.add_all(granted_by(card))
        parser = self.parser.knowing(self.words)
        for name, _ in self.words.keywords:
            meaning = meaning_of(name, parser)
            self.names.add_all(granted_in(walk_with_quotes((meaning.abilities, meaning.steps))))

    def _seldom_in_battle(self, ability: n.Ability, nodes: list[object]) -> Iterator[Finding]:
        if isinstance(ability, n.Triggered) and n.Moment("battle_end") in nodes:
            occasions = {*ability.timings, *(event.happens for event in ability.events)}
            if occasions <= self.facts.outside_battle:
                message = "there is usually no battle at this timing"
                yield Finding("seldom-in-battle", message, 'use "this turn"', clues=("battle",))

    def _odd_numbers(self, nodes: list[object]) -> Iterator[Finding]:
        for node in nodes:
            match node:
                case n.Quantity(most=0):
                    yield Finding("odd-number", "with 0 cards, this does nothing", clues=(0,))
                case n.Quantity(most=int(most)) if most > _MOST_CARDS_AT_ONCE:
                    message = f"no game has {most:,} cards for this"
                    yield Finding("odd-number", message, clues=(most,))
                case n.Modify("power", int(by)) if abs(by) < self.facts.least_power_change:
                    message = f"power counts in thousands, and this changes it by {abs(by)}"
                    hint = f"did you mean {abs(by) * 1000}?" if by else ""
                    yield Finding("odd-number", message, hint, clues=(abs(by),))
