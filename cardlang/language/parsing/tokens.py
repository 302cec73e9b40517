"""Cuts text into words and symbols, folding the ways in which people spell the same one."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from cardlang.language.parsing.lexicon import NUMBER_WORDS, PHRASES, PLURALS, SLIPS, SYNONYMS
from cardlang.language.problems import Problem

UNKNOWN = "UNKNOWN"
LINE = "LINE"


class Token(NamedTuple):
    kind: str
    """A terminal of the grammar: a word in its plain form, a mark, or a name such as NUMBER."""
    value: object
    start: int
    end: int
    inflected: bool = False
    """It was typed as a plural, or as a verb ending in -s."""

    @property
    def is_past(self) -> bool:
        return self.kind in ("was", "had") or self.value == "did"


Symbol = tuple[str, object]


@dataclass(frozen=True, slots=True)
class Lexicon:
    """A game's own notation."""

    notation: re.Pattern[str]
    """Matches its brackets and symbols, in text that is already folded."""
    symbols: Callable[[re.Match[str]], list[Symbol]]
    reminders: frozenset[str]
    """Its stock reminders, as `reminder_key` gives them."""
    same_as: Mapping[str, str] = field(default_factory=dict)
    """Its own words for those of the shared grammar."""
    explained: frozenset[str] = frozenset()
    """Kinds of token that a sentence in parentheses, later on their line, is a reminder for."""


# One character for one, so that an offset into the folded text is an offset into the source.
_FOLDED = str.maketrans(
    {
        **dict.fromkeys("−–—‐‑‒－", "-"),
        **dict.fromkeys("’‘‛ʼ´`′", "'"),
        **dict.fromkeys("“”„″", '"'),
        **dict.fromkeys("\t\r\u00a0\u2002\u2003\u2007\u2009\u202f\u3000\u200b\ufeff", " "),
        **dict.fromkeys("・·●▪", "•"),
        **dict.fromkeys("\u2028\u2029\x0b\x85", "\n"),
        **{chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F) if code != 0xFF0D},
        "×": "x",
        "【": "[",
        "】": "]",
        "‼": "!",
    }
)

_PATTERN = re.compile(
    r"""(?P<space>\ +)
      | (?P<line>\n)
      | (?P<bullet>•|(?<![^\n])\ *[-*](?=\ +[^\d ]))
      | (?P<number>\d{1,3}(?:,\d{3})+(?!\d)|\d+)
      | (?P<quoted>"[^"\n]+")
      | (?P<ko>k\.?o\b\.?(?P<ending>'d|['-]?ed|['-]?s\b)?|ko(?:ed|d)\b)
      | (?P<possessive>'s\b|(?<=s)'(?!\w))
      | (?P<word>face[- ](?:up|down)\b|can\ not\b|(?:it|that|there)'s\b|(?:you|they)'(?:[rv]e|d)\b
        |[^\W\d_]+(?:'t\b)?(?:\(s\))?)
      | (?P<note>\((?:[^()\n]|\([^()\n]*\))*\))
      | (?P<mark>.)""",
    re.VERBOSE | re.IGNORECASE,
)

_RESPELLINGS: dict[str, list[tuple[list[str], list[str]]]] = {}
for _typed, _meant in sorted((PHRASES | SLIPS).items(), key=lambda item: -len(item[0])):
    _RESPELLINGS.setdefault(_typed.split()[0], []).append((_typed.split(), _meant.split()))
_POINTING = ("this", "that", "the", "other", "each", "chosen", "top", "bottom", "last", "remaining")
_LONGEST_NUMBER = 9
# A condition or a duration, which no keyword's reminder begins with.
_PROVISO = re.compile(
    r"\( *(?:if|while|unless|as long|during|for|only"
    r"|(?i:only (?:if|while|during)|until|this turn|this battle))\b"
)
_SPACED_MARK = re.compile(r" ?([.:]) ?")


def fold(text: str) -> str:
    return text.translate(_FOLDED)


def tidy(name: str) -> str:
    return " ".join(name.split())


def name_key(name: str) -> str:
    """Names and types are the same if these are. Printings differ in the spaces at "." and ":"."""
    return _SPACED_MARK.sub(r"\1", tidy(fold(name))).casefold()


def reminder_key(note: str) -> str:
    return re.sub(r"[^a-z0-9]", "", note.lower())


def tokenize(
    text: str, lexicon: Lexicon, words: frozenset[str], problems: list[Problem]
) -> list[Token]:
    text = fold(text)
    tokens: list[Token] = []
    at = 0
    while at < len(text):
        if text[at] == " " and tokens and text[at + 1 : at + 2].isalpha():
            at += 1
        if match := lexicon.notation.match(text, at):
            tokens += [Token(*symbol, at, match.end()) for symbol in lexicon.symbols(match)]
        elif match := _PATTERN.match(text, at):
            if match.lastgroup == "note":
                problems += _doubts(match, tokens, lexicon)
            elif same := lexicon.same_as.get(match[0].lower()):
                tokens += [Token(word, word, *match.span()) for word in same.split()]
            elif match.lastgroup == "word":
                tokens += _word(match[0].lower(), match.span(), tokens, words)
            elif match.lastgroup != "space":
                tokens += _tokens(match, words)
        assert match is not None
        at = match.end()
    return _respelled(tokens)


def _doubts(note: re.Match[str], before: list[Token], lexicon: Lexicon) -> Iterator[Problem]:
    earlier = next((token for token in reversed(before) if token.kind != LINE), None)
    follows_keyword = earlier is not None and earlier.kind == "KEYWORD"
    if reminder_key(note[0]) in lexicon.reminders:
        return
    if follows_keyword and not _PROVISO.match(note[0]):
        return
    on_line = takewhile(lambda token: token.kind != LINE, reversed(before))
    is_sentence = len(note[0].split()) >= 3 and not (lexicon.explained and note[0][1].islower())
    if is_sentence and any(token.kind in lexicon.explained for token in on_line):
        return
    if note[0].rstrip(" .)").endswith((" only", " max", " or less", " or more")):
        message = f"{note[0]} would have no effect in parentheses"
        yield Problem(
            "unknown-symbol", message, *note.span(), hint="say it where the cards are named"
        )
    elif not is_sentence:
        message = f"{note[0]} is neither a symbol that cards use nor a reminder"
        yield Problem("unknown-symbol", message, *note.span())
    else:
        message = "this is not a known reminder, and text in parentheses has no effect"
        hint = "remove the parentheses if it is meant to do something"
        yield Problem("unknown-reminder", message, *note.span(), "warning", hint)


def _tokens(match: re.Match[str], words: frozenset[str]) -> list[Token]:
    typed, span = match[0], match.span()
    match match.lastgroup:
        case "number" if len(typed) <= _LONGEST_NUMBER:
            return [Token("NUMBER", int(typed.replace(",", "")), *span)]
        case "line":
            return [Token(LINE, "", *span)]
        case "bullet":
            return [Token("BULLET", "", *span)]
        case "quoted":
            return [Token("QUOTED", tidy(typed[1:-1]), *span)]
        case "possessive":
            return [Token("'s", "'s", *span)]
        case "ko":
            word = {"d": "ko'd", "s": "ko's"}.get(typed[-1].lower(), "ko")
            return [Token(word, word, *span, inflected=word == "ko's")]
    return [Token(typed if typed in words else UNKNOWN, typed, *span)]


def _word(
    word: str, span: tuple[int, int], before: list[Token], words: frozenset[str]
) -> list[Token]:
    if word in NUMBER_WORDS and not (word == "one" and before and before[-1].kind in _POINTING):
        return [Token("NUMBER", NUMBER_WORDS.index(word), *span)]
    start, end = span
    return [
        Token(kind, value, start, end, ends_in_s) for kind, value, ends_in_s in _plain(word, words)
    ]


@lru_cache(maxsize=4096)
def _plain(word: str, words: frozenset[str]) -> tuple[tuple[str, str, bool], ...]:
    """The kind and value of each token that a word stands for, and whether it is inflected."""
    word = word.replace("(s)", "s").replace("colour", "color")
    stems = [word[: -len(ending)] for ending in ("s", "es") if word.endswith(ending)]
    for plain in (word, *(stem for stem in stems if len(stem) > 2)):
        inflected = plain != word or word in PLURALS
        if plain in SYNONYMS:
            first, *others = SYNONYMS[plain].split()
            value = "did" if word.startswith("did") else first
            return (first, value, inflected), *((part, part, False) for part in others)
        if plain in words:
            return ((plain, plain, inflected),)
    return ((UNKNOWN, word, False),)


def _respelled(tokens: list[Token]) -> list[Token]:
    """With each phrase that stands for another put in its place."""
    words = [str(token.value) if token.kind == UNKNOWN else token.kind for token in tokens]
    result: list[Token] = []
    at = 0
    while at < len(tokens):
        for typed, meant in _RESPELLINGS.get(words[at], ()):
            if words[at : at + len(typed)] == typed:
                said = tokens[at : at + len(typed)]
                kept = {token.kind: token for token in said}
                span = said[0].start, said[-1].end
                result += [
                    kept.get(word, Token(word, word, *span))._replace(start=span[0], end=span[1])
                    for word in meant
                ]
                at += len(typed)
                break
        else:
            result.append(tokens[at])
            at += 1
    return result
