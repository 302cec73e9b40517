"""Describes a position card by card, for a game to start from."""

from dataclasses import dataclass

from cardlang.cards import CardDefinition


@dataclass(frozen=True, slots=True)
class Placement:
    """One card on the table. Within a pile, earlier placements lie nearer the top."""

    definition: CardDefinition
    owner: int
    zone: str
    rested: bool = False
    face_up: bool = False
    played_this_turn: bool = False
    host: int | None = None
    """The index of the placement that this card lies under."""
    flipped: bool = False
    markers: int = 0
