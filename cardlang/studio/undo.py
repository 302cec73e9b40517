"""Takes a change out of a file's text, even if other lines have been edited since."""

from typing import NamedTuple


class Change(NamedTuple):
    title: str
    before: str
    after: str


def reverted(text: str, change: Change) -> str | None:
    """None if the changed lines, or their neighbours, are no longer as the change left them."""
    if text == change.after:
        return change.before
    before, after = change.before.splitlines(True), change.after.splitlines(True)
    start = _lines_alike(before, after)
    end = _lines_alike(before[start:][::-1], after[start:][::-1])
    for context in (2, 6, 16):
        first, spared = max(start - context, 0), max(end - context, 0)
        old, new = ("".join(lines[first : len(lines) - spared]) for lines in (before, after))
        if text.count(new) == 1:
            return text.replace(new, old)
    return None


def _lines_alike(first: list[str], second: list[str]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(first), len(second)))
