"""What the readers and writers must know of one game's cards."""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from cardlang.cards import Back, CardDefinition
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
        *("effect description", "ext description"),
    ),
    "ignore": ("Ignore", "ignore warnings"),
}
"""What people call the fields that every game has."""

BACK = "back"
"""The mapping within a card. Elsewhere than in a set file, `back: {name}` is `back_name`."""
BACK_TEXT = "back_text"
FURTHER = "+"
"""In a table, the field `text+7` is more of the text, in column 7."""

_NOT_ABOUT_PLAY = frozenset(
    {"notes", "note", "comment", "comments", "rarity", "art", "artist", "illustrator", "image"}
    | {"flavor", "flavour", "flavortext", "flavourtext", "designer", "author", "status", "tags"}
    | {"description", "version", "schema", "era", "series"}
)
_OF_BACK = f"{BACK}_"
_ABSENT = CardDefinition("", "", "")
_SET_SCHEMA = Path(__file__).with_name("set.schema.json")
_GAME_LINE = re.compile(r"(?im)^[^#\w]*game\W*:.*")


def same_keys(*fields: str) -> dict[str, str]:
    return {field: field for field in fields}


def folded(label: str) -> str:
    """A key or a column's heading, less its case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", label.casefold().replace("#", "no"))


def is_own_key(key: str) -> bool:
    """Whether a key or a heading is plainly for its author's use, and not about play."""
    return folded(key) in _NOT_ABOUT_PLAY or key.lower().startswith(("x-", "_"))


@dataclass(frozen=True)
class Shape:
    """One layout of published card JSON."""

    marks: frozenset[str]
    """Keys that every record has, and that together no other shape has."""
    keys: Mapping[str, str]
    """The field that each key holds."""
    adjust: Callable[[Fields, Mapping[str, Any]], None] | None = None
    """Mends the fields, given the whole record. In text it may change only white space."""
    doubts: Callable[[Sequence[CardDefinition]], Iterable[Doubt]] | None = None
    """Finds what this shape may have lost, given all the cards of a file."""
    markup: Escapes = MARKUP
    """How its text is written."""
    repeats: tuple[str, ...] = ()
    """Keys that say again, in another form, what one of `keys` holds."""


@dataclass(frozen=True)
class GameFormat:
    """The game's `card.schema.json` says which fields a card has besides those of every game."""

    name: str
    front_converters: Mapping[str, Callable[[object], object]]
    """How to read each field other than text, in the order in which they are written."""
    front_headings: Mapping[str, tuple[str, ...]]
    """What people call each field. The first is the heading that `export` writes."""
    text_parts: Mapping[str, str]
    """The fields that make up a card's text, in order, and the tag that each must begin with."""
    printed: Mapping[str, tuple[str, ...]]
    """The numbers that each category prints."""
    shapes: tuple[Shape, ...]
    printing_suffix: re.Pattern[str]
    adjust_table_row: Callable[[Fields], None]
    """Mends the converted fields of a sheet's row or a published record."""
    build_front: Callable[[Fields], CardDefinition]
    """Given valid fields, with tuples for lists."""
    family: str
    """The field that a heading such as "Type" means, where it does not mean the category."""
    on_back: tuple[str, ...]
    """The fields that a back can have besides its text."""
    token_categories: tuple[str, ...]
    """What a token can be. It is the first unless it says otherwise."""
    as_written: Callable[[CardDefinition], Fields] = lambda card: {}
    """The fields that a file does not hold as the card's attribute of that name. None is absent."""
    oddities: Callable[[Fields], Iterable[Oddity]] = lambda fields: ()
    """What is suspect in valid fields."""

    @cached_property
    def converters(self) -> dict[str, Callable[[object], object]]:
        front = self.front_converters
        return {**front, **{_OF_BACK + name: front[name] for name in self.on_back}}

    @cached_property
    def headings(self) -> dict[str, tuple[str, ...]]:
        back = {
            _OF_BACK + name: tuple(
                spelling
                for heading in self.front_headings[name]
                for spelling in (f"Back {heading}", f"{heading} back", f"awakened {heading}")
            )
            for name in (*self.on_back, "text")
        }
        return {**self.front_headings, **back}

    def build(self, fields: Fields) -> CardDefinition:
        if "back_name" not in fields:
            return self.build_front(fields)
        front = self.nested(fields)
        back = front.pop(BACK)
        card = self.build_front(front)
        return replace(card, back=Back(**{"power": card.power} | back))

    @cached_property
    def schema(self) -> dict[str, Any]:
        """Of a set file."""
        schema: dict[str, Any] = json.loads(_SET_SCHEMA.read_bytes())
        own = json.loads((registration(self.name).folder / "card.schema.json").read_bytes())
        schema["title"] = own.pop("title")
        schema["properties"]["game"] = {"const": self.name}
        card = schema["definitions"]["card"]
        fields = card["properties"] | own["properties"]
        of_back = {name: fields[name] for name in (*self.on_back, "text")}
        of_back["cost"] = fields["cost"] | {"type": "integer"}
        fields[BACK] = fields.pop(BACK) | {"properties": of_back}
        card |= own | {"properties": fields}
        category = {"enum": list(self.token_categories)}
        schema["definitions"]["token"]["properties"] = fields | {"category": category}
        return schema

    @cached_property
    def card_schema(self) -> dict[str, Any]:
        schema: dict[str, Any] = self.schema["definitions"]["card"]
        return schema

    @cached_property
    def numbers(self) -> tuple[str, ...]:
        printed = {number for numbers in self.printed.values() for number in numbers}
        return tuple(field for field in self.converters if self.path_of(field)[-1] in printed)

    def numbers_of(self, category: str) -> tuple[str, ...]:
        """Those that it prints, on either side. For an unknown category, all."""
        return self._numbers_by_category.get(category, self.numbers)

    @cached_property
    def _numbers_by_category(self) -> dict[str, tuple[str, ...]]:
        return {
            category: tuple(name for name in self.numbers if self.path_of(name)[-1] in printed)
            for category, printed in self.printed.items()
        }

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
        names = (*self.converters, "text", BACK_TEXT)
        return tuple(sorted(names, key=lambda name: len(self.path_of(name))))

    def path_of(self, field: str) -> tuple[str, ...]:
        """The keys that lead to a field in a set file's card."""
        return (BACK, field.removeprefix(_OF_BACK)) if field.startswith(_OF_BACK) else (field,)

    def nested(self, fields: Fields) -> Fields:
        """Fields as a set file holds them."""
        if self._back_fields.isdisjoint(fields):
            return fields
        whole: Fields = {}
        for field, value in fields.items():
            *group, key = self.path_of(field)
            (whole.setdefault(BACK, {}) if group else whole)[key] = value
        return whole

    @cached_property
    def _back_fields(self) -> frozenset[str]:
        return frozenset(name for name in self.columns if name.startswith(_OF_BACK))

    def flat_fields_of(self, card: CardDefinition) -> Fields:
        required = self.required_numbers(card.category)
        written = self._back_as_written(card) | self.as_written(card)
        fields: Fields = {}
        for field in self.columns:
            value = written[field] if field in written else getattr(card, field)
            absent = None if field in written or field in required else getattr(_ABSENT, field)
            if value != absent:
                fields[field] = list(value) if isinstance(value, tuple) else value
        return fields

    def _back_as_written(self, card: CardDefinition) -> Fields:
        written: Fields = dict.fromkeys(self._back_fields)
        for name in written if card.back else ():
            value = getattr(card.back, self.path_of(name)[-1])
            is_printed = name not in self.numbers or name in self.numbers_of(card.category)
            written[name] = value if is_printed and value not in ("", ()) else None
        return written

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
