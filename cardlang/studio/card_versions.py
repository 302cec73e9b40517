"""The two decks whose comparison tells how strong a card is, as it stands in the editor."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from cardlang.cards import CardDefinition, Deck
from cardlang.formats.playability import is_refused
from cardlang.games import rulebook
from cardlang.language.wording.english import listed
from cardlang.playtest.versions import with_cards
from cardlang.studio.featured_deck import featuring, filled


class Versions(NamedTuple):
    old: Deck
    new: Deck
    rival: str
    """What the old deck has in the card's place."""
    why: str = ""
    """Why that is not the saved card."""


def versions(
    typed: CardDefinition,
    saved: CardDefinition | None,
    decks: Sequence[Deck],
    pool: Sequence[CardDefinition],
    rules: Mapping[str, Any],
) -> Versions:
    """Against the saved card if that can tell anything, else against what would replace it."""
    others = [card for card in pool if card != saved and card.id != typed.id]
    if saved is None or is_refused(saved):
        why = "There is no saved card to compare it with"
    elif replace(typed, id=saved.id, name=saved.name) == saved:
        why = "It plays as the saved card does"
    else:
        old = featuring(saved, decks, others, rules)
        new = with_cards(old, {saved.id: typed})
        if _fits(typed, saved, new, rules):
            return Versions(old, new, "the saved card")
        why = "It no longer fits the saved card's deck"
    new = featuring(typed, decks, others, rules)
    old, rival = _without(typed, new, others, rules)
    return Versions(old, new, rival, why)


def _fits(
    typed: CardDefinition, saved: CardDefinition, deck: Deck, rules: Mapping[str, Any]
) -> bool:
    """A game may allow colours in a deck that the deck cannot pay for."""
    if (typed.category == "leader") != (saved.category == "leader"):
        return False
    paid_for = {*deck.leader.colors, *(saved.colors if typed.category != "leader" else ())}
    needed = saved.colors if typed.category == "leader" else typed.colors
    return paid_for.issuperset(needed) and not rulebook(typed.game).check_deck(deck, rules)


def _without(
    card: CardDefinition, deck: Deck, pool: Sequence[CardDefinition], rules: Mapping[str, Any]
) -> tuple[Deck, str]:
    from cardlang.playtest.drafting.stand_ins import stand_in_leader

    if card.category == "leader":
        return replace(deck, leader=stand_in_leader(card)), "a plain Leader with no text"
    rest = Counter(each for each in deck.cards if each != card)
    other = replace(filled(deck.leader, rest, pool, rules), name=deck.name)
    names = [each.name for each in Counter(other.cards) - rest]
    if not names:
        return other, "an empty place in the deck"
    return other, f"what would replace it: {listed(names, 'and')}"
