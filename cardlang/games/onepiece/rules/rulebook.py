"""One Piece, as the rest of cardlang sees it: its areas, its DON!! card and its house rules."""

from cardlang.cards import CardDefinition
from cardlang.kernel.state import Visibility, Zone
from cardlang.rules.rulebook import Limits, Rulebook
from cardlang.rules.settings import RuleSetting, RuleTable

DON = CardDefinition("DON!!", "DON!!", "don")

_OPEN = Zone(Visibility.EVERYONE)
_IN_PLAY = Zone(Visibility.EVERYONE, in_play=True)

ZONES = {
    "leader": _IN_PLAY,
    "characters": _IN_PLAY,
    "stage": _IN_PLAY,
    "cost": _OPEN,
    "given": _OPEN,  # DON!! under a Leader or Character, which is their `host`
    "don_deck": _OPEN,
    "hand": Zone(Visibility.OWNER),
    "deck": Zone(Visibility.NOBODY),
    "life": Zone(Visibility.NOBODY),
    "trash": _OPEN,
    "under": _OPEN,  # other cards that lie under a `host`
    "removed": _OPEN,
    "resolving": _OPEN,  # a card whose [Trigger] is being carried out is in no area (10-1-5-3)
}


RULES = RuleTable(
    {
        "deck_size": RuleSetting(50, range(10, 501), "Cards in a deck, besides its Leader"),
        "copies": RuleSetting(4, range(1, 501), "Copies of one card in a deck"),
        "opening_hand": RuleSetting(5, range(21), "Cards in the opening hand"),
        "don_deck_size": RuleSetting(10, range(51), "Cards in the DON!! deck"),
        "life_order": RuleSetting(
            "top", ("top", "any"), "Whether damage takes the top Life card or one its player picks"
        ),
    },
    {"official": {}},
)


RULEBOOK = Rulebook(
    "onepiece",
    categories=("leader", "character", "event", "stage"),
    colors=("red", "green", "blue", "purple", "black", "yellow"),
    zones=ZONES,
    limits=Limits({"leader": 1, "characters": 5, "stage": 1}, passing=("resolving",)),
    rule_table=RULES,
)
