"""Finds or builds a legal deck with one card in it, so that it can be played with at once."""

from collections.abc import Iterable, Mapping, Sequence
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
    """Of these legal decks, the one with most copies of it. If none has any, a new one."""
    from cardlang.playtest.drafting.asks import face_of, is_served_by
    from cardlang.playtest.drafting.candidates import copies_allowed, suits
    from cardlang.playtest.drafting.stand_ins import stand_in_leader

    if holding := [deck for deck in decks if card in (deck.leader, *deck.cards)]:
        return max(holding, key=lambda deck: deck.cards.count(card))
    face_of(card)  # raises if its text is refused
    if card.category == "leader":
        return filled(card, [], pool, rules)
    leaders = [
        each
        for each in (*pool, *(deck.leader for deck in decks))
        if each.category == "leader" and suits(card, each) and not is_refused(each)
        if copies_allowed(card, each, rules)
    ]
    served = [each for each in leaders if is_served_by(card, each)]
    return filled((served or leaders or [stand_in_leader(card)])[0], [card], pool, rules)


def filled(
    leader: CardDefinition,
    keep: Iterable[CardDefinition] | Mapping[CardDefinition, int],
    pool: Sequence[CardDefinition],
    rules: Mapping[str, Any],
) -> Deck:
    """What `build` makes of the start of the pool, with no games played."""
    from cardlang.playtest.building import build
    from cardlang.playtest.drafting.candidates import suits

    suited = [each for each in pool if suits(each, leader)][:_MOST_READ]
    return build(leader, suited, keep, games=0, rules=rules, stand_ins=True).deck
