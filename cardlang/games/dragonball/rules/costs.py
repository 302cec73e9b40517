"""Whether a skill's cost can be paid, and paying the energy in it (5, 9)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cardlang.games.dragonball.rules import energy, energy_payment, stacks
from cardlang.games.dragonball.rules.joint_choices import Gather
from cardlang.games.dragonball.rules.lent_skills import LENT, is_as_in_hand, pay_for_loan
from cardlang.games.dragonball.rules.terms import face
from cardlang.interpreter.card_steps import conclude
from cardlang.interpreter.choices import AWAY
from cardlang.interpreter.faces import Test
from cardlang.interpreter.game import Game
from cardlang.interpreter.payment import Claims, Part, Payment, spoken_for
from cardlang.interpreter.queries import actor
from cardlang.interpreter.totals import CanReach
from cardlang.kernel.decisions import Decision, option
from cardlang.kernel.machine import Frame, Instruction
from cardlang.kernel.state import Card
from cardlang.language import nodes as n
from cardlang.language.tree import walk

if TYPE_CHECKING:
    from cardlang.games.dragonball.rules.skill_compiler import SkillCompiler


@dataclass(frozen=True, slots=True)
class CardCost(n.Pay):
    """The energy cost of a card that is used from hand, paid together with its skill's orbs."""

    stays: bool = False
    """It goes into play, and not to the Drop."""
    is_held: bool = False
    """It is a [Counter] that may play itself, and waits in no area until it has resolved."""


def is_always_due(step: n.Step) -> bool:
    """A choice that stands among the costs gives up nothing, and the effect needs it."""
    chosen = step.step if isinstance(step, Gather) else step
    return isinstance(chosen, n.Choose | n.Declare | n.Show)


class SkillPayment(Payment):
    steps: "SkillCompiler"

    def test(self, steps: Sequence[n.Step]) -> Test:
        if not (steps[1:] and isinstance(steps[0], CardCost)):
            return self._test(steps)
        whole, free = self._test(steps), self._test([steps[0], *filter(is_always_due, steps[1:])])
        return lambda game, frame: (free if frame.values.get("free") else whole)(game, frame)

    def _test(self, steps: Sequence[n.Step]) -> Test:
        """A card in hand does not pay for itself."""
        if n.This() in walk(tuple(steps)):
            return super().test(steps)
        whole = self._all(steps)
        return lambda game, frame: whole(game, frame, _claiming_itself(game, frame))

    def leads_on(self, step: n.CardStep, select: n.Select, later: Sequence[n.Step]) -> CanReach:
        can_pay = super().leads_on(step, select, later)
        return lambda game, frame, picked, others: (
            bool(frame.values.get("free")) or can_pay(game, frame, picked, others)
        )

    def part(self, step: n.Step) -> Part:
        match step:
            case n.Pay():
                return self._energy(step)
            case Gather():
                found, can_grow = self.steps.gatherable(step), step.demand.can_grow
                return lambda g, f, claims: can_grow(
                    g, f, (), [card for card in found(g, f) if ("leave", card.uid) not in claims]
                )
        return super().part(step)

    def _energy(self, step: n.Pay) -> Part:
        skills, printed = self.steps.skills, n.Pay(step.colors, step.more)
        pays_for_card = isinstance(step, CardCost)

        def enough(game: Game, frame: Frame, claims: Claims) -> bool:
            card = game.state.cards[frame.source]
            dues = [energy.skill_price(game, frame, skills, printed)]
            if pays_for_card and frame.values.get("free"):
                return True
            if pays_for_card and not game.allows(("use",), card, Frame((), card.owner)):
                return False
            if pays_for_card:
                dues.append(energy_payment.least_due(game, card, skills))
            due = energy.total(dues)
            for color in (*due.colors, *[""] * due.more):
                claims.add((f"pay {color}", len(claims)))
            owed = [way.removeprefix("pay ") for way, _ in claims if way.startswith("pay ")]
            whole = energy.shared_pay(tuple(sorted(filter(None, owed))), owed.count(""))
            if offers := energy.stand_ins_for(due):
                whole = energy.Due(whole.colors, whole.more, stand_ins=offers)
            return energy.can_pay(game, actor(frame), whole)

        return enough


def _claiming_itself(game: Game, frame: Frame) -> Claims:
    card = game.state.cards[frame.source]
    in_hand = (card.uid,) * (card.zone == "hand" or is_as_in_hand(frame, card))
    return spoken_for(frame.cards.get(AWAY, in_hand))


def paying(step: n.Pay, skills: frozenset[str]) -> Instruction:
    def pay(game: Game, frame: Frame) -> None:
        card = game.state.cards[frame.source]
        due = energy.skill_price(game, frame, skills, n.Pay(step.colors, step.more))
        conclude(frame, True, True)
        if isinstance(step, CardCost):
            _pay_for_card(game, frame, card, due, step)
        elif not energy.pay(game, actor(frame), due, frame.source):
            conclude(frame, False, False)

    return pay


def _pay_for_card(game: Game, frame: Frame, card: Card, due: n.Pay, cost: CardCost) -> None:
    if not cost.stays and face(game, card).kind == "extra":
        used = game.happening(card, frame)
        to = "removed" if game.has(card, "Ultimate") else "drop"
    else:
        used, to = None, "" if cost.stays else "resolving" if cost.is_held else "drop"
    to = "" if to == card.zone and LENT in frame.values else to
    pay_for_loan(game, frame)
    if not frame.values.get("free"):
        energy_payment.charge(game, card, frame.values["skills"], due, to)
    else:
        game.notice("waive", game.happening(card, frame))
        stacks.drop(game, [card] * (to not in ("", card.zone)), why="use", to=to)
    if used and not frame.values.get("again"):
        game.notice("use", used, moving=card.zone == "hand")


def ask_for_x(game: Game, frame: Frame) -> None:
    most = energy.source_count(game, actor(frame))
    options = tuple(option("number", None, None, x) for x in range(most, -1, -1))
    game.ask(frame, Decision(actor(frame), "amount", options, frame.source, n.Pay(variable=True)))


def pay_x(game: Game, frame: Frame) -> None:
    x = frame.values["x"] = frame.answer.number or 0
    energy.pay(game, actor(frame), n.Pay((), x), frame.source)
