from dataclasses import replace
from random import Random

import pytest

from cardlang import CardlangError, board, determinize, narrate, record
from cardlang.cards import Back
from cardlang.kernel.events import Flipped, MarkersChanged, Moved, Noted

END_TURN = {"end_turn": True}
GUARD = {"characters": [{"as": "guard", "name": "Guard", "power": 4000, "cost": 3}]}
FRUIT = [{"as": name.lower(), "name": name} for name in ("Apple", "Beet", "Corn")]


def test_a_change_is_told_with_its_value_when_it_begins_and_ends(played):
    text = "[On Play] Give up to 1 of your opponent's Characters −2000 power during this turn."
    lines = narrate(played(text, END_TURN, p2=GUARD, pick=["guard"]))
    assert lines[lines.index("P1 plays Scout from P1's hand.") + 1 :][:6] == [
        f'P1\'s Scout activates "{text}"',
        "P2's Guard gets −2000 power until the end of this turn.",
        "P2's Guard: power 4000 → 2000.",
        "P1 ends their turn.",
        "An effect on P2's Guard ends: −2000 power.",
        "P2's Guard: power 2000 → 4000.",
    ]


@pytest.mark.parametrize(
    ("effect", "line"),
    [
        (
            "This Character gains [Blocker] until the start of your next turn.",
            "P1's Scout gets [Blocker] until the start of P1's next turn.",
        ),
        (
            "This Character cannot attack until the end of your opponent's next turn.",
            "P1's Scout gets \"This card cannot attack\" until the end of P2's next turn.",
        ),
        (
            "Draw 1 card at the end of this turn.",
            "An effect of P1's waits for the end of this turn: ",
        ),
        (
            "You cannot play Character cards during this turn.",
            "An effect of P1's holds until the end of this turn: \"You cannot play",
        ),
        (
            "This Character's base power becomes 7000 during this turn.",
            "P1's Scout gets a base power of 7000 until the end of this turn.",
        ),
    ],
)
def test_a_lasting_effect_says_what_it_is_and_when_it_ends(played, effect, line):
    assert any(each.startswith(line) for each in narrate(played(f"[On Play] {effect}")))


def test_a_permanent_ability_is_told_by_the_values_that_it_changes(played):
    text = "[Your Turn] Give all of your opponent's Characters −1 cost."
    lines = narrate(played(text, END_TURN, p2=GUARD))
    assert [line for line in lines if "Guard" in line] == [
        "P2's Guard: cost 3 → 2.",
        "P2's Guard: cost 2 → 3.",
    ]


def test_a_value_that_depends_on_this_turns_past_is_told_when_it_changed(played):
    text = "If you have activated an Event during this turn, this Character gains +2000 power."
    event = {"as": "flare", "name": "Flare", "category": "event", "text": "[Main] Draw 1 card."}
    lines = narrate(played(text, {"play": "flare"}, END_TURN, p1={"hand": [event]}))
    order = ["P1 uses Flare from P1's hand.", "P1's Scout: power 1000 → 3000.", "Turn 4: P2."]
    assert [line for line in lines if line in order] == order
    assert lines[lines.index("Turn 4: P2.") + 1] == "P1's Scout: power 3000 → 1000."


def test_a_draw_is_named_only_to_its_player(played):
    game = played("[On Play] Draw 1 card.", p1={"deck": [*FRUIT, 5]})
    last = [narrate(game, viewer=viewer)[-1] for viewer in (None, 0, 1)]
    assert last == ["P1 draws Apple.", "P1 draws Apple.", "P1 draws 1 card."]


def test_a_search_shows_the_opponent_only_what_is_revealed(played):
    text = (
        "[On Play] Look at 3 cards from the top of your deck; reveal up to 1 Character card and "
        "add it to your hand. Then, place the rest at the bottom of your deck in any order."
    )
    game = played(text, p1={"deck": [*FRUIT, 5]}, pick=["beet"], order=["corn", "apple"])
    assert narrate(game, viewer=0)[-1].startswith("Corn and Apple are moved from the top of")
    assert narrate(game, viewer=1)[-4:] == [
        "P1 looks at 3 cards from the top of P1's deck.",
        "Beet is revealed from P1's deck.",
        "Beet is moved from P1's deck to P1's hand.",
        "2 cards are moved from the top of P1's deck to the bottom of P1's deck.",
    ]


def test_the_order_of_open_cards_put_into_a_deck_is_their_owners_secret(played):
    text = "[On Play] Place 3 cards from your trash at the bottom of your deck in any order."
    orders = (["corn", "apple", "beet"], ["beet", "corn", "apple"])
    one, other = (played(text, p1={"trash": FRUIT}, order=order) for order in orders)
    assert narrate(one, viewer=0) != narrate(other, viewer=0)
    assert narrate(one, viewer=1) == narrate(other, viewer=1)


def test_namesakes_on_the_field_are_told_apart(played):
    text = "[On Play] This Character gains +1000 power during this turn."
    game = played(text, p1={"leader": {"name": "Scout"}})
    assert narrate(game)[-1] == "P1's Scout #2: power 1000 → 2000."


def test_narration_from_any_event_is_the_rest_of_the_whole(finished):
    whole = narrate(finished, viewer=1)
    for start in range(0, len(finished.events), 97):
        rest = narrate(finished, start, viewer=1)
        assert rest == whole[len(whole) - len(rest) :]
    assert narrate(finished, len(finished.events)) == []


def test_what_a_game_has_no_words_for_is_still_told(played):
    log = record(played("[Blocker]"))
    scout = log.state().piles[0]["characters"][0].uid
    more = (Noted("level_up", 0, (scout,), (2,)), Moved((scout,), "trash", "melt"))
    assert narrate(replace(log, game="another", events=log.events + more))[-2:] == [
        "P1: level up, P1's Scout, 2.",
        "Scout is moved from P1's characters to P1's trash.",
    ]


def test_a_flipped_card_goes_by_the_name_on_its_back(played):
    log = record(played("[Blocker]"))
    scout = log.state().piles[0]["characters"][0].uid
    cards = tuple(replace(card, back=Back("Captain")) for card in log.cards)
    more = (Flipped(scout), MarkersChanged(scout, 2))
    assert narrate(replace(log, cards=cards, events=log.events + more))[-2:] == [
        "P1's Scout is flipped over, to Captain.",
        "P1's Captain gains 2 markers, and has 2.",
    ]


def test_a_board_lists_what_lasts_and_hides_what_is_hidden(played):
    text = "[On Play] This Character gains +2000 power during this turn."
    table = board(record(played(text, p1={"hand": FRUIT})), viewer=1)
    (scout,) = table.piles[0]["characters"]
    assert (scout.power, table.piles[0]["hand"]) == (3000, (None, None, None))
    assert [(e.change, e.until, e.source) for e in scout.effects] == [
        ("+2000 power", "the end of this turn", "P1's Scout")
    ]


@pytest.mark.parametrize("viewer", [-1, 2, "p1"])
def test_a_viewer_is_one_of_the_two_players(finished, viewer):
    with pytest.raises(CardlangError, match="there is no player"):
        narrate(finished, viewer=viewer)


def test_a_dealt_game_has_no_past_to_tell(played):
    with pytest.raises(CardlangError, match="no past"):
        narrate(determinize(played("[Blocker]").view(0), Random(0)))


def test_a_card_that_leaves_with_don_has_no_power_told_in_hand(played):
    text = "[Activate: Main] Return this Character to the owner's hand."
    game = played(text, {"give": "scout"}, {"activate": "scout"})
    for viewer in (0, 1):
        assert narrate(game, viewer=viewer)[-2:] == [
            "Scout is moved from P1's Character area to P1's hand.",
            "P1 returns 1 DON!! from P1's Scout to the cost area, rested.",
        ]
