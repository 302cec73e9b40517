"""Judges each move by the position that it leads to, and spends a turn's resources as a whole."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from cardlang.games import registration
from cardlang.interpreter.views import View
from cardlang.kernel.decisions import DONE, END_TURN, PASS, Decision, Option, option
from cardlang.language import nodes as n
from cardlang.playtest.bots.foresight import Foresight, guarding
from cardlang.playtest.bots.heuristic import MOST_REPEATS, HeuristicBot
from cardlang.playtest.bots.measures import Measures, Move, Weights, weights_of
from cardlang.playtest.bots.positions import Position

_THOUGHT = 600
"""The answers that trials may take in one turn. The rest of it is played by rules of thumb."""
_MOST_CHOICES = 4
_MOST_OFFERS = 12
_WORTHWHILE = 0.04
_RESOURCE = 0.25
_BY_RULE_OF_THUMB = frozenset(
    {"mulligan", "go_first", "charge", "energy", "z_energy", "alike", "life_card", "declare"}
)


class Offer(NamedTuple):
    """Something to spend resources on. One with no move keeps them for the defence."""

    move: Move
    gain: float
    price: int
    is_late: bool = False
    """It is better made after the attacks."""
    draws: bool = False
    leaves: frozenset[Option] = frozenset()
    """The options that there are afterwards."""


class PlannerBot(HeuristicBot):
    def __init__(self, seed: int = 0, weights: Weights | None = None) -> None:
        super().__init__(seed)
        self._weights = weights
        self._measures: Measures | None = None
        self._rng = Random(seed)
        self._thought: Counter[int] = Counter()
        self._offers: dict[Move, Offer] = {}
        self._offers_of: object = None
        """The moment for which they hold."""

    def best(self, view: View, decision: Decision) -> Move:
        is_spent = self._thought[view.turn] > _THOUGHT
        if is_spent or decision.kind in _BY_RULE_OF_THUMB:
            return super().best(view, decision)
        if self._measures is None:
            self._measures = registration(view.game).measures()(
                self._weights or weights_of(view.game)
            )
        measures = self._measures
        sight = Foresight(view, measures, self._rng)
        if decision.kind == "main":
            move = self._main_phase(sight, decision)
        elif decision.kind == measures.defence:
            move = self._defence(sight, decision)
        elif decision.kind == "offense":
            move = self._offense(sight, decision)
        else:
            is_attacked = view.attacker is not None and view.turn_player != view.player
            move = _best_of(sight, self._choices(view, decision), is_attacked)
        self._thought[view.turn] += sight.answers + 1
        return move or super().best(view, decision)

    def _fresh(self, view: View, options: Sequence[Option]) -> Iterator[Move]:
        """One of each copy in a hand, and nothing that has been repeated for long enough."""
        distinct: dict[object, Option] = {}
        for choice in options:
            card = None if choice.card is None else view.card(choice.card)
            is_copy = card and card.zone == "hand"
            alike = (card.definition.id, card.cost) if card and is_copy else choice.card
            if choice.action != "activate" or self._made[choice,] < MOST_REPEATS:
                distinct.setdefault((choice.action, alike, choice.target, choice.number), choice)
        return ((choice,) for choice in distinct.values())

    # What card text asks

    def _choices(self, view: View, decision: Decision) -> list[Move]:
        """The likeliest first, as that one is taken if none is better."""
        likely = list(islice(self.candidates(view, decision), _MOST_CHOICES))
        if _only_orders(view, decision):
            return likely[:1]
        if decision.kind not in ("cards", "make_room"):
            likely += islice(self._fresh(view, decision.options), 2 * _MOST_CHOICES)
        return list(dict.fromkeys([*likely, *[(DONE,)] * (DONE in decision.options)]))

    # Battles

    def _defence(self, sight: Foresight, decision: Decision) -> Move:
        view, measures = sight.view, sight.measures
        plain = {choice for choice, _ in measures.helps(view)}
        texts = [c for c in decision.options if c.action in ("counter", "activate")]
        guard = guarding(view, measures, view)
        moves = [(PASS,), *[guard] * bool(guard)]
        moves += islice(self._fresh(view, [c for c in texts if c not in plain]), _MOST_CHOICES)
        return _best_of(sight, moves, defends=True)

    def _offense(self, sight: Foresight, decision: Decision) -> Move:
        skills = [choice for choice in decision.options if choice.action == "activate"]
        moves = list(islice(self._fresh(sight.view, skills), _MOST_CHOICES))
        if moves and (best := _best_of(sight, [(), *moves])):
            return best
        target = sight.view.card(sight.view.target or 0)
        may_win = target and target.zone == "leader" and sight.view.count(target.owner, "life") <= 2
        usual = self.candidates(sight.view, decision)
        return next((move for move in usual if may_win or move[0].action != "activate"), (PASS,))

    # The Main Phase

    def _main_phase(self, sight: Foresight, decision: Decision) -> Move:
        view, now = sight.view, Position(sight.view, sight.measures)
        basket = _basket([*self._tried_offers(sight, now, decision), *_reserves(now)], now)
        bought = [offer for offer in basket if offer.move]
        attacks = now.attacks(now.own.purse - sum([offer.price for offer in basket]))
        due = [offer for offer in bought if not (offer.is_late and attacks)]
        if due:
            self._offers_of = None
            return min(due, key=lambda offer: _order(offer, bought)).move
        for attacker, target, boost in attacks[:1]:
            return sight.measures.attack(view, option("attack", attacker, target), boost)
        return (END_TURN,) if END_TURN in decision.options else ()

    def _tried_offers(self, sight: Foresight, now: Position, decision: Decision) -> list[Offer]:
        """An attack seldom changes what a move gains, so moves are tried again after the last."""
        view = sight.view
        moment = view.turn, bool(now.attacks(now.own.purse))
        if moment != self._offers_of:
            self._offers, self._offers_of = {}, moment
        usable = [c for c in decision.options if c.action in ("play", "activate", "grow")]
        moves = [
            *islice(self._fresh(view, usable), _MOST_OFFERS),
            *sight.measures.preparations(view),
        ]
        for move in moves:
            if move not in self._offers:
                self._offers[move] = _offer(sight, now, move)
        return [self._offers[move] for move in moves]


def _best_of(sight: Foresight, moves: Sequence[Move], defends: bool = False) -> Move:
    if len(moves) == 1:
        return moves[0]
    scores = [sight.after(move, defends).score() for move in moves]
    scores[0] += 0.01
    return moves[scores.index(max(scores))]


def _only_orders(view: View, decision: Decision) -> bool:
    """Whether the cards only go back to the deck that they are in, which no position shows."""
    cards = [view.card(choice.card) for choice in decision.options if choice.card is not None]
    goes_back = isinstance(decision.about, n.Move) and decision.about.to.zone == "deck"
    return goes_back and all(card and card.zone == "deck" for card in cards)


def _offer(sight: Foresight, now: Position, move: Move) -> Offer:
    """Its gain leaves out what it costs in resources, which is its price."""
    outcome = sight.after(move)
    after = outcome.position
    if after is None or after.view.turn != now.view.turn:
        return Offer(move, outcome.score() - now.score(), 0, is_late=after is not None)
    price, left = now.own.purse - after.own.purse, min(now.own.purse, after.own.purse)
    refund = _RESOURCE * max(-price, 0)
    gain = outcome.score(left) - now.score(left) + refund
    late_gain = outcome.extra + after.standing - now.standing + refund
    is_late = late_gain > gain + 0.15 and move[0].action != "give"
    options = after.view.decision.options if after.view.decision else ()
    return Offer(
        move, late_gain if is_late else gain, max(price, 0), is_late,
        draws=after.own.unseen > 0, leaves=frozenset(options),
    )  # fmt: skip


def _reserves(now: Position) -> Iterator[Offer]:
    """No more of them are wanted than there will be attacks."""
    guard, foe = 0, now.waiter
    attacks = sum([fighter.returns for fighter in foe.fighters]) if now.view.turn > 1 else 0
    for place, (price, steps, is_free) in enumerate(now.own.reserves[: attacks + 1]):
        saved = (0.33 * steps if is_free else 0.1 * steps) * 0.8**place * bool(attacks)
        yield Offer((), now.weights.reserve * (saved + now.worth_of_guard(guard, steps)), price)
        guard += steps


def _basket(offers: Sequence[Offer], now: Position) -> list[Offer]:
    """The offers that gain most, if what they leave goes to the attacks."""
    purse = now.own.purse
    baskets: dict[int, tuple[float, list[Offer]]] = {0: (0, [])}
    for offer in (each for each in offers if each.gain > _WORTHWHILE):
        for spent, (gain, chosen) in list(baskets.items()):
            price, total = spent + offer.price, gain + offer.gain
            is_rival = any(_same_card(offer, other) for other in chosen)
            if price <= purse and not is_rival and total > baskets.get(price, (0,))[0]:
                baskets[price] = total, [*chosen, offer]
    if len(baskets) == 1:
        return baskets[0][1]
    return baskets[max(baskets, key=lambda spent: baskets[spent][0] + now.score(purse - spent))][1]


def _same_card(one: Offer, other: Offer) -> bool:
    return bool(one.move and other.move) and one.move[0][:2] == other.move[0][:2]


def _order(offer: Offer, basket: Sequence[Offer]) -> tuple[object, ...]:
    """What would rule out another comes last, and what shows new cards comes first."""
    bars = any(other is not offer and other.move[0] not in offer.leaves for other in basket)
    return bars, not offer.draws, -offer.gain
