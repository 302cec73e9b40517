"""What the engine asks of a player, and what the player may answer."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple


class Option(NamedTuple):
    """One legal answer. It names only cards that the deciding player can see."""

    action: str
    card: int | None = None
    target: int | None = None
    number: int | None = None


@cache
def option(
    action: str, card: int | None = None, target: int | None = None, number: int | None = None
) -> Option:
    """An Option, shared: a game offers the same few thousand again and again."""
    return Option(action, card, target, number)


YES = option("yes")
NO = option("no")
DONE = option("done")
PASS = option("pass")
END_TURN = option("end_turn")
KEEP, REDRAW = option("keep"), option("redraw")


@dataclass(slots=True)
class Decision:
    """A question to one player. `docs/api.md` lists each kind with its options."""

    player: int
    kind: str
    options: tuple[Option, ...]
    source: int | None = None
    """The card whose text asks."""
    about: object = None
    """The node of that text which asks, for prompts and for bots."""
    chosen: tuple[int, ...] = ()
    """Cards are chosen one at a time: these are the ones taken so far in this choice."""
    most: int = 1
    """How many cards this choice can take in all."""
    is_cost: bool = False
    taken: tuple[int, ...] = ()
    """Of a card's printed options, the numbers of those chosen so far."""
