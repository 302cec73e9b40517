"""The cards of one run of scenarios."""

from functools import cached_property

from cardlang.formats.entries import Entry
from cardlang.formats.library import Library, load_cards
from cardlang.formats.project import is_project_file
from cardlang.formats.source import Paths, each_path
from cardlang.resources import bundled

Cards = Library | Paths
"""Cards that are already loaded, or the files and folders that hold them."""


class Shelf:
    """`cards` lie over the `sets` of every file, and a project's under them.

    Each list of sets is loaded once.
    """

    def __init__(self, cards: Cards = ()) -> None:
        if isinstance(cards, Library):
            self._project, self._over = Library(), cards
        else:
            paths = each_path(cards)
            self._project = load_cards(filter(is_project_file, paths))
            self._over = load_cards(path for path in paths if not is_project_file(path))
        self._given = self._project.under(self._over)
        self._by_sets: dict[tuple[str, ...], Library] = {(): self._given}
        self._last_sets: tuple[str, ...] = ()
        self._in_sets: dict[str, Entry] = {}

    def named(self, sets: tuple[str, ...]) -> Library:
        """Raises InputError if one of the sets cannot be read."""
        if sets not in self._by_sets:
            own = load_cards(sets)
            both = self._by_sets[sets] = self._project.under(own).under(self._over)
            self._in_sets |= {card_id: both.entries[card_id] for card_id in own.entries}
        elif sets != self._last_sets:  # the libraries share cards, which have the last one's words
            self._by_sets[sets].gloss_all()
        self._last_sets = sets
        return self._by_sets[sets]

    def library(self, sets: tuple[str, ...]) -> Library:
        """Where no cards are named at all, the bundled ones."""
        named = self.named(sets)
        return named if named.entries else self._bundled

    def under_test(self) -> list[Entry]:
        """The cards of the files' own sets or, where they name none, all the others."""
        return list((self._in_sets or self._given.entries).values())

    @cached_property
    def _bundled(self) -> Library:
        return load_cards(bundled("cardsets"), keep_going=True)
