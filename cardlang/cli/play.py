"""`cardlang play`."""

import secrets
from functools import partial
from typing import TYPE_CHECKING

import click

from cardlang.cli import options
from cardlang.cli.games import SEATS, require_within, summary
from cardlang.cli.inputs import load_decks, load_library
from cardlang.cli.output import echo_json
from cardlang.games import DEFAULT_GAME
from cardlang.playtest.bots import BOTS, DEFAULT_BOT

if TYPE_CHECKING:
    from cardlang.formats.library import Library
    from cardlang.interpreter.game import Game

_seat_option = partial(click.option, type=options.one_of(*SEATS), metavar="[p1|p2]")
_PERSON = "human"


@click.command("play")
@click.argument("deck_paths", metavar="[DECK DECK]", nargs=-1, type=options.EXISTING_FILE)
@options.cards_option
@click.option(
    "--game",
    "game_name",
    type=options.GAME,
    help=f"Whose bundled decks to play, if none are given.  [default: {DEFAULT_GAME}]",
)
@click.option(
    "--opponent",
    "--bot",
    metavar="NAME",
    default=DEFAULT_BOT,
    show_default=True,
    help=f"A bot: {', '.join(BOTS)}. Or {_PERSON}, at this keyboard.",
)
@_seat_option("--as", "seat", default="p1", help="Your seat: p1 has the first deck.")
@_seat_option("--first", help="Who goes first. By default, chance.")
@click.option("--seed", type=int, help="Deal the same game again. By default, a new one.")
@click.option(
    "--log", "--save", "log_path", type=options.NEW_FILE,
    help="Keep the game saved in this file as it goes.",
)  # fmt: skip
@options.force_option
@options.rules_option
@options.blank_option
@click.option(
    "--resume", "resumed", metavar="LOG", type=options.EXISTING_FILE, help="Play on from a log."
)
@click.option("--turn", type=click.IntRange(0), help="With --resume: from the start of this turn.")
@options.format_option(finished=False, winner=None)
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
    blanking: bool,
    resumed: str | None,
    turn: int | None,
    as_json: bool,
) -> None:
    """Play a game in the terminal, against a bot or another person.

    Without decks, it uses two of the bundled ones. Type `help` in the game for its commands.
    """
    from cardlang.api import start_game
    from cardlang.cli.dialogue import Sitting
    from cardlang.playtest.bots import make_bot
    from cardlang.records.recorder import record

    if opponent not in (*BOTS, _PERSON):
        raise click.BadParameter(f"use {', '.join(BOTS)} or {_PERSON}.", param_hint="--opponent")
    if resumed and (deck_paths or card_paths or rules or blanking or first or seed is not None):
        raise click.UsageError("A log has its own decks, cards, rules, first player and seed.")
    if game_name and (resumed or deck_paths):
        raise click.UsageError("--game picks bundled decks: a deck list or a log has its own game.")
    if turn is not None and not resumed:
        raise click.UsageError("--turn goes with --resume.")
    if not resumed and len(deck_paths) != 2 and (deck_paths or card_paths):
        raise click.UsageError("Give two deck lists: one for each player.")
    options.refuse_to_replace([log_path], force)
    if resumed:
        game = _resumed(resumed, turn)
    else:
        seed = secrets.randbelow(10**9) if seed is None else seed
        if deck_paths:
            library = load_library(card_paths, deck_paths)
        else:
            library = _bundled_set(game_name or DEFAULT_GAME)
        lists = deck_paths or sorted(library.deck_lists)[:2]
        decks, settings = load_decks(lists, library, rules, blanking)
        starter = SEATS.get(first or "")
        game = start_game(decks, seed, first=starter, rules=settings, ask_forced=True)
    if opponent == _PERSON:
        game.ask_forced_from_now()
    bots = {} if opponent == _PERSON else {1 - SEATS[seat]: make_bot(opponent, game.seed)}
    sitting = Sitting(game, bots, log_path, on_stderr=as_json)
    sitting.run()
    if as_json:
        log = record(sitting.game, start=len(sitting.game.events))
        echo_json({**summary(log), "log": sitting.saved_to})


def _bundled_set(game: str) -> "Library":
    """The first of this game's that has deck lists."""
    from cardlang.formats.library import load_cards
    from cardlang.resources import bundled

    sets = (load_cards(decks.parent) for decks in sorted(bundled("cardsets").glob("*/decks")))
    return next(cards for cards in sets if any(card.game == game for card in cards.values()))


def _resumed(path: str, turn: int | None) -> "Game":
    from cardlang.records.log_files import load_log
    from cardlang.records.resumption import resume

    log = load_log(path)
    if turn is not None:
        require_within("--turn", turn, log.state().turn, "turns")
    return resume(log, turn=turn)
