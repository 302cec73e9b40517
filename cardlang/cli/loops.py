"""`cardlang loops`."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

import click

from cardlang.cli import options
from cardlang.cli.batch_call import INTERRUPTED, cancelled_by_ctrl_c, progress_bar
from cardlang.cli.inputs import NO_CARDS, blaming_rules_option, project_near
from cardlang.cli.output import counted, echo, echo_json, styled
from cardlang.errors import CardlangError

if TYPE_CHECKING:
    from cardlang.loops import Loop, Survey

_MOST_TOLD = 3
"""Of the loops with the same cards from the set. The others are only named."""
_TITLES = {
    "at_will": "A loop at its player's will",
    "forced": "A loop that nobody can stop",
    "finite": "No loop, since it ends with the deck",
}


@click.command("loops")
@options.paths_argument
@options.cards_option
@options.rules_option
@click.option(
    "--effort", type=click.IntRange(1, 1000), metavar="N", default=1, show_default=True,
    help="Play N times as many groups of cards.",
)  # fmt: skip
@click.option("--seed", type=int, default=0, help="Settles dice and shuffles.")
@click.option(
    "--jobs", "-j", type=click.IntRange(0), metavar="N", default=1, show_default=True,
    help="How many processes. 0 is one for each core.",
)  # fmt: skip
@click.option("--cluster", metavar="ADDRESS", help="Play on this Dask scheduler.")
@click.option(
    "--save", "-o", "path", type=options.NEW_FILE,
    help="Also write the loops to this file, as scenarios for `cardlang test`.",
)  # fmt: skip
@options.force_option
@options.format_option(loops=[])
def command(
    paths: tuple[str, ...], card_paths: tuple[str, ...], rules: dict[str, str], effort: int,
    seed: int, jobs: int, cluster: str | None, path: str | None, force: bool, as_json: bool,
) -> None:  # fmt: skip
    """Find up to three cards that can go round without end, and prove it by play.

    Each loop has a card from PATH; the others can come from --cards. The status is 1 if there
    is any. Ctrl-C reports the loops so far.
    """
    from cardlang.formats.diagnostics import raise_errors
    from cardlang.formats.library import load_cards
    from cardlang.formats.playability import rules_for
    from cardlang.loops import find_loops
    from cardlang.playtest.cluster import NoCluster

    options.refuse_to_replace([path], force)
    named = load_cards(paths)
    library = load_cards([*project_near(paths), *card_paths]).under(named)
    raise_errors(
        [*library.file_errors, *(d for it in named.entries.values() for d in it.diagnostics)]
    )
    cards = [library[card_id] for card_id in named]
    games = sorted({card.game for card in cards})
    if len(games) != 1:
        raise CardlangError(
            "these cards are of two games: give one at a time" if games else NO_CARDS
        )
    with blaming_rules_option(), cancelled_by_ctrl_c() as cancel, _bar_for_each_stage() as bar:
        try:
            survey = find_loops(
                cards, library, seed, effort, rules_for(library, games[0], rules),
                jobs=jobs, cluster=cluster, progress=bar, cancel=cancel,
            )  # fmt: skip
        except NoCluster as error:
            raise click.BadParameter(str(error), param_hint="--cluster") from error
    unread = [card_id for card_id in survey.refused if card_id in named]
    if as_json:
        echo_json(survey)
    else:
        _echo_loops([*survey.loops, *survey.finite], set(named))
        _sum_up(survey, unread)
    if path and survey.loops:
        _save(survey.loops, games[0], path, force)
    if survey.cancelled or survey.loops or survey.error or unread:
        raise click.exceptions.Exit(INTERRUPTED if survey.cancelled else 1)


@contextmanager
def _bar_for_each_stage() -> Iterator[Callable[[int, int], None]]:
    with ExitStack() as stack:
        bars = [stack.enter_context(progress_bar())]

        def show(done: int, whole: int) -> None:
            bars[-1](done, whole)
            if done == whole:
                stack.close()
                bars.append(stack.enter_context(progress_bar()))

        yield show


def _echo_loops(loops: Sequence["Loop"], own: set[str]) -> None:
    told: list[set[str]] = []
    for loop in loops:
        names = ", ".join(f"{card.id} {card.name}" for card in loop.cards)
        colour = "yellow" if loop.kind == "finite" else "red"
        echo(styled(_TITLES[loop.kind], fg=colour, bold=True), f": {names}")
        told.append(own & {card.id for card in loop.cards})
        if told.count(told[-1]) <= _MOST_TOLD and loop.kind != "finite":
            if loop.gains:
                echo(f"  Each round gains: {', '.join(loop.gains)}. One round:")
            echo("".join(f"    {line}\n" for line in loop.narration()))


def _sum_up(survey: "Survey", unread: Sequence[str]) -> None:
    played = f"{counted(survey.played, 'group')} of cards played"
    echo(styled(f"{counted(len(survey.loops), 'loop')} found; {played}.", bold=True))
    notes = []
    if survey.cancelled or survey.error:
        notes.append(f"Stopped early: {survey.error or 'interrupted'}.")
    elif survey.unplayed:
        notes.append(f"{counted(survey.unplayed, 'less likely group')} left: raise --effort.")
    if unread:
        notes.append(f"Left out, as `cardlang check` refuses their text: {', '.join(unread)}.")
    if others := len(survey.refused) - len(unread):
        notes.append(f"Left out of --cards: {counted(others, 'card')} whose text is refused.")
    if survey.failures:
        cards, error = survey.failures[0].values()
        failed = counted(len(survey.failures), "group")
        notes.append(f"{failed} could not be played, such as {', '.join(cards)}: {error}.")
    for note in notes:
        echo(styled(note, fg="yellow"))


def _save(loops: Sequence["Loop"], game: str, path: str, force: bool) -> None:
    from cardlang.formats.atomic_write import save
    from cardlang.trials.reports import scenario_yaml

    scenarios = []
    for loop in loops:
        if scenario := loop.scenario():
            scenarios.append(scenario)
        else:
            ids = ", ".join(card.id for card in loop.cards)
            echo(f"Not saved, as a scenario cannot give its choices: {ids}", err=True)
    if scenarios:
        save(path, scenario_yaml({"game": game, "scenarios": scenarios}), overwrite=force)
        echo(f"Wrote {path}", err=True)
