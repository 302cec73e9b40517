"""Dragon Ball's rules of thumb: charge each turn, awaken at once, and combo when it pays."""

from collections.abc import Iterator
from functools import cached_property
from typing import ClassVar

from cardlang.games.dragonball.measures import damage_of
from cardlang.games.dragonball.rules import keywords
from cardlang.games.dragonball.rules.joint_choices import Gather
from cardlang.interpreter.previews import by_node
from cardlang.interpreter.views import CardView
from cardlang.kernel.decisions import END_TURN, PASS, Option, option
from cardlang.language import nodes as n
from cardlang.language.nodes import SUBJECT
from cardlang.playtest.bots.appraisal import Effect
from cardlang.playtest.bots.measures import Help, Move
from cardlang.playtest.bots.tactics import Offer, Tactics, bars_playing, cheapest, move_of
from cardlang.playtest.bots.worth import LOSS

_ENOUGH_ENERGY = 5
_WORTHWHILE = 0.1


class DragonBallTactics(Tactics):
    board = ("battle", "unison")
    resources = ("energy",)
    power_step = 5000
    life_worths = (LOSS, LOSS, 2.0, 1.4, 1.0, 0.5, 0.4, 0.3)  # most Leaders awaken at 4
    keyword_worths: ClassVar = {
        "Blocker": 0.6, "Double Strike": 0.6, "Triple Strike": 1.1, "Quadruple Strike": 1.5,
        "Victory Strike": 3, "Critical": 0.6, "Dual Attack": 0.8, "Triple Attack": 1.4,
        "Barrier": 0.1, "Indestructible": 0.6, "Revenge": 0.3,
    }  # fmt: skip
    spending = 0.15

    # Worth

    def in_hand(self, card: CardView) -> float:
        printed = card.definition
        if printed.combo_power is None:
            return 0.9
        return 0.6 + printed.combo_power / 20_000 - 0.15 * (printed.combo_cost or 0)

    def in_play(self, card: CardView) -> float:
        if card.definition.category.endswith("extra"):
            return 0.8 + self.text_worth(card)
        return 0.4 + card.definition.power / 15_000 + 0.3 * card.markers + self.text_worth(card)

    def as_resource(self, owner: int) -> float:
        return 1.6 if self.view.count(owner, "energy") <= _ENOUGH_ENERGY else 0.8

    def in_zone(self, card: CardView, zone: str) -> float:
        return 0.1 if zone in ("z_energy", "z_deck") else super().in_zone(card, zone)

    def can_attack(self, card: CardView) -> bool:
        return self.view.turn > 1 and not card.definition.category.endswith("extra")

    def damage(self, attacker: CardView) -> tuple[int, bool]:
        return damage_of(attacker.keywords)

    def at_stake(self, attacker: CardView, target: CardView) -> float:
        if target.zone == "unison" and target.markers > (hits := self.damage(attacker)[0]):
            return 0.6 * hits
        return min(super().at_stake(attacker, target), LOSS)

    def on_arrival(self, card: CardView) -> float:
        """A card can attack at once."""
        attacks = self.can_attack(card) and card.owner == self.view.turn_player
        return super().on_arrival(card) + 0.7 * (attacks and self.is_threatening(card))

    def step(self, step: n.Step, effect: Effect) -> float:
        if isinstance(step, Gather):
            return super().step(step.step, Effect(effect.source, effect.actor))
        if step is keywords.ENTER_FIELD:
            return self.in_play(effect.source) + self.on_arrival(effect.source)
        gain = super().step(step, effect)
        if isinstance(step, n.Play) and isinstance(step.onto, n.Ref):
            gain -= sum([self.in_play(card) for card in effect.named.get(step.onto.label, ())])
        return gain

    def picked(self, step: n.CardStep, choice: Option) -> float:
        if isinstance(step, n.Choose) and self.decision.is_cost:  # it is to be covered
            return -self.in_play(card := self.card_of(choice)) - card.rested
        return super().picked(step, choice)

    # Decisions

    def game_moves(self) -> Iterator[Move] | None:
        match self.decision.kind:
            case "main":
                return self._main_phase()
            case "charge":
                return ((each,) for each in self._charges())
            case "block":
                return self.blocks()
            case "offense" | "defense":
                return self._battle_step()
            case "counter":
                return ((each,) for each in self.ranked(self._counter_gain))
            case "z_energy":
                return iter([self.decision.options[-1:]])
            case "mulligan":
                return iter([(self._mulligan(),)])
        return None

    def _mulligan(self) -> Option:
        dear = [card for card in self.view.visible(self.me, "hand") if card.cost > 4]
        wanted = [option("redraw", card.uid) for card in dear]
        wanted += [option("redraw")] * (len(dear) > 3)
        return next((each for each in wanted if each in self.decision.options), option("keep"))

    def _charges(self) -> list[Option]:
        """The card that will be missed least: one that is far from playable, or a second copy."""
        view = self.view
        hand, energy = view.visible(self.me, "hand"), view.visible(self.me, "energy")
        colors = {color for card in energy for color in card.definition.colors}
        needed = {color for card in hand for color, _ in card.definition.specified} - colors
        dearest = max([card.cost for card in hand], default=0)
        worth = 2 if len(energy) < min(max(dearest, 4), 8) else 0.75
        ids = [card.definition.id for card in hand]

        def gain(choice: Option) -> float:
            if choice.card is None:
                return 0
            card = self.card_of(choice)
            wait = max(0, card.cost - len(energy) - 1)
            missed = self.in_hand(card) + 0.3 * self.in_play(card) / (1 + wait) - 0.3
            missed -= 0.1 * (ids.count(card.definition.id) > 1) + 0.04 * wait
            return worth - missed + 0.4 * bool(needed & set(card.definition.colors))

        ranked = self.ranked(gain)
        return ranked[:3] + [PASS] * (PASS in ranked[3:])

    def _skill(self, choice: Option) -> tuple[n.Ability, CardView, float, int]:
        """An option's skill and card; and if it uses up the card, that loss and its energy."""
        card = self.card_of(choice)
        skill = _as_run(self.view.abilities(card.uid)[choice.number or 0], card.definition.z_cost)
        is_used_up = card.definition.category == "extra" or choice.action == "counter"
        if is_used_up and card.zone == "hand":
            return skill, card._replace(zone="drop"), self.in_hand(card), card.cost
        return skill, card, 0, 0

    def _skill_gain(self, choice: Option, named: dict[str, list[CardView]] | None = None) -> float:
        skill, card, loss, energy = self._skill(choice)
        return self.ability(skill, card, named) - loss - self.spending * energy

    def _counter_gain(self, choice: Option) -> float:
        if choice.card is None:
            return 0
        subject = self.view.card(self.decision.source or 0)
        if subject and subject.zone == "resolving":
            subject = subject._replace(zone="battle")
        return self._skill_gain(choice, {SUBJECT: [subject] if subject else []}) - _WORTHWHILE

    # The Main Phase

    @cached_property
    def energy(self) -> int:
        return self.view.active(self.me, "energy")

    def _main_phase(self) -> Iterator[Move]:
        wanted, others = self._purchases()
        yield from wanted[:1]
        attacks = sorted(self._attacks(), key=lambda each: each[0], reverse=True)
        good = [(choice,) for (is_good, _), choice in attacks if is_good]
        yield from good[:1]
        if not (wanted or good):
            yield (END_TURN,)
        yield from wanted[1:2]
        yield from others[:2]

    def _purchases(self) -> tuple[list[Move], list[Move]]:
        offers: list[Offer] = []
        afterwards: list[Offer] = []
        unisons: dict[int, Offer] = {}
        for choice, card in self.offered("play"):
            gain = self.in_play(card) + self.on_arrival(card) - self.in_zone(card, card.zone)
            if choice.number is None:
                offers.append((gain, min(card.cost, self.energy), choice))
            elif 0 < choice.number <= 3 or card.uid not in unisons:
                gain -= sum([self.in_play(old) for old in self.view.visible(self.me, "unison")])
                gain = gain + 0.3 * choice.number if choice.number else -1
                unisons[card.uid] = gain, min(choice.number, self.energy), choice
        for choice, _ in self.offered("activate"):
            skill, _, _, energy = self._skill(choice)
            energy += _energy_paid(skill)
            gain = self._skill_gain(choice) + self.spending * energy
            offer = gain, min(energy, self.energy), choice
            (afterwards if bars_playing(skill) else offers).append(offer)
        offers += [(0.9 - self.in_hand(card), 0, choice) for choice, card in self.offered("grow")]
        return self.shopping([*offers, *unisons.values()], afterwards, self.energy, 0.08)

    def _attacks(self) -> Iterator[tuple[tuple[bool, float], Option]]:
        """Each with whether it is worth making, and how soon."""
        view = self.view
        foe_leader = view.visible(self.foe, "leader")[0]
        ready = {choice.card for choice, _ in self.offered("attack")}
        is_racing = len(ready) >= view.count(self.foe, "life")
        in_danger = view.count(self.me, "life") <= 3
        for choice, attacker in self.offered("attack"):
            target = view.card(choice.target or 0) or foe_leader
            stake = self.at_stake(attacker, target)
            gain = self._attack_gain(attacker, target, stake)
            gain += 3 * (is_racing and target is foe_leader)
            if (lacking := target.power - attacker.power) > 0:
                helps, cost = cheapest(self._combos_in_hand * (stake > 1.5), lacking, self.energy)
                gain = gain - cost - 0.5 if helps else -0.1
            if attacker.zone == "battle":
                gain -= 2 * (in_danger and "Blocker" in attacker.keywords)
            elif target is foe_leader:
                gain = max(gain, 0.1)  # it costs nothing, and may set off a skill
            yield (gain > 0, gain - attacker.power / 10_000), choice

    def _attack_gain(self, attacker: CardView, target: CardView, stake: float) -> float:
        """Early damage gives the defender cards, and is not worth a rested Battle Card."""
        if target.zone != "leader":
            return min(stake, 4)
        if stake < 1 and attacker.zone == "battle":
            return -0.1 if any(c.power >= attacker.power for c in self.fighters(self.foe)) else 1
        return max(stake, 1)

    @cached_property
    def _combos_in_hand(self) -> list[Help]:
        return [
            Help(option("combo", card.uid), power, _combo_price(card), self.in_hand(card))
            for card in self.view.visible(self.me, "hand")
            if (power := card.definition.combo_power)
        ]

    # The Offense and Defense Steps

    def _battle_step(self) -> Iterator[Move]:
        battle = self.battle()
        skills = [(self._skill_gain(choice), choice) for choice, _ in self.offered("activate")]
        skills.sort(key=lambda each: -each[0])
        yield from [(choice,) for gain, choice in skills[:1] if gain > _WORTHWHILE]
        yield from self._combos(*battle) if battle else [(PASS,)]
        yield from [(choice,) for gain, choice in skills[:1] if -0.5 < gain <= _WORTHWHILE]

    def _combos(self, attacker: CardView, target: CardView) -> list[Move]:
        attacking = attacker.owner == self.me
        lacking = target.power - attacker.power if attacking else attacker.power - target.power + 1
        stake = self.at_stake(attacker, target)
        if lacking <= 0 and not (attacking and stake > 1.5):
            return [(PASS,)]
        helps = [
            Help(choice, power, _combo_price(card), self._combo_cost(card))
            for choice, card in self.offered("combo")
            if (power := card.definition.combo_power)
        ]
        for choice, _ in self.offered("activate"):
            skill, card, loss, _ = self._skill(choice)
            power, cost = self.as_help(skill, card, attacker if attacking else target)
            helps += [Help(choice, power, 0, max(0.05, cost + loss))] * (
                power > 0 and cost < LOSS / 2
            )
        if attacking and stake >= LOSS:
            return self._finishing_combos(helps, lacking)
        best, cost = cheapest(helps if lacking > 0 else [], lacking, self.energy)
        return [move_of(best) if best and cost < stake - 0.5 * attacking else (PASS,)]

    def _finishing_combos(self, helps: list[Help], lacking: int) -> list[Move]:
        """All goes into an attack that would win, if the defender is unlikely to match it."""
        margin = sum([each.power for each in helps]) - lacking
        if not helps or margin < 0:
            return [(PASS,)]
        defence = 4500 * self.view.count(self.foe, "hand")
        defence += 5000 * self.view.active(self.foe, "battle")
        strongest = (max(helps, key=lambda each: each[1])[0],)
        is_settled = -lacking > 2 * defence + self.power_step
        if lacking > 0 or (margin >= defence and not is_settled):
            return [strongest, (PASS,)]
        return [(PASS,), strongest]

    def _combo_cost(self, card: CardView) -> float:
        sequel = sum(self.ability(each, card) for each in _on_combo(self.view.abilities(card.uid)))
        return max(0.05, self.in_zone(card, card.zone) - max(sequel, 0))


def _combo_price(card: CardView) -> int:
    return card.definition.combo_cost or 0


@by_node
def _as_run(ability: n.Ability, z_cost: int) -> n.Ability:
    """A keyword's skill as steps."""
    return keywords.as_run(ability, z_cost) or ability


@by_node
def _energy_paid(skill: n.Ability) -> int:
    cost = getattr(skill, "cost", ())
    return sum(len(step.colors) + step.more for step in cost if isinstance(step, n.Pay))


@by_node
def _on_combo(abilities: tuple[n.Ability, ...]) -> list[n.Ability]:
    def is_own_combo(event: n.When) -> bool:
        return event.happens == "combo" and n.This() in event.subject

    return [each for each in abilities if any(map(is_own_combo, getattr(each, "events", ())))]
