"""The cards that an ability has named so far, and the labels by which it recalls them."""

from dataclasses import dataclass, field
from typing import Any

from cardlang.language.filters import kind_of
from cardlang.language.nodes import Amount, Group, Place, Player, Target, This

SUBJECT = "subject"
OTHER = "other"
DRAWN = "drawn"


@dataclass(slots=True)
class Mention:
    """Cards that the text has named, and what it has done with them since."""

    label: str
    groups: tuple[Group, ...] = ()
    """What they can be. Empty is anything."""
    roles: set[str] = field(default_factory=set)
    stands_for: Target | None = None
    """Cards that need no remembering, such as "your Leader"."""
    to: Place | None = None
    open: bool = False
    """They are laid out to be picked from."""
    picked_from: bool = False
    """Some of them have been singled out, so that the others are "the rest"."""
    put_away: bool = False
    """They were laid out, but all that were left have been moved."""
    is_cost: bool = False
    is_price: bool = False
    """What was done to them is what an "If you do" asks about."""
    is_to_come: bool = False
    """They are named by an action that has been put off."""
    in_event: bool = False
    """They are named by what sets the ability off."""
    has_agent: bool = False
    """That also names a card which does it to them, and which cannot be recalled."""
    most: Amount | None = None

    def is_same_as(self, other: "Mention") -> bool:
        return self.stands_for == other.stands_for if self.stands_for else self.label == other.label

    def can_be(self, kinds: str) -> bool:
        known = {kind_of(group) for group in self.groups}
        if not kinds:
            return True
        return not known or "" in known or bool(known & set(kinds.split("/")))


def as_groups(pools: Any) -> tuple[Group, ...]:
    return tuple(
        pool if isinstance(pool, Group) else Group(Player.YOU if isinstance(pool, This) else None)
        for pool in pools
    )
