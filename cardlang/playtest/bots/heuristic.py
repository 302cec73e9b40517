"""Plays by rules of thumb, without looking ahead."""

from collections import Counter
from collections.abc import Iterator

from cardlang.interpreter.views import View
from cardlang.kernel.decisions import END_TURN, Decision, Option
from cardlang.playtest.bots.measures import MOST_REPEATS, Move
from cardlang.playtest.bots.tactics import tactics_of

_LONGEST_TURN = 300  # decisions


class HeuristicBot:
    def __init__(self, seed: int = 0) -> None:
        self._turn = -1
        self._made: Counter[Move] = Counter()
        self._plan: tuple[str, Move] = ("", ())
        """The rest of the move under way, and the kind of decision that it answers."""

    def choose(self, view: View) -> Option:
        decision = view.decision
        assert decision is not None
        if view.turn != self._turn:
            self._turn, self._plan = view.turn, ("", ())
            self._made.clear()
        kind, move = self._plan
        if kind != decision.kind or not move or move[0] not in decision.options:
            move = self.best(view, decision)
            self._made[move] += 1
            if len(move) == 1 and kind != decision.kind:
                return move[0]  # a question that the move raised: the move goes on afterwards
        self._plan = decision.kind, move[1:]
        return move[0]

    def best(self, view: View, decision: Decision) -> Move:
        return next(self.candidates(view, decision))

    def candidates(self, view: View, decision: Decision) -> Iterator[Move]:
        """The best first. A move that can be repeated for ever is given up after a few times."""
        found = False
        if self._made.total() < _LONGEST_TURN:
            for move in tactics_of(view.game)(view, decision).moves():
                if move[0] == END_TURN and END_TURN not in decision.options:
                    continue  # a card must attack first
                if move[0].action != "activate" or self._made[move] < MOST_REPEATS:
                    found = True
                    yield move
        if not found:
            yield (max(decision.options, key=lambda option: _ENDINGS.get(option.action, 0)),)


_ENDINGS = {"end_turn": 2, "pass": 2, "done": 2, "no": 2, "attack": 1}
"""How surely each action brings the end of a turn nearer."""
