"""Works out the new contents of users' files for `check --fix` and `fmt`. It writes nothing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache

from cardlang.authoring.check_report import CheckReport
from cardlang.authoring.definitions import formatted_definition
from cardlang.authoring.formatter import differences, formatted
from cardlang.authoring.lint import Linter
from cardlang.formats.cardfiles import read_card_file
from cardlang.formats.diagnostics import Diagnostic, Edit, InputError
from cardlang.formats.entries import CardText, Entry, Word
from cardlang.formats.library import Library
from cardlang.formats.playability import check_keyword
from cardlang.formats.setfile import CardFile
from cardlang.formats.source import read_bytes, unsaved
from cardlang.formats.text_edits import Rewrite, edited, replaced

_MOST_ROUNDS = 40
_Batch = list[tuple[Diagnostic, tuple[Edit, ...]]]


@dataclass(frozen=True, slots=True)
class Applied:
    """A fix that was made, with the words of the file before and after."""

    mistake: Diagnostic
    old: str
    new: str

    def as_json(self) -> dict[str, object]:
        found = self.mistake.as_json()
        spot = {key: found[key] for key in ("file", "line", "column", "cell", "card", "code")}
        return {**spot, "old": self.old, "new": self.new}

    def __str__(self) -> str:
        old, new = (" ".join(words.split()) for words in (self.old, self.new))
        return f'{self.mistake.place}: "{old}" -> "{new}"'


@dataclass(slots=True)
class Mending:
    rewrites: list[Rewrite] = field(default_factory=list)
    count: int = 0
    """How many cards were formatted, not counting tokens and definitions."""
    applied: list[Applied] = field(default_factory=list)
    left: list[Diagnostic] = field(default_factory=list)
    """Why some cards could not be formatted."""


def safe_fixes(check: Callable[[], CheckReport]) -> Mending:
    """One fix can bring the next mistake to light, so `check` runs until none is left."""
    mending = Mending()
    contents: dict[str, bytes] = {}
    for _ in range(_MOST_ROUNDS):
        with unsaved(contents):
            batches = _batches(check().diagnostics)
            changed = {
                file: edited(read_bytes(file), [edit for _, edits in batch for edit in edits])
                for file, batch in batches.items()
            }
            changed = {file: data for file, data in changed.items() if _loses_nothing(file, data)}
            for file in changed:
                mistakes, edits = zip(*batches[file], strict=True)
                words = replaced(read_bytes(file), edits)
                mending.applied += (Applied(m, *w) for m, w in zip(mistakes, words, strict=True))
        if not changed:
            break
        contents |= changed
    mending.rewrites = [Rewrite(file, read_bytes(file), data) for file, data in contents.items()]
    return mending


def _batches(diagnostics: Iterable[Diagnostic]) -> dict[str, _Batch]:
    """For each file, the safe fixes that do not touch each other."""
    batches: dict[str, _Batch] = {}
    for diagnostic in diagnostics:
        if remedy := next((remedy for remedy in diagnostic.fixes if remedy.safe), None):
            batch = batches.setdefault(diagnostic.place.file, [])
            first, last = min(remedy.edits), max(batch[-1][1]) if batch else None
            if last is None or (first.line, first.column) > (last.end_line, last.end_column):
                batch.append((diagnostic, remedy.edits))
    return batches


def _entries(file: str, data: bytes) -> list[Entry] | None:
    try:
        with unsaved({file: data}):
            found = read_card_file(file, named=True)
    except InputError:
        return None
    return found.entries + found.words if isinstance(found, CardFile) else []


def _loses_nothing(file: str, data: bytes) -> bool:
    old = read_bytes(file)
    before, after = _entries(file, old), _entries(file, data)
    return data != old and after is not None and len(after) >= len(before or ())


def formatting(library: Library) -> Mending:
    """Every card, token and definition in official wording, where that can be done."""
    mending = Mending()
    linter_of = cache(Linter)
    by_file: dict[str, list[tuple[Entry, CardText, str, list[Edit]]]] = {}
    for entry in (*library.every_entry, *library.words):
        linter = linter_of(entry.game).turn_to(entry.glossary)
        for side in entry.texts:
            if entry.word is Word.KEYWORD:
                errors = [found for found in check_keyword(entry) if found.is_error]
                is_sound = not (errors or entry.has_errors)
                new = formatted_definition(entry, linter) if is_sound else side.text
            else:
                problems = linter.read(side.text, entry.category).problems
                errors = [entry.locate(p.unsure(), side) for p in problems if p.severity == "error"]
                new = formatted(side.text, entry.category, linter)
            mending.left += errors
            if new == side.text:
                continue
            if edits := side.edits(differences(side.text, new)):
                by_file.setdefault(entry.record.document.file, []).append((entry, side, new, edits))
            else:
                mending.left.append(_not_rewritten(entry, side, new))
    for file, changes in by_file.items():
        old = read_bytes(file)
        before = _texts(file, old)
        wanted = before | {(entry.record.path, side.field): new for entry, side, new, _ in changes}
        data = edited(old, [edit for *_, edits in changes for edit in edits])
        if _texts(file, data) == wanted:
            mending.rewrites.append(Rewrite(file, old, data))
            mending.count += len({entry.record.path for entry, *_ in changes if not entry.word})
        else:
            mending.left += [_not_rewritten(entry, side, new) for entry, side, new, _ in changes]
    return mending


def _texts(file: str, data: bytes) -> dict[object, str]:
    entries = _entries(file, data) or ()
    return {(entry.record.path, side.field): side.text for entry in entries for side in entry.texts}


def _not_rewritten(entry: Entry, side: CardText, new: str) -> Diagnostic:
    message = "this text is not in official wording, and cannot be rewritten where it stands"
    place = side.place(0, len(side.text))
    return entry.diagnostic("not-rewritten", message, place, "warning", f"write\n{new}")
