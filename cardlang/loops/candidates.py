"""Finds the groups of cards whose abilities could pay for one another, the likeliest first."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from itertools import chain, product
from operator import and_, or_
from typing import Any, NamedTuple

from cardlang.cards import CardDefinition
from cardlang.interpreter.queries import OPERATORS
from cardlang.language import nodes as n
from cardlang.language.parsing.tokens import name_key
from cardlang.loops.flows import EITHER, PLENTY, Flow, Link, Profile

MOST_CARDS = 3
_MOST_LINKS = 8
_PRINTED = frozenset({"name", "type", "color", "attribute", "character", "trait", "timing"})

Group = tuple[int, ...]
"""Places in the list of cards, in order. Larger sets of cards are bit masks."""
Doubts = dict[Group, int]
"""For each group, how much would have to go right for it to loop."""


class _Bound(NamedTuple):
    """A Flow, with the cards that fit it."""

    kinds: frozenset[str]
    cards: int
    origin: frozenset[str]
    to: frozenset[str]
    side: int

    def meets(self, need: "_Bound") -> bool:
        return bool(
            not self.kinds.isdisjoint(need.kinds)
            and self.side & need.side
            and self.cards & need.cards
            and not (self.to and need.to and self.to.isdisjoint(need.to))
            and not (self.origin and need.origin and self.origin.isdisjoint(need.origin))
        )


_Need = tuple[_Bound, ...]
_MONEY: _Need = ()


class _Part:
    """A link of one card."""

    def __init__(self, card: int, link: Link, needs: Iterable[_Need]) -> None:
        self.card, self.needs, self.spends = card, tuple(needs), link.spends
        self.refunds, self.listens = link.refunds, link.listens and bool(link.needs)
        self.doubts = link.doubts
        self.most_refunded = link.refunds * (1 + link.listens)
        self.yields: list[tuple[_Bound, _Bound | None]] = []


class Web:
    """The first `own` cards are the set's. If `loose`, amounts and owners are not held to."""

    def __init__(
        self, cards: Sequence[CardDefinition], profiles: Sequence[Profile], own: int, loose: bool
    ) -> None:
        self.cards, self.own, self.loose = cards, own, loose
        self.everything = (2 << len(cards)) - 1  # the last bit is for tokens and made-up cards
        self._having: defaultdict[tuple[str, Any], int] = defaultdict(int)
        for at, (card, profile) in enumerate(zip(cards, profiles, strict=True)):
            numbers = ("kind", profile.kind), ("cost", card.cost), ("power", card.power)
            for trait in (*profile.traits, *numbers):
                self._having[trait] |= 1 << at
        self._fitting, self._offers = cache(self._fitting_afresh), cache(self._offers_afresh)
        self._suppliers = cache(self._suppliers_afresh)
        self._givers: defaultdict[object, defaultdict[_Bound, int]]
        self._givers = defaultdict(lambda: defaultdict(int))
        self.parts = [[self._part(at, it) for it in p.links] for at, p in enumerate(profiles)]
        listening = (part for parts in self.parts for part in parts if part.listens)
        self._listening = [it for it in listening if not it.spends and len(it.needs) == 1]
        self._by_rules = [profile.by_rules for profile in profiles]
        self._wealth = [sum(part.most_refunded for part in parts) for parts in self.parts]
        self._as_rich = [
            sum(1 << at for at, wealth in enumerate(self._wealth) if wealth >= least)
            for least in range(PLENTY + 1)
        ]
        self._steps = 0

    def _part(self, card: int, link: Link) -> _Part:
        part = _Part(card, link, (tuple(self._bound(card, f) for f in it) for it in link.needs))
        for flow, source in link.yields:
            given, taken = self._bound(card, flow), source and self._bound(card, source)
            if self.loose and taken and "deck" in taken.to:
                taken = None
            part.yields.append((given, taken))
            # Most needs and yields are about one card and one zone, so they are filed by both.
            about = ("any", card if given.cards == 1 << card else "several")
            for key in product(given.kinds, ("any", *(given.to or [""])), about):
                self._givers[key][given] |= 1 << card
        return part

    def _bound(self, card: int, flow: Flow) -> _Bound:
        masks = (
            self._fitting(n.AllOf(it.filters)) | 1 << len(self.cards)
            if isinstance(it, n.Group)
            else 1 << card
            for it in flow.cards
        )
        cards, side = reduce(or_, masks, 0) or self.everything, EITHER if self.loose else flow.side
        return _Bound(
            frozenset(flow.kinds), cards, frozenset(flow.origin), frozenset(flow.to), side
        )

    def _fitting_afresh(self, test: n.Filter) -> int:
        """The cards that can pass it, as they are printed."""
        having = self._having.items()
        match test:
            case n.AllOf(parts):
                return reduce(and_, map(self._fitting, parts), self.everything)
            case n.OneOf(parts):
                return reduce(or_, map(self._fitting, parts), 0)
            case n.Is("kind", kind):
                return self._having.get(("kind", kind), 0)
            case _ if self.loose:
                return self.everything
            case n.Is(aspect, value) if aspect in _PRINTED:
                return self._having.get((aspect, name_key(value)), 0)
            case n.Without(n.Is("name") as named):
                return self.everything & ~self._fitting(named)
            case n.Includes(aspect, text):
                key = name_key(text)
                return reduce(
                    or_, (m for (of, v), m in having if of == aspect and key in str(v)), 0
                )
            case n.Limit(stat, sign, int(amount)) if stat.endswith(("cost", "power")):
                plain, holds = stat.removeprefix("base_"), OPERATORS[sign]
                found = [m for (of, v), m in having if of == plain and holds(v, amount)]
                return reduce(or_, found, 0) if plain in ("cost", "power") else self.everything
        return self.everything

    def _suppliers_afresh(self, need: _Need) -> int:
        """The cards that have a part which meets the need."""
        found = self._as_rich[1] if need == _MONEY else 0
        for wanted in need:
            zones = (*wanted.to, "") if wanted.to else ("any",)
            is_one = wanted.cards.bit_count() == 1
            about = (wanted.cards.bit_length() - 1, "several") if is_one else ("any",)
            for key in product(wanted.kinds, zones, about):
                for given, givers in self._givers[key].items():
                    if given.cards & wanted.cards and given.meets(wanted):
                        found |= givers
        return found

    def _offers_afresh(self, need: _Need, card: int) -> list[tuple[_Part, tuple[_Need, ...]]]:
        """The card's parts that meet the need, each with what must then put its cards back."""
        if need == _MONEY:
            return [(part, ()) for part in self.parts[card] if part.refunds]
        found: dict[tuple[_Part, tuple[_Need, ...]], None] = {}
        for part, wanted in product(self.parts[card], need):
            for given, taken in part.yields:
                if given.meets(wanted):
                    if taken and wanted.cards.bit_count() == 1:
                        taken = taken._replace(cards=wanted.cards)
                    found[part, ((taken,),) if taken else ()] = None
        return list(found)

    def groups(self, card: int, size: int, steps: int) -> Doubts:
        """Those with this card's text in them, as far as so many steps reach."""
        found: Doubts = {}
        roots = self.parts[card][0 if self.loose else self._by_rules[card] :]
        for done, part in enumerate(sorted(roots, key=lambda each: each.spends - each.refunds)):
            self._steps = allowed = steps // (len(roots) - done)
            for cards, parts in self._closed((card,), (part,), part.needs, frozenset(), size):
                debt = min(max(sum(each.spends - each.refunds for each in parts), 0), 3)
                colors = {self.cards[each].colors[:1] for each in cards}
                doubts = sum(1 + each.doubts for each in parts) + len(colors) + 2 * debt
                doubts += sum(each >= self.own for each in cards) + 4 * self.loose
                group = tuple(sorted(cards))
                found[group] = min(doubts, found.get(group, doubts))
            steps -= allowed - max(self._steps, 0)
        return found

    def _closed(
        self, cards: Group, parts: tuple[_Part, ...], needs: tuple[_Need, ...],
        met: frozenset[_Need], size: int,
    ) -> Iterator[tuple[Group, tuple[_Part, ...]]]:  # fmt: skip
        """Each way of adding parts until every need is met by one of them."""
        self._steps -= 1
        spent, refunded = sum(p.spends for p in parts), sum(p.most_refunded for p in parts)
        spent = min(spent, 1) if self.loose else spent
        needs = tuple(need for need in needs if need not in met) + (_MONEY,) * (spent > refunded)
        if not needs:
            yield from [(cards, parts)] * (len(cards) == size)
            return
        lacking = [it for it in needs if not any(self._offers(it, card) for card in cards)]
        shortfall = min(max(spent - sum(self._wealth[card] for card in cards), 0), PLENTY)
        need, newcomers = (lacking or needs)[0], 0
        if len(cards) < size:
            need = min(lacking or needs, key=lambda it: self._suppliers(it).bit_count())
            newcomers = self._suppliers(need) & ~sum(1 << card for card in cards)
        if len(cards) + 1 == size:  # the last card must bring all that is lacking
            newcomers = reduce(and_, map(self._suppliers, lacking), newcomers)
            newcomers &= self._as_rich[shortfall]
        if len(parts) > _MOST_LINKS or ((lacking or shortfall) and len(cards) == size):
            return
        others = tuple(it for it in needs if it not in (need, _MONEY))
        now_met = met if need == _MONEY else met | {need}
        for card in chain(cards, _members(newcomers)):
            for part, more in self._offers(need, card):
                if self._steps <= 0:
                    return
                group = cards if card in cards else (*cards, card)
                if part not in parts:
                    further = (*others, *more, *part.needs)
                    yield from self._closed(group, (*parts, part), further, now_met, size)
                elif need != _MONEY:
                    yield from self._closed(group, parts, (*others, *more), now_met, size)

    def listeners(self, group: Group) -> Doubts:
        """The group with each card that could profit by its going round."""
        found: Doubts = {}
        yields = {given for card in group for part in self.parts[card] for given, _ in part.yields}
        for part in self._listening:
            is_fed = all(any(it.meets(one) for one in need for it in yields) for need in part.needs)
            if is_fed and part.card not in group:
                found[tuple(sorted((*group, part.card)))] = 4 + len(group) + part.doubts
        return found


def _members(mask: int) -> Iterator[int]:
    while mask:
        yield (lowest := mask & -mask).bit_length() - 1
        mask ^= lowest


def likeliest_first(lots: Iterable[Doubts]) -> list[Group]:
    """Each group makes the next of its lot wait, so that no card crowds out the rest."""
    ranked = sorted(
        (lot[group] + place**0.5, group)
        for lot in lots
        for place, group in enumerate(sorted(lot, key=lot.__getitem__))
    )
    return list(dict.fromkeys(group for _, group in ranked))
