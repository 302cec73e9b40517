"""Keeps what was read, in the user's cache folder, so that no text is read twice."""

import atexit
import hashlib
import io
import os
import pickle
import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardlang.language.reading import Reading

_BUILDS_KEPT = 3
_MOST_UNSAVED = 2_000
_MOST_SAVED = 200_000


class Store:
    """One file for each build of cardlang. Without a usable file, reading is merely slow."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._process = os.getpid()
        self._lock = threading.Lock()
        self._unsaved: dict[bytes, bytes] = {}

    def reading(self, asked: object, read: Callable[[], "Reading"]) -> "Reading":
        """`asked` must hold all that `read` depends on, other than cardlang itself."""
        if os.getpid() != self._process:  # a connection does not survive a fork
            return read()
        key = _digest(asked)
        with self._lock, suppress(sqlite3.Error, OSError):
            query = "SELECT reading FROM readings WHERE asked = ?"
            rows = [(self._unsaved[key],)] if key in self._unsaved else None
            for (data,) in rows or self._database.execute(query, (key,)).fetchall():
                stored: Reading = pickle.loads(data)
                return stored
        reading = read()
        with self._lock:
            self._unsaved[key] = pickle.dumps(reading)
        if len(self._unsaved) >= _MOST_UNSAVED:
            self.save()
        return reading

    def save(self) -> None:
        if not self._unsaved or os.getpid() != self._process:
            return
        with self._lock, suppress(sqlite3.Error, OSError):
            rows, self._unsaved = self._unsaved.items(), {}
            with self._database as database:
                database.executemany("INSERT OR IGNORE INTO readings VALUES (?, ?)", rows)
                oldest = "rowid <= (SELECT max(rowid) FROM readings) - ?"
                database.execute(f"DELETE FROM readings WHERE {oldest}", (_MOST_SAVED,))

    @cached_property
    def _database(self) -> sqlite3.Connection:
        from platformdirs import user_cache_path

        from cardlang.installation import fingerprint

        folder = self._folder or user_cache_path("cardlang")
        folder.mkdir(parents=True, exist_ok=True)
        file = folder / f"{fingerprint()}.readings"
        others = sorted(set(folder.glob("*.readings")) - {file}, key=os.path.getmtime)
        for old in others[: 1 - _BUILDS_KEPT]:
            with suppress(OSError):
                old.unlink()
        database = sqlite3.connect(file, timeout=1, check_same_thread=False)
        database.execute("CREATE TABLE IF NOT EXISTS readings (asked BLOB UNIQUE, reading BLOB)")
        return database


def _digest(asked: object) -> bytes:
    pickler = pickle.Pickler(stream := io.BytesIO())
    pickler.fast = True  # equal values then give equal bytes, whichever of them are one object
    pickler.dump(asked)
    return hashlib.sha256(stream.getvalue()).digest()


in_use: Store | None = None
"""The command sets this. A program that imports cardlang has nothing written unasked."""


def keep_readings() -> None:
    global in_use
    in_use = Store()
    atexit.register(in_use.save)
