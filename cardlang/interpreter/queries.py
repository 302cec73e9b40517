"""Compiles what text asks about the board: which cards, how many, and whether something is so."""

import operator
import re
from collections import Counter
from collections.abc import Callable, Sequence, Set
from functools import partial, reduce
from itertools import combinations
from typing import TYPE_CHECKING, Any, TypeVar, assert_never

from cardlang.interpreter import snapshots
from cardlang.interpreter.control import owner_of
from cardlang.interpreter.faces import Test, every
from cardlang.interpreter.happenings import Happening
from cardlang.interpreter.patterns import counted_kinds, earlier, pattern
from cardlang.interpreter.snapshots import THIS, Snapshot, back_of, face_seen, stat_of, traits_of
from cardlang.interpreter.terms import Terms, is_count
from cardlang.kernel.machine import Frame
from cardlang.kernel.state import BOTH_PLAYERS, NO_CARD, Card, copies
from cardlang.language import nodes as n
from cardlang.language.filters import kind_of
from cardlang.language.nodes import EACH
from cardlang.language.parsing.tokens import name_key
from cardlang.language.tree import walk

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

Cards = Callable[["Game", Frame], list[Card]]
Number = Callable[["Game", Frame], int]
Fits = Callable[["Game", Frame, Card], bool]

T = TypeVar("T")

_YOU, _OPPONENT, _ACTOR = n.Player.YOU, n.Player.OPPONENT, n.Player.ACTOR  # slow to look up
EVERY = "\0"
"""Among a card's names, types, colours or attributes: it has them all."""
ROLLED = ("result", "heads", "tails")
"""In `frame.values`: the numbers that dice and coins leave."""
PARITIES = ("even", "odd")
HOST = "host"
"""In `frame.cards`: the card that the ability's own lay under as it began."""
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


def parts_of(target: n.Target) -> list[n.This | n.Ref | n.Select]:
    if isinstance(target, n.Both):
        return [part for each in target.parts for part in parts_of(each)]
    return [target]


def sources(pools: Sequence[n.Target | n.Group]) -> list[n.Ref]:
    """The cards already named that these pools are drawn from."""
    among = [f.cards for p in pools for f in getattr(p, "filters", ()) if isinstance(f, n.Among)]
    named = [pool for pool in (*pools, *among) if not isinstance(pool, n.Group)]
    return [part for each in named for part in parts_of(each) if isinstance(part, n.Ref)]


def _in_battle(*roles: str) -> Fits:
    def fits(game: "Game", frame: Frame, card: Card) -> bool:
        marks = card.marks if type(card) is Snapshot else game.state.marks
        return card.uid in map(marks.get, roles)

    return fits


def _overlap(ours: Set[str], theirs: Set[str]) -> bool:
    return bool(ours & theirs or (ours and theirs and EVERY in ours | theirs))


_AGREEMENTS: dict[str, Callable[[Set[str], Set[str]], bool]] = {
    "any": _overlap,
    "all": lambda ours, theirs: bool(theirs) and (EVERY in ours or theirs <= ours),
    "exactly": operator.eq,
}


def card_by_card(
    node: object, value: Callable[["Game", Frame, Card], T]
) -> Callable[["Game", Frame, Card], T]:
    """Lets an "it" in the node mean the card that the value is worked out for."""
    if not any(isinstance(ref, n.Ref) and ref.label == EACH for ref in walk(node)):
        return value

    def for_card(game: "Game", frame: Frame, card: Card) -> T:
        about = frame.copy()
        about.cards[EACH], about.values[EACH] = (card.uid,), card
        return value(game, about, card)

    return for_card


def _either(first: Test, second: Test) -> Test:
    return lambda game, frame: first(game, frame) or second(game, frame)


def _joined(parts: Sequence[Cards]) -> Cards:
    def joined(game: "Game", frame: Frame) -> list[Card]:
        found: list[Card] = []
        for part in parts:
            found += part(game, frame)
        return list(dict.fromkeys(found))

    return parts[0] if len(parts) == 1 else joined


def _was_this_card(game: "Game", seen: Happening, card: Card) -> bool:
    """Before it last changed zones, it was another card (3-1-6)."""
    if seen.card != card.uid:
        return False
    then = snapshots.as_it_was(game, seen.card, seen.snapshots[0])
    return card.era == then.era or (card.era == then.era + 1 and seen.to not in ("", then.zone))


def _is_of_a_former_self(game: "Game", frame: Frame, seen: Happening) -> bool:
    """Whether this card did it before it last came into play, and so as another card (3-1-6)."""
    if seen.source != frame.source:
        return False
    then, now = snapshots.as_it_was(game, seen.source, seen.snapshots[2]), game.state.cards
    return now[seen.source].era - then.era > (now[seen.source].zone not in game.zones_in_play)


class Queries:
    def __init__(self, terms: Terms, skills: frozenset[str] = frozenset()) -> None:
        self.terms = terms
        self.skills = skills
        """The timings and keywords of the ability that asks."""

    def cards(self, target: n.Target | n.Group) -> Cards:
        """Every card that the target could mean, where it now lies. Nothing is chosen."""
        match target:
            case n.This():
                return lambda game, frame: [
                    game.state.cards[uid] for uid in frame.cards.get(THIS, (frame.source,))
                ]
            case n.Ref():
                key = slot(target)
                return self._narrowed(
                    target, lambda g, frame: [g.state.cards[u] for u in frame.cards.get(key, ())]
                )
            case n.Group():
                found = self._group(target, self.cards)
                under = next((f for f in target.filters if isinstance(f, n.Under)), None)
                return _joined([found, self._fallen(under, target)]) if under else found
            case n.Select(among=parts) | n.Both(parts):
                return _joined([self.cards(part) for part in parts])
        assert_never(target)

    def seen(self, target: n.Target | n.Group, past: bool = False) -> Cards:
        """The same cards for a question, with snapshots where it asks how they were."""
        match target:
            case n.This():
                return snapshots.last_seen(THIS, past)
            case n.Ref(label=label) if label == EACH:
                return lambda game, frame: [frame.values[EACH]] if EACH in frame.values else []
            case n.Ref():
                return self._narrowed(target, snapshots.last_seen(slot(target), past))
            case n.Group(filters=(n.Among(n.This()),)):  # it asks where the card is now
                return self.cards(target)
            case n.Group():
                found = self._group(target, lambda named: self.seen(named, past))
                under = next((f for f in target.filters if isinstance(f, n.Under)), None)
                if under:
                    return _joined([found, self._once_under(under, target)])
                return snapshots.as_before(found) if past else found
            case n.Select(among=parts) | n.Both(parts):
                return _joined([self.seen(part, past) for part in parts])
        assert_never(target)

    def _fallen(self, under: n.Under, group: n.Group) -> Cards:
        """The cards that lay under one that has left play, if they are where they then fell."""
        once_under, discard = self._once_under(under, group), self.terms.discard

        def found(game: "Game", frame: Frame) -> list[Card]:
            if snapshots.DEPARTED not in frame.values:
                return []
            cards = [game.state.cards[card.uid] for card in once_under(game, frame)]
            return [c for c in cards if c.zone == discard and c.arrived == game.state.turn]

        return found

    def _once_under(self, under: n.Under, group: n.Group) -> Cards:
        """The cards that lay under one that has left play, as they lay there."""
        hosts = self.seen(under.host)
        fits = self.fitting([n.Group(filters=tuple(f for f in group.filters if f != under))])

        def found(game: "Game", frame: Frame) -> list[Card]:
            left = [host for host in hosts(game, frame) if type(host) is Snapshot]
            lower = copies(game.state.cards[uid] for it in left for uid in it.given + it.under)
            for card in lower:
                is_given = game.faces[card.uid].kind in self.terms.alike
                card.zone, card.rested = self.terms.under if is_given else "under", False
            owners = players(group.owner, game, frame)
            return [card for card in lower if card.owner in owners and fits(game, frame, card)]

        return found

    def _narrowed(self, ref: n.Ref, cards: Cards) -> Cards:
        if not (ref.kind or ref.owner):
            return cards
        kinds = ref.kind.split("/")
        return lambda game, frame: [
            card
            for card in cards(game, frame)
            if (not ref.kind or face_seen(game, card).kind in kinds)
            and card.owner in players(ref.owner, game, frame)
        ]

    def _ever_named(self, ref: n.Ref) -> Cards:
        """With the cards that have moved on without ever being in play."""
        key, seen = slot(ref), snapshots.last_seen(slot(ref), past=False)

        def found(game: "Game", frame: Frame) -> list[Card]:
            cards = {
                uid: game.state.cards[uid]
                for uid in frame.values.get(snapshots.GONE, {}).get(key, ())
            }
            return list({**cards, **{card.uid: card for card in seen(game, frame)}}.values())

        return self._narrowed(ref, found)

    def players(self, who: n.Player | n.OwnerOf) -> Callable[["Game", Frame], tuple[int, ...]]:
        """Each player once, the turn player first (1-3-10)."""
        if isinstance(who, n.Player):
            return partial(players, who)
        cards = _joined([self._counted(part) for part in parts_of(who.cards)])

        def owners(game: "Game", frame: Frame) -> tuple[int, ...]:
            found = {
                card.owner if who.controls else owner_of(game, game.state.cards[card.uid])
                for card in cards(game, frame)
            }
            return tuple([player for player in players(None, game, frame) if player in found])

        return owners

    def zones(self, group: n.Group) -> tuple[str, ...]:
        on_field = self.terms.field.get(kind_of(group), ())
        named = group.zones or ("field",)
        return tuple(zone for name in named for zone in (on_field if name == "field" else (name,)))

    def _group(self, group: n.Group, recall: Callable[[n.Target], Cards]) -> Cards:
        among = next((item for item in group.filters if isinstance(item, n.Among)), None)
        if among and not group.zones:
            others = tuple(item for item in group.filters if item != among)
            pool, fits = recall(among.cards), self.fitting([n.Group(group.owner, (), others)])
            return lambda game, frame: [c for c in pool(game, frame) if fits(game, frame, c)]
        zones, owner = self.zones(group), group.owner
        kind = kind_of(group)
        implied = None if group.zones or kind in self.terms.lodgers else n.Is("kind", kind)
        filters = (*group.filters, *[n.Without(n.TOKEN)] * (n.REMOVED in zones))  # they are gone
        test = every([self.filter(item) for item in filters if item != implied])

        def candidates(game: "Game", frame: Frame) -> list[Card]:
            found: list[Card] = []
            for player in (frame.player,) if owner is _YOU else players(owner, game, frame):
                piles = game.state.piles[player]
                for zone in zones:
                    found += piles[zone]
            return [card for card in found if test(game, frame, card)] if test and found else found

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
                if aspect == "character":  # <SH> is no part of <Shenron>
                    word = re.compile(rf"(?<!\w){re.escape(part)}(?!\w)")
                    return lambda game, frame, card: any(
                        word.search(v) or v == EVERY for v in traits_of(game, card, aspect)
                    )
                return lambda game, frame, card: any(
                    part in v or v == EVERY for v in traits_of(game, card, aspect)
                )
            case n.Limit():
                return self._limit(item)
            case n.Shares():
                return self._shares(item)
            case n.Without(n.Shares(cards=cards) as shares) if not isinstance(cards, n.Group):
                # With no card to differ from, nothing differs.
                others, same = self.seen(cards), self.filter(shares)
                return lambda g, frame, card: bool(others(g, frame)) and not same(g, frame, card)
            case n.Among(cards):
                return self._among(cards)
            case n.Involved(event) if event.nth:
                return self._is_nth(event)
            case n.Declared(aspect):
                return _has_declared(aspect)
            case n.Satisfies(condition):
                holds = self.condition(condition)
                return card_by_card(condition, lambda game, frame, card: holds(game, frame))
            case n.Involved(event):
                return self._involved(event, item.ever)
            case n.Under(host):
                hosts = self.cards(host)
                return lambda g, frame, card: any(
                    card.uid in h.given + h.under for h in hosts(g, frame)
                )
            case n.Over(cards):
                return self._over(cards)
            case n.OnBack(inner):
                fits = self.filter(inner)
                return lambda g, frame, card: any(fits(g, frame, it) for it in back_of(g, card))
            case n.Without(inner):
                test = self.filter(inner)
                return lambda game, frame, card: not test(game, frame, card)
            case n.OneOf(filters) | n.AllOf(filters):
                tests = [self.filter(part) for part in filters]
                join = any if isinstance(item, n.OneOf) else all
                return lambda game, frame, card: join(test(game, frame, card) for test in tests)
            case n.TotalAtMost() | n.TotalAtLeast() | n.Distinct():
                return lambda game, frame, card: True  # these bind the whole choice or count
        assert_never(item)

    def _shares(self, item: n.Shares) -> Fits:
        others, agrees = self.seen(item.cards), _AGREEMENTS[item.extent]
        part = name_key(item.containing)

        def theirs(game: "Game", other: Card) -> Set[str]:
            values = traits_of(game, other, item.theirs or item.aspect)
            return {value for value in values if part in value} if part else values

        return lambda game, frame, card: any(
            agrees(traits_of(game, card, item.aspect), theirs(game, other))
            for other in others(game, frame)
        )

    def _involved(self, event: n.When, ever: bool) -> Fits:
        matches, least = pattern(self, event), event.least or 1
        kinds = (event.happens, *[earlier(event.happens)] * ever)

        def fits(game: "Game", frame: Frame, card: Card) -> bool:
            past = [it for kind, it in game.history if kind in kinds and it.card == card.uid]
            if ever:
                past = [it for it in past if not _is_of_a_former_self(game, frame, it)]
            return least <= sum(
                _was_this_card(game, it, card) and matches(game, frame, it) for it in past
            )

        return fits

    def _is_nth(self, event: n.When) -> Fits:
        matches, kinds = pattern(self, event), counted_kinds(event)

        def fits(game: "Game", frame: Frame, card: Card) -> bool:
            own = [it for kind, it in game.history if kind in kinds and it.card == card.uid]
            if event.happens == "play":  # any time before its last, it was another card
                return any(matches(game, frame, it) for it in own[-1:])
            return any(_was_this_card(game, it, card) and matches(game, frame, it) for it in own)

        return fits

    def _over(self, attached: n.Target) -> Fits:
        """An ability that takes its own card from under the host can still speak of the host."""
        cards, is_own = self.cards(attached), attached == n.This()

        def fits(game: "Game", frame: Frame, card: Card) -> bool:
            hosts = [each.host for each in cards(game, frame) if each.host != NO_CARD]
            return card.uid in (hosts or (frame.cards.get(HOST, ()) if is_own else ()))

        return fits

    def _among(self, named: n.This | n.Ref | n.Both) -> Fits:
        held, seen = self.cards(named), self.seen(named)
        is_this = isinstance(named, n.This)

        def fits(game: "Game", frame: Frame, card: Card) -> bool:
            if type(card) is Snapshot:
                return any(card.uid == other.uid for other in seen(game, frame))
            if is_this:  # asked constantly
                return card.uid in frame.cards.get(THIS, (frame.source,))
            return card in held(game, frame)

        return fits

    def _is(self, aspect: str, value: str) -> Fits:
        """The tests of a kind and of a trait are the most frequent of all, and make no calls."""
        if aspect == "kind":
            return lambda game, frame, card: (
                (card.face if type(card) is Snapshot else game.faces[card.uid]).kind == value
            )
        if aspect == "keyword":
            # A set's own keyword is asked for without its number.
            return lambda game, frame, card: (
                (value in card.keywords if type(card) is Snapshot else game.has(card, value))
                or (game.numbers_keywords and value in _unnumbered_keywords(game, card))
            )
        if aspect == "state":
            return self._state(value)
        trait = (aspect, name_key(value))
        return lambda game, frame, card: (
            trait in (card.traits if type(card) is Snapshot else game.faces[card.uid].traits)
            or (game.traits_change and _overlap({trait[1]}, traits_of(game, card, aspect)))
        )

    def _state(self, state: str) -> Fits:
        under = self.terms.under
        upright = self.terms.table - {under}
        tests: dict[str, Fits] = {
            "rested": lambda game, frame, card: card.rested,
            "active": lambda game, frame, card: not card.rested and card.zone in upright,
            "given": lambda game, frame, card: card.zone == under,
            "face_up": lambda game, frame, card: card.face_up or card.zone == game.terms.discard,
            "face_down": lambda g, frame, card: not card.face_up and card.zone != g.terms.discard,
            "attacking": _in_battle("attacker"),
            "attacked": _in_battle("target"),
            "fighting": _in_battle("attacker", "target"),
            "revealed": lambda game, frame, card: card.known == BOTH_PLAYERS and not card.face_up,
            "playable": lambda game, frame, card: game.allows(("play",), card, frame),
            "new": lambda g, frame, card: card.arrived == g.state.turn and card.zone in upright,
            "multicolored": lambda game, frame, card: len(traits_of(game, card, "color")) > 1,
            "monocolored": lambda game, frame, card: len(traits_of(game, card, "color")) == 1,
            "owned": lambda game, frame, card: (
                owner_of(game, game.state.cards[card.uid]) == frame.player
            ),
            "yours": lambda game, frame, card: card.owner == frame.player,
            "flipped": lambda game, frame, card: card.flipped,
            "keyworded": lambda game, frame, card: bool(snapshots.keywords_of(game, card)),
            "copy": lambda game, frame, card: (
                face_seen(game, card).definition.id == game.definition(frame.source).id
            ),
            "textless": lambda game, frame, card: not face_seen(game, card).has_text,
        }
        return {**tests, **self.terms.states}[state]

    def _limit(self, limit: n.Limit) -> Fits:
        compare, stat = OPERATORS[limit.operator], limit.stat
        amount, exists = self.amount(limit.amount), self.measurable(limit.amount)
        kinds = None if is_count(stat) else self.terms.has_stat.get(stat.removeprefix("base_"))
        if kinds is not None and isinstance(fixed := limit.amount, int):  # by far the commonest
            return lambda game, frame, card: (
                face_seen(game, card).kind in kinds and compare(stat_of(game, card, stat), fixed)
            )
        return card_by_card(
            limit,
            lambda game, frame, card: (
                (kinds is None or face_seen(game, card).kind in kinds)
                and (exists is None or exists(game, frame))
                and compare(stat_of(game, card, stat), amount(game, frame))
            ),
        )

    def measurable(self, *amounts: n.Amount) -> Test | None:
        """A card's number cannot be compared or copied where there is no such card.

        Nor can the result of a die that was not rolled.
        """
        firsts = [each.parts[0] if isinstance(each, n.Sum) else each for each in amounts]
        needed = [self.seen(each.cards, each.past) for each in firsts if isinstance(each, n.StatOf)]
        tests: list[Callable[[Game, Frame], object]] = [*needed]
        if rolled := {it.name for it in walk(amounts) if isinstance(it, n.Named)} & {*ROLLED}:
            tests.append(lambda game, frame: rolled <= frame.values.keys())
        if n.Named("declared") in amounts:
            tests.append(lambda game, frame: _declared(game, frame, "declared") is not None)
        return (lambda game, frame: all(test(game, frame) for test in tests)) if tests else None

    def amount(self, amount: n.Amount) -> Number:
        match amount:
            case int():
                return lambda game, frame: amount
            case n.Count(among):
                cards = _joined([self._counted(pool) for pool in among])
                if aspects := [f.aspect for f in together(among) if isinstance(f, n.Distinct)]:
                    return lambda game, frame: _sorts_among(game, cards(game, frame), aspects)
                if shares_a_host(among):
                    return lambda game, frame: most_under_one(cards(game, frame))
                return lambda game, frame: len(cards(game, frame))
            case n.StatOf(stat, target, past):
                cards = self.seen(target, past)
                return lambda game, frame: sum([stat_of(game, c, stat) for c in cards(game, frame)])
            case n.Utmost(stat, target, highest):
                cards, pick = self.seen(target), max if highest else min
                return lambda game, frame: pick(
                    [stat_of(game, card, stat) for card in cards(game, frame)], default=0
                )
            case n.Scaled(by, per, of, rounds_up):
                number, more = self.amount(of), (per - 1) * rounds_up
                return lambda game, frame: by * ((number(game, frame) + more) // per)
            case n.Capped(of, most):
                number, limit = self.amount(of), self.amount(most)
                return lambda game, frame: min(number(game, frame), limit(game, frame))
            case n.Remainder(of, per):
                number = self.amount(of)
                return lambda game, frame: number(game, frame) % per
            case n.Difference():
                first, second = self.amount(amount.first), self.amount(amount.second)
                return lambda game, frame: abs(first(game, frame) - second(game, frame))
            case n.Times(event):
                return self._tally(event, counted_kinds(event))
            case n.Sum(parts):
                numbers = [self.amount(part) for part in parts]
                return lambda game, frame: sum([number(game, frame) for number in numbers])
            case n.Depth(owner, filters):
                deck = self.cards(n.Group(owner, ("deck",)))
                fits = self.fitting([n.Group(filters=filters)])
                return lambda game, frame: next(
                    (at for at, card in enumerate(deck(game, frame), 1) if fits(game, frame, card)),
                    len(deck(game, frame)),
                )
            case n.Named("turn"):
                return lambda game, frame: game.turns_taken(frame.player)
            case n.Named("declared"):
                return lambda g, f: -1 if (cost := _declared(g, f, "declared")) is None else cost
            case n.Named(name, n.Player() as whose):
                return lambda g, f: sum(
                    f.values.get(f"{name} {p}", 0) for p in players(whose, g, f)
                )
            case n.Named(name):
                unsaid = 0 if name in (*ROLLED, "marked") else -1
                return lambda game, frame: frame.values.get(name, unsaid)
        assert_never(amount)

    def _counted(self, pool: n.Pool | n.Select) -> Cards:
        return self._ever_named(pool) if isinstance(pool, n.Ref) else self.seen(pool)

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
                if relation == "<=" and right and (host := _one_host(getattr(left, "among", ()))):
                    there = self.seen(host)  # few cards under a card that is not there are none
                    return lambda g, f: bool(there(g, f)) and compare(first(g, f), second(g, f))
                if exists := self.measurable(left, right):
                    return lambda g, f: exists(g, f) and compare(first(g, f), second(g, f))
                if isinstance(right, int):
                    return lambda game, frame: compare(first(game, frame), right)
                return lambda game, frame: compare(first(game, frame), second(game, frame))
            case n.Matches(n.This(), (n.Limit("given", ">=", int(least)),), False):
                general = self._matches(condition)  # this one is asked constantly
                return lambda game, frame: (
                    general(game, frame)
                    if snapshots.DEPARTED in frame.values
                    else len(game.state.cards[frame.source].given) >= least
                )
            case n.Matches():
                return self._matches(condition)
            case n.Alike():
                return self._alike(condition)
            case n.Turn(n.Player.ACTOR):
                return lambda game, frame: game.state.turn_player == actor(frame)
            case n.Turn(player):
                own = player is n.Player.YOU
                return lambda game, frame: (game.state.turn_player == frame.player) is own
            case n.Did():
                return lambda game, frame: frame.values.get("did", False)
            case n.Happened(event, in_battle):
                kinds = (event.happens, *[earlier(event.happens)] * condition.ever)
                times, fewest = self._tally(event, kinds, in_battle), event.least or 1
                return lambda game, frame: times(game, frame) >= fewest
            case n.Not(inner):
                test = self.condition(inner)
                return lambda game, frame: not test(game, frame)
            case n.And(conditions):
                return self.conditions(conditions) or (lambda game, frame: True)
            case n.Or(conditions):
                return reduce(_either, map(self.condition, conditions))
        assert_never(condition)

    def _matches(self, test: n.Matches) -> Test:
        cards = self.seen(test.cards, test.past)
        fits = self.fitting([n.Group(filters=test.filters)])

        def holds(game: "Game", frame: Frame) -> bool:
            found = cards(game, frame)
            for card in found:
                if not fits(game, frame, card):
                    return False
            return bool(found)

        return holds

    def _alike(self, test: n.Alike) -> Test:
        cards, aspect = self.seen(test.cards), test.aspect

        def holds(game: "Game", frame: Frame) -> bool:
            each = [values_of(game, card, aspect) for card in cards(game, frame)]
            if len(each) < 2:
                return False
            if test.same:
                return any(all({v, EVERY} & own for own in each) for v in set().union(*each))
            return not any(_overlap(*pair) for pair in combinations(each, 2))

        return holds

    def _tally(self, event: n.When, kinds: Sequence[str], in_battle: bool = False) -> Number:
        matches = pattern(self, event)
        is_own, itself = event.subject == (n.This(),), self.seen(n.This())

        def happened(game: "Game", frame: Frame) -> int:
            history = game.history
            if in_battle:
                attacks = [at for at, (kind, _) in enumerate(history) if kind == "attack"]
                history = history[attacks[-1] :] if attacks else ()
            past = [seen for kind, seen in history if kind in kinds]
            if is_own and event.happens in (
                "play",
                "use",
                "ko",
            ):  # any time before, it was another card
                past = [seen for seen in past if seen.card == frame.source][-1:]
            elif is_own:  # it answers for what it did in play only until it is played again
                past = [
                    seen
                    for card in itself(game, frame)
                    for seen in past
                    if seen.to
                    or card.zone not in game.zones_in_play
                    or _was_this_card(game, seen, card)
                ]
            return sum(matches(game, frame, seen) for seen in past)

        return happened


def declared_key(aspect: str) -> str:
    """In `frame.values`, and as the aspect of the modifier that keeps it on a card."""
    return "declared" if aspect == "cost" else f"declared {aspect}"


def _declared(game: "Game", frame: Frame, key: str) -> Any:
    """By this ability or else by its card, which may since have left play. None if by neither."""
    if key in frame.values:
        return frame.values[key]
    card = game.state.cards[frame.source]
    eras = (card.era,) if card.zone in game.zones_in_play else (card.era, card.era - 1)
    own = [m for m in game.state.modifiers if (m.aspect, m.card) == (key, card.uid)]
    return own[-1].value if own and own[-1].era in eras else None


def _has_declared(aspect: str) -> Fits:
    key = declared_key(aspect)

    def fits(game: "Game", frame: Frame, card: Card) -> bool:
        if (word := _declared(game, frame, key)) is None:
            return False
        kind = face_seen(game, card).kind
        if aspect == "parity":
            has_cost = kind in game.terms.has_stat["cost"]
            return has_cost and word == PARITIES[stat_of(game, card, "cost") % 2]
        own = {kind} if aspect == "kind" else traits_of(game, card, aspect)
        return _overlap({name_key(word)}, own)

    return fits


def values_of(game: "Game", card: Card, aspect: str) -> Set[str]:
    """What two cards can have in common: a number, their kind, or names, colours and the like."""
    kind, having = face_seen(game, card).kind, game.terms.has_stat.get(aspect.removeprefix("base_"))
    if is_count(aspect) or (having and kind in having):
        return {str(stat_of(game, card, aspect))}
    return {kind} if aspect == "kind" else set() if having else traits_of(game, card, aspect)


def _sorts_among(game: "Game", cards: Sequence[Card], aspects: list[str]) -> int:
    if aspects == ["color"]:  # a card of two colours brings both
        return len({color for card in cards for color in traits_of(game, card, "color")})
    sorts = {tuple(frozenset(values_of(game, c, each)) for each in aspects) for c in cards}
    is_number = any(each.removeprefix("base_") in game.terms.has_stat for each in aspects)
    return len([sort for sort in sorts if all(sort) or not is_number])


def shares_a_host(pools: Sequence[n.Pool]) -> bool:
    return _one_host(pools) is not None


def _one_host(pools: Sequence[n.Pool]) -> n.Target | None:
    found = (item for pool in pools for item in getattr(pool, "filters", ()))
    return next((it.host for it in found if isinstance(it, n.Under) and it.of_one), None)


def most_under_one(cards: Sequence[Card]) -> int:
    return max(Counter(card.host for card in cards).values(), default=0)


def together(pools: Sequence[n.Pool]) -> list[n.Joint]:
    """The limits that bind a choice or a count as a whole."""
    found = (item for pool in pools for item in getattr(pool, "filters", ()))
    return list({item: 0 for item in found if isinstance(item, n.Joint)})


def _unnumbered_keywords(game: "Game", card: Card) -> list[str]:
    return [word.rstrip("0123456789").rstrip() for word in snapshots.keywords_of(game, card)]
