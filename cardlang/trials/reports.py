"""Trials as diagnostics of the user's file, as JSON, and as a scenario file."""

import os
from collections.abc import Iterator, Sequence
from typing import Any

from cardlang.errors import CardlangError
from cardlang.formats.diagnostics import Diagnostic
from cardlang.formats.entries import Entry
from cardlang.formats.export import PlainDumper, dump_yaml
from cardlang.language.problems import Problem
from cardlang.rules.settings import Rules
from cardlang.scenarios.names import PLAYERS
from cardlang.trials.card_trials import AbilityTrial, CardTrial, Verdict, try_card
from cardlang.trials.runs import Run
from cardlang.trials.scripts import THE_CARD, written_out

_CODES = {
    Verdict.IDLE: "ability-idle",
    Verdict.FAILED: "ability-fails",
    Verdict.LOOPS: "ability-loops",
}


class PlayCheck:
    """Tries each card that it is called with, and keeps count."""

    def __init__(self) -> None:
        self.abilities = 0
        self.acted = 0

    def __call__(self, entry: Entry, rules: Rules) -> list[Diagnostic]:
        assert entry.card is not None
        trials = try_card(entry.card, verdict_only=True, rules=rules).abilities
        wrong = [trial for trial in trials if trial.verdict is not Verdict.ACTED]
        self.abilities += len(trials)
        self.acted += len(trials) - len(wrong)
        sides = {side.field: side for side in entry.texts}
        hint = f"`cardlang try {entry.id}` shows what was tried"
        return [
            entry.locate(Problem(_CODES[t.verdict], t.reason, *t.span, hint=hint), sides[t.field])
            for t in wrong
        ]


def as_json(trial: CardTrial) -> dict[str, Any]:
    return {
        "id": trial.card.id,
        "name": trial.card.name,
        "ok": trial.ok,
        "abilities": [
            {
                "text": each.text,
                "acted": each.verdict is Verdict.ACTED,
                "verdict": str(each.verdict),
                "reason": each.reason or None,
                "runs": [_run_as_json(run) for run in each.runs],
            }
            for each in trial.abilities
        ],
    }


def _run_as_json(run: Run) -> dict[str, Any]:
    before, after = (dict(zip(PLAYERS, sides, strict=True)) for sides in run.tables())
    return {
        "title": run.title or None,
        "player": PLAYERS[run.seat],
        "given": run.given,
        "steps": run.steps,
        "before": before,
        "narration": run.narration(),
        "after": after,
        "contrast": run.contrast(),
    }


def scenario_file(
    trials: Sequence[tuple[CardTrial, str | None]], path: str, overrides_sets: bool = False
) -> tuple[str, list[AbilityTrial]]:
    """The text of a scenario file that will lie at `path`, and the abilities that it leaves out.

    With each trial goes the file that holds its card, or None to write the card out in full.
    `overrides_sets` has the file state its rule settings even if they are the usual ones.
    """
    games = {trial.card.game for trial, _ in trials}
    if len(games) > 1:
        raise CardlangError("a scenario file is for one game: save each game's cards apart")
    scenarios: list[dict[str, Any]] = []
    left_out: list[AbilityTrial] = []
    sets: dict[str, None] = {}
    for trial, source in trials:
        for ability in trial.abilities:
            made = list(_scenarios(trial, ability))
            left_out += [] if made else [ability]
            scenarios += [_by_id(each, trial) if source else each for each in made]
            if made and source:
                sets[_relative(source, path)] = None
    if not scenarios:
        why = "no ability acted in a way that moves can show"
        raise CardlangError(f"there is nothing to save: {why}")
    for scenario in scenarios:  # the file says them once
        scenario.pop("rules", None)
    rules = trials[0][0].rules
    data = {
        "game": games.pop(),
        **({"rules": rules} if rules or overrides_sets else {}),
        **({"sets": list(sets)} if sets else {}),
        "scenarios": scenarios,
    }
    return scenario_yaml(data), left_out


def scenario_yaml(data: dict[str, Any]) -> str:
    """A scenario file's data, laid out as a person would write it."""
    return dump_yaml(data, _Dumper)


class _Dumper(PlainDumper):
    def represent_mapping(self, tag: str, mapping: Any, flow_style: bool | None = None) -> Any:
        is_card = "as" in mapping and "id" not in mapping
        return super().represent_mapping(tag, mapping, is_card or flow_style)

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> Any:
        return super().represent_scalar(tag, value, '"' if "\n" in value else style)


def _scenarios(trial: CardTrial, ability: AbilityTrial) -> Iterator[dict[str, Any]]:
    runs = ability.runs if ability.verdict is Verdict.ACTED else ()
    words = " ".join(ability.text.split())
    title = f"{trial.card.name}: {words if len(words) <= 70 else words[:67] + '...'}"
    place = trial.abilities.index(ability)
    is_shared = any(each.text[:67] == ability.text[:67] for each in trial.abilities[:place])
    title += f" (ability {place + 1})" * is_shared
    for number, run in enumerate(runs, 1):
        name = title + f" ({number})" * (len(runs) > 1)
        if not run.is_alone and (scenario := run.scenario(name)):
            yield scenario


def _by_id(value: Any, trial: CardTrial) -> Any:
    """The scenario with the card named by its id, so that it follows the set file's changes."""
    if isinstance(value, list):
        return [_by_id(item, trial) for item in value]
    if not isinstance(value, dict):
        return value
    if value.get("as") != THE_CARD:
        return {key: _by_id(item, trial) for key, item in value.items()}
    printed = written_out(trial.card)
    return {"card": trial.card.id, **{k: v for k, v in value.items() if k not in printed}}


def _relative(source: str, path: str) -> str:
    try:
        folder = os.path.dirname(os.path.realpath(path))
        return os.path.relpath(os.path.realpath(source), folder).replace(os.sep, "/")
    except ValueError:  # on another drive
        return os.path.abspath(source)
