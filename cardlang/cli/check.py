"""`cardlang check`."""

import click

from cardlang.cli.options import cards_option, format_option, paths_argument
from cardlang.cli.output import counted, echo, echo_diagnostics, echo_json, styled


@click.command("check")
@paths_argument
@cards_option
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--play", is_flag=True, help="Also play every ability, to see that it acts.")
@format_option(cards=0, ok=0)
def command(
    paths: tuple[str, ...], card_paths: tuple[str, ...], strict: bool, play: bool, as_json: bool
) -> None:
    """Find every mistake in cards and deck lists.

    Each PATH is a set file, a spreadsheet, card JSON, a deck list, or a folder of them.
    """
    from cardlang.formats.checking import check_files

    played = None
    if play:
        from cardlang.trials.reporting import PlayCheck

        played = PlayCheck()
    report = check_files(paths, card_paths, played)
    failed = bool(report.diagnostics if strict else report.errors)
    if as_json:
        echo_json(
            {
                "cards": report.cards,
                "ok": report.ok,
                "decks": report.decks,
                **({"abilities": played.abilities, "acted": played.acted} if played else {}),
                "errors": report.errors,
                "warnings": report.warnings,
                "diagnostics": [diagnostic.as_json() for diagnostic in report.diagnostics],
            }
        )
    else:
        echo_diagnostics(report.diagnostics)
        decks = f", {counted(report.decks, 'deck list')} checked" if report.decks else ""
        acted = f", {played.acted:,} of {played.abilities:,} abilities acted" if played else ""
        summary = (
            f"{report.ok:,} of {counted(report.cards, 'card')} ok{acted}{decks}: "
            f"{counted(report.errors, 'error')}, {counted(report.warnings, 'warning')}"
        )
        echo(styled(summary, fg="red" if failed else "green", bold=True))
    if failed:
        raise click.exceptions.Exit(1)
