"""A pytest plugin that collects scenario files, each scenario as a test.

Every pytest in the environment loads this, so the engine is imported only for a YAML file.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from cardlang.scenarios.files import Shelf
    from cardlang.scenarios.model import Scenario

_SHELVES: "pytest.StashKey[dict[str | None, Shelf]]" = pytest.StashKey()
_CARDS_HELP = "files or folders of cards for cardlang scenarios; a later one wins"


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("cardlang_cards", _CARDS_HELP, type="paths", default=[])
    parser.getgroup("cardlang").addoption(
        "--cardlang-cards", action="append", default=[], metavar="PATH", help=_CARDS_HELP
    )


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> "ScenarioFile | None":
    if file_path.suffix.lower() not in (".yaml", ".yml"):
        return None
    from cardlang.scenarios.files import is_scenario_file

    # Other tools' files have "scenarios" too, but no "game".
    if is_scenario_file(file_path, needs_game=not parent.session.isinitpath(file_path)):
        return ScenarioFile.from_parent(parent, path=file_path)
    return None


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        from cardlang.errors import CardlangError
        from cardlang.scenarios.files import read_file

        try:
            scenarios = read_file(str(self.path), _shelf(self.config, self.path))
        except (CardlangError, OSError) as error:
            raise self.CollectError(str(error)) from error
        names: set[str] = set()
        for scenario in scenarios:
            name = " ".join(scenario.name.replace("::", ":").split())
            name += f" (line {scenario.line})" * (name in names)
            names.add(name)
            yield ScenarioItem.from_parent(self, name=name, scenario=scenario)


class ScenarioItem(pytest.Item):
    def __init__(self, *, scenario: "Scenario", **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.scenario = scenario

    def runtest(self) -> None:
        from cardlang.scenarios.runner import run_scenario

        result = run_scenario(self.scenario)
        if not result.ok:
            pytest.fail(result.message, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.scenario.line - 1, self.name


def _shelf(config: pytest.Config, file: Path) -> "Shelf":
    """One for each project, as a repository may hold several."""
    from cardlang.formats.project import find_project
    from cardlang.scenarios.files import Shelf

    shelves = config.stash.setdefault(_SHELVES, {})
    project = find_project(file) or find_project(config.args[0] if config.args else config.rootpath)
    if project not in shelves:
        paths = [*config.getini("cardlang_cards"), *config.getoption("cardlang_cards")]
        shelves[project] = Shelf([project, *paths] if project else paths)
    return shelves[project]
