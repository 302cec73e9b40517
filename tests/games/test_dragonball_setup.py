"""Setting up a game of Dragon Ball, and the settings that act before its first Main Phase."""

import pytest

from cardlang import CardDefinition, Deck, board, make_bot, narrate, prompt, record, resume
from cardlang import start_game as start
from cardlang.cards import Back
from cardlang.kernel.decisions import NO, option

KEEP = option("keep")


def deck_of(category="battle", leader_text="", **fields):
    leader = CardDefinition(
        "L", "Chief", "leader", "dragonball", ("red",), power=10000, text=leader_text,
        back=Back("Chief, Risen", 15000),
    )  # fmt: skip
    cards = [
        CardDefinition(f"T-{number}", "Recruit", category, "dragonball", power=5000, **fields)
        for number in range(50)
    ]
    return Deck(leader, tuple(cards))


DECKS = [deck_of(cost=1, specified=(("red", 1),))] * 2


def pile(game, player, zone):
    return [card.uid for card in game.state.piles[player][zone]]


def offered(game, action):
    return [each for each in game.decision.options if each.action == action]


def second_players_main_phase(decks, rules):
    game = start(decks, first=0, rules=rules)
    for answer in (KEEP, KEEP, option("pass")):
        game.answer(answer)
    if game.decision.player == 0:
        game.answer(option("end_turn"))
    return game


def test_a_player_picked_by_chance_says_who_starts():
    askers = set()
    for seed in range(8):
        game = start(DECKS, seed)
        asker = game.decision.player
        assert game.decision.kind == "go_first"
        game.answer(NO)
        assert (game.first, game.decision.player) == (1 - asker, 1 - asker)
        assert resume(record(game)).events == game.events
        askers.add(asker)
    assert askers == {0, 1}


def test_six_cards_and_eight_life_and_no_draw_on_the_first_turn():
    game = start(DECKS, first=0)
    game.answer(KEEP)
    game.answer(KEEP)
    assert (game.decision.kind, game.decision.player) == ("charge", 0)
    for player in (0, 1):
        assert [len(pile(game, player, zone)) for zone in ("hand", "life", "deck")] == [6, 8, 36]


def test_the_classic_mulligan_redraws_any_number_of_cards():
    game = start(DECKS, first=0)
    before = pile(game, 0, "hand")
    for uid in before[:2]:
        game.answer(option("redraw", uid))
    assert prompt(game.view(0)).labels[0] == "Redraw those, and keep the rest"
    game.answer(KEEP)
    after = pile(game, 0, "hand")
    assert (after[:4], len(after), game.decision.player) == (before[2:], 6, 1)
    assert after[4:] != before[:2]


def test_the_masters_mulligan_redraws_the_whole_hand_once():
    game = start(DECKS, first=0, rules="masters")
    before = pile(game, 0, "hand")
    assert game.decision.options == (KEEP, option("redraw"))
    game.answer(option("redraw"))
    assert (len(pile(game, 0, "hand")), game.decision.player) == (6, 1)
    assert len(set(before) & set(pile(game, 0, "hand"))) < 4


def test_the_energy_marker_pays_once_in_the_leaders_colour():
    game = second_players_main_phase(DECKS, "masters")
    game.answer(option("pass"))
    assert board(record(game)).tallies == ({}, {"Energy markers": 1})
    game.answer(offered(game, "play")[0])
    assert len(pile(game, 1, "battle")) == 1
    assert offered(game, "play") == []
    assert "P2 pays an energy marker." in narrate(game)


@pytest.mark.parametrize(("rules", "color"), [("classic", "red"), ("masters", "blue")])
def test_no_marker_or_one_of_another_colour_pays_for_nothing(rules, color):
    game = second_players_main_phase([deck_of(cost=1, specified=((color, 1),))] * 2, rules)
    game.answer(option("pass"))
    assert game.decision.kind == "main"
    assert offered(game, "play") == []


def test_the_energy_marker_gives_a_unison_no_marker():
    game = second_players_main_phase([deck_of("unison", specified=(("red", 1),))] * 2, "masters")
    game.answer(offered(game, "charge")[0])
    game.answer(next(each for each in offered(game, "play") if each.number == 2))
    assert [card.markers for card in game.state.piles[1]["unison"]] == [1]


@pytest.mark.parametrize("name", ["random", "heuristic", "planner", "search"])
@pytest.mark.parametrize("timing", ["Main", "Battle"])
def test_a_free_skill_does_not_keep_bots_playing_for_ever(name, timing):
    text = f"[Activate: {timing}] This card gets +1000 power for the turn."
    game = start([deck_of(leader_text=text, cost=9)] * 2, first=0)
    bots = [make_bot(name, seed) for seed in (0, 1)]
    while game.decision and game.state.turn < 4:
        assert len(game.answers) < 1000
        game.answer(bots[game.decision.player].choose(game.view(game.decision.player)))
