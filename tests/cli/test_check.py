import json
import os
import subprocess
import sys

import pytest

SET = """\
game: onepiece
cards:
  - {id: OR-1, name: Warden Zoë, category: leader, colors: [red], life: 4, power: 5000}
  - id: OR-2
    name: Picker
    category: character
    colors: [red]
    cost: 2
    power: 3000
    text: |
      [Blocker]
      [On Play] Draw 1 card.
"""
MISSPELT = SET.replace("Draw", "Drwa")


def test_a_sound_set_passes(cardlang, write):
    result = cardlang("check", write("set.yaml", SET))
    assert (result.exit_code, result.stdout) == (0, "2 of 2 cards ok: 0 errors, 0 warnings\n")


def test_a_problem_in_the_text_is_underlined_on_the_users_line(cardlang, write):
    path = write("set.yaml", MISSPELT)
    result = cardlang("check", path)
    lines = result.stdout.splitlines()
    assert result.exit_code == 1
    assert lines[0].startswith("error[")
    assert lines[1:4] == [
        f"  --> {path}:12:17  OR-2 Picker",
        "   |",
        "12 |       [On Play] Drwa 1 card.",
    ]
    assert lines[4].startswith("   |                 ^^^^")


def test_one_run_finds_the_errors_of_every_file_field_and_text(cardlang, write):
    paths = write("a.yaml", MISSPELT.replace("cost: 2", "cost: two")), write("b.json", "[")
    result = cardlang("check", *paths, "--format", "json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["cards"], report["ok"]) == (1, 2, 1)
    assert [(d["file"], d["line"], d["column"], d["card"]) for d in report["diagnostics"]] == [
        (str(paths[0]), 8, 11, "OR-2"),
        (str(paths[0]), 12, 17, "OR-2"),
        (str(paths[1]), 1, 2, None),
    ]


def test_a_warning_fails_only_a_strict_check(cardlang, write):
    path = write("set.yaml", SET + "    mood: calm\n")
    assert cardlang("check", path).exit_code == 0
    assert cardlang("check", path, "--strict").exit_code == 1


def test_a_deck_list_is_held_to_the_building_rules(cardlang, write):
    deck = write("red.txt", "1xOR-1\n50xOR-2\n")
    result = cardlang("check", deck, "--cards", write("set.yaml", SET), "--format", "json")
    found = json.loads(result.stdout)["diagnostics"]
    assert result.exit_code == 1
    assert [(d["file"], d["line"], d["card"]) for d in found] == [(str(deck), 2, "OR-2")]


def test_a_refused_card_that_no_deck_holds_does_not_fail_the_deck(cardlang, write):
    fillers = "".join(
        f"  - {{id: F-{n}, name: F, category: character, colors: red, cost: 1, power: 0}}\n"
        for n in range(25)
    )
    deck = write("red.txt", "1xOR-1\n" + "".join(f"2xF-{n}\n" for n in range(25)))
    result = cardlang("check", deck, "--cards", write("set.yaml", MISSPELT + fillers))
    assert result.stdout == "26 of 26 cards ok, 1 deck list checked: 0 errors, 0 warnings\n"


@pytest.mark.parametrize("arguments", [[], ["absent.yaml"], [".", "--format", "xml"]])
def test_a_wrong_call_has_status_2(arguments, cardlang):
    assert cardlang("check", *arguments).exit_code == 2


def test_colour_is_for_terminals_and_those_who_ask(cardlang, write):
    path = write("set.yaml", MISSPELT)
    assert "\x1b" not in cardlang("check", path).stdout
    assert "\x1b[31m" in cardlang("check", path, env={"FORCE_COLOR": "1"}).stdout
    assert "\x1b" not in cardlang("check", path, env={"FORCE_COLOR": "1", "NO_COLOR": "1"}).stdout


def test_control_characters_in_a_file_do_not_reach_the_terminal(cardlang, write):
    path = write("a.csv", "ID,Name,Category,Cost\nA,N,Event,\x1b]0;title\x07\n")
    printed = cardlang("check", path, env={"FORCE_COLOR": "1"}).stdout
    assert "␛]0;title␇" in printed
    assert "\x1b]" not in printed


def test_a_pipe_gets_utf_8_whatever_the_code_page(write):
    path = write("set.yaml", SET.replace("life: 4", "life: 果"))
    result = subprocess.run(
        [sys.executable, "-m", "cardlang", "check", path],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    )
    assert (result.returncode, result.stderr) == (1, b"")
    assert 'not "果"' in result.stdout.decode()


def test_a_closed_pipe_ends_the_command_quietly(write):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "cardlang", "check", write("set.yaml", SET)]
    result = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert result.stderr == b""
