"""Tells a game in the terminal, in colour."""

import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator

from cardlang.cli.output import Styled, joined, styled
from cardlang.records.narration import Line


def told(lines: Iterable[Line], numbered: bool = False) -> Iterator[Styled]:
    """With `numbered`, each line has the number that `replay --at` takes for the board after it."""
    for line in lines:
        number = styled(f"{line.event + 1:>5} ", dim=True) if numbered else ""
        if line.kind == "turn":
            yield joined("\n", number, styled(line.text.rstrip("."), fg="blue", bold=True))
        elif line.kind == "end":
            yield joined("\n", number, styled(line.text, fg="green", bold=True))
        elif line.kind == "value":
            yield joined(number, "    ", styled(line.text, dim=True))
        else:
            text = wrapped(line.text, 8 if numbered else 2)
            yield joined(
                number, "  ", styled(text, fg="yellow") if line.kind == "ability" else text
            )


def wrapped(text: str, indent: int) -> str:
    """Text that starts `indent` columns in, broken between words. A pipe gets it on one line."""
    if not sys.stdout.isatty():
        return text
    lines = textwrap.wrap(
        text, screen_width() - indent, subsequent_indent="  ", break_on_hyphens=False
    )
    return f"\n{' ' * indent}".join(lines)


def screen_width() -> int:
    return max(shutil.get_terminal_size((100, 24)).columns - 1, 40)
