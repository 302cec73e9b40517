"""Plans what an ability looks back on, where that must be settled before it is set off."""

from dataclasses import replace
from typing import TYPE_CHECKING

from cardlang.interpreter.terms import Terms
from cardlang.language import nodes as n
from cardlang.language.tree import walk
from cardlang.trials.events import as_repeated
from cardlang.trials.goals import Running, is_about_itself

if TYPE_CHECKING:
    from cardlang.trials.planner import Planner


def declare_beforehand(planner: "Planner") -> None:
    """An ability that asks what its card has declared follows the one that declares it."""
    face, nodes = planner.sketch.face, list(walk(planner.ability))
    asks = any(isinstance(node, n.Declared) or node == n.Named("declared") for node in nodes)
    if not asks or any(isinstance(node, n.Declare) for node in nodes):
        return
    for own, _ in (planner.stager.as_run(face, at) for at in range(len(face.abilities))):
        if isinstance(own, Running) and any(isinstance(it, n.Declare) for it in walk(own)):
            planner.on_the_way(None, face, own)
            return


def as_recalled(planner: "Planner", ability: Running, occasion: str | n.When) -> str | n.When:
    """In "[On K.O.] If this card was K.O.'d in battle", both are one event."""
    sketch, nodes = planner.sketch, list(walk(ability))
    event = sketch.terms.timings.get(occasion) if isinstance(occasion, str) else occasion
    if event is None:
        return occasion
    for node in nodes:
        if not isinstance(node, n.Happened | n.Times) or node.event.happens != event.happens:
            continue
        recalled: n.When = node.event
        is_same = is_about_itself(recalled) or not is_about_itself(event)
        if isinstance(node, n.Happened) and sketch.choose(is_same, not is_same):
            sketch.provoked.append(recalled)
            return as_repeated(recalled)
        if isinstance(node, n.Times) and is_about_itself(recalled):
            limits = [it.right for it in nodes if isinstance(it, n.Compare) and it.left == node]
            often = next((limit for limit in limits if isinstance(limit, int)), 2)
            sketch.times[recalled] = sketch.choose(often, often + 1, 1)
            return replace(event, nth=sketch.times[recalled])
        is_counted = isinstance(node, n.Times) or as_repeated(recalled).nth
        if is_counted and sketch.choose(True, False):  # this time counts too
            sketch.times[replace(recalled, least=None)] = 1
    return occasion


def is_own_arrival(event: n.When, terms: Terms) -> bool:
    is_placing = event.happens == "move" and event.to in terms.field[""]
    return (event.happens == "play" or is_placing) and is_about_itself(event)


def play_beforehand(planner: "Planner", ability: Running | n.Permanent) -> None:
    """Text that asks how its own card was played needs it played in the run."""
    for node in walk(ability):
        is_new = isinstance(node, n.Happened) and node.event not in planner.sketch.provoked
        is_own_play = is_new and is_own_arrival(node.event, planner.sketch.terms)
        if is_own_play and planner.sketch.choose(True, False):  # it settles where the card starts
            planner.stager.provoke(planner.finder, node.event)
            planner.sketch.provoked.append(node.event)
        elif isinstance(node, n.Involved) and node.event.nth and node.event.happens == "play":
            is_at_will = isinstance(ability, n.Activated) and not planner.sketch.is_placed
            if is_at_will and planner.sketch.choose(True, False):
                planner.stager.provoke(planner.finder, n.When("play", (n.This(),)))
        elif isinstance(node, n.Group) and not planner.sketch.is_placed:
            # The skill that dealt with these cards may be one that acts as its card is played.
            for item in filter(_is_own_doing, node.filters):
                if planner.sketch.choose(False, True):
                    planner.finder.plain(item, node)


def _is_own_doing(item: n.Filter) -> bool:
    cause = item.event.cause if isinstance(item, n.Involved) else None
    return cause is not None and cause.how == "effect" and n.This() in cause.source
