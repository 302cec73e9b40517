import json
from xml.etree import ElementTree

import pytest

SET = """game: onepiece
cards:
  - id: T-1
    name: Lookout
    category: character
    cost: 1
    power: 1000
    text: |
      [Blocker]
      [On Play] Draw 1 card.
      [On K.O.] Draw 2 cards.
      If you have 1 or more cards in your hand, this Character gains +1000 power.
      If you have 9 or more cards in your hand, this Character gains [Rush].
      Also treat this card's name as [Wren] according to the rules.
"""
SCENARIOS = """game: onepiece
sets: [set.yaml]
scenarios:
  - name: It draws
    given: {p1: {hand: [T-1], don: {active: 1}}}
    steps:
      - play: T-1
      - expect: {p1: {hand: 1}}
  - name: "It blocks, <100%>: \\x01"
    given: {p2: {characters: [T-1]}}
    steps:
      - {attack: p1.leader, block: T-1}
      - expect: {p2: {life: 3}}
"""


@pytest.fixture
def folder(write, tmp_path, monkeypatch):
    write("set.yaml", SET)
    write("play.yaml", SCENARIOS)
    monkeypatch.chdir(tmp_path)
    return "."


def test_a_failure_shows_its_line_and_the_events(cardlang, folder):
    result = cardlang("test", folder)
    assert result.exit_code == 1
    assert "p2 life: expected 3, but found 4" in result.stdout
    assert "13 |       - expect: {p2: {life: 3}}" in result.stdout
    assert "p2's T-1 blocks." in result.stdout
    assert result.stdout.endswith("1 passed, 1 failed\n")


def test_json_lists_every_result(cardlang, folder):
    report = json.loads(cardlang("test", "play.yaml", "--format", "json").stdout)
    assert (report["passed"], report["failed"]) == (1, 1)
    assert [(r["file"], r["ok"]) for r in report["results"]] == [
        ("play.yaml", True),
        ("play.yaml", False),
    ]
    assert "expected 3, but found 4" in report["results"][1]["message"]


def test_json_is_whole_when_nothing_can_be_run(cardlang, tmp_path):
    result = cardlang("test", tmp_path, "--format", "json")
    assert (result.exit_code, json.loads(result.stdout)["results"]) == (1, [])


def test_a_name_selects_scenarios(cardlang, folder):
    assert cardlang("test", folder, "-k", "DRAWS").exit_code == 0
    assert cardlang("test", folder, "-k", "nothing").exit_code == 2


def test_junit_is_xml_whatever_the_names_hold(cardlang, folder):
    root = ElementTree.fromstring(cardlang("test", folder, "--format", "junit").stdout)
    assert (root.get("tests"), root.get("failures")) == ("2", "1")
    assert root.find(".//testcase[failure]").get("name") == "It blocks, <100%>: \ufffd"


def test_github_gets_one_escaped_line_for_each_failure(cardlang, folder):
    annotation, summary = cardlang("test", folder, "--format", "github").stdout.splitlines()
    assert annotation.startswith("::error file=play.yaml,line=13,col=29,")
    assert "title=It blocks%2C <100%25>%3A" in annotation
    assert summary == "1 passed, 1 failed"


def test_coverage_counts_what_ran_in_scenarios_that_pass(cardlang, write, folder):
    def missed():
        result = cardlang("test", folder, "--coverage", "--format", "json")
        coverage = json.loads(result.stdout)["coverage"]
        assert coverage["abilities"] == 5
        return [each["line"] for each in coverage["missed"]]

    assert missed() == [9, 11, 13]
    write("play.yaml", SCENARIOS.replace("life: 3", "life: 4"))
    assert missed() == [13]
    assert "4 of 5 abilities ran" in cardlang("test", folder, "--coverage").stdout


def test_no_path_means_the_project(cardlang, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cardlang("test").exit_code == 2
    cardlang("init", ".")
    result = cardlang("test")
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "2 passed, 0 failed")
