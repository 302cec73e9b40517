import json
import re
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "checking.md"
SET = """\
game: onepiece
cards:
  - {id: A-1, name: Flare, category: event, cost: 1, text: "[Main] Drow 1 card."}
"""


def test_the_vs_code_task_matches_what_check_prints(cardlang, write, tmp_path, monkeypatch):
    (task,) = json.loads(re.search(r"(?s)```json\n(.*?)```", PAGE.read_text("utf-8"))[1])["tasks"]
    pattern = task["problemMatcher"]["pattern"]
    write("set.yaml", SET)
    monkeypatch.chdir(tmp_path)
    printed = cardlang(*task["command"].split()[1:]).stdout
    found = re.search(pattern.pop("regexp"), printed, re.MULTILINE)
    assert {part: found[group] for part, group in pattern.items()} == {
        "severity": "error",
        "file": "set.yaml",
        "line": "3",
        "column": str(SET.splitlines()[2].index("Drow") + 1),
        "message": '"Drow" is not a word that cards use',
    }
