"""Reads the zones, keywords and tokens that a set or a scenario defines."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from cardlang.cards import NO_GLOSSARY
from cardlang.formats.card_fields import read_card, unknown_key
from cardlang.formats.diagnostics import Diagnostic, quoted
from cardlang.formats.document import Document, KeyPath
from cardlang.formats.entries import Entry, Origin, Record, Word
from cardlang.formats.entry_reader import joined_text
from cardlang.formats.game_format import Fields, GameFormat, folded
from cardlang.formats.limits import MAX_WORDS_IN_FILE
from cardlang.formats.values import to_line
from cardlang.games import rulebook
from cardlang.language.parsing.tokens import UNKNOWN, name_key, split_signature

_NAME = re.compile(r"[^\W\d_][^\[\]{}<>()]{0,60}")
_ZONE_NAME = re.compile(r"[^\W\d_](?:[\w '’!&-]{0,59}\w)?")
_TOKEN_NAME = re.compile(r"[^\[\]{}<>]+")
_KEYWORD_KEYS = ("name", "text")
_UNNAMED = "token"
_FORMS = {
    Word.ZONE: "a list of names",
    Word.KEYWORD: "a mapping of each keyword to its text",
    Word.TOKEN: 'a list of cards, each with fields such as "name" and "power"',
}


def read_words(
    game: GameFormat,
    word: Word,
    written: object,
    document: Document,
    path: KeyPath,
    mistakes: list[Diagnostic],
) -> list[Entry]:
    """The value of `zones`, `keywords` or `tokens`. What is wrong in its form joins `mistakes`."""
    items = _items(word, written, path)
    if len(items) > MAX_WORDS_IN_FILE:
        message = f"the file has more than the limit of {MAX_WORDS_IN_FILE:,} {word.key}"
        mistakes.append(Diagnostic("file-too-large", message, document.place(path)))
        return []
    entries = []
    for at, name, value in items:
        if entry := _READERS[word](game, document, at, name, value):
            entries.append(entry)
        else:
            message = f'"{word.key}" must be {_FORMS[word]}, and {quoted(value)} does not fit'
            mistakes.append(Diagnostic("bad-value", message, document.place(at)))
    return entries


def _items(word: Word, written: object, path: KeyPath) -> list[tuple[KeyPath, str | None, object]]:
    """Where each one stands, the key that names it if there is one, and its value."""
    if isinstance(written, list):
        return [((*path, at), None, item) for at, item in enumerate(written) if item is not None]
    if isinstance(written, dict) and not (word is Word.TOKEN and "name" in written):
        return [((*path, key), str(key), value) for key, value in written.items()]
    if isinstance(written, str) and word is Word.ZONE:
        return [(path, None, name) for name in written.split(",")]
    return [] if written is None else [(path, None, written)]


def _zone(
    game: GameFormat, document: Document, path: KeyPath, key: str | None, value: object
) -> Entry | None:
    if key is not None or not isinstance(value, str):
        return None
    return read_zone(game, Record(document, path, {}, Origin.SET_FILE), value)


def _keyword(
    game: GameFormat, document: Document, path: KeyPath, key: str | None, value: object
) -> Entry | None:
    """In a list, it is a `name` with a `text`, one entry of the mapping, or a label's name."""
    if key is not None:
        return read_keyword(game, Record(document, path, {}, Origin.SET_FILE), key, value)
    if not isinstance(value, dict):
        is_label = isinstance(value, str) and isinstance(path[-1], int)
        return _keyword(game, document, path, str(value), None) if is_label else None
    if len(value) == 1 and value.keys().isdisjoint(_KEYWORD_KEYS):
        [(name, text)] = value.items()
        return _keyword(game, document, (*path, name), str(name), text)
    record = Record(document, path, {name: name for name in value}, Origin.SET_FILE)
    entry = read_keyword(game, record, value.get("name"), value.get("text"))
    absent = [name for name in _KEYWORD_KEYS if name not in value]
    for name in (name for name in value if name not in _KEYWORD_KEYS):
        if mistake := unknown_key(document, (*path, name), absent, "a keyword"):
            # It may hold the text, without which this would pass for a label.
            entry.report(replace(mistake, severity="error") if absent else mistake)
    return entry


def _token(
    game: GameFormat, document: Document, path: KeyPath, key: str | None, value: object
) -> Entry | None:
    if not isinstance(value, dict):
        return None
    defaults = token_defaults(game) | ({"name": key} if key else {})
    return as_token(game, read_card(game, value, document, path, Origin.SET_FILE, defaults))


_READERS = {Word.ZONE: _zone, Word.KEYWORD: _keyword, Word.TOKEN: _token}


def read_zone(game: GameFormat, record: Record, name: object) -> Entry:
    entry = _named(game, record, name, Word.ZONE)
    rules = rulebook(game.name)
    vocabulary = rules.dialect.vocabulary
    own = {*rules.zones, *vocabulary.holds, *vocabulary.kinds, *rules.colors, "play", "game"}
    bare = re.sub(r"(?i) (?:area|zone|pile|cards?)$", "", entry.name)
    if not _ZONE_NAME.fullmatch(entry.name):
        _refuse(entry, "a zone's name is a word or a few")
    elif _is_among(bare, own) or _is_in_brackets(entry):
        _refuse(entry, "the game has that word already")
    return entry


def read_keyword(game: GameFormat, record: Record, signature: object, text: object) -> Entry:
    """A set's own keyword, whose `name` is as it was written: `Plunder N`."""
    entry = _named(game, record, signature, Word.KEYWORD)
    fields: Fields = {}
    side = joined_text("text", {"text": ""}, record, {"text": text}, fields)
    entry.texts = [side] if side else []
    if not _NAME.fullmatch(entry.name):
        _refuse(entry, "a keyword is a word or a few, and may end in N")
    elif not isinstance(fields.get("text", ""), str):
        _refuse(entry, "it needs the card text that it stands for, or none if it is a label")
    elif split_signature(entry.name)[1].isdigit():
        _refuse(entry, 'write "N" for its number')
    elif _is_in_brackets(entry):
        _refuse(entry, "the game has it already")
    return entry


def token_defaults(game: GameFormat) -> Fields:
    return {"id": _UNNAMED, "category": game.token_categories[0], "cost": 0}


def as_token(game: GameFormat, entry: Entry) -> Entry:
    """A card that was read over `token_defaults`. "Wisp Token" is the token `Wisp`."""
    entry.word, entry.id = Word.TOKEN, None
    entry.name = re.sub(r"(?i) tokens?$", "", entry.name)
    entry.diagnostics = [replace(found, card=None) for found in entry.diagnostics]
    if card := entry.card:
        card_id = token_id(entry.name) if card.id == _UNNAMED else card.id
        entry.card = replace(card, id=card_id, name=entry.name)
    rules = rulebook(game.name)
    if entry.category not in (None, *game.token_categories):
        message = f'a token\'s "category" is {" or ".join(game.token_categories)}'
        entry.report(Diagnostic("bad-token", message, entry.place("category")))
    elif entry.name and not _TOKEN_NAME.fullmatch(entry.name):
        _refuse(entry, "a token's name has no brackets")
    elif entry.name and (
        _is_among(entry.name, {*rules.dialect.vocabulary.kinds, *rules.colors, Word.TOKEN})
        or _is_in_brackets(entry)
    ):
        _refuse(entry, "the game has that word already")
    return entry


def token_id(name: str) -> str:
    """Of a token that is given none."""
    return name.replace(" ", "-")


def word_key(word: Entry) -> str:
    """Text cannot tell apart two words that have the same, even of different sorts."""
    return name_key(split_signature(word.name)[0] if word.word is Word.KEYWORD else word.name)


def definition_of(word: Entry) -> object:
    """Equal for two entries of one name that define the same."""
    if word.word is Word.TOKEN:
        return word.card and replace(word.card, glossary=NO_GLOSSARY)
    return word.word, name_key(word.name), word.text


def conflicts(words: Iterable[Entry]) -> Iterator[tuple[Entry, Entry]]:
    """Each word that an earlier one defines differently, with that one."""
    last: dict[tuple[str, str], Entry] = {}
    for word in (word for word in words if not word.has_errors):
        earlier = last.get(key := (word.game, word_key(word)), word)
        last[key] = word
        if definition_of(earlier) != definition_of(word):
            yield word, earlier


def defined_twice(words: Iterable[Entry]) -> Iterator[Diagnostic]:
    """Errors, for the words of one file."""
    for word, earlier in conflicts(words):
        where = earlier.place("name").in_its_file
        message = f"{quoted(word.name)} is already defined differently, as a {earlier.word} {where}"
        hint = "keep one, or rename the other"
        yield word.diagnostic("defined-twice", message, word.place("name"), hint=hint)


def _named(game: GameFormat, record: Record, name: object, word: Word) -> Entry:
    written = str(to_line(name) or "").strip(" []")
    return Entry(record, game.name, name=written[:200], word=word)


def _is_among(name: str, words: Iterable[str]) -> bool:
    return folded(name).removesuffix("s") in {folded(word).removesuffix("s") for word in words}


def _is_in_brackets(entry: Entry) -> bool:
    """Whether it is one of the game's own keywords, timings or conditions."""
    parser, name = rulebook(entry.game).parser, split_signature(entry.name)[0]
    kinds = {parser.tokens(f"[{name}{number}]")[0].kind for number in ("", " 1")}
    return bool(kinds - {"NAME", UNKNOWN})


def _refuse(entry: Entry, cause: str) -> None:
    name = f"[{entry.name}]" if entry.word is Word.KEYWORD else quoted(entry.name)
    message = f"the {entry.word} {name} cannot be defined: {cause}"
    codes = {Word.ZONE: "bad-zone", Word.KEYWORD: "bad-keyword", Word.TOKEN: "bad-token"}
    assert entry.word is not None
    entry.report(Diagnostic(codes[entry.word], message, entry.place("name")))
