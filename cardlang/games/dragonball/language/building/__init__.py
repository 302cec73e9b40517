"""One short function for each rule of the dialect's grammar. One may replace a shared one."""

from cardlang.games.dragonball.language.building import (
    actions,
    cards,
    causes,
    choices,
    conditions,
    events,
    headings,
    places,
    playing,
    skills,
    statements,
    traits,
)
from cardlang.language.building import SHARED_RULES
from cardlang.language.building.registry import Rules

_MODULES = (
    actions, cards, causes, choices, conditions, events, headings, places, playing, skills,
    statements, traits,
)  # fmt: skip
_OWN = Rules.merged(module.rule for module in _MODULES)
RULES = {**SHARED_RULES, **_OWN}
