"""A landscape for a card that has no art. Each id has its own, so cards can be told apart."""

import math
from collections.abc import Iterator
from random import Random

from cardlang.printing import fonts
from cardlang.printing.palette import INK, PAPER, hues, mix
from cardlang.printing.shapes import Area, Box, Point, Polygon, Shape, disc

_SKY_BANDS = 9
_LAYERS = 4


def scenery(area: Area, seed: str, colors: tuple[str, ...], name: str, rays: bool) -> list[Shape]:
    rng = Random(seed)
    sky, land = hues(colors)[0], hues(colors)[-1]
    glow = mix(PAPER, rng.choice(("#ffd98a", "#ffe9b8", "#ffc9a8", "#e4f1f4")), 0.7)
    top = mix(sky, rng.choice((INK, PAPER)), 0.22)
    shapes: list[Shape] = []
    for band in range(_SKY_BANDS):
        y = area.y + area.height * 0.75 * band / _SKY_BANDS
        fill = mix(top, glow, band / _SKY_BANDS)
        shapes.append(Box(Area(area.x, y, area.width, area.bottom - y), fill))
    radius = min(area.height * 0.25, 9.5)
    x = area.x + area.width * (0.5 if rays else rng.uniform(0.3, 0.74))
    y = area.y + area.height * 0.38
    if rays:
        shapes += _rays(x, y, area.width, mix(sky, glow, 0.55))
    shapes += [disc(x, y, radius * 1.2, mix(sky, glow, 0.72)), disc(x, y, radius, PAPER)]
    letters = filter(str.isalnum, fonts.printable(name).removeprefix("The "))
    initial = next(letters, "").upper()[:1]
    shapes += fonts.centred(x, y, initial, "title", radius * 1.3, mix(sky, INK, 0.2))
    skyline = rng.choice((_peaks, _waves, _dunes, _town, _forest))
    for layer in range(_LAYERS):
        depth = layer / (_LAYERS - 1)
        foot = area.y + area.height * (0.76 + 0.23 * depth)
        rise = area.height * (0.22 - 0.08 * depth)
        ridge = [(area.x + along, foot - rise * high) for along, high in skyline(rng, area.width)]
        base = ((ridge[-1][0], area.bottom), (ridge[0][0], area.bottom))
        fill = mix(mix(land, glow, 0.4 * (1 - depth) ** 2), INK, 0.68 * depth**1.3)
        shapes.append(Polygon((*ridge, *base), fill))
    return shapes


def _rays(x: float, y: float, length: float, fill: str) -> Iterator[Shape]:
    for ray in range(18):
        angles = (math.tau * (ray + edge) / 18 for edge in (-0.16, 0.16))
        ends = ((x + length * math.sin(a), y - length * math.cos(a)) for a in angles)
        yield Polygon(((x, y), *ends), fill)


def _steps(rng: Random, width: float, least: float, most: float) -> Iterator[tuple[float, float]]:
    x = -rng.uniform(0, least)
    while x < width:
        step = rng.uniform(least, most)
        yield x, step
        x += step


# A skyline is points from left to right: how far along, and how high, from 0 to 1.


def _peaks(rng: Random, width: float) -> list[Point]:
    points = []
    for x, step in _steps(rng, width + 16, 9, 16):
        points += [(x, rng.uniform(0, 0.3)), (x + step / 2, rng.uniform(0.55, 1.1))]
    return points


def _waves(rng: Random, width: float) -> list[Point]:
    return [
        (x + step * part / 8, 0.3 + 0.36 * (part / 4 - 1) ** 2)
        for x, step in _steps(rng, width, 8, 11)
        for part in range(9)
    ]


def _dunes(rng: Random, width: float) -> list[Point]:
    phase, length = rng.uniform(0, math.tau), rng.uniform(6, 11)
    return [(x, 0.5 + 0.4 * math.sin(phase + x / length)) for x in range(0, int(width) + 3, 2)]


def _town(rng: Random, width: float) -> list[Point]:
    points = []
    for x, step in _steps(rng, width, 3, 6.5):
        wall = rng.uniform(0.1, 0.8)
        points += [(x, wall), (x + step / 2, wall + rng.choice((0, 0.2, 0.35))), (x + step, wall)]
    return points


def _forest(rng: Random, width: float) -> list[Point]:
    points = []
    for x, step in _steps(rng, width, 3, 5):
        tall = rng.uniform(0.55, 1.1)
        side = ((0, 0.1), (0.28, 0.52), (0.17, 0.5), (0.5, 1))
        outline = (*side, *((1 - along, high) for along, high in reversed(side[:-1])))
        points += [(x + step * along, tall * high) for along, high in outline]
    return points
