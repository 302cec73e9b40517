"""Finds or adds the pieces that a description asks for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from cardlang.interpreter.queries import PARITIES, Queries, slot, together
from cardlang.language import nodes as n
from cardlang.language.filters import EACH_CARD, OWNED
from cardlang.language.parsing.tokens import name_key
from cardlang.language.tree import walk
from cardlang.trials.amounts import Amounts
from cardlang.trials.pieces import (
    OPPONENT,
    YOU,
    Holding,
    OneOfThese,
    Piece,
    StartsIn,
    Unbuildable,
    failing,
    only,
)
from cardlang.trials.sketch import Sketch

if TYPE_CHECKING:
    from cardlang.trials.planner import Planner

_ITSELF = n.Among(n.This())
EVERY = 99


class Finder:
    def __init__(self, sketch: Sketch, planner: "Planner") -> None:
        self.sketch = sketch
        self.stager = sketch.stager
        self.planner = planner
        self.favoured: list[Piece] = []
        """Pieces that a choice is to take if it can, before any other."""
        self.zones = Queries(sketch.terms).zones
        self.named: dict[str, list[Piece]] = {}
        """What each reference will mean, under the keys that the interpreter uses."""
        self.actor = YOU
        self.amounts = Amounts(self)
        self._involved: dict[n.When, list[Piece]] = {}
        self.reuses, self.shuns = sketch.choose((False, False), (True, False), (False, True))
        """Whether a piece that already has a role is taken before a new one is added, and whether
        even a Leader, or the card that is tried, comes after a new one."""

    def owners(self, player: n.Player | None) -> tuple[int, ...]:
        sides = {n.Player.YOU: YOU, n.Player.OPPONENT: OPPONENT, n.Player.ACTOR: self.actor}
        return (sides[player],) if player in sides else (OPPONENT, YOU)

    def cards(self, target: n.Target) -> list[Piece]:
        """The pieces that a target means where it is only looked at, and one at least."""
        match target:
            case n.This():
                return [self.sketch.this]
            case n.Ref():
                recalled = self.named.get(slot(target), self.named.get(target.label, ()))
                return [piece for piece in recalled if self._is_of(piece, target)]
            case n.Both(parts):
                return [piece for part in parts for piece in self.cards(part)]
        return self.gather(target.among, 1, counting=True, most=EVERY, adding=1)

    def _is_of(self, piece: Piece, ref: n.Ref) -> bool:
        kinds = n.OneOf(tuple(n.Is("kind", kind) for kind in ref.kind.split("/")))
        is_owned = piece.owner in self.owners(ref.owner)
        return is_owned and (not ref.kind or self.sketch.narrow(piece, [kinds]))

    def gather(
        self,
        pools: Sequence[n.Pool],
        least: int,
        also: Sequence[object] = (),
        *,
        most: int | None = None,
        adding: int | None = None,
        counting: bool = False,
        avoiding: Sequence[Piece] = (),
        role: str = "",
    ) -> list[Piece]:
        """Between `least` and `most` pieces that fit, new ones only while short of `adding`."""
        most = least if most is None else most
        start = self.sketch.choose(*range(len(pools)))
        ways = [(pool, self.filters(pool)) for pool in (*pools[start:], *pools[:start])]
        found: list[Piece] = []

        def take(ways: Sequence[tuple[n.Pool, list[object]]], is_wanted: bool) -> None:
            for pool, filters in ways:
                for piece in self.present(pool):
                    if len(found) >= most or piece in found or piece in avoiding:
                        continue
                    if self._is_shunned(piece, pool) and is_wanted and most != EVERY:
                        continue
                    is_due = (
                        self._is_shunned(piece, pool) or self._is_free(piece, pool) == is_wanted
                    )
                    if counting or is_due:
                        extra = self._apart(pools, found, most)
                        if self.sketch.narrow(piece, [*filters, *also, *extra]):
                            found.append(piece)

        take(ways if counting or most == EVERY else (), True)
        for pool, filters in ways:
            take([(pool, filters)], True)
            while len(found) < (most if adding is None else adding):
                extra = self._apart(pools, found, most)
                if not (piece := self._new(pool, [*filters, *also, *extra])):
                    break
                found.append(piece)
        if len(found) < max(least, 1):
            take(ways, False)
        if len(found) < least:
            raise Unbuildable
        for piece in found:
            piece.role = piece.role or role
        return found

    def _is_shunned(self, piece: Piece, pool: n.Pool) -> bool:
        if not self.shuns or not isinstance(pool, n.Group) or piece in self.favoured:
            return False
        is_named = any(isinstance(item, n.Among | n.Over) for item in pool.filters)
        return not is_named and bool(piece.face or piece.zone == "leader")

    def _is_free(self, piece: Piece, pool: n.Pool) -> bool:
        naming = n.Among | n.Over
        if not isinstance(pool, n.Group) or any(isinstance(f, naming) for f in pool.filters):
            return True
        if piece.face or piece is self.sketch.speaker or piece in self.favoured:
            return piece in self.favoured
        is_spare = piece.role in ("", "leader") and piece.zone == piece.start
        return self.reuses or is_spare or piece.kind in self.sketch.terms.alike

    def _apart(self, pools: Sequence[n.Pool], found: list[Piece], most: int) -> list[object]:
        """What a limit on the whole choice asks of its next card."""
        filters: list[object] = []
        limits = together(pools)
        for limit in limits:
            if isinstance(limit, n.TotalAtLeast):
                # The first card makes the total alone, so that any upper bound is kept too.
                total = self.amounts.value(limit.amount)
                return [] if found else [n.Limit(limit.stat, "==", total)]
        for limit in limits:
            if isinstance(limit, n.TotalAtMost):
                share = self.amounts.value(limit.amount) // min(most, 5)
                filters.append(n.Limit(limit.stat, "<=", share - share % 500 * (share > 500)))
            elif isinstance(limit, n.Distinct):
                values = self.stager.samples(limit.aspect)
                filters.append(n.Is(limit.aspect, values[len(found) % len(values)]))
        return filters

    def present(self, pool: n.Pool) -> list[Piece]:
        sketch = self.sketch
        if not isinstance(pool, n.Group):
            return self.cards(pool)
        if _ITSELF in pool.filters and not sketch.is_placed and pool.zones:
            sketch.place_this(self.zones(pool)[0])
        among = next((item for item in pool.filters if isinstance(item, n.Among)), None)
        if among and not pool.zones:
            return self.cards(among.cards)
        present = [piece for pile in self.piles(pool) for piece in sketch.pile(*pile)]
        return sorted(present, key=lambda piece: piece not in self.favoured)

    def piles(self, group: n.Group) -> Iterator[tuple[int, str]]:
        usual = self.stager.field_order
        zones = sorted(self.zones(group), key=lambda z: usual.index(z) if z in usual else 0)
        return ((owner, zone) for owner in self.owners(group.owner) for zone in zones)

    def _new(self, pool: n.Pool, filters: Sequence[object]) -> Piece | None:
        if not isinstance(pool, n.Group) or any(isinstance(f, n.Among) for f in pool.filters):
            return None
        under = next((item for item in pool.filters if isinstance(item, n.Under)), None)
        host = next(iter(self.cards(under.host)), None) if under else None
        filters = [item for item in filters if not (under and isinstance(item, OneOfThese))]
        piles = list(self.piles(pool))
        if any(
            isinstance(item, n.Over) and not isinstance(item.cards, n.Select)
            for item in pool.filters
        ):
            return None
        first = self.sketch.choose(*range(len(pool.zones))) if len(pool.zones) > 1 else 0
        is_captive = n.Without(OWNED) in pool.filters
        for owner, zone in piles[first:] + piles[:first]:
            if host and not ((is_captive or owner == host.owner) and zone in self.sketch.stacks):
                continue
            if piece := self.sketch.try_add(owner, zone, filters, host=host):
                return piece
        return None

    def filters(self, pool: n.Pool) -> list[object]:
        """Those that leave a choice come last, when it is known which way is open."""
        plain = [self.plain(item, pool) for item in getattr(pool, "filters", ())]
        return sorted(plain, key=lambda item: isinstance(item, n.OneOf))

    def plain(self, item: n.Filter, of: n.Pool | None = None) -> object:
        """The filter with each card and number that it refers to settled."""
        match item:
            case n.Involved(event) if event.nth and not isinstance(of, n.Group | None):
                self.stager.provoke_earlier(self, replace(event, nth=0), event.nth - 1)
                return n.AllOf(())
            case n.Involved(event) if event.origin and self.stager.has_brought(event, of):
                return StartsIn(event.origin[0])
            case n.Involved(event):
                if of and event not in self._involved:
                    if isinstance(of, n.Group):
                        of = replace(of, filters=tuple(f for f in of.filters if f != item))
                    earlier = replace(event, subject=(of,))
                    self._involved[event] = self.stager.provoke_earlier(self, earlier)
                return OneOfThese(tuple(self._involved.get(event, ())))
            case n.Without(n.Involved(n.When("attack"))):
                return failing(n.Is("state", "has_attacked"))
            case n.Limit(stat, operator, n.Utmost() as utmost):
                return n.Limit(stat, operator, self._utmost(utmost))
            case n.Limit(stat, operator, amount) if not isinstance(amount, int):
                least = self.sketch.choose(2, 4, 7, 10) if isinstance(amount, n.Count) else 1
                self.amounts.raise_to(amount, least, softly=True)
                return n.Limit(stat, operator, self.amounts.value(amount))
            case n.Is("state", "printed textless"):
                return n.Is("state", "textless")
            case n.Is("state", state) if state.startswith("printed "):
                return n.Is("color", state.removeprefix("printed "))
            case n.Is("mention keyword", word):
                return n.Is("keyword", word)
            case n.Declared("parity"):
                costs = range(2 + PARITIES.index(self.declared("parity")), 11, 2)
                return n.OneOf(tuple(n.Limit("cost", "==", cost) for cost in costs))
            case n.Declared(aspect):
                return n.Is(aspect, self.declared(aspect))
            case n.Satisfies(condition):
                return self._satisfying(condition)
            case n.Over(n.Select(among=(n.Group() as group, *_))):
                return Holding(tuple(self.filters(group)))
            case n.Over(cards):
                return OneOfThese(tuple(each.host for each in self.cards(cards) if each.host))
            case n.Is("state", "copy"):
                return n.AllOf((item, only([self.sketch.face.kind])))  # type: ignore[arg-type]
            case n.Among(cards):
                is_elsewhere = item == _ITSELF and not self.sketch.is_placed
                return n.AllOf(()) if is_elsewhere else OneOfThese(tuple(self.cards(cards)))
            case n.Without(n.Among(n.This())):
                return failing(OneOfThese((self.sketch.this,)))
            case n.Under(host):
                hosts = self.cards(host)
                return OneOfThese(tuple(p for p in self.sketch.pieces if p.host in hosts))
            case n.Shares(aspect, cards, theirs):
                values = self._shared(theirs or aspect, cards, item.containing)
                join = n.OneOf if item.extent == "any" else n.AllOf
                return join(tuple(n.Is(aspect, value) for value in values))
            case n.Without(inner):
                return failing(self.plain(inner))
            case n.OneOf(parts) | n.AllOf(parts):
                return replace(item, filters=tuple(map(self.plain, parts)))  # type: ignore[arg-type]
        return item

    def declared(self, aspect: str, among: Sequence[str] = ()) -> str:
        """The word that is declared, which is chosen when it is first needed."""
        sketch = self.sketch
        if aspect not in sketch.declared:
            usual = {"parity": PARITIES[::-1], "kind": self.stager.kinds_in("hand")}
            words = among or usual.get(aspect) or self._sample_words(aspect)
            sketch.declared[aspect] = sketch.choose(*words)
        return sketch.declared[aspect]

    def _sample_words(self, aspect: str) -> list[str]:
        """One of a real card's, if there is any; a made-up one; and one of the card's own."""
        company = self.sketch.company
        played = (card for card in company.cards if card.category in self.sketch.terms.playable)
        real = (word for card in played for of, word in card.terms if of == aspect)
        own = [word for of, word in sorted(self.sketch.face.traits) if of == aspect]
        return [*islice(real, 1), self.stager.samples(aspect)[0], *own[:1]]

    def _satisfying(self, condition: n.Condition) -> object:
        """The values of the card's own number with which a comparison holds."""
        own = [each for each in walk(condition) if isinstance(each, n.StatOf)]
        own = [each for each in own if each.cards == EACH_CARD]
        if not (own and isinstance(condition, n.Compare)):
            return n.AllOf(())
        unit, fitting = 1000 if "power" in own[0].stat else 1, []
        for self.amounts.known[own[0]] in (unit * each for each in (*range(2, 31), 1, 0)):
            if self.amounts.holds(condition):
                fitting.append(n.Limit(own[0].stat, "==", self.amounts.known[own[0]]))
        del self.amounts.known[own[0]]
        return n.OneOf(tuple(fitting))

    def _utmost(self, utmost: n.Utmost) -> int:
        """With a card that falls short of it, if there is room for one."""
        self.amounts.raise_to(utmost, 1, softly=True)
        value = self.amounts.value(utmost)
        pools = getattr(utmost.cards, "among", ())
        if pools and len(self.cards(utmost.cards)) == 1 and self.sketch.choose(True, False):
            lesser = n.Limit(utmost.stat, "<" if utmost.highest else ">", value)
            self.gather(pools, 0, [lesser], most=1, role="rival")
        return value

    def _shared(self, aspect: str, cards: n.Target | n.Group, containing: str) -> list[str]:
        values: list[str] = []
        cards = n.Select(n.ALL, (cards,)) if isinstance(cards, n.Group) else cards
        for piece in self.cards(cards):
            if piece.face:
                printed = [value for of, value in sorted(piece.face.traits) if of == aspect]
                name = piece.face.definition.name
                values += [name if value == name_key(name) else value for value in printed]
                continue
            for sample in self.stager.samples(aspect):
                if not any(containing in value for value in piece.demands.values(aspect)):
                    self.sketch.narrow(piece, [n.Is(aspect, f"{containing} {sample}".strip())])
            values += piece.demands.values(aspect)
        return [value for value in values if name_key(containing) in name_key(value)]
