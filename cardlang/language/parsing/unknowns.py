"""A letter where the grammar reads a number: the X of "where X is ...", or an action's N.

It is read as a number that no card prints, and an amount then takes that number's place.
"""

import re
from typing import Any, TypeVar

from cardlang.language import nodes as n
from cardlang.language.parsing.tokens import LINE, Token
from cardlang.language.problems import Refusal
from cardlang.language.tree import rewrite, walk, with_fields

T = TypeVar("T")

X = 7919
_UNKNOWN = re.compile(r"[Xx](,?000)?(?!\w)")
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
                node = with_fields(
                    node, **{name: amount if times == 1 else n.Scaled(times, 1, amount)}
                )
        return node

    result = rewrite(said, known)
    if uses_of_unknown(result):
        raise Refusal("misplaced-number", "only a number in figures can stand here")
    return result


def with_unknowns(tokens: list[Token], text: str) -> list[Token]:
    """Back from "where X is" to the start of its sentence, each X is a number."""
    if "here X" not in text and "here x" not in text:
        return tokens
    result: list[Token] = []
    for token in tokens:
        if token.kind == "x" and result and result[-1].kind == "where":
            at = len(result) - 1
            while at and result[at - 1].kind not in (".", LINE):
                at -= 1
                if (found := _UNKNOWN.match(text, result[at].start)) and result[at].kind == "x":
                    number = Token("NUMBER", X * (1000 if found[1] else 1), *found.span())
                    result[at : at + 1 + bool(found[1])] = [number]
        result.append(token)
    return result
