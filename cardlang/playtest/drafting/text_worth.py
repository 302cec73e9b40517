"""A rough guess, in ordinary cards in hand, at what a card's text is worth in a Leader's deck."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from cardlang.cards import CardDefinition
from cardlang.language import nodes as n
from cardlang.language.tree import walk
from cardlang.playtest.drafting.asks import Ask, abilities_of, asks_in, is_about_leader

_MOST = 4.0
_UNKNOWN = 0.2
_USUAL_CHANCE = 0.6
_KEYWORDS = {
    "Blocker": 0.8, "Rush": 0.9, "Double Attack": 0.5, "Double Strike": 0.7, "Triple Strike": 1.1,
    "Dual Attack": 0.9, "Critical": 0.5, "Energy-Exhaust": -0.3,
}  # fmt: skip
_ZONES = {"hand": 0.9, "life": 1.3, "cost": 0.5, "energy": 1.2, n.FIELD: 1.4}
"""What a card is worth to its owner there. Anywhere else it is worth nothing."""


@dataclass(frozen=True, slots=True)
class TextWorth:
    is_supplied: Callable[[Ask], bool]
    """Whether the Leader, or some card that its deck can hold, fits."""
    power_step: int
    leader: CardDefinition

    def of(self, card: CardDefinition) -> float:
        """A second ability is seldom used in the same game as the first."""
        worths = sorted(map(self._ability, abilities_of(card)), key=abs, reverse=True)
        return min(sum(worth * 0.7**place for place, worth in enumerate(worths)), _MOST)

    def _ability(self, ability: n.Ability) -> float:
        if isinstance(ability, n.Keyword):
            return _KEYWORDS.get(ability.name, _UNKNOWN) * self._is_possible(ability.cards)
        if not isinstance(ability, n.Activated | n.Triggered | n.Permanent | n.Replacement):
            return 0
        timings = getattr(ability, "timings", ())
        if timings and _silenced_by(self.leader).issuperset(timings):
            return 0
        cost = getattr(ability, "cost", ())
        worth = self._steps(ability.steps) + 0.7 * min(self._steps(cost), 0)
        if cost or isinstance(ability, n.Activated):
            worth = max(worth, 0) * self._is_possible(cost)
        if timings == ("trigger",):
            worth *= 0.3
        return worth * self._chance(n.And(ability.conditions))

    def _is_possible(self, node: object) -> bool:
        asks = list(asks_in(node))
        return not asks or any(map(self.is_supplied, asks))

    def _chance(self, condition: n.Condition) -> float:
        match condition:
            case n.And(parts):
                return min(map(self._chance, parts), default=1)
            case n.Or(parts):
                return max(map(self._chance, parts))
            case n.Not(inner):
                return 1 - self._chance(inner)
        is_sure = is_about_leader(condition) and any(asks_in(condition))
        return self._is_possible(condition) * (1 if is_sure else _USUAL_CHANCE)

    def _steps(self, steps: Sequence[n.Step]) -> float:
        worth = 0.0
        for step in steps:
            worth += self._step(step)
            if isinstance(step, n.Choose | n.Show) and not self._is_possible(step):
                break  # the rest is about the cards that it did not find
        return worth

    def _step(self, step: n.Step) -> float:
        match step:
            case n.If(condition, then, otherwise):
                chance = self._chance(condition)
                return chance * self._steps(then) + (1 - chance) * self._steps(otherwise)
            case n.May(steps):
                return max(self._steps(steps), 0)
            case n.Choice(options):
                return max(map(self._steps, options))
            case n.By(player, steps):
                return abs(self._steps(steps)) * 0.7 * (player is n.Player.OPPONENT)
            case n.Later(_, steps) | n.Perform(steps=steps):
                return self._steps(steps)
            case n.Draw(count):
                return _ZONES["hand"] * _number(count)
            case n.Pay(colors, more):
                return -0.4 * (len(colors) + more)
            case n.Damage() | n.Cancel():
                return 1.3
            case n.Choose() | n.Show() | n.Shuffle():
                return 0
        return self._on_cards(step) * self._is_possible(step)

    def _on_cards(self, step: n.Step) -> float:
        cards = getattr(step, "cards", None)
        group = next((each for each in walk(cards) if isinstance(each, n.Group)), None)
        is_theirs = group is not None and group.owner is n.Player.OPPONENT
        count = _number(cards.count) if isinstance(cards, n.Select) else 1
        match step:
            case n.KnockOut() | n.TakeControl():
                return _ZONES[n.FIELD] * count * (-1 if group and group.owner == "you" else 1)
            case n.Play():
                return 1.2 * count
            case n.Move(to=place):
                origin = "" if group is None else group.zones[0] if group.zones else n.FIELD
                if group and origin == n.FIELD and n.Is("kind", "don") in group.filters:
                    origin = "cost"
                elif group and group.owner is None and origin == n.FIELD:
                    is_picked_out = any(isinstance(each, n.Among) for each in group.filters)
                    origin, is_theirs = ("", False) if is_picked_out else (origin, True)
                gain = _ZONES.get(place.zone, 0) - _ZONES.get(origin, 0)
                return (-gain if is_theirs else gain) * count
            case n.SetState(state=state):
                return 0.4 * count * (1 if is_theirs == (state == "rested") else -1)
            case n.Grant(changes=changes):
                return sum(self._change(each, is_theirs) for each in changes) * min(count, 2)
        return _UNKNOWN

    def _change(self, change: n.Change, is_theirs: bool) -> float:
        match change:
            case n.Modify("power", int(by)):
                return max(min(0.3 * by / self.power_step, 1.5), -1.5) * (-0.7 if is_theirs else 1)
            case n.Gain("keyword", keyword):
                return _KEYWORDS.get(keyword, _UNKNOWN)
            case n.Cannot(n.When("attack")):
                return 0.8 if is_theirs else -1.5
        return 2 * _UNKNOWN


@lru_cache(maxsize=256)
def _silenced_by(leader: CardDefinition) -> frozenset[str]:
    """The timings at which it lets none of its player's abilities work."""
    permanents = [each for each in abilities_of(leader) if isinstance(each, n.Permanent)]
    steps = [step for each in permanents if not each.conditions for step in each.steps]
    bans = [step.event for step in steps if isinstance(step, n.Forbid)]
    return frozenset(
        ban.timing
        for ban in bans
        if ban == n.When("ability", player=n.Player.YOU, timing=ban.timing)
    )


def _number(count: n.Quantity) -> float:
    return min(count.most, 3) if isinstance(count.most, int) else 1.5
