"""Hands the printed layout of a card to the pages, which draw it as SVG."""

import hashlib
from collections import OrderedDict
from pathlib import Path
from typing import Any, assert_never

from cardlang.printing.faces import Face
from cardlang.printing.layout import lay_out
from cardlang.printing.shapes import Box, Picture, Polygon, Shape, Window, Words
from cardlang.studio.store import stamp

_MOST_KEPT = 30_000


class Drawings:
    """A page can fetch only a face whose key it has been sent, so none that is hidden."""

    def __init__(self) -> None:
        self._faces: OrderedDict[str, tuple[Face, str]] = OrderedDict()

    def key(self, face: Face, footer: str = "") -> str:
        """Equal faces have equal keys, so a page need fetch each only once."""
        identity = (face, face.card.glossary.keywords, footer, face.art and stamp(face.art))
        key = hashlib.sha256(ascii(identity).encode()).hexdigest()[:20]
        self._faces[key] = (face, footer)
        self._faces.move_to_end(key)
        if len(self._faces) > _MOST_KEPT:
            self._faces.popitem(last=False)
        return key

    def shapes(self, key: str) -> list[dict[str, Any]] | None:
        found = self._faces.get(key)
        return found and [_as_json(shape, key) for shape in lay_out(*found)]

    def art(self, key: str) -> Path | None:
        found = self._faces.get(key)
        return found[0].art if found else None


def _as_json(shape: Shape, key: str) -> dict[str, Any]:
    match shape:
        case Box(area, fill, radius):
            return {"kind": "box", "area": _rounded(area), "fill": fill, "radius": radius}
        case Polygon(points, fill):
            flat = tuple(length for point in points for length in point)
            return {"kind": "polygon", "points": _rounded(flat), "fill": fill}
        case Words(x, y, text, font, size, fill):
            at = _rounded((x, y, size))
            return {"kind": "words", "at": at, "text": text, "font": font, "fill": fill}
        case Picture(area):
            return {"kind": "picture", "area": _rounded(area), "url": f"/api/faces/{key}/art"}
        case Window(area, shapes):
            inner = [_as_json(each, key) for each in shapes]
            return {"kind": "window", "area": _rounded(area), "shapes": inner}
    assert_never(shape)


def _rounded(lengths: tuple[float, ...]) -> list[float]:
    return [round(length, 3) for length in lengths]
