"""Compiles the steps by which cards change sides, for good or for a while."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardlang.interpreter import control
from cardlang.interpreter.card_steps import proposed, still_possible
from cardlang.interpreter.continuous_effects import Rule, begin
from cardlang.interpreter.faces import Routine
from cardlang.kernel.machine import Frame, Instruction
from cardlang.kernel.state import Card
from cardlang.language import nodes as n

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game
    from cardlang.interpreter.steps import StepCompiler

_TAKEN_BY = ("taken by 0", "taken by 1")


def changing_sides(
    step: n.TakeControl | n.Swap, steps: "StepCompiler", is_cost: bool
) -> list[Instruction]:
    purpose, record = steps.mover.purpose(step, is_cost), steps.mover.recorder(step)
    until, is_exchange = steps.lasting.duration(step.until), isinstance(step, n.Swap)
    going_back = Routine(steps.index, step, (_go_back,))
    rule = Rule("control", lambda *_: [], node=step, undo=going_back)

    def take(game: "Game", frame: Frame) -> None:
        cards = still_possible(game, frame, purpose.possible)
        if is_exchange and sorted(card.owner for card in cards) != [0, 1]:
            cards = []
        cards = [card for card in cards if until.begins(game, frame, card)]
        record(frame, cards)
        for lot in [cards] * bool(cards) if is_exchange else [[card] for card in cards]:
            if step.until and step.until.at != "game_end":
                lending = frame.copy()
                lending.cards.update(dict.fromkeys(_TAKEN_BY, ()))
                lending.cards.update({_TAKEN_BY[1 - card.owner]: (card.uid,) for card in lot})
                begin(game, lending, rule, None if is_exchange else lot[0], until)
        _hand_over(game, cards, frame)

    return [*steps.mover.chooser.choosing(step.cards, purpose), take]


def _go_back(game: "Game", frame: Frame) -> None:
    game.stack.pop()
    taken = [
        (holder, card) for holder in (0, 1) for card in proposed(game, frame, _TAKEN_BY[holder])
    ]
    _hand_over(game, [card for holder, card in taken if card.owner == holder], frame)


def _hand_over(game: "Game", cards: Sequence[Card], frame: Frame) -> None:
    """Each goes to the other player. Two that change places need no room."""
    cards = [card for card in cards if card.zone in game.zones_in_play]
    sides = [[card for card in cards if card.owner != taker] for taker in (0, 1)]
    if all(sides) and len({(card.zone, game.faces[card.uid].kind) for card in cards}) == 1:
        for card in cards:
            control.seize(game, card)
        return
    for taker, taken in enumerate(sides):
        taking = frame.copy()
        taking.values["actor"] = taker
        game.take_control(taken, taking)
