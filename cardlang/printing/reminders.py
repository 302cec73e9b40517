"""Adds to a card's text what its set's own keywords mean."""

import re

from cardlang.authoring.own_words import Use, keywords_behind, uses_in
from cardlang.language.parser import Parser

_NOTE = re.compile(r" ?\((?:[^()\n]|\([^()\n]*\)){12,}\)")
_ONE_OF_SEVERAL = re.compile(
    r"\b(1 (?:(?!o[fr] |and )[^\s.,:]+ ){0,3}?"
    r"(?i:card|character|event|stage|counter|marker|token))s\b"
)


def with_reminders(text: str, parser: Parser) -> str:
    """A keyword is explained at the end of the line that first has it, unless the designer has."""
    lines = [
        (line, [u for u in uses_in(line, parser) if u.definition]) for line in text.split("\n")
    ]
    explained = {use.name for line, uses in lines for use in _typed_for(line, uses)}
    written = []
    for line, uses in lines:
        new = [use for use in uses if use.name not in explained]
        notes = []
        for use in (
            each for one in new for each in (one, *keywords_behind(one.definition, parser))
        ):
            if use.definition and use.name not in explained:
                explained.add(use.name)
                stands_alone = use in new and line.strip() == line[use.start : use.end]
                notes.append(_reminder(use) if stands_alone else f"{use.title}: {_reminder(use)}")
        written.append(f"{line} ({' '.join(notes)})" if notes else line)
    return "\n".join(written)


def _typed_for(line: str, uses: list[Use]) -> list[Use]:
    """A note is about the keywords that it names or, if it names none, the last before it."""
    found = []
    for note in _NOTE.finditer(line):
        said = note[0].casefold()
        named = [
            use
            for use in uses
            if line[use.start : use.end].strip("[] 0123456789").casefold() in said
        ]
        found += named or [use for use in uses if use.end <= note.start()][-1:]
    return found


def _reminder(use: Use) -> str:
    text = _ONE_OF_SEVERAL.sub(r"\1", " ".join(_NOTE.sub("", use.definition).split()))
    return text if text.endswith((".", '."')) else f"{text.rstrip(',:')}."
