"""A log as JSON values, and back. Decoding checks each value against its field's type."""

from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum, EnumType
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

from cardlang.cards import CardDefinition, Deck
from cardlang.kernel.decisions import Option
from cardlang.kernel.events import Event
from cardlang.kernel.state import Zone
from cardlang.records.log import Log, Values

_T = TypeVar("_T")
_EVENTS: dict[str, type] = {kind.__name__: kind for kind in get_args(Event)}
_KINDS = {int: "a whole number", str: "text", bool: "true or false", NoneType: "null"}


def encode(log: Log) -> dict[str, Any]:
    """Each distinct card is written once, and stands elsewhere as its index in `definitions`."""
    # Tokens can be alike but for their keywords, and alike with the card that they copy.
    dealt = [(card, it.keywords) for card, it in zip(log.cards, log.printed, strict=True)]
    usual = dict(reversed(dealt))
    in_decks = [card for deck in log.decks for card in (deck.leader, *deck.cards)]
    copied = [it.copied for values in log.values.values() for it in values.values() if it.copied]
    others = {card: (card, usual.get(card, ())) for card in (*in_decks, *copied)}
    distinct = dict.fromkeys([*map(others.__getitem__, in_decks), *dealt, *others.values()])
    places = {entry: number for number, entry in enumerate(distinct)}
    index = {card: places[entry] for card, entry in others.items()}
    return {
        "game": log.game,
        "rules": _plain(log.rules),
        "seed": log.seed,
        "first": log.first,
        "ask_forced": log.ask_forced,
        **({} if log.asks_from is None else {"asks_from": log.asks_from}),
        "zones": _plain(log.zones),
        "definitions": [{**_plain(card), "keywords": list(words)} for card, words in distinct],
        "decks": [
            {"name": d.name, "leader": index[d.leader], "cards": [index[c] for c in d.cards]}
            for d in log.decks
        ],
        "dealt": [places[entry] for entry in dealt],
        "tokens": sorted(log.tokens),
        "answers": [list(answer) for answer in log.answers],
        "events": [_entry(log, number, index) for number in range(len(log.events))],
    }


def _entry(log: Log, number: int, index: Mapping[CardDefinition, int]) -> dict[str, Any]:
    event = log.events[number]
    entry = {"event": type(event).__name__, **_plain(event)}
    if number in log.captions:
        entry["caption"] = log.captions[number]
    for uid, values in log.values.get(number, {}).items():
        copied = {"copied": index[values.copied]} if values.copied else {}
        derived = {"card": uid, **_plain(values._replace(copied=None)), **copied}
        entry.setdefault("derived", []).append(derived)
    return entry


def decode(data: dict[str, Any]) -> Log:
    """Raises LookupError, TypeError or ValueError for data that `encode` cannot have made."""
    definitions = _typed(tuple[CardDefinition, ...], data["definitions"])
    printed = [
        Values(card.power, card.cost, card.counter, _typed(tuple[str, ...], entry["keywords"]))
        for card, entry in zip(definitions, data["definitions"], strict=True)
    ]
    entries = list(enumerate(data["events"]))
    answers = (dict(zip(Option._fields, answer, strict=False)) for answer in data["answers"])

    def indexes(numbers: object) -> tuple[int, ...]:
        for number in (listed := _typed(tuple[int, ...], numbers)):
            if number not in range(len(definitions)):
                raise ValueError(f"there is no card definition {number}")
        return listed

    def cards(numbers: object) -> tuple[CardDefinition, ...]:
        return tuple(definitions[number] for number in indexes(numbers))

    def derived(entry: Any) -> Values:
        values = _typed(Values, {**entry, "copied": None})
        return values._replace(copied=cards([entry["copied"]])[0]) if "copied" in entry else values

    return Log(
        game=_typed(str, data["game"]),
        rules=dict(data["rules"]),
        seed=_typed(int, data["seed"]),
        first=_typed(int, data["first"]),
        ask_forced=_typed(bool, data["ask_forced"]),
        zones={name: _typed(Zone, zone) for name, zone in dict(data["zones"]).items()},
        decks=tuple(
            Deck(cards([d["leader"]])[0], cards(d["cards"]), _typed(str, d["name"]))
            for d in data["decks"]
        ),
        cards=cards(data["dealt"]),
        printed=tuple(printed[number] for number in indexes(data["dealt"])),
        answers=tuple(_typed(Option, answer) for answer in answers),
        events=tuple(_event(entry, number) for number, entry in entries),
        values={
            number: {_typed(int, each["card"]): derived(each) for each in entry["derived"]}
            for number, entry in entries
            if "derived" in entry
        },
        captions={at: _typed(str, entry["caption"]) for at, entry in entries if "caption" in entry},
        tokens=frozenset(_typed(tuple[int, ...], data.get("tokens", []))),
        asks_from=_typed(int, data["asks_from"]) if "asks_from" in data else None,
    )


def _event(entry: Any, index: int) -> Event:
    name = entry.get("event") if isinstance(entry, dict) else None
    if not isinstance(name, str) or name not in _EVENTS:
        raise ValueError(f"event {index + 1} is of no kind that this cardlang knows")
    try:
        return cast(Event, _converted(_EVENTS[name], entry))
    except (TypeError, ValueError) as error:
        raise ValueError(f"in event {index + 1} ({name}), {error}") from error


def _plain(value: Any) -> Any:
    """Fields that have their default value are left out."""
    if isinstance(value, Enum):
        return value.value
    if is_dataclass(value) or hasattr(value, "_fields"):
        held = ((name, getattr(value, name), usual) for name, usual in _defaults(value.__class__))
        return {name: _plain(item) for name, item, usual in held if item != usual}
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return sorted(value)
    return [_plain(item) for item in value] if isinstance(value, tuple | list) else value


@cache
def _defaults(kind: Any) -> list[tuple[str, object]]:
    if is_dataclass(kind):
        return [(field.name, field.default) for field in fields(kind)]
    return [(name, kind._field_defaults.get(name, MISSING)) for name in kind._fields]


_hints = cache(get_type_hints)


def _typed(kind: type[_T], value: Any) -> _T:
    return cast(_T, _converted(kind, value))


def _converted(kind: Any, value: Any) -> Any:
    if kind in _KINDS:
        if type(value) is not kind:
            raise TypeError(f"{value!r:.40} is not {_KINDS[kind]}")
        return value
    parts = get_args(kind)
    if isinstance(kind, UnionType):
        return value if type(value) in parts else _converted(parts[0], value)
    if get_origin(kind) is tuple:
        if not isinstance(value, list):
            raise TypeError(f"{value!r:.40} is not a list")
        parts = parts[:1] * len(value) if parts[-1] is ... else parts
        return tuple([_converted(part, item) for part, item in zip(parts, value, strict=True)])
    if isinstance(kind, EnumType):
        return kind(value)
    if not isinstance(value, dict):
        raise TypeError(f"{value!r:.40} is not a set of fields")
    for name, usual in _defaults(kind):
        if usual is MISSING and name not in value:
            raise ValueError(f'"{name}" is missing')
    hints = _hints(kind).items()
    return kind(**{name: _converted(hint, value[name]) for name, hint in hints if name in value})
