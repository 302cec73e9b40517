"""An LR driver that forks at every conflict, and so finds every way to read a list of tokens."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from cardlang.language.parsing.tables import END, Production, Tables
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import Refusal

MOST_FORKS = 1_000
MOST_STEPS = 20_000
"""The forks of an ability, summed over its words. The longest printed lists need a third of it."""

Derivation = tuple[Production, list[Any], int, int]
"""A production, the tokens and derivations under it, and which of the tokens it covers."""
_Stack = tuple[int, Any, Any, int]
"""A state, its value, the stack below, and how many tokens it holds. Forks share their tails."""


class Stuck(Exception):
    """No reading gets past the token at `index`."""

    def __init__(self, index: int, expected: Callable[[], frozenset[str]] = frozenset) -> None:
        super().__init__(index)
        self.index = index
        self._expected = expected

    @cached_property
    def expected(self) -> frozenset[str]:
        """The kinds of token that could stand there. It costs many times as much as a parse."""
        return self._expected()


def derivations(tables: Tables, tokens: Sequence[Token]) -> list[Derivation]:
    stacks: list[_Stack] = [(tables.start, None, None, 0)]
    steps = 0
    for index, token in enumerate([*tokens, Token(END, "", 0, 0)]):
        following = _advance(tables, stacks, token)
        if not following:
            raise Stuck(index, partial(_expected, tables, stacks))
        steps += len(following)
        if len(following) > MOST_FORKS or steps > MOST_STEPS:
            raise Refusal("ambiguous", "this can be read in too many ways: use shorter sentences")
        stacks = following
    return [stack[1] for stack in stacks]


def _advance(tables: Tables, stacks: list[_Stack], token: Token) -> list[_Stack]:
    indexed, gotos, productions = tables.indexed, tables.gotos, tables.productions
    kind = token.kind
    accept = tables.accept if kind == END else None
    shifted: list[_Stack] = []
    work = stacks[:]
    while work:
        stack = state, value, under, held = work.pop()
        for action in (indexed[state] or tables.actions(state)).get(kind, ()):
            if action >= 0:
                shifted.append((action, token, stack, held + 1))
                continue
            production = productions[~action]
            length = production.length
            children, below = ([value], under) if length else ([], stack)
            while length > 1:
                children.insert(0, below[1])
                below, length = below[2], length - 1
            derivation = production, children, below[3], held
            work.append((gotos[below[0]][production.head], derivation, below, held))
        if state == accept:
            shifted.append(stack)
    return shifted


def _expected(tables: Tables, stacks: list[_Stack]) -> frozenset[str]:
    offered = {kind for stack in stacks for kind in tables.actions(stack[0])}
    return frozenset(kind for kind in offered if _advance(tables, stacks, Token(kind, "", 0, 0)))


class Builder:
    """Turns derivations into values, with one function a rule."""

    def __init__(self, functions: Mapping[str, Callable[..., Any]], tokens: list[Token]) -> None:
        self.functions = functions
        self.tokens = tokens
        self.built: dict[int, Any] = {}  # readings share most of their parts

    def build(self, derivation: Derivation) -> Any:
        production, _, start, end = derivation
        function = self.functions.get(production.builder)
        if function is None:  # the rule only passes on its one part
            (value,) = self._arguments(derivation)
            return value
        if (key := id(derivation)) in self.built:
            return self.built[key]
        arguments = self._arguments(derivation) if production.kept else ()
        try:
            if hasattr(function, "wants_tokens"):
                value = function(self.tokens[start:end], *arguments)
            else:
                value = function(*arguments)
        except Refusal as refusal:
            if refusal.span is None and start < end:
                refusal.span = self.tokens[start].start, self.tokens[end - 1].end
            raise
        self.built[key] = value
        return value

    def _arguments(self, derivation: Derivation) -> list[Any]:
        children = derivation[1]
        arguments: list[Any] = []
        for index in derivation[0].kept:
            if index < 0:
                arguments.append(None)
            elif type(child := children[index]) is Token:
                arguments.append(child.value)
            elif child[0].builder[0] == "_":
                arguments += self._arguments(child)
            else:
                arguments.append(self.build(child))
        return arguments
