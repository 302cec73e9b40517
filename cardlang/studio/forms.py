"""The editor's form, made from a game's schema, and the values that go to and from it."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from cardlang.formats.entries import Entry, Word
from cardlang.formats.game_format import BACK, BACK_TEXT, Fields, GameFormat, game_format
from cardlang.printing.art import written_art
from cardlang.studio.furniture import furniture

_LABELS = {"id": "ID", "colors": "Colours", "specified": "Coloured orbs in the cost"}
_ORDER = ("line", "choice", "colors", "number", "orbs", "list", "text", "art")


def form(game: str) -> list[dict[str, Any]]:
    """Each field, in the order shown. `categories` is None where every card can have it.

    A field of the back is shown `unasked` on some categories, and on any card that has a back.
    """
    its = game_format(game)
    fields = [_described(its, name) for name in its.columns]
    fields.append(
        {"name": "art", "label": "Art", "kind": "art", "categories": None, "unasked": None}
    )

    def rank(field: dict[str, Any]) -> tuple[int, ...]:
        name, kind = field["name"], field["kind"]
        return kind == "art", len(its.path_of(name)), _ORDER.index(kind), name == "id"

    return sorted(fields, key=rank)


def _described(game: GameFormat, name: str) -> dict[str, Any]:
    schema = game.card_schema
    for key in game.path_of(name):
        schema = schema["properties"][key]
    items = schema.get("items", schema.get("propertyNames", {}))
    return {
        "name": name,
        "label": _LABELS.get(name, game.headings[name][0]),
        "kind": _kind(name, schema),
        "choices": schema.get("enum") or items.get("enum") or items.get("examples", []),
        "maximum": schema.get("maximum"),
        "categories": _categories(game, name),
        "unasked": furniture(game.name).two_sided if BACK in game.path_of(name) else None,
    }


def _kind(name: str, schema: Mapping[str, Any]) -> str:
    if name in ("text", BACK_TEXT):
        return "text"
    if "enum" in schema:
        return "choice"
    if "maximum" in schema:
        return "number"
    kinds = {"array": "colors" if name.endswith("colors") else "list", "object": "orbs"}
    return kinds.get(schema["type"], "line")


def _categories(game: GameFormat, name: str) -> list[str] | None:
    own = furniture(game.name)
    if name not in game.numbers:
        only = own.only_on.get(game.path_of(name)[-1])
        return None if only is None else list(only)
    return [
        category
        for category in game.printed
        if name in game.numbers_of(category)
        and game.path_of(name)[-1] not in own.fixed.get(category, {})
    ]


def values_of(entry: Entry) -> Fields:
    """A card with a mistake in its fields is shown as it was typed."""
    game = game_format(entry.game)
    values = game.flat_fields_of(entry.card) if entry.card else dict(_typed(game, entry))
    values |= {side.field: side.text for side in entry.texts} | {"art": written_art(entry)}
    plain: Fields = json.loads(json.dumps(values, default=str))
    return _without_blanks(plain)


def word_values(word: Entry) -> Fields:
    """A zone, a keyword or a token as its form shows it."""
    if word.word is not Word.TOKEN:
        return _without_blanks({"name": word.name, "text": word.text})
    values = values_of(word) | {"name": word.name}
    values.setdefault("category", word.category or game_format(word.game).token_categories[0])
    return {
        name: value for name, value in values.items() if name != "id" or name in word.record.keys
    }


def _typed(game: GameFormat, entry: Entry) -> Iterator[tuple[str, object]]:
    for name, convert in game.converters.items():
        if name in entry.record.keys:
            value = entry.record.document.at(entry.record.path_of(name))
            yield name, None if value is None else convert(value)


def tidied(game: str, values: Mapping[str, Any]) -> Fields:
    """What a form holds, less the fields that are empty or that its category does not have."""
    category = str(values.get("category"))
    kept = {
        name: value.strip() if isinstance(value, str) else value
        for name in _shown(game, category)
        if (value := values.get(name)) is not None
    }
    return _without_blanks(kept) | dict(furniture(game).fixed.get(category, {}))


def _shown(game: str, category: str) -> list[str]:
    known = category in game_format(game).printed
    return [
        field["name"]
        for field in form(game)
        if not known or field["categories"] is None or category in field["categories"]
    ]


def _without_blanks(values: Fields) -> Fields:
    return {name: value for name, value in values.items() if value not in (None, "", [], {})}


def as_written(game: str, values: Fields) -> Fields:
    """The fields as a set file holds them."""
    its = game_format(game)
    return its.nested({name: values[name] for name in (*its.columns, "art") if name in values})


def changes(game: str, old: Fields, new: Fields) -> Fields:
    """Only what differs, so that the rest keeps its spelling. None removes a field.

    A field that the form does not show stays, unless the card becomes of another category.
    """
    if old.get("category") == new.get("category"):
        shown = _shown(game, str(new.get("category")))
        new = new | {name: value for name, value in old.items() if name not in shown}
    differing = {name: new.get(name) for name in old | new if old.get(name) != new.get(name)}
    emptied = as_written(game, old).keys() - as_written(game, new).keys()
    return as_written(game, differing) | dict.fromkeys(emptied)
