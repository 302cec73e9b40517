"""What a freshly built AST may still leave open. Binding settles it all; none of it is run."""

from dataclasses import dataclass

from cardlang.language.nodes import Did, Place, Player, Ref

FIELD = "field"
"""Every zone that is in play. It stays in a bound AST only beside other zones, or as an origin."""
UNSAID = "?"
"""A "card" with no place given: one of the cards being looked at, if there are any."""


@dataclass(frozen=True, slots=True)
class RefTo(Ref):
    """Cards recalled by where they went: "the cards placed at the bottom of your deck"."""

    to: Place | None = None
    origin: tuple[tuple[Player | None, str], ...] = ()


@dataclass(frozen=True, slots=True)
class DidBy(Did):
    player: Player
