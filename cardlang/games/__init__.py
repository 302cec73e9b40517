"""The games that cardlang plays. Each is a folder here, whose `__init__` has a `REGISTRATION`."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from cardlang.errors import CardlangError

if TYPE_CHECKING:
    from cardlang.authoring.game_facts import Facts
    from cardlang.formats.game_format import GameFormat
    from cardlang.language.parser import Dialect
    from cardlang.language.wording.speaker import Speaker
    from cardlang.playtest.bots.measures import Measures
    from cardlang.playtest.bots.tactics import Tactics
    from cardlang.playtest.drafting.shape import DeckShape
    from cardlang.printing.faces import Look
    from cardlang.records.words import Words
    from cardlang.rules.deck_rules import DeckJudge
    from cardlang.rules.rulebook import Rulebook, Setup
    from cardlang.scenarios.driver import Driver
    from cardlang.studio.furniture import Furniture
    from cardlang.trials.stager import Stager

GAMES = ("onepiece", "dragonball")
DEFAULT_GAME = GAMES[0]


class Registration(NamedTuple):
    """All of one game. Calling a part imports it, so that a command loads only what it uses."""

    title: str
    folder: Path
    """Holds `card.schema.json`, and the `templates` of a new project."""
    rulebook: "Callable[[], Rulebook]"
    dialect: "Callable[[], Dialect]"
    speaker: "Callable[[], type[Speaker]]"
    deck_judge: "Callable[[], DeckJudge]"
    setup: "Callable[[], Setup]"
    card_format: "Callable[[], GameFormat]"
    lint_facts: "Callable[[], Facts]"
    narration: "Callable[[], Words]"
    driver: "Callable[[], Driver]"
    stager: "Callable[[], Stager]"
    tactics: "Callable[[], type[Tactics]]"
    measures: "Callable[[], type[Measures]]"
    deck_shape: "Callable[[], DeckShape]"
    look: "Callable[[], Look]"
    furniture: "Callable[[], Furniture]"


def part(package: str, module: str, name: str = "") -> Callable[[], Any]:
    """Loads a name in one of a package's modules or, without a name, the module."""

    @cache
    def load() -> Any:
        found = import_module(f"{package}.{module}")
        return getattr(found, name) if name else found

    return load


@cache
def registration(game: str) -> Registration:
    """Raises CardlangError if there is no such game."""
    if game not in GAMES:
        raise CardlangError(f'"{game}" is not a game that cardlang plays: use {" or ".join(GAMES)}')
    found: Registration = import_module(f"{__name__}.{game}").REGISTRATION
    return found


def rulebook(game: str) -> "Rulebook":
    return registration(game).rulebook()
