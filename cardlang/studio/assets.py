"""The scripts, styles and fonts of the pages."""

from pathlib import Path

from flask import Response, abort, send_file, send_from_directory

from cardlang.printing.fonts import FONTS, font_file

STATIC = Path(__file__).with_name("static")

# Windows may map these to other types, which browsers then refuse.
_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}


def static(name: str) -> Response:
    kind = _TYPES.get(name.rpartition(".")[2], "text/html")
    return send_from_directory(STATIC, name, mimetype=kind)


def font(name: str) -> Response:
    if name not in FONTS:
        abort(404)
    return send_file(font_file(name), "font/ttf", max_age=86_400)
