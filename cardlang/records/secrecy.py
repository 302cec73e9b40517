"""When one of two people must be waited for, lest the other learn of their hidden cards."""

from cardlang.interpreter.game import Game
from cardlang.kernel.decisions import Decision
from cardlang.kernel.events import Moved

_PUBLIC = ("block", "damage_step")
"""The kinds of decision whose options lie face up on the table."""
_FROM_HAND = ("counter", "offense", "defense")
"""The kinds for which the other player waits, and would notice if they were not asked."""


def would_tell(game: Game, forced: Decision, last: int | None) -> bool:
    """Whether skipping a decision with one option would. `last` is the player who moved last."""
    if forced.kind in _PUBLIC:
        return False
    if forced.kind in _FROM_HAND:
        return bool(game.state.piles[forced.player]["hand"])
    return forced.player != last


def yet_to_see_life(game: Game, answered: Decision, start: int) -> int | None:
    """Who has taken damage since that answer, at event `start`, and is asked nothing about it.

    They are waited for all the same, as they would be for a [Trigger].
    """
    moves = (event for event in game.events[start:] if isinstance(event, Moved))
    taken = (uid for move in moves if move.why == "damage" for uid in move.cards)
    damaged = {game.state.cards[uid].owner for uid in taken}
    if game.decision is None:
        return None
    has_seen = {game.decision.player, answered.player if answered.kind == "trigger" else None}
    return min(damaged - has_seen, default=None)
