"""What a One Piece card prints."""

from cardlang.cards import CardDefinition
from cardlang.games.onepiece.language.notation import CONDITIONS, LEXICON
from cardlang.language.parsing.tokenizer import tokenize
from cardlang.printing.faces import Badge, Face, Look

_BADGES: dict[str, Badge] = {
    "TIMING": "timing",
    "KEYWORD": "keyword",
    "DON_REQUIREMENT": "cost",
    **{f"[{condition.lower()}]": "condition" for condition in CONDITIONS},
}


def _face(card: CardDefinition) -> Face:
    corner = ("Life", str(card.life)) if card.category == "leader" else ("Cost", str(card.cost))
    plates = [("Counter", f"+{card.counter}")] if card.counter else []
    if card.attributes:
        plates.append(("Attribute", "/".join(card.attributes).title()))
    power = card.power if card.category in ("leader", "character") else None
    return Face(card, card.name, card.text, corner, tuple(plates), power, card.types)


def _badge(words: str) -> Badge | None:
    token = tokenize(f"[{words}]", LEXICON, frozenset(), [])[0]
    match token.kind, token.value:
        case "TIMING", "counter":
            return "counter"
        case "TIMING", "trigger":
            return "trigger"
    return _BADGES.get(token.kind)


_DON = CardDefinition("DON", "DON!!", "don", colors=("black",))
_DON_FACE = Face(_DON, _DON.name, "[Your Turn] +1000 power while it is given.", None, (), None, ())

LOOK = Look(_face, _badge, supplies=(_DON_FACE,) * 10)
