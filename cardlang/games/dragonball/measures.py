"""What Dragon Ball's cards, life and energy are worth to the planner."""

from collections.abc import Iterator
from typing import ClassVar

from cardlang.interpreter.previews import by_node
from cardlang.interpreter.views import CardView, View
from cardlang.kernel.decisions import Option
from cardlang.language import nodes as n
from cardlang.playtest.bots.measures import Measures, Reserve

_STRIKES = {"Victory Strike": 8, "Quadruple Strike": 4, "Triple Strike": 3, "Double Strike": 2}
_ENOUGH_ENERGY = 5
_STEP = 5000


class DragonBallMeasures(Measures):
    board = ("battle", "unison")
    purse = "energy"
    step = _STEP
    life_worths = (9.0, 9.0, 1.8, 1.3, 1.0, 0.4, 0.4, 0.3)  # most Leaders awaken at 4
    last_blow = 0
    guard_price = (0.1, 0.8)
    guard_per_card = 1.0
    boosts = False
    keyword_worths: ClassVar = {
        "Blocker": 0.4, "Double Strike": 0.4, "Triple Strike": 0.8, "Quadruple Strike": 1.1,
        "Victory Strike": 2, "Critical": 0.4, "Dual Attack": 0.8, "Triple Attack": 1.4,
        "Barrier": 0.1, "Indestructible": 0.6, "Revenge": 0.3,
    }  # fmt: skip
    pauses = frozenset({"main", "charge", "block", "offense", "defense", "damage_step"})
    defence = "defense"

    def in_hand(self, card: CardView) -> float:
        printed = card.definition
        if printed.combo_power is None:
            return 0.7
        return 0.55 + printed.combo_power / 20_000 - 0.2 * (printed.combo_cost or 0)

    def in_play(self, card: CardView, power: int) -> float:
        if card.definition.category.endswith("extra"):
            return 0.9
        body = 0.55 + 0.35 * card.markers
        return self.weights.body * body + self.weights.power * max(power - _STEP, 0) / 14_000

    def guard_of(self, card: CardView) -> int:
        can_combo = card.zone == "hand" or (card.zone == "battle" and not card.rested)
        return (card.definition.combo_power or 0) * can_combo

    def income(self, view: View, player: int) -> tuple[int, float]:
        count = view.count(player, "energy")
        worth = 0.8 * (count + min(count, _ENOUGH_ENERGY)) + 0.1 * view.count(player, "z_energy")
        return count + 1, worth

    def damage(self, card: CardView) -> tuple[int, bool]:
        return damage_of(card)

    def can_attack(self, view: View, card: CardView) -> bool:
        return view.turn > 1

    def reserves(self, view: View, card: CardView) -> tuple[Reserve, ...]:
        is_answer = card.zone == "hand" and _counters_attacks(view.abilities(card.uid))
        return (Reserve(card.cost, 2, False),) if is_answer else ()

    def helps(self, view: View) -> Iterator[tuple[Option, CardView]]:
        """As many of the combos that cost energy as can be paid for."""
        energy = view.active(view.player, "energy")
        for choice in view.decision.options if view.decision else ():
            card = view.card(choice.card) if choice.card is not None else None
            if card and choice.action == "combo":
                price = card.definition.combo_cost or 0
                if price <= energy:
                    energy -= price
                    yield choice, card


def damage_of(card: CardView) -> tuple[int, bool]:
    hits = max([_STRIKES.get(word, 1) for word in card.keywords], default=1)
    return hits, "Critical" not in card.keywords


@by_node
def _counters_attacks(abilities: tuple[n.Ability, ...]) -> bool:
    timings = [timing for ability in abilities for timing in getattr(ability, "timings", ())]
    return any(timing.startswith("counter") and "attack" in timing for timing in timings)
