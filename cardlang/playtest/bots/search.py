"""Looks ahead: tries each likely move on guesses at the hidden cards, and plays on from it."""

from itertools import islice
from math import tanh
from random import Random

from cardlang.interpreter.game import Game
from cardlang.interpreter.views import View, determinize
from cardlang.kernel.decisions import Decision
from cardlang.playtest.bots.heuristic import HeuristicBot
from cardlang.playtest.bots.measures import Move
from cardlang.playtest.bots.tactics import tactics_of

DEFAULT_STEPS = 400

_MOST_MOVES = 5
_TURNS_AHEAD = 2
_LONGEST_TRIAL = 400  # steps
_SURE_LEAD = 10.0
"""A lead of this many cards is about three quarters of the way from even to won."""
_DOUBT = 0.02
"""How much better than the heuristic's move another must look, over all the guesses."""


class SearchBot(HeuristicBot):
    """A step is one answer in a trial, so the budget means the same on every machine."""

    def __init__(self, seed: int = 0, steps: int = DEFAULT_STEPS) -> None:
        super().__init__(seed)
        self._rng = Random(seed)
        self._budget = steps
        self._steps = 0

    def best(self, view: View, decision: Decision) -> Move:
        moves = list(islice(dict.fromkeys(self.candidates(view, decision)), _MOST_MOVES))
        usual = moves[0]
        gains = dict.fromkeys(moves[1:], 0.0)
        self._steps = guesses = 0
        while gains and self._steps < self._budget:
            guess = determinize(view, self._rng)
            guesses += 1
            baseline = self._trial(guess.fork(), view, usual)
            for move in gains:
                gains[move] += self._trial(guess.fork(), view, move) - baseline
            # The budget goes to the few moves that still look better.
            hopeful = sorted((m for m in gains if gains[m] > 0), key=lambda m: -gains[m])
            gains = {move: gains[move] for move in hopeful[: max(1, 3 - guesses)]}
        found = max(gains, key=gains.__getitem__, default=usual)
        return found if gains.get(found, 0) > _DOUBT else usual

    def _trial(self, game: Game, view: View, move: Move) -> float:
        """From -1 for a loss to 1 for a win."""
        players = HeuristicBot(), HeuristicBot()
        players[view.player].follow(view, move)
        for _ in range(_LONGEST_TRIAL):
            if game.decision is None or game.state.turn >= view.turn + _TURNS_AHEAD:
                break
            player = game.decision.player
            game.answer(players[player].choose(View(game, player)))
            self._steps += 1
        if game.outcome:
            return {view.player: 1, None: 0}.get(game.outcome.winner, -1)
        assert game.decision is not None
        judge = tactics_of(view.game)(View(game, view.player), game.decision)
        return 0.9 * tanh(judge.lead() / _SURE_LEAD)
