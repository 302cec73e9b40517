"""Turns over cards that have two sides."""

from typing import TYPE_CHECKING

from cardlang.interpreter.card_steps import Mover, still_possible
from cardlang.kernel.events import Flipped
from cardlang.kernel.machine import Frame, Instruction
from cardlang.language import nodes as n

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game


def flipping(step: n.Flip, mover: Mover, is_cost: bool) -> list[Instruction]:
    purpose, record = mover.purpose(step, is_cost), mover.recorder(step)

    def flip(game: "Game", frame: Frame) -> None:
        cards = still_possible(game, frame, purpose.possible)
        record(frame, cards)
        for card in cards:
            game.turning_over(card)
            game.emit(Flipped(card.uid))
            game.show_sides([card.uid])
            game.notice_done("flip_back" if card.flipped else "flip_front", [card], frame)

    return [*mover.chooser.choosing(step.cards, purpose), flip]
