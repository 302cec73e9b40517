"""Plays one random game with its invariants checked."""

from collections.abc import Sequence
from random import Random

from cardlang.api import start_game
from cardlang.cards import Deck
from cardlang.interpreter.game import Game
from cardlang.playtest.matches import MOST_DECISIONS
from cardlang.rules.settings import Rules
from cardlang.soak import invariants


def play_checked(
    decks: Sequence[Deck], seed: int, depth: float, rules: Rules = None, every_log: bool = False
) -> Game:
    """Raises `invariants.Broken`, or whatever the engine does.

    The quick checks run at every decision. `depth` is the share of decisions that get the slow
    ones too; the log's own check comes to 20 times that share of games, or with `every_log` to
    all of them. It never alters the game.
    """
    playing, checking = Random(f"{seed}/play"), Random(f"{seed}/check")
    game = start_game(decks, seed, rules=rules, ask_forced=playing.random() < 0.2)
    dealt = len(game.state.cards)
    while True:
        invariants.cards_are_conserved(game)
        invariants.decision_is_sound(game)
        invariants.caches_are_fresh(game)
        if game.decision is None:
            break
        if len(game.answers) > MOST_DECISIONS:
            raise invariants.Broken(f"the game has not ended after {MOST_DECISIONS} decisions")
        # Decisions in the middle of an effect are the rarer, and have more that can go wrong.
        if checking.random() < depth * (4 if game.decision.source is not None else 1):
            invariants.fork_is_independent(game, checking)
            invariants.only_options_are_accepted(game, checking)
            invariants.views_keep_secrets(game, checking)
            invariants.log_shows_live_values(game)
        game.answer(invariants.random_option(game, playing))
    invariants.decks_are_whole(game, dealt)
    invariants.log_folds_to_state(game)
    if every_log or checking.random() < depth * 20:
        invariants.log_is_faithful(game)
    return game
