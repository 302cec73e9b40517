"""Generic passes over the AST."""

from collections.abc import Callable, Iterator
from dataclasses import is_dataclass, replace
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")


def walk(node: object) -> Iterator[Any]:
    """Every node at or under this node or tuple, parents first."""
    waiting = [node]
    while waiting:
        item = waiting.pop()
        if isinstance(item, tuple):
            waiting += item[::-1]
        elif (children := _children_last_first(type(item))) is not None:  # type: ignore[arg-type]
            yield item
            waiting += [getattr(item, name) for name in children]


@cache
def _children_last_first(kind: type) -> tuple[str, ...] | None:
    names: tuple[str, ...] = getattr(kind, "__match_args__", ())
    return names[::-1] if names or is_dataclass(kind) else None


def map_children(node: T, change: Callable[[Any], Any]) -> T:
    """A copy with `change` applied to each child, in the order of the fields."""
    if isinstance(node, tuple):
        return tuple([change(item) for item in node])  # type: ignore[return-value]
    changes = {}
    for name in _field_names(node):
        old = getattr(node, name)
        if old is None or old == () or isinstance(old, int | str):
            continue
        if (new := change(old)) is not old:
            changes[name] = new
    return replace(node, **changes) if changes else node  # type: ignore[type-var]


def with_fields(node: T, **fields: object) -> T:
    """`dataclasses.replace`, for a node that is known to have these fields but not its class."""
    return replace(node, **fields)  # type: ignore[type-var]


def rewrite(node: T, change: Callable[[Any], Any]) -> T:
    """A copy with `change` applied to every node, children first."""
    changed: T = change(map_children(node, lambda child: rewrite(child, change)))
    return changed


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
