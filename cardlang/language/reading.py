"""The result of reading a card's text."""

from dataclasses import dataclass

from cardlang.language.nodes import Ability
from cardlang.language.problems import Problem


@dataclass(frozen=True, slots=True)
class Reading:
    abilities: tuple[Ability, ...] | None
    """None if any part of the text is refused."""
    problems: tuple[Problem, ...] = ()
    spans: tuple[tuple[int, int], ...] = ()
    """Where each ability stands in the text."""
