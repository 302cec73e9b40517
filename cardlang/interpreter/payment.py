"""Works out whether steps could be carried out in full, as a cost must be (8-3-1-3)."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain, combinations, islice, product
from typing import TYPE_CHECKING

from cardlang.interpreter.attachments import attach_purposes, gives
from cardlang.interpreter.card_steps import done_slots
from cardlang.interpreter.choices import AWAY, Purpose, choices, is_definite, rest_slot
from cardlang.interpreter.faces import Test
from cardlang.interpreter.marker_steps import purposes
from cardlang.interpreter.markers import removable
from cardlang.interpreter.own_actions import OwnAction
from cardlang.interpreter.queries import actor, players, slot, sources, together
from cardlang.interpreter.tokens import token_group
from cardlang.interpreter.totals import CanReach, reaching, under_one_card
from cardlang.kernel.machine import Frame
from cardlang.kernel.state import NO_CARD, Card
from cardlang.language import nodes as n
from cardlang.language.tree import walk

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game
    from cardlang.interpreter.steps import StepCompiler

Claims = set[tuple[str, int]]
"""Cards that earlier parts of the cost will use, each with how: no card pays the same way twice."""
Part = Callable[["Game", Frame, Claims], bool]
Sequel = Callable[["Game", Frame, Claims, Sequence[Card], Sequence[Card]], bool]
"""Whether the cards picked, with some of the others, would let the rest of the cost be paid."""
_Naming = n.Choose | n.Show | n.SetState | n.Move | n.KnockOut

_MOST_TRIED = 500
"""Of more ways than this to make one choice, some is taken to do."""
_LEAVING = (n.Move, n.KnockOut, n.Play, n.Combo, n.TakeControl)
_YOUR_HAND = n.Group(n.Player.YOU, ("hand",))
CLAIMS = "claims"
"""In `frame.values`: the Claims that this cost shares with others that are due at once."""


class Payment:
    def __init__(self, steps: "StepCompiler", something: bool) -> None:
        """With `something`, a choice of no cards at all does not count as doing it."""
        self.steps = steps
        self.chooser = steps.mover.chooser
        self.something = something

    def test(self, steps: Sequence[n.Step]) -> Test:
        whole = self._all(steps)

        def payable(game: "Game", frame: Frame) -> bool:
            claims = frame.values.get(CLAIMS, set())
            if AWAY in frame.cards:
                claims |= spoken_for(frame.cards[AWAY])
            return whole(game, frame, claims)

        return payable

    def _all(self, steps: Sequence[n.Step]) -> Part:
        parts: list[Part] = []
        steps = _less_what_is_gained(steps)
        for at, step in enumerate(steps, 1):
            if isinstance(step, _Naming) and (select := _depended_on(step, steps[at:])):
                parts.append(self._with_sequel(step, select, steps[at:]))
                break
            parts.append(self.part(step))
        choices = [_way(step) for step in steps if isinstance(getattr(step, "cards", 0), n.Select)]
        return _in_some_order(parts) if len(set(choices)) < len(choices) else _each_of(parts)

    def narrow_choices(self, steps: Sequence[n.Step]) -> None:
        """Have the chooser offer only cards with which the later steps can be paid."""
        for at, step in enumerate(steps, 1):
            later = until_hand_grows(steps[at - 1 :])[1:]
            if isinstance(step, _Naming) and (select := _depended_on(step, later)):
                self.chooser.sequels[select] = self.leads_on(step, select, later)

    def leads_on(self, step: n.CardStep, select: n.Select, later: Sequence[n.Step]) -> CanReach:
        sequel = self._sequel(step, select, later)
        return lambda game, frame, picked, others: sequel(
            game, frame, {("leave", uid) for uid in frame.cards.get(AWAY, ())}, picked, others
        )

    def _with_sequel(self, step: n.CardStep, select: n.Select, later: Sequence[n.Step]) -> Part:
        """A choice, and all the steps after it."""
        own, rest, sequel = self.part(step), self._all(later), self._sequel(step, select, later)
        cards = self.chooser.candidates(select, self.steps.mover.purpose(step, is_cost=True))
        refs = [ref for ref in walk(select) if isinstance(ref, n.Ref) and ref.label != n.EACH]
        recalled, way = [slot(ref) for ref in refs], _way(step)

        def payable(game: "Game", frame: Frame, claims: Claims) -> bool:
            if any(key not in frame.cards for key in recalled):  # its cards are not known yet
                return own(game, frame, claims) and rest(game, frame, claims)
            free = [card for card in cards(game, frame) if (way, card.uid) not in claims]
            return own(game, frame, set(claims)) and sequel(game, frame, claims, (), free)

        return payable

    def _sequel(self, step: n.CardStep, select: n.Select, later: Sequence[n.Step]) -> Sequel:
        rest, bounds, way = self._all(later), self.chooser.bounds(select.count), _way(step)
        slots = [select.label, rest_slot(select.label)]
        slots += done_slots(step, self.steps.queries.terms.discard)

        def sequel(
            game: "Game", frame: Frame, claims: Claims, picked: Sequence[Card],
            others: Sequence[Card],
        ) -> bool:  # fmt: skip
            least, most = (bound - len(picked) for bound in bounds(game, frame))
            sizes = range(max(least, 0), min(most, len(others)) + 1)
            additions = chain.from_iterable(combinations(others, size) for size in sizes)
            trying = frame.copy()
            for more in islice(additions, _MOST_TRIED):
                uids = tuple([card.uid for card in (*picked, *more)])
                trying.cards.update(dict.fromkeys(slots, uids))
                if rest(game, trying, tried := claims | {(way, uid) for uid in uids}):
                    claims |= tried
                    return True
            return next(additions, None) is not None

        return sequel

    def part(self, step: n.Step) -> Part:
        match step:
            case n.Swap(cards, "control"):
                return self._enough(cards, self.steps.mover.purpose(step, is_cost=True), "leave")
            case n.Mark():
                return self._markable(step)
            case n.Play(cards) if token_group(cards):
                return lambda game, frame, claims: True
            case n.Grant(cards) | n.Swap(cards):
                return self._enough(cards, self.steps.lasting.purpose(step, is_cost=True), "change")
            case n.Attach():
                return self._attachable(step)
            case n.Draw(count):
                bounds = self.chooser.bounds(count)
                return lambda game, frame, claims: (
                    len(deck := game.state.piles[actor(frame)]["deck"]) >= bounds(game, frame)[0]
                    and all(game.allows(("draw",), card, frame, "hand") for card in deck[:1])
                )
            case n.Damage():
                dealers = self._enough(step.source, Purpose(step), "deal") if step.source else None
                return lambda game, frame, claims: (
                    can_be_dealt(step, game, frame)
                    and (dealers is None or dealers(game, frame, claims))
                )
            case n.Choice(options, _, least):
                ways = [self._all(sum(some, ())) for some in combinations(options, least)]
                return lambda g, frame, claims: any(way(g, frame, set(claims)) for way in ways)
            case n.Perform():
                return self._performable(step)
            case n.By(player, steps):
                return self._as(player, self._all(steps))
            case n.Play(onto=onto) if onto and not step.evolves:
                hosts = self._enough(onto, Purpose(step, self.steps.mover.coverable(step)), "hold")
                purpose = self.steps.mover.purpose(step, is_cost=True)
                return _each_of([hosts, self._enough(step.cards, purpose, "leave")])
        if isinstance(step, n.CardStep):
            purpose = self.steps.mover.purpose(step, is_cost=True)
            if self.something:
                purpose = replace(purpose, may_fail=False)
            return self._enough(step.cards, purpose, _way(step))
        return lambda game, frame, claims: True

    def _as(self, who: n.Player | n.OwnerOf, part: Part) -> Part:
        doers = self.steps.queries.players(who)
        recalled = [slot(node) for node in walk(who) if isinstance(node, n.Ref)]

        def as_each(game: "Game", frame: Frame, claims: Claims) -> bool:
            acting, found = frame.copy(), doers(game, frame)
            for each in found:
                acting.values["actor"] = each
                if not part(game, acting, claims):
                    return False
            return bool(found) or any(key not in frame.cards for key in recalled)

        return as_each

    def _performable(self, step: n.Perform) -> Part:
        action = OwnAction(step, self.steps)
        if step.cards:
            return self._enough(step.cards, action.purpose(is_cost=True), step.name)
        whole = self._all(step.steps)
        return lambda game, frame, claims: whole(game, action.frame(game, frame, NO_CARD), claims)

    def _markable(self, step: n.Mark) -> Part:
        if step.skill and step.up_to:  # X can be 0, and then needs no card
            return lambda game, frame, claims: True
        for_cards, for_sources = purposes(step, self.steps.queries, is_cost=True)
        parts = [self._enough(step.source, for_sources, f"mark {step.name}")] if step.source else []
        parts.append(self._enough(step.cards, for_cards, f"mark {step.name}"))
        if step.divided and not step.up_to:
            holders = self.chooser.candidates(step.source or step.cards, for_sources)
            amount = self.steps.queries.amount(step.by)

            def has_all(game: "Game", frame: Frame, claims: Claims) -> bool:
                due = abs(amount(game, frame)) if step.source else -amount(game, frame)
                return due <= sum(
                    removable(game, c, step.name).total() for c in holders(game, frame)
                )

            parts.append(has_all)
        return _each_of(parts)

    def _attachable(self, step: n.Attach) -> Part:
        """Which cards can be given to a host depends on whose it is."""
        for_host, for_cards = attach_purposes(self.steps.mover, step, is_cost=True)
        enough_hosts = self._enough(step.host, for_host, "hold")
        if not gives(self.steps.mover, step):
            return _each_of([enough_hosts, self._enough(step.cards, for_cards, "leave")])
        hosts = self.chooser.candidates(step.host, for_host)
        given = self._enough(step.cards, for_cards, "SetState")

        def attachable(game: "Game", frame: Frame, claims: Claims) -> bool:
            if not enough_hosts(game, frame, claims):
                return False
            giving = frame.copy()
            found = [card.uid for card in hosts(game, frame)]
            for at in range(len(found) or 1):  # with none, an earlier part is yet to name it
                giving.cards["hosts"] = tuple(found[at : at + 1])
                if given(game, giving, tried := set(claims)):
                    claims |= tried
                    return True
            return False

        return attachable

    def _enough(self, target: n.Target, purpose: Purpose, way: str) -> Part:
        if isinstance(target, n.Both):
            return _in_some_order([self._enough(part, purpose, way) for part in choices(target)])
        if isinstance(target, n.Select) and target.position:
            return self._enough_at_end(target, purpose)
        cards = self.steps.queries.cards(target)
        eligible = self.chooser.eligibility(target, purpose)
        counted = isinstance(target, n.Select) and target.count != n.ALL
        bounds = self.chooser.bounds(getattr(target, "count", n.ALL))
        fewest = int(self.something or (not counted and is_definite(target)))
        recalled = [slot(ref) for ref in sources(getattr(target, "among", (target,)))]

        hosts = [node.host for node in walk(target) if isinstance(node, n.Under)]
        recalled += [slot(host) for host in hosts if isinstance(host, n.Ref)]
        can_reach = reaching(self.steps.queries, target) or under_one_card(target)
        is_whole_pile = isinstance(purpose.step, n.Move) and not (counted or is_definite(target))
        # "Until you have 1 left" is no price for a player who has no more than that.
        is_down_to = isinstance(target, n.Select) and isinstance(target.count.least, n.Sum)
        rests = isinstance(purpose.step, n.SetState) and purpose.step.state == "rested"

        def enough(game: "Game", frame: Frame, claims: Claims) -> bool:
            if recalled and any(key not in frame.cards for key in recalled):
                return True  # they are named by an earlier part, which is tested in its own right
            if is_down_to and bounds(game, frame)[1] <= 0:
                return False
            missing = bounds(game, frame)[0] or fewest
            found = cards(game, frame)
            if rests:  # the commonest cost, and one that is asked about at every move
                found = [card for card in found if not card.rested]
            if len(found) < missing:
                return False
            if can_reach:
                free = [card for card in found if (way, card.uid) not in claims]
                able = [card for card in free if eligible is None or eligible(game, frame, card)]
                claims.update([(way, card.uid) for card in able] * (len(able) == missing))
                return can_reach(game, frame, (), able)
            if is_whole_pile and eligible and not all(eligible(game, frame, c) for c in found):
                return False
            for card in found:
                if counted and not missing:
                    break
                claim = way, card.uid
                if claim not in claims and (eligible is None or eligible(game, frame, card)):
                    claims.add(claim)
                    missing -= 1
            return missing <= 0

        return enough

    def _enough_at_end(self, select: n.Select, purpose: Purpose) -> Part:
        cards, bounds = self.steps.queries.cards(select), self.chooser.bounds(select.count)
        possible = purpose.possible

        def enough(game: "Game", frame: Frame, claims: Claims) -> bool:
            gone = {*frame.cards.get(AWAY, ()), *(uid for way, uid in claims if way == "leave")}
            found = [card for card in cards(game, frame) if card.uid not in gone]
            least = max(bounds(game, frame)[0], self.something)
            ends: list[list[Card]] = []
            for owner in (0, 1):
                pile = [card for card in found if card.owner == owner]
                ends += [pile[:least]] * (select.position != "bottom")
                ends += [pile[len(pile) - least :]] * (select.position != "top")
            for end in ends:
                if len(end) == least and all(not possible or possible(game, frame, c) for c in end):
                    if isinstance(purpose.step, n.Move):
                        claims.update([("leave", card.uid) for card in end])
                    return True
            return False

        return enough


def spoken_for(uids: Sequence[int]) -> Claims:
    """These cards can be neither moved nor rested as a cost."""
    return set(product(("leave", "SetState"), uids))


def can_be_dealt(damage: n.Damage, game: "Game", frame: Frame) -> bool:
    for victim in players(damage.player, game, frame):
        taking = game.happening(game.state.piles[victim]["leader"][0], frame)
        if game.forbids("take_damage", taking._replace(player=victim)):
            return False
    return True


def until_hand_grows(steps: Sequence[n.Step]) -> Sequence[n.Step]:
    """What follows a draw can use the drawn cards, so it cannot be tested beforehand."""
    for index, step in enumerate(steps, 1):
        if isinstance(step, n.Draw) or (isinstance(step, n.Move) and step.to.zone == "hand"):
            return steps[:index]
    return steps


def _less_what_is_gained(steps: Sequence[n.Step]) -> list[n.Step]:
    """A card that one part adds to the hand can be the "1 card from your hand" of a later part."""
    gained, left = 0, []
    for step in steps:
        match step:
            case n.Draw(n.Quantity(int(least))) | n.Move(
                n.Select(n.Quantity(int(least)), (n.Group(n.Player.YOU),)), n.Place("hand")
            ):
                gained += least
            case n.Move(n.Select(n.Quantity(int(least)), (pool,)) as cards) if pool == _YOUR_HAND:
                owed, gained = max(least - gained, 0), max(gained - least, 0)
                step = replace(step, cards=replace(cards, count=replace(cards.count, least=owed)))
        left.append(step)
    return left


def _depended_on(step: _Naming, later: Sequence[n.Step]) -> n.Select | None:
    """The step's choice, if later steps speak of its cards and can be tested before it is made."""
    select = step.cards
    if not isinstance(select, n.Select) or select.count == n.ALL or together(select.among):
        return None
    zones = {zone for pool in select.among for zone in getattr(pool, "zones", ())}
    if select.position or select.at_random or zones & {"deck", "life"}:  # nobody sees them yet
        return None
    nodes = list(walk(tuple(later)))
    if not isinstance(step, n.Choose | n.Show):  # its cards will no longer be as they now are
        targets = [node.cards for node in nodes if isinstance(node, n.CardStep)]
        pools = [pool for target in targets for pool in getattr(target, "among", (target,))]
        if any(ref.label == select.label for ref in sources(pools)):
            return None
    is_recalled = any(isinstance(node, n.Ref) and node.label == select.label for node in nodes)
    return select if is_recalled else None


def _way(step: n.Step) -> str:
    return "leave" if isinstance(step, _LEAVING) else type(step).__name__


def _each_of(parts: Sequence[Part]) -> Part:
    if len(parts) <= 1:
        return parts[0] if parts else lambda game, frame, claims: True
    first, rest = parts[0], _each_of(parts[1:])
    return lambda game, frame, claims: first(game, frame, claims) and rest(game, frame, claims)


def _in_some_order(parts: Sequence[Part]) -> Part:
    """A card that fits two of the parts has to be left to the one that needs it."""
    orders = [_each_of([*parts[at:], *parts[:at]]) for at in range(len(parts))]

    def enough(game: "Game", frame: Frame, claims: Claims) -> bool:
        for order in orders:
            if order(game, frame, tried := set(claims)):
                claims |= tried
                return True
        return False

    return enough
