"""What the planner needs to know of Dragon Ball's rules."""

from collections.abc import Iterator, Set
from typing import ClassVar

from cardlang.interpreter.faces import Face
from cardlang.interpreter.game import Game
from cardlang.kernel.decisions import Decision
from cardlang.kernel.state import Card
from cardlang.playtest.bots.measures import Help, Measures

_STRIKES = {"Victory Strike": 8, "Quadruple Strike": 4, "Triple Strike": 3, "Double Strike": 2}
_ENOUGH_ENERGY = 5
_MARKER = 0.7


class DragonBallMeasures(Measures):
    board = ("battle", "unison")
    purse = "energy"
    resources = ("energy",)
    step = 5000
    par = 15000
    first_incomes = (1, 2, 3, 4)
    last_blow = 0
    guard_price = (0.1, 0.8)
    boosts = False
    attacks_on_arrival = True
    keyword_worths: ClassVar = {
        "Double Strike": 0.4, "Triple Strike": 0.8, "Quadruple Strike": 1.1, "Victory Strike": 2,
        "Critical": 0.4, "Dual Attack": 0.8, "Triple Attack": 1.4, "Barrier": 0.1,
        "Indestructible": 0.6, "Revenge": 0.3,
    }  # fmt: skip
    attack_keywords = frozenset(keyword_worths) - {"Barrier", "Indestructible", "Revenge"}
    defence = "defense"
    last_word = "damage_step"
    sharpness = 0.3

    def fights(self, face: Face) -> bool:
        return not face.definition.category.endswith("extra")

    def stays(self, face: Face) -> bool:
        return self.fights(face) or "Field" in face.keywords

    def guard_of(self, face: Face, zone: str) -> int:
        return (face.definition.combo_power or 0) * (zone in ("hand", "battle"))

    def incomes(self, game: Game, player: int) -> tuple[int, int, int]:
        count = len(game.state.piles[player]["energy"])
        return count + 1, count + 2, count + 3

    def holdings(self, game: Game, player: int, ramp: int) -> dict[str, float]:
        piles = game.state.piles[player]
        count = len(piles["energy"]) + ramp
        return {
            "resources": min(count, _ENOUGH_ENERGY),
            "later_resources": min(max(count - _ENOUGH_ENERGY, 0), 3),
            "z_energy": min(len(piles["z_energy"]), 4),
        }

    def damage(self, keywords: Set[str]) -> tuple[int, bool]:
        return damage_of(keywords)

    def helps(self, game: Game, decision: Decision) -> Iterator[Help]:
        for choice in decision.options:
            if choice.card is not None and choice.action == "combo":
                card = game.state.cards[choice.card]
                if (power := game.stat(card, "combo_power")) > 0:
                    yield Help(choice, power, game.stat(card, "combo_cost"))

    def stake_of(self, card: Card, worth: float) -> float:
        return _MARKER if card.zone == "unison" and card.markers > 1 else worth


def damage_of(keywords: Set[str]) -> tuple[int, bool]:
    hits = max([_STRIKES.get(word, 1) for word in keywords], default=1)
    return hits, "Critical" not in keywords
