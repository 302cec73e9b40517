"""The rule settings, and the editions of the rules that they make up."""

from cardlang.rules.settings import RuleSetting, RuleTable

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
