"""The default bot judges a move by what it does, so it needs no case for a card's text."""

import pytest

from cardlang import View, load_cards, load_deck, make_bot, simulate
from cardlang.playtest.bots.planner import PlannerBot
from cardlang.playtest.reports.outline import outline
from cardlang.scenarios import position_from


def after_a_turn(given, game="onepiece"):
    """The game, and the zone of each labelled card."""
    arranged = position_from(given, None, game)
    played, bots = arranged.start(), [make_bot("planner", seat) for seat in (0, 1)]
    turn = played.state.turn
    while played.decision and played.state.turn == turn:
        seat = played.decision.player
        played.answer(bots[seat].choose(View(played, seat)))
    return played, {name: played.state.cards[uid].zone for name, uid in arranged.names.uids.items()}


def event(name, text, cost=1):
    return {"as": name, "category": "event", "cost": cost, "text": text}


def test_it_is_the_default(plain_deck):
    assert simulate([plain_deck()] * 2, 1).decks[0].bot == "planner"
    assert isinstance(make_bot("planner"), PlannerBot)


def test_it_beats_random(decks_of_each_game):
    for deck in decks_of_each_game:
        assert simulate([deck, deck], 6, bots=("planner", "random")).wins[0] == 6


def test_only_what_does_good_is_played():
    hand = [
        event("idle", "[Main] K.O. up to 1 of your opponent's Stages."),
        event("harmful", "[Main] Your opponent draws 2 cards."),
        event("good", "[Main] Draw 2 cards."),
    ]
    _, zones = after_a_turn({"p1": {"hand": hand, "don": {"active": 3}}})
    assert (zones["idle"], zones["harmful"], zones["good"]) == ("hand", "hand", "trash")


def test_what_bars_playing_comes_after_the_plays():
    text = "[Activate: Main] [Once Per Turn] Draw 2 cards. Then, you cannot play Character cards during this turn."  # noqa: E501
    ours = {"leader": {"text": text}, "hand": [{"as": "body", "cost": 4, "power": 6000}]}
    game, zones = after_a_turn({"p1": ours | {"don": {"active": 4}}})
    assert (zones["body"], len(game.state.piles[0]["hand"])) == ("characters", 2)


def test_a_blocker_is_rested_to_win_the_game():
    ours = {"hand": [event("lull", "[Main] Rest up to 1 of your opponent's Characters.")]}
    theirs = {"life": 0, "characters": [{"power": 9000, "text": "[Blocker]"}]}
    game, _ = after_a_turn({"p1": ours | {"don": {"active": 1}}, "p2": theirs})
    assert game.outcome.winner == 0


def test_don_is_kept_for_a_counter_when_the_next_turn_could_be_the_last():
    counter = event("wall", "[Counter] Your Leader gains +4000 power during this battle.", cost=2)
    game, _ = after_a_turn({"p1": {"life": 0, "hand": [counter], "don": {"active": 2}}})
    assert [don.rested for don in game.state.piles[0]["cost"]] == [False, False]


@pytest.mark.parametrize(
    "card",
    [
        {"as": "answer", "counter": 1000},
        event("answer", "[Counter] Your Leader cannot take damage during this turn.", cost=0),
    ],
)
def test_a_lethal_attack_is_stopped_with_one_card(card):
    hand = [card, {"as": "dear", "cost": 2, "power": 4000}]
    game, zones = after_a_turn({"p2": {"life": 0, "hand": hand}})
    assert (game.outcome, zones["answer"], zones["dear"]) == (None, "trash", "hand")


def test_a_free_ability_is_not_repeated_for_ever():
    text = "[Activate: Main] This Character gains +1000 power until the start of your next turn."
    game, _ = after_a_turn({"p1": {"characters": [{"text": text}]}})
    assert game.state.turn == 4


def test_cards_that_grant_a_sets_keywords_are_played(shared):
    folder = shared / "cases" / "bots"
    cards = load_cards(folder / "unplayed.yaml")
    decks = [load_deck(folder / name, cards) for name in ("a.txt", "b.txt")]
    played = {each.card.id for each in simulate(decks, 10).decks[0].cards if each.played}
    assert {"K-1", "K-3", "K-5"} <= played


def test_a_report_says_how_far_it_is_from_people(decks_of_each_game):
    caution = outline(simulate(decks_of_each_game, 1)).caution
    is_measured = decks_of_each_game[0].leader.game == "onepiece"
    assert ("points from people's" if is_measured else "no comparison") in caution
    assert "points" not in outline(simulate(decks_of_each_game, 1, bots="random")).caution
