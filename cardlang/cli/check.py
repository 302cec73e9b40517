"""`cardlang check`, and its report for people and for CI."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from cardlang.cli import options
from cardlang.cli.inputs import blaming_rules_option, paths_or_project, project_near
from cardlang.cli.mistakes import echo_diagnostics
from cardlang.cli.output import counted, echo, echo_json, styled
from cardlang.formats.diagnostics import Diagnostic

if TYPE_CHECKING:
    from cardlang.authoring.check_report import CheckReport
    from cardlang.authoring.fixes import Applied
    from cardlang.trials.reports import PlayCheck


def _codes(ctx: click.Context, _: click.Parameter, given: Sequence[str]) -> list[str]:
    codes = [code.strip() for words in given for code in words.split(",") if code.strip()]
    if codes:
        from cardlang.authoring.suppressions import WARNINGS, not_a_warning

        for code in (code for code in codes if code not in WARNINGS):
            raise click.BadParameter(": ".join(not_a_warning(code)))
    return codes


@click.command("check")
@options.project_paths_argument
@options.cards_option
@options.rules_option
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option(
    "--ignore", metavar="CODE", multiple=True, callback=_codes, help="Silence this warning."
)
@click.option("--play", is_flag=True, help="Also play every ability, to see that it acts.")
@click.option("--fix", is_flag=True, help="Apply the suggestions that are safe, in the files.")
@click.option("--watch", is_flag=True, help="Check again whenever a file changes.")
@options.report_format_option("github", "sarif", "junit", cards=0, ok=0)
def command(
    paths: tuple[str, ...],
    card_paths: tuple[str, ...],
    rules: dict[str, str],
    strict: bool,
    ignore: list[str],
    play: bool,
    fix: bool,
    watch: bool,
    report_format: str,
) -> None:
    """Find every mistake in cards and deck lists.

    Each PATH is a set file, a spreadsheet, card JSON, a deck list, or a folder of them. Without
    one, the folder of the nearest cardlang.toml is checked.
    """
    checked = paths_or_project(paths)
    background = [*project_near(checked), *card_paths]
    check = partial(_check, checked, background, ignore=ignore, rules=rules)
    if not (play or report_format == "junit"):
        check = partial(_stored, check, [*checked, *background])
    run = partial(_run, check, strict, play, fix, report_format)
    if watch:
        from cardlang.cli.watcher import watch_files

        if report_format != "text":
            raise click.UsageError("--watch prints text: leave out --format")
        watch_files([*checked, *background], run)
    elif run():
        raise click.exceptions.Exit(1)


def _check(*arguments: Any, **options: Any) -> "CheckReport":
    from cardlang.authoring.checker import check_files  # a stored report needs none of this

    return check_files(*arguments, **options)


def _stored(check: "partial[CheckReport]", paths: list[str], _played: None = None) -> "CheckReport":
    """The report without its entries. A deck list may name the bundled cards."""
    from cardlang.formats.stored_files import remembered_for
    from cardlang.resources import bundled

    question = "check", check.args, check.keywords
    paths = [*paths, str(bundled("cardsets"))]
    return remembered_for(paths, question, lambda: replace(check(), entries=()))


@blaming_rules_option()
def _run(
    check: "Callable[..., CheckReport]", strict: bool, play: bool, fix: bool, report_format: str
) -> bool:
    """Whether the check failed."""
    fixed = played = None
    if fix:
        from cardlang.authoring.fixes import safe_fixes

        mending = safe_fixes(check)
        for rewrite in mending.rewrites:
            rewrite.save()
        fixed = mending.applied
    if play:
        from cardlang.trials.reports import PlayCheck

        played = PlayCheck()
    report = check(played)
    strict = strict or report.strict
    _echo_report(report, report_format, strict, fixed, played)
    return bool(report.diagnostics if strict else report.errors)


def _echo_report(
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
        from cardlang.formats.ci import sarif

        echo_json(sarif(report.diagnostics))
    elif kind == "junit":
        echo(_junit(report, strict))
    else:
        (_echo_annotations if kind == "github" else echo_diagnostics)(report.diagnostics)
        _echo_summary(report, strict, fixed, played)


def _echo_annotations(diagnostics: Sequence[Diagnostic]) -> None:
    from cardlang.formats.ci import add_to_job_summary, annotation

    add_to_job_summary("cardlang check", diagnostics)
    for found in diagnostics:
        echo(annotation(found, details=[f"in cell {found.place.cell}"] if found.place.cell else []))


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
