"""A scenario that is false must fail, and say why."""

from pathlib import Path

import pytest

from cardlang.formats.diagnostics import InputError
from cardlang.scenarios import position_from, run_scenario, run_scenarios, scenario_from

BOARD = """{
      p1: {characters: [{as: raider, power: 5000, text: "[Rush]"},
        {as: seer, text: "[Activate: Main] Rest up to 1 of your opponent's Characters."}],
           hand: [{as: dear, cost: 3}], deck: [{as: top}, {as: next}], don: {active: 1}},
      p2: {characters: [{as: idle}], hand: [{as: plain}]}}"""


@pytest.mark.parametrize(
    ("facts", "message"),
    [
        ("{raider: {zone: hand}}", "raider zone: expected hand, but found characters"),
        ("{raider: {power: 6000}}", "raider power: expected 6000, but found 5000"),
        ("{dear: {cost: 2}}", "dear cost: expected 2, but found 3"),
        ("{raider: {rested: yes}}", "raider rested: expected true, but found false"),
        ("{raider: {don: 1}}", "raider don: expected 1, but found 0"),
        ("{top: {face_up: true}}", "top face_up: expected true, but found false"),
        (
            "{raider: {has: [Blocker]}}",
            "raider has: expected Blocker, but found that it has [Rush]",
        ),
        ("{raider: {lacks: [rush]}}", "raider lacks: expected Rush, but found that it has [Rush]"),
        ("{p1: {hand: 0}}", "p1 hand: expected 0, but found 1: [dear]"),
        ("{p1: {characters: [raider]}}", "expected [raider], but found [raider, seer]"),
        ("{p1: {characters: [raider, 1]}}", "expected [raider, blank], but found [raider, seer]"),
        ("{p1: {deck: [next, top]}}", "p1 deck: expected [next, top], but found [top, next]"),
        ("{p1: {deck_top: [next]}}", "p1 deck_top: expected [next], but found [top]"),
        ("{p1: {deck_bottom: [top]}}", "p1 deck_bottom: expected [top], but found [next]"),
        ("{p1: {don: {rested: 1}}}", "p1 don rested: expected 1, but found 0"),
        ("{winner: draw}", "winner: expected draw, but found none"),
    ],
)
def test_a_false_fact_shows_expected_against_actual(run, facts, message):
    result = run(BOARD, f"[{{expect: {facts}}}]")
    assert not result.ok
    assert message in result.message


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("{play: dear}", "dear cannot be played: it costs 3, and p1 has 1 active DON!!"),
        ("{play: plain}", "it is p2's card, and must be p1's"),
        ("{activate: raider}", "it has no [Activate: Main]"),
        ("{activate: seer, ability: 2}", "it has only 1 [Activate: Main]"),
        ("{give: raider, amount: 2}", "no DON!! is active"),
        ("{attack: raider, target: idle}", "raider cannot attack idle: the target is active"),
        ("{attack: raider, block: idle}", "idle cannot block: it has no [Blocker]"),
        ("{attack: raider, counter: [plain]}", "plain cannot counter: it has no counter value"),
        ("{attack: raider, before_damage: {p2: {life: 3}}}", "expected 3, but found 4"),
        ("{illegal: {attack: raider}}", "expected the rules to refuse this"),
        ("{activate: seer, pick: [raider]}", "took raider (the last choice offered [idle])"),
        ("{activate: seer, pick: [idle, idle]}", "no choice in this step took idle"),
        ("{activate: seer, pick: [[idle, raider]]}", "[idle, raider] as its whole answer"),
        ("{activate: seer, not_offered: [idle]}", "idle was offered in a choice by seer"),
    ],
)
def test_a_step_that_goes_wrong_says_why(run, step, message):
    result = run(BOARD, f"[{step}, {{expect: {{winner: none}}}}]")
    assert not result.ok
    assert message in result.message


def test_a_failure_tells_the_events_by_the_scenarios_labels(run):
    result = run(BOARD, "[{attack: raider}, {expect: {p2: {life: 4, hand: 1}}}]")
    assert len(result.diagnostics) == 2
    assert result.events[0] == "p1's raider attacks p2's Leader."


def test_a_scenario_runs_the_same_twice():
    text = "[Activate: Main] K.O. up to 1 Character."
    scenario = scenario_from(
        {
            "given": {"p1": {"leader": {"text": text}, "characters": [{"as": "mark"}]}},
            "steps": [
                {"activate": "p1.leader", "pick": ["mark"]},
                {"expect": {"p1": {"trash": 1}}},
            ],
        }
    )
    assert run_scenario(scenario).ok
    assert run_scenario(scenario).ok


def test_a_position_is_built_from_a_mapping():
    position = position_from({"turn": 5, "p2": {"characters": [{"as": "guard", "don": 2}]}})
    game = position.start()
    guard = game.state.cards[position.names.uids["guard"]]
    assert (guard.owner, guard.zone, len(guard.given), game.state.turn) == (1, "characters", 2, 5)
    with pytest.raises(InputError, match='did you mean "hand"'):
        position_from({"p1": {"hnad": 1}})


def test_the_manuals_example_passes(write):
    page = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")
    (result,) = run_scenarios(write("example.yaml", page.split("```yaml\n")[1].split("```")[0]))
    assert result.ok
