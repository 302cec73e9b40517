"""Find every mistake in some files of cards and deck lists, in one run."""

from collections.abc import Iterable
from dataclasses import dataclass

from cardlang.formats.decklist import read_deck
from cardlang.formats.diagnostics import Diagnostic, InputError, Place
from cardlang.formats.entries import Entry
from cardlang.formats.library import Library, load_cards
from cardlang.formats.source import FilePath
from cardlang.games import rulebook
from cardlang.resources import bundled


@dataclass(frozen=True, slots=True)
class CheckReport:
    cards: int
    """Distinct cards: those in the paths, and those that the deck lists name."""
    ok: int
    """Those with no error."""
    decks: int
    diagnostics: tuple[Diagnostic, ...]

    @property
    def errors(self) -> int:
        return sum(diagnostic.is_error for diagnostic in self.diagnostics)

    @property
    def warnings(self) -> int:
        return len(self.diagnostics) - self.errors


def check_files(paths: Iterable[FilePath], cards: Iterable[FilePath] = ()) -> CheckReport:
    """`cards` are for the deck lists to draw on, and are checked only where a list names them."""
    checked = load_cards(paths, keep_going=True)
    background = load_cards(cards, keep_going=True)
    diagnostics = background.file_errors + checked.diagnostics
    entries = dict(checked.entries)
    if checked.deck_lists:
        library = background.under(checked)
        if not library.entries and not library.file_errors:
            library = load_cards(bundled("cardsets"))
        for file in checked.deck_lists:
            diagnostics += _check_deck_list(file, library, entries)
    ok = 0
    for entry in entries.values():
        found = check_text(entry)
        diagnostics += found
        ok += entry.card is not None and not any(diagnostic.is_error for diagnostic in found)
    for entry in checked.unlisted:
        diagnostics += check_text(entry)
    count = len(entries) + sum(entry.id is None for entry in checked.unlisted)
    return CheckReport(count, ok, len(checked.deck_lists), in_file_order(diagnostics))


def check_text(entry: Entry) -> list[Diagnostic]:
    """The problems in a card's text, placed in the user's file."""
    return [
        entry.locate(problem, side)
        for side in entry.texts
        for problem in rulebook(entry.game).read(side.text, entry.category).problems
    ]


def in_file_order(diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    """Sorted by place, each once."""
    return tuple(
        sorted(
            dict.fromkeys(diagnostics), key=lambda d: (d.place.file, d.place.line, d.place.column)
        )
    )


def _check_deck_list(file: str, library: Library, entries: dict[str, Entry]) -> list[Diagnostic]:
    """Adds the cards that the list names to `entries`."""
    try:
        reading = read_deck(file, library)
    except InputError as error:
        return list(error.diagnostics)
    entries.update((card_id, library.entries[card_id]) for card_id in reading.places)
    if reading.deck is None:
        return reading.diagnostics
    return [
        Diagnostic(
            problem.code,
            problem.message,
            reading.places.get(problem.card or "", Place(file)),
            card=problem.card,
            card_name=entries[problem.card].name if problem.card in entries else "",
        )
        for problem in rulebook(reading.deck.leader.game).check_deck(reading.deck)
    ]
