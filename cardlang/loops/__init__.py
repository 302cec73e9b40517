"""Finds cards that can go round without end, and proves each loop by playing it."""

from cardlang.loops.findings import Loop
from cardlang.loops.survey import Survey, find_loops

__all__ = ["Loop", "Survey", "find_loops"]
