"""Finds every mistake in some files of cards and deck lists, in one run."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from cardlang.authoring.check_report import CheckReport
from cardlang.authoring.definitions import doubts_about
from cardlang.authoring.lint import Linter
from cardlang.authoring.suppressions import audible
from cardlang.formats import playability
from cardlang.formats.diagnostics import (
    Diagnostic,
    Edit,
    InputError,
    Place,
    Remedy,
    quoted,
    suggested,
)
from cardlang.formats.entries import Entry, Word
from cardlang.formats.library import Library, load_cards
from cardlang.formats.needs import unmet_needs
from cardlang.formats.project import Project, is_project_file, read_project
from cardlang.formats.setfile import RuleBlock
from cardlang.formats.source import Paths, each_path
from cardlang.games import rulebook
from cardlang.language.parsing.tokens import name_key
from cardlang.language.spelling import in_case_of, is_slip, slips
from cardlang.resources import bundled
from cardlang.rules.settings import Rules, overlaid

Further = Callable[[Entry, Rules], list[Diagnostic]]

_RESPELLABLE = ("misspelt-field", "bad-value", "unusual-value", "unknown-game", "unknown-card")


def check_files(
    paths: Paths,
    cards: Paths = (),
    further: Further | None = None,
    ignore: Iterable[str] = (),
    rules: Rules = None,
) -> CheckReport:
    """`cards` are for text and deck lists to name, and are checked only where a list names them.

    If a `cardlang.toml` is among them, its settings apply. `ignore` silences more warnings.
    `further` is one more check, given each card that has no error so far and its game's rule
    settings. `rules` lie over the files' own, for each game that has them.
    """
    listed = each_path(cards)
    project = next(map(read_project, filter(is_project_file, listed)), Project())
    checked = load_cards(paths, keep_going=True)
    background = load_cards(listed, keep_going=True)
    return check_library(checked, background, project, further, ignore, rules)


def check_library(
    checked: Library,
    background: Library,
    project: Project,
    further: Further | None = None,
    ignore: Iterable[str] = (),
    rules: Rules = None,
) -> CheckReport:
    library = background.under(checked)
    if checked.deck_lists and not library.entries and not library.file_errors:
        library = load_cards(bundled("cardsets")).under(library)
    for game in (
        playability.games_that_take(rules, (e.game for e in library.entries.values()))
        if rules
        else ()
    ):
        own = library.rules.get(game, RuleBlock({}, Place("--rules")))
        library.rules[game] = replace(own, settings=overlaid(own.settings, rules))
    # A project's cards are often those that are being checked, under another spelling of the path.
    in_hand = {_spot(mistake) for mistake in checked.file_errors}
    elsewhere = [d for d in background.file_errors if _spot(d) not in in_hand]
    return Checker(library, project).check(checked, further, ignore, elsewhere)


class Checker:
    """Checks cards as part of a library, whose names, words and rules they can rely on."""

    def __init__(self, library: Library, project: Project) -> None:
        self.library, self.project = library, project
        self._linters: dict[str, Linter] = {}

    def linter(self, game: str) -> Linter:
        if game not in self._linters:
            cards, words = self.library.values(), self.library.glossaries(game).whole
            self._linters[game] = Linter(game, cards, self._settings(game)[0], words)
        return self._linters[game]

    def check(
        self,
        checked: Library,
        further: Further | None = None,
        ignore: Iterable[str] = (),
        known: Iterable[Diagnostic] = (),
    ) -> CheckReport:
        """`known` are more mistakes to report."""
        found = [*known, *checked.diagnostics]
        entries = dict(checked.entries)
        for file in checked.deck_lists:
            found += playability.check_deck_list(file, self.library, entries)
        everything = [*entries.values(), *checked.unlisted]
        settings = {}
        for game in sorted({entry.game for entry in (*everything, *checked.words)}):
            settings[game], mistakes = self._settings(game)
            found += mistakes
        for word in checked.words:
            if word.word is Word.TOKEN:
                found += _in_text(word, self.linter(word.game).turn_to(word.glossary))
            else:
                found += playability.check_keyword(word)
                if word.texts and not word.has_errors:
                    found += map(word.locate, doubts_about(word, self.linter(word.game)))
        found += self._unused(checked.words)
        ok = 0
        for entry in everything:
            in_text = _in_text(entry, self.linter(entry.game).turn_to(entry.glossary))
            is_playable = entry.card is not None and entries.get(entry.id or "") is entry
            if further and is_playable and not any(mistake.is_error for mistake in in_text):
                in_text += further(entry, settings[entry.game])
            found += in_text
            ok += is_playable and not any(mistake.is_error for mistake in in_text)
        found = audible(found, [*everything, *checked.words], self.project, ignore)
        return CheckReport(
            len(entries) + sum(entry.id is None for entry in checked.unlisted),
            ok,
            len(checked.deck_lists),
            playability.in_file_order(map(_with_respelling, found)),
            self.project.strict,
            tuple(everything),
            tuple(checked.deck_lists),
        )

    def _settings(self, game: str) -> tuple[Mapping[str, object], Sequence[Diagnostic]]:
        """The game's rule settings, or else the mistakes in them."""
        try:
            return rulebook(game).rule_table.resolve(playability.rules_of(self.library, game)), ()
        except InputError as error:
            return {}, error.diagnostics

    def _unused(self, words: list[Entry]) -> Iterator[Diagnostic]:
        """Tokens and zones, whose names text can get wrong and still be understood."""
        suspects = [w for w in words if w.word is not Word.KEYWORD and not w.has_errors]
        for word in suspects if self.library.every_entry else ():
            if name_key(word.name) not in self._used:
                message = f"no loaded card uses the {word.word} {quoted(word.name)}"
                yield word.diagnostic("unused-word", message, word.place("name"), "warning")

    @cached_property
    def _used(self) -> set[str]:
        reached = (entry.glossary for entry in self.library.every_entry)
        return {
            name_key(name)
            for each in reached
            if each.zones or each.tokens
            for name in (*each.zones, *(token.name for token in each.tokens))
        }


def _in_text(entry: Entry, linter: Linter) -> list[Diagnostic]:
    """A side that no safe fix mends keeps the other side from being changed too."""
    sides = [
        [*linter.problems(side.text, entry.category), *unmet_needs(entry, side.text)]
        for side in entry.texts
    ]
    errors = ([p for p in problems if p.severity == "error"] for problems in sides)
    will_read = all(any(f.safe for p in some for f in p.fixes) for some in errors if some)
    return [
        entry.locate(problem if will_read else problem.unsure(), side)
        for side, problems in zip(entry.texts, sides, strict=True)
        for problem in problems
    ]


def _spot(found: Diagnostic) -> tuple[str, int, str]:
    return os.path.abspath(found.place.file), found.place.line, found.code


def _with_respelling(found: Diagnostic) -> Diagnostic:
    """A field or a value that is one word can be mended as text is."""
    place, meant = found.place, suggested(found.hint)
    if found.code not in _RESPELLABLE or meant is None or place.is_cell:
        return found
    word = re.fullmatch(r"""(["']?)([\w -]+)\1""", place.excerpt[slice(*place.underline)])
    if word is None:
        return found
    column = place.column + word.start(2)
    edit = Edit(place.line, column, place.line, column + len(word[2]), in_case_of(word[2], meant))
    # One slip turns an id into another card's, and an unusual value may be meant.
    is_sure = found.is_error and found.code != "unknown-card"
    is_safe = is_sure and slips(word[2].lower(), meant.lower()) == 1 and is_slip(word[2], meant)
    return replace(found, fixes=(Remedy(f'Write "{edit.text}"', (edit,), is_safe),))
