"""Which warnings a project, a set or a card has asked not to hear."""

from collections.abc import Iterable, Iterator

from cardlang.formats.diagnostics import Diagnostic, Place, quoted
from cardlang.formats.entries import Entry
from cardlang.formats.project import Project
from cardlang.language.spelling import did_you_mean

WARNINGS = frozenset({
    "draft-wording", "free-repetition", "impossible-condition", "joined-types", "not-rewritten",
    "odd-number", "printing-differs", "replaced-card", "seldom-in-battle", "unknown-code",
    "unknown-field", "unknown-reminder", "unmatched-name", "unused-field", "unusual-value",
})  # fmt: skip
"""The codes that can be silenced. An error cannot be: the card would still not play."""


def audible(
    diagnostics: Iterable[Diagnostic],
    entries: Iterable[Entry],
    project: Project,
    ignore: Iterable[str] = (),
) -> list[Diagnostic]:
    """Less the silenced warnings, and with a warning for each code that silences nothing."""
    silenced = {*project.ignore, *((None, code) for code in ignore)}
    found = list(diagnostics)
    for (_, code), place in project.ignore.items():
        found += _unknown(code, place)
    for entry in entries:
        for code, path in entry.ignored.items():
            silenced.add((entry.id or entry.record.document.file, code))
            if code not in WARNINGS:
                found += _unknown(code, entry.record.document.place(path))
    return [
        each
        for each in found
        if each.is_error
        or silenced.isdisjoint({(None, each.code), (each.card or each.place.file, each.code)})
    ]


def not_a_warning(code: str) -> tuple[str, str]:
    """A message and a hint."""
    hint = did_you_mean(code, WARNINGS, "only warnings can be silenced")
    return f"{quoted(code)} is not the code of a warning", hint


def _unknown(code: str, place: Place) -> Iterator[Diagnostic]:
    if code not in WARNINGS:
        message, hint = not_a_warning(code)
        yield Diagnostic("unknown-code", message, place, "warning", hint)
