"""Cuts text into words and symbols."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import takewhile

from cardlang.language.parsing.lexicon import NUMBER_WORDS, PHRASES, PLURALS, SLIPS, SYNONYMS
from cardlang.language.parsing.marker_names import with_markers
from cardlang.language.parsing.tokens import LINE, UNKNOWN, Lexicon, Token, fold, reminder_key, tidy
from cardlang.language.parsing.unknowns import with_unknowns
from cardlang.language.problems import Problem
from cardlang.limits import MOST_NESTING

_PATTERN = re.compile(
    r"""(?P<space>\ +)
      | (?P<line>\n)
      | (?P<bullet>•|(?<![^\n])\ *[-*](?=\ +[^\d ]))
      | (?P<number>\d{1,3}(?:,\d{3})+(?!\d)|\d+)
      | (?P<quoted>"[^"\n]+"|(?<=\ )'\[[^\n]+?\.'(?!\w))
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
# What would limit the text before it, or go on from it.
_RULING = re.compile(
    r"\( *(?:only|if|unless|while|as long|until|during|then|but|except|also|otherwise|instead)\b",
    re.IGNORECASE,
)
# A cap, or an exception to a ban. It is read as if it had no parentheses.
_CLOSING_PROVISO = re.compile(r"\((?i:up to \d+|\d+ (?:\w+ )?max|you can still [^()]*?)\.\)")
_BARE_NAME = re.compile(r"(?<=token named |okens named )[A-Z][\w'-]*(?: [A-Z][\w'-]*)*")
_QUOTE_MARK = re.compile(r'(?P<opens>(?<= )"(?=[\w\[]))|"')
# Words that would narrow the cards before them, a limit, and a name or a type.
_NARROWING = re.compile(
    r" (?:only|max|or less|or more)[ .]*\)$"
    r"|^\((?i:from|excluding|except|other than|not including) "
    r"|^\((?i:(?:once|twice) (?:per|a|each) (?:turn|game)|you can still )"
    r"|^\((?:[A-Z][\w'-]+ ){2,}[A-Z][\w'-]+\)$"
)
_LETTERS = re.compile(r"[a-z]{2,}")
_IN_NAMES = frozenset({"of", "the", "and", "in", "no"})
_NEW_SENTENCE = re.compile(r" *(?:\n|[A-Z\[])")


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
        if tokens and tokens[-1].kind == "named" and (match := _BARE_NAME.match(text, at)):
            tokens.append(Token("NAME", match[0], *match.span()))
        elif match := lexicon.notation.match(text, at):
            tokens += [Token(*symbol, at, match.end()) for symbol in lexicon.symbols(match)]
        elif match := _PATTERN.match(text, at):
            if match.lastgroup == "note" and _CLOSING_PROVISO.fullmatch(match[0]):
                text = f"{text[:at]} {match[0][1:-1]} {text[match.end() :]}"
                continue
            if match.lastgroup == "note":
                problems += _doubts(match, tokens, lexicon)
            elif same := lexicon.same_as.get(match[0].lower()):
                tokens += [Token(word, word, *match.span()) for word in same.split()]
            elif match.lastgroup == "word":
                tokens += _word(match[0].lower(), match.span(), tokens, words)
            elif match.lastgroup == "quoted":
                end = _end_of_quotation(text, match, problems)
                tokens += _quotation(text, at, end, words)
                at = end
                continue
            elif match.lastgroup != "space":
                tokens += _tokens(match, words)
        assert match is not None
        at = match.end()
    return _respelled(with_markers(with_unknowns(tokens, text), text))


def _doubts(note: re.Match[str], before: list[Token], lexicon: Lexicon) -> Iterator[Problem]:
    earlier = next((token for token in reversed(before) if token.kind != LINE), None)
    follows_keyword = earlier is not None and earlier.kind == "KEYWORD"
    if reminder_key(note[0]) in lexicon.reminders:
        return
    if follows_keyword and not _PROVISO.match(note[0]):
        return
    on_line = {t.kind for t in takewhile(lambda token: token.kind != LINE, reversed(before))}
    is_sentence = len(note[0].split()) >= 3 and not (lexicon.explained and note[0][1].islower())
    is_cap = re.fullmatch(r"\((?i:up to) \d+\.?\)", note[0])
    if is_sentence and not is_cap and on_line & {*lexicon.explained, "ACTION", "PREFIX"}:
        return
    if is_cap or _NARROWING.search(note[0]):
        message = f"{note[0]} would have no effect in parentheses"
        yield Problem(
            "unknown-symbol", message, *note.span(), hint="say it where the cards are named"
        )
    elif is_sentence and _RULING.match(note[0]):
        message = "this reads as a rule, and text in parentheses has no effect"
        yield Problem("unknown-symbol", message, *note.span(), hint="remove the parentheses")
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


def _end_of_quotation(text: str, shortest: re.Match[str], problems: list[Problem]) -> int:
    """A mark between a space and a word opens a quotation within it."""
    depth = 0
    line_end = (text + "\n").index("\n", shortest.start())
    for mark in (
        _QUOTE_MARK.finditer(text, shortest.start(), line_end) if shortest[0][0] == '"' else ()
    ):
        depth += 1 if mark["opens"] or not depth else -1
        if depth > MOST_NESTING:
            message = f"quotations stand at most {MOST_NESTING} deep"
            problems.append(Problem("out-of-range", message, *mark.span()))
            break
        if not depth:
            return mark.end()
    return shortest.end()


def _quotation(text: str, start: int, end: int, words: frozenset[str]) -> list[Token]:
    """A whole ability, or else a part of a name."""
    inner = text[start + 1 : end - 1]
    typed = set(_LETTERS.findall(inner.lower())) - _IN_NAMES
    known = [word for word in typed if _plain(word, words)[0][0] != UNKNOWN]
    if len(known) < 2 and not (inner.startswith("[") and (known or inner[-1] != "]")):
        return [Token("QUOTED", tidy(inner), start, end)]
    is_last = inner.rstrip().endswith(".") and _NEW_SENTENCE.match(text, end)
    return [Token("ABILITY", inner, start, end), *[Token(".", ".", end - 1, end)] * bool(is_last)]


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
