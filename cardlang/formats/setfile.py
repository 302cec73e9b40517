"""Set files, in YAML or JSON."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cardlang.formats.card_fields import read_card, unknown_key
from cardlang.formats.diagnostics import Diagnostic, Place, quoted, refusal
from cardlang.formats.document import Document, KeyPath
from cardlang.formats.entries import Entry, Origin, Word
from cardlang.formats.entry_reader import ignored_codes
from cardlang.formats.game_format import GameFormat, folded, game_format, game_formats
from cardlang.formats.limits import MAX_CARDS_IN_FILE
from cardlang.formats.own_words import read_words
from cardlang.formats.source import Source
from cardlang.formats.validation import Schema
from cardlang.formats.values import to_line, to_word
from cardlang.games import GAMES
from cardlang.language.spelling import did_you_mean

PROSE_KEYS = frozenset(
    {"id", "code", "name", "text", "effect", "ability", "skill", "trigger", "notes", "keywords.*"}
)
GAME_LINES = " or ".join(f'"game: {game}"' for game in GAMES)


@dataclass(frozen=True, slots=True)
class RuleBlock:
    """A file's `rules`, as yet unjudged. A preset's name alone stands as `{"preset": name}`."""

    settings: Mapping[str, object]
    place: Place


@dataclass(slots=True)
class CardFile:
    entries: list[Entry] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    """Those that belong to no one card."""
    header: dict[str, Any] = field(default_factory=dict)
    """A set file's keys other than `game` and `cards`."""
    rules: dict[str, RuleBlock] = field(default_factory=dict)
    """By game."""
    words: list[Entry] = field(default_factory=list)
    """The zones, keywords and tokens that it defines."""

    def adopt_diagnostics(self, document: Document) -> None:
        """Hand each mistake that the document's reader found to the card that it is in."""
        by_path = {entry.record.path: entry for entry in self.entries}
        for diagnostic, path in document.mistakes.items():
            owners = (by_path[path[:n]] for n in range(len(path) + 1) if path[:n] in by_path)
            if owner := next(owners, None):
                owner.report(diagnostic)
            else:
                self.diagnostics.append(diagnostic)

    def silence(self, codes: Mapping[str, KeyPath]) -> None:
        """For the whole file: its own warnings, and those of its cards and words."""
        self.diagnostics = [d for d in self.diagnostics if d.is_error or d.code not in codes]
        for entry in (*self.entries, *self.words):
            entry.ignored |= codes


def read_set(document: Document, only: KeyPath | None = None) -> CardFile:
    """The document's data must be a mapping. Raises InputError if no card can be read.

    With `only`, no card is read but the one at that path.
    """
    data = dict(document.data)
    found = CardFile()
    game = _game_of(document, found)
    properties = game.schema["properties"]
    for key in [key for key in data if key not in properties]:
        if folded(key) in properties and folded(key) not in data:
            continue
        if mistake := unknown_key(document, (key,), properties.keys() - data.keys(), "a set file"):
            found.diagnostics.append(mistake)
    keys = {folded(key): key for key in data} | {key: key for key in data}
    data = {key: data[keys[key]] for key in properties if data.get(keys.get(key, key)) is not None}
    data["game"] = game.name
    if isinstance(data.get("set"), dict):
        data["set"] = {k: to_line(v) for k, v in data["set"].items() if v is not None}
    elif isinstance(data.get("set"), str):
        data["set"] = {"name": data["set"]}
    lists = {"cards": {"type": "array"}, **{word.key: {} for word in Word}}  # each is read below
    outline = {"required": ["cards"], "properties": properties | lists}
    for each in Schema(outline).violations(data):
        place = document.place(each.path)
        found.diagnostics.append(Diagnostic(each.code, each.message, place, hint=each.hint))
    cards = data["cards"] if isinstance(data.get("cards"), list) else []
    require_few_enough(len(cards), document)
    for index, fields in enumerate(cards):
        path: KeyPath = (keys["cards"], index)
        if only not in (None, path):
            continue
        if isinstance(fields, dict):
            found.entries.append(read_card(game, fields, document, path, Origin.SET_FILE))
        elif fields is not None:
            found.diagnostics.append(not_a_card(fields, document, path))
    found.header = {key: value for key, value in data.items() if key not in ("game", "cards")}
    if isinstance(rules := data.get("rules"), str | dict):
        settings = {"preset": rules} if isinstance(rules, str) else rules
        found.rules[game.name] = RuleBlock(settings, document.place((keys["rules"],)))
    for word in (word for word in Word if word.key in data):
        path = (keys[word.key],)
        found.words += read_words(game, word, data[word.key], document, path, found.diagnostics)
    found.adopt_diagnostics(document)
    found.silence(ignored_codes(data.get("ignore"), (keys.get("ignore", ""),)))
    return found


def require_few_enough(count: int, file: Document | Source) -> None:
    if count > MAX_CARDS_IN_FILE:
        message = f"the file has more than the limit of {MAX_CARDS_IN_FILE:,} cards"
        raise refusal("file-too-large", message, Place(file.file), "split it into several files")


def not_a_card(value: object, document: Document, path: KeyPath) -> Diagnostic:
    message = f'a card must be fields such as "id" and "name", not {quoted(value)}'
    return Diagnostic("bad-value", message, document.place(path))


def game_named(written: object, place: Place) -> str:
    """Raises InputError unless this is a game's name, however it is spaced or capitalised."""
    name = folded(str(to_word(written))).removesuffix("tcg")
    name = name.removesuffix("cardgame").removesuffix("super")
    if name not in GAMES:
        message = f"{quoted(written)} is not a game that cardlang plays"
        hint = did_you_mean(name, GAMES, f"use {GAME_LINES}")
        raise refusal("unknown-game", message, place, hint)
    return name


def _game_of(document: Document, found: CardFile) -> GameFormat:
    key = next((key for key in document.data if folded(key) == "game"), "game")
    if (written := document.data.get(key)) is not None:
        return game_format(game_named(written, document.place((key,))))
    message = 'a set file needs "game", and this one has none'
    hint = f"add {GAME_LINES}"
    found.diagnostics.append(Diagnostic("missing-field", message, document.place(), hint=hint))
    return _likeliest_game(document.data.get("cards"))


def _likeliest_game(cards: object) -> GameFormat:
    listed = cards if isinstance(cards, list) else []
    categories = [str(card.get("category")).lower() for card in listed if isinstance(card, dict)]
    return max(game_formats(), key=lambda game: sum(c in game.printed for c in categories))
