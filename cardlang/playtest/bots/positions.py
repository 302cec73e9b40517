"""Scores a position for one player: the cards, this turn's attacks, and the next turn's."""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations

from cardlang.interpreter.views import View
from cardlang.playtest.bots.assaults import Attack, Defence
from cardlang.playtest.bots.measures import Measures
from cardlang.playtest.bots.sides import Fighter, Side, passing_effects

WON = 1000.0
_GAME = 12.0
"""What a sure win adds to an even position."""
_NEXT_TURN = 0.7
_EXPOSURE = 0.5
_AT_HOME = 0.4
"""What a blocker gives up by attacking, however safe its player is."""
_ALL_IN = 0.3
_MOST_GUARDS = 7


class Position:
    def __init__(self, view: View, measures: Measures, known: View | None = None) -> None:
        self.view, self.measures, self.weights = view, measures, measures.weights
        self._game, self._at_home = _GAME * self.weights.game, _AT_HOME * self.weights.at_home
        passing, turn = passing_effects(view), view.turn_player
        self.sides = [Side(view, player, measures, passing, known or view) for player in (0, 1)]
        self.own = self.sides[view.player]
        self.mover, self.waiter = self.sides[turn], self.sides[1 - turn]
        self._sign = 1 if turn == view.player else -1
        self._scores: dict[int, float] = {}
        self.defence = Defence(self.waiter, measures, self._guard(self.waiter), now=True)

    def score(self, spare: int | None = None) -> float:
        """With `spare`, as if the turn player had that many resources for attacks."""
        spare = self.mover.purse if spare is None else spare
        if spare not in self._scores:
            pressure, chance = self._pressure(spare)[0], self._finish(spare)[0]
            lead = self.mover.material - self.waiter.material + pressure + self._under_way[0]
            self._scores[spare] = self._sign * (
                lead + chance * self._game - (1 - chance) * self.threat
            )
        return self._scores[spare]

    @property
    def standing(self) -> float:
        """The score without this turn's attacks."""
        return self._sign * (self.mover.material - self.waiter.material - self.threat)

    def attacks(self, spare: int) -> list[Attack]:
        """In the order in which to make them."""
        chance, finishing = self._finish(spare)
        if chance > _ALL_IN * (1 - self._danger(self.mover.guard)[1]) + 0.02:
            return finishing[::-1]
        leader = self.defence.leader.uid
        weakest_first = self._pressure(spare)[1][::-1]
        return sorted(weakest_first, key=lambda attack: attack.target == leader)

    def worth_of_guard(self, before: float, steps: float) -> float:
        """What it gains the turn player to have more power for the next turn's defence."""
        guard = self.mover.guard + before
        return self._cost_of(guard) - self._cost_of(guard + steps)

    @property
    def is_worth_guarding(self) -> bool:
        """Whether the cards that would stop the attack are worth less than what it would take."""
        cost, needs, stake = self._under_way
        return cost < stake or (bool(needs) and self.own.life + self.measures.last_blow <= 2)

    # The turn player's attacks

    def _guard(self, side: Side) -> float:
        if side is self.own:
            return side.guard_with(side.purse)
        return side.guard + 0.7 * min(side.purse, side.hand, 2)

    @cached_property
    def _ready(self) -> list[Fighter]:
        """The strongest first."""
        decision, fighters = self.view.decision, self.mover.fighters
        if decision and decision.kind == "main":
            ready = [each for each in fighters if each.uid in self._targets]
        else:
            ready = [each for each in fighters if each.is_ready]
        return sorted(ready, key=lambda each: -each.power)

    @cached_property
    def _targets(self) -> dict[int, list[Fighter]]:
        decision, foes = self.view.decision, {each.uid: each for each in self.waiter.fighters}
        if not (decision and decision.kind == "main"):
            usual = [each for each in foes.values() if each.rested or each is self.defence.leader]
            return {each.uid: usual for each in self.mover.fighters}
        found: dict[int, list[Fighter]] = {}
        for action, attacker, target, _ in decision.options:
            if action == "attack" and attacker is not None and target in foes:
                found.setdefault(attacker, []).append(foes[target])
        return found

    @cached_property
    def _attackers(self) -> list[tuple[Fighter, int, float]]:
        return [(each, each.power, self._cost_of_attacking(each)) for each in self._ready]

    def _pressure(self, spare: int) -> tuple[float, list[Attack]]:
        return self.defence.pressure(self._attackers, spare * self.measures.boosts, self._targets)

    def _finish(self, spare: int) -> tuple[float, list[Attack]]:
        leader = self.defence.leader
        team = [(each, each.power) for each in self._ready if leader in self._targets[each.uid]]
        budget = spare if self.measures.boosts else int(0.8 * self.mover.guard)
        return self.defence.finish(team, budget, self._under_way[1])

    @cached_property
    def _under_way(self) -> tuple[float, Sequence[int], float]:
        """What the battle will cost the defender; its need, if at the Leader; and its stake."""
        view, defence = self.view, self.defence
        attacker = next((f for f in self.mover.fighters if f.uid == view.attacker), None)
        target = next((f for f in self.waiter.fighters if f.uid == view.target), None)
        if not (attacker and target) or (need := defence.need(attacker.power, target)) <= 0:
            return 0, (), 0
        stake = defence.stake(attacker, target)
        cost = defence.toll(stake, need)
        if self.waiter is self.own:
            guards = cheapest(self.own.guards, attacker.power - target.power + 1)
            paid = sum([self.own.guards[at][1] for at in guards])
            cost = min(stake, paid) if guards else stake
        return cost, (need,) * (target is defence.leader), stake

    def _cost_of_attacking(self, fighter: Fighter) -> float:
        if fighter is self.mover.fighters[0]:
            return 0
        cost = self._exposure(fighter)
        if fighter.blocks:
            guard = self.mover.guard
            cost += self._at_home + self._game * (
                self._danger(guard, 1)[1] - self._danger(guard)[1]
            )
        return cost

    # The other player's next turn

    @cached_property
    def threat(self) -> float:
        rested = [each for each in self.mover.fighters[1:] if each.rested]
        return self._cost_of(self.mover.guard) + sum(map(self._exposure, rested))

    def _cost_of(self, guard: float) -> float:
        pressure, chance = self._danger(guard)
        return self.weights.next_turn * _NEXT_TURN * pressure + self._game * chance

    @cached_property
    def _returning(self) -> list[tuple[Fighter, int]]:
        team = [(each, each.lasting_power) for each in self.waiter.fighters if each.returns]
        return sorted(team, key=lambda each: -each[1])

    @cached_property
    def _dangers(self) -> dict[tuple[int, int], tuple[float, float]]:
        return {}

    def _danger(self, guard: float, absent: int = 0) -> tuple[float, float]:
        """The pressure and the chance of losing, with so many blockers `absent`."""
        key = round(guard), absent
        if key not in self._dangers:
            defence = Defence(self.mover, self.measures, guard, now=False)
            defence.blockers = max(0, defence.blockers - absent)
            boosts, income, team = self.measures.boosts, self.waiter.income, self._returning
            attackers = [(each, power, self._at_home * each.blocks) for each, power in team]
            pressure = defence.pressure(attackers, boosts * min(income // 3, 2), {})[0]
            budget = income if boosts else int(0.8 * self.waiter.guard)
            self._dangers[key] = pressure, defence.finish(team, budget)[0]
        return self._dangers[key]

    def _exposure(self, fighter: Fighter) -> float:
        """What the strongest opposing card would gain by attacking this one, and not the Leader."""
        if not self._returning:
            return 0
        attacker, power = self._returning[0]
        power += self.measures.step * self.measures.boosts
        defence = Defence(self.mover, self.measures, self.mover.guard, now=False)
        gains = [
            defence.toll(defence.stake(attacker, each), defence.need(power, each))
            for each in (fighter, defence.leader)
        ]
        return self.weights.exposure * _EXPOSURE * max(gains[0] - gains[1], 0.1)


def cheapest(guards: Sequence[tuple[int, float]], needed: int) -> tuple[int, ...]:
    """The places of the cheapest guards that add so much power. Empty if none do."""
    order = sorted(range(len(guards)), key=lambda at: guards[at][1] / guards[at][0])[:_MOST_GUARDS]
    if sum([guards[at][0] for at in order]) < needed:
        return ()
    best: tuple[float, tuple[int, ...]] = (WON, ())
    for size in range(1, len(order) + 1):
        for chosen in combinations(order, size):
            if sum([guards[at][0] for at in chosen]) >= needed:
                best = min(best, (sum([guards[at][1] for at in chosen]), chosen))
        if best[1] and size > len(best[1]):
            break
    return best[1]
