"""Settles whether some words of a draft are a name or a type, where no bracket says so."""

import re
from collections.abc import Mapping, Sequence

from cardlang.language.parsing.tokens import UNKNOWN, Readings, Symbol, Token, reminder_key

_EXCLUDING = frozenset({"than", "except", "for"})
_SORTS = frozenset({"type", "trait"})
_NOUNS = frozenset({"card", "character", "event", "stage", "battle", "extra", "unison"})
_IN_A_LIST = frozenset({"or", "and", ",", "/", "either", "not", "a", "the"})
_LONGEST_TYPE = 6


class Terms:
    def __init__(
        self,
        text: str,
        known: Mapping[str, list[Symbol]],
        enclosed: Mapping[int, str],
        own_name: str,
        kinds: Sequence[str],
    ) -> None:
        """`kinds` are those of token that the game has for names, types and the like."""
        self._text, self._known, self._enclosed = text, known, enclosed
        self._own_name, self._kinds = own_name, kinds
        words = re.findall(r"[^\W\d_]{3,}", own_name)
        self._nicknames = set(map(reminder_key, (own_name, own_name.split(",")[0], *words))) - {""}

    def bare(self, typed: str, span: tuple[int, int], before: list[Token]) -> Token | None:
        """Words with no brackets, if a loaded card has them. The card's own name is the card."""
        key = reminder_key(typed)
        symbols = self._known.get(key) or self._known.get(key.removesuffix("s"), [])
        if not (symbols or key in self._nicknames):
            return None
        is_own = key == reminder_key(self._own_name)
        if is_own:
            others = (symbol for symbol in symbols if symbol[0] != "NAME")
            symbols = [("this", "this"), ("NAME", self._own_name), *others]
        elif key in self._nicknames:
            symbols = [*symbols, ("this", "this")]
        return _token(symbols, span, is_own and not (before and before[-1].kind in _EXCLUDING))

    def enclosed(self, tokens: list[Token], at: int, before: list[Token]) -> Token | None:
        """Words in brackets that are not theirs. The words around them may say what they are."""
        token = tokens[at]
        if not (words := self._enclosed.get(token.start)):
            return None
        last = next((t.kind for t in reversed(before) if not self._is_in_list(t)), "")
        following = next((_word(t) for t in tokens[at:] if not self._is_in_list(t)), "")
        known = self._known.get(reminder_key(words), [])
        is_had = last == "have" and any(t.kind in ("leader", "it") for t in before[-4:-1])
        if following in _SORTS or last in _SORTS or (is_had and not known):
            kinds: Sequence[str] = ["TYPE"]
        elif last in ("named", "name"):
            kinds = ["NAME"]
        elif known:
            kinds = [kind for kind, _ in known]
        elif len(self._kinds) > 2:
            kinds = self._kinds
        elif following in _NOUNS and tokens[at + 1].kind != ",":
            kinds = ["TYPE"]
        else:
            kinds = self._kinds if last in ("is", "as") or following == "leader" else ["NAME"]
        return _token([(kind, dict(known).get(kind, words)) for kind in kinds], token[2:4], False)

    def _is_in_list(self, token: Token) -> bool:
        return token.kind in _IN_A_LIST or token.start in self._enclosed

    def before_its_sort(
        self, tokens: list[Token], at: int, before: list[Token]
    ) -> tuple[list[Token], int] | None:
        """Capitalised words that cards do not use are a type, if the word "type" follows."""
        if not before or self._is_titled(before[-1]):
            return None
        for end, token in enumerate(tokens[at : at + _LONGEST_TYPE + 1], at):
            if _word(token) in _SORTS and end > at and self._is_titled(tokens[end - 1]):
                start, stop = tokens[at].start, tokens[end - 1].end
                return [Token("TYPE", self._text[start:stop], start, stop)], end - at
            if token.kind == UNKNOWN and self._is_titled(token):
                continue
            if end == at or not (self._is_titled(token) or token.kind in ("of", "-")):
                break
        return None

    def _is_titled(self, token: Token) -> bool:
        return self._text[token.start].isupper() and token.kind not in _SORTS


def _word(token: Token) -> str:
    return str(token.value) if token.kind == UNKNOWN else token.kind


def _token(symbols: Sequence[Symbol], span: tuple[int, int], in_order: bool) -> Token:
    kind, value = symbols[0]
    return Token(kind, Readings(tuple(symbols), in_order) if symbols[1:] else value, *span)
