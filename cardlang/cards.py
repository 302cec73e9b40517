"""Cards and decks as they are printed, before any text is understood."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace

from cardlang.games import DEFAULT_GAME


@dataclass(frozen=True, slots=True)
class Glossary:
    """The words that a card's set adds to the language."""

    keywords: tuple[tuple[str, str], ...] = ()
    """Each custom keyword, such as `Plunder N`, with the card text that defines it."""
    terms: tuple[tuple[str, str], ...] = ()
    """Names and types that may be typed without their brackets, each after its aspect."""
    own_name: str = ""
    tokens: tuple["CardDefinition", ...] = ()
    """The set's tokens. They have no glossary of their own, and read their text with this one."""
    zones: tuple[str, ...] = ()
    """The set's own zones, by name."""


NO_GLOSSARY = Glossary()


@dataclass(frozen=True, slots=True)
class Back:
    """The other side of a card. A list that is empty, or a number that is None, is the front's."""

    name: str
    power: int = 0
    text: str = ""
    characters: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    cost: int | None = None
    counter: int | None = None
    colors: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    attributes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class CardDefinition:
    """One printed card. Categories, colours and attributes are lower case; absent numbers are 0."""

    id: str
    name: str
    category: str
    game: str = DEFAULT_GAME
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
    glossary: Glossary = field(default=NO_GLOSSARY, repr=False)
    """Loading a set fills it in, with the words that this card's text uses."""
    blanked: bool = False
    """Its text was refused, and has been left out so that a game can go on."""

    @property
    def sides(self) -> tuple["CardDefinition", ...]:
        """The card and, as if it were a card of its own, any back."""
        if self.back is None:
            return (self,)
        printed = {each.name: getattr(self.back, each.name) for each in fields(Back)}
        own = {name: value for name, value in printed.items() if value not in (None, ())}
        return self, replace(self, back=None, **own)

    @property
    def terms(self) -> list[tuple[str, str]]:
        """What other cards can call it by, on either side."""
        return terms_of([self])

    @property
    def own_words(self) -> Glossary:
        """Its glossary, with its own name and types."""
        return replace(self.glossary, terms=(*self.glossary.terms, *self.terms), own_name=self.name)


def terms_of(cards: Iterable[CardDefinition]) -> list[tuple[str, str]]:
    sides = [side for card in cards for side in (card, card.back) if side]
    return [
        *[("name", side.name) for side in sides],
        *[("type", term) for side in sides for term in side.types],
        *[("character", term) for side in sides for term in side.characters],
        *[("trait", term) for side in sides for term in side.traits],
    ]


@dataclass(frozen=True, slots=True)
class Deck:
    """A Leader and the cards that go with it, one entry for each copy, Z-Cards among them."""

    leader: CardDefinition
    cards: tuple[CardDefinition, ...]
    name: str = ""


def blanked_in(decks: Iterable[Deck]) -> list[CardDefinition]:
    cards = {card.id: card for deck in decks for card in (deck.leader, *deck.cards) if card.blanked}
    return [cards[key] for key in sorted(cards)]


def blanked_notice(decks: Iterable[Deck]) -> list[str]:
    """The line, if any, with which a report names the cards that were played without their text."""
    names = ", ".join(f"{card.id} {card.name}" for card in blanked_in(decks))
    return [f"Played with no text, since the text is refused: {names}."] * bool(names)
