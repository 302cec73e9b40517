"""Draws cards in a PDF: on sheets to cut out, or one to a page."""

import io
from collections.abc import Sequence
from functools import cache
from typing import Any, assert_never

from reportlab.lib.colors import Color, HexColor
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from cardlang.printing import fonts, shapes
from cardlang.printing.art import as_jpeg
from cardlang.printing.palette import FADED, INK, PAPER
from cardlang.printing.shapes import CARD_HEIGHT, CARD_WIDTH, Area, Box, Drawing, Shape

PAPERS = {"a4": A4, "letter": LETTER}

_ACROSS = 3
_ON_A_SHEET = _ACROSS * _ACROSS
_BLEED = 0.8
_MARK_GAP, _MARK_LENGTH, _HAIRLINE = 1.4, 4.0, 0.15


def sheets(cards: Sequence[Drawing], paper: str = "a4", title: str = "") -> bytes:
    """Nine cards to a page, edge to edge, so that one cut parts two cards."""
    stream = io.BytesIO()
    canvas = _canvas(stream, PAPERS[paper], title)
    width, height = (side / mm for side in PAPERS[paper])
    left, top = (width - _ACROSS * CARD_WIDTH) / 2, (height - _ACROSS * CARD_HEIGHT) / 2
    pages = [cards[at : at + _ON_A_SHEET] for at in range(0, len(cards), _ON_A_SHEET)]
    for number, page in enumerate(pages, 1):
        _use_millimetres(canvas, height)
        places = [
            Area(left + column * CARD_WIDTH, top + row * CARD_HEIGHT, CARD_WIDTH, CARD_HEIGHT)
            for row, column in (divmod(index, _ACROSS) for index in range(len(page)))
        ]
        _draw(canvas, [Box(place.inset(-_BLEED, -_BLEED), INK) for place in places])
        for place, card in zip(places, page, strict=True):
            canvas.saveState()
            canvas.translate(place.x, place.y)
            _draw(canvas, card)
            canvas.restoreState()
        _draw(canvas, _crop_marks(places))
        note = f"Print at actual size (100%).  Page {number} of {len(pages)}"
        _draw(canvas, fonts.write(left + 3, top - 2.4, note, "body", 2.4, FADED))
        canvas.showPage()
    canvas.save()
    return stream.getvalue()


def single_cards(cards: Sequence[Drawing]) -> bytes:
    """A page for each card, of the card's own size."""
    stream = io.BytesIO()
    canvas = _canvas(stream, (CARD_WIDTH * mm, CARD_HEIGHT * mm), "")
    for card in cards:
        _use_millimetres(canvas, CARD_HEIGHT)
        _draw(canvas, card)
        canvas.showPage()
    canvas.save()
    return stream.getvalue()


def _canvas(stream: io.BytesIO, size: tuple[float, float], title: str) -> Canvas:
    font: Any = fonts.pdf_font("body")  # or every page would name a font that is not embedded
    canvas = Canvas(stream, size, invariant=True, initialFontName=font)
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("cardlang")
    canvas.setViewerPreference("PrintScaling", "None")
    return canvas


def _use_millimetres(canvas: Canvas, page_height: float) -> None:
    canvas.transform(mm, 0, 0, -mm, 0, page_height * mm)


def _crop_marks(places: Sequence[Area]) -> list[Shape]:
    """Marks in the margins, and a small cross at each corner for cutting with scissors."""
    xs = sorted({round(x, 3) for place in places for x in (place.x, place.right)})
    ys = sorted({round(y, 3) for place in places for y in (place.y, place.bottom)})
    half, far = _HAIRLINE / 2, _MARK_GAP + _MARK_LENGTH
    marks: list[Shape] = []
    for x in xs:
        for y in (ys[0] - far, ys[-1] + _MARK_GAP):
            marks.append(Box(Area(x - half, y, _HAIRLINE, _MARK_LENGTH), INK))
    for y in ys:
        for x in (xs[0] - far, xs[-1] + _MARK_GAP):
            marks.append(Box(Area(x, y - half, _MARK_LENGTH, _HAIRLINE), INK))
    for x, y in ((x, y) for p in places for x in (p.x, p.right) for y in (p.y, p.bottom)):
        marks.append(Box(Area(x - _BLEED, y - half, 2 * _BLEED, _HAIRLINE), PAPER))
        marks.append(Box(Area(x - half, y - _BLEED, _HAIRLINE, 2 * _BLEED), PAPER))
    return marks


def _draw(canvas: Canvas, drawing: Sequence[Shape]) -> None:
    for shape in drawing:
        match shape:
            case Box(area, fill, radius):
                canvas.setFillColor(_color(fill))
                if area.width == area.height == 2 * radius:
                    canvas.circle(area.x + radius, area.y + radius, radius, stroke=0, fill=1)
                elif radius:
                    canvas.roundRect(*area, radius, stroke=0, fill=1)
                else:
                    canvas.rect(*area, stroke=0, fill=1)
            case shapes.Polygon(points, fill):
                canvas.setFillColor(_color(fill))
                path = canvas.beginPath()
                path.moveTo(*points[0])
                for point in points[1:]:
                    path.lineTo(*point)
                canvas.drawPath(path, stroke=0, fill=1)
            case shapes.Words():
                _write(canvas, shape)
            case shapes.Picture() | shapes.Window():
                canvas.saveState()
                edge = canvas.beginPath()
                edge.rect(*shape.area)
                canvas.clipPath(edge, stroke=0)
                if isinstance(shape, shapes.Picture):
                    _paste(canvas, shape)
                else:
                    _draw(canvas, shape.shapes)
                canvas.restoreState()
            case _:
                assert_never(shape)


@cache
def _color(written: str) -> Color:
    """ReportLab would parse it anew for each shape."""
    return HexColor(written)


def _write(canvas: Canvas, words: shapes.Words) -> None:
    run = canvas.beginText()
    run.setFont(fonts.pdf_font(words.font), words.size)
    run.setFillColor(_color(words.fill))
    run.setTextTransform(1, 0, 0, -1, words.x, words.y)
    # A borrowed font has no characters beyond the first plane, such as emoji.
    run.textOut("".join(c if c <= "\uffff" else "□" for c in words.text))
    canvas.drawText(run)


def _paste(canvas: Canvas, picture: shapes.Picture) -> None:
    image = ImageReader(io.BytesIO(as_jpeg(picture.file)))
    area, (width, height) = picture.area, image.getSize()
    scale = max(area.width / width, area.height / height)
    canvas.transform(scale, 0, 0, -scale, area.x + area.width / 2, area.y + area.height / 2)
    canvas.drawImage(image, -width / 2, -height / 2)
