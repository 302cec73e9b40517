"""A game is one folder and one registration. Nothing else knows it, and imports make no circle."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

import cardlang
from cardlang.authoring.game_facts import Facts
from cardlang.formats.game_format import GameFormat
from cardlang.games import GAMES, registration
from cardlang.playtest.bots.tactics import Tactics
from cardlang.printing.faces import Look
from cardlang.records.words import Words
from cardlang.rules.deck_rules import DeckJudge
from cardlang.rules.rulebook import Rulebook
from cardlang.scenarios.driver import Driver
from cardlang.studio.furniture import Furniture
from cardlang.trials.stager import Stager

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
    found = imports([*(PACKAGE / "games").glob("*.py"), *(PACKAGE / "rules").glob("*.py")])
    assert [name for name in found if any(game in name for game in GAMES)] == []


def outside_the_games():
    files = [file.relative_to(PACKAGE) for file in PACKAGE.rglob("*") if file.is_file()]
    return [file for file in files if file.parts[0] != "games" and "__pycache__" not in file.parts]


@pytest.mark.parametrize("game", GAMES)
def test_no_path_or_text_outside_the_games_has_a_games_name(game):
    name = re.compile(game.encode(), re.IGNORECASE)
    named = [
        file
        for file in outside_the_games()
        if name.search(bytes(file)) or name.search((PACKAGE / file).read_bytes())
    ]
    assert named == []


def test_no_string_outside_the_games_has_a_games_title():
    """Comments and docstrings may give a game as an example."""
    titles = re.compile("|".join(registration(game).title for game in GAMES))
    for file in (file for file in outside_the_games() if file.suffix == ".py"):
        nodes = list(ast.walk(ast.parse((PACKAGE / file).read_bytes())))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        values = [n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings]
        assert [value for value in values if titles.search(str(value))] == [], file


def test_every_folder_of_a_game_is_listed():
    assert {file.parent.name for file in PACKAGE.glob("games/*/__init__.py")} == set(GAMES)


@pytest.mark.parametrize("game", GAMES)
def test_each_registered_part_is_what_its_tool_needs(game):
    own = registration(game)
    kinds = {
        own.rulebook: Rulebook, own.deck_judge: DeckJudge, own.card_format: GameFormat,
        own.lint_facts: Facts, own.narration: Words, own.driver: Driver, own.stager: Stager,
        own.look: Look, own.furniture: Furniture,
    }  # fmt: skip
    assert [kind for load, kind in kinds.items() if not isinstance(load(), kind)] == []
    assert issubclass(own.tactics(), Tactics)
    assert all(map(callable, (own.speaker().ability, own.setup().start, own.setup().arrange)))
    assert {own.rulebook().name, own.card_format().name, own.driver().game} == {game}


@pytest.mark.parametrize("game", GAMES)
def test_checking_a_set_loads_no_other_tools_part(game):
    code = "import sys, cardlang; cardlang.check_files(sys.argv[1:]); print(*sys.modules)"
    cards = registration(game).folder / "templates" / "set.yaml"
    loaded = subprocess.check_output([sys.executable, "-c", code, cards], text=True).split()
    assert f"cardlang.games.{game}.lint_facts" in loaded
    tools = ("trials", "playtest", "printing", "studio", "scenarios", "records")
    unused = ("reportlab", "flask", *(f"cardlang.{tool}" for tool in tools))
    assert [name for name in loaded if name.startswith(unused)] == []


def test_no_module_imports_itself_by_way_of_others():
    """An import within a function counts, and one that is only for types does not."""
    graph = grimp.build_graph("cardlang", exclude_type_checking_imports=True, cache_dir=None)
    needs = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    TopologicalSorter(needs).prepare()  # its error lists the circle
