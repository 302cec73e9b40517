"""What cards and positions are worth. The unit is one ordinary card in hand."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import ClassVar

from cardlang.cards import CardDefinition
from cardlang.interpreter.previews import by_node
from cardlang.interpreter.views import CardView, View
from cardlang.language import nodes as n

UNSEEN = CardDefinition("", "", "")
LOSS = 50.0
"""What losing the game costs."""

Judge = Callable[[int, str], float]
"""Says better than the table what the card with this uid is worth in the hand, or in play."""

_LOW_DECK = 6


class Worth(ABC):
    """One player's judgement at one moment. Each game fills in its own measures."""

    board: ClassVar[tuple[str, ...]]
    """The zones of the cards in play, other than the Leader."""
    resources: ClassVar[tuple[str, ...]]
    """The zones of what pays for cards; the first is where it can be spent."""
    power_step: ClassVar[int]
    """The usual gap between two powers."""
    life_worths: ClassVar[tuple[float, ...]]
    """What it costs to take damage, beyond the card that it gives, with 0, 1, 2, ... Life."""
    keyword_worths: ClassVar[Mapping[str, float]]
    spending: ClassVar[float]
    """What having one more resource to spend this turn is worth."""

    def __init__(self, view: View, judge: Judge | None = None) -> None:
        self.view, self._judge = view, judge
        self.me = view.player
        self.foe = 1 - view.player

    @abstractmethod
    def in_hand(self, card: CardView) -> float: ...

    @abstractmethod
    def in_play(self, card: CardView) -> float: ...

    @abstractmethod
    def as_resource(self, owner: int) -> float:
        """What it is worth to keep one, or to gain one."""

    @abstractmethod
    def can_attack(self, card: CardView) -> bool:
        """Whether it could, if it were active."""

    def in_zone(self, card: CardView, zone: str) -> float:
        """What the card would be worth to its owner there."""
        if self._judge and card.uid >= 0 and (zone == "hand" or zone in self.board):
            return self._judge(card.uid, zone)
        if zone == "hand":
            return 1 if card.definition is UNSEEN else self.in_hand(card)
        if zone in self.board:
            return 2.5 if card.definition is UNSEEN else self.in_play(card)
        if zone in self.resources:
            return self.as_resource(card.owner)
        if zone == "life":
            return 1 + self.damage_cost(self.view.count(card.owner, zone) + (card.zone != zone))
        if zone == "deck":
            return max(0, _LOW_DECK - self.view.count(card.owner, zone)) ** 2 / 4
        return 0

    def damage_cost(self, life: int) -> float:
        return self.life_worths[min(max(life, 0), len(self.life_worths) - 1)]

    def text_worth(self, card: CardView) -> float:
        """What its keywords and lasting abilities add to a card in play."""
        worths = self.keyword_worths
        lasting = sum(map(is_lasting, self.view.abilities(card.uid)))
        return 0.3 * lasting + sum([worths.get(word, 0) for word in sorted(card.keywords)])

    def fighters(self, player: int) -> list[CardView]:
        """The Leader first."""
        view = self.view
        return [card for zone in ("leader", *self.board) for card in view.visible(player, zone)]

    def battle(self) -> tuple[CardView, CardView] | None:
        """The attacker and its target."""
        view = self.view
        attacker, target = view.attacker, view.target
        if attacker is None or target is None:
            return None
        fighters = view.card(attacker), view.card(target)
        return (fighters[0], fighters[1]) if fighters[0] and fighters[1] else None

    def at_stake(self, attacker: CardView, target: CardView) -> float:
        """What the target's owner loses if the attack succeeds."""
        if target.zone != "leader":
            return self.in_play(target)
        hits, gives_cards = self.damage(attacker)
        life = self.view.count(target.owner, "life")
        return sum([self.hit_cost(life, hit) + (not gives_cards) for hit in range(hits)])

    @abstractmethod
    def damage(self, attacker: CardView) -> tuple[int, bool]:
        """How much it deals, and whether the Life cards go to the hand."""

    def hit_cost(self, life: int, earlier: int) -> float:
        """Of one point of damage, after `earlier` points of the same attack."""
        return self.damage_cost(life - earlier)


def unseen(owner: int, zone: str) -> CardView:
    """Stands for a hidden card."""
    return CardView(-1, UNSEEN, owner, zone, 0, 0, 0, frozenset(), False, False, False, None, 0)


@by_node
def is_on_arrival(ability: n.Triggered) -> bool:
    own = [when.happens for when in ability.events if n.This() in when.subject]
    return "on_play" in ability.timings or "play" in own


@by_node
def is_lasting(ability: n.Ability) -> bool:
    """Whether it is of use for as long as its card is in play."""
    if isinstance(ability, n.Activated):
        return any(timing.startswith("activate") for timing in ability.timings)
    if isinstance(ability, n.Triggered):
        return not is_on_arrival(ability)
    return isinstance(ability, n.Permanent | n.Replacement)


def given_asked(ability: n.Ability) -> int:
    """How many resources its card must have been given for it to work."""
    for condition in getattr(ability, "conditions", ()):
        match condition:
            case n.Matches(n.This(), (n.Limit("given", ">=", int(least)),)):
                return least
    return 0
