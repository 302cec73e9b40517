"""The ways to mend a draft's punctuation, near the word at which the grammar gives up."""

from collections.abc import Iterator
from itertools import pairwise

from cardlang.language.parsing.tokens import UNKNOWN, Readings, Token

_REACH = 4
"""The grammar reads on for a few words after a mark that is stray or missing."""
_COSTS = frozenset({"rest", "trash", "discard", "return", "pay", "sacrifice", "ACTION"})
_OPENERS = _COSTS | {
    "draw", "ko", "play", "add", "place", "put", "send", "look", "reveal", "give", "set", "choose",
    "shuffle", "negate", "untap", "mill", "bounce", "search", "switch",
    "you", "your", "this", "that", "it", "they", "up", "all", "if", "otherwise", "additionally",
}  # fmt: skip
_OWNED = frozenset({"power", "cost", "base", "effect", "type", "name", "color", "TIMING", "attack"})
_ONE_CARD = frozenset({"this", "leader"})
_MARKS = frozenset({",", ";", ":", ".", "-", "and", "or", "then", "BULLET"})


def mendings(tokens: list[Token], stuck: int) -> Iterator[list[list[Token]]]:
    """For each place, the nearest first, the tokens with each mark that could be meant there."""
    if any(token.kind == UNKNOWN for token in tokens[stuck : stuck + 1]):
        return
    for at in range(min(stuck, len(tokens) - 1), max(stuck - _REACH, 0), -1):
        for marks, taken in _changes(tokens, at, stuck):
            here = tokens[at]
            place = here.start, here.end if taken else here.start
            yield [
                [*tokens[:at], *(Token(m, m, *place) for m in mark.split()), *tokens[at + taken :]]
                for mark in marks
            ]
        if mended := _apostrophe(tokens, at):
            yield [mended]


def _changes(tokens: list[Token], at: int, stuck: int) -> Iterator[tuple[tuple[str, ...], int]]:
    """The marks that could stand here, and how many tokens they replace."""
    kind, last = tokens[at].kind, tokens[at - 1].kind
    following = tokens[at + 1].kind if at + 1 < len(tokens) else ""
    if kind == ";" or (kind == "." and (at == stuck or following in ("and", "or", "but"))):
        yield (",",), 1
    elif (
        kind == ","
        and last != "."
        and (following not in _OPENERS or at == stuck or following == "if")
    ):
        yield ("",), 1
    elif kind in (":", "-") and at == stuck and following in _OPENERS:
        yield (",",), 1
    elif kind in _OPENERS and last not in _MARKS:
        yield (",", *[":"] * _may_be_a_cost(tokens[:at])), 0
        yield (".",), 0


def with_cost_marks(tokens: list[Token]) -> list[Token]:
    """A dash or a semicolon may stand for the colon after a cost. After an offer, it does."""
    for at, (mark, following) in enumerate(pairwise(tokens)):
        if mark.kind in (";", "-") and following.kind in _OPENERS and _may_be_a_cost(tokens[:at]):
            is_offer = any(token.kind == "may" for token in tokens[:at])
            is_followed_up = following.kind in ("if", "otherwise", "additionally")
            if not (is_followed_up or any(token.kind == ":" for token in tokens[at:])):
                either = Readings(((":", ":"), (mark.kind, mark.kind)), in_order=is_offer)
                return [*tokens[:at], mark._replace(value=either), *tokens[at + 1 :]]
    return tokens


def _may_be_a_cost(before: list[Token]) -> bool:
    """A run-on "rest this card draw 1" may lack a comma or a colon, which differ."""
    words = [t.kind for t in before if t.kind.islower() or t.kind in (".", ":", "ACTION")]
    words = [word for word in words if word not in ("you", "may") and word[0] != "["]
    return bool(words) and words[0] in _COSTS and not {".", ":"} & set(words)


def _apostrophe(tokens: list[Token], at: int) -> list[Token]:
    """ "Your Leaders power" lacks one, and "2 Character's" has one too many."""
    noun, token = tokens[at - 1 : at + 1]
    if noun.kind not in ("card", "character", "leader", "stage", "event", "player", "don"):
        return []
    if token.kind == "'s":
        return [*tokens[: at - 1], noun._replace(inflected=True, end=token.end), *tokens[at + 1 :]]
    is_one = not _ONE_CARD.isdisjoint(each.kind for each in tokens[max(at - 2, 0) : at])
    if (noun.inflected or token.kind == "type") and (token.kind in _OWNED or noun.kind == "player"):
        owner = noun._replace(inflected=not is_one and noun.kind != "player")
        return [*tokens[: at - 1], owner, noun._replace(kind="'s", value="'s"), *tokens[at:]]
    return []
