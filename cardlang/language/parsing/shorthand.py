"""Folds loosely typed words into the tokens that official wording would have given."""

import re
from collections.abc import Callable, Container, Iterator, Sequence
from itertools import zip_longest

from cardlang.language.parsing.draft_terms import Terms
from cardlang.language.parsing.tokens import LINE, UNKNOWN, Symbol, Token, reminder_key

_SHORTHAND = {
    "<=": "at most", ">=": "at least", "w/": "with", "w/o": "without",
    "->": ":", "=": ":", "=>": ":", "→": ":", "|": LINE, "//": LINE, "!": ".",
}  # fmt: skip
_NUMBER_OR_SHORTHAND = re.compile(
    r"(?i)(\d{1,3}(?:\.\d{1,3})?)k\b|(\d{1,6})\+(?!\d)"
    r"|([<>]=|[-=]>|[→|!=]|//|w/o\b|w/)"
)
_MARKER_COST = re.compile(r"([+-]\d{1,2}|0) ?:|([+-]\d) (?!cost|power|to\b)")
_NEW_CONDITION = re.compile(r"If [a-z][^.\n]*,")
_LONGEST_RUN = 7
_SEPARATORS = frozenset({":", ",", "-", ";"})
_STARTS = frozenset({LINE, ".", "BULLET"})
_EITHER = frozenset({"or", "and", "/"})
_BETWEEN_TAGS = _SEPARATORS | _EITHER | {"KEYWORD"}
_LIMITED = frozenset({"attack", "activate", "activated", "this", "only"})
_TIMINGS = frozenset({"TIMING", "HEADING"})
_DESCRIBED = frozenset({"card", "character", "event", "effect", "stage", "leader"})
_GIVING = frozenset({"gain", "get", "have", "with", "lose", "without"})
_CLOSERS = frozenset({
    "card", "turn", "battle", "less", "more", "hand", "deck", "order", "trash", "active", "rested",
    "power", "cost", "don", "character", "leader", "life", "KEYWORD", ",", ";", "/", "NUMBER",
})  # fmt: skip
"""What the last word of an ability can be, when its full stop is missing."""


class Loosener:
    def __init__(
        self,
        text: str,
        bracketed: Callable[[str], Sequence[Token]],
        enclosed: Callable[[str], Sequence[Token]],
        tags: frozenset[str],
        labels: Container[str],
        terms: Terms,
    ) -> None:
        """`bracketed` gives the tokens of some words, had they been typed in square brackets.

        `enclosed` does so for words that were, which may then be several tags or a clause.
        `labels` are the words that head an ability only with a mark after them.
        """
        self.text = text
        self.bracketed = bracketed
        self.enclosed = enclosed
        self.tags = tags
        self.labels = labels
        self.terms = terms

    def loosened(self, tokens: list[Token]) -> list[Token]:
        done: list[Token] = []
        at = 0
        while at < len(tokens):
            found = self._name(tokens, at, done)
            found = found or self._bracket(tokens, at, done)
            found = found or self._other_bracket(tokens[at]) or self._markers(tokens, at, done)
            found = found or self.terms.before_its_sort(tokens, at, done)
            new, taken = found or self._number(tokens, at) or ([tokens[at]], 1)
            done += new
            at += taken
        return self._limit_first(self._without_separators(self._with_breaks(done)))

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
        if enclosed := self.terms.enclosed(tokens, at, done):
            return [enclosed], 1
        for end, typed in self._runs(tokens, at):
            is_strange = any(token.kind == UNKNOWN for token in tokens[at:end])
            is_titled = end - at > 1 and typed.istitle()
            span = tokens[at].start, tokens[end - 1].end
            if (is_strange or is_titled) and (term := self.terms.bare(typed, span, done)):
                return [term], end - at
        return None

    def _bracket(
        self, tokens: list[Token], at: int, done: list[Token]
    ) -> tuple[list[Token], int] | None:
        """A keyword anywhere; a timing or a condition only where an ability can begin."""
        for end, typed in self._runs(tokens, at):
            # A bare number could be energy to pay as well as markers.
            if "," in typed or not any(map(str.isalpha, typed)):
                continue
            meant = self.bracketed(typed)
            singular = self.bracketed(typed.removesuffix("s"))
            is_used = bool(done) and done[-1].kind == "activate"
            if [token.kind for token in singular] in (["KEYWORD"], ["TIMING"] * is_used):
                is_plural = typed.endswith("s")
                meant = [token._replace(inflected=is_plural) for token in singular]
            kinds = {token.kind for token in meant} - {"/"}
            following = tokens[end].kind if end < len(tokens) else LINE
            if kinds == {"KEYWORD"}:
                is_meant = self._is_keyword(typed, done)
            else:
                is_meant = bool(kinds) and kinds <= self.tags
                is_meant = is_meant and self._is_tag(typed, meant, done, following)
            if is_meant:
                span = {"start": tokens[at].start, "end": tokens[end - 1].end}
                return [token._replace(**span) for token in meant], end - at  # type: ignore[arg-type]
        return None

    def _is_keyword(self, typed: str, done: list[Token]) -> bool:
        """In "give this character rush" and "a rush character", one word is the keyword."""
        words = typed.split()
        holds_another = any(self.bracketed(word)[0].kind == "KEYWORD" for word in words)
        if ":" in typed or len(words) == 1 or not holds_another:
            return True
        before = [token.kind for token in done if token.kind not in (*_EITHER, ",")][-1:]
        is_given = before in (["KEYWORD"], ["power"]) or not _GIVING.isdisjoint(before)
        return not typed.endswith("s") and (is_given or self._at_head(done))

    def _is_tag(
        self, typed: str, meant: Sequence[Token], done: list[Token], following: str
    ) -> bool:
        last = done[-1].kind if done else LINE
        is_marked = following in (":", "-")
        if following in ("card", "area") and last not in ("with", "a"):  # "Battle Cards"
            return False
        is_limited = last in _LIMITED or [token.kind for token in done[-2:-1]] == ["only"]
        is_own_effect = [token.kind for token in done[-2:]] == ["this", "effect"]
        if _is_limit(meant) and (is_limited or is_own_effect):  # "attack once per turn"
            return False
        if reminder_key(typed) in self.labels:
            return self._at_head(done) and (is_marked or following in self.tags)
        if meant[0].kind == "PREFIX" and last in ("if", "while", "is", "unless", "with"):
            return True
        if following in ("effect", "event") or last in ("with", "a", "without", "no", "activate"):
            return meant[0].kind != "HEADING" and following not in ("card", "area")
        if following == "by" or (typed[:4].lower() == "when" and following in ("a", "from", "in")):
            return _is_limit(meant)  # these words go on, as a clause
        is_new = is_marked and last in _CLOSERS and typed[0].isupper()
        # One word could be what is counted: "discard 1 Trigger: draw 1".
        is_new = is_new and (" " in typed or last != "NUMBER" or meant[0].kind != "TIMING")
        return self._at_head(done) or is_new or _is_limit(meant)

    def _other_bracket(self, token: Token) -> tuple[list[Token], int] | None:
        """A timing in brackets, under a name that the game does not give it."""
        typed = self.text[token.start : token.end]
        if token.kind not in ("NAME", UNKNOWN) or typed[:1] != "[":
            return None
        meant = self.enclosed(typed[1:-1])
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
            if token.kind not in self.tags and token.kind not in _BETWEEN_TAGS:
                return False
        return True

    def _with_breaks(self, tokens: list[Token]) -> list[Token]:
        """A timing that follows an effect begins an ability, with or without a full stop."""
        done: list[Token] = []
        for token, following in zip_longest(tokens, tokens[1:]):
            last = done[-1].kind if done else LINE
            if token.kind in self.tags and not _is_limit([token]) and following:
                is_headed = following.kind in (":", "-", *self.tags) or (
                    self.text[following.start].isupper() and following.kind not in _DESCRIBED
                )
                is_listed = len(done) > 1 and done[-2].kind in self.tags
                if is_headed and last in _CLOSERS and not (is_listed or self._at_head(done)):
                    done[len(done) - (last in (",", ";", "/")) :] = [token._replace(kind=LINE)]
                elif last in ("-", "BULLET") and all(t.kind == LINE for t in done[-2:-1]):
                    token = token._replace(start=done.pop().start)  # a list of abilities
            elif token.kind == "if" and last in _CLOSERS - _BETWEEN_TAGS:
                stop = Token(".", ".", token.start, token.start)
                done += [stop] * bool(_NEW_CONDITION.match(self.text, token.start))
            elif (token.kind == "KEYWORD" and [t.kind for t in done] in (["-"], ["BULLET"])) or (
                token.kind == last and last in (".", ",", ":", "'s")
            ):
                token = token._replace(start=done.pop().start)
            done.append(token)
        return done

    def _number(self, tokens: list[Token], at: int) -> tuple[list[Token], int] | None:
        """ "2k" and "1.5k", "3+", and shorthand such as "w/"."""
        start = tokens[at].start
        found = _NUMBER_OR_SHORTHAND.match(self.text, start)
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
            if last in self.tags and self._at_head(kept):
                is_sign = token.kind == "-" and following == "NUMBER"
                if last == following and last in _TIMINGS and token.kind in (*_EITHER, ","):
                    token = token._replace(kind="/")
                elif (
                    (token.kind in _SEPARATORS and not is_sign)
                    or (token.kind == "." and last != "USES")
                    or (token.kind in ("/", "and") and following in self.tags)
                ):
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
