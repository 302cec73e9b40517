"""A JSON Schema of scenario files, from each game's own keys.

It is for an editor's completion. What the values must be is left to the reader, which can say more.
"""

from collections.abc import Iterable
from typing import Any

from cardlang.formats.game_format import BACK, game_format
from cardlang.formats.schemas import by_game, rules_schema
from cardlang.formats.validation import DRAFT
from cardlang.games import GAMES
from cardlang.language.nodes import REMOVED
from cardlang.scenarios.driver import driver
from cardlang.scenarios.names import PLAYERS
from cardlang.scenarios.words import WORD_KEYS


def scenario_schema(game: str | None = None) -> dict[str, Any]:
    """Without a game, the schema picks one by the file's `game`."""
    if game is None:
        return by_game("Scenarios for cardlang", {name: scenario_schema(name) for name in GAMES})
    words, card = driver(game), {"$ref": "#/definitions/card"}
    fields = game_format(game).card_schema["properties"]
    own = {key: game_format(game).schema["properties"][key] for key in WORD_KEYS}
    states = _keys(("card", "as", *words.cards.states))
    back = {key: value for key, value in fields[BACK].items() if key != "required"}
    side = {
        area: {"anyOf": [{"type": "array", "items": card}, card]}
        for area in (*words.areas, REMOVED)
    }
    player = {"properties": side | _keys(words.other_keys)}
    moves = [*words.actions, *(key for action in words.actions.values() for key in action.keys)]
    step = {"$ref": "#/definitions/step"}
    scenario = {
        "type": "object",
        "required": ["steps"],
        "properties": _keys(("name", "source", "notes"))
        | own
        | {
            "rules": rules_schema(game),
            "given": {"properties": dict.fromkeys(PLAYERS, player) | _keys(("turn", "seed"))},
            "steps": {"type": "array", "items": step},
        },
    }
    return {
        "$schema": DRAFT,
        "title": "Scenarios for cardlang",
        "type": "object",
        "required": ["game", "scenarios"],
        "properties": {
            "game": {"const": game},
            "rules": rules_schema(game),
            "sets": {"description": "Files of cards, from the folder of this file."},
            **own,
            "scenarios": {"type": "array", "items": scenario},
        },
        "definitions": {
            "card": {
                "type": ["string", "integer", "object"],
                "properties": fields | states | {BACK: back},
            },
            "token": game_format(game).schema["definitions"]["token"],
            "step": {
                "type": "object",
                "properties": _keys((*moves, *words.choices.keys))
                | {"illegal": step, "expect": {"properties": _keys((*PLAYERS, "winner"))}},
            },
        },
    }


def _keys(names: Iterable[str]) -> dict[str, Any]:
    return {name: {} for name in names}
