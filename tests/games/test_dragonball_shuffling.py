"""What a search shows, and that the cards which it gives no place are shuffled back, once."""

import pytest

from cardlang import narrate
from cardlang.scenarios import run_scenario, scenario_from

LOOK = "Look at up to 5 cards from the top of your deck, play up to 1 red Battle Card among them"
SEARCH = "Play up to 1 red Battle Card from your deck"
IF_PLAYED = "and if you played a card, shuffle 1 card from your hand into your deck"


def shuffles(text, picks):
    leader = {"text": f"[Activate: Main] {text}."}
    given = {"p1": {"leader": leader, "hand": 1, "deck": [{"as": "scout", "colors": ["red"]}, 9]}}
    given["p1"]["drop"] = [{"as": "fallen", "colors": ["red"]}]
    steps = [{"activate": "p1.leader", "pick": picks}, {"expect": {"p1": {"battle": len(picks)}}}]
    result = run_scenario(scenario_from({"given": given, "steps": steps}, game="dragonball"))
    assert result.ok, result.message
    return narrate(result.game).count("P1's deck is shuffled.")


@pytest.mark.parametrize("finding", [LOOK, SEARCH])
@pytest.mark.parametrize("picks", [[], ["scout"]])
def test_the_deck_is_shuffled_once_whichever_way_an_if_goes(finding, picks):
    assert shuffles(f"{finding}, {IF_PLAYED}", picks) == 1


def test_the_cards_that_are_not_picked_are_shuffled_back():
    assert shuffles(LOOK, ["scout"]) == 1


@pytest.mark.parametrize("place", ["in your Drop", "at the bottom of your deck"])
def test_cards_that_are_given_a_place_are_not(place):
    assert shuffles(f"{LOOK}, and place the rest {place}", ["scout"]) == 0


def test_a_deck_that_holds_nothing_that_fits_is_looked_through_all_the_same():
    searching = SEARCH.replace("red", "blue")
    assert shuffles(f"{searching}, then shuffle your deck if you looked through it", []) == 1


def test_a_deck_is_not_looked_through_for_a_card_that_is_taken_from_elsewhere():
    either = "Play up to 1 red Battle Card from your deck or Drop"
    text = f"{either}, then shuffle your deck if you looked through it"
    assert [shuffles(text, picks) for picks in (["fallen"], ["scout"], [])] == [0, 1, 1]


def test_a_card_that_is_searched_for_in_two_steps_is_revealed():
    text = (
        "[Activate: Main] Look at up to 5 cards from the top of your deck, choose up to 2 red "
        "Battle Cards among them, add up to 1 of them to your hand, then shuffle your deck."
    )
    given = {"p1": {"leader": {"text": text}, "deck": [{"as": "scout", "colors": ["red"]}, 9]}}
    steps = [{"activate": "p1.leader", "pick": [["scout"], ["scout"]]}]
    steps += [{"expect": {"scout": {"zone": "hand"}}}]
    result = run_scenario(scenario_from({"given": given, "steps": steps}, game="dragonball"))
    assert result.ok, result.message
    assert "Made-up 2 is revealed from the top of P1's deck." in narrate(result.game)


def test_any_card_from_the_hand_stays_hidden_beside_cards_that_must_be_of_a_kind():
    text = (
        "[Activate: Main] Choose 1 card in your hand and up to 3 Extras in your Drop and place "
        "them at the bottom of your deck."
    )
    given = {"p1": {"leader": {"text": text}, "hand": [{"as": "secret"}]}}
    steps = [{"activate": "p1.leader"}, {"expect": {"secret": {"zone": "deck"}}}]
    result = run_scenario(scenario_from({"given": given, "steps": steps}, game="dragonball"))
    assert result.ok, result.message
    assert [line for line in narrate(result.game) if "revealed" in line] == []
