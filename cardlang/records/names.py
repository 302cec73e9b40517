"""Names cards and places as one viewer may know them."""

from collections import Counter
from collections.abc import Mapping, Sequence

from cardlang.cards import CardDefinition
from cardlang.errors import CardlangError
from cardlang.kernel.events import Concealed, Event, Faced, Moved, Reordered, Shown
from cardlang.kernel.state import BOTH_PLAYERS, NO_CARD, UNDER, State
from cardlang.records.log import Log, Values
from cardlang.records.words import cards_counted, listed, numbered, side_up, tallied, words_of


class Names:
    """Follows a log's events, and names a card only while the viewer can tell which it is."""

    def __init__(
        self, log: Log, viewer: int | None, players: Sequence[str], labels: Mapping[int, str]
    ) -> None:
        if viewer not in (0, 1, None):
            raise CardlangError(f"there is no player {viewer!r}: the players are 0 and 1")
        self.log = log
        self.viewer = viewer
        self.players = players
        self.labels = labels
        self.words = words_of(log.game)
        self.state = State(log.zones)
        self._once_seen: set[int] = set()
        self.searched: set[int] = set()
        """Cards that a search has found, so that it is chance if they lie at an end."""
        self._copied: dict[int, CardDefinition | None] = {}

    def apply(self, event: Event) -> None:
        touched = event.cards if isinstance(event, Moved | Shown | Faced) else ()
        self._once_seen.update(filter(self.sees, touched))
        event.apply(self.state)
        if isinstance(event, Moved | Concealed):
            self.searched.difference_update(event.cards)
        elif isinstance(event, Reordered):
            self.searched.difference_update(event.order)
        self._once_seen.update(filter(self.sees, touched))

    def revalue(self, uid: int, values: Values) -> None:
        """A card that has become a copy goes by its new name from here on."""
        self._copied[uid] = values.copied

    def side(self, uid: int) -> CardDefinition:
        """What the card shows now."""
        return self._copied.get(uid) or side_up(self.log.cards[uid], self.state.cards[uid].flipped)

    def is_among(self, players: int) -> bool:
        """Whether the viewer learns what these players do."""
        return self.viewer is None or bool(players >> self.viewer & 1)

    def sees(self, uid: int) -> bool:
        return self.is_among(self.state.cards[uid].known)

    def has_seen(self, uid: int) -> bool:
        return uid in self._once_seen or self.sees(uid)

    def will_see(self, move: Moved, uid: int) -> bool:
        holder = self.state.cards[uid].owner if move.holder is None else move.holder
        audience = self.state.audience(move.to, holder)
        return self.sees(uid) or self.is_among(BOTH_PLAYERS if move.face_up else audience)

    def name(self, uid: int) -> str:
        """Of a card that the viewer sees."""
        if uid in self.labels:
            return self.labels[uid]
        card, side = self.state.cards[uid], self.side(uid)
        name = " ".join(side.name.split())
        if not self.state.zones[card.zone].in_play:
            return name
        piles = self.state.piles[card.owner]
        field = [c.uid for zone in piles if self.log.zones[zone].in_play for c in piles[zone]]
        return numbered(name, uid, [each for each in field if self.side(each).name == side.name])

    def owned(self, uid: int, once_seen: bool = False) -> str:
        if self.has_seen(uid) if once_seen else self.sees(uid):
            return f"{self.players[self.state.cards[uid].owner]}'s {self.name(uid)}"
        return f"a card in {self.pile(self.state.cards[uid].owner, self.state.cards[uid].zone)}"

    def source(self, uid: int) -> str:
        """An effect outlasts the sight of its card, and everyone saw whose effect it was."""
        return self.owned(uid, once_seen=True)

    def several(self, uids: Sequence[int], seen: Sequence[int], in_order: bool = False) -> str:
        """The `seen` ones by name and the others by number. Their order is kept only if asked."""
        alike = Counter(self.words.alike.get(self.log.cards[uid].category) for uid in seen)
        named = [self.name(u) for u in seen if self.log.cards[u].category not in self.words.alike]
        if not in_order:
            named = tallied(named)
        named += [f"{count} {word}" for word, count in alike.items() if word]
        if hidden := len(uids) - len(seen):
            named.append(cards_counted(hidden))
        return listed(named)

    def visible(self, uids: Sequence[int]) -> str:
        return self.several(uids, [uid for uid in uids if self.sees(uid)])

    def pile(self, player: int, zone: str) -> str:
        return f"{self.players[player]}'s {self.words.zone(zone)}"

    def origin(self, uids: Sequence[int]) -> str:
        """Where cards of one pile lie: under which cards, or at which end."""
        cards = [self.state.cards[uid] for uid in uids]
        if cards[0].host != NO_CARD:
            hosts = listed([self.source(host) for host in dict.fromkeys(c.host for c in cards)])
            return f"under {hosts}" if cards[0].zone == UNDER else hosts
        name = self.pile(cards[0].owner, cards[0].zone)
        pile = [card.uid for card in self.state.piles[cards[0].owner][cards[0].zone]]
        if cards[0].zone in self.words.ordered and not self.searched.issuperset(uids):
            for end, part in (("top", pile[: len(uids)]), ("bottom", pile[-len(uids) :])):
                if set(part) == set(uids):
                    return f"the {end} of {name}"
        return name

    def by_pile(self, uids: Sequence[int]) -> list[list[int]]:
        piles: dict[tuple[int, str], list[int]] = {}
        for uid in uids:
            card = self.state.cards[uid]
            piles.setdefault((card.owner, card.zone), []).append(uid)
        return list(piles.values())
