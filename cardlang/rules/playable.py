"""A card takes part in a game only if all of its text is understood."""

from cardlang.cards import CardDefinition
from cardlang.errors import UnplayableCard
from cardlang.language.nodes import Ability
from cardlang.language.reading import Reading


def understood(card: CardDefinition, reading: Reading) -> tuple[Ability, ...]:
    if reading.abilities is None:
        problem = next(each for each in reading.problems if each.severity == "error")
        raise UnplayableCard(f"{card.id} {card.name} cannot be played: {problem.message}")
    return reading.abilities
