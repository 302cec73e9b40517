"""Plays a batch on Dask distributed. The cards and bots travel with the work."""

import pickle
import threading
from collections.abc import Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from functools import lru_cache
from importlib import import_module
from time import monotonic
from typing import Any

from cardlang.builds import fingerprint
from cardlang.errors import CardlangError
from cardlang.playtest.tallies import Part, Work, Workers, play_part

_CONNECT_SECONDS = 10
_PATIENCE_SECONDS = 60  # with no worker at all; a cluster that scales on demand needs a while
_RECOUNT_SECONDS = 2


class NoCluster(CardlangError):
    """The cluster that was asked for cannot be reached."""


class _Cluster:
    """The scheduler gives a lost worker's parts to another, and each part is counted once."""

    def __init__(self, client: Any, batch: Work) -> None:
        self._client = client
        self._executor = client.get_executor(pure=False)
        self._parcel = fingerprint(), import_module("cloudpickle").dumps(batch)
        self._threads = 0
        self._counted = -float("inf")
        self._staffed = monotonic()

    def room(self) -> int:
        now = monotonic()
        if now - self._counted > _RECOUNT_SECONDS:
            self._threads, self._counted = sum(self._client.nthreads().values()), now
        if self._threads:
            self._staffed = now
        elif now - self._staffed > _PATIENCE_SECONDS:
            raise CardlangError(f"the cluster has had no workers for {_PATIENCE_SECONDS} seconds")
        return 2 * max(self._threads, 1)

    def submit(self, units: range) -> Future[Part]:
        future: Future[Part] = self._executor.submit(_play_sent, *self._parcel, units)
        return future


@contextmanager
def cluster_workers(batch: Work, address: str) -> Iterator[Workers]:
    try:
        dask = import_module("distributed")
    except ImportError as error:
        raise NoCluster("a cluster needs Dask: pip install distributed") from error
    if not address.strip():
        raise NoCluster("the cluster's address is empty")  # Dask would start a local one
    try:
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, RuntimeError) as error:
        raise NoCluster(f"no Dask scheduler answers at {address}: {error}") from error
    try:
        _require_one_dask(client)
        yield _Cluster(client, batch)
    except ImportError as error:
        raise CardlangError(f"the cluster needs cardlang installed everywhere: {error}") from error
    except (ConnectionError, CancelledError, dask.KilledWorker) as error:
        raise CardlangError(f"the cluster at {address} failed: {error}") from error
    finally:
        client.close()


def _require_one_dask(client: Any) -> None:
    """Otherwise the work is dropped with no reason given."""
    told = client.get_versions()
    machines = [told["client"], told["scheduler"], *told["workers"].values()]
    for package, parts in (("python", 2), ("distributed", 3)):
        found = {".".join(it["packages"][package].split(".")[:parts]) for it in machines}
        if len(found) > 1:
            versions = " and ".join(sorted(found))
            raise NoCluster(f"the cluster and this machine have {package} {versions}: use one")


# The caches of parsed and compiled cards are not made for threads, which gain nothing here.
_one_at_a_time = threading.Lock()


def _play_sent(sender: str, parcel: bytes, units: range) -> Part:
    if sender != (ours := fingerprint()):
        builds = f"a worker's cardlang is build {ours}, and this one is {sender}"
        raise CardlangError(f"{builds}: install the same copy everywhere")
    with _one_at_a_time:
        return play_part(_unpacked(parcel), units)


@lru_cache(maxsize=4)
def _unpacked(parcel: bytes) -> Work:
    batch: Work = pickle.loads(parcel)
    return batch
