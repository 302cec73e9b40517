"""One player's side of the table, in numbers that name no card."""

from collections import Counter
from typing import NamedTuple

from cardlang.interpreter.previews import by_node
from cardlang.interpreter.views import CardView, View
from cardlang.kernel.state import NO_CARD
from cardlang.language import nodes as n
from cardlang.playtest.bots.measures import Measures, Reserve
from cardlang.playtest.bots.worth import is_lasting

_UNSEEN_CARD = 1.0
_ABILITY = 0.3
_SPARE_CARD = 0.03
"""In the discard pile, or under another card."""
_LEADER_STEP = 0.2
_BACK_SIDE = 1.5
_DISARMED = 0.5
_LOW_DECK = 6
_FULL_HAND = 4
_CROWDING = 0.015
_TURNS_AHEAD = (0.11, 0.07)
"""For next turn and the one after: the worth of each resource that the hand has a use for."""


class Fighter(NamedTuple):
    uid: int
    power: int
    lasting_power: int
    """What it will have next turn."""
    worth: float
    hits: int
    gives_cards: bool
    blocks: bool
    rested: bool
    is_ready: bool
    """It can attack now."""
    returns: bool
    """It can attack in its player's next turn."""
    relish: float
    """What its own text adds to an attack."""


class Passing(NamedTuple):
    """The effects that end with this turn."""

    power: Counter[int]
    others: set[tuple[int, object]]
    """A card with a keyword, or with the aspect of an effect."""
    banned: set[int]
    """The cards that an effect keeps from attacking, for however long."""


def passing_effects(view: View) -> Passing:
    found = Passing(Counter(), set(), set())
    for effect in view.modifiers:
        if effect.aspect == "cannot attack":
            found.banned.add(effect.card)
        is_now = effect.ends_for in (None, view.turn_player) and effect.not_before <= view.turn
        if effect.card != NO_CARD and is_now and effect.ends in ("battle_end", "turn_end"):
            if effect.aspect == "power" and isinstance(effect.value, int):
                found.power[effect.card] += effect.value
            found.others.add((effect.card, effect.value or effect.aspect))
    return found


class Side:
    def __init__(
        self, view: View, player: int, measures: Measures, passing: Passing, known: View
    ) -> None:
        """Only the cards that are `known` count for what they are: a trial's others are guesses."""
        self.life = view.count(player, "life")
        self.purse = view.active(player, measures.purse)
        weights = measures.weights
        self.income, income_worth = measures.income(view, player)
        self.material = weights.income * income_worth
        self.fighters: list[Fighter] = []
        """The Leader first."""
        self.reserves: list[Reserve] = []
        self.guards: list[tuple[int, float]] = []
        """The power and the worth of each card that is known to be of use in defence."""
        self.keeping: dict[int, float] = {}
        """What each card would be missed by."""
        self.hand = view.count(player, "hand")
        self._measures = measures
        for zone in ("leader", *measures.board):
            for card in view.visible(player, zone):
                self._add_in_play(view, card, passing)
        is_own = player == view.player
        held = [card for card in view.visible(player, "hand") if is_own and known.card(card.uid)]
        self._add_hand(view, held)
        self.unseen = self.hand - len(held)
        self.guard = sum([power for power, _ in self.guards]) / measures.step
        self.guard += self.unseen * measures.guard_per_card
        self.card_worth = _UNSEEN_CARD * weights.hand
        crowding = weights.crowded_hand * _CROWDING * min(max(0, self.hand - _FULL_HAND), 12) ** 2
        lives = sum([self.card_worth + self.stake(left) for left in range(1, self.life + 1)])
        deck = view.count(player, "deck")
        self.material += (
            lives + self.unseen * self.card_worth - crowding
            - _SPARE_CARD * deck - max(0, _LOW_DECK - deck) ** 2 / 3
        )  # fmt: skip

    def stake(self, life: int) -> float:
        worths = self._measures.stakes
        return worths[min(max(life, 0), len(worths) - 1)]

    def guard_with(self, purse: int) -> float:
        """With the defences that so many resources pay for."""
        guard = self.guard
        for price, steps, _ in self.reserves:
            if price <= purse:
                purse, guard = purse - price, guard + steps
        return guard

    def _add_in_play(self, view: View, card: CardView, passing: Passing) -> None:
        measures, weights, uid = self._measures, self._measures.weights, card.uid
        lasting, relish = _text_of(view.abilities(uid))
        power = card.power - passing.power[uid] - measures.passing_power(view, card)
        worth = weights.ability * (_ABILITY * lasting + measures.readied(view, card))
        worth += _SPARE_CARD * card.under
        for word in card.keywords:
            if (uid, word) not in passing.others:
                worth += weights.keyword * measures.keyword_worths.get(word, 0)
        if card.zone == "leader":
            worth += weights.leader * (
                _LEADER_STEP * power / measures.step + _BACK_SIDE * card.flipped
            )
        else:
            worth += measures.in_play(card, (power + card.definition.power) // 2)
        bans = view.bans(uid)
        if "attack" in bans and uid not in passing.banned and card.zone != "leader":
            worth *= _DISARMED  # by its text, and so for good
        is_able = bool(card.definition.power or card.power)
        returns = is_able and not any(
            (uid, f"cannot {deed}") not in passing.others
            and (card.rested or deed in ("attack", "rest"))
            for deed in bans
        )
        is_ready = is_able and not (card.rested or "attack" in bans or "rest" in bans)
        is_ready = is_ready and card.owner == view.turn_player and measures.can_attack(view, card)
        blocks = "Blocker" in card.keywords and "rest" not in bans
        self.material += worth
        self.keeping[uid] = worth
        self.fighters.append(
            Fighter(
                uid, card.power, power, worth, *measures.damage(card), blocks, card.rested,
                is_ready, returns, relish,
            )
        )  # fmt: skip
        if card.owner == view.player:
            self.reserves += measures.reserves(view, card)
        if guard := measures.guard_of(card):
            self.guards.append((guard, worth))

    def _add_hand(self, view: View, hand: list[CardView]) -> None:
        """A card is worth more if it is what the next turns' resources would go to."""
        measures, budgets = self._measures, [self.income, self.income + 1]
        for card in sorted(hand, key=lambda card: (-card.cost, card.uid)):
            worth = measures.weights.hand * measures.in_hand(card)
            reserves = measures.reserves(view, card)
            for turn, rate in enumerate(_TURNS_AHEAD):
                if not reserves and card.cost <= budgets[turn]:
                    budgets[turn] -= card.cost
                    worth += measures.weights.curve * rate * card.cost
                    break
            self.material += worth
            self.keeping[card.uid] = worth
            self.reserves += reserves
            if guard := measures.guard_of(card):
                self.guards.append((guard, worth))


@by_node
def _text_of(abilities: tuple[n.Ability, ...]) -> tuple[int, float]:
    """How many abilities are of use while the card is in play, and what they add to an attack."""

    def is_on_attack(ability: n.Ability) -> bool:
        events = getattr(ability, "events", ())
        is_own = any(each.happens == "attack" and n.This() in each.subject for each in events)
        return is_own or "when_attacking" in getattr(ability, "timings", ())

    return sum(map(is_lasting, abilities)), 0.4 * any(map(is_on_attack, abilities))
