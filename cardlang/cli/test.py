"""`cardlang test`."""

from typing import TYPE_CHECKING

import click

from cardlang.cli.options import cards_option, format_option, paths_argument
from cardlang.cli.output import echo, echo_diagnostics, echo_json, styled

if TYPE_CHECKING:
    from cardlang.scenarios import Result

_MOST_EVENTS = 60


@click.command("test")
@paths_argument
@cards_option
@click.option(
    "-k", "words", metavar="TEXT", help="Run only the scenarios whose name has this text."
)
@click.option("-v", "--verbose", is_flag=True, help="List the scenarios that pass, too.")
@format_option(passed=0, failed=0, results=[])
def command(
    paths: tuple[str, ...],
    card_paths: tuple[str, ...],
    words: str | None,
    verbose: bool,
    as_json: bool,
) -> None:
    """Run scenarios: a position, some moves, and what must then be true.

    Each PATH is a scenario file, or a folder of them.
    """
    from cardlang.scenarios import load_scenarios, run_scenario

    scenarios = load_scenarios(paths, card_paths)
    if words is not None:
        scenarios = [each for each in scenarios if words.casefold() in each.name.casefold()]
        if not scenarios:
            raise click.BadParameter("no scenario's name has this text", param_hint="-k")
    results = [run_scenario(scenario) for scenario in scenarios]
    failed = sum(not result.ok for result in results)
    passed = len(results) - failed
    if as_json:
        listed = [result.as_json() for result in results]
        echo_json({"passed": passed, "failed": failed, "results": listed})
    else:
        for result in results:
            _echo_result(result, verbose)
        summary = f"{passed:,} passed, {failed:,} failed"
        echo(styled(summary, fg="red" if failed else "green", bold=True))
    if failed:
        raise click.exceptions.Exit(1)


def _echo_result(result: "Result", verbose: bool) -> None:
    scenario = result.scenario
    if result.ok:
        if verbose:
            echo(styled("ok", fg="green"), f"   {scenario.name}")
        return
    source = f"  ({scenario.source})" if scenario.source else ""
    echo(styled("FAIL", fg="red", bold=True), " ", styled(scenario.name, bold=True), source)
    echo_diagnostics(result.diagnostics)
    if result.events:
        echo(styled("What happened:", bold=True))
        if earlier := len(result.events[:-_MOST_EVENTS]):
            echo(f"  ... {earlier:,} earlier events, which --format json lists")
        for event in result.events[-_MOST_EVENTS:]:
            echo(f"  {event}")
        echo()
