"""What `explain` and `try` share: card text that is given with `--text`."""

from typing import TYPE_CHECKING

import click

from cardlang.errors import CardlangError
from cardlang.formats.diagnostics import Diagnostic, Place

if TYPE_CHECKING:
    from cardlang.language.problems import Problem


def typed_category(game: str, typed: str | None) -> str | None:
    from cardlang.api import category_named

    try:
        return category_named(game, typed)
    except CardlangError as error:
        raise click.BadParameter(str(error), param_hint="--category") from error


def in_text(problem: "Problem", text: str) -> Diagnostic:
    before = text[: problem.start].split("\n")
    line, start = text.split("\n")[len(before) - 1], len(before[-1])
    end = min(start + problem.end - problem.start, len(line))
    place = Place("--text", len(before), start + 1, line, (start, end))
    return Diagnostic(problem.code, problem.message, place, problem.severity, problem.hint)
