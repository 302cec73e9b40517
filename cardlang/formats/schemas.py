"""The JSON Schema of set files, for editors to complete and check YAML with."""

import json
from typing import Any

from cardlang.formats.games import FORMATS, game_format


def set_schema(game: str | None = None) -> dict[str, Any]:
    """Without a game, the schema picks one by the file's `game`."""
    if game is not None:
        return game_format(game).schema
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A cardlang set of cards",
        "type": "object",
        "required": ["game", "cards"],
        "properties": {"game": {"enum": list(FORMATS)}, "cards": {"type": "array"}},
        "allOf": [
            {
                "if": {"properties": {"game": {"const": name}}, "required": ["game"]},
                "then": {"$ref": f"#/definitions/{name}"},
            }
            for name in FORMATS
        ],
        "definitions": {name: _embedded(name) for name in FORMATS},
    }


def _embedded(game: str) -> object:
    schema = {key: value for key, value in game_format(game).schema.items() if key != "$schema"}
    return json.loads(json.dumps(schema).replace('"#/', f'"#/definitions/{game}/'))
