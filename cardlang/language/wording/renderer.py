"""Renders abilities, and checks each against the parser before giving it out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import heappop, heappush
from itertools import chain, count, islice
from typing import TYPE_CHECKING, Any

from cardlang.cards import NO_GLOSSARY, Glossary
from cardlang.language import nodes as n
from cardlang.language.nodes import Ability, Player
from cardlang.language.own_keywords import as_printed, as_worded, glossary_in
from cardlang.language.tree import rewrite
from cardlang.language.wording import amounts, events, sentences
from cardlang.language.wording.english import capitalized
from cardlang.language.wording.outline import Explanation, Line, Outliner
from cardlang.language.wording.speaker import Speaker
from cardlang.language.wording.voice import Unsayable
from cardlang.stored_results import recalled

if TYPE_CHECKING:
    from cardlang.language.parser import Parser

_USUAL_TELLINGS, _EXACT_TELLINGS = 40, 24


class Renderer:
    def __init__(self, speaker: type[Speaker], parser: "Parser") -> None:
        self.speaker = speaker
        self.parser = parser

    def render(self, card: Sequence[Ability], category: str | None = None) -> str:
        """Text that reads back as these abilities. Raises Unsayable rather than say another thing.

        With a category, the card calls itself "this Character" and not "this card".
        """
        lines = []
        for ability in as_printed(card):
            if (text := self._faithful(ability, category)) is None:
                raise Unsayable(ability)
            lines.append(text)
        return "\n".join(lines)

    def paraphrase(self, ability: Ability) -> str:
        """For a message: the faithful wording if there is one, or else the nearest."""
        nearest = (text for text in self._tellings(ability, None) if text)
        return self._faithful(ability, None) or next(nearest, "(this has no plainer wording)")

    def describe(self, node: object, for_opponent: bool = False) -> str:
        """A phrase on one line, for a prompt. `for_opponent` puts it from the other side."""
        if for_opponent:
            node = rewrite(node, _from_the_other_side)
        node = self.speaker.without_implied(tuple(node) if isinstance(node, list) else node)
        voice = self.speaker(node)
        return " ".join(amounts.with_unknown(voice, self._phrase(voice, node)).split())

    def outline(self, ability: Ability, category: str | None = None) -> Line:
        ability = self.speaker.without_implied(ability)
        return Outliner(self.speaker(ability, category)).ability(ability)

    def explain(
        self, text: str, category: str | None = None, glossary: Glossary = NO_GLOSSARY
    ) -> list[Explanation]:
        """What each ability was understood to mean. Empty if the text is refused."""
        question = "explanation", self.parser.dialect.name, text, category, glossary
        return list(recalled(question, lambda: self._explained(text, category, glossary)))

    def _explained(self, text: str, category: str | None, glossary: Glossary) -> list[Explanation]:
        parser = self.parser.knowing(glossary)
        reading, found = parser.read_known(text, category), []
        for at, ability in enumerate(reading.abilities or ()):
            start, end = span = reading.spans[at]
            plain = self.speaker.without_implied(ability)
            outliner = Outliner(self.speaker(plain, category))
            # One printed ability can be several, and the last of them then has all its notes.
            is_last = span not in reading.spans[at + 1 :]
            notes = list(chain(*parser.notes(text[start:end]))) if is_last else []
            shown = outliner.with_notes(outliner.ability(plain), notes, text[start:end], start)
            found.append(Explanation(start, end, ability, *shown))
        return found

    def _phrase(self, voice: Speaker, node: object) -> str:
        items: tuple[Any, ...] = tuple(node) if isinstance(node, tuple | list) else (node,)
        first = items[0] if items else None
        if isinstance(first, Ability):
            return " ".join(self.speaker(item).ability(item) for item in items)
        if isinstance(first, n.Step):
            return capitalized(sentences.paragraph(voice, items, inline=True))
        if isinstance(first, n.Condition):
            return " and ".join(map(voice.condition, items))
        if isinstance(node, n.Target):
            return voice.phrase(node)
        if isinstance(first, n.Pool):
            return voice.pattern(items, plural=True)
        if isinstance(first, n.Filter):
            return voice.pattern([n.Group(filters=items)], plural=True)
        if isinstance(first, n.When):
            return events.timed(voice, items) or events.happening(voice, items)
        if isinstance(node, n.Change):
            return capitalized(voice.clause(n.Grant(n.This(), (node,)), as_command=False))
        if isinstance(node, n.Moment):
            return voice.moment(node)
        if isinstance(node, n.Amount):
            return voice.amount(node)
        if not items:
            return "Do nothing"
        raise TypeError(f"{node!r} is not something that a card says")

    def _faithful(self, ability: Ability, category: str | None) -> str | None:
        tellings = self._tellings(ability, category)
        parser = self.parser.knowing(glossary_in(ability, self.parser.dialect.vocabulary.holds))
        return next((t for t in tellings if t and parser.means(t, ability)), None)

    def _tellings(self, ability: Ability, category: str | None) -> Iterator[str | None]:
        """As cards print it, and failing that with every reference and scope spelled out."""
        ability = self.speaker.without_implied(as_worded(ability))
        yield from islice(self._by_detours(ability, category, False), _USUAL_TELLINGS)
        yield from islice(self._by_detours(ability, category, True), _EXACT_TELLINGS)

    def _by_detours(
        self, ability: Ability, category: str | None, is_exact: bool
    ) -> Iterator[str | None]:
        """The preferred wording, then those that differ from it in one place, then in two, ..."""
        queue: list[tuple[int, int, dict[int, int]]] = [(0, 0, {})]
        order = count(1)
        while queue:
            cost, _, detours = heappop(queue)
            voice = self.speaker(ability, category, detours, is_exact)
            try:
                yield voice.ability(ability)
            except Unsayable:
                yield None
            for fork in range(max(detours, default=-1) + 1, len(voice.forks)):
                for option, is_usual in enumerate(voice.forks[fork][1:], 1):
                    further = cost + (2 if is_usual else 3)
                    heappush(queue, (further, next(order), {**detours, fork: option}))


def _from_the_other_side(node: Any) -> Any:
    other = {Player.YOU: Player.OPPONENT, Player.OPPONENT: Player.YOU}
    for field in ("owner", "player", "chooser"):
        if (player := getattr(node, field, None)) in other:
            node = replace(node, **{field: other[player]})
    return node
