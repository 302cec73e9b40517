"""A card of a position that is being built: only what has been asked of it so far is decided."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import cast

from cardlang.interpreter.faces import Face
from cardlang.language import nodes as n

YOU, OPPONENT = 0, 1
"""Owners, from the side of the card that is tried. Seats are given out last."""

TOKENS = "tokens"
"""Where a token starts that is made in the course of the moves."""

TWO_SIDED, FLIPPED = n.Is("state", "two_sided"), n.Is("state", "flipped")
LENT = n.Is("state", "lent")
"""A state that only the builder asks for: the card's player is not its owner."""
ACTIVE, RESTED = n.Is("state", "active"), n.Is("state", "rested")

Bounds = tuple[int | None, int | None]


def player_of(owner: int) -> n.Player:
    return n.Player.YOU if owner == YOU else n.Player.OPPONENT


def owned(pool: n.Pool, owner: int, zones: tuple[str, ...] = ()) -> n.Pool:
    """The pool, with this owner and these zones wherever it names none."""
    if not isinstance(pool, n.Group):
        return pool
    return replace(pool, owner=pool.owner or player_of(owner), zones=pool.zones or zones)


class Unbuildable(Exception):
    """This way of building the position contradicts itself."""


@dataclass(frozen=True, slots=True)
class Demands:
    """What a card must be when the position starts."""

    kinds: tuple[str, ...]
    """Those still possible, the likeliest first."""
    has: tuple[tuple[str, str], ...] = ()
    lacks: tuple[n.Is | n.Includes, ...] = ()
    bounds: Mapping[str, Bounds] = field(default_factory=dict)
    states: Mapping[str, bool] = field(default_factory=dict)
    holds: tuple[tuple[object, ...], ...] = ()
    """The filters of each card that must lie under it."""

    def values(self, aspect: str) -> list[str]:
        return [value for of, value in self.has if of == aspect]


@dataclass(eq=False, slots=True)
class Piece:
    owner: int
    start: str
    zone: str
    """Where the moves and steps planned so far will have left it."""
    demands: Demands
    face: Face | None = None
    """Set for the card that is tried, whose printed values nothing can choose."""
    text: list[str] = field(default_factory=list)
    now: dict[str, bool] = field(default_factory=dict)
    """States that planned moves and steps will have changed."""
    last: dict[str, bool] | None = None
    """Those that it had when they took it out of play."""
    bonus: dict[str, int] = field(default_factory=dict)
    losses: dict[str, int] = field(default_factory=dict)
    """How far each number will fall. If it can, the piece starts high enough to show it all."""
    first_host: "Piece | None" = None
    host: "Piece | None" = None
    role: str = ""
    """Why it is there, which also names it. A piece without a role only makes up a number."""
    model: Face | None = None
    """A real card or token of the set, which plays this part."""

    @property
    def printed(self) -> Face | None:
        return self.face or self.model

    @property
    def is_token(self) -> bool:
        return self.model.is_token if self.model else "token" in self.demands.values("class")

    @property
    def kind(self) -> str:
        return self.demands.kinds[0]


@dataclass(frozen=True, slots=True)
class OneOfThese:
    """A filter that only the builder makes: the card is one of these pieces."""

    pieces: tuple[Piece, ...]


@dataclass(frozen=True, slots=True)
class OfKinds:
    """Like a OneOf of kinds, but it leaves open which."""

    kinds: frozenset[str]


@dataclass(frozen=True, slots=True)
class Holding:
    """A card that fits these filters lies under it."""

    filters: tuple[object, ...]


@dataclass(frozen=True, slots=True)
class StartsIn:
    """The position has the card in this zone, and a move takes it to where it is wanted."""

    zone: str


@dataclass(frozen=True, slots=True)
class OwnedBy:
    owner: int


def only(kinds: Iterable[str] | None) -> object:
    return n.AllOf(()) if kinds is None else OfKinds(frozenset(kinds))


def failing(*filters: object) -> object:
    """A card that does not fit all of these."""
    return n.Without(n.AllOf(cast(tuple[n.Filter, ...], filters)))
