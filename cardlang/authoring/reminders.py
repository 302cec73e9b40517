"""Tells a stock reminder or a symbol with a slip in it from other text in parentheses."""

import re
from dataclasses import replace

from cardlang.language.parser import Parser
from cardlang.language.parsing.tokens import reminder_key
from cardlang.language.problems import Fix, Problem
from cardlang.language.spelling import in_case_of, near, slips


def narrowed(problem: Problem, text: str, parser: Parser) -> Problem:
    """The warning about a note, moved to the one word that keeps it from being a reminder."""
    note = text[problem.start : problem.end]
    words = list(re.finditer(r"[A-Za-z]+", note))
    words.sort(key=lambda word: word[0].lower() in parser.tables.words)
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
                return Problem(problem.code, message, start, end, problem.severity, hint, fixes)
    return problem


def as_symbol(problem: Problem, text: str, symbols: tuple[str, ...]) -> Problem:
    """What is in brackets may be a misspelt symbol: an orb, or a keyword that a set defines."""
    typed = text[problem.start : problem.end]
    if initial := re.fullmatch(r"\(([A-Za-z])\)", typed):
        whole = [symbol for symbol in symbols if symbol.startswith(f"({initial[1].upper()}")]
        fixes = tuple(Fix(problem.start, problem.end, one, safe=len(whole) == 1) for one in whole)
        choices = " or ".join(f'"{one}"' for one in whole)
        return replace(problem, hint=f"did you mean {choices}?", fixes=fixes) if whole else problem
    found = near(typed, symbols) if len(typed) > 3 else []
    if not found:
        return problem
    meant, distance = found[0]
    is_safe = distance == 1 and len(found) == 1 and not problem.fixes
    fixes = (*problem.unsure().fixes, Fix(problem.start, problem.end, meant, is_safe))
    choices = " or ".join(f'"{fix.replacement}"' for fix in fixes)
    return replace(problem, hint=f"did you mean {choices}?", fixes=fixes)
