"""The colours of the frame."""

INK = "#171a23"
PAPER = "#fbf7ec"
WHITE = "#ffffff"
GOLD = "#e3bd63"
FADED = "#5d6070"

_NEUTRAL = "#6f7787"
_HUES = {
    "red": "#c5362f",
    "green": "#1f8757",
    "blue": "#2369b8",
    "purple": "#7a45a8",
    "black": "#454a5a",
    "yellow": "#dba617",
    "white": "#b9b4a5",
}


def hue(color: str) -> str:
    return _HUES.get(color, _NEUTRAL)


def hues(colors: tuple[str, ...]) -> list[str]:
    return [hue(color) for color in colors] or [_NEUTRAL]


def mix(first: str, second: str, share: float) -> str:
    """`share` of the way from the first colour to the second."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def legible_on(background: str) -> str:
    red, green, blue = bytes.fromhex(background[1:])
    return INK if 0.299 * red + 0.587 * green + 0.114 * blue > 150 else WHITE
