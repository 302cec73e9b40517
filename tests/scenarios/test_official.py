"""The scenarios of the rules, the starter decks and the rulings, read in place."""

import pytest

from cardlang.formats.library import load_cards
from cardlang.scenarios import run_scenarios


@pytest.mark.parametrize("name", ["rules", "starters", "rulings"])
def test_every_official_one_piece_scenario_passes(shared, official_cards, name):
    results = run_scenarios(shared / "scenarios" / "onepiece" / f"{name}.yaml", official_cards)
    assert len(results) > 50
    assert {r.scenario.name: r.message for r in results if not r.ok} == {}


@pytest.mark.parametrize("name", ["rules", "keywords"])
def test_every_official_dragon_ball_scenario_passes(shared, name):
    cards = shared / "data" / "dragonball" / "cards"
    results = run_scenarios(shared / "scenarios" / "dragonball" / f"{name}.yaml", cards)
    assert len(results) > 25
    assert {r.scenario.name: r.message for r in results if not r.ok} == {}


def test_every_case_of_the_later_dragon_ball_sets_passes(shared):
    cards = [shared / "data" / "dragonball" / name for name in ("cards", "later-sets")]
    results = run_scenarios(shared / "cases" / "later-sets-dragonball.yaml", load_cards(cards))
    assert len(results) > 25
    assert {r.scenario.name: r.message for r in results if not r.ok} == {}


@pytest.mark.parametrize("game", ["onepiece", "dragonball"])
def test_every_case_of_a_designers_own_mechanics_passes(shared, game):
    results = run_scenarios(shared / "cases" / f"mechanics-{game}.yaml")
    assert len(results) > 20
    assert {r.scenario.name: r.message for r in results if not r.ok} == {}
