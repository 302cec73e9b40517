"""Damage, Life and [Trigger]; and losing the game."""

from cardlang.interpreter.activation import can_begin
from cardlang.interpreter.card_steps import call_abilities, proposed
from cardlang.interpreter.choices import AWAY, ask_life_card
from cardlang.interpreter.game import Game
from cardlang.interpreter.replacements import proposing
from cardlang.interpreter.triggers import settle
from cardlang.kernel.decisions import NO, YES, Decision
from cardlang.kernel.events import Shown
from cardlang.kernel.machine import Frame, Program, loop
from cardlang.rules import damage
from cardlang.rules.damage import leader_of


def deal(game: Game, player: int, amount: int, cause: Frame, banish: bool = False) -> None:
    damage.begin(game, _DAMAGE, player, amount, cause, discards=banish)


def _land(game: Game, frame: Frame) -> None:
    victim = frame.values["actor"]
    if not damage.lands(game, frame):
        return
    if not game.state.piles[victim]["life"]:
        game.end(1 - victim, "damage")  # only now: 2 damage does not win against 1 Life
    elif frame.cause == "battle":
        settle(game, frame)  # what the attack's damage sets off comes before the Life card


def _taken(game: Game, frame: Frame) -> None:
    game.notice_done("take_damage", [leader_of(game, frame.values["actor"])], frame)


def _next_card(game: Game, frame: Frame) -> None:
    life = game.state.piles[frame.values["actor"]]["life"]
    if life and frame.values["left"]:
        ask_life_card(game, frame, game.rules["life_order"] == "any")
    else:
        game.stack.pop()


def _lift_card(game: Game, frame: Frame) -> None:
    damage.lift(game, frame, "banish")


def _offer_trigger(game: Game, frame: Frame) -> None:
    frame.answer = NO
    for card in proposed(game, frame):  # none, if it is not going to the hand (4-6-3-1)
        trying = Frame((), card.owner, card.uid, "effect")
        trying.cards[AWAY] = (card.uid,)
        routines = game.faces[card.uid].activated.get("trigger", [])
        if any(can_begin(game, routine, trying, "trigger") for routine in routines):
            if not card.known >> card.owner & 1:
                game.emit(Shown((card.uid,), 1 << card.owner))
            asked = Decision(card.owner, "trigger", (YES, NO), card.uid, routines[0].node)
            game.ask(frame, asked)


def _take_card(game: Game, frame: Frame) -> None:
    cards = proposed(game, frame)
    if frame.answer == YES:
        game.relocate(cards, "resolving", frame, why="trigger")
        call_abilities(game, cards[0], "trigger", cards[0].owner, committed=True)
    else:
        game.relocate(cards, "hand", frame, why="damage")


def _after_card(game: Game, frame: Frame) -> None:
    spent = [card for card in proposed(game, frame) if card.zone == "resolving"]
    game.relocate(spent, "trash", frame, (), "spent")


_TAKING = (*proposing(("move",), "hand", can_be_banned=False), _offer_trigger, _take_card)
_EACH_CARD = loop(_next_card, _lift_card, *_TAKING, _after_card)
_DAMAGE: Program = (*proposing(("take_damage",)), _land, _taken, *_EACH_CARD)
