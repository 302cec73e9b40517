"""What can be wrong with a card's text, and where in it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True, order=True)
class Fix:
    """Put `replacement` in place of text[start:end]."""

    start: int
    end: int
    replacement: str
    safe: bool = False
    """It may be applied unseen. The parser judges one ability; the linter has the last word."""


@dataclass(frozen=True, slots=True)
class Problem:
    """`start` and `end` are offsets into the text as the user typed it."""

    code: str
    message: str
    start: int
    end: int
    severity: str = "error"
    hint: str = ""
    fixes: tuple[Fix, ...] = ()
    """Alternatives, the likeliest first."""

    def unsure(self) -> "Problem":
        """The same, with its fixes only as suggestions."""
        return replace(self, fixes=tuple(replace(fix, safe=False) for fix in self.fixes))

    def shifted(self, by: int) -> "Problem":
        """The same, in a text that has so many more characters before it."""
        fixes = tuple(replace(fix, start=fix.start + by, end=fix.end + by) for fix in self.fixes)
        return replace(self, start=self.start + by, end=self.end + by, fixes=fixes)

    def as_refusal(self) -> "Refusal":
        span = self.start, self.end
        rewordings = tuple(fix.replacement for fix in self.fixes if (fix.start, fix.end) == span)
        return Refusal(self.code, self.message, span, self.hint, rewordings)


class Refusal(Exception):
    """Text, or one reading of it, that cannot be played. Without a span it covers the ability."""

    def __init__(
        self,
        code: str,
        message: str,
        span: tuple[int, int] | None = None,
        hint: str = "",
        rewordings: tuple[str, ...] = (),
    ) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.span = span
        self.hint = hint
        self.rewordings = rewordings
        """What the designer might put in place of the span."""


class OtherParse(Refusal):
    """The grammar has another derivation of these words, which is the one that is meant."""

    def __init__(self, preferred: str) -> None:
        message = "these words cannot be read together: say it in shorter sentences"
        super().__init__("unclear-list", message)
        self.preferred = preferred
        """What that derivation takes the words for."""


def compatible(fixes: Iterable[Fix]) -> list[Fix]:
    """In order of place, less each that overlaps an earlier one."""
    kept: list[Fix] = []
    for fix in sorted(set(fixes)):
        if not kept or (fix.start >= kept[-1].end and fix.start > kept[-1].start):
            kept.append(fix)
    return kept


def apply_fixes(text: str, fixes: Iterable[Fix]) -> str:
    pieces, done = [], 0
    for fix in compatible(fixes):
        pieces += [text[done : fix.start], fix.replacement]
        done = fix.end
    return "".join(pieces) + text[done:]
