"""What the studio must know of each game: how its table is laid, and how a new card begins."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cardlang.games import registration, rulebook
from cardlang.printing.palette import hue
from cardlang.studio.transcript import Writer


@dataclass(frozen=True, slots=True)
class Furniture:
    field: Mapping[str, str]
    """The zones whose cards lie in a player's row, from the left, each with its label."""
    passing: frozenset[str]
    """The zones that take no room while they are empty."""
    resource: tuple[str, str]
    """The zone that pays costs, and its label."""
    piles: Mapping[str, str]
    """The zones that are shown as a count, each with its label."""
    alike: frozenset[str]
    """The piles whose cards are not worth looking at."""
    causes: Mapping[str, str]
    """What to call the power that the rules themselves add, by the kind of reason."""
    new_card: Mapping[str, Any]
    examples: Mapping[str, Sequence[str]]
    """For each category, lines of text to start a card from."""
    only_on: Mapping[str, Sequence[str]]
    """The fields, other than numbers, that only some categories have."""
    two_sided: Sequence[str]
    """The categories that usually have a back."""
    fixed: Mapping[str, Mapping[str, Any]]
    """For each category, the fields that can have only one value."""
    card_counts: Mapping[str, str]
    """The numbers in a card's state that a position can give, each with its label."""
    player_counts: Sequence[tuple[Sequence[str], str]]
    """The same for a player: the keys that lead to each, and its label."""
    write: Writer
    """Writes one of the game's own answers into a scenario's step."""


def furniture(game: str) -> Furniture:
    return registration(game).furniture()


def table_layout(game: str) -> dict[str, Any]:
    """What a page needs to draw a table."""
    own = furniture(game)
    return {
        "hues": {color: hue(color) for color in rulebook(game).colors},
        "table": {
            "field": list(own.field.items()),
            "piles": list(own.piles.items()),
            "passing": sorted(own.passing),
            "alike": sorted(own.alike),
            "resource": own.resource,
        },
    }
