"""Makes a condition true, or false, in the position that is being built."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from cardlang.interpreter.queries import OPERATORS, sources
from cardlang.language import nodes as n
from cardlang.trials.chance import rolled_in
from cardlang.trials.own_words import keyword_typed
from cardlang.trials.piece_finder import Finder
from cardlang.trials.pieces import YOU, Piece, Unbuildable, failing

_NEGATED: dict[n.Operator, n.Operator] = {"<": ">=", "<=": ">", "==": ">", ">=": "<", ">": "<="}
_MIRRORED: dict[n.Operator, n.Operator] = {"<": ">", "<=": ">=", "==": "==", ">=": "<=", ">": "<"}


def require(finder: Finder, condition: n.Condition, holds: bool = True) -> None:
    match condition:
        case n.Not(inner):
            require(finder, inner, not holds)
        case n.And(parts) | n.Or(parts):
            every = isinstance(condition, n.And) == holds
            for part in parts if every else (finder.sketch.choose(*parts),):
                require(finder, part, holds)
        case n.Compare() if rolled_in(condition):
            _load_dice(finder, condition, holds)
        case n.Compare(n.Remainder(of, per), "==", int(left_over)):
            least = (left_over + (not holds)) % per or per
            finder.amounts.raise_to(of, least + per * finder.sketch.choose(0, 1, 2), softly=True)
            if finder.amounts.holds(condition) != holds:
                raise Unbuildable
        case n.Compare(left, operator, right):
            if not holds and operator == "==" and right != 0:
                operator = finder.sketch.choose("<", ">")
            elif not holds:
                operator = _NEGATED[operator]
            gone = [ref for ref in sources(getattr(left, "among", ())) if ref.role == "knocked_out"]
            with _as_they_were(finder, [it for ref in gone for it in finder.cards(ref)], False):
                _compare(finder, left, operator, right)
        case n.Matches(cards, filters, past):
            pieces = finder.cards(cards)
            with _as_they_were(finder, pieces, past):
                _match(finder, cards, pieces, filters, holds)
        case n.Alike(cards, aspect, same):
            _liken(finder, finder.cards(cards), aspect, same == holds)
        case n.Turn(player):
            then = finder.sketch.turn_then
            turn = finder.sketch.likely_turn(YOU) if then is None else then
            if (turn in finder.owners(player)) != holds:
                raise Unbuildable
        case n.Happened(event) if holds:
            finder.stager.provoke_earlier(finder, event)


def _load_dice(finder: Finder, comparison: n.Compare, holds: bool) -> None:
    for side in (comparison.left, comparison.right):
        if not rolled_in(side):
            finder.amounts.raise_to(side, 2, softly=True)
    first, *others = rolled_in(comparison)
    for other in others:
        if finder.amounts.throw(other) is not finder.amounts.throw(first):
            finder.amounts.value(other)
    finder.amounts.throw(first).keep(lambda: finder.amounts.holds(comparison) == holds)


def _compare(finder: Finder, left: n.Amount, operator: n.Operator, right: n.Amount) -> None:
    if isinstance(left, n.Named) and left.name not in ("turn", "declared"):
        return  # it counts what earlier steps did
    if isinstance(left, int):
        left, operator, right = right, _MIRRORED[operator], left
    gap = int(operator in ("<", ">"))
    if (
        isinstance(left, n.StatOf)
        and operator == "=="
        and len(cards := finder.cards(left.cards)) > 1
    ):
        others = sum(finder.sketch.pin(piece, left.stat) for piece in cards[1:])
        finder.sketch.insist(
            cards[0], n.Limit(left.stat, "==", finder.amounts.value(right) - others)
        )
    elif isinstance(right, int) and operator in ("<", "<="):
        if finder.sketch.choose(True, False):  # right on the limit, if there is room
            finder.amounts.raise_to(left, right - gap, softly=True)
    elif isinstance(right, int):
        finder.amounts.raise_to(
            left, right + gap + finder.sketch.choose(0, 1, 2, 3) * (operator != "==")
        )
    else:
        smaller, larger = (left, right) if operator in ("<", "<=") else (right, left)
        finder.amounts.raise_to(smaller, 1, softly=True)
        finder.amounts.raise_to(
            larger, finder.amounts.value(smaller) + gap + finder.sketch.choose(0, 1, 2, 3, 5)
        )
    is_exact = operator not in (">", ">=") or _sizes_matter(left)
    if is_exact and not OPERATORS[operator](
        finder.amounts.value(left), finder.amounts.value(right)
    ):
        raise Unbuildable


def _sizes_matter(amount: n.Amount) -> bool:
    """A whole pile is counted, so it is shown with just enough cards."""
    return isinstance(amount, n.Count) and not any(
        getattr(pool, "filters", ()) or "deck" in getattr(pool, "zones", ())
        for pool in amount.among
    )


@contextmanager
def _as_they_were(finder: Finder, pieces: Sequence[Piece], past: bool) -> Iterator[None]:
    """The past tense is taken to ask how the position starts them."""
    kept = [(piece, piece.now, piece.bonus) for piece in pieces]
    for piece in pieces:
        if piece.last is not None and piece.zone not in finder.sketch.terms.field[""]:
            piece.now = piece.last
        elif past:
            piece.now, piece.bonus = {}, {}
    try:
        yield
    finally:
        for piece, now, bonus in kept:
            piece.now, piece.bonus = now, bonus


def _liken(finder: Finder, pieces: Sequence[Piece], aspect: str, same: bool) -> None:
    sketch, values = finder.sketch, finder.stager.samples(aspect)
    pieces = sorted(pieces, key=lambda each: not each.face)
    for index, piece in enumerate(pieces):
        if aspect.removeprefix("base_") in sketch.terms.has_stat:
            step = 1000 if "power" in aspect else 1
            wanted = sketch.pin(pieces[0], aspect) + step * index * (not same)
            sketch.narrow(piece, [n.Limit(aspect, "==", wanted)])
        elif aspect != "kind":
            sketch.narrow(piece, [n.Is(aspect, values[index * (not same) % len(values)])])


def _match(
    finder: Finder, cards: n.Target, pieces: list[Piece], filters: Sequence[n.Filter], holds: bool
) -> None:
    subject = cards if holds and isinstance(cards, n.This | n.Ref) else None
    plain = [finder.plain(item, subject) for item in filters]
    if not holds:
        if pieces and not any(finder.sketch.narrow(piece, [failing(*plain)]) for piece in pieces):
            raise Unbuildable
        return
    if not pieces:
        raise Unbuildable
    for piece in pieces:
        for item in plain:
            if not finder.sketch.narrow(piece, [item]):
                _boost(finder, piece, item)
    for pool in getattr(cards, "among", ()):
        for pile in finder.piles(pool) if isinstance(pool, n.Group) else ():
            finder.sketch.fashions.setdefault(pile, []).extend(plain)


def _boost(finder: Finder, piece: Piece, item: object) -> None:
    """The card's own numbers and keywords are printed, so a prop has to change them."""
    if isinstance(item, n.Limit) and finder.stager.arrives_with(finder, piece, item):
        return
    if piece.face and isinstance(item, n.Is) and item.aspect == "keyword":
        typed = keyword_typed(piece.face.definition.glossary, item.value)
        finder.stager.boost(finder, piece, n.Gain("keyword", typed))
        return
    if not (piece.face and isinstance(item, n.Limit) and item.stat in ("power", "cost")):
        raise Unbuildable
    assert isinstance(item.amount, int)
    unit = 1000 if item.stat == "power" else 1
    wanted = item.amount + unit * {"<": -1, ">": 1}.get(item.operator, 0)
    change = wanted - finder.sketch.pin(piece, item.stat)
    piece.bonus[item.stat] = piece.bonus.get(item.stat, 0) + change
    finder.stager.boost(finder, piece, n.Modify(item.stat, change))
