"""Keeps other sites out. Any page that the user has open can send requests to loopback."""

from flask import Response, abort, request

LOOPBACK = "127.0.0.1"

_OWN_NAMES = (LOOPBACK, "localhost")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def refuse_strangers() -> None:
    host = request.headers.get("Host", "").lower()
    name, _, port = host.partition(":")
    if name not in _OWN_NAMES or (port and not port.isdecimal()):
        abort(403, "the studio answers only to 127.0.0.1 and localhost")
    origin = request.headers.get("Origin", f"http://{host}")
    site = request.headers.get("Sec-Fetch-Site", "none")
    is_link_to_front_page = request.path == "/"
    if origin != f"http://{host}" or not (site in ("same-origin", "none") or is_link_to_front_page):
        abort(403, "the studio answers only to its own pages")


def harden(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response
