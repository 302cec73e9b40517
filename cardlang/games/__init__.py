"""The games that cardlang plays, by name."""

from importlib import import_module
from typing import TYPE_CHECKING

from cardlang.errors import CardlangError

if TYPE_CHECKING:
    from cardlang.rules.rulebook import Rulebook

GAMES = ("onepiece", "dragonball")


def rulebook(game: str) -> "Rulebook":
    """Everything that is particular to one game."""
    if game not in GAMES:
        raise CardlangError(f'"{game}" is not a game that cardlang plays: use {" or ".join(GAMES)}')
    found: Rulebook = import_module(f"cardlang.games.{game}.rules.rulebook").RULEBOOK
    return found
