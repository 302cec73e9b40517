"""Losing by an empty deck."""

from cardlang.interpreter.card_steps import proposed
from cardlang.interpreter.game import Game
from cardlang.interpreter.replacements import PROPOSED, proposing
from cardlang.kernel.machine import Frame, Program
from cardlang.kernel.state import Card


def leader_of(game: Game, player: int) -> Card:
    return game.state.piles[player]["leader"][0]


def check_decks(game: Game) -> None:
    """An empty deck loses at once, even in the middle of an effect."""
    frame = Frame(_DECK_OUT, game.state.turn_player)
    frame.cards["losers"] = ()
    frame.cards["out"] = tuple(
        leader_of(game, player).uid for player in (0, 1) if not game.state.piles[player]["deck"]
    )
    game.stack.append(frame)


def _next_loser(game: Game, frame: Frame) -> None:
    if frame.cards["out"]:
        frame.cards[PROPOSED], frame.cards["out"] = frame.cards["out"][:1], frame.cards["out"][1:]
        frame.values["actor"] = proposed(game, frame)[0].owner
        return
    game.stack.pop()
    if losers := proposed(game, frame, "losers"):
        game.end(1 - losers[0].owner if len(losers) == 1 else None, "empty deck")


def _confirm_loser(game: Game, frame: Frame) -> None:
    frame.cards["losers"] += frame.cards[PROPOSED]
    frame.pc = 0


_DECK_OUT: Program = (_next_loser, *proposing(("deck_out",)), _confirm_loser)
