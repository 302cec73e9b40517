"""Finds conditions that can never hold, and descriptions that no card can fit.

It is sound and not complete: it says nothing where it cannot prove the contradiction.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations
from math import inf

from cardlang.authoring.findings import Finding
from cardlang.authoring.game_facts import Ceiling, Facts
from cardlang.language import nodes as n
from cardlang.language.filters import kind_of
from cardlang.language.tree import walk

CODE = "impossible-condition"

_OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_EXCLUSIVE_STATES = ({"rested", "active"}, {"face_up", "face_down"})
_TURN_TAGS = {n.Player.YOU: "[your turn]", n.Player.OPPONENT: "[opponent's turn]"}


@dataclass(frozen=True, slots=True)
class _Range:
    """What a condition says of one number."""

    of: object
    least: float
    most: float
    clue: object


@dataclass(frozen=True, slots=True)
class _Truth:
    """What a condition says of a thing that is so or is not."""

    of: object
    holds: bool
    clue: object


_Claim = _Range | _Truth


class Impossibilities:
    def __init__(self, facts: Facts, settings: Mapping[str, object]) -> None:
        self._turn_of = facts.turn_of
        self._ceilings = {
            kind: replace(ceiling, most=most)
            if isinstance(most := settings.get(ceiling.setting), int)
            else ceiling
            for kind, ceiling in facts.ceilings.items()
        }

    def find(self, ability: n.Ability, nodes: list[object]) -> Iterator[Finding]:
        """`nodes` is every node of the ability."""
        known = self._at_its_timing(ability)
        for condition in getattr(ability, "conditions", ()):
            if finding := self._against(known, condition):
                yield finding
                return
            known += _claims(condition)
        if getattr(ability, "cost", ()):
            known = _lasting(known)
        at_once = isinstance(ability, n.Permanent)
        yield from self._in_steps(getattr(ability, "steps", ()), known, at_once)
        for node in nodes:
            filters = node.filters if isinstance(node, n.Group) else ()
            if len(filters) > 1 and (clues := _clash(_of_filters(None, filters))):
                yield Finding(CODE, "no card can fit this description", clues=clues)
        yield from self._unpayable(getattr(ability, "cost", ()))

    def _at_its_timing(self, ability: n.Ability) -> list[_Claim]:
        timings: tuple[str, ...] = getattr(ability, "timings", ())
        turns = {self._turn_of.get(timing) for timing in timings}
        if len(turns) != 1 or None in turns:
            return []
        return [_Truth(n.Turn, turns == {n.Player.YOU}, timings[0])]

    def _in_steps(
        self, steps: Iterable[n.Step], known: list[_Claim], at_once: bool
    ) -> Iterator[Finding]:
        """What was known before a step may be false after it, but for whose turn it is."""
        for step in steps:
            if isinstance(step, n.If):
                if finding := self._against(known, step.condition):
                    yield finding
                else:
                    yield from self._in_steps(step.then, known + _claims(step.condition), at_once)
                yield from self._in_steps(step.otherwise, known, at_once)
            else:
                inner = [] if isinstance(step, n.Later | n.Watch) else _lasting(known)
                for block in _blocks(step):
                    yield from self._in_steps(block, inner, at_once)
            known = known if at_once else _lasting(known)

    def _against(self, known: list[_Claim], condition: n.Condition) -> Finding | None:
        if isinstance(condition, n.Or):
            findings = [self._against(known, option) for option in condition.conditions]
            return findings[0] if all(findings) else None
        claims = _claims(condition)
        for claim in claims:
            if isinstance(claim, _Range) and (why := self._out_of_reach(claim)):
                return Finding(CODE, f"this can never be true: {why}", clues=(claim.clue,))
        if clues := _clash(known + claims):
            return Finding(CODE, "these can never be true together", clues=clues)
        parts = condition.conditions if isinstance(condition, n.And) else ()
        options = (self._against(known + claims, part) for part in parts if isinstance(part, n.Or))
        return next(filter(None, options), None)

    def _out_of_reach(self, claim: _Range) -> str:
        if isinstance(claim.of, n.Count) and claim.most < 0:
            return "there are never fewer than 0 cards"
        ceiling = None
        if isinstance(claim.of, n.Count) and len(claim.of.among) == 1:
            ceiling = self._ceiling(claim.of.among[0])
        elif isinstance(claim.of, tuple) and claim.of[1] == "given":
            ceiling = next((c for c in self._ceilings.values() if c.attached), None)
        return _at_most(ceiling) if ceiling and claim.least > ceiling.most else ""

    def _ceiling(self, pool: object) -> Ceiling | None:
        if not isinstance(pool, n.Group) or pool.owner not in (n.Player.YOU, n.Player.OPPONENT):
            return None
        ceiling = self._ceilings.get(kind_of(pool))
        in_play = set(pool.zones) <= {"field"}
        return ceiling if ceiling and (in_play or ceiling.attached) else None

    def _unpayable(self, cost: tuple[n.Step, ...]) -> Iterator[Finding]:
        for node in walk(cost):
            if isinstance(node, n.Select) and len(node.among) == 1:
                least, ceiling = node.count.least, self._ceiling(node.among[0])
                if ceiling and isinstance(least, int) and least > ceiling.most:
                    message = f"this cost can never be paid: {_at_most(ceiling)}"
                    yield Finding(CODE, message, clues=(least,))


def _at_most(ceiling: Ceiling) -> str:
    return f"a player has at most {ceiling.most} {ceiling.noun}"


def _lasting(known: list[_Claim]) -> list[_Claim]:
    return [claim for claim in known if claim.of is n.Turn]


def _blocks(step: n.Step) -> list[tuple[n.Step, ...]]:
    inner = getattr(step, "ability", step)
    blocks = [getattr(inner, "steps", ()), getattr(inner, "otherwise", ())]
    return [*blocks, *getattr(inner, "options", ())]


def _claims(condition: n.Condition) -> list[_Claim]:
    match condition:
        case n.And(parts):
            return [claim for part in parts for claim in _claims(part)]
        case n.Turn(player) if player in _TURN_TAGS:
            return [_Truth(n.Turn, player is n.Player.YOU, _TURN_TAGS[player])]
        case n.Compare(left, operator, int(number)):
            return [_range(left, operator, number)]
        case n.Not(n.Compare(left, operator, int(number))) if operator in _OPPOSITE:
            return [_range(left, _OPPOSITE[operator], number)]
        case n.Not(inner):
            return [_Truth(inner, False, "not")]
        case n.Matches(cards, filters, False) if (
            cards == n.This() or getattr(cards, "count", None) == n.ALL
        ):
            return [_Truth(condition, True, None), *_of_filters(cards, filters)]
    return [_Truth(condition, True, None)]


def _of_filters(cards: object, filters: Iterable[n.Filter]) -> list[_Claim]:
    claims: list[_Claim] = []
    for item in filters:
        match item:
            case n.AllOf(parts):
                claims += _of_filters(cards, parts)
            case n.Limit(stat, operator, int(number)):
                claims.append(_range((cards, stat), operator, number))
            case n.Without(inner):
                claims.append(_Truth((cards, inner), False, getattr(inner, "value", None)))
            case n.Is(aspect, value):
                claims.append(_Truth((cards, item), True, value))
                rivals = (state for pair in _EXCLUSIVE_STATES if value in pair for state in pair)
                others = (n.Is(aspect, rival) for rival in rivals if rival != value)
                claims += [_Truth((cards, other), False, value) for other in others]
    return claims


def _range(of: object, operator: str, number: int) -> _Range:
    least = {">": number + 1, ">=": number, "==": number}.get(operator, -inf)
    most = {"<": number - 1, "<=": number, "==": number}.get(operator, inf)
    return _Range(of, least, most, number)


def _clash(claims: list[_Claim]) -> tuple[object, ...]:
    """The clues of two claims that contradict each other, if any do."""
    return next(((a.clue, b.clue) for a, b in combinations(claims, 2) if _contradict(a, b)), ())


def _contradict(first: _Claim, second: _Claim) -> bool:
    if isinstance(first, _Range) and isinstance(second, _Range):
        return _exceeds(first, second) or _exceeds(second, first)
    if isinstance(first, _Truth) and isinstance(second, _Truth):
        return first.of == second.of and first.holds != second.holds
    return False


def _exceeds(part: _Range, whole: _Range) -> bool:
    return part.least > whole.most and (part.of == whole.of or _counts_part(part.of, whole.of))


def _counts_part(part: object, whole: object) -> bool:
    match part, whole:
        case n.Count((n.Group() as some,)), n.Count((n.Group() as every,)):
            same_place = (some.owner, some.zones) == (every.owner, every.zones)
            return same_place and set(every.filters) <= set(some.filters)
    return False
