"""Each game's words for positions, steps and facts: one module a game, with a `DRIVER`."""

from importlib import import_module

from cardlang.scenarios.driver import Driver

DRIVERS = ("onepiece", "dragonball")


def driver(game: str) -> Driver:
    """`game` is one of DRIVERS."""
    found: Driver = import_module(f"cardlang.scenarios.games.{game}").DRIVER
    return found
