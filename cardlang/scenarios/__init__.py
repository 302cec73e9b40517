"""Scenarios: a position, some moves, and what must then be true."""

from cardlang.scenarios.files import load_scenarios
from cardlang.scenarios.model import Position, Result, Scenario
from cardlang.scenarios.reader import position_from, scenario_from
from cardlang.scenarios.runner import run_scenario, run_scenarios

__all__ = [
    "Position",
    "Result",
    "Scenario",
    "load_scenarios",
    "position_from",
    "run_scenario",
    "run_scenarios",
    "scenario_from",
]
