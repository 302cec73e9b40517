"""Something that happens, or is about to, as abilities see it."""

from typing import NamedTuple

from cardlang.kernel.state import NO_CARD

ANY_PLAYER = -1
ABOUT = "about"
"""In `frame.values`: the `name` and `numbers` of what the frame is doing to cards."""
EACH_THEIR_OWN = "each their own"
"""In `frame.values`: the rules have each player do it to their own cards."""
NO_SNAPSHOTS = (NO_CARD, NO_CARD, NO_CARD)


class Happening(NamedTuple):
    card: int
    """Its subject, or NO_CARD."""
    player: int
    """Who does it, or whose phase or pile it is."""
    how: str = "rule"
    """By an `effect`, in `battle`, or by a `rule`."""
    source: int = NO_CARD
    cause_player: int = ANY_PLAYER
    other: int = NO_CARD
    origin: str = ""
    to: str = ""
    timing: str = ""
    skills: frozenset[str] = frozenset()
    """Every timing and keyword of the ability that does it."""
    snapshots: tuple[int, int, int] = NO_SNAPSHOTS
    """Once it is history: the numbers of those of its `card`, `other` and `source`."""
    name: str = ""
    """The marker, the set's action, or the `die` or `coin` that it is about."""
    numbers: tuple[tuple[str, int], ...] = ()
    """Those that text can name: how many markers are `marked`, or what dice or a coin show."""
    serial: int | None = None
    """Once it is history: what tells it from the others of its turn."""
    host: int = NO_CARD
    """The card that its subject lay under."""
