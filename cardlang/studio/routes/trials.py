"""Trying a card: the positions made for it, changed, played on and saved."""

from dataclasses import replace

from flask import Blueprint

from cardlang.formats.atomic_write import save
from cardlang.records.words import PLAYERS
from cardlang.studio import positions
from cardlang.studio.boards import live_board
from cardlang.studio.desk import Desk, studio
from cardlang.studio.payloads import Json, maybe_sent, sent
from cardlang.studio.rehearsals import Rehearsal
from cardlang.studio.tables import Table
from cardlang.trials import try_card
from cardlang.trials.reports import scenario_yaml

routes = Blueprint("trials", __name__)


@routes.post("/trials")
def run() -> Json:
    desk = Desk()
    card = desk.form_card().playable()
    abilities = [
        {
            "text": trial.text,
            "verdict": trial.verdict,
            "reason": trial.reason,
            "runs": [
                _kept(desk, Rehearsal.of(run, card, trial.control, desk.library, desk.rules))
                for run in trial.runs
            ],
        }
        for trial in try_card(card, rules=desk.rules, cards=desk.library).abilities
    ]
    return {"abilities": abilities, "layout": positions.editor_layout(desk.game)}


def _kept(desk: Desk, rehearsal: Rehearsal) -> Json:
    pictures = desk.pictures()
    return {
        "id": studio().rehearsals.add(rehearsal),
        "given": rehearsal.given,
        "before": live_board(rehearsal.before, None, PLAYERS, pictures),
        "after": live_board(rehearsal.after, None, PLAYERS, pictures),
        "hasMoves": bool(rehearsal.steps) and not rehearsal.refusal,
        "names": PLAYERS,
        "story": rehearsal.story,
        "contrast": rehearsal.contrast,
        "refusal": rehearsal.refusal,
        "choseOtherwise": not rehearsal.refusal and rehearsal.steps != rehearsal.planned,
    }


@routes.post("/trials/<key>/position")
def change_position(key: str) -> Json:
    return _kept(Desk(), studio().rehearsals.get(key).moved_to(sent("given", dict)))


@routes.post("/trials/<key>/play")
def play_on(key: str) -> Json:
    rehearsal = studio().rehearsals.get(key)
    if sent("from", str) == "before":
        rehearsal = rehearsal.rewound()
    table = Table(rehearsal.after.fork(), PLAYERS, Desk().pictures(), open_hands=True)
    return {"trial": studio().rehearsals.add(rehearsal), "table": studio().tables.add(table)}


@routes.post("/trials/<key>/save")
def save_scenario(key: str) -> Json:
    desk, name, rehearsal = Desk(), sent("name", str), studio().rehearsals.get(key)
    rehearsal, table = replace(rehearsal, library=desk.library), maybe_sent("table", str)
    game = studio().tables.get(table).game if table else rehearsal.after
    answers = game.answers[len(rehearsal.after.answers) :]
    whole = {
        "game": desk.game,
        "sets": [f"../{desk.store.file.name}"],
        **({"rules": dict(desk.rules)} if desk.rules else {}),
        "scenarios": [rehearsal.scenario(name, answers)],
    }
    file = desk.project.new_file(desk.store, "scenarios", name, ".yaml")
    save(file, scenario_yaml(whole))
    return {"file": desk.project.name_of(file)}
