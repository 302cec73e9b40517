"""Each game's stager."""

from importlib import import_module

from cardlang.trials.stager import Stager


def stager(game: str) -> Stager:
    found: Stager = import_module(f"cardlang.trials.games.{game}").STAGER
    return found
