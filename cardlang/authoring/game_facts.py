"""What the linter and the editor services must know of each game."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from cardlang.games import registration
from cardlang.language.nodes import Player


@dataclass(frozen=True, slots=True)
class Naming:
    """One way in which text names cards."""

    field: str
    """The card's attribute that holds such names."""
    written: str
    """How text writes one, with `%s` for the name."""
    noun: str


@dataclass(frozen=True, slots=True)
class Ceiling:
    """The most that a player can ever have of a kind of card."""

    most: int
    noun: str
    setting: str = ""
    """The rule setting that changes it."""
    attached: bool = False
    """Whether these are what lies under a card."""


@dataclass(frozen=True, slots=True)
class Facts:
    namings: Mapping[str, Naming]
    """By the AST's aspect."""
    ceilings: Mapping[str, Ceiling]
    """By kind of card, for those in play."""
    turn_of: Mapping[str, Player]
    """The timings that come only in one player's turn."""
    outside_battle: frozenset[str]
    """The timings and happenings that come in a battle only by way of another effect."""
    repeatable: frozenset[str]
    """The timings at which a card that stays where it is can be used again and again."""
    spent_when_used: frozenset[str]
    """The categories that are paid for and leave each time that they are used."""
    printed_words: Mapping[str, str]
    """The grammar's words that cards do not print in lower case."""
    symbols: tuple[str, ...]
    """What else an editor may offer: notation that is neither a word nor a name."""
    gives_names: re.Pattern[str]
    """Matches any text that can give a card a name that it does not print."""
    least_power_change: int
    """Anything smaller is more likely short for thousands."""
    loose_words: re.Pattern[str]
    """Words that the game's grammar takes as they are, and that its cards never print."""
    marker: str
    """What its cards call one."""
    plain_timing: str
    """A timing as printed, which any effect can follow."""
    is_uniform: bool
    """Whether its cards agree on capitals, commas and numerals, so that `fmt` may mend those."""


def facts(game: str) -> Facts:
    return registration(game).lint_facts()
