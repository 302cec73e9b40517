"""What the commands that play many games share: their options, and running and reporting."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from textwrap import fill, indent
from time import monotonic
from typing import TYPE_CHECKING, Any, TypeVar

import click

from cardlang.cli import options
from cardlang.cli.mistakes import echo_error
from cardlang.cli.options import NEW_FILE
from cardlang.cli.output import echo, echo_json, echo_table, styled
from cardlang.errors import CardlangError, TooFewCards
from cardlang.playtest.bots import DEFAULT_BOT

if TYPE_CHECKING:
    from cardlang.playtest.reports.contents import Result

_Result = TypeVar("_Result", bound="Result")

_FAILURES_FOLDER = "failed-games"
_FAILURES_SHOWN = 5
_QUIET_SECONDS = 1
INTERRUPTED = 130


def _bots(ctx: click.Context, _: click.Parameter, value: str) -> Sequence[object]:
    from cardlang.playtest.bots import two_bots

    try:
        return two_bots([name.strip().lower() for name in value.split(",")])
    except CardlangError as error:
        raise click.BadParameter(str(error)) from error


_Decorator = Callable[[Callable[..., None]], Callable[..., None]]


def _options(games: _Decorator, jobs: int, *further: _Decorator) -> _Decorator:
    every: tuple[_Decorator, ...] = (
        *further,
        options.cards_option,
        options.rules_option,
        options.blank_option,
        games,
        click.option("--seed", type=int, default=0, help="The same seed gives the same games."),
        click.option(
            "--bots", metavar="A,B", default=DEFAULT_BOT, show_default=True, callback=_bots,
            help="Who plays each side: planner, random, heuristic, search or search:STEPS.",
        ),
        click.option(
            "--jobs", "-j", type=click.IntRange(0), metavar="N", default=jobs, show_default=True,
            help="How many processes. 0 is one for each core.",
        ),
        click.option("--cluster", metavar="ADDRESS", help="Play on this Dask scheduler."),
        click.option("--html", "html_path", type=NEW_FILE, help="Also write a page with charts."),
        click.option(
            "--csv", "csv_path", type=NEW_FILE, help="Also write a table for a spreadsheet."
        ),
        click.option(
            "--logs", "logs_folder", type=click.Path(file_okay=False),
            help="Save every game's log here. "
            f"Without it, only failed games', in {_FAILURES_FOLDER}/.",
        ),
        options.force_option,
    )  # fmt: skip

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        for option in reversed(every):
            command = option(command)
        return command

    return decorate


batch_options = _options(
    click.option(
        "--games", type=click.IntRange(1), metavar="N", default=1000, show_default=True,
        help="How many games for each match-up.",
    ),
    jobs=1,
)  # fmt: skip


def rounds_options(least_games: int, games_help: str) -> _Decorator:
    """For the commands that draft their own decks. They take minutes, and so use every core."""
    usage = f"How many games in all. The default takes some minutes. {games_help}"
    against = click.option(
        "--against", "opponent_paths", multiple=True, type=options.EXISTING_FILE,
        help="An opponent's deck list. Repeat it for more. Without it, drafts play each other.",
    )  # fmt: skip
    games = click.option("--games", type=click.IntRange(least_games), metavar="N", help=usage)
    return _options(games, 0, against)


@dataclass(frozen=True, slots=True)
class BatchCall:
    """The options above, less `--cards`, `--rules` and `--blank-refused`."""

    games: int | None
    seed: int
    bots: Sequence[str]
    jobs: int
    cluster: str | None
    html_path: str | None
    csv_path: str | None
    logs_folder: str | None
    force: bool
    as_json: bool

    def run(
        self, play: Callable[..., _Result], then: Callable[[_Result], None] | None = None
    ) -> _Result:
        """Play and report. Unless all went well, end the command with the right status."""
        from cardlang.playtest.cluster import NoCluster
        from cardlang.playtest.saved_games import save_game

        self._refuse_to_overwrite()
        on_game = partial(save_game, self.logs_folder) if self.logs_folder else None
        with cancelled_by_ctrl_c() as cancel, progress_bar() as progress:
            try:
                result = play(
                    games=self.games, seed=self.seed, bots=self.bots, jobs=self.jobs,
                    cluster=self.cluster, progress=progress, cancel=cancel, on_game=on_game,
                )  # fmt: skip
            except NoCluster as error:
                raise click.BadParameter(str(error), param_hint="--cluster") from error
            except TooFewCards as error:
                raise TooFewCards(f"{error} with --cards") from error
        data = result.as_json()
        for listed, (match, failure) in zip(data["failures"], result.failed_games, strict=True):
            try:
                listed["log"] = str(save_game(self.logs_folder or _FAILURES_FOLDER, match, failure))
            except Exception as error:  # what broke the game may break its log too
                listed["log"], listed["log_error"] = None, str(error)
        if self.as_json:
            echo_json(data)
        else:
            _echo_report(result, data["failures"])
        written = self._write_reports(result)
        try:
            if then:
                then(result)
        except OSError as error:
            echo_error(error)
            written = False
        if not written:
            raise click.exceptions.Exit(2)
        if result.cancelled or result.errors:
            raise click.exceptions.Exit(INTERRUPTED if cancel.is_set() and result.cancelled else 1)
        return result

    def _refuse_to_overwrite(self) -> None:
        """Before the games, not after them."""
        paths = [path for path in (self.html_path, self.csv_path) if path]
        if len({os.path.realpath(path) for path in paths}) < len(paths):
            raise click.UsageError("--html and --csv name the same file")
        options.refuse_to_replace(paths, self.force)

    def _write_reports(self, result: "Result") -> bool:
        from cardlang.formats.atomic_write import save
        from cardlang.playtest.reports import csv_table, html_page

        written = True
        for path, write, encoding in (
            (self.html_path, html_page, "utf-8"),
            (self.csv_path, csv_table, "utf-8-sig"),
        ):
            try:
                if path:
                    save(path, write(result).encode(encoding, "replace"), overwrite=self.force)
                    echo(f"Wrote {path}", err=True)
            except OSError as error:  # the results have been printed, so this is all that is lost
                echo_error(error)
                written = False
        return written


def _echo_report(result: "Result", failures: list[dict[str, Any]]) -> None:
    from cardlang.playtest.reports.contents import outline
    from cardlang.playtest.reports.outline import cell_text

    report, notes = outline(result), {""}
    for table in report.tables:
        rows = [[cell_text(cell) for cell in row] for row in table.rows]
        left = [isinstance(cell, str) for cell in table.rows[0]]
        echo(styled(table.title, bold=True))
        echo_table(table.headings, rows, left)
        if table.note not in notes:
            notes.add(table.note)
            echo(styled(indent(fill(table.note, 90), "  "), dim=True))
        echo()
    for failure in failures[:_FAILURES_SHOWN]:
        log = failure["log"] or f"not saved ({failure['log_error']})"
        echo(styled(f"Game {failure['game']} failed", fg="red"), f": {failure['error']}")
        echo(f"  Log: {log}")
    echo(styled(report.title, bold=True))
    for finding in report.findings:
        echo(finding)
    if report.caution:
        echo(styled(report.caution, fg="yellow"))


@contextmanager
def cancelled_by_ctrl_c() -> Iterator[threading.Event]:
    """A second Ctrl-C stops at once, as usual."""
    cancel = threading.Event()
    if threading.current_thread() is not threading.main_thread():
        yield cancel
        return

    def stop(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        cancel.set()

    usual = signal.signal(signal.SIGINT, stop)
    try:
        yield cancel
    finally:
        signal.signal(signal.SIGINT, usual)


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """It appears on a terminal, once a run has proved long."""
    began, bar = monotonic(), None
    with ExitStack() as stack:

        def show(played: int, games: int) -> None:
            nonlocal bar
            if bar is None and monotonic() - began > _QUIET_SECONDS and sys.stderr.isatty():
                bar = stack.enter_context(
                    click.progressbar(length=games, label="Playing", show_pos=True, file=sys.stderr)
                )
            if bar is not None:
                bar.update(played - bar.pos)

        yield show
