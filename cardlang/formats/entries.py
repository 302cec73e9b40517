"""One card as a file gives it: its fields converted and validated, and where they came from."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cache

from cardlang.cards import NO_GLOSSARY, CardDefinition, Glossary
from cardlang.formats.diagnostics import Diagnostic, Edit, Place, Remedy, quoted
from cardlang.formats.document import Document, Escapes, KeyPath, trace
from cardlang.formats.game_format import Fields, GameFormat
from cardlang.formats.games import game_format
from cardlang.formats.validation import Schema, Violation
from cardlang.formats.values import MARKUP, is_blank, to_text
from cardlang.language.problems import Fix, Problem, apply_fixes, compatible
from cardlang.language.spelling import did_you_mean


class Origin(Enum):
    SET_FILE = auto()
    TABLE = auto()
    PUBLISHED = auto()
    """Official card data, in which an absent number is 0 and a suffix marks a printing."""
    MADE_UP = auto()
    """A scenario's own card, which may have numbers that its category does not print."""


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
        part = self.parts[0]
        for later in self.parts[1:]:
            if start > part.start + len(part.text):
                part = later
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
    glossary: Glossary = NO_GLOSSARY
    """The words of its set that its text uses."""

    @property
    def text(self) -> str:
        """The front's text."""
        return next((side.text for side in self.texts if side.field == "text"), "")

    def place(self, field: str = "id") -> Place:
        return self.record.document.place(self.record.path_of(field))

    def locate(self, problem: Problem, side: CardText | None = None) -> Diagnostic:
        """A problem in a text, by default the front's, as a diagnostic of the user's file."""
        side = side or next(iter(self.texts), None)
        place = side.place(problem.start, problem.end) if side else self.place("text")
        remedies = tuple(
            Remedy(_title(fix), tuple(edits), fix.safe)
            for fix in problem.fixes
            if side and (edits := side.edits([fix]))
        )
        found = self.diagnostic(
            problem.code, problem.message, place, problem.severity, problem.hint
        )
        return replace(found, fixes=remedies) if remedies else found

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


def read_entry(
    game: GameFormat, record: Record, given: Fields, defaults: Mapping[str, object] | None = None
) -> Entry:
    fields: Fields = {
        name: value
        for name, convert in game.converters.items()
        if not is_blank(given.get(name)) and (value := convert(given[name])) is not None
    }
    if record.origin in (Origin.TABLE, Origin.PUBLISHED):
        game.adjust_table_row(fields)
    category = str(fields.get("category", (defaults or {}).get("category")))
    printed = game.printed.get(category, game.numbers)
    for name, value in (defaults or {}).items():
        if name in printed or name not in game.numbers:
            fields.setdefault(name, value)
    if record.origin is Origin.PUBLISHED:
        fields = dict.fromkeys(game.required_numbers(category), 0) | fields

    entry = Entry(record, game.name, category=category if category in game.printed else None)
    entry.id = fields["id"][:200] if isinstance(fields.get("id"), str) else None
    entry.name = fields["name"][:200] if isinstance(fields.get("name"), str) else ""
    entry.ignored = ignored_codes(given.get("ignore"), record.path_of("ignore"))
    texts = [_joined("text", game.text_parts, record, given, fields)]
    texts += [_joined(name, {name: ""}, record, given, fields) for name in game.other_texts]
    unprinted = [name for name in game.numbers if name in fields and name not in printed]
    if record.origin is not Origin.MADE_UP:
        _drop_unprinted(entry, fields, unprinted)
    violations = _card_schema(game.name).violations(game.nested(fields))
    refused = {_field_at(game, violation.path) for violation in violations}
    entry.texts = [side for side in texts if side and side.field not in refused]
    if not violations:
        entry.card = game.build(fields)
        _warn_of_unusual_words(game, entry, fields)
        for name, code, message, hint in game.oddities(fields):
            if name in record.keys and record.origin is not Origin.MADE_UP:
                entry.report(Diagnostic(code, message, entry.place(name), "warning", hint))
    for violation in violations:
        entry.report(_diagnostic(game, entry, violation))
    return entry


def read_keyword(game: GameFormat, record: Record, signature: object, text: object) -> Entry:
    """A set's own keyword, whose `name` is as it was written: `Plunder N`."""
    entry = Entry(record, game.name, name=" ".join(str(signature or "").strip(" []").split()))
    side = _joined("text", {"text": ""}, record, {"text": text}, {})
    entry.texts = [side] if side else []
    if not re.fullmatch(r"[^\W\d_][^\[\]{}<>()]{0,60}", entry.name):
        message = (
            f"{quoted(entry.name)} cannot be a keyword: it is a word or a few, and may end in N"
        )
        entry.report(Diagnostic("bad-keyword", message, entry.place("name")))
    elif not side:
        message = f"the keyword {quoted(entry.name)} needs the card text that it stands for"
        entry.report(Diagnostic("bad-keyword", message, entry.place("name")))
    return entry


def ignored_codes(value: object, path: KeyPath) -> dict[str, KeyPath]:
    if value is None:
        return {}
    return dict.fromkeys(re.findall(r"[^\s,;/'\"\[\]]+", str(value)[:2000].lower()), path)


@cache
def _card_schema(game: str) -> Schema:
    return Schema(game_format(game).card_schema)


def _field_at(game: GameFormat, path: KeyPath) -> str:
    return "_".join(map(str, path[: 2 if path[0] in game.groups else 1]))


def _joined(
    into: str, tags: Mapping[str, str], record: Record, given: Fields, fields: Fields
) -> CardText | None:
    whole, parts = "", []
    for name, tag in tags.items():
        value, path = given.get(name), record.path_of(name)
        lines = list(enumerate(value)) if isinstance(value, list) else [(0, value)]
        for index, written in lines:
            if written is None:
                continue
            if isinstance(written, dict | list):
                fields[into] = written  # for the schema to refuse
                return None
            text = to_text(str(written), record.markup)
            if not text or (tag and whole.endswith(f"{tag} {text}".replace(f"{tag} {tag}", tag))):
                continue
            whole += "\n" if whole else ""
            if tag and index == 0 and not re.match(rf"(?i)\W?{tag[1:-1]} ?[\]:】］]", text):
                whole += f"{tag} "
            line_path = (*path, index) if isinstance(value, list) else path
            parts.append(TextPart(line_path, str(written), text, len(whole)))
            whole += text
    if not whole:
        return None
    fields[into] = whole
    return CardText(record, into, whole, tuple(parts))


def _drop_unprinted(entry: Entry, fields: Fields, unprinted: list[str]) -> None:
    for name in unprinted:
        if fields.pop(name):
            message = f'{_a(str(entry.category))} has no "{name}", so this is ignored'
            entry.report(Diagnostic("unused-field", message, entry.place(name), "warning"))


def _warn_of_unusual_words(game: GameFormat, entry: Entry, fields: Fields) -> None:
    for name, value in fields.items():
        if isinstance(value, list) and name in game.card_schema["properties"]:
            usual = game.card_schema["properties"][name]["items"].get("examples")
            for word in (word for word in value if usual and word not in usual):
                message = f"{quoted(word)} is not one of the game's {name}"
                place = _place_of_item(entry, name, word)
                hint = did_you_mean(word, usual)
                entry.report(Diagnostic("unusual-value", message, place, "warning", hint))


def _diagnostic(game: GameFormat, entry: Entry, violation: Violation) -> Diagnostic:
    name, message = _field_at(game, violation.path), violation.message
    place = entry.place(name)
    if violation.code == "missing-field":
        owner = _a(str(entry.category)) if name in game.numbers else "every card"
        if len(violation.path) > 1:
            owner = f"a card's {violation.path[0]}"
        message = f'{owner} needs "{violation.path[-1]}", and this one has none'
        if name not in entry.record.keys:
            place = entry.place("id")
    elif len(violation.path) > len(game.path_of(name)):
        place = _place_of_item(entry, name, violation.value)
    return Diagnostic(violation.code, message, place, hint=violation.hint)


def _place_of_item(entry: Entry, name: str, item: object) -> Place:
    """Lists are split and tidied, so an item is found by its spelling and not by its index."""
    place = entry.place(name)
    start, end = place.underline
    found = place.excerpt[start:end].lower().find(str(item))
    if found < 0:
        return place
    column = place.column if place.is_cell else place.column + found
    underline = (start + found, start + found + len(str(item)))
    return replace(place, column=column, underline=underline)


def _a(category: str) -> str:
    return f"{'an' if category[0] in 'aeiou' else 'a'} {category.title()}"
