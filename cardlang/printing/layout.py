"""The frame: where each part of a card goes. Screen and paper both draw what this returns."""

from collections.abc import Iterator

from cardlang.printing import fonts, shapes
from cardlang.printing.faces import Face
from cardlang.printing.palette import FADED, GOLD, INK, PAPER, WHITE, hues, mix
from cardlang.printing.scenery import scenery
from cardlang.printing.shapes import CARD_HEIGHT, CARD_WIDTH, Area, Box, Shape, Window, disc
from cardlang.printing.typesetter import Typesetter, orb

_CARD = Area(0, 0, CARD_WIDTH, CARD_HEIGHT)
_FRAME = Area(2.4, 2.4, CARD_WIDTH - 4.8, 79.8)
_INSIDE = _FRAME.inset(1.2, 1.2)
_ART_TOP = 12.0
_KIND_LINE = 5.0
_TEXT_BOTTOM = 74.2
_TEXT_MARGIN = 1.7
_TEXT_ROOM = _INSIDE.width - 2 * _TEXT_MARGIN

_LARGEST_TEXT, _COMFORTABLE_TEXT = 3.1, 2.45
_USUAL_BOX, _TALLEST_BOX = 23.0, 42.0


def lay_out(face: Face, footer: str = "") -> shapes.Drawing:
    """`footer` is the small print at the bottom right: the set's name."""
    text = Typesetter(face.printed_text, face.badge)
    size, height = _fit(text)
    box = Area(_INSIDE.x, _TEXT_BOTTOM - height, _INSIDE.width, height)
    kind_line = Area(box.x, box.y - _KIND_LINE, box.width, _KIND_LINE)
    return (
        Box(_CARD, INK),
        *_frame(face),
        _art(face, Area(box.x, _ART_TOP, box.width, kind_line.y - _ART_TOP)),
        *_kind_line(face, kind_line),
        Box(Area(box.x, box.y, box.width, _INSIDE.bottom - box.y), PAPER),
        *text.draw(box.inset(_TEXT_MARGIN, _TEXT_MARGIN), size),
        *_title(face),
        *_numbers(face),
        *_small_print(face, footer),
    )


def card_back() -> shapes.Drawing:
    """What every card shows when it is face down."""
    x, y = CARD_WIDTH / 2, CARD_HEIGHT / 2
    night = mix(INK, hues(("blue",))[0], 0.3)
    field = _CARD.inset(3.2, 3.2)
    rings = [
        _diamond(x, y, reach, mix(night, INK, 0.45 * (ring % 2)))
        for ring, reach in enumerate(range(60, 14, -5))
    ]
    emblem = [_diamond(x, y, *ring) for ring in ((15, GOLD), (14.3, INK), (8, GOLD), (3.4, INK))]
    return (Box(_CARD, INK), Box(field.inset(-0.5, -0.5), GOLD), Window(field, (*rings, *emblem)))


def _diamond(x: float, y: float, reach: float, fill: str) -> Shape:
    tall = reach * CARD_HEIGHT / CARD_WIDTH
    return shapes.Polygon(((x - reach, y), (x, y - tall), (x + reach, y), (x, y + tall)), fill)


def _fit(text: Typesetter) -> tuple[float, float]:
    """The size of the text and the height of its box. Art gives way before text gets small."""
    size = _LARGEST_TEXT
    while True:
        needed = text.height(_TEXT_ROOM, size)
        if not needed:
            return size, 0.0
        needed += 2 * _TEXT_MARGIN
        if needed <= (_USUAL_BOX if size > _COMFORTABLE_TEXT else _TALLEST_BOX):
            return size, max(needed, _USUAL_BOX)
        size *= 0.96


def _frame(face: Face) -> Iterator[Shape]:
    if face.card.category.endswith("leader"):
        yield Box(_FRAME.inset(-0.5, -0.5), GOLD, 2.0)
    fills = hues(face.card.colors)
    share = _FRAME.width / len(fills)
    for index, fill in enumerate(fills):
        x = _FRAME.x + share * index
        yield Window(Area(x, 0, CARD_WIDTH - x, CARD_HEIGHT), (Box(_FRAME, fill, 1.6),))


def _art(face: Face, area: Area) -> Shape:
    if face.art:
        return shapes.Picture(area, face.art)
    card = face.card
    rays = face.power is None or (card.category.endswith("leader") and face.side != "front")
    return Window(area, tuple(scenery(area, face.key, card.colors, face.name, rays)))


def _title(face: Face) -> Iterator[Shape]:
    bar = Area(_INSIDE.x, _INSIDE.y, _INSIDE.width, _ART_TOP - _INSIDE.y)
    yield Box(bar._replace(x=bar.x + 1, width=bar.width - 1) if face.corner else bar, PAPER)
    left = 15.2 if face.corner else bar.x + _TEXT_MARGIN
    room, middle = bar.right - 1.4 - left, bar.y + bar.height / 2
    lines, size = _name_lines(" ".join(fonts.printable(face.name).split()), room)
    for index, line in enumerate(lines):
        y = middle + size * (0.33 + 1.08 * (index - (len(lines) - 1) / 2))
        yield from fonts.write(left, y, line, "title", size, INK)
    if face.corner:
        yield from _corner(*face.corner, face.orbs)


def _name_lines(name: str, room: float) -> tuple[list[str], float]:
    size = fonts.size_to_fit(name, "title", 4.4, room)
    spaces = [index for index, character in enumerate(name) if character == " "]
    if size >= 3.2 or not spaces:
        return [name], size
    cut = min(spaces, key=lambda index: abs(index - len(name) / 2))
    lines = [name[:cut], name[cut + 1 :]]
    return lines, min(fonts.size_to_fit(line, "title", 3.2, room) for line in lines)


def _corner(label: str, number: str, orbs: tuple[str, ...]) -> Iterator[Shape]:
    x = y = 8.0
    yield from (disc(x, y, 5.9, INK), disc(x, y, 5.4, GOLD), disc(x, y, 5.0, INK))
    yield from fonts.centred(x, y - 0.8, number, "heavy", 6.4, WHITE)
    yield from fonts.centred(x, y + 2.9, label.upper(), "semibold", 1.6, GOLD)
    step = min(3.9, 42 / max(len(orbs), 1))
    for index, color in enumerate(orbs):
        yield disc(15.4 + index * step, 14.3, 1.85, PAPER)
        yield from orb(15.4 + index * step, 14.3, 1.55, color)


def _kind_line(face: Face, area: Area) -> Iterator[Shape]:
    yield Box(area, INK)
    category = (
        face.card.category.upper()
        + " TOKEN" * face.is_token
        + (f" · {face.side.upper()}" if face.side else "")
    )
    left, right = area.x + _TEXT_MARGIN, area.right - _TEXT_MARGIN
    baseline = area.y + area.height / 2 + 0.8
    yield from fonts.write(left, baseline, category, "heavy", 2.3, GOLD)
    kinds = fonts.printable(" / ".join(face.kinds))
    room = right - left - fonts.width(category, "heavy", 2.3) - 2
    size = fonts.size_to_fit(kinds, "semibold", 2.5, room)
    x = right - fonts.width(kinds, "semibold", size)
    yield from fonts.write(x, baseline, kinds, "semibold", size, WHITE)


def _numbers(face: Face) -> Iterator[Shape]:
    top, bottom = _TEXT_BOTTOM, _INSIDE.bottom
    if face.plates or face.power is not None:
        yield Box(Area(_INSIDE.x, top, _INSIDE.width, bottom - top), mix(PAPER, INK, 0.09))
    x = _INSIDE.x + _TEXT_MARGIN
    for label, written in face.plates:
        value = fonts.printable(written)
        size = fonts.size_to_fit(value, "heavy", 3.1, 14.5)
        yield from fonts.write(x, top + 2.5, label.upper(), "semibold", 1.6, FADED)
        yield from fonts.write(x, top + 5.6, value, "heavy", size, INK)
        heading = fonts.width(label.upper(), "semibold", 1.6)
        x += 2.6 + max(fonts.width(value, "heavy", size), heading)
    if face.power is not None:
        left, right = 40.4, _INSIDE.right
        corners = (left + 2.4, top), (right, top), (right, bottom), (left, bottom)
        yield shapes.Polygon(corners, INK)
        size = fonts.size_to_fit(str(face.power), "heavy", 4.9, 14.5)
        yield from fonts.centred(50.9, top + 2.7, str(face.power), "heavy", size, WHITE)
        yield from fonts.centred(50.9, top + 5.6, "POWER", "semibold", 1.6, GOLD)


def _small_print(face: Face, footer: str) -> Iterator[Shape]:
    """The colours are also named, for those who cannot tell them apart."""
    colors = " / ".join(face.card.colors).title()
    left = fonts.printable("  ·  ".join(filter(None, (face.card.id, colors))))
    size = fonts.size_to_fit(left, "semibold", 2.0, 33)
    yield from fonts.write(_INSIDE.x, 85.2, left, "semibold", size, PAPER)
    footer = fonts.printable(footer)
    size = fonts.size_to_fit(footer, "italic", 2.0, 21)
    x = _INSIDE.right - fonts.width(footer, "italic", size)
    yield from fonts.write(x, 85.2, footer, "italic", size, mix(PAPER, INK, 0.25))
