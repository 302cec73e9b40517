"""Whether one card is strictly better than another. Where that is in doubt, it is not."""

from collections.abc import Sequence
from dataclasses import replace
from operator import attrgetter
from typing import Any

from cardlang.cards import CardDefinition
from cardlang.language import nodes as n
from cardlang.language.tree import rewrite, walk, with_fields

_MORE_IS_BETTER = ("power", "counter", "life", "combo_power")
_LESS_IS_BETTER = ("cost", "z_cost", "combo_cost")
Abilities = tuple[n.Ability, ...]
_MUST_AGREE = attrgetter("game", "category", "back")
_WITH_STEPS = n.Activated | n.Triggered | n.Permanent
_GOOD_KEYWORDS = frozenset(
    {"Blocker", "Rush", "Rush: Character", "Double Attack", "Banish", "Unblockable", "Barrier"}
    | {"Critical", "Deflect", "Double Strike", "Triple Strike", "Quadruple Strike", "Revenge"}
    | {"Dual Attack", "Triple Attack", "Indestructible", "Victory Strike"}
)


def is_strictly_better(
    card: CardDefinition, abilities: Abilities, other: CardDefinition, others: Abilities
) -> bool:
    """No worse in any number or ability, and better in one. Names and types are not weighed."""
    tokens = {token.name: token for token in card.glossary.tokens}
    if any(tokens.get(token.name, token) != token for token in other.glossary.tokens):
        return False
    abilities, others = _spelled_out(abilities), _spelled_out(others)
    return _covers(card, abilities, other, others) and not _covers(other, others, card, abilities)


def has_no_worse_numbers(card: CardDefinition, other: CardDefinition) -> bool:
    """Only cards of one category and the same colours are compared."""
    if _MUST_AGREE(card) != _MUST_AGREE(other) or set(card.colors) != set(other.colors):
        return False
    for name in (*_MORE_IS_BETTER, *_LESS_IS_BETTER):
        ours, theirs = getattr(card, name), getattr(other, name)
        sign = 1 if name in _MORE_IS_BETTER else -1
        if theirs is not None and (ours is None or sign * ours < sign * theirs):
            return False
    return all(count <= dict(other.specified).get(color, 0) for color, count in card.specified)


def _spelled_out(abilities: Abilities) -> Abilities:
    """A set's keyword is worth what its definition is, and that follows it."""
    return tuple(each for each in abilities if not getattr(each, "parts", 0))


def _covers(
    card: CardDefinition, abilities: Abilities, other: CardDefinition, others: Abilities
) -> bool:
    if not has_no_worse_numbers(card, other):
        return False
    spare = list(rewrite(abilities, _unlabelled))
    for theirs in rewrite(others, _unlabelled):
        matches = [ours for ours in spare if _ability_covers(ours, theirs)]
        if not matches:
            return False
        spare.remove(theirs if theirs in matches else matches[0])
    return all(map(_is_harmless, spare))


def _unlabelled(node: Any) -> Any:
    """Labels are numbered through an ability, so a cost that is dropped would shift them."""
    return with_fields(node, label="") if isinstance(node, n.Select | n.Ref) else node


def _is_harmless(ability: n.Ability) -> bool:
    match ability:
        case n.Keyword(name):
            return name in _GOOD_KEYWORDS
        case n.Activated():
            return True
        case n.Triggered(steps=steps, cost=cost, optional=optional):
            return bool(cost) or optional or all(map(_is_welcome, steps))
        case n.Replacement(optional=optional):
            return optional
        case n.Permanent(steps):
            return all(map(_is_welcome, steps))
    return False


def _is_welcome(step: n.Step) -> bool:
    """Whether it can be declined, or does only good."""
    match step:
        case n.Draw() | n.May(otherwise=()) | n.Show(public=False):
            return True
        case n.If(_, then, otherwise):
            return all(map(_is_welcome, then + otherwise))
        case n.Grant(cards, gains) if _owner(cards) is n.Player.YOU and all(map(_is_boon, gains)):
            return True
    target = getattr(step, "cards", None)
    return isinstance(target, n.Select) and target.count.least == 0 and not target.at_random


def _is_boon(change: n.Change) -> bool:
    match change:
        case n.Modify("power", int(by)):
            return by > 0
        case n.Gain("keyword", name):
            return name in _GOOD_KEYWORDS
    return False


def _owner(cards: n.Target) -> n.Player | None:
    pools = cards.among if isinstance(cards, n.Select) else (cards,)
    owners = {n.Player.YOU if p == n.This() else getattr(p, "owner", None) for p in pools}
    return owners.pop() if len(owners) == 1 else None


def _ability_covers(ours: n.Ability, theirs: n.Ability) -> bool:
    if ours == theirs or not (isinstance(ours, _WITH_STEPS) and isinstance(theirs, type(ours))):
        return ours == theirs
    if _whereabouts(ours) != _whereabouts(theirs):
        return False
    eased: dict[str, object] = {}
    if _is_harmless(ours) and _is_harmless(theirs):  # so it is good that it applies more often
        if set(ours.conditions) <= set(theirs.conditions):
            eased["conditions"] = ours.conditions
        if getattr(theirs, "uses", None) and not getattr(ours, "uses", True):
            eased["uses"] = None
        if (cost := getattr(theirs, "cost", ())) and set(getattr(ours, "cost", ())) <= set(cost):
            eased["cost"] = getattr(ours, "cost", ())
    is_alike = ours == with_fields(theirs, steps=ours.steps, **eased)
    return is_alike and _steps_cover(ours.steps, theirs.steps)


def _whereabouts(ability: n.Ability) -> set[str]:
    """An ability works where its words put its card, so those words are no mere drawback."""
    groups = (node for node in walk(ability) if isinstance(node, n.Group))
    return {zone for group in groups if n.Among(n.This()) in group.filters for zone in group.zones}


def _steps_cover(ours: Sequence[n.Step], theirs: Sequence[n.Step]) -> bool:
    return (
        len(ours) >= len(theirs)
        and all(map(_step_covers, ours, theirs))
        and all(map(_is_welcome, ours[len(theirs) :]))
    )


def _step_covers(ours: n.Step, theirs: n.Step) -> bool:
    match ours, theirs:
        case n.Draw(n.Quantity(_, int(more))), n.Draw(n.Quantity(least, int(fewer))):
            return more >= fewer and (least != 0 or ours.count.least == 0)
        case n.If(), n.If() if replace(ours, then=theirs.then) == theirs:
            return _steps_cover(ours.then, theirs.then)
        case n.Grant(cards, [n.Modify("power", int(a))]), n.Grant(_, [n.Modify("power", int(b))]):
            sign = {n.Player.YOU: 1, n.Player.OPPONENT: -1, None: 0}.get(_owner(cards), 0)
            if sign * (a - b) > 0:
                theirs = replace(theirs, changes=ours.changes)
    wide, narrow = getattr(ours, "cards", None), getattr(theirs, "cards", None)
    if isinstance(wide, n.Select) and isinstance(narrow, n.Select) and _offers_more(wide, narrow):
        theirs = with_fields(theirs, cards=wide)
    return ours == theirs


def _offers_more(wide: n.Select, narrow: n.Select) -> bool:
    """An "up to" choice of at least as many cards, out of at least the same ones."""
    most, fewer = wide.count.most, narrow.count.most
    return (
        wide.count.least == 0
        and not wide.at_random
        and (most == fewer or (isinstance(most, int) and isinstance(fewer, int) and most > fewer))
        and (wide.position, wide.ignoring) == (narrow.position, narrow.ignoring)
        and all(any(_includes(pool, other) for pool in wide.among) for other in narrow.among)
    )


def _includes(wide: n.Pool, narrow: n.Pool) -> bool:
    if not (isinstance(wide, n.Group) and isinstance(narrow, n.Group)):
        return wide == narrow
    return (wide.owner, wide.zones) == (narrow.owner, narrow.zones) and all(
        any(_implies(strict, loose) for strict in narrow.filters) for loose in wide.filters
    )


def _implies(strict: n.Filter, loose: n.Filter) -> bool:
    match strict, loose:
        case n.Limit(stat, "<=", int(low)), n.Limit(same, "<=", int(high)):
            return stat == same and low <= high
        case n.Limit(stat, ">=", int(high)), n.Limit(same, ">=", int(low)):
            return stat == same and low <= high
    return strict == loose
