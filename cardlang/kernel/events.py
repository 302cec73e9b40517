"""Events: the only things that change a State. They are plain data, with outcomes recorded."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from cardlang.kernel.state import (
    BOTH_PLAYERS,
    EVERYONE,
    NO_CARD,
    UNDER,
    Card,
    Modifier,
    Outcome,
    State,
    Zone,
)


@dataclass(slots=True)
class Created:
    """New cards join the bottom of a pile, and take the next uids."""

    player: int
    zone: str
    count: int

    def apply(self, state: State) -> None:
        known = state.audience(self.zone, self.player)
        first = len(state.cards)
        new = [Card(uid, self.player, self.zone, known) for uid in range(first, first + self.count)]
        state.cards += new
        state.piles[self.player][self.zone] += new


@dataclass(slots=True)
class Moved:
    """Cards go to their owners' piles, and lie there in the order given."""

    cards: tuple[int, ...]
    to: str
    why: str
    """The verb, for narration: `draw`, `play`, `ko`, `damage`, `move`, ..."""
    on_top: bool = False
    rested: bool = False
    face_up: bool = False
    host: int = NO_CARD
    followed_by: int = BOTH_PLAYERS
    """Who can keep track of the cards, if they knew them, in a pile that nobody sees."""
    same_object: bool = False
    holder: int | None = None
    """The player whose cards they are from now on, if that changes."""
    unflips: bool = False
    """They show their fronts again."""

    def apply(self, state: State) -> None:
        cards, to, on_top = state.cards, self.to, self.on_top
        is_public = self.face_up or state.zones[to].visibility is EVERYONE
        for uid in reversed(self.cards) if on_top else self.cards:
            card = cards[uid]
            piles = state.piles[card.owner]
            piles[card.zone].remove(card)
            is_same = self.same_object or card.zone == to == UNDER  # only its host is new
            if self.holder is not None:
                card.owner, piles = self.holder, state.piles[self.holder]
                card.arrived = state.turn  # to its new player it is a card just played
            if on_top:
                piles[to].insert(0, card)
            else:
                piles[to].append(card)
            if card.host != NO_CARD:
                host = cards[card.host]
                if card.zone == UNDER:
                    host.under = tuple([other for other in host.under if other != uid])
                else:
                    host.given = tuple([other for other in host.given if other != uid])
            if self.host != NO_CARD:
                if to == UNDER:
                    cards[self.host].under += (uid,)
                else:
                    cards[self.host].given += (uid,)
            card.host = self.host
            card.zone = to
            card.rested = self.rested
            card.face_up = self.face_up
            if self.unflips:
                card.flipped = card.hidden = False
            if is_public:
                card.known = BOTH_PLAYERS
            else:
                card.known = state.audience(to, card.owner) or card.known & self.followed_by
            if not is_same:
                card.era += 1
                card.arrived = state.turn
            elif state.zones[to].in_play:
                continue
            card.markers = 0
            card.named_markers = ()


@dataclass(slots=True)
class Turned:
    """Cards are rested or set as active."""

    cards: tuple[int, ...]
    rested: bool

    def apply(self, state: State) -> None:
        for uid in self.cards:
            state.cards[uid].rested = self.rested


@dataclass(slots=True)
class Faced:
    """Cards in a hidden pile are turned face-up or face-down."""

    cards: tuple[int, ...]
    face_up: bool

    def apply(self, state: State) -> None:
        for uid in self.cards:
            state.cards[uid].face_up = self.face_up
            state.cards[uid].known = BOTH_PLAYERS


@dataclass(slots=True)
class Flipped:
    """A two-sided card is turned over."""

    card: int

    def apply(self, state: State) -> None:
        state.cards[self.card].flipped = not state.cards[self.card].flipped


@dataclass(slots=True)
class Hidden:
    """Cards on the table are turned face down, or face up again."""

    cards: tuple[int, ...]
    hidden: bool

    def apply(self, state: State) -> None:
        for uid in self.cards:
            state.cards[uid].hidden = self.hidden


@dataclass(slots=True)
class MarkersChanged:
    card: int
    by: int
    name: str = ""

    def apply(self, state: State) -> None:
        card = state.cards[self.card]
        if self.name:
            counts = {
                **dict(card.named_markers),
                self.name: card.markers_named(self.name) + self.by,
            }
            card.named_markers = tuple(sorted(each for each in counts.items() if each[1]))
        else:
            card.markers += self.by


@dataclass(slots=True)
class Reordered:
    """A pile is shuffled, or put in order by the players in `followed_by`."""

    player: int
    zone: str
    order: tuple[int, ...]
    followed_by: int = 0

    def apply(self, state: State) -> None:
        pile = state.piles[self.player][self.zone]
        pile[:] = [state.cards[uid] for uid in self.order]
        audience = state.audience(self.zone, self.player)
        for card in pile:
            if not card.face_up:
                card.known = audience | card.known & self.followed_by


@dataclass(slots=True)
class Shown:
    """Cards are revealed to both players, or looked at by one."""

    cards: tuple[int, ...]
    to: int

    def apply(self, state: State) -> None:
        for uid in self.cards:
            state.cards[uid].known |= self.to


@dataclass(slots=True)
class Concealed:
    """Cards that were shown can no longer be told from the others in their pile."""

    cards: tuple[int, ...]

    def apply(self, state: State) -> None:
        for uid in self.cards:
            card = state.cards[uid]
            if not card.face_up:
                card.known = state.audience(card.zone, card.owner)


@dataclass(slots=True)
class ModifierBegan:
    modifier: Modifier

    def apply(self, state: State) -> None:
        state.modifiers += (self.modifier,)


@dataclass(slots=True)
class ModifiersEnded:
    ids: tuple[int, ...]

    def apply(self, state: State) -> None:
        state.modifiers = tuple([kept for kept in state.modifiers if kept.id not in self.ids])


@dataclass(slots=True)
class Marked:
    """A named fact is set, or with None removed: the attacker, a use of a limited ability."""

    name: str
    value: int | str | None

    def apply(self, state: State) -> None:
        if self.value is None:
            state.marks.pop(self.name, None)
        else:
            state.marks[self.name] = self.value


@dataclass(slots=True)
class TurnBegan:
    turn: int
    player: int

    def apply(self, state: State) -> None:
        state.turn = self.turn
        state.turn_player = self.player


@dataclass(slots=True)
class GameEnded:
    winner: int | None
    reason: str

    def apply(self, state: State) -> None:
        state.outcome = Outcome(self.winner, self.reason)


@dataclass(slots=True)
class Noted:
    """Something public that changes nothing by itself, kept so that a log can tell it."""

    what: str
    player: int
    cards: tuple[int, ...] = ()
    numbers: tuple[int, ...] = ()
    words: tuple[str, ...] = ()

    def apply(self, state: State) -> None:
        pass


Event = (
    Created | Moved | Turned | Faced | Flipped | MarkersChanged | Reordered | Shown | Concealed
    | ModifierBegan | ModifiersEnded | Marked | TurnBegan | GameEnded | Noted | Hidden
)  # fmt: skip


def fold(zones: Mapping[str, Zone], events: Iterable[Event]) -> State:
    """Rebuild a board from its events alone."""
    state = State(zones)
    for event in events:
        event.apply(state)
    return state
