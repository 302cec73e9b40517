"""Compiles the steps that only Dragon Ball has, and those that it does in its own way."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cardlang.games.dragonball.language.battle_steps import SKIP_TURN
from cardlang.games.dragonball.language.house_rules import sets_x
from cardlang.games.dragonball.language.notation import SKILLS
from cardlang.games.dragonball.language.vocabulary import FACE_MODES, HIDING_PLACES
from cardlang.games.dragonball.rules import (
    arrivals,
    counters,
    discounts,
    energy,
    fighters,
    hidden_mode,
    skill_tolls,
    stacks,
)
from cardlang.games.dragonball.rules.called_cards import CALLED, may_cover, spending, stacking
from cardlang.games.dragonball.rules.continuous_effects import SkillLasting
from cardlang.games.dragonball.rules.costs import (
    CardCost,
    SkillPayment,
    ask_for_x,
    is_always_due,
    pay_x,
    paying,
)
from cardlang.games.dragonball.rules.extra_uses import extra_skills
from cardlang.games.dragonball.rules.implied import shuffling_after
from cardlang.games.dragonball.rules.joint_choices import Gather, gathering
from cardlang.games.dragonball.rules.keywords import ENTER_FIELD
from cardlang.games.dragonball.rules.skill_queries import SkillQueries
from cardlang.games.dragonball.rules.skill_waivers import skill_waivers, waiving
from cardlang.games.dragonball.rules.terms import face
from cardlang.interpreter.card_steps import Manner, Mover, conclude, propose_chosen, proposed
from cardlang.interpreter.choices import CHOSEN, Purpose
from cardlang.interpreter.decrees import decreeing, owe, skips
from cardlang.interpreter.faces import Routine, Test
from cardlang.interpreter.game import Game
from cardlang.interpreter.queries import Cards, Fits, actor
from cardlang.interpreter.replacements import PROPOSED
from cardlang.interpreter.steps import StepCompiler
from cardlang.kernel.machine import Frame, Instruction, unless
from cardlang.kernel.state import NO_CARD, Card
from cardlang.language import nodes as n


class SkillMover(Mover):
    def offered(self, step: n.CardStep) -> Fits | None:
        match step:
            case n.Combo():
                return lambda game, frame, card: arrivals.can_combo(game, card, frame)
            case n.Play(onto=onto):
                kinds = self.terms.playable | ({"leader", "extra"} if onto else set())
                return lambda game, frame, card: (
                    card.zone not in game.zones_in_play
                    and (card.zone != "removed" or _can_return(game, card))
                    and (card.zone != "resolving" or counters.can_play(game, frame, card))
                    and face(game, card).kind in kinds
                    and (face(game, card).kind != "leader" or face(game, card).is_z)
                    and arrivals.may_play(game, frame, card)
                )
            case n.Move(to=n.Place("battle")):
                return lambda game, frame, card: (
                    card.zone not in game.zones_in_play
                    and face(game, card).kind in ("battle", "extra")
                    and (card.zone != "removed" or _can_return(game, card))
                )
            case n.Use(timing=timing):
                return lambda game, frame, card: (
                    card.zone not in game.zones_in_play
                    and bool(extra_skills(game, card, timing))
                    and game.allows(("use",), card, frame)
                )
            case n.SetState(state="hidden_mode" | "revealed_mode"):
                return lambda game, frame, card: card.zone in HIDING_PLACES
            case n.Redirect(role="attacker" | "own" as role):
                return partial(fighters.can_take_over, role)
        return super().offered(step)

    def purpose(self, step: n.CardStep, is_cost: bool) -> Purpose:
        purpose = super().purpose(step, is_cost)
        if isinstance(step, n.SetState) and step.state in FACE_MODES:
            return replace(purpose, possible=partial(hidden_mode.can_switch, step.state))
        return purpose

    def coverable(self, step: n.Play) -> Fits:
        if step.onto == CALLED:  # wherever its keyword has found it
            return lambda game, frame, card: True
        zones = ("battle",) if step.evolves else self.terms.in_play
        skills = self.queries.skills | ({"Evolve"} if step.evolves else set())
        return lambda game, frame, card: (
            card.zone in zones and not card.hidden and may_cover(game, frame, NO_CARD, card, skills)
        )


def _can_return(game: Game, card: Card) -> bool:
    """Not one that the rules have removed from the game."""
    printed = face(game, card)
    return not (printed.is_token or printed.is_z or "Ultimate" in printed.keywords)


COUNTER_WINDOW = n.Decree("counter_window")


class SkillCompiler(StepCompiler):
    queries_type = SkillQueries
    mover_type = SkillMover
    payment_type = SkillPayment
    lasting_type = SkillLasting
    _keyword_cost: tuple[n.Step, ...] = ()
    replaces_with_nothing = True

    def opening(self) -> list[Instruction]:
        return [discounts.claim]

    def step(self, step: n.Step, is_cost: bool, is_tested: bool) -> list[Instruction]:
        match step:
            case n.Pay(variable=True):
                return [ask_for_x, pay_x]
            case n.Mark() if sets_x(step):
                return [*super().step(step, is_cost, is_tested), _call_it_x]
            case n.SetState(state="hidden_mode" | "revealed_mode"):
                return hidden_mode.switching(step, self.mover, is_cost)
            case n.Stock():
                return [energy.stocking(self.queries.amount(step.amount))]
            case n.Redirect(role="attacker" | "own"):
                return fighters.changing(step, self.mover, is_cost)
            case n.Decree() if step == SKIP_TURN:
                return [_skip_rest_of_turn]
            case n.Pay():
                return [paying(step, self.skills)]
            case n.Cancel("block"):
                return [fighters.undo_block]
            case n.Cancel(what) if what not in ("attack", "battle"):
                return [counters.negating(what)]
            case n.SetState(state="rested" | "active" as state):
                *first, switch = super().step(step, is_cost, is_tested)
                kind = "rest" if state == "rested" else "set_active"
                return [*first, *skill_tolls.for_switching(kind), switch]
            case n.Move(to=n.Place(alone=True)):
                return [stacks.leave_alone, *super().step(step, is_cost, is_tested)]
            case n.Move(to=n.Place("battle")):
                return self._placing(step, is_cost)
            case n.Move(cards) if cards == CALLED:
                return spending(self.skills, super().step(step, is_cost, is_tested))
            case n.Play(mode=None, onto=onto) if onto == CALLED:
                return stacking(self.skills, self.playing(step, is_cost))
            case n.Combo():
                return self._comboing(step, is_cost)
            case n.Perform():
                step = replace(step, steps=shuffling_after(n.Activated((), step.steps)).steps)
            case Gather():
                return gathering(step, self.gatherable(step))
            case n.Decree() if step == COUNTER_WINDOW:
                return [counters.pay_tolls, counters.let_opponent_answer, counters.unless_negated]
            case n.Decree() if step == ENTER_FIELD:
                return [_enter_field]
        return super().step(step, is_cost, is_tested)

    def paying_tolls(self, ability: n.Ability) -> Sequence[Instruction]:
        """A [Counter] pays them once it has been paid for, and a [Permanent] is not activated."""
        is_due = self.skills and self.skills.isdisjoint(("counter", "permanent"))
        return skill_tolls.FOR_ACTIVATING if is_due else ()

    def paying(self, cost: Sequence[n.Step]) -> list[Instruction]:
        """An Extra that a skill activates has no skill cost to pay (12-2-4)."""
        if cost[1:] and isinstance(cost[0], CardCost):
            program, cost = super().paying(cost[:1]), cost[1:]
        elif self._can_be_waived(cost):
            program = [*super().paying(()), *waiving(self.skills, super().payable(cost))]
        else:
            return super().paying(cost)
        SkillPayment(self, False).narrow_choices(cost)
        for step in cost:
            paid = self.steps([step], is_cost=True)
            program += paid if is_always_due(step) else [unless(_is_paid_for, len(paid)), *paid]
        return program

    def payable(self, steps: Sequence[n.Step], something: bool = False) -> Test:
        usual, skills = super().payable(steps, something), self.skills
        if not self._can_be_waived(steps):
            return usual
        rest = super().payable([step for step in steps if is_always_due(step)])
        return lambda game, frame: (
            usual(game, frame) or (bool(skill_waivers(skills, game, frame)) and rest(game, frame))
        )

    def routine(self, ability: n.Activated | n.Triggered | n.Replacement) -> Routine:
        is_keyword = isinstance(self.printed, n.Keyword) and self.printed.name in SKILLS
        self._keyword_cost = getattr(ability, "cost", ()) if is_keyword else ()
        return super().routine(ability)

    def _can_be_waived(self, cost: Sequence[n.Step]) -> bool:
        return bool(cost) and cost == self._keyword_cost

    def gatherable(self, step: Gather) -> Cards:
        return self.mover.chooser.candidates(step.step.cards, self.mover.purpose(step.step, True))

    def _placing(self, step: n.Move, is_cost: bool) -> list[Instruction]:
        """A card enters the Battle Area in only one way, which for a Battle Card is a play."""
        purpose, record = self.mover.purpose(step, is_cost), self.mover.recorder(step)

        def place(game: Game, frame: Frame) -> None:
            cards = proposed(game, frame)
            record(frame, cards)
            mode: n.Mode | None = "rested" if step.to.rested else None
            arrivals.play(game, cards, frame, Manner(mode, for_owner=True))

        choose = self.mover.chooser.choosing(step.cards, purpose)
        return [*choose, propose_chosen(purpose.possible), place]

    def _comboing(self, step: n.Combo, is_cost: bool) -> list[Instruction]:
        record, change = self.mover.recorder(step), self.lasting.on_arrival(step)

        def propose(game: Game, frame: Frame) -> None:
            frame.cards[PROPOSED] = frame.cards[CHOSEN]

        def combo(game: Game, frame: Frame) -> None:
            cards = proposed(game, frame)
            record(frame, cards)
            arrivals.combo(game, cards, frame, change)

        choose = self.mover.chooser.choosing(step.cards, self.mover.purpose(step, is_cost))
        return [*choose, propose, *arrivals.JOINING, combo]


def _skip_rest_of_turn(game: Game, frame: Frame) -> None:
    """Its End Phase too, so nothing that waits for the end of the turn happens (20-13)."""
    if is_own := actor(frame) == game.state.turn_player:
        owe(game, skips("end", actor(frame)))
        decreeing(n.Decree("end_turn"))(game, frame)
    conclude(frame, is_own, is_own)


def _call_it_x(game: Game, frame: Frame) -> None:
    frame.values["x"] = frame.values["marked"]


def _is_paid_for(game: Game, frame: Frame) -> bool:
    return not frame.values.get("free")


def _enter_field(game: Game, frame: Frame) -> None:
    arrivals.play(game, [game.state.cards[frame.source]], frame, Manner())
