"""`rules:` in a set file, and `--rules`, in each command that has a use for them."""

import json

import pytest

from cardlang import bundled, load_log

STORMPEAK = bundled("cardsets") / "stormpeak"
TIDE = STORMPEAK / "decks" / "tide.txt"
SCENARIO = """\
game: dragonball
scenarios:
  - name: An active Unison is safe
    given: {p2: {unison: {as: idol}}}
    steps: [{illegal: {attack: p1.leader, target: idol}}]
"""


@pytest.fixture
def set_with(write):
    def save(rules):
        text = (STORMPEAK / "stormpeak.yaml").read_text(encoding="utf-8")
        return write("set.yaml", f"rules: {rules}\n{text}")

    return save


@pytest.fixture
def eight_z_cards(write):
    lines = [line for line in TIDE.read_text().splitlines() if line[2:] < "SP1-043"]
    return write("deck.txt", "\n".join([*lines, "1xSP1-046", "4xSP1-044", "4xSP1-045"]))


@pytest.mark.parametrize(
    ("in_file", "flag", "status"),
    [
        ("classic", [], 1),
        ("masters", [], 0),
        ("classic", ["--rules", "masters"], 0),
        ("classic", ["--rules", "z_deck_size=8"], 0),
        ("masters", ["--rules", "mulligan=any"], 0),
        ("{z_deck_size: 8}", ["--rules", "classic"], 1),
        ("masters", ["--rules", "mastres"], 2),
        ("masters", ["--rules", "deck_size=30"], 2),
        ("mastres", [], 1),
    ],
)
@pytest.mark.parametrize("command", ["check", "simulate", "play"])
def test_a_deck_is_judged_by_the_settings(
    cardlang, set_with, eight_z_cards, command, in_file, flag, status
):
    decks = [eight_z_cards] if command == "check" else [eight_z_cards, TIDE]
    brief = ["--games", 1, "--bots", "random,random"] if command == "simulate" else []
    result = cardlang(command, *decks, "--cards", set_with(in_file), *brief, *flag, input="")
    assert result.exit_code == status


def test_a_game_is_played_and_logged_by_them(cardlang, set_with, tmp_path):
    cards, log = set_with("masters"), tmp_path / "game.json"
    cardlang(
        "play", TIDE, TIDE, "--cards", cards, "--rules", "mulligan=any", "--log", log, input=""
    )
    rules = load_log(log).rules
    assert (rules["energy_marker"], rules["mulligan"]) == (True, "any")


def test_scenarios_take_them_from_the_cards_or_the_flag(cardlang, set_with, write):
    file = write("unison.yaml", SCENARIO)

    def passed(*options):
        return json.loads(cardlang("test", file, *options, "--format", "json").stdout)["passed"]

    assert passed() == 0
    assert passed("--rules", "unison_attackable=rested") == 1
    cards = set_with("{unison_attackable: rested}")
    assert passed("--cards", cards) == 1
    assert passed("--cards", cards, "--rules", "masters") == 0
    assert cardlang("test", file, "--rules", "life_order=any").exit_code == 2


def test_a_scenarios_own_settings_lie_over_its_files(cardlang, write):
    text = SCENARIO.replace("    given", "    rules: {z_deck_size: 1}\n    given")
    file = write("unison.yaml", f"rules: {{unison_attackable: rested}}\n{text}")
    assert cardlang("test", file).exit_code == 0
