"""The areas of the table, and the DON!! card."""

from cardlang.cards import CardDefinition
from cardlang.kernel.state import Visibility, Zone

DON = CardDefinition("DON!!", "DON!!", "don")

_OPEN = Zone(Visibility.EVERYONE)
_IN_PLAY = Zone(Visibility.EVERYONE, in_play=True)

ZONES = {
    "leader": _IN_PLAY,
    "characters": _IN_PLAY,
    "stage": _IN_PLAY,
    "cost": _OPEN,
    "given": _OPEN,  # DON!! under a Leader or Character, which is their `host`
    "don_deck": _OPEN,
    "hand": Zone(Visibility.OWNER),
    "deck": Zone(Visibility.NOBODY),
    "life": Zone(Visibility.NOBODY),
    "trash": _OPEN,
    "resolving": _OPEN,  # a card whose [Trigger] is being carried out is in no area (10-1-5-3)
}
