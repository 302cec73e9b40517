"""The instructions of a turn that every game has."""

from collections.abc import Sequence

from cardlang.interpreter.card_steps import proposed
from cardlang.interpreter.decrees import TURN_OVER, extra_turns, redeem, skips
from cardlang.interpreter.game import Game
from cardlang.interpreter.patterns import earlier
from cardlang.interpreter.replacements import PROPOSED, proposing
from cardlang.interpreter.triggers import begin_what_lasts_the_turn, release_delayed
from cardlang.kernel.decisions import END_TURN, Decision, Option
from cardlang.kernel.events import Marked, Noted, TurnBegan, Turned
from cardlang.kernel.machine import Frame, Instruction, Program
from cardlang.kernel.state import Card
from cardlang.rules.combat import compelled

_LONGEST_GAME = 1000  # turns; only cards that refill both decks for ever get this far


def begin_turn(game: Game, frame: Frame) -> None:
    if game.history:
        aged = ((kind if " " in kind else earlier(kind), seen) for kind, seen in game.history)
        game.history = tuple([each for each in aged if each[0] in game.recalled])
    game.emit(TurnBegan(game.state.turn + 1, frame.player))
    if game.history:
        game.past_histories += ((len(game.events), game.history),)
    if release_delayed(game, "turn_start"):
        begin_what_lasts_the_turn(game)
    game.expire("turn_start")
    has_charge_phase = skips("charge", frame.player) not in game.state.marks
    game.notice_moment("turn_start", frame.player, "charge" * has_charge_phase)


def phase(name: str, *body: Instruction) -> Program:
    """A part of the turn, unless its player is to skip it or the turn is over."""

    owed = (skips(name, 0), skips(name, 1))

    def enter(game: Game, frame: Frame) -> None:
        marks, player = game.state.marks, frame.player
        if TURN_OVER in marks or (owed[player] in marks and is_skipped(game, name, player)):
            frame.pc += len(body)

    return (enter, *body)


def is_skipped(game: Game, what: str, player: int) -> bool:
    if was_owed := redeem(game, skips(what, player)):
        game.emit(Noted("skip", player, words=(what,)))
    return was_owed


def offer_main_actions(
    game: Game, frame: Frame, actions: list[Option], attacks: list[Option]
) -> None:
    if TURN_OVER in game.state.marks:
        frame.answer = END_TURN
        return
    attacks, is_compelled = compelled(game, attacks)
    options = (*actions, *attacks) if is_compelled else (*actions, *attacks, END_TURN)
    game.ask(frame, Decision(frame.player, "main", options))


def refresh(game: Game, frame: Frame, cards: Sequence[Card]) -> None:
    waking = [card for card in cards if card.rested]
    table = game.effects()
    if ("cannot", "refresh") in table or ("cannot", "set_active") in table:
        waking = [card for card in waking if game.allows(("refresh", "set_active"), card, frame)]
    if waking:
        game.emit(Turned(tuple([card.uid for card in waking]), rested=False))
        game.notice_done("set_active", waking, frame)
    game.expire("refresh_end")


def propose_draw(game: Game, frame: Frame) -> None:
    """Nobody draws in the first turn of the game."""
    deck = game.state.piles[frame.player]["deck"]
    frame.cards[PROPOSED] = (deck[0].uid,) if deck and game.state.turn > 1 else ()


def _draw(game: Game, frame: Frame) -> None:
    game.normal_draws += frame.cards[PROPOSED]
    game.relocate(proposed(game, frame), "hand", frame, ("draw", "move"))


DRAW: Program = (*proposing(("draw", "move"), "hand"), _draw)
"""Draws the card that was proposed."""


def begin_main_phase(game: Game, frame: Frame) -> None:
    release_delayed(game, "main_start")
    game.expire("main_start")
    game.notice_moment("main_start", frame.player)


def end_phase(game: Game, frame: Frame) -> None:
    game.emit(Noted("end_phase", frame.player))
    game.notice_moment("turn_end", frame.player)
    release_delayed(game, "coming_turn_end")


def delayed_actions(game: Game, frame: Frame) -> None:
    """They follow the end-of-turn effects, and may put off more of their own.

    The instruction before this one lets them resolve.
    """
    rounds = frame.values.pop("rounds", 0)
    if rounds < 20 and release_delayed(game, "turn_end"):
        frame.values["rounds"] = rounds + 1
        frame.pc -= 2


def pass_turn(game: Game, frame: Frame) -> None:
    game.expire("turn_end")
    if TURN_OVER in game.state.marks:
        game.emit(Marked(TURN_OVER, None))
    while True:
        if not redeem(game, extra_turns(frame.player)):
            frame.player = 1 - frame.player
        if not is_skipped(game, "turn", frame.player):
            break
    frame.pc = 0
    if game.state.turn >= _LONGEST_GAME:
        game.end(None, "endless loop")
