"""Sets the planner's weights by self-play, and writes them to the game's `weights.json`.

    python tests/benchmarks/tuning.py onepiece | dragonball

It begins with `starting_weights.json`. Each game is played twice, with the same shuffles. In the
first, each group of each seat's weights is nudged up or down at random, and in the second the
other way. After a round, a group moves the way in which it clearly won more often.

The decks are the lists in ../shared that are not the ladder's, and first drafts for Leaders that
are not on the ladder. The same code and seed give the same weights.
"""

import json
import re
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from random import Random

import click
import numpy as np

import cardlang
from cardlang.formats.playability import is_refused
from cardlang.games import registration
from cardlang.playtest.bots.planner import PlannerBot
from cardlang.playtest.matches import Match
from cardlang.playtest.usage import Usage

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"
GROUPS = {
    "life_[12]": 1.3, "life_[3-6]": 1.3, "hits": 1.4, "hunts": 1.3, "cards": 1.5,
    "guard|walls": 1.7, "bodies|near_par|at_par": 1.5, ".*over_par": 1.35,
    "recurring|attacking|paid|standing": 1.6, ".*resources": 1.4, "peril|reply": 1.7,
    "pressure|blocked|idle.*": 1.7, "exposure": 2.0, ".*_plays|curve": 2.0,
}  # fmt: skip
"""A pattern for the features of each, and the factor by which it is nudged."""
WHOLE_STEP = 0.04
"""A nudge that gains this much in win rate, beyond a standard error, is taken in full."""
RECENT = {"onepiece": r"(OP(0[89]|1\d)|EB\d+)-.*", "dragonball": r"BT1[0-3]-.*"}
"""The Leaders that get a draft."""
MOST_DRAFTS = {"onepiece": 24, "dragonball": 8}
PAIRS = {"onepiece": 600, "dragonball": 300}
DECKS = []


def decks_of(game, rng):
    """Lists that people made come up as often as all the drafts do."""
    cards = cardlang.load_cards(DATA / game / "cards")
    files = sorted((DATA / game / "decks").glob("OP*.txt" if game == "onepiece" else "*.txt"))
    on_ladder = {file.stem for file in (DATA / game).glob("ladder/decks/*.txt")}
    lists = [cardlang.load_deck(file, cards) for file in files]
    leaders = [
        card
        for card in cards.values()
        if card.category == "leader" and re.fullmatch(RECENT[game], card.id)
        if card.id not in on_ladder and not is_refused(card)
    ]
    chosen = rng.sample(sorted(leaders, key=lambda card: card.id), MOST_DRAFTS[game])
    drafts = [cardlang.build(leader, cards, games=0).deck for leader in chosen]
    return drafts + lists * (len(drafts) // len(lists))


def nudged(weights, steps):
    found = dict(weights)
    for (group, factor), step in zip(GROUPS.items(), steps, strict=True):
        for name in filter(re.compile(group).fullmatch, weights):
            found[name] = [round(weight * factor**step, 3) for weight in weights[name]]
    return found


def play_pair(weights, seed, index):
    """How each group was nudged for one seat against the other, and what that gained."""
    rng = Random(f"{seed}/{index}")
    decks = rng.choice(DECKS), rng.choice(DECKS)
    signs = np.array([[rng.choice((1, -1)) for _ in GROUPS] for _ in decks])
    results = []
    for steps in (signs, -signs):
        bots = tuple(partial(PlannerBot, weights=nudged(weights, own.tolist())) for own in steps)
        match = Match(decks, bots, seed)
        game = match.start(index)
        match.play(game, Usage())
        results.append({0: 1, 1: 0, None: 0.5}[game.outcome.winner])
    return signs[0] - signs[1], results[0] - results[1]


@click.command(help=__doc__)
@click.argument("game", type=click.Choice(list(RECENT)))
@click.option("--rounds", default=1)
@click.option("--pairs", type=int, help="Of games, in each round.")
@click.option("--seed", default=0)
@click.option("--jobs", default=2)
def main(game, rounds, pairs, seed, jobs):
    weights = json.loads(Path(__file__).with_name("starting_weights.json").read_bytes())[game]
    pairs = pairs or PAIRS[game]
    DECKS.extend(decks_of(game, Random(seed)))
    with Pool(jobs) as pool:
        for done in range(rounds):
            indices = range(done * pairs, (done + 1) * pairs)
            played = pool.map(partial(play_pair, weights, seed), indices, 5)
            nudges, results = map(np.array, zip(*played, strict=True))
            sizes = (nudges**2).sum(axis=0)
            gains, errors = results @ nudges / sizes, results.std() / np.sqrt(sizes)
            steps = np.sign(gains) * np.clip((abs(gains) - errors) / WHOLE_STEP, 0, 1)
            weights = nudged(weights, steps.tolist())
            for group, gain, error in zip(GROUPS, gains, errors, strict=True):
                click.echo(f"{group:36}{100 * gain:+6.1f} ± {100 * error:.1f} points")
    text = re.sub(r"\[\s+(\S+,)\s+(\S+)\s+\]", r"[\1 \2]", json.dumps(weights, indent=2))
    (registration(game).folder / "weights.json").write_text(f"{text}\n")


if __name__ == "__main__":
    main()
