"""Reads the text that defines a set's keyword. Its own grammar says which sort it is."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import TYPE_CHECKING

from cardlang.language import nodes as n
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.driver import Stuck
from cardlang.language.parsing.tokens import LINE, Token
from cardlang.language.problems import Problem, Refusal
from cardlang.language.tree import walk

if TYPE_CHECKING:
    from cardlang.language.parser import Parser

MOST_NODES = 2000
"""In one action, with all the actions that it is made of."""
_MARK = Token("DEFINITION", "", 0, 0)
_DRAW = s.Clause((n.Draw(n.Quantity(1, 1)),))


class Sort(Enum):
    ABILITY = "an ability"
    ACTION = "an action"
    CONDITION = "a condition"
    TIMING = "a timing"
    LABEL = "a label"


@dataclass(frozen=True, slots=True)
class Definition:
    sort: Sort
    abilities: tuple[n.Ability, ...] = ()
    steps: tuple[n.Step, ...] = ()
    takes_cards: bool = False
    """Its steps say "it" of a card that they do not name."""
    heading: s.Heading | None = None
    problems: tuple[Problem, ...] = ()


def read_definition(text: str, category: str | None, parser: "Parser") -> Definition:
    if not text.strip():
        return Definition(Sort.LABEL)
    reading = parser.read_known(text, category)
    is_draft = any(problem.code == "draft-wording" for problem in reading.problems)
    as_ability = Definition(Sort.ABILITY, reading.abilities or (), problems=reading.problems)
    codes = {problem.code for problem in reading.problems if problem.severity == "error"}
    if (reading.abilities and not is_draft) or "circular-keyword" in codes:
        return as_ability
    refusals: list[tuple[Sort, Refusal]] = []
    for each in (parser, parser.loose):
        for sort, read in ((Sort.CONDITION, read_heading), (Sort.ACTION, _action)):
            try:
                return read(text, each)
            except Stuck:
                continue
            except Refusal as refusal:
                refusals.append((sort, refusal))
        if reading.abilities:
            return as_ability
    if not refusals or "bad-keyword" in codes:
        return as_ability
    sort, first = refusals[0]
    span = first.span if first.span and first.span[1] else (0, len(text))
    return Definition(sort, problems=(Problem(first.code, first.message, *span, hint=first.hint),))


def _tokens(text: str, parser: "Parser") -> list[Token]:
    problems: list[Problem] = []
    tokens = parser.tokens(text, problems)
    if any(problem.severity == "error" for problem in problems):
        raise Stuck(0)
    return tokens


def read_heading(text: str, parser: "Parser") -> Definition:
    """It is tried before a simple effect, which leaves one way to read it or none."""
    tokens = [_MARK, *(token for token in _tokens(text, parser) if token.kind != LINE)]
    statements, refusals = parser.statements(tokens)
    found: dict[object, s.Heading] = {}
    for statement in statements:
        meanings = parser.meanings_of(_before_an_effect(statement, parser), refusals)
        found.update(dict.fromkeys(meanings.keys() - found.keys(), statement.heading))
    if len(found) != 1:
        raise refusals[0] if not found else Refusal("ambiguous", "this can be read in two ways")
    (heading,) = found.values()
    is_timing = heading.lead or heading.timings
    return Definition(Sort.TIMING if is_timing else Sort.CONDITION, heading=heading)


def _before_an_effect(statement: s.Statement, parser: "Parser") -> s.Statement:
    head = statement.heading
    replaces = any(getattr(item, "replaces", False) for item in head.lead)
    effect = s.Sentence(None, (replace(_DRAW, instead=s.Instead(None) if replaces else None),))
    timings = () if head.lead else (min(parser.dialect.vocabulary.activated_timings),)
    return replace(statement, heading=replace(head, timings=timings), sentences=(effect,))


def _action(text: str, parser: "Parser") -> Definition:
    parts = parser.parts(_tokens(text, parser))
    if len(parts) != 1:
        raise Stuck(0)
    (worded,) = parser.only_reading([_MARK, _MARK._replace(kind=":"), *parts[0]])
    (ability,) = parser.custom.spelled_out(worded, None, parser)
    assert isinstance(ability, n.Activated | n.Triggered)
    if sum(1 for _ in walk(ability)) > MOST_NODES:
        raise Refusal("bad-keyword", "this action is made of too many others")
    return Definition(Sort.ACTION, (), ability.steps, isinstance(ability, n.Triggered))
