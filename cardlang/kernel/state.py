"""The board: everything that events change, and nothing that can be derived from it."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from operator import attrgetter
from typing import NamedTuple

NO_CARD = -1
BOTH_PLAYERS = 0b11
"""Sets of players are bit masks: player `p` is `1 << p`."""
UNDER = "under"
"""The zone of the cards that lie under another. One with a host in any other zone is given."""


class Visibility(Enum):
    EVERYONE = "everyone"
    OWNER = "owner"
    NOBODY = "nobody"


EVERYONE, _OWNER = Visibility.EVERYONE, Visibility.OWNER  # slow to look up at every move
_new = object.__new__


@dataclass(frozen=True, slots=True)
class Zone:
    visibility: Visibility
    in_play: bool = False
    """Whether the text of the cards here is at work."""


class Card:
    """One physical card. What is printed on it is found by its `uid`, outside the kernel."""

    __slots__ = (
        "arrived", "era", "face_up", "flipped", "given", "hidden", "host", "known",
        "markers", "named_markers", "owner", "rested", "uid", "under", "zone",
    )  # fmt: skip

    def __init__(self, uid: int, owner: int, zone: str, known: int) -> None:
        self.uid = uid
        self.owner = owner
        self.zone = zone
        self.known = known
        self.era = 0  # grows when a move makes this a new card to the effects that knew it
        self.arrived = 0  # the turn of that move
        self.rested = False
        self.face_up = False  # in a hidden zone
        self.flipped = False  # a two-sided card shows its back
        self.hidden = False  # face down on the table, where either player may still look at it
        self.markers = 0  # those with no name
        self.named_markers: tuple[tuple[str, int], ...] = ()  # sorted, and with no count of 0
        self.host = NO_CARD
        self.under: tuple[int, ...] = ()
        self.given: tuple[int, ...] = ()

    def markers_named(self, name: str) -> int:
        return dict(self.named_markers).get(name, 0) if name else self.markers

    @property
    def all_markers(self) -> dict[str, int]:
        """By name, where "" is no name."""
        return ({"": self.markers} if self.markers else {}) | dict(self.named_markers)


def copies(cards: Iterable[Card]) -> list[Card]:
    twins = []
    for card in cards:
        twin = _new(Card)
        twin.uid = card.uid
        twin.owner = card.owner
        twin.zone = card.zone
        twin.known = card.known
        twin.era = card.era
        twin.arrived = card.arrived
        twin.rested = card.rested
        twin.face_up = card.face_up
        twin.flipped = card.flipped
        twin.hidden = card.hidden
        twin.markers = card.markers
        twin.host = card.host
        twin.named_markers = card.named_markers
        twin.under = card.under
        twin.given = card.given
        twins.append(twin)
    return twins


is_rested: Callable[[Card], bool] = attrgetter("rested")


def count_active(cards: list[Card]) -> int:
    count = 0
    for card in cards:
        if not card.rested:
            count += 1
    return count


_how_it_lies = attrgetter(
    "uid", "rested", "face_up", "flipped", "hidden", "host", "markers", "named_markers"
)


class Modifier(NamedTuple):
    """An effect that outlasts the ability that made it."""

    id: int
    aspect: str
    """What it changes: `power`, `keyword`, `cannot ko`, ..."""
    value: int | str | None
    card: int
    """The card that it is on, or NO_CARD for one that changes the rules."""
    era: int
    source: int
    player: int
    ends: str
    """The moment at which it ends."""
    ends_for: int | None
    """Whose turn that moment must be in, if it matters."""
    not_before: int
    """The first turn in which it can end."""

    def can_end_now(self, state: "State") -> bool:
        return self.ends_for in (None, state.turn_player) and self.not_before <= state.turn


class Outcome(NamedTuple):
    winner: int | None
    """0 or 1, or None for a draw."""
    reason: str


class State:
    """Piles list their cards top first; a card that joins an unordered pile goes last."""

    __slots__ = (
        "cards", "marks", "modifiers", "outcome", "piles", "turn", "turn_player", "zones",
    )  # fmt: skip

    def __init__(self, zones: Mapping[str, Zone]) -> None:
        self.zones = zones
        self.cards: list[Card] = []
        self.piles: tuple[dict[str, list[Card]], ...] = tuple(
            {name: [] for name in zones} for _ in range(2)
        )
        self.modifiers: tuple[Modifier, ...] = ()
        self.marks: dict[str, int | str] = {}
        self.turn = 0
        self.turn_player = 0
        self.outcome: Outcome | None = None

    def audience(self, zone: str, owner: int) -> int:
        """The players who see every card of that pile."""
        visibility = self.zones[zone].visibility
        return BOTH_PLAYERS if visibility is EVERYONE else (visibility is _OWNER) << owner

    def copy(self) -> "State":
        twin = State.__new__(State)
        twin.zones = self.zones
        cards = twin.cards = copies(self.cards)
        twin.piles = tuple(
            {name: [cards[c.uid] for c in pile] if pile else [] for name, pile in piles.items()}
            for piles in self.piles
        )
        twin.modifiers = self.modifiers
        twin.marks = dict(self.marks)
        twin.turn = self.turn
        twin.turn_player = self.turn_player
        twin.outcome = self.outcome
        return twin

    def snapshot(self) -> Hashable:
        """A value that is equal for equal states."""
        return (
            tuple(tuple(getattr(card, name) for name in Card.__slots__) for card in self.cards),
            self.layout(),
            self.modifiers,
            tuple(sorted(self.marks.items())),
            self.turn,
            self.turn_player,
            self.outcome,
        )

    def layout(self) -> Hashable:
        """Where every card lies and how: what a player would call the same position."""
        return tuple(
            tuple(map(_how_it_lies, pile)) for piles in self.piles for pile in piles.values()
        )
