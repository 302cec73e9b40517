"""All that commands print goes through here, so that users' text cannot drive the terminal."""

import json
import os
import re
import sys
import unicodedata
from collections.abc import Sequence
from typing import Any

import click

_DANGEROUS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Styled(str):
    """Text that is already harmless, and whose colour codes are ours."""

    __slots__ = ()


def _harmless(text: str) -> str:
    """Each control character, other than a line break or tab, becomes one visible character."""
    return _DANGEROUS.sub(lambda c: chr(0x2400 + ord(c[0])) if c[0] < " " else "\ufffd", text)


def styled(text: object, **style: Any) -> Styled:
    """Takes the keywords of `click.style`. Pass the result to `echo` as a part of its own."""
    return Styled(click.style(_harmless(str(text)), **style))


def joined(*parts: object) -> Styled:
    """Plain and styled parts as one. Joining them with `+` or an f-string loses the colours."""
    return Styled("".join(p if isinstance(p, Styled) else _harmless(str(p)) for p in parts))


def echo(*parts: object, err: bool = False, nl: bool = True) -> None:
    click.echo(joined(*parts), err=err, nl=nl, color=_use_colour(err))


def echo_json(data: object) -> None:
    """In ASCII, which reads the same on any console. An object stands for its `as_json()`."""
    click.echo(json.dumps(data, indent=2, default=lambda part: part.as_json()))


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def width(text: str) -> int:
    visible = (c for c in _harmless(text) if unicodedata.category(c) not in ("Mn", "Cf"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in visible)


def _use_colour(err: bool) -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    if os.environ.get("FORCE_COLOR"):
        return True
    stream = sys.stderr if err else sys.stdout
    return stream is not None and stream.isatty() and os.environ.get("TERM") != "dumb"


def echo_table(
    headings: Sequence[str], rows: Sequence[Sequence[str]], left: Sequence[bool]
) -> None:
    """`left` says which columns are words. The others are numbers, and line up on the right."""
    lines = [[" ".join(cell.split()) for cell in row] for row in (headings, *rows)]
    widths = [max(map(width, column)) for column in zip(*lines, strict=True)]
    for number, line in enumerate(lines):
        padded = [
            cell + gap if is_left else gap + cell
            for cell, room, is_left in zip(line, widths, left, strict=True)
            for gap in [" " * (room - width(cell))]
        ]
        text = f"  {'  '.join(padded)}".rstrip()
        echo(text if number else styled(text, dim=True))
