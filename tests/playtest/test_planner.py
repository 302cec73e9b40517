"""The default bot judges a move by what it does, so it needs no case for a card's text."""

from collections import Counter

import pytest

from cardlang import View, load_cards, load_deck, make_bot, simulate
from cardlang.playtest.bots.foresight import Foresight
from cardlang.playtest.bots.planner import PlannerBot
from cardlang.playtest.reports.outline import batch_outline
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
    caution = batch_outline(simulate(decks_of_each_game, 1)).caution
    is_measured = decks_of_each_game[0].leader.game == "onepiece"
    assert ("points from people's" if is_measured else "no comparison") in caution
    assert "points" not in batch_outline(simulate(decks_of_each_game, 1, bots="random")).caution


def attacks_by(game, uid):
    return sum(each.action == "attack" and each.card == uid for each in game.answers)


def test_a_card_is_played_for_the_ability_that_it_brings():
    text = "[Activate: Main] You may trash this Character: Play up to 1 Character card from your trash."  # noqa: E501
    ours = {
        "hand": [{"cost": 2, "power": 0, "counter": 2000, "text": text}],
        "trash": [{"as": "giant", "cost": 9, "power": 10000}],
    }
    _, zones = after_a_turn({"p1": ours | {"don": {"active": 2}}})
    assert zones["giant"] == "characters"


def test_a_move_that_gains_nothing_is_made_for_the_move_that_it_allows():
    weaken = "[Activate: Main] [Once Per Turn] Give up to 1 of your opponent's Characters −4 cost during this turn."  # noqa: E501
    shot = event(
        "shot", "[Main] K.O. up to 1 of your opponent's Characters with a cost of 3 or less."
    )
    ours = {"leader": {"text": weaken}, "hand": [shot], "don": {"active": 1}}
    theirs = {"characters": [{"as": "giant", "cost": 7, "power": 9000}]}
    assert after_a_turn({"p1": ours, "p2": theirs})[1]["giant"] == "trash"


def test_don_that_is_set_active_again_pays_for_a_second_card():
    text = "[Activate: Main] [Once Per Turn] Set up to 3 of your DON!! cards as active."
    hand = [{"as": name, "cost": 4, "power": 7000} for name in ("first", "second")]
    _, zones = after_a_turn({"p1": {"leader": {"text": text}, "hand": hand, "don": {"active": 5}}})
    assert (zones["first"], zones["second"]) == ("characters", "characters")


def test_a_card_attacks_before_it_is_given_up():
    text = "[Activate: Main] You may trash this Character: Draw 5 cards."
    game, zones = after_a_turn(
        {"p1": {"characters": [{"as": "martyr", "power": 5000, "text": text}]}}
    )
    assert zones["martyr"] == "trash"
    assert attacks_by(game, game.state.piles[0]["trash"][0].uid) == 1


def test_a_leader_attacks_before_it_is_set_active():
    ours = {"hand": [event("again", "[Main] Set your Leader as active.")], "don": {"active": 1}}
    game, _ = after_a_turn(
        {"p1": ours, "p2": {"life": 1, "hand": [], "deck": [{"counter": 0}] * 9}}
    )
    assert attacks_by(game, game.state.piles[0]["leader"][0].uid) == 2


def test_what_the_end_of_the_turn_takes_back_is_not_paid_for():
    text = "[Main] Draw 2 cards. Then, at the end of this turn, trash 3 cards from your hand."
    hand = [event("loan", text), *[{"cost": 9, "counter": 2000}] * 2]
    assert after_a_turn({"p1": {"hand": hand, "don": {"active": 1}}})[1]["loan"] == "hand"


def test_don_for_the_defence_is_shared_among_the_attacks():
    text = (
        "[DON!! x1] [On Your Opponent's Attack] You may rest any number of your DON!! cards. For "
        "every DON!! card rested this way, this Leader gains +2000 power during this battle."
    )
    theirs = {"leader": {"text": text, "don": 1}, "life": 0, "hand": [], "don": {"active": 3}}
    game, _ = after_a_turn({"p1": {"characters": [{"power": 6000}] * 2}, "p2": theirs})
    assert game.outcome is None


@pytest.mark.parametrize("cards", ["db-freetoken.yaml", "op-growloop.yaml"])
def test_thinking_is_bounded_where_a_move_can_be_made_for_ever(shared, cards, monkeypatch):
    folder, trials, answer = shared / "cases" / "runaway", Counter(), Foresight._answer

    def counted(sight, game, choice):
        trials[sight.outlook.player, sight.start.game.state.turn] += 1
        answer(sight, game, choice)

    monkeypatch.setattr(Foresight, "_answer", counted)
    deck = load_deck(folder / "deck.txt", load_cards(folder / cards))
    assert simulate([deck, deck], 1, jobs=1).errors == 0
    assert 0 < max(trials.values()) < 6000


def test_don_that_is_only_lent_pays_for_an_ability():
    lends = (
        "[Activate: Main] [Once Per Turn] Add up to 4 DON!! cards from your DON!! deck and rest "
        "them. Then, at the end of this turn, return DON!! cards from your field to your DON!! "
        "deck until you have the same number of DON!! cards on your field as your opponent."
    )
    leader = {"text": "[Activate: Main] [Once Per Turn] DON!! −3: Draw 1 card."}
    ours = {"leader": leader, "characters": [{"power": 0, "text": lends}], "don": {"rested": 3}}
    game, _ = after_a_turn({"p1": ours, "p2": {"don": {"rested": 3}}})
    assert [len(game.state.piles[0][zone]) for zone in ("hand", "cost")] == [1, 3]


def test_an_ability_that_is_a_loss_alone_is_used_to_set_off_a_new_card():
    text = "When a card is trashed from your hand by an effect, draw 4 cards."
    leader = "[Activate: Main] [Once Per Turn] You may trash 1 card from your hand: Rest up to 1 of your opponent's Characters."  # noqa: E501
    hand = [{"cost": 1, "power": 3000, "text": text}, {"as": "spare", "cost": 9, "counter": 2000}]
    ours = {"leader": {"text": leader}, "hand": hand, "don": {"active": 1}}
    assert after_a_turn({"p1": ours})[1]["spare"] == "trash"


def test_a_search_takes_the_card_that_the_next_turn_can_play():
    text = "[Main] Look at 2 cards from the top of your deck; add up to 1 of them to your hand. Then, trash the rest."  # noqa: E501
    deck = [{"cost": 1, "power": 0, "counter": 1000}, {"as": "body", "cost": 7, "power": 9000}, 20]
    ours = {"hand": [event("find", text)], "deck": deck, "don": {"active": 1, "rested": 4}}
    assert after_a_turn({"p1": ours, "p2": {"leader": {"power": 9000}}})[1]["body"] == "hand"


def test_a_card_is_spared_if_to_knock_it_out_would_cost_the_last_life_card():
    text = (
        "When one of your Characters is K.O.'d, trash up to 1 card from the top of your "
        "opponent's Life cards."
    )

    def zone_with(life):
        theirs = {"leader": {"text": text, "power": 9000}}
        theirs["characters"] = [{"as": "bait", "power": 6000, "rested": True}]
        ours = {"life": life, "leader": {"power": 7000}}
        return after_a_turn({"p1": ours, "p2": theirs})[1]["bait"]

    assert (zone_with(5), zone_with(1)) == ("trash", "characters")


def test_life_is_guarded_sooner_against_a_deck_that_takes_it_by_text():
    def zone_against(text):
        ours = {"hand": [{"cost": 9, "text": text}] * 4, "deck": [{"cost": 9, "text": text}] * 9}
        theirs = {"life": 3, "hand": [{"as": name, "cost": 9, "counter": 2000} for name in "ab"]}
        given = {"p1": ours | {"leader": {"power": 8000}}, "p2": theirs}
        return after_a_turn(given)[1]["a"]

    burn = "[On Play] Trash up to 1 card from the top of your opponent's Life cards."
    assert (zone_against(""), zone_against(burn)) == ("hand", "trash")


def test_a_keyword_that_would_end_before_the_next_attack_is_not_chosen():
    text = (
        "[On Play] This Character gains [Double Attack] or [Blocker] until the end of your "
        "opponent's next turn."
    )
    ours = {"hand": [{"cost": 1, "power": 6000, "text": text}], "don": {"active": 1}, "life": 4}
    game, _ = after_a_turn({"p1": ours})
    assert game.keywords(game.state.piles[0]["characters"][0]) == {"Blocker"}


def test_don_is_given_up_sooner_where_a_card_brings_it_back():
    leader = {"text": "[Activate: Main] [Once Per Turn] DON!! −2: Draw 2 cards."}
    ramp = (
        "[Activate: Main] [Once Per Turn] Add up to 1 DON!! card from your DON!! deck and rest it."
    )

    def hand_with(text):
        ours = {"leader": leader, "don": {"rested": 6}, "characters": [{"text": text}] * 2}
        return len(after_a_turn({"p1": ours})[0].state.piles[0]["hand"])

    assert (hand_with(""), hand_with(ramp)) == (0, 2)
