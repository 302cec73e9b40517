"""Measures play on the official decks in ../shared. docs/performance.md has the results.

python tests/benchmarks/playing.py speed | scale | bots
"""

import json
import os
import platform
import subprocess
import sys
from functools import cache
from pathlib import Path
from random import Random
from time import process_time

import click

import cardlang
from cardlang.kernel.events import fold
from cardlang.playtest.workers import cores

SHARED = Path(__file__).resolve().parents[3] / "shared"

STARTERS = ("ST01", "ST02")
COMPETITIVE = ("OP14-green-mihawk", "OP13-black-imu")
DRAGON_BALL = ("sd1-blue-goku", "sd8-green-broly")
MIRRORS = ("ST01", "OP14-purple-doflamingo", "sd1-blue-goku", "assembled-sd22-yellow-vegeta-z")


def deck_file(name):
    found = list(SHARED.glob(f"data/*/decks/{name}.txt"))
    if not found:
        raise click.ClickException(f"there is no deck {name} under {SHARED}")
    return found[0]


@cache
def library(game_folder):
    return cardlang.load_cards(game_folder / "cards")


def decks(names):
    return [cardlang.load_deck(file, library(file.parents[1])) for file in map(deck_file, names)]


def yardstick():
    return float(subprocess.check_output([sys.executable, SHARED / "tools" / "yardstick.py"]))


def per_cpu_second(times, work):
    began = process_time()
    work()
    return times / (process_time() - began)


def playing(names, bots, games):
    pair = decks(names)
    cardlang.simulate(pair, 2, bots=bots)  # parses and compiles the cards

    def work():
        assert cardlang.simulate(pair, games, bots=bots).errors == 0

    return lambda: per_cpu_second(games, work)


def repeating(times, work):
    return lambda: per_cpu_second(times, lambda: [work() and None for _ in range(times)])


def sample_log():
    logs = []
    cardlang.simulate(
        decks(STARTERS),
        games=1,
        on_game=lambda match, transcript: logs.append(cardlang.record(transcript.replay(match))),
    )
    return logs[0]


@click.group(help=__doc__)
def main():
    click.echo(f"Python {platform.python_version()}, {platform.machine()}, {cores()} cores")


@main.command()
@click.option("--rounds", default=5, help="Each figure is the best of this many, taken in turn.")
def speed(rounds):
    """Games a CPU second, beside the yardstick."""
    log = sample_log()
    midgame = cardlang.resume(log, len(log.answers) // 2)
    view, rng = midgame.view(0), Random(0)
    games = {
        "yardstick": yardstick,
        "random bots, ST01 against ST02": playing(STARTERS, "random", 200),
        "random bots, competitive decks": playing(COMPETITIVE, "random", 50),
        "random bots, Dragon Ball": playing(DRAGON_BALL, "random", 40),
        "heuristic bots, ST01 against ST02": playing(STARTERS, "heuristic", 40),
        "heuristic bots, Dragon Ball": playing(DRAGON_BALL, "heuristic", 20),
        "replays from the answers": repeating(40, lambda: cardlang.resume(log)),
        "replays from the events": repeating(200, lambda: fold(log.zones, log.events)),
        "forks": repeating(2000, midgame.fork),
        "deals that agree with a view": repeating(1000, lambda: cardlang.determinize(view, rng)),
    }
    results = [[measure() for measure in games.values()] for _ in range(rounds)]
    best = [max(column) for column in zip(*results, strict=True)]
    for name, rate in zip(games, best, strict=True):
        click.echo(f"{name:36}{rate:9,.1f} a second{rate / best[0]:8.1f} x the yardstick")


def simulate_apart(games, jobs):
    """The command's JSON, and the peak memory of its largest process."""
    files = [deck_file(name) for name in STARTERS]
    command = [
        sys.executable, "-m", "cardlang", "simulate", *files, "--bots", "random",
        "--cards", files[0].parents[1] / "cards",
        "--games", str(games), "--jobs", str(jobs), "--format", "json",
    ]  # fmt: skip
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        result = json.load(process.stdout)
        return result, os.wait4(process.pid, 0)[2].ru_maxrss


@main.command()
@click.option("--games", default=2000)
@click.option("--rounds", default=3)
def scale(games, rounds):
    """Two processes against one, and memory against games. It needs two idle cores."""
    runs = [[simulate_apart(games, jobs) for jobs in (1, 2)] for _ in range(rounds)]
    one, two = (min(run[k][0]["seconds"] for run in runs) for k in (0, 1))
    click.echo(
        f"{games:,} games: {one:.2f} s on one process, {two:.2f} s on two: {one / two:.2f} x"
    )
    few, many = simulate_apart(games // 10, 1)[1], runs[0][0][1]
    click.echo(f"Peak memory for {games:,} games is {many / few:.3f} x that for {games // 10:,}")


@main.command()
@click.argument("names", nargs=-1)
@click.option("--heuristic-games", default=1000)
@click.option("--search-games", default=300)
@click.option("--jobs", default=0)
def bots(names, heuristic_games, search_games, jobs):
    """Each bot against the next weaker one, in mirror matches of the named decks."""
    contests = (("heuristic", "random"), heuristic_games), (("search", "heuristic"), search_games)
    for name in names or MIRRORS:
        for players, games in contests:
            if games:
                result = cardlang.simulate(decks([name, name]), games, bots=players, jobs=jobs)
                rate = result.decks[0].win_rate
                click.echo(
                    f"{name}: {' beats '.join(players)} in {rate.value:.1%} of {games:,} games "
                    f"({rate.low:.1%} to {rate.high:.1%}), with {result.errors} errors"
                )


if __name__ == "__main__":
    main()
