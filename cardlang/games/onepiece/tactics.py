"""One Piece's rules of thumb: spend all DON!!, attack with enough power, counter when it pays."""

from collections.abc import Iterator
from functools import cached_property
from typing import ClassVar

from cardlang.games.onepiece.measures import damage_of
from cardlang.interpreter.previews import by_node
from cardlang.interpreter.views import CardView
from cardlang.kernel.decisions import END_TURN, NO, PASS, YES, option
from cardlang.language import nodes as n
from cardlang.language.tree import walk
from cardlang.playtest.bots.measures import Help, Move
from cardlang.playtest.bots.tactics import Offer, Tactics, bars_playing, cheapest, move_of
from cardlang.playtest.bots.worth import LOSS, given_asked

_DON = 1000
_MOST_CHARACTERS = 5


class OnePieceTactics(Tactics):
    board = ("characters", "stage")
    resources = ("cost", "given")
    power_step = _DON
    life_worths = (LOSS, 2.0, 1.3, 0.9, 0.7, 0.6)
    keyword_worths: ClassVar = {"Blocker": 0.9, "Double Attack": 0.8, "Banish": 0.5}
    spending = 0.18

    # Worth

    def in_hand(self, card: CardView) -> float:
        if card.definition.category == "character":
            return 0.6 + card.counter / 4000 + min(card.definition.power, 7000) / 25_000
        return 0.9

    def in_play(self, card: CardView) -> float:
        if card.definition.category != "character":
            return 1.6 + self.text_worth(card)
        return 0.3 + card.definition.power / 3000 + self.text_worth(card)

    def as_resource(self, owner: int) -> float:
        """With nearly all of them out, the next DON!! Phase makes up for any loss."""
        return 0.7 if self.view.count(owner, "don_deck") > 2 else 0.3

    def attached(self, card: CardView) -> float:
        if card.zone not in (*self.resources, "don_deck"):
            return super().attached(card)
        return self.spending * (card.rested and self.view.turn > 2)

    def as_host(self, step: n.Attach, card: CardView) -> float:
        is_ready = not card.rested and self.can_attack(card)
        return is_ready * (1 + min(card.power, 5000) / 5000) + (self._don_wanted(card) > 0) / 4

    def can_attack(self, card: CardView) -> bool:
        if self.view.turn <= 2 or card.zone == "stage":
            return False
        return not card.played_this_turn or "Rush" in card.keywords

    def damage(self, attacker: CardView) -> tuple[int, bool]:
        return damage_of(attacker.keywords)

    def hit_cost(self, life: int, earlier: int) -> float:
        return self.damage_cost(life - earlier) if earlier < max(life, 1) else 0  # 7-1-4-1-1

    # Decisions

    def game_moves(self) -> Iterator[Move] | None:
        match self.decision.kind:
            case "main":
                return self._main_phase()
            case "counter":
                return self._counters()
            case "block":
                return self.blocks()
            case "trigger":
                card = self.view.card(self.decision.source or 0)
                use = card and self._trigger_gain(card) >= self.in_hand(card)
                return iter([(YES,), (NO,)] if use else [(NO,), (YES,)])
            case "make_room":
                ranked = self.ranked(lambda each: -self.in_zone(self.card_of(each), "characters"))
                return ((each,) for each in ranked)
            case "mulligan":
                hand = self.view.visible(self.me, "hand")
                early = [c for c in hand if c.definition.category == "character" and c.cost <= 5]
                return iter([(option("keep" if len(early) >= 2 else "redraw"),)])
        return None

    def _trigger_gain(self, card: CardView) -> float:
        """It may be only to use the card's [Main] or [Counter] effect."""
        about, card = self.decision.about, card._replace(zone="resolving")
        for step in getattr(about, "steps", ()):
            if isinstance(step, n.Use):
                return self._timed(card, step.timing)
        return self.ability(about, card)

    def _timed(self, card: CardView, timing: str) -> float:
        abilities = _with_timing(self.view.abilities(card.uid)).get(timing, ())
        return sum([self.ability(ability, card) for ability in abilities])

    # The Main Phase

    @cached_property
    def don(self) -> int:
        return self.view.active(self.me, "cost")

    @cached_property
    def targets(self) -> dict[int, list[int]]:
        """What each card can attack."""
        found: dict[int, list[int]] = {}
        for action, attacker, target, _ in self.decision.options:
            if action == "attack" and attacker is not None and target is not None:
                found.setdefault(attacker, []).append(target)
        return found

    @cached_property
    def foe_leader(self) -> CardView:
        return self.view.visible(self.foe, "leader")[0]

    def _main_phase(self) -> Iterator[Move]:
        attackers = sorted(filter(None, map(self.view.card, self.targets)), key=lambda c: c.power)
        if finishing := self._finishing_blow(attackers):
            yield finishing
        wanted, others = self._purchases(bool(attackers))
        yield from wanted[:1]
        if not wanted and (move := self._don_for_abilities()):
            yield move
        attacks = self._attacks(attackers)
        yield from attacks[:1]
        if not (wanted or attacks):
            yield (END_TURN,)
        yield from wanted[1:2]
        yield from others[:2]

    def _purchases(self, can_attack: bool) -> tuple[list[Move], list[Move]]:
        """The plays and abilities that make the most of the active DON!!, and the next best."""
        offers: list[Offer] = []
        afterwards: list[Offer] = []
        for choice, card in self.offered("play"):
            offers.append((self._play_gain(card), min(card.cost, self.don), choice))
        for choice, card in self.offered("activate"):
            abilities = _with_timing(self.view.abilities(card.uid))["activate_main"]
            ability = abilities[(choice.number or 1) - 1]
            price = _don_rested(ability)
            offer = self.ability(ability, card) + self.spending * price, price, choice
            (afterwards if bars_playing(ability) else offers).append(offer)
        rate = self.spending if can_attack else 0.02
        return self.shopping(offers, afterwards, self.don, rate)

    def _play_gain(self, card: CardView) -> float:
        gain = -self.in_hand(card)
        if card.definition.category == "event":
            return gain + self._timed(card._replace(zone="trash"), "main")
        zone = "stage" if card.definition.category == "stage" else "characters"
        if self.view.count(self.me, zone) >= (1 if zone == "stage" else _MOST_CHARACTERS):
            gain -= min([self.in_play(other) for other in self.view.visible(self.me, zone)])
        return gain + self.in_play(card) + self.on_arrival(card) + ("Rush" in card.keywords)

    def _don_wanted(self, card: CardView) -> int:
        """How many more DON!! would turn on one of its abilities."""
        least: int = _don_condition(self.view.abilities(card.uid))[0]
        return max(0, least - card.given)

    def _don_for_abilities(self) -> Move:
        """For those that do not wait for an attack, such as a keyword that is gained."""
        for choice, card in self.offered("give"):
            if 0 < (wanted := self._don_wanted(card)) <= self.don:
                uses = _don_condition(self.view.abilities(card.uid))[1]
                rushes = "Rush" in uses and card.played_this_turn and self.view.turn > 2
                if rushes or ("outside battle" in uses and card.uid not in self.targets):
                    return (choice,) * wanted
        return ()

    def _attack(self, attacker: CardView, target: CardView, don: int) -> Move:
        give = option("give", attacker.uid)
        gifts = (give,) * min(don, self.don) if give in self.decision.options else ()
        return (*gifts, option("attack", attacker.uid, target.uid))

    def _finishing_blow(self, attackers: list[CardView]) -> Move:
        """With enough attacks to win, all DON!! is spread to make each hard to counter."""
        view, leader = self.view, self.foe_leader
        hits = view.count(self.foe, "life") + 1
        if len(attackers) < hits:
            return ()
        guards = view.visible(self.foe, "characters")
        hits += sum("Blocker" in card.keywords and not card.rested for card in guards)
        able = [card for card in attackers if leader.uid in self.targets[card.uid]]
        best: tuple[float, Move] = (0, ())
        for count in range(hits, len(able) + 1):
            team = able[-count:]
            powers = [card.power for card in team]
            for _ in range(self.don):
                powers[powers.index(min(powers))] += _DON
            # To survive, the defender must stop the weakest of the attacks that are to spare.
            needs = sorted([power - leader.power + _DON for power in powers])
            defence = 900 * view.count(self.foe, "hand") + 500 * hits
            margin = sum(needs[: count - hits + 1]) - defence
            if needs[0] > 0 and margin > best[0]:
                best = margin, self._attack(team[0], leader, (powers[0] - team[0].power) // _DON)
        return best[1]

    def _attacks(self, attackers: list[CardView]) -> list[Move]:
        """Each attack that is worth its DON!!, the weakest first, with a share of what is spare."""
        spare = self.don - self._don_for_counters()
        planned: list[tuple[CardView, CardView, int]] = []
        taken: set[int] = set()
        for attacker in reversed(attackers):
            choices = [
                (self._attack_gain(attacker, target) - self.spending * needed, needed, target)
                for uid in self.targets[attacker.uid]
                if uid not in taken and (target := self.view.card(uid))
                if (needed := max(0, -((attacker.power - target.power) // _DON))) <= max(spare, 0)
            ]
            gain, needed, target = max(choices, key=lambda c: c[0], default=(0, 0, attacker))
            if gain > 0:
                spare -= needed
                planned.append((attacker, target, needed))
                taken |= {target.uid} - {self.foe_leader.uid}
        gifts = [needed for _, _, needed in planned]
        for place, (attacker, _, needed) in enumerate(planned):
            if 0 < (more := self._don_wanted(attacker) - needed) <= spare:
                gifts[place], spare = needed + more, spare - more
        for _ in range(spare if planned else 0):
            edges = [a.power + _DON * gifts[k] - t.power for k, (a, t, _) in enumerate(planned)]
            gifts[edges.index(min(edges))] += 1
        moves = [self._attack(a, t, k) for (a, t, _), k in zip(planned, gifts, strict=True)]
        return moves[::-1]

    def _attack_gain(self, attacker: CardView, target: CardView) -> float:
        """The defender pays the stake or a counter, whichever is less; the attacker is exposed."""
        gain = min(self.at_stake(attacker, target), 2.6 if target.zone == "leader" else 4) * 0.6
        gain = max(gain, 0.9) if target.zone == "leader" else gain
        if attacker.zone == "characters":
            if attacker.power < 5000:
                gain -= 0.2 * self.in_play(attacker)
            if "Blocker" in attacker.keywords and self._is_in_danger:
                gain -= 2
        return gain

    @cached_property
    def _is_in_danger(self) -> bool:
        attacks = 1 + self.view.count(self.foe, "characters")
        return self.view.count(self.me, "life") < min(attacks, 3)

    def _don_for_counters(self) -> int:
        events = [
            card.cost
            for card in self.view.visible(self.me, "hand")
            if card.cost <= self.don and "counter" in _with_timing(self.view.abilities(card.uid))
        ]
        return min(events, default=0) if self.don else 0

    # The Counter Step

    def _counters(self) -> Iterator[Move]:
        battle = self.battle()
        if battle is None or battle[0].power < battle[1].power:
            yield (PASS,)
            return
        attacker, target = battle
        helps: list[Help] = []
        for choice, card in self.offered("counter"):
            if choice.target == target.uid:
                helps.append(Help(choice, card.counter, 0, self.in_hand(card)))
            elif choice.target is None and (found := self._counter_event(card, target)):
                helps.append(Help(choice, found[0], card.cost, found[1]))
        best, cost = cheapest(helps, attacker.power - target.power + 1, self.don)
        yield move_of(best) if best and cost < self.at_stake(*battle) else (PASS,)

    def _counter_event(self, card: CardView, target: CardView) -> tuple[int, float] | None:
        """The power that it is as good as, and what it costs beyond that."""
        power, cost = 0, self.in_hand(card) - 0.3
        for ability in _with_timing(self.view.abilities(card.uid)).get("counter", ()):
            given, paid = self.as_help(ability, card._replace(zone="trash"), target)
            power, cost = power + given, cost + paid
        return (power, max(cost, 0.05)) if power > 0 else None


@by_node
def _with_timing(abilities: tuple[n.Ability, ...]) -> dict[str, list[n.Activated]]:
    found: dict[str, list[n.Activated]] = {}
    for ability in abilities:
        if isinstance(ability, n.Activated):
            for timing in ability.timings:
                found.setdefault(timing, []).append(ability)
    return found


@by_node
def _don_rested(ability: n.Activated) -> int:
    return sum(
        step.cards.count.least
        for step in ability.cost
        if isinstance(step, n.SetState)
        and isinstance(step.cards, n.Select)
        and isinstance(step.cards.count.least, int)
        and n.Is("kind", "don") in walk(step)
    )


@by_node
def _don_condition(abilities: tuple[n.Ability, ...]) -> tuple[int, frozenset[str]]:
    """The N of a [DON!! xN], and what it is for."""
    for ability in abilities:
        if least := given_asked(ability):
            uses = {node.value for node in walk(ability) if isinstance(node, n.Gain)}
            if "Blocker" in uses or {*getattr(ability, "timings", ())} - {"when_attacking"}:
                uses.add("outside battle")
            return least, frozenset(uses)
    return 0, frozenset()
