"""`cardlang test`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from cardlang.cli import options
from cardlang.cli.inputs import blaming_rules_option, paths_or_project, project_near
from cardlang.cli.mistakes import echo_diagnostics
from cardlang.cli.output import counted, echo, echo_json, styled

if TYPE_CHECKING:
    from cardlang.scenarios import Result
    from cardlang.scenarios.coverage import CoverageReport

_MOST_EVENTS = 60


@click.command("test")
@options.project_paths_argument
@options.cards_option
@options.rules_option
@click.option("-k", "words", metavar="TEXT", help="Run only scenarios with this in their name.")
@click.option("-v", "--verbose", is_flag=True, help="List the scenarios that pass, too.")
@click.option("--coverage", is_flag=True, help="List the abilities that no scenario ran.")
@options.report_format_option("junit", "github", passed=0, failed=0, results=[])
def command(
    paths: tuple[str, ...],
    card_paths: tuple[str, ...],
    rules: dict[str, str],
    words: str | None,
    verbose: bool,
    coverage: bool,
    report_format: str,
) -> None:
    """Run scenarios: a position, some moves, and what must then be true.

    Each PATH is a scenario file, or a folder of them. Without one, it is the project's folder.
    """
    from cardlang.scenarios import load_scenarios, run_scenario
    from cardlang.scenarios.coverage import Coverage
    from cardlang.scenarios.files import Shelf

    paths = paths or tuple(paths_or_project(()))
    shelf = Shelf([*project_near(paths), *card_paths])
    with blaming_rules_option():
        scenarios = load_scenarios(paths, shelf, rules)
    if words is not None:
        scenarios = [s for s in scenarios if s.errors or words.casefold() in s.name.casefold()]
        if not scenarios:
            raise click.BadParameter("no scenario's name has this text", param_hint="-k")
    counter = Coverage()
    results = list(map(counter.run if coverage else run_scenario, scenarios))
    report = counter.report(shelf.under_test()) if coverage else None
    if report_format == "json":
        passed = sum(result.ok for result in results)
        counts = {"passed": passed, "failed": len(results) - passed}
        echo_json({**counts, "results": results, **({"coverage": report} if report else {})})
    elif report_format == "junit":
        from cardlang.formats.ci import Case, junit

        pairs = zip(scenarios, results, strict=True)
        cases = (Case(each.file, each.name, each.line, result.message) for each, result in pairs)
        echo(junit("cardlang test", cases))
        _echo_coverage(report, err=True)
    else:
        if report_format == "github":
            _echo_annotations(results, report)
        else:
            for result in results:
                _echo_result(result, verbose)
            _echo_coverage(report)
        _echo_summary(results, report)
    if not all(result.ok for result in results):
        raise click.exceptions.Exit(1)


def _echo_annotations(results: Sequence["Result"], report: "CoverageReport | None") -> None:
    from cardlang.formats.ci import add_to_job_summary, annotation

    add_to_job_summary("cardlang test", [it for result in results for it in result.diagnostics])
    for result in results:
        for diagnostic in result.diagnostics:
            echo(annotation(diagnostic, result.scenario.name, result.events[-_MOST_EVENTS:]))
    for diagnostic in report.missed if report else ():
        echo(annotation(diagnostic))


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
            echo(f"  ... {counted(earlier, 'earlier event')}, which --format json lists")
        for event in result.events[-_MOST_EVENTS:]:
            echo(f"  {event}")
        echo()


def _echo_coverage(report: "CoverageReport | None", err: bool = False) -> None:
    for missed in report.missed if report else ():
        start, end = missed.place.underline
        card = styled(f"{missed.card} {missed.card_name}", bold=True)
        text = missed.place.excerpt[start:end]
        echo(styled("not run", fg="yellow"), f" {missed.place}  ", card, f"  {text}", err=err)


def _echo_summary(results: Sequence["Result"], report: "CoverageReport | None") -> None:
    failed = sum(not result.ok for result in results)
    summary = f"{len(results) - failed:,} passed, {failed:,} failed"
    if report:
        summary += f"; {report.ran:,} of {report.abilities:,} abilities ran"
    echo(styled(summary, fg="red" if failed else "green", bold=True))
