"""Finds and opens the pictures that designers give their cards."""

import io
import warnings
from functools import lru_cache
from pathlib import Path
from typing import IO

from PIL import Image, ImageOps

from cardlang.errors import CardlangError
from cardlang.formats.entries import Entry, Origin
from cardlang.formats.stored_files import fingerprint
from cardlang.printing.palette import PAPER

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
_FORMATS = ("PNG", "JPEG", "WEBP")
_LONGEST_SIDE = 1600  # over 600 dots an inch on a card


def written_art(entry: Entry) -> str:
    """The card's `art` field. It has no part in play, so a card's definition lacks it."""
    if entry.record.origin is not Origin.SET_FILE:
        return ""
    return str(entry.record.document.at(entry.record.path).get("art") or "")


def find_art(folder: Path, key: str, written: str = "") -> Path | None:
    """The file that is `written`, else the one in `art` that is named for the face."""
    if written:
        return folder / written.replace("\\", "/")
    named = (folder / "art" / f"{file_stem(key)}{suffix}" for suffix in SUFFIXES)
    return next((file for file in named if file.is_file()), None)


def file_stem(key: str) -> str:
    """An id as a file's name, which no id can make into a path."""
    return "".join(c if c.isalnum() or c in "-_" else "_" for c in key[:80])


def as_jpeg(file: Path) -> bytes:
    return _encoded(file, *fingerprint([str(file)]))


@lru_cache(maxsize=2)  # a card's copies come one after another, and a photograph is slow to open
def _encoded(file: Path, *edition: object) -> bytes:
    stream = io.BytesIO()
    open_art(file).save(stream, "JPEG", quality=92)
    return stream.getvalue()


def open_art(file: Path | IO[bytes], name: str = "") -> Image.Image:
    """Upright, opaque, and no larger than print needs."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error", Image.DecompressionBombWarning)
            with Image.open(file, formats=_FORMATS) as opened:
                image = ImageOps.exif_transpose(opened)
        if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would cut off at 8
            image = image.point(lambda grey: grey / 256)
        image = image.convert("RGBA")
    except FileNotFoundError:
        raise CardlangError(f"the art {name or file} does not exist") from None
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise CardlangError(f"the art {name or file} has too many pixels: scale it down") from None
    except (OSError, ValueError, SyntaxError):
        raise CardlangError(f"the art {name or file} is not a PNG, JPEG or WebP picture") from None
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    return Image.alpha_composite(Image.new("RGBA", image.size, PAPER), image).convert("RGB")
