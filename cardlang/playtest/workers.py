"""Hands a batch out in small parts, to this process, to several, or to a cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from time import perf_counter
from typing import Any, TypedDict

from cardlang.errors import CardlangError
from cardlang.playtest.matches import Match, Transcript
from cardlang.playtest.tallies import Batch, Part, Totals, Work, Workers, play_part

_PART_SECONDS = 0.2  # long enough to be worth sending, short enough to stop at once
_MOST_JOBS = 61 if sys.platform == "win32" else 256  # 61 is all that Windows allows a pool


class Running(TypedDict, total=False):
    """How a batch is run. None of it changes the results of a batch that is not cancelled."""

    jobs: int
    """How many processes: 1 by default, and 0 is one for each core."""
    cluster: str | None
    """The address of a Dask scheduler."""
    progress: Callable[[int, int], None] | None
    """Called with the games played so far, and the games in all."""
    cancel: threading.Event | None
    """Set it, from any thread, to get the results so far."""
    on_game: Callable[[Match, Transcript], None] | None
    """Called for each game that did not fail, in no fixed order."""


def run(batch: Batch, how: Running) -> tuple[Totals, float]:
    """The totals, and the seconds that play took."""
    totals, progress, on_game = Totals(), how.get("progress"), how.get("on_game")

    def take(part: Totals) -> None:
        totals.add(part)
        if on_game:
            for transcript in part.transcripts:
                on_game(batch.matches[transcript.match], transcript)
        if progress:
            progress(totals.games, batch.games)

    return totals, share_out(batch, how, take)


def share_out(work: Work, how: Running, take: Callable[[Any], None]) -> float:
    """`take` is given what each part came to, in no fixed order. Returns the seconds of play."""
    if unknown := sorted(set(how) - set(Running.__annotations__)):
        raise TypeError(f"unexpected keyword argument {unknown[0]!r}")
    cancel, given, size = how.get("cancel"), 0, 1
    pending: set[Future[Part]] = set()
    with _workers(work, how.get("jobs", 1), how.get("cluster")) as workers:
        began = perf_counter()
        while (pending or given < work.units) and not (cancel and cancel.is_set()):
            room = workers.room()
            while len(pending) < room and given < work.units:
                share = max(1, min(size, (work.units - given) // room))
                pending.add(workers.submit(range(given, given + share)))
                given += share
            done, pending = wait(pending, timeout=0.1, return_when=FIRST_COMPLETED)
            for future in done:
                part, seconds_each = future.result()
                size = max(1, min(2 * size, int(_PART_SECONDS / max(seconds_each, 1e-4))))
                take(part)
        return perf_counter() - began


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _workers(batch: Work, jobs: int, cluster: str | None) -> AbstractContextManager[Workers]:
    if cluster is not None:
        from cardlang.playtest.cluster import cluster_workers

        return cluster_workers(batch, cluster)
    if jobs < 0:
        raise CardlangError(f"jobs must be 0 or more, and it is {jobs}")
    jobs = min(jobs or cores(), batch.units, _MOST_JOBS)
    return _processes(batch, jobs) if jobs > 1 else nullcontext(_ThisProcess(batch))


@dataclass(frozen=True, slots=True)
class _ThisProcess:
    batch: Work

    def room(self) -> int:
        return 1

    def submit(self, units: range) -> Future[Part]:
        future: Future[Part] = Future()
        future.set_result(play_part(self.batch, units))
        return future


@dataclass(frozen=True, slots=True)
class _Processes:
    pool: ProcessPoolExecutor
    jobs: int

    def room(self) -> int:
        return 2 * self.jobs

    def submit(self, units: range) -> Future[Part]:
        return self.pool.submit(_play_adopted, units)


@contextmanager
def _processes(batch: Work, jobs: int) -> Iterator[Workers]:
    # A forked worker has the cards compiled already, but forking is safe only without threads.
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    context = multiprocessing.get_context("fork" if can_fork else "spawn")
    pool = ProcessPoolExecutor(jobs, context, initializer=_adopt, initargs=(batch,))
    try:
        yield _Processes(pool, jobs)
    except BrokenExecutor as error:
        raise CardlangError("a process that was playing games died: try with one job") from error
    finally:
        # Games that are under way are of no use now, and a user's bot may never finish its own.
        for process in list(pool._processes.values()):
            process.kill()
        pool.shutdown(cancel_futures=True)


_adopted: list[Work] = []


def _adopt(batch: Work) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _adopted.append(batch)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play_adopted(units: range) -> Part:
    return play_part(_adopted[0], units)
