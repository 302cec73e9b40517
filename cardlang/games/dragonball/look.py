"""What a Dragon Ball card prints."""

import re

from cardlang.cards import CardDefinition
from cardlang.printing.faces import Badge, Face, Look

_BADGES: tuple[tuple[str, Badge], ...] = (
    (r"counter", "counter"),
    (r"auto|activate|permanent", "timing"),
    (r"once per|limit|bond|sparking", "condition"),
    (r"[-+−]?(\d+|x)$|burst|spirit boost", "cost"),
    (r"(z-)?awaken|wish", "trigger"),
)


def _face(card: CardDefinition) -> Face:
    cost = "X" if card.category.endswith("unison") else str(card.cost)
    plates = [("Z-Energy", str(card.z_cost))] if card.category.startswith("z-") else []
    if card.combo_power is not None:
        plates.append((f"Combo for {card.combo_cost or 0}", f"+{card.combo_power}"))
    return Face(
        card,
        card.name,
        card.text,
        None if card.category.endswith("leader") else ("Cost", cost),
        tuple(plates),
        None if card.category.endswith("extra") else card.power,
        _kinds(card.characters, card.traits),
        tuple(color for color, count in card.specified for _ in range(count)),
    )


def _kinds(characters: tuple[str, ...], traits: tuple[str, ...]) -> tuple[str, ...]:
    return (*(f"‹{name}›" for name in characters), *(f"«{trait}»" for trait in traits))


def _badge(words: str) -> Badge:
    found = (badge for pattern, badge in _BADGES if re.match(pattern, words.strip().lower()))
    return next(found, "keyword")


LOOK = Look(_face, _badge)
