"""A card as the engine runs it: printed values, and abilities compiled to closures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from cardlang.cards import CardDefinition
from cardlang.interpreter.happenings import Happening
from cardlang.kernel.machine import Frame, Program
from cardlang.language.nodes import Ability, Step, Uses

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

T = TypeVar("T")

Test = Callable[["Game", Frame], bool]
Pattern = Callable[["Game", Frame, Happening], bool]
Entry = tuple[tuple[str, Any], Any]
"""One contribution to the table of effects: a key such as ("power", uid), and a value."""
Gainable = tuple[tuple[str, Ability], ...]
"""Abilities, each with the keyword that it belongs to."""


def every(
    tests: Sequence[Callable[["Game", Frame, T], bool]],
) -> Callable[["Game", Frame, T], bool] | None:
    if len(tests) <= 1:
        return tests[0] if tests else None
    first, second, rest = tests[0], tests[1], every(tests[2:])
    if rest is None:
        return lambda game, frame, card: first(game, frame, card) and second(game, frame, card)
    return lambda g, f, card: first(g, f, card) and second(g, f, card) and rest(g, f, card)


class Deed(partial[None]):
    """An action's last instruction, which carries it out. A trial tells by it what has acted."""

    step: Step


class Allowance(NamedTuple):
    """So many uses a turn, shared by the abilities that have an allowance of the same name."""

    scope: str
    """Those of one `card`, of all its `copies`, or of its `player`."""
    name: str
    times: int


@dataclass(frozen=True, slots=True, eq=False)
class Routine:
    """An activated, triggered or replacement ability, ready to run."""

    index: int
    """Its place among its card's abilities."""
    node: object
    program: Program
    conditions: Test | None = None
    payable: Test | None = None
    uses: Uses | None = None
    skills: frozenset[str] = frozenset()
    """The timings and keywords by which other text can name it."""
    allowances: tuple[Allowance, ...] = ()
    compiled: Ability | None = None
    """The ability that `program` was compiled from, which a game may have put in other terms."""
    labels: frozenset[str] = frozenset()
    """The names by which it can be negated."""


@dataclass(frozen=True, slots=True, eq=False)
class Listener:
    """One way in which a routine is set off."""

    routine: Routine
    pattern: Pattern
    least: int | None = None
    timing: str = ""
    about_itself: bool = False
    only_itself: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Static:
    contribute: Callable[["Game", Frame, list[Entry]], None]
    reads_effects: bool
    overrides: bool
    """It can keep other permanent abilities from working."""
    index: int = 0
    """Its place among its card's abilities."""
    labels: frozenset[str] = frozenset()
    feeds_itself: bool = False
    """It asks about a number that it changes."""

    def entries(self, game: "Game", uid: int) -> list[Entry]:
        """What it contributes now, on this card."""
        found: list[Entry] = []
        self.contribute(game, game.contexts[uid], found)
        return found


@dataclass(slots=True, eq=False)
class Face:
    definition: CardDefinition
    abilities: tuple[Ability, ...]
    kind: str
    cost: int
    power: int
    counter: int
    traits: frozenset[tuple[str, str]] = frozenset()
    """Its names, types, colours, attributes and timings, each with its aspect."""
    keywords: frozenset[str] = frozenset()
    activated: dict[str, list[Routine]] = field(default_factory=dict)
    triggers: dict[str, list[Listener]] = field(default_factory=dict)
    replacements: dict[str, list[Listener]] = field(default_factory=dict)
    statics: list[Static] = field(default_factory=list)
    distant_statics: dict[str, list[Static]] = field(default_factory=dict)
    """Those that work from a zone that is not in play."""
    safeguards: list[Static] = field(default_factory=list)
    """Those against being negated, which negation therefore never reaches."""
    part_of: dict[int | str, str] = field(default_factory=dict)
    """For an ability's index, or a keyword, the set's own keyword whose definition it is in."""
    recalls: frozenset[str] = frozenset()
    """The kinds of happening that its text looks back on."""
    gives_traits: bool = False
    has_text: bool = False
    is_token: bool = False
    gainable: tuple[str, ...] = ()
    """For each of its last `abilities`, the keyword that it would have to gain to have it."""

    def timed(self, timing: str) -> list[Routine]:
        """Its abilities with this bracketed timing, whether they are used at will or set off."""
        listening = (each for listeners in self.triggers.values() for each in listeners)
        set_off = {each.routine: 0 for each in listening if each.timing == timing}
        return [*self.activated.get(timing, ()), *set_off]
