"""Compiles the steps that only Dragon Ball has, and those that it does in its own way."""

from cardlang.games.dragonball.rules import arrivals, counters, stacks
from cardlang.games.dragonball.rules.arrivals import making_tokens, token_group
from cardlang.games.dragonball.rules.continuous_effects import SkillLasting
from cardlang.games.dragonball.rules.costs import SkillPayment, ask_for_x, pay_x, paying
from cardlang.games.dragonball.rules.joint_choices import Gather, gathering
from cardlang.games.dragonball.rules.keywords import ENTER_FIELD
from cardlang.games.dragonball.rules.terms import face
from cardlang.interpreter.card_steps import Manner, Mover, conclude, proposed
from cardlang.interpreter.choices import CHOSEN, Purpose
from cardlang.interpreter.faces import Routine
from cardlang.interpreter.game import Game
from cardlang.interpreter.queries import Cards, Fits
from cardlang.interpreter.replacements import PROPOSED, proposing
from cardlang.interpreter.steps import StepCompiler
from cardlang.kernel.machine import Frame, Instruction
from cardlang.kernel.state import Card
from cardlang.language import nodes as n


class SkillMover(Mover):
    def offered(self, step: n.CardStep) -> Fits | None:
        match step:
            case n.Combo():
                return lambda game, frame, card: arrivals.can_combo(game, card, frame)
            case n.Play(onto=onto):
                kinds = self.terms.playable | ({"leader"} if onto else set())
                return lambda game, frame, card: (
                    card.zone not in game.zones_in_play
                    and card.zone != "removed"
                    and (card.zone != "resolving" or counters.is_held(game, frame, card))
                    and face(game, card).kind in kinds
                    and game.allows(("play",), card, frame)
                )
            case n.Use(timing=timing):
                return lambda game, frame, card: (
                    card.zone not in game.zones_in_play
                    and bool(extra_skills(game, card, timing))
                    and game.allows(("use",), card, frame)
                )
        return super().offered(step)

    def _possible(self, step: n.CardStep) -> Fits | None:
        if isinstance(step, n.Flip):
            return lambda game, frame, card: face(game, card).other_side is not None
        return super()._possible(step)

    def attach_purposes(self, step: n.Attach, is_cost: bool) -> tuple[Purpose, Purpose]:
        def can_hold(game: Game, frame: Frame, card: Card) -> bool:
            return card.zone in game.zones_in_play

        def can_go(game: Game, frame: Frame, card: Card) -> bool:
            hosts = frame.cards.get("hosts") or ((frame.source,) if step.host == n.This() else ())
            is_there = bool(hosts) and hosts[0] in (card.uid, card.host)
            return not is_there and game.allows(("move",), card, frame, "under")

        return Purpose(step, can_hold, None, is_cost), Purpose(step, can_go, None, is_cost)


def extra_skills(game: Game, card: Card, timing: str) -> list[Routine]:
    """The skill by which an Extra is activated, if it has one for now."""
    wanted = timing or ("activate_battle" if "battle" in game.state.marks else "activate_main")
    printed = face(game, card)
    fitting = [
        each.routine
        for each in printed.usable
        if "hand" in each.zones and (wanted in each.timings or "Field" in each.routine.skills)
    ]
    return fitting[:1] if printed.kind == "extra" else []


COUNTER_WINDOW = n.Decree("counter_window")


class SkillCompiler(StepCompiler):
    mover_type = SkillMover
    payment_type = SkillPayment
    lasting_type = SkillLasting

    def step(self, step: n.Step, is_cost: bool, is_tested: bool) -> list[Instruction]:
        match step:
            case n.Pay(variable=True):
                return [ask_for_x, pay_x]
            case n.Pay():
                return [paying(step, self.skills)]
            case n.Mark():
                return self._marking(step, is_cost)
            case n.Cancel(what) if what != "attack":
                return [counters.negating(what)]
            case n.Play():
                return self._playing(step, is_cost)
            case n.Combo():
                return self._comboing(step, is_cost)
            case n.Flip():
                return self._flipping(step)
            case Gather():
                return gathering(step, self.gatherable(step))
            case n.Decree() if step == COUNTER_WINDOW:
                return [counters.pay_tolls, counters.let_opponent_answer, counters.unless_negated]
            case n.Decree() if step == ENTER_FIELD:
                return [_enter_field]
        return super().step(step, is_cost, is_tested)

    def gatherable(self, step: Gather) -> Cards:
        return self.mover.chooser.candidates(step.step.cards, self.mover.purpose(step.step, True))

    def marking(self, step: n.Mark, is_cost: bool) -> Purpose:
        by = self.queries.amount(step.by)

        def possible(game: Game, frame: Frame, card: Card) -> bool:
            number = by(game, frame)
            kinds = ("unmark",) if number < 0 else ("affect",)
            return (not is_cost or card.markers >= -number) and game.allows(kinds, card, frame)

        return Purpose(step, lambda game, frame, card: card.zone == "unison", possible, is_cost)

    def _marking(self, step: n.Mark, is_cost: bool) -> list[Instruction]:
        purpose, record = self.marking(step, is_cost), self.mover.recorder(step)
        by = self.queries.amount(step.by)
        screening = proposing(("unmark",))

        def propose(game: Game, frame: Frame) -> None:
            assert purpose.possible is not None
            cards = [c for c in proposed(game, frame, CHOSEN) if purpose.possible(game, frame, c)]
            frame.cards[PROPOSED] = tuple(card.uid for card in cards)
            frame.pc += len(screening) * (by(game, frame) >= 0)

        def mark(game: Game, frame: Frame) -> None:
            cards, number = proposed(game, frame), by(game, frame)
            record(frame, cards)
            for card in cards:
                stacks.change_markers(game, card, number, frame)

        return [*self.mover.chooser.choosing(step.cards, purpose), propose, *screening, mark]

    def _playing(self, step: n.Play, is_cost: bool) -> list[Instruction]:
        chooser = self.mover.chooser
        # A token is made where it belongs, and "the card sent away" comes back where it was.
        group = token_group(step.cards)
        for_owner = bool(group) or step.for_owner
        *choose, play = self.mover.playing(step, is_cost, self.lasting.on_arrival(step), for_owner)
        if group:
            choose = making_tokens(step, group, chooser)
        if step.onto is None:
            return [*choose, play]

        def hold(game: Game, frame: Frame) -> None:
            hosts = proposed(game, frame, CHOSEN)
            if hosts:
                frame.values["onto"] = tuple((card.uid, card.era) for card in hosts)
            else:
                conclude(frame, False, False)
                frame.pc += len(choose) + 1

        def can_host(game: Game, frame: Frame, card: Card) -> bool:
            return card.zone == "battle" if step.evolves else card.zone in game.zones_in_play

        return [*chooser.choosing(step.onto, Purpose(step, can_host)), hold, *choose, play]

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

    def _flipping(self, step: n.Flip) -> list[Instruction]:
        record = self.mover.recorder(step)

        def flip(game: Game, frame: Frame) -> None:
            leaders = [card for card in proposed(game, frame, CHOSEN) if card.zone == "leader"]
            record(frame, [card for card in leaders if stacks.flip(game, card, frame)])

        return [*self.mover.chooser.choosing(step.cards, Purpose(step)), flip]


def _enter_field(game: Game, frame: Frame) -> None:
    arrivals.play(game, [game.state.cards[frame.source]], frame, Manner())
