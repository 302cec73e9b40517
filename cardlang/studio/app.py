"""The server: its pages, its addresses, and how it answers a mistake."""

import logging
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Flask, Response, abort, request, send_file
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException
from werkzeug.serving import BaseWSGIServer, make_server

from cardlang.errors import CardlangError
from cardlang.printing.fonts import FONTS, font_file
from cardlang.studio import guard, lock
from cardlang.studio.desk import Studio
from cardlang.studio.history import Clash
from cardlang.studio.project import ProjectFolder
from cardlang.studio.routes import decks, design, downloads, play, trials

LOOPBACK = "127.0.0.1"

_LARGEST_REQUEST = 32 * 2**20  # a card's art
# Windows may map these to other types, which browsers then refuse.
_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}


def create_app(project: ProjectFolder) -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = _LARGEST_REQUEST
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.extensions["studio"] = Studio(project)
    app.before_request(guard.refuse_strangers)
    app.before_request(lock.acquire)
    app.teardown_request(lambda _: lock.release())
    app.after_request(guard.harden)
    app.after_request(_with_type)
    app.register_error_handler(Exception, _answer_error)
    app.add_url_rule("/", "page", lambda: app.send_static_file("index.html"))
    app.add_url_rule("/fonts/<name>", "font", _font)
    for screen in (design, trials, decks, play, downloads):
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
        for run in app.extensions["studio"].simulations.values():
            run.stop()


def _font(name: str) -> Response:
    if name not in FONTS:
        abort(404)
    return send_file(font_file(name), "font/ttf", max_age=86_400)


def _with_type(response: Response) -> Response:
    if request.endpoint == "static" and response.status_code == 200:
        response.mimetype = _TYPES.get(request.path.rpartition(".")[2], "text/html")
    return response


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
