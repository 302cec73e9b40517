"""Collects builder functions under the names of their grammar rules."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])


class Rules(dict[str, Callable[..., Any]]):
    def __call__(self, function: Function) -> Function:
        self[function.__name__.rstrip("_")] = function
        return function

    def with_tokens(self, function: Function) -> Function:
        """The function's first argument is the tokens that the rule covers."""
        function.wants_tokens = True  # type: ignore[attr-defined]
        return self(function)

    def each_with_tokens(self, **functions: Callable[..., Any]) -> None:
        for name, function in functions.items():
            function.wants_tokens = True  # type: ignore[attr-defined]
            self[name] = function

    def constants(self, **values: object) -> None:
        for name, value in values.items():
            self[name] = _constant(value)

    def lists(self, *names: str) -> None:
        for name in names:
            self[name] = lambda *items: items

    @classmethod
    def merged(cls, parts: Iterable["Rules"]) -> "Rules":
        whole = cls()
        for part in parts:
            assert not whole.keys() & part.keys(), whole.keys() & part.keys()
            whole.update(part)
        return whole


def _constant(value: object) -> Callable[[], object]:
    return lambda: value
