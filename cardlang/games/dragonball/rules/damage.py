"""Damage, and losing the game (0, 8, 21)."""

from cardlang.interpreter.card_steps import proposed
from cardlang.interpreter.choices import ask_life_card, hidden_card
from cardlang.interpreter.game import Game
from cardlang.interpreter.replacements import PROPOSED, proposing
from cardlang.kernel.events import Moved, Noted
from cardlang.kernel.machine import Frame, Instruction, Program
from cardlang.rules.defeat import check_decks, leader_of


def deal(
    game: Game, player: int, amount: int, cause: Frame, to: str = "hand", wins: bool = False
) -> None:
    if amount > 0:
        frame = Frame(_DAMAGE[to], cause.player, cause.source, cause.cause)
        frame.values.update(actor=player, left=amount, wins=wins)
        frame.values["skills"] = cause.values.get("skills", frozenset())
        frame.cards[PROPOSED] = (leader_of(game, player).uid,)
        game.stack.append(frame)


def _land(game: Game, frame: Frame) -> None:
    victim = frame.values["actor"]
    if not frame.cards[PROPOSED]:
        game.stack.pop()
        return
    game.emit(Noted("damage", victim, (), (frame.values["left"],)))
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
    frame.values["left"] -= 1
    frame.cards[PROPOSED] = (hidden_card(game, frame.answer),)


def _program(to: str) -> Program:
    def take(game: Game, frame: Frame) -> None:
        frame.pc = frame.program.index(_next_card)
        game.relocate(proposed(game, frame), to, frame, why="damage")

    screening = proposing(("move",), to, can_be_banned=False)  # a ban on adding stops no damage
    steps: tuple[Instruction, ...] = (_land, _next_card, _lift, *screening, take)
    return (*proposing(("take_damage",)), *steps)


_DAMAGE = {to: _program(to) for to in ("hand", "drop")}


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
    elif not (piles[0]["deck"] and piles[1]["deck"]):
        check_decks(game)


def _reshuffle(game: Game, player: int) -> None:
    piles = game.state.piles[player]
    if used := tuple(card.uid for card in piles["drop"] + piles["warp"]):
        game.emit(Moved(used, "deck", "reshuffle"))
        game.shuffle(player, "deck")
