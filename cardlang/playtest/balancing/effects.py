"""Each card's and Leader's effect on winning, set against the others, and which are outliers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import NormalDist

import numpy as np

from cardlang.cards import CardDefinition
from cardlang.playtest.balancing.lineup import Lineup
from cardlang.playtest.drafting.stand_ins import is_stand_in
from cardlang.playtest.regression import Key, Regression, Terms
from cardlang.playtest.statistics import Z_95, Gain

FALSE_ALARMS = 0.02
"""The chance that luck flags any card at all in a set of equal cards. Suspects add half again."""
CARD_LIMITS = (0.03, 0.05)
"""How far below and above the others a card must be to matter. No card can fall far, as the worst
is one that is never played."""
LEADER_LIMITS = (0.12, 0.12)
LONE_LEADER_LIMITS = (0.12, 0.25)
"""Against a plain Leader, which any real one should beat."""
_FEWEST_PEERS = 4
_FEWEST_LEADERS = 3
_SPREADS = {"card": 0.06, "leader": 0.4, "side": 0.4}  # so wide that they pull no real effect in


def new_regression() -> Regression:
    return Regression(lambda key: (0, _SPREADS[key[0]]))


@dataclass(frozen=True, slots=True)
class Effect:
    value: float
    error: float
    limits: tuple[float, float]
    critical: float
    """The standard errors from 0 that a flag takes."""

    @property
    def gain(self) -> Gain:
        margin = Z_95 * self.error
        return Gain(self.value, max(self.value - margin, -1), min(self.value + margin, 1))

    @property
    def limit(self) -> float:
        return self.limits[self.value > 0]

    @property
    def beyond(self) -> float:
        """By how many standard errors it is past the line for a flag."""
        return min((abs(self.value) - self.limit) / self.error, self.errors - self.critical)

    @property
    def errors(self) -> float:
        return abs(self.value) / self.error

    @property
    def is_flagged(self) -> bool:
        return self.beyond >= 0

    @property
    def is_small(self) -> bool:
        """Whether the games rule out an effect that is far past a limit."""
        return abs(self.value) + Z_95 * self.error <= 2 * max(self.limits)


class Effects:
    """A card's effect is that of its copies in place of as many of its peers."""

    def __init__(
        self, cards: Sequence[CardDefinition], lineup: Lineup, regression: Regression
    ) -> None:
        self._lineup, self._regression = lineup, regression
        self._critical = NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / len(cards))
        self._own = [card.id for card in cards if card.id in lineup.copies]
        self.suspects = lineup.suspects().intersection(self._own)
        self.peers = {card_id: self._peers_of(card_id) for card_id in self._own}
        leaders = [pool.leader for pool in lineup.pools] + list(lineup.twins.values())
        regression.know([{("card", card_id): 1} for card_id in lineup.copies])
        regression.know([{("leader", leader.id): 1} for leader in leaders])
        self.update()

    def _peers_of(self, card_id: str) -> list[str]:
        """The cards that share its decks. A side deck's card with few is set against none."""
        mates: dict[str, bool] = {}
        is_side = False
        for pool in self._lineup.pools:
            sides = dict(zip((card.id for card in pool.cards), pool.is_side, strict=True))
            if card_id in sides:
                is_side = sides.pop(card_id)
                mates |= {c.id: is_stand_in(c) for c in pool.cards if sides.get(c.id) == is_side}
        real = [mate for mate, is_plain in mates.items() if not is_plain]
        return real if len(real) >= _FEWEST_PEERS else [] if is_side else list(mates)

    def update(self) -> None:
        """Call it after more games."""
        self._fit = self._regression.fit()
        self._outliers: set[str] = set()
        self._leave_out_outliers()
        rows = [self._contrast(card_id, card_id) for card_id in self._own]
        self.of = dict(zip(self._own, self._effects(rows, CARD_LIMITS), strict=True))
        # They were named before any game, so only their own number has to be allowed for.
        lenient = NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / max(len(self.suspects), 1))
        for card_id in self.suspects:
            if self.of[card_id].value < 0:
                self.of[card_id] = replace(self.of[card_id], critical=lenient)
        self.of |= self._leaders()

    def _leave_out_outliers(self) -> None:
        """The worst first, since it makes all its peers seem outliers the other way."""
        if not self._own:
            return
        fit = self._fit
        matrix = fit.matrix([self._contrast(card_id, card_id) for card_id in self._own])
        errors, selves = fit.errors(matrix), fit.matrix([{("card", c): 1} for c in self._own])
        peers, copies = (matrix < 0).astype(float), (matrix * selves).sum(axis=1)
        is_in = np.ones(len(fit.mean))
        for _ in range(len(self._own) // 3):
            usual = peers @ (fit.mean * is_in) / np.maximum(peers @ is_in, 1)
            values = copies * (selves @ fit.mean - usual) * (selves @ is_in)
            limits = np.where(values > 0, CARD_LIMITS[1], CARD_LIMITS[0])
            sizes = abs(values) * (abs(values) >= np.maximum(limits, self._critical * errors))
            if not sizes.any():
                break
            self._outliers.add(worst := self._own[int(sizes.argmax())])
            is_in[fit.columns["card", worst]] = 0

    def _contrast(self, card_id: str, version: str) -> Terms:
        peers, copies = self.peers[card_id], self._lineup.copies[card_id]
        peers = [peer for peer in peers if peer not in self._outliers] or peers
        return {("card", peer): -copies / len(peers) for peer in peers} | {
            ("card", version): copies
        }

    def _effects(self, rows: Sequence[Terms], limits: tuple[float, float]) -> list[Effect]:
        matrix = self._fit.matrix(rows)
        found = zip(self._fit.values(matrix), self._fit.errors(matrix), strict=True)
        return [Effect(float(v), float(error), limits, self._critical) for v, error in found]

    def of_version(self, card_id: str, version: str) -> Effect | None:
        """Of a changed card, against the same peers. None if no game has had it."""
        if ("card", version) not in self._fit.columns:
            return None
        return self._effects([self._contrast(card_id, version)], CARD_LIMITS)[0]

    def over_stand_ins(self) -> Gain | None:
        """The set's ordinary cards against the plain ones in the same decks."""
        row: dict[Key, float] = {}
        ordinary, pools = set(self._own) - self._outliers, 0
        for pool in self._lineup.pools:
            main = [card for card in pool.cards if not pool.shape.is_side(card)]
            own = [card.id for card in main if card.id in ordinary]
            if own and (plain := [card.id for card in main if is_stand_in(card)]):
                pools += 1
                for ids, sign in ((own, 1), (plain, -1)):
                    for key in (("card", card_id) for card_id in ids):
                        row[key] = row.get(key, 0) + sign * self._lineup.copies[plain[0]] / len(ids)
        mean = {key: amount / pools for key, amount in row.items()}
        return self._effects([mean], CARD_LIMITS)[0].gain if pools else None

    @property
    def has_few_leaders(self) -> bool:
        return len(self._lineup.twins) < _FEWEST_LEADERS

    def _leaders(self) -> Mapping[str, Effect]:
        """What each adds over its plain twin, so that the strength of its colour drops out."""
        twins, outliers = self._lineup.twins, set[str]()
        limits = LONE_LEADER_LIMITS if self.has_few_leaders else LEADER_LIMITS

        def contrast(leader: str) -> Terms:
            peers = [] if self.has_few_leaders else sorted(twins.keys() - outliers - {leader})
            weights = {peer: -1 / len(peers) for peer in peers} | {leader: 1}
            return {("leader", each): weight for each, weight in weights.items()} | {
                ("leader", twins[each].id): -weight for each, weight in weights.items()
            }

        while True:
            found = dict(zip(twins, self._effects([*map(contrast, twins)], limits), strict=True))
            flagged = [key for key in found if found[key].is_flagged and key not in outliers]
            if not flagged or len(outliers) >= len(twins) // 3:
                return found
            outliers.add(max(flagged, key=lambda key: abs(found[key].value)))
