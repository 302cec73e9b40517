import csv
import json
import re
import signal

import pytest

from cardlang import bundled, load_log
from cardlang.playtest.bots import RandomBot

SET = bundled("cardsets") / "saltwind"
CARAVAN, GLASSWORKS = sorted((SET / "decks").iterdir())
QUICKLY = ("--games", 4, "--bots", "random")


def laid_over(write, file="over.yaml", **fields):
    card = {"id": "SW01-007", "name": "Scout", "category": "character", "colors": ["red"]}
    card |= {"cost": 1, "power": 3000} | fields
    return write(file, json.dumps({"game": "onepiece", "cards": [card]}))


def test_simulate_gives_the_documented_json(cardlang):
    run = cardlang("simulate", CARAVAN, GLASSWORKS, *QUICKLY, "--format", "json")
    data = json.loads(run.stdout)
    assert (run.exit_code, data["games"], data["errors"]) == (0, 4, 0)
    assert len(data["wins"]) == 2
    assert sum(data["wins"]) + data["draws"] == 4
    assert data["decisions"] > 4
    assert data["seconds"] > 0


def test_the_terminal_report_has_match_ups_and_says_whose_results_they_are(cardlang):
    run = cardlang("simulate", CARAVAN, GLASSWORKS, CARAVAN, *QUICKLY)
    for words in ("Match-ups", "caravan (3)", "Gain when drawn", "12 games", "bots' results"):
        assert words in run.stdout


def test_card_names_stay_text_in_the_page_and_the_spreadsheet(cardlang, write, tmp_path):
    name = '=<script>alert("x")</script>'
    page, table = tmp_path / "report.html", tmp_path / "report.csv"
    cards = ("--cards", SET, "--cards", laid_over(write, name=name))
    cardlang("simulate", CARAVAN, GLASSWORKS, *cards, *QUICKLY, "--html", page, "--csv", table)
    html = page.read_text(encoding="utf-8")
    assert "=&lt;script&gt;" in html
    assert not re.search(r"<script|src=|href=|url\(", html)
    rows = list(csv.DictReader(table.read_text(encoding="utf-8-sig").splitlines()))
    assert [row["name"] for row in rows if row["card"] == "SW01-007"] == [f"'{name}"]


def test_a_report_that_would_replace_a_file_is_refused_before_any_game(cardlang, write):
    page = write("report.html", "mine")
    run = cardlang("simulate", CARAVAN, GLASSWORKS, "--games", 10**9, "--html", page)
    assert (run.exit_code, page.read_text()) == (2, "mine")


def test_a_refused_card_stops_only_a_deck_that_holds_it(cardlang, write):
    cards = ("--cards", SET, "--cards", laid_over(write, text="[On Play] Drw 1 card."))
    assert cardlang("simulate", GLASSWORKS, GLASSWORKS, *cards, *QUICKLY).exit_code == 0
    run = cardlang("simulate", CARAVAN, GLASSWORKS, *cards, "--format", "json")
    (mistake,) = json.loads(run.stdout)["diagnostics"]
    assert (run.exit_code, mistake["card"], mistake["file"]) == (1, "SW01-007", str(cards[3]))


@pytest.mark.parametrize(
    "wrong",
    [
        ("--bots", "clever"),
        ("--bots", "random,random,random"),
        ("--rules", "house"),
        ("--cluster", ""),
    ],
)
def test_a_wrong_call_has_status_2(cardlang, wrong):
    assert cardlang("simulate", CARAVAN, GLASSWORKS, *wrong).exit_code == 2


def test_every_game_can_be_saved_with_its_rules(cardlang, tmp_path):
    options = ("--logs", tmp_path, "--rules", "life_order=any", "--format", "json")
    data = json.loads(cardlang("simulate", CARAVAN, GLASSWORKS, *QUICKLY, *options).stdout)
    logs = [load_log(path) for path in tmp_path.iterdir()]
    assert sum(len(log.answers) for log in logs) == data["decisions"]
    assert [log.rules["life_order"] for log in logs] == ["any"] * 4


def test_failed_games_are_saved_and_the_status_is_1(cardlang, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(RandomBot, "choose", lambda bot, view: None)
    run = cardlang("simulate", CARAVAN, GLASSWORKS, *QUICKLY, "--format", "json")
    data = json.loads(run.stdout)
    assert (run.exit_code, data["errors"]) == (1, 4)
    assert [load_log(each["log"]).seed for each in data["failures"]] == [
        each["seed"] for each in data["failures"]
    ]


def test_ctrl_c_reports_the_games_so_far(cardlang, monkeypatch):
    made, real = [], RandomBot.__init__

    def interrupt_the_third_game(bot, seed):
        real(bot, seed)
        made.append(bot)
        if len(made) == 8:
            signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(RandomBot, "__init__", interrupt_the_third_game)
    run = cardlang("simulate", CARAVAN, GLASSWORKS, "--bots", "random", "--format", "json")
    data = json.loads(run.stdout)
    assert (run.exit_code, data["cancelled"], data["errors"]) == (130, True, 0)
    assert 0 < data["games"] == sum(data["wins"]) < 10


def test_compare_takes_a_change_a_file_of_cards_two_sets_or_two_decks(cardlang, write):
    over, weak = laid_over(write, power=9000), laid_over(write, "weak.yaml", power=1000)
    other = write("other.txt", CARAVAN.read_text().replace("4xSW01-007", "3xSW01-007\n1xSW01-006"))
    for arguments, change in [
        ((CARAVAN, "--change", "SW01-007:power=9000"), "-> 9000"),
        ((CARAVAN, over), "-> 9000"),
        ((weak, over, "--deck", CARAVAN, "--cards", SET), "power 1000 -> 9000"),
        ((CARAVAN, other, "--against", GLASSWORKS), "copies 4 -> 3"),
    ]:
        data = json.loads(cardlang("compare", *arguments, *QUICKLY, "--format", "json").stdout)
        assert change in data["changes"]["SW01-007"]
        assert (data["games"], data["pairs"]) == (8, 4)


def test_compare_says_how_many_games_would_tell(cardlang, tmp_path):
    run = cardlang("compare", CARAVAN, CARAVAN, *QUICKLY, "--html", tmp_path / "page.html")
    for report in (run.stdout, (tmp_path / "page.html").read_text(encoding="utf-8")):
        assert "too close to call" in report
        assert re.search(r"About \d+ games", report)


def test_compare_refuses_a_change_that_the_deck_would_not_feel(cardlang):
    run = cardlang("compare", GLASSWORKS, "--change", "SW01-007:cost=1")
    assert (run.exit_code, "holds no SW01-007" in run.stderr) == (1, True)


def test_similar_shows_costs_and_powers_side_by_side(cardlang, write):
    blank = {"category": "character", "colors": ["red"], "power": 3000, "text": "[Blocker]"}
    cards = [blank | {"id": f"A-{cost}", "name": f"Guard {cost}", "cost": cost} for cost in (2, 3)]
    file = write("set.json", json.dumps({"game": "onepiece", "cards": cards}))
    run = cardlang("similar", "guard 2", "--cards", file)
    assert re.search(r"strictly better than\n.*\n.*\n +A-3 Guard 3 +100% +red +3 +3000", run.stdout)
    assert cardlang("similar", "A-9", "--cards", file).exit_code == 1


def test_a_refused_card_can_be_played_blank_and_every_report_names_it(cardlang, write, tmp_path):
    cards = ("--cards", SET, "--cards", laid_over(write, text="[On Play] Frobnicate a card."))
    page, table, logs = tmp_path / "report.html", tmp_path / "report.csv", tmp_path / "logs"
    common = (*cards, *QUICKLY, "--blank-refused")
    files = ("--html", page, "--csv", table, "--logs", logs)
    notice = "Played with no text, since the text is refused: SW01-007 Scout."

    run = cardlang("simulate", CARAVAN, GLASSWORKS, *common, *files)
    assert run.exit_code == 0
    assert notice in run.stdout
    assert notice in page.read_text(encoding="utf-8")
    rows = csv.DictReader(table.read_text(encoding="utf-8-sig").splitlines())
    assert [row["card"] for row in rows if row["row"] == "blanked"] == ["SW01-007"]
    assert notice in cardlang("replay", min(logs.iterdir())).stdout

    change = ("--change", "SW01-007:cost=2", "--against", GLASSWORKS)
    run = cardlang("compare", CARAVAN, *change, *common, "--format", "json")
    assert json.loads(run.stdout)["blanked"] == ["SW01-007"]
    run = cardlang("play", CARAVAN, GLASSWORKS, *cards, "--blank-refused", input="quit\n")
    assert notice in run.stdout


def test_against_plays_no_other_pairs(cardlang):
    against = ("--against", GLASSWORKS, "--against", CARAVAN)
    run = cardlang("simulate", CARAVAN, *against, *QUICKLY, "--format", "json")
    pairs = [matchup["decks"] for matchup in json.loads(run.stdout)["matchups"]]
    assert pairs == [["caravan (1)", "glassworks"], ["caravan (1)", "caravan (3)"]]
    assert "Match-ups" in cardlang("simulate", CARAVAN, *against, *QUICKLY).stdout


def test_several_values_share_the_old_games_and_agree_with_single_runs(cardlang, tmp_path):
    def compared(values, *more):
        return cardlang("compare", CARAVAN, "--change", f"SW01-007:{values}", *QUICKLY, *more)

    several = json.loads(compared("power=1,000,9000", "--format", "json").stdout)
    single = json.loads(compared("power=9,000", "--format", "json").stdout)
    assert (several["games"], len(several["versions"])) == (12, 2)
    for key in ("difference", "changes", "old"):
        assert several["versions"][1][key] == single[key]
    run = compared("cost=2,3", "--html", tmp_path / "a.html", "--csv", tmp_path / "a.csv")
    assert run.exit_code == 0 and "-> 3" in run.stdout
    assert (tmp_path / "a.csv").read_text("utf-8").count("difference") == 2
