"""Plays part of a batch, and counts what happened.

All counts are whole numbers, so parts add up to the same totals however a batch is divided.
"""

import gc
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any, Protocol

from cardlang.interpreter.game import Game
from cardlang.playtest.matches import Match, Transcript
from cardlang.playtest.usage import Usage
from cardlang.records.endless_loops import looping_cards

MOST_FAILURES_KEPT = 50
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
_POINTS = {0: (2, 0), 1: (0, 2), None: (1, 1)}


@dataclass(slots=True)
class Tally:
    """The games of one match. A game that failed counts only in `errors` and `decisions`."""

    results: Counter[tuple[int, int | None]] = field(default_factory=Counter)
    """By the seat that went first, and the seat that won."""
    errors: int = 0
    decisions: int = 0
    turns: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    usage: Usage = field(default_factory=Usage)
    loops: Counter[tuple[str, ...]] = field(default_factory=Counter)
    """The games that ended in an endless loop, by the ids of its cards."""

    @property
    def games(self) -> int:
        return self.results.total() + self.errors

    def won_by(self, seat: int | None) -> int:
        return self.results[0, seat] + self.results[1, seat]

    def add(self, other: "Tally") -> None:
        self.results.update(other.results)
        self.errors += other.errors
        self.decisions += other.decisions
        self.turns.update(other.turns)
        self.endings.update(other.endings)
        self.loops.update(other.loops)
        self.usage.add(other.usage)

    def record(self, game: Game) -> int:
        """Returns the first seat's points."""
        assert game.outcome is not None
        points = _POINTS[game.outcome.winner]
        self.usage.record(game, points)
        self.results[game.first, game.outcome.winner] += 1
        self.turns[game.state.turn] += 1
        self.endings[game.outcome.reason] += 1
        if game.outcome.winner is None and (looping := looping_cards(game.events)):
            self.loops[tuple(sorted({game.printed(uid).id for uid in looping}))] += 1
        return points[0]


@dataclass(slots=True)
class Totals:
    tallies: defaultdict[int, Tally] = field(default_factory=lambda: defaultdict(Tally))
    """By the match's place in the batch."""
    gains: Counter[tuple[int, int]] = field(default_factory=Counter)
    """By a later version, and how many more points its game gave than the first version's."""
    failures: list[Transcript] = field(default_factory=list)
    """The earliest ones."""
    transcripts: list[Transcript] = field(default_factory=list)
    """Of the other games, if the batch asks for them. They are handed on, never added up."""

    @property
    def games(self) -> int:
        return sum(tally.games for tally in self.tallies.values())

    def add(self, other: "Totals") -> None:
        for match, tally in other.tallies.items():
            self.tallies[match].add(tally)
        self.gains.update(other.gains)
        self.failures = sorted(self.failures + other.failures)[:MOST_FAILURES_KEPT]


@dataclass(frozen=True, slots=True)
class Batch:
    """Its work is numbered in units, which go round the matches: a game for each version."""

    matches: tuple[Match, ...]
    games_each: int
    versions: int = 1
    """The matches come in groups of so many, whose games are compared one by one."""
    transcribed: bool = False

    @property
    def games(self) -> int:
        return len(self.matches) * self.games_each

    @property
    def units(self) -> int:
        return self.games // self.versions

    def play(self, units: range) -> Totals:
        totals, width = Totals(), self.versions
        for unit in units:
            index, first = divmod(unit * width, len(self.matches))
            points = [self._play_game(first + k, index, totals) for k in range(width)]
            for version, later in enumerate(points[1:], 1):
                if points[0] is not None and later is not None:
                    totals.gains[version, later - points[0]] += 1
        for tally in totals.tallies.values():
            tally.usage.idle_statics.clear()  # compiled abilities cannot leave this process
        return totals

    def _play_game(self, number: int, index: int, totals: Totals) -> int | None:
        match, tally = self.matches[number], totals.tallies[number]
        game, points, error = None, None, ""
        try:
            game = match.start(index)
            if not tally.results:
                tally.usage.watch(game)
            match.play(game, tally.usage)
            points = tally.record(game)
        except Exception as failure:  # whatever it is, the batch goes on
            error = f"{type(failure).__name__}: {failure}"
            tally.errors += 1
        answers = game.answers if game else []
        tally.decisions += len(answers)
        if error and len(totals.failures) < MOST_FAILURES_KEPT:
            totals.failures.append(Transcript(index, number, tuple(answers), error))
        elif self.transcribed and not error:
            totals.transcripts.append(Transcript(index, number, tuple(answers)))
        return points


class Work(Protocol):
    """Anything that workers can share out: a Batch, or other play in numbered units."""

    @property
    def units(self) -> int: ...

    def play(self, units: range) -> Any: ...


Part = tuple[Any, float]
"""What some units came to, and the seconds that one of them took."""


class Workers(Protocol):
    def room(self) -> int:
        """How many parts should be under way at once."""

    def submit(self, units: range) -> Future[Part]: ...


def play_part(batch: Work, units: range) -> Part:
    began = perf_counter()
    with _collecting_seldom():
        return batch.play(units), (perf_counter() - began) / len(units)


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """A game's objects are freed as it ends, so to search them for cycles meanwhile is wasted."""
    usual = gc.get_threshold()
    gc.set_threshold(usual[0] and max(usual[0], _OBJECTS_BETWEEN_COLLECTIONS), *usual[1:])
    try:
        yield
    finally:
        gc.set_threshold(*usual)
