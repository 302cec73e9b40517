"""Compiles the negating of an attack or of a [Counter]."""

from cardlang.games.dragonball.rules import counters
from cardlang.interpreter.card_steps import conclude
from cardlang.interpreter.game import Game
from cardlang.kernel.events import Marked, Noted
from cardlang.kernel.machine import Frame, Instruction
from cardlang.rules.combat import fighters, has_both_fighters


def negate_attack(game: Game, frame: Frame) -> None:
    marks = game.state.marks
    goes_on = has_both_fighters(game) and "negated" not in marks
    attack = [game.happening(fighters(game)[0], frame)] if goes_on else []
    goes_on = goes_on and not game.forbids("negate_attack", attack[0])
    if goes_on:
        game.notice("negate_attack", *attack)
        game.emit(Marked("negated", 1))
        game.emit(Noted("attack_negated", frame.player, (int(marks["attacker"]),)))
    conclude(frame, goes_on, goes_on)


def negating_counter(timing: str) -> Instruction:
    def negate(game: Game, frame: Frame) -> None:
        done = counters.negate(game, frame, timing)
        conclude(frame, done, done)

    return negate
