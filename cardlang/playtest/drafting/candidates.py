"""The cards that one Leader's deck can hold, and drafting a legal deck from them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from cardlang.cards import CardDefinition, Deck
from cardlang.errors import IllegalDeck
from cardlang.games import registration, rulebook
from cardlang.playtest.drafting.asks import Ask, asks_of, face_of, fits
from cardlang.playtest.drafting.stand_ins import stand_in_cards
from cardlang.rules.settings import Rules

Floats = NDArray[np.float64]

PLAYSET = 4
_OVER_QUOTA = 0.5
"""The worth that a card loses for each playset by which it would pass a quota."""
_SYNERGY = 0.3
_ENOUGH_TO_FIND = 16
_NO_DISTINCTION = 0.8
"""What asks for more than this share of the candidates does not prefer any."""


def suits(card: CardDefinition, leader: CardDefinition) -> bool:
    """Whether it is in the Leader's colours. Where a game allows others, they are hard to pay."""
    is_playable = card.category != "leader" and card.game == leader.game
    return is_playable and set(card.colors) <= set(leader.colors)


def copies_allowed(card: CardDefinition, leader: CardDefinition, rules: Rules) -> int:
    """Up to a playset. It is 0 for a card whose text is refused."""
    check = rulebook(leader.game).check_deck
    for copies in range(PLAYSET, 0, -1):
        if all(each.card != card.id for each in check(Deck(leader, (card,) * copies), rules)):
            return copies
    return 0


class Candidates:
    """Arrays here have one entry for each of `cards`."""

    def __init__(
        self,
        leader: CardDefinition,
        cards: Iterable[CardDefinition],
        rules: Rules,
        stand_ins_up_to: float = 0,
    ) -> None:
        """Stand-ins are added until there are cards for `stand_ins_up_to` decks."""
        self.leader, self._rules = leader, rulebook(leader.game).rule_table.resolve(rules)
        self.shape = registration(leader.game).deck_shape()
        self.size, self.side_size = self.shape.sizes(self._rules)
        self._leader_face = face_of(leader)
        allowed = {card: copies_allowed(card, leader, rules) for card in cards}
        held = sum(copies for card, copies in allowed.items() if not self.shape.is_side(card))
        for card in islice(stand_in_cards(leader, list(allowed)), 20 * self.size):
            if held >= stand_ins_up_to * self.size:
                break
            allowed[card] = copies_allowed(card, leader, rules)
            held += allowed[card]
        self.cards = [card for card, copies in allowed.items() if copies]
        self.is_side = np.array([self.shape.is_side(card) for card in self.cards], dtype=bool)
        self.copies = np.array([allowed[card] for card in self.cards], dtype=int)
        """How many a draft takes at once. Fewer will do in a side deck, which is always at hand."""
        each_side = max(2, -(-self.side_size // max(self.is_side.sum(), 1)))
        self.copies[self.is_side] = np.minimum(self.copies[self.is_side], each_side)
        self.quotas = (*self.shape.curve, *self.shape.other_quotas)
        counted = [[quota.holds(card) for card in self.cards] for quota in self.quotas]
        self.in_quota = np.array(counted, dtype=bool).T & ~self.is_side[:, None]
        self._faces = [face_of(card) for card in self.cards]
        self._fitting: dict[Ask, NDArray[np.bool_]] = {}
        self.leader_asks = self._asked_by(leader)
        self.asks = np.zeros((len(self.cards), len(self.cards)))
        """Whether the card of a row asks for the card of a column."""
        for at, card in enumerate(self.cards):
            self.asks[at] = self._asked_by(card)
        np.fill_diagonal(self.asks, 0)
        self._wanted = np.minimum(self.asks @ self.copies, _ENOUGH_TO_FIND)

    def _fit(self, ask: Ask) -> NDArray[np.bool_]:
        if ask not in self._fitting:
            self._fitting[ask] = np.array([fits(ask, face) for face in self._faces], dtype=bool)
        return self._fitting[ask]

    def _asked_by(self, card: CardDefinition) -> NDArray[np.bool_]:
        asked = np.zeros(len(self.cards), dtype=bool)
        for fitting in map(self._fit, asks_of(card)):
            if fitting.sum() <= _NO_DISTINCTION * len(self.cards):
                asked |= fitting
        return asked

    def is_supplied(self, ask: Ask) -> bool:
        return fits(ask, self._leader_face) or bool(self._fit(ask).any())

    def draft(self, worths: Floats, kept: Mapping[CardDefinition, int] | None = None) -> Deck:
        """The legal deck of most worth that taking the best card, again and again, finds.

        A card whose worth is minus infinity is left out.
        """
        fixed = {self.cards.index(card): copies for card, copies in (kept or {}).items()}
        taken, worths = dict(fixed), worths.copy()
        while True:
            self._fill(taken, worths)
            copies = Counter({self.cards[at]: count for at, count in taken.items()})
            deck = Deck(self.leader, tuple(copies.elements()))
            if not (problems := rulebook(self.leader.game).check_deck(deck, self._rules)):
                return deck
            # A limit that several cards share is blamed on the last of them.
            blamed = {each.card for each in problems}
            if not (out := [at for at in taken if self.cards[at].id in blamed and at not in fixed]):
                raise IllegalDeck(f"no legal deck for {self.leader.name}: {problems[0].message}")
            for at in out:
                worths[at] = -np.inf
                del taken[at]

    def _fill(self, taken: dict[int, int], worths: Floats) -> None:
        counts = np.zeros(len(self.cards))
        counts[list(taken)] = list(taken.values())
        supply = self.asks @ counts
        for is_side, size in ((False, self.size), (True, self.side_size)):
            is_here = self.is_side == is_side
            while (room := size - int(counts @ is_here)) > 0:
                is_open = is_here & (counts == 0) & (worths > -np.inf)
                if not is_open.any():
                    break
                now = worths + self._synergy(counts, supply) - self._crowding(counts)
                at = int(np.where(is_open, now, -np.inf).argmax())
                counts[at] = taken[at] = min(int(self.copies[at]), room)
                supply += counts[at] * self.asks[:, at]

    def _crowding(self, counts: Floats) -> Floats:
        room = self.size * np.array([quota.share for quota in self.quotas]) - counts @ self.in_quota
        crowding: Floats = self.in_quota @ np.maximum(1 - room / PLAYSET, 0) * _OVER_QUOTA
        return crowding

    def _synergy(self, counts: Floats, supply: Floats) -> Floats:
        """A card gains by being asked for, and loses if the deck fills up without what it asks."""
        lack = np.maximum(self._wanted - supply, 0) / np.maximum(self._wanted, 1)
        held = counts > 0
        asked = np.minimum(lack[held] @ self.asks[held], 1.5)
        synergy: Floats = _SYNERGY * (asked - 2 * lack * min(counts.sum() / self.size, 1))
        return synergy

    def held(self, deck: Deck) -> Sequence[int]:
        """The places of the deck's cards."""
        ids = {card.id for card in deck.cards}
        return [at for at, card in enumerate(self.cards) if card.id in ids]
