"""Runs programs on a stack of plain-data frames, stopping whenever a player must decide."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence, Set
from copy import copy
from functools import cache
from itertools import repeat
from operator import attrgetter
from random import Random
from typing import Any, Self, TypeVar, cast

from cardlang.errors import IllegalAnswer
from cardlang.kernel.decisions import DONE, Decision, Option
from cardlang.kernel.events import Event, GameEnded, Moved, Noted
from cardlang.kernel.state import NO_CARD, Outcome, State, Zone

Side = TypeVar("Side", int, str)
Instruction = Callable[[Any, "Frame"], None]
"""Takes the machine and its frame. One that asks must ask the same when run again."""
Program = Sequence[Instruction]


class Frame:
    """Something under way: which program, which step, and what is bound."""

    __slots__ = ("answer", "cards", "cause", "pc", "player", "program", "source", "values")

    def __init__(
        self, program: Program, player: int, source: int = NO_CARD, cause: str = "rule"
    ) -> None:
        self.program = program
        self.pc = 0
        self.player = player
        self.source = source
        self.cause = cause
        self.answer = DONE
        self.cards: dict[str, tuple[int, ...]] = {}
        self.values: dict[str, Any] = {}  # immutable values only, so that a shallow copy is whole

    def copy(self, program: Program | None = None) -> "Frame":
        """With a program, the copy is at the start of that."""
        twin = Frame(program or self.program, self.player, self.source, self.cause)
        twin.pc = 0 if program else self.pc
        twin.answer = self.answer
        twin.cards = self.cards.copy()
        twin.values = self.values.copy()
        return twin


def finish(machine: "Machine", frame: Frame) -> None:
    """The last instruction of every program that ends."""
    machine.stack.pop()


def jump(offset: int) -> Instruction:
    """Skip `offset` instructions; -1 would repeat the jump itself."""

    def instruction(machine: "Machine", frame: Frame) -> None:
        frame.pc += offset

    return instruction


def unless(holds: Callable[[Any, Frame], object], offset: int) -> Instruction:
    """Skip `offset` instructions unless this is so."""

    def instruction(machine: "Machine", frame: Frame) -> None:
        if not holds(machine, frame):
            frame.pc += offset

    return instruction


def loop(*body: Instruction) -> tuple[Instruction, ...]:
    """The body again and again, until one of its instructions skips past the end."""
    return (*body, jump(-len(body) - 1))


@cache
def _slots(classes: tuple[type, ...]) -> tuple[list[str], Callable[[object], tuple[object, ...]]]:
    """Their names, and what reads them all."""
    names = [name for each in classes for name in vars(each).get("__slots__", ())]
    names.remove("__dict__")
    return names, attrgetter(*names)


class Machine:
    """The loop that every client plays by: read `decision`, call `answer`."""

    __slots__ = (
        "__dict__", "answers", "ask_forced", "asks_from", "changed", "decision", "events",
        "fixed_rolls", "foresee", "free_choices", "review", "rolls", "seed", "shuffles", "stack",
        "state", "watched",
    )  # fmt: skip

    def __init__(self, zones: Mapping[str, Zone], seed: int, ask_forced: bool) -> None:
        self.state = State(zones)
        self.seed = seed
        self.ask_forced = ask_forced
        """Whether a decision with a single option is put to the player all the same."""
        self.asks_from: int | None = None
        """How many answers had been given, if `ask_forced` began later than the game."""
        self.events: list[Event] = []
        self.answers: list[Option] = []
        self.decision: Decision | None = None
        """What is being asked, or None once the game is over."""
        self.stack: list[Frame] = []
        self.shuffles = 0
        self.rolls = 0
        self.fixed_rolls: tuple[int | str, ...] = ()
        """What the next dice and coins show, for a test. One is passed over until it can show."""
        self.free_choices = 0
        """How many answers were not the only one possible."""
        self.changed = True
        """Set by an event that is `watched`. Whoever caches something derived clears it."""
        self.watched: Set[object] = frozenset()
        """Classes of event; and zones and uids, for the moves from, to or of them."""
        self.foresee: Callable[[Any, Event], None] | None = None
        """It is given the machine and each event, while the state is still as it was."""
        self.review: Callable[[Any, Event], None] | None = None
        """It is given the machine and each event that has just changed the state."""

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    def answer(self, choice: Option) -> None:
        """Take one of the pending decision's options, and play on to the next decision."""
        decision = self.decision
        if decision is None:
            raise IllegalAnswer("the game is over")
        if choice not in decision.options or type(choice) is not Option:
            raise IllegalAnswer(f"{choice!r} is not an option of this {decision.kind} decision")
        self.answers.append(choice)
        self.free_choices += len(decision.options) > 1
        self.stack[-1].answer = choice
        self.decision = None
        self.run()

    def ask_forced_from_now(self) -> None:
        """Two people need this, since not to be asked tells the other what a hand lacks."""
        if not self.ask_forced:
            self.ask_forced, self.asks_from = True, len(self.answers)

    def concede(self, player: int) -> None:
        """Lose at once. Either player may, whoever is deciding."""
        if self.outcome is not None:
            raise IllegalAnswer("the game is over")
        if player not in (0, 1):
            raise IllegalAnswer(f"there is no player {player!r}: the players are 0 and 1")
        self.end(1 - player, "concession")

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        names, values = _slots(type(self).__mro__)
        deque(map(setattr, repeat(twin), names, values(self)), maxlen=0)  # a loop, run in C
        return twin

    def fork(self) -> Self:
        """An independent game that plays on from here."""
        twin = copy(self)
        twin.state = self.state.copy()
        twin.events = list(self.events)
        twin.answers = list(self.answers)
        twin.stack = [frame.copy() for frame in self.stack]
        return twin

    def run(self) -> None:
        stack, state = self.stack, self.state
        while self.decision is None and state.outcome is None:
            frame = stack[-1]
            pc = frame.pc
            frame.pc = pc + 1
            frame.program[pc](self, frame)

    def push(
        self,
        program: Program,
        player: int,
        source: int = NO_CARD,
        cause: str = "rule",
        **values: Any,
    ) -> Frame:
        """Begin a program, which runs before whatever is under way goes on."""
        frame = Frame(program, player, source, cause)
        frame.values = values
        self.stack.append(frame)
        return frame

    def ask(self, frame: Frame, decision: Decision) -> None:
        """Stop for an answer, which the next instruction finds in `frame.answer`."""
        if len(decision.options) > 1 or self.ask_forced:
            self.decision = decision
        else:
            frame.answer = decision.options[0]

    def ask_if_choice(self, frame: Frame, decision: Decision) -> None:
        """As `ask`, for what is not worth asking even of a client that sees forced choices."""
        if len(decision.options) > 1:
            self.ask(frame, decision)
        else:
            frame.answer = decision.options[0]

    def ask_again(self) -> None:
        """Work the pending decision out afresh, after hidden cards have been dealt anew."""
        if self.decision is not None:
            self.decision = None
            self.stack[-1].pc -= 1
            self.run()

    def emit(self, event: Event) -> None:
        if type(event) is Noted:
            self.events.append(event)
            return
        if self.foresee:
            self.foresee(self, event)
        self.events.append(event)
        if not self.changed:
            watched = self.watched
            if type(event) in watched:
                self.changed = True
            elif type(event) is Moved:
                for uid in event.cards:
                    if uid in watched or self.state.cards[uid].zone in watched:
                        self.changed = True
                self.changed |= event.to in watched
        event.apply(self.state)
        if self.review:
            self.review(self, event)

    def end(self, winner: int | None, reason: str) -> None:
        if self.state.outcome is None:
            self.emit(GameEnded(winner, reason))
            self.decision = None

    def shuffled(self, uids: Sequence[int]) -> tuple[int, ...]:
        """The order depends on the seed and a count, so a fork has no generator to copy."""
        self.shuffles += 1
        draw = Random(f"{self.seed}/{self.shuffles}").random
        return tuple(sorted(uids, key=lambda _: draw()))

    def rolled(self, sides: Sequence[Side]) -> Side:
        """One side of a die or a coin, by the seed and a count."""
        self.rolls += 1
        if self.fixed_rolls and self.fixed_rolls[0] in sides:
            fixed, self.fixed_rolls = self.fixed_rolls[0], self.fixed_rolls[1:]
            return cast(Side, fixed)
        return sides[int(Random(f"{self.seed}/roll {self.rolls}").random() * len(sides))]
