"""What 0.1.0 wrote still works: `init`, `try --save`, a game left unfinished, and its examples."""

import json
import re
import shutil
from pathlib import Path

import pytest

from cardlang import load_log, parse, record, resume

RELEASE = Path(__file__).with_name("release-0.1.0")


@pytest.fixture(params=["onepiece", "dragonball"])
def game(request, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(RELEASE / request.param, tmp_path / "project"))
    return request.param


def test_a_new_project_is_still_clean_and_its_scenarios_pass(game, cardlang):
    checked = json.loads(cardlang("check", "--format", "json").stdout)
    assert (checked["ok"], checked["decks"], checked["diagnostics"]) == (14, 2, [])
    tested = json.loads(cardlang("test", "--format", "json").stdout)
    assert (tested["passed"], tested["failed"]) == ({"onepiece": 14, "dragonball": 17}[game], 0)


def test_an_unfinished_game_goes_on_where_it_stopped(game):
    log = load_log("saved.json")
    resumed = resume(log)
    assert (record(resumed).events, resumed.outcome) == (log.events, None)


def test_each_card_text_of_its_manual_is_read(game):
    texts = re.split(r"\n(?!•)", Path("manual.texts").read_text("utf-8").strip())
    assert len(texts) > 100
    assert [text for text in texts if parse(text, game).problems] == []
