"""One step being played: a client of the loop of decisions and answers, like any other."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy

from cardlang.formats.diagnostics import Diagnostic, InputError
from cardlang.interpreter.game import Game
from cardlang.kernel.decisions import Decision, Option
from cardlang.scenarios.choices import Choices
from cardlang.scenarios.fields import Field
from cardlang.scenarios.model import Fact

Handler = Callable[[Decision], Option]
Observer = Callable[[Game], None]

_MOST_DECISIONS = 20_000


class Refused(InputError):
    """The rules do not allow what a step asks for."""

    def __init__(self, field: Field, message: str) -> None:
        super().__init__(*field.error("illegal-step", message).diagnostics)


class Way:
    """One way through the decisions that a scenario leaves open: `turns`, then first options."""

    def __init__(self, turns: Sequence[int] = ()) -> None:
        self._turns = tuple(turns)
        self._widths: list[int] = []

    def answer(self, decision: Decision) -> Option:
        at = len(self._widths)
        self._widths.append(len(decision.options))
        return decision.options[self._turns[at] if at < len(self._turns) else 0]

    def others(self) -> list["Way"]:
        """Those that part from it once more, after its own last turn."""
        taken = self._turns + (0,) * len(self._widths)
        return [
            Way((*taken[:at], turn))
            for at in range(len(self._turns), len(self._widths))
            for turn in range(1, self._widths[at])
        ]


class Play:
    def __init__(
        self, game: Game, choices: Choices, observe: Observer | None = None, way: Way | None = None
    ) -> None:
        self.game = game
        self.choices = copy(choices)
        game.fixed_rolls = choices.rolls
        self.names = choices.names
        self._observe = observe
        self._way = way

    def main_decision(self, field: Field) -> Decision:
        if self.game.decision is None:
            raise Refused(field, "the game is already over")
        return self.game.decision

    def act(self, action: Option, field: Field, refusal: Callable[[], str]) -> None:
        """Take an action of the Main Phase. `refusal` says why not, if it is not offered."""
        if action not in self.main_decision(field).options:
            raise Refused(field, refusal())
        self.answer(action)

    def take(self, action: Option, card: Field, verb: str, why: Callable[[Game], str]) -> None:
        """Act and settle. A refusal reads "CARD cannot VERB: WHY"."""
        self.act(action, card, lambda: f"{card.value} cannot {verb}: {why(self.game)}")
        self.settle()

    def settle(self, handlers: Mapping[str, Handler] | None = None) -> None:
        """Answer until the Main Phase is quiet. `handlers` take the kinds of decision they name."""
        for _ in range(_MOST_DECISIONS):
            decision = self.game.decision
            if decision is None or decision.kind == "main":
                return
            handler = (handlers or {}).get(decision.kind)
            if self._way and decision.kind in self.choices.left_open:
                handler = self._way.answer
            self.answer(handler(decision) if handler else self.choices.answer(self.game, decision))
        message = f"the step has not ended after {_MOST_DECISIONS:,} choices"
        raise self.choices.step.error("endless-step", message, 'stop the loop with "decline"')

    def check(self, facts: Sequence[Fact]) -> None:
        if wrong := self.wrong_among(facts):
            raise InputError(*wrong)

    def wrong_among(self, facts: Sequence[Fact]) -> list[Diagnostic]:
        found = ((fact, fact.differs(self.game)) for fact in facts)
        return [fact.wrong(actual) for fact, actual in found if actual is not None]

    def answer(self, option: Option) -> None:
        self.game.answer(option)
        if self._observe:
            self._observe(self.game)
