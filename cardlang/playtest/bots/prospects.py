"""What a card's text promises for later turns, which no trial of this turn can show.

The figures are rough, and self-play sets how much each kind counts. A step with no case of its own
is taken to help. What text does now is never judged here: it is tried.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardlang.interpreter.previews import by_node
from cardlang.language import nodes as n
from cardlang.language.filters import groups_of
from cardlang.language.tree import walk
from cardlang.playtest.bots.worth import given_asked, is_on_arrival

_UNJUDGED = 0.3
_RESOURCE = 0.3
"""To have one more to spend in a turn."""
_LEAST, _MOST = 0.15, 1.8
USUAL_LIFE = 2.2
_ZONES = {"hand": 1.0, "life": USUAL_LIFE, "cost": 1.1, "energy": 1.3}
_RESOURCE_ZONES = ("cost", "energy")
_MOST_USES = 5
_PASSIVE = frozenset({"attack", "attacked", "turn_end", "main_start", "take_damage", "block"})
_IN_BATTLE = frozenset({"attack", "battle", "battle_end", "rest", "combo"})


class Reserve(NamedTuple):
    """A defence that text offers."""

    price: int
    """The resources that must be left active."""
    steps: int
    """The power that it is as good as."""
    is_free: bool
    """It costs no card."""
    conditions: tuple[n.Condition, ...] = ()


class Lives(NamedTuple):
    """The Life cards that an ability moves. Their worth depends on how many are left."""

    gained: int = 0
    taken: int = 0
    """From the opponent."""


_NO_LIVES = Lives()


@dataclass(slots=True)
class Prospect:
    arrival: float = 0
    """From playing or using the card."""
    recurring: float = 0
    """From each turn that it spends in play."""
    attacking: float = 0
    """From each of its attacks."""
    paid: float = 0
    """From each turn in which an ability's cost is paid."""
    ramp: int = 0
    """The resources that it adds in each turn, at no cost."""
    gates: tuple[n.Condition, ...] = ()
    """What must be so for those four."""
    standing: float = 0
    parting: float = 0
    """From being knocked out."""
    parting_lives: Lives = _NO_LIVES
    burn: int = 0
    """The opponent's Life cards that it takes as it is played."""
    rushes: bool = False
    """It can attack as it is played."""
    solace: float = 0
    """From its player's taking damage."""
    trigger: float = 0
    """From being taken as a Life card, besides any play of itself."""
    is_played_by_trigger: bool = False
    counter: Reserve | None = None
    """From using it in defence. The card's cost is to be added to the price."""
    answers: tuple[Reserve, ...] = ()
    """To an attack, while it is in play."""
    asks: int = 0
    """How many resources it must be given for an ability to work."""
    readied: float = 0
    """From that ability, in the opponent's turn."""
    refund: int = 0
    """How many resources an ability that is used at will sets active."""
    heeds_attack: bool = False
    """Its own attack does more than fight."""
    listens: bool = False
    """It is set off by something that another of its player's moves could do."""
    heeds_target: bool = False
    likes_late: bool = False
    """It may do more once its player's cards have attacked."""
    is_disarmed: bool = False
    minds_turn: bool = False
    """It changes a power during one player's turns."""


@by_node
def prospect_of(abilities: tuple[n.Ability, ...], step: int) -> Prospect:
    """`step` is the usual gap between two powers."""
    found, nodes = Prospect(), list(walk(abilities))
    for ability in abilities:
        net = worth_of(ability, step)
        found.asks = max(found.asks, given_asked(ability))
        if isinstance(ability, n.Permanent | n.Replacement):
            found.standing += min(max(net, _UNJUDGED), 1)
        elif isinstance(ability, n.Activated):
            _add_activated(found, ability, net, step)
        elif isinstance(ability, n.Triggered):
            _add_triggered(found, ability, net, step)
    lookouts = [event for each in nodes for event in _lookouts(each) if event.happens in _IN_BATTLE]
    own = [event for event in lookouts if n.This() in event.subject]
    found.heeds_attack |= bool(own)
    found.heeds_target = any(event.other for event in own)
    found.rushes = any(map(_gives_rush, nodes))
    found.likes_late = any(map(_is_late, nodes))
    found.is_disarmed = any(map(_disarms, abilities))
    found.minds_turn = any(map(_minds_turn, abilities))
    return found


@by_node
def worth_of(ability: object, step: int) -> float:
    """Of one use: its effect less its cost."""
    return _worth(getattr(ability, "cost", ()), step) + _worth(_steps(ability), step)


@by_node
def lives_of(ability: object) -> Lives:
    gained = taken = 0
    for node in walk(_steps(ability)):
        if isinstance(node, n.Damage):
            taken += node.player is n.Player.OPPONENT
        elif isinstance(node, n.Move) and isinstance(node.cards, n.Select):
            is_life = any("life" in group.zones for group in _groups(node))
            change = int(_count(node.cards.count)) * ((node.to.zone == "life") - is_life)
            gained, taken = (
                (gained + change, taken) if _side(node) > 0 else (gained, taken - change)
            )
    return Lives(max(gained, 0), max(taken, 0))


def _add_activated(found: Prospect, ability: n.Activated, net: float, step: int) -> None:
    timings, worth, nodes = ability.timings, min(max(net, _LEAST), _MOST), list(walk(ability))
    if "main" in timings:
        found.arrival += max(net, 0)
        found.burn += lives_of(ability).taken
    if "trigger" in timings:
        found.is_played_by_trigger = any(
            isinstance(each, n.Play) and each.cards == n.This() for each in nodes
        )
        found.trigger = found.arrival if any(isinstance(each, n.Use) for each in nodes) else net
    if any(each == "counter" or each.endswith("_attack") for each in timings):
        found.counter = Reserve(0, _guard(ability, step), False, _conditions(ability))
    if "activate_battle" in timings and any(map(_strengthens, nodes)):
        guard = Reserve(0, _guard(ability, step), not ability.cost, _conditions(ability))
        found.answers += (guard,) * (1 if ability.uses or ability.limit else _MOST_USES)
    if any(each.startswith("activate") for each in timings):
        found.gates += tuple(filter(is_steady, _conditions(ability)))
        found.refund = sum(map(_refund, nodes))
        if _is_once(ability):
            found.paid += 0.3 * worth
        elif any(each != n.SetState(n.This(), "rested") for each in ability.cost):
            found.paid += worth
        elif ramp := _ramp(ability):
            found.ramp += ramp
        else:
            found.recurring += worth


def _add_triggered(found: Prospect, ability: n.Triggered, net: float, step: int) -> None:
    timings, worth = ability.timings, min(max(net, _LEAST), _MOST)
    attacks = "when_attacking" in timings
    found.heeds_attack |= attacks
    if is_on_arrival(ability):
        found.arrival += max(net, 0)
        found.burn += lives_of(ability).taken
        if not attacks:
            return
    if any(e.happens == "take_damage" and e.player is n.Player.YOU for e in ability.events):
        found.solace += worth
    if "on_opponents_attack" in timings:
        found.answers += tuple(_answers(ability, step))
    if "on_ko" in timings or _own_events(ability) & {"ko", "move"}:
        found.parting += worth
        found.parting_lives = lives_of(ability)
    elif given_asked(ability) and not (attacks or found.answers):
        found.readied += worth
    else:
        found.attacking += worth * attacks
        found.recurring += worth * (not attacks)
        found.gates += tuple(filter(is_steady, _conditions(ability)))
        found.listens |= not timings and any(e.happens not in _PASSIVE for e in ability.events)


def _refund(node: object) -> int:
    if isinstance(node, n.SetState) and isinstance(node.cards, n.Select) and _is_resource(node):
        return int(_count(node.cards.count)) * _side(node) * (1 if node.state == "active" else -1)
    return 0


def _ramp(ability: n.Activated) -> int:
    """Resources that are added only for a while are none."""
    nodes = list(walk(ability.steps))
    moves = [each for each in nodes if isinstance(each, n.Move) and _side(each) > 0]
    if not all(each.to.zone in _RESOURCE_ZONES for each in moves):
        return 0
    return sum([int(_count(m.cards.count)) for m in moves if isinstance(m.cards, n.Select)])


def _gives_rush(node: object) -> bool:
    if isinstance(node, n.Grant):
        return node.cards == n.This() and n.Gain("keyword", "Rush") in node.changes
    return isinstance(node, n.Keyword) and node.name == "Rush"


def _steps(ability: object) -> Sequence[n.Step]:
    return getattr(ability, "steps", ())


def _is_once(ability: n.Activated) -> bool:
    """Whether it uses up its card, or works only in the turn in which that is played."""
    for node in walk(ability):
        if isinstance(node, n.Move | n.KnockOut) and _side(node) > 0:
            is_all = isinstance(node.cards, n.Select) and node.cards.count == n.ALL
            if node.cards == n.This() or (is_all and not any(g.zones for g in _groups(node))):
                return True
    return n.Is("state", "new") in walk(ability)


@by_node
def is_steady(condition: n.Condition) -> bool:
    """Whether it is much the same between turns as when it is asked."""
    return not any(
        isinstance(node, n.Turn | n.Happened)
        or (isinstance(node, n.Is) and node.value in ("rested", "active", "new"))
        or (isinstance(node, n.Limit) and node.stat == "given")
        for node in walk(condition)
    )


def _own_events(ability: n.Triggered) -> set[str]:
    return {event.happens for event in ability.events if n.This() in event.subject}


def _lookouts(node: object) -> Sequence[n.When]:
    if isinstance(node, n.Happened):
        return (node.event,)
    return node.events if isinstance(node, n.Triggered) else ()


def _is_late(node: object) -> bool:
    readies = isinstance(node, n.SetState) and node.state == "active" and not _is_resource(node)
    return readies or isinstance(node, n.Happened) or node == n.Is("state", "rested")


def _disarms(ability: n.Ability) -> bool:
    ban = n.Grant(n.This(), (n.Cannot(n.When("attack")),))
    return isinstance(ability, n.Permanent) and not ability.conditions and ban in ability.steps


def _minds_turn(ability: n.Ability) -> bool:
    nodes = list(walk(ability)) if isinstance(ability, n.Permanent) else []
    changes = (each for each in nodes if isinstance(each, n.Modify | n.SetStat))
    return any(isinstance(each, n.Turn) for each in nodes) and any(
        "power" in c.stat for c in changes
    )


# Defences


def _conditions(ability: n.Activated | n.Triggered) -> tuple[n.Condition, ...]:
    match ability.steps:
        case (n.If(condition, _, ()),):
            return (*ability.conditions, condition)
    return ability.conditions


def _guard(ability: n.Ability, step: int) -> int:
    """One that changes no power is taken to stop an ordinary attack."""
    powers = [c.by for c in walk(ability) if isinstance(c, n.Modify) and c.stat == "power"]
    amounts = [getattr(by, "by", by) for by in powers]
    return min(sum([abs(by) for by in amounts if isinstance(by, int)]) // step, 6) or 2


def _answers(ability: n.Triggered, step: int) -> Iterator[Reserve]:
    steps, conditions = _guard(ability, step), _conditions(ability)
    if not any(map(_defends, walk(ability))):
        return
    for node in walk(ability):
        match node:
            case n.SetState(n.Select(count), "rested") if _is_resource(node) and _side(node) > 0:
                price = count.least if isinstance(count.least, int) else 1
                uses = _MOST_USES if count.most is None else 1
                yield from [Reserve(max(price, 1), steps, True, conditions)] * uses
                return
    yield Reserve(0, steps - bool(ability.cost), not ability.cost, conditions)


def _strengthens(node: object) -> bool:
    is_own = isinstance(node, n.Grant) and node.cards == n.This()
    return is_own and any(isinstance(each, n.Modify) for each in walk(node))


def _defends(node: object) -> bool:
    hinders = isinstance(node, n.SetState | n.Grant | n.KnockOut) and _side(node) < 0
    return hinders or isinstance(node, n.Modify | n.Redirect | n.Cancel)


# Steps


def _worth(steps: Sequence[n.Step], step: int) -> float:
    return sum([_step_worth(each, step) for each in steps])


def _step_worth(node: n.Step, step: int) -> float:
    match node:
        case n.If(_, then, otherwise):
            return 0.8 * _worth(then, step) + 0.2 * _worth(otherwise, step)
        case n.May(steps) | n.Later(_, steps) | n.Perform(steps=steps):
            return _worth(steps, step)
        case n.Choice(options):
            return max([_worth(each, step) for each in options], default=0)
        case n.By(who, steps):
            return abs(_worth(steps, step)) * (0.8 if who is n.Player.OPPONENT else 0.3)
        case n.Draw(count):
            return _count(count)
        case n.Damage(player):
            return 1.2 if player is n.Player.OPPONENT else -1.2
        case n.Pay(colors, more):
            return -_RESOURCE * (len(colors) + more)
        case n.Choose() | n.Show() | n.Shuffle() | n.Roll() | n.Declare():
            return 0
        case n.Forbid(event):
            return -_UNJUDGED if event.player is n.Player.YOU else _UNJUDGED
    if not isinstance(node, n.CardStep):
        return _UNJUDGED
    cards = _count(node.cards.count) if isinstance(node.cards, n.Select) else 1
    return cards * _card_worth(node, step)


def _card_worth(node: n.CardStep, step: int) -> float:
    side, origin = _side(node), _origin(node)
    match node:
        case n.Move(to=place):
            return side * (_ZONES.get(place.zone, 0) - origin)
        case n.KnockOut():
            return -side * origin
        case n.Play(n.This()):
            return 0
        case n.Play():
            return _size(node) - origin
        case n.SetState(state=state) if _is_resource(node):
            return side * _RESOURCE * (1 if state == "active" else -1)
        case n.SetState(state="active"):
            return 0.8
        case n.SetState(state="rested"):
            return -0.2 if side > 0 else 0.5
        case n.Attach():
            return _RESOURCE
        case n.Grant(_, changes):
            return sum([_change_worth(change, side, step) for change in changes])
    return _UNJUDGED


def _change_worth(change: n.Change, side: int, step: int) -> float:
    match change:
        case n.Modify("power", int(by)):
            return min(0.25 * abs(by) / step, 2)
        case n.Cannot() if side < 0:
            return 0.8
    return _UNJUDGED


def _count(count: n.Quantity) -> float:
    return min(count.most, 5) if isinstance(count.most, int) else 2


def _groups(node: n.CardStep) -> list[n.Group]:
    return groups_of(getattr(node.cards, "among", ()))


def _is_resource(node: n.CardStep) -> bool:
    return any(n.Is("kind", "don") in g.filters or "energy" in g.zones for g in _groups(node))


def _side(node: n.CardStep) -> int:
    """1 if the cards are their player's own. A choice among all in play takes the opponent's."""
    for group in _groups(node):
        is_anyones = group.owner is None and not group.zones and not _recalls(group)
        if group.owner is n.Player.OPPONENT or is_anyones:
            return -1
    return 1


def _recalls(group: n.Group) -> bool:
    return any(isinstance(each, n.Among) for each in group.filters)


def _origin(node: n.CardStep) -> float:
    """What one of the cards is worth where it is."""
    if isinstance(node.cards, n.This):
        return 1
    for group in _groups(node):
        if group.zones or _recalls(group):
            return max([_ZONES.get(zone, 0) for zone in group.zones], default=0)
        if _is_resource(node):
            return _ZONES["cost"]
        return 0.7 * _size(node) if _side(node) < 0 else 1
    return 0


def _size(node: n.CardStep) -> float:
    """What the best card that fits would be worth in play."""
    for each in walk(node.cards):
        if isinstance(each, n.Limit) and isinstance(each.amount, int) and each.operator != ">=":
            if each.stat.endswith("cost"):
                return 0.5 + 0.45 * each.amount
            if each.stat.endswith("power"):
                return min(0.45 * each.amount / 1000, 3.5)
    return 3.5
