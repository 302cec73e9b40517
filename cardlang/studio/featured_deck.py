"""Finds or builds a legal deck with one card in it, so that it can be played with at once."""

from collections.abc import Mapping, Sequence
from typing import Any

from cardlang.cards import CardDefinition, Deck
from cardlang.formats.playability import is_refused

_MOST_READ = 150  # cards; to read every official one would keep the designer waiting


def featuring(
    card: CardDefinition,
    decks: Sequence[Deck],
    pool: Sequence[CardDefinition],
    rules: Mapping[str, Any],
) -> Deck:
    """One of these legal decks that has it, or else a new one from the start of the pool."""
    from cardlang.playtest.building import build
    from cardlang.playtest.drafting.asks import face_of, is_served_by
    from cardlang.playtest.drafting.candidates import copies_allowed, suits
    from cardlang.playtest.drafting.stand_ins import stand_in_leader

    for deck in decks:
        if card in (deck.leader, *deck.cards):
            return deck
    face_of(card)  # raises if its text is refused
    leader, keep = card, []
    if card.category != "leader":
        leaders = [
            each
            for each in (*pool, *(deck.leader for deck in decks))
            if each.category == "leader" and suits(card, each) and not is_refused(each)
            if copies_allowed(card, each, rules)
        ]
        served = [each for each in leaders if is_served_by(card, each)]
        leader, keep = (served or leaders or [stand_in_leader(card)])[0], [card]
    suited = [each for each in pool if suits(each, leader)][:_MOST_READ]
    return build(leader, suited, keep, games=0, rules=rules, stand_ins=True).deck
