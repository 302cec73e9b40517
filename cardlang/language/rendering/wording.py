"""What a game supplies so that the shared renderer speaks its language."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING

from cardlang.language.nodes import Condition, Filter, Setting, Step, When

if TYPE_CHECKING:
    from cardlang.language.rendering.voice import Voice


class Wording(ABC):
    """A method that gives None leaves the node to the shared wording."""

    timings: Mapping[str, str]
    """As printed, without the brackets."""
    kinds: Mapping[str, str]
    zones: Mapping[str, str]
    """As they follow "your"."""
    stats: Mapping[str, str]
    resources: frozenset[str]
    """Kinds that are always followed by "card", and are counted "on your field"."""
    unique: frozenset[str]
    """Kinds of which a player has one, so that "your" alone names it."""

    @abstractmethod
    def family(self, aspect: str, value: str) -> str:
        """One type or attribute, in its brackets."""

    @abstractmethod
    def setting(self, setting: Setting) -> str:
        """The rule that gives this number."""

    @abstractmethod
    def tag(self, condition: Condition) -> str | None:
        """A condition that heads an ability in brackets."""

    @abstractmethod
    def symbol(self, cost: Step) -> str | None:
        """A cost that is written as a symbol."""

    @abstractmethod
    def trait(self, item: Filter) -> str | None:
        """A filter, as it follows "with" or "has"."""

    @abstractmethod
    def clause(self, voice: "Voice", step: Step) -> str | None:
        """A step that the game has its own words for."""

    @abstractmethod
    def event(self, voice: "Voice", event: When) -> str | None:
        """A whole happening, as it follows "when"."""

    @abstractmethod
    def participle(self, event: When) -> str | None:
        """A happening, as it follows "is" or "cannot be"."""
