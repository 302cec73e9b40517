"""Each game's fields, schema and published shapes: a module and a schema file a game."""

import re
from importlib import import_module

from cardlang.formats.game_format import GameFormat, folded
from cardlang.games import GAMES

_GAME_LINE = re.compile(r"(?im)^[^#\w]*game\W*:.*")


def game_format(game: str) -> GameFormat:
    """`game` is one of GAMES."""
    found: GameFormat = import_module(f"cardlang.formats.games.{game}").FORMAT
    return found


def game_formats() -> list[GameFormat]:
    return [game_format(game) for game in GAMES]


def game_named_in(text: str) -> str | None:
    """The game on a file's `game:` line. The rest of the file need not be readable."""
    lines = map(folded, _GAME_LINE.findall(text))
    return next((game for line in lines for game in GAMES if game in line), None)
