"""Finds the records of cards in JSON of any layout, and the values within a record."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from cardlang.formats.document import KeyPath
from cardlang.formats.game_format import BACK, folded, game_formats

Records = list[tuple[KeyPath, Any]]
Values = dict[str, tuple[KeyPath, Any]]
"""By label, each value of a record and the keys that lead to it."""

_WRAPPERS = ("en", "english", "name", "value")


def candidates(data: object) -> Iterator[Records]:
    """The whole cards at any depth; failing those, whatever stands where cards might."""
    if whole := _cards_within(data, ()):
        yield whole
    if isinstance(data, list):
        yield [((index,), record) for index, record in enumerate(data)]
    elif isinstance(data, dict):
        in_lists: Records = [
            ((key, index), record)
            for key, value in data.items()
            if isinstance(value, list) and value and isinstance(value[0], dict)
            for index, record in enumerate(value)
        ]
        named = [(p, r) for p, r in in_lists if p[0] in ("cards", "data", "results", "items")]
        yield named or in_lists
        yield [((key,), value) for key, value in data.items()]
        yield [((), data)]


def values_of(record: Mapping[str, Any]) -> Values:
    """`stats: {cost}` gives "cost", `back: {name}` "back name", and `text: {en}` "text"."""
    values: Values = {}
    for key, value in record.items():
        if not isinstance(value, dict | list):
            values[key] = (key,), value
        elif fields_named((key,)):
            values[key] = _unwrapped(key, value)
        else:
            values |= _grouped(key, value, record) or {key: ((key,), value)}
    return values


@lru_cache(maxsize=1024)
def fields_named(labels: tuple[str, ...]) -> frozenset[str]:
    """The fields that these keys stand for, in any game or shape."""
    games = game_formats()
    known = {game.field_by_heading.get(folded(label)) for game in games for label in labels}
    known |= {shape.keys.get(label) for g in games for shape in g.shapes for label in labels}
    return frozenset(filter(None, known))


def _unwrapped(key: str, value: object) -> tuple[KeyPath, Any]:
    if isinstance(value, dict) and (inner := next(filter(value.__contains__, _WRAPPERS), None)):
        return (key, inner), value[inner]
    return (key,), value


def _grouped(key: str, group: Any, record: Mapping[str, Any]) -> Values:
    """Empty unless it holds fields that the record lacks."""
    if isinstance(group, list):  # shops give `[{"name": "Cost", "value": "2"}]`
        pairs = [item for item in group if isinstance(item, dict) and "value" in item]
        listed = enumerate(pairs if len(pairs) == len(group) else ())
        inner: Values = {f"ext{p.get('name')}": ((key, n, "value"), p["value"]) for n, p in listed}
        return inner if fields_named(tuple(label[3:] for label in inner)) else {}
    prefix = f"{BACK} " if folded(key) == BACK else ""
    inner = {prefix + label: ((key, *path), v) for label, (path, v) in values_of(group).items()}
    adds, has = fields_named(tuple(inner)), fields_named(tuple(record))
    return inner if adds and adds.isdisjoint(has) else {}  # a set has a name and an id too


def _is_card(value: object) -> bool:
    if not isinstance(value, dict):
        return False
    fields = fields_named(tuple(value))
    if "name" not in fields or fields.isdisjoint({"cost", "power", "text"}):
        return False
    words = (_unwrapped(key, each)[1] for key, each in value.items())
    return any(isinstance(word, str) and _is_category(word[:20]) for word in words)


@lru_cache(maxsize=1024)
def _is_category(word: str) -> bool:
    return any(game.converters["category"](word) in game.printed for game in game_formats())


def _cards_within(data: object, path: KeyPath) -> Records:
    """What stands beside a card is taken for one too, so that it is not lost without a word."""
    if not isinstance(data, dict | list):
        return []
    items: Any = data.items() if isinstance(data, dict) else enumerate(data)
    children = [(key, child, _is_card(child)) for key, child in items]
    has_cards = any(is_card for _, _, is_card in children)
    found: Records = []
    for key, child, is_card in children:
        if not is_card and (inner := _cards_within(child, (*path, key))):
            found += inner
        elif has_cards and (isinstance(data, list) or isinstance(child, dict)):
            found.append(((*path, key), child))
    return found
