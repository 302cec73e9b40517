"""Cards and decks as they are printed, before any text is understood."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class CardDefinition:
    """One printed card. Categories, colours and attributes are lower case; absent numbers are 0."""

    id: str
    name: str
    category: str
    game: str = "onepiece"
    colors: tuple[str, ...] = ()
    cost: int = 0
    power: int = 0
    counter: int = 0
    life: int = 0
    attributes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    text: str = ""


@dataclass(frozen=True, slots=True)
class Deck:
    """A Leader and the cards that go with it, one entry for each copy."""

    leader: CardDefinition
    cards: tuple[CardDefinition, ...]
    name: str = ""
