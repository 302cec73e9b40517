"""Each game's words for positions, steps and facts: one module a game, with a `DRIVER`."""

from importlib import import_module

from cardlang.games import rulebook
from cardlang.scenarios.driver import Driver


def driver(game: str) -> Driver:
    """Raises CardlangError if there is no such game."""
    found: Driver = import_module(f"cardlang.scenarios.games.{rulebook(game).name}").DRIVER
    return found
