"""Writes the answers that were given at a table as a scenario."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from cardlang.interpreter.choices import hidden_card
from cardlang.interpreter.game import Game
from cardlang.kernel.decisions import DONE, NO, PASS, Option
from cardlang.loops.proofs import usual_answer
from cardlang.loops.tables import Table
from cardlang.scenarios import run_scenario, scenario_from
from cardlang.scenarios.driver import driver
from cardlang.scenarios.names import PLAYERS, Names
from cardlang.trials.observations import outcome_of
from cardlang.trials.scripts import spelt, written_out

Step = dict[str, Any]


def scenario_of(name: str, table: Table, answers: Sequence[Option], seed: int) -> Step | None:
    """Each step is run as it is written, and is kept only if it leaves what the answers left."""
    position = replace(table.position(), seed=seed)
    game, names, left = position.start(), position.names, list(answers)
    given = _with_cards(table.scenario["given"], table) | ({"seed": seed} if seed else {})
    steps: list[Step] = []
    data = None
    while left and game.decision:
        action, before = left[0], game.fork()
        step: Step = {}
        while game.decision and not (step and game.decision.kind == "main"):
            answer = left.pop(0) if left else usual_answer(game.decision)
            _note(step, game, answer, names)
            game.answer(answer)
        expected = {"winner": "none"} | outcome_of(game, names, before, position.start())
        for spelling in _spellings(step, before, action):
            data = {"name": name, **table.scenario, "given": given}
            data["steps"] = [*steps, spelling, {"expect": expected}]
            if run_scenario(scenario_from(data, game=position.game)).ok:
                steps.append(spelling)
                break
        else:
            return None
    return data


def _with_cards(given: dict[str, Any], table: Table) -> dict[str, Any]:
    """The cards as the table now has them, since some may have lost their text."""

    def laid(value: Any, label: str = "") -> Any:
        if isinstance(value, list):
            return [laid(item) for item in value]
        if not isinstance(value, dict):
            return value
        card = table.cards.get(value.get("as", label))
        inner = {key: laid(item, f"{label}.{key}".lstrip(".")) for key, item in value.items()}
        if card is None:
            return inner
        return {k: v for k, v in inner.items() if k != "text"} | dict(written_out(card))

    return dict(laid(given))


def _note(step: Step, game: Game, answer: Option, names: Names) -> None:
    decision, choices = game.decision, driver(game.name).choices
    assert decision
    card = None if answer.card is None else names.of(answer.card, game)
    match decision.kind:
        case "main":
            step[answer.action] = card or True
            if answer.target is not None and game.state.cards[answer.target].zone != "leader":
                step["target"] = names.of(answer.target, game)
        case kind if kind in choices.among_cards:
            picks = step.setdefault("pick", [])
            picks += [[]] * (not decision.chosen or not picks)
            uid = None if answer == DONE else hidden_card(game, answer)
            if uid is not None and game.faces[uid].kind in choices.stand_ins:
                owner = PLAYERS[game.state.cards[uid].owner]
                picks[-1] = [*picks[-1], f"{owner}.{game.faces[uid].kind}"]
            elif uid is not None and not names.is_nameless(uid):
                picks[-1] = [*picks[-1], names.of(uid, game)]
        case "optional" | "trigger" if answer == NO and decision.source is not None:
            step.setdefault("decline", []).append(names.of(decision.source, game))
        case "option" | "amount" | "number" if answer != decision.options[0] and answer != DONE:
            step[decision.kind] = answer.number
        case "side" if answer.action == "bottom":
            step["side"] = answer.action
        case "effect_order" if answer != decision.options[0]:
            step.setdefault("order", []).append(card)
        case "block" if answer != PASS:
            step["block"] = card
        case "counter" | "offense" | "defense" if answer != PASS:
            move = {"activate": card} if answer.action == "activate" else card
            step.setdefault(decision.kind, []).append(move)


def _spellings(step: Step, game: Game, action: Option) -> Iterator[Step]:
    """A game numbers a card's abilities in its own way, so each way of naming one is offered."""
    ways: list[Step] = [{}]
    if action.action == "activate" and action.card is not None:
        face = game.faces[action.card]
        ways += [{"ability": at} for at in range(2, len(face.abilities) + 1)]
        ways += [{"skill": keyword} for keyword in sorted(face.keywords)]
    elif action.action == "play" and action.number is not None:
        ways = [{"x": action.number}]
    unpicked = {key: value for key, value in step.items() if key != "pick"}
    for way in ways:
        yield from (spelt(step, True) | way, spelt(step, False) | way, unpicked | way)
