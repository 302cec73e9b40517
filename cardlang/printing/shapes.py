"""The few shapes that a card is drawn with. Lengths are millimetres from its top left corner."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

CARD_WIDTH = 63.0
CARD_HEIGHT = 88.0

Point = tuple[float, float]


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, across: float, down: float) -> "Area":
        return Area(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)


@dataclass(frozen=True, slots=True)
class Box:
    area: Area
    fill: str
    radius: float = 0.0


@dataclass(frozen=True, slots=True)
class Polygon:
    points: tuple[Point, ...]
    fill: str


@dataclass(frozen=True, slots=True)
class Words:
    """One run of text in one font, from the left end of its baseline."""

    x: float
    y: float
    text: str
    font: str
    size: float
    fill: str


@dataclass(frozen=True, slots=True)
class Picture:
    """An image file, scaled to cover the area and cut off evenly at its edges."""

    area: Area
    file: Path


@dataclass(frozen=True, slots=True)
class Window:
    """Shapes that show only within an area."""

    area: Area
    shapes: "Drawing"


Shape = Box | Polygon | Words | Picture | Window
Drawing = tuple[Shape, ...]


def disc(x: float, y: float, radius: float, fill: str) -> Box:
    return Box(Area(x - radius, y - radius, 2 * radius, 2 * radius), fill, radius)
