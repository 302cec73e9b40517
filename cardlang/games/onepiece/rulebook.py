"""One Piece, as the rest of cardlang sees it."""

from cardlang.games.interface import Rulebook
from cardlang.games.onepiece.components import ZONES
from cardlang.games.onepiece.language.dialect import DIALECT
from cardlang.games.onepiece.settings import RULES

RULEBOOK = Rulebook(
    DIALECT,
    categories=("leader", "character", "event", "stage"),
    colors=("red", "green", "blue", "purple", "black", "yellow"),
    zones=ZONES,
    rule_table=RULES,
)
