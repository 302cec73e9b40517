"""Each game's words: a module a game, with a `WORDS`."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from cardlang.records import general
from cardlang.records.words import Words


@cache
def words_of(game: str) -> Words:
    """A game without a module, such as one in a later version's log, gets general words."""
    if game not in {module.name for module in iter_modules(__path__)}:
        return general.WORDS
    own: Words = import_module(f"cardlang.records.games.{game}").WORDS
    return own.over(general.WORDS)
