"""The result of reading a card's text."""

from dataclasses import dataclass

from cardlang.language.meaning.conventions import Convention
from cardlang.language.nodes import Ability, Target
from cardlang.language.problems import Problem


@dataclass(frozen=True, slots=True)
class Reading:
    abilities: tuple[Ability, ...] | None
    """None if any part of the text is refused."""
    problems: tuple[Problem, ...] = ()
    spans: tuple[tuple[int, int], ...] = ()
    """Where each ability stands in the text."""


@dataclass(frozen=True, slots=True)
class Note:
    """What the resolver made of some words. Without a span, it is about the whole ability."""

    start: int
    end: int
    convention: Convention | None
    """The one that decided, where more than one reading was possible."""
    meant: tuple[Target, ...] = ()
    """The cards that a pronoun stands for, as they were first named."""
    reach: int = 0
    """Where the text that an "if" covers ends."""
