"""Dragon Ball's answers to what the interpreter leaves to each game."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from cardlang.games.dragonball.rules import arrivals, damage, energy, stacks, upkeep
from cardlang.games.dragonball.rules.extra_uses import use_extra
from cardlang.games.dragonball.rules.faces import COMPILER
from cardlang.games.dragonball.rules.rulebook import ZONES
from cardlang.games.dragonball.rules.terms import TERMS, face
from cardlang.interpreter.activation import can_begin
from cardlang.interpreter.card_steps import ARRIVES_WITH
from cardlang.interpreter.faces import Allowance, Face, Routine
from cardlang.interpreter.game import Game
from cardlang.interpreter.queries import actor
from cardlang.interpreter.terms import is_count
from cardlang.interpreter.triggers import Waiting
from cardlang.kernel.decisions import Decision
from cardlang.kernel.events import Shown
from cardlang.kernel.machine import Frame
from cardlang.kernel.state import BOTH_PLAYERS, Card
from cardlang.language.nodes import Forbid, Negate
from cardlang.language.tree import walk
from cardlang.rules.combat import leave_battle

SERVANT_POWER = 10000
_EXHAUSTION = frozenset(map(Negate, ("", "keyword", "Energy-Exhaust")))
"""A card that arrives with one of these has no [Energy-Exhaust]."""
_KEPT_IN_THE_GAME = frozenset({"leader", "battle", "unison", "combo", "under", "resolving"})


class DragonBallGame(Game):
    name = "dragonball"
    terms = TERMS
    compiler = COMPILER
    zones = ZONES
    process_rules = upkeep.process_rules
    left_play = leave_battle
    put_in_play = arrivals.play
    take_control = arrivals.take_control
    deal_damage = damage.deal
    turning_over = stacks.turning_over
    lost_markers = stacks.lost_markers

    def ask(self, frame: Frame, decision: Decision) -> None:
        """A card is shown before it is paid for. That matters only if the game stops meanwhile."""
        super().ask(frame, decision)
        if self.decision and decision.is_cost and decision.source is not None:
            card = self.state.cards[decision.source]
            if card.known != BOTH_PLAYERS and frame.cause == "rule":
                self.emit(Shown((card.uid,), BOTH_PLAYERS))

    # Derived values

    def stat(self, card: Card, stat: str) -> int:
        if stat in self.terms.has_stat and not card.hidden and stat != "specified":
            return Game.stat(self, card, stat)
        if stat == "keywords":
            return len(self.terms.without_families(self.keywords(card)))
        if stat in ("traits", "characters"):
            return sum("/" not in value for value in self.traits(card, stat[:-1]))
        if card.hidden and not (stat.startswith("base_") or is_count(stat)):
            return 0
        if stat in ("specified", "base_specified"):
            return len(energy.orbs(self, card) if stat == "specified" else face(self, card).orbs)
        return super().stat(card, stat)

    def bonus(self, card: Card, stat: str) -> int:
        if stat == "power":
            return SERVANT_POWER * (card.zone in self.zones_in_play and self.has(card, "Servant"))
        if stat == "cost":
            return -energy.lasting_saving(self, card)
        return 0

    def shown_power(self, card: Card) -> int:
        marks, power = self.state.marks, self.stat(card, "power")
        if card.uid not in (marks.get("attacker"), marks.get("target")):
            return power
        combos = self.state.piles[card.owner]["combo"]
        return power + sum(self.stat(combo, "combo_power") for combo in combos)

    # Limits

    def is_ready(self, routine: Routine, frame: Frame) -> bool:
        table = self.effects()
        if table and self.is_off(routine, frame.source):
            return False
        if ("cannot", "play") in table or ("cannot", "move") in table:  # it can spare this skill
            frame = frame.copy()
            frame.values["skills"] = routine.skills
        return Game.is_ready(self, routine, frame)

    def has_use_left(self, allowance: Allowance, card: Card) -> bool:
        if allowance.name == "Over Realm" and energy.has_in_play(self, card.owner, "Wormhole"):
            allowance = allowance._replace(times=allowance.times + 1)
        if allowance.name == "marker" and ("use_markers_twice", card.uid) in self.effects():
            allowance = allowance._replace(times=2)
        return super().has_use_left(allowance, card)

    # Happenings

    def allows(self, kinds: Sequence[str], card: Card, frame: Frame, to: str = "") -> bool:
        is_opposing = frame.player != card.owner
        if "choose" in kinds:
            is_barred = "single_out" in kinds and is_opposing and card.zone in self.zones_in_play
            if is_barred and self.has(card, "Barrier"):
                return False
            return super().allows(("choose",), card, frame)
        if "move" in kinds and card.zone in self.zones_in_play:
            if card.zone == "leader" and (is_opposing or not face(self, card).is_z):
                return False
            if (frame.cause == "battle" or is_opposing) and self.has(card, "Indestructible"):
                return False
        if "play" in kinds and upkeep.has_unique_namesake(self, card, actor(frame)):
            return False
        is_countered = is_opposing and "counter_play" in frame.values.get("skills", ())
        if is_countered and self.has(card, "Deflect"):
            return False
        return Game.allows(self, kinds, card, frame, to)

    def next_to_resolve(self) -> tuple[Waiting, ...]:
        """The turn player's skills, then the other's, then delayed effects likewise (4)."""
        pending = self.waiting = self.waiting + self.set_off
        self.set_off = ()
        if len(pending) == 1:
            return pending

        def rank(each: Waiting) -> tuple[bool, bool]:
            return not each.printed, each.memory.frame.player != self.state.turn_player

        foremost = min(map(rank, pending))
        first = tuple(each for each in pending if rank(each) == foremost)
        if len(first) == 1:
            return first
        ready = [w for w in first if can_begin(self, w.routine, w.memory.recall(self))]
        return tuple(ready) or first[:1]

    # Moves

    def relocate(
        self,
        cards: Sequence[Card],
        to: str,
        frame: Frame,
        kinds: Sequence[str] = ("move",),
        why: str = "",
        **placing: Any,
    ) -> None:
        if to == "energy" and cards[1:] and any(map(_limits_energy, self.designs)):
            for card in cards:  # a limit on energy can be reached on the way
                is_allowed = self.allows(("move",), card, frame, to)
                self.relocate([card] * is_allowed, to, frame, kinds, why, **placing)
            return
        can_tire = to == "energy" and _EXHAUSTION.isdisjoint(frame.values.get(ARRIVES_WITH, ()))
        piles, gone, tired, others = [], [], [], []
        area = self.state.cards[placing["host"]].zone if to == "under" else to
        for card in cards:
            if card.under:
                piles.append((card, card.rested, card.zone == area))
            is_taken_out = to == "under" and card.zone == "battle" != area
            if self._leaves_the_game(card, to) or (is_taken_out and self.has(card, "Ultimate")):
                gone.append(card)
            elif can_tire and self.has(card, "Energy-Exhaust"):
                tired.append(card)
            else:
                others.append(card)
        if gone:
            super().relocate(gone, "removed", frame, kinds, why)
        if tired:
            super().relocate(tired, to, frame, kinds, why, **{**placing, "rested": True})
        super().relocate(others, to, frame, kinds, why, **placing)
        for card, was_rested, keeps_its_area in piles:
            stacks.break_up(self, card, was_rested, keeps_its_area, frame)

    def _leaves_the_game(self, card: Card, to: str) -> bool:
        printed = face(self, card)
        if printed.is_token:
            return self.vanishes(card, to)
        if to in _KEPT_IN_THE_GAME:
            return False
        if printed.is_z:
            return card.zone in _KEPT_IN_THE_GAME
        was_played = card.zone in self.zones_in_play or card.zone == "resolving"
        if card.zone == "combo":
            was_played = self.state.marks.get(arrivals.fielded_mark(card)) == card.era
        is_ultimate = card.hidden and "Ultimate" in printed.front.keywords  # 23-5-2-5
        return was_played and (is_ultimate or self.has(card, "Ultimate"))

    def after_move(self, origins: set[tuple[int, str]]) -> None:
        piles = self.state.piles
        for player, zone in origins:
            if zone in ("deck", "life") and not piles[player][zone]:
                damage.check_defeat(self)
                return

    def use_card(self, card: Card, frame: Frame, timing: str) -> None:
        use_extra(self, card, frame, timing)

    def can_afford(self, player: int, cards: Sequence[Card]) -> bool:
        due = energy.total([energy.price(self, card, "play", player) for card in cards])
        return energy.can_pay(self, player, due)


@lru_cache(maxsize=8192)
def _limits_energy(design: Face) -> bool:
    return any(isinstance(it, Forbid) and it.event.to == "energy" for it in walk(design.abilities))
