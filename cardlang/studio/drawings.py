"""Hands the printed layout of a card to the pages, which draw it as SVG."""

from pathlib import Path
from typing import assert_never

from cardlang.formats.stored_files import fingerprint
from cardlang.printing.faces import Face
from cardlang.printing.layout import lay_out
from cardlang.printing.shapes import Box, Picture, Polygon, Shape, Window, Words
from cardlang.studio.payloads import Json
from cardlang.studio.recent import Recent
from cardlang.studio.store import digest


class Drawings:
    """A page can fetch only a face whose key it has been sent, so none that is hidden."""

    def __init__(self) -> None:
        self._faces: Recent[tuple[Face, str]] = Recent("card", 30_000)

    def key(self, face: Face, footer: str = "") -> str:
        """Equal faces have equal keys, so a page need fetch each only once."""
        art = face.art and fingerprint([str(face.art)])
        identity = (face, face.card.glossary.keywords, footer, art)
        return self._faces.add((face, footer), digest(ascii(identity).encode()))

    def shapes(self, key: str) -> list[Json]:
        return [_as_json(shape, key) for shape in lay_out(*self._faces.get(key))]

    def art(self, key: str) -> Path | None:
        return self._faces.get(key)[0].art


def _as_json(shape: Shape, key: str) -> Json:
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
            return {"kind": "picture", "area": _rounded(area), "url": f"api/faces/{key}/art"}
        case Window(area, shapes):
            inner = [_as_json(each, key) for each in shapes]
            return {"kind": "window", "area": _rounded(area), "shapes": inner}
    assert_never(shape)


def _rounded(lengths: tuple[float, ...]) -> list[float]:
    return [round(length, 3) for length in lengths]
