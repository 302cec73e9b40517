"""One short function for each rule of the shared grammar, named as the rule is."""

from cardlang.language.building import (
    actions,
    amounts,
    conditions,
    descriptions,
    events,
    holdings,
    phrases,
    sentences,
    statements,
    traits,
)
from cardlang.language.building.registry import Rules

SHARED_RULES = Rules.merged(
    module.rule
    for module in (
        actions, amounts, conditions, descriptions, events, holdings, phrases, sentences,
        statements, traits,
    )
)  # fmt: skip
