"""What an editor needs for one card's text. Offsets count characters of the text as given."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from cardlang.authoring.formatter import formatted
from cardlang.authoring.lint import Linter
from cardlang.authoring.own_words import Use, uses_in
from cardlang.games import rulebook
from cardlang.language.definitions import Sort
from cardlang.language.english.own_words import Action
from cardlang.language.parsing.driver import Stuck, derivations
from cardlang.language.parsing.tokens import LINE, UNKNOWN, Token, fold, split_signature
from cardlang.language.problems import Refusal
from cardlang.language.wording.outline import Line

_BEGUN = re.compile(r"(?:\[[^\[\]\n]*|\{[^{}\n]*|<<?[^<>\n]*|\(\w*|[^\W\d_][\w'-]*)?\Z")
_MOST_NAMES = 200
_OWN = {
    Sort.ABILITY: ("KEYWORD", "[%s]", "keyword"),
    Sort.LABEL: ("KEYWORD", "[%s]", "keyword"),
    Sort.ACTION: ("ACTION", "%s", "keyword"),
    Sort.CONDITION: ("PREFIX", "[%s]", "timing"),
    Sort.TIMING: ("PREFIX", "[%s]", "timing"),
}
"""For each sort of keyword: its kind of token, how it is written, and its kind of Highlight."""


@dataclass(frozen=True, slots=True)
class Completion:
    """`text` goes in place of what lies between `start` and the cursor."""

    text: str
    start: int
    kind: str
    """As for a Highlight."""


@dataclass(frozen=True, slots=True)
class Highlight:
    start: int
    end: int
    kind: str
    """`timing`, `keyword`, `name`, `number`, `symbol`, `word`, `mark`, `reminder` or `unknown`."""


@dataclass(frozen=True, slots=True)
class AbilityReading:
    start: int
    end: int
    official: str
    outline: Line


class Editor(Linter):
    """`problems` gives the diagnostics, each with its fixes."""

    def formatted(self, text: str, category: str | None = None) -> str:
        return formatted(text, category, self)

    def reading(self, text: str, category: str | None = None) -> list[AbilityReading]:
        """What each ability was understood to mean. Empty if the text is refused."""
        renderer = rulebook(self.game).renderer
        return [
            AbilityReading(each.start, each.end, renderer.paraphrase(each.ability), each.outline)
            for each in renderer.explain(text, category, self._glossary)
        ]

    def highlights(self, text: str) -> list[Highlight]:
        found, done = [], 0
        for token in [*self.parser.tokens(text), Token(LINE, "", len(text), len(text))]:
            if note := re.search(r"\S(?:.*\S)?", text[done : token.start]):
                found.append(Highlight(done + note.start(), done + note.end(), "reminder"))
            if token.kind != LINE and token.start >= done:
                found.append(Highlight(token.start, token.end, self._kind(token)))
            done = token.end
        return found

    def completions(self, text: str, offset: int) -> list[Completion]:
        """The words that the grammar allows at the cursor, and that begin as what is typed."""
        before = fold(text[:offset])
        begun = _BEGUN.search(before, max(offset - 80, 0))
        start = begun.start() if begun else offset
        expected = self._expected(before[:start])
        typed = before[start:].casefold()
        is_first = re.search(r"(?:^|[\n•\]:]|(?<!\.[Oo])\.)\s*$", before[:start]) is not None
        found = []
        for spelling in self._spellings(expected, typed):
            if is_first and spelling[0].islower():
                spelling = spelling[0].upper() + spelling[1:]
            token = self.parser.tokens(spelling)[0]
            if token.kind in expected and spelling.casefold().startswith(typed):
                found.append(Completion(spelling, start, self._kind(token)))
        own = (Completion(words, start, kind) for words, kind in self._own_words(expected))
        found += (each for each in own if each.text.casefold().startswith(typed))
        return list(dict.fromkeys(found))

    def uses(self, text: str) -> list[Use]:
        """Of the set's keywords, tokens and zones."""
        return uses_in(text, self.parser)

    def _own_words(self, expected: frozenset[str]) -> Iterator[tuple[str, str]]:
        """The sets' own that can stand here, whether or not the text has them yet."""
        parser = self.parser.knowing(self.every_word)
        for signature in dict(parser.glossary.keywords):
            name, letter = split_signature(signature)
            kind, form, shown = _OWN[parser.custom.sort_of(name, parser)]
            if kind in expected:
                yield form % (f"{name} 1" if letter else name), shown
        if "TOKEN" in expected:
            yield from ((f"{token.name} Token", "name") for token in parser.glossary.tokens)
        if "ZONE" in expected:
            yield from ((zone, "name") for zone in parser.glossary.zones)
        if "MARKER" in expected:
            yield from ((f"{name} {self.facts.marker}", "name") for name in self.supplies.markers)

    def _expected(self, before: str) -> frozenset[str]:
        """A word that is no word shows what the grammar would have taken in its place."""
        tags = self.parser.dialect.tags
        tokens = self.parser.tokens(before)
        expected: frozenset[str] = frozenset()
        for kind in (UNKNOWN, "TIMING"):  # a timing can begin a new ability on the same line
            part = self.parser.parts([*tokens, Token(kind, "", 0, 0)])[-1][:-1]
            with suppress(Refusal):
                try:
                    derivations(self.parser.tables, [*part, Token(UNKNOWN, "", 0, 0)])
                except Stuck as stuck:
                    if stuck.index == len(part):
                        expected |= stuck.expected if kind == UNKNOWN else stuck.expected & tags
        return expected

    def _spellings(self, expected: frozenset[str], typed: str) -> Iterator[str]:
        bracketed = [f"[{printed}]" for printed in self.parser.dialect.bracketed]
        yield from (printed for printed in bracketed if "KEYWORD" not in self._kinds(printed))
        for word in sorted(kind for kind in expected if kind[0].isalpha() and kind.islower()):
            yield self.facts.printed_words.get(word, word)
        yield from (*self.facts.symbols, *bracketed)
        for aspect, naming in self.facts.namings.items():
            written = (naming.written % name for name in self.names.known[aspect].values())
            yield from sorted(w for w in written if w.casefold().startswith(typed))[:_MOST_NAMES]

    def _kinds(self, text: str) -> list[str]:
        return [token.kind for token in self.parser.tokens(text)]

    def _kind(self, token: Token) -> str:
        if token.kind in self.parser.dialect.tags:
            return "timing"
        if token.kind in (UNKNOWN, "KEYWORD", "NUMBER"):
            return token.kind.lower()
        if isinstance(token.value, Action):
            return "keyword"
        if token.kind == "BULLET" or not token.kind.strip("'")[0].isalpha():
            return "mark"
        if token.kind.isupper():
            return "name" if isinstance(token.value, str) else "symbol"
        return "word"
