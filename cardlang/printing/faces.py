"""What one side of a card shows, in terms that are the same for every game."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from cardlang.cards import CardDefinition
from cardlang.games import registration
from cardlang.language.own_keywords import split_signature
from cardlang.language.parsing.tokens import name_key

Badge = Literal["timing", "keyword", "condition", "cost", "counter", "trigger"]


@dataclass(frozen=True, slots=True)
class Face:
    card: CardDefinition
    name: str
    text: str
    corner: tuple[str, str] | None
    """The label and the number in the top left corner."""
    plates: tuple[tuple[str, str], ...]
    """Labels and numbers along the bottom, from the left."""
    power: int | None
    kinds: tuple[str, ...]
    """Its types or traits."""
    orbs: tuple[str, ...] = ()
    """The colour of each orb in its cost."""
    side: Literal["", "front", "back"] = ""
    art: Path | None = None

    @property
    def cost(self) -> int | None:
        """The cost that it prints, if that is a number."""
        label, number = self.corner or ("", "")
        return int(number) if label == "Cost" and number.isdecimal() else None

    def badge(self, words: str) -> Badge | None:
        """The badge for the words between square brackets. A set's own keywords have one too."""
        own = {name_key(split_signature(name)[0]) for name, _ in self.card.glossary.keywords}
        is_own = name_key(words.rstrip("0123456789 ")) in own
        return "keyword" if is_own else look(self.card.game).badge(words)

    @property
    def key(self) -> str:
        """Tells this side from every other in a set."""
        return f"{self.card.id}-back" if self.side == "back" else self.card.id


@dataclass(frozen=True, slots=True)
class Look:
    """How one game's cards are printed."""

    faces: Callable[[CardDefinition], list[Face]]
    badge: Callable[[str], Badge | None]
    """The badge for the words between square brackets. None leaves them as text."""


def look(game: str) -> Look:
    return registration(game).look()
