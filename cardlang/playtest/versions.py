"""Makes another version of a card from a short description of the change."""

import json
from dataclasses import replace

from cardlang.cards import CardDefinition
from cardlang.errors import CardlangError
from cardlang.formats.checking import check_text
from cardlang.formats.diagnostics import quoted
from cardlang.formats.games import game_format
from cardlang.formats.json_reader import JsonDocument
from cardlang.formats.setfile import read_set
from cardlang.formats.source import Source
from cardlang.language.spelling import did_you_mean


def changed(card: CardDefinition, field: str, value: str) -> CardDefinition:
    """The card with one field as a set file would give it, and held to the same rules."""
    game = game_format(card.game)
    fields = game.flat_fields_of(card)
    known = [name for name in (*game.converters, "text") if name != "id"]
    if field not in known:
        hint = did_you_mean(field, known, f"use one of {', '.join(known)}")
        raise CardlangError(f"{quoted(field)} is not a field that can be changed: {hint}")
    fields[field] = value
    text = json.dumps({"game": card.game, "cards": [game.nested(fields)]})
    entry = read_set(JsonDocument(Source(card.id, text))).entries[0]
    if entry.card:
        entry.card = replace(entry.card, glossary=card.glossary)
        entry.glossary = entry.card.own_words
    mistakes = [each for each in entry.diagnostics + check_text(entry) if each.is_error]
    if mistakes or entry.card is None:
        raise CardlangError(f"{card.id} cannot have that {field}: {mistakes[0].message}")
    return entry.card
