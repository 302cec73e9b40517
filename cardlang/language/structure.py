"""Refuses abilities whose parts do not fit together, in any game."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardlang.language.filters import kind_of
from cardlang.language.mentions import Mention
from cardlang.language.nodes import (
    ALL,
    Ability,
    Alter,
    Among,
    Attach,
    Both,
    By,
    Change,
    Choose,
    ChooseOne,
    Combo,
    Count,
    Damage,
    Decree,
    Discount,
    Distinct,
    Draw,
    Filter,
    Flip,
    Forbid,
    Gain,
    Grant,
    Group,
    If,
    Is,
    Keyword,
    KnockOut,
    Mark,
    Matches,
    Move,
    Named,
    Pay,
    Permanent,
    Play,
    Ref,
    Select,
    SetState,
    Show,
    Shuffle,
    Step,
    Swap,
    TakeControl,
    Target,
    This,
    TotalAtMost,
    Triggered,
    Under,
    Waive,
    Watch,
)
from cardlang.language.problems import Refusal
from cardlang.language.walking import walk

_PAYABLE = (
    Move, KnockOut, SetState, Show, Choose, Play, Combo, TakeControl, Flip, Attach, Grant, Draw,
    Shuffle, Damage, By, ChooseOne, Pay, Mark,
)  # fmt: skip


def check_structure(ability: Ability, nodes: list[Any]) -> None:
    """`nodes` is every node of the ability, in order."""
    if isinstance(ability, Permanent):
        _check_permanent(nodes)
    else:
        _check_durations(nodes)
    for node in nodes:
        for step in walk(getattr(node, "cost", ())):
            if isinstance(step, Step) and not isinstance(step, _PAYABLE):
                raise Refusal("misplaced-cost", "this cannot be paid as a cost")
    _check_group_limits(nodes)
    _check_follow_ups(nodes)
    _check_after_leaving(ability)


def _check_permanent(nodes: list[Any]) -> None:
    prices = [n if isinstance(n, Waive | Discount) else getattr(n, "toll", ()) for n in nodes]
    in_prices = list(walk(tuple(prices)))
    for node in nodes:
        if any(node is inner for inner in in_prices):
            continue
        is_choice = isinstance(node, Select) and node.count != ALL
        is_action = isinstance(node, Step) and not isinstance(node, Grant | Forbid | Alter | If)
        if is_choice or is_action or getattr(node, "until", None):
            hint = "begin with a timing such as [On Play]"
            raise Refusal("no-timing", "this never happens, because it has no timing", hint=hint)


def _check_durations(nodes: list[Any]) -> None:
    for node in nodes:
        if (
            isinstance(node, Grant | Forbid | Alter | Swap | Watch)
            and node.until is None
            and not (isinstance(node, Grant) and all(map(_needs_no_duration, node.changes)))
        ):
            hint = 'add "during this turn" or "during this battle"'
            raise Refusal("no-duration", "this does not say how long it lasts", hint=hint)


def _needs_no_duration(change: Change) -> bool:
    """A keyword stays as long as its card does, and a card arrives only once."""
    return isinstance(change, Gain) or getattr(change, "permission", "") == "attack_on_arrival"


def _check_group_limits(nodes: list[Any]) -> None:
    """A limit on cards together means something only where several are chosen or counted."""
    allowed = 0
    for node in nodes:
        if isinstance(node, Count) or (isinstance(node, Select) and node.count != ALL):
            kinds = (Distinct,) if isinstance(node, Count) else (Distinct, TotalAtMost)
            groups = [pool for pool in node.among if isinstance(pool, Group)]
            allowed += sum(isinstance(item, kinds) for group in groups for item in group.filters)
        elif isinstance(node, Keyword) and node.number and not node.steps:
            allowed += sum(isinstance(item, Distinct) for item in walk(node.cards))
    if allowed != sum(isinstance(node, Distinct | TotalAtMost) for node in nodes):
        raise Refusal("misplaced-number", "a total or a difference needs a choice of several cards")


def _check_follow_ups(nodes: list[Any]) -> None:
    for index, node in enumerate(nodes):
        later = nodes[index + 1 :]
        match node:
            case Move(to=place) if place.zone == "deck" and place.position is None:
                if not any(isinstance(step, Shuffle) for step in later):
                    message = (
                        "say whether it goes to the top or bottom, or that the deck is shuffled"
                    )
                    raise Refusal("wrong-place", message)
            case Choose(cards) if not isinstance(cards, This | Ref):
                labels = {part.label for part in walk(cards) if isinstance(part, Select)}
                if not any(isinstance(ref, Ref) and ref.label in labels for ref in nodes):
                    raise Refusal("no-effect", "nothing is done with the chosen card")
            case Named("declared") if Decree("declare") not in nodes[:index]:
                raise Refusal("unbound-reference", "no cost has been declared")
            case Swap(Select(count)) if count != ALL and count.most != 2:
                raise Refusal("misplaced-number", "it takes 2 cards to swap")
            case Swap(Both(parts)) if len(parts) != 2:
                raise Refusal("misplaced-number", "it takes 2 cards to swap")


def _check_after_leaving(ability: Ability) -> None:
    """A card that has left play is neither rested nor active, and has nothing under it."""
    events = getattr(ability, "events", ()) if isinstance(ability, Triggered) else ()
    has_left = "on_ko" in getattr(ability, "timings", ()) or (
        bool(events) and all(e.happens == "ko" and e.subject == (This(),) for e in events)
    )
    cost = getattr(ability, "cost", ())
    has_left |= any(isinstance(step, Move | KnockOut) and step.cards == This() for step in cost)
    for node in walk(getattr(ability, "steps", ())) if has_left else ():
        if isinstance(node, Play) and (node.cards == This() or Among(This()) in walk(node.cards)):
            return
        is_own = isinstance(node, Matches) and node.cards == This()
        if node == Under(This()) or (is_own and any(map(_needs_the_field, node.filters))):
            message = "this card has left play by then, and has lost its state and what it held"
            raise Refusal("wrong-place", message)


def _needs_the_field(item: Filter) -> bool:
    is_mode = item in (Is("state", "rested"), Is("state", "active"))
    return is_mode or getattr(item, "stat", "") in ("under", "markers")


def possible_groups(cards: Target, mentions: Mapping[str, Mention]) -> Iterator[Group]:
    """What the cards can be. This card, and the subject of an event, can be anywhere by now."""
    for part in cards.parts if isinstance(cards, Both) else (cards,):
        if isinstance(part, Ref) and part.label.isdigit():
            mention = mentions[part.label]
            moved = mention.roles & {"moved", "played", "knocked_out"}
            for group in mention.groups:
                if not part.kind or kind_of(group) in ("", *part.kind.split("/")):
                    yield Group(group.owner, ("any",) if moved else group.zones, group.filters)
        elif isinstance(part, Select):
            for pool in part.among:
                if isinstance(pool, Group):
                    yield Group(pool.owner, ("any",), pool.filters) if is_picked_out(pool) else pool


def is_picked_out(group: Group) -> bool:
    return not group.zones and any(isinstance(item, Among) for item in group.filters)
