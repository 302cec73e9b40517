"""Every builder of the English grammar. A game may replace one."""

from cardlang.language.english import (
    actions,
    amounts,
    causes,
    conditions,
    deeds_done,
    descriptions,
    events,
    holdings,
    mentions,
    phrases,
    places,
    restrictions,
    sentences,
    statements,
    traits,
    verbs,
)
from cardlang.language.parsing.registry import builders_in

ENGLISH = builders_in(
    actions, amounts, causes, conditions, deeds_done, descriptions, events, holdings, mentions,
    phrases, places, restrictions, sentences, statements, traits, verbs,
)  # fmt: skip
