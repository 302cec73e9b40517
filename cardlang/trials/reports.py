"""Trials as diagnostics of the user's file, as JSON, and as a scenario file."""

import os
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cardlang.cards import CardDefinition
from cardlang.errors import CardlangError
from cardlang.formats.diagnostics import Diagnostic
from cardlang.formats.entries import Entry
from cardlang.formats.export import PlainDumper, dump_yaml
from cardlang.formats.library import Library
from cardlang.language.problems import Problem
from cardlang.resources import bundled
from cardlang.rules.settings import Rules
from cardlang.scenarios.names import PLAYERS
from cardlang.scenarios.words import WORD_KEYS
from cardlang.trials.card_trials import AbilityTrial, CardTrial, Verdict, try_card
from cardlang.trials.runs import Run
from cardlang.trials.scripts import written_out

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
        "words": run.words,
        "given": run.given,
        "steps": run.steps,
        "before": before,
        "narration": run.narration(),
        "after": after,
        "contrast": run.contrast(),
    }


def scenario_file(
    trials: Sequence[CardTrial], path: str, library: Library, overrides_sets: bool = False
) -> tuple[str, list[AbilityTrial]]:
    """The text of a scenario file that will lie at `path`, and the abilities that it leaves out.

    A card from one of the user's files is named by its id. Any other is written out in full.
    `overrides_sets` has the file state its rule settings even if they are the usual ones.
    """
    games = {trial.card.game for trial in trials}
    if len(games) > 1:
        raise CardlangError("a scenario file is for one game: save each game's cards apart")
    scenarios: list[dict[str, Any]] = []
    left_out: list[AbilityTrial] = []
    sets: dict[str, None] = {}
    for trial in trials:
        for ability in trial.abilities:
            made = list(_scenarios(trial, ability))
            left_out += [] if made else [ability]
            for scenario, run in made:
                cards = [c for c in (trial.card, *run.real_cards) if _file_of(c, library)]
                if trial.card in cards:
                    files = [_file_of(card, library) for card in cards]
                    files += _files_of_words(cards, library)
                    sets |= dict.fromkeys(_relative(file, path) for file in files)
                    scenario = _by_id(scenario, {card.id: card for card in cards})
                scenarios.append(scenario)
    if not scenarios:
        why = "no ability acted in a way that moves can show"
        raise CardlangError(f"there is nothing to save: {why}")
    for scenario in scenarios:  # the file says them once
        scenario.pop("rules", None)
    rules = trials[0].rules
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


def _scenarios(trial: CardTrial, ability: AbilityTrial) -> Iterator[tuple[dict[str, Any], Run]]:
    runs = ability.runs if ability.verdict is Verdict.ACTED else ()
    words = " ".join(ability.text.split())
    title = f"{trial.card.name}: {words if len(words) <= 70 else words[:67] + '...'}"
    place = trial.abilities.index(ability)
    is_shared = any(each.text[:67] == ability.text[:67] for each in trial.abilities[:place])
    title += f" (ability {place + 1})" * is_shared
    for number, run in enumerate(runs, 1):
        name = title + f" ({number})" * (len(runs) > 1)
        if not run.is_alone and (scenario := run.scenario(name)):
            yield scenario, run


def _file_of(card: CardDefinition, library: Library) -> str:
    """Empty for a bundled card, a token, and one made for a text."""
    entry = library.entries.get(card.id)
    file = entry.record.document.file if entry and entry.card == card else ""
    is_bundled = os.path.realpath(file).startswith(os.path.realpath(bundled("cardsets")) + os.sep)
    return "" if is_bundled else file


def _files_of_words(cards: Sequence[CardDefinition], library: Library) -> list[str]:
    """A project can keep its keywords, tokens and zones apart from its cards."""
    used = set()
    for words in (card.glossary for card in cards):
        used |= {*dict(words.keywords), *(token.name for token in words.tokens), *words.zones}
    return [word.record.document.file for word in library.words if word.name in used]


def _by_id(value: Any, cards: Mapping[str, CardDefinition]) -> Any:
    """The scenario with these cards named by their ids, so that it follows their files' changes.

    Those files also define the set's words.
    """
    if isinstance(value, list):
        return [_by_id(item, cards) for item in value]
    if not isinstance(value, dict) or "expect" in value:
        return value
    card = cards.get(value.get("id", ""))
    if card and value.get("text") == written_out(card).get("text"):
        state = {key: item for key, item in value.items() if key not in written_out(card)}
        return {"card": card.id, **_by_id(state, cards)}
    return {key: _by_id(item, cards) for key, item in value.items() if key not in WORD_KEYS}


def _relative(source: str, path: str) -> str:
    try:
        folder = os.path.dirname(os.path.realpath(path))
        return os.path.relpath(os.path.realpath(source), folder).replace(os.sep, "/")
    except ValueError:  # on another drive
        return os.path.abspath(source)
