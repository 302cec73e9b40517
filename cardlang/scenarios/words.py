"""The cards, keywords, tokens and zones that a scenario can name."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from cardlang.formats.diagnostics import Diagnostic, raise_errors
from cardlang.formats.entries import Entry, Word
from cardlang.formats.game_format import game_format
from cardlang.formats.glossaries import Glossaries
from cardlang.formats.library import Library
from cardlang.formats.own_words import defined_twice, read_words
from cardlang.scenarios.fields import Field

WORD_KEYS = tuple(word.key for word in Word)


@dataclass(frozen=True)
class Words:
    game: str
    library: Callable[[], Library]
    """It is loaded only for a scenario that needs it."""
    own: tuple[Entry, ...] = ()
    """Those that the file, the scenario and a made-up card define, each over the one before."""

    def within(self, field: Field) -> "Words":
        """With those that this mapping defines. Raises InputError for a mistake in their form."""
        mistakes: list[Diagnostic] = []
        game, found = game_format(self.game), []
        for word in (word for word in Word if field[word.key].is_given):
            given = field[word.key]
            found += read_words(game, word, given.value, given.document, given.path, mistakes)
        mistakes += (mistake for entry in found for mistake in entry.diagnostics)
        # In a set file an unknown field might be a note; here it is more likely to be lost.
        strict = (replace(m, severity="error") for m in mistakes if m.code == "unknown-field")
        raise_errors([*mistakes, *strict, *defined_twice(found)])
        return replace(self, own=(*self.own, *found)) if found else self

    @cached_property
    def glossaries(self) -> Glossaries:
        of_sets = self.library().glossaries(self.game)
        return of_sets.with_words(self.own) if self.own else of_sets

    def glossed(self, entry: Entry) -> Entry:
        """A loaded card or token as this scenario reads it. Its own set has the last word."""
        if not self.own:
            return entry
        file = entry.record.document.file
        of_its_set = (w for w in self.library().words if w.record.document.file == file)
        twin = replace(entry)
        self.glossaries.with_words(of_its_set).gloss(twin)
        return twin

    def named(self, word: Word) -> list[str]:
        return [entry.name for entry in self.glossaries.defined(word)]
