import json

import pytest

from cardlang import bundled
from cardlang.playtest.balancing.effects import Effect

SET = bundled("cardsets") / "saltwind"
CARAVAN = SET / "decks" / "caravan.txt"
QUICKLY = ("--games", 4, "--bots", "random", "--jobs", 1)


@pytest.fixture
def one_card(write):
    def save(**fields):
        card = {"id": "N-1", "name": "New", "category": "character", "colors": ["red"], "cost": 1}
        cards = [card | {"power": 3000} | fields]
        return write("new.yaml", json.dumps({"game": "onepiece", "cards": cards}))

    return save


def test_balance_judges_only_the_cards_in_its_paths(cardlang, one_card):
    more = ("--cards", SET, "--against", CARAVAN, "--format", "json")
    run = cardlang("balance", one_card(), *more, *QUICKLY)
    (card,) = json.loads(run.stdout)["cards"]
    assert (run.exit_code, card["id"], card["verdict"]) == (0, "N-1", "unclear")
    assert card["effect"]["low"] < card["effect"]["value"] < card["effect"]["high"]


def test_strict_fails_on_a_strong_card(cardlang, one_card, monkeypatch):
    monkeypatch.setattr(Effect, "is_flagged", True)
    monkeypatch.setattr(Effect, "value", property(lambda _: 0.2, lambda *_: None))
    assert cardlang("balance", one_card(), *QUICKLY).exit_code == 0
    assert cardlang("balance", one_card(), *QUICKLY, "--strict").exit_code == 1


def test_refused_text_stops_balance_unless_it_is_blanked(cardlang, one_card):
    cards = one_card(text="[On Play] Drw 1 card.")
    run = cardlang("balance", cards, *QUICKLY, "--format", "json")
    assert run.exit_code == 1 and json.loads(run.stdout)["diagnostics"]
    assert "no text" in cardlang("balance", cards, *QUICKLY, "--blank-refused").stdout


def test_build_writes_a_legal_list_and_replaces_no_file(cardlang, tmp_path):
    file = tmp_path / "deck.txt"
    call = ("build", "SW01-001", "--cards", SET, "--keep", "2xSW01-012", "-o", file, *QUICKLY)
    assert cardlang(*call, "--against", CARAVAN).exit_code == 0
    assert "2xSW01-012\n" in file.read_text()
    assert cardlang("check", SET / "saltwind.yaml", file).exit_code == 0
    assert cardlang(*call).exit_code == 2


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["SW01-019"], "not a Leader"),
        (["SW01-01"], "no card"),
        (["SW01-001", "--keep", "5xSW01-019"], "can hold 4"),
        (["SW01-001", "--keep", "SW01-033"], "and the Leader is"),
        (["SW01-001", "--keep", "SP1-004"], "another game"),
    ],
)
def test_build_says_what_is_wrong(cardlang, words, message):
    run = cardlang("build", *words, "--games", 0)
    assert run.exit_code == 1 and message in run.output


def test_too_few_cards_for_a_deck_point_to_the_option_that_loads_more(cardlang, one_card):
    run = cardlang("build", "N-1", one_card(category="leader", cost=None, life=5), "--games", 0)
    assert run.exit_code == 1
    assert "or load more with --cards" in run.stderr
