"""What one turn's attacks would cost the defender, and how likely they are to win the game."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import exp, sqrt
from typing import NamedTuple

from cardlang.playtest.bots.measures import Measures
from cardlang.playtest.bots.sides import Fighter, Side

_RESOURCE = 0.12
"""What a resource would gain if it went to another attack."""
_BLOCKER = 0.25


class Attack(NamedTuple):
    attacker: int
    target: int
    boost: int


class Defence:
    """A side as an attacker meets it, `now` or next turn."""

    def __init__(self, side: Side, measures: Measures, guard: float, now: bool) -> None:
        self.side, self.measures, self.now = side, measures, now
        self.guard = round(guard)
        self.leader = side.fighters[0]
        self.blockers = sum([each.blocks and not each.rested for each in side.fighters])

    def need(self, power: int, target: Fighter) -> int:
        """The steps that the defender must add. With none, the attack falls short."""
        return (
            power - (target.power if self.now else target.lasting_power)
        ) // self.measures.step + 1

    def stake(self, attacker: Fighter, target: Fighter, earlier: int = 0) -> float:
        if target is not self.leader:
            return round(self.measures.weights.hunt * target.worth, 1)
        side, life = self.side, self.side.life - earlier
        lost = side.card_worth * (not attacker.gives_cards)
        if attacker.hits == 1:
            return side.stake(life) + lost
        return sum([side.stake(life - hit) + lost for hit in range(min(attacker.hits, life or 1))])

    def toll(self, stake: float, need: int) -> float:
        return _toll(stake, need, self.guard, self.measures.guard_cost)

    def pressure(
        self,
        attackers: Sequence[tuple[Fighter, int, float]],
        budget: int,
        targets: Mapping[int, Sequence[Fighter]],
    ) -> tuple[float, list[Attack]]:
        """Each attacker comes with its power and with what it costs to attack."""
        total, taken = 0.0, set[int]()
        planned: list[tuple[Fighter, Fighter, float]] = []
        needs, boosts = [], []
        for attacker, power, cost in attackers:
            best: tuple[float, Fighter, float, int, int] | None = None
            earlier = (len(planned) - len(taken) + 1) // 2  # some of those before it will hit
            for target in targets.get(attacker.uid, (self.leader,)):
                need = self.need(power, target)
                boost = max(0, 1 - need)
                if boost > budget and attacker.relish > cost:
                    boost = 0
                if boost <= budget and target.uid not in taken:
                    stake = self.stake(attacker, target, earlier)
                    gain = self.toll(stake, need + boost) - _RESOURCE * boost
                    if best is None or gain > best[0]:
                        best = gain, target, stake, need + boost, boost
            if best and best[0] + attacker.relish > cost:
                _, target, stake, need, boost = best
                budget -= boost
                total += attacker.relish - cost
                planned.append((attacker, target, stake))
                needs.append(need)
                boosts.append(boost)
                if target is not self.leader:
                    taken.add(target.uid)
        if not planned:
            return 0, []
        toll = self.toll
        stakes = [stake for _, _, stake in planned]
        gains = [toll(s, k + 1) - toll(s, k) for s, k in zip(stakes, needs, strict=True)]
        for _ in range(budget):
            at = gains.index(max(gains))
            needs[at] += 1
            boosts[at] += 1
            gains[at] = toll(stakes[at], needs[at] + 1) - toll(stakes[at], needs[at])
        total += sum(map(toll, stakes, needs)) - _BLOCKER * min(self.blockers, len(planned))
        attacks = [Attack(a.uid, t.uid, b) for (a, t, _), b in zip(planned, boosts, strict=True)]
        return total, attacks

    def finish(
        self, attackers: Sequence[tuple[Fighter, int]], budget: int, under_way: Sequence[int] = ()
    ) -> tuple[float, list[Attack]]:
        """The chance to win with every attack at the Leader. The strongest attackers come first.

        `under_way` has the need of an attack that has been declared.
        """
        side, measures = self.side, self.measures
        bearable = side.life + measures.last_blow - 1
        hits = [attacker.hits for attacker, _ in attackers]
        if sum(hits[self.blockers :]) + len(under_way) <= bearable:
            return 0, []
        guard = self.guard + 0.7 * min(bearable, side.life) * measures.guard_per_card
        doubt = 0.4 + 0.45 * sqrt(side.unseen + bearable) + 0.6 * (not self.now)
        start = [self.need(power, self.leader) for _, power in attackers]
        best: tuple[float, list[int]] = (0, [])
        for size in range(len(attackers), max(len(attackers) - 3, -1), -1):
            needs = start[:size]
            for _ in range(budget if needs else 0):
                needs[needs.index(min(needs))] += 1
            blows = sorted(zip([*needs, *under_way], [*hits[:size], 1], strict=False), reverse=True)
            left, due = bearable, 0.0
            for need, hit in blows[self.blockers :]:
                if hit <= left or (left and measures.last_blow):
                    left = max(left - hit, 0)
                elif need > 0:
                    due += need + 0.2
            if due:
                chance = 1 / (1 + exp(min((guard + 0.5 - due) / doubt, 30)))
                best = max(best, (chance, needs))
        chance, needs = best
        leader = self.leader.uid
        team = zip(attackers, needs, start, strict=False)
        return chance, [Attack(a.uid, leader, k - was) for (a, _), k, was in team if k > 0]


@lru_cache(maxsize=1 << 16)
def _toll(stake: float, need: int, guard: int, price: tuple[float, float]) -> float:
    """The defender gives up the stake or cards, whichever is less, and cards may run short."""
    if need <= 0 or stake <= 0:
        return 0
    cards = (price[0] + price[1] * need) * (1 + (need / (guard + 0.5)) ** 2)
    return float(stake * cards / (stake**3 + cards**3) ** (1 / 3))
