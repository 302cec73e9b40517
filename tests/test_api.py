import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import cardlang

PACKAGE = Path(cardlang.__file__).parent
PAGE = (Path(__file__).parent.parent / "docs" / "api.md").read_text(encoding="utf-8")


def test_the_documented_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    assert len(examples) >= 5
    exec(compile("\n".join(examples), "api.md", "exec"), {})


@pytest.mark.parametrize("name", cardlang.__all__)
def test_a_public_name_exists_and_is_documented(name):
    assert getattr(cardlang, name).__name__ == name
    assert re.search(rf"`{name}[`(]", PAGE)


def test_nothing_else_is_exported():
    assert sorted(name for names in cardlang._MODULES.values() for name in names) == dir(cardlang)
    with pytest.raises(AttributeError, match="strat_game"):
        _ = cardlang.strat_game


def test_every_kind_of_decision_is_documented():
    source = "\n".join(path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py"))
    kinds = set(re.findall(r'(?:Decision\(\s*[^,]+|_ask_if_choice\(game, frame), "(\w+)"', source))
    assert {"main", "side"} <= kinds
    assert {kind for kind in kinds if f"| `{kind}` |" not in PAGE} == set()


def test_importing_the_package_loads_nothing_else():
    code = "import sys, cardlang; print([m for m in sys.modules if m.startswith('cardlang.')])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_a_category_is_one_of_the_games_in_any_case():
    assert cardlang.parse("[On Play] Draw 1 card.", category="Character").abilities
    with pytest.raises(cardlang.CardlangError, match='"battle" is not a category'):
        cardlang.parse("[On Play] Draw 1 card.", category="battle")


def test_a_game_takes_two_decks_of_one_game():
    leader = cardlang.CardDefinition("L", "Leader", "leader")
    deck = cardlang.Deck(leader, ())
    with pytest.raises(cardlang.IllegalDeck, match="two decks, not 1"):
        cardlang.start_game([deck])
    with pytest.raises(cardlang.IllegalDeck, match="different games"):
        cardlang.start_game([deck, cardlang.Deck(replace(leader, game="dragonball"), ())])
