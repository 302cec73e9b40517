"""What one turn's attacks would cost the defender, and how likely they are to win the game."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, sqrt
from typing import NamedTuple

MOST_BOOST = 10
_RESOURCE = 0.25
"""What a resource would gain if it went to another attack."""


class Aim(NamedTuple):
    target: int
    need: int
    """The steps of power that the defender must add. With none, the attack falls short."""
    stake: float


class Striker(NamedTuple):
    uid: int
    power: int
    """In steps."""
    aims: tuple[Aim, ...]
    cost: float
    """What its player gives up by attacking with it."""
    hits: int = 1
    is_made: bool = False
    """The attack has been declared."""
    most: int = MOST_BOOST
    """The resources that it can be given."""


class Defence(NamedTuple):
    leader: int
    guard: int
    """The steps of power that its cards can add to each attack."""
    price: tuple[float, float]
    """What stopping an attack costs: at all, and for each step of power."""
    blockers: tuple[tuple[int, float], ...]
    """The power in steps, and the stake, of each. The strongest first."""


class Attack(NamedTuple):
    attacker: int
    target: int
    boost: int
    need: int


@lru_cache(maxsize=1 << 14)
def tolls(stake: float, guard: int, price: tuple[float, float]) -> tuple[float, ...]:
    """By need: the defender gives up the stake or, if they are there and worth less, cards."""
    found = [0.0]
    for need in range(1, 2 * MOST_BOOST):
        cards = price[0] + price[1] * need
        chosen = stake * cards / (stake**4 + cards**4) ** 0.25 if stake > 0 else 0
        has_enough = logistic((guard - need + 0.5) / (0.3 + 0.2 * guard))
        found.append(has_enough * chosen + (1 - has_enough) * max(stake, 0) + 0.002 * need)
    return tuple(found)


def toll(stake: float, need: int, defence: Defence) -> float:
    if need <= 0:
        return 0
    return tolls(stake, defence.guard, defence.price)[min(need, 2 * MOST_BOOST - 1)]


def blocked(blows: list[tuple[float, int]], defence: Defence) -> float:
    """What the blockers save, of attacks that each have a toll and a power."""
    saved = 0.0
    for power, stake in defence.blockers[: len(blows)]:
        savings = [cost - toll(stake, strength - power + 1, defence) for cost, strength in blows]
        if (most := max(savings)) > 0:
            saved += most
            del blows[savings.index(most)]
    return saved


class Assault:
    """The best use of some attackers, for each number of resources up to `most`."""

    def __init__(self, strikers: Sequence[Striker], defence: Defence, most: int) -> None:
        self._defence, self._most = defence, most
        self._teams: dict[int, list[Striker]] = {}
        """A card that attacks twice keeps what it was given."""
        for striker in _aimed(strikers, defence, most):
            self._teams.setdefault(striker.uid, []).append(striker)
        self._gains = [self._row(team) for team in self._teams.values()]
        self._best = [[0.0] * (most + 1)]
        """For the first so many attackers, by the resources that they share."""
        for row in self._gains[:-1]:
            last = self._best[-1]
            self._best.append(
                [max(map(float.__add__, row, last[total::-1])) for total in range(most + 1)]
            )
        self._plans: dict[int, tuple[float, list[Attack]]] = {}

    def plan(self, budget: int) -> tuple[float, list[Attack]]:
        budget = min(budget, self._most)
        if budget not in self._plans:
            self._plans[budget] = self._plan(budget)
        return self._plans[budget]

    def _row(self, team: list[Striker]) -> list[float]:
        row = [0.0] * (self._most + 1)
        for striker in team:
            best = [0.0 if striker.is_made else striker.cost] * len(row)
            for _, need, stake in striker.aims:
                table = tolls(stake, self._defence.guard, self._defence.price)
                need = min(max(need, -MOST_BOOST), MOST_BOOST - 1)
                gains = ((0.0,) * -need + table[max(need, 0) :])[: striker.most + 1]
                gains += gains[-1:] * (MOST_BOOST - striker.most)
                best = list(map(max, best, gains))
            row = list(map(float.__add__, row, best))
        return row

    def _plan(self, budget: int) -> tuple[float, list[Attack]]:
        planned: list[tuple[Striker, Attack, float]] = []
        defence = self._defence
        for team, row, before in reversed(
            list(zip(self._teams.values(), self._gains, self._best, strict=False))
        ):
            sums = list(map(float.__add__, row, before[budget::-1]))
            boost = sums.index(max(sums))
            budget -= boost
            for striker in team:
                extra = min(boost, striker.most)
                gain, aim = max([(toll(a.stake, a.need + extra, defence), a) for a in striker.aims])
                if striker.is_made or gain > striker.cost:
                    attack = Attack(striker.uid, aim.target, extra, aim.need + extra)
                    planned.append((striker, attack, gain))
        total = self._total(planned)
        for each in planned if defence.blockers else ():
            if each[0].cost > 0.15:  # an attack that a blocker would absorb may not be worth that
                others = [other for other in planned if other is not each]
                if (without := self._total(others)) > total:
                    planned, total = others, without
        return total, [attack for _, attack, _ in planned]

    def _total(self, planned: list[tuple[Striker, Attack, float]]) -> float:
        total = sum([gain - striker.cost for striker, _, gain in planned])
        if not self._defence.blockers:
            return total
        blows = [(gain, striker.power + attack.boost) for striker, attack, gain in planned]
        return total - 0.8 * blocked(blows, self._defence)


assault = lru_cache(maxsize=512)(Assault)


def _aimed(strikers: Sequence[Striker], defence: Defence, most: int) -> list[Striker]:
    """Each card other than the Leader is left to the attacker that would gain most by it."""

    def gain(aim: Aim) -> float:
        boost = max(1 - aim.need, 0)
        if boost > most:
            return 0
        reaches = range(boost, min(boost + 3, most + 1))
        return max([toll(aim.stake, aim.need + k, defence) - _RESOURCE * k for k in reaches])

    bids = []
    for place, striker in enumerate(strikers):
        if not striker.is_made and striker.aims[-1].target != defence.leader:
            usual = max([gain(a) for a in striker.aims if a.target == defence.leader], default=0)
            others = [aim for aim in striker.aims if aim.target != defence.leader]
            bids += [(gain(aim) - max(usual, 0), place, aim) for aim in others]
    if not bids:
        return list(strikers)
    won: dict[int, Aim] = {}
    taken = {striker.aims[0].target for striker in strikers if striker.is_made}
    for _, place, aim in sorted(bids, reverse=True):
        if place not in won and aim.target not in taken:
            won[place] = aim
            taken.add(aim.target)
    aimed = []
    for place, striker in enumerate(strikers):
        aims = [a for a in striker.aims if a.target == defence.leader or a is won.get(place)]
        if striker.is_made or aims:
            aimed.append(striker if striker.is_made else striker._replace(aims=tuple(aims)))
    return aimed


Blade = tuple[int, int, int]
"""An attack at the Leader: its need, its hits, and its card, or -1 if it cannot be boosted."""


@lru_cache(maxsize=1 << 14)
def finish(
    blades: tuple[Blade, ...], budget: int, bearable: int, blockers: int, spills: bool
) -> tuple[float, tuple[int, ...]]:
    """The steps of power that the defender needs to survive, and each attack's boost.

    The strongest blades come first. The defender blocks and takes the hardest, `bearable` hits in
    all, and must stop the rest. Unless damage `spills`, no attack takes a last Life card and wins.
    """
    best: tuple[float, tuple[int, ...]] = (0, ())
    for size in range(len(blades), blockers, -1):
        team = blades[:size]
        if sum([hits for _, hits, _ in team]) - blockers <= bearable:
            break
        needs = [need for need, _, _ in team]
        open_to = [at for at, blade in enumerate(team) if blade[2] >= 0]
        for _ in range(budget if open_to else 0):
            card = team[min(open_to, key=needs.__getitem__)][2]
            for at in open_to:
                needs[at] += team[at][2] == card
        left, due = bearable, 0.0
        blows = sorted([(k, b[1]) for k, b in zip(needs, team, strict=True) if k > 0], reverse=True)
        if blockers and bearable > 1:  # a block is best spent on an attack of several hits
            blows.sort(key=lambda blow: -blow[0] - 2 * (blow[1] > 1))
        for need, hits in blows[blockers:]:
            if hits <= left or (left and not spills):
                left = max(left - hits, 0)
            else:
                due += need + 0.2
        if due > best[0]:
            best = due, tuple([k - blade[0] for k, blade in zip(needs, team, strict=True)])
    return best


def chance_to_finish(due: float, guard: float, unseen: float, doubt: float = 0) -> float:
    """Against so much guard, of which that of the `unseen` cards is only an average."""
    if due <= 0:
        return 0
    return logistic((due - guard - 0.6) / (0.15 + doubt + 0.5 * sqrt(unseen)))


def logistic(x: float) -> float:
    return 1 / (1 + exp(min(-x, 50)))
