"""What a game tells the planner about its cards. The unit of worth is an ordinary card in hand."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from functools import cache
from typing import ClassVar, NamedTuple

from cardlang.games import registration
from cardlang.interpreter.views import CardView, View
from cardlang.kernel.decisions import Option

Move = tuple[Option, ...]
"""Answers that belong together, such as strengthening a card and then attacking with it."""


class Reserve(NamedTuple):
    """A defence that needs resources left active."""

    price: int
    steps: int
    """The power that it is as good as."""
    is_free: bool
    """It costs no card."""


class Weights(NamedTuple):
    """Each multiplies one part of a position's score. Self-play sets them for each game."""

    life: float = 1
    last_life: float = 1
    """The last two, besides."""
    hand: float = 1
    crowded_hand: float = 1
    curve: float = 1
    """Cards that the next turns' resources would go to."""
    body: float = 1
    power: float = 1
    ability: float = 1
    keyword: float = 1
    leader: float = 1
    income: float = 1
    guard_price: float = 1
    hunt: float = 1
    """Attacks on cards other than the Leader."""
    next_turn: float = 1
    game: float = 1
    exposure: float = 1
    at_home: float = 1
    reserve: float = 1


@cache
def weights_of(game: str) -> Weights:
    return Weights(**json.loads((registration(game).folder / "weights.json").read_bytes()))


class Measures(ABC):
    board: ClassVar[tuple[str, ...]]
    """The zones of the cards in play, other than the Leader."""
    purse: ClassVar[str]
    """The zone whose active cards pay."""
    step: ClassVar[int]
    """The usual gap between two powers."""
    life_worths: ClassVar[tuple[float, ...]]
    """What it costs to take damage, beyond the card that it gives, with 0, 1, 2, ... Life."""
    last_blow: ClassVar[int]
    """How many hits it takes to beat a player with no Life."""
    guard_price: ClassVar[tuple[float, float]]
    """What stopping an attack costs: at all, and for each step of power."""
    guard_per_card: ClassVar[float]
    """The steps of power that an unseen card in hand is taken to give."""
    boosts: ClassVar[bool]
    """Whether a resource adds a step to an attack. If not, cards in hand do."""
    keyword_worths: ClassVar[Mapping[str, float]]
    pauses: ClassVar[frozenset[str]]
    """The decisions at which no effect is under way."""
    defence: ClassVar[str]
    """The decision in which the defender adds power."""
    error_against_people: ClassVar[int | None] = None
    """The planner's, in points of win rate. `docs/performance.md` has the method."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.stakes = [
            round(
                worth * weights.life * (weights.last_life if life + self.last_blow <= 3 else 1), 2
            )
            for life, worth in enumerate(self.life_worths)
        ]
        fixed, each = self.guard_price
        self.guard_cost = fixed * weights.guard_price, each * weights.guard_price

    @abstractmethod
    def in_hand(self, card: CardView) -> float: ...

    @abstractmethod
    def in_play(self, card: CardView, power: int) -> float:
        """Without its text."""

    @abstractmethod
    def guard_of(self, card: CardView) -> int:
        """The power that the card can add in defence."""

    @abstractmethod
    def income(self, view: View, player: int) -> tuple[int, float]:
        """The resources that the player will have next turn, and what all theirs are worth."""

    @abstractmethod
    def damage(self, card: CardView) -> tuple[int, bool]:
        """How much it deals, and whether the Life cards go to the hand."""

    @abstractmethod
    def can_attack(self, view: View, card: CardView) -> bool:
        """Whether it could this turn, if it were active."""

    @abstractmethod
    def reserves(self, view: View, card: CardView) -> tuple[Reserve, ...]: ...

    @abstractmethod
    def helps(self, view: View) -> Iterator[tuple[Option, CardView]]:
        """The options of the `defence` decision that add their card's guard to the target."""

    def passing_power(self, view: View, card: CardView) -> int:
        """The power that the rules give it for this turn only."""
        return 0

    def readied(self, view: View, card: CardView) -> float:
        """The worth of the abilities that given resources have turned on."""
        return 0

    def preparations(self, view: View) -> Iterator[Move]:
        """Moves of several answers that are worth trying in the Main Phase."""
        return iter(())

    def attack(self, view: View, choice: Option, boost: int) -> Move:
        return (choice,)
