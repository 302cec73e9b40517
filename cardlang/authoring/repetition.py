"""Finds abilities that can be used again and again at no cost."""

from collections.abc import Iterator

from cardlang.authoring.findings import Finding
from cardlang.authoring.game_facts import Facts
from cardlang.language import nodes as n
from cardlang.language.filters import kind_of
from cardlang.language.tree import walk


def free_repetition(ability: n.Ability, category: str | None, facts: Facts) -> Iterator[Finding]:
    if (
        not isinstance(ability, n.Activated)
        or ability.uses
        or ability.limit
        or facts.repeatable.isdisjoint(ability.timings)
        or category in facts.spent_when_used
        or any(map(_ends_it, walk(ability.steps)))
        or _changes_what_it_tests(ability)
    ):
        return
    paid = [step for step in ability.cost if not isinstance(step, n.Show | n.Choose | n.Shuffle)]
    if all(any(_refunds(step, payment) for step in ability.steps) for payment in paid):
        why = "it gives back what it costs" if paid else "it costs nothing"
        message = f"this can be used any number of times in a turn, since {why}"
        hint = "add [Once Per Turn] or a cost"
        yield Finding("free-repetition", message, hint, clues=ability.timings[:1])


def _changes_what_it_tests(ability: n.Activated) -> bool:
    """As "If you have 3 or less cards in your hand, draw 1 card", which soon stops working."""
    nodes = list(walk((ability.conditions, ability.steps)))
    tests = list(walk(tuple(node for node in nodes if isinstance(node, n.Compare | n.Matches))))
    counts = tuple(node for node in tests if isinstance(node, n.Compare))
    counted = {zone for group in walk(counts) for zone in getattr(group, "zones", ())}
    moves = tuple(node for node in nodes if isinstance(node, n.Move))
    changed = {zone for group in walk(moves) for zone in getattr(group, "zones", ())}
    changed |= {move.to.zone for move in moves}
    changed |= {"hand", "deck"} if any(isinstance(node, n.Draw) for node in nodes) else set()
    asked = (getattr(node, "stat", "") for node in tests)
    counted |= {stat for stat in asked if n.marker_in(stat) is not None or stat == "under"}
    changed |= {n.marker_stat(node.name) for node in nodes if isinstance(node, n.Mark)}
    changed |= {"under" for node in nodes if isinstance(node, n.Attach)}
    return not counted.isdisjoint(changed)


def _ends_it(node: object) -> bool:
    """The game ends, the card leaves, loses the ability or runs out, or its player is forbidden."""
    if node == n.Decree("win"):
        return True
    if isinstance(node, n.Forbid):
        return n.Player.YOU in (node.event.player, node.event.cause and node.event.cause.player)
    if isinstance(node, n.Grant):
        stops = any(isinstance(change, n.Negate | n.Cannot | n.Copy) for change in node.changes)
        return stops and node.cards == n.This()
    if isinstance(node, n.Play | n.Combo):  # the card itself, or another on top of it
        return n.This() in walk(node) or getattr(node, "paid", False)
    if isinstance(node, n.Mark):
        return node.source == n.This()
    if isinstance(node, n.Swap) and node.stat == "control":
        return n.This() in walk(node.cards)
    if not isinstance(node, n.Move | n.KnockOut | n.Attach | n.Flip | n.TakeControl):
        return False
    pools = node.cards.among if isinstance(node.cards, n.Select) else ()
    filters = [item for pool in pools for item in getattr(pool, "filters", ())]
    return node.cards == n.This() or n.Among(n.This()) in filters


def _refunds(step: n.Step, payment: n.Step) -> bool:
    match payment, step:
        case n.SetState(n.This(), "rested"), n.SetState(n.This(), "active"):
            return True
        case n.SetState(n.Select() as spent, "rested"), n.SetState(n.Select() as back, "active"):
            return _covers(back, spent)
        case n.Pay(colors, more), n.SetState(n.Select() as back, "active"):
            count = len(colors) + more
            energy = n.Group(n.Player.YOU, ("energy",))
            return _covers(back, n.Select(n.Quantity(count, count), (energy,)))
    return False


def _covers(back: n.Select, spent: n.Select) -> bool:
    most, least = back.count.most, spent.count.least
    is_enough = isinstance(least, int) and (
        most is None or (isinstance(most, int) and most >= least)
    )
    if not is_enough:
        return False
    match back.among, spent.among:
        case (n.Group() as returned,), (n.Group() as taken,):
            wanted = {item for item in returned.filters if getattr(item, "aspect", "") != "state"}
            same = _whose_and_what(returned) == _whose_and_what(taken)
            return same and wanted <= set(taken.filters)
    return False


def _whose_and_what(group: n.Group) -> tuple[object, ...]:
    return group.owner, set(group.zones) - {"field", "cost"}, kind_of(group)
