"""What One Piece's cards, Life and DON!! are worth to the planner."""

from collections.abc import Iterator
from typing import ClassVar

from cardlang.interpreter.previews import by_node
from cardlang.interpreter.views import CardView, View
from cardlang.kernel.decisions import Option, option
from cardlang.language import nodes as n
from cardlang.language.tree import walk
from cardlang.playtest.bots.measures import Measures, Move, Reserve

_DON = 1000
_MOST_DON = 10
_TURNS_AHEAD = (0.3, 0.22, 0.15)
"""What a DON!! is worth in each of the coming turns."""
_MOST_RESTED = 4


class OnePieceMeasures(Measures):
    board = ("characters", "stage")
    purse = "cost"
    step = _DON
    life_worths = (8.0, 1.7, 1.3, 1.0, 0.85, 0.75)
    last_blow = 1
    guard_price = (0.4, 0.47)
    guard_per_card = 1.15
    boosts = True
    keyword_worths: ClassVar = {"Blocker": 0.65, "Double Attack": 0.4, "Banish": 0.3}
    pauses = frozenset({"main", "block", "counter", "damage_step"})
    defence = "counter"
    error_against_people = 20

    def in_hand(self, card: CardView) -> float:
        return 0.55 + 0.24 * card.counter / _DON if card.counter else 0.7

    def in_play(self, card: CardView, power: int) -> float:
        if card.zone == "stage":
            return 1.2 + 0.3 * card.definition.cost
        body = 0.3 + 0.1 * min(power, 3000) / _DON
        return self.weights.body * body + self.weights.power * 0.42 * max(power - 3000, 0) / _DON

    def guard_of(self, card: CardView) -> int:
        return card.counter if card.zone == "hand" else 0

    def income(self, view: View, player: int) -> tuple[int, float]:
        out = view.count(player, "cost") + view.count(player, "given")
        most = min(out + view.count(player, "don_deck"), _MOST_DON)
        worths = [rate * min(out + 2 * k, most) for k, rate in enumerate(_TURNS_AHEAD, 1)]
        return min(out + 2, most), sum(worths)

    def damage(self, card: CardView) -> tuple[int, bool]:
        return damage_of(card)

    def can_attack(self, view: View, card: CardView) -> bool:
        is_settled = not card.played_this_turn or "Rush" in card.keywords
        return view.turn > 2 and card.zone != "stage" and is_settled

    def passing_power(self, view: View, card: CardView) -> int:
        return _DON * card.given * (card.owner == view.turn_player)

    def reserves(self, view: View, card: CardView) -> tuple[Reserve, ...]:
        in_hand, in_play = _defences(view.abilities(card.uid))
        if card.zone == "hand":
            return (Reserve(card.cost, in_hand, False),) if in_hand else ()
        return in_play if card.given >= _don_asked(view.abilities(card.uid))[0] else ()

    def helps(self, view: View) -> Iterator[tuple[Option, CardView]]:
        for choice in view.decision.options if view.decision else ():
            card = view.card(choice.card) if choice.card is not None else None
            if card and choice.target == view.target:
                yield choice, card

    def readied(self, view: View, card: CardView) -> float:
        least, needs_attack = _don_asked(view.abilities(card.uid)) if card.given else (0, False)
        if not least or card.given < least:
            return 0
        is_idle = needs_attack and (card.rested or not self.can_attack(view, card))
        guards = bool(_defences(view.abilities(card.uid))[1])
        return 0 if is_idle else 0.25 + 0.2 * least + 0.6 * guards

    def preparations(self, view: View) -> Iterator[Move]:
        """Giving a card the DON!! that its text asks for."""
        don = view.active(view.player, "cost")
        for choice in view.decision.options if view.decision else ():
            if choice.action == "give" and choice.card is not None:
                card, least = view.card(choice.card), _don_asked(view.abilities(choice.card))[0]
                if card and 0 < least - card.given <= don:
                    yield (choice,) * (least - card.given)

    def attack(self, view: View, choice: Option, boost: int) -> Move:
        give = option("give", choice.card)
        can_give = bool(view.decision and give in view.decision.options)
        return (*(give,) * (boost * can_give), choice)


def damage_of(card: CardView) -> tuple[int, bool]:
    return 1 + ("Double Attack" in card.keywords), "Banish" not in card.keywords


@by_node
def _don_asked(abilities: tuple[n.Ability, ...]) -> tuple[int, bool]:
    """The N of a [DON!! xN], and whether it is of use only to a card that can attack."""
    for ability in abilities:
        for condition in getattr(ability, "conditions", ()):
            match condition:
                case n.Matches(n.This(), (n.Limit("given", ">=", int(least)),)):
                    is_at_will = isinstance(ability, n.Activated | n.Permanent)
                    return least, is_at_will or "when_attacking" in getattr(ability, "timings", ())
    return 0, False


@by_node
def _defences(abilities: tuple[n.Ability, ...]) -> tuple[int, tuple[Reserve, ...]]:
    """The steps of a [Counter], and the answers to an attack that rest DON!!."""
    counter, answers = 0, list[Reserve]()
    for ability in abilities:
        timings, nodes = getattr(ability, "timings", ()), list(walk(ability))
        powers = [c.by for c in nodes if isinstance(c, n.Modify) and c.stat == "power"]
        amounts = [getattr(by, "by", by) for by in powers]
        steps = sum([abs(by) for by in amounts if isinstance(by, int)]) // _DON or 2
        if "counter" in timings:
            counter = min(steps, 6)
        for node in nodes if "on_opponents_attack" in timings else ():
            match node:
                case n.SetState(n.Select(count, (n.Group(n.Player.YOU) as don,)), "rested") if n.Is(
                    "kind", "don"
                ) in don.filters and isinstance(count.least, int):
                    uses = _MOST_RESTED if count.most is None else 1
                    answers += [Reserve(max(count.least, 1), steps, True)] * uses
    return counter, tuple(answers)
