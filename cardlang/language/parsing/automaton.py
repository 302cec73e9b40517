"""The LALR(1) automaton of a grammar, with every conflict left in.

Lark's own analysis takes half a minute for a game, as it keeps each item and lookahead as an
object. Here a state's rules form a trie, and a set of tokens is the bits of an integer.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush
from typing import NamedTuple

Rule = tuple[str, tuple[str, ...]]
"""A head and its symbols. A symbol that is no rule's head is a token."""


@dataclass(eq=False, slots=True)
class _Prefix:
    """The rules of one head that begin alike. In any state they share their lookahead."""

    head: str
    longer: dict[str, "_Prefix"] = field(default_factory=dict)
    ends: list[int] = field(default_factory=list)
    """The rules that are complete here."""
    first: int = 0
    """The tokens that can come next within these rules."""
    can_end: bool = False
    """Whether the rest can be empty."""


class State(NamedTuple):
    moves: dict[str, int]
    """The next state for each token and head."""
    reductions: dict[str, list[int]]
    """The rules that end here, by the token that may follow them."""


def states(rules: Sequence[Rule], start: str, end: str) -> list[State]:
    """The first is the one to start in."""
    roots = _tries(rules)
    tokens = sorted({end} | {each for _, body in rules for each in body if each not in roots})
    bits = {token: 1 << at for at, token in enumerate(tokens)}
    _find_first_tokens(roots, bits)
    whole = _Prefix("", {start: _Prefix("", can_end=True)})
    kernels, moves = _kernels(whole, roots)
    lookaheads = _lookaheads(kernels, moves, roots, bits[end])
    spelled: dict[int, list[str]] = {}
    found = []
    for following, lookahead in zip(moves, lookaheads, strict=True):
        reductions: dict[str, list[int]] = defaultdict(list)
        for prefix, allowed in lookahead.items():
            if prefix.ends:
                if allowed not in spelled:
                    spelled[allowed] = [token for token in tokens if allowed & bits[token]]
                for token in spelled[allowed]:
                    reductions[token] += prefix.ends
        found.append(State(following, reductions))
    return found


def _tries(rules: Sequence[Rule]) -> dict[str, _Prefix]:
    roots = {head: _Prefix(head) for head, _ in rules}
    for number, (head, body) in enumerate(rules):
        prefix = roots[head]
        for symbol in body:
            prefix = prefix.longer.setdefault(symbol, _Prefix(head))
        prefix.ends.append(number)
    return roots


def _find_first_tokens(roots: dict[str, _Prefix], bits: dict[str, int]) -> None:
    prefixes = list(roots.values())
    for prefix in prefixes:
        prefixes += prefix.longer.values()
    grew = True
    while grew:
        grew = False
        for prefix in reversed(prefixes):
            first, can_end = 0, bool(prefix.ends)
            for symbol, rest in prefix.longer.items():
                inner = roots.get(symbol)
                first |= inner.first if inner else bits[symbol]
                if inner and inner.can_end:
                    first, can_end = first | rest.first, can_end or rest.can_end
            grew |= (first, can_end) != (prefix.first, prefix.can_end)
            prefix.first, prefix.can_end = first, can_end


def _kernels(
    whole: _Prefix, roots: dict[str, _Prefix]
) -> tuple[list[tuple[_Prefix, ...]], list[dict[str, int]]]:
    """The LR(0) states: the prefixes that each has read, and where each symbol leads from it."""
    kernels: list[tuple[_Prefix, ...]] = [(whole,)]
    numbers = {frozenset(kernels[0]): 0}
    moves = []
    for kernel in kernels:
        prefixes = list(kernel)
        following: dict[str, list[_Prefix]] = {}
        for prefix in prefixes:
            for symbol, rest in prefix.longer.items():
                if symbol in following:
                    following[symbol].append(rest)
                    continue
                following[symbol] = [rest]
                if symbol in roots:
                    prefixes.append(roots[symbol])
        row = {}
        for symbol, reached in following.items():
            row[symbol] = numbers.setdefault(frozenset(reached), len(kernels))
            if row[symbol] == len(kernels):
                kernels.append(tuple(reached))
        moves.append(row)
    return kernels, moves


def _lookaheads(
    kernels: list[tuple[_Prefix, ...]],
    moves: list[dict[str, int]],
    roots: dict[str, _Prefix],
    end: int,
) -> list[dict[_Prefix, int]]:
    """For each prefix of each state, the tokens that can follow its head."""
    known: list[dict[_Prefix, int]] = [defaultdict(int) for _ in kernels]
    known[0][kernels[0][0]] = end
    gained = {0: {kernels[0][0]: None}}
    waiting = [0]
    while waiting:
        state = heappop(waiting)
        here, row, fresh = known[state], moves[state], gained[state]
        while fresh:
            prefix = next(iter(fresh))
            del fresh[prefix]
            allowed = here[prefix]
            for symbol, rest in prefix.longer.items():
                target = row[symbol]
                there = known[target]
                if allowed & ~there[rest]:
                    there[rest] |= allowed
                    if target not in gained:
                        gained[target] = {}
                        heappush(waiting, target)
                    gained[target][rest] = None
                if inner := roots.get(symbol):
                    after = rest.first | allowed if rest.can_end else rest.first
                    if after & ~here[inner]:
                        here[inner] |= after
                        fresh[inner] = None
        del gained[state]
    return known
