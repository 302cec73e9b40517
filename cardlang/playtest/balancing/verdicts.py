"""What `balance` found."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from cardlang.cards import CardDefinition
from cardlang.playtest.results import json_of
from cardlang.playtest.rounds import RoundsResult
from cardlang.playtest.statistics import Gain


class Verdict(StrEnum):
    STRONG = "strong"
    WEAK = "weak"
    FAIR = "fair"
    UNCLEAR = "unclear"


@dataclass(frozen=True, slots=True)
class CardBalance:
    card: CardDefinition
    effect: Gain
    """On a deck's win rate, of `copies` in place of as many of the cards that share its decks."""
    verdict: Verdict
    copies: int
    decks: int
    """How many of those that were played held it unchanged."""
    never_acted: tuple[str, ...] = ()
    note: str = ""
    suggested_cost: int | None = None
    costs_tried: tuple[tuple[int, Gain], ...] = ()

    def as_json(self) -> dict[str, Any]:
        card = self.card
        return {
            "id": card.id,
            "name": card.name,
            "category": card.category,
            "cost": None if card.category == "leader" else card.cost,
            "effect": self.effect.as_json(),
            "verdict": self.verdict.value,
            "suggested_cost": self.suggested_cost,
            "costs_tried": [{"cost": c, "effect": gain.as_json()} for c, gain in self.costs_tried],
            "copies": self.copies,
            "decks": self.decks,
            "never_acted": list(self.never_acted),
            "note": self.note,
        }


@dataclass(frozen=True)
class Balance(RoundsResult):
    cards: tuple[CardBalance, ...]
    """The strongest first, Leaders among them."""
    has_few_leaders: bool
    """If so, each is set against a plain Leader, and not against the others."""
    over_stand_ins: Gain | None
    """The effect of the set's ordinary cards in place of plain ones, where decks had both."""

    def with_verdict(self, verdict: Verdict) -> list[CardBalance]:
        return [each for each in self.cards if each.verdict == verdict]

    def as_json(self) -> dict[str, Any]:
        return {
            "cards": json_of(self.cards),
            "over_stand_ins": json_of(self.over_stand_ins),
            "blanked": [each.card.id for each in self.cards if each.card.blanked],
            **self.rounds.as_json(),
        }
