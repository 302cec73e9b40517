"""What a freshly built AST may still leave open. Binding settles it all; none of it is run."""

from dataclasses import dataclass

from cardlang.language.nodes import Did, Happened, Place, Player, Quantity, Ref, Without

FIELD = "field"
"""Every zone that is in play. It stays in a bound AST only beside other zones, or as an origin."""
UNSAID = "?"
"""A "card" with no place given: one of the cards being looked at, if there are any."""
EACH = "each"
"""The label of whichever card is being tested or changed, as in "less than its base cost"."""

ANYONE = (Player.BOTH, Player.EITHER, Player.OWNER)
"""Where these are allowed, a bound AST names no player."""

INHERITED = Quantity(-1, -1)
"""The count of a choice made "instead" of another: it is that choice's count."""


@dataclass(frozen=True, slots=True)
class RefTo(Ref):
    """Cards recalled with details that must agree: "the 2 cards placed on top of your deck"."""

    to: Place | None = None
    most: int | None = None
    origin: tuple[tuple[Player | None, str], ...] = ()


@dataclass(frozen=True, slots=True)
class Another(Without):
    """ "Other" or "another": not this card, and not one that has just been named."""


@dataclass(frozen=True, slots=True)
class Foreseen(Happened):
    """Said in the present tense, of what may yet happen in this turn."""


@dataclass(frozen=True, slots=True)
class DidBy(Did):
    player: Player


@dataclass(frozen=True, slots=True)
class JustHappened(Happened):
    """Said with no "during this turn", which only the ability that it set off can leave out."""
