"""What can be wrong with a card's text, and where in it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Problem:
    """`start` and `end` are offsets into the text as the user typed it."""

    code: str
    message: str
    start: int
    end: int
    severity: str = "error"
    hint: str = ""


class Refusal(Exception):
    """Text, or one reading of it, that cannot be played. Without a span it covers the ability."""

    def __init__(
        self, code: str, message: str, span: tuple[int, int] | None = None, hint: str = ""
    ) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.span = span
        self.hint = hint
