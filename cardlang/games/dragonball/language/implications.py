"""What Dragon Ball's rules add to the meaning of a skill's words."""

from dataclasses import replace
from typing import Any, TypeGuard

from cardlang.games.dragonball.language.vocabulary import ZONES
from cardlang.language.english.descriptions import MODES
from cardlang.language.filters import is_picked_out, kind_of
from cardlang.language.nodes import (
    ALL,
    EACH,
    FIELD,
    Ability,
    Among,
    And,
    Both,
    CardStep,
    Choose,
    Combo,
    Compare,
    Count,
    Grant,
    Group,
    Happened,
    Is,
    KnockOut,
    Matches,
    Moment,
    Move,
    Negate,
    Play,
    Player,
    Redirect,
    Ref,
    Select,
    SetState,
    Step,
    Target,
    This,
    When,
    Without,
)
from cardlang.language.parsing.surface import Steps
from cardlang.language.tree import rewrite, walk, with_fields

_ITSELF = Among(This())


def by_the_rules(ability: Ability) -> Ability:
    ability = rewrite(ability, _one_form)
    if tests := getattr(ability, "conditions", ()):
        flat = [
            part
            for test in tests
            for part in (test.conditions if isinstance(test, And) else (test,))
        ]
        ability = with_fields(ability, conditions=tuple(flat))
    return ability


def _fused(steps: Steps) -> Steps:
    """ "Choose a card and KO it" is "KO a card": only cards that it suits are offered."""
    result: list[Step] = []
    for step in steps:
        last = result[-1] if result else None
        cards = getattr(last, "cards", None)
        if not (isinstance(cards, Select | Both) and _acts_on(step, cards)):
            result.append(step)
            continue
        match last, step:
            case Choose(), _ if all(
                isinstance(p, Select) and p.count != ALL for p in getattr(cards, "parts", (cards,))
            ):
                result[-1] = _one_form(with_fields(step, cards=cards))
            case Choose(), SetState(_, "rested" | "active"):
                result[-1:] = Choose(rewrite(cards, with_energy)), step
            case Grant(_, (Negate(),) as changes, until), Play(changes=()) | Combo(changes=()):
                # The skills are to be off once the card has arrived.
                result[-1] = with_fields(step, cards=cards, changes=changes, until=until)
            case Grant(_, (Negate(),), None), Move() | KnockOut():  # it ends as they go
                result[-1:] = with_fields(last, until=Moment("turn_end")), step
            case _:
                result.append(step)
    return tuple(result)


def is_verb(step: Step) -> TypeGuard[CardStep]:
    """Whether "choose a card and ... it" means the same as this step done to a card."""
    return isinstance(step, CardStep) and not isinstance(step, Choose | Redirect)


def _acts_on(step: Step, cards: Target) -> bool:
    label = next((node.label for node in walk(cards) if isinstance(node, Select)), "")
    if not (
        is_verb(step)
        and isinstance(step.cards, Ref)
        and step.cards == Ref("that", step.cards.kind, label)
    ):
        return False
    others = walk(with_fields(step, cards=This()))
    return not any(isinstance(node, Ref) and node.label in (label, EACH) for node in others)


def _one_form(node: Any) -> Any:
    match node:
        case (first, _, *_) if isinstance(first, Step):
            return _fused(node)
        case Both((This(), Select(among=(Group(zones=("hand",)) as group,)) as more)) if (
            Without(_ITSELF) in group.filters
        ):
            return Both(
                (Select(ALL, (Group(Player.YOU, ("hand",), (_ITSELF,)),), label=more.label), more)
            )
        case Matches(This(), (Is("state", "face_up") as facing,)):  # its skill then works there
            return Compare(Count((Group(Player.YOU, ("life",), (_ITSELF, facing)),)), ">=", 1)
        case Matches(This(), (Is("state", "new"),)):
            return Happened(When("play", (This(),)))
        case Group(_, (zone,)) if zone == kind_of(node):
            return replace(node, zones=())
        case Group(filters=filters) if not set(filters).isdisjoint(MODES):
            return with_energy(node)
        case SetState(cards, "rested" | "active"):
            return replace(node, cards=rewrite(cards, with_energy))
        case Count((Group(None, (), (Is("state", "rested" | "active"),)) as group,)):
            return Count((replace(group, zones=("energy", FIELD)),))
        case When():
            return _event(node)
    return node


def with_energy(node: Any) -> Any:
    """Energy has a mode too, so a plain "card" that has one, or is switched, can be energy."""
    if not isinstance(node, Group) or not node.owner or node.zones or is_picked_out(node):
        return node
    plain = [item.filter if isinstance(item, Without) else item for item in node.filters]
    return replace(node, zones=("energy", FIELD)) if all(map(_suits_energy, plain)) else node


def _suits_energy(item: object) -> bool:
    aspects = {getattr(node, "aspect", type(node).__name__) for node in walk(item)}
    return aspects <= {"color", "state", "OneOf", "AllOf", "Among", "This", "Ref"}


def _event(event: When) -> When:
    if event.happens == "play" and event.origin in (("battle",), ("unison",)):
        event = replace(event, origin=(), to=event.origin[0])  # "play a card in your Battle Area"
    if event.origin == ZONES or (event.origin, event.to) == ((FIELD,), "z_energy"):
        event = replace(event, origin=())  # most Z-Energy comes from the Combo Area
    match event:
        case When(subject=(Group(_, (), (Among(This()), _, *_) as filters),), during=None):
            event = replace(event, subject=(This(),), during=Matches(This(), filters[1:]))
    subject = tuple(
        This() if isinstance(p, Group) and p.filters == (_ITSELF,) else p for p in event.subject
    )
    if subject != (This(),):
        return event
    # A card can be "placed in" an area from anywhere, and only its own player can play it.
    origin = () if event.to and event.origin == (FIELD,) else event.origin
    is_implied = event.player is Player.YOU and event.happens in ("play", "combo", "attack", "use")
    return replace(
        event, subject=subject, origin=origin, player=None if is_implied else event.player
    )
