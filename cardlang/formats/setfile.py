"""Set files, in YAML or JSON, and cards written with a set file's fields."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from cardlang.formats.diagnostics import Diagnostic, Place, quoted, refusal, suggested
from cardlang.formats.document import Document, KeyPath
from cardlang.formats.entries import Entry, Origin, Record
from cardlang.formats.entry_reader import ignored_codes, read_entry, read_keyword
from cardlang.formats.game_format import GameFormat, folded, game_format, game_formats
from cardlang.formats.limits import MAX_CARDS_IN_FILE
from cardlang.formats.source import Source
from cardlang.formats.validation import Schema
from cardlang.formats.values import to_line
from cardlang.games import DEFAULT_GAME, GAMES
from cardlang.language.spelling import did_you_mean, nearest

PROSE_KEYS = frozenset(
    {"id", "code", "name", "text", "effect", "ability", "skill", "trigger", "notes", "keywords.*"}
)
GAME_LINES = " or ".join(f'"game: {game}"' for game in GAMES)

_NOT_ABOUT_PLAY = frozenset(
    {"notes", "note", "comment", "comments", "rarity", "art", "artist", "illustrator", "image"}
    | {"flavor", "flavour", "flavortext", "flavourtext", "designer", "author", "status", "tags"}
    | {"description", "version", "schema", "era", "series"}
)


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
    keywords: list[Entry] = field(default_factory=list)
    """The keywords that it defines."""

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
        """For the whole file: its own warnings, and those of its cards and keywords."""
        self.diagnostics = [d for d in self.diagnostics if d.is_error or d.code not in codes]
        for entry in (*self.entries, *self.keywords):
            entry.ignored |= codes


def read_set(document: Document) -> CardFile:
    """The document's data must be a mapping. Raises InputError if no card can be read."""
    data = dict(document.data)
    found = CardFile()
    game = _game_of(document, found)
    properties = game.schema["properties"]
    for key in [key for key in data if key not in properties]:
        if folded(key) in properties and folded(key) not in data:
            continue
        if mistake := _unknown_key(document, (key,), properties.keys() - data.keys(), "a set file"):
            found.diagnostics.append(mistake)
    keys = {folded(key): key for key in data} | {key: key for key in data}
    data = {key: data[keys[key]] for key in properties if data.get(keys.get(key, key)) is not None}
    data["game"] = game.name
    if isinstance(data.get("set"), dict):
        data["set"] = {k: to_line(v) for k, v in data["set"].items() if v is not None}
    elif isinstance(data.get("set"), str):
        data["set"] = {"name": data["set"]}
    outline = {"required": ["cards"], "properties": properties | {"cards": {"type": "array"}}}
    for each in Schema(outline).violations(data):
        place = document.place(each.path)
        found.diagnostics.append(Diagnostic(each.code, each.message, place, hint=each.hint))
    cards = data["cards"] if isinstance(data.get("cards"), list) else []
    require_few_enough(len(cards), document)
    for index, fields in enumerate(cards):
        path = (keys["cards"], index)
        if isinstance(fields, dict):
            found.entries.append(_entry(game, fields, document, path, Origin.SET_FILE))
        elif fields is not None:
            found.diagnostics.append(not_a_card(fields, document, path))
    found.header = {key: value for key, value in data.items() if key not in ("game", "cards")}
    if isinstance(rules := data.get("rules"), str | dict):
        settings = {"preset": rules} if isinstance(rules, str) else rules
        found.rules[game.name] = RuleBlock(settings, document.place((keys["rules"],)))
    found.keywords = list(_keywords(game, data.get("keywords"), document, keys.get("keywords", "")))
    found.adopt_diagnostics(document)
    found.silence(ignored_codes(data.get("ignore"), (keys.get("ignore", ""),)))
    return found


def _keywords(game: GameFormat, defined: object, document: Document, key: str) -> Iterator[Entry]:
    """A mapping of each keyword to its text, or a list in which each has a `name` and a `text`."""
    if isinstance(defined, dict):
        for signature, text in defined.items():
            keys = dict.fromkeys(("name", "text"), str(signature))
            record = Record(document, (key,), keys, Origin.SET_FILE)
            yield read_keyword(game, record, signature, text)
    for index, each in enumerate(defined if isinstance(defined, list) else ()):
        fields = each if isinstance(each, dict) else {"name": each}
        record = Record(document, (key, index), {name: name for name in fields}, Origin.SET_FILE)
        yield read_keyword(game, record, fields.get("name"), fields.get("text"))


def card_from_fields(
    fields: Mapping[str, Any],
    defaults: Mapping[str, Any],
    document: Document,
    path: KeyPath,
    game: str = DEFAULT_GAME,
) -> Entry:
    """A made-up card: `fields`, which stand at `path` in the document, over `defaults`.

    A default number is left out where the category does not print it. If the entry's `card` is
    None, its `diagnostics` say why.
    """
    plain = {k: list(v) if isinstance(v, tuple) else v for k, v in defaults.items()}
    its_format = game_format(game)
    category = str(fields.get("category", plain.get("category"))).strip().lower()
    plain = dict.fromkeys(its_format.required_numbers(category), 0) | plain
    return _entry(its_format, fields, document, path, Origin.MADE_UP, plain)


def require_few_enough(count: int, file: Document | Source) -> None:
    if count > MAX_CARDS_IN_FILE:
        message = f"the file has more than the limit of {MAX_CARDS_IN_FILE:,} cards"
        raise refusal("file-too-large", message, Place(file.file), "split it into several files")


def not_a_card(value: object, document: Document, path: KeyPath) -> Diagnostic:
    message = f'a card must be fields such as "id" and "name", not {quoted(value)}'
    return Diagnostic("bad-value", message, document.place(path))


def game_named(written: object, place: Place) -> str:
    """Raises InputError unless this is a game's name, however it is spaced or capitalised."""
    name = folded(str(written)).removesuffix("cardgame").removesuffix("super")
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


def _entry(
    game: GameFormat,
    fields: Mapping[str, Any],
    document: Document,
    path: KeyPath,
    origin: Origin,
    defaults: Mapping[str, Any] | None = None,
) -> Entry:
    fields, paths, mistakes = _flattened(game, fields, document, path)
    keys: dict[str, str] = {}
    unknown = []
    for key in sorted(fields, key=lambda key: key not in game.headings):
        name = key if key in game.headings else game.field_by_heading.get(folded(key))
        if name == game.family and key != name and str(fields[key]).lower() in game.printed:
            name = "category"
        if name is None or (name in keys and name in ("id", "name") and folded(key) != name):
            unknown.append(key)
        elif name in keys:
            message = f"{quoted(key)} and {quoted(keys[name])} are the same field"
            place = document.place(path + paths[key], key=True)
            mistakes.append(Diagnostic("duplicate-key", message, place, hint="keep one"))
        else:
            keys[name] = key
    for key in unknown:
        absent = {h: name for h, name in game.field_by_heading.items() if name not in keys}
        if len(paths[key]) > 1:
            grouped = (game.path_of(name) for name in absent.values())
            absent = {steps[-1]: steps[-1] for steps in grouped if len(steps) > 1}
        if mistake := _unknown_key(document, path + paths[key], absent, "a card"):
            mistakes.append(mistake)
    given = {name: fields[key] for name, key in keys.items()}
    record = Record(document, path, {name: paths[key] for name, key in keys.items()}, origin)
    entry = read_entry(game, record, given, defaults)
    # A misspelt field is one mistake, and not also a missing field.
    for name in filter(None, (suggested(mistake.hint) for mistake in mistakes)):
        for found in [each for each in entry.diagnostics if each.code == "missing-field"]:
            if f'"{name}"' in found.message:
                entry.diagnostics.remove(found)
    for mistake in mistakes:
        entry.report(mistake)
    return entry


def _flattened(
    game: GameFormat, fields: Mapping[str, Any], document: Document, path: KeyPath
) -> tuple[dict[str, Any], dict[str, KeyPath], list[Diagnostic]]:
    """The values with `back: {name}` as `back_name`, the keys that lead to each, and mistakes."""
    flat: dict[str, Any] = {}
    paths: dict[str, KeyPath] = {}
    mistakes = []
    for key, value in fields.items():
        if key.lower() not in game.groups:
            flat[key], paths[key] = value, (key,)
        elif isinstance(value, dict):
            for inner in value:
                name = f"{key.lower()}_{inner}"
                flat[name], paths[name] = value[inner], (key, inner)
        elif value is not None:
            message = f'"{key}" must be fields such as "name" and "text", not {quoted(value)}'
            mistakes.append(Diagnostic("bad-value", message, document.place((*path, key))))
    return flat, paths, mistakes


def _unknown_key(
    document: Document, path: KeyPath, absent: Collection[str], owner: str
) -> Diagnostic | None:
    """An error if the key looks like one that is absent, since its value would be lost."""
    key = str(path[-1])
    may_be_text = folded(key) == "description" and "text" in absent
    if (folded(key) in _NOT_ABOUT_PLAY and not may_be_text) or key.startswith(("x-", "_")):
        return None
    message = f"{quoted(key)} is not a field of {owner}"
    place = document.place(path, key=True)
    if match := nearest(folded(key), absent, cutoff=0.74):
        meant = absent[match] if isinstance(absent, Mapping) else match
        return Diagnostic("misspelt-field", message, place, hint=f'did you mean "{meant}"?')
    hint = 'begin a field of your own with "x-"'
    return Diagnostic("unknown-field", f"{message}, so it is ignored", place, "warning", hint)
