"""What each ability of a card spends, waits for and gives, as far as its words show.

It errs towards a loop: conditions are taken to hold, and what is not understood needs nothing.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from cardlang.cards import CardDefinition
from cardlang.interpreter.faces import Face
from cardlang.interpreter.queries import Queries
from cardlang.interpreter.terms import Terms
from cardlang.kernel.state import UNDER
from cardlang.language import nodes as n
from cardlang.language.tree import walk, walk_with_quotes
from cardlang.trials.goals import Running, actions
from cardlang.trials.stager import stager

NOBODYS, MINE, THEIRS, EITHER = range(4)
"""Whose cards they are. A need that is nobody's is hardly ever met, as by a Leader's flipping."""
ITSELF = (n.This(),)
_OPPOSING = (n.Group(n.Player.OPPONENT),)
PLENTY = 10
_DEEPEST_REFERENCE = 4
_ATTACKING = (
    "attack",
    "battle",
    "battle_end",
    "battle_over",
    "damage_end",
    "deal_damage",
    "defeat",
)
_ATTACKED = ("attacked", "targeted", "block", "take_damage")
BATTLE = frozenset((*_ATTACKING, *_ATTACKED))
_DISPLACED = "displaced"
"""A move that the rules make to find room for another card."""
_MARKING = ("mark", "unmark")
_MOVES = ("move", "trash", "face_up")
_HAPPENINGS: dict[type, tuple[str, ...]] = {
    n.Flip: ("flip_front", "flip_back"), n.Use: ("use", "lend"), n.Cancel: ("negate_attack",),
    n.Grant: ("gain", "power_up", "power_down", "negate"),
}  # fmt: skip


class Flow(NamedTuple):
    """Something of one of these kinds happens to such cards. What is empty is left open."""

    kinds: tuple[str, ...]
    cards: tuple[n.Pool, ...] = ()
    origin: tuple[str, ...] = ()
    to: tuple[str, ...] = ()
    side: int = EITHER


class Yield(NamedTuple):
    flow: Flow
    source: Flow | None = None
    """What must put the same cards back, for it to be done again."""


class Link(NamedTuple):
    """An ability, or a move of the rules such as playing the card, as one link of a loop."""

    needs: tuple[tuple[Flow, ...], ...]
    """One flow of each tuple must come between one use and the next."""
    yields: tuple[Yield, ...]
    spends: int = 0
    refunds: int = 0
    """Both count active DON!! or energy."""
    listens: bool = False
    """Other cards set it off, perhaps several times a round."""
    doubts: int = 0
    """What is left out of the reckoning, and can stop a loop: conditions, and draws."""


class Profile(NamedTuple):
    kind: str
    traits: frozenset[tuple[str, str]]
    links: tuple[Link, ...]
    by_rules: int
    """How many of the links, at the start, are the rules' own moves."""


def purse(terms: Terms) -> str:
    """The zone of the cards that are rested to pay."""
    return min(terms.table - terms.in_play - terms.passing - {terms.under})


def abilities_of(face: Face) -> Iterator[n.Ability]:
    """As they are run, with those that the card gives in quotes. Each side has those of both."""
    for index, printed in enumerate(face.abilities):
        ability = stager(face.definition.game).as_run(face, index)[0]
        if not isinstance(printed, n.TokenRule):
            yield ability


def profile(card: CardDefinition) -> Profile:
    """Raises UnplayableCard if the card's text is refused."""
    faces = stager(card.game).faces_of(card)
    reader = _Reader(faces[0])
    links = list(reader.rules())
    by_rules = len(links)
    for ability in dict.fromkeys(each for face in faces for each in abilities_of(face)):
        links += reader.links(ability, ITSELF)
        for gift in (each for each in walk_with_quotes(ability) if isinstance(each, n.Acquire)):
            links += [link for quoted in gift.abilities for link in reader.links(quoted, ())]
    for token in card.glossary.tokens:
        for ability in stager(card.game).compiler.front(_glossed(token, card), True).abilities:
            links += reader.links(ability, ())
    traits = {trait for face in faces for trait in face.traits}
    traits |= {("keyword", word) for face in faces for word in face.keywords}
    return Profile(faces[0].kind, frozenset(traits), tuple(links), by_rules)


def _glossed(token: CardDefinition, maker: CardDefinition) -> CardDefinition:
    return replace(token, game=maker.game, glossary=maker.glossary)


def _is_once_only(node: object) -> bool:
    return node == n.Negate("this") or (isinstance(node, n.Mark) and node.skill == "marker")


def _bars_itself(ban: n.When, events: list[n.When], yields: list[Yield]) -> bool:
    if ban.happens == "set_active":
        return any(it.flow.kinds == ("set_active",) for it in yields)
    is_of_copies = n.Is("state", "copy") in walk(ban)
    return is_of_copies and ban.happens in ("ability", "use", *(it.happens for it in events))


def _side(player: object) -> int:
    return MINE if player == n.Player.YOU else THEIRS if player == n.Player.OPPONENT else EITHER


def _number(amount: object) -> int:
    return amount if isinstance(amount, int) else PLENTY


class _Reader:
    def __init__(self, face: Face) -> None:
        self.face, self.stager = face, stager(face.definition.game)
        self.terms = self.stager.terms
        self.field, self.purse = tuple(sorted(self.terms.in_play)), purse(self.terms)
        self.stays = self.stager.usual_place(face) != "hand"
        self.this: tuple[n.Pool, ...] = ITSELF
        self.named: dict[str, tuple[n.Pool, ...]] = {}
        self.carried_to: tuple[str, ...] = ()
        """Where the event that sets the ability off can have put its own card."""
        self.chosen: tuple[n.Pool, ...] = ()
        self.by_opponent: set[int] = set()

    def rules(self) -> Iterator[Link]:
        face, discard = self.face, (self.terms.discard,)
        in_hand = (Flow(("move",), ITSELF, to=("hand", "z_deck"), side=MINE),)
        if self.stays and face.kind != "leader":
            played = Yield(Flow(("play", "move"), ITSELF, ("hand",), self.field, MINE))
            displaced = Yield(Flow((_DISPLACED,), (), self.field, discard, MINE))
            yield Link((in_hand,), (played, *[displaced] * self._can_displace()), face.cost)
        if face.kind in self.terms.has_stat["power"]:
            fights = Flow((*_ATTACKING, "rest"), ITSELF, side=MINE)
            blow = Flow((*_ATTACKED, "ko", *_MOVES), to=("hand", *discard), side=THEIRS)
            yield Link((self._ready(ITSELF, MINE),), (Yield(fights), Yield(blow)))
        if getattr(face, "can_combo", False):
            combo = Yield(Flow(("combo", "move"), ITSELF, (), ("combo", *discard), MINE))
            is_back = (*in_hand, self._arrival(ITSELF))
            yield Link((is_back,), (combo,), getattr(face, "combo_cost", 0))
        if face.kind in self.terms.has_stat["power"] and self.terms.under != UNDER:
            given = Flow(("given",), ITSELF, side=MINE), Flow(("move",), to=(self.terms.under,))
            yield Link((), tuple(map(Yield, given)), 1)

    def _can_displace(self) -> bool:
        return self.stager.home(self.face.kind) in self.stager.capacity

    def _arrival(self, cards: tuple[n.Pool, ...], side: int = MINE) -> Flow:
        stays_put = cards == ITSELF and self.face.definition.category == "leader"
        return Flow(("move",) * (not stays_put), cards, to=self.field, side=side)

    def _ready(self, cards: tuple[n.Pool, ...], side: int) -> tuple[Flow, ...]:
        return Flow(("set_active",), cards, side=side), self._arrival(cards, side)

    def links(self, ability: n.Ability, this: tuple[n.Pool, ...]) -> Iterator[Link]:
        """`this` is the card that has the ability: empty, if that can be any."""
        self.this = this
        self.named = {it.label: it.among for it in walk(ability) if isinstance(it, n.Select)}
        pools = (pool for said in self.named.values() for pool in said)
        self.chosen = tuple(pool for pool in pools if isinstance(pool, n.Group))
        self.by_opponent = {
            id(step)
            for node in walk(ability)
            if isinstance(node, n.By) and node.player == n.Player.OPPONENT
            for step in actions(node.steps)
        }
        if isinstance(ability, n.Permanent):
            yield from self._standing(ability)
        if not isinstance(ability, Running) or getattr(ability, "limit", None):
            return
        timings = getattr(ability, "timings", ())
        events = [*getattr(ability, "events", ())]
        events += [self.terms.timings[each] for each in timings if each in self.terms.timings]
        self.named[n.SUBJECT] = events[0].subject if len(events) == 1 else ()
        self.named[n.DRAWN], self.named[n.OTHER] = (n.Group(n.Player.YOU, ("hand",)),), _OPPOSING
        own = [self._awaited(it) for it in events if n.This() in it.subject]
        moves = [it for it in own if it.kinds[0] in ("ko", "combo", *_MOVES)]
        self.carried_to = tuple(zone for it in moves for zone in it.to or (self.terms.discard,))
        needs, spends = [], 0
        if events and not any(event.happens == "state" for event in events):
            lent = [Flow(("lend",), this)] * bool(timings)
            needs.append((*map(self._awaited, events), *lent))
        if ability.uses or any(map(_is_once_only, walk(ability))):
            needs.append((self._arrival(this),))
        if n.Flip(n.This()) in walk(ability):
            needs.append((Flow(("flip_front",), side=NOBODYS),))
        if isinstance(ability, n.Activated) and ability.timings[0].startswith("counter_"):
            return  # each answers one move of the opponent's
        is_used = isinstance(ability, n.Activated) and not (self.stays and "trigger" not in timings)
        if is_used and this:
            if "trigger" in timings:
                needs += [
                    (Flow(("move",), this, to=("life",)),),
                    (Flow(("take_damage",), side=MINE),),
                ]
            else:
                needs.append(
                    (Flow(("move",), this, to=("hand",), side=MINE), Flow(("lend",), this))
                )
                spends = self.face.cost
        cost = list(actions(getattr(ability, "cost", ())))
        for step in cost:
            spends += self._price(step)
            needs += filter(None, [self._repayment(step)])
        steps = list(actions((*ability.steps, *getattr(ability, "then", ()))))
        put_off = [it for it in steps if isinstance(it, n.Later) and "battle" not in it.moment.at]
        too_late = {id(step) for it in put_off for step in actions(it.steps)}
        steps = [step for step in steps if id(step) not in too_late]
        yields = [each for step in (*cost, *steps) for each in self._yields(step)]
        yields.append(Yield(Flow(("ability",), this, side=MINE)))
        if is_used:
            used = Flow(("use", "play", "move"), this, ("hand",), (self.terms.discard,), MINE)
            yields.append(Yield(used))
        if isinstance(ability, n.Replacement) and not any(
            it.flow.cards == this for it in yields[:-1]
        ):
            saved = self._pools(self.named[n.SUBJECT])  # it is as good as back
            yields.append(Yield(self._arrival(saved.cards)))
        bans = [it.event for it in steps if isinstance(it, n.Forbid) and not it.allowed]
        if any(_bars_itself(ban, events, yields) for ban in bans):
            needs.append((Flow(("ability",), side=NOBODYS),))
        doubts = len(ability.conditions) + 2 * any(isinstance(it, n.Draw) for it in steps)
        listens = any(n.This() not in it.subject or it.happens != "play" for it in events)
        refunds = sum(map(self._refund, steps))
        yield Link(tuple(needs), tuple(yields), spends, refunds, listens, doubts)

    def _standing(self, ability: n.Permanent) -> Iterator[Link]:
        """A discount is a refund that follows each use of the cards that it is for."""
        for step in actions(ability.steps):
            if refund := self._refund(step):
                cards = self._cards(step.cards).cards if isinstance(step, n.Grant) else ()
                cards = step.event.subject if isinstance(step, n.Alter) else cards
                is_for_skill = any(getattr(it, "skill", "") for it in walk(step))
                is_for_skill |= getattr(step, "aspect", "") == "skill_cost"
                used = Flow(("play", "use", "combo", *["ability"] * is_for_skill), cards, side=MINE)
                is_own = n.This() in cards
                most = max(self.face.cost, 1) if is_own else refund
                yield Link(((used,),), (), 0, min(refund, most), not is_own)
            elif isinstance(step, n.Grant) and any(isinstance(c, n.Lend) for c in step.changes):
                cards = self._cards(step.cards).cards
                yield Link((), (Yield(Flow(("move",), cards, to=("hand",))),))

    def _awaited(self, event: n.When) -> Flow:
        cards = self._pools(event.subject)
        side = cards.side if cards.side != EITHER else _side(event.player)
        origin, to = (
            Queries(self.terms).zones(n.Group(zones=zones)) if zones else ()
            for zones in (event.origin, tuple(event.to.split("/")) if event.to else ())
        )
        if event.cause and event.cause.player == n.Player.OPPONENT and side != THEIRS:
            side = NOBODYS  # the opponent will not oblige
        is_by_rule = event.happens in _MOVES and not event.cause
        return Flow((event.happens, *[_DISPLACED] * is_by_rule), cards.cards, origin, to, side)

    def _cards(self, target: n.Target) -> Flow:
        """Which cards these are, whose, and where they lie."""
        return self._pools(target.among if isinstance(target, n.Select) else (target,))

    def _pools(self, pools: tuple[Any, ...], depth: int = 0) -> Flow:
        cards: list[n.Pool] = []
        zones: list[str] = []
        side, is_open = 0, not pools
        for pool in pools:
            if isinstance(pool, n.Group):
                is_itself = n.Among(n.This()) in pool.filters
                found = self.this if is_itself else (pool,)
                one = Flow((), found, Queries(self.terms).zones(pool), side=_side(pool.owner))
            elif isinstance(pool, n.This):
                one = Flow((), self.this, side=MINE)
            elif isinstance(pool, n.Ref):
                said = self.named.get(pool.label) if depth < _DEEPEST_REFERENCE else None
                one = self._pools(self.chosen if said is None else said, depth + 1)
                one = one._replace(origin=()) if pool.label == n.SUBJECT else one
            else:
                one = self._pools(getattr(pool, "among", getattr(pool, "parts", ())), depth + 1)
            cards += one.cards
            zones += one.origin
            side, is_open = side | one.side, is_open or not one.cards
        origin = tuple(dict.fromkeys(zones))
        return Flow((), () if is_open else tuple(cards), origin, side=side or EITHER)

    def _is_money(self, step: Any) -> bool:
        cards = self._cards(step.cards)
        return self.purse in cards.origin and cards.side != THEIRS and "leader" not in cards.origin

    def _how_many(self, step: Any, end: str) -> int:
        cards = step.cards
        chosen = self.named.get(cards.label) if isinstance(cards, n.Ref) else None
        count = getattr(cards.count, end) if isinstance(cards, n.Select) else 2 if chosen else 1
        return count if isinstance(count, int) else PLENTY if end == "most" else 1

    def _price(self, step: n.Step) -> int:
        if isinstance(step, n.Pay):
            return len(step.colors) + step.more
        is_resting = isinstance(step, n.SetState) and step.state == "rested"
        return self._how_many(step, "least") if is_resting and self._is_money(step) else 0

    def _refund(self, step: n.Step) -> int:
        match step:
            case n.SetState(state="active") if self.purse in self._cards(step.cards).origin:
                return self._how_many(step, "most")
            case n.Move(to=n.Place(zone=self.purse, rested=False)):
                return self._how_many(step, "most")
            case n.Stock(amount=amount):
                return _number(amount)
            case n.Alter(aspect=aspect, by=by, orbs=orbs) if "cost" in aspect or orbs:
                return self._price(orbs) if orbs else max(-by, 0)
            case n.Grant(cards, changes) if self._cards(cards).side != THEIRS:
                return sum(map(self._saving, changes))
        return 0

    def _saving(self, change: n.Change) -> int:
        match change:
            case n.Modify("cost" | "combo_cost", by):
                return max(-by, 0) if isinstance(by, int) else PLENTY
            case n.Discount(by=by, times=times):
                return self._price(by) * _number(times)
            case n.Waive() | n.Fund() | n.SetStat("cost" | "combo_cost"):
                return PLENTY
        return 0

    def _repayment(self, step: n.Step) -> tuple[Flow, ...]:
        """What makes a cost payable again."""
        if isinstance(step, n.Mark) and isinstance(step.by, int) and step.by < 0:
            cards = self._cards(step.cards).cards
            return Flow(("mark",), cards), self._arrival(cards)
        if isinstance(step, n.SetState) and step.state == "rested":
            _, cards, _, _, side = self._cards(step.cards)
            return () if self._is_money(step) else self._ready(cards, side)
        if isinstance(step, n.SetState) and step.state.startswith("face_"):
            return (Flow(("face_up", "face_down"), to=("life",)),)
        is_taken = isinstance(step, n.Move | n.KnockOut | n.Attach)
        if getattr(getattr(getattr(step, "cards", None), "count", None), "least", 1) == 0:
            return ()
        return tuple(it.source for it in self._yields(step) if it.source) if is_taken else ()

    def _yields(self, step: n.Step) -> Iterator[Yield]:
        target = getattr(step, "cards", None)
        flow = self._cards(target) if target else Flow(())
        if isinstance(step, n.Draw):
            flow = Flow((), origin=("deck",), side=MINE)
        elif isinstance(step, n.Damage):
            flow = Flow((), origin=("life",), side=_side(step.player))
        if id(step) in self.by_opponent and (flow.side == EITHER or not target):
            flow = flow._replace(side=THEIRS)
        kinds: tuple[str, ...]
        to: tuple[str, ...]
        match step:
            case n.Move(to=place):
                kinds, to = _MOVES, (place.zone,)
            case n.Draw():
                kinds, to = ("draw", "move"), ("hand",)
            case n.Damage():
                kinds, to = ("take_damage", *_MOVES), ("hand",)
                yield Yield(Flow(("deal_damage",)))
            case n.Combo():
                kinds, to = ("combo", "move"), ("combo", self.terms.discard)
            case n.KnockOut():
                kinds, to = ("ko", *_MOVES), (self.terms.discard,)
            case n.Play():
                kinds, to = ("play", "move"), self.field
                if step.onto:
                    yield Yield(Flow(("move", "cover", "tuck"), to=(UNDER,), side=MINE))
            case n.Attach():
                kinds, to = ("move", "cover", "tuck"), (UNDER, self.terms.under)
                yield Yield(Flow(("given",)))
            case _:
                yield Yield(flow._replace(kinds=self._happenings(step), origin=()))
                return
        held = flow.origin
        if not held and target == n.This() and self.stays and not isinstance(step, n.Play):
            held = (*self.field, *self.carried_to)
        if held == to and not isinstance(step, n.Play):
            kinds = ()  # it only changes their order
        elif not (held := tuple(it for it in held if it not in to)) and flow.cards != ():
            held = tuple(it for it in ("hand", self.terms.discard, *self.field) if it not in to)
        held = (self.purse,) if self.purse in held and self.terms.alike else held
        is_limited = held and "tokens" not in held
        source = Flow(("move", _DISPLACED), flow.cards, (), held, flow.side) if is_limited else None
        yield Yield(flow._replace(kinds=kinds, to=to), source)

    def _happenings(self, step: n.Step) -> tuple[str, ...]:
        match step:
            case n.SetState(state=state):
                return ({"rested": "rest", "active": "set_active"}.get(state, state),)
            case n.Mark(by=by, source=source):
                is_known = isinstance(by, int) and not source
                return (("unmark",) if _number(by) < 0 else ("mark",)) if is_known else _MARKING
            case n.Grant(changes=changes) if any(isinstance(it, n.Lend) for it in changes):
                return ("lend",)
        return _HAPPENINGS.get(type(step), (type(step).__name__.lower(),))
