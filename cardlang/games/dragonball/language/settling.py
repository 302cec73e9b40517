"""Gives each meaning one form before it is bound, however the card happens to word it."""

from dataclasses import replace
from typing import Any, TypeGuard

from cardlang.games.dragonball.language.notation import COLORS
from cardlang.games.dragonball.language.unbound import (
    ACTORS,
    AT_RANDOM,
    BACK,
    EACH_SORT,
    IN_PLAY,
    OTHER_COLOR,
    TOKEN,
    ZONES,
    WasSo,
)
from cardlang.language.filters import kind_of, one_of
from cardlang.language.nodes import (
    ALL,
    Ability,
    Among,
    And,
    Both,
    CardStep,
    Cause,
    Choose,
    Combo,
    Compare,
    Condition,
    Count,
    Grant,
    Group,
    Happened,
    If,
    Is,
    KnockOut,
    Matches,
    Moment,
    Move,
    Negate,
    Or,
    Place,
    Play,
    Player,
    Pool,
    Quantity,
    Redirect,
    Ref,
    Select,
    SetState,
    Show,
    Step,
    Target,
    This,
    Triggered,
    Under,
    When,
    Without,
)
from cardlang.language.problems import Refusal
from cardlang.language.unbound import FIELD, UNSAID, JustHappened
from cardlang.language.walking import rewrite, walk, with_fields

MODES = (Is("state", "rested"), Is("state", "active"))
_IT = (Among(Ref("it")),)
_PLACELESS = ((), (UNSAID,), (FIELD,))


def settled(ability: Ability) -> Ability:
    kinds = {type(node) for node in walk(ability)}
    if WasSo in kinds:
        ability = rewrite(rewrite(ability, _asked_beforehand), _asked_now)
    if BACK in walk(ability):
        ability = _with_way_back(ability)
    if Show in kinds:
        _check_unseen(ability)
    if JustHappened in kinds:
        ability = _dated(ability)
    ability = rewrite(rewrite(_with_other_colors(ability), _fused), _one_form)
    ability = rewrite(ability, _without_unbound)
    if tests := getattr(ability, "conditions", ()):
        each = (
            part
            for test in tests
            for part in (test.conditions if isinstance(test, And) else [test])
        )
        ability = with_fields(ability, conditions=tuple(each))
    if any(isinstance(node, Is) and node.aspect.startswith("unbound") for node in walk(ability)):
        raise Refusal("not-chosen", "a keyword is ignored only where cards are chosen")
    return ability


def _check_unseen(ability: Ability) -> None:
    is_seen = False
    for node in walk(ability):
        if node == AT_RANDOM and is_seen:
            raise Refusal("wrong-place", "cards that have been seen cannot be chosen at random")
        if isinstance(node, Show) and AT_RANDOM not in walk(node):
            is_seen |= any("hand" in getattr(inner, "zones", ()) for inner in walk(node))


def _asked_beforehand(node: Any) -> Any:
    """In "KO it, and if it was in Rest Mode", the card is looked at while it is still there."""
    match node:
        case (*before, KnockOut(Ref()) | Move(Ref()) as deed, If(WasSo() as test, then, ())) if (
            _is_lost_by_moving(test)
        ):
            return (*before, If(Matches(test.cards, test.filters), (deed, *then), (deed,)))
    return node


def _is_lost_by_moving(test: Matches) -> bool:
    return any(
        node in (*MODES, Is("state", "attacking"), Is("state", "attacked"), Is("state", "fighting"))
        for node in walk(test.filters)
    )


def _asked_now(node: Any) -> Any:
    if not isinstance(node, WasSo):
        return node
    if _is_lost_by_moving(node):
        raise Refusal("unclear-trigger", 'it is not clear when that was: write "is"')
    return Matches(node.cards, node.filters)


def _dated(ability: Ability) -> Ability:
    """ "If this card was played using ..." is about the play that has just set the skill off."""
    events = rewrite(getattr(ability, "events", ()), _one_form)
    asked = {node.event.happens for node in walk(ability) if isinstance(node, JustHappened)}
    is_its_play = {(event.happens, event.subject) for event in events} == {("play", (This(),))}
    if asked != {"combo"} and not (asked == {"play"} and is_its_play):  # a combo is soon over
        raise Refusal("unclear-trigger", 'say when that was: add "during this turn"')
    return rewrite(ability, lambda n: Happened(n.event) if isinstance(n, JustHappened) else n)


def _with_other_colors(ability: Ability) -> Ability:
    marks = [n for n in walk(ability) if n == OTHER_COLOR or getattr(n, "aspect", "") == "color"]
    if OTHER_COLOR not in marks:
        return ability
    named = {mark.value for mark in marks[: marks.index(OTHER_COLOR)] if isinstance(mark, Is)}
    if len(named) != 1:
        raise Refusal("unbound-reference", '"other color" must follow one colour that is named')
    others = one_of(*(Is("color", color) for color in COLORS if color not in named))
    return rewrite(ability, lambda node: others if node == OTHER_COLOR else node)


def _each_counted(test: Compare, groups: tuple[Pool, ...]) -> Condition:
    """That there are none is here the opposite of there being one of each."""
    each = tuple(
        replace(
            test, left=Count((replace(g, filters=tuple(f for f in g.filters if f != EACH_SORT)),))
        )
        for g in groups
        if isinstance(g, Group)
    )
    return Or(each) if test.right == 0 else And(each)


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
            case [Choose(Select() as cards)], SetState(_, "rested" | "active") if _acts_on_it(step):
                steps[-1:] = Choose(rewrite(cards, with_energy)), step
            case [Grant(cards, (Negate(),) as changes, until)], Play(changes=()) | Combo(
                changes=()
            ) if _acts_on_it(step) and isinstance(
                cards, Select
            ):  # the skills are to be off once the card has arrived
                steps[-1] = with_fields(step, cards=cards, changes=changes, until=until)
            case [Grant(Select(), (Negate(),), None) as negation], Move() | KnockOut() if (
                _acts_on_it(step)
            ):
                steps[-1:] = replace(negation, until=Moment("turn_end")), step  # it ends as they go
            case _:
                steps.append(step)
    return tuple(steps)


def _is_counted(cards: Target) -> bool:
    parts = cards.parts if isinstance(cards, Both) else (cards,)
    return all(isinstance(part, Select) and part.count != ALL for part in parts)


def is_verb(step: Step) -> TypeGuard[CardStep]:
    """Whether "choose a card and ... it" means the same as this step done to a card."""
    return isinstance(step, CardStep) and not isinstance(step, Choose | Redirect)


def _acts_on_it(step: Step) -> bool:
    if not is_verb(step) or type(step.cards) is not Ref:
        return False
    others = [node for node in walk(with_fields(step, cards=This())) if isinstance(node, Ref)]
    needs_it = any(other.role == "it" for other in others)
    return step.cards.role in ("it", "that", "selected") and not needs_it


def _one_form(node: Any) -> Any:
    match node:
        case Compare(Count((Group(filters=filters), *_) as groups)) if EACH_SORT in filters:
            return _each_counted(node, groups)
        case Choose(Select(count, (Group(owner) as group,)) as cards) if (
            count == ALL and owner in (Player.YOU, Player.OPPONENT) and kind_of(group) == "leader"
        ):
            return Choose(replace(cards, count=Quantity(1, 1)))
        case Both((This(), Select(among=(Group() as group,)) as more)):
            return _with_itself(node, more, group)
        case Matches(This(), (Is("state", "face_up") as facing,)):  # its skill then works there
            return Compare(Count((Group(Player.YOU, ("life",), (Among(This()), facing)),)), ">=", 1)
        case Matches(This(), (Is("state", "new"),)):
            return Happened(When("play", (This(),)))
        case Group(_, (zone,)) if zone == kind_of(node):
            return replace(node, zones=(FIELD,))
        case Group(filters=filters) if set(filters) & set(MODES):
            return with_energy(node)
        case SetState(cards, "rested" | "active"):
            return replace(node, cards=rewrite(cards, with_energy))
        case Play(Select(among=(Group() as group,)) as cards) if TOKEN in group.filters and (
            group.zones in (*_PLACELESS, ("battle",))
        ):
            owner = group.owner or getattr(node, "owner", None)
            made = Group(owner, ("tokens",), (*group.filters, ACTORS))
            return replace(node, cards=replace(cards, among=(made,)))
        case Triggered(events=(When(subject=(This(),)), _, *_) as events):
            return replace(node, events=rewrite(events, _as_itself))
        case Cause("effect", None, (Group(owner, zones, ()),)) if zones in _PLACELESS:
            return replace(node, player=owner, source=())
        case When():
            return _event(node)
    return node


def _leaves_out_itself(item: object) -> bool:
    return isinstance(item, Without) and item.filter == Among(This())


def _with_itself(both: Both, more: Select, group: Group) -> Both:
    """ "This card and 4 cards under it"; "this card and 1 other card from your hand"."""
    if Under(Ref("it")) in group.filters:
        return rewrite(both, lambda node: Under(This()) if node == Under(Ref("it")) else node)
    if group.zones == ("hand",) and any(map(_leaves_out_itself, group.filters)):
        return Both((Select(ALL, (Group(Player.YOU, ("hand",), (Among(This()),)),)), more))
    return both


def _as_itself(node: Any) -> Any:
    """In "When you play this card or it attacks", "it" can be nothing else."""
    if isinstance(node, When) and node.subject in ((Ref("it"),), (Group(Player.YOU, (), _IT),)):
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
    return aspects <= {"color", "state", "unbound ignoring", "OneOf", "AllOf", "Among", "This"}


def _event(event: When) -> When:
    if event.origin == ZONES or (event.origin, event.to) == ((FIELD,), "z_energy"):
        event = replace(event, origin=())  # most Z-Energy comes from the Combo Area
    match event:
        case When(subject=(Group(_, (), (Among(This()), _, *_) as filters),), during=None):
            event = replace(event, subject=(This(),), during=Matches(This(), filters[1:]))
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


def _without_unbound(node: Any) -> Any:
    if isinstance(node, Group):
        return replace(
            node, filters=tuple(item for item in node.filters if item not in (IN_PLAY, AT_RANDOM))
        )
    if not isinstance(node, Select):
        return node
    marks = {item for item in walk(node.among) if getattr(item, "aspect", "") == "unbound ignoring"}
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


def _with_way_back(ability: Ability) -> Ability:
    ends = {node.position for node in walk(ability) if isinstance(node, Select)} - {None}
    looks = [node for node in walk(ability) if isinstance(node, Show)]
    if len(ends) != 1 or len(looks) != 1 or not getattr(looks[0].cards, "position", None):
        raise Refusal("wrong-place", "say where the cards go")
    pile = next(node for node in walk(looks[0]) if isinstance(node, Group))
    place = Place(pile.zones[0], ends.pop())
    return rewrite(ability, lambda node: place if node == BACK else node)
