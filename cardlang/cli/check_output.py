"""The report of `check`, for people and for CI."""

from typing import TYPE_CHECKING

from cardlang.cli.mistakes import echo_diagnostics
from cardlang.cli.output import counted, echo, echo_json, styled
from cardlang.formats.diagnostics import Diagnostic

if TYPE_CHECKING:
    from cardlang.authoring.checker import CheckReport
    from cardlang.authoring.fixes import Applied
    from cardlang.trials.reports import PlayCheck


def echo_report(
    report: "CheckReport",
    kind: str,
    strict: bool,
    fixed: "list[Applied] | None",
    played: "PlayCheck | None",
) -> None:
    """`fixed` is None without `--fix`, and `played` without `--play`."""
    for applied in fixed if fixed and kind != "json" else ():
        echo(f"Fixed {applied}", err=kind in ("sarif", "junit"))
    if kind == "json":
        counts = {name: getattr(report, name) for name in ("cards", "ok", "decks", "errors")}
        counts |= {"abilities": played.abilities, "acted": played.acted} if played else {}
        counts |= {"warnings": report.warnings, "fixed": len(fixed or ())}
        fixes = [applied.as_json() for applied in fixed or ()]
        echo_json({**counts, "applied": fixes, "diagnostics": report.diagnostics})
    elif kind == "sarif":
        from cardlang.formats.sarif import sarif

        echo_json(sarif(report.diagnostics))
    elif kind == "junit":
        echo(_junit(report, strict))
    elif kind == "github":
        from cardlang.formats.ci import annotation

        for diagnostic in report.diagnostics:
            cell = diagnostic.place.cell
            echo(annotation(diagnostic, details=[f"in cell {cell}"] if cell else []))
        _echo_summary(report, strict, fixed, played)
    else:
        echo_diagnostics(report.diagnostics)
        _echo_summary(report, strict, fixed, played)


def _echo_summary(
    report: "CheckReport", strict: bool, fixed: "list[Applied] | None", played: "PlayCheck | None"
) -> None:
    fixable = sum(any(fix.safe for fix in found.fixes) for found in report.diagnostics)
    if fixed is not None:
        echo(f"Fixed {counted(len(fixed), 'mistake')}")
    elif fixable:
        echo(f"{counted(fixable, 'mistake')} can be fixed with --fix")
    decks = f", {counted(report.decks, 'deck list')} checked" if report.decks else ""
    acted = f", {played.acted:,} of {played.abilities:,} abilities acted" if played else ""
    summary = (
        f"{report.ok:,} of {counted(report.cards, 'card')} ok{acted}{decks}: "
        f"{counted(report.errors, 'error')}, {counted(report.warnings, 'warning')}"
    )
    failed = report.diagnostics if strict else report.errors
    echo(styled(summary, fg="red" if failed else "green", bold=True))


def _junit(report: "CheckReport", strict: bool) -> str:
    """One case a card or a deck list, and one for each file that has mistakes of its own."""
    from cardlang.formats.ci import Case, junit

    names: dict[tuple[str, str | None], tuple[str, int]] = {
        (entry.record.document.file, entry.id): (f"{entry.id} {entry.name}", entry.place().line)
        for entry in report.entries
        if entry.id
    }
    failures: dict[tuple[str, str | None], list[Diagnostic]] = {key: [] for key in names}
    failures |= {(file, None): [] for file in report.deck_lists}
    for found in (found for found in report.diagnostics if strict or found.is_error):
        key = (found.place.file, found.card)
        failures.setdefault(key if key in names else (key[0], None), []).append(found)
    cases = [
        Case(key[0], *names.get(key, ("the file", 1)), "\n".join(f"[{d.code}] {d}" for d in found))
        for key, found in failures.items()
    ]
    return junit("cardlang check", cases)
