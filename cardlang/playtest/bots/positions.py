"""Scores a Main Phase for one player: the attacks that are left, and the table after the turn."""

from collections.abc import Sequence
from typing import NamedTuple

from cardlang.interpreter.game import Game
from cardlang.playtest.bots.assaults import (
    MOST_BOOST,
    Aim,
    Attack,
    Striker,
    assault,
    blocked,
    chance_to_finish,
    finish,
    toll,
)
from cardlang.playtest.bots.measures import Measures
from cardlang.playtest.bots.standings import Standing, with_chance
from cardlang.rules.combat import can_block

_MOST_ATTACKERS = 10
_CAUTION = 0.4
"""A player who is near the end has kept more steps of power than an average hand holds."""
_FOES_BOOST = 3
"""The opponent is taken to spend their other resources on cards, unless they can win."""


class Swing(NamedTuple):
    """An attack that can be made, or that a trial has made without letting it land."""

    attacker: int
    power: int
    targets: tuple[tuple[int, int], ...]
    """Each with its power."""
    hits: int
    gives_cards: bool
    is_made: bool = False
    most: int = MOST_BOOST
    """The resources that it can be given: for one that is made, those that have stayed unspent."""


class Front(NamedTuple):
    """The turn player's attacks, and what they meet."""

    player: int
    purse: int
    swings: tuple[Swing, ...]
    blockers: tuple[tuple[int, int], ...]
    """Each with its power."""
    foe_purse: int
    foe_hand: int


def blockers_in(game: Game, player: int, measures: Measures) -> tuple[tuple[int, int], ...]:
    piles = game.state.piles[player]
    return tuple(
        [
            (card.uid, game.shown_power(card))
            for zone in measures.board
            for card in piles[zone][:_MOST_ATTACKERS]
            if not card.rested and game.has(card, "Blocker") and _can_block(game, card.uid)
        ]
    )


def _can_block(game: Game, uid: int) -> bool:
    if not game.state.modifiers:
        return True
    card = game.state.cards[uid]
    return can_block(game, card, game.state.piles[1 - card.owner]["leader"][0])


def front_of(
    game: Game, measures: Measures, made: Sequence[Swing], met: tuple[tuple[int, int], ...] | None
) -> Front:
    """`met` are the blockers that there were for the first of the attacks that have been `made`."""
    assert game.decision
    state, player = game.state, game.decision.player
    targets: dict[int, list[tuple[int, int]]] = {}
    powers: dict[int, int] = {}
    for action, attacker, target, _ in game.decision.options:
        if action == "attack" and attacker is not None and target is not None:
            if target not in powers:
                powers[target] = game.shown_power(state.cards[target])
            targets.setdefault(attacker, []).append((target, powers[target]))
    swings, subjects = list(made), game.subjects()
    for uid in list(targets)[:_MOST_ATTACKERS]:
        card = state.cards[uid]
        keywords = game.keywords(card) if uid in subjects else game.faces[uid].keywords
        aims = tuple(targets[uid][:_MOST_ATTACKERS])
        swings.append(Swing(uid, game.shown_power(card), aims, *measures.damage(keywords)))
    own, foe = measures.purse_of(game, player), measures.purse_of(game, 1 - player)
    if met is None:
        met = blockers_in(game, 1 - player, measures) if swings else ()
    return Front(player, own, tuple(swings), met, foe, len(state.piles[1 - player]["hand"]))


class Position:
    def __init__(self, front: Front, standing: Standing, still_rested: set[int], viewer: int):
        """The `standing` is that of the next turn, and takes no account of attacks not yet made.

        Those of the attackers that are `still_rested` would then be open to attack.
        """
        self.front, self.standing, self.purse = front, standing, front.purse
        self._measures = measures = standing.measures
        self._is_own = front.player == viewer
        self._waits = standing.turn_player != front.player
        self._foe = foe = standing.sides[1 - front.player]
        self._leads: dict[int, float] = {}
        self._scores: dict[int, tuple[float, int, bool]] = {}
        self._holds = standing.holds() if self._waits and self._is_own else [0]
        drawn = max(foe.hand - front.foe_hand, 0)
        self._unseen = max(foe.unseen - drawn, 0)
        self._guard = max(foe.guard_with(front.foe_purse) - drawn * foe.deck.guard, 0)
        blockers = [
            (power // measures.step, round(foe.fighters[uid].stake, 1))
            for uid, power in front.blockers
            if uid in foe.fighters
        ]
        near = sum([s.power + 2 * measures.step >= foe.leader.power for s in front.swings])
        self._defence = standing.defence(foe, self._guard, near, tuple(sorted(blockers)[::-1]))
        self._most = max([swing.most for swing in front.swings], default=0)
        self._strikers = self._strikers_of(front.swings, still_rested, near)
        most = MOST_BOOST if self._is_own else _FOES_BOOST
        self._assault = assault(self._strikers, self._defence, most * measures.boosts)
        leader = foe.leader.uid
        finishers = [each for each in self._strikers if each.aims[0].target == leader]
        self._finishers = sorted(finishers, key=lambda each: -each.aims[0].need)
        self._blades = tuple(
            [(s.aims[0].need, s.hits, s.uid if s.most else -1) for s in self._finishers]
        )

    def score(self, spare: int | None = None) -> float:
        """With `spare`, as if the turn player had that many resources left."""
        lead = self._best(self.purse if spare is None else spare)[0]
        return lead if self._is_own else -lead

    def attacks(self, spare: int) -> list[Attack]:
        """In the order in which to make them: at other cards first, and the weakest first."""
        _, budget, is_all_in = self._best(spare)
        attacks = self._all_in(budget)[2] if is_all_in else self._assault.plan(budget)[1]
        return sorted(attacks, key=lambda each: (each.target == self._defence.leader, each.need))

    def can_reach(self, power: int, wall: int) -> bool:
        """Whether a few of the resources that are left would bring one power up to another."""
        return power + min(self.purse, 2) * self._measures.step * self._measures.boosts >= wall

    def _best(self, spare: int) -> tuple[float, int, bool]:
        """The turn player's lead, the resources that go to attacks, and whether all is staked."""
        if (best := self._scores.get(spare)) is None:
            ways = []
            for kept in self._holds:
                if kept <= spare:
                    lead, budget = self._lead(kept), min(spare - kept, self._most)
                    gain, attacks = self._assault.plan(budget)
                    if self._foe.reserves and attacks:
                        lead -= min(self._parried(attacks), 0.8 * max(gain, 0))
                    ways.append((lead + gain, budget, False))
                    chance, gain, _ = self._all_in(budget)
                    if chance > 0.01:
                        sure = chance * (0.99 if self._is_own else 0.9)
                        worth = with_chance(lead + gain, sure, self._measures.sharpness)
                        ways.append((worth, budget, True))
            best = self._scores[spare] = max(ways)
        return best

    def _parried(self, attacks: list[Attack]) -> float:
        """What the viewer's active resources would save against these attacks."""
        purse, wanted, saved = self.front.foe_purse, sum([each.need for each in attacks]), 0.0
        for price, steps, is_free, _ in () if self._is_own else self._foe.reserves:
            if 0 < price <= purse and wanted > 0:
                saved += min(steps, wanted) * (0.45 if is_free else 0.1)
                purse, wanted = purse - price, wanted - steps
        return saved

    def _lead(self, kept: int) -> float:
        if kept not in self._leads:
            self._leads[kept] = self.standing.lead(kept) * (-1 if self._waits else 1)
        return self._leads[kept]

    def _all_in(self, budget: int) -> tuple[float, float, list[Attack]]:
        """With every attack at the Leader: the chance to win, what is gained if not, and how."""
        foe, measures, defence = self._foe, self._measures, self._defence
        bearable = foe.life + measures.last_blow - 1
        if not measures.boosts:
            budget = min(int(0.8 * self.standing.sides[self.front.player].guard), 12)
        blockers, spills = len(defence.blockers), not measures.last_blow
        due, boosts = finish(self._blades, budget, bearable, blockers, spills)
        if not due:
            return 0, 0, []
        guard = self._guard + bearable * (foe.deck.guard + foe.deck.luck(self.standing.scale))
        chance = chance_to_finish(due - _CAUTION * self._is_own, guard, self._unseen + bearable)
        gain, attacks, blows = 0.0, [], []
        for striker, boost in zip(self._finishers, boosts, strict=False):
            target, need, stake = striker.aims[0]
            if need + boost > 0:
                cost = toll(stake, need + boost, defence)
                gain += cost - striker.cost
                blows.append((cost, striker.power + boost))
                attacks.append(Attack(striker.uid, target, boost, need + boost))
        spent = 0 if measures.boosts else 0.7 * sum(boosts)
        return chance, gain - 0.8 * blocked(blows, defence) - spent, attacks

    def _strikers_of(
        self, swings: Sequence[Swing], still_rested: set[int], near: int
    ) -> tuple[Striker, ...]:
        if not swings:
            return ()
        standing, foe, step = self.standing, self._foe, self._measures.step
        first, second = standing.life_stake(foe), standing.life_stake(foe, 1)
        usual = first + (second - first) * min(0.2 * max(near - 1, 0), 0.6)
        weights = standing.scale.weights
        usual = weights["hits"] * max(usual - foe.solace * (foe.life > 1), 0.15)
        card, looming = foe.card_worth, weights["pressure"]
        strikers = []
        for uid, power, targets, hits, gives_cards, is_made, most in swings:
            aims = []
            for target, wall in targets:
                if target == foe.leader.uid:
                    taken = max(min(hits, foe.life), 1)
                    stake = usual + (taken - 1) * second + taken * card * (not gives_cards)
                elif (fighter := foe.fighters.get(target)) and (is_made or fighter.stake > 0):
                    stake = fighter.stake + looming * (fighter.power >= self._measures.par)
                    stake *= weights["hunts"]
                else:
                    continue
                aims.append(Aim(target, (power - wall) // step + 1, round(stake, 1)))
            if aims:
                cost = self._cost_of_resting(uid) if uid in still_rested and not is_made else 0.0
                strikers.append(Striker(uid, power // step, tuple(aims), cost, hits, is_made, most))
        return tuple(strikers)

    def _cost_of_resting(self, uid: int) -> float:
        standing = self.standing
        fighter = standing.waiter.fighters.get(uid)
        if fighter is None or fighter is standing.waiter.leader:
            return 0.0
        cost = standing.scale.weights["exposure"] * standing.exposure(fighter)
        if "Blocker" in fighter.keywords:
            cost += max(standing.lead(0, fighter) + self._lead(0), 0)
        return round(cost, 1)
