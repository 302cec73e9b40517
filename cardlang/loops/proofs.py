"""Plays one round of a loop again and again, to tell an endless one from a long one."""

from collections.abc import Hashable, Sequence
from enum import StrEnum
from typing import NamedTuple

from cardlang.interpreter.game import Game
from cardlang.kernel.decisions import DONE, END_TURN, NO, PASS, Decision, Option
from cardlang.kernel.events import Moved, Noted
from cardlang.loops.standings import UNBOUNDED, likeness, standing, uses_spent

WAYS_OUT = (DONE, PASS, NO, END_TURN)
FREE_MOMENTS = ("main", "offense", "defense", "counter")
"""The decisions at which nothing is resolving, and a player may do what they like."""
ROUNDS_SHOWN = 3
_BEFORE_ENGINE_STOPS = 150
_UNTIL_ENGINE_ENDS = 700


class Kind(StrEnum):
    AT_WILL = "at_will"
    FORCED = "forced"
    FINITE = "finite"
    """It would be a loop, but for the deck's running out."""


class Move(NamedTuple):
    """An answer, in terms that also fit a round in which another copy takes a card's part."""

    kind: str
    option: Option
    sort: Hashable
    can_decline: bool


class Proof(NamedTuple):
    kind: Kind
    answers: tuple[Option, ...]
    """From the start of the game, through the first rounds."""
    span: tuple[int, int]
    """The events of one round."""
    gains: tuple[str, ...] = ()
    rounds: int = 0


def sort_of(game: Game, option: Option) -> Hashable:
    is_card = option.card is not None
    target = likeness(game, option.target) if is_card else option.target
    return option.action, likeness(game, option.card), target, option.number


def wear(game: Game, option: Option) -> int:
    return 0 if option.card is None else uses_spent(game, game.state.cards[option.card])


def usual_answer(decision: Decision) -> Option:
    """As a scenario answers what it does not mention."""
    return next((it for it in (DONE, PASS) if it in decision.options), decision.options[0])


def advance(game: Game) -> None:
    """Play on to a choice that matters. The opponent declines whatever can be declined."""
    while (decision := game.decision) and decision.kind != "main":
        if decision.player == 1:
            game.answer(NO if NO in decision.options else usual_answer(decision))
        elif decision.kind in ("energy", "card_order", "charge", "z_energy"):
            game.answer(usual_answer(decision))
        else:
            return


def is_endless(game: Game) -> bool:
    return game.outcome is not None and game.outcome.reason == "endless loop"


def prove(start: Game, moves: Sequence[Move], helpers: frozenset[int], rounds: int) -> Proof | None:
    game, is_chain = start.fork(), moves[0].kind not in FREE_MOMENTS
    if is_chain and not any(move.can_decline for move in moves):
        all(_play_round(game, moves) for _ in range(_UNTIL_ENGINE_ENDS))
        span = len(start.events), len(game.events)
        return Proof(Kind.FORCED, tuple(game.answers), span) if is_endless(game) else None
    seen, ends = [standing(game, helpers)], [(len(game.events), len(game.answers))]
    while len(seen) <= rounds and _play_round(game, moves):
        seen.append(standing(game, helpers))
        ends.append((len(game.events), len(game.answers)))
        # The engine makes a player leave a long chain of effects (11-1-1-2).
        if is_chain and _effects_since(game, ends[0][0]) > _BEFORE_ENGINE_STOPS:
            rounds = len(seen) - 1
    if len(seen) < 3:
        return None
    last, before = seen[-1], seen[-2]
    gains = seen[2].gains_over(seen[1]) & seen[1].gains_over(seen[0])
    is_won = game.outcome is not None and game.outcome.winner == 0
    is_kept_up = len(seen) > rounds or (is_won and _outlasts_a_win(start, moves, rounds))
    shrunk = last.shrunk_since(before)
    kind = Kind.AT_WILL
    if shrunk == ["deck"]:
        is_spent = last.piles["deck"] <= 2 * (before.piles["deck"] - last.piles["deck"])
        kind, gains = Kind.FINITE, gains if is_spent or is_kept_up else set()
    elif shrunk or not is_kept_up:
        return None
    else:
        # A gain may end with the opponent's cards, but not with a limit or with one's own pile.
        lasting = last.gains_over(before)
        is_free = not seen[2].shrunk_since(seen[1])
        gains = lasting | ((gains - set(UNBOUNDED)) if is_free else set())
    if not (gains and last.covers(before)):
        return None
    answers = tuple(game.answers[: ends[min(ROUNDS_SHOWN, len(ends) - 1)][1]])
    return Proof(kind, answers, (ends[0][0], ends[1][0]), tuple(sorted(gains)), len(seen) - 1)


def _outlasts_a_win(start: Game, moves: Sequence[Move], rounds: int) -> bool:
    """A few extra attacks can win too, so play on against an opponent who gets everything back."""
    game, is_chain = start.fork(), moves[0].kind not in FREE_MOMENTS
    for _ in range(rounds):
        if not _play_round(game, moves):
            return False
        if is_chain and _effects_since(game, len(start.events)) > _BEFORE_ENGINE_STOPS:
            break
        for zone in ("life", "deck"):
            uids = [card.uid for card in start.state.piles[1][zone]]
            if lost := tuple(uid for uid in uids if game.state.cards[uid].zone != zone):
                game.emit(Moved(lost, zone, "position"))
    return True


def _effects_since(game: Game, start: int) -> int:
    return sum(type(it) is Noted and it.what == "ability" for it in game.events[start:])


def _play_round(game: Game, moves: Sequence[Move]) -> bool:
    """A choice can be missing or new, as when no target is left. An action cannot be missing."""
    answered = len(game.answers)
    for move in moves:
        is_action = move.kind in FREE_MOMENTS and move.option != PASS
        if is_action:
            _skip_to(game, move.kind)
        decision = game.decision
        offered = decision.options if decision and decision.kind == move.kind else ()
        if fitting := [each for each in offered if sort_of(game, each) == move.sort]:
            game.answer(move.option if move.option in fitting else fitting[0])
            advance(game)
        elif is_action:
            return False
    if moves[0].kind in FREE_MOMENTS:
        _skip_to(game, moves[0].kind)
    is_back = game.decision is not None and game.decision.kind == moves[0].kind
    return is_back and len(game.answers) > answered


def _skip_to(game: Game, kind: str) -> None:
    while (decision := game.decision) and decision.kind not in (kind, "main"):
        game.answer(usual_answer(decision))
        advance(game)
