"""One card as a file gives it: what was read, and where each part of it stands."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto

from cardlang.cards import NO_GLOSSARY, CardDefinition, Glossary
from cardlang.formats.diagnostics import Diagnostic, Edit, Place, Remedy
from cardlang.formats.document import Document, Escapes, KeyPath, trace
from cardlang.formats.values import MARKUP
from cardlang.language.problems import Fix, Problem, apply_fixes, compatible


class Origin(Enum):
    SET_FILE = auto()
    TABLE = auto()
    PUBLISHED = auto()
    """Official card data, in which an absent number is 0 and a suffix marks a printing."""
    MADE_UP = auto()
    """A scenario's own card, which may have numbers that its category does not print."""


class Word(StrEnum):
    """What a set can define besides its cards. In a sheet, it is the row's category."""

    ZONE = "zone"
    KEYWORD = "keyword"
    TOKEN = "token"

    @property
    def key(self) -> str:
        """Under which a set file lists these."""
        return f"{self}s"


@dataclass(frozen=True, slots=True)
class Record:
    """Where a card stands in a document, and the key or column of each of its fields."""

    document: Document
    path: KeyPath
    keys: Mapping[str, str | int | KeyPath]
    origin: Origin
    markup: Escapes = MARKUP

    def path_of(self, field: str) -> KeyPath:
        key = self.keys.get(field, ())
        return self.path + (key if isinstance(key, tuple) else (key,))


@dataclass(frozen=True, slots=True)
class TextPart:
    path: KeyPath
    written: str
    text: str
    start: int
    """Its offset in the card's text."""


@dataclass(frozen=True, slots=True)
class CardText:
    """The text of one side of a card, and the values in the file that it was joined from."""

    record: Record
    field: str
    text: str
    parts: tuple[TextPart, ...]

    def place(self, start: int, end: int) -> Place:
        """Where text[start:end] stands in the user's file."""
        part = next((p for p in self.parts if start <= p.start + len(p.text)), self.parts[-1])
        start, end = max(start - part.start, 0), max(end - part.start, 1)
        span = trace(part.text, start, end, part.written, self.record.markup)
        return self.record.document.place_within(part.path, *span)

    def edits(self, fixes: Iterable[Fix]) -> list[Edit]:
        """How to make these changes in the file. Empty if they cannot all be made there.

        Published card data is a record of what was printed, and is never changed.
        """
        if self.record.origin is Origin.PUBLISHED:
            return []
        new, waiting = apply_fixes(self.text, fixes := list(fixes)), compatible(fixes)
        edits: list[Edit] = []
        for part in self.parts if new != self.text else ():
            end = part.start + len(part.text)
            inside = [fix for fix in waiting if part.start <= fix.start and fix.end <= end]
            waiting = [fix for fix in waiting if fix not in inside]
            if changes := _as_written(part, inside, self.record.markup):
                edits += self.record.document.edits(part.path, part.written, changes)
        return [] if waiting else edits


@dataclass(slots=True)
class Entry:
    """`card` is None where the fields have errors; the text can be checked all the same."""

    record: Record
    game: str
    id: str | None = None
    name: str = ""
    category: str | None = None
    card: CardDefinition | None = None
    diagnostics: list[Diagnostic] = field(default_factory=list)
    texts: list[CardText] = field(default_factory=list)
    """The text of each side that has any, the front's first."""
    ignored: dict[str, KeyPath] = field(default_factory=dict)
    """The codes of the warnings that are silenced for it, and where the file says so."""
    fields: dict[str, object] = field(default_factory=dict)
    """As far as they could be converted, if they make no `card`."""
    own_fields: dict[str, object] = field(default_factory=dict)
    """Those that play does not use, such as a rarity."""
    glossary: Glossary = NO_GLOSSARY
    """The words of its set that its text uses."""
    word: Word | None = None
    """What it defines, if it is not a card. It then has no `id`, and only a token has a `card`."""

    @property
    def has_errors(self) -> bool:
        return any(diagnostic.is_error for diagnostic in self.diagnostics)

    @property
    def text(self) -> str:
        """The front's text."""
        return next((side.text for side in self.texts if side.field == "text"), "")

    def place(self, field: str = "id") -> Place:
        is_key = field == "name" and self.word is not None and field not in self.record.keys
        return self.record.document.place(self.record.path_of(field), key=is_key)

    def locate(self, problem: Problem, side: CardText | None = None) -> Diagnostic:
        """A problem in a text, by default the front's, as a diagnostic of the user's file."""
        side = side or next(iter(self.texts), None)
        place = side.place(problem.start, problem.end) if side else self.place("text")
        remedies = tuple(
            Remedy(_title(fix), tuple(edits), fix.safe)
            for fix in problem.fixes
            if side and (edits := side.edits([fix]))
        )
        about = problem.severity, problem.hint, self.id, self.name
        return Diagnostic(problem.code, problem.message, place, *about, remedies)

    def diagnostic(
        self, code: str, message: str, place: Place, severity: str = "error", hint: str = ""
    ) -> Diagnostic:
        return Diagnostic(code, message, place, severity, hint, self.id, self.name)

    def report(self, diagnostic: Diagnostic) -> None:
        self.diagnostics.append(replace(diagnostic, card=self.id, card_name=self.name))
        if diagnostic.is_error:
            self.card = None


def _title(fix: Fix) -> str:
    if not fix.replacement:
        return "Remove this"
    return f'{"Add" if fix.start == fix.end else "Write"} "{fix.replacement.strip()}"'


def _as_written(part: TextPart, fixes: list[Fix], markup: Escapes) -> list[Fix]:
    """The same changes to the value in the file.

    Only visible characters can be traced there, so each change takes in the nearest on its sides.
    """
    text = part.text
    local = [replace(f, start=f.start - part.start, end=f.end - part.start) for f in fixes]
    spans: list[tuple[int, int]] = []
    for fix in local:
        start, end = fix.start, fix.end
        if start == end or text[start].isspace():
            start = max(len(text[:start].rstrip()) - 1, 0)
        if start == end or text[end - 1].isspace():
            end = min(len(text) - len(text[end:].lstrip()) + 1, len(text))
        if spans and start < spans[-1][1]:
            start = spans.pop()[0]
        spans.append((start, end))
    changes = []
    for start, end in spans:
        inside = (f for f in local if start <= f.start and f.end <= end)
        shifted = [replace(f, start=f.start - start, end=f.end - start) for f in inside]
        local = [f for f in local if f.end > end]
        new = apply_fixes(text[start:end], shifted)
        changes.append(Fix(*trace(text, start, end, part.written, markup), new))
    return changes
