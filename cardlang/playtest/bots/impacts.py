"""What one step of an ability does to one card, as a gain for the player who judges it."""

from abc import ABC, abstractmethod

from cardlang.interpreter.views import CardView
from cardlang.language import nodes as n
from cardlang.playtest.bots.worth import Worth

_SLIGHT = 0.02
"""Better than nothing, and worth no cost."""
UNJUDGED = 0.4
"""What a step with no case of its own gains its user. Text is taken to be there to help."""
_ONE_ATTACK = 1.0
_MARKER = 0.3
_OWN_DEEDS = frozenset({"attack", "block", "blocked", "refresh", "set_active", "rest", "ability"})


class Impacts(Worth, ABC):
    _is_arriving = False

    @abstractmethod
    def on_arrival(self, card: CardView) -> float: ...

    def _arrival(self, card: CardView) -> float:
        """A card that a card that is being judged would play is not looked into."""
        if self._is_arriving or card.uid < 0:
            return 0.4
        self._is_arriving = True
        gain = self.on_arrival(card)
        self._is_arriving = False
        return gain if card.owner == self.me else -gain

    def attached(self, card: CardView) -> float:
        """What it gains its owner to put this card under another."""
        return -self.in_zone(card, card.zone)

    def number(self, amount: n.Amount) -> int:
        """An amount that depends on the board is taken to be two of whatever it counts."""
        if isinstance(amount, int):
            return amount
        return 2 * amount.by if isinstance(amount, n.Scaled) else 2

    def threat(self, attacker: CardView, target: CardView) -> float:
        """What the target's owner loses, as the battle stands."""
        return self.at_stake(attacker, target) if attacker.power >= target.power else 0

    def impact(self, step: n.CardStep, card: CardView) -> float:
        gain = self._to_owner(step, card)
        return gain if card.owner == self.me else -gain

    def _to_owner(self, step: n.CardStep, card: CardView) -> float:
        match step:
            case n.Move(to=place):
                return self._moved(card, place.zone, place.rested)
            case n.KnockOut():
                return self._moved(card, "", False)
            case n.Grant(_, changes, until):
                return sum([self._changed(card, change, until) for change in changes])
            case n.SetState(state="rested" | "active" as state):
                wanted = state == "rested"
                return 0 if card.rested == wanted else self._readiness(card) * (1 - 2 * wanted)
            case n.Flip():
                return 0 if card.flipped else 2
            case n.TakeControl():
                return -2 * self.in_play(card)
            case n.Play() | n.Combo():
                return max(self._moved(card, self.board[0], False) + self._arrival(card), _SLIGHT)
            case n.Attach():
                return self.attached(card)
            case n.Mark(by=by, name=name) if name:
                count = min(self.number(by), 3)
                # A set's marker is taken to help whoever puts it, on either side.
                return _MARKER * count * (-0.9 if count > 0 and card.owner != self.me else 1)
            case n.Mark(by=by):
                return 0.4 * self.number(by)
            case n.Use():
                return 1
            case n.Redirect():
                battle = self.battle()
                return self.threat(*battle) - self.threat(battle[0], card) if battle else 0
            case n.Choose() | n.Show() | n.SetState():
                return 0
        return UNJUDGED / 2 * (1 if card.owner == self.me else -1)

    def _moved(self, card: CardView, zone: str, rested: bool) -> float:
        gain = self.in_zone(card, zone) - self.in_zone(card, card.zone)
        if card.zone in self.resources and not card.rested:
            gain -= self.spending
        if zone in self.resources and not rested:
            gain += self.spending
        if card.uid == self.view.attacker and (battle := self.battle()):
            gain -= self.threat(*battle)
        return gain

    def _readiness(self, card: CardView) -> float:
        """What being active is worth."""
        on_turn = card.owner == self.view.turn_player
        if card.zone in self.resources:
            return self.spending if on_turn else 0.08
        if card.zone != "leader" and card.zone not in self.board:
            return 0
        if on_turn and self.can_attack(card):
            return _ONE_ATTACK * (1.2 if self.is_threatening(card) else 0.15)
        if card.zone == "leader" or on_turn:
            return 0.1
        return 0.6 * ("Blocker" in card.keywords) + 0.15 * self.in_play(card)

    def is_threatening(self, card: CardView) -> bool:
        leader = self.view.visible(1 - card.owner, "leader")[0]
        return card.power + self.power_step > leader.power

    def _changed(self, card: CardView, change: n.Change, until: n.Moment | None) -> float:
        match change:
            case n.Modify("power", by):
                return self._powered(card, self.number(by), until)
            case n.SetStat("power" | "base_power", int(to)):
                return self._powered(card, to - card.power, until)
            case n.Modify("cost", by):
                return 0.06 * self.number(by) * (-1 if card.zone == "hand" else 1)
            case n.Gain("keyword", word) if word not in card.keywords:
                if word.startswith("Rush"):
                    return _ONE_ATTACK * card.played_this_turn
                return max(self.keyword_worths.get(word, 0) * self._is_engaged(card), _SLIGHT)
            case n.Acquire() | n.Borrow() | n.Copy():
                return 1
            case n.Must():
                return -0.2
            case n.Negate(skill):
                return -_SLIGHT - 0.5 * self.text_worth(card) * (skill != "this")
            case n.Cannot(toll=(_, *_)):
                return -0.4
            case n.Cannot(event) if event.happens in _OWN_DEEDS and event.happens != "blocked":
                if card.zone in self.resources:
                    return -self.spending
                is_idle = event.happens in ("refresh", "set_active") and not card.rested
                return -_SLIGHT if is_idle else -0.3 - 0.12 * card.power / self.power_step
        return 0.2

    def _is_engaged(self, card: CardView) -> bool:
        """Whether it is attacking, or has yet to."""
        is_ready = card.owner == self.view.turn_player and not card.rested and self.can_attack(card)
        return is_ready or card.uid == self.view.attacker

    def _powered(self, card: CardView, by: int, until: n.Moment | None) -> float:
        steps = by / self.power_step
        gain = _SLIGHT * steps
        battle = self.battle()
        if battle and card.uid in (battle[0].uid, battle[1].uid):
            attacker, target = battle
            changed = card._replace(power=card.power + by)
            if card.uid == attacker.uid:
                gain += self.threat(changed, target) - self.threat(*battle) + 0.2 * steps
            else:
                gain += self.threat(*battle) - self.threat(attacker, changed) + 0.1 * steps
        elif until and until.at == "battle_end":
            return gain
        elif self._is_engaged(card):
            gain += 0.22 * steps
        elif card.owner != self.view.turn_player:
            gain += (0.2 if card.zone == "leader" or card.rested else 0.05) * steps
        if until is None or until.player is not None or until.at not in ("battle_end", "turn_end"):
            gain += (0.35 if card.zone == "leader" else 0.12) * steps
        return gain
