"""One short function for each rule of the dialect's grammar. One may replace a shared one."""

from cardlang.games.onepiece.language.building import (
    actions,
    cards,
    conditions,
    don,
    events,
    sentences,
    statements,
    traits,
)
from cardlang.language.building import SHARED_RULES
from cardlang.language.building.registry import Rules

_MODULES = (actions, cards, conditions, don, events, sentences, statements, traits)
RULES = {**SHARED_RULES, **Rules.merged(module.rule for module in _MODULES)}
