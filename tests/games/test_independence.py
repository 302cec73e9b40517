"""The kernel and the interpreter know no game, and no game knows another."""

import ast
from pathlib import Path

import pytest

import cardlang
from cardlang.games import GAMES

PACKAGE = Path(cardlang.__file__).parent


def imports(files):
    """Every module that these files import, even within a function or only for its types."""
    found = set()
    for file in files:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                found.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{file} has a relative import"
                found.update(f"{node.module}.{alias.name}" for alias in node.names)
    assert any(name.startswith("cardlang.") for name in found)
    return found


@pytest.mark.parametrize("layer", ["kernel", "interpreter", "language"])
def test_a_shared_layer_imports_no_game(layer):
    found = imports((PACKAGE / layer).rglob("*.py"))
    assert [name for name in found if name.startswith("cardlang.games")] == []


@pytest.mark.parametrize("game", GAMES)
def test_no_module_of_one_game_imports_another_games(game):
    files = [file for file in PACKAGE.rglob("*.py") if game in str(file.relative_to(PACKAGE))]
    others = [other for other in GAMES if other != game]
    assert [name for name in imports(files) if any(other in name for other in others)] == []


def test_what_the_games_share_imports_neither():
    found = imports((PACKAGE / "games").glob("*.py"))
    assert [name for name in found if any(game in name for game in GAMES)] == []
