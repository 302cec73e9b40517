"""Text that readers would take in different ways is refused, and its plain rewording is read."""

from pathlib import Path

import pytest

from cardlang.games import rulebook

LINES = (Path(__file__).parent / "doubts.txt").read_text(encoding="utf-8").splitlines()
CASES = [tuple(line.split(" | ")) for line in LINES if line and not line.startswith("#")]


@pytest.mark.parametrize(("game", "code", "text", "rewording"), CASES)
def test_it_is_refused_until_reworded(game, code, text, rewording):
    rules = rulebook(game)
    reading = rules.read(text)
    assert (reading.abilities, reading.problems[0].code) == (None, code)
    doubtful, plain = rewording.split(" => ")
    assert rules.read(text.replace(doubtful, plain)).abilities
