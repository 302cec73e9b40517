"""Sets a card's text in lines, with badges for its keywords and orbs for its costs."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from cardlang.printing import fonts
from cardlang.printing.faces import Badge
from cardlang.printing.palette import FADED, INK, hue, legible_on
from cardlang.printing.shapes import Area, Box, Polygon, Shape, disc

_NOTATION = re.compile(
    r"""\[(?P<bracketed>[^\[\]]{1,60})\]
      | (?P<name>\{[^{}]+\} | <<[^<>]+>> | «[^«»]+» | <[^<>]+>)
      | \(\ ?(?P<orb>red|green|blue|yellow|black|white|\d{1,2})\ ?\)
      | (?P<circled>[①-⑳❶-➓])
      | (?P<reminder>\((?:[^()]|\([^()]*\)){12,}\)|\([^()]+[.]\))""",
    re.VERBOSE | re.IGNORECASE,
)
_BADGE_FILLS: dict[Badge, str] = {
    "timing": "#21589c",
    "keyword": "#b4500f",
    "condition": "#a42a63",
    "cost": INK,
    "counter": "#b3261e",
    "trigger": "#f2cf4a",
}
# In ems:
_LEADING = 1.24
_BETWEEN_ABILITIES = 0.32
_BADGE_TEXT = 0.86
_BADGE_PADDING = 0.42
_ORB = 1.16


@dataclass(frozen=True, slots=True)
class _Piece:
    text: str
    style: Literal["body", "semibold", "italic", "orb"] | Badge

    @property
    def is_text(self) -> bool:
        return self.style in fonts.FONTS

    @property
    def ems(self) -> float:
        if self.is_text:
            return fonts.width(self.text, self.style, 1.0)
        if self.style == "orb":
            return _ORB
        return fonts.width(self.text, "semibold", _BADGE_TEXT) + 2 * _BADGE_PADDING + 0.1


_Word = list[_Piece]
"""Pieces that stay on one line, and the space after them."""


class Typesetter:
    def __init__(self, text: str, badge: Callable[[str], Badge | None]) -> None:
        lines = [" ".join(line.split()) for line in fonts.printable(text).splitlines()]
        self._paragraphs = [_words(_pieces(line, badge)) for line in lines if line]

    def height(self, room: float, size: float) -> float:
        """How tall the text is in lines of this width."""
        lines = sum(len(_lines(words, room / size)) for words in self._paragraphs)
        return size * (lines * _LEADING + max(len(self._paragraphs) - 1, 0) * _BETWEEN_ABILITIES)

    def draw(self, area: Area, size: float) -> Iterator[Shape]:
        middle = area.y + size * _LEADING / 2
        for words in self._paragraphs:
            for line in _lines(words, area.width / size):
                x = area.x
                for piece in _joined(line):
                    yield from _draw(piece, x, middle, size)
                    x += piece.ems * size
                middle += size * _LEADING
            middle += size * _BETWEEN_ABILITIES


def _pieces(line: str, badge: Callable[[str], Badge | None]) -> Iterator[_Piece]:
    done = 0
    for match in _NOTATION.finditer(line):
        yield _Piece(line[done : match.start()], "body")
        done = match.end()
        if match["bracketed"] and (kind := badge(match["bracketed"])):
            yield _Piece(match["bracketed"].strip(), kind)
        elif match["orb"] or match["circled"]:
            yield _Piece(match["orb"] or str(int(unicodedata.numeric(match[0]))), "orb")
        elif match["reminder"]:
            yield _Piece(match[0], "italic")
        else:
            name = match[0].replace("<<", "«").replace(">>", "»")
            yield _Piece(name.replace("<", "‹").replace(">", "›"), "semibold")
    yield _Piece(line[done:], "body")


def _words(pieces: Iterator[_Piece]) -> list[_Word]:
    words: list[_Word] = [[]]
    for piece in pieces:
        for part in re.findall(r"\S+| ", piece.text) if piece.is_text else [piece.text]:
            if words[-1] and words[-1][-1].text == " ":
                words.append([])
            words[-1].append(replace(piece, text=part))
    return words


def _lines(words: list[_Word], ems: float) -> list[list[_Piece]]:
    lines: list[list[_Piece]] = [[]]
    used = 0.0
    for word in (part for whole in words for part in _broken(whole, ems)):
        if lines[-1] and used + _visible_ems(word) > ems:
            lines.append([])
            used = 0.0
        lines[-1] += word
        used += sum(piece.ems for piece in word)
    return lines


def _visible_ems(word: _Word) -> float:
    return sum(piece.ems for piece in word if piece.text != " ")


def _broken(word: _Word, ems: float) -> list[_Word]:
    """A word that is longer than a line may break anywhere."""
    if _visible_ems(word) <= ems:
        return [word]
    return [
        [replace(piece, text=part)]
        for piece in word
        for part in (piece.text if piece.is_text or piece.ems > ems else [piece.text])
    ]


def _joined(line: list[_Piece]) -> list[_Piece]:
    runs: list[_Piece] = []
    for piece in line:
        if runs and piece.is_text and runs[-1].style == piece.style:
            runs[-1] = replace(piece, text=runs[-1].text + piece.text)
        else:
            runs.append(piece)
    return runs


def _draw(piece: _Piece, x: float, middle: float, size: float) -> Iterator[Shape]:
    if piece.style in ("body", "semibold", "italic"):
        fill = FADED if piece.style == "italic" else INK
        yield from fonts.write(x, middle + size * 0.32, piece.text, piece.style, size, fill)
    elif piece.style == "orb":
        yield from orb(x + size * _ORB / 2, middle, size * 0.53, piece.text)
    else:
        fill = _BADGE_FILLS[piece.style]
        area = Area(x, middle - size * 0.54, (piece.ems - 0.1) * size, size * 1.08)
        yield _badge_shape(piece.style, area, fill)
        centre, ink = x + area.width / 2, legible_on(fill)
        yield from fonts.centred(centre, middle, piece.text, "semibold", size * _BADGE_TEXT, ink)


def _badge_shape(kind: Badge, area: Area, fill: str) -> Shape:
    """Kinds differ in outline too, for pages printed in grey."""
    if kind != "keyword":
        return Box(area, fill, area.height * (0.5 if kind in ("condition", "cost") else 0.16))
    point, middle = area.height * 0.3, area.y + area.height / 2
    left, right = area.x + point, area.right - point
    top = ((area.x, middle), (left, area.y), (right, area.y))
    return Polygon((*top, (area.right, middle), (right, area.bottom), (left, area.bottom)), fill)


def orb(x: float, y: float, radius: float, energy: str) -> Iterator[Shape]:
    """A number, or a colour with its initial: K for black, since B is blue."""
    energy = energy.lower()
    fill = INK if energy.isdecimal() else hue(energy)
    mark = energy if energy.isdecimal() else "K" if energy == "black" else energy[0].upper()
    yield disc(x, y, radius, fill)
    size = fonts.size_to_fit(mark, "heavy", radius * 1.4, radius * 1.5)
    yield from fonts.centred(x, y, mark, "heavy", size, legible_on(fill))
