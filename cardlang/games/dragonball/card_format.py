"""Dragon Ball cards in files."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from cardlang.cards import CardDefinition
from cardlang.formats.game_format import HEADINGS, Fields, GameFormat, Oddity, Shape, same_keys
from cardlang.formats.values import says_none, to_line, to_names, to_number, to_word, to_words
from cardlang.games.dragonball.language.notation import COLORS
from cardlang.games.dragonball.markup import ORB_IMAGE, PUBLISHED_MARKUP

_UNISONS = ("unison", "z-unison")
_INITIALS = dict(zip("rugykw", COLORS, strict=True))
_ORBS = re.compile(rf"(?:(\d{{1,3}}) ?x? ?)?({'|'.join(COLORS)})")
_ORBS_COUNTED_AFTER = re.compile(rf"({'|'.join(COLORS)})(?: ?[:=x]? ?(\d{{1,3}}))?")


def _to_category(value: object) -> object:
    word = to_word(value)
    if not isinstance(word, str):
        return word
    return re.sub(r"^z[ _]?(?=[a-z])", "z-", word.removesuffix(" card"))


def _to_cost(value: object) -> object:
    return "X" if to_word(value) == "x" else to_number(value)


def _to_combo(value: object) -> object:
    """A dash is a card that cannot combo, which is not the same as 0."""
    return None if says_none(value) else to_number(value)


def _to_orbs(value: object) -> object:
    """From `{red: 2}`, `[red, red]`, `(Red)(Red)`, `Red 2`, `2 Red` or `RR`."""
    if isinstance(value, dict):
        return {to_word(color): to_number(count) for color, count in value.items()}
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = "/".join(value)
    typed = to_word(value)
    if not isinstance(typed, str) or len(typed) > 1000:
        return value
    letters = re.sub(r"\W", "", typed)
    if says_none(typed) or set(letters) <= _INITIALS.keys():
        return dict(Counter(_INITIALS[c] for c in letters if c in _INITIALS)) if letters else None
    counted_first = letters[0].isdigit()
    pattern = _ORBS if counted_first else _ORBS_COUNTED_AFTER
    if re.search(r"\w", pattern.sub("", typed)):
        return value
    orbs: Counter[str] = Counter()
    for pair in pattern.findall(typed):
        count, color = pair if counted_first else reversed(pair)
        orbs[color] += int(count or 1)
    return dict(orbs)


def _orbs_from_cost(fields: Fields) -> None:
    """Tables often print the orbs after the cost, as in "3 (RR)"."""
    if isinstance(fields.get("specified"), str):
        fields["specified"] = _orbs_of(fields, fields["specified"])
    written = re.fullmatch(r"(?i)(\d{1,2}|x) ?(\(.*\))", str(fields.get("cost")))
    orbs = written and _orbs_of(fields, written[2])
    if written and "specified" not in fields and not isinstance(orbs, str):
        fields["cost"], fields["specified"] = _to_cost(written[1]), orbs or {}


def _orbs_of(fields: Fields, written: str) -> object:
    """B is blue or black, whichever the card is."""
    own = [color for color in ("blue", "black") if color in str(fields.get("colors"))]
    initial = next((k for k, color in _INITIALS.items() if [color] == own), "b")
    orbs = _to_orbs(written.lower().replace("b", initial))
    return orbs if isinstance(orbs, dict) else _to_orbs(written)


def _adjust_unison(fields: Fields, record: Mapping[str, Any]) -> None:
    """The card lists give a Unison the least that can be paid for it, or nothing."""
    if _to_category(fields.get("category")) in _UNISONS:
        fields["cost"] = "X"


def _adjust_images(fields: Fields, record: Mapping[str, Any]) -> None:
    _adjust_unison(fields, record)
    fields["specified"] = ORB_IMAGE.findall(str(fields.get("specified"))) or None


def _oddities(fields: Fields) -> Iterator[Oddity]:
    cost, orbs = fields.get("cost", 0), sum(fields.get("specified", {}).values())
    if fields["category"] in _UNISONS:
        if cost not in ("X", 0):
            yield "cost", "unused-field", "a Unison's cost is X, so this is ignored", 'write "X"'
    elif orbs > cost:
        message = f"the cost of {cost} is less than its {orbs} coloured orbs"
        yield "specified", "unusual-value", message, "the orbs are part of the cost"


def _build(fields: Fields) -> CardDefinition:
    values = dict(fields)
    if values["category"] in _UNISONS:
        values["cost"] = 0
    if "combo_cost" in values or "combo_power" in values:
        values = {"combo_cost": 0, "combo_power": 0} | values
    orbs = values.get("specified", {})
    values["specified"] = tuple((color, orbs[color]) for color in COLORS if orbs.get(color))
    return CardDefinition(game="dragonball", **values)


def _as_written(card: CardDefinition) -> Fields:
    written: Fields = {"specified": dict(card.specified) or None}
    if card.category in _UNISONS:
        written["cost"] = "X"
    return written


_SHAPES = (
    Shape(
        frozenset({"title", "number", "skills_text"}),
        same_keys("power", "combo_power")
        | {"number": "id", "title": "name", "type": "category", "color": "colors"}
        | {"energy": "cost", "energy_text": "specified", "combo_energy": "combo_cost"}
        | {"character": "characters", "special_trait": "traits", "skills_text": "text"}
        | {"title_back": "back_name", "power_back": "back_power", "skills_back_text": "back_text"},
        _adjust_images,
        markup=PUBLISHED_MARKUP,
        repeats=("skills", "skills_back"),
    ),
    Shape(
        frozenset({"card_number", "card_type", "card_skill_unstyled"}),
        {
            "card_number": "id",
            "card_name": "name",
            "card_type": "category",
            "card_color": "colors",
            "card_energy_cost": "cost",
            "z_energy_cost": "z_cost",
            "card_power": "power",
            "card_combo_cost": "combo_cost",
            "card_combo_power": "combo_power",
            "card_character": "characters",
            "card_traits": "traits",
            "card_skill_unstyled": "text",
            "card_back_name": "back_name",
            "card_back_power": "back_power",
            "card_back_character": "back_characters",
            "card_back_traits": "back_traits",
            "card_back_skill_unstyled": "back_text",
        },
        _adjust_unison,
        markup=PUBLISHED_MARKUP,
    ),
)

FORMAT = GameFormat(
    name="dragonball",
    front_converters={
        "id": to_line,
        "name": to_line,
        "category": _to_category,
        "colors": to_words,
        "cost": _to_cost,
        "specified": _to_orbs,
        "z_cost": to_number,
        "power": to_number,
        "combo_cost": _to_combo,
        "combo_power": _to_combo,
        "characters": to_names,
        "traits": to_names,
    },
    front_headings={
        **HEADINGS,
        "category": (*HEADINGS["category"], "type"),
        "cost": ("Cost", "energy cost", "energy", "card cost", "play cost"),
        "specified": ("Specified", "specified cost", "orbs", "color cost", "colour cost"),
        "z_cost": ("Z-Cost", "z energy cost", "z energy"),
        "combo_cost": ("Combo Cost", "combo energy"),
        "combo_power": ("Combo Power", "combo"),
        "characters": ("Characters", "character", "character name"),
        "traits": ("Traits", "trait", "special traits", "special trait", "types", "subtypes"),
        "text": (*HEADINGS["text"], "skill", "skills", "skill text", "skills text"),
    },
    text_parts={"text": ""},
    on_back=("name", "power", "characters", "traits", "colors", "cost"),
    token_categories=("battle", "unison"),
    family="traits",
    printed={
        "leader": ("power",),
        "battle": ("cost", "power", "combo_cost", "combo_power"),
        "extra": ("cost",),
        "unison": ("cost", "power"),
        "z-leader": ("cost", "z_cost", "power"),
        "z-battle": ("cost", "z_cost", "power", "combo_cost", "combo_power"),
        "z-extra": ("cost", "z_cost"),
        "z-unison": ("cost", "z_cost", "power"),
    },
    shapes=_SHAPES,
    printing_suffix=re.compile(r"_(?:[pr]\d{1,2}|s?pr\d{0,2}(?:_s)?|bd)$", re.IGNORECASE),
    adjust_table_row=_orbs_from_cost,
    build_front=_build,
    as_written=_as_written,
    oddities=_oddities,
)
