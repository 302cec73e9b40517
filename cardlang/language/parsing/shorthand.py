"""Folds loosely typed words into the tokens that official wording would have given."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from cardlang.language.parsing.tokens import LINE, UNKNOWN, Symbol, Token, fold, reminder_key

SLANG = {
    "opponents": "opponent 's", "opps": "opponent 's", "opp": "opponent", "enemy": "opponent 's",
    "opposing": "opponent 's", "owners": "owner 's", "friendly": "your", "allied": "your",
    "cant": "cannot", "dont": "do not", "doesnt": "do not", "wont": "will not", "isnt": "is not",
    "havent": "have not", "hasnt": "have not", "arent": "is not", "til": "until", "till": "until",
    "eot": "the end of this turn", "&": "and", "he": "it", "she": "it", "him": "it",
    "herself": "itself", "himself": "itself", "tap": "rest", "taps": "rest", "tapped": "rested",
    "untapped": "active", "unrest": "untap", "restand": "untap", "ready": "untap",
    "destroy": "ko", "kill": "ko", "destroyed": "ko'd", "killed": "ko'd", "dies": "is ko'd",
    "lives": "life", "pow": "power", "pwr": "power", "atk": "power", "≤": "at most",
    "≥": "at least", "ur": "your", "goes": "go", "use": "activate", "used": "activated",
    "her": "it", "kos": "ko's", "kills": "ko's", "check": "look at", "peek": "look",
    "pick": "choose", "youre": "you is", "smaller": "less", "bigger": "more", "pop": "ko",
    "something": "a card", "swings": "attack", "grab": "choose", "wipe": "ko",
}  # fmt: skip
_SHORTHAND = {"<=": "at most", ">=": "at least", "w/": "with", "it's": "it is", "you're": "you is"}
_MARKER_COST = re.compile(r"([+-]\d{1,2}|0) ?:|([+-]\d) (?!cost|power|to\b)")
_LIMIT_SENTENCE = re.compile(
    r"(?i)(?:this (?:effect|ability|skill) (?:can|may) (?:only be|be) (?:used|activated)"
    r"|(?:you (?:can|may) )?(?:only )?(?:use|activate) this(?: effect| ability| skill)?)"
    r"(?: only)? once (?:per|a|each) turn(?=\.|$|\n)"
)
_LONGEST_RUN = 7
_SEPARATORS = frozenset({":", ",", "-", ";"})
_STARTS = frozenset({LINE, ".", "BULLET"})
_EXCLUDING = frozenset({"than", "except", "for"})


class Readings(NamedTuple):
    """The value of a token that can be several things."""

    symbols: tuple[Symbol, ...]
    in_order: bool
    """The first that makes sense is meant. Otherwise each that does is a reading."""


class Loosener:
    def __init__(
        self,
        text: str,
        bracketed: Callable[[str], Sequence[Token]],
        tags: frozenset[str],
        known: dict[str, list[Symbol]],
        own_name: str,
    ) -> None:
        """`bracketed` gives the tokens of some words, had they been typed in square brackets."""
        self.text = fold(text)
        self.bracketed = bracketed
        self.tags = tags
        self.known = known
        self.own_name = own_name
        words = re.findall(r"[^\W\d_]{3,}", own_name)
        self.nicknames = {reminder_key(n) for n in (own_name, own_name.split(",")[0], *words)} - {
            ""
        }

    def loosened(self, tokens: list[Token]) -> list[Token]:
        done: list[Token] = []
        at = 0
        while at < len(tokens):
            found = self._limit_sentence(tokens, at, done) or self._name(tokens, at, done)
            found = found or self._bracket(tokens, at, done)
            found = found or self._other_bracket(tokens[at]) or self._markers(tokens, at, done)
            new, taken = found or self._number(tokens, at) or ([tokens[at]], 1)
            done += new
            at += taken
        return self._limit_first(self._without_separators(done))

    def _limit_sentence(
        self, tokens: list[Token], at: int, done: list[Token]
    ) -> tuple[list[Token], int] | None:
        """ "Once per turn", as a sentence of its own after the effect."""
        found = _LIMIT_SENTENCE.match(self.text, tokens[at].start)
        if not found or not done or done[-1].kind != ".":
            return None
        limit = self.bracketed("Once Per Turn")[0]._replace(start=found.start(), end=found.end())
        return [limit], sum(token.start < found.end() for token in tokens[at:])

    def _runs(self, tokens: list[Token], at: int) -> Iterator[tuple[int, str]]:
        """Stretches of typed words from here, the longest first."""
        for end in range(min(len(tokens), at + _LONGEST_RUN), at, -1):
            typed = self.text[tokens[at].start : tokens[end - 1].end]
            is_whole = end == len(tokens) or tokens[end].start >= tokens[end - 1].end
            is_worded = typed[:1].isalnum() and (
                typed[-1].isalnum() or tokens[end - 1].kind == "ko"
            )
            if is_whole and is_worded and not re.search(r"[\[\]{}<>()\n]", typed):
                yield end, typed

    def _name(
        self, tokens: list[Token], at: int, done: list[Token]
    ) -> tuple[list[Token], int] | None:
        for end, typed in self._runs(tokens, at):
            is_strange = any(token.kind == UNKNOWN for token in tokens[at:end])
            is_titled = end - at > 1 and typed.istitle()
            key = reminder_key(typed)
            symbols = self.known.get(key) or self.known.get(key.removesuffix("s"), [])
            is_short_for_own = key in self.nicknames
            if not (is_strange or is_titled) or not (symbols or is_short_for_own):
                continue
            is_own = key == reminder_key(self.own_name)
            if is_own:
                symbols = [("NAME", self.own_name), *(s for s in symbols if s[0] != "NAME")]
                symbols.insert(0, ("this", "this"))
            elif is_short_for_own:
                symbols = [*symbols, ("this", "this")]
            in_order = is_own and not (done and done[-1].kind in _EXCLUDING)
            value = Readings(tuple(symbols), in_order) if len(symbols) > 1 else symbols[0][1]
            return [Token(symbols[0][0], value, tokens[at].start, tokens[end - 1].end)], end - at
        return None

    def _bracket(
        self, tokens: list[Token], at: int, done: list[Token]
    ) -> tuple[list[Token], int] | None:
        """A keyword anywhere; a timing or a condition only where an ability can begin."""
        for end, typed in self._runs(tokens, at):
            meant = self.bracketed(typed)
            if [token.kind for token in self.bracketed(typed.removesuffix("s"))] == ["KEYWORD"]:
                meant = self.bracketed(typed.removesuffix("s"))
            kinds = {token.kind for token in meant} - {"/"}
            following = tokens[end].kind if end < len(tokens) else LINE
            is_named = following == "effect" or (bool(done) and done[-1].kind in ("with", "a"))
            is_tag = kinds <= self.tags and (self._at_head(done) or is_named or _is_limit(meant))
            # A bare number could be energy to pay as well as markers.
            is_worded = "," not in typed and any(map(str.isalpha, typed))
            is_tag = is_tag and following not in ("card", "area")  # "Battle Cards"
            if kinds and (is_tag or kinds == {"KEYWORD"}) and is_worded:
                span = {"start": tokens[at].start, "end": tokens[end - 1].end}
                return [token._replace(**span) for token in meant], end - at  # type: ignore[arg-type]
        return None

    def _other_bracket(self, token: Token) -> tuple[list[Token], int] | None:
        """A timing in brackets, under a name that the game does not give it."""
        typed = self.text[token.start : token.end]
        if token.kind not in ("NAME", UNKNOWN) or typed[:1] not in "[(":
            return None
        meant = self.bracketed(typed[1:-1])
        if not {each.kind for each in meant} <= {*self.tags, "/", "KEYWORD"}:
            return None
        return [each._replace(start=token.start, end=token.end) for each in meant], 1

    def _markers(
        self, tokens: list[Token], at: int, done: list[Token]
    ) -> tuple[list[Token], int] | None:
        """ "+1:" begins a line, in a game that has such costs."""
        found = _MARKER_COST.match(self.text, tokens[at].start)
        if not found or (done and done[-1].kind != LINE):
            return None
        meant = self.bracketed(found[1] or found[2])
        if meant[0].kind not in self.tags:
            return None
        taken = sum(token.start < found.end() for token in tokens[at:])
        return [meant[0]._replace(start=found.start(), end=found.end())], taken

    def _at_head(self, done: list[Token]) -> bool:
        for token in reversed(done):
            if token.kind in _STARTS:
                return True
            if token.kind not in self.tags and token.kind not in (*_SEPARATORS, "/", "KEYWORD"):
                return False
        return True

    def _number(self, tokens: list[Token], at: int) -> tuple[list[Token], int] | None:
        """ "2k" and "1.5k", "3+", and shorthand such as "w/"."""
        start = tokens[at].start
        found = re.compile(
            r"(?i)(\d{1,3}(?:\.\d{1,3})?)k\b|(\d{1,6})\+(?!\d)|([<>]=|w/|it's\b|you're\b)"
        ).match(self.text, start)
        if found is None:
            return None
        if found[1]:
            symbols: list[Symbol] = [("NUMBER", round(float(found[1]) * 1000))]
        elif found[2]:
            symbols = [("NUMBER", int(found[2])), ("or", "or"), ("more", "more")]
        else:
            words = _SHORTHAND[found[3].lower()].split()
            symbols = [(word, word) for word in words]
        taken = sum(token.start < found.end() for token in tokens[at:])
        return [Token(*symbol, start, found.end()) for symbol in symbols], taken

    def _without_separators(self, tokens: list[Token]) -> list[Token]:
        """Marks after a timing, and between keywords that stand alone, say nothing."""
        kept: list[Token] = []
        for index, token in enumerate(tokens):
            following = tokens[index + 1].kind if index + 1 < len(tokens) else LINE
            last = kept[-1].kind if kept else LINE
            if last == token.kind == "'s":  # "owners'" and "enemy's" are possessive twice over
                continue
            if last in self.tags and self._at_head(kept):
                is_sign = token.kind == "-" and following == "NUMBER"
                if token.kind in _SEPARATORS and not is_sign:
                    continue
            elif last == "KEYWORD" and self._stands_alone(kept):
                joins = token.kind in (*_SEPARATORS, "and", "/")
                if token.kind == "." or (joins and following in (*self.tags, "KEYWORD")):
                    token = token._replace(kind=LINE)
            kept.append(token)
        return kept

    def _stands_alone(self, kept: list[Token]) -> bool:
        return len(kept) == 1 or kept[-2].kind in (LINE, ".")

    def _limit_first(self, tokens: list[Token]) -> list[Token]:
        """ "Once per turn" goes with the timing, wherever on its line it was typed."""
        for index, token in enumerate(tokens):
            closes = [each.kind for each in tokens[index + 1 : index + 2]] in ([], ["."], [LINE])
            is_after = index > 0 and tokens[index - 1].kind == "." and closes
            if _is_limit([token]) and (is_after or not self._at_head(tokens[:index])):
                line = max((n + 1 for n in range(index) if tokens[n].kind == LINE), default=0)
                heads = [n for n in range(line, index) if tokens[n].kind in self.tags]
                head = next((n for n in reversed(heads) if self._at_head(tokens[:n])), line - 1)
                before = index - (tokens[index - 1].kind in (*_SEPARATORS, "."))
                moved = token._replace(start=tokens[head + 1].start)
                tokens = [
                    *tokens[: head + 1],
                    moved,
                    *tokens[head + 1 : before],
                    *tokens[index + 1 :],
                ]
        return tokens


def _is_limit(tokens: Sequence[Token]) -> bool:
    return [token.kind for token in tokens] == ["USES"]
