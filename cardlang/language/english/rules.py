"""Every builder of the English grammar. A game may replace one."""

from cardlang.language.english import (
    actions,
    amounts,
    areas,
    arithmetic,
    causes,
    chance,
    conditions,
    deeds_done,
    descriptions,
    events,
    holdings,
    identity,
    interventions,
    markers,
    mentions,
    options,
    own_words,
    phrases,
    places,
    provisos,
    restrictions,
    sentences,
    stacks,
    statements,
    tallies,
    traits,
    verbs,
)
from cardlang.language.parsing.registry import builders_in

ENGLISH = builders_in(
    actions, amounts, areas, arithmetic, causes, chance, conditions, deeds_done, descriptions,
    events, holdings, identity, interventions, markers, mentions, options, own_words, phrases,
    places, provisos, restrictions, sentences, stacks, statements, tallies, traits, verbs,
)  # fmt: skip
