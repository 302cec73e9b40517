"""Each invariant notices the fault that it is for."""

from random import Random

import pytest

from cardlang import bundled, load_cards, start_game
from cardlang.interpreter import views
from cardlang.interpreter.game import Game
from cardlang.kernel.events import Created, MarkersChanged, ModifierBegan
from cardlang.kernel.machine import Frame, Machine
from cardlang.kernel.state import Modifier
from cardlang.records.names import Names
from cardlang.soak import invariants
from cardlang.soak.decks import DeckBuilder
from cardlang.soak.invariants import Broken


@pytest.fixture(scope="module")
def under_way():
    builder, rng = DeckBuilder(load_cards(bundled("cardsets")).values(), "onepiece"), Random(0)
    game = start_game([builder.deck(rng), builder.deck(rng)])
    while game.state.turn < 5 or game.decision.kind != "main":
        game.answer(invariants.random_option(game, rng))
    return game


@pytest.fixture
def game(under_way):
    return under_way.fork()


def test_a_card_that_vanishes(game):
    game.state.piles[0]["cost"].pop()
    with pytest.raises(Broken, match="vanished"):
        invariants.cards_are_conserved(game)


def test_a_card_that_appears(game):
    dealt = len(game.faces)
    game.emit(Created(0, "don_deck", 1))
    with pytest.raises(Broken, match="appeared"):
        invariants.decks_are_whole(game, dealt)


def test_a_change_without_an_event(game):
    game.state.piles[0]["deck"].reverse()
    with pytest.raises(Broken, match="folding"):
        invariants.log_folds_to_state(game)


def test_a_hand_that_stays_revealed(game):
    game.state.piles[0]["hand"][0].known = 0b11
    with pytest.raises(Broken, match="still shown"):
        invariants.decision_is_sound(game)


def test_a_fork_that_shares_its_frames(game, monkeypatch):
    monkeypatch.setattr(Frame, "copy", lambda frame: frame)
    with pytest.raises(Broken, match="changed its parent"):
        invariants.fork_is_independent(game, Random(0))


def test_an_answer_that_is_accepted_unoffered(game, monkeypatch):
    monkeypatch.setattr(Machine, "answer", lambda machine, choice: None)
    with pytest.raises(Broken, match="was not offered"):
        invariants.only_options_are_accepted(game, Random(0))


def test_a_view_that_shows_the_other_hand(game, monkeypatch):
    monkeypatch.setattr(Game, "view", lambda game, player: views.View(game, 1 - player).keep())
    with pytest.raises(Broken, match="hidden card"):
        invariants.views_keep_secrets(game, Random(0))


def test_narration_that_names_a_hidden_card(game, monkeypatch):
    monkeypatch.setattr(Names, "will_see", lambda names, move, uid: True)
    with pytest.raises(Broken, match="told of a hidden card"):
        invariants.log_is_faithful(game)


def test_a_marker_that_stays_on_a_card_in_hand(game):
    game.emit(MarkersChanged(game.state.piles[0]["hand"][0].uid, 1, "Gear"))
    with pytest.raises(Broken, match="still has markers"):
        invariants.decision_is_sound(game)


def test_a_table_of_effects_that_misses_an_event(game):
    game.effects()
    game.watched = frozenset()
    game.emit(ModifierBegan(Modifier(999, "power", 1000, 0, 0, 0, 0, "never", None, 0)))
    with pytest.raises(Broken, match="stale"):
        invariants.caches_are_fresh(game)
