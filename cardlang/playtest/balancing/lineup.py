"""The Leaders and cards with which a set is tried, and the decks that are drafted from them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from cardlang.cards import CardDefinition, Deck
from cardlang.errors import TooFewCards
from cardlang.formats.playability import is_refused
from cardlang.playtest.drafting.asks import asks_of, face_of, fits, is_served_by
from cardlang.playtest.drafting.candidates import Candidates, Floats, copies_allowed, suits
from cardlang.playtest.drafting.card_worths import CardWorths
from cardlang.playtest.drafting.stand_ins import stand_in_leader
from cardlang.rules.settings import Rules

_DECKS_OF_CARDS = 2.05
"""Each Leader has cards for over two decks, so that the two in a game need share none."""
_MIRRORS = 0.85
"""The share of games in which both decks are from one pool. Those tell most about its cards."""
_TWINS = 0.35
"""The share of games in which one deck has its Leader's plain twin."""
_POOR = 1.0
"""How much less than the usual card a suspect is guessed to be worth."""
_CARDS_IN_A_GAME = 25
_NOISE = 0.7
_SET_APART = 1000.0


class Lineup:
    def __init__(
        self, cards: Sequence[CardDefinition], others: Sequence[CardDefinition], rules: Rules
    ) -> None:
        """The `others` only fill gaps: Leaders that the set lacks, and cards where it has few."""
        self._rules, self._others = rules, others
        own = [card for card in cards if card.category != "leader"]
        leaders = [card for card in cards if card.category == "leader"]
        self.twins = {leader.id: stand_in_leader(leader) for leader in leaders}
        """For each of the set's Leaders, a plain one that plays the same cards."""
        for card in sorted(own, key=lambda card: len(card.colors)):
            leaders += self._further_leader(card, own, leaders)
        homes = {card.id: self._homes(card, leaders) for card in own}
        self.pools = [
            self._pool(leader, [card for card in own if leader in homes[card.id]])
            for leader in leaders
        ]
        self.copies = {
            card.id: int(copies)
            for pool in self.pools
            for card, copies in zip(pool.cards, pool.copies, strict=True)
        }
        """How many a deck holds of each card that is in any pool."""
        place = {card_id: at for at, card_id in enumerate(self.copies)}
        self._places = [np.array([place[card.id] for card in pool.cards]) for pool in self.pools]

    def _homes(
        self, card: CardDefinition, leaders: Sequence[CardDefinition]
    ) -> list[CardDefinition]:
        """A card that asks for a Leader is judged with that Leader, if there is one."""
        suited = [each for each in leaders if suits(card, each)]
        allowed = [each for each in suited if copies_allowed(card, each, self._rules)]
        return [each for each in allowed if is_served_by(card, each)] or allowed

    def _further_leader(
        self, card: CardDefinition, own: Sequence[CardDefinition], leaders: list[CardDefinition]
    ) -> list[CardDefinition]:
        homes = self._homes(card, leaders)
        if homes and is_served_by(card, homes[0]):
            return []
        plain = stand_in_leader(card, [each for each in own if each.colors == card.colors])
        loaded = [each for each in self._others if each.category == "leader" and suits(card, each)]
        loaded = [each for each in loaded if not is_refused(each)]

        def kinship(leader: CardDefinition) -> int:
            kin = {*leader.types, *leader.traits}
            return sum(suits(c, leader) and not kin.isdisjoint(c.types + c.traits) for c in own)

        ranked = sorted(loaded, key=lambda each: (-kinship(each), len(each.colors)))
        kindred = [each for each in ranked if kinship(each)]
        for leader in self._homes(card, [*kindred, plain, *ranked[len(kindred) :]]):
            if not homes or is_served_by(card, leader):
                return [leader]
        return []

    def _pool(self, leader: CardDefinition, own: list[CardDefinition]) -> Candidates:
        pool = Candidates(leader, own, self._rules)
        lacking = _DECKS_OF_CARDS * pool.size - int(pool.copies @ ~pool.is_side)
        wanted = [ask for c in (leader, *own) for ask in asks_of(c) if not pool.is_supplied(ask)]
        suited = [card for card in self._others if suits(card, leader)]
        support: dict[CardDefinition, None] = {}
        if suited and (lacking > 0 or wanted):
            others = Candidates(leader, suited, self._rules)
            worths = CardWorths(others).worths()
            best = [int(at) for at in np.argsort(-worths, kind="stable")]
            for ask in wanted:
                fitting = [others.cards[at] for at in best if fits(ask, face_of(others.cards[at]))]
                support |= dict.fromkeys(fitting[:2])
            for at in best:
                if lacking > 0 and not others.is_side[at]:
                    support[others.cards[at]] = None
                    lacking -= int(others.copies[at])
        pool = Candidates(leader, [*own, *support], self._rules, _DECKS_OF_CARDS)
        if pool.copies @ ~pool.is_side < pool.size:
            raise TooFewCards(
                f"{leader.id} {leader.name} allows too few of the cards for a deck: load more"
            )
        return pool

    def suspects(self) -> set[str]:
        """The cards that look poor before any game."""
        found = set()
        for pool in self.pools:
            worths = CardWorths(pool).worths()
            found |= {
                pool.cards[at].id for at in np.flatnonzero(worths < np.median(worths) - _POOR)
            }
        return found

    def drafts(
        self, games: int, each: int, needs: Mapping[str, float], rng: np.random.Generator
    ) -> list[list[Deck]]:
        """`each` decks for each game. A card is drafted the more, the more its games are needed."""
        logs = np.log([needs.get(card_id, 1) for card_id in self.copies])
        wants = [[needs.get(c.id, 0) for c in (pool.leader, *pool.cards)] for pool in self.pools]
        # One game serves many cards at once, so a pool needs what its neediest card does.
        shares = np.array([max(*wanted, sum(wanted) / _CARDS_IN_A_GAME, 0.1) for wanted in wants])
        drafted = []
        for chosen in rng.choice(len(shares), (games, each), p=shares / shares.sum()):
            pools = [chosen[0]] * each if rng.random() < _MIRRORS else list(chosen)
            halves = {at: self._halves(at, rng) for at in dict.fromkeys(pools)}
            worths = _NOISE * (logs + rng.gumbel(size=len(logs)))
            decks = [self._draft(at, worths, halves[at] != seat) for seat, at in enumerate(pools)]
            seat = rng.integers(each)
            if rng.random() < _TWINS and (twin := self.twins.get(decks[seat].leader.id)):
                decks[seat] = replace(decks[seat], leader=twin)
            drafted.append(decks)
        return drafted

    def _halves(self, at: int, rng: np.random.Generator) -> NDArray[np.int64]:
        """The seat that each card is meant for. A card that both decks hold tells nothing."""
        is_side = self.pools[at].is_side
        order = np.argsort(rng.random(len(is_side)) + is_side)
        return (np.argsort(order) + rng.integers(2)) % 2

    def _draft(self, at: int, worths: Floats, is_others: NDArray[np.bool_]) -> Deck:
        pool, places = self.pools[at], self._places[at]
        apart = np.where(pool.is_side, np.inf, _SET_APART)
        return pool.draft(worths[places] - np.where(is_others, apart, 0))
