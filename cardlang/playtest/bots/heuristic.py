"""Plays its dearest card, attacks where it can win, and counters when that is enough."""

from cardlang.interpreter.views import View
from cardlang.kernel.decisions import Option


class HeuristicBot:
    def __init__(self, seed: int) -> None:
        self._activated: set[tuple[int, Option]] = set()

    def choose(self, view: View) -> Option:
        assert view.decision is not None
        choice = max(view.decision.options, key=lambda option: self._merit(view, option))
        if choice.action == "activate":
            self._activated.add((view.turn, choice))
        return choice

    def _merit(self, view: View, option: Option) -> float:
        card = None if option.card is None else view.card(option.card)
        target = None if option.target is None else view.card(option.target)
        if card is None:
            return 0
        if option.action == "play":
            return 100 + card.cost
        if option.action == "activate":
            return -1 if (view.turn, option) in self._activated else 50
        if option.action == "give":
            return -1 if card.rested or card.played_this_turn else 40
        if option.action == "attack" and target:
            return 10 + target.cost if card.power >= target.power else -1
        if option.action == "counter":
            attacker = view.card(view.attacker or 0)
            if not (attacker and target and target.uid == view.target):
                return -1
            return 1 if 0 <= attacker.power - target.power < card.counter else -1
        return 1
