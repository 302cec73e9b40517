"""Errors and diagnostics in the terminal, with the user's own line underlined."""

from collections.abc import Iterable

from cardlang.cli.output import Styled, echo, joined, styled, width
from cardlang.errors import CardlangError
from cardlang.formats.diagnostics import Diagnostic, InputError

_WIDEST_EXCERPT = 110


def message_of(error: CardlangError | OSError) -> str:
    if not isinstance(error, OSError):
        return str(error)
    cause = error.strerror or str(error)
    if isinstance(error, FileExistsError):
        cause = "it already exists; choose another name, or pass --force to replace it"
    return f"{error.filename}: {cause}" if isinstance(error.filename, str) else cause


def echo_error(error: CardlangError | OSError, err: bool = True) -> None:
    if isinstance(error, InputError):
        echo_diagnostics(error.diagnostics, err)
    else:
        echo(styled("error", fg="red", bold=True), f": {message_of(error)}", err=err)


def echo_diagnostics(diagnostics: Iterable[Diagnostic], err: bool = False) -> None:
    for diagnostic in diagnostics:
        echo(_rendered(diagnostic), "\n", err=err)


def _rendered(diagnostic: Diagnostic) -> Styled:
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
    parts = line[:start], line[start:end], line[end:]
    before, marked, after = (part.replace("\t", "  ") for part in parts)
    if len(marked) > _WIDEST_EXCERPT:
        marked, after = marked[:_WIDEST_EXCERPT], "..."
    room = max(_WIDEST_EXCERPT - len(marked), 40)
    if len(before) > (keep := max(room - len(after), room * 2 // 3)):
        before = "..." + before[-keep + 3 :]
    if len(after) > (keep := max(room - len(before), 10)):
        after = after[: keep - 3] + "..."
    return before, marked, after
