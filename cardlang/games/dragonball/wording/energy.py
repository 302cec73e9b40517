"""A plain "card" that has a mode, or is switched, can be energy unless the text denies it."""

from dataclasses import replace
from typing import Any

from cardlang.language import nodes as n
from cardlang.language.tree import rewrite, walk

NON_ENERGY = n.Is("class", "non-energy")
"""It is in no AST but the one being said."""
_MODES = {n.Is("state", "rested"), n.Is("state", "active")}


def without_implied(node: Any) -> Any:
    return rewrite(node, _without_implied)


def _without_implied(node: Any) -> Any:
    match node:
        case n.Group(filters=filters) if _MODES & set(filters):
            return _with_energy_unsaid(node)
        case (_, _, *_) if isinstance(node[0], n.Step):
            return tuple(map(_chosen_to_switch, node, (*node[1:], None)))
        case n.SetState(switched, "rested" | "active"):
            return replace(node, cards=rewrite(switched, _switched))
    return node


def _chosen_to_switch(step: n.Step, after: n.Step | None) -> n.Step:
    match step, after:
        case n.Choose(n.Select() as cards), n.SetState(n.Ref() as it, "rested" | "active"):
            return n.Choose(rewrite(cards, _switched)) if it.label == cards.label else step
    return step


def _switched(node: Any) -> Any:
    is_plain = isinstance(node, n.Group) and _MODES.isdisjoint(node.filters)
    return _with_energy_unsaid(node) if is_plain else node


def _with_energy_unsaid(group: n.Group) -> n.Group:
    aspects = {getattr(node, "aspect", type(node).__name__) for node in walk(group.filters)}
    suits_energy = aspects <= {"color", "state", "Without", "OneOf", "AllOf", "Among", "This"}
    if not (group.owner and suits_energy) or n.Among(n.This()) in group.filters:
        return group
    if not group.zones:
        return replace(group, filters=(*group.filters, NON_ENERGY))
    return replace(group, zones=()) if group.zones == ("energy", n.FIELD) else group
