"""Who is asked and who sees a card, which a scenario cannot tell."""

from cardlang.kernel.decisions import option
from cardlang.kernel.events import Shown
from cardlang.kernel.state import BOTH_PLAYERS
from cardlang.scenarios import position_from

LOOK = "Look at 2 cards from the top of your deck"


def activated(text, p1=None, p2=None):
    """The game just after the first player has used a Leader with this effect."""
    leader = {"text": f"[Activate: Main] {text}"}
    game = position_from({"p1": {"leader": leader, **(p1 or {})}, "p2": p2 or {}}).start()
    game.answer(next(each for each in game.decision.options if each.action == "activate"))
    return game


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
