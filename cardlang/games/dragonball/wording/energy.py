"""A plain "card" that has a mode, or is switched, can be energy unless the text denies it."""

from dataclasses import replace
from typing import Any

from cardlang.games.dragonball.language.implications import with_energy
from cardlang.games.dragonball.language.vocabulary import MODES
from cardlang.language import nodes as n
from cardlang.language.tree import rewrite

NON_ENERGY = n.Is("class", "non-energy")
"""It is in no AST but the one being said."""


def without_implied(node: Any) -> Any:
    return rewrite(node, _without_implied)


def _without_implied(node: Any) -> Any:
    match node:
        case n.Group(filters=filters) if MODES & set(filters):
            return _with_energy_unsaid(node)
        case (_, _, *_) if isinstance(node[0], n.Step):
            return tuple(map(_chosen_to_switch, node, (*node[1:], None)))
        case n.SetState(switched, state) if n.Is("state", state) in MODES:
            return replace(node, cards=rewrite(switched, _switched))
    return node


def _chosen_to_switch(step: n.Step, after: n.Step | None) -> n.Step:
    match step, after:
        case n.Choose(n.Select() as cards), n.SetState(n.Ref() as it, state):
            is_switched = it.label == cards.label and n.Is("state", state) in MODES
            return n.Choose(rewrite(cards, _switched)) if is_switched else step
    return step


def _switched(node: Any) -> Any:
    is_plain = isinstance(node, n.Group) and MODES.isdisjoint(node.filters)
    return _with_energy_unsaid(node) if is_plain else node


def _with_energy_unsaid(group: n.Group) -> n.Group:
    plain = replace(group, zones=())
    if with_energy(plain) == plain or n.Among(n.This()) in group.filters:
        return group
    if group == plain:
        return replace(group, filters=(*group.filters, NON_ENERGY))
    return plain if group == with_energy(plain) else group
