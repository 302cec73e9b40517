"""Keeps what was worked out from cards in the user's cache folder, so that none is read twice."""

import atexit
import hashlib
import io
import os
import pickle
import sqlite3
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeVar

from cardlang.builds import build

T = TypeVar("T")

_BUILDS_KEPT = 3
_RESULTS_IN_MEMORY = 30_000
_MOST_UNSAVED_BYTES = 2**20
_MOST_SAVED_BYTES = 200 * 2**20


class Store:
    """One file for each build of cardlang. Without a usable file, the work is merely done again."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._process = os.getpid()
        self._lock = threading.Lock()
        self._file: Path | None = None
        self._connection: sqlite3.Connection | None = None
        self._unsaved: dict[bytes, tuple[bytes, bytes, bytes]] = {}
        self._unsaved_bytes = 0

    def result(
        self, question: object, inputs: object, work: Callable[[], T], is_sound: Callable[[], bool]
    ) -> T:
        if os.getpid() != self._process:  # a connection does not survive a fork
            return work()
        key, version = _digest(question), _digest(inputs)
        if (data := self._find(key, version)) is not None:
            stored: T = pickle.loads(data)
            return stored
        result = work()
        if is_sound():
            with suppress(pickle.PicklingError, AttributeError, TypeError, RecursionError):
                self._keep(key, version, _pickled(result))
        return result

    def _keep(self, key: bytes, version: bytes, data: bytes) -> None:
        with self._lock:
            self._unsaved[key] = version, _seal(key, version, data), data
            self._unsaved_bytes += len(data)
        if self._unsaved_bytes > _MOST_UNSAVED_BYTES:
            self.save()

    def save(self) -> None:
        if not self._unsaved or os.getpid() != self._process:
            return
        with self._guarded():
            rows = [(key, *row) for key, row in self._unsaved.items()]
            self._unsaved, self._unsaved_bytes = {}, 0
            with self._database() as database:
                database.executemany("REPLACE INTO results VALUES (?, ?, ?, ?)", rows)

    def _find(self, key: bytes, version: bytes) -> bytes | None:
        query = "SELECT version, seal, data FROM results WHERE key = ? AND version = ?"
        with self._guarded():
            row = self._unsaved.get(key)
            for _, seal, data in [row] if row else self._database().execute(query, (key, version)):
                if isinstance(data, bytes) and seal == _seal(key, version, data):
                    return data
        return None

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """A file that is busy or cannot be written is passed over, and a damaged one is deleted."""
        with self._lock, suppress(OSError):
            try:
                yield
            except (sqlite3.Error, UnicodeError, MemoryError, OverflowError) as error:
                if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                    return
                if self._connection:
                    self._connection.close()
                self._connection = None
                if self._file:
                    self._file.unlink()

    def _database(self) -> sqlite3.Connection:
        if self._connection is None:
            self._file = self._file or self._file_of_this_build()
            self._connection = sqlite3.connect(self._file, timeout=1, check_same_thread=False)
            self._connection.execute("PRAGMA synchronous = OFF")  # a seal shows any damage
            self._connection.execute(
                "CREATE TABLE IF NOT EXISTS results (key UNIQUE, version, seal, data)"
            )
        return self._connection

    def _file_of_this_build(self) -> Path:
        """It also deletes those of older builds, and this one if it has grown too large."""
        from platformdirs import user_cache_path

        folder = self._folder or user_cache_path("cardlang")
        folder.mkdir(parents=True, exist_ok=True)
        file = folder / f"{build()}.readings"
        with suppress(OSError):
            others = sorted(set(folder.glob("*.readings")) - {file}, key=os.path.getmtime)
            for old in others[: 1 - _BUILDS_KEPT]:
                old.unlink()
        with suppress(OSError):
            if file.stat().st_size > _MOST_SAVED_BYTES:
                file.unlink()
        return file


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        """To call a dataclass that has slots is several times as fast as to set its state."""
        arguments = _arguments_of(type(value))  # type: ignore[arg-type]
        return (type(value), arguments(value)) if arguments else NotImplemented


@cache
def _arguments_of(kind: Any) -> Callable[[Any], tuple[Any, ...]] | None:
    names = tuple(getattr(kind, "__dataclass_fields__", ()))
    is_plain = names[1:] and names == kind.__match_args__ and not hasattr(kind, "__post_init__")
    return attrgetter(*names) if is_plain and "__slots__" in vars(kind) else None


def _pickled(value: object, by_value: bool = False) -> bytes:
    """`by_value` gives equal bytes for equal values, whichever of their parts are one object."""
    pickler = _Pickler(stream := io.BytesIO())
    pickler.fast = by_value
    pickler.dump(value)
    return stream.getvalue()


def _digest(value: object) -> bytes:
    return hashlib.sha256(_pickled(value, by_value=True)).digest()


def _seal(key: bytes, version: bytes, data: bytes) -> bytes:
    seal = hashlib.sha256(key + version)
    seal.update(data)
    return seal.digest()


in_use: Store | None = None
"""The command sets this. A program that imports cardlang has nothing written unasked."""


def keep_results() -> None:
    global in_use
    in_use = Store()
    atexit.register(in_use.save)


def remembered(
    question: object,
    work: Callable[[], T],
    inputs: object = None,
    is_sound: Callable[[], bool] = lambda: True,
) -> T:
    """What `work` gives, or gave in an earlier run.

    `question` and `inputs` must hold all that it depends on, other than cardlang itself. A question
    keeps only the result for its latest inputs, and only if `is_sound` once the work is done.
    """
    return in_use.result(question, inputs, work, is_sound) if in_use else work()


def recalled(question: Hashable, work: Callable[[], T]) -> T:
    """As `remembered`, for a small result that is never changed. It is kept in memory too."""
    if not (kept := _in_memory(question)):
        kept.append(remembered(question, work))
    result: T = kept[0]
    return result


@lru_cache(maxsize=_RESULTS_IN_MEMORY)
def _in_memory(question: Hashable) -> list[Any]:
    return []
