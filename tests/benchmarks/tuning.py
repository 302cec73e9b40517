"""Sets the planner's weights by self-play, and writes them to the game's `weights.json`.

    python tests/benchmarks/tuning.py CARDS DECK... [--rounds 4] [--games 500]

Each game is a mirror match between two planners whose weights are moved in opposite, random
directions. After each round, every weight goes the way in which it won more often. It starts
from the weights in the file, and a seed repeats it exactly.
"""

import json
from functools import partial
from math import exp
from multiprocessing import Pool
from random import Random

import click

import cardlang
from cardlang.games import registration
from cardlang.playtest.bots.measures import Weights, weights_of
from cardlang.playtest.bots.planner import PlannerBot
from cardlang.playtest.matches import Match
from cardlang.playtest.usage import Usage

NUDGE = 0.22
"""How far each side's weights are moved, as a logarithm."""
RATE = 1.6
DECKS = []


def moved(weights, signs, by):
    return Weights(*(weight * exp(by * sign) for weight, sign in zip(weights, signs, strict=True)))


def play(weights, seed, index):
    """For each weight, 1 if the side with more of it won, and -1 if it lost."""
    rng = Random(f"{seed}/{index}")
    signs = [rng.choice((1, -1)) for _ in weights]
    bots = [partial(PlannerBot, weights=moved(weights, signs, by)) for by in (NUDGE, -NUDGE)]
    match = Match((rng.choice(DECKS),) * 2, tuple(bots), seed)
    game = match.start(index)
    match.play(game, Usage())
    result = {0: 1, 1: -1, None: 0}[game.outcome.winner]
    return [result * sign for sign in signs]


@click.command(help=__doc__)
@click.argument("cards")
@click.argument("decks", nargs=-1, required=True)
@click.option("--rounds", default=4)
@click.option("--games", default=500, help="In each round.")
@click.option("--seed", default=0)
def main(cards, decks, rounds, games, seed):
    library = cardlang.load_cards(cards)
    DECKS.extend(cardlang.load_deck(deck, library) for deck in decks)
    game = DECKS[0].leader.game
    weights = weights_of(game)
    with Pool() as pool:
        for done in range(rounds):
            indices = range(done * games, (done + 1) * games)
            results = pool.map(partial(play, weights, seed), indices, 10)
            slopes = [sum(column) / games for column in zip(*results, strict=True)]
            weights = Weights(*(round(each, 2) for each in moved(weights, slopes, RATE)))
            text = json.dumps(weights._asdict(), indent=2)
            (registration(game).folder / "weights.json").write_text(f"{text}\n")
            click.echo(weights)


if __name__ == "__main__":
    main()
