"""Makes other versions of a card, and of a deck that holds it."""

import json
from collections.abc import Mapping
from dataclasses import replace

from cardlang.cards import CardDefinition, Deck
from cardlang.errors import CardlangError
from cardlang.formats.diagnostics import quoted
from cardlang.formats.game_format import game_format
from cardlang.formats.json_reader import JsonDocument
from cardlang.formats.library import Library
from cardlang.formats.playability import check_text
from cardlang.formats.setfile import read_set
from cardlang.formats.source import Source
from cardlang.language.spelling import did_you_mean


def with_cards(deck: Deck, changed: Mapping[str, CardDefinition]) -> Deck:
    """The deck with these versions of its cards."""
    leader, *cards = (changed.get(card.id, card) for card in (deck.leader, *deck.cards))
    return replace(deck, leader=leader, cards=tuple(cards))


def with_change(deck: Deck, card_id: str, field: str, value: str, library: Library) -> Deck:
    """The deck with one field of one of its cards changed."""
    card_id = library.card(card_id).id
    card = next((card for card in (deck.leader, *deck.cards) if card.id == card_id), None)
    if card is None:
        raise CardlangError(f"{deck.name} holds no {card_id}, so the change would do nothing")
    return with_cards(deck, {card_id: changed(card, field, value, library)})


def changed(card: CardDefinition, field: str, value: str, library: Library) -> CardDefinition:
    """The card with one field as its set file would give it, and held to the same rules."""
    game = game_format(card.game)
    fields = game.flat_fields_of(card)
    known = [name for name in (*game.converters, "text") if name != "id"]
    if field not in known:
        hint = did_you_mean(field, known, f"use one of {', '.join(known)}")
        raise CardlangError(f"{quoted(field)} is not a field that can be changed: {hint}")
    fields[field] = value
    text = json.dumps({"game": card.game, "cards": [game.nested(fields)]})
    file = library.entries[card.id].record.document.file  # whose own keywords have the last word
    entry = read_set(JsonDocument(Source(file, text))).entries[0]
    library.gloss(entry)
    mistakes = [each for each in entry.diagnostics + check_text(entry) if each.is_error]
    if mistakes or entry.card is None:
        raise CardlangError(f"{card.id} cannot have that {field}: {mistakes[0].message}")
    return replace(entry.card, blanked=card.blanked and field != "text")
