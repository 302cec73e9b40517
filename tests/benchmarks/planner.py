"""The default bot against `heuristic`, in mirror matches of the official decks in ../shared.

The use of a Leader is counted in its own games against each deck, as some Leaders' text is of no
use against themselves.

python tests/benchmarks/planner.py onepiece | dragonball
"""

from functools import partial
from multiprocessing import Pool
from pathlib import Path
from time import process_time

import click

import cardlang
from cardlang.playtest.matches import Match
from cardlang.playtest.usage import Usage

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"
SOURCES = {
    "onepiece": (("cards", "ladder/cards.json"), "ladder/decks"),
    "dragonball": (("cards",), "decks"),
}
DECKS = []


def play(deck, rivals, bots):
    """The first bot's wins, the games in which its Leader's text acted, and the CPU time."""
    wins, led, start = 0, 0, process_time()
    for index, rival in enumerate(rivals):
        match = Match((deck, rival), bots, seed=0)
        game, usage = match.start(index), Usage()
        match.play(game, usage)
        usage.record(game, (0, 0))
        wins += game.outcome.winner == 0
        led += any(each[:2] == (0, deck.leader.id) and type(each[2]) is int for each in usage.acted)
    return wins, led, process_time() - start


def measure(games, place):
    deck = DECKS[place]
    wins = play(deck, [deck] * games, ("planner", "heuristic"))[0]
    _, led, planning = play(deck, DECKS, ("planner", "planner"))
    return wins, led, planning, play(deck, DECKS, ("heuristic", "heuristic"))[2]


@click.command(help=__doc__)
@click.argument("game", type=click.Choice(list(SOURCES)))
@click.option("--games", default=50, help="For each deck.")
@click.option("--jobs", default=2)
def main(game, games, jobs):
    cards, folder = SOURCES[game]
    library = cardlang.load_cards([DATA / game / name for name in cards])
    files = sorted((DATA / game / folder).glob("*.txt"))
    DECKS.extend(cardlang.load_deck(file, library) for file in files)
    with Pool(jobs) as pool:
        rows = pool.map(partial(measure, games), range(len(DECKS)), 1)
    for file, (wins, led, _, _) in zip(files, rows, strict=True):
        click.echo(
            f"{file.stem:36} wins {wins / games:4.0%}, uses its Leader in {led / len(DECKS):4.0%}"
        )
    wins, _, planning, guessing = map(sum, zip(*rows, strict=True))
    click.echo(f"It wins {wins / games / len(rows):.1%} of {games * len(rows):,} games.")
    click.echo(f"A game takes {planning / guessing:.1f} times as long as one of heuristic's.")


if __name__ == "__main__":
    main()
