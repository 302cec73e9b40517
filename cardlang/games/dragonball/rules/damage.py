"""Damage, and losing the game (0, 8, 21)."""

from cardlang.interpreter.card_steps import move_by_rule, proposed
from cardlang.interpreter.choices import ask_life_card
from cardlang.interpreter.game import Game
from cardlang.interpreter.replacements import proposing
from cardlang.kernel.events import Moved
from cardlang.kernel.machine import Frame, Program, loop
from cardlang.rules import damage
from cardlang.rules.damage import check_decks, leader_of


def deal(
    game: Game, player: int, amount: int, cause: Frame, critical: bool = False, wins: bool = False
) -> None:
    damage.begin(game, _DAMAGE, player, amount, cause, discards=critical, wins=wins)


def _land(game: Game, frame: Frame) -> None:
    victim = frame.values["actor"]
    if damage.lands(game, frame):
        game.notice_done("take_damage", [leader_of(game, victim)], frame)
        if frame.values["wins"]:
            game.end(1 - victim, "Victory Strike")


def _next_card(game: Game, frame: Frame) -> None:
    """Life cards that the player cannot tell apart are no choice."""
    victim = frame.values["actor"]
    life = game.state.piles[victim]["life"]
    if life and frame.values["left"]:
        ask_life_card(game, frame, any(card.known >> victim & 1 for card in life))
    else:
        game.stack.pop()


def _lift(game: Game, frame: Frame) -> None:
    damage.lift(game, frame, "damage")


def _take(game: Game, frame: Frame) -> None:
    move_by_rule(game, proposed(game, frame), "hand", frame, why="damage")


_DAMAGE: Program = (*proposing(("take_damage",)), _land, *loop(_next_card, _lift, _take))


def check_defeat(game: Game) -> None:
    """A player loses the instant that their life or their deck is empty."""
    piles = game.state.piles
    if game.rules["empty_deck"] == "reshuffles":
        for player in (0, 1):
            if not piles[player]["deck"]:
                _reshuffle(game, player)
    if losers := [player for player in (0, 1) if not piles[player]["life"]]:
        both = len(losers) == 2 or not piles[1 - losers[0]]["deck"]
        game.end(None if both else 1 - losers[0], "damage")
    else:
        check_decks(game)


def _reshuffle(game: Game, player: int) -> None:
    piles = game.state.piles[player]
    if used := tuple(card.uid for card in piles["drop"] + piles["warp"]):
        game.emit(Moved(used, "deck", "reshuffle"))
        game.shuffle(player, "deck")
