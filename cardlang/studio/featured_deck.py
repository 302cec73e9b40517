"""Makes a legal deck around one card, so that it can be played with at once."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle, islice
from typing import Any

from cardlang.cards import CardDefinition, Deck
from cardlang.errors import IllegalDeck
from cardlang.games import rulebook

_COPIES = 4


def featuring(
    card: CardDefinition,
    decks: Sequence[Deck],
    pool: Sequence[CardDefinition],
    rules: Mapping[str, Any],
) -> Deck:
    """One of these legal decks, changed as little as can be; else a new one from the pool."""
    why = "there is no legal deck to begin from"
    for deck in _candidates(card, decks, pool):
        if not (problems := rulebook(card.game).check_deck(deck, rules)):
            return deck
        why = problems[0].message
    raise IllegalDeck(f"no legal deck could be made around {card.name}: {why}")


def _candidates(
    card: CardDefinition, decks: Sequence[Deck], pool: Sequence[CardDefinition]
) -> Iterator[Deck]:
    yield from (deck for deck in decks if card in (deck.leader, *deck.cards))
    for deck in decks:
        if _share_a_color(card, deck.leader):
            yield from _with(card, deck)
    for model in decks[:1]:
        leaders = [c for c in pool if c.category == "leader" and _share_a_color(c, card)]
        stand_in = replace(_stand_in(model.leader, card, "Leader"), back=None)
        for leader in [card] if card.category == "leader" else [*leaders[:3], stand_in]:
            for source in (pool, ()):
                yield from _with(card, _filled(leader, source, model))


def _share_a_color(first: CardDefinition, second: CardDefinition) -> bool:
    return not set(first.colors).isdisjoint(second.colors)


def _filled(leader: CardDefinition, pool: Sequence[CardDefinition], model: Deck) -> Deck:
    """As large as the model. Where the pool runs out, cards without text stand in."""
    usual = {card.category for card in model.cards if not card.z_cost}
    read = rulebook(leader.game).read_card
    suited = (card for card in pool if card.category in usual and _share_a_color(card, leader))
    own = (card for card in suited if read(card).abilities is not None)
    size = sum(card.category in usual for card in model.cards)
    bodies = cycle(dict.fromkeys(c for c in model.cards if c.power and c.cost and not c.z_cost))
    stand_ins = [_stand_in(c, leader, str(n)) for n, c in enumerate(islice(bodies, size), 1)]
    cards = [card for card in (*islice(own, size), *stand_ins) for _ in range(_COPIES)]
    return Deck(leader, tuple(cards[:size]))


def _stand_in(body: CardDefinition, like: CardDefinition, label: str) -> CardDefinition:
    name, colors = f"Stand-in {label}", like.colors
    return replace(body, id=f"stand-in-{label}", name=name, colors=colors, text="", specified=())


def _with(card: CardDefinition, deck: Deck) -> Iterator[Deck]:
    if card.category == "leader":
        yield replace(deck, leader=card)
        return
    others = tuple(each for each in deck.cards if each.id != card.id)
    for copies in (_COPIES, 1):
        surplus = max(len(others) + copies - len(deck.cards), 0)
        yield replace(deck, cards=others[surplus:] + (card,) * copies)
        yield replace(deck, cards=others + (card,) * copies)
