"""Timings, keywords, names and types that are typed in brackets or quotes other than their own."""

import re
from collections.abc import Callable, Mapping, Sequence

from cardlang.language.parsing.tokens import Symbol, Token, fold, reminder_key, tidy

_ENCLOSED = re.compile(
    r"""\[\[[^\[\]\n]+\]\] | \[[^\[\]\n]+\] | \*\*[^*\n]+\*\* | \*[^*\s][^*\n]*(?<!\ )\*
      | (?:<<|[《«])[^<>》»\n]+(?:>>|[》»]) | <(?![ =\d])[^<>\n]+> | \{[^{}\n]+\} | \([^()\n]+\)
      | "[^"\n]+" | (?<![\w'!.])'(?=[A-Z])(?:[^'\n]|'s\b)+'(?!\w) | [「『][^」』\n]+[」』]""",
    re.VERBOSE,
)
_MARKS = "[]*<>《》«»{}()\"'「」『』"
_TITLE = re.compile(r"(?:[A-Z][\w.'!&-]*)(?: (?:[A-Z\d][\w.'!&-]*|of|the|de|no|and|&))*")
_ALSO_QUOTED = r'(?:(?:,? or |, )"[^"\n]+")*'
_PART_OF_A_TERM = re.compile(
    rf"(?i){_ALSO_QUOTED} (?:(type)|(?:in|as part of) (?:its|their|the))\b"
)
_INCLUDING = re.compile(r'(?i)\b(?:includ|contain)\w+ (?:"[^"\n]+",? (?:or )?)*$')
_HAVING = re.compile(r'(?i)\b(?:has|have|either(?: the)?) (?:"[^"\n]+",? (?:or )?)*$')
_ORDER = re.compile(r"(?i)\((?:rest|trash|discard|return|pay) ")
_QUALIFIER = re.compile(
    r"(?i)\((?:excluding|except|other than|not including|from|with|cost|power) "
    r"|\((?:rested|active)\)"
)
_CONTEXT = 120


class OtherBrackets:
    """Rewrites a text one character for one, so that every offset holds."""

    def __init__(
        self,
        text: str,
        plain: Callable[[str], Sequence[Token]],
        is_bracketed_word: Callable[[str], bool],
        known: Mapping[str, list[Symbol]],
    ) -> None:
        self._plain, self._is_bracketed_word, self._known = plain, is_bracketed_word, known
        self.terms: dict[int, str] = {}
        """Each name or type whose brackets do not say which it is, by where it starts."""
        self.text = _ENCLOSED.sub(self._rewritten, fold(text))

    def _rewritten(self, found: re.Match[str]) -> str:
        typed, inner = found[0], tidy(found[0].strip(_MARKS))
        width = len(typed) - 2
        symbols = self._known.get(reminder_key(inner), [])
        own = [token.kind for token in self._plain(typed)]
        if not any(map(str.isalpha, inner)) or any([kind] == own for kind, _ in symbols):
            return typed
        if typed[0] != '"' or inner[0] != "[":
            if self._is_bracketed_word(inner) and not (symbols and typed[0] != "["):
                return f"[{inner:{width}}]"
            kinds = [token.kind for token in self._plain(inner)]
            if kinds == ["don", "-", "NUMBER"] or (kinds == ["ATTRIBUTE"] and not symbols):
                return typed if own == kinds else f" {inner:{width}} "
            if typed[0] == "(" and _is_a_cost(found):
                has_colon = found.string[found.end() :].lstrip(" ").startswith(":")
                return f" {typed[1:-1]}{' ' if has_colon else ':'}"
            if typed[0] == "(" and _QUALIFIER.match(typed) and _stands_for_a_term(found):
                return f" {typed[1:-1]} "
        is_foreign = not own or not own[0].isupper() or own[0] in ("UNKNOWN", "QUOTED", "ABILITY")
        is_titled = bool(_TITLE.fullmatch(inner)) and typed[0] not in "[*"
        if symbols or (is_foreign and (own == ["QUOTED"] or (is_titled and len(inner) > 1))):
            if typed[0] == '"' and _is_part_of_a_term(found):
                return typed
            if typed[0] != "(" or symbols or _stands_for_a_term(found):
                self.terms[found.start()] = inner
                return f"{{{inner:{width}}}}"
        return typed


def _is_a_cost(found: re.Match[str]) -> bool:
    """An order in parentheses between a timing and its effect would be lost as a remark."""
    before = found.string[: found.start()].rstrip(" ")[-1:]
    after = found.string[found.end() :].lstrip(" ")[:1]
    is_between = (before.isalpha() and after == ":") or (before in (":", "]") and after.strip())
    return bool(is_between and _ORDER.match(found[0]))


def _is_part_of_a_term(found: re.Match[str]) -> bool:
    """Where official wording has quotation marks, they hold a part of a name or type."""
    before = found.string[max(found.start() - _CONTEXT, 0) : found.start()]
    after = _PART_OF_A_TERM.match(found.string, found.end())
    return bool(_INCLUDING.search(before) or (after and not (after[1] and _HAVING.search(before))))


def _stands_for_a_term(found: re.Match[str]) -> bool:
    """Parentheses that close a sentence or follow a bracket are more likely a remark."""
    before = found.string[: found.start()].rstrip(" ")[-1:]
    return before.isalnum() or found.string[: found.start()].rstrip(" ").endswith("!!")
