"""Weighs single cards, hands and counts at one stage of a game."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cardlang.interpreter.faces import Face
from cardlang.playtest.bots.measures import Measures
from cardlang.playtest.bots.prospects import Prospect, prospect_of
from cardlang.playtest.bots.weights import Term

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
_UNPLAYED = ("later_plays", "spare_guards", "spare_cards")


class Held(NamedTuple):
    """A card in hand."""

    term: Term
    """Whether or not it is ever played."""
    merit: float
    """What playing it would add to that."""
    guard: int
    prospect: Prospect


class Scale:
    def __init__(self, measures: Measures, weights: dict[str, float]) -> None:
        self.measures, self.weights = measures, weights
        self.body = lru_cache(_MOST_REMEMBERED)(self._body)
        self.held = lru_cache(_MOST_REMEMBERED)(self._held)
        self.curve = lru_cache(_MOST_REMEMBERED)(self._curve)
        self.counts = lru_cache(_MOST_REMEMBERED)(self._counts)

    def term(self, **amounts: float) -> Term:
        weights = self.weights
        return Term(sum([weights[name] * amount for name, amount in amounts.items()]), amounts)

    def prospect(self, face: Face) -> Prospect:
        return prospect_of(face.abilities, self.measures.step)

    def life(self, left: int) -> float:
        """The worth of the top one of so many Life cards."""
        return self.weights[f"life_{min(max(left, 1), _MOST_LIVES)}"]

    def printed(self, face: Face) -> float:
        """The card's worth in play, with nothing done to it."""
        return self.body(face, face.power, face.keywords, False, True)[0].worth

    def plays(self, hand: Sequence[tuple[float, int, bool]], incomes: Sequence[int]) -> Term:
        """Shares the coming turns among cards: each a merit, a cost, and whether it defends."""
        budgets, amounts = list(incomes), dict.fromkeys((*PLAYS, *_UNPLAYED), 0.0)
        for merit, cost, defends in sorted(hand, reverse=True):
            for turn, budget in enumerate(budgets if merit else ()):
                if cost <= budget:
                    budgets[turn] = budget - cost
                    amounts[PLAYS[turn]] += merit
                    break
            else:
                is_early = cost > incomes[-1]
                amounts["later_plays"] += merit * is_early
                amounts["spare_guards" if defends else "spare_cards"] += 0.5 if is_early else 1
        return self.term(**amounts)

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
    ) -> tuple[Term, Prospect]:
        measures, text = self.measures, self.prospect(face)
        edge = (power - measures.par) / measures.step
        worths = measures.keyword_worths
        amounts = {
            "keywords": sum([worths.get(word, 0) for word in sorted(keywords)]),
            "gained_keywords": len(keywords - face.keywords - {"Blocker", "Rush"}),
        }
        if is_leader:
            return self.term(leader_power=edge, **amounts), text
        use = 1 if works else _DORMANT
        amounts.update(recurring=use * text.recurring, paid=use * text.paid)
        amounts.update(standing=text.standing, parting=text.parting)
        if not measures.fights(face):
            return self.term(fixtures=1, fixture_cost=face.cost, **amounts), text
        share, blocks = 0.4 if text.is_disarmed else 1, "Blocker" in keywords
        return self.term(
            bodies=1,
            cost=face.cost,
            near_par=share * min(max(edge + 3, 0), 3),
            at_par=share * (edge >= 0),
            over_par=share * min(max(edge, 0), 2),
            far_over_par=share * min(max(edge - 2, 0), 8),
            blockers=blocks,
            blocker_power=blocks * min(max(edge + 1, 0), 5),
            **amounts,
        ), text

    def _held(self, face: Face) -> Held:
        measures, text = self.measures, self.prospect(face)
        guard = measures.guard_of(face, "hand")
        wall = max(text.counter.steps - 0.7 * face.cost, 1) if text.counter else 0
        term = self.term(cards=1, guard=guard / measures.step, walls=wall)
        played = 0.8 * text.arrival + (self.printed(face) if measures.stays(face) else 0)
        merit = max(played - term.worth - _RESOURCE * face.cost, 0)
        if measures.stays(face) or not text.counter:  # a card is designed to be worth its cost
            merit = 0.7 * merit + 0.1 * min(face.cost, 10)
        return Held(term, merit, guard, text)

    def _counts(self, life: int, hand: int, deck: int) -> Term:
        lives = {f"life_{left}": 1 for left in range(1, min(life, _MOST_LIVES - 1) + 1)}
        lives[f"life_{_MOST_LIVES}"] = max(life - _MOST_LIVES + 1, 0)
        return self.term(
            short_hand=max(3 - hand, 0),
            long_hand=max(hand - 6, 0),
            crowded_hand=max(hand - 9, 0),
            short_deck=max(_LOW_DECK - deck, 0) ** 2,
            **lives,
        )
