"""One Piece's brackets and symbols, in all the ways that people type them."""

import re

from cardlang.language.parsing.lexicon import USES
from cardlang.language.parsing.tokens import UNKNOWN, Lexicon, Symbol, reminder_key, tidy

TIMINGS = {
    "on_play": "On Play",
    "when_attacking": "When Attacking",
    "on_block": "On Block",
    "on_ko": "On K.O.",
    "on_opponents_attack": "On Your Opponent's Attack",
    "end_of_your_turn": "End of Your Turn",
    "end_of_opponents_turn": "End of Your Opponent's Turn",
    "when_attacked": "When Attacked",
    "activate_main": "Activate: Main",
    "main": "Main",
    "counter": "Counter",
    "trigger": "Trigger",
}
MAIN_TIMINGS = {
    "event": "main",
    **dict.fromkeys(("leader", "character", "stage"), "activate_main"),
}
"""For each category, the timing with which its player uses it in the Main Phase."""
KEYWORDS = ("Rush", "Blocker", "Double Attack", "Banish", "Unblockable", "Rush: Character")
ATTRIBUTES = ("slash", "strike", "ranged", "special", "wisdom", "?")
_TURNS = ("Your Turn", "Opponent's Turn")
CONDITIONS = (*_TURNS, "Once Per Turn", "Once Per Game", "Twice Per Turn")
TAGS = frozenset(
    {"TIMING", "USES", "PREFIX", "DON_REQUIREMENT", *(f"[{name.lower()}]" for name in _TURNS)}
)

_BRACKETED: dict[str, Symbol] = {
    **{reminder_key(printed): ("TIMING", timing) for timing, printed in TIMINGS.items()},
    **{reminder_key(keyword): ("KEYWORD", keyword) for keyword in KEYWORDS},
    **{reminder_key(printed): (f"[{printed.lower()}]", "") for printed in _TURNS},
    **dict.fromkeys(("whenko", "whenkod", "whenkoed"), ("TIMING", "on_ko")),
    "whenplayed": ("TIMING", "on_play"),
    "onattack": ("TIMING", "when_attacking"),
    "whenblocking": ("TIMING", "on_block"),
    **USES,
    "activemain": ("TIMING", "activate_main"),
    "onopponentsattack": ("TIMING", "on_opponents_attack"),
    "endofopponentsturn": ("TIMING", "end_of_opponents_turn"),
    "youropponentsturn": ("[opponent's turn]", ""),
}

_NOTATION = re.compile(
    r"""(?:\[\ *don\ ?!*\ *x\ *(?P<given>\d{1,2})\ *\] | don\ ?!*\ *x\ *(?P<bare_given>\d{1,2})\b)
      | \[(?P<bracketed>[^\[\]\n]*[^\[\]\s][^\[\]\n]*)\]
      | \{(?P<type>[^{}\n]*[^{}\s][^{}\n]*)\}
      | [<(](?P<attribute>slash|strike|ranged|special|wisdom|\?)[>)]
      | (?P<bare_attribute>slash|strike|ranged|special|wisdom)\b
      | <(?P<unknown>[^<>\n]+)>
      | (?P<circled>[①-⑩➀-➉❶-❿➊-➓]) | \(\ *(?P<typed_circle>\d{1,2})\ *\)
      | (?P<activate>activ(?:at)?e\ *(?:\(\ *main\ *\)|:\ *main\b|main\b))
      | card\ number\ +(?:of\ +)?(?P<card_number>\w+(?:-\w+)+)
      | (?P<don>don(?:\ ?!+|\b(?!')))""",
    re.VERBOSE | re.IGNORECASE,
)
_CIRCLES = ("①②③④⑤⑥⑦⑧⑨⑩", "➀➁➂➃➄➅➆➇➈➉", "❶❷❸❹❺❻❼❽❾❿", "➊➋➌➍➎➏➐➑➒➓")

_REMINDERS = (
    "After your opponent declares an attack, you may rest this card to make it the new target of"
    " the attack.",
    "You may return the specified number of DON!! cards from your field to your DON!! deck.",
    "You may rest the specified number of DON!! cards in your cost area.",
    "This card can attack on the turn in which it is played.",
    "This card can attack Characters on the turn in which it is played.",
    "This card deals 2 damage.",
    "This card cannot be blocked.",
    "When this card deals damage, the target card is trashed without activating its Trigger.",
)


def _symbols(match: re.Match[str]) -> list[Symbol]:
    group = match.lastgroup or ""
    found = match[group]
    match group:
        case "given" | "bare_given":
            return [("DON_REQUIREMENT", int(found))]
        case "bracketed":
            return [_BRACKETED.get(reminder_key(found), ("NAME", tidy(found)))]
        case "type":
            return [("TYPE", tidy(found))]
        case "attribute" | "bare_attribute":
            return [("ATTRIBUTE", found.lower())]
        case "circled":
            return [("CIRCLED", next(row.index(found) + 1 for row in _CIRCLES if found in row))]
        case "typed_circle":
            return [("CIRCLED", int(found))]
        case "activate":
            return [("TIMING", "activate_main")]
        case "card_number":
            return [("CARD_NUMBER", found.upper())]
        case "don":
            return [("don", "don")]
    return [(UNKNOWN, match[0])]


LEXICON = Lexicon(_NOTATION, _symbols, frozenset(map(reminder_key, _REMINDERS)))
