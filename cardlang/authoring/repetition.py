"""Finds abilities that can be used again and again at no cost."""

from collections.abc import Iterator

from cardlang.authoring.findings import Finding
from cardlang.authoring.game_facts import Facts
from cardlang.language.filters import kind_of
from cardlang.language.nodes import (
    Ability,
    Activated,
    Among,
    Attach,
    Cannot,
    Choose,
    Combo,
    Compare,
    Decree,
    Draw,
    Forbid,
    Grant,
    Group,
    KnockOut,
    Move,
    Negate,
    Pay,
    Play,
    Player,
    Quantity,
    Select,
    SetState,
    Show,
    Shuffle,
    Step,
    This,
)
from cardlang.language.tree import walk


def free_repetition(ability: Ability, category: str | None, facts: Facts) -> Iterator[Finding]:
    if (
        not isinstance(ability, Activated)
        or ability.once_per_turn
        or ability.limit
        or facts.repeatable.isdisjoint(ability.timings)
        or category in facts.spent_when_used
        or any(map(_ends_it, walk(ability.steps)))
        or _changes_what_it_tests(ability)
    ):
        return
    paid = [step for step in ability.cost if not isinstance(step, Show | Choose | Shuffle)]
    if all(any(_refunds(step, payment) for step in ability.steps) for payment in paid):
        why = "it gives back what it costs" if paid else "it costs nothing"
        message = f"this can be used any number of times in a turn, since {why}"
        hint = "add [Once Per Turn] or a cost"
        yield Finding("free-repetition", message, hint, clues=ability.timings[:1])


def _changes_what_it_tests(ability: Activated) -> bool:
    """As "If you have 3 or less cards in your hand, draw 1 card", which soon stops working."""
    nodes = list(walk((ability.conditions, ability.steps)))
    tests = (node for node in nodes if isinstance(node, Compare))
    counted = {zone for group in walk(tuple(tests)) for zone in getattr(group, "zones", ())}
    moves = tuple(node for node in nodes if isinstance(node, Move))
    changed = {zone for group in walk(moves) for zone in getattr(group, "zones", ())}
    changed |= {move.to.zone for move in moves}
    changed |= {"hand", "deck"} if any(isinstance(node, Draw) for node in nodes) else set()
    return not counted.isdisjoint(changed)


def _ends_it(node: object) -> bool:
    """The game ends, the card leaves or loses the ability, or its player is forbidden something."""
    if node == Decree("win"):
        return True
    if isinstance(node, Forbid):
        return Player.YOU in (node.event.player, node.event.cause and node.event.cause.player)
    if isinstance(node, Grant):
        return node.cards == This() and any(isinstance(c, Negate | Cannot) for c in node.changes)
    if isinstance(node, Play | Combo):  # the card itself, or another on top of it
        return This() in walk(node)
    if not isinstance(node, Move | KnockOut | Attach):
        return False
    pools = node.cards.among if isinstance(node.cards, Select) else ()
    return node.cards == This() or any(Among(This()) in getattr(p, "filters", ()) for p in pools)


def _refunds(step: Step, payment: Step) -> bool:
    match payment, step:
        case SetState(This(), "rested"), SetState(This(), "active"):
            return True
        case SetState(Select() as spent, "rested"), SetState(Select() as back, "active"):
            return _covers(back, spent)
        case Pay(colors, more), SetState(Select() as back, "active"):
            count = len(colors) + more
            energy = Group(Player.YOU, ("energy",))
            return _covers(back, Select(Quantity(count, count), (energy,)))
    return False


def _covers(back: Select, spent: Select) -> bool:
    most, least = back.count.most, spent.count.least
    if not isinstance(least, int) or not (
        most is None or (isinstance(most, int) and most >= least)
    ):
        return False
    match back.among, spent.among:
        case (Group() as returned,), (Group() as taken,):
            wanted = {item for item in returned.filters if getattr(item, "aspect", "") != "state"}
            same = _whose_and_what(returned) == _whose_and_what(taken)
            return same and wanted <= set(taken.filters)
    return False


def _whose_and_what(group: Group) -> tuple[object, ...]:
    return group.owner, set(group.zones) - {"field", "cost"}, kind_of(group)
