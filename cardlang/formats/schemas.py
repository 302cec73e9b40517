"""JSON Schemas for editors to complete and check YAML with."""

import json
from collections.abc import Mapping
from typing import Any

from cardlang.formats.game_format import game_format
from cardlang.formats.validation import DRAFT
from cardlang.games import GAMES, rulebook
from cardlang.rules.settings import RuleSetting


def set_schema(game: str | None = None) -> dict[str, Any]:
    """Without a game, the schema picks one by the file's `game`."""
    if game is None:
        return by_game("A cardlang set of cards", {name: set_schema(name) for name in GAMES})
    schema = game_format(game).schema
    return schema | {"properties": schema["properties"] | {"rules": rules_schema(game)}}


def rules_schema(game: str) -> dict[str, Any]:
    table = rulebook(game).rule_table
    preset = {"enum": list(table.presets)}
    settings = {name: _setting(setting) for name, setting in table.settings.items()}
    return {
        "description": "Rule settings: a preset's name, or a mapping of settings.",
        "anyOf": [preset, {"type": "object", "properties": {"preset": preset, **settings}}],
    }


def by_game(title: str, schemas: Mapping[str, Mapping[str, Any]]) -> dict[str, Any]:
    return {
        "$schema": DRAFT,
        "title": title,
        "type": "object",
        "required": ["game"],
        "properties": {"game": {"enum": list(schemas)}},
        "allOf": [
            {
                "if": {"properties": {"game": {"const": game}}, "required": ["game"]},
                "then": {"$ref": f"#/definitions/{game}"},
            }
            for game in schemas
        ],
        "definitions": {game: _embedded(game, schema) for game, schema in schemas.items()},
    }


def _setting(setting: RuleSetting) -> dict[str, Any]:
    allowed, about = setting.allowed, {"description": setting.meaning, "default": setting.default}
    if isinstance(allowed, range):
        return about | {"type": "integer", "minimum": allowed[0], "maximum": allowed[-1]}
    # Editors read YAML 1.2, in which "yes" and "no" are text.
    return about | {"enum": [*allowed, *(("yes", "no") if True in allowed else ())]}


def _embedded(game: str, schema: Mapping[str, Any]) -> object:
    inner = {key: value for key, value in schema.items() if key != "$schema"}
    return json.loads(json.dumps(inner).replace('"#/', f'"#/definitions/{game}/'))
