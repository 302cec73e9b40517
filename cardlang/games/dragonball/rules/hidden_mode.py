"""Switches cards to Hidden Mode and to Revealed Mode (21-16, 23-5)."""

from collections.abc import Sequence

from cardlang.games.dragonball.rules.stacks import modifiers_on
from cardlang.interpreter import uses
from cardlang.interpreter.card_steps import Mover, propose_chosen, proposed
from cardlang.interpreter.game import Game
from cardlang.kernel.events import Hidden, MarkersChanged
from cardlang.kernel.machine import Frame, Instruction
from cardlang.kernel.state import Card
from cardlang.language import nodes as n


def can_switch(state: str, game: Game, frame: Frame, card: Card) -> bool:
    return card.hidden != (state == "hidden_mode") and game.allows((state,), card, frame)


def switching(step: n.SetState, mover: Mover, is_cost: bool) -> list[Instruction]:
    purpose, record = mover.purpose(step, is_cost), mover.recorder(step)

    def switch(game: Game, frame: Frame) -> None:
        record(frame, cards := proposed(game, frame))
        if cards and step.state == "hidden_mode":
            game.notice_done(step.state, cards, frame)  # their own skills can still hear of it
            turn_over(game, cards, hidden=True)
        elif cards:
            turn_over(game, cards, hidden=False)
            game.notice_done(step.state, cards, frame)

    return [*mover.chooser.choosing(step.cards, purpose), propose_chosen(purpose.possible), switch]


def turn_over(game: Game, cards: Sequence[Card], hidden: bool) -> None:
    """A card keeps its mode and the cards beneath it, and what was put off still finds it."""
    for card in cards:
        game.end_modifiers([modifier.id for modifier in modifiers_on(game, card)])
        uses.renew(game, card)
        for name, count in card.all_markers.items():
            game.emit(MarkersChanged(card.uid, -count, name))
        game.left_play(card)  # it is out of any battle (23-5-4)
    game.emit(event := Hidden(tuple([card.uid for card in cards]), hidden))
    game.follow(event)
