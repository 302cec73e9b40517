"""`cardlang simulate`."""

import click

from cardlang.cli.options import EXISTING_FILE, cards_option, format_option, load_library
from cardlang.cli.output import echo, echo_json


@click.command("simulate")
@click.argument("deck_paths", metavar="DECK DECK", nargs=2, type=EXISTING_FILE)
@cards_option
@click.option("--games", type=click.IntRange(1), default=200)
@click.option("--seed", type=int, default=0)
@click.option("--bots", default="heuristic,heuristic")
@format_option(games=0, wins=[0, 0], draws=0, errors=0, decisions=0, seconds=0)
def command(
    deck_paths: tuple[str, ...],
    card_paths: tuple[str, ...],
    games: int,
    seed: int,
    bots: str,
    as_json: bool,
) -> None:
    """Play seeded games between bots."""
    from cardlang.formats.decklist import load_deck
    from cardlang.playtest.batches import simulate

    library = load_library(card_paths)
    tally = simulate([load_deck(p, library) for p in deck_paths], games, seed, bots.split(","))
    data = {
        "games": tally.games,
        "wins": [tally.winners[0], tally.winners[1]],
        "draws": tally.winners[None],
        "errors": tally.errors,
        "decisions": tally.decisions,
        "seconds": tally.seconds,
    }
    if as_json:
        echo_json(data)
    else:
        for key, value in data.items():
            echo(f"{key}: {value}")
