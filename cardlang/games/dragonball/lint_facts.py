"""Dragon Ball, for the linter and the editor services."""

import re

from cardlang.authoring.game_facts import Ceiling, Facts, Naming
from cardlang.games.dragonball.language.notation import COLORS
from cardlang.language.nodes import Player

_CAPITALISED = ("leader", "unison", "extra", "drop", "warp", "mode", "area")

FACTS = Facts(
    namings={
        "name": Naming("name", "{%s}", "name"),
        "character": Naming("characters", "<%s>", "character"),
        "type": Naming("traits", "<<%s>>", "trait"),
    },
    ceilings={"leader": Ceiling(1, "Leader"), "unison": Ceiling(1, "Unison Card in play")},
    turn_of={"activate_main": Player.YOU},
    outside_battle=frozenset({"turn_start", "turn_end", "main_start"}),
    repeatable=frozenset({"activate_main", "activate_battle"}),
    spent_when_used=frozenset({"extra"}),
    printed_words={
        **{word: word.title() for word in _CAPITALISED},
        "ko": "KO",
        "ko'd": "KO'd",
        "ko's": "KOs",
        "effect": "skill",
    },
    symbols=(
        *(f"({color.title()})" for color in COLORS),
        "(1)",
        "[+1]",
        "[-1]",
        "[Limit 1]",
        "[Bond 2]",
        "[Burst 1]",
        "[Sparking 5]",
        "[Spirit Boost 1]",
        "Battle Card",
    ),
    gives_names=re.compile(r"(?i)treat|\b(?:gain|get)s? [^.]{0,30}[<{]|token"),
    least_power_change=100,
    loose_words=re.compile(r"\b(?:ko|battle cards)\b|(?:power|\]) this (?:turn|battle)"),
    marker="marker",
    plain_timing="[Activate: Main]",
    is_uniform=False,
)
