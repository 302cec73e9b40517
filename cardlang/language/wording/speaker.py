"""English, put together. A game's voice extends it with its tables, headings and mechanics."""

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
    figure = amounts.figure
    rate = amounts.rate
    condition = conditions.condition
    event = events.event
    predicate = events.predicate
    order = changes.order
    clause = steps.clause
    run = sentences.run
    spelled_out = sentences.spelled_out
