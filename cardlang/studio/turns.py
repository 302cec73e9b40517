"""One call at a time touches the files and the games."""

import threading

from flask import g, request

_TURN = threading.Lock()


def take() -> None:
    if request.blueprint:
        request.get_data()  # a slow upload must not hold up the others
        g.has_turn = _TURN.acquire()


def give_up() -> None:
    """A call that has all it needs does this before long work, so that typing stays quick."""
    if g.pop("has_turn", False):
        _TURN.release()
