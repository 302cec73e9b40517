import json
from pathlib import Path

import pytest

SET = """\
game: onepiece
cards:
  - id: KT-001
    name: Kite Mender
    category: character
    cost: 2
    power: 3000
    text: |
      [Blocker]
      [On Play] Draw 1 card.
  - id: KT-002
    name: Kite Dreamer
    category: character
    cost: 2
    power: 3000
    text: |
      [Rush]
      [On Play] If you have 6 or more Characters, draw 1 card.
"""


def test_try_tells_the_position_the_play_and_the_result(cardlang, write):
    result = cardlang("try", "KT-001", "--cards", write("set.yaml", SET))
    assert result.exit_code == 0
    for part in (
        "Before",
        "hand: Kite Mender",
        "P1 draws Blank.",
        "After",
        "2 of 2 abilities acted",
    ):
        assert part in result.stdout


def test_a_card_is_found_by_name_and_a_file_can_stand_beside_it(cardlang, write):
    result = cardlang("try", write("set.yaml", SET), "kite mender", "--format", "json")
    (card,) = json.loads(result.stdout)["cards"]
    assert (card["id"], [each["acted"] for each in card["abilities"]]) == ("KT-001", [True, True])
    run = card["abilities"][1]["runs"][0]
    assert (run["steps"], run["after"]["p1"]["hand"]) == ([{"play": "card"}], "1 blank")


def test_a_file_alone_tries_all_its_cards_and_an_idle_ability_fails(cardlang, write):
    result = cardlang("try", write("set.yaml", SET))
    assert result.exit_code == 1
    assert 'idle: no position was found in which "Draw 1 card" does anything' in result.stdout
    assert "3 of 4 abilities acted" in result.stdout


def test_text_is_put_on_the_first_kind_of_card_that_it_suits(cardlang):
    result = cardlang("try", "--text", "[Main] Draw 2 cards.")
    assert (result.exit_code, result.stdout.splitlines()[0]) == (0, "Sample  Event")


def test_mistakes_are_named(cardlang, write):
    cards = write("set.yaml", SET)
    misspelt = cardlang("try", "--text", "[On Play] Drwa 1 card.", "--format", "json")
    assert (misspelt.exit_code, json.loads(misspelt.stdout)["diagnostics"][0]["column"]) == (1, 11)
    unknown = cardlang("try", "KT-01", "--cards", cards)
    assert (unknown.exit_code, 'did you mean "KT-001"' in unknown.stderr) == (1, True)
    assert cardlang("try").exit_code == cardlang("try", "KT-001", "--text", "x").exit_code == 2


def test_a_saved_trial_passes_and_fails_once_the_card_changes(cardlang, write, tmp_path):
    cards, saved = write("set.yaml", SET), tmp_path / "scenarios" / "mender.yaml"
    assert cardlang("try", "KT-001", "--cards", cards, "--save", saved).exit_code == 0
    assert cardlang("test", saved).stdout.endswith("2 passed, 0 failed\n")
    write("set.yaml", SET.replace("[On Play] Draw 1 card", "[On Play] Draw 2 cards"))
    assert cardlang("test", saved).stdout.endswith("1 passed, 1 failed\n")


def test_saved_text_needs_no_set_file_and_replaces_nothing_unasked(cardlang, tmp_path):
    call = ("try", "--text", "[Blocker]\n[On K.O.] Draw 1 card.", "--save", tmp_path / "a.yaml")
    assert [cardlang(*call).exit_code, cardlang(*call).exit_code] == [0, 2]
    assert cardlang(*call, "--force").exit_code == cardlang("test", call[-1]).exit_code == 0


def test_a_sets_own_keywords_and_draft_wording_are_tried(cardlang, write, tmp_path):
    cards = write(
        "set.yaml",
        """\
game: onepiece
keywords: {Soar N: "[Blocker] [When Attacking] Draw N cards."}
cards:
  - id: KT-003
    name: Kite Flyer
    category: character
    cost: 2
    power: 3000
    text: |
      [Soar 2]
      on play: Kite Flyer gets +2k this turn
      [On K.O.] If you have a Character with [Soar], draw 1 card.
""",
    )
    result = cardlang("try", cards, "--save", tmp_path / "flyer.yaml")
    assert "4 of 4 abilities acted" in result.stdout
    assert cardlang("test", tmp_path / "flyer.yaml").stdout.endswith("4 passed, 0 failed\n")


def test_check_play_underlines_an_ability_that_does_not_act(cardlang, write):
    cards = write("set.yaml", SET)
    assert cardlang("check", cards).exit_code == 0
    result = cardlang("check", cards, "--play", "--format", "json")
    report = json.loads(result.stdout)
    (found,) = [each for each in report["diagnostics"] if each["severity"] == "error"]
    assert (result.exit_code, report["ok"], report["abilities"], report["acted"]) == (1, 1, 4, 3)
    assert (found["code"], found["card"], found["line"]) == ("ability-idle", "KT-002", 18)


TWELVE_DON = SET.replace("6 or more Characters", "12 or more DON!! cards on your field")


@pytest.mark.parametrize("command", [["try"], ["check", "--play"]])
def test_cards_are_played_by_the_rule_settings(cardlang, write, command):
    def idle(cards, *options):
        result = cardlang(*command, cards, *options)
        return result.exit_code, "no position was found" in result.stdout

    usual = write("usual/set.yaml", TWELVE_DON)
    larger = write("larger/set.yaml", f"rules: {{don_deck_size: 12}}\n{TWELVE_DON}")
    assert idle(usual) == idle(larger, "--rules", "official") == (1, True)
    assert idle(larger) == idle(usual, "--rules", "don_deck_size=12") == (0, False)
    assert idle(usual, "--rules", "masters") == (2, False)
    write("usual/cardlang.toml", "[rules]\ndon_deck_size = 12\n")
    assert idle(usual) == (0, False)


def test_text_is_played_by_the_projects_settings(cardlang, write, monkeypatch):
    monkeypatch.chdir(Path(write("cardlang.toml", "[rules]\ndon_deck_size = 12\n")).parent)
    assert "9 in the DON!! deck" in cardlang("try", "--text", "[On Play] Draw 1 card.").stdout


@pytest.mark.parametrize(("in_file", "chosen"), [(10, 12), (2, 10)])
def test_a_saved_trial_keeps_its_settings(cardlang, write, tmp_path, in_file, chosen):
    text = SET.replace("6 or more Characters", f"{chosen} or more DON!! cards on your field")
    cards = write("set.yaml", f"rules: {{don_deck_size: {in_file}}}\n{text}")
    cardlang("try", cards, "--rules", f"don_deck_size={chosen}", "--save", tmp_path / "a.yaml")
    assert cardlang("test", tmp_path / "a.yaml").stdout.endswith("4 passed, 0 failed\n")


def test_a_saved_run_finds_real_cards_and_a_sets_words_in_their_files(cardlang, write, tmp_path):
    words = write("words.yaml", SET + "zones: [Time Vault]\nkeywords: {Geared: ''}\n")
    cards = write(
        "cards.yaml",
        """
game: onepiece
cards:
  - {id: T-1, name: Tock, category: character, cost: 2, power: 3000, text: "[Geared]"}
  - id: T-2
    name: Fitter
    category: character
    colors: [red]
    cost: 2
    power: 3000
    text: "[On Play] Flip a coin. If heads, play 1 [Tock] from your Time Vault."
""",
    )
    saved = tmp_path / "saved.yaml"
    result = cardlang("try", "T-2", "--cards", words, "--cards", cards, "--save", saved)
    assert 'Real     Tock: "[Geared]"' in result.stdout
    assert "card: T-1" in saved.read_text()
    assert "2 passed" in cardlang("test", saved).stdout


def test_text_is_tried_with_the_words_of_the_cards_that_are_given(cardlang, write):
    words = write("words.yaml", SET + "keywords: {Dredge N: Draw N cards.}\n")
    result = cardlang("try", "--cards", words, "--text", "[On Play] Dredge 2.")
    assert "performs Dredge 2" in result.stdout
