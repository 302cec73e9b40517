"""One Piece, as the rest of cardlang sees it."""

from cardlang.games.onepiece.language.dialect import DIALECT
from cardlang.games.onepiece.rules.components import ZONES
from cardlang.games.onepiece.rules.settings import RULES
from cardlang.rules.rulebook import Limits, Rulebook

RULEBOOK = Rulebook(
    DIALECT,
    categories=("leader", "character", "event", "stage"),
    colors=("red", "green", "blue", "purple", "black", "yellow"),
    zones=ZONES,
    limits=Limits({"leader": 1, "characters": 5, "stage": 1}, passing=("resolving",)),
    rule_table=RULES,
)
