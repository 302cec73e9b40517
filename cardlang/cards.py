"""Cards and decks as they are printed, before any text is understood."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Back:
    """The other side of a two-sided Leader. Without characters or traits, it has the front's."""

    name: str
    power: int = 0
    text: str = ""
    characters: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()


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
    # Dragon Ball
    specified: tuple[tuple[str, int], ...] = ()
    """The coloured orbs that are part of the cost. A Unison's cost is X, and stands here as 0."""
    z_cost: int = 0
    combo_cost: int | None = None
    combo_power: int | None = None
    characters: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    back: Back | None = None


@dataclass(frozen=True, slots=True)
class Deck:
    """A Leader and the cards that go with it, one entry for each copy, Z-Cards among them."""

    leader: CardDefinition
    cards: tuple[CardDefinition, ...]
    name: str = ""
