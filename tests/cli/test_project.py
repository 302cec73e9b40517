"""`init`, `cardlang.toml`, silencing, the reports for CI, `--watch` and the pre-commit hooks."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from jsonschema import Draft7Validator

from cardlang.games import GAMES

REPOSITORY = Path(__file__).resolve().parents[2]
SUSPECT = (
    "  - {id: X-1, name: X, category: stage, cost: 1, text: '[Activate: Main] Draw 1 card.'}\n"
)
BROKEN = SUSPECT.replace("card.", "crad.")


@pytest.fixture
def project(cardlang, tmp_path):
    cardlang("init", tmp_path / "my set")
    return tmp_path / "my set"


def add(path, text):
    path.write_text(path.read_text() + text)


def codes(result):
    return [found["code"] for found in json.loads(result.stdout)["diagnostics"]]


@pytest.mark.parametrize("game", GAMES)
def test_a_new_project_passes_at_once(cardlang, tmp_path, game):
    assert cardlang("init", tmp_path, "--game", game).exit_code == 0
    report = json.loads(cardlang("check", tmp_path, "--format", "json").stdout)
    assert (report["ok"], report["decks"], report["diagnostics"]) == (14, 2, [])
    assert "2 passed, 0 failed" in cardlang("test", tmp_path).stdout
    assert cardlang("fmt", "--check", tmp_path).exit_code == 0
    assert cardlang("simulate", *(tmp_path / "decks").iterdir(), "--games", 2).exit_code == 0
    cards = yaml.safe_load((tmp_path / "cards/first-set.yaml").read_text())
    for schema in (cardlang("schema").stdout, (tmp_path / ".cardlang/set.schema.json").read_text()):
        validator = Draft7Validator(json.loads(schema))
        assert validator.is_valid(cards)
        assert not validator.is_valid(
            cards | {"cards": [{"id": "A", "name": "B", "category": "?"}]}
        )


def test_both_sides_of_a_leader_are_checked_fixed_and_explained(cardlang, tmp_path):
    cardlang("init", tmp_path, "--game", "dragonball")
    sound = (cards := tmp_path / "cards/first-set.yaml").read_text()
    cards.write_text(sound.replace("        [Auto] When", "        [Auto] Wehn"))
    leader = json.loads(cardlang("explain", cards, "--format", "json").stdout)["cards"][0]
    assert len(leader["abilities"]) == 2
    assert leader["back"] == {"abilities": None, "notes": [], "definitions": []}
    assert cardlang("check", "--fix", tmp_path).exit_code == 0
    assert cards.read_text() == sound
    assert "Fired and Glazed (back)" in cardlang("explain", cards).stdout


def test_init_writes_nothing_if_a_file_would_be_lost(cardlang, write, tmp_path):
    deck = write("decks/rush.txt", "mine")
    assert cardlang("init", tmp_path).exit_code == 2
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [deck]


def test_commands_find_the_project_from_inside_it(cardlang, project, monkeypatch):
    monkeypatch.chdir(project / "decks")
    assert "14 of 14 cards ok" in cardlang("check").stdout
    assert cardlang("check", "rush.txt").exit_code == 0
    assert "Grafting Master" in cardlang("explain", "--card", "OR01-005").stdout


def test_a_broken_file_of_the_project_is_reported_once(cardlang, project, monkeypatch):
    monkeypatch.chdir(project)
    add(project / "cards/first-set.yaml", "  - {")
    result = cardlang("check", project / "cards", "--cards", "cards", "--format", "json")
    assert codes(result) == ["yaml-syntax"]


def test_the_projects_rules_apply_under_those_of_a_set(cardlang, project):
    add(project / "cardlang.toml", "deck_size = 40\n")
    assert codes(cardlang("check", project, "--format", "json")) == ["deck-size"] * 2
    add(project / "cards/first-set.yaml", "rules: {deck_size: 50}\n")
    assert cardlang("check", project).exit_code == 0


@pytest.mark.parametrize(
    ("settings", "code", "line"),
    [
        ("\nigore = []", "bad-project", 2),
        ("\ncards = [nowhere]", "bad-project", 2),
        ('\n\ncards = ["nowhere"]', "bad-project", 3),
        ("strict = 1", "bad-project", 1),
        ("\n[rules]\ndeck_sise = 4", "bad-rules", 2),
        ('\nignore = ["unmatched-nmae"]', "unknown-code", 2),
    ],
)
def test_a_mistake_in_the_project_file_is_placed(cardlang, project, settings, code, line):
    (project / "cardlang.toml").write_text(settings)
    result = cardlang("check", project, "--strict", "--format", "json")
    [found] = json.loads(result.stdout)["diagnostics"]
    assert (result.exit_code, found["code"], found["line"]) == (1, code, line)


@pytest.mark.parametrize(
    ("card", "settings", "flags", "left"),
    [
        (SUSPECT, "", (), ["free-repetition"]),
        (SUSPECT, 'ignore = ["free-repetition"]', (), []),
        (SUSPECT, '[per-card-ignore]\nX-1 = ["free-repetition"]', (), []),
        (SUSPECT, '[per-card-ignore]\nX-2 = ["free-repetition"]', (), ["free-repetition"]),
        (SUSPECT, "", ("--ignore", "odd-number,free-repetition"), []),
        (SUSPECT.replace("cost", "ignore: [free-repetition], cost"), "", (), []),
        (SUSPECT + "ignore: free-repetition\n", "", (), []),
        (
            BROKEN.replace("cost", "ignore: unknown-word, cost"),
            "",
            (),
            ["unknown-code", "unknown-word"],
        ),
    ],
)
def test_warnings_can_be_silenced_and_errors_cannot(cardlang, project, card, settings, flags, left):
    add(project / "cards/first-set.yaml", card)
    (project / "cardlang.toml").write_text(f"strict = true\n{settings}")
    result = cardlang("check", project, *flags, "--format", "json")
    assert (codes(result), result.exit_code) == (left, int(bool(left)))


def test_reports_for_ci_place_the_mistake(cardlang, project, monkeypatch):
    monkeypatch.chdir(project.parent)
    add(cards := project / "cards/first-set.yaml", BROKEN)
    line, column = cards.read_text().count("\n"), BROKEN.index("crad") + 1
    github, sarif, junit = (
        cardlang("check", project, "--format", kind) for kind in ("github", "sarif", "junit")
    )
    assert {github.exit_code, sarif.exit_code, junit.exit_code} == {1}
    assert github.stdout.startswith(
        f"::error file=my set/cards/first-set.yaml,line={line},col={column},"
    )
    [result] = json.loads(sarif.stdout)["runs"][0]["results"]
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20set/cards/first-set.yaml"},
        "region": {"startLine": line, "startColumn": column, "endColumn": column + 4},
    }
    assert result["fixes"][0]["description"]["text"] == 'Write "card"'
    root = ElementTree.fromstring(junit.stdout)
    assert (root.get("tests"), root.get("failures")) == ("17", "1")
    assert root.find(".//testcase[failure]").get("name") == "X-1 X"


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl+C as a signal")
def test_watch_checks_again_when_a_file_changes(project):
    command = [sys.executable, "-m", "cardlang", "check", "--watch", project]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as watcher:
        try:
            summaries = (line for line in watcher.stdout if "cards ok" in line)
            assert next(summaries).startswith("14 of 14")
            add(project / "cards/first-set.yaml", BROKEN)
            assert any(summary.startswith("14 of 15") for summary in summaries)
            watcher.send_signal(signal.SIGINT)
            assert watcher.wait(30) == 0
        finally:
            watcher.kill()


def test_the_pre_commit_hooks_stop_a_commit_of_a_broken_card(project, tmp_path):
    """The published hooks, run with this cardlang so that nothing is downloaded."""
    hooks = yaml.safe_load((REPOSITORY / ".pre-commit-hooks.yaml").read_text())
    config = yaml.safe_load((project / ".pre-commit-config.yaml").read_text())
    installed = {"language": "system", "additional_dependencies": []}
    config["repos"][0]["hooks"] = [it | installed for it in config["repos"][0]["hooks"] + hooks]
    (project / ".pre-commit-config.yaml").write_text(yaml.safe_dump(config))
    environment = {k: v for k, v in os.environ.items() if not k.startswith("GIT_")} | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "PRE_COMMIT_HOME": str(tmp_path / "cache"),
        "GIT_CONFIG_GLOBAL": os.devnull,
    }

    def run(*command):
        return subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True)

    def commit():
        run("git", "add", ".")
        return run("git", "-c", "user.name=Test", "-c", "user.email=test@test", "commit", "-m", "x")

    run("git", "init")
    assert run(sys.executable, "-m", "pre_commit", "install").returncode == 0
    first = commit()
    assert (first.returncode, first.stderr.count("Passed")) == (0, 4)
    add(project / "cards/first-set.yaml", BROKEN)
    second = commit()
    assert second.returncode == 1
    assert 'did you mean "card"?' in second.stderr
