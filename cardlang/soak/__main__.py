"""`python -m cardlang.soak CARDS...`: a long run of checked games, to test the engine."""

import signal
import sys
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache, lru_cache, partial
from random import Random
from typing import NamedTuple, NoReturn

import click

from cardlang.cards import Deck
from cardlang.cli.options import paths_argument
from cardlang.cli.output import counted, echo
from cardlang.errors import CardlangError
from cardlang.formats.library import load_cards
from cardlang.games import DEFAULT_GAME, GAMES
from cardlang.kernel.events import Noted
from cardlang.soak.decks import DeckBuilder
from cardlang.soak.games import play_checked
from cardlang.soak.invariants import Broken

_MOST_CPU_SECONDS = 120


class _Result(NamedTuple):
    seed: int
    ending: str = "fault"
    decisions: int = 0
    dealt: frozenset[str] = frozenset()
    acted: frozenset[str] = frozenset()
    fault: str = ""


@cache
def _builder(paths: tuple[str, ...], game: str) -> DeckBuilder:
    return DeckBuilder(load_cards(paths).values(), game)


@lru_cache(maxsize=2)
def _deck(paths: tuple[str, ...], game: str, seed: int) -> Deck:
    """Each deck plays two games, one from each seat."""
    return _builder(paths, game).deck(Random(f"{seed}/deck"))


@contextmanager
def _watchdog() -> Iterator[None]:
    """Turns a hang inside the engine into a fault, on systems that have a CPU timer."""

    def give_up(*_: object) -> NoReturn:
        raise Broken(f"the game hangs: it has taken {_MOST_CPU_SECONDS} CPU seconds")

    if sys.platform == "win32":
        yield
        return
    signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, _MOST_CPU_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def _play(paths: tuple[str, ...], name: str, depth: float, every_log: bool, seed: int) -> _Result:
    try:
        with _watchdog():
            decks = [_deck(paths, name, seed), _deck(paths, name, seed + 1)]
            game = play_checked(decks, seed, depth, every_log=every_log)
    except Exception:
        return _Result(seed, fault=traceback.format_exc(limit=-6))
    assert game.outcome is not None
    notes = [event for event in game.events if isinstance(event, Noted) and event.what == "ability"]
    acted = frozenset(game.printed(note.cards[0]).id for note in notes)
    dealt = frozenset(card.id for deck in decks for card in (deck.leader, *deck.cards))
    return _Result(seed, game.outcome.reason, len(game.answers), dealt, acted & dealt)


@click.command()
@paths_argument
@click.option("--game", "name", type=click.Choice(GAMES), help="By default, that of the cards.")
@click.option("--games", type=click.IntRange(1), default=1000, show_default=True)
@click.option("--seed", type=int, default=0, help="The first game's. Each further one adds 1.")
@click.option("--jobs", type=click.IntRange(1), default=1, help="Processes to play in.")
@click.option(
    "--depth", type=click.FloatRange(0, 1), default=0.002, show_default=True,
    help="The share of decisions that get the slow checks too.",
)  # fmt: skip
@click.option("--every-log", is_flag=True, help="Save, tell and play again each game's log.")
def soak(
    paths: tuple[str, ...],
    name: str | None,
    games: int,
    seed: int,
    jobs: int,
    depth: float,
    every_log: bool,
) -> None:
    """Play random games between decks drawn at random from these cards, checking invariants."""
    started = time.perf_counter()
    try:
        name = name or min((card.game for card in load_cards(paths).values()), default=DEFAULT_GAME)
        _deck(paths, name, seed)
    except CardlangError as error:
        raise click.ClickException(str(error)) from error
    endings: Counter[str] = Counter()
    dealt: set[str] = set()
    acted: set[str] = set()
    decisions = 0
    with ProcessPoolExecutor(jobs) as pool:
        play = partial(_play, paths, name, depth, every_log)
        for result in pool.map(play, range(seed, seed + games), chunksize=10):
            endings[result.ending] += 1
            decisions += result.decisions
            dealt |= result.dealt
            acted |= result.acted
            if result.fault:
                echo(f"--seed {result.seed} --games 1\n{result.fault}")
    echo(
        f"{counted(games, 'game')}, {counted(decisions, 'decision')}, "
        f"{counted(endings['fault'], 'fault')}, in {time.perf_counter() - started:.0f} seconds\n"
        f"{counted(len(dealt), 'card')} dealt, of which {len(acted):,} activated an ability\n"
        f"Endings: {', '.join(f'{why} {count:,}' for why, count in endings.most_common())}"
    )
    if endings["fault"]:
        raise click.exceptions.Exit(1)


if __name__ == "__main__":
    soak()
