"""Ranks the answers to a decision. What card text asks is answered alike in every game."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, pairwise

from cardlang.cards import CardDefinition
from cardlang.games import registration
from cardlang.interpreter.outcomes import declared_word
from cardlang.interpreter.previews import by_node
from cardlang.interpreter.views import CardView, View
from cardlang.kernel.decisions import DONE, NO, YES, Decision, Option
from cardlang.language import nodes as n
from cardlang.language.tree import walk, with_fields
from cardlang.playtest.bots.appraisal import Appraisal, Effect
from cardlang.playtest.bots.measures import Help, Move
from cardlang.playtest.bots.worth import Judge, unseen

Offer = tuple[float, int, Option]
"""Something to spend resources on: its gain, its price and its option."""


_MOST_HELPS = 8
_NEGLIGIBLE = 0.05


class Tactics(Appraisal, ABC):
    def __init__(self, view: View, decision: Decision, judge: Judge | None = None) -> None:
        super().__init__(view, judge)
        self.decision = decision

    @abstractmethod
    def game_moves(self) -> Iterator[Move] | None:
        """For the kinds of decision that only this game has."""

    def moves(self) -> Iterator[Move]:
        """The best first, then others that are worth a thought. There may be none."""
        return self.game_moves() or ((choice,) for choice in self._answers())

    def offered(self, action: str) -> Iterator[tuple[Option, CardView]]:
        for choice in self.decision.options:
            if choice.action == action:
                yield choice, self.card_of(choice)

    def ranked(self, gain: Callable[[Option], float]) -> list[Option]:
        """Of several copies of a card that would gain the same, only one is listed."""
        distinct: dict[object, tuple[float, Option]] = {}
        for choice in self.decision.options:
            card = None if choice.card is None else self.view.card(choice.card)
            worth = gain(choice)
            distinct.setdefault((worth, card.definition.id if card else None), (worth, choice))
        return [choice for _, choice in sorted(distinct.values(), key=lambda each: -each[0])]

    def card_of(self, choice: Option) -> CardView:
        card = None if choice.card is None else self.view.card(choice.card)
        owner = self.me if choice.target is None else choice.target
        return card or unseen(owner, choice.action.removeprefix("hidden "))

    def shopping(
        self, offers: list[Offer], afterwards: list[Offer], budget: int, rate: float
    ) -> tuple[list[Move], list[Move]]:
        """The moves that make the most of a budget, and the next best, one for each card."""
        best = self._basket(offers, budget, rate) or self._basket(afterwards, budget, rate)
        others: dict[object, Move] = {}
        for gain, _, choice in sorted(offers + afterwards, key=lambda offer: -offer[0]):
            if gain > -0.8:
                alike = self.card_of(choice).definition.id, choice.action, choice.number
                others.setdefault(alike, (choice,))
        return [(c,) for c in best], [move for move in others.values() if move[0] not in best]

    def _basket(self, offers: Sequence[Offer], budget: int, rate: float) -> list[Option]:
        """The offers that gain most within the budget, if what is not spent gains `rate` each."""
        baskets: dict[int, tuple[float, list[Offer]]] = {0: (0, [])}
        for offer in offers:
            gain, price = offer[0] - rate * offer[1], offer[1]
            for spent, (total, chosen) in list(baskets.items()) if gain > _NEGLIGIBLE else ():
                if spent + price <= budget and total + gain > baskets.get(spent + price, (0,))[0]:
                    baskets[spent + price] = total + gain, [*chosen, offer]
        best = max(baskets.values(), key=lambda basket: basket[0])[1]
        return [offer[2] for offer in sorted(best, key=lambda offer: (offer[1] > 0, -offer[0]))]

    def power_given(
        self, steps: Sequence[n.Step], effect: Effect, fighter: CardView
    ) -> tuple[int, float]:
        """The power that the steps add to this card's side of the battle, and their other gains."""
        power, gain, battle = 0, 0.0, self.battle()
        for step in steps:
            if isinstance(step, n.If):
                holds = self.view.holds(step.condition, effect.source.uid)
                branch = step.otherwise if holds is False else step.then
                more, other = self.power_given(branch, effect, fighter)
                power, gain = power + more, gain + other
                continue
            worth = self.step(step, effect)
            changes = step.changes if isinstance(step, n.Grant) else ()
            amounts = [c.by for c in changes if isinstance(c, n.Modify) and c.stat == "power"]
            by = sum(map(self.number, amounts))
            reached = {card.uid for card in self.reach(step, effect)} if by else set()
            rival = battle and battle[battle[0].uid == fighter.uid]
            if fighter.uid in reached if by > 0 else rival and rival.uid in reached:
                power += abs(by)
            elif battle and battle[0].owner != self.me and worth >= self.threat(*battle) > 0:
                power += battle[0].power  # it stops the attack in some other way
            else:
                gain += worth
        return power, gain

    def as_help(self, ability: object, card: CardView, fighter: CardView) -> tuple[int, float]:
        """The power that using an ability in battle is as good as, and what it costs besides."""
        if not self.conditions_hold(ability, card):
            return 0, 0
        effect = Effect(card, self.me)
        paid = self.steps(getattr(ability, "cost", ()), effect)
        power, gain = self.power_given(getattr(ability, "steps", ()), effect, fighter)
        return power, -paid - gain

    def blocks(self) -> Iterator[Move]:
        battle = self.battle()

        def gain(choice: Option) -> float:
            if choice.card is None or battle is None:
                return 0
            return self.threat(*battle) - self.threat(battle[0], self.card_of(choice)) - 0.05

        return ((choice,) for choice in self.ranked(gain))

    def _answers(self) -> Iterable[Option]:
        decision = self.decision
        about, options = decision.about, decision.options
        source = None if decision.source is None else self.view.card(decision.source)
        match decision.kind:
            case "cards" | "alike" if isinstance(about, n.CardStep):
                step = self.purpose(about, source)
                found = self.ranked(lambda choice: self.picked(step, choice))
                return found[:1] if decision.kind == "alike" else found
            case "amount" if source:
                return options[:1] if self._wants_more(about, source) else options[-1:]
            case "whose" if isinstance(about, n.CardStep):
                pools = getattr(about.cards, "among", ())
                zone = next((z for pool in pools for z in getattr(pool, "zones", ())), "deck")
                return self.ranked(lambda each: self.impact(about, unseen(each.number or 0, zone)))
            case "optional" if source:
                return (YES, NO) if self._offer(about, source) >= 0 else (NO, YES)
            case "option" if source and isinstance(about, n.Choice):
                ways, effect = ((), *about.options), Effect(source, source.owner)
                return self.ranked(lambda each: self.steps(ways[each.number or 0], effect))
            case "declare" if source:
                return [self._commonest(source)]
            case "another":
                return (YES,) if self.in_zone(unseen(self.me, "deck"), "deck") < 1 else (NO,)
            case "number":
                return options[len(options) // 3 :][:1]
        return options[:1]

    def picked(self, step: n.CardStep, choice: Option) -> float:
        if choice == DONE:
            return -0.001  # what does no harm is done
        card = self.card_of(choice)
        if isinstance(step, n.Play):
            card = self.as_played(card, self.me)
        if isinstance(step, n.Attach) and (card.zone == "leader" or card.zone in self.board):
            return self.as_host(step, card)
        return self.impact(step, card)

    def as_host(self, step: n.Attach, card: CardView) -> float:
        return self.impact(step, card)

    def _commonest(self, source: CardView) -> Option:
        """The word on most of the cards in sight, of the opponent's if the text speaks of them."""
        owner = self.me ^ _names_opponent(self.view.abilities(source.uid))
        cards = [card.definition for card in self.view.cards.values() if card.owner == owner]
        seen = Counter(word for card in cards for word in _declarable(card))
        return max(self.decision.options, key=lambda each: seen[declared_word(each)])

    def _wants_more(self, step: object, source: CardView) -> bool:
        if not isinstance(step, n.CardStep):
            return True
        use = with_fields(self.purpose(step, source), cards=step.cards)
        return isinstance(use, n.Show) or self.step(use, Effect(source, self.me)) >= 0.001

    def _offer(self, about: object, source: CardView) -> float:
        effect = Effect(source, self.me)
        if isinstance(about, n.May):
            sequel = _sequel(about, self.view.abilities(source.uid))
            return self.steps((*about.steps, *sequel), effect) - self.steps(about.otherwise, effect)
        if isinstance(about, n.Replacement):
            return 2 + self.steps(about.steps, effect)
        if isinstance(about, n.Activated):
            return 1  # the card is spent already
        return self.ability(about, source)


def cheapest(helps: Sequence[Help], needed: int, purse: int) -> tuple[list[Help], float]:
    """The helps that add this much power at the least loss, and that loss. None, if none do."""
    best: tuple[list[Help], float] = ([], 0)
    helps = sorted(helps, key=lambda each: each.worth / each.power)[:_MOST_HELPS]
    if sum([each.power for each in helps]) < needed:
        return best
    for size in range(1, len(helps) + 1):
        for chosen in combinations(helps, size):
            if sum([each.power for each in chosen]) >= needed:
                worth = sum([each.worth for each in chosen])
                is_better = not best[0] or worth < best[1]
                if is_better and (size == 1 or sum([each.price for each in chosen]) <= purse):
                    best = list(chosen), worth
        if best[0] and size > len(best[0]):
            break
    return best


def move_of(helps: Sequence[Help]) -> Move:
    return tuple([each.choice for each in helps])


@by_node
def bars_playing(ability: n.Ability) -> bool:
    """Whether it stops its own player from playing cards, and so should come last."""
    bans = [node.event for node in walk(ability) if isinstance(node, n.Forbid)]
    return any(ban.happens == "play" and ban.player is not n.Player.OPPONENT for ban in bans)


@by_node
def _names_opponent(abilities: tuple[n.Ability, ...]) -> bool:
    players = (getattr(node, key, None) for node in walk(abilities) for key in ("owner", "player"))
    return n.Player.OPPONENT in players


def _declarable(card: CardDefinition) -> tuple[str, ...]:
    return (card.category, *card.colors, *card.attributes, *(word for _, word in card.terms))


@by_node
def _sequel(offer: n.May, abilities: tuple[n.Ability, ...]) -> tuple[n.Step, ...]:
    """What follows an offer "if you do"."""
    for node in walk(abilities):
        for steps in (getattr(node, "steps", ()), getattr(node, "then", ())):
            for step, following in pairwise(steps):
                if step is offer and isinstance(following, n.If) and following.condition == n.Did():
                    return following.then
    return ()


def tactics_of(game: str) -> type[Tactics]:
    return registration(game).tactics()
