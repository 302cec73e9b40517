"""Each game's fields, schema and published shapes: a module and a schema file a game."""

from importlib import import_module

from cardlang.formats.game_format import GameFormat
from cardlang.games import GAMES

FORMATS = GAMES


def game_format(game: str) -> GameFormat:
    """`game` is one of GAMES."""
    found: GameFormat = import_module(f"cardlang.formats.games.{game}").FORMAT
    return found


def game_formats() -> list[GameFormat]:
    return [game_format(game) for game in GAMES]
