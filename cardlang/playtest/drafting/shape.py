"""What a game's decks usually look like. Worth is measured in ordinary cards in hand."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardlang.cards import CardDefinition


class Quota(NamedTuple):
    """A sort of card that a deck can have too many of."""

    name: str
    holds: Callable[[CardDefinition], bool]
    share: float


def costing(category: str, least: int, most: int, share: float) -> Quota:
    """A `most` of 99 is no limit."""
    name = f"costs {least} to {most}" if most < 99 else f"costs of {least} or more"
    return Quota(name, lambda c: c.category == category and least <= c.cost <= most, share)


@dataclass(frozen=True, slots=True)
class DeckShape:
    sizes: Callable[[Mapping[str, Any]], tuple[int, int]]
    """By the rule settings: the cards in a deck, and the most in its side deck."""
    is_side: Callable[[CardDefinition], bool]
    """Whether it starts the game beside the deck, and is never drawn."""
    curve: tuple[Quota, ...]
    """Each card is in at most one of these."""
    other_quotas: tuple[Quota, ...]
    body_worth: Callable[[CardDefinition], float]
    """What its power is worth, less its cost. A plain card has 0."""
    guard_worth: Callable[[CardDefinition], float]
    """What it is worth in a battle from the hand, beyond a plain card."""
    guard_name: str
    power_step: int
    """The usual gap between two powers."""
    plain_leader: CardDefinition
    plain_cards: tuple[CardDefinition, ...]
    """A fair curve of cards with no text."""
    costs: range
    """Those that a designer would print."""
    games: int
    """How many the default bot plays, with time to spare, in ten minutes on two cores."""
