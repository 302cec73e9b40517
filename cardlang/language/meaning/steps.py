"""Resolves steps: each declares the cards that it names, and records what it does to them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any, cast

from cardlang.language import nodes as n
from cardlang.language.filters import canonical, is_picked_out, negation
from cardlang.language.meaning.cards import Picks, is_one_card
from cardlang.language.meaning.needs import ASKED, IN_PLAY_ONLY, Need, need_of
from cardlang.language.meaning.outcomes import OutcomeResolver
from cardlang.language.meaning.variables import (
    AGENT,
    Known,
    Section,
    Standing,
    Variable,
    copied,
    either_branch,
    together,
)
from cardlang.language.parsing import surface as s
from cardlang.language.problems import OtherParse, Refusal
from cardlang.language.tree import map_children, rewrite, walk, with_fields

_RESTED = n.Is("state", "rested")
_YOU = s.Subject(n.Player.YOU)


@dataclass(frozen=True, slots=True)
class Acting(n.By):
    """Steps with a subject as it was worded."""

    subject: s.Subject = _YOU


class StepResolver(OutcomeResolver):
    last_asked: n.Condition | None = None
    """Of the last "each player who ..."."""

    def steps(self, steps: Iterable[n.Step]) -> s.Steps:
        bound: list[n.Step] = []
        for step in steps:
            method = getattr(self, f"_{type(step).__name__}", None)
            method = method or (self._card_step if isinstance(step, n.CardStep) else self.visit)
            made: Any = method(step)
            bound += made if isinstance(made, tuple) else (made,)
            if not isinstance(step, n.By | n.If | n.May | n.Choice):
                self.last_step = self.tick()
                if not isinstance(step, n.Mark | n.Roll | n.Declare):
                    self.last_number = None
                self.last_actor = None if isinstance(step, n.Later) else self.actor
        return tuple(bound)

    def paid(self, cost: s.Steps) -> s.Steps:
        outer, self.section = self.section, Section.HEADING
        bound = self.steps(cost)
        self.section = outer
        return bound

    def _price(self, cost: s.Steps) -> s.Steps:
        """One that is paid some other time, so that nothing else can speak of its cards."""
        before = copied(self.known), self.standing, self.running
        self.standing = False
        bound = self.paid(cost)
        self.known, self.standing, self.running = before
        return bound

    # Players and branches

    def _By(self, node: n.By) -> n.Step | s.Steps:
        return self._Acting(Acting(node.player, node.steps))

    def _Acting(self, node: Acting) -> n.Step | s.Steps:
        player, asked = self.subject(node.player), node.subject.only_if
        if player is n.Player.YOU:
            return self.steps(node.steps)
        if player in (s.EITHER, None):
            raise Refusal("unclear-player", "say which player acts")
        outer, start = (self.actor, self.says_your_to_each), self.clock
        self.actor, self.says_your_to_each = (
            player,
            node.player is n.Player.BOTH and node.subject.plural,
        )
        steps = self.steps(node.steps) if asked is None else self._only_those_who(asked, node.steps)
        for variable in self.known.values():
            variable.each_player |= (
                player is n.Player.BOTH
                and variable.born > start
                and variable.standing is Standing.STEP
            )
        self.actor, self.says_your_to_each = outer
        self.other_player = player
        return n.By(player, steps)

    def _only_those_who(self, asked: n.Condition | bool, steps: s.Steps) -> s.Steps:
        if not isinstance(asked, bool):
            self.last_asked = condition = self.visit(asked)
        elif self.last_asked is None:
            condition = self.visit(
                n.Compare(n.Count((s.Mention("done"),)), *((">=", 1) if asked else ("==", 0)))
            )
        else:
            condition = self.last_asked if asked else negation(self.last_asked)
        return (n.If(condition, self.branches(steps, ())[0]),)

    def branches(
        self, *each: Any, resolve: Callable[[Any], s.Steps] | None = None
    ) -> list[s.Steps]:
        """Only one of them runs, so none can speak of another's cards."""
        before, running, after = self.known, self.running, []
        bound = []
        for branch in each:
            self.known, self.running = copied(before), running
            bound.append((resolve or self.steps)(branch))
            after.append(self.known)
        self.known = reduce(either_branch, after)
        self.unite(
            [[label for label in known if label not in before] for known in after], self.clock
        )
        return bound

    def unite(self, declared: list[list[str]], born: int) -> None:
        """Where each branch names one lot of cards, what follows speaks of whichever was named."""
        own = [
            [self.known[label] for label in labels if label.replace("+", "").isdigit()]
            for labels in declared
        ]
        if len(own) > 1 and all(len(each) == 1 for each in own):
            named = [self.known.pop(each[0].label) for each in own]
            members = [member for each in named for member in each.members or (each,)]
            for member in members:
                member.born = min(member.born, born)
            plural = members[0].plural if len({member.plural for member in members}) == 1 else None
            whichever = together(members, plural)
            whichever.to, whichever.by = members[0].to, members[0].by
            self.known[whichever.label] = whichever

    def given(self, condition: n.Condition) -> None:
        """Where a move has failed, or a card is found somewhere, that is where it is."""
        match condition:
            case n.Not(n.Did()):
                failed = [
                    each
                    for each in self.known.values()
                    if each.deeds and each.deeds[-1][1] == self.last_step - 1
                ]
            case n.Compare(n.Count((n.Ref(label=label),)), "==", 0) if label in self.known:
                failed = [self.known[label]]
            case n.Compare(
                n.Count((n.Group(_, (_, *_) as zones, (n.Among(n.Ref(label=label)),)),)), ">=", 1
            ) if label in self.known:
                self.known[label].zones, failed = self.game.place_of(zones), []
            case _:
                failed = []
        for variable in failed:
            variable.zones = variable.zones_before

    def _If(self, node: n.If) -> n.If:
        condition = self.visit(node.condition)
        return n.If(condition, *self.branches(node.then, node.otherwise))

    def _May(self, node: n.May) -> n.May:
        before = copied(self.known)
        steps = self.steps(node.steps)
        self.before_offer = before
        self.known = either_branch(self.known, before)
        self.offer_step = self.last_step
        return n.May(steps, self.branches(node.otherwise, ())[0] if node.otherwise else ())

    offer_step = -1
    before_offer: Known | None = None

    def _Choice(self, node: n.Choice) -> n.Choice:
        options = self.branches(*node.options)
        return replace(node, options=tuple(options), chooser=self.player(node.chooser))

    def _Later(self, node: n.Later) -> n.Later:
        moment, before = self.visit(node.moment), copied(self.known)
        steps = self.steps(node.steps)
        self.known = before
        return n.Later(moment, steps)

    # Steps without cards

    def _Draw(self, node: n.Draw) -> n.Draw:
        count = self.visit(node.count)
        plural = count.most != 1 if isinstance(count.most, int) else None
        hand = (n.Group(self.acting, ("hand",)),)
        drawn = Variable(
            n.DRAWN,
            Standing.STEP,
            hand,
            plural,
            frozenset({"hand"}),
            said=n.Ref(n.DRAWN, label=n.DRAWN),
            most=count.most,
            incidental=True,
            verb=n.Draw,
        )
        self.drew_twice |= n.DRAWN in self.known
        self._done(self.declare(drawn), n.DRAWN)
        return n.Draw(count)

    def _Damage(self, node: n.Damage) -> n.Damage:
        player = self.acting if node.player is s.TAKER else self.player(node.player)
        source = (
            node.source
            and self.target(
                node.source,
                Need("deal damage", only_in=IN_PLAY_ONLY) if node.source != n.This() else Need(),
            )[0]
        )
        return n.Damage(player, self.visit(node.amount), None if source == n.This() else source)

    def _Skipping(self, node: s.Skipping) -> n.Step:
        player = self.acting if node.whose is None else self.owner(node.whose)
        if player is not self.acting and self.actor is not n.Player.YOU:
            raise Refusal("unclear-player", "a player skips only their own phases")
        skip = n.Skip(node.what)
        return skip if player is self.acting else n.By(player or n.Player.BOTH, (skip,))

    def _Perform(self, node: n.Perform) -> n.Perform:
        node = replace(node, number=self.visit(node.number))
        if node.cards is None:  # what it is done to is its own affair
            unseen = self.declare(Variable(AGENT, Standing.STEP, plural=None))
            self._done(unseen, "moved", "trashed", "revealed", "played", "rested", "knocked_out")
            return node
        cards, variable = self.target(node.cards, Need())
        self._done(variable)
        variable.zones = None
        return replace(node, cards=cards)

    def _Reversion(self, node: s.Reversion) -> s.Steps:
        raise Refusal("no-duration", "say how long the change lasts, where it is made")

    def _Likewise(self, node: s.Likewise) -> s.Steps:
        raise Refusal("unbound-reference", "say in full what is done")

    def _Shuffle(self, node: n.Shuffle) -> n.Shuffle:
        if node.owner is s.EITHER:
            raise Refusal("unclear-player", "say whose cards are shuffled")
        if node.zone and node.owner is not s.OWNER:
            return n.Shuffle(node.zone, self.owner(node.owner) or n.Player.BOTH)
        for variable in reversed(self.known.values()):
            if (variable.to and variable.to.zone == "deck") or variable.was_in("deck"):
                self.depend_on(variable.born)
                owners = {group.owner for group in variable.groups}
                if variable.owner or len(owners) > 1:
                    return n.Shuffle("deck", variable.owner or n.Player.BOTH)
                if variable.label.isdigit():
                    return n.By(
                        n.OwnerOf(n.Ref("that", label=variable.label)),
                        (n.Shuffle("deck", n.Player.ACTOR),),
                    )  # type: ignore[return-value]
        raise Refusal("unbound-reference", "this refers to no deck: write whose deck is shuffled")

    def _Forbid(self, node: n.Forbid) -> s.Steps:
        events = self.events((node.event,))
        until, toll = self.visit(node.until), self._price(node.toll)
        return tuple(n.Forbid(event, until, node.allowed, toll) for event in events)

    def _Cannot(self, node: n.Cannot) -> n.Cannot:
        return n.Cannot(self.visit(node.event), self._price(node.toll))

    def _Waive(self, node: n.Waive) -> n.Waive:
        return replace(node, cost=self._price(node.cost))

    def _Lend(self, node: n.Lend) -> n.Lend:
        return replace(node, cost=self._price(node.cost))

    # Steps that act on cards

    def _done(self, variable: Variable, *roles: str, to: str | None = None) -> None:
        tick = self.tick()
        for each in (variable, *variable.members):
            each.deeds += tuple((role, tick) for role in roles or ("changed",))
            each.by, each.zones_before = self.actor, each.zones
            if to:
                each.zones = self.game.place_of((to,))
                parent = self.known.get(each.parent)
                if parent and each.label.endswith(" rest"):
                    parent.put_away = True

    def _acted_on(
        self, step: n.CardStep, *roles: str, to: str | None = None, picks: Picks = Picks.IN_PLAY,
        owner: n.Player | None = None, need: Need | None = None,
    ) -> tuple[n.Target, Variable]:  # fmt: skip
        said = self._as_paid(step.cards)
        cards, variable = self.target(said, need or need_of(step, self.game), picks, owner)
        variable.verb = variable.verb or type(step)
        variable.incidental |= bool(variable.groups) and all(
            map(self.game.is_resource, variable.groups)
        )
        self._done(variable, *roles, to=to)
        variable.put_away |= variable.laid_out and bool(to)
        return cards, variable

    def _as_paid(self, cards: n.Target) -> n.Target:
        match cards:
            case n.Select(among=(n.Group(None, () | (n.FIELD | s.UNSAID,)) as group,)) if (
                self.game.pays_with_own and self.section is Section.HEADING
            ) and not is_picked_out(group):
                return replace(cards, among=(replace(group, owner=self.acting),))
        return cards

    def _card_step(self, node: Any) -> Any:
        """For a verb with no method of its own."""
        rest = map_children(replace(node, cards=None), self.visit)
        return replace(rest, cards=self._acted_on(node)[0])

    def _Choose(self, node: n.Choose) -> n.Choose:
        match node.cards:
            case n.Select(count, (n.Group(n.Player(), filters=filters),)) if (
                count == n.ALL and n.Is("kind", "leader") in filters
            ):
                node = n.Choose(replace(node.cards, count=n.Quantity(1, 1)))
            case s.Mention() as mention:
                cards, named = self.recall(mention, Need())
                if named.standing is Standing.FIXED and named.plural is False:
                    # It may be safe from being chosen, so what follows is about the choice.
                    one = with_fields(cards, count=n.Quantity(1, 1))
                    cards, chosen = self.target(one, Need(), is_bound=True)
                    chosen.verb = n.Choose
                    self._done(chosen, "selected")
                    return n.Choose(cards)
        return n.Choose(self._acted_on(node, "selected", picks=Picks.LAID_OUT)[0])

    def _Show(self, node: n.Show) -> n.Step | s.Steps:
        cards, variable = self._acted_on(
            node, "revealed" if node.public else "looked", picks=Picks.ANY_LAID_OUT
        )
        variable.laid_out |= (
            not variable.parent and variable.standing is Standing.STEP and variable.label != n.DRAWN
        )
        shown = n.Show(cards, node.public)
        match cards:
            case n.Select(
                n.Quantity(most=n.Depth(filters=sought))
            ):  # it names the card that it finds
                among = n.Among(n.Ref("rest", label=variable.label))
                one = n.Select(n.Quantity(1, 1), (n.Group(filters=canonical((*sought, among))),))
                found, last = self.target(one, Need(), is_bound=True)
                variable.plural, last.verb = True, n.Choose
                self._done(last, "selected", "revealed")
                return shown, n.Choose(found)
        return shown

    def _Leave(self, node: s.Leave) -> s.Steps:
        variable = self.target(node.cards, Need())[1]
        if node.in_hand and variable.zones != frozenset({"hand"}):
            raise Refusal("wrong-place", 'write "add" for a card that is not in hand')
        return ()

    def _KnockOut(self, node: n.KnockOut) -> n.KnockOut:
        return n.KnockOut(self._acted_on(node, "knocked_out", to=self.game.discard)[0])

    def _Flip(self, node: n.Flip) -> n.Step | s.Steps:
        """A card that was revealed on a deck is only hidden again."""
        if getattr(node.cards, "role", "") == "revealed":
            self.target(node.cards, Need("be hidden again", only_in=frozenset({"deck"})))
            return ()
        flip: n.Flip = self._card_step(node)
        return flip

    def _Use(self, node: n.Use) -> n.Use:
        return n.Use(self._acted_on(node, picks=Picks.ANY_LAID_OUT)[0], node.timing)

    def _SetState(self, node: n.SetState) -> n.SetState:
        cards, variable = self._acted_on(node, node.state)
        if cards == n.This() and node.state.startswith("face") and variable.zones is None:
            raise Refusal("wrong-place", "only a Life card is turned face-up or face-down")
        return n.SetState(cards, node.state)

    def _Move(self, node: n.Move) -> n.Step:
        to = node.to
        if to.zone == s.BACK.zone:
            to = replace(self._back(node.cards, to.position), at_random=to.at_random)
        zone = self.zones((to.zone,))[0]
        if zone == "combo":
            return self._Combo(n.Combo(node.cards))
        is_unsaid = to.owner in (None, *s.ANYONE) or (
            to.owner is s.THEY and self.actor not in (n.Player.OPPONENT, n.Player.BOTH)
        )
        owner = None if is_unsaid else self.owner(to.owner)
        roles = ("moved", "trashed") if zone == self.game.discard else ("moved",)
        picks = Picks.HAND if to.zone == s.DISCARD else Picks.LAID_OUT
        to = replace(to, zone=zone, owner=None)
        need = need_of(n.Move(node.cards, to), self.game)
        cards, variable = self._acted_on(node, *roles, to=zone, picks=picks, owner=owner, need=need)
        was_put_back = variable.to and variable.to.zone == "deck" and variable.to.position
        if zone == "deck" and was_put_back and variable.verb is n.Show:
            raise Refusal("wrong-place", "those cards have been put back already")
        whose = {group.owner for group in variable.groups}
        if node.to.owner is s.THEY and self.actor is n.Player.YOU and whose == {n.Player.YOU}:
            raise Refusal("wrong-owner", 'these cards are yours: write "your"')
        is_each_players = variable.each_player and owner is n.Player.ACTOR
        if owner and whose != {owner} and not (is_each_players or variable.was_in("under")):
            hint = 'write "the owner\'s"'
            raise Refusal(
                "wrong-owner", "a card only ever goes to its own player's areas", hint=hint
            )
        if zone == "life" and not all(g.zones == ("life",) for g in variable.groups):
            to = replace(to, position=to.position or "top")
        self.last_place = n.Group(variable.owner, (zone,))
        for each in (variable, *variable.members):
            each.to = to
        is_unseen = getattr(node.cards, "position", None) or variable.was_in("hand")
        variable.incidental |= (
            bool(is_unseen) and variable.verb is n.Move and variable.roles == {*roles}
        )
        return n.Move(cards, to, node.changes, self.visit(node.until))

    def _OrderedMove(self, node: s.OrderedMove) -> n.Step:
        """The owner orders cards (3-1-7), but for those that another player has looked at."""
        move = self._Move(n.Move(node.cards, node.to))
        cards = self.known.get(self.running)
        is_unseen = cards is not None and any(map(cards.was_in, ("deck", "life")))
        owner = cards.owner if cards else None
        owner = self.acting if cards and cards.each_player else owner
        is_owner = node.orderer is s.OWNER or isinstance(node.orderer, n.OwnerOf)
        is_owner |= node.orderer is s.THEY and self.actor is n.Player.YOU and owner is None
        said = owner if is_owner else self.owner(cast(n.Player, node.orderer))
        if said is not (self.acting if is_unseen else owner):
            who = "whoever has looked at cards" if is_unseen else "their owner"
            raise Refusal("unclear-player", f"these cards are put in order by {who}")
        return move

    def _Banishment(self, node: s.Banishment) -> n.Step:
        """Its owner plays it again. If this card has gone already, nothing happens."""
        move = self._Move(n.Move(node.cards, node.to))
        assert isinstance(move, n.Move)
        variable = self.known[self.running]
        is_away = node.to.zone not in self.game.unmarked_zones
        if not (is_away and variable.was_in(n.FIELD) and variable.kinds <= self.game.playable):
            raise Refusal("needless-duration", "this does not last, so it has no duration")
        moved = n.Ref("moved", label=variable.label)
        back = (n.By(n.OwnerOf(moved), (n.Play(moved),)),)
        leaves = n.Triggered((), (n.When("move", (n.This(),), origin=(n.FIELD,)),), back)
        itself = n.Group(n.Player.YOU, (n.FIELD,), (n.Among(n.This()),))
        wait = n.Watch(leaves, n.Moment("game_end"), once=True)
        return n.If(n.Compare(n.Count((itself,)), ">=", 1), (move, wait))

    def _LeaveToPlay(self, node: s.LeaveToPlay) -> n.Step:
        if not self.standing:
            raise OtherParse("this is done at once")
        return n.May(self._Play(n.Play(node.cards, paid=True)))

    def _back(self, cards: n.Target, end: n.Position | None) -> n.Place:
        """The pile at which cards were looked at. They go to the same end unless one is said."""
        looked = [
            each
            for each in self.known.values()
            if each.laid_out and getattr(each.said, "position", None)
        ]
        end = end or (
            getattr(looked[-1].said, "position", None)
            if looked and isinstance(cards, s.Mention)
            else None
        )
        if end and not looked and self.loose:
            return n.Place("deck", end)
        if not (looked and end):
            raise Refusal("wrong-place", "say where the cards go")
        return n.Place(looked[-1].groups[0].zones[0], end)

    def _Play(self, node: n.Play) -> s.Steps:
        node, bearing = self._made_anew(self._with_markers_on_arrival(node))
        first, changes = self.models(bearing)
        roles = ("played", *["moved"] * bool(node.onto))  # it is "placed" on top
        cards, variable = self._acted_on(node, *roles, to=n.FIELD, picks=Picks.ANY_LAID_OUT)
        onto = None
        if node.onto:
            onto, covered = self.target(node.onto, Need("be covered", other_than=variable.label))
            covered.zones = frozenset({"under"})
            self.touch(variable)
        if changes and node.until not in (None, n.Moment("game_end")):
            raise Refusal("needless-duration", "what a token is made with, it keeps")
        play = n.Play(*(getattr(node, name) for name in n.Play.__match_args__))
        play = replace(play, cards=cards, onto=onto, changes=node.changes + changes)
        return (*first, replace(play, until=self.visit(node.until)))

    def _with_markers_on_arrival(self, node: n.Play) -> n.Play:
        """A card in a pile has no markers, so "with ... 2 markers on it" tells how it arrives."""
        match node.cards:
            case n.Select(among=(n.Group(_, (_, *_) as zones, filters) as group,)) if (
                self.game.unmarked_zones.issuperset(zones) and not node.markers
            ):
                for item in filters:
                    match item:
                        case n.Limit(n.MARKERS, "==", int(markers)):
                            plain = replace(group, filters=tuple(f for f in filters if f != item))
                            cards = replace(node.cards, among=(plain,))
                            return replace(node, cards=cards, markers=markers)
        return node

    def _made_anew(self, node: n.Play) -> tuple[n.Play, tuple[n.Change, ...]]:
        """Tokens are played from a zone that never runs out, with the changes that they bear."""
        match node.cards:
            case n.Select(among=(n.Group(owner, zones, filters),)) if n.TOKEN in filters and (
                set(zones) <= {s.UNSAID, *self.game.in_play}
            ):
                area = getattr(getattr(node, "area", None), "owner", None)
                bearing = [item for item in filters if isinstance(item, s.Bearing)]
                traits = [item for item in filters if item not in (*bearing, _RESTED)]
                mode = "rested" if _RESTED in filters else node.mode
                made = n.Group(owner or area, ("tokens",), (*traits, s.ACTORS))
                cards = replace(node.cards, among=(made,))
                return replace(node, cards=cards, mode=mode), tuple(item.change for item in bearing)
        return node, ()

    def models(self, changes: Iterable[n.Change]) -> tuple[s.Steps, tuple[n.Change, ...]]:
        """The cards that are copied or borrowed from are chosen first, by a step of their own."""
        first: list[n.Step] = []
        bound: list[n.Change] = []
        for change in changes:
            if isinstance(change, n.Copy | n.Borrow):
                running, is_copy = self.running, isinstance(change, n.Copy)
                is_picked = getattr(change.cards, "count", n.ALL) not in (n.ALL, s.SOLE)
                if self.standing or not (is_picked or n.Utmost in map(type, walk(change.cards))):
                    cards = self.needing(ASKED, change.cards)
                    is_several = getattr(change.cards, "plural", False) or (
                        isinstance(cards, n.Select | n.Both)
                        and not all(is_one_card(g, self.game) for g in self._described(cards))
                    )
                else:
                    first.append(self._Choose(n.Choose(change.cards)))
                    model = self.known[self.running]
                    model.recalled, is_several = True, model.plural is not False
                    cards = n.Ref("that", label=model.label)
                if is_copy and is_several:
                    raise Refusal("unclear-card", "a card is a copy of one card: say which")
                change, self.running = replace(change, cards=cards), running
            bound.append(change)
        return tuple(first), tuple(bound)

    def _PlayInto(self, node: s.PlayInto) -> s.Steps:
        """A card goes to the side of whoever plays it, unless another's area is named."""
        *first, play = self._Play(node)
        area = node.area
        assert isinstance(play, n.Play)
        variable = self.known.get(self.running)
        if area.zone not in self.game.in_play:
            raise Refusal("wrong-place", "no card is played there")
        side = variable.owner if variable and area.owner is s.OWNER else self.owner(area.owner)
        if (
            n.TOKEN in walk(play.cards)
            or side is self.acting
            or (side is None and area.owner is not s.OWNER)
        ):
            return (*first, play)
        if area.owner is s.OWNER or (variable and variable.owner is side):
            return (replace(play, for_owner=True),)
        return (*first, replace(play, across=True))

    def _Combo(self, node: n.Combo) -> n.Combo:
        cards = self._acted_on(node, "played", to="combo", picks=Picks.ANY_LAID_OUT)[0]
        return replace(node, cards=cards, until=self.visit(node.until))

    def _Attach(self, node: n.Attach) -> n.Attach:
        roles = ("moved", *["tucked"] * (node.host == n.This()))
        holder = Need("have cards under it", only_in=IN_PLAY_ONLY)
        recalled = self.known.get(self.running) if isinstance(node.cards, s.Mention) else None
        lower = recalled.groups if recalled else node.cards
        bases = [item.host for item in walk(lower) if isinstance(item, n.Under)]
        if s.OTHER_THAN_NAMED in walk(node.host) and any(isinstance(b, n.Select) for b in bases):
            raise Refusal("unclear-card", 'choose the first card, and then say "another"')
        host = rewrite(
            node.host,
            lambda node: (
                replace(node, owner=s.EITHER)
                if isinstance(node, n.Group) and node.owner is s.OWNER
                else node
            ),
        )
        if isinstance(node.cards, s.Mention) and getattr(host, "role", "") != node.cards.role:
            cards, under = self._acted_on(node, *roles, to="under")
            bound, variable = self.target(host, replace(holder, other_than=under.label))
        else:
            bound, variable = self.target(host, holder)
            cards, under = self._acted_on(node, *roles, to="under", picks=Picks.LAID_OUT)
        under.to = n.Place("under")
        self._done(variable, "given")
        if under.incidental:
            self.touch(variable)
        return n.Attach(cards, bound)
