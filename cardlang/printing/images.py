"""Cards as PNG pictures, one each or in Tabletop Simulator's deck sheets."""

import io
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing

import pypdfium2
from PIL import Image
from reportlab.lib.units import inch, mm

from cardlang.printing.layout import card_back
from cardlang.printing.palette import INK
from cardlang.printing.pdf import single_cards
from cardlang.printing.shapes import CARD_HEIGHT, CARD_WIDTH, Drawing

_DOTS_AN_INCH = 300
COLUMNS, ROWS = 10, 7
ON_A_DECK_SHEET = COLUMNS * ROWS - 1
"""The last slot is the face that other players see of a card in a hand."""

_LONGEST_SIDE = 4096
_RENDERED_AT_ONCE = 8  # each takes 3 MB, and each document has to embed the fonts
_PDFIUM = threading.Lock()  # it may be used by one thread at a time


def card_pictures(cards: Sequence[Drawing]) -> Iterator[bytes]:
    for image in _rendered(cards, round(CARD_WIDTH * mm / inch * _DOTS_AN_INCH)):
        yield _png(image, dpi=(_DOTS_AN_INCH, _DOTS_AN_INCH))


def deck_sheets(cards: Sequence[Drawing]) -> Iterator[bytes]:
    for start in range(0, len(cards), ON_A_DECK_SHEET):
        slots = dict(enumerate(cards[start : start + ON_A_DECK_SHEET]))
        yield _png(_deck_sheet(slots | {ON_A_DECK_SHEET: card_back()}))


def _deck_sheet(slots: Mapping[int, Drawing]) -> Image.Image:
    width = _LONGEST_SIDE // COLUMNS
    height = _height(width)
    places: dict[Drawing, list[tuple[int, int]]] = {}
    for slot, card in slots.items():
        places.setdefault(card, []).append((slot % COLUMNS * width, slot // COLUMNS * height))
    sheet = Image.new("RGB", (COLUMNS * width, ROWS * height), INK)
    for image, corners in zip(_rendered(list(places), width), places.values(), strict=True):
        for corner in corners:
            sheet.paste(image, corner)
    return sheet


def _height(width: int) -> int:
    return round(width * CARD_HEIGHT / CARD_WIDTH)


def _rendered(cards: Sequence[Drawing], width: int) -> Iterator[Image.Image]:
    for start in range(0, len(cards), _RENDERED_AT_ONCE):
        pages = single_cards(cards[start : start + _RENDERED_AT_ONCE])
        with _PDFIUM, pypdfium2.PdfDocument(pages) as document:
            batch = [_picture(page, width) for page in document]
        while batch:
            yield batch.pop(0)


def _picture(page: pypdfium2.PdfPage, width: int) -> Image.Image:
    with closing(page.render(scale=width / (CARD_WIDTH * mm))) as bitmap:
        image: Image.Image = bitmap.to_pil().convert("RGB")
    # The renderer rounds a page's size up, which leaves a pale line at its edge.
    return image.crop((0, 0, width, _height(width)))


def _png(image: Image.Image, **details: tuple[int, int]) -> bytes:
    stream = io.BytesIO()
    image.save(stream, "PNG", compress_level=3, **details)
    return stream.getvalue()
