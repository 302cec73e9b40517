"""The markers, keywords and actions that text asks for, and whether any text supplies them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from typing import Literal, NamedTuple

from cardlang.authoring.own_words import meaning_of
from cardlang.cards import CardDefinition, Glossary
from cardlang.games import rulebook
from cardlang.language import nodes as n
from cardlang.language.parsing.tokens import Token, split_signature
from cardlang.language.problems import Fix, Problem
from cardlang.language.spelling import near
from cardlang.language.tree import walk, walk_with_quotes

_OF_MARKERS = re.compile(r"(?i)\w (?:counter|marker)s?\b")


class Thing(NamedTuple):
    sort: Literal["marker", "keyword", "action"]
    name: str


def asked_for(nodes: Iterable[object]) -> Iterator[Thing]:
    for node in nodes:
        match node:
            case n.Limit(stat) | n.StatOf(stat) | n.Utmost(stat) if marker := n.marker_in(stat):
                yield Thing("marker", marker)
            case n.Mark(name=name) if name and not _puts(node):
                yield Thing("marker", name)
            case n.When("mark" | "unmark", name=name) if name:
                yield Thing("marker", name)
            case n.When("perform", name=name):
                yield Thing("action", name)
            case n.Is("keyword", name) | n.Negate(name):
                yield Thing("keyword", split_signature(name)[0])


def _supplied_by(abilities: object) -> Iterator[Thing]:
    for node in walk_with_quotes(abilities):
        keywords: Iterable[str] = getattr(node, "headings", ())
        match node:
            case n.Mark(name=name) if _puts(node):
                yield Thing("marker", name)
            case n.Alter(aspect=stat) if marker := n.marker_in(stat):
                yield Thing("marker", marker)
            case n.Perform(name):
                yield Thing("action", name)
            case n.Keyword(name) | n.Gain("keyword", name):
                keywords = [name]
            case n.Group(zones=("tokens",), filters=filters):
                keywords = (f.value for f in filters if isinstance(f, n.Is))
        yield from (Thing("keyword", split_signature(each)[0]) for each in keywords)


def _puts(step: n.Mark) -> bool:
    """To move or double markers takes some that are already there."""
    by = step.by.by if isinstance(step.by, n.Scaled) else step.by
    doubles = any(getattr(e, "stat", "") == n.marker_stat(step.name) for e in walk(step.by))
    return not (step.source or doubles or (isinstance(by, int) and by < 0))


def speaking_of(words: re.Pattern[str], cards: Iterable[CardDefinition]) -> list[CardDefinition]:
    """Those that have the words on either side, or that have a set's keyword."""
    has = _search_for(words)
    return [c for c in cards if c.glossary.keywords or has(c.text) or (c.back and has(c.back.text))]


@cache
def _search_for(words: re.Pattern[str]) -> Callable[[str], bool]:
    return lru_cache(maxsize=20_000)(lambda text: bool(words.search(text)))


@lru_cache(maxsize=10_000)
def _supplies_of(card: CardDefinition) -> tuple[tuple[Thing, ...], tuple[str, ...]]:
    """What it supplies, and its text that is refused."""
    read = [(side.text, rulebook(card.game).read_card(side).abilities) for side in card.sides]
    things = _supplied_by(tuple(abilities for _, abilities in read))
    return tuple(things), tuple(text.casefold() for text, abilities in read if abilities is None)


class Supplies:
    """It reads the other cards only once something is asked for, and only those that may matter."""

    def __init__(self, game: str, cards: Sequence[CardDefinition], words: Glossary) -> None:
        self._rules = rulebook(game)
        self._cards = cards
        self._words = words
        self._keywords = {split_signature(name)[0] for name, _ in words.keywords}
        self._refused: list[str] = []
        self._sought: set[Thing] = set()

    def lacks(self, thing: Thing) -> bool:
        """Text that is refused gets the benefit of the doubt, if it has the word."""
        if thing.sort != "marker" and thing.name not in self._keywords:
            return False
        self._sought.add(thing)
        if thing in self._supplied:
            return False
        return not any(thing.name.casefold() in text for text in self._refused)

    def succeed(self, earlier: "Supplies") -> Iterator[str]:
        """The names of the things sought that fare otherwise here."""
        for thing in list(earlier._sought):
            lacks = self.lacks(thing)
            if lacks != earlier.lacks(thing) or (lacks and self.markers != earlier.markers):
                yield thing.name

    def offers(self) -> object:
        """All that `lacks` takes from the cards."""
        return self._supplied, self._refused

    @cached_property
    def markers(self) -> list[str]:
        """The names of those that something puts on a card."""
        return sorted(
            thing.name for thing in self._supplied if thing.sort == "marker" and thing.name
        )

    @cached_property
    def _supplied(self) -> set[Thing]:
        found: set[Thing] = set()
        for things, refused in map(_supplies_of, speaking_of(_OF_MARKERS, self._cards)):
            found.update(things)
            self._refused += refused
        parser = self._rules.parser.knowing(self._words)
        for name, text in self._words.keywords:
            meaning = meaning_of(name, parser)
            found.update(_supplied_by((meaning.abilities, meaning.steps)))
            self._refused += [text.casefold()] * any(
                p.severity == "error" for p in meaning.problems
            )
        return found

    def problem(self, thing: Thing, tokens: Sequence[Token]) -> Problem:
        """`tokens` are those of the ability that asks for it."""
        named = (token for token in tokens if _name_of(token) == thing.name)
        token = next(named, None)
        span = (token.start, token.end) if token else (tokens[0].start, tokens[-1].end)
        hint = "if it is in another set, give that set with --cards"
        if thing.sort != "marker":
            deed = (
                f"has or gives [{thing.name}]"
                if thing.sort == "keyword"
                else f'does "{thing.name}"'
            )
            return Problem("unmatched-word", f"no loaded card {deed}", *span, "warning", hint)
        message = f"no loaded card puts a {thing.name} marker on anything"
        for meant, _ in near(thing.name, self.markers, max(len(thing.name) // 3, 1)):
            fixes = (Fix(*span, meant),) if token else ()
            hint = f'did you mean "{meant}"?'
            return Problem("unmatched-marker", message, *span, "warning", hint, fixes)
        return Problem("unmatched-marker", message, *span, "warning", hint)


def _name_of(token: Token) -> str:
    return split_signature(str(getattr(token.value, "name", token.value)))[0]
