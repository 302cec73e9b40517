"""Changes which card attacks or guards in the battle under way (8-1-7-2)."""

from cardlang.games.dragonball.language.vocabulary import FIGHTERS
from cardlang.interpreter.card_steps import Mover, conclude, proposed
from cardlang.interpreter.choices import CHOSEN
from cardlang.interpreter.game import Game
from cardlang.interpreter.negation import attack_goes_on
from cardlang.interpreter.queries import actor
from cardlang.kernel.events import Marked, Noted
from cardlang.kernel.machine import Frame, Instruction
from cardlang.kernel.state import NO_CARD, Card
from cardlang.language import nodes as n

BLOCKED_FOR = "blocked for"
"""In a battle's `frame.values`: the uid and the era of the card that a blocker stands in for."""


def can_take_over(role: str, game: Game, frame: Frame, card: Card) -> bool:
    side = actor(frame) if role == "own" else game.state.turn_player
    fights = card.zone in game.zones_in_play and game.faces[card.uid].kind in FIGHTERS
    return fights and card.owner == side


def changing(step: n.Redirect, mover: Mover, is_cost: bool) -> list[Instruction]:
    """Neither card changes mode, and the new one is not declared to attack."""
    record = mover.recorder(step)

    def change(game: Game, frame: Frame) -> None:
        cards = proposed(game, frame, CHOSEN)[:1] if attack_goes_on(game) else []
        record(frame, cards)
        for card in cards:
            attacks = card.owner == game.state.turn_player
            game.emit(Marked("attacker" if attacks else "target", card.uid))
            game.emit(Noted("new_attacker" if attacks else "redirect", frame.player, (card.uid,)))

    return [*mover.chooser.choosing(step.cards, mover.purpose(step, is_cost)), change]


def undo_block(game: Game, frame: Frame) -> None:
    """The blocker stays rested, and the card that it stood in for is the guard again."""
    battle = next((each for each in game.stack if BLOCKED_FOR in each.values), None)
    uid, era = battle.values.pop(BLOCKED_FOR) if battle else (NO_CARD, 0)
    if done := battle is not None and attack_goes_on(game):
        stands = game.state.cards[uid].era == era
        game.emit(Marked("target", uid if stands else None))
        game.emit(Noted("redirect", frame.player, (uid,)))
        battle.values["guard"] = uid
    conclude(frame, done, done)
