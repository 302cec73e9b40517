"""What one side of a card shows, in terms that are the same for every game."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from cardlang.authoring.own_words import parser_for
from cardlang.cards import CardDefinition
from cardlang.games import registration
from cardlang.language.definitions import Sort
from cardlang.printing.reminders import with_reminders

Badge = Literal["timing", "keyword", "condition", "cost", "counter", "trigger"]
_OWN_BADGES: dict[Sort, Badge] = {Sort.TIMING: "timing", Sort.CONDITION: "condition"}


@dataclass(frozen=True, slots=True)
class Face:
    card: CardDefinition
    """The side that it shows, as if that were a card of its own."""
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
    is_token: bool = False

    @property
    def cost(self) -> int | None:
        """The cost that it prints, if that is a number."""
        label, number = self.corner or ("", "")
        return int(number) if label == "Cost" and number.isdecimal() else None

    @property
    def printed_text(self) -> str:
        """With reminders of what the set's own keywords mean."""
        has_keywords = bool(self.card.glossary.keywords)
        return with_reminders(self.text, parser_for(self.card)) if has_keywords else self.text

    def badge(self, words: str) -> Badge | None:
        """The badge for the words between square brackets. A set's own keywords have one too."""
        if self.card.glossary.keywords and words in (parser := parser_for(self.card)).custom:
            return _OWN_BADGES.get(parser.custom.sort_of(words, parser), "keyword")
        return look(self.card.game).badge(words)

    @property
    def key(self) -> str:
        """Tells this side from every other in a set."""
        return f"{self.card.id}-back" if self.side == "back" else self.card.id


@dataclass(frozen=True, slots=True)
class Look:
    """How one game's cards are printed."""

    face: Callable[[CardDefinition], Face]
    """Of one side."""
    badge: Callable[[str], Badge | None]
    """The badge for the words between square brackets. None leaves them as text."""
    supplies: tuple[Face, ...] = ()
    """What each player needs on the table besides a deck, one for each copy."""

    def faces(self, card: CardDefinition) -> list[Face]:
        front, *back = map(self.face, card.sides)
        return [replace(front, side="front"), replace(back[0], side="back")] if back else [front]


def look(game: str) -> Look:
    return registration(game).look()
