"""Deck lists, in the spellings that deck builders export and people type."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardlang.cards import CardDefinition, Deck
from cardlang.formats.deck_data import (
    ID_LIKE,
    NOT_PLAYED,
    Listed,
    copies,
    deck_table,
    is_deck_object,
    listed_in,
)
from cardlang.formats.diagnostics import Diagnostic, Place, quoted, raise_errors, refusal
from cardlang.formats.document import Document
from cardlang.formats.json_reader import JsonDocument
from cardlang.formats.limits import MAX_DECK_CARDS, MAX_DECK_CHARACTERS
from cardlang.formats.source import FilePath, Source, read_source

if TYPE_CHECKING:
    from cardlang.formats.library import Library

_NOT_LOADED = "give its file with --cards"
_COUNT = r"(?P<count>\d{1,9})(?!\d)"
_TIMES = r"[x×*]"
_ID = r"(?P<id>[^\s()\[\],;]+)"
_SPELLINGS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_COUNT}\s*{_TIMES}?\s*{_ID}",
        rf"{_COUNT}[\s,;]+{_ID}",
        rf"{_COUNT}\s*{_TIMES}?\s.*[(\[]{_ID}[)\]].*",
        rf"{_COUNT}\s*{_TIMES}?[\s,;]*{_ID}[\s,;].*",
        rf"{_COUNT}[\s,;]+{_ID}[\s,;].*",
        rf"{_COUNT}\s*{_TIMES}?\s.*\s{_ID}",
        rf"{_ID}\s*[:,;]\s*{_COUNT}",
        rf"{_ID}\s(?:.*\s)?\(?{_TIMES}\s*{_COUNT}\)?",
        rf"{_ID}\s+(?:- )?{_COUNT}",
        rf"{_ID}\s+\({_COUNT}\)",
        rf"{_TIMES}{_COUNT}\s+{_ID}(?:\s.*)?",
        _ID,
        rf"{_ID}\s+\D*",
        rf"\D*[(\[]{_ID}[)\]]",
    )
]
_SECTION = (
    r"(?:leaders?|characters?|events?|stages?|battles?|extras?|unisons?|main|deck|cards"
    r"|z[- ]?(?:deck|cards?|leaders?|battles?|extras?|unisons?)|(?:side|maybe) ?(?:board)?"
    r"|considering|total|don(?:!!)?)(?: (?:deck|cards?|list))?"
)
_HEADING = re.compile(
    rf"\W*(?:\d+ ?x? ?)?{_SECTION}\W*(?:x ?)?(?:\d+(?: cards?)?\W*)?|\W+|\D*:", re.IGNORECASE
)
_LABEL = re.compile(rf"(?:[-•*]\s+|{_SECTION}\s*:\s*)", re.IGNORECASE)
_SIDE_DECK = re.compile(
    rf"^[^\w\n]{{0,9}}(?:{NOT_PLAYED}) ?(?:deck|board)?(?::|[^a-z\n]{{0,20}}(?:cards\W?)?$)"
    r".*?(?=^[^\w\n]{0,9}(?:main|leader)|\Z)",
    re.IGNORECASE | re.MULTILINE | re.DOTALL,
)
_COMMENT = re.compile(r"(?:^|\s)(?:#(?!\w{0,20}-?\d)|//).*")
_TWO_NAMES = re.compile(rf"\w[^#/]* // [^#/]+ [(\[]{ID_LIKE.pattern}[)\]] *")
"""A Leader's front and back, which is no comment."""
_SAME_CHARACTERS = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys('\u200b\ufeff\xa0\u3000"', " ")
)
_RUN_TOGETHER = re.compile(rf"\s*+(?:\d++{_TIMES}[^\s,;]++\s*+){{2,}}+", re.IGNORECASE)
"""A simulator's list, pasted where its line breaks became spaces."""
_LONGEST_LINE = 300
_UNDERLINING = re.compile(r"(?m)^_+|_+$")
_JSON_SHAPES = 'a deck in JSON is a list of ids, or has a "leader" and ids with their counts'


@dataclass(frozen=True, slots=True)
class _Line:
    count: int
    id: str
    place: Place
    is_side_deck: bool = False


@dataclass(slots=True)
class DeckReading:
    """`deck` is None if there are errors. Whether it is legal is for the rulebook to say."""

    file: str
    deck: Deck | None = None
    diagnostics: list[Diagnostic] = field(default_factory=list)
    places: dict[str, Place] = field(default_factory=dict)
    """Where each card is first listed, by its id in the library."""
    lines: list[tuple[CardDefinition, int, Place]] = field(default_factory=list)
    """Each card that was found, with its copies and where its id stands, errors or not."""
    mentions: list[tuple[str, Place]] = field(default_factory=list)
    """Wherever a card of the library is named, even one with errors or in a side deck."""

    def refuse(self, code: str, message: str, place: Place, **more: Any) -> None:
        self.diagnostics.append(Diagnostic(code, message, place, **more))


def load_deck(path: FilePath, library: "Library") -> Deck:
    """Raises InputError, with every mistake in the list."""
    reading = read_deck(path, library)
    raise_errors(reading.diagnostics)
    assert reading.deck is not None
    return reading.deck


def read_deck(path: FilePath, library: "Library") -> DeckReading:
    """Raises InputError only if the file cannot be read at all."""
    return read_deck_text(read_source(path), library)


def read_deck_text(source: Source, library: "Library") -> DeckReading:
    """As `read_deck`, for a list that is already in memory."""
    if len(source.text) > MAX_DECK_CHARACTERS:
        message = f"a deck list has at most {MAX_DECK_CHARACTERS:,} characters"
        raise refusal("file-too-large", message, Place(source.file))
    reading = DeckReading(source.file)
    total = 0
    for line in _lines(source, library, reading):
        total += line.count
        if total > MAX_DECK_CARDS or len(reading.diagnostics) > MAX_DECK_CARDS:
            message = f"the list has more than the limit of {MAX_DECK_CARDS:,} cards"
            raise refusal("out-of-range", message, line.place)
        if line.count and (card := _card(line, library, reading)):
            if line.is_side_deck and not card.category.startswith("z-"):
                continue  # some players call the Z-Deck a side deck, and only that is played
            reading.places.setdefault(card.id, line.place)
            reading.lines.append((card, line.count, line.place))
    if not reading.diagnostics:
        _assemble(reading)
    elif not reading.lines and len(reading.diagnostics) > 1:  # no slips: a set is not loaded
        for at, found in enumerate(reading.diagnostics):
            if found.code == "unknown-card":
                reading.diagnostics[at] = replace(found, hint=_NOT_LOADED)
    return reading


def looks_like_deck_list(source: Source) -> bool:
    lines = [line.strip() for line in source.text[:8192].split("\n") if line.strip()]
    counted = re.compile(rf"\d+ ?{_TIMES} ?\S+$|(?:\d+ ?{_TIMES}? .*?)?{ID_LIKE.pattern}", re.I)
    return sum(bool(counted.match(line[:_LONGEST_LINE])) for line in lines) * 2 >= len(lines)


def side_deck_line(source: Source) -> int | None:
    """The number of the line that heads the first side deck."""
    found = _SIDE_DECK.search(source.text.translate(_SAME_CHARACTERS))
    return source.place(found.start()).line if found else None


def _lines(source: Source, library: "Library", reading: DeckReading) -> Iterator[_Line]:
    if re.match(r'\s*[{\[]\s*[{"\]]', source.text) or source.file.lower().endswith(".json"):
        return _json_lines(JsonDocument(source), library, reading)
    if table := deck_table(source):
        return _listed_lines(*table, reading)
    return _text_lines(source, library, reading)


def _listed_lines(
    document: Document, listed: list[Listed], reading: DeckReading
) -> Iterator[_Line]:
    for path, card_id, written in listed:
        place = document.place(path, key=path[-1] == card_id)
        if (count := copies(written)) is None:
            reading.refuse("bad-deck-line", f"{quoted(written)} is not a number of copies", place)
        is_side_deck = any(re.search(NOT_PLAYED, str(key).lower()) for key in path)
        yield _Line(count or 0, card_id, place, is_side_deck)


def _json_lines(document: Document, library: "Library", reading: DeckReading) -> Iterator[_Line]:
    listed = list(listed_in(document.data))
    if is_deck_object(document.data) or any(count != 1 for _, _, count in listed):
        yield from _listed_lines(document, listed, reading)
        return
    if not isinstance(document.data, list) or not all(isinstance(x, str) for x in document.data):
        raise refusal("bad-deck-line", _JSON_SHAPES, document.place())
    for index, written in enumerate(document.data):
        card_id = written.strip()
        if index or library.find(card_id) or ID_LIKE.fullmatch(card_id):
            yield _Line(1, card_id, document.place((index,)))


def _text_lines(source: Source, library: "Library", reading: DeckReading) -> Iterator[_Line]:
    started, whole = False, source.text.translate(_SAME_CHARACTERS)
    whole = _UNDERLINING.sub(lambda marks: "-" * len(marks[0]), whole)
    side_decks = [range(*found.span()) for found in _SIDE_DECK.finditer(whole)]
    for text, start in _items(whole):
        spelt = [m for s in _SPELLINGS if len(text) <= _LONGEST_LINE and (m := s.fullmatch(text))]
        match = next((m for m in spelt if _is_known(m["id"], library)), None)
        if match is None and len(text) <= _LONGEST_LINE and _HEADING.fullmatch(text):
            continue
        # Before the first card, a line that has no count is the deck's title.
        unknown = [m for m in spelt if started or "count" in m.groupdict() or m[0] == m["id"]]
        match = match or next((m for m in unknown if ID_LIKE.fullmatch(m["id"])), None)
        if match is None and re.fullmatch(rf"\d+ ?{_TIMES} ?\S+", text, re.IGNORECASE) and spelt:
            match = spelt[0]
        if match and (doubt := _doubt(text, match, library)):
            place = source.place(start, start + len(text))
            reading.refuse(
                "bad-deck-line", doubt, place, hint='give each card a line, as "4xAB01-002"'
            )
            started = True
            yield _Line(0, "", place)
        elif match:
            started = True
            place = source.place(start + match.start("id"), start + match.end("id"))
            is_side_deck = any(start in span for span in side_decks)
            yield _Line(int(match.groupdict().get("count", 1)), match["id"], place, is_side_deck)
        elif started or re.match(rf"-?\d+ ?(?:{_TIMES}|\s)", text):
            message = f"{quoted(text)} is not a number of copies and a card's id"
            place = source.place(start, start + len(text))
            hint = 'write it as "4xAB01-002"'
            reading.refuse("bad-deck-line", message, place, hint=hint)
            yield _Line(0, "", place)


def _doubt(text: str, match: re.Match[str], library: "Library") -> str:
    """Why the words that a spelling takes for the card's name may be more than that."""
    others = ID_LIKE.findall(re.sub(r"(?<!\w)\d+[xX]", " ", text))
    if len({entry.id for entry in map(library.find, (match["id"], *others)) if entry}) > 1:
        return "this line names several cards"
    last = re.search(rf"\s{_TIMES}(\d+)$", text)
    if last and "count" in match.groupdict() and int(last[1]) != int(match["count"]):
        return "this line has two numbers of copies"
    return ""


def _is_known(written: str, library: "Library") -> bool:
    return bool(library.find(written) or library.find_token(written))


def _items(text: str) -> Iterator[tuple[str, int]]:
    """Each line, or each part of a line that lists several cards, with its offset."""
    several = re.compile(rf"\S+ ?: ?\d+|\d+ ?{_TIMES} ?\S+|\d+ \S+-\S+", re.IGNORECASE)
    for line in re.finditer(r"[^\n]+", text):
        content = _COMMENT.sub("", line[0])
        is_short = len(line[0]) <= _LONGEST_LINE
        if is_short and _TWO_NAMES.fullmatch(line[0]) and not ID_LIKE.search(content):
            content = line[0]
        if _RUN_TOGETHER.fullmatch(content):
            content = re.sub(r"\s(?=\d+[x×*])", ",", content, flags=re.IGNORECASE)
        parts = [part for part in re.finditer(r"[^,;]+", content) if part[0].strip()]
        if all(len(p[0]) <= _LONGEST_LINE and several.fullmatch(p[0].strip()) for p in parts):
            pieces = [(part[0], part.start()) for part in parts]
        else:
            pieces = [(content.rstrip(",; \t"), 0)]
        for piece, offset in pieces:
            item = piece.lstrip()
            if (label := _LABEL.match(item)) and not _HEADING.fullmatch(item[:_LONGEST_LINE]):
                item = item[label.end() :]
            if item.strip():
                yield item.rstrip(), line.start() + offset + len(piece) - len(item)


def _card(line: _Line, library: "Library", reading: DeckReading) -> CardDefinition | None:
    entry = library.find(line.id)
    if entry is None and library.find_token(line.id):
        message = f"{quoted(line.id)} is a token, and a token cannot be in a deck"
        reading.refuse("token-in-deck", message, line.place, hint="other cards play it")
        return None
    if entry is None or entry.id is None:
        message = f"no card with the id {quoted(line.id)} is loaded"
        hint = library.suggest(line.id, _NOT_LOADED)
        reading.refuse("unknown-card", message, line.place, hint=hint, card=line.id)
        return None
    reading.mentions.append((entry.id, line.place))
    if entry.card is None and entry.id not in reading.places:
        reading.diagnostics += [mistake for mistake in entry.diagnostics if mistake.is_error]
        reading.places[entry.id] = line.place
    return entry.card


def _assemble(reading: DeckReading) -> None:
    each_copy = [(card, place) for card, count, place in reading.lines for _ in range(count)]
    leaders = [(card, place) for card, place in each_copy if card.category == "leader"]
    if not leaders:
        message = "the deck has no Leader" if each_copy else "the file lists no cards"
        hint = 'list one card a line, as "4xAB01-002", the Leader among them'
        reading.refuse("no-leader", message, Place(reading.file), hint=hint)
    elif len(leaders) > 1:
        card, place = leaders[1]
        message = f"a deck has one Leader, and this one has {len(leaders)}"
        reading.refuse("several-leaders", message, place, card=card.id, card_name=card.name)
    else:
        leader = leaders[0][0]
        for card, _, place in reading.lines:
            if card.game != leader.game:
                message = f"this is a {card.game} card, and the Leader is a {leader.game} card"
                reading.refuse("mixed-games", message, place, card=card.id)
        if not reading.diagnostics:
            cards = tuple(card for card, _ in each_copy if card is not leader)
            reading.deck = Deck(leader, cards, Path(reading.file).stem)
