"""`cardlang check`."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import click

from cardlang.cli.check_output import echo_report
from cardlang.cli.inputs import blaming_rules_option, paths_or_project, project_near
from cardlang.cli.options import (
    cards_option,
    project_paths_argument,
    report_format_option,
    rules_option,
)

if TYPE_CHECKING:
    from cardlang.authoring.checker import CheckReport


def _codes(ctx: click.Context, _: click.Parameter, given: Sequence[str]) -> list[str]:
    codes = [code.strip() for words in given for code in words.split(",") if code.strip()]
    if codes:
        from cardlang.authoring.suppressions import WARNINGS, not_a_warning

        for code in (code for code in codes if code not in WARNINGS):
            raise click.BadParameter(": ".join(not_a_warning(code)))
    return codes


@click.command("check")
@project_paths_argument
@cards_option
@rules_option
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option(
    "--ignore", metavar="CODE", multiple=True, callback=_codes, help="Silence this warning."
)
@click.option("--play", is_flag=True, help="Also play every ability, to see that it acts.")
@click.option("--fix", is_flag=True, help="Apply the suggestions that are safe, in the files.")
@click.option("--watch", is_flag=True, help="Check again whenever a file changes.")
@report_format_option("github", "sarif", "junit", cards=0, ok=0)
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
    from cardlang.authoring.checker import check_files

    checked = paths_or_project(paths)
    background = [*project_near(checked), *card_paths]
    check = partial(check_files, checked, background, ignore=ignore, rules=rules)
    run = partial(_run, check, strict, play, fix, report_format)
    if watch:
        from cardlang.cli.watcher import watch_files

        if report_format != "text":
            raise click.UsageError("--watch prints text: leave out --format")
        watch_files([*checked, *background], run)
    elif run():
        raise click.exceptions.Exit(1)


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
    echo_report(report, report_format, strict, fixed, played)
    return bool(report.diagnostics if strict else report.errors)
