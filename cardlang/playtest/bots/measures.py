"""What a game tells the planner about its rules."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Set
from typing import ClassVar, NamedTuple

from cardlang.interpreter.faces import Face
from cardlang.interpreter.game import Game
from cardlang.kernel.decisions import Decision, Option
from cardlang.kernel.state import Card

Move = tuple[Option, ...]
"""Answers that belong together, such as strengthening a card and then attacking with it."""

MOST_REPEATS = 6
"""Of one ability in a Main Phase, as a free one could be used for ever."""


class Help(NamedTuple):
    """A card that adds its printed power to a battle."""

    choice: Option
    power: int
    price: int
    """In resources."""
    worth: float = 0
    """What its player loses by using it."""


class Measures(ABC):
    board: ClassVar[tuple[str, ...]]
    """The zones of the cards in play, other than the Leader."""
    purse: ClassVar[str]
    """The zone whose active cards pay."""
    resources: ClassVar[tuple[str, ...]]
    """The zones of all the resources that a player has out."""
    step: ClassVar[int]
    """The usual gap between two powers."""
    par: ClassVar[int]
    """The power of a usual Leader."""
    first_incomes: ClassVar[tuple[int, ...]]
    """The resources of a player's first turns."""
    last_blow: ClassVar[int]
    """How many hits it takes to beat a player with no Life."""
    guard_price: ClassVar[tuple[float, float]]
    """The cards that stopping an attack takes: at all, and for each step of power."""
    boosts: ClassVar[bool]
    """Whether a resource adds a step to an attack. If not, cards in hand do."""
    attacks_on_arrival: ClassVar[bool]
    keyword_worths: ClassVar[Mapping[str, float]]
    """Other than [Blocker], which has weights of its own."""
    attack_keywords: ClassVar[frozenset[str]]
    """Those of them that are of use only in their player's turn."""
    defence: ClassVar[str]
    """The decision in which the defender adds power."""
    last_word: ClassVar[str]
    """The defender's last decision before the powers are compared."""
    sharpness: ClassVar[float]
    """What a lead of one card adds to the logarithm of the odds of winning."""
    error_against_people: ClassVar[int | None] = None
    """The planner's, in points of win rate. `docs/performance.md` has the method."""

    @abstractmethod
    def fights(self, face: Face) -> bool:
        """Whether the card has a power in play."""

    @abstractmethod
    def stays(self, face: Face) -> bool:
        """Whether the card stays in play once it is played."""

    @abstractmethod
    def guard_of(self, face: Face, zone: str) -> int:
        """The power that the card can add in defence."""

    @abstractmethod
    def incomes(self, game: Game, player: int) -> tuple[int, int, int]:
        """The resources that the player will have in their next three turns, with this one."""

    @abstractmethod
    def holdings(self, game: Game, player: int, ramp: int) -> dict[str, float]:
        """The features that describe the player's resources, if text adds so many a turn."""

    @abstractmethod
    def damage(self, keywords: Set[str]) -> tuple[int, bool]:
        """How much an attacker deals, and whether the Life cards go to the hand."""

    @abstractmethod
    def helps(self, game: Game, decision: Decision) -> Iterator[Help]:
        """The options that add their card's guard to this player's side of the battle."""

    def purse_of(self, game: Game, player: int) -> int:
        return [card.rested for card in game.state.piles[player][self.purse]].count(False)

    def stake_of(self, card: Card, worth: float) -> float:
        """What a hit takes from a card in play."""
        return worth

    def boosting(self, decision: Decision, uid: int, boost: int) -> Move:
        """The answers that give a card so many resources."""
        return ()
