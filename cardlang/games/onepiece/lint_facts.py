"""One Piece, for the linter and the editor services."""

import re

from cardlang.authoring.game_facts import Ceiling, Facts, Naming
from cardlang.language.nodes import Player

FACTS = Facts(
    namings={
        "name": Naming("name", "[%s]", "name"),
        "type": Naming("types", "{%s}", "type"),
    },
    ceilings={
        "leader": Ceiling(1, "Leader"),
        "character": Ceiling(5, "Characters"),
        "stage": Ceiling(1, "Stage"),
        "don": Ceiling(10, "DON!! cards", "don_deck_size", attached=True),
    },
    turn_of={
        **dict.fromkeys(("activate_main", "when_attacking", "end_of_your_turn"), Player.YOU),
        **dict.fromkeys(
            ("on_block", "when_attacked", "on_opponents_attack", "end_of_opponents_turn"),
            Player.OPPONENT,
        ),
        "main": Player.YOU,
        "counter": Player.OPPONENT,
    },
    outside_battle=frozenset({"on_play", "play", "given", "turn_start", "turn_end", "main_start"}),
    repeatable=frozenset({"activate_main"}),
    spent_when_used=frozenset({"event"}),
    printed_words={
        **{word: word.title() for word in ("leader", "character", "stage", "event", "life")},
        "don": "DON!!",
        "ko": "K.O.",
        "ko'd": "K.O.'d",
        "ko's": "K.O.'s",
    },
    symbols=("<Slash>", "<Strike>", "<Ranged>", "<Special>", "<Wisdom>"),
    gives_names=re.compile(r"(?i)treat|\b(?:gain|get)s? (?:the |an? )?(?:\{|name|type)|token"),
    least_power_change=100,
    loose_words=re.compile(
        r"\b(?:(?:KO|ko|[Dd]iscards?|gets?|characters?|leader)\b|(?i:don)\b(?! ?[!‼'’]))"
        r"|(?:power|\]) this (?:turn|battle)"
    ),
    marker="counter",
    plain_timing="[Activate: Main]",
    is_uniform=True,
)
