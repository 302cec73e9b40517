"""Seeded random games of every game, on the bundled cards and on the official ones."""

from functools import cache
from random import Random

import pytest
from click.testing import CliRunner

from cardlang import CardlangError, bundled, load_cards, load_deck, start_game
from cardlang.games import GAMES, rulebook
from cardlang.soak import invariants
from cardlang.soak.__main__ import soak
from cardlang.soak.decks import DeckBuilder
from cardlang.soak.games import play_checked

pytestmark = pytest.mark.parametrize("game", GAMES)


@cache
def cards_in(folder):
    return load_cards(folder)


def random_decks(folder, game, seed, rules=None):
    builder, rng = DeckBuilder(cards_in(folder).values(), game, rules), Random(seed)
    return [builder.deck(rng), builder.deck(rng)]


def sampled_positions(game, seed):
    """One game, stopped at some of its decisions, and more often within an effect."""
    rng = Random(seed)
    playing = start_game(random_decks(bundled("cardsets"), game, seed), seed)
    while playing.decision:
        if rng.random() < (0.05 if playing.decision.source is None else 0.25):
            yield playing
        playing.answer(invariants.random_option(playing, rng))


@pytest.mark.parametrize(
    "check",
    [
        invariants.fork_is_independent,
        invariants.only_options_are_accepted,
        invariants.views_keep_secrets,
    ],
)
def test_at_any_decision(game, check):
    checked = [check(each, Random(0)) for seed in (1, 2) for each in sampled_positions(game, seed)]
    assert len(checked) > 5


def test_a_log_shows_the_live_values(game):
    assert len([invariants.log_shows_live_values(each) for each in sampled_positions(game, 3)]) > 2


@pytest.mark.parametrize("seed", range(4))
def test_cards_are_conserved_and_the_log_folds_and_keeps_secrets(game, seed):
    played = play_checked(random_decks(bundled("cardsets"), game, seed), seed, depth=0)
    assert played.outcome
    invariants.log_is_faithful(played)


def test_games_hold_under_each_rule_setting_that_is_a_choice(game):
    for name, setting in rulebook(game).rule_table.settings.items():
        others = [] if isinstance(setting.allowed, range) else set(setting.allowed)
        for value in sorted(each for each in others if each != setting.default):
            decks = random_decks(bundled("cardsets"), game, 5, {name: value})
            assert play_checked(decks, 5, 0.01, {name: value}).rules[name] == value


def test_random_decks_are_legal_seeded_and_varied(game):
    decks = [deck for seed in range(4) for deck in random_decks(bundled("cardsets"), game, seed)]
    assert [rulebook(game).check_deck(deck) for deck in decks] == [[]] * 8
    assert len(set(decks)) == 8
    assert random_decks(bundled("cardsets"), game, 0) == decks[:2]


def test_too_few_cards_make_no_deck(game):
    cards = [card for card in cards_in(bundled("cardsets")).values() if card.game == game]
    with pytest.raises(CardlangError, match=f"no legal {game} deck"):
        DeckBuilder(cards[:6], game).deck(Random(0))


def test_decks_drawn_from_the_whole_official_pool_play(game, shared):
    builder = DeckBuilder(cards_in(shared / "data" / game / "cards").values(), game)
    decks = [builder.deck(Random(seed)) for seed in range(21)]
    assert all(play_checked(decks[seed : seed + 2], seed, 0.003).outcome for seed in range(20))


def test_every_official_deck_plays(game, shared):
    cards = cards_in(shared / "data" / game / "cards")
    decks = [
        load_deck(path, cards) for path in sorted((shared / "data" / game / "decks").iterdir())
    ]
    assert len(decks) >= 4
    for seed, deck in enumerate(decks):
        assert play_checked([deck, decks[seed - 1]], seed, 0).outcome


def test_the_soak_command_says_when_the_cards_make_no_deck(game, write):
    result = CliRunner().invoke(soak, [str(write(f"{game}.txt", "4xA-1"))])
    assert (result.exit_code, "can be built from these cards" in result.output) == (1, True)


def test_the_soak_command_reports_its_games(game):
    result = CliRunner().invoke(soak, [str(bundled("cardsets")), "--game", game, "--games", "2"])
    assert result.exit_code == 0
    assert result.output.startswith("2 games, ")
    assert " 0 faults" in result.output
