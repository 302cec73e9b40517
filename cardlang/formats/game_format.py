"""What the readers and writers must know of one game's cards."""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from cardlang.cards import CardDefinition
from cardlang.formats.document import Escapes
from cardlang.formats.values import MARKUP
from cardlang.games import GAMES, registration

Fields = dict[str, Any]
"""A card's values by the names that a set file gives them."""

Doubt = tuple[int, str, str, str, str]
"""A warning: the card's index, its field, and the code, message and hint."""

Oddity = tuple[str, str, str, str]
"""A warning about one card: its field, and the code, message and hint."""

HEADINGS = {
    "id": (
        *("ID", "card id", "card set id", "card number", "card no", "card code", "code"),
        *("collector number", "set number", "number", "num", "no"),
    ),
    "name": ("Name", "card name", "title", "card title"),
    "category": ("Category", "card category", "card type", "kind", "card kind"),
    "colors": ("Colors", "color", "colours", "colour", "card color", "card colour"),
    "power": ("Power", "card power", "base power", "pow", "pwr"),
    "text": (
        *("Text", "effect", "effects", "card text", "effect text", "card effect"),
        *("rules text", "ability", "abilities", "ability text"),
    ),
    "ignore": ("Ignore", "ignore warnings"),
}
"""What people call the fields that every game has."""

_ABSENT = CardDefinition("", "", "")
_SET_SCHEMA = Path(__file__).with_name("set.schema.json")
_GAME_LINE = re.compile(r"(?im)^[^#\w]*game\W*:.*")


def same_keys(*fields: str) -> dict[str, str]:
    return {field: field for field in fields}


def folded(label: str) -> str:
    """A key or a column's heading, less its case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", label.casefold().replace("#", "no"))


@dataclass(frozen=True)
class Shape:
    """One layout of published card JSON."""

    marks: frozenset[str]
    """Keys that every record has, and that together no other shape has."""
    keys: Mapping[str, str]
    """The field that each key holds. Other keys are not about play."""
    adjust: Callable[[Fields, Mapping[str, Any]], None] | None = None
    """Mends the fields, given the whole record. In text it may change only white space."""
    doubts: Callable[[Sequence[CardDefinition]], Iterable[Doubt]] | None = None
    """Finds what this shape may have lost, given all the cards of a file."""
    markup: Escapes = MARKUP
    """How its text is written."""


@dataclass(frozen=True)
class GameFormat:
    """The game's `card.schema.json` says which fields a card has besides those of every game."""

    name: str
    converters: Mapping[str, Callable[[object], object]]
    """How to read each field other than text, in the order in which they are written."""
    headings: Mapping[str, tuple[str, ...]]
    """What people call each field. The first is the heading that `export` writes."""
    text_parts: Mapping[str, str]
    """The fields that make up a card's text, in order, and the tag that each must begin with."""
    printed: Mapping[str, tuple[str, ...]]
    """The numbers that each category prints."""
    shapes: tuple[Shape, ...]
    printing_suffix: re.Pattern[str]
    adjust_table_row: Callable[[Fields], None]
    """Mends the converted fields of a sheet's row or a published record."""
    build: Callable[[Fields], CardDefinition]
    """Given valid fields, with tuples for lists."""
    family: str
    """The field that a heading such as "Type" means, where it does not mean the category."""
    other_texts: tuple[str, ...] = ()
    """Fields that hold a text of their own, such as that of a card's back."""
    groups: tuple[str, ...] = ()
    """Mappings within a card. Elsewhere than in a set file, `back: {name}` is `back_name`."""
    as_written: Callable[[CardDefinition], Fields] = lambda card: {}
    """The fields that a file does not hold as the card's attribute of that name. None is absent."""
    oddities: Callable[[Fields], Iterable[Oddity]] = lambda fields: ()
    """What is suspect in valid fields."""

    @cached_property
    def schema(self) -> dict[str, Any]:
        """Of a set file."""
        schema: dict[str, Any] = json.loads(_SET_SCHEMA.read_bytes())
        own = json.loads((registration(self.name).folder / "card.schema.json").read_bytes())
        schema["title"] = own.pop("title")
        schema["properties"]["game"] = {"const": self.name}
        card = schema["definitions"]["card"]
        card |= own | {"properties": card["properties"] | own["properties"]}
        return schema

    @cached_property
    def card_schema(self) -> dict[str, Any]:
        schema: dict[str, Any] = self.schema["definitions"]["card"]
        return schema

    @cached_property
    def numbers(self) -> tuple[str, ...]:
        printed = {number for numbers in self.printed.values() for number in numbers}
        return tuple(field for field in self.converters if field in printed)

    @cached_property
    def field_by_heading(self) -> dict[str, str]:
        """Keyed by `folded` headings, the surest first."""
        return {folded(h): field for field, more in self.headings.items() for h in (field, *more)}

    def required_numbers(self, category: str) -> list[str]:
        rules = self.card_schema["allOf"]
        own = (rule for rule in rules if rule["if"]["properties"]["category"]["const"] == category)
        return [field for rule in own for field in rule["then"]["required"]]

    @cached_property
    def columns(self) -> tuple[str, ...]:
        """Every field, in the order in which they are written."""
        names = (*self.converters, "text", *self.other_texts)
        return tuple(sorted(names, key=lambda name: len(self.path_of(name))))

    def path_of(self, field: str) -> tuple[str, ...]:
        """The keys that lead to a field in a set file's card."""
        group, _, key = field.partition("_")
        return (group, key) if group in self.groups else (field,)

    def nested(self, fields: Fields) -> Fields:
        """Fields as a set file holds them."""
        if not self.groups:
            return fields
        whole: Fields = {}
        for field, value in fields.items():
            *group, key = self.path_of(field)
            (whole.setdefault(group[0], {}) if group else whole)[key] = value
        return whole

    def flat_fields_of(self, card: CardDefinition) -> Fields:
        required = self.required_numbers(card.category)
        written = self.as_written(card)
        fields: Fields = {}
        for field in self.columns:
            value = written[field] if field in written else getattr(card, field)
            absent = None if field in written or field in required else getattr(_ABSENT, field)
            if value != absent:
                fields[field] = list(value) if isinstance(value, tuple) else value
        return fields

    def fields_of(self, card: CardDefinition) -> Fields:
        """The card as a set file holds it."""
        return self.nested(self.flat_fields_of(card))


def game_format(game: str) -> GameFormat:
    return registration(game).card_format()


def game_formats() -> list[GameFormat]:
    return [game_format(game) for game in GAMES]


def game_named_in(text: str) -> str | None:
    """The game on a file's `game:` line. The rest of the file need not be readable."""
    lines = map(folded, _GAME_LINE.findall(text))
    return next((game for line in lines for game in GAMES if game in line), None)
