"""The typefaces, and how wide text is in them."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont

from cardlang.printing.shapes import Words

FONTS = {
    "body": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "italic": ("font_source_sans_pro", "SourceSansPro-It.ttf"),
    "semibold": ("font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
    "heavy": ("font_source_sans_pro", "SourceSansPro-Black.ttf"),
    "title": ("font_source_serif_pro", "SourceSerifPro-Bold.ttf"),
}
BORROWED = "borrowed"
"""Stands for a font of the viewer's own, for characters that ours lack, such as Japanese."""

_LOOK_ALIKES = str.maketrans("≪≫《》【】\t", "«»«»[] ")


def font_file(font: str) -> Path:
    package, name = FONTS[font]
    return Path(str(files(package))) / "files" / name


@cache
def pdf_font(font: str) -> str:
    """The name by which a PDF knows the font."""
    loaded = UnicodeCIDFont("HeiseiKakuGo-W5") if font == BORROWED else _truetype(font)
    pdfmetrics.registerFont(loaded)
    return str(loaded.fontName)


@cache
def _truetype(font: str) -> TTFont:
    return TTFont(f"cardlang-{font}", str(font_file(font)))


@cache
def _glyph(character: str, font: str) -> tuple[str, float]:
    """The font that has this character, and its width at size 1."""
    for candidate in () if font == BORROWED else (font, "semibold" if font == "title" else "body"):
        if (advance := _truetype(candidate).face.charWidths.get(ord(character))) is not None:
            return candidate, advance / 1000
    return BORROWED, 1.0


def printable(text: str) -> str:
    """Accents are joined to their letters, wide forms made plain, and invisible marks dropped."""
    text = unicodedata.normalize("NFC", text).translate(_LOOK_ALIKES)
    return "".join(
        unicodedata.normalize("NFKC", c) if "\uff00" < c < "\uff5f" or c == "\u3000" else c
        for c in text
        if c == "\n" or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )


def width(text: str, font: str, size: float) -> float:
    return size * _ems(text, font)


@lru_cache(maxsize=10_000)
def _ems(text: str, font: str) -> float:
    return sum(_glyph(character, font)[1] for character in text)


def write(x: float, y: float, text: str, font: str, size: float, fill: str) -> list[Words]:
    """A run for each font that the text needs."""
    runs = []
    for found_in, characters in groupby(text, lambda character: _glyph(character, font)[0]):
        run = "".join(characters)
        runs.append(Words(x, y, run, found_in, size, fill))
        x += width(run, font, size)
    return runs


def centred(x: float, y: float, text: str, font: str, size: float, fill: str) -> list[Words]:
    """With the middle of its capitals at the point."""
    return write(x - width(text, font, size) / 2, y + size * 0.33, text, font, size, fill)


def size_to_fit(text: str, font: str, size: float, room: float) -> float:
    return min(size, room / (width(text, font, 1.0) or 1.0))
