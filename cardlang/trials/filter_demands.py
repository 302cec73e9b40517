"""Works out what more a piece must be to fit filters whose numbers are all plain."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from cardlang.interpreter.faces import Face
from cardlang.interpreter.terms import is_count
from cardlang.language import nodes as n
from cardlang.language.filters import OWNED
from cardlang.language.parsing.tokens import name_key, split_signature
from cardlang.trials.pieces import (
    LENT,
    TOKENS,
    YOU,
    Bounds,
    Demands,
    Holding,
    OfKinds,
    OneOfThese,
    OwnedBy,
    Piece,
    StartsIn,
)

_PASSING_STATES = ("attacking", "attacked", "fighting", "has_attacked")
"""Only a move can bring these about, so no position starts with them."""
_PRINTED_STATES: Mapping[str, Callable[[Face], bool]] = {
    "multicolored": lambda face: len(face.definition.colors) > 1,
    "textless": lambda face: not face.has_text,
    "keyworded": lambda face: bool(face.keywords),
    "two_sided": lambda face: bool(face.other_side),
}
_OPPOSITES = {
    "active": "rested", "face_down": "face_up", "monocolored": "multicolored",
    "revealed_mode": "hidden_mode",
}  # fmt: skip
_TEXT_ASPECTS = ("keyword", "timing")


@dataclass(frozen=True, slots=True)
class Narrower:
    has_stat: Mapping[str, frozenset[str]]
    under: str
    in_play: frozenset[str]
    holds_markers: Callable[[str], bool]
    bearers: Callable[[str, str], frozenset[str] | None]

    def all(self, piece: Piece, demands: Demands, filters: Iterable[object]) -> Demands | None:
        for item in filters:
            if (narrowed := self.one(piece, demands, item, True)) is None:
                return None
            demands = narrowed
        return demands

    def one(self, piece: Piece, demands: Demands, item: object, holds: bool) -> Demands | None:
        match item:
            case OneOfThese(pieces):
                return demands if (piece in pieces) == holds else None
            case OwnedBy(owner):
                return demands if (piece.owner == owner) == holds else None
            case StartsIn(zone):
                return demands if (piece.start == zone) == holds else None
            case OfKinds(kinds):
                left = tuple([kind for kind in demands.kinds if (kind in kinds) == holds])
                return replace(demands, kinds=left) if left else None
            case Holding(filters) if holds:
                held = tuple(dict.fromkeys((*demands.holds, filters)))
                return replace(demands, holds=held) if piece.start in self.in_play else None
            case Holding():
                return None if demands.holds else demands
            case n.Is("class", "token") if holds and not self._can_be_token(piece):
                return None
            case n.OnBack(inner):  # a made-up back is like its front
                two_sided = self._state(piece, demands, "two_sided", True)
                return two_sided and self.one(piece, two_sided, inner, holds)
            case n.Without(inner):
                return self.one(piece, demands, inner, not holds)
            case n.OneOf(parts) | n.AllOf(parts):
                if isinstance(item, n.AllOf) == holds:
                    return self.all(piece, demands, (p if holds else n.Without(p) for p in parts))
                ways = [way for part in parts if (way := self.one(piece, demands, part, holds))]
                return demands if demands in ways else next(iter(ways), None)
            case n.Is("kind", kind):
                return self.one(piece, demands, OfKinds(frozenset({kind})), holds)
            case n.Is("state", state):
                return self._state(piece, demands, state, holds)
            case n.Is(aspect, value) if holds and (bearers := self.bearers(aspect, value)):
                bearing = self.one(piece, demands, OfKinds(bearers), True)
                return bearing and _trait(piece, bearing, item, holds)
            case n.Is() | n.Includes():
                return _trait(piece, demands, item, holds)
            case n.Limit(stat, operator, int(amount)):
                return self._limit(piece, demands, stat, operator, amount, holds)
        return demands if holds else None

    def _can_be_token(self, piece: Piece) -> bool:
        return piece.start in (TOKENS, *self.in_play) and piece.start != "leader"

    def _state(self, piece: Piece, demands: Demands, state: str, holds: bool) -> Demands | None:
        if state == "given":
            return demands if (piece.zone == self.under) == holds else None
        if piece.zone == self.under and state in ("rested", "active"):
            return None if holds else demands
        if state == "yours":
            return demands if (piece.owner == YOU) == holds else None
        if state == OWNED.value:
            state, holds = LENT.value, holds == (piece.owner != YOU)
        if state == LENT.value and piece.start not in self.in_play - {"leader"}:
            return None if holds else demands
        if state in _OPPOSITES:
            state, holds = _OPPOSITES[state], not holds
        if state == "hidden_mode" and piece.zone == "leader":
            return None if holds else demands
        known = piece.now.get(state, demands.states.get(state))
        if state in _PASSING_STATES:
            known = bool(known)
        elif state == "copy" and piece.printed:
            known = bool(piece.face)
        elif piece.printed and state in _PRINTED_STATES:
            known = _PRINTED_STATES[state](piece.printed)
        elif state in ("playable", "revealed"):
            known = True
        elif state == "textless" and (piece.text or any(map(demands.values, _TEXT_ASPECTS))):
            known = False
        elif state == "multicolored" and len(demands.values("color")) > 1:
            known = True
        if known is None:
            return replace(demands, states={**demands.states, state: holds})
        return demands if known == holds else None

    def _limit(
        self, piece: Piece, demands: Demands, stat: str, operator: str, amount: int, holds: bool
    ) -> Demands | None:
        plain = stat.removeprefix("base_")
        having = [k for k in demands.kinds if k in self.has_stat.get(plain, demands.kinds)]
        least, most = demands.bounds.get(plain, (None, None))
        is_by_rule = bool(having) and plain in self.has_stat
        if is_count(stat) and not is_by_rule:
            having = list(demands.kinds)
            is_marker = n.marker_in(stat) is not None
            can_have = self.holds_markers(piece.start) if is_marker else piece.start in self.in_play
            most = most if can_have else 0
        if not having:
            return None if holds else demands
        amount -= piece.bonus.get(stat, 0)
        for low, high in _ranges(operator, amount, holds):
            low = least if low is None else max(low, least or 0)
            high = most if high is None else high if most is None else min(high, most)
            if high is None or (low or 0) <= high:
                bounds = {**demands.bounds, plain: (low, high)}
                return replace(demands, kinds=tuple(having), bounds=bounds)
        return None


def _ranges(operator: str, amount: int, holds: bool) -> list[Bounds]:
    step = 1000 if amount and amount % 1000 == 0 else 1  # power moves in thousands
    below, above = (None, amount - step), (amount + step, None)
    fitting: dict[str, tuple[Bounds, list[Bounds]]] = {
        "<": (below, [(amount, None)]),
        "<=": ((None, amount), [above]),
        "==": ((amount, amount), [above, below]),
        ">=": ((amount, None), [below]),
        ">": (above, [(None, amount)]),
    }
    inside, outside = fitting[operator]
    return [inside] if holds else outside


def _matches(item: n.Is | n.Includes, aspect: str, value: str) -> bool:
    if item.aspect != aspect:
        return False
    if isinstance(item, n.Is):  # a set's keyword can be asked for without its number
        bare = split_signature(value)[0] if aspect == "keyword" else value
        return name_key(item.value) in (name_key(value), name_key(bare))
    return name_key(item.text) in name_key(value)


def _trait(piece: Piece, demands: Demands, item: n.Is | n.Includes, holds: bool) -> Demands | None:
    known = demands.has
    if face := piece.printed:
        known = (*face.traits, *(("keyword", word) for word in face.keywords))
    present = any(_matches(item, *trait) for trait in known)
    if present or piece.printed:
        return demands if present == holds else None
    if not holds:
        return demands if item in demands.lacks else replace(demands, lacks=(*demands.lacks, item))
    trait = (item.aspect, item.value if isinstance(item, n.Is) else item.text)
    is_single = item.aspect in ("name", "number") or (
        item.aspect == "color" and demands.states.get("multicolored") is False
    )
    most = demands.bounds.get(f"{item.aspect}s", (None, None))[1]
    is_barred = (
        (most is not None and len(demands.values(item.aspect)) >= most)
        or any(_matches(lacked, *trait) for lacked in demands.lacks)
        or (is_single and demands.values(item.aspect))
        or (item.aspect in _TEXT_ASPECTS and demands.states.get("textless"))
    )
    return None if is_barred else replace(demands, has=(*demands.has, trait))
