"""Sets the planner's weights by self-play, and writes them to the game's `weights.json`.

    python tests/benchmarks/tuning.py CARDS DECK... [--rounds 3] [--games 1200] [--seed 0]

Each round plays mirror matches of the decks, and learns from them in two ways.

- The table at the start of every turn is scored from both seats. The weights are fitted so that
  this score foretells the scores of the turns that follow, and the result.
- What foretells a win is not always worth playing for. So each group of weights has a factor,
  which is nudged in opposite, random directions for the two seats, and then goes the way in which
  it won more often. The factors are kept in `priors.json`.

It goes on from the two files as they are, and a seed repeats it exactly.
"""

import json
import re
from functools import partial
from math import exp
from multiprocessing import Pool
from pathlib import Path
from random import Random

import click
import numpy as np

import cardlang
from cardlang.games import registration
from cardlang.playtest.bots.deck_lists import DeckList
from cardlang.playtest.bots.planner import PlannerBot
from cardlang.playtest.bots.scales import Scale
from cardlang.playtest.bots.sides import Outlook
from cardlang.playtest.bots.standings import DARING, Standing
from cardlang.playtest.bots.weights import blended, lateness, weights_of
from cardlang.playtest.matches import Match
from cardlang.playtest.usage import Usage

FILE = Path(__file__).with_name("priors.json")
STORED = json.loads(FILE.read_bytes())
PRIORS = {game: parts["features"] for game, parts in STORED.items()}
"""For each game and feature: a weight chosen by judgement, and how far it may well be off."""
UNFITTED = {"hits": (1, 1), "hunts": (1, 1), "curve": (1, 1)}
"""These weigh attacks and choices within a turn, which no start of a turn shows."""
NUDGE, RATE = 0.25, 2.0  # as logarithms
PATIENCE = 0.7
"""How much of a position's target comes from beyond the next turn: the lambda of TD learning."""
INDEPENDENCE = 0.3
"""The positions of one game are alike, so each counts as this much of an observation."""
DECKS = []


def positions(game, answers, scales):
    """For each turn: its player, its lateness, and the features as each seat sees them."""
    measures = registration(game.name).measures()()
    decks, found, turn = tuple(DeckList(game, seat, measures) for seat in (0, 1)), [], 1
    for answer in answers:
        if game.decision.kind == "main" and game.state.turn > turn:
            turn = game.state.turn
            late, seen = lateness(turn), []
            for seat in (0, 1):
                known = {card.uid for card in game.state.cards if card.known >> seat & 1}
                seen.append(Standing(game, Outlook(seat, known, decks, scales[late])).features())
            found.append((game.state.turn_player, late, seen))
        game.answer(answer)
    return found


def scales_of(game, weights):
    measures = registration(game).measures()()
    return {late: Scale(measures, blended(weights, late)) for late in map(lateness, range(99))}


def scaled(weights, factors):
    """A factor's name is a pattern for the features of its group."""
    found = dict(weights)
    for group, factor in factors.items():
        for each in filter(re.compile(group).fullmatch, weights):
            found[each] = tuple(round(weight * factor, 3) for weight in found[each])
    return found


def play(weights, groups, seed, index):
    rng = Random(f"{seed}/{index}")
    place, signs = rng.randrange(len(DECKS)), {group: rng.choice((1, -1)) for group in groups}
    nudges = [{g: exp(by * sign) for g, sign in signs.items()} for by in (NUDGE, -NUDGE)]
    bots = tuple(partial(PlannerBot, weights=scaled(weights, each)) for each in nudges)
    match = Match((DECKS[place],) * 2, bots, seed)
    game = match.start(index)
    match.play(game, Usage())
    return place, index, game.answers, game.outcome.winner, signs


def fit(name, games):
    """Each game is its decks' places, its winner and its positions."""
    names = list(PRIORS[name])
    size, decks = len(names), 1 + max(max(pair) for pair, _, _ in games)
    rows, chances = [], []
    for pair, _, turns in games:
        for mover, late, seen in turns:
            # A term for each deck keeps its strength out of the weights. It is not stored.
            strengths = np.zeros(decks)
            strengths[pair[mover]] += 1 - 0.7 * late
            strengths[pair[1 - mover]] -= 1 - 0.7 * late
            for amounts, chance in seen:
                row = np.array([amounts[each] for each in names], float)
                rows.append(np.concatenate([row, row * (late - 0.5), strengths]))
                chances.append(DARING * chance)
    table, sure = np.array(rows) * registration(name).measures().sharpness, np.array(chances)
    means, doubts = np.array(list(PRIORS[name].values())).T
    prior = np.concatenate([means, np.zeros(size + decks)])
    stiffness = np.concatenate([doubts, doubts, np.full(decks, 3)]) ** -2.0
    fitted = prior.copy()
    for _ in range(12):
        rest = 1 / (1 + np.exp(-table @ fitted))
        odds = np.clip(sure + (1 - sure) * rest, 1e-4, 1 - 1e-4)
        slope, spread = (1 - sure) * rest * (1 - rest), odds * (1 - odds)
        errors = (targets(games, odds) - odds) * slope / spread
        gradient = INDEPENDENCE * table.T @ errors - stiffness * (fitted - prior)
        curvature = INDEPENDENCE * (table.T * slope**2 / spread) @ table + np.diag(stiffness)
        fitted += np.linalg.solve(curvature, gradient)
    middles, slopes = fitted[:size], fitted[size : 2 * size]
    return {
        each: tuple(round(float(signed(middle + side * slope, mean)), 3) for side in (-0.5, 0.5))
        for each, middle, slope, mean in zip(names, middles, slopes, means, strict=True)
    }


def signed(weight, prior):
    """A search would seek out whatever had a weight of the wrong sign by chance."""
    return max(weight, 0.1 * prior) if prior > 0 else min(weight, 0.1 * prior)


def targets(games, odds):
    """For each row, the mover's chance as the rest of the game showed it."""
    means, found, end = odds.reshape(-1, 2).mean(1).tolist(), [0.0] * (len(odds) // 2), 0
    for _, winner, turns in games:
        first_seat, end = {0: 1, 1: 0, None: 0.5}[winner], end + len(turns)
        for place, (mover, _, _) in zip(range(end - 1, -1, -1), reversed(turns), strict=False):
            found[place] = 1 - first_seat if mover else first_seat
            own = 1 - means[place] if mover else means[place]
            first_seat = PATIENCE * first_seat + (1 - PATIENCE) * own
    return np.repeat(found, 2)


def save(path, value):
    """With each pair of numbers on one line."""
    text = re.sub(r"\[\s+(\S+,)\s+(\S+)\s+\]", r"[\1 \2]", json.dumps(value, indent=2))
    path.write_text(f"{text}\n")


@click.command(help=__doc__)
@click.argument("cards")
@click.argument("decks", nargs=-1, required=True)
@click.option("--rounds", default=3)
@click.option("--games", default=1200, help="In each round.")
@click.option("--seed", default=0)
@click.option("--jobs", default=2)
def main(cards, decks, rounds, games, seed, jobs):
    library = cardlang.load_cards(cards)
    DECKS.extend(cardlang.load_deck(deck, library) for deck in decks)
    name = DECKS[0].leader.game
    weights, factors, played = weights_of(name), STORED[name]["factors"], []
    with Pool(jobs) as pool:
        for done in range(rounds):
            indices = range(done * games, (done + 1) * games)
            latest = pool.map(partial(play, weights, list(factors), seed), indices, 10)
            for group, factor in factors.items():
                gains = [{0: 1, 1: -1, None: 0}[won] * signs[group] for *_, won, signs in latest]
                factors[group] = round(factor * exp(RATE * sum(gains) / games), 2)
            played += latest
            scales, read = scales_of(name, weights), []
            for place, index, answers, winner, _ in played:
                game = Match((DECKS[place],) * 2, ("random",) * 2, seed).start(index)
                read.append(((place, place), winner, positions(game, answers, scales)))
            weights = scaled(fit(name, read) | UNFITTED, factors)
            save(registration(name).folder / "weights.json", weights)
            save(FILE, STORED)
            click.echo(factors)


if __name__ == "__main__":
    main()
