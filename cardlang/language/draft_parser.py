"""Reads draft wording: the game's grammar with more rules, over loosely typed words."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice, product, takewhile
from typing import Any

from cardlang.cards import NO_GLOSSARY
from cardlang.language.definitions import read_heading
from cardlang.language.english import drafts as shared_drafts
from cardlang.language.parser import Meanings, Parser
from cardlang.language.parsing.brackets import OtherBrackets
from cardlang.language.parsing.draft_terms import Terms
from cardlang.language.parsing.driver import Stuck, derivations
from cardlang.language.parsing.everyday import PHRASES, SLANG, Phrases
from cardlang.language.parsing.inline_options import with_bullets
from cardlang.language.parsing.layout import close_sentence
from cardlang.language.parsing.punctuation import mendings, with_cost_marks
from cardlang.language.parsing.registry import builders_in
from cardlang.language.parsing.shorthand import Loosener
from cardlang.language.parsing.surface import Heading
from cardlang.language.parsing.tables import DRAFTS
from cardlang.language.parsing.tokens import Readings, Symbol, Token, reminder_key
from cardlang.language.problems import Fix, Problem, Refusal

_MOST_VARIANTS = 16
_MOST_MENDINGS = 6
_NO_TEXT = re.compile(r"(?i)\W*(?:none|n/a|vanilla|no (?:effect|ability|skill|text)s?)\W*")
_BETWEEN_TAGS = re.compile(r" ?[,/&] ?")
_CLAUSE = re.compile(r"(?i)(?:when|whenever|at the) [^\[\]{}]*$")
_LIMITS = {
    **dict.fromkeys(("opt", "1turn", "1perturn", "1xperturn", "1xturn"), "Once Per Turn"),
    **{
        f"{only}{times}{each}{span}": f"{times} per {span}"
        for only, times, each, span in product(
            ("", "only"), ("once", "twice"), ("per", "a", "each", "every"), ("turn", "game")
        )
    },
}
_WHOSE = {
    "": "your", "your": "your", "each": "each", "every": "each",
    **dict.fromkeys(("opponents", "youropponents", "opponent", "opps"), "your opponent's"),
}  # fmt: skip
_HEADINGS = {
    **{
        f"{typed}of{key}turn": f"At the {edge} of {whose} turn"
        for typed, edge in (("start", "start"), ("beginning", "start"), ("end", "end"))
        for key, whose in _WHOSE.items()
    },
    **dict.fromkeys(("startofgame", "startofthegame", "gamestart"), "At the start of the game"),
    "turnstart": "At the start of your turn",
    "startoftheturn": "At the start of your turn",
    "onrest": "When this card is rested",
}
_STANDING = (
    "rule",
    "permanent",
    "passive",
    "continuous",
    "constant",
    "static",
    "effect",
    "ability",
)
_GIVING = ("gain", "get", "have", "lose", "give", "with")
_NOUNS = ("card", "character", "leader", "battle")
_SEQUELS = frozenset({"additionally", "afterward", "otherwise", "also", "finally", "and", "or"})


@dataclass(frozen=True, slots=True)
class Drafts:
    """What a game adds to the draft wording that all games share."""

    rules: Mapping[str, Callable[..., Any]]
    slang: Mapping[str, str]
    symbols: Mapping[str, str]
    """For each aspect of a glossary's terms, the kind of token that its brackets give."""
    brackets: Mapping[str, str] = field(default_factory=dict)
    """Other names for its timings, by their letters alone."""
    headings: Mapping[str, str] = field(default_factory=dict)
    """Timings and conditions that it has no bracket for, with the words that it prints."""
    labels: frozenset[str] = frozenset()
    """Those of all these that are common words, and so head an ability only before a colon."""
    phrases: Mapping[str, str] = field(default_factory=dict)
    main_timings: Mapping[str, str] = field(default_factory=dict)
    """For each category, the timing that "Main:" means on it."""
    split: Callable[[list[Token], frozenset[str]], list[list[Token]]] | None = None
    """Cuts a draft into abilities, where the official layout will not do."""


class DraftParser(Parser):
    def __init__(self, strict: Parser, drafts: Drafts) -> None:
        official = strict.dialect
        same_as = {**SLANG, **drafts.slang, **official.lexicon.same_as}
        super().__init__(
            replace(
                official,
                name=official.name + DRAFTS,
                lexicon=replace(official.lexicon, same_as=same_as),
                rules={**official.rules, **builders_in(shared_drafts), **drafts.rules},
                tags=official.tags | {"HEADING"},
                is_loose=True,
                split=drafts.split or official.split,
                drafts=None,
            )
        )
        self._strict = strict
        self.drafts = drafts
        self._phrases = Phrases({**PHRASES, **drafts.phrases})
        self._brackets = {**_LIMITS, **drafts.brackets}
        self._headings = {**dict.fromkeys(_STANDING, ""), **_HEADINGS, **drafts.headings}
        self._read_headings: dict[str, Heading] = {"": Heading()}

    @property
    def strict(self) -> Parser:
        return self._strict

    def tokens(self, text: str, problems: list[Problem] | None = None) -> list[Token]:
        if _NO_TEXT.fullmatch(text):
            if problems is not None:
                blank = replace(self.reworded((), (0, len(text))), hint="leave the text empty")
                problems.append(replace(blank, fixes=(Fix(0, len(text), ""),)))
            return []
        known: dict[str, list[Symbol]] = {}
        for aspect, term in self.glossary.terms:
            if aspect not in self.drafts.symbols:
                continue
            symbols = known.setdefault(reminder_key(term), [])
            if not any(kind == self.drafts.symbols[aspect] for kind, _ in symbols):
                symbols.append((self.drafts.symbols[aspect], term))
        tags, kinds = self.dialect.tags, list(self.drafts.symbols.values())
        typed = OtherBrackets(text, self.plain_tokens, self._is_bracketed_word, known)
        terms = Terms(typed.text, known, typed.terms, self.glossary.own_name, kinds)
        labels = {*_STANDING, *self.drafts.labels}
        loosener = Loosener(typed.text, self._bracketed, self._enclosed, tags, labels, terms)
        tokens = self._phrases.replaced(loosener.loosened(super().tokens(typed.text, problems)))
        return with_bullets(tokens, typed.text, lambda token: token.kind in (*tags, "KEYWORD"))

    def _bracketed(self, words: str) -> list[Token]:
        """The tokens of some words, had they been in square brackets under their official name."""
        key = reminder_key(words)
        tokens = super().tokens(f"[{words}]")
        if words in self.custom or self._heads(tokens):
            return tokens
        if key in self._brackets:
            return super().tokens(f"[{self._brackets[key]}]")
        if key in self._headings:
            return [Token("HEADING", self._heading(self._headings[key]), 0, 0)]
        return tokens

    def _enclosed(self, words: str) -> list[Token]:
        """Real brackets can also hold several tags, or a whole "when"."""
        if self._heads(tokens := self._bracketed(words)):
            return tokens
        pieces = [self._bracketed(piece) for piece in _BETWEEN_TAGS.split(words)]
        several = [token for piece in pieces for token in (Token("/", "/", 0, 0), *piece)][1:]
        if self._heads(several):
            return several
        if _CLAUSE.match(words):
            with suppress(Stuck, Refusal):
                return [Token("HEADING", read_heading(words, self).heading, 0, 0)]
        return tokens

    def _heads(self, tokens: list[Token]) -> bool:
        return {token.kind for token in tokens} <= {*self.dialect.tags, "/", "KEYWORD"}

    def _is_bracketed_word(self, words: str) -> bool:
        tokens = self._enclosed(words)
        return self._heads(tokens) or tokens[0].kind == "ACTION"

    def _heading(self, words: str) -> Heading:
        if words not in self._read_headings:
            heading = read_heading(words, self.strict.knowing(NO_GLOSSARY)).heading
            assert heading, words
            self._read_headings[words] = heading
        return self._read_headings[words]

    def parts(self, tokens: list[Token]) -> list[list[Token]]:
        """A line such as "If you do, ..." goes on from the one above, if it cannot stand alone."""
        parts: list[list[Token]] = []
        for part in super().parts(tokens):
            if parts and self._goes_on(part):
                close_sentence(parts[-1])
                parts[-1] += part
            else:
                parts.append(self._with_own_main_timing(part))
        return parts

    def _with_own_main_timing(self, part: list[Token]) -> list[Token]:
        timings = self.drafts.main_timings
        head = list(takewhile(lambda token: token.kind in (*self.dialect.tags, "/"), part))
        for at, token in enumerate(head):
            if token.kind == "TIMING" and token.value in timings.values():
                head[at] = token._replace(value=timings.get(self.category or "", token.value))
        return [*head, *part[len(head) :]]

    def _goes_on(self, part: list[Token]) -> bool:
        words = [token.kind for token in part[:3]]
        if words[0] not in _SEQUELS and words not in (["if", "you", "do"], ["if", "they", "do"]):
            return False
        try:
            self.meanings(part)
        except (Stuck, Refusal):
            return True
        return False

    def meanings(self, tokens: list[Token]) -> Meanings:
        """Those of each way to take the tokens that can be several things."""
        self._refuse_keyword_as_verb(tokens)
        tokens = with_cost_marks(tokens)
        choices = [
            [Token(*symbol, token.start, token.end) for symbol in token.value.symbols]
            if isinstance(token.value, Readings)
            else [token]
            for token in tokens
        ]
        in_order = all(t.value.in_order for t in tokens if isinstance(t.value, Readings))
        meanings: Meanings = {}
        failures: list[Stuck | Refusal] = []
        for variant in islice(product(*choices), _MOST_VARIANTS):
            try:
                meanings |= self._however_punctuated(list(variant))
            except (Stuck, Refusal) as failure:
                failures.append(failure)
            if meanings and in_order:
                break
        if not meanings:
            raise max(failures, key=lambda failure: getattr(failure, "index", len(tokens) + 1))
        return meanings

    def _refuse_keyword_as_verb(self, tokens: list[Token]) -> None:
        """ "On Play: Plunder 2" says to do something, and not to gain it."""
        for last, token, following in zip(tokens, tokens[1:], [*tokens[2:], None], strict=False):
            if token.kind != "KEYWORD" or str(token.value) not in self.custom:
                continue
            is_timed = last.kind == "TIMING" or bool(getattr(last.value, "lead", None))
            is_given = any(t.kind in _GIVING for t in tokens if t.start < token.start)
            is_verb = (
                is_timed or last.kind in ("then", "may", ":") or (last.kind == "," and not is_given)
            )
            if is_verb and (following is None or following.kind not in _NOUNS):
                message = f"[{token.value}] is something that a card has, and not an action"
                hint = 'write "gains" before it, or define it as an action: "Draw 1 card."'
                raise Refusal("bad-keyword", message, (token.start, token.end), hint)

    def _however_punctuated(self, tokens: list[Token]) -> Meanings:
        try:
            return self._either_way(tokens)
        except Stuck as stuck:
            failure: Stuck | Refusal = stuck
            mended, furthest = self._mended(tokens, stuck)
        meanings: Meanings = {}
        for each in mended:
            try:
                meanings |= self._either_way(each)
            except Refusal as refusal:
                failure = refusal
        if not meanings:
            raise failure if mended else furthest
        return meanings

    def _mended(self, tokens: list[Token], stuck: Stuck) -> tuple[list[list[Token]], Stuck]:
        """The punctuations that the grammar reads to the end, or else where it gives up at last."""
        ways, left = [tokens], len(tokens) - stuck.index
        for _ in range(_MOST_MENDINGS):
            further = [self._furthest(way, left) for way in ways]
            least = min(unread for unread, _ in further)
            if least >= left:
                break
            ways = [way for unread, some in further if unread == least for way in some]
            ways, left = ways[:_MOST_VARIANTS], least
            if left < 0:
                return ways, stuck
        return [], stuck if left == len(tokens) - stuck.index else Stuck(len(tokens) - left)

    def _furthest(self, tokens: list[Token], left: int) -> tuple[int, list[list[Token]]]:
        """With one more mark mended. Of places that do as well, the nearest is taken."""
        best: tuple[int, list[list[Token]]] = (left, [])
        for ways in mendings(tokens, len(tokens) - left):
            unread = list(map(self._unread, ways))
            if min(unread) < best[0]:
                best = (
                    min(unread),
                    [w for w, u in zip(ways, unread, strict=True) if u == min(unread)],
                )
        return best

    def _unread(self, tokens: list[Token]) -> int:
        """How many tokens the grammar does not get to, or -1 if they are a whole ability."""
        try:
            derivations(self.tables, tokens)
        except Stuck as stuck:
            return len(tokens) - stuck.index
        return -1

    def _either_way(self, tokens: list[Token]) -> Meanings:
        """Words that are official but for their spelling mean what the official words mean."""
        try:
            return self.strict.meanings(tokens)
        except (Stuck, Refusal):
            return super().meanings(tokens)
