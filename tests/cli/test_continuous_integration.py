"""What a project's workflow relies on: its source of cardlang, the summary, SARIF and `diff`."""

import json
import subprocess
from types import SimpleNamespace

import pytest
import yaml

from cardlang import installation

SET = """\
game: onepiece
cards:
  - {id: A-1, name: Sound, category: event, cost: 1, text: "[Main] Draw 1 card."}
"""
BROKEN = '  - {id: A-%d, name: Odd, category: event, cost: 1, text: "[Main] Draw 1 {crad}."}\n'


def git(folder, *arguments):
    who = ["-c", "user.name=Test", "-c", "user.email=test@test"]
    return subprocess.check_output(["git", "-C", folder, *who, *arguments], text=True).strip()


@pytest.fixture
def installed_from(monkeypatch):
    def pretend(record):
        package = SimpleNamespace(read_text=lambda name: json.dumps(record))
        monkeypatch.setattr(installation, "distribution", lambda name: package)

    return pretend


def test_the_workflow_and_the_hook_install_this_commit_and_keep_no_login(
    cardlang, installed_from, tmp_path
):
    checkout = {"vcs": "git", "commit_id": "abc123"}
    installed_from({"url": "https://me:secret@example.org/cardlang.git", "vcs_info": checkout})
    assert "cannot reach" not in cardlang("init", tmp_path).stdout
    workflow = yaml.safe_load((tmp_path / ".github/workflows/cards.yml").read_text())
    [hook] = yaml.safe_load((tmp_path / ".pre-commit-config.yaml").read_text())["repos"][0]["hooks"]
    source = "git+https://example.org/cardlang.git@abc123"
    assert [workflow["env"]["CARDLANG"]] == hook["additional_dependencies"] == [source]


def test_a_clone_stands_for_its_origin(installed_from, tmp_path):
    git(tmp_path, "init", "-q")
    git(tmp_path, "commit", "-q", "--allow-empty", "-m", "first")
    git(tmp_path, "remote", "add", "origin", "git@example.org:cards/cardlang.git")
    git(tmp_path, "update-ref", "refs/remotes/origin/HEAD", "HEAD")
    pushed = git(tmp_path, "rev-parse", "HEAD")
    git(tmp_path, "commit", "-q", "--allow-empty", "-m", "only here")
    installed_from({"url": tmp_path.as_uri(), "dir_info": {}})
    assert installation.source() == f"git+ssh://git@example.org/cards/cardlang.git@{pushed}"


def test_init_says_when_github_cannot_reach_the_source(cardlang, installed_from, tmp_path):
    installed_from({"url": (tmp_path / "cardlang.whl").as_uri(), "archive_info": {}})
    assert "GitHub cannot reach" in cardlang("init", tmp_path).stdout


def test_the_summary_of_a_job_has_every_mistake(cardlang, write, tmp_path):
    cards = write("set.yaml", SET + "".join(BROKEN % number for number in range(2, 14)))
    summary = tmp_path / "summary.md"
    cardlang("check", cards, "--format", "github", env={"GITHUB_STEP_SUMMARY": str(summary)})
    assert summary.read_text().count("\n    error[") == 12


def test_sarif_explains_its_rules_and_doubles_braces(cardlang, write):
    cards = write("set.yaml", SET.replace("cost: 1", "cost: '{one}'"))
    [run] = json.loads(cardlang("check", cards, "--format", "sarif").stdout)["runs"]
    [rule] = run["tool"]["driver"]["rules"]
    assert rule["fullDescription"]["text"].startswith("A value is of the wrong kind")
    assert rule["help"]["text"] == rule["fullDescription"]["text"]
    assert '"{{one}}"' in run["results"][0]["message"]["text"]


def test_diff_takes_a_git_revision(cardlang, write, tmp_path):
    cards = write("cards/set.yaml", SET)
    git(tmp_path, "init", "-q")
    git(tmp_path, "add", ".")
    git(tmp_path, "commit", "-q", "-m", "first")
    cards.write_text(SET.replace("cost: 1", "cost: 2"))
    for path in (cards, cards.parent):
        assert "cost: 1 -> 2" in cardlang("diff", "HEAD", path).stdout
    assert "1 added" in cardlang("diff", "HEAD", write("newer.yaml", SET)).stdout
    unknown = cardlang("diff", "nowhere", cards)
    assert (unknown.exit_code, "or a git revision" in unknown.stderr) == (2, True)


def test_try_plays_the_cards_beside_one_that_is_refused(cardlang, write):
    result = cardlang("try", write("set.yaml", SET + BROKEN % 2))
    assert result.exit_code == 1
    assert "1 of 1 ability acted" in result.stdout
    assert "A-2" in result.stderr


def test_a_name_cannot_begin_a_line_of_output(cardlang, write):
    scenario = '{name: "a\\n::error::boom", given: {}, steps: [expect: {p1: {hand: 3}}]}'
    result = cardlang("test", write("s.yaml", f"game: onepiece\nscenarios:\n  - {scenario}\n"))
    assert result.stdout.startswith("FAIL a ::error::boom\n")


def test_coverage_leaves_out_published_cards(cardlang, write):
    record = {"card_set_id": "Z-1", "card_name": "Z", "card_type": "Event", "card_color": "Red"}
    official = write("o.json", json.dumps([record | {"card_text": "[Main] Draw 2 cards."}]))
    scenario = "{given: {}, steps: [expect: {p1: {hand: 0}}]}"
    tests = write("s.yaml", f"game: onepiece\nscenarios:\n  - {scenario}\n")
    cards = ["--cards", official, "--cards", write("set.yaml", SET)]
    assert "0 of 1 abilities ran" in cardlang("test", tests, "--coverage", *cards).stdout
