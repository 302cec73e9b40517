"""One Piece cards in files."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cardlang.cards import CardDefinition
from cardlang.formats.game_format import HEADINGS, Doubt, Fields, GameFormat, Shape, same_keys
from cardlang.formats.values import to_line, to_names, to_number, to_word, to_words


def _take_printing(fields: Fields, printing: object) -> None:
    """Some shapes give every printing the card's number, and tell them apart in another key."""
    if isinstance(printing, str) and printing.startswith(f"{fields.get('id')}_"):
        fields["id"] = printing


def _adjust_run_together(fields: Fields, record: Mapping[str, Any]) -> None:
    _take_printing(fields, record.get("image_name") or record.get("card_image_id"))
    if isinstance(fields.get("text"), str):
        fields["text"] = re.sub(r"(?<=[.)]) +(?=\[Trigger\])", "\n", fields["text"])


def _adjust_nested_attribute(fields: Fields, record: Mapping[str, Any]) -> None:
    _take_printing(fields, record.get("id"))
    if isinstance(fields.get("attributes"), dict):
        fields["attributes"] = fields["attributes"].get("name")


def _joined_types(cards: Sequence[CardDefinition]) -> Iterator[Doubt]:
    """Where only spaces part a card's types, nothing tells where one ends and the next begins."""
    if any(len(card.types) > 1 for card in cards):
        return
    named = {name for card in cards for name in re.findall(r"\{([^{}]+)\}", card.text)}
    for index, card in enumerate(cards):
        for whole in set(card.types) - named:
            if part := min((name for name in named if f" {name} " in f" {whole} "), default=None):
                message = f'"{whole}" is read as one type, so this card is not a {{{part}}} card'
                yield index, "types", "joined-types", message, 'put "/" between types'


def _life_from_cost(fields: Fields) -> None:
    """Tables often print a Leader's Life where other cards have their cost."""
    cost = fields.get("cost")
    if fields.get("category") == "leader" and cost and fields.get("life") in (None, 0, cost):
        fields["life"] = fields.pop("cost")


_SHAPES = (
    Shape(
        frozenset({"id", "category", "effect"}),
        same_keys("id", "name", "category", "colors", "cost", "life", "power", "counter")
        | same_keys("attributes", "types", "trigger")
        | {"effect": "text"},
    ),
    Shape(
        frozenset({"card_number", "card_type", "effects"}),
        same_keys("colors", "cost", "life", "power", "counter", "attributes", "types", "trigger")
        | {"card_number": "id", "card_name": "name", "card_type": "category", "effects": "text"},
        _adjust_run_together,
        repeats=("card_effects",),
    ),
    Shape(
        frozenset({"card_set_id", "card_type"}),
        {
            "card_set_id": "id",
            "card_name": "name",
            "card_type": "category",
            "card_color": "colors",
            "card_cost": "cost",
            "life": "life",
            "card_power": "power",
            "counter_amount": "counter",
            "attribute": "attributes",
            "sub_types": "types",
            "card_text": "text",
            "trigger": "trigger",
        },
        _adjust_run_together,
        _joined_types,
    ),
    Shape(
        frozenset({"code", "type", "family"}),
        same_keys("name", "cost", "life", "power", "counter", "trigger")
        | {"code": "id", "type": "category", "color": "colors", "attribute": "attributes"}
        | {"family": "types", "ability": "text"},
        _adjust_nested_attribute,
    ),
)

FORMAT = GameFormat(
    name="onepiece",
    front_converters={
        "id": to_line,
        "name": to_line,
        "category": to_word,
        "colors": to_words,
        "cost": to_number,
        "life": to_number,
        "power": to_number,
        "counter": to_number,
        "attributes": to_words,
        "types": to_names,
    },
    front_headings={
        **HEADINGS,
        "name": (*HEADINGS["name"], "card"),
        "cost": ("Cost", "card cost", "don cost", "play cost", "cost/life", "life/cost"),
        "life": ("Life", "lives", "leader life"),
        "counter": (
            *("Counter", "counter amount", "counter value", "counter power", "counter plus", "ctr"),
        ),
        "attributes": ("Attributes", "attribute", "attr"),
        "types": (
            *("Types", "type", "subtypes", "subtype", "traits", "trait", "family", "feature"),
            *("features", "affiliation", "affiliations", "tribe", "archetype"),
        ),
        "text": (*HEADINGS["text"], "rules"),
        "trigger": ("Trigger", "trigger text", "trigger effect", "trigger description"),
    },
    text_parts={"text": "", "trigger": "[Trigger]"},
    family="types",
    on_back=("name", "colors", "cost", "power", "counter", "attributes", "types"),
    token_categories=("character", "stage"),
    printed={
        "leader": ("life", "power"),
        "character": ("cost", "power", "counter"),
        "event": ("cost",),
        "stage": ("cost",),
    },
    shapes=_SHAPES,
    printing_suffix=re.compile(r"_(?:[pr]\d{1,2}|s?pr\d{0,2})$", re.IGNORECASE),
    adjust_table_row=_life_from_cost,
    build_front=lambda fields: CardDefinition(game="onepiece", **fields),
)
