"""Converts and validates the fields of one card, whatever kind of file gave them."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date, time, timedelta
from functools import cache

from cardlang.formats.diagnostics import Diagnostic, Place, quoted
from cardlang.formats.document import KeyPath
from cardlang.formats.entries import CardText, Entry, Origin, Record, TextPart, Word
from cardlang.formats.game_format import BACK, BACK_TEXT, FURTHER, Fields, GameFormat, game_format
from cardlang.formats.validation import Schema, Violation
from cardlang.formats.values import is_blank, to_text
from cardlang.language.spelling import did_you_mean

_YES, _NO = ("yes", "y", "true", "1", "x"), ("no", "n", "false", "0")


def read_entry(
    game: GameFormat, record: Record, given: Fields, defaults: Mapping[str, object] | None = None
) -> Entry:
    fields: Fields = {
        name: value
        for name, convert in game.converters.items()
        if name in given
        and not is_blank(given[name])
        and (value := convert(given[name])) is not None
    }
    if record.origin is Origin.TABLE:
        _join_lists(game, given, fields)
    if record.origin in (Origin.TABLE, Origin.PUBLISHED):
        game.adjust_table_row(fields)
    category = str(fields.get("category", (defaults or {}).get("category")))
    printed = game.numbers_of(category)
    for name, value in (defaults or {}).items():
        if name in printed or name not in game.numbers:
            fields.setdefault(name, value)
    if record.origin is Origin.PUBLISHED and category != "leader":  # a Leader prints no 0
        fields = dict.fromkeys(game.required_numbers(category), 0) | fields

    entry = Entry(record, game.name, category=category if category in game.printed else None)
    entry.id = fields["id"][:200] if isinstance(fields.get("id"), str) else None
    entry.name = fields["name"][:200] if isinstance(fields.get("name"), str) else ""
    entry.ignored = ignored_codes(given.get("ignore"), record.path_of("ignore"))
    texts = [joined_text("text", _text_parts(game, given), record, given, fields)]
    if BACK_TEXT in given:
        texts.append(joined_text(BACK_TEXT, {BACK_TEXT: ""}, record, given, fields))
    unprinted = [name for name in game.numbers if name in fields and name not in printed]
    if record.origin is not Origin.MADE_UP:
        _drop_unprinted(entry, fields, unprinted)
    violations = _card_schema(game.name).violations(game.nested(fields))
    refused = {_field_at(violation.path) for violation in violations}
    entry.texts = [side for side in texts if side and side.field not in refused]
    if not violations:
        frozen = {k: tuple(v) if isinstance(v, list) else v for k, v in fields.items()}
        entry.card = game.build(frozen)
        _warn_of_unusual_words(game, entry, fields)
        if record.origin is Origin.TABLE:
            _warn_of_thousands(game, entry, fields)
        for name, code, message, hint in game.oddities(fields):
            if name in record.keys and record.origin is not Origin.MADE_UP:
                entry.report(Diagnostic(code, message, entry.place(name), "warning", hint))
    else:
        entry.fields = fields
    for violation in violations:
        entry.report(_diagnostic(game, entry, violation))
    return entry


def _join_lists(game: GameFormat, given: Fields, fields: Fields) -> None:
    """Add what stands under "Color 2" to the colours."""
    for part, value in given.items():
        name = part.partition(FURTHER)[0]
        if name != part and name in game.converters and not is_blank(value):
            first, more = fields.get(name, []), game.converters[name](value)
            if isinstance(first, list):
                fields[name] = game.converters[name](first + more) if type(more) is list else more


def _text_parts(game: GameFormat, given: Fields) -> dict[str, str]:
    """The given fields that hold text, with their tags. A Trigger column may only say yes or no."""
    parts: dict[str, str] = {}
    for name, tag in game.text_parts.items():
        answer = str(given.get(name)).strip().lower() if tag else ""
        is_told = answer in _YES and any(tag in str(given[part]) for part in parts)
        if answer not in _NO and not is_told:
            parts |= {part: tag for part in given if part.partition(FURTHER)[0] == name}
    return parts


def ignored_codes(value: object, path: KeyPath) -> dict[str, KeyPath]:
    written = "" if value is None else str(value)[:2000].lower()
    return dict.fromkeys(re.findall(r"[^\s,;/'\"\[\]]+", written), path)


@cache
def _card_schema(game: str) -> Schema:
    return Schema(game_format(game).card_schema)


def _field_at(path: KeyPath) -> str:
    return "_".join(map(str, path[: 2 if path[0] == BACK else 1]))


def joined_text(
    into: str, tags: Mapping[str, str], record: Record, given: Fields, fields: Fields
) -> CardText | None:
    """The given values of these fields, each after its tag. It is also left in `fields`."""
    whole, parts = "", []
    for name, tag in tags.items():
        value, path = given.get(name), record.path_of(name)
        lines = list(enumerate(value)) if isinstance(value, list) else [(0, value)]
        for index, written in lines:
            if written is None:
                continue
            if isinstance(written, dict | list):
                fields[into] = written  # for the schema to refuse
                return None
            text = to_text(str(written), record.markup)
            if not text or (tag and whole.endswith(f"{tag} {text}".replace(f"{tag} {tag}", tag))):
                continue
            whole += "\n" if whole else ""
            if tag and index == 0 and not re.match(rf"(?i)\W?{tag[1:-1]} ?[\]:】］]", text):
                whole += f"{tag} "
            line_path = (*path, index) if isinstance(value, list) else path
            parts.append(TextPart(line_path, str(written), text, len(whole)))
            whole += text
    if not whole:
        return None
    fields[into] = whole
    return CardText(record, into, whole, tuple(parts))


def _drop_unprinted(entry: Entry, fields: Fields, unprinted: list[str]) -> None:
    for name in unprinted:
        if fields.pop(name):
            message = f'{_a(str(entry.category))} has no "{name}", so this is ignored'
            entry.report(Diagnostic("unused-field", message, entry.place(name), "warning"))


def _warn_of_unusual_words(game: GameFormat, entry: Entry, fields: Fields) -> None:
    for name, value in fields.items():
        if isinstance(value, list):
            key = game.path_of(name)[-1]
            usual = game.card_schema["properties"][key]["items"].get("examples")
            for word in (word for word in value if usual and word not in usual):
                message = f"{quoted(word)} is not one of the game's {key}"
                place = _place_of_item(entry, name, word)
                hint = did_you_mean(word, usual)
                entry.report(Diagnostic("unusual-value", message, place, "warning", hint))


def _warn_of_thousands(game: GameFormat, entry: Entry, fields: Fields) -> None:
    """A sheet may count in thousands, or have taken "3.000" for 3."""
    for name in game.numbers:
        if name.endswith(("power", "counter")) and 0 < fields.get(name, 0) < 100:
            message = f'"{name}" counts in thousands, and this is {fields[name]}'
            hint = f"did you mean {fields[name] * 1000}?"
            entry.report(Diagnostic("odd-number", message, entry.place(name), "warning", hint))


def _diagnostic(game: GameFormat, entry: Entry, violation: Violation) -> Diagnostic:
    name, message = _field_at(violation.path), violation.message
    place = entry.place(name)
    if violation.code == "missing-field":
        owner = _a(str(entry.category)) if name in game.numbers else "every card"
        if len(violation.path) > 1:
            owner = f"a card's {violation.path[0]}"
        message = f'{owner} needs "{violation.path[-1]}", and this one has none'
        if name not in entry.record.keys:
            place = entry.place("id")
    elif len(violation.path) > len(game.path_of(name)):
        place = _place_of_item(entry, name, violation.value)
    hint = violation.hint
    if isinstance(violation.value, date | time | timedelta):
        message = f'the spreadsheet has turned this "{name}" into a date or a time'
        hint = "format the column as text, and type the value again"
    if name == "category" and violation.value in list(Word):
        hint = f'a set file lists these under "{Word(str(violation.value)).key}"'
    return Diagnostic(violation.code, message, place, hint=hint)


def _place_of_item(entry: Entry, name: str, item: object) -> Place:
    """Lists are split and tidied, so an item is found by its spelling and not by its index."""
    place = entry.place(name)
    start, end = place.underline
    found = place.excerpt[start:end].lower().find(str(item))
    if found < 0:
        return place
    column = place.column if place.is_cell else place.column + found
    underline = (start + found, start + found + len(str(item)))
    return replace(place, column=column, underline=underline)


def _a(category: str) -> str:
    return f"{'an' if category[0] in 'aeiou' else 'a'} {category.title()}"
