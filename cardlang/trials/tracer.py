"""Watches a game one instruction at a time, to see which of a card's actions cause events."""

from collections.abc import Container
from functools import cache

from cardlang.interpreter.faces import Deed
from cardlang.interpreter.game import Game
from cardlang.kernel.events import Noted
from cardlang.language import nodes as n

_MOST_INSTRUCTIONS = 200_000


class Runaway(Exception):
    """The game went on and on without coming to rest."""


class Tracer:
    """Only an action's deed counts: looking for cards is not yet moving them."""

    def __init__(self, game: Game, uid: int, gained: Container[int]) -> None:
        self.game = game
        self.uid = uid
        self.gained = gained
        """The ids of the steps that count as its own, whichever card it has given them to."""
        self.acted: set[int] = set()
        """The ids of the card's abilities that have begun, and its actions that caused an event."""
        self.had_to_stop = False
        """A loop went on until its player was made to stop."""
        self._budget = _MOST_INSTRUCTIONS
        self._under_way: list[tuple[int, n.Step]] = []
        self._kind = type(game)

    def __enter__(self) -> "Tracer":
        self.game.__class__ = _traceable(self._kind)
        vars(self.game)["tracer"] = self
        return self

    def __exit__(self, *_: object) -> None:
        self.game.__class__ = self._kind
        del vars(self.game)["tracer"]

    def run(self) -> None:
        game = self.game
        stack, events = game.stack, game.events
        while game.decision is None and game.outcome is None:
            self._budget -= 1
            if self._budget < 0:
                raise Runaway
            frame, depth, before = stack[-1], len(stack), len(events)
            instruction = frame.program[frame.pc]
            frame.pc += 1
            instruction(game, frame)
            self.had_to_stop |= game.must_stop
            for event in events[before:]:
                if isinstance(event, Noted) and (event.what, event.cards) == (
                    "ability",
                    (self.uid,),
                ):
                    at = event.numbers[0]  # one that it had gained can have gone by now
                    self.acted.update(map(id, game.faces[self.uid].abilities[at : at + 1]))
            if isinstance(instruction, Deed) and (
                frame.source == self.uid or id(instruction.step) in self.gained
            ):
                self._under_way.append((depth, instruction.step))
                if isinstance(instruction.step, n.Choose) and frame.values.get("did"):
                    self.acted.add(id(instruction.step))  # its result is the cards, not an event
            if self._under_way:  # an action may leave its work to frames above its own
                if len(events) > before:
                    self.acted.update(id(step) for _, step in self._under_way)
                self._under_way = [each for each in self._under_way if each[0] < len(stack)]


@cache
def _traceable(kind: type[Game]) -> type[Game]:
    def run(game: Game) -> None:
        tracer = vars(game)["tracer"]
        if tracer.game is game:
            tracer.run()
        else:  # a fork
            kind.run(game)

    return type(kind.__name__, (kind,), {"run": run})
