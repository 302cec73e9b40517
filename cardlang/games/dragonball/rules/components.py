"""The areas of the table."""

from cardlang.kernel.state import Visibility, Zone

_OPEN = Zone(Visibility.EVERYONE)
_IN_PLAY = Zone(Visibility.EVERYONE, in_play=True)

ZONES = {
    "leader": _IN_PLAY,
    "battle": _IN_PLAY,
    "unison": _IN_PLAY,
    "energy": _OPEN,
    "combo": _OPEN,
    "hand": Zone(Visibility.OWNER),
    "deck": Zone(Visibility.NOBODY),
    "life": Zone(Visibility.NOBODY),
    "drop": _OPEN,
    "warp": _OPEN,
    "z_deck": Zone(Visibility.OWNER),
    "z_energy": _OPEN,
    "under": _OPEN,  # the lower cards of a stack, whose top card is their `host`
    "removed": _OPEN,
    "resolving": _OPEN,  # a card that is being played, and can still be countered
}
IN_PLAY = ("leader", "battle", "unison")
