"""All that commands print goes through here, so that users' text cannot drive the terminal."""

import json
import os
import re
import sys
import unicodedata
from collections.abc import Iterable
from typing import Any

import click

from cardlang.formats.diagnostics import Diagnostic

_DANGEROUS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_WIDEST_EXCERPT = 110


class Styled(str):
    """Text that is already harmless, and whose colour codes are ours."""

    __slots__ = ()


def harmless(text: str) -> str:
    """Each control character, other than a line break or tab, becomes one visible character."""
    return _DANGEROUS.sub(
        lambda match: chr(0x2400 + ord(match[0])) if match[0] < " " else "\ufffd", text
    )


def styled(text: object, **style: Any) -> Styled:
    """Takes the keywords of `click.style`. Pass the result to `echo` as a part of its own."""
    return Styled(click.style(harmless(str(text)), **style))


def joined(*parts: object) -> Styled:
    """Plain and styled parts as one. Joining them with `+` or an f-string loses the colours."""
    return Styled("".join(p if isinstance(p, Styled) else harmless(str(p)) for p in parts))


def echo(*parts: object, err: bool = False, nl: bool = True) -> None:
    click.echo(joined(*parts), err=err, nl=nl, color=_use_colour(err))


def echo_json(data: object) -> None:
    """In ASCII, which reads the same on any console."""
    click.echo(json.dumps(data, indent=2))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def echo_diagnostics(diagnostics: Iterable[Diagnostic], err: bool = False) -> None:
    for diagnostic in diagnostics:
        echo(render_diagnostic(diagnostic), "\n", err=err)


def render_diagnostic(diagnostic: Diagnostic) -> Styled:
    place = diagnostic.place
    colour = "red" if diagnostic.is_error else "yellow"
    margin = " " * len(str(place.line))
    about = " ".join(filter(None, (diagnostic.card, diagnostic.card_name)))
    parts: list[object] = [
        styled(f"{diagnostic.severity}[{diagnostic.code}]", fg=colour, bold=True),
        styled(f": {diagnostic.message}", bold=True),
        styled(f"\n{margin}--> ", fg="blue"),
        f"{place}  {about}".rstrip().replace("\n", " "),
    ]
    hint = diagnostic.hint
    if place.excerpt.strip():
        before, marked, after = _window(place.excerpt, *place.underline)
        carets = " " * width(before) + "^" * max(width(marked), 1)
        if hint and "\n" not in hint and len(carets) + len(hint) < _WIDEST_EXCERPT:
            carets, hint = f"{carets} {hint}", ""
        parts += [
            styled(f"\n{margin} |\n{place.line} | ", fg="blue"),
            before + marked + after,
            styled(f"\n{margin} | ", fg="blue"),
            styled(carets, fg=colour, bold=True),
        ]
    if hint:
        parts += [styled(f"\n{margin} = ", fg="blue"), hint.replace("\n", f"\n{margin}   ")]
    return joined(*parts)


def _window(line: str, start: int, end: int) -> tuple[str, str, str]:
    """The line around its marked part, cut so that the carets stay under it on a terminal."""
    before, marked, after = (
        p.replace("\t", "  ") for p in (line[:start], line[start:end], line[end:])
    )
    if len(marked) > _WIDEST_EXCERPT:
        marked, after = marked[:_WIDEST_EXCERPT], "..."
    room = max(_WIDEST_EXCERPT - len(marked), 40)
    if len(before) > (keep := max(room - len(after), room * 2 // 3)):
        before = "..." + before[-keep + 3 :]
    if len(after) > (keep := max(room - len(before), 10)):
        after = after[: keep - 3] + "..."
    return before, marked, after


def width(text: str) -> int:
    visible = (c for c in harmless(text) if unicodedata.category(c) not in ("Mn", "Cf"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in visible)


def _use_colour(err: bool) -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    if os.environ.get("FORCE_COLOR"):
        return True
    stream = sys.stderr if err else sys.stdout
    return stream is not None and stream.isatty() and os.environ.get("TERM") != "dumb"
