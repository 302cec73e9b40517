"""Compiles what text asks about the board: which cards, how many, and whether something is so."""

import operator
from collections.abc import Callable, Sequence, Set
from functools import partial
from typing import TYPE_CHECKING, TypeVar, assert_never

from cardlang.interpreter.faces import Test, every
from cardlang.interpreter.happenings import Happening
from cardlang.interpreter.patterns import pattern
from cardlang.interpreter.terms import Terms
from cardlang.kernel.machine import Frame
from cardlang.kernel.state import Card
from cardlang.language import nodes as n
from cardlang.language.filters import kind_of
from cardlang.language.tokens import name_key
from cardlang.language.unbound import EACH
from cardlang.language.walking import walk

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

Cards = Callable[["Game", Frame], list[Card]]
Number = Callable[["Game", Frame], int]
Fits = Callable[["Game", Frame, Card], bool]

T = TypeVar("T")

THIS = "this"
GONE = "gone "
"""Before a slot's name, in `frame.values`: its cards that have moved on, but still count."""
_YOU, _OPPONENT, _ACTOR = n.Player.YOU, n.Player.OPPONENT, n.Player.ACTOR  # slow to look up
EVERY = "\0"
"""Among a card's names, types, colours or attributes: it has them all."""
OPERATORS = {
    "<": operator.lt, "<=": operator.le, "==": operator.eq, ">=": operator.ge, ">": operator.gt,
}  # fmt: skip


def actor(frame: Frame) -> int:
    acting: int = frame.values.get("actor", frame.player)
    return acting


def players(player: n.Player | None, game: "Game", frame: Frame) -> tuple[int, ...]:
    if player is _YOU:
        return (frame.player,)
    if player is _OPPONENT:
        return (1 - frame.player,)
    if player is _ACTOR:
        return (actor(frame),)
    return (game.state.turn_player, 1 - game.state.turn_player)


def slot(ref: n.Ref) -> str:
    """Where a frame keeps the cards that a reference means."""
    return ref.label if ref.role in ("that", "drawn") else f"{ref.label} {ref.role}"


def _overlap(ours: Set[str], theirs: Set[str]) -> bool:
    return bool(ours & theirs or (ours and theirs and EVERY in ours | theirs))


def card_by_card(
    node: object, value: Callable[["Game", Frame, Card], T]
) -> Callable[["Game", Frame, Card], T]:
    """Lets an "it" in the node mean the card that the value is worked out for."""
    if not any(isinstance(ref, n.Ref) and ref.label == EACH for ref in walk(node)):
        return value

    def for_card(game: "Game", frame: Frame, card: Card) -> T:
        about = frame.copy()
        about.cards[EACH] = (card.uid,)
        return value(game, about, card)

    return for_card


def _latest(game: "Game", event: n.When, uid: int) -> list[Happening]:
    """Any time before that, it was another card (3-1-6)."""
    return [seen for kind, seen in game.history if kind == event.happens and seen.card == uid][-1:]


class Queries:
    def __init__(self, terms: Terms) -> None:
        self.terms = terms

    def players(self, player: n.Player) -> Callable[["Game", Frame], tuple[int, ...]]:
        return partial(players, player)

    def cards(self, target: n.Target | n.Group) -> Cards:
        """Every card that the target could mean. Nothing is chosen."""
        match target:
            case n.This():
                return lambda game, frame: [
                    game.state.cards[uid] for uid in frame.cards.get(THIS, (frame.source,))
                ]
            case n.Ref():
                return self._recalled(target)
            case n.Group():
                return self._group(target)
            case n.Select():
                return self.union(target.among)
            case n.Both():
                return self.union(target.parts)
        assert_never(target)

    def union(self, pools: Sequence[n.Target | n.Group]) -> Cards:
        parts = [self.cards(pool) for pool in pools]
        if len(parts) == 1:
            return parts[0]

        def joined(game: "Game", frame: Frame) -> list[Card]:
            found: list[Card] = []
            for part in parts:
                found += part(game, frame)
            return list(dict.fromkeys(found))

        return joined

    def _recalled(self, ref: n.Ref) -> Cards:
        key, kinds = slot(ref), ref.kind.split("/")
        return lambda game, frame: [
            game.state.cards[uid]
            for uid in frame.cards.get(key, ())
            if not ref.kind or game.faces[uid].kind in kinds
        ]

    def zones(self, group: n.Group) -> tuple[str, ...]:
        on_field = self.terms.field.get(kind_of(group), ())
        named = group.zones or ("field",)
        return tuple(zone for name in named for zone in (on_field if name == "field" else (name,)))

    def _group(self, group: n.Group) -> Cards:
        among = next((item for item in group.filters if isinstance(item, n.Among)), None)
        if among and not group.zones:
            pool, fits = self.cards(among.cards), self.fitting([group])
            return lambda game, frame: [c for c in pool(game, frame) if fits(game, frame, c)]
        zones, owner = self.zones(group), group.owner
        kind = kind_of(group)
        implied = None if group.zones or kind in self.terms.lodgers else n.Is("kind", kind)
        test = every([self.filter(item) for item in group.filters if item != implied])

        def candidates(game: "Game", frame: Frame) -> list[Card]:
            found: list[Card] = []
            for player in players(owner, game, frame):
                piles = game.state.piles[player]
                for zone in zones:
                    found += piles[zone]
            return [card for card in found if test(game, frame, card)] if test else found

        return candidates

    def fitting(self, pools: Sequence[n.Pool]) -> Fits:
        """Whether a card is one of these, wherever it is unless a group names its zone."""
        tests = [self._fits_pool(pool) for pool in pools]
        if len(tests) == 1:
            return tests[0]
        return lambda game, frame, card: any(test(game, frame, card) for test in tests)

    def _fits_pool(self, pool: n.Pool) -> Fits:
        if not isinstance(pool, n.Group):
            return self.filter(n.Among(pool))
        tests = [self.filter(item) for item in pool.filters]
        if owner := pool.owner:
            tests.insert(0, lambda game, frame, card: card.owner in players(owner, game, frame))
        if pool.zones:
            zones = self.zones(pool)
            tests.append(lambda game, frame, card: card.zone in zones)
        return every(tests) or (lambda game, frame, card: True)

    def filter(self, item: n.Filter) -> Fits:
        match item:
            case n.Is():
                return self._is(item.aspect, item.value)
            case n.Includes(aspect, text):
                part = name_key(text)
                return lambda game, frame, card: any(
                    part in v or v == EVERY for v in game.traits(card, aspect)
                )
            case n.Limit():
                return self._limit(item)
            case n.Shares(aspect, cards, theirs):
                others = self.cards(cards)
                return lambda game, frame, card: any(
                    _overlap(game.traits(card, aspect), game.traits(other, theirs or aspect))
                    for other in others(game, frame)
                )
            case n.Without(n.Shares(cards=cards) as shares) if not isinstance(cards, n.Group):
                # With no card to differ from, nothing differs.
                others, same = self.cards(cards), self.filter(shares)
                return lambda g, frame, card: bool(others(g, frame)) and not same(g, frame, card)
            case n.Among(n.This()):
                return lambda game, frame, card: card.uid in frame.cards.get(THIS, (frame.source,))
            case n.Among(cards):
                others = self.cards(cards)
                return lambda game, frame, card: card in others(game, frame)
            case n.Under(host):
                hosts = self.cards(host)
                return lambda game, frame, card: any(
                    card.uid in h.under for h in hosts(game, frame)
                )
            case n.Without(inner):
                test = self.filter(inner)
                return lambda game, frame, card: not test(game, frame, card)
            case n.OneOf(filters) | n.AllOf(filters):
                tests = [self.filter(part) for part in filters]
                join = any if isinstance(item, n.OneOf) else all
                return lambda game, frame, card: join(test(game, frame, card) for test in tests)
            case n.TotalAtMost() | n.Distinct():
                return lambda game, frame, card: True  # these bind the whole choice or count
        assert_never(item)

    def _is(self, aspect: str, value: str) -> Fits:
        if aspect == "kind":
            return lambda game, frame, card: game.faces[card.uid].kind == value
        if aspect == "keyword":
            # A set's own keyword is asked for without its number.
            return lambda game, frame, card: (
                game.has(card, value)
                or (
                    game.numbers_keywords
                    and any(_less_number(k) == value for k in game.keywords(card))
                )
            )
        if aspect == "state":
            return self._state(value)
        trait = (aspect, name_key(value))
        return lambda game, frame, card: (
            trait in game.faces[card.uid].traits
            or (game.traits_change and _overlap({trait[1]}, game.traits(card, aspect)))
        )

    def _state(self, state: str) -> Fits:
        under = self.terms.under
        upright = self.terms.table - {under}
        tests: dict[str, Fits] = {
            "rested": lambda game, frame, card: card.rested,
            "active": lambda game, frame, card: not card.rested and card.zone in upright,
            "given": lambda game, frame, card: card.zone == under,
            "face_up": lambda game, frame, card: card.face_up,
            "face_down": lambda game, frame, card: not card.face_up,
            "attacking": lambda game, frame, card: game.state.marks.get("attacker") == card.uid,
            "attacked": lambda game, frame, card: game.state.marks.get("target") == card.uid,
            "new": lambda game, frame, card: (
                card.arrived == game.state.turn and card.zone in upright
            ),
            "multicolored": lambda game, frame, card: len(game.traits(card, "color")) > 1,
            "monocolored": lambda game, frame, card: len(game.traits(card, "color")) == 1,
            "yours": lambda game, frame, card: card.owner == frame.player,
            "flipped": lambda game, frame, card: card.flipped,
            "keyworded": lambda game, frame, card: bool(game.keywords(card)),
            "copy": lambda game, frame, card: (
                game.definition(card.uid).id == game.definition(frame.source).id
            ),
            "textless": lambda game, frame, card: not game.faces[card.uid].has_text,
        }
        return {**tests, **self.terms.states}[state]

    def _limit(self, limit: n.Limit) -> Fits:
        compare, stat = OPERATORS[limit.operator], limit.stat
        amount = self.amount(limit.amount)
        kinds = self.terms.has_stat.get(stat.removeprefix("base_"))
        # A limit that is another card's number cannot be met once there is no such card.
        measure = limit.amount.parts[0] if isinstance(limit.amount, n.Sum) else limit.amount
        yardstick = self.cards(measure.cards) if isinstance(measure, n.StatOf) else None
        return card_by_card(
            limit,
            lambda game, frame, card: (
                (kinds is None or game.faces[card.uid].kind in kinds)
                and (yardstick is None or bool(yardstick(game, frame)))
                and compare(game.stat(card, stat), amount(game, frame))
            ),
        )

    def amount(self, amount: n.Amount) -> Number:
        match amount:
            case int():
                return lambda game, frame: amount
            case n.Count((n.Ref() as ref,)):
                key, kinds = slot(ref), ref.kind.split("/")
                return lambda game, frame: sum(
                    not ref.kind or game.faces[uid].kind in kinds
                    for uid in frame.cards.get(key, ()) + frame.values.get(GONE + key, ())
                )
            case n.Count(among):
                cards = self.union(among)
                if aspects := [
                    item.aspect for item in together(among) if isinstance(item, n.Distinct)
                ]:
                    if aspects == ["color"]:  # a card of two colours brings both
                        return lambda game, frame: len(
                            {color for c in cards(game, frame) for color in game.traits(c, "color")}
                        )
                    return lambda game, frame: len(
                        {tuple(game.traits(c, a) for a in aspects) for c in cards(game, frame)}
                    )
                return lambda game, frame: len(cards(game, frame))
            case n.StatOf(stat, target):
                cards = self.cards(target)
                return lambda game, frame: sum([game.stat(c, stat) for c in cards(game, frame)])
            case n.Scaled(by, per, of):
                number = self.amount(of)
                return lambda game, frame: by * (number(game, frame) // per)
            case n.Sum(parts):
                numbers = [self.amount(part) for part in parts]
                return lambda game, frame: sum([number(game, frame) for number in numbers])
            case n.Named("turn"):
                return lambda game, frame: game.turns_taken(frame.player)
            case n.Named(name):
                return lambda game, frame: frame.values.get(name, -1)
        assert_never(amount)

    def conditions(self, conditions: Sequence[n.Condition]) -> Test | None:
        if len(conditions) <= 1:
            return self.condition(conditions[0]) if conditions else None
        first, rest = self.condition(conditions[0]), self.conditions(conditions[1:])
        assert rest is not None
        return lambda game, frame: first(game, frame) and rest(game, frame)

    def condition(self, condition: n.Condition) -> Test:
        match condition:
            case n.Compare(left, relation, right):
                first, compare, second = self.amount(left), OPERATORS[relation], self.amount(right)
                return lambda game, frame: compare(first(game, frame), second(game, frame))
            case n.Matches(n.This(), (n.Limit("under", ">=", int(least)),)):  # asked constantly
                return lambda game, frame: len(game.state.cards[frame.source].under) >= least
            case n.Matches(target, filters):
                cards, fits = self.cards(target), self.fitting([n.Group(filters=filters)])
                return lambda game, frame: (
                    bool(found := cards(game, frame))
                    and all(fits(game, frame, card) for card in found)
                )
            case n.Turn(player):
                own = player is n.Player.YOU
                return lambda game, frame: (game.state.turn_player == frame.player) is own
            case n.Did():
                return lambda game, frame: frame.values.get("did", False)
            case n.Happened(event):
                matches, least = pattern(self, event), event.least or 1
                if event.happens in ("play", "ko") and event.subject == (n.This(),):
                    return lambda game, frame: any(
                        matches(game, frame, seen) for seen in _latest(game, event, frame.source)
                    )
                return lambda game, frame: (
                    least
                    <= sum(
                        kind == event.happens and matches(game, frame, happening)
                        for kind, happening in game.history
                    )
                )
            case n.Not(inner):
                test = self.condition(inner)
                return lambda game, frame: not test(game, frame)
            case n.And(conditions) | n.Or(conditions):
                tests = [self.condition(part) for part in conditions]
                join = all if isinstance(condition, n.And) else any
                return lambda game, frame: join(test(game, frame) for test in tests)
        assert_never(condition)


def together(pools: Sequence[n.Pool]) -> list[n.TotalAtMost | n.Distinct]:
    """The limits that bind a choice or a count as a whole."""
    found = (item for pool in pools for item in getattr(pool, "filters", ()))
    return list({item: 0 for item in found if isinstance(item, n.TotalAtMost | n.Distinct)})


def _less_number(keyword: str) -> str:
    return keyword.rstrip("0123456789").rstrip()
