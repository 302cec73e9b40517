"""What a check of some files found."""

from dataclasses import dataclass, field

from cardlang.formats.diagnostics import Diagnostic
from cardlang.formats.entries import Entry


@dataclass(frozen=True, slots=True)
class CheckReport:
    cards: int
    """Distinct cards: those in the paths, and those that the deck lists name."""
    ok: int
    """Those with no error."""
    decks: int
    diagnostics: tuple[Diagnostic, ...]
    strict: bool = False
    """Whether the project wants warnings to fail."""
    entries: tuple[Entry, ...] = field(default=(), repr=False, compare=False)
    deck_lists: tuple[str, ...] = ()

    @property
    def errors(self) -> int:
        return sum(diagnostic.is_error for diagnostic in self.diagnostics)

    @property
    def warnings(self) -> int:
        return len(self.diagnostics) - self.errors
