"""One call at a time touches the files and the games."""

import threading

from flask import g, request

_LOCK = threading.Lock()


def acquire() -> None:
    if request.blueprint:
        request.get_data()  # a slow upload must not hold up the others
        g.has_lock = _LOCK.acquire()


def release() -> None:
    """A call that has all it needs does this before long work, so that typing stays quick."""
    if g.pop("has_lock", False):
        _LOCK.release()
