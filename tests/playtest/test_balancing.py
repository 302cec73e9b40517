import multiprocessing
import threading
from functools import partial

import pytest

from cardlang import balance, simulate
from cardlang.playtest.balancing.eager_bot import EagerBot
from cardlang.playtest.reports import csv_table, html_page


@pytest.fixture(scope="module")
def equal(card):
    return [card(f"E-{k:02}") for k in range(26)]


@pytest.fixture(scope="module")
def leader(card):
    return card("L", category="leader", cost=0, counter=0, life=1)


def by_id(result):
    return {each.card.id: each for each in result.cards}


def test_outliers_are_flagged_with_their_true_effects_and_costs(card, equal, made_up_games):
    fair_costs = {"cheap": 4, "dear": 3}
    made_up_games(lambda card: 0.06 * (fair_costs.get(card.name, card.cost) - card.cost))
    result = balance([*equal, card("cheap", cost=1), card("dear", cost=5)], games=3000)
    first, *others, last = result.cards
    assert (first.card.id, first.verdict, first.suggested_cost) == ("cheap", "strong", 4)
    assert (last.card.id, last.verdict, last.suggested_cost) == ("dear", "weak", 3)
    assert first.effect.value == pytest.approx(0.18, abs=0.04)
    assert {each.verdict for each in others} == {"fair"}
    assert sum(each.effect.low < 0 < each.effect.high for each in others) >= 22


def test_a_leader_is_not_blamed_for_its_colour(card, made_up_games):
    colors = ("red", "green", "blue")
    cards = [card(c, category="leader", colors=(c,), cost=0, life=5) for c in colors]
    cards += [card(f"{c}-{k}", colors=(c,)) for c in colors for k in range(13)]
    made_up_games(lambda card: 0.3 * (card.id == "blue") + 0.02 * card.id.startswith("red-"))
    found = by_id(balance(cards, games=1500))
    assert [found[color].verdict == "strong" for color in colors] == [False, False, True]


def test_a_weak_card_whose_text_never_acts_is_unclear(card, equal, made_up_games):
    made_up_games(lambda card: -0.2 * (card.name == "idle"))
    found = by_id(balance([*equal, card("idle", text="[On Play] Draw 1 card.")], games=900))
    assert found["idle"].effect.high < 0 and found["idle"].verdict == "unclear"


def test_the_eager_bot_plays_a_card_that_the_usual_one_declines(card, plain_deck):
    deck = plain_deck(card("bad", cost=1, power=0, text="[On Play] Trash 3 cards from your hand."))

    def played(bot):
        cards = simulate([deck, deck], games=6, bots=[bot, "heuristic"]).decks[0].cards
        return next(each.played for each in cards if each.card.id == "bad")

    assert played(partial(EagerBot, "heuristic", frozenset({"bad"}))) > played("heuristic")


def test_a_few_games_give_no_verdict_and_repeat_on_any_number_of_processes(leader, equal, timeless):
    cards = [leader, *equal[:5]]
    one, two = (balance(cards, games=24, bots="random", jobs=jobs) for jobs in (1, 2))
    assert timeless(one) == timeless(two)
    assert {each.verdict for each in one.cards} == {"unclear"}


def test_the_games_so_far_are_reported_when_cancelled(leader, equal):
    cancel = threading.Event()
    result = balance(
        [leader, *equal], games=120, bots="random", cancel=cancel,
        progress=lambda done, _: done > 10 and cancel.set(),
    )  # fmt: skip
    assert result.cancelled and 10 < result.games < 21 and len(result.cards) == 27


def test_the_rounds_so_far_are_reported_when_a_worker_dies(leader, equal):
    def kill_in_the_second_round(done, _):
        if done == 21:
            multiprocessing.active_children()[0].kill()

    how = {"jobs": 2, "progress": kill_in_the_second_round}
    data = balance([leader, *equal], games=240, bots="random", **how).as_json()
    assert (data["games"], data["cancelled"]) == (20, True) and "died" in data["fault"]


def test_names_stay_text_in_the_page_and_the_spreadsheet(card, made_up_games):
    made_up_games({})
    result = balance([card("X", name="=<script>")], games=12)
    assert "Strength against cost" in html_page(result) and "<script" not in html_page(result)
    assert "'=<script>" in csv_table(result)


def test_a_card_that_no_bot_will_play_is_weak_though_it_costs_its_deck_little(card, equal):
    useless = card("useless", cost=9, power=1000)
    found = by_id(balance([useless, *equal[:25]], games=200, bots="heuristic"))
    assert [key for key in found if found[key].verdict == "weak"] == ["useless"]
