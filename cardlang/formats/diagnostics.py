"""A mistake in a user's file, and where it stands."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass

from cardlang.errors import CardlangError


@dataclass(frozen=True, slots=True)
class Place:
    """A spot in a file. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1
    excerpt: str = ""
    """The user's own line, or the part of a long one that is around the spot."""
    underline: tuple[int, int] = (0, 0)
    """Offsets into the excerpt."""
    cell: str = ""
    is_cell: bool = False
    """Whether the line and column are those of a whole cell, as in a workbook."""

    @property
    def end_column(self) -> int:
        """Of the first character after the underline."""
        return self.column + (1 if self.is_cell else max(self.underline[1] - self.underline[0], 1))

    @property
    def in_its_file(self) -> str:
        return f"in cell {self.cell}" if self.cell else f"on line {self.line}"

    def __str__(self) -> str:
        spot = f"{self.file}:{self.line}:{self.column}"
        return f"{spot} (cell {self.cell})" if self.cell else spot


@dataclass(frozen=True, slots=True, order=True)
class Edit:
    """Put `text` in place of what lies between two spots of a file."""

    line: int
    column: int
    end_line: int
    end_column: int
    text: str


@dataclass(frozen=True, slots=True)
class Remedy:
    """One way to mend a mistake."""

    title: str
    edits: tuple[Edit, ...]
    safe: bool
    """Whether `check --fix` applies it."""


@dataclass(frozen=True, slots=True)
class Diagnostic:
    code: str
    message: str
    place: Place
    severity: str = "error"
    hint: str = ""
    card: str | None = None
    card_name: str = ""
    fixes: tuple[Remedy, ...] = ()
    """Alternatives, the likeliest first."""

    @property
    def full_message(self) -> str:
        return f"{self.message}; {self.hint}" if self.hint else self.message

    @property
    def is_error(self) -> bool:
        return self.severity == "error"

    def as_json(self) -> dict[str, object]:
        start, end = self.place.underline
        return {
            "file": self.place.file,
            "line": self.place.line,
            "column": self.place.column,
            "length": end - start,
            "cell": self.place.cell or None,
            "card": self.card,
            "code": self.code,
            "severity": self.severity,
            "message": self.full_message,
            "cause": self.message,
            "hint": self.hint or None,
            "fixes": [asdict(fix) for fix in self.fixes],
        }

    def __str__(self) -> str:
        hint = f" ({self.hint})" if self.hint else ""
        return f"{self.place}: {self.message}{hint}"


class InputError(CardlangError):
    """A file cannot be used. `diagnostics` says why, and where."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


def refusal(code: str, message: str, place: Place, hint: str = "") -> InputError:
    return InputError(Diagnostic(code, message, place, hint=hint))


def raise_errors(diagnostics: Iterable[Diagnostic]) -> None:
    """Raise InputError if any of these is an error."""
    if errors := [diagnostic for diagnostic in diagnostics if diagnostic.is_error]:
        raise InputError(*errors)


def quoted(value: object) -> str:
    """A user's value, short enough for a message."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a mapping"
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


def suggested(hint: str) -> str | None:
    """The word that a hint from `did_you_mean` offers."""
    return hint[len('did you mean "') : -len('"?')] if hint.startswith('did you mean "') else None
