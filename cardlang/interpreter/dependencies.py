"""Which events can change what a permanent ability gives. Text that is not listed reads all."""

from collections.abc import Iterable
from itertools import chain
from typing import Any, get_args

from cardlang.interpreter.queries import Queries
from cardlang.kernel import events as e
from cardlang.kernel.state import UNDER
from cardlang.language import nodes as n
from cardlang.language.tree import walk

Dependencies = frozenset[object]
"""Classes of event; and the zones and the uids whose moves matter, where not every move does."""

HISTORY = "history of happenings"
EVERYTHING: Dependencies = frozenset({*get_args(e.Event), HISTORY})
ALWAYS: Dependencies = EVERYTHING - {e.Moved, e.Turned, e.Marked, e.Shown, e.Concealed, HISTORY}
"""What any table of effects is taken to depend on, besides the zones that are in play."""

_ASKED_LATER = (n.Forbid, n.Alter, n.Cannot, n.Can, n.Must, n.Waive, n.Lend, n.Widen, n.Fund)
"""The table holds their tests, and not the answers."""
_NO_MORE_THAN_THEIR_PARTS = (
    n.This, n.Both, n.Quantity, n.Includes, n.Shares, n.Among, n.Without, n.OneOf, n.AllOf,
    n.Count, n.Scaled, n.Remainder, n.Difference, n.Sum, n.Compare, n.Matches, n.Turn, n.Not,
    n.And, n.Or, n.Modify, n.SetStat, n.Gain, n.Discount, n.Pay,
)  # fmt: skip
_READ_BY_STATE: dict[str, tuple[object, ...]] = {
    **dict.fromkeys(("rested", "active"), (e.Turned,)),
    **dict.fromkeys(("attacking", "attacked", "fighting"), (e.Marked,)),
    **dict.fromkeys(("given", "face_up", "face_down", "flipped", "yours"), ()),
    **dict.fromkeys(("multicolored", "monocolored", "keyworded", "textless"), ()),
}


def dependencies(steps: Iterable[n.Step], queries: Queries) -> Dependencies:
    nodes = chain.from_iterable(map(_asked_at_once, steps))
    return frozenset(each for node in nodes for each in _read_by(node, queries))


def _asked_at_once(part: n.Step | n.Change) -> list[Any]:
    if isinstance(part, n.If):
        branches = map(_asked_at_once, (*part.then, *part.otherwise))
        return [*walk(part.condition), *chain.from_iterable(branches)]
    if isinstance(part, n.Grant):
        return [*walk(part.cards), *chain.from_iterable(map(_asked_at_once, part.changes))]
    return [] if isinstance(part, _ASKED_LATER) else list(walk(part))


def _read_by(node: object, queries: Queries) -> Iterable[object]:
    match node:
        case n.Group():
            return queries.zones(node)
        case n.Is("state", state):
            return _READ_BY_STATE.get(state, EVERYTHING)
        case n.Limit() | n.StatOf() | n.Utmost() | n.Alike() | n.Distinct() | n.Under() | n.Over():
            return UNDER, queries.terms.under  # a card's numbers can count what lies under it
        case n.Is() | n.Select(n.ALL) | n.Named("turn") | n.Ref(label=n.EACH):
            return ()
    return () if isinstance(node, _NO_MORE_THAN_THEIR_PARTS) else EVERYTHING
