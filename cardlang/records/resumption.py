"""Plays on from a log, by giving its answers to a new game."""

from contextlib import suppress

from cardlang.errors import CardlangError, IllegalAnswer
from cardlang.games import rulebook
from cardlang.interpreter.game import Game
from cardlang.records.log import Log


def resume(log: Log, answers: int | None = None, *, turn: int | None = None) -> Game:
    """The game as it stood after the first `answers` answers, at the start of `turn`, or last.

    A concession is not an answer, so a conceded game comes back as it was just before.
    Raises CardlangError if these rules and this parser no longer play the game that was logged.
    """
    if not log.decks:
        raise CardlangError("the log began from a position: it can be replayed, but not played on")
    if answers is not None and not 0 <= answers <= len(log.answers):
        raise CardlangError(f"the log has {len(log.answers)} answers, so {answers} is out of range")
    try:
        return _played_again(log, log.first, answers, turn)
    except CardlangError:
        with suppress(CardlangError):  # its first answer may be to who goes first
            return _played_again(log, None, answers, turn)
        raise


def _played_again(log: Log, first: int | None, answers: int | None, turn: int | None) -> Game:
    game = rulebook(log.game).start(log.decks, log.seed, first, log.ask_forced, log.rules)
    try:
        for answer in log.answers[:answers]:
            if turn is not None and game.state.turn >= turn:
                break
            if len(game.answers) == log.asks_from:
                game.ask_forced_from_now()
            game.answer(answer)
        if len(game.answers) == log.asks_from:
            game.ask_forced_from_now()
    except IllegalAnswer as error:
        raise _diverged(game, log) from error
    if tuple(game.events) != log.events[: len(game.events)]:
        raise _diverged(game, log)
    return game


def _diverged(game: Game, log: Log) -> CardlangError:
    pairs = enumerate(zip(game.events, log.events, strict=False))
    same = next((index for index, (ours, logged) in pairs if ours != logged), len(game.events))
    return CardlangError(
        f"this version of cardlang plays the logged game differently from turn "
        f"{log.state(same).turn} on: it can be replayed, but not played on"
    )
