"""Weighs single cards, hands and counts at one stage of a game."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cardlang.interpreter.faces import Face
from cardlang.playtest.bots.measures import Measures
from cardlang.playtest.bots.prospects import USUAL_LIFE, Lives, Prospect, prospect_of

_MOST_REMEMBERED = 4096
_MOST_LIVES = 6
_LOW_DECK = 6
_RESOURCE = 0.2
"""What a resource would gain if it went to something other than a card."""
_DORMANT = 0.3
"""What is left of an ability's worth while its conditions are not met."""
PLAYS = ("first_plays", "second_plays", "third_plays")
_CURVE = (0.3, 0.28, 0.2, 0.12)
"""The share of a card's merit that counts: in each of three turns, and if it is yet too dear."""


class Held(NamedTuple):
    """A card in hand."""

    worth: float
    """Whether or not it is ever played."""
    merit: float
    """What playing it would add to that."""
    guard: int
    prospect: Prospect


class Scale:
    def __init__(self, measures: Measures, weights: dict[str, float]) -> None:
        self.measures, self.weights = measures, weights
        self.prospect = lru_cache(_MOST_REMEMBERED)(self._prospect)
        self.body = lru_cache(_MOST_REMEMBERED)(self._body)
        self._lives = [weights[f"life_{max(left, 1)}"] for left in range(_MOST_LIVES + 1)]
        self.held = lru_cache(_MOST_REMEMBERED)(self._held)
        self.curve = lru_cache(_MOST_REMEMBERED)(self._curve)
        self.next_card = lru_cache(_MOST_REMEMBERED)(self._next_card)
        self.counts = lru_cache(_MOST_REMEMBERED)(self._counts)

    def weigh(self, **amounts: float) -> float:
        weights, worth = self.weights, 0.0
        for name, amount in amounts.items():
            worth += weights[name] * amount
        return worth

    def _prospect(self, face: Face) -> Prospect:
        return prospect_of(face.abilities, self.measures.step)

    def life(self, left: int, burn: float = 0) -> float:
        """The worth of the top one of so many Life cards, if text may well `burn` one."""
        usual = self._lives[min(max(left, 0), _MOST_LIVES)]
        return usual + burn * (self.life(left - 1) - usual) if burn else usual

    def lives(self, moved: Lives, own: int, foes: int) -> float:
        """What they are worth beyond usual Life cards, to players who have so many."""
        gained, taken = self.life(own + 1) - USUAL_LIFE, self.life(foes) - USUAL_LIFE
        return moved.gained * gained + min(moved.taken, foes) * taken

    def _next_card(self, hand: int, guard: float, wall: float) -> float:
        """The worth of one more unseen card in a hand of so many."""
        usual = self.weigh(cards=1, unseen=1, guard=guard, walls=wall)
        return max(usual + self.weigh(long_hand=hand > 6, short_hand=-(hand < 3)), 0.3)

    def printed(self, face: Face) -> float:
        """The card's worth in play, with nothing done to it."""
        return self.body(face, face.power, face.keywords, False, True)

    def plays(self, hand: Sequence[tuple[float, int, bool]], incomes: Sequence[int]) -> float:
        """Shares the coming turns among cards: each a merit, a cost, and whether it defends."""
        budgets, weights, worth = list(incomes), self.weights, 0.0
        for merit, cost, defends in sorted(hand, reverse=True):
            for turn, budget in enumerate(budgets if merit else ()):
                if cost <= budget:
                    budgets[turn] = budget - cost
                    worth += weights[PLAYS[turn]] * merit
                    break
            else:
                spare = weights["spare_guards" if defends else "spare_cards"]
                worth += weights["later_plays"] * merit + spare / 2 if cost > incomes[-1] else spare
        return worth

    def _curve(self, hand: tuple[Face, ...], incomes: tuple[int, ...]) -> float:
        """What it is worth to have these cards to spend the resources of so many turns on."""
        budgets, total = list(incomes), 0.0
        for merit, cost in sorted([(self.held(f).merit, f.cost) for f in hand], reverse=True):
            turn = next((k for k, budget in enumerate(budgets) if cost <= budget), None)
            if turn is None:
                total += merit * _CURVE[-1] * (cost > incomes[-1])
            else:
                budgets[turn] -= cost
                total += merit * _CURVE[turn]
        return self.weights["curve"] * total

    def opening(self, hand: Sequence[Face]) -> float:
        """What a first hand has to play in each of the first turns."""
        left, total = [(self.held(face).merit, face.cost) for face in hand], 0.0
        for turn, income in enumerate(self.measures.first_incomes):
            merit, cost = max([each for each in left if each[1] <= income], default=(0, 0))
            if merit:
                left.remove((merit, cost))
                total += (merit + 0.5) * 0.8**turn
        return total

    def _body(
        self, face: Face, power: int, keywords: frozenset[str], is_leader: bool, works: bool
    ) -> float:
        measures, text = self.measures, self.prospect(face)
        edge = (power - measures.par) / measures.step
        worths = measures.keyword_worths
        amounts = {
            "keywords": sum([worths.get(word, 0) for word in sorted(keywords)]),
            "gained_keywords": len(keywords - face.keywords - {"Blocker", "Rush"}),
        }
        if is_leader:
            return self.weigh(leader_power=edge, **amounts)
        use = 1 if works else _DORMANT
        amounts.update(recurring=use * text.recurring, paid=use * text.paid)
        amounts.update(attacking=use * text.attacking, ramp=use * text.ramp)
        amounts.update(standing=text.standing, parting=text.parting)
        if not measures.fights(face):
            return self.weigh(fixtures=1, fixture_cost=face.cost, **amounts)
        share, blocks = 0.4 if text.is_disarmed else 1, "Blocker" in keywords
        return self.weigh(
            bodies=1,
            cost=face.cost,
            near_par=share * min(max(edge + 3, 0), 3),
            at_par=share * (edge >= 0),
            over_par=share * min(max(edge, 0), 2),
            far_over_par=share * min(max(edge - 2, 0), 8),
            blockers=blocks,
            blocker_power=blocks * min(max(edge + 1, 0), 5),
            **amounts,
        )

    def _held(self, face: Face) -> Held:
        measures, text = self.measures, self.prospect(face)
        guard = measures.guard_of(face, "hand")
        wall = max(text.counter.steps - 0.7 * face.cost, 1) if text.counter else 0
        worth = self.weigh(cards=1, guard=guard / measures.step, walls=wall)
        played = 0.8 * text.arrival + (self.printed(face) if measures.stays(face) else 0)
        merit = max(played - worth - _RESOURCE * face.cost, 0)
        if measures.stays(face) or not text.counter:  # a card is designed to be worth its cost
            merit = 0.7 * merit + 0.1 * min(face.cost, 10)
        return Held(worth, merit, guard, text)

    def _counts(self, life: int, burn: float, hand: int, deck: int) -> float:
        lives = sum(map(self.life, range(1, life + 1))) - burn * self.life(life)
        return lives + self.weigh(
            short_hand=max(3 - hand, 0),
            long_hand=max(hand - 6, 0),
            crowded_hand=max(hand - 9, 0),
            short_deck=max(_LOW_DECK - deck, 0) ** 2,
        )
