"""What a One Piece card prints."""

import re

from cardlang.cards import CardDefinition
from cardlang.games.onepiece.notation import CONDITIONS, KEYWORDS, TIMINGS
from cardlang.language.tokens import reminder_key
from cardlang.printing.faces import Badge, Face, Look

_BADGES: dict[str, Badge] = {
    **{reminder_key(timing): "timing" for timing in TIMINGS.values()},
    **{reminder_key(keyword): "keyword" for keyword in KEYWORDS},
    **{reminder_key(condition): "condition" for condition in CONDITIONS},
    "counter": "counter",
    "trigger": "trigger",
}


def _faces(card: CardDefinition) -> list[Face]:
    corner = ("Life", str(card.life)) if card.category == "leader" else ("Cost", str(card.cost))
    plates = [("Counter", f"+{card.counter}")] if card.counter else []
    if card.attributes:
        plates.append(("Attribute", "/".join(card.attributes).title()))
    power = card.power if card.category in ("leader", "character") else None
    return [Face(card, card.name, card.text, corner, tuple(plates), power, card.types)]


def _badge(words: str) -> Badge | None:
    if re.fullmatch(r"(?i) *don ?!* *[x×] *\d+ *", words):
        return "cost"
    return _BADGES.get(reminder_key(words))


LOOK = Look(_faces, _badge)
