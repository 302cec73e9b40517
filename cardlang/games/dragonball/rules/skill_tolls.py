"""The prices that one skill puts on activating others, and on switching cards by a skill."""

from cardlang.interpreter import tolls
from cardlang.interpreter.card_steps import proposed
from cardlang.interpreter.game import Game
from cardlang.interpreter.happenings import Happening
from cardlang.interpreter.replacements import PROPOSED
from cardlang.kernel.decisions import NO
from cardlang.kernel.machine import Frame, Instruction


def _activation(game: Game, frame: Frame) -> Happening | None:
    if frame.answer == NO:
        return None
    return Happening(frame.source, frame.player, skills=frame.values.get("skills", frozenset()))


def _decline(game: Game, frame: Frame) -> None:
    frame.answer = NO


FOR_ACTIVATING = tolls.offering("ability", _activation, _decline)


def for_switching(kind: str) -> tuple[Instruction, ...]:
    """One payment does for all of the cards that a skill switches at once."""

    def tolled(game: Game, frame: Frame) -> list[Happening]:
        each = (game.happening(card, frame) for card in proposed(game, frame))
        return [happening for happening in each if tolls.is_due(game, kind, happening)]

    def leave(game: Game, frame: Frame) -> None:
        unpaid = [happening.card for happening in tolled(game, frame)]
        frame.cards[PROPOSED] = tuple([u for u in frame.cards[PROPOSED] if u not in unpaid])

    return tolls.offering(kind, lambda game, frame: next(iter(tolled(game, frame)), None), leave)
