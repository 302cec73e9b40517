"""What the numbers of a text come to in the position that is being built, and how to raise them."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from cardlang.interpreter.queries import OPERATORS, ROLLED
from cardlang.interpreter.terms import is_count
from cardlang.language import nodes as n
from cardlang.trials.chance import Throw
from cardlang.trials.pieces import (
    Piece,
    Unbuildable,
    failing,
)

if TYPE_CHECKING:
    from cardlang.trials.piece_finder import Finder


class Amounts:
    def __init__(self, finder: "Finder") -> None:
        self.finder = finder
        self.sketch = finder.sketch
        self.known: dict[n.Amount, int] = {}
        """Those that earlier steps have settled."""

    def value(self, amount: n.Amount) -> int:
        """What the amount will come to. Pieces that are still open are kept out of a count."""
        sketch = self.sketch
        match amount:
            case int():
                return amount
            case _ if amount in self.known:
                return self.known[amount]
            case n.Count(pools):
                return len({piece for pool in pools for piece in self._bound_to_fit(pool)})
            case n.StatOf("keywords", cards):
                return sum(len(it.demands.values("keyword")) for it in self.finder.cards(cards))
            case n.StatOf(stat, cards):
                return sum(sketch.pin(piece, stat) for piece in self.finder.cards(cards))
            case n.Utmost(stat, cards, highest):
                pinned = [sketch.pin(piece, stat) for piece in self.finder.cards(cards)]
                return (max if highest else min)(pinned, default=0)
            case n.Scaled(by, per, of, rounds_up):
                return by * ((self.value(of) + (per - 1) * rounds_up) // per)
            case n.Capped(of, most):
                return min(self.value(of), self.value(most))
            case n.Remainder(of, per):
                return self.value(of) % per
            case n.Difference(first, second):
                return abs(self.value(first) - self.value(second))
            case n.Times(event):
                return sketch.times[event]
            case n.Named(name) if name in ROLLED:
                return self.throw(amount).number(name)
            case n.Sum(parts):
                return sum(map(self.value, parts))
            case n.Named("turn"):
                return sketch.turns_taken or 0
        return sketch.number

    def holds(self, comparison: n.Compare) -> bool:
        left, right = self.value(comparison.left), self.value(comparison.right)
        return bool(OPERATORS[comparison.operator](left, right))

    def throw(self, number: n.Named) -> Throw:
        """The dice or coins that the number is of."""
        for throw in reversed(self.sketch.throws):
            is_dice = number.name == "result"
            if bool(throw.sides) == is_dice and throw.player in self.finder.owners(number.player):
                return throw
        raise Unbuildable

    def _bound_to_fit(self, pool: n.Pool) -> list[Piece]:
        if not isinstance(pool, n.Group):
            return self.finder.cards(pool)
        self.sketch.counted.update(self.finder.piles(pool))
        outside = [failing(*self.finder.filters(pool))]
        return [
            piece for piece in self.finder.present(pool) if not self.sketch.narrow(piece, outside)
        ]

    def raise_to(self, amount: n.Amount, least: int, softly: bool = False) -> None:
        """`softly` goes as far as it can, and does not fail."""
        match amount:
            case _ if amount in self.known:
                pass
            case n.Count(pools) if least > 0:
                self._spread(pools, least)
                self.finder.gather(pools, 0 if softly else least, most=least, counting=True)
            case n.StatOf("keywords", cards):
                having = [n.Is("keyword", word) for word in ("Blocker", "Double Strike")[:least]]
                pieces = self.finder.cards(cards)
                if not (any(self.sketch.narrow(piece, having) for piece in pieces) or softly):
                    raise Unbuildable
            case n.StatOf(stat, cards) | n.Utmost(stat, cards) if is_count(stat):
                pieces, limit = self.finder.cards(cards), n.Limit(stat, ">=", least)
                if not (
                    self._some_fits(pieces, cards, limit) or self._arrives(pieces, limit) or softly
                ):
                    raise Unbuildable
            case n.StatOf(stat, cards) | n.Utmost(stat, cards):
                pieces = self.finder.cards(cards)
                others = sum(self.sketch.pin(piece, stat) for piece in pieces if piece.face)
                limit = n.Limit(stat, ">=", least - others)
                if others < least and not (softly or self._some_fits(pieces, cards, limit)):
                    raise Unbuildable
            case n.Remainder(of) | n.Capped(of):
                self.raise_to(of, least, softly)
            case n.Difference(first, second):
                larger, smaller = self.sketch.choose((first, second), (second, first))
                self.raise_to(smaller, 1, softly=True)
                self.raise_to(larger, self.value(smaller) + least, softly)
            case n.Times(event):
                with suppress(*[Unbuildable] * softly):
                    self.finder.stager.provoke_earlier(self.finder, event, least)
            case n.Named(name) if name in ROLLED:
                with suppress(*[Unbuildable] * softly):
                    self.throw(amount).keep(lambda: self.value(amount) >= least)
            case n.Scaled(by, per, of) if by > 0:
                self.raise_to(of, -(-least // by) * per, softly)
            case n.Sum(parts):
                first, *others_parts = sorted(parts, key=lambda part: isinstance(part, int))
                self.raise_to(first, least - sum(map(self.value, others_parts)), softly)
            case n.Named("turn"):
                self.sketch.turns_taken = max(self.sketch.turns_taken or 1, least)
            case n.Named("declared" | "x"):
                self.sketch.number = max(self.sketch.number, least)

    def _spread(self, pools: Sequence[n.Pool], total: int) -> None:
        """A total over several piles leaves none of them empty, which could end the game."""
        piles = [p for pool in pools if isinstance(pool, n.Group) for p in self.finder.piles(pool)]
        vital = [pile for pile in piles if pile[1] in self.finder.stager.filled]
        if 1 < len(piles) <= total:
            for pile in vital:
                self.sketch.top(*pile, 1)

    def _some_fits(self, pieces: list[Piece], cards: n.Target, limit: n.Limit) -> bool:
        free = [piece for piece in pieces if is_count(limit.stat) or not piece.face]
        if any(self.sketch.narrow(piece, [limit]) for piece in free):
            return True
        return isinstance(cards, n.Select) and bool(
            self.finder.gather(cards.among, 0, [limit], most=1)
        )

    def _arrives(self, pieces: list[Piece], limit: n.Limit) -> bool:
        return any(self.finder.stager.arrives_with(self.finder, piece, limit) for piece in pieces)
