"""Compiles the lasting effects that only Dragon Ball has, and those that it does in its own way."""

from dataclasses import replace

from cardlang.games.dragonball.rules.called_cards import Widening
from cardlang.games.dragonball.rules.lent_skills import LOANS, Loan
from cardlang.games.dragonball.rules.skill_waivers import SKILL_WAIVER
from cardlang.games.dragonball.rules.stand_ins import FUNDS, Leave
from cardlang.interpreter.card_steps import conclude
from cardlang.interpreter.choices import Purpose
from cardlang.interpreter.continuous_effects import LastingCompiler, Rule, Value, begin
from cardlang.interpreter.faces import Allowance, Static
from cardlang.interpreter.game import Game
from cardlang.kernel.machine import Frame, Instruction
from cardlang.language import nodes as n
from cardlang.language.filters import groups_of, kind_of
from cardlang.language.tree import walk

_LEAVE_TO_COMBO = (n.Can("combo_rested"), n.Can("combo_there"))


class SkillLasting(LastingCompiler):
    def purpose(self, grant: n.Grant | n.Swap, is_cost: bool) -> Purpose:
        """What a card's text says of how it is played or paid for holds wherever it is."""
        purpose = super().purpose(grant, is_cost)
        holds_anywhere = matters_outside_play(grant) or _is_own_standing_ban(grant)
        holds_anywhere |= grant.cards == n.This() and getattr(self.steps.printed, "precedes", False)
        if holds_anywhere:
            return replace(purpose, offered=None)
        if (offered := purpose.offered) and any(map(_is_given, getattr(grant, "changes", ()))):
            return replace(purpose, offered=lambda g, f, c: not c.hidden and offered(g, f, c))
        return purpose

    def _change(self, change: n.Change, lasting: bool) -> Rule | tuple[str, Value]:
        if isinstance(change, n.Can) and change.permission == "awaken":
            holds = self.queries.condition(change.during) if change.during else None
            return Rule("awaken", lambda uid, frame, _: [(("awaken", uid), (holds, frame))])
        if isinstance(change, n.Fund):
            fits, limit = self.queries.fitting(change.cards or (n.Group(),)), self._limit(change)
            return Rule("fund", lambda uid, f, _: [(FUNDS, Leave(uid, change, fits, f, limit))])
        if isinstance(change, n.Lend):
            price = self.price(change, change.cost) if change.cost else None
            return Rule("lend", lambda uid, frame, _: [(LOANS, Loan(uid, change, price, frame))])
        if isinstance(change, n.Waive) and change.of_skill:
            other = self.price(change, change.cost)
            return Rule("waive", lambda uid, frame, _: [((SKILL_WAIVER, uid), (other, frame))])
        if isinstance(change, n.Widen):
            among, uses = self.queries.cards(n.Select(n.ALL, change.among)), self._limit(change)
            return Rule("widen", lambda u, f, _: [(("widen", u), Widening(change, among, f, uses))])
        return super()._change(change, lasting)

    def _limit(self, change: n.Fund | n.Widen) -> Allowance | None:
        uses, key = change.uses, self.steps.origin.key
        return Allowance("ability", key, uses.times, uses.per) if uses else None

    def granting(self, grant: n.Grant, is_cost: bool) -> list[Instruction]:
        if _covers_later_cards(grant):
            return self._standing(grant)
        return super().granting(grant, is_cost)

    def _standing(self, grant: n.Grant) -> list[Instruction]:
        static = self.static(n.Permanent((replace(grant, until=None),)))
        rule = Rule("standing", lambda *_: [], node=grant, standing=static)
        until = self.duration(grant.until)

        def apply(game: Game, frame: Frame) -> None:
            begin(game, frame, rule, None, until)
            conclude(frame, True, True)

        return [*self.steps.mover.chooser.choosing(grant.cards, self.purpose(grant, False)), apply]

    def static(self, ability: n.Permanent) -> Static:
        """Numbers are worked out once, from the printed ones (9)."""
        return replace(super().static(ability), feeds_itself=False)


def _is_own_standing_ban(grant: n.Grant | n.Swap) -> bool:
    """It holds wherever its skill is at work."""
    is_own = isinstance(grant, n.Grant) and grant.cards == n.This() and not grant.until
    return is_own and all(isinstance(change, n.Cannot) for change in getattr(grant, "changes", ()))


def _is_given(change: n.Change) -> bool:
    """What a card in Hidden Mode cannot be given (23-5-2)."""
    return isinstance(change, n.Gain | n.Acquire | n.Borrow | n.Copy)


def _covers_later_cards(grant: n.Grant) -> bool:
    """A ban on a sort of card, or a change to those outside play, is on none in particular."""
    if not (grant.until and isinstance(grant.cards, n.Select) and grant.cards.count == n.ALL):
        return False
    groups = groups_of(grant.cards.among)
    if any(isinstance(node, n.This | n.Ref) for node in walk(grant.cards)):
        return False
    if all(isinstance(change, n.Cannot) for change in grant.changes):
        return any(kind_of(group) != "leader" for group in groups)
    is_leave = all(
        isinstance(change, n.Lend | n.Widen)
        or change in _LEAVE_TO_COMBO
        or getattr(change, "of_skill", False)
        for change in grant.changes
    )
    return is_leave or any("hand" in group.zones for group in groups)


def _raises_cost(change: n.Change) -> bool:
    """With no area named, that is for the skills that ask about the cost of a card in play."""
    is_cost = isinstance(change, n.Modify) and change.stat == "cost"
    return is_cost and isinstance(by := getattr(change, "by", 0), int) and by > 0


def matters_outside_play(node: object) -> bool:
    """Text about how this card is played, paid for or used in a combo."""
    if isinstance(node, n.Forbid | n.Alter):
        return n.This() in node.event.subject and node.event.happens in ("play", "combo", "use")
    if not (isinstance(node, n.Grant) and node.cards == n.This()):
        return False
    stats = {getattr(each, "stat", "power") for each in node.changes if not _raises_cost(each)}
    return not stats <= {"power", "base_power"} or any(
        isinstance(change, n.Waive | n.Discount | n.Lend | n.Widen)
        or (isinstance(change, n.Cannot) and change.event.happens in ("play", "combo", "use"))
        for change in node.changes
    )
