"""One short function for each rule of the dialect's grammar. One may replace a shared one."""

from cardlang.games.dragonball.language.building import actions, cards, conditions, events, skills
from cardlang.language.building import SHARED_RULES
from cardlang.language.building.registry import Rules

_OWN = Rules.merged(module.rule for module in (actions, cards, conditions, events, skills))
RULES = {**SHARED_RULES, **_OWN}
