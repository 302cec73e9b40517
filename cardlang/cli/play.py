"""`cardlang play`."""

import errno
import os
import secrets
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import click

from cardlang.cli.options import (
    EXISTING_FILE,
    cards_option,
    force_option,
    format_option,
    given_cards,
    load_decks,
    load_library,
    rules_option,
)
from cardlang.cli.output import echo_json
from cardlang.games import GAMES

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

_SEATS = {"p1": 0, "p2": 1, "1": 0, "2": 1}
_SEAT = click.Choice(list(_SEATS), case_sensitive=False)
_PERSON = "human"


@click.command("play")
@click.argument("deck_paths", metavar="[DECK DECK]", nargs=-1, type=EXISTING_FILE)
@cards_option
@click.option(
    "--game",
    "game_name",
    type=click.Choice(GAMES, case_sensitive=False),
    help=f"Whose bundled decks to play, if none are given.  [default: {GAMES[0]}]",
)
@click.option(
    "--opponent",
    "--bot",
    metavar="NAME",
    default="heuristic",
    help=f"A bot: heuristic (the default), random or search. Or {_PERSON}, at this keyboard.",
)
@click.option(
    "--as",
    "seat",
    type=_SEAT,
    metavar="[p1|p2]",
    default="p1",
    help="Your seat: p1 has the first deck.",
)
@click.option("--first", type=_SEAT, metavar="[p1|p2]", help="Who goes first. By default, chance.")
@click.option("--seed", type=int, help="Deal the same game again. By default, a new one.")
@click.option(
    "--log", "--save", "log_path", type=click.Path(dir_okay=False),
    help="Keep the game saved in this file as it goes.",
)  # fmt: skip
@force_option
@rules_option
@click.option("--resume", "resumed", metavar="LOG", type=EXISTING_FILE, help="Play on from a log.")
@click.option("--turn", type=click.IntRange(0), help="With --resume: from the start of this turn.")
@format_option(finished=False, winner=None)
def command(
    deck_paths: tuple[str, ...],
    card_paths: tuple[str, ...],
    game_name: str | None,
    opponent: str,
    seat: str,
    first: str | None,
    seed: int | None,
    log_path: str | None,
    force: bool,
    rules: dict[str, str],
    resumed: str | None,
    turn: int | None,
    as_json: bool,
) -> None:
    """Play a game in the terminal, against a bot or another person.

    Without decks, it uses two of the bundled ones. Type `help` in the game for its commands.
    """
    from cardlang.cli.replay import summary
    from cardlang.cli.sitting import Sitting
    from cardlang.playtest.bots import BOTS, make_bot
    from cardlang.records.recording import record

    if opponent not in (*BOTS, _PERSON):
        raise click.BadParameter(f"use {', '.join(BOTS)} or {_PERSON}.", param_hint="--opponent")
    if resumed and (deck_paths or given_cards(card_paths) or rules or first or seed is not None):
        raise click.UsageError("A log has its own decks, cards, rules, first player and seed.")
    if game_name and (resumed or deck_paths):
        raise click.UsageError("--game picks bundled decks: a deck list or a log has its own game.")
    if turn is not None and not resumed:
        raise click.UsageError("--turn goes with --resume.")
    if not resumed and len(deck_paths) != 2 and (deck_paths or given_cards(card_paths)):
        raise click.UsageError("Give two deck lists: one for each player.")
    if log_path and not force and os.path.isfile(log_path) and os.path.getsize(log_path):
        raise FileExistsError(errno.EEXIST, "it already exists", log_path)
    if resumed:
        game = _resumed(resumed, turn)
    else:
        seed = secrets.randbelow(10**9) if seed is None else seed
        if not deck_paths:
            card_paths, deck_paths = _example(game_name or GAMES[0])
        game = _started(deck_paths, card_paths, rules, seed, first)
    bots = {} if opponent == _PERSON else {1 - _SEATS[seat]: make_bot(opponent, game.seed)}
    sitting = Sitting(game, bots, log_path, on_stderr=as_json)
    sitting.run()
    if as_json:
        log = record(sitting.game, start=len(sitting.game.events))
        echo_json({**summary(log), "log": sitting.saved_to})


def _example(game: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The first bundled set of this game, and two of its deck lists."""
    from cardlang.formats.library import load_cards
    from cardlang.resources import bundled

    folders = sorted(decks.parent for decks in bundled("cardsets").glob("*/decks"))
    folder = next(f for f in folders if any(c.game == game for c in load_cards(f).values()))
    return (str(folder),), tuple(sorted(map(str, folder.glob("decks/*.txt")))[:2])


def _started(
    deck_paths: Sequence[str],
    card_paths: Sequence[str],
    rules: Mapping[str, str],
    seed: int,
    first: str | None,
) -> "Game":
    from cardlang.api import start_game

    decks, settings = load_decks(deck_paths, load_library(card_paths), rules)
    return start_game(decks, seed, first=_SEATS.get(first or ""), rules=settings, ask_forced=True)


def _resumed(path: str, turn: int | None) -> "Game":
    from cardlang.records.logs import load_log
    from cardlang.records.resuming import resume

    log = load_log(path)
    if turn is not None and turn > (last := log.state().turn):
        raise click.BadParameter(f"the log has {last} turns.", param_hint="--turn")
    return resume(log, turn=turn)
