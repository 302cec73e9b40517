"""Judges card text from its AST: what would these steps gain, if they ran now?"""

from abc import ABC
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from cardlang.interpreter.previews import by_node
from cardlang.interpreter.queries import sources
from cardlang.interpreter.views import CardView
from cardlang.language import nodes as n
from cardlang.language.tree import walk
from cardlang.playtest.bots.impacts import UNJUDGED, Impacts
from cardlang.playtest.bots.worth import LOSS, is_lasting, is_on_arrival, unseen

_MOST_UNSEEN = 10
_ANY_NUMBER = 99
_TURN = 6
_ATTACHMENT = 2


@dataclass(slots=True)
class Effect:
    """An ability being thought through."""

    source: CardView
    actor: int
    named: dict[str, list[CardView]] = field(default_factory=dict)
    """The cards that earlier steps would choose, by label."""

    def player(self, who: n.Player | None) -> tuple[int, ...]:
        if who is n.Player.YOU or who is n.Player.OPPONENT:
            return (self.source.owner ^ (who is n.Player.OPPONENT),)
        return (self.actor,) if who is n.Player.ACTOR else (0, 1)


class Appraisal(Impacts, ABC):
    """Every figure is a gain for the player whose view it is."""

    def ability(
        self, ability: object, source: CardView, named: dict[str, list[CardView]] | None = None
    ) -> float:
        """Its effect less its cost, or nothing if its conditions are not met."""
        if not self.conditions_hold(ability, source):
            return 0
        effect = Effect(source, source.owner, named or {})
        paid = self.steps(getattr(ability, "cost", ()), effect)
        if paid < -LOSS / 2:
            return paid  # the game would be lost before the effect came
        return paid + self.steps(getattr(ability, "steps", ()), effect)

    def conditions_hold(self, ability: object, source: CardView) -> bool:
        for condition in getattr(ability, "conditions", ()):
            if self.view.holds(condition, source.uid) is False:
                return False
        return True

    def on_arrival(self, card: CardView) -> float:
        """What playing the card sets off, and about one use of each ability that comes later."""
        abilities = self.view.abilities(card.uid)
        if not abilities:
            return 0
        card = card._replace(zone=self.board[0], played_this_turn=True)
        gain = 0.0
        for ability in abilities:
            if isinstance(ability, n.Triggered) and is_on_arrival(ability):
                worth = self.ability(ability, card)
                gain += max(worth, 0) if ability.cost or ability.optional else worth
            elif is_lasting(ability):
                steps = (*getattr(ability, "cost", ()), *getattr(ability, "steps", ()))
                gain += 0.6 * min(max(self.steps(steps, Effect(card, card.owner)), 0), 8)
        return gain

    def steps(self, steps: Sequence[n.Step], effect: Effect) -> float:
        return sum([self.step(step, effect) for step in steps])

    def step(self, step: n.Step, effect: Effect) -> float:
        sign = 1 if effect.actor == self.me else -1
        if isinstance(step, n.CardStep):
            gain = self._on_cards(step, step.cards, effect)
            is_worn = isinstance(step, n.Attach) and self._is_attachment(step, effect.source)
            return gain + sign * _ATTACHMENT * is_worn
        match step:
            case n.Draw(count):
                each = 1 - self.in_zone(unseen(effect.actor, "deck"), "deck")
                least, most = self._bounds(count, effect)
                return sign * each * (least if each < 0 else min(most, 5))
            case n.If(condition, then, otherwise):
                holds = self.view.holds(condition, effect.source.uid)
                return self.steps(otherwise if holds is False else then, effect)
            case n.May(steps, otherwise):
                return self._best((steps, otherwise), effect.actor, effect)
            case n.Choice():
                return self._chosen(step, effect)
            case n.Perform(steps=steps, cards=cards):
                subjects = self._pool(cards, effect)[:1] if cards else []
                source = effect.source._replace(owner=effect.actor)
                return self.steps(steps, Effect(source, effect.actor, {n.SUBJECT: subjects}))
            case n.Skip(what):
                return -sign * (_TURN if what in ("turn", "main") else 1)
            case n.By(who, steps):
                if isinstance(who, n.OwnerOf):
                    doers = tuple({card.owner: 0 for card in self._pool(who.cards, effect)})
                else:
                    doers = effect.player(who)
                return sum([self.steps(steps, replace(effect, actor=p)) for p in doers])
            case n.Later(_, steps):
                return 0.7 * self.steps(steps, effect)
            case n.Damage(player, amount):
                return sum(
                    (-1 if victim == self.me else 1) * self.hit_cost(life, earlier)
                    for victim in effect.player(player)
                    for life in [self.view.count(victim, "life")]
                    for earlier in range(min(self._count(amount, effect), life + 1))
                )
            case n.Pay(colors, more):
                return -sign * self.spending * (len(colors) + more)
            case n.Cancel():
                battle = self.battle()
                if battle and step.what in ("attack", "battle"):
                    return self.threat(*battle) * (1 if battle[1].owner == self.me else -1)
                return sign
            case n.Decree("end_turn"):
                return _TURN / 2 * (-1 if self.view.turn_player == self.me else 1)
            case n.Decree(what):
                return sign * {"win": LOSS, "lose": -LOSS, "extra_turn": _TURN}.get(what, 0)
            case n.Forbid(event):
                return sign * (-0.3 if event.player is n.Player.YOU else 0.3)
            case n.Stock(_, amount):
                return sign * self.spending * self._count(amount, effect)
            case n.Alter(orbs=n.Pay(colors, more)):
                return sign * self.spending * (len(colors) + more)
            case n.Alter(by=by):
                return -sign * self.spending * by
            case n.Shuffle() | n.Roll() | n.Declare():
                return 0
        return sign * UNJUDGED

    def _best(self, ways: Sequence[Sequence[n.Step]], chooser: int, effect: Effect) -> float:
        gains = [self.steps(steps, effect) for steps in ways]
        return max(gains) if chooser == self.me else min(gains)

    def _chosen(self, choice: n.Choice, effect: Effect) -> float:
        gains = [self.steps(steps, effect) for steps in choice.options]
        if choice.at_random:
            return sum(gains) / len(gains) * choice.most
        sign = 1 if effect.player(choice.chooser)[0] == self.me else -1
        best = sorted(gains, reverse=sign > 0)[: choice.most]
        return sum([gain for k, gain in enumerate(best) if k < choice.least or sign * gain > 0])

    def _is_attachment(self, step: n.Attach, source: CardView) -> bool:
        return step.cards == n.This() and _serves_its_host(self.view.abilities(source.uid))

    def _bounds(self, count: n.Quantity, effect: Effect) -> tuple[int, int]:
        if count.least is None:
            return _ANY_NUMBER, _ANY_NUMBER
        most = _ANY_NUMBER if count.most is None else self._count(count.most, effect)
        return self._count(count.least, effect), most

    def _count(self, amount: n.Amount, effect: Effect) -> int:
        known = amount if isinstance(amount, int) else self.view.number(amount, effect.source.uid)
        return max(0, self.number(amount) if known is None else known)

    def _on_cards(self, step: n.CardStep, target: n.Target, effect: Effect) -> float:
        if isinstance(target, n.Both):
            return sum([self._on_cards(step, part, effect) for part in target.parts])
        if not isinstance(target, n.Select):
            return sum([self.impact(step, card) for card in self._pool(target, effect)])
        purpose = self.purpose(step, effect.source)
        cards = [card for pool in target.among for card in self._pool(pool, effect)]
        if isinstance(purpose, n.Play):
            cards = [self.as_played(card, effect.actor) for card in cards]
        least, most = self._bounds(target.count, effect)
        if target.position:
            cards = cards[:most]
        sign = 1 if effect.actor == self.me else -1
        gains = [sign * self.impact(purpose, card) for card in cards]
        if target.at_random and cards:
            gains = [sum(gains) / len(gains)] * len(gains)
        order = sorted(range(len(cards)), key=gains.__getitem__, reverse=True)[:most]
        least = most if isinstance(purpose, n.Show) else least  # looking does no harm
        taken = [k for place, k in enumerate(order) if place < least or gains[k] > 0]
        effect.named[target.label] = [cards[k] for k in taken]
        if purpose is not step:
            return 0
        return sign * sum([gains[k] for k in taken]) + self._toll(step, effect.named[target.label])

    def as_played(self, card: CardView, actor: int) -> CardView:
        """A card serves whoever plays it, out of either player's pile."""
        return card._replace(owner=actor) if card.owner != actor and card.uid >= 0 else card

    def _toll(self, step: n.CardStep, cards: list[CardView]) -> float:
        """Each further card that is taken from Life is dearer than the first."""
        if len(cards) < 2 or cards[0].zone != "life" or not isinstance(step, n.Move):
            return 0
        life = self.view.count(cards[0].owner, "life")
        more = sum([self.damage_cost(life - k) - self.damage_cost(life) for k in range(len(cards))])
        return more * (step.to.zone != "life") * (-1 if cards[0].owner == self.me else 1)

    def reach(self, step: n.Step, effect: Effect) -> list[CardView]:
        """The cards that the step could be done to."""
        target = getattr(step, "cards", None)
        return self._pool(target, effect) if target else []

    def purpose(self, step: n.CardStep, source: CardView | None) -> n.CardStep:
        """Cards that are only chosen or shown are judged by what a later step does to them."""
        if source and isinstance(step, n.Choose | n.Show):
            later: n.CardStep | None = _later_use(step, self.view.abilities(source.uid))
            return later or step
        return step

    def _pool(self, pool: n.Target | n.Group, effect: Effect) -> list[CardView]:
        if isinstance(pool, n.This):
            return [effect.source]
        if isinstance(pool, n.Ref):
            named = [] if pool.role == "rest" else effect.named.get(pool.label, [])
            return [card for card in named if card.owner in effect.player(pool.owner)]
        if not isinstance(pool, n.Group):
            parts = pool.parts if isinstance(pool, n.Both) else pool.among
            return [card for part in parts for card in self._pool(part, effect)]
        if refs := sources((pool,)):
            return [card for ref in refs for card in effect.named.get(ref.label, [])][:2]
        view, source = self.view, effect.source
        cards = view.members(pool, source.uid)
        if "hand" in pool.zones and source.zone != "hand":  # as it will be, once it is played
            cards = [card for card in cards if card.uid != source.uid]
        for zone in pool.zones:
            if zone in ("deck", "life", "hand", "tokens"):
                for owner in effect.player(pool.owner):
                    hidden = _MOST_UNSEEN if zone == "tokens" else view.hidden(owner, zone)
                    cards += [unseen(owner, zone)] * min(hidden, _MOST_UNSEEN)
        return cards


@by_node
def _serves_its_host(abilities: tuple[n.Ability, ...]) -> bool:
    return any(isinstance(node, n.Over) for node in walk(abilities))


@by_node
def _later_use(step: n.Choose | n.Show, abilities: tuple[n.Ability, ...]) -> n.CardStep | None:
    label = next((node.label for node in walk(step) if isinstance(node, n.Select)), None)
    for ability in abilities:
        steps = [node for node in walk(ability) if isinstance(node, n.CardStep)]
        if any(other is step for other in steps):
            for other in steps:
                cards = other.cards
                recalls = isinstance(cards, n.Ref) and cards.label == label and cards.role != "rest"
                if recalls and not isinstance(other, n.Choose | n.Show):
                    return other
    return None
