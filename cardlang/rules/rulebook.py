"""A game, as the rest of cardlang sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Protocol

from cardlang.cards import NO_GLOSSARY, CardDefinition, Deck, Glossary
from cardlang.errors import CardlangError, UnplayableCard
from cardlang.games import registration
from cardlang.kernel.state import Zone
from cardlang.language.nodes import Ability
from cardlang.language.reading import Reading
from cardlang.rules.settings import GameOptions, Rules, RuleTable
from cardlang.stored_results import recalled

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game
    from cardlang.language.parser import Dialect, Parser
    from cardlang.language.wording.renderer import Renderer
    from cardlang.rules.table_setup import Placement


@dataclass(frozen=True, slots=True)
class DeckProblem:
    code: str
    message: str
    card: str | None = None
    """The id of the card at fault, if it is one card."""


class Limits(NamedTuple):
    """What the rules say of every position, which random games are held to."""

    most: Mapping[str, int]
    """How many cards a pile can hold."""
    passing: tuple[str, ...] = ()
    """Zones that are empty whenever nothing is under way."""


class Setup(Protocol):
    def start(self, decks: Sequence[Deck], first: int | None, options: GameOptions) -> "Game": ...

    def arrange(
        self, placements: Sequence["Placement"], turn: int, options: GameOptions
    ) -> "Game": ...


@dataclass(frozen=True, eq=False)
class Rulebook:
    """Language, wording, deck rules and setup come from the game's registration, on first use."""

    name: str
    categories: tuple[str, ...]
    colors: tuple[str, ...]
    zones: Mapping[str, Zone]
    limits: Limits
    rule_table: RuleTable
    """The rule settings that `rules` can name, wherever a method takes them."""
    resolving_keywords: frozenset[str] = frozenset()
    """Those that activate as an ability does. The others only change a rule."""

    @property
    def dialect(self) -> "Dialect":
        return registration(self.name).dialect()

    @cached_property
    def parser(self) -> "Parser":
        from cardlang.language.parser import Parser  # a stored reading does not need it

        return Parser(self.dialect)

    def read(
        self, text: str, category: str | None = None, glossary: Glossary = NO_GLOSSARY
    ) -> Reading:
        """Understand a card's text. With a category, also check that such a card can have it."""
        question = "reading", self.name, text, category, glossary
        return recalled(question, lambda: self.parser.read(text, category, glossary))

    def read_card(self, card: CardDefinition, back: bool = False) -> Reading:
        text = card.back.text if back and card.back else card.text
        return self.read(text, card.category, card.own_words)

    @cached_property
    def renderer(self) -> "Renderer":
        from cardlang.language.wording.renderer import Renderer  # `check` seldom needs it

        return Renderer(registration(self.name).speaker(), self.parser)

    def render(self, abilities: Sequence[Ability], category: str | None = None) -> str:
        """The abilities in official wording, one a line. Reading it gives them back."""
        return self.renderer.render(abilities, category)

    def describe(self, node: object, for_opponent: bool = False) -> str:
        """A short phrase for a prompt: an ability, a step or steps, a condition, some cards.

        "You" is the player whose effect it is or, `for_opponent`, the other player.
        """
        return self.renderer.describe(node, for_opponent)

    def check_deck(self, deck: Deck, rules: Rules = None) -> list[DeckProblem]:
        """Every way in which the deck breaks the building rules, or holds a refused card."""
        return registration(self.name).deck_judge().problems(deck, self.rule_table.resolve(rules))

    def start(
        self,
        decks: Sequence[Deck],
        seed: int,
        first: int | None = None,
        ask_forced: bool = False,
        rules: Rules = None,
    ) -> "Game":
        """Set up a game and play to its first decision. The seed picks `first` if it is None."""
        if len(decks) != 2 or first not in (None, 0, 1):
            raise CardlangError("a game takes two decks, and the first player is 0 or 1")
        options = GameOptions(seed, ask_forced, self.rule_table.resolve(rules))
        return registration(self.name).setup().start(decks, first, options)

    def arrange(
        self,
        placements: Sequence["Placement"],
        turn: int,
        seed: int = 0,
        ask_forced: bool = False,
        rules: Rules = None,
        zones: Sequence[str] = (),
    ) -> "Game":
        """A game in player 0's Main Phase. Each card's uid is its index among the placements.

        It has the own zones of its cards' sets, and any further `zones`.
        """
        options = GameOptions(seed, ask_forced, self.rule_table.resolve(rules), tuple(zones))
        return registration(self.name).setup().arrange(placements, turn, options)


def understood(card: CardDefinition, reading: Reading) -> tuple[Ability, ...]:
    if reading.abilities is None:
        problem = next(each for each in reading.problems if each.severity == "error")
        raise UnplayableCard(f"{card.id} {card.name} cannot be played: {problem.message}")
    return reading.abilities
