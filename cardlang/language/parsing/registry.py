"""Finds the builder of each grammar rule: the function that has the rule's name.

A builder whose first parameter is `tokens` is also given the tokens that its rule covers.
"""

import sys
from collections.abc import Callable
from types import FunctionType, ModuleType
from typing import Any


class Rules(dict[str, Callable[..., Any]]):
    """A module's `rule` holds the builders that need no function of their own."""

    def constants(self, **values: object) -> None:
        for name, value in values.items():
            self[name] = _constant(value)

    def lists(self, *names: str) -> None:
        for name in names:
            self[name] = lambda *items: items


def builders_in(*modules: ModuleType | str) -> Rules:
    found = Rules()
    for module in modules:
        names = vars(sys.modules[module] if isinstance(module, str) else module)
        own = {
            name.rstrip("_"): value
            for name, value in names.items()
            if isinstance(value, FunctionType) and value.__module__ == names["__name__"]
            if not name.startswith("_")
        } | names.get("rule", {})
        assert not found.keys() & own.keys(), found.keys() & own.keys()
        found.update(own)
    for builder in found.values():
        if isinstance(builder, FunctionType) and builder.__code__.co_varnames[:1] == ("tokens",):
            builder.wants_tokens = True  # type: ignore[attr-defined]
    return found


def _constant(value: object) -> Callable[[], object]:
    return lambda: value
