"""Which warnings a project, a set or a card has asked not to hear."""

from collections.abc import Iterable

from cardlang.formats.diagnostics import Diagnostic, quoted
from cardlang.formats.entries import Entry
from cardlang.formats.project import Project
from cardlang.language.spelling import did_you_mean

WARNINGS = frozenset({
    "cut-by-comment", "draft-wording", "free-repetition", "impossible-condition", "joined-types",
    "not-rewritten", "odd-number", "passed-over", "printing-differs", "redefined-word",
    "replaced-card", "seldom-in-battle", "unknown-code", "unknown-field", "unknown-reminder",
    "unmatched-marker", "unmatched-name", "unmatched-word", "unused-column", "unused-field",
    "unused-word", "unusual-value",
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
    unknown = [(code, place) for (_, code), place in project.ignore.items() if code not in WARNINGS]
    for entry in entries:
        for code, path in entry.ignored.items():
            silenced.add((entry.id or f"{entry.record.document.file} {entry.name}", code))
            if code not in WARNINGS:
                unknown.append((code, entry.record.document.place(path)))
    found = list(diagnostics)
    for code, place in unknown:
        message, hint = not_a_warning(code)
        found.append(Diagnostic("unknown-code", message, place, "warning", hint))
    return [
        each
        for each in found
        if each.is_error or silenced.isdisjoint({(None, each.code), (_owner(each), each.code)})
    ]


def _owner(found: Diagnostic) -> str:
    return found.card or f"{found.place.file} {found.card_name}"


def not_a_warning(code: str) -> tuple[str, str]:
    """A message and a hint."""
    hint = did_you_mean(code, WARNINGS, "only warnings can be silenced")
    return f"{quoted(code)} is not the code of a warning", hint
