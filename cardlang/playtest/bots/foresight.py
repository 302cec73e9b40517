"""Tries a move on a game that is dealt to agree with a view, and sees what comes of it."""

from functools import cached_property
from random import Random
from typing import NamedTuple

from cardlang.interpreter.game import Game
from cardlang.interpreter.views import View, determinize
from cardlang.kernel.decisions import DONE, NO, PASS, Decision, Option
from cardlang.playtest.bots.measures import Measures, Move
from cardlang.playtest.bots.positions import WON, Position, cheapest
from cardlang.playtest.bots.tactics import tactics_of

_LONGEST_TRIAL = 40  # answers
_FORKS = ("optional", "option")
"""The first of these that a move raises is tried in each way."""
_MOST_WAYS = 3
_MARKER = 0.2
_UNJUDGED = 0.15
"""A lasting effect that no position shows is taken to help whoever began it."""


class Outcome(NamedTuple):
    position: Position | None
    """None if the game is over, or the move does not end."""
    extra: float
    """What is to be added to the position's score."""

    def score(self, spare: int | None = None) -> float:
        return self.extra + (self.position.score(spare) if self.position else 0)


class Foresight:
    def __init__(self, view: View, measures: Measures, rng: Random) -> None:
        self.view, self.measures, self._rng = view, measures, rng
        self.answers = 0
        """How many the trials have taken."""

    @cached_property
    def _guess(self) -> Game:
        game = determinize(self.view, self._rng)
        game.ask_forced = True  # so that every trial stops at the same points
        return game

    def after(self, move: Move, defends: bool = False) -> Outcome:
        """With `defends` the battle is played out, and the attack stopped if it can be."""
        return self._played_on(self._guess.fork(), move, defends, may_fork=True)

    def _played_on(self, game: Game, move: Move, defends: bool, may_fork: bool) -> Outcome:
        me, pauses = self.view.player, self.measures.pauses
        declines = self.view.decision and self.view.decision.kind == self.measures.defence
        may_guard = defends and not (declines and move == (PASS,))
        for _ in range(_LONGEST_TRIAL):
            decision = game.decision
            if decision is None:
                assert game.outcome
                return Outcome(None, {me: WON, None: 0}.get(game.outcome.winner, -WON))
            is_mine = decision.player == me
            if move and is_mine and move[0] in decision.options:
                choice, move = move[0], move[1:]
            elif decision.kind in pauses and not (defends and "attacker" in game.state.marks):
                return self._outcome(game)
            elif may_guard and is_mine and decision.kind == self.measures.defence:
                guard = guarding(View(game, me), self.measures, self.view, if_it_pays=not declines)
                move = (*guard, PASS)
                choice, move, may_guard = move[0], move[1:], False
            elif may_fork and is_mine and decision.kind in _FORKS and decision.options[1:]:
                ways = decision.options[:_MOST_WAYS]
                return self._best_of(game, [(way, *move) for way in ways], defends)
            else:
                choice = _quick_answer(game, decision)
                if may_fork and is_mine and choice == DONE and not decision.chosen:
                    # What a rule of thumb would pass over may be worth doing.
                    cards = tuple([each for each in decision.options if each != DONE])
                    picks = [(DONE, *move), *[cards[: decision.most]] * bool(cards)]
                    return self._best_of(game, picks, defends)
            self.answers += 1
            game.answer(choice)
        return Outcome(None, -WON / 2)

    def _best_of(self, game: Game, moves: list[Move], defends: bool) -> Outcome:
        found = [self._played_on(game.fork(), move, defends, may_fork=False) for move in moves]
        return max(found, key=Outcome.score)

    def _outcome(self, game: Game) -> Outcome:
        view, before = View(game, self.view.player), self._guess.state
        begun = {each.id for each in before.modifiers}
        unjudged = [
            each.player == view.player
            for each in game.state.modifiers
            if each.id not in begun and each.aspect != "power" and each.ends != "battle_end"
        ]
        extra = _UNJUDGED * (any(unjudged) - (False in unjudged))
        if markers := _markers(game) - self._markers:
            extra += _MARKER * max(-3, min(markers, 3))
        return Outcome(Position(view, self.measures, self.view), extra)

    @cached_property
    def _markers(self) -> int:
        return _markers(self._guess)


def _markers(game: Game) -> int:
    """A set's marker is taken to help whoever puts it, on either side."""
    return sum([count for card in game.state.cards for _, count in card.named_markers])


def _quick_answer(game: Game, decision: Decision) -> Option:
    """Nobody answers a trial's move, or has the luck of a Life card."""
    options = decision.options
    if len(options) == 1:
        return options[0]
    if PASS in options or decision.kind == "trigger":
        return PASS if PASS in options else NO
    moves = tactics_of(game.name)(View(game, decision.player), decision).moves()
    return next(moves, options)[0]


def guarding(view: View, measures: Measures, known: View, if_it_pays: bool = False) -> Move:
    """The cheapest cards that stop the attack. Empty if none do, or none are needed."""
    attacker, target = (
        view.card(uid) if uid is not None else None for uid in (view.attacker, view.target)
    )
    if not (attacker and target) or attacker.power < target.power:
        return ()
    position = Position(view, measures, known)
    if if_it_pays and not position.is_worth_guarding:
        return ()
    keeping = position.own.keeping
    helps = [(o, measures.guard_of(c), keeping.get(c.uid, 1)) for o, c in measures.helps(view)]
    helps = [each for each in helps if each[1]]
    chosen = cheapest([each[1:] for each in helps], attacker.power - target.power + 1)
    return tuple(helps[at][0] for at in chosen)
