import pytest

from cardlang.scenarios import run_scenarios


@pytest.fixture
def run(write):
    """Run one scenario, given as the YAML of its `given` and of its `steps`."""

    def run_one(given, steps, header="", cards=()):
        text = (
            f"game: onepiece\n{header}\nscenarios:\n"
            f"  - name: The one\n    given: {given}\n    steps: {steps}\n"
        )
        (result,) = run_scenarios(write("one.yaml", text), cards)
        return result

    return run_one
