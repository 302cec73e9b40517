"""Seeded games between decks in which every card has a designer's own mechanics."""

from functools import cache
from pathlib import Path
from random import Random

import pytest

from cardlang import load_cards, make_bot, prompt, simulate, start_game
from cardlang.games import GAMES, rulebook
from cardlang.soak import invariants
from cardlang.soak.decks import DeckBuilder
from cardlang.soak.games import play_checked

pytestmark = pytest.mark.parametrize("game", GAMES)


@cache
def cards(game):
    return list(load_cards(Path(__file__).parent / "mechanics" / f"{game}.yaml").values())


def decks(game, seed):
    builder, rng = DeckBuilder(cards(game), game), Random(seed)
    return [builder.deck(rng), builder.deck(rng)]


def test_no_card_is_left_out_of_the_decks_for_its_text(game):
    sides = [(card, back) for card in cards(game) for back in {False, bool(card.back)}]
    read = rulebook(game).read_card
    assert [card.id for card, back in sides if not read(card, back).abilities] == []


@pytest.mark.parametrize("seed", range(8))
def test_every_invariant_holds_and_the_log_replays(game, seed):
    assert play_checked(decks(game, seed), seed, depth=0.01, every_log=True).outcome


@pytest.mark.parametrize("seed", range(3))
def test_every_decision_is_put_into_words(game, seed):
    playing, rng = start_game(decks(game, seed), seed), Random(seed)
    while decision := playing.decision:
        question, labels = prompt(playing.view(decision.player))
        assert question and all(labels) and len(labels) == len(decision.options)
        playing.answer(invariants.random_option(playing, rng))


def test_the_bots_finish_their_games_and_beat_chance(game):
    batches = [
        simulate(decks(game, seed), games=4, seed=seed, bots=["heuristic", "random"]).as_json()
        for seed in range(5)
    ]
    assert sum(batch["wins"][0] for batch in batches) >= 17


def test_the_bot_that_looks_ahead_plays_legally(game):
    playing, bot = start_game(decks(game, 0), 0), make_bot("search:30")
    while (decision := playing.decision) and playing.state.turn < 5:
        playing.answer(bot.choose(playing.view(decision.player)))
    assert playing.state.turn == 5
