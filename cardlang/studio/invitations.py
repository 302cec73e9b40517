"""The friend's way in: a listener of its own, which serves one seat of one table and no more."""

import io
import logging
import re
import secrets
import socket
import threading
from pathlib import Path
from typing import Any

from flask import Blueprint, Flask, Response, abort, request, send_file
from flask.typing import ResponseReturnValue
from waitress import wasyncore
from waitress.server import create_server
from werkzeug.exceptions import HTTPException

from cardlang.errors import IllegalAnswer
from cardlang.printing.art import as_jpeg
from cardlang.studio import assets, guard, lock
from cardlang.studio.furniture import table_layout
from cardlang.studio.history import Clash
from cardlang.studio.payloads import Json
from cardlang.studio.remote_tables import GUEST, RemoteTable

_LARGEST_REQUEST = 1024
_TABLE_FILES = re.compile(
    r"icon\.svg|css/(base|controls|gallery|board|table)\.css"
    r"|js/(api|dom|faces|guest|messages|project|play/(board|log|prompt|table|tiles))\.js"
)


class Invitation:
    """It listens from when it is made until it is closed."""

    def __init__(self, table: RemoteTable, on_network: bool) -> None:
        """Unless it is `on_network`, only this machine can reach it, as a tunnel does."""
        self.table = table
        secret = secrets.token_urlsafe(24)
        listener = socket.create_server(("" if on_network else guard.LOOPBACK, 0))
        name = socket.gethostname() if on_network else guard.LOOPBACK
        self.link = f"http://{name}:{listener.getsockname()[1]}/{secret}/"
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._channels: dict[int, Any] = {}
        self._server: Any = create_server(
            guest_app(table, secret),
            self._channels,
            sockets=[listener],
            max_request_body_size=_LARGEST_REQUEST,
            ident="",
        )
        self._closed = threading.Event()
        threading.Thread(target=self._run, daemon=True).start()

    def close(self) -> None:
        """Open connections are dropped too."""
        self._server.trigger.pull_trigger(lambda: wasyncore.close_all(self._channels))
        self._closed.wait(timeout=3)

    def _run(self) -> None:
        self._server.run()
        self._closed.set()
        self._server.task_dispatcher.shutdown()


def guest_app(table: RemoteTable, secret: str) -> Flask:
    """Every address begins with the secret. It has no way to the project or to other tables."""
    app = Flask(__name__, static_folder=None)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    pages, calls = Blueprint("pages", __name__), Blueprint("calls", __name__)

    @app.before_request
    def refuse_strangers() -> None:
        if not secrets.compare_digest(request.path.split("/")[1].encode(), secret.encode()):
            abort(404)

    @pages.get("/")
    def page() -> Response:
        return assets.static("guest.html")

    @pages.get("/static/<path:name>")
    def static(name: str) -> Response:
        return assets.static(name) if _TABLE_FILES.fullmatch(name) else abort(404)

    @calls.get("/project")
    def about_table() -> Json:
        return table_layout(table.game.name)

    @calls.get("/faces/<key>")
    def face(key: str) -> list[Json]:
        return table.guest_faces.shapes(key)

    @calls.get("/faces/<key>/art")
    def art(key: str) -> Response:
        file: Path = table.guest_faces.art(key) or abort(404)
        return send_file(io.BytesIO(as_jpeg(file)), "image/jpeg", max_age=86_400)

    @calls.post("/tables/guest/<any(look, answer, undo, refuse, concede):action>")
    def act(action: str) -> Json:
        return {"id": "guest", **table.serve(GUEST, action)}

    pages.add_url_rule("/fonts/<name>", view_func=assets.font)
    calls.before_request(lock.acquire)
    app.register_blueprint(pages, url_prefix=f"/{secret}")
    app.register_blueprint(calls, url_prefix=f"/{secret}/api")
    app.teardown_request(lambda _: lock.release())
    app.after_request(guard.harden)
    app.register_error_handler(Exception, _answer_error)
    return app


def _answer_error(error: Exception) -> ResponseReturnValue:
    """Other messages may name the host's files, or a hidden card."""
    match error:
        case HTTPException():
            return {"error": error.name}, error.code or 400
        case Clash() | IllegalAnswer():
            return {"error": str(error)}, 409 if isinstance(error, Clash) else 400
    logging.getLogger(__name__).error("The invitation met a fault", exc_info=error)
    return {"error": "cardlang has a fault, which the host's terminal shows"}, 500
