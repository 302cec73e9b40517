"""English, put together. A game's voice extends it with its tables, headings and mechanics."""

from typing import TypeVar

from cardlang.language.wording import (
    amounts,
    cards,
    changes,
    conditions,
    events,
    places,
    sentences,
    steps,
    terms,
    traits,
)
from cardlang.language.wording.voice import Voice

T = TypeVar("T")


class Speaker(Voice):
    """A game supplies `words`, `style`, `links` and `ability`."""

    phrase = cards.phrase
    related = cards.related
    pattern = cards.pattern
    source = places.source
    noun = terms.noun
    terms = terms.terms
    trait = traits.trait
    involvement = events.involvement
    amount = amounts.amount
    rate = amounts.rate
    condition = conditions.condition
    event = events.event
    predicate = events.predicate
    order = changes.order
    clause = steps.clause
    run = sentences.run

    @staticmethod
    def without_implied(node: T) -> T:
        """The node without what the game's cards leave unsaid."""
        return node
