import subprocess
import sys

SET = "game: onepiece\ncards: [{id: T-1, name: Oarsman, category: character, cost: 2, power: 0}]\n"
SCENARIOS = """game: onepiece
scenarios:
  - name: Right
    given: {p1: {hand: [T-1]}}
    steps: [{expect: {T-1: {cost: 2}}}]
  - name: Wrong
    steps: [{expect: {winner: p1}}]
"""


def test_pytest_collects_each_scenario_and_no_other_yaml(write, tmp_path):
    write("set.yaml", SET)
    write("play.yaml", SCENARIOS)
    write("load-test.yaml", "scenarios: [{flow: []}]\n")
    write("pytest.ini", "[pytest]\ncardlang_cards = set.yaml\n")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "cardlang.pytest_plugin"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "FAILED play.yaml::Wrong" in output
    assert "winner: expected p1, but found none" in output
    assert "1 failed, 1 passed" in output
