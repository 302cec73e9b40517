"""docs/diagnostics.md has a section for every code that the source can give, and no other."""

import ast
import json
import re
from pathlib import Path

import pytest

from cardlang.authoring.checker import check_files
from cardlang.authoring.suppressions import WARNINGS

REPOSITORY = Path(__file__).resolve().parent.parent
PAGE = (REPOSITORY / "docs" / "diagnostics.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"(?ms)^### ([a-z-]+)\n(.*?)(?=^##|\Z)", PAGE))
EXAMPLES = [
    (code, *example)
    for code, section in SECTIONS.items()
    for example in re.findall(r"(?ms)^```(\w+) (\S+)\n(.*?)\n```", section)
]
MAKES_ONE = re.compile(r"(?i)diagnostic|problem|refus|finding|violation|mistake|error")


def codes_in(node):
    """A code is the first argument of what makes a diagnostic, or stands before its message."""
    match node:
        case ast.Call(func, [first, _, *_]) if MAKES_ONE.search(ast.unparse(func).split(".")[-1]):
            return [first]
        case ast.Tuple(items) if len(items) > 3:
            texts = [i for i, item in enumerate(items) if ast.unparse(item) in ("message", "''")]
            return items[1:3] if texts or isinstance(items[-2], ast.JoinedStr) else []
        case ast.Assign([target], value) if re.match(r"(?i)[(_]*codes?\b", ast.unparse(target)):
            return list(ast.walk(value))
    return []


def test_the_catalogue_lists_exactly_the_codes_of_the_source():
    given = {
        constant.value
        for file in (REPOSITORY / "cardlang").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        for constant in codes_in(node)
        if isinstance(constant, ast.Constant)
        and re.fullmatch(r"[a-z]+(-[a-z]+)+|ambiguous|offered|unfinished", str(constant.value))
    }
    assert sorted(given - SECTIONS.keys()) == [], "give each a section in docs/diagnostics.md"
    assert sorted(SECTIONS.keys() - given) == [], "the source no longer gives these"


def test_exactly_the_warnings_can_be_silenced():
    assert {code for code, text in SECTIONS.items() if "**Warning.**" in text} == WARNINGS


@pytest.mark.parametrize(("code", "game", "category", "text"), EXAMPLES)
def test_each_example_gives_its_code(write, code, game, category, text):
    card = {"id": "A-1", "name": "Example", "category": category, "text": text}
    card |= {"life": 5} if (game, category) == ("onepiece", "leader") else {}
    card |= {"cost": 1} if category != "leader" else {}
    card |= {"power": 1000} if category not in ("event", "stage", "extra") else {}
    report = check_files(write("set.json", json.dumps({"game": game, "cards": [card]})))
    severity = "warning" if code in WARNINGS else "error"
    assert (code, severity) in [(found.code, found.severity) for found in report.diagnostics]
