"""A file that is cut off, edited or from a later version gets a message that says so."""

import hashlib
import json
from pathlib import Path

import pytest

from cardlang import InputError, load_log


def first(log, kind):
    return next(event for event in log["events"] if event["event"] == kind)


def edited(edit, sealed=True):
    """A script's edit. A sealed one has a checksum to match."""

    def damage(text):
        log = json.loads(text)
        edit(log)
        body = {key: log[key] for key in log.keys() - {"format", "version", "checksum"}}
        if sealed:
            log["checksum"] = hashlib.sha256(json.dumps(body, sort_keys=True).encode()).hexdigest()
        return json.dumps(log)

    return damage


def event(kind, **fields):
    return edited(lambda log: first(log, kind).update(fields))


def top(**fields):
    return edited(lambda log: log.update(fields))


def added(**fields):
    return edited(lambda log: log["events"].append(fields))


DAMAGES = [
    (lambda text: text[: len(text) // 2], "cut-off-log", "the log is cut off"),
    (top(version=99, moves=[]), "newer-log", "is in format 99"),
    (edited(lambda log: log["events"].pop(9), sealed=False), "edited-log", "has been changed"),
    (event("Moved", cards="3"), "edited-log", "(Moved), '3' is not a list"),
    (event("Moved", cards=[999]), "edited-log", "names card 999"),
    (event("Moved", cards=[-1]), "edited-log", "names card -1"),
    (event("Moved", to="attic"), "edited-log", "cannot follow the events before it"),
    (event("Moved", event="Juggled"), "edited-log", "is of no kind"),
    (event("TurnBegan", player=2), "edited-log", "names player 2"),
    (event("TurnBegan", turn=1.5), "edited-log", "1.5 is not a whole number"),
    (event("Created", count=10**12), "edited-log", "which were not dealt"),
    (event("Moved", derived=[{"card": -2, "power": 0, "cost": 0, "counter": 0, "keywords": []}]),
     "edited-log", "has values for a card that is not in the game"),
    (added(event="Flipped"), "edited-log", '"card" is missing'),
    (added(event="Marked", name="attacker", value="me"), "edited-log", "names card me"),
    (added(event="Noted", what="ability", player=0), "edited-log", "lacks a card or a number"),
    (top(first=2), "edited-log", '"first" is 2'),
    (top(dealt=[-1]), "edited-log", "there is no card definition -1"),
    (edited(lambda log: log["decks"].pop()), "edited-log", "deck lists, not two"),
    (edited(lambda log: log.pop("zones")), "edited-log", "'zones' is missing"),
]  # fmt: skip


@pytest.mark.parametrize(("damage", "code", "cause"), DAMAGES, ids=[each[2] for each in DAMAGES])
def test_every_way_to_open_a_damaged_log_says_why_not(project, cardlang, damage, code, cause):
    Path("bad.json").write_text(damage(Path("game.json").read_text("utf-8")), "utf-8")
    with pytest.raises(InputError) as refusal:
        load_log("bad.json")
    [diagnostic] = refusal.value.diagnostics
    assert diagnostic.code == code
    assert cause in diagnostic.message
    for command in (["replay"], ["play", "--resume"]):
        result = cardlang(*command, "bad.json")
        assert result.exit_code == 1
        assert diagnostic.message in result.stderr


def test_a_log_with_other_answers_is_told_and_not_played_on(project, cardlang):
    damage = edited(lambda log: log["answers"].insert(3, ["attack", 999, -1, None]))
    Path("bad.json").write_text(damage(Path("game.json").read_text("utf-8")), "utf-8")
    assert cardlang("replay", "bad.json").exit_code == 0
    result = cardlang("play", "--resume", "bad.json")
    assert result.exit_code == 1
    assert "it can be replayed, but not played on" in result.stderr


@pytest.mark.parametrize(
    ("command", "file", "line"),
    [
        ("check", "set.yaml", "holograms: true"),
        ("test", "scenarios.yaml", "holograms: true"),
        ("check", "cardlang.toml", "holograms = true"),
    ],
)
def test_a_key_from_a_later_version_is_named(project, cardlang, command, file, line):
    Path(file).write_text(f"{line}\n{Path(file).read_text('utf-8')}", "utf-8")
    result = cardlang(command, ".")
    assert f"{file}:1:1" in result.output
    assert '"holograms" is not' in result.output
