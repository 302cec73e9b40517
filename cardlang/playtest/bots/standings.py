"""Scores the table as a Main Phase begins."""

from collections.abc import Iterable, Set
from math import exp, log

from cardlang.interpreter.game import Game
from cardlang.kernel.state import NO_CARD
from cardlang.playtest.bots.assaults import Blade, Defence, blocked, chance_to_finish, finish, toll
from cardlang.playtest.bots.sides import Fighter, Outlook, Side, later_powers

_DARING = 0.45
"""How often a turn that looks lethal from its start turns out so."""
_MOST_SAVED = 2
"""A defence is worth no more than the attacks that it stops: so many steps for each card."""
_LAST_STAND = 1.5
"""How much more than the last Life card an attack that would win puts at stake."""


class Standing:
    """The `mover` is to act, and the `waiter` has just ended a turn."""

    def __init__(self, game: Game, outlook: Outlook, spared: Set[int] = frozenset()) -> None:
        self.scale = outlook.scale
        self.measures = self.scale.measures
        self.turn_player = game.state.turn_player
        later = later_powers(game, self.scale)
        self.sides = [Side(game, player, outlook, spared, later) for player in (0, 1)]
        self.mover, self.waiter = self.sides[self.turn_player], self.sides[1 - self.turn_player]
        options = game.decision.options if game.decision else ()
        able = {choice.card for choice in options if choice.action == "attack"}
        team = [each for each in self.mover.fighters.values() if each.uid in able]
        if self.measures.attacks_on_arrival and self.mover.hand and able:
            power = self.mover.deck.newcomer(self.mover.incomes[0])
            team.append(Fighter(NO_CARD, power, power, 0, frozenset(), False, True))
        self.attackers = sorted(team, key=lambda each: -each.power)
        self._blockers = blockers_of(self.waiter.fighters.values(), self.measures.step)
        self._stakes: dict[tuple[Side, int], float] = {}
        self._race = self._reply(0)
        idle = [f for f in self.mover.fighters.values() if f.uid not in able and f.is_armed]
        edges = [(each.power - self.measures.par) // self.measures.step for each in idle]
        edges = [min(edge, 6) for edge in edges if edge >= 0 and game.state.turn > 2]
        self._base = self.mover.material - self.waiter.material
        self._base += self.scale.weigh(
            first_move=1,
            reply=-self._race,
            idle=-len(edges),
            idle_power=-sum(edges),
            outmatched=self._outmatched(self.mover, self.waiter)
            - self._outmatched(self.waiter, self.mover),
            exposure=sum([self.exposure(f) for f in self.waiter.fighters.values() if f.rested]),
        )

    def lead(self, kept: int = 0, absent: Fighter | None = None) -> float:
        """The mover's, if the waiter has `kept` more resources active and has one blocker less."""
        threat, chance = self._threat(kept, absent)
        return with_chance(self._base + threat, _DARING * chance, self.measures.sharpness)

    def holds(self) -> list[int]:
        """The numbers of further resources that the waiter could use in defence."""
        found, total = [0], -self.waiter.purse
        for reserve in self.waiter.reserves[: len(self.attackers) + 2 if self.attackers else 0]:
            total += reserve.price
            if total > found[-1]:
                found.append(total)
        return found

    def life_stake(self, side: Side, earlier: int = 0) -> float:
        """What a hit costs, beyond the card that it gives, after `earlier` ones."""
        if (stake := self._stakes.get((side, earlier))) is None:
            stake = self._stakes[side, earlier] = self._life_stake(side, earlier)
        return stake

    def _life_stake(self, side: Side, earlier: int) -> float:
        life = side.life - earlier
        stake = max(self.scale.life(life, side.burn) - side.card_worth, 0.3)
        if life + self.measures.last_blow <= 1:
            return stake + _LAST_STAND
        if side is self.mover:
            stake += self.scale.weights["reply"] * max(self._reply(earlier + 1) - self._race, 0)
        return stake

    def defence(
        self, side: Side, guard: float, attacks: int, blockers: tuple[tuple[int, float], ...]
    ) -> Defence:
        """The guard has to be shared among the attacks."""
        fixed, each = self.measures.guard_price
        worth = round(side.card_worth, 1)
        share = round(guard / (1 + 0.3 * max(attacks - 1, 0)))
        return Defence(side.leader.uid, min(share, 12), (fixed * worth, each * worth), blockers)

    def exposure(self, fighter: Fighter) -> float:
        """What the mover would gain by attacking this card, and not the Leader."""
        waiter, step = self.waiter, self.measures.step
        if fighter is waiter.leader or not self.attackers:
            return 0
        defence = self.defence(waiter, waiter.guard, len(self.attackers), ())
        life, stake = round(self.life_stake(waiter), 1), round(fighter.stake, 1)
        power = self.attackers[0].power + step * self.measures.boosts
        on_leader = toll(life, (power - waiter.leader.power) // step + 1, defence)
        return max(toll(stake, (power - fighter.power) // step + 1, defence) - on_leader, 0.05)

    def _outmatched(self, side: Side, foe: Side) -> int:
        """Its cards that would reach a usual Leader, and fall short of this one."""
        par, wall = self.measures.par, foe.leader.lasting_power
        if wall <= par:
            return 0
        return sum([par <= each.lasting_power < wall for each in side.fighters.values()])

    def _threat(self, kept: int, absent: Fighter | None) -> tuple[float, float]:
        """What the mover's attacks are worth, and their chance to win the game."""
        waiter, step, team = self.waiter, self.measures.step, self.attackers
        purse, paid, free = waiter.purse + kept, 0.0, 0.0
        for place, (price, steps, is_free, _) in enumerate(waiter.reserves):
            if price <= purse:
                purse -= price
                use = steps * min(len(team) / (place + 1), 1) * 0.9**place * (price > 0)
                paid, free = paid + use * (not is_free), free + use * is_free
        guard, blockers = waiter.guard_with(waiter.purse + kept), self._blockers
        if absent:
            blockers = blockers_of([f for f in waiter.fighters.values() if f is not absent], step)
        defence = self.defence(waiter, guard, len(team), blockers)
        stake, blows = round(self.life_stake(waiter), 1), []
        for fighter in team:
            need = (fighter.power - waiter.leader.power) // step + 1
            # Resources are taken to make up for a little missing power, at some loss.
            cost = toll(stake, need, defence) if need > 0 else toll(stake, 1, defence) / (2 - need)
            blows.append((cost, fighter.power // step))
        pressure = sum([cost for cost, _ in blows])
        saved = blocked(blows, defence)
        powers = [(each.power, each.keywords) for each in team]
        chance = self._chance(self.mover, powers, waiter, waiter.life, guard, len(blockers), 0.9)
        free = min(free, _MOST_SAVED * pressure)
        worth = self.scale.weigh(
            pressure=pressure, blocked=-saved, peril=chance, held=-paid, held_free=-free
        )
        return worth, chance

    def _reply(self, hits: int) -> float:
        """The waiter's chance to win in the turn after this one, had the mover taken more hits."""
        mover, fighters = self.mover, self.waiter.fighters.values()
        if len(fighters) + 1 + bool(self.waiter.finisher) < mover.life - hits:
            return 0
        team = [(each.lasting_power, each.keywords) for each in fighters if each.is_armed]
        team.sort(key=lambda each: -each[0])
        blockers = sum(["Blocker" in each.keywords for each in mover.fighters.values()])
        guard = mover.guard_with(1) + hits * mover.deck.guard
        return self._chance(self.waiter, team, mover, max(mover.life - hits, 0), guard, blockers, 2)

    def _chance(
        self, side: Side, team: list[tuple[int, frozenset[str]]], foe: Side, life: int,
        guard: float, blockers: int, doubt: float,
    ) -> float:  # fmt: skip
        """To win with this team, with or without a card that is played for the purpose."""
        measures, wall = self.measures, foe.leader.power
        blades = [
            ((power - wall) // measures.step + 1, measures.damage(keywords)[0], place)
            for place, (power, keywords) in enumerate(team)
        ]
        budget = side.incomes[0] if measures.boosts else min(int(0.8 * side.guard), 12)

        def with_these(blades: list[Blade], budget: int, life: int) -> float:
            bearable = life + measures.last_blow - 1
            due = finish(tuple(blades), budget, bearable, blockers, not measures.last_blow)[0]
            all_guard = guard + bearable * foe.deck.guard
            return chance_to_finish(due, all_guard, foe.unseen + life, doubt)

        chance = with_these(blades, budget, life)
        if side.finisher:
            cost, burn, power, is_held = side.finisher
            if power:
                blades.append(((power - wall) // measures.step + 1, 1, len(blades)))
                blades.sort(key=lambda blade: -blade[0])
            left = budget - cost * measures.boosts
            helped = with_these(blades, left, max(life - burn, 1 - measures.last_blow))
            chance += is_held * max(helped - chance, 0)
        return chance


def blockers_of(fighters: Iterable[Fighter], step: int) -> tuple[tuple[int, float], ...]:
    ready = [each for each in fighters if not each.rested and "Blocker" in each.keywords]
    return tuple(sorted([(each.power // step, round(each.stake, 1)) for each in ready])[::-1])


def with_chance(lead: float, chance: float, sharpness: float) -> float:
    """The lead that is as good as this one together with a chance to win outright."""
    if chance < 1e-4:
        return lead
    return log((chance + exp(min(sharpness * lead, 50))) / (1 - chance)) / sharpness
