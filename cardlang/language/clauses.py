"""The flat pieces of an ability, in the order printed, before scoping nests them."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from cardlang.language.nodes import (
    Ability,
    Alter,
    ChooseOne,
    Condition,
    Draw,
    Forbid,
    Grant,
    Moment,
    Player,
    Select,
    Step,
    Swap,
    When,
)

LASTING = (Grant, Forbid, Alter, Swap)


class Link(Enum):
    AND = auto()
    OR = auto()
    THEN = auto()
    COLON = auto()
    OTHERWISE = auto()
    APART = auto()
    BY_RULE = auto()
    ONCE = auto()
    SELF_NEGATED = auto()


@dataclass(frozen=True, slots=True)
class Tags:
    timings: tuple[str, ...]
    conditions: tuple[Condition, ...]
    once_per_turn: bool


@dataclass(frozen=True, slots=True)
class Instead:
    of: Draw | When | Select | None


@dataclass(frozen=True, slots=True)
class Clause:
    steps: tuple[Step, ...]
    actor: Player | None = None
    modal: str | None = None
    same_actor: bool = False
    """Its verb ends in -s, so whoever did the clause before does this too."""
    imperative: bool = False
    verbless: bool = False
    """It is a bare keyword, which the verb of the clause before may govern."""
    delay: Moment | None = None
    instead: Instead | None = None
    rule: Ability | None = None
    yours_in: Player | None = None
    """For "the turn player" and its opposite: in this player's turn you act, not the `actor`."""


@dataclass(frozen=True, slots=True)
class Gate:
    condition: Condition


@dataclass(frozen=True, slots=True)
class WhileGate(Gate):
    """Said with "while" or "as long as"."""


@dataclass(frozen=True, slots=True)
class Lead:
    events: tuple[When, ...]
    until: Moment | None = None
    replaces: bool = False
    optional: bool = False


@dataclass(frozen=True, slots=True)
class Delay:
    moment: Moment


@dataclass(frozen=True, slots=True)
class Opening:
    """A duration or a delay at the head of a sentence."""

    what: Moment | Delay


@dataclass(frozen=True, slots=True)
class Trailing:
    """An "if" or a "when" that follows its clause."""

    what: Gate | Lead


Item = Clause | Gate | Lead | Link | Opening | Trailing


@dataclass(frozen=True, slots=True)
class Sentence:
    sequel: Link | None
    items: tuple[Item, ...]


def with_duration(steps: tuple[Step, ...], until: Moment) -> tuple[Step, ...]:
    """Give a duration to the lasting steps that have none."""
    return tuple(_lasting(step, until) for step in steps)


def _lasting(step: Step, until: Moment) -> Step:
    if isinstance(step, ChooseOne):
        return replace(step, options=tuple(with_duration(steps, until) for steps in step.options))
    return replace(step, until=until) if isinstance(step, LASTING) and not step.until else step
