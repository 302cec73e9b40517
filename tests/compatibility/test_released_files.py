"""Files that a release could read or wrote still open whole. See docs/extending.md."""

import json
from dataclasses import asdict
from pathlib import Path

import pytest

from cardlang import board, load_cards, load_deck, load_log, record, resume, run_scenarios
from cardlang.formats.project import read_project
from cardlang.games import GAMES
from cardlang.records.log_files import VERSION


def cards():
    return {id: asdict(card) for id, card in load_cards("cardlang.toml").items()}


def deck():
    read = load_deck("deck.txt", load_cards("cardlang.toml"))
    return {"leader": read.leader.id, "cards": " ".join(card.id for card in read.cards)}


def settings():
    read = read_project("cardlang.toml")
    return {
        "cards": read.cards,
        "ignore": sorted(f"{card or 'every card'}: {code}" for card, code in read.ignore),
        "rules": {game: block.settings for game, block in read.rules.items() if block.settings},
        "strict": read.strict,
        "of the set": {game: b.settings for game, b in load_cards("set.yaml").rules.items()},
    }


def scenarios():
    return [[result.ok, result.message] for result in run_scenarios("scenarios.yaml")]


def boards():
    """The table as each turn of the log begins, and at its end."""
    log = load_log("game.json")
    ends = [log.start_of(turn) for turn in range(1, log.state().turn + 2)]
    return [
        {
            f"p{player} {zone}": ", ".join(
                f"{card.id} {card.power}{' rested' * card.rested}{' flipped' * card.flipped}"
                for card in pile
            )
            for player, piles in enumerate(board(log, at).piles, 1)
            for zone, pile in piles.items()
            if pile
        }
        for at in ends
    ]


CONTENTS = [cards, deck, settings, scenarios, boards]


def within(found, recorded):
    """What was found, less any keys that are newer than the record."""
    if isinstance(found, dict) and isinstance(recorded, dict):
        return {key: within(found[key], recorded[key]) for key in found if key in recorded}
    return found


@pytest.mark.parametrize("read", CONTENTS)
def test_a_file_holds_what_was_recorded(project, read, is_recording):
    file = project / "recorded.json"
    if is_recording and not file.exists():
        contents = {each.__name__: each() for each in CONTENTS}
        file.write_text(json.dumps(contents, indent=1) + "\n", encoding="utf-8")
    recorded = json.loads(file.read_bytes())[read.__name__]
    assert within(json.loads(json.dumps(read())), recorded) == recorded


def test_the_project_checks_and_its_scenarios_pass(project, cardlang):
    checked = json.loads(cardlang("check", ".", "--format", "json").stdout)
    assert checked["ok"] == checked["cards"] == len(cards())
    assert [each for each in checked["diagnostics"] if each["severity"] == "error"] == []
    tested = json.loads(cardlang("test", ".", "--format", "json").stdout)
    assert (tested["passed"], tested["failed"]) == (len(scenarios()), 0)


def test_the_log_is_replayed_to_its_end(project, cardlang):
    events = json.loads(Path("game.json").read_bytes())["events"]
    told = json.loads(cardlang("replay", "game.json", "--format", "json").stdout)
    assert (told["events"], told["winner"]) == (len(events), events[-1]["winner"])
    assert told["lines"][-1]["kind"] == "end"


def test_the_log_is_played_on(project, cardlang):
    log = load_log("game.json")
    again = record(resume(log))
    assert again.answers == log.answers
    assert again.events in (log.events, log.events[:-1])  # a concession is not played again
    result = cardlang("play", "--resume", "game.json", "--turn", 3, "--format", "json", input="q\n")
    assert (result.exit_code, json.loads(result.stdout)["turns"]) == (0, 3)


def test_the_format_that_is_written_today_has_its_files():
    logs = Path(__file__).parent.glob("format*/*/game.json")
    kept = {(log["version"], log["game"]) for log in (json.loads(f.read_bytes()) for f in logs)}
    assert {(VERSION, game) for game in GAMES} <= kept
