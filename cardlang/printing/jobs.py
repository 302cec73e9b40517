"""From cards to the files that a designer prints or uploads."""

import io
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from cardlang.cards import CardDefinition
from cardlang.errors import CardlangError
from cardlang.formats.entries import Entry
from cardlang.formats.library import Library
from cardlang.printing import fonts, images, pdf, tabletop
from cardlang.printing.art import file_stem, find_art, written_art
from cardlang.printing.faces import Face, look
from cardlang.printing.layout import card_back, lay_out
from cardlang.printing.shapes import Drawing, Words

Kind = Literal["pdf", "png", "tts"]

_SMALLEST_LEGIBLE = 1.6  # millimetres, or about 4.5 points
_LACKING_IN_A_PDF = "in a PDF a font of the viewer's stands in, if it has one"
_LACKING_IN_PICTURES = "in pictures such characters may be left blank"


def faces_with_art(card: CardDefinition, folder: Path, written: str = "") -> list[Face]:
    """Its one or two sides. A back that has no art of its own has the front's."""
    front = find_art(folder, card.id, written)
    return [
        replace(face, art=(face.side == "back" and find_art(folder, face.key)) or front)
        for face in look(card.game).faces(card)
    ]


def faces_of(cards: Iterable[CardDefinition], library: Library) -> list[Face]:
    """Every side of these cards, with the art that lies beside their files."""
    return [face for card in cards for face in _faces_of(library.entries[card.id])]


def tokens_for(cards: Iterable[CardDefinition], library: Library) -> list[Entry]:
    """Each once, the tokens that these cards, or their tokens, name."""
    entries = (library.entries[card.id] for card in dict.fromkeys(cards))
    return [word for word in library.words_behind(entries) if word.card]


def token_faces(tokens: Iterable[Entry]) -> list[Face]:
    return [replace(face, is_token=True) for token in tokens for face in _faces_of(token)]


def _faces_of(entry: Entry) -> list[Face]:
    assert entry.card is not None
    return faces_with_art(entry.card, Path(entry.record.document.file).parent, written_art(entry))


class PrintJob:
    """Faces in the order of printing, one for each copy."""

    def __init__(self, faces: Sequence[Face], title: str = "") -> None:
        if not faces:
            raise CardlangError("there are no cards to print")
        self.faces, self.title = faces, title
        self._drawings = {face: lay_out(face, title) for face in dict.fromkeys(faces)}

    def files(self, kind: Kind, paper: str = "a4", place: str = "") -> dict[str, bytes]:
        """The contents of each file, by a name that is safe in any folder.

        Tabletop Simulator's saved object is made if the `place` of its pictures is known.
        """
        copies = [self._drawings[face] for face in self.faces]
        if kind == "pdf":
            return {"cards.pdf": pdf.sheets(copies, paper, self.title)}
        if kind == "png":
            pictures = images.card_pictures(list(self._drawings.values()))
            return dict(zip(_picture_names(self._drawings), pictures, strict=True))
        sheets = enumerate(images.deck_sheets(copies), 1)
        (back,) = images.card_pictures([card_back()])
        files = {tabletop.sheet_file(n): sheet for n, sheet in sheets} | {tabletop.BACK_FILE: back}
        return files | (self._saved_object(place) if place else {})

    def sheet_counts(self) -> list[int]:
        """How many faces each of Tabletop Simulator's sheets holds. A back is one too."""
        whole, rest = divmod(len(self.faces), images.ON_A_DECK_SHEET)
        return [images.ON_A_DECK_SHEET] * whole + [rest] * bool(rest)

    def _saved_object(self, place: str) -> dict[str, bytes]:
        supplies = look(self.faces[0].card.game).supplies
        faces = list(dict.fromkeys([*filter(tabletop.is_leader, self.faces), *supplies]))
        names = [f"card-{name}" for name in _picture_names(faces)]
        pictures = images.card_pictures([lay_out(face, self.title) for face in faces])
        singles = dict(zip(faces, names, strict=True))
        saved = tabletop.saved_object(self.faces, singles, supplies, place)
        return dict(zip(names, pictures, strict=True)) | {"deck.json": saved}

    def warnings(self, kind: Kind | None = None) -> list[str]:
        """For this kind of output or, if that is not chosen yet, for any."""
        return [
            f"{face.card.id}: {doubt}"
            for face, drawing in self._drawings.items()
            for doubt in doubts(drawing, kind)
        ]


def doubts(drawing: Drawing, kind: Kind | None = None) -> Iterator[str]:
    """What may not come out well."""
    runs = [shape for shape in drawing if isinstance(shape, Words)]
    if borrowed := "".join(run.text for run in runs if run.font == fonts.BORROWED):
        listed = " ".join(dict.fromkeys(borrowed))
        outcomes = [_LACKING_IN_A_PDF] * (kind in (None, "pdf"))
        outcomes += [_LACKING_IN_PICTURES] * (kind != "pdf")
        yield f"the card's fonts lack {listed}: {'; '.join(outcomes)}"
    if any(run.size < _SMALLEST_LEGIBLE and run.font in ("body", "title") for run in runs):
        yield "there is so much text that it is too small to read"


def zipped(files: Mapping[str, bytes]) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def _picture_names(faces: Iterable[Face]) -> Iterator[str]:
    taken: set[str] = set()  # folded, since some disks do not tell cases apart
    for face in faces:
        stem = file_stem(face.key)
        while stem.casefold() in taken:
            stem += "_"
        taken.add(stem.casefold())
        yield f"{stem}.png"
