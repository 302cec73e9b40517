"""What each move of a turn gained and cost when it was tried."""

from collections import Counter
from dataclasses import dataclass, field

from cardlang.interpreter.faces import Face
from cardlang.kernel.decisions import Option
from cardlang.playtest.bots.measures import Move

WORTHWHILE = 0.03
_RESOURCE = 0.6
"""What one that is set active again may gain."""
_PRICE = 0.25
"""What one that is not spent is sure to gain."""

Key = tuple[str, object, object, object]
"""A move, without what tells one copy in a hand from another."""


@dataclass(slots=True)
class Offer:
    """What a move did when it was last tried."""

    gain: float
    """It leaves out the resources, which are its price."""
    price: int
    is_late: bool = False
    """It is better made after the attacks."""
    choices: Move = ()
    """The answers that did better than hunches."""
    tries: int = 1

    @property
    def is_good(self) -> bool:
        return self.gain - _RESOURCE * min(self.price, 0) > WORTHWHILE


@dataclass(slots=True)
class Notes:
    """What has been learnt in one turn."""

    offers: dict[Key, Offer] = field(default_factory=dict)
    wanted: dict[Face, float] = field(default_factory=dict)
    """What each card in hand would gain if it were played now."""
    made: Counter[Option] = field(default_factory=Counter)
    """The moves that have really been made."""
    drains: dict[Key, Move] = field(default_factory=dict)
    """The moves that give up resources for good, each with the answers by which it does."""
    takes: dict[Key, set[int]] = field(default_factory=dict)
    """The attackers that a move would take away, which risk nothing by attacking first."""

    def add(self, key: Key, offer: Offer, is_first_move: bool) -> None:
        if old := self.offers.get(key):
            offer.tries, offer.choices = old.tries + 1, old.choices
            if not is_first_move and offer.gain < old.gain:  # it may be only the moves before it
                offer.gain = (offer.gain + old.gain) / 2
        self._keep(key, offer)

    def add_variant(self, key: Key, offer: Offer, move: Move) -> None:
        """It takes the place of the usual way of making the move only if it is better."""
        if old := self.offers.get(key):
            if offer.gain <= old.gain + 0.15 * offer.is_late + _PRICE * (offer.price - old.price):
                return
            offer.choices = move[1:] if key[0] != "give" else ()
        self._keep(key, offer)

    def _keep(self, key: Key, offer: Offer) -> None:
        self.offers[key] = offer
        if isinstance(key[1], Face):
            self.wanted[key[1]] = offer.gain - _PRICE * offer.price
