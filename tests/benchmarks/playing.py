"""Measures play on the official decks in ../shared. docs/performance.md has the results.

python tests/benchmarks/playing.py speed [--against REVISION] | scale | bots
"""

import json
import os
import platform
import subprocess
import sys
import tarfile
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from itertools import count
from pathlib import Path
from random import Random
from statistics import geometric_mean, median
from tempfile import TemporaryDirectory
from time import process_time

import click

import cardlang
from cardlang.kernel.events import fold

PROJECT = Path(__file__).resolve().parents[2]
SHARED = PROJECT.parent / "shared"

STARTERS = ("ST01", "ST02")
DRAGON_BALL = ("sd1-blue-goku", "sd8-green-broly")
RANDOM_MATCHES = {
    "One Piece": (
        STARTERS,
        ("ST10", "ST13"),
        ("OP14-green-mihawk", "OP13-black-imu"),
        ("OP11-blue-purple-luffy", "OP14-purple-doflamingo"),
        ("OP13-002", "OP14-020"),
    ),
    "Dragon Ball": (
        DRAGON_BALL,
        ("assembled-sd13-green-frieza-unison", "assembled-sd22-yellow-vegeta-z"),
    ),
}
BUNDLED = {"One Piece": "saltwind", "Dragon Ball": "stormpeak"}
MIRRORS = ("ST01", "OP14-purple-doflamingo", "sd1-blue-goku", "assembled-sd22-yellow-vegeta-z")


def deck_file(name):
    found = list(SHARED.glob(f"data/**/decks/{name}.txt"))
    if not found:
        raise click.ClickException(f"there is no deck {name} under {SHARED}")
    return found[0]


@cache
def library(folder):
    if folder.name == "ladder":
        return cardlang.load_cards([folder.parent / "cards", folder / "cards.json"])
    return cardlang.load_cards(folder / "cards")


def decks(names):
    return [cardlang.load_deck(file, library(file.parents[1])) for file in map(deck_file, names)]


def bundled_decks(name):
    """This checkout's, whichever revision plays them."""
    folder = PROJECT / "cardsets" / name
    cards = cardlang.load_cards(folder / f"{name}.yaml")
    return [cardlang.load_deck(file, cards) for file in sorted(folder.glob("decks/*"))[:2]]


def per_cpu_second(times, work):
    began = process_time()
    work()
    return times / (process_time() - began)


def playing(pair, bots, games):
    cardlang.simulate(pair, 2, bots=bots, jobs=1)  # parses and compiles the cards
    seeds = count()

    def work():
        assert cardlang.simulate(pair, games, next(seeds), bots=bots, jobs=1).errors == 0

    return lambda: per_cpu_second(games, work)


def repeating(times, work):
    return lambda: per_cpu_second(times, lambda: [work() and None for _ in range(times)])


def sample_log():
    logs = []
    cardlang.simulate(
        decks(STARTERS),
        games=1,
        bots="random",
        jobs=1,
        on_game=lambda match, transcript: logs.append(cardlang.record(transcript.replay(match))),
    )
    return logs[0]


@click.group(help=__doc__)
def main():
    click.echo(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")


def measures():
    """By name, what gives a rate for each CPU second."""
    found = {}
    for game, matches in RANDOM_MATCHES.items():
        for names in matches:
            found[f"random, {game}: {' v '.join(names)}"] = playing(decks(names), "random", 5)
        found[f"random, {game}: bundled"] = playing(bundled_decks(BUNDLED[game]), "random", 5)
    log = sample_log()
    midgame = cardlang.resume(log, len(log.answers) // 2)
    view, rng = midgame.view(0), Random(0)
    return found | {
        "heuristic, One Piece starters": playing(decks(STARTERS), "heuristic", 2),
        "heuristic, Dragon Ball starters": playing(decks(DRAGON_BALL), "heuristic", 1),
        "replays from the answers": repeating(4, lambda: cardlang.resume(log)),
        "replays from the events": repeating(50, lambda: fold(log.zones, log.events)),
        "forks": repeating(500, midgame.fork),
        "views that are kept": repeating(200, lambda: midgame.view(0)),
        "deals that agree with a view": repeating(200, lambda: cardlang.determinize(view, rng)),
    }


@main.command(hidden=True)
@click.argument("tree", type=Path)
def serve(tree):
    """Names the measures, and then takes each that standard input asks for."""
    assert Path(cardlang.__file__).is_relative_to(tree), "another cardlang was imported"
    known = measures()
    click.echo(json.dumps(list(known)))
    for line in sys.stdin:
        click.echo(known[line.rstrip("\n")]())


@contextmanager
def measuring(tree):
    """The measures' names, and what takes one with the cardlang in this folder."""
    command, pipe = [sys.executable, __file__, "serve", tree], subprocess.PIPE
    environment = {**os.environ, "PYTHONPATH": str(tree)}
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment, text=True) as process:

        def reply():
            if not (line := process.stdout.readline()):
                raise click.ClickException(f"the cardlang in {tree} could not be measured")
            return line

        def rate(name):
            print(name, file=process.stdin, flush=True)
            return float(reply())

        reply()  # the heading that every command prints
        yield json.loads(reply()), rate


@contextmanager
def unpacked(revision):
    archive = subprocess.run(["git", "archive", revision], cwd=PROJECT, capture_output=True)
    if archive.returncode:
        raise click.ClickException(archive.stderr.decode().strip())
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(folder)
        yield Path(folder).resolve()


@main.command()
@click.option("--against", default="ca07e04", show_default=True, help="A git revision.")
@click.option("--rounds", default=21, help="Each figure is the median of this many, taken in turn.")
def speed(against, rounds):
    """Rates for each CPU second, and their ratios to those of another revision."""
    ratios = {}
    with (
        unpacked(against) as tree,
        measuring(PROJECT) as (names, ours),
        measuring(tree) as (_, theirs),
    ):
        click.echo(f"{'now':>9}{against[:8]:>9}{'ratio':>7}")
        for name in names:
            rates = [(ours(name), theirs(name)) for _ in range(rounds)]
            now, then = map(median, zip(*rates, strict=True))
            ratios[name] = median(a / b for a, b in rates)  # a host's speed drifts by the second
            click.echo(f"{now:9,.1f}{then:9,.1f}{ratios[name]:7.2f}  {name}")
    for game in RANDOM_MATCHES:
        own = [ratio for name, ratio in ratios.items() if name.startswith(f"random, {game}")]
        click.echo(f"{geometric_mean(own):25.2f}  random, {game}: geometric mean")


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
    simulate_apart(2, 1)  # so that every run finds the cards' readings stored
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
