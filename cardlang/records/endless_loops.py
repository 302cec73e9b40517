"""Names the cards of an endless loop, from a game's events alone."""

from collections import Counter
from collections.abc import Sequence

from cardlang.kernel.events import Event, GameEnded, Noted, TurnBegan

_LAST_EFFECTS = 30
"""The engine lets at least so many resolve before it looks for a loop."""


def looping_cards(events: Sequence[Event]) -> list[int]:
    """The uids of those whose abilities kept resolving, if that is how the game ended."""
    if GameEnded(None, "endless loop") not in events[-_LAST_EFFECTS:]:
        return []
    sources: list[int] = []
    for event in reversed(events):
        if type(event) is TurnBegan or len(sources) == _LAST_EFFECTS:
            break
        if type(event) is Noted and event.what == "ability":
            sources.append(event.cards[0])
    return sorted(uid for uid, times in Counter(sources).items() if times > 1)
