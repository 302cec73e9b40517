"""What Dragon Ball's rules add to the meaning of a skill's words."""

from dataclasses import replace
from typing import Any, TypeGuard

from cardlang.games.dragonball.language.vocabulary import BATTLE_STEPS, MODES, ZONES
from cardlang.language import nodes as n
from cardlang.language.english.descriptions import IN_BATTLE
from cardlang.language.filters import canonical, is_picked_out, kind_of
from cardlang.language.parsing.surface import IN_PLAY, Steps
from cardlang.language.tree import rewrite, walk, with_fields

_ITSELF = n.Among(n.This())
_ANY_WITH_A_MODE = n.Group(None, ("energy", n.FIELD))
NO_LEADER = n.Without(n.Is("kind", "leader"))


def by_the_rules(ability: n.Ability) -> n.Ability:
    ability = rewrite(ability, _one_form)
    if not isinstance(ability, n.Permanent):
        ability = rewrite(ability, _for_this_battle)
    if cost := getattr(ability, "cost", ()):
        ability = with_fields(ability, cost=tuple(_movable(step, ability) for step in cost))
    if tests := getattr(ability, "conditions", ()):
        flat = [
            part
            for test in tests
            for part in (test.conditions if isinstance(test, n.And) else (test,))
        ]
        ability = with_fields(ability, conditions=tuple(flat))
    return ability


def _movable(step: n.Step, ability: n.Ability) -> n.Step:
    """A Leader cannot be chosen as a cost for the effect to move."""
    moves = (node for node in walk(ability) if isinstance(node, n.Move | n.Attach))
    moved = {move.cards.label for move in moves if isinstance(move.cards, n.Ref)}
    is_moved = any(isinstance(node, n.Select) and node.label in moved for node in walk(step))

    def narrowed(node: Any) -> Any:
        is_open = isinstance(node, n.Group) and not node.zones and can_be_a_leader(node)
        return replace(node, filters=canonical((*node.filters, NO_LEADER))) if is_open else node

    return rewrite(step, narrowed) if isinstance(step, n.Choose) and is_moved else step


def _for_this_battle(node: Any) -> Any:
    is_skip = isinstance(node, n.Forbid) and node.event.happens in BATTLE_STEPS
    return replace(node, until=node.until or n.Moment("battle_end")) if is_skip else node


def _fused(steps: Steps) -> Steps:
    """ "Choose a card and KO it" is "KO a card": only cards that it suits are offered."""
    result: list[n.Step] = []
    for step in steps:
        last = result[-1] if result else None
        cards = getattr(last, "cards", None)
        match last, step:
            case n.Grant(n.This(), (n.Negate(),) as changes, None), n.Move(moved, to, ()) if (
                to.zone == "energy" and n.This() in walk(moved)
            ):
                result[-1] = n.Move(moved, to, changes, n.Moment("game_end"))
                continue
        if not (isinstance(cards, n.Select | n.Both) and _acts_on(step, cards)):
            is_taken = isinstance(step, n.Move | n.KnockOut) and step.cards == cards
            if cards and is_taken and last == n.Grant(cards, (n.Negate(),)):  # it ends as they go
                result[-1] = n.Grant(cards, (n.Negate(),), n.Moment("turn_end"))
            result.append(step)
            continue
        match last, step:
            case n.Choose(), _ if all(
                isinstance(p, n.Select) and p.count != n.ALL
                for p in getattr(cards, "parts", (cards,))
            ):
                result[-1] = _one_form(with_fields(step, cards=cards))
            case n.Choose(n.Both((n.This(), n.Select(count)))), n.SetState(_, "rested") if (
                count != n.ALL
            ):
                result[-1] = _one_form(with_fields(step, cards=cards))
            case n.Choose(n.Select(among=(n.Group(None, (), ()),)) as all_of_them), n.SetState(
                _, "revealed_mode"
            ):
                result[-1:] = n.Choose(replace(all_of_them, among=(_ANY_WITH_A_MODE,))), step
            case n.Choose(), n.SetState(_, state) if n.Is("state", state) in MODES:
                result[-1:] = n.Choose(rewrite(cards, with_energy)), step
            case n.Grant(_, (n.Negate(),) as changes, until), n.Play(changes=()) | n.Combo(
                changes=()
            ):
                # The skills are to be off once the card has arrived.
                result[-1] = with_fields(step, cards=cards, changes=changes, until=until)
            case n.Grant(_, (n.Negate(),), None), n.Move() | n.KnockOut():  # it ends as they go
                result[-1:] = with_fields(last, until=n.Moment("turn_end")), step
            case _:
                result.append(step)
    return tuple(result)


def is_verb(step: n.Step) -> TypeGuard[n.CardStep]:
    """Whether "choose a card and ... it" means the same as this step done to a card."""
    return isinstance(step, n.CardStep) and not isinstance(step, n.Choose | n.Redirect)


def _acts_on(step: n.Step, cards: n.Target) -> bool:
    label = next((node.label for node in walk(cards) if isinstance(node, n.Select)), "")
    if not (
        is_verb(step)
        and isinstance(step.cards, n.Ref)
        and step.cards == n.Ref("that", step.cards.kind, label)
    ):
        return False
    others = walk(with_fields(step, cards=n.This()))
    return not any(isinstance(node, n.Ref) and node.label in (label, n.EACH) for node in others)


def _one_form(node: Any) -> Any:
    match node:
        case n.Group(_, ("tokens",), filters) if not kind_of(node):
            return replace(node, filters=canonical((*filters, n.Is("kind", "battle"))))
        case (first, _, *_) if isinstance(first, n.Step):
            return _fused(node)
        case n.Both((n.This(), n.Select(among=(n.Group(zones=("hand",)) as group,)) as more)) if (
            n.Without(_ITSELF) in group.filters
        ):
            return n.Both(
                (
                    n.Select(
                        n.ALL, (n.Group(n.Player.YOU, ("hand",), (_ITSELF,)),), label=more.label
                    ),
                    more,
                )
            )
        case n.Matches(
            n.This(), (n.Is("state", "face_up") as facing,)
        ):  # its skill then works there
            return n.Compare(
                n.Count((n.Group(n.Player.YOU, ("life",), (_ITSELF, facing)),)), ">=", 1
            )
        case n.Matches(n.This(), (n.Is("state", "new"),)):
            return n.Happened(n.When("play", (n.This(),)))
        case n.Group(_, (zone,)) if zone == kind_of(node):
            return replace(node, zones=())
        case n.Group(_, (), filters) if IN_PLAY in filters and can_be_a_leader(node):
            return replace(node, filters=canonical((*filters, NO_LEADER)))
        case n.Group(filters=filters) if not set(filters).isdisjoint(MODES):
            return with_energy(node)
        case n.SetState(n.Select(among=(n.Group(None, (), ()),)) as cards, "revealed_mode"):
            return replace(node, cards=replace(cards, among=(_ANY_WITH_A_MODE,)))
        case n.SetState(cards, state) if n.Is("state", state) in MODES:
            return replace(node, cards=rewrite(cards, with_energy))
        case n.Count((n.Group(None, (), (mode,)) as group,)) if mode in MODES:
            return n.Count((replace(group, zones=("energy", n.FIELD)),))
        case n.Fund(cards=pools):  # cards in any area are simply such cards
            bare = (
                with_fields(p, zones=()) if getattr(p, "zones", ()) == ZONES else p for p in pools
            )
            return replace(node, cards=tuple(bare))
        case n.When():
            return _event(node)
    return node


def can_be_a_leader(group: n.Group) -> bool:
    """A card "in play" is in a Battle or Unison Area, unless the text says that it is a Leader."""
    nodes = list(walk(group.filters))
    is_kind = any(isinstance(node, n.Is) and node.aspect == "kind" for node in nodes)
    is_no_leader = not {n.TOKEN, n.Is("state", "hidden_mode")}.isdisjoint(group.filters)
    is_one = is_picked_out(group) or not {_ITSELF, *IN_BATTLE}.isdisjoint(group.filters)
    return not (is_kind or is_no_leader or is_one)


def with_energy(node: Any) -> Any:
    """Energy has a mode too, so a plain "card" that has one, or is switched, can be energy."""
    if not isinstance(node, n.Group) or not node.owner or node.zones or is_picked_out(node):
        return node
    filters = [item for item in node.filters if item != NO_LEADER]
    plain = [item.filter if isinstance(item, n.Without) else item for item in filters]
    return replace(node, zones=("energy", n.FIELD)) if all(map(_suits_energy, plain)) else node


def _suits_energy(item: object) -> bool:
    aspects = {getattr(node, "aspect", type(node).__name__) for node in walk(item)}
    return aspects <= {"color", "state", "OneOf", "AllOf", "Among", "This", "Ref"}


def _is_only_itself(group: n.Group) -> bool:
    return group.filters == (_ITSELF,) and group.zones != ("energy",)


def _event(event: n.When) -> n.When:
    if event.happens == "play" and event.origin in (("battle",), ("unison",)):
        event = replace(event, origin=(), to=event.origin[0])  # "play a card in your Battle Area"
    if (event.happens, event.to) == ("move", "combo") and event.player:
        event = replace(event, happens="combo", to=None)  # nothing else puts a card there
    if event.origin == ZONES or (event.origin, event.to) == ((n.FIELD,), "z_energy"):
        event = replace(event, origin=())  # most Z-Energy comes from the Combo Area
    match event:
        case n.When(subject=(n.Group(_, (), (n.Among(n.This()), _, *_) as filters),), during=None):
            event = replace(event, subject=(n.This(),), during=n.Matches(n.This(), filters[1:]))
    subject = tuple(
        n.This() if isinstance(p, n.Group) and _is_only_itself(p) else p for p in event.subject
    )
    if subject != (n.This(),):
        return event
    # A card can be "placed in" an area from anywhere, and only its own player can play it.
    origin = () if event.to and event.origin == (n.FIELD,) else event.origin
    is_implied = event.player is n.Player.YOU and event.happens in (
        "play",
        "combo",
        "attack",
        "use",
    )
    return replace(
        event, subject=subject, origin=origin, player=None if is_implied else event.player
    )
