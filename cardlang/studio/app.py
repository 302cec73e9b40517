"""The server: its pages, its addresses, and how it answers a mistake."""

import logging
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Flask
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException
from werkzeug.serving import BaseWSGIServer, make_server

from cardlang.errors import CardlangError
from cardlang.studio import assets, guard, lock
from cardlang.studio.desk import Studio
from cardlang.studio.guard import LOOPBACK
from cardlang.studio.history import Clash
from cardlang.studio.project import ProjectFolder
from cardlang.studio.routes import decks, design, downloads, play, runs, sets, trials

_LARGEST_REQUEST = 32 * 2**20  # a card's art


def create_app(project: ProjectFolder) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = _LARGEST_REQUEST
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.extensions["studio"] = Studio(project)
    app.before_request(guard.refuse_strangers)
    app.before_request(lock.acquire)
    app.teardown_request(lambda _: lock.release())
    app.after_request(guard.harden)
    app.register_error_handler(Exception, _answer_error)
    app.add_url_rule(
        "/", "page", lambda: assets.static("index.html" if project.sets else "start.html")
    )
    app.add_url_rule("/new", "start", lambda: assets.static("start.html"))
    app.add_url_rule("/static/<path:name>", view_func=assets.static)
    app.add_url_rule("/fonts/<name>", view_func=assets.font)
    for screen in (sets, design, trials, decks, runs, play, downloads):
        app.register_blueprint(screen.routes, url_prefix="/api")
    return app


@contextmanager
def serving(project: ProjectFolder, port: int) -> Iterator[BaseWSGIServer]:
    """A server that is listening, and that `serve_forever` runs. Port 0 is any that is free."""
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    app = create_app(project)
    with socket.create_server((LOOPBACK, port), backlog=128) as listener:
        server = make_server(LOOPBACK, port, app, threaded=True, fd=listener.fileno())
    try:
        yield server
    finally:
        server.server_close()
        app.extensions["studio"].stop()


def _answer_error(error: Exception) -> ResponseReturnValue:
    match error:
        case HTTPException():
            return {"error": error.description}, error.code or 400
        case CardlangError():
            return {"error": str(error)}, 409 if isinstance(error, Clash) else 400
        case FileExistsError():
            return {"error": "a file of that name already exists: choose another name"}, 400
        case OSError():
            return {"error": f"{error.filename or 'a file'}: {error.strerror}"}, 400
    logging.getLogger(__name__).error("The studio met a fault", exc_info=error)
    return {"error": f"cardlang has a fault, which its terminal shows: {error!r}"}, 500
