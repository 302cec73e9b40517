"""Who is asked and who sees a card, which a scenario cannot tell."""

import pytest

from cardlang.interpreter.views import View
from cardlang.kernel.decisions import option
from cardlang.kernel.events import Shown
from cardlang.kernel.state import BOTH_PLAYERS, NO_CARD
from cardlang.scenarios import position_from

LOOK = "Look at 2 cards from the top of your deck"


def activated(text, p1=None, p2=None):
    """The game just after the first player has used a Leader with this effect."""
    leader = {"text": f"[Activate: Main] {text}"}
    game = position_from({"p1": {"leader": leader, **(p1 or {})}, "p2": p2 or {}}).start()
    do(game, "activate")
    return game


def do(game, action):
    game.answer(next(each for each in game.decision.options if each.action == action))


def uids(game, player, zone):
    return [card.uid for card in game.state.piles[player][zone]]


def seen_by(game, uid):
    return [player for player in (0, 1) if game.view(player).card(uid)]


def test_the_turn_player_acts_first_when_both_do():
    game = activated("Each player trashes 1 card from their hand.", {"hand": 2}, {"hand": 2})
    assert game.decision.player == 0
    game.answer(game.decision.options[0])
    assert game.decision.player == 1


def test_the_opponent_chooses_when_the_text_says_so():
    game = activated("Your opponent chooses one:\n• Draw 1 card.\n• Draw 2 cards.")
    assert (game.decision.player, game.decision.kind) == (1, "option")


def test_cards_looked_at_are_seen_by_that_player_alone():
    game = activated(f"{LOOK} and place them at the top of the deck in any order.")
    assert game.decision.kind == "card_order"
    assert seen_by(game, uids(game, 0, "deck")[0]) == [0]


def test_a_card_searched_for_is_shown_to_both():
    game = activated("Add up to 1 Character card from your deck to your hand.")
    found = uids(game, 0, "deck")[3]
    game.answer(option("card", found))
    assert Shown((found,), BOTH_PLAYERS) in game.events


def test_a_card_revealed_from_the_hand_is_shown_until_the_effect_ends():
    game = activated("Reveal 1 card from your hand. Then, you may draw 1 card.", {"hand": 2})
    shown = uids(game, 0, "hand")[0]
    game.answer(option("card", shown))
    assert (game.decision.kind, seen_by(game, shown)) == ("optional", [0, 1])
    game.answer(option("no"))
    assert (game.decision.kind, seen_by(game, shown)) == ("main", [0])


def test_a_shuffle_mixes_the_deck_and_hides_what_was_known():
    text = f"{LOOK} and place them at the top of the deck in any order. Then, shuffle your deck."
    game = activated(text)
    before = uids(game, 0, "deck")
    game.answer(option("card", before[0]))
    after = uids(game, 0, "deck")
    assert after != before
    assert sorted(after) == sorted(before)
    assert not any(seen_by(game, uid) for uid in after)


def test_a_choice_from_a_hidden_hand_names_no_card_and_follows_no_order():
    before = uids(position_from({"p2": {"hand": 8}}).start(), 1, "hand")
    game = activated("Trash 1 card from your opponent's hand.", p2={"hand": 8})
    assert game.decision.player == 0
    assert [each.card for each in game.decision.options] == [None] * 8
    assert sorted(uids(game, 1, "hand")) == before != uids(game, 1, "hand")


def test_hidden_cards_that_have_been_chosen_so_far_are_not_named():
    game = activated("Trash 2 cards from your opponent's hand.", p2={"hand": 4})
    game.answer(game.decision.options[0])
    assert game.view(0).decision.chosen == (NO_CARD,)


def test_only_the_player_who_puts_cards_in_order_knows_where_they_lie():
    text = "Place 2 cards from your trash at the bottom of your deck in any order."
    game = activated(text, {"trash": [{"name": "Oar"}, {"name": "Sail"}]})
    while game.decision.kind != "main":
        game.answer(game.decision.options[0])
    assert [seen_by(game, uid) for uid in uids(game, 0, "deck")[-3:]] == [[], [0], [0]]


def test_a_life_card_that_is_turned_face_up_is_seen_by_both():
    game = activated("Turn 1 card from the top of your Life cards face-up.", {"life": 2})
    assert [seen_by(game, uid) for uid in uids(game, 0, "life")] == [[0, 1], []]


def test_a_face_up_life_card_stays_in_sight_when_life_is_put_in_order():
    text = "Look at all of your Life cards and place them back in your Life area in any order."
    game = activated(text, {"life": [{"face_up": True}, 1]})
    face_up, face_down = uids(game, 0, "life")
    game.answer(option("card", face_down))
    assert (seen_by(game, face_up), seen_by(game, face_down)) == ([0, 1], [0])


def test_a_trigger_is_seen_by_its_owner_alone_until_it_is_used():
    game = position_from({"p2": {"life": [{"text": "[Trigger] Draw 1 card."}]}}).start()
    (card,) = uids(game, 1, "life")
    do(game, "attack")
    assert (game.decision.kind, seen_by(game, card)) == ("trigger", [1])


def test_a_view_has_no_text_for_a_hidden_card():
    game = position_from({"p2": {"hand": [{"text": "[Blocker]"}]}}).start()
    (card,) = uids(game, 1, "hand")
    assert [len(View(game, player).abilities(card)) for player in (0, 1)] == [0, 1]


def test_a_kept_view_does_not_hold_the_seed():
    game = position_from({"seed": 4711}).start()
    assert game.seed == 4711 != game.view(0)._source.seed


def test_a_view_lists_no_effect_on_a_card_that_has_since_moved():
    boost = "All of your Characters gain +1000 power during this turn."
    game = activated(f"{boost} Then, trash 1 of your Characters.", {"characters": 2})
    gone, kept = uids(game, 0, "characters")
    game.answer(option("card", gone))
    assert [modifier.card for modifier in game.view(0).modifiers] == [kept]


@pytest.mark.parametrize("player", [0, 1])
def test_either_player_can_concede_in_the_first_players_turn(player):
    game = position_from({}).start()
    game.concede(player)
    assert (game.outcome, game.decision) == ((1 - player, "concession"), None)


def test_a_dragon_ball_player_who_knows_a_life_card_chooses_which_to_lose():
    game = position_from({"p2": {"life": [2, {"face_up": True}]}}, game="dragonball").start()
    *hidden, known = uids(game, 1, "life")
    do(game, "attack")
    assert (game.decision.player, game.decision.kind) == (1, "life_card")
    game.answer(option("card", known))
    assert uids(game, 1, "life") == hidden


def test_a_dragon_ball_player_can_be_asked_for_a_counter_that_they_do_not_have():
    game = position_from({"p2": {"hand": 1}}, game="dragonball").start()
    game.ask_forced = True
    do(game, "attack")
    assert (game.decision.kind, game.decision.options) == ("counter", (option("pass"),))


def test_a_card_in_hidden_mode_has_no_cost_in_a_view():
    given = {"p1": {"battle": [{"cost": 8, "hidden": True}]}}
    (card,) = position_from(given, None, "dragonball").start().view(0).visible(0, "battle")
    assert (card.cost, card.power) == (0, 0)
