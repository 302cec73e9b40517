"""Renders abilities, and checks each against the parser before giving it out."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from cardlang.language.custom import as_printed, glossary_in
from cardlang.language.nodes import (
    Ability,
    Amount,
    Condition,
    Filter,
    Group,
    Moment,
    Player,
    Pool,
    Step,
    Target,
    When,
)
from cardlang.language.parser import Parser
from cardlang.language.rendering import abilities, amounts, conditions, events, phrases, sentences
from cardlang.language.rendering.english import capitalized
from cardlang.language.rendering.outline import Line, outline
from cardlang.language.rendering.voice import Unsayable, Voice
from cardlang.language.rendering.wording import Wording
from cardlang.language.walking import rewrite

_MOST_TELLINGS = 120


class Renderer:
    def __init__(self, wording: Wording, parser: Parser) -> None:
        self.wording = wording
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
        node = self.wording.without_implied(tuple(node) if isinstance(node, list) else node)
        return " ".join(self._phrase(Voice(self.wording, node), node).split())

    def outline(self, ability: Ability, category: str | None = None) -> Line:
        ability = self.wording.without_implied(ability)
        return outline(Voice(self.wording, ability, category), ability)

    def _phrase(self, voice: Voice, node: object) -> str:
        items: tuple[Any, ...] = tuple(node) if isinstance(node, tuple | list) else (node,)
        first = items[0] if items else None
        if isinstance(first, Ability):
            return " ".join(abilities.ability(Voice(self.wording, a), a) for a in items)
        if isinstance(first, Step):
            return capitalized(sentences.paragraph(voice, items, inline=True))
        if isinstance(first, Condition):
            return " and ".join(conditions.condition(voice, item) for item in items)
        if isinstance(node, Target):
            return phrases.phrase(voice, node)
        if isinstance(first, Pool):
            return phrases.pattern(voice, items, plural=True)
        if isinstance(first, Filter):
            return phrases.pattern(voice, [Group(filters=items)], plural=True)
        if isinstance(first, When):
            return events.timed(voice, items) or events.happening(voice, items)
        if isinstance(node, Moment):
            return voice.moment(node)
        if isinstance(node, Amount):
            return amounts.amount(voice, node)
        if not items:
            return "Do nothing"
        raise TypeError(f"{node!r} is not something that a card says")

    def _faithful(self, ability: Ability, category: str | None) -> str | None:
        tellings = self._tellings(ability, category)
        parser = self.parser.knowing(glossary_in(ability))
        return next((t for t in tellings if t and parser.means(t, ability)), None)

    def _tellings(self, ability: Ability, category: str | None) -> Iterator[str | None]:
        return islice(self._by_detours(ability, category), _MOST_TELLINGS)

    def _by_detours(self, ability: Ability, category: str | None) -> Iterator[str | None]:
        """The preferred wording, then those that differ from it in one place, then in two, ..."""
        ability = self.wording.without_implied(ability)
        queue: deque[dict[int, int]] = deque([{}])
        while queue:
            detours = queue.popleft()
            voice = Voice(self.wording, ability, category, detours)
            try:
                yield abilities.ability(voice, ability)
            except Unsayable:
                yield None
            for fork in range(max(detours, default=-1) + 1, len(voice.forks)):
                queue += ({**detours, fork: option} for option in range(1, voice.forks[fork]))


def _from_the_other_side(node: Any) -> Any:
    other = {Player.YOU: Player.OPPONENT, Player.OPPONENT: Player.YOU}
    for field in ("owner", "player", "chooser"):
        if (player := getattr(node, field, None)) in other:
            node = replace(node, **{field: other[player]})
    return node
