"""A card as the engine runs it: printed values, and abilities compiled to closures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar
from zlib import crc32

from cardlang.cards import CardDefinition
from cardlang.interpreter.happenings import Happening
from cardlang.kernel.machine import Frame, Program
from cardlang.language.nodes import Ability, Step, TokenRule

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

T = TypeVar("T")

Test = Callable[["Game", Frame], bool]
Pattern = Callable[["Game", Frame, Happening], bool]
Entry = tuple[tuple[str, Any], Any]
"""One contribution to the table of effects: a key such as ("power", uid), and a value."""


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
    """So many uses, shared by the abilities that have an allowance of the same name."""

    scope: str
    """One `ability`, or those of one `card`, of all its `copies`, or of its `player`."""
    name: str
    times: int
    per: str = "turn"


@dataclass(frozen=True, eq=False)
class Text:
    """Some abilities, with what is needed to understand the words of their set."""

    abilities: tuple[Ability, ...]
    author: CardDefinition
    """The card on which they are printed, which need not be the one that has them."""
    token_rules: tuple[TokenRule, ...] = ()
    keyword: str = ""
    """The keyword that they are, if they are one: its own node comes first."""
    is_quoted: bool = False

    @cached_property
    def digest(self) -> str:
        return f"{crc32(repr(self.abilities).encode()):x}"


NO_TEXT = Text((), CardDefinition("", "", ""))


class Origin(NamedTuple):
    """Where an ability comes from."""

    place: int
    """Its index among its card's abilities, which moves as the card gains and loses some."""
    key: str
    """What tells it from the card's other abilities for as long as the card has it."""
    text: Text = NO_TEXT
    printed: Ability | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Routine:
    """An activated, triggered or replacement ability, ready to run."""

    index: int
    """Its place among its card's abilities."""
    node: object
    program: Program
    conditions: Test | None = None
    payable: Test | None = None
    skills: frozenset[str] = frozenset()
    """The timings and keywords by which other text can name it."""
    allowances: tuple[Allowance, ...] = ()
    compiled: Ability | None = None
    """The ability that `program` was compiled from, which a game may have put in other terms."""
    labels: frozenset[str] = frozenset()
    """The names by which it can be negated."""
    zones: frozenset[str] = frozenset()
    """Where it works, if its words put its card out of play in a game where that is unusual."""
    whole: Ability | None = None
    """The printed ability that it is, or is a part of."""


@dataclass(frozen=True, slots=True, eq=False)
class Listener:
    """One way in which a routine is set off."""

    routine: Routine
    pattern: Pattern
    least: int | None = None
    timing: str = ""
    about_itself: bool = False
    only_itself: bool = False


class Usable(NamedTuple):
    """An ability that its player uses at will, from any of these zones."""

    routine: Routine
    timings: tuple[str, ...]
    zones: frozenset[str]


class Listening(NamedTuple):
    """A trigger or a replacement that is at work outside play."""

    kind: str
    replacing: bool
    listener: Listener
    zones: frozenset[str]


@dataclass(frozen=True, slots=True, eq=False)
class Static:
    contribute: Callable[["Game", Frame, list[Entry]], None]
    dependencies: frozenset[object]
    """What can change its entries while it is at work."""
    reads_effects: bool
    overrides: bool
    """It can keep other permanent abilities from working."""
    index: int = 0
    """Its place among its card's abilities."""
    labels: frozenset[str] = frozenset()
    feeds_itself: bool = False
    """It asks about a number that it changes."""
    is_about_itself: bool = False
    """It changes only its own card, so it works even where nobody can see the card."""

    def entries(self, game: "Game", uid: int) -> list[Entry]:
        """What it contributes now, on this card."""
        found: list[Entry] = []
        self.contribute(game, game.contexts[uid], found)
        return found


@dataclass(slots=True, eq=False)
class Face:
    """One side of a card, or what effects have made of it."""

    definition: CardDefinition
    """The card with both its sides or, for a copy, what it copies."""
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
    usable: list[Usable] = field(default_factory=list)
    listening: list[Listening] = field(default_factory=list)
    safeguards: list[Static] = field(default_factory=list)
    """Those against being negated, which negation therefore never reaches."""
    part_of: dict[int | str, str] = field(default_factory=dict)
    """For an ability's index, or a keyword, the set's own keyword whose definition it is in."""
    recalls: frozenset[str] = frozenset()
    """The kinds of happening that its text looks back on."""
    gives_traits: bool = False
    has_text: bool = False
    is_token: bool = False
    reshapes: bool = False
    """Its text can give a card abilities, or make one a copy."""
    marks_arrivals: bool = False
    """Its text has cards enter play with markers."""
    watches_states: bool = False
    text: Text = NO_TEXT
    """The abilities that are printed on this side."""
    gained: int = 0
    """How many of the last `abilities` are not printed."""
    other_side: "Face | None" = None
    side: CardDefinition = field(init=False)
    """What is printed on this side, as if it were a card of its own."""
    front: "Face" = field(init=False, repr=False)
    """The front of the physical card."""

    def __post_init__(self) -> None:
        self.side, self.front = self.definition, self

    @property
    def name(self) -> str:
        return self.side.name

    def is_gained(self, index: int) -> bool:
        return bool(self.gained) and index >= len(self.abilities) - self.gained

    def timed(self, timing: str) -> list[Routine]:
        """Its abilities with this bracketed timing, whether they are used at will or set off."""
        listening = (each for listeners in self.triggers.values() for each in listeners)
        set_off = {each.routine: 0 for each in listening if each.timing == timing}
        return [*self.activated.get(timing, ()), *set_off]
