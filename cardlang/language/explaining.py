"""Says, in a designer's words, why text could not be parsed."""

from collections.abc import Iterable

from cardlang.language.driver import Stuck
from cardlang.language.problems import Problem
from cardlang.language.tables import END
from cardlang.language.tokens import UNKNOWN, Token

_OPENERS = {"[": "]", "{": "}", "(": ")", "<": ">", '"': '"'}
_DESCRIPTIONS = {
    "NUMBER": "a number", "NAME": "a [name]", "TYPE": "a {type}", "ATTRIBUTE": "an <attribute>",
    "KEYWORD": "a [keyword]", "TIMING": "a [timing]", "QUOTED": "text in quotation marks",
    "BULLET": 'a line that begins "•"', END: "the end of the ability",
}  # fmt: skip
_MOST_SUGGESTIONS = 6


def explain_stuck(
    stuck: Stuck, tokens: list[Token], text: str, words: frozenset[str], bracketed: tuple[str, ...]
) -> list[Problem]:
    for token in tokens:
        if token.kind == UNKNOWN and token.value in (*_OPENERS, *_OPENERS.values()):
            return [_unmatched(token)]
    problems = [
        _unknown(token, text, stuck.expected if index == stuck.index else words, words)
        for index, token in enumerate(tokens)
        if token.kind == UNKNOWN
    ]
    if misspelt := _misspelt_bracket(tokens[: stuck.index + 1], text, bracketed):
        return [misspelt, *problems]
    return problems or [_unexpected(stuck, tokens, text)]


def _nearest(typed: str, known: Iterable[str], cutoff: float = 0.75) -> str | None:
    from difflib import get_close_matches

    by_folded = {candidate.lower(): candidate for candidate in sorted(known)}
    matches = get_close_matches(typed.lower(), by_folded, 1, cutoff)
    return by_folded[matches[0]] if matches else None


def _unmatched(token: Token) -> Problem:
    mark = str(token.value)
    if mark in _OPENERS:
        message = f"this {mark} is never closed with {_OPENERS[mark]}"
    else:
        message = f"this {mark} closes nothing"
    return Problem("unclosed-bracket", message, token.start, token.end)


def _unknown(token: Token, text: str, likely: frozenset[str], words: frozenset[str]) -> Problem:
    typed = text[token.start : token.end]
    if not typed.isalpha():
        message = f'"{typed}" is not something that cards use'
        return Problem("unknown-symbol", message, token.start, token.end)
    stem, ending = (typed[:-1], "s") if typed.endswith("s") else (typed, "")
    plain = _nearest(stem, filter(str.islower, likely)) or _nearest(
        stem, filter(str.islower, words)
    )
    hint = ""
    if plain:
        spelled = plain + ("es" if ending and plain.endswith("sh") else ending * (plain[-1] != "s"))
        hint = f'did you mean "{spelled.capitalize() if typed[0].isupper() else spelled}"?'
    message = f'"{typed}" is not a word that cards use'
    return Problem("unknown-word", message, token.start, token.end, hint=hint)


def _misspelt_bracket(tokens: list[Token], text: str, bracketed: tuple[str, ...]) -> Problem | None:
    """Anything unknown in brackets is taken for a name, so the parse fails on it or just after."""
    for index, token in enumerate(tokens):
        heads = all(text[earlier.start] == "[" for earlier in tokens[:index])
        if token.kind != "NAME" or not (heads or index == len(tokens) - 1):
            continue
        known = _nearest(str(token.value), bracketed, 0.7)
        after_gain = index and tokens[index - 1].kind == "gain"
        if known or after_gain or (heads and index >= len(tokens) - 2):
            message = f"[{token.value}] is not a timing or a keyword"
            hint = f'did you mean "[{known}]"?' if known else ""
            return Problem("unknown-bracket", message, token.start, token.end, hint=hint)
    return None


def _unexpected(stuck: Stuck, tokens: list[Token], text: str) -> Problem:
    hint = ""
    if 0 < len(stuck.expected) <= _MOST_SUGGESTIONS:
        names = sorted(_DESCRIPTIONS.get(kind, f'"{kind}"') for kind in stuck.expected)
        hint = f"what can come here: {', '.join(names)}"
    if stuck.index == len(tokens):
        last = tokens[-1]
        return Problem("unfinished", "the text stops too soon", last.start, last.end, hint=hint)
    token = tokens[stuck.index]
    typed = " ".join(text[token.start : token.end].split())
    if stuck.index == 0:
        message = f'an ability cannot begin with "{typed}"'
    else:
        before = " ".join(text[tokens[max(0, stuck.index - 3)].start : token.start].split())
        message = f'"{typed}" is not understood after "{before}"'
    return Problem("not-understood", message, token.start, token.end, hint=hint)
