"""A letter where the grammar reads a number: the X of "where X is ...", or an action's N.

It is read as a number that no card prints, and an amount then takes that number's place.
"""

import re
from itertools import groupby, pairwise
from typing import Any, TypeVar

from cardlang.language import nodes as n
from cardlang.language.parsing.tokens import LINE, Token
from cardlang.language.problems import Refusal
from cardlang.language.tree import rewrite, walk, with_fields

T = TypeVar("T")

X = 7919
_UNKNOWN = re.compile(r"(?<![^\W\d])[Xx](,?000)?(?!\w)")
_AMOUNTS: dict[type, tuple[str, ...]] = {
    n.Quantity: ("least", "most"), n.Modify: ("by",), n.SetStat: ("to",), n.Limit: ("amount",),
    n.TotalAtMost: ("amount",), n.Mark: ("by",), n.Damage: ("amount",), n.Compare: ("right",),
    n.Perform: ("number",),
}  # fmt: skip


def is_unknown(value: object) -> bool:
    return type(value) is int and value != 0 and value % X == 0


def uses_of_unknown(said: object) -> int:
    """How many nodes have it in a field."""
    return sum(any(is_unknown(getattr(e, name)) for name in e.__match_args__) for e in walk(said))


def with_amount(said: T, amount: n.Amount) -> T:
    def known(node: Any) -> Any:
        for name in _AMOUNTS.get(type(node), ()):
            if is_unknown(value := getattr(node, name)):
                times = value // X
                whole = times * amount if isinstance(amount, int) else n.Scaled(times, 1, amount)
                node = with_fields(node, **{name: amount if times == 1 else whole})
        return node

    result = rewrite(said, known)
    if uses_of_unknown(result):
        raise Refusal("misplaced-number", "only a number in figures can stand here")
    return result


def with_unknowns(tokens: list[Token], text: str) -> list[Token]:
    """X is a number in the sentence of a "where X is", and on a line that pays X and uses it."""
    if not _UNKNOWN.search(text):
        return tokens
    result: list[Token] = []
    for _, run in groupby(tokens, lambda token: token.kind == LINE):
        line = list(run)
        kinds = [token.kind for token in line]
        ends = [at for at, pair in enumerate(pairwise(kinds)) if pair == ("where", "x")]
        spans = [
            (max(at for at in range(-1, end) if at < 0 or kinds[at] == "."), end) for end in ends
        ]
        is_paid = not ends and kinds.count("x") > 1 and "VARIABLE" not in kinds
        for at, token in enumerate(line):
            found = token.kind == "x" and _UNKNOWN.match(text, token.start)
            if found and (is_paid or any(start < at < end for start, end in spans)):
                result.append(Token("NUMBER", X * (1000 if found[1] else 1), *found.span()))
            elif not (result and token.end <= result[-1].end and is_unknown(result[-1].value)):
                result.append(token)
    return result
