"""`cardlang replay`."""

from dataclasses import asdict

import click

from cardlang.cards import blanked_notice
from cardlang.cli.games import SEATS, require_within, summary, titles
from cardlang.cli.options import EXISTING_FILE, format_option, one_of
from cardlang.cli.output import echo, echo_json

_VIEWERS = {**SEATS, "all": None}


@click.command("replay")
@click.argument("path", metavar="LOG", type=EXISTING_FILE)
@click.option(
    "--as",
    "seen_by",
    type=one_of(*_VIEWERS),
    metavar="[p1|p2|all]",
    default="all",
    help="Show only what this player saw. The default shows every card.",
)
@click.option("--turn", type=click.IntRange(0), help="Tell one turn, and show the board after it.")
@click.option(
    "--at", type=click.IntRange(0), help="Show the board after the event with this number."
)
@click.option("--board", "at_end", is_flag=True, help="Show the board at the end.")
@format_option(lines=[])
def command(
    path: str, seen_by: str, turn: int | None, at: int | None, at_end: bool, as_json: bool
) -> None:
    """Tell a saved game, or show its board at any point."""
    from cardlang.cli.board import drawn, told
    from cardlang.records.boards import board
    from cardlang.records.log_files import load_log
    from cardlang.records.narration import story

    if (turn is not None) + (at is not None) + at_end > 1:
        raise click.UsageError("Give only one of --turn, --at and --board.")
    log, viewer = load_log(path), _VIEWERS[seen_by]
    lines = story(log, viewer=viewer)
    if turn is not None:
        require_within("--turn", turn, log.state().turn, "turns")
        lines = [line for line in lines if line.turn == turn]
        at = log.start_of(turn + 1)
    elif at is not None or at_end:
        at = len(log.events) if at is None else at
        require_within("--at", at, len(log.events), "events")
        lines = [line for line in lines if line.event == at - 1]
    table = board(log, at, viewer)
    if as_json:
        outcome = table.outcome and table.outcome._asdict()
        numbered = [{**line._asdict(), "event": line.event + 1} for line in lines]
        shown = {"viewer": viewer, "lines": numbered, "at": len(log.events) if at is None else at}
        echo_json({**summary(log), **shown, "board": {**asdict(table), "outcome": outcome}})
        return
    if at is None:
        echo("\n".join([" against ".join(titles(log.decks)), *blanked_notice(log.decks)]))
    for line in told(lines, numbered=True):
        echo(line)
    if at is not None:
        echo()
        for line in drawn(table, titles(log.decks), viewer):
            echo(line)
    elif log.outcome is None:
        echo("\nThe game was saved before its end.")
