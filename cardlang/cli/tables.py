"""Tables in the terminal."""

from collections.abc import Sequence

from cardlang.cli.output import echo, styled, width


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
