"""What a game must provide for its scenarios to be read and run."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import ClassVar

from cardlang.games import registration
from cardlang.scenarios.choices import Choices
from cardlang.scenarios.facts import Facts
from cardlang.scenarios.fields import Field
from cardlang.scenarios.layout import Area, CardRules, Layout
from cardlang.scenarios.model import Move


@dataclass(frozen=True, slots=True)
class Action:
    """One kind of step."""

    read: Callable[[Field, Facts], Move]
    """Given the whole step, and the reader of its scenario's facts and names."""
    keys: tuple[str, ...] = ()
    """Its keys besides its own name and the choices."""


class Driver(ABC):
    game: ClassVar[str]
    cards: ClassVar[CardRules]
    areas: ClassVar[Mapping[str, Area]]
    """The keys of a player in `given` that hold cards, each named for its zone."""
    other_keys: ClassVar[tuple[str, ...]] = ()
    """A player's further keys, which `lay_out` reads."""
    actions: ClassVar[Mapping[str, Action]]
    choices: ClassVar[type[Choices]] = Choices
    facts: ClassVar[type[Facts]]

    @abstractmethod
    def lay_out(self, layout: Layout, player: int, side: Field) -> None:
        """Place one player's cards."""


def driver(game: str) -> Driver:
    """Raises CardlangError if there is no such game."""
    return registration(game).driver()
