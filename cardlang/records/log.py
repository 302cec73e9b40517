"""A game as plain data: enough to tell it and to show its board, with no parser or interpreter."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardlang.cards import CardDefinition, Deck
from cardlang.kernel.decisions import Option
from cardlang.kernel.events import Event, GameEnded, TurnBegan, fold
from cardlang.kernel.state import Outcome, State, Zone

SEARCH = "search"
"""The caption of an event that shows cards wherever in their pile they lie."""


class Values(NamedTuple):
    """What effects make of a card."""

    power: int
    cost: int
    counter: int
    keywords: tuple[str, ...]
    negated: bool = False
    gained: tuple[str, ...] = ()
    """The words of each ability that it has and does not print."""
    copied: CardDefinition | None = None
    """The side that it is a copy of, as a card of its own."""


@dataclass(frozen=True, slots=True)
class Log:
    """It holds every hidden card. Narration and boards take a viewer, and show only their part."""

    game: str
    rules: Mapping[str, Any]
    seed: int
    first: int
    ask_forced: bool
    zones: Mapping[str, Zone]
    decks: tuple[Deck, ...]
    """Empty if the game began from a position."""
    cards: tuple[CardDefinition, ...]
    """By uid."""
    printed: tuple[Values, ...]
    """By uid: what holds of a card until `values` says otherwise."""
    answers: tuple[Option, ...]
    events: tuple[Event, ...]
    values: Mapping[int, Mapping[int, Values]]
    """By an event's index and a uid: the cards whose values are different after that event."""
    captions: Mapping[int, str]
    """By an event's index: the words of the ability or lasting rule that it begins, or SEARCH."""
    tokens: frozenset[int] = frozenset()
    """The uids of the cards that are tokens."""
    asks_from: int | None = None
    """Without `ask_forced`: after how many answers forced decisions began to be asked."""

    @property
    def outcome(self) -> Outcome | None:
        endings = (event for event in reversed(self.events) if isinstance(event, GameEnded))
        return next((Outcome(event.winner, event.reason) for event in endings), None)

    def start_of(self, turn: int) -> int:
        """How many events come before this turn: all of them, if it never began."""
        starts = ((at, e) for at, e in enumerate(self.events) if isinstance(e, TurnBegan))
        return next((at for at, event in starts if event.turn >= turn), len(self.events))

    def state(self, at: int | None = None) -> State:
        """The board after the first `at` events, or after them all."""
        return fold(self.zones, self.events[:at])

    def values_at(self, at: int | None = None) -> list[Values]:
        """Every card's values, by uid, after the first `at` events."""
        current = list(self.printed)
        for index in range(len(self.events))[:at]:
            for uid, values in self.values.get(index, {}).items():
                current[uid] = values
        return current
