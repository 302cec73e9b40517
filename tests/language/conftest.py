import re
from pathlib import Path

import pytest

from cardlang.games import rulebook

MANUAL = Path(__file__).resolve().parents[2] / "docs" / "language.md"


@pytest.fixture(scope="session")
def rules():
    return rulebook("onepiece")


@pytest.fixture(scope="session")
def read(rules):
    """The abilities of text that must be understood."""

    def abilities(text, category=None):
        reading = rules.read(text, category)
        assert reading.abilities is not None, (text, reading.problems)
        return reading.abilities

    return abilities


def pytest_generate_tests(metafunc):
    """`example` is each card in the manual, and `refusal` each row of its table of refusals."""
    page = MANUAL.read_text(encoding="utf-8")
    if "example" in metafunc.fixturenames:
        blocks = re.findall(r"```card\n(.*?)\n```", page, re.DOTALL)
        metafunc.parametrize("example", [t for b in blocks for t in re.split(r"\n(?!•)", b)])
    if "refusal" in metafunc.fixturenames:
        rows = re.findall(r"(?m)^\| `([a-z-]+)` \| `(.*)` \|$", page.partition("## Refusals")[2])
        metafunc.parametrize("refusal", rows, ids=[code for code, _ in rows])
