"""Gives bullets to the options of a "Choose one:" that are set apart in some other way."""

import re
from collections.abc import Callable

from cardlang.language.parsing.tokens import LINE, Readings, Token

_INVITATION = re.compile(
    r"choose(?P<count> (?:up to )?NUMBER(?: or more| or both)?)?"
    r"(?: of the following| from the following| of that)?(?: effect| option)?"
    r"(?P<mark>(?: [:;,.-])?(?: LINE)+| [:;-])(?= )"
)
_LABEL = re.compile(r"(?<![^\s:;,.])(?:\(?(?:[1-9]|[A-Ea-e])\)|[1-9][.:](?= )|[>*-](?= ?[A-Za-z]))")
_LONGEST_INVITATION = 12
_BETWEEN = frozenset({",", ";", "or", "/", LINE})
_Cuts = list[tuple[int, int]]
"""For each option, the stretch of tokens before it that its bullet replaces."""


def with_bullets(tokens: list[Token], text: str, begins: Callable[[Token], bool]) -> list[Token]:
    """`begins` says whether a token can begin another ability."""
    for at in reversed([at for at, token in enumerate(tokens) if token.kind == "choose"]):
        said = " ".join(token.kind for token in tokens[at : at + _LONGEST_INVITATION])
        if not (found := _INVITATION.match(said)):
            continue
        first = at + len(found[0].split())
        ends = (k for k in range(first, len(tokens)) if tokens[k - 1].kind in (LINE, "."))
        end = next((k for k in ends if begins(tokens[k])), len(tokens))
        end -= tokens[end - 1].kind == LINE
        if not (options := _options(tokens[first:end], text, LINE in found["mark"])):
            continue
        mark = tokens[first - len(found["mark"].split())]
        one = [] if found["count"] else [tokens[at]._replace(kind="NUMBER", value=1)]
        words = [tokens[at], *one, *tokens[at + 1 : at + 1 + len((found["count"] or "").split())]]
        tokens = [*tokens[:at], *words, mark._replace(kind=":", value=":"), *options, *tokens[end:]]
    return tokens


def _options(tokens: list[Token], text: str, on_lines: bool) -> list[Token]:
    if not tokens or tokens[0].kind == "BULLET":
        return _without_ors(tokens)
    cuts = _at_labels(tokens, text) or _at_marks(tokens, on_lines)
    if len(cuts) < 2:
        return []
    done: list[Token] = []
    for (start, first), (end, _) in zip(cuts, [*cuts[1:], (len(tokens), 0)], strict=True):
        if first >= end:
            return []
        done += [Token("BULLET", "", tokens[start].start, tokens[first].start), *tokens[first:end]]
    return _with_doubtful_end(_without_ors(done))


def _at_labels(tokens: list[Token], text: str) -> _Cuts:
    """ "1) ... 2) ...", "a) ... b) ...", or the same mark before each."""
    cuts: _Cuts = []
    expected = ""
    for at, token in enumerate(tokens):
        found = _LABEL.match(text, token.start)
        if found and (found[0] == expected if cuts else at == 0):
            cuts.append((at, sum(each.start < found.end() for each in tokens)))
            expected = "".join(chr(ord(c) + 1) if c.isalnum() else c for c in found[0])
    return cuts


def _at_marks(tokens: list[Token], on_lines: bool) -> _Cuts:
    """The strongest sort of break among them is the one between the options."""
    kinds = [token.kind for token in tokens]
    breaks = [[LINE]] * on_lines + [[";", "or"], [".", "or"], [LINE, "or"], ["/"], [";"]]
    for mark in breaks:
        starts = [at for at in range(1, len(kinds)) if kinds[at : at + len(mark)] == mark]
        if mark == [";", "or"] and starts:  # "A; B; or C"
            starts = [at for at in range(starts[-1] + 1) if kinds[at] == ";"]
        if mark == [LINE]:
            starts = [at for at in starts if kinds[at + 1 : at + 2] not in (["then"], [LINE])]
        if starts:
            return [(0, 0), *((at, _past_joiners(kinds, at + 1)) for at in starts)]
    return []


def _past_joiners(kinds: list[str], at: int) -> int:
    while at < len(kinds) and kinds[at] in ("or", ","):
        at += 1
    return at


def _without_ors(tokens: list[Token]) -> list[Token]:
    """A bullet says all that an "or" before it does."""
    done: list[Token] = []
    for token in tokens:
        while token.kind == "BULLET" and done and done[-1].kind in (*_BETWEEN, "BULLET"):
            done.pop()
        done.append(token)
    return done


def _with_doubtful_end(tokens: list[Token]) -> list[Token]:
    """A "Then" on the last option's line may follow that option, or any."""
    last = max(at for at, token in enumerate(tokens) if token.kind == "BULLET")
    for at in range(last, len(tokens) - 1):
        if tokens[at].kind == "." and tokens[at + 1].kind in ("then", "afterward", "additionally"):
            either = Readings(((".", "."), ("BREAK", "")), in_order=False)
            return [*tokens[:at], tokens[at]._replace(value=either), *tokens[at + 1 :]]
    return tokens
