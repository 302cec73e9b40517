"""Answers a player's questions about card text, such as what it could target, before it runs."""

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, TypeVar

from cardlang.interpreter.faces import Test
from cardlang.interpreter.queries import ROLLED, Number, Queries, players
from cardlang.kernel.machine import Frame
from cardlang.kernel.state import Card, Visibility
from cardlang.language import nodes as n
from cardlang.language.tree import walk

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

_Found = TypeVar("_Found")
_MOST_REMEMBERED = 20_000


def by_node(work_out: Callable[..., _Found]) -> Callable[..., _Found]:
    """Caches by the identity of one or two arguments: hashing a node would walk its whole tree."""
    found: dict[tuple[int, int], tuple[object, object, _Found]] = {}

    @wraps(work_out)
    def cached(node: object, other: object = None) -> _Found:
        entry = found.get((id(node), id(other)))
        if entry is None:
            if len(found) > _MOST_REMEMBERED:
                found.clear()
            result = work_out(node) if other is None else work_out(node, other)
            entry = found[id(node), id(other)] = node, other, result  # which keeps the ids in use
        return entry[2]

    return cached


@by_node
def members(group: n.Group, game: type["Game"]) -> Callable[["Game", Frame, int], list[Card]]:
    """The result takes the player who asks, and looks at no card that is hidden from them."""
    queries = Queries(game.terms)
    zones = queries.zones(group)
    filters = tuple(item for item in group.filters if _is_open(item, game, own_hand=False))
    fits = queries.fitting([n.Group(filters=filters)])
    return lambda game, frame, asker: [
        card
        for owner in players(group.owner, game, frame)
        for zone in zones
        for card in game.state.piles[owner].get(zone, ())
        if card.known >> asker & 1 and fits(game, frame, card)
    ]


@by_node
def tests(condition: n.Condition, game: type["Game"]) -> tuple[Test | None, Test | None]:
    """For the card's opponent, and for its player. None where that one could not tell."""
    test = Queries(game.terms).condition(condition)
    for_opponent, for_owner = (_is_open(condition, game, own) for own in (False, True))
    return test if for_opponent else None, test if for_owner else None


@by_node
def number(amount: n.Amount, game: type["Game"]) -> Number | None:
    """None if it cannot be told by both players."""
    return Queries(game.terms).amount(amount) if _is_open(amount, game, own_hand=False) else None


def _is_open(node: object, game: type["Game"], own_hand: bool) -> bool:
    """Whether the answer rests on no hidden card, and on no choice that is yet to be made."""
    for part in walk(node):
        if isinstance(part, n.Ref | n.Did | n.Depth | n.Declared):
            return False
        if isinstance(part, n.Named) and part.name in ("declared", "marked", "number", *ROLLED):
            return False
        if isinstance(part, n.When) and part.happens in ("draw", "move") and _describes(part):
            return False
        reads_faces = isinstance(part, n.StatOf | n.Utmost | n.Matches | n.Alike | n.Shares)
        if reads_faces or (isinstance(part, n.Group) and part.filters):
            groups = [each for each in walk(part) if isinstance(each, n.Group)]
            if not all(_is_visible(group, game, own_hand) for group in groups):
                return False
    return True


def _describes(event: n.When) -> bool:
    return any(getattr(pool, "filters", ()) for pool in event.subject)


def _is_visible(group: n.Group, game: type["Game"], own_hand: bool) -> bool:
    seen = {Visibility.EVERYONE}
    if own_hand and group.owner is n.Player.YOU:
        seen.add(Visibility.OWNER)
    return all(game.zones[zone].visibility in seen for zone in group.zones if zone in game.zones)
