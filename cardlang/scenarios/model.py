"""A scenario once it has been read, and what comes of running it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from cardlang.formats.diagnostics import Diagnostic
from cardlang.games import rulebook
from cardlang.interpreter.game import Game
from cardlang.rules.settings import Rules
from cardlang.rules.table_setup import Placement
from cardlang.scenarios.fields import Field
from cardlang.scenarios.names import Names

if TYPE_CHECKING:
    from cardlang.scenarios.choices import Choices
    from cardlang.scenarios.step_play import Play

Move = Callable[["Play"], None]
"""Takes the action of a step, and answers decisions until the Main Phase is quiet again."""


@dataclass(frozen=True, slots=True)
class Position:
    """A scenario's `given`. Each card's uid is its index among the placements."""

    game: str
    placements: tuple[Placement, ...]
    turn: int
    names: Names
    seed: int = 0
    rules: Rules = None

    def start(self, ask_forced: bool = False) -> Game:
        """A new game in the first player's Main Phase."""
        rules = rulebook(self.game)
        own_zones = sorted({placed.zone for placed in self.placements} - rules.zones.keys())
        return rules.arrange(
            self.placements, self.turn, self.seed, ask_forced, self.rules, own_zones
        )


@dataclass(frozen=True, slots=True)
class Fact:
    subject: str
    field: Field
    expected: str
    differs: Callable[[Game], str | None]
    """What is so instead, or None if the fact holds."""

    def wrong(self, actual: str) -> Diagnostic:
        message = f"{self.subject}: expected {self.expected}, but found {actual}"
        return Diagnostic("wrong-fact", message, self.field.place)


@dataclass(frozen=True, slots=True)
class Step:
    field: Field
    move: Move
    choices: "Choices"
    must_be_illegal: bool = False
    checks: bool = False


@dataclass(frozen=True, slots=True)
class Scenario:
    """One that could not be read has `errors`, and no position."""

    file: str
    name: str
    line: int = 1
    source: str = ""
    position: Position | None = None
    steps: tuple[Step, ...] = ()
    errors: tuple[Diagnostic, ...] = ()


@dataclass(frozen=True, slots=True)
class Result:
    scenario: Scenario
    diagnostics: tuple[Diagnostic, ...] = ()
    """Why it failed: none, if it passed."""
    events: tuple[str, ...] = ()
    """For a failure, the narration of what led there."""
    game: Game | None = field(default=None, repr=False, compare=False)
    """The game as the last step left it."""

    @property
    def ok(self) -> bool:
        return not self.diagnostics

    @property
    def message(self) -> str:
        lines = [str(diagnostic) for diagnostic in self.diagnostics]
        if self.events:
            lines += ["What happened:", *(f"  {event}" for event in self.events)]
        return "\n".join(lines)

    def as_json(self) -> dict[str, object]:
        return {
            "file": self.scenario.file,
            "name": self.scenario.name,
            "line": self.scenario.line,
            "ok": self.ok,
            "message": self.message,
            "diagnostics": [diagnostic.as_json() for diagnostic in self.diagnostics],
            "events": list(self.events),
        }
