"""Compiles the lasting effects that only Dragon Ball has, and those that it does in its own way."""

from collections.abc import Sequence
from dataclasses import replace

from cardlang.games.dragonball.language.notation import SKILLS
from cardlang.interpreter.card_steps import Changer, conclude, proposed
from cardlang.interpreter.choices import CHOSEN, Purpose
from cardlang.interpreter.continuous_effects import LastingCompiler, Rule, Value, begin
from cardlang.interpreter.faces import Static
from cardlang.interpreter.game import Game
from cardlang.interpreter.negation import can_be_negated
from cardlang.interpreter.queries import actor
from cardlang.kernel.decisions import Decision, option
from cardlang.kernel.machine import Frame, Instruction
from cardlang.kernel.state import Card
from cardlang.language import nodes as n
from cardlang.language.filters import kind_of
from cardlang.language.walking import walk

_NEVER_NEGATED = n.Grant(n.This(), (n.Cannot(n.When("negate")),))
_ONE_KEYWORD = n.Negate("one keyword")


class SkillLasting(LastingCompiler):
    def purpose(self, grant: n.Grant | n.Swap, is_cost: bool) -> Purpose:
        """What a card's text says of how it is played or paid for holds wherever it is."""
        purpose = super().purpose(grant, is_cost)
        holds_anywhere = matters_outside_play(grant) or grant == _NEVER_NEGATED
        return replace(purpose, offered=None) if holds_anywhere else purpose

    def _change(self, change: n.Change, lasting: bool) -> Rule | tuple[str, Value]:
        if isinstance(change, n.Can) and change.permission == "awaken":
            holds = self.queries.condition(change.during) if change.during else None
            return Rule("awaken", lambda uid, frame, _: [(("awaken", uid), (holds, frame))])
        return super()._change(change, lasting)

    def changing(self, wanted: Sequence[n.Change], until: n.Moment | None) -> Changer:
        change = super().changing(wanted, until)
        if not any(getattr(each, "stat", "") in ("power", "base_power") for each in wanted):
            return change

        def noticed(game: Game, frame: Frame, cards: Sequence[Card]) -> None:
            is_heard = game.is_heard("power_up") or game.is_heard("power_down")
            before = [(card, game.stat(card, "power")) for card in cards if is_heard]
            change(game, frame, cards)
            for card, old in before:
                if (new := game.stat(card, "power")) != old:
                    game.notice_done("power_up" if new > old else "power_down", [card], frame)

        return noticed

    def granting(self, grant: n.Grant, is_cost: bool) -> list[Instruction]:
        if _covers_later_cards(grant):
            return self._standing(grant)
        if _ONE_KEYWORD not in grant.changes:
            return super().granting(grant, is_cost)
        record = self.steps.mover.recorder(grant)

        def ask(game: Game, frame: Frame) -> None:
            for card in proposed(game, frame, CHOSEN)[:1]:
                named = n.Group(filters=(n.Is("name", game.definition(card.uid).name),))
                each = replace(grant, cards=n.Select(n.ALL, (named,)))
                ways = [
                    (replace(each, changes=(n.Negate(k),)),) for k in _keywords(game, card, frame)
                ]
                options = tuple(option("option", None, None, k + 1) for k in range(len(ways)))
                if options:
                    about = n.ChooseOne(tuple(ways))
                    game.ask(frame, Decision(actor(frame), "option", options, frame.source, about))

        def negate(game: Game, frame: Frame) -> None:
            cards = [c for c in proposed(game, frame, CHOSEN)[:1] if _keywords(game, c, frame)]
            for card in cards:
                keyword = _keywords(game, card, frame)[(frame.answer.number or 1) - 1]
                begin(game, frame, ("negated skill", keyword), card, grant.until)
            record(frame, cards)

        choose = self.steps.mover.chooser.choosing(grant.cards, self.purpose(grant, is_cost))
        return [*choose, ask, negate]

    def _standing(self, grant: n.Grant) -> list[Instruction]:
        static = self.static(n.Permanent((replace(grant, until=None),)))
        rule = Rule("standing", lambda *_: [], node=grant, standing=static)

        def apply(game: Game, frame: Frame) -> None:
            begin(game, frame, rule, None, grant.until)
            conclude(frame, True, True)

        return [*self.steps.mover.chooser.choosing(grant.cards, self.purpose(grant, False)), apply]

    def static(self, ability: n.Permanent) -> Static:
        """Numbers are worked out once, from the printed ones (9)."""
        return replace(super().static(ability), feeds_itself=False)


def _covers_later_cards(grant: n.Grant) -> bool:
    """A ban on a sort of card, or a change to those outside play, is on none in particular."""
    if not (grant.until and isinstance(grant.cards, n.Select) and grant.cards.count == n.ALL):
        return False
    groups = [pool for pool in grant.cards.among if isinstance(pool, n.Group)]
    if any(isinstance(node, n.This | n.Ref) for node in walk(grant.cards)):
        return False
    if all(isinstance(change, n.Cannot) for change in grant.changes):
        return any(kind_of(group) != "leader" for group in groups)
    return any("hand" in group.zones for group in groups)


def _keywords(game: Game, card: Card, frame: Frame) -> list[str]:
    """Those that could be negated, in the order of the alphabet."""
    having = game.keywords(card) if can_be_negated(game, frame, card) else frozenset()
    return sorted(having - {SKILLS[name].family for name in having if name in SKILLS})


def _raises_cost(change: n.Change) -> bool:
    """With no area named, that is for the skills that ask about the cost of a card in play."""
    is_cost = isinstance(change, n.Modify) and change.stat == "cost"
    return is_cost and isinstance(by := getattr(change, "by", 0), int) and by > 0


def matters_outside_play(node: object) -> bool:
    """Text about how this card is played, paid for or used in a combo."""
    if isinstance(node, n.Forbid):
        return n.This() in node.event.subject and node.event.happens in ("play", "combo", "use")
    if not (isinstance(node, n.Grant) and node.cards == n.This()):
        return False
    return any(
        isinstance(change, n.Waive | n.Discount)
        or (
            getattr(change, "stat", "power") not in ("power", "base_power")
            and not _raises_cost(change)
        )
        or (isinstance(change, n.Cannot) and change.event.happens in ("play", "combo", "use"))
        for change in node.changes
    )
