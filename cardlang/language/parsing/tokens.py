"""Cuts text into words and symbols, folding the ways in which people spell the same one."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile, zip_longest
from typing import NamedTuple

from cardlang.language.nodes import marker_name
from cardlang.language.parsing.lexicon import NUMBER_WORDS, PHRASES, PLURALS, SLIPS, SYNONYMS
from cardlang.language.parsing.unknowns import X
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
      | (?P<quoted>"(?:[^"\n]|(?<=\ )"(?=[\w\[])[^"\n]+"(?=[^"\n]*"))+")
      | (?P<ko>k\.?o\b\.?(?P<ending>'d|['-]?ed|['-]?ing|['-]?s\b)?|ko(?:ed|d|ing)\b)
      | (?P<rounding>\(round(?:ed|ing)?\ (?:up|down)\))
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
_LETTERS = re.compile(r"[a-z]{2,}")
_IN_NAMES = frozenset({"of", "the", "and", "in", "no"})
_NEW_SENTENCE = re.compile(r" *(?:\n|[A-Z\[])")
_MARKER = re.compile(r"(?i)(?:counter|marker)(?:s|\(s\))?(?![\]:])")
_UNKNOWN = re.compile(r"[Xx](,?000)?(?!\w)")
_LONGEST_MARKER_NAME = 3
_AFTER_A_MARKER = ("on", "removed", "spent", "placed", "put")
_BEFORE_A_MARKER = frozenset({
    "NUMBER", "a", "each", "every", "all", "no", "of", "any", "more", "less", "additional", "other",
    "the", "per", "many", "its", "most", "that", "last",
})  # fmt: skip
_NO_MARKER_NAME = _BEFORE_A_MARKER | {
    "or", "and", "with", "without", "have", "gain", "get", "lose", "extra", "total", "base", "your",
    "original", "current", "such", "same", "their", "this", "'s", "put", "place", "add", "remove",
    "move", "spend", "double", "half", "activate", "use", "cannot", "to", "card", "character",
    "event", "leader", "least", "if", "when", "on", "TIMING", "KEYWORD", "don",
}  # fmt: skip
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
    text: str, lexicon: Lexicon, words: frozenset[str], problems: list[Problem],
    own: Callable[[str, int], list[Token]] | None = None,
) -> list[Token]:  # fmt: skip
    """`own` gives the tokens of a set's own word, if one begins at that place in the text."""
    text = fold(text)
    tokens: list[Token] = []
    at = 0
    while at < len(text):
        if text[at] == " " and tokens and text[at + 1 : at + 2].isalpha():
            at += 1
        if own and (found := own(text, at)):
            tokens += found
            at = found[-1].end
            continue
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
    tokens = _with_markers(tokens, text) if _MARKER.search(text) else tokens
    return _respelled(
        _with_unknowns(tokens, text) if "here X" in text or "here x" in text else tokens
    )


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
            return _quotation(match, words)
        case "rounding":
            way = typed[:-1].split()[-1].lower()
            return [Token("rounded", "rounded", *span), Token(way, way, *span)]
        case "possessive":
            return [Token("'s", "'s", *span)]
        case "ko" if typed[-1] in "gG":
            return [Token("ING", "ING", *span), Token("ko", "ko", *span)]
        case "ko":
            word = {"d": "ko'd", "s": "ko's"}.get(typed[-1].lower(), "ko")
            return [Token(word, word, *span, inflected=word == "ko's")]
    return [Token(typed if typed in words else UNKNOWN, typed, *span)]


def _quotation(match: re.Match[str], words: frozenset[str]) -> list[Token]:
    """A whole ability, or else a part of a name."""
    inner, (start, end) = match[0][1:-1], match.span()
    typed = set(_LETTERS.findall(inner.lower())) - _IN_NAMES
    known = [word for word in typed if _plain(word, words)[0][0] != UNKNOWN]
    if len(known) < 2 and not (inner.startswith("[") and (known or inner[-1] != "]")):
        return [Token("QUOTED", tidy(inner), start, end)]
    is_last = inner.rstrip().endswith(".") and _NEW_SENTENCE.match(match.string, end)
    return [Token("ABILITY", inner, start, end), *[Token(".", ".", end - 1, end)] * bool(is_last)]


def _with_unknowns(tokens: list[Token], text: str) -> list[Token]:
    """Back from "where X is" to the start of its sentence, each X is a number."""
    result: list[Token] = []
    for token in tokens:
        if token.kind == "x" and result and result[-1].kind == "where":
            at = len(result) - 1
            while at and result[at - 1].kind not in (".", LINE):
                at -= 1
                if (found := _UNKNOWN.match(text, result[at].start)) and result[at].kind == "x":
                    number = Token("NUMBER", X * (1000 if found[1] else 1), *found.span())
                    result[at : at + 1 + bool(found[1])] = [number]
        result.append(token)
    return result


def _with_markers(tokens: list[Token], text: str) -> list[Token]:
    """A "counter" is a marker where it has a name, or is put on or taken off a card."""
    result: list[Token] = []
    for token, following in zip_longest(tokens, tokens[1:]):
        typed = text[token.start : token.end]
        if not _MARKER.fullmatch(typed):
            result.append(token)
            continue
        first = _start_of_name(result, text)
        is_removed = any(each.kind in ("remove", "move", "spend") for each in result[-4:])
        is_plural = typed[-1] in "sS)"
        is_placed = is_removed or (following is not None and following.kind in _AFTER_A_MARKER)
        if first < len(result):
            start, end = result[first].start, result[-1].end
            name = marker_name(text[start:end].strip('[]{}<>"'))
            result[first:] = [Token("MARKER", name, start, end)]
        elif not (typed[0] in "mM" or is_plural or is_placed):
            result.append(token)
            continue
        result.append(Token("marker", "marker", token.start, token.end, is_plural))
    return result


def _start_of_name(before: list[Token], text: str) -> int:
    """Of the tokens before "counter", the first that is part of its name."""
    first = len(before)
    while first and len(before) - first < _LONGEST_MARKER_NAME:
        token = before[first - 1]
        typed, earlier = text[token.start : token.end], before[first - 2].kind * (first > 1)
        if token.kind in ("NAME", "TYPE", "QUOTED") and earlier in _BEFORE_A_MARKER:
            return first - (first == len(before))
        if not typed[:1].isalpha() or token.kind in _NO_MARKER_NAME or token.kind == "NUMBER":
            break
        is_titled = typed[0].isupper() and earlier not in ("", ".", LINE, "TIMING", ":")
        is_counted = first == len(before) and earlier in _BEFORE_A_MARKER
        is_in_parts = first > 1 and before[first - 2].start == token.start
        if not (token.kind == UNKNOWN or is_titled or is_counted or is_in_parts):
            break
        first -= 1
    return first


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
    for verb in (word[:-3], word[:-3] + "e", word[:-4]) if word.endswith("ing") else ():
        if (verb := SYNONYMS.get(verb, verb)) in words and len(verb) > 2:
            return ("ING", "ING", False), (verb, verb, False)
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
