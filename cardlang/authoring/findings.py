"""What a lint finds in an AST, and where the words for it stand in the text."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardlang.language.parsing.tokens import Token

Span = tuple[int, int]

_CLAUSE_ENDS = frozenset({".", ",", ":", ";", "if", "BULLET"})


@dataclass(frozen=True, slots=True)
class Finding:
    code: str
    message: str
    hint: str = ""
    clues: tuple[object, ...] = ()
    """The values or kinds of the tokens that it is about. The AST itself has no positions."""


def span_of(finding: Finding, tokens: Sequence[Token], tags: frozenset[str]) -> Span:
    """The shortest run of whole clauses that holds every clue; failing that, all the tokens."""
    clues = [clue for clue in finding.clues if any(_shows(token, clue) for token in tokens)]
    runs = [run for start in range(len(tokens)) if (run := _run_from(start, tokens, clues))]
    if not runs:
        return tokens[0].start, tokens[-1].end
    first, last = min(runs, key=lambda run: run[1] - run[0])
    ends = _CLAUSE_ENDS | tags
    while first and ends.isdisjoint((tokens[first].kind, tokens[first - 1].kind)):
        first -= 1
    while last + 1 < len(tokens) and ends.isdisjoint((tokens[last].kind, tokens[last + 1].kind)):
        last += 1
    return tokens[first].start, tokens[last].end


def _run_from(start: int, tokens: Sequence[Token], clues: list[object]) -> Span | None:
    missing = list(clues)
    for index in range(start, len(tokens)):
        found = next((clue for clue in missing if _shows(tokens[index], clue)), None)
        if found is not None:
            missing.remove(found)
            if not missing:
                return start, index
        elif index == start:
            break
    return None


def _shows(token: Token, clue: object) -> bool:
    return clue in (token.value, token.kind) or (clue == 0 and token.kind == "no")
