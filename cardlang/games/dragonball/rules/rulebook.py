"""Dragon Ball, as the rest of cardlang sees it."""

from cardlang.games.dragonball.language.dialect import DIALECT
from cardlang.games.dragonball.language.notation import COLORS, SKILLS
from cardlang.games.dragonball.rules.components import ZONES
from cardlang.games.dragonball.rules.settings import RULES
from cardlang.rules.rulebook import Limits, Rulebook

_KINDS = ("leader", "battle", "extra", "unison")

RULEBOOK = Rulebook(
    DIALECT,
    categories=(*_KINDS, *(f"z-{kind}" for kind in _KINDS)),
    colors=COLORS,
    zones=ZONES,
    limits=Limits({"leader": 1, "unison": 1}, passing=("resolving", "combo"), has_tokens=True),
    rule_table=RULES,
    resolving_keywords=frozenset(
        {*SKILLS, "Field", "Heroic", "Offering", "Villainous"} - {"Empower"}
    ),
)
