"""What each candidate for a deck is worth: guessed from the card, and corrected by play."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence

import numpy as np

from cardlang.cards import CardDefinition, Deck
from cardlang.language import nodes as n
from cardlang.language.tree import walk
from cardlang.playtest.drafting.asks import abilities_of
from cardlang.playtest.drafting.candidates import Candidates, Floats
from cardlang.playtest.drafting.text_worth import TextWorth
from cardlang.playtest.regression import Key, Regression, Terms

_SHORTLIST = 4
"""Play chooses among the cards of so many decks."""
_WIN_RATE = 0.012
"""About what one copy adds to a win rate, for each ordinary card that it is worth."""
_SPREADS = {"guess": 0.003, "quota": 0.004, "deed": 0.004, "card": 0.007, "side": 0.3}
_GUESSES = {"body": 0.45, "threat": 0.6, "guard": 1.0, "text": 0.35, "leader": 0.3}
"""How far each is trusted at first. Printed numbers and text mostly pay for each other."""
_MOST_NAMED = 2


def _prior(key: Key) -> tuple[float, float]:
    kind, name = key
    return _WIN_RATE * _GUESSES[name] if kind == "guess" else 0, _SPREADS[kind]


def _deeds(card: CardDefinition) -> Iterator[str]:
    """The kinds of thing that its text does, by which play tells of cards that it has not tried."""
    for node in walk(tuple(abilities_of(card))):
        if isinstance(node, n.Keyword):
            yield node.name
        elif isinstance(node, n.Draw) or (isinstance(node, n.Move) and node.to.zone == "hand"):
            yield "fills a hand"
        elif isinstance(node, n.Move):
            yield f"moves to {node.to.zone}"
        elif isinstance(node, n.CardStep):
            yield type(node).__name__
        yield from getattr(node, "timings", ())


class CardWorths:
    """Play corrects both the single card and the weight of each kind of guess."""

    def __init__(self, pool: Candidates, last_resorts: Container[CardDefinition] = ()) -> None:
        self._pool = pool
        text = TextWorth(pool.is_supplied, pool.shape.power_step, pool.leader)
        self._terms: dict[str, dict[Key, float]] = {}
        for at, card in enumerate(pool.cards):
            quotas = (q for q, holds in zip(pool.quotas, pool.in_quota[at], strict=True) if holds)
            self._terms[card.id] = {
                ("guess", "body"): pool.shape.body_worth(card),
                ("guess", "threat"): float(card.power >= pool.shape.plain_leader.sides[-1].power),
                ("guess", "guard"): pool.shape.guard_worth(card),
                ("guess", "text"): text.of(card),
                ("guess", "leader"): float(pool.leader_asks[at]),
                **{("quota", quota.name): 1 for quota in quotas},
                **{("deed", deed): 1 for deed in _deeds(card)},
            }
        self.regression = Regression(_prior)
        self.regression.know(list(self._terms.values()))
        self._last_resort: Floats = 100.0 * np.array([card in last_resorts for card in pool.cards])

    def shortlist(self, kept: Mapping[CardDefinition, int]) -> None:
        """Games are too few to judge hundreds of cards, so the rest are only for emergencies."""
        worths, listed = self.worths(), np.zeros(len(self._pool.cards), dtype=bool)
        for _ in range(_SHORTLIST):
            listed[self._pool.held(self._pool.draft(worths - 10 * listed, kept))] = True
        self._last_resort += 100 * ~listed
        for at in np.flatnonzero(listed):
            card_id = self._pool.cards[at].id
            self._terms[card_id]["card", card_id] = 1
        self.regression.know(list(self._terms.values()))

    def worths(self) -> Floats:
        fit = self.regression.fit()
        return fit.values(fit.matrix(list(self._terms.values()))) / _WIN_RATE - self._last_resort

    def guesses(self, rng: np.random.Generator) -> Iterator[Floats]:
        """Worths as they may truly be, so that a card is tried as often as it may be the best."""
        fit = self.regression.fit()
        worths, matrix = self.worths(), fit.matrix(list(self._terms.values()))
        spread = matrix @ np.linalg.cholesky(fit.covariance) / _WIN_RATE
        while True:
            yield worths + spread @ rng.standard_normal(len(fit.mean))

    def terms_of(self, deck: Deck) -> Terms:
        terms: dict[Key, float] = {}
        for card_id, copies in Counter(card.id for card in deck.cards).items():
            for key, amount in self._terms[card_id].items():
                terms[key] = terms.get(key, 0) + copies * amount
        return terms

    def reasons(self, at: int, held: Sequence[int]) -> Iterator[str]:
        """Why the card at this place is in a deck of those that are `held`."""
        pool, card = self._pool, self._pool.cards[at]
        terms = self._terms[card.id]
        if pool.leader_asks[at]:
            yield "the Leader asks for it"
        if askers := [pool.cards[other].id for other in held if pool.asks[other, at]]:
            more = f" and {len(askers) - _MOST_NAMED} more" * (len(askers) > _MOST_NAMED)
            yield f"asked for by {', '.join(askers[:_MOST_NAMED])}{more}"
        if pool.asks[at, held].any():
            yield "the deck has what it asks for"
        if terms["guess", "text"] >= 1 + 0.3 * card.cost:
            yield "strong text for its cost"
        if terms["guess", "body"] >= 0 and card.power:
            yield "power for its cost"
        elif terms["guess", "threat"]:
            yield "can hit a Leader"
        if terms["guess", "guard"] > 0:
            yield pool.shape.guard_name
        if ("card", card.id) in terms:
            fit = self.regression.fit()
            own = fit.matrix([{("card", card.id): 1}])
            if fit.values(own)[0] > fit.errors(own)[0]:
                yield "did better in play than it reads"
        place = (quota.name for quota in pool.shape.curve if quota.holds(card))
        yield "fills the side deck" if pool.is_side[at] else f"fills {next(place, 'the deck')}"
