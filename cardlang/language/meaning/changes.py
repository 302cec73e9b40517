"""Resolves the steps that change cards where they lie: markers, and changes that last."""

from dataclasses import replace
from typing import Any

from cardlang.language import nodes as n
from cardlang.language.filters import (
    ATTACHED,
    EACH_CARD,
    IS_ATTACHED,
    counts_markers,
    described_groups,
)
from cardlang.language.meaning.needs import FIGHTERS_DEEDS, IN_PLAY_ONLY, need_of
from cardlang.language.meaning.steps import StepResolver
from cardlang.language.meaning.variables import THIS, Section
from cardlang.language.parsing import surface as s
from cardlang.language.problems import Refusal
from cardlang.language.tree import rewrite, walk, with_fields


class ChangeResolver(StepResolver):
    def _Mark(self, node: n.Mark) -> s.Steps:
        if node.skill:  # a cost in brackets names no card for "it" to mean
            self.leave_outcome("marker", node, "marked" * node.up_to)
            return (replace(node, cards=self.visit(node.cards)),)
        need, first, source = need_of(node, self.game), list[n.Step](), None
        if node.source == s.IT and list(self.known) == [THIS]:
            node = replace(node, source=n.This())
        if node.source == n.This() and not need.suits(self.this()):
            node = _as_it_had(node)
        if node.source:
            source, giver = self.target(node.source, need)
            need = replace(need, other_than=giver.label)
            if isinstance(source, n.Select) and source.count != n.ALL:
                first, source = [n.Choose(source)], n.Ref("that", label=giver.label)
        if node.cards == s.MARKED:
            node = self._of_the_same_card(node)
        else:
            node = replace(node, cards=self._acted_on(node, need=need)[0])
        mark = replace(node, by=self.visit(node.by), source=source)
        self.speak_of_markers(mark.cards, n.marker_stat(mark.name))
        self.leave_outcome("marker", mark, "marked")
        return (*first, mark)

    def _Fund(self, node: n.Fund) -> n.Fund:
        return replace(node, cards=self.events((n.When("ability", node.cards),))[0].subject)

    def _of_the_same_card(self, node: n.Mark) -> n.Mark:
        if self.marked is None or node.name not in ("", self.marked[1]):
            hint = 'add "from this card"'
            raise Refusal("unclear-card", "say which card the markers are removed from", hint=hint)
        cards, name = self.marked
        held = n.StatOf(n.MARKERS, EACH_CARD)
        by = rewrite(
            node.by, lambda it: replace(it, stat=n.marker_stat(name)) if it == held else it
        )
        return replace(node, cards=cards, by=by, name=name)

    def _Grant(self, node: n.Grant) -> n.Step | s.Steps:
        if node.until and node.until.player is s.OWNER:
            return self._for_each_owner(node)
        need = replace(
            need_of(node, self.game),
            again=isinstance(node, s.AdditionalGrant) and node.cards != s.SAME,
        )
        in_play = any(_is_only_for_play(change) for change in node.changes)
        if (
            isinstance(node.cards, s.Mention)
            and (in_play or not self._is_chosen_just_now())
            and not self.standing
        ) or (
            in_play
            and node.cards == n.This()
            and self.known.get(THIS)
            and self.known[THIS].section is Section.EFFECT
        ):
            is_for_fighters = in_play or any(_is_a_ban_on_fighting(each) for each in node.changes)
            beside = self.game.beside_field - ({self.game.resource} if is_for_fighters else set())
            need = replace(need, only_in=IN_PLAY_ONLY | beside)
        each = node.cards if node.cards == n.This() else EACH_CARD
        named = self._acted_on(node, need=need)[0] if isinstance(node.cards, s.Mention) else None
        first: s.Steps = ()
        if any(isinstance(change, n.Copy | n.Borrow) for change in node.changes):
            named = named or self._acted_on(node, need=need)[0]
            first, modelled = self.models(node.changes)
            if first and isinstance(named, n.Select) and named.count != n.ALL:
                first, named = (n.Choose(named), *first), n.Ref("that", label=named.label)
            node = replace(node, changes=modelled)
        running = self.running
        changes = tuple(
            self.for_each(self._each_for_them(change, each), each)
            if isinstance(change, n.Modify | n.SetStat)
            else change
            if isinstance(change, n.Copy | n.Borrow)
            else self.visit(change)
            for change in node.changes
        )
        self.running = running
        cards = named or self._acted_on(node, need=need)[0]
        is_counter = any(getattr(change, "stat", "") == "counter" for change in changes)
        if is_counter and self.standing and any(not g.zones for g in described_groups(cards)):
            raise Refusal("wrong-place", 'a Counter is used from the hand: write "in your hand"')
        until = self.visit(node.until)
        if not (until or self.standing) and ATTACHED in walk(cards):
            until = n.Moment("lapse", holds=IS_ATTACHED)
        grant = n.Grant(cards, changes, until)
        return (*first, grant) if first else grant

    def _each_for_them(self, change: Any, each: n.Target) -> Any:
        """In "they get -1000 for each marker on them", each card counts its own."""
        others = [v for v in self.known.values() if v.plural and v.label != self.running]

        def own(node: Any) -> Any:
            is_theirs = counts_markers(node) and getattr(node, "cards", None) == s.IT
            return (
                replace(node, cards=s.Mention("each")) if is_theirs and node.cards.plural else node
            )

        return change if others or each == n.This() else rewrite(change, own)

    _AdditionalGrant = _Grant

    def _for_each_owner(self, node: n.Grant) -> s.Steps:
        """Until "their owner's next turn", which is not one moment for both players' cards."""
        grant = self._Grant(s.with_player(node, s.OWNER, n.Player.YOU, "player"))
        assert isinstance(grant, n.Grant)
        cards, owners = grant.cards, {group.owner for group in self._described(grant.cards)}
        sides = [side for side in s.SIDES if owners == {side}] or s.SIDES
        if len(sides) == 1 or isinstance(cards, n.Ref):
            each = [
                replace(cards, owner=side) if sides[1:] and isinstance(cards, n.Ref) else cards
                for side in sides
            ]
        elif isinstance(cards, n.Select) and cards.count == n.ALL:
            each = [
                n.Select(n.ALL, tuple(with_fields(g, owner=side) for g in cards.among))
                for side in sides
            ]
        else:
            raise Refusal("unclear-player", "a card's owner cannot be named here: choose it first")
        timed = [s.OWNER in (getattr(part, "player", 0) for part in walk(c)) for c in node.changes]
        return tuple(
            n.Grant(
                own,
                tuple(
                    s.with_player(c, n.Player.YOU, side, "player") if t else c
                    for c, t in zip(grant.changes, timed, strict=True)
                ),
                s.with_player(node.until, s.OWNER, side, "player"),
            )
            for side, own in zip(sides, each, strict=True)
        )

    def _is_chosen_just_now(self) -> bool:
        variable = self.known.get(self.running)
        return variable is not None and variable.roles == {"selected"}


def _as_it_had(move: n.Mark) -> n.Mark:
    """A card that has left play has lost its markers, and passes on as many as it had."""
    if move.by != n.StatOf(n.marker_stat(move.name), EACH_CARD) or not move.name:
        raise Refusal("wrong-place", "its markers are gone by then: move all of one name, or none")
    return replace(move, by=n.StatOf(n.marker_stat(move.name), n.This()), source=None)


def _is_only_for_play(change: n.Change) -> bool:
    if isinstance(change, n.Acquire | n.Borrow | n.Copy | n.Must):
        return True
    return getattr(change, "stat", "") == "power" or getattr(change, "aspect", "") == "keyword"


def _is_a_ban_on_fighting(change: n.Change) -> bool:
    return isinstance(change, n.Cannot) and change.event.happens in FIGHTERS_DEEDS
