"""Dragon Ball, as the rest of cardlang sees it: its areas, and the editions of its rules."""

from cardlang.games.dragonball.language.notation import COLORS, SKILLS
from cardlang.kernel.state import Visibility, Zone
from cardlang.rules.rulebook import Limits, Rulebook
from cardlang.rules.settings import RuleSetting, RuleTable

_OPEN = Zone(Visibility.EVERYONE)
_IN_PLAY = Zone(Visibility.EVERYONE, in_play=True)

ZONES = {
    "leader": _IN_PLAY,
    "battle": _IN_PLAY,
    "unison": _IN_PLAY,
    "energy": _OPEN,
    "combo": _OPEN,
    "hand": Zone(Visibility.OWNER),
    "deck": Zone(Visibility.NOBODY),
    "life": Zone(Visibility.NOBODY),
    "drop": _OPEN,
    "warp": _OPEN,
    "z_deck": Zone(Visibility.OWNER),
    "z_energy": _OPEN,
    "under": _OPEN,  # the lower cards of a stack, whose top card is their `host`
    "removed": _OPEN,
    "resolving": _OPEN,  # a card that is being played, and can still be countered
}
IN_PLAY = ("leader", "battle", "unison")


_YES_OR_NO = (True, False)
RULES = RuleTable(
    {
        "z_deck_size": RuleSetting(7, range(51), "The most cards in a Z-Deck"),
        "mulligan": RuleSetting(
            "any", ("any", "whole_hand"), "Whether any number of cards can be redrawn, or only all"
        ),
        "energy_marker": RuleSetting(
            False, _YES_OR_NO, "Whether the second player gets an energy marker"
        ),
        "unison_attackable": RuleSetting(
            "always", ("always", "rested"), "Whether an active Unison can be attacked"
        ),
        "unison_markers": RuleSetting(
            "all", ("all", "beyond_orbs"), "Which of the energy paid for a Unison gives a marker"
        ),
        "empty_deck": RuleSetting(
            "loses",
            ("loses", "reshuffles"),
            "With `reshuffles`, a deck is of any size, and the Drop and Warp become the next one",
        ),
    },
    {
        "classic": {},
        "masters": {"z_deck_size": 10, "mulligan": "whole_hand", "energy_marker": True},
    },
)


_KINDS = ("leader", "battle", "extra", "unison")

RULEBOOK = Rulebook(
    "dragonball",
    categories=(*_KINDS, *(f"z-{kind}" for kind in _KINDS)),
    colors=COLORS,
    zones=ZONES,
    limits=Limits({"leader": 1, "unison": 1}, passing=("resolving", "combo")),
    rule_table=RULES,
    resolving_keywords=frozenset(
        {*SKILLS, "Field", "Heroic", "Offering", "Villainous"} - {"Empower"}
    ),
)
