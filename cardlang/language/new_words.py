"""Finds the words of a refused ability that its set could define, and shows the lines to add."""

import re

from cardlang.language.corrections import Trial
from cardlang.language.parsing.driver import Stuck
from cardlang.language.parsing.surface import Span
from cardlang.language.parsing.tokens import UNKNOWN, Token, tidy

_NAME = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+){0,3}(?: \d{1,6})?")
_NUMBER = re.compile(r" \d+$")
_OWNERS = frozenset({"your", "their", "'s", "the"})
_PREPOSITIONS = frozenset({"in", "into", "to", "from", "on", "top", "bottom"})
_BEFORE_A_VERB = frozenset({".", ",", ":", ";", "then", "and", "may", "must", "you", "BULLET"})
_BEFORE_A_KEYWORD = frozenset({"gain", "get", "have", "lose", "with", "without"})
_AFTER_A_NUMBER = frozenset({".", ",", ":", ";", "and", "then", "for", "if", "this", "during"})


def can_name(words: str) -> bool:
    return bool(_NAME.fullmatch(tidy(words)))


def keyword_hint(words: str) -> str:
    signature = _NUMBER.sub(" N", tidy(words))
    line = f'{signature[0].upper()}{signature[1:]}: "..."'
    return f"if it is your own keyword, define it in the set file:\n  keywords:\n    {line}"


def new_keyword(stuck: Stuck, trial: Trial) -> tuple[Span, str] | None:
    """An unknown word in the place of a verb, a timing or a keyword."""
    tokens, at = trial.tokens, stuck.index
    if at >= len(tokens) or tokens[at].kind != UNKNOWN or not trial.typed(tokens[at]).isalpha():
        return None
    last = tokens[at - 1].kind if at else "."
    is_titled = _is_titled(tokens[at], trial)
    is_verb = last in (*_BEFORE_A_VERB, *trial.parser.dialect.tags)
    if not (is_verb or (is_titled and last in _BEFORE_A_KEYWORD)):
        return None
    end = at + 1
    while is_titled and end < len(tokens) and _is_titled(tokens[end], trial, UNKNOWN):
        end += 1
    span = tokens[at].start, tokens[end - 1].end
    ahead = [*(token.kind for token in tokens[end : end + 2]), ".", "."]
    if not (is_titled or ahead[0] in ("NUMBER", "up", "this", "a", "all", "it", *_AFTER_A_NUMBER)):
        return None
    takes_number = ahead[0] == "NUMBER" and ahead[1] in _AFTER_A_NUMBER
    return span, keyword_hint(trial.text[slice(*span)] + " 1" * takes_number)


def new_zone(stuck: Stuck, trial: Trial) -> tuple[Span, str] | None:
    """Capitalised words after "in your" or the like, among which the grammar gives up."""
    tokens = trial.tokens
    first = end = min(stuck.index, len(tokens))
    while first and _is_titled(tokens[first - 1], trial) and tokens[first - 1].kind not in _OWNERS:
        first -= 1
    while end < len(tokens) and _is_titled(tokens[end], trial):
        end += 1
    before = [token.kind for token in tokens[:first] if token.kind not in (*_OWNERS, "opponent")]
    place = before[-2:-1] if before[-1:] == ["of"] else before[-1:]
    if not any(token.kind == UNKNOWN for token in tokens[first:end]):
        return None
    if not (_PREPOSITIONS.intersection(place) and tokens[first - 1].kind in _OWNERS):
        return None
    if end < len(tokens) and tokens[end].kind in ("card", "character", "battle", "type", "leader"):
        return None
    span = tokens[first].start, tokens[end - 1].end
    line = f"zones: [{tidy(trial.text[slice(*span)])}]"
    return span, f"if it is your own zone, name it in the set file:\n  {line}"


def _is_titled(token: Token, trial: Trial, kind: str = "") -> bool:
    typed = trial.typed(token)
    return typed.replace(" ", "").isalpha() and typed[0].isupper() and kind in ("", token.kind)
