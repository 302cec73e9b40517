"""Gives each meaning one form before it is bound, however the card happens to word it."""

from dataclasses import replace
from typing import Any

from cardlang.games.dragonball.language.drafts import IN_PLAY, TOKEN
from cardlang.language.drafts import FIELD, UNSAID
from cardlang.language.filters import kind_of
from cardlang.language.nodes import (
    ALL,
    Ability,
    Among,
    Attach,
    Both,
    Choose,
    Grant,
    Group,
    Is,
    KnockOut,
    Mark,
    Move,
    Negate,
    Play,
    Player,
    Ref,
    Select,
    SetState,
    Show,
    Step,
    Target,
    This,
    Triggered,
    Use,
    When,
    Without,
)
from cardlang.language.problems import Refusal
from cardlang.language.walking import rewrite, walk, with_fields

_VERBS = (Move, KnockOut, Play, SetState, Attach, Grant, Mark, Show, Use)
MODES = (Is("state", "rested"), Is("state", "active"))
_PLACELESS = ((), (UNSAID,), (FIELD,))


def settled(ability: Ability) -> Ability:
    ability = rewrite(rewrite(ability, _fused), _one_form)
    ability = rewrite(ability, _without_drafts)
    if any(isinstance(node, Is) and node.aspect.startswith("draft") for node in walk(ability)):
        raise Refusal("not-chosen", "a keyword is ignored only where cards are chosen")
    return ability


def _fused(node: Any) -> Any:
    """ "Choose a card and KO it" is "KO a card": only cards that it suits are offered."""
    if not (isinstance(node, tuple) and node and isinstance(node[0], Step)):
        return node
    steps: list[Step] = []
    for step in node:
        match steps[-1:], step:
            case [Choose(Select() | Both() as cards)], _ if _is_counted(cards) and _acts_on_it(
                step
            ):
                steps[-1] = with_fields(step, cards=cards)
            case [Grant(cards, (Negate(),) as changes, until)], Play(changes=()) if _acts_on_it(
                step
            ) and isinstance(cards, Select):  # the skills are to be off once the card has arrived
                steps[-1] = with_fields(step, cards=cards, changes=changes, until=until)
            case _:
                steps.append(step)
    return tuple(steps)


def _is_counted(cards: Target) -> bool:
    parts = cards.parts if isinstance(cards, Both) else (cards,)
    return all(isinstance(part, Select) and part.count != ALL for part in parts)


def _acts_on_it(step: Step) -> bool:
    if not isinstance(step, _VERBS) or type(step.cards) is not Ref:
        return False
    others = [node for node in walk(with_fields(step, cards=This())) if isinstance(node, Ref)]
    needs_it = any(other.role == "it" for other in others)
    return step.cards.role in ("it", "that", "selected") and not needs_it


def _one_form(node: Any) -> Any:
    match node:
        case Group(_, (zone,)) if zone == kind_of(node):
            return replace(node, zones=(FIELD,))
        case Group(filters=filters) if set(filters) & set(MODES):
            return with_energy(node)
        case SetState(cards, "rested" | "active"):
            return replace(node, cards=rewrite(cards, with_energy))
        case Play(Select(among=(Group() as group,)) as cards) if TOKEN in group.filters and (
            group.zones in (*_PLACELESS, ("battle",))
        ):
            made = Group(group.owner or Player.ACTOR, ("tokens",), group.filters)
            return replace(node, cards=replace(cards, among=(made,)))
        case Triggered(events=(When(subject=(This(),)), _, *_) as events):
            return replace(node, events=rewrite(events, _as_itself))
        case When():
            return _event(node)
    return node


def _as_itself(node: Any) -> Any:
    """In "When you play this card or it attacks", "it" can be nothing else."""
    if isinstance(node, When) and node.subject == (Ref("it"),):
        return _event(replace(node, subject=(This(),)))
    return node


def with_energy(node: Any) -> Any:
    """Energy has a mode too, so a plain "card" that has one, or is switched, can be energy."""
    if not isinstance(node, Group) or not node.owner or node.zones not in _PLACELESS:
        return node
    plain = [item.filter if isinstance(item, Without) else item for item in node.filters]
    if Among(This()) not in node.filters and all(map(_suits_energy, plain)):
        return replace(node, zones=("energy", FIELD))
    return node


def _suits_energy(item: object) -> bool:
    aspects = {getattr(node, "aspect", type(node).__name__) for node in walk(item)}
    return aspects <= {"color", "state", "draft ignoring", "OneOf", "AllOf", "Among", "This"}


def _event(event: When) -> When:
    subject = tuple(
        This() if isinstance(pool, Group) and pool.filters == (Among(This()),) else pool
        for pool in event.subject
    )
    if subject != (This(),):
        return event
    # A card can be "placed in" an area from anywhere, and only its own player can play it.
    origin = () if event.to and event.origin == (FIELD,) else event.origin
    is_implied = event.player is Player.YOU and event.happens in ("play", "combo", "attack", "use")
    return replace(
        event, subject=subject, origin=origin, player=None if is_implied else event.player
    )


def _without_drafts(node: Any) -> Any:
    if isinstance(node, Group):
        return replace(node, filters=tuple(item for item in node.filters if item != IN_PLAY))
    if not isinstance(node, Select):
        return node
    marks = {item for item in walk(node.among) if getattr(item, "aspect", "") == "draft ignoring"}
    if not marks:
        return node
    if {mark.value for mark in marks} != {"Barrier"}:
        raise Refusal("wrong-kind", "only [Barrier] stands in the way of a choice")
    among = tuple(
        replace(pool, filters=tuple(item for item in pool.filters if item not in marks))
        if isinstance(pool, Group)
        else pool
        for pool in node.among
    )
    return replace(node, among=among, ignoring="Barrier")
