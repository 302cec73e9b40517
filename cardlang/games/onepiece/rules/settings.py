"""House rules."""

from cardlang.rules.settings import RuleSetting, RuleTable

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
