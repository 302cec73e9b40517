"""Generic passes over the AST."""

from collections.abc import Callable, Iterator
from dataclasses import is_dataclass, replace
from operator import attrgetter, is_
from typing import Any, TypeVar

T = TypeVar("T")


_LEAVES = frozenset({str, int, bool, type(None)})


class _Getters(dict[type, Callable[[Any], tuple[Any, ...]] | None]):
    """For each class of node, what gives its fields in order. Other classes have None."""

    def __missing__(self, kind: type) -> Callable[[Any], tuple[Any, ...]] | None:
        names: tuple[str, ...] = getattr(kind, "__match_args__", ())
        if getattr(kind, "is_opaque", False):
            self[kind] = lambda node: ()
        elif names[1:]:
            self[kind] = attrgetter(*names)
        elif names or is_dataclass(kind):
            self[kind] = lambda node: tuple([getattr(node, name) for name in names])
        else:
            self[kind] = None
        return self[kind]


_FIELDS = _Getters()


def walk(node: object) -> Iterator[Any]:
    """Every node at or under this node or tuple, parents first."""
    found: list[Any] = []
    _gather((node,), found)
    return iter(found)


def walk_with_quotes(node: object) -> Iterator[Any]:
    """`walk`, which also goes into the abilities that an ability gives in quotes."""
    for each in walk(node):
        yield each
        if getattr(each, "is_opaque", False):
            yield from walk_with_quotes(each.abilities)


def _gather(items: tuple[Any, ...], found: list[Any]) -> None:
    for item in items:
        kind = type(item)
        if kind in _LEAVES:
            continue
        if isinstance(item, tuple):
            if item:
                _gather(item, found)
        elif fields := _FIELDS[kind]:
            found.append(item)
            _gather(fields(item), found)


def map_children(node: T, change: Callable[[Any], Any]) -> T:
    """A copy with `change` applied to each child, in the order of the fields."""
    if isinstance(node, tuple):
        new = [change(item) for item in node]
        return node if all(map(is_, new, node)) else tuple(new)  # type: ignore[return-value]
    if not (fields := _FIELDS[type(node)]):
        return node
    old = fields(node)
    new = [
        each if type(each) in _LEAVES or each == () or isinstance(each, str) else change(each)
        for each in old
    ]
    return node if all(map(is_, new, old)) else type(node)(*new)


def duplicate(node: T) -> T:
    """`copy.copy`, at a fraction of its cost."""
    return type(node)(*_FIELDS[type(node)](node))  # type: ignore[misc]


def with_fields(node: T, **fields: object) -> T:
    """`dataclasses.replace`, for a node that is known to have these fields but not its class."""
    return replace(node, **fields)  # type: ignore[type-var]


def rewrite(node: T, change: Callable[[Any], Any]) -> T:
    """A copy with `change` applied to every node, children first."""

    def changed(part: Any) -> Any:
        return change(map_children(part, changed))

    return changed(node)  # type: ignore[no-any-return]


def to_data(node: object) -> Any:
    """The AST as JSON values: each node is an object with its class under `node`."""
    if isinstance(node, tuple):
        return [to_data(item) for item in node]
    if is_dataclass(node):
        fields = {name: to_data(getattr(node, name)) for name in _field_names(node)}
        return {"node": type(node).__name__, **fields}
    return str(node) if isinstance(node, str) else node


def _field_names(node: object) -> tuple[str, ...]:
    return getattr(type(node), "__match_args__", ())
