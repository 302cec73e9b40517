"""`cardlang replay`."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import click

from cardlang.cli.options import EXISTING_FILE, format_option
from cardlang.cli.output import echo, echo_json

if TYPE_CHECKING:
    from cardlang.records.log import Log

_VIEWERS = {"p1": 0, "p2": 1, "1": 0, "2": 1, "all": None}


@click.command("replay")
@click.argument("path", metavar="LOG", type=EXISTING_FILE)
@click.option(
    "--as",
    "seen_by",
    type=click.Choice(list(_VIEWERS), case_sensitive=False),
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
    from cardlang.cli.table import drawn, told
    from cardlang.records.boards import board
    from cardlang.records.logs import load_log
    from cardlang.records.narration import story

    if (turn is not None) + (at is not None) + at_end > 1:
        raise click.UsageError("Give only one of --turn, --at and --board.")
    log, viewer = load_log(path), _VIEWERS[seen_by]
    lines = story(log, viewer=viewer)
    if turn is not None:
        _require("--turn", turn, log.state().turn, "turns")
        lines = [line for line in lines if line.turn == turn]
        at = log.start_of(turn + 1)
    elif at is not None or at_end:
        at = len(log.events) if at is None else at
        _require("--at", at, len(log.events), "events")
        lines = [line for line in lines if line.event == at - 1]
    table = board(log, at, viewer)
    if as_json:
        outcome = table.outcome and table.outcome._asdict()
        echo_json(
            {
                **summary(log),
                "viewer": viewer,
                "lines": [{**line._asdict(), "event": line.event + 1} for line in lines],
                "at": len(log.events) if at is None else at,
                "board": {**asdict(table), "outcome": outcome},
            }
        )
        return
    if at is None:
        echo(" against ".join(titles(log)))
    for line in told(lines, numbered=True):
        echo(line)
    if at is not None:
        echo()
        for line in drawn(table, titles(log), viewer):
            echo(line)
    elif log.outcome is None:
        echo("\nThe game was saved before its end.")


def titles(log: "Log") -> list[str]:
    names = [deck.name for deck in log.decks] or ["", ""]
    return [f"P{seat} ({name})" if name else f"P{seat}" for seat, name in enumerate(names, 1)]


def summary(log: "Log") -> dict[str, Any]:
    """The JSON that `play` and `replay` share."""
    outcome = log.outcome
    return {
        "game": log.game,
        "decks": [deck.name for deck in log.decks],
        "seed": log.seed,
        "first": log.first,
        "turns": log.state().turn,
        "events": len(log.events),
        "finished": outcome is not None,
        "winner": outcome and outcome.winner,
        "reason": outcome and outcome.reason,
    }


def _require(option: str, asked: int, most: int, what: str) -> None:
    if asked > most:
        raise click.BadParameter(f"the log has {most} {what}.", param_hint=option)
