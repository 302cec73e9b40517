"""Tells a stock reminder with a slip in it from a sentence that is no reminder."""

import re
from dataclasses import replace

from cardlang.language.parser import Parser
from cardlang.language.problems import Fix, Problem
from cardlang.language.tokens import reminder_key


def narrowed(problem: Problem, text: str, parser: Parser) -> Problem:
    """The warning about a note, moved to the one word that keeps it from being a reminder."""
    from cardlang.language.spelling import in_case_of, near, slips

    note = text[problem.start : problem.end]
    words = sorted(
        re.finditer(r"[A-Za-z]+", note), key=lambda w: w[0].lower() in parser.tables.words
    )
    for known, _ in near(reminder_key(note), parser.dialect.lexicon.reminders, most=2):
        for word in words:
            before, after = reminder_key(note[: word.start()]), reminder_key(note[word.end() :])
            meant = known[len(before) : len(known) - len(after)]
            if meant and before + meant + after == known and slips(word[0].lower(), meant) <= 2:
                start, end = problem.start + word.start(), problem.start + word.end()
                meant = meant.upper() if note[word.end()] == "!" else in_case_of(word[0], meant)
                message = f'"{word[0]}" makes this differ from the usual reminder'
                fixes = (Fix(start, end, meant, safe=True),)
                hint = f'did you mean "{meant}"?'
                return replace(
                    problem, message=message, start=start, end=end, hint=hint, fixes=fixes
                )
    return problem
