"""Dragon Ball, as the rest of cardlang sees it."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from cardlang.cards import Deck
from cardlang.games.dragonball.components import ZONES
from cardlang.games.dragonball.language.dialect import DIALECT
from cardlang.games.dragonball.language.notation import COLORS
from cardlang.games.dragonball.settings import RULES
from cardlang.games.interface import DeckProblem, Rulebook
from cardlang.games.settings import Rules
from cardlang.language.parser import Parser

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game
    from cardlang.interpreter.position import Placement
    from cardlang.language.rendering.renderer import Renderer


class DragonBallRulebook(Rulebook):
    """The engine is imported only when a game starts, so that checking cards starts quickly."""

    name = "dragonball"
    categories = (
        "leader",
        "battle",
        "extra",
        "unison",
        "z-leader",
        "z-battle",
        "z-extra",
        "z-unison",
    )
    colors = COLORS
    zones = ZONES
    rule_table = RULES

    @cached_property
    def parser(self) -> Parser:
        return Parser(DIALECT)

    @property
    def renderer(self) -> "Renderer":
        from cardlang.games.dragonball.wording import RENDERER

        return RENDERER

    def check_deck(self, deck: Deck, rules: Rules = None) -> list[DeckProblem]:
        from cardlang.games.dragonball.decks import JUDGE

        return JUDGE.problems(deck, RULES.resolve(rules))

    def start(
        self,
        decks: Sequence[Deck],
        seed: int,
        first: int | None = None,
        ask_forced: bool = False,
        rules: Rules = None,
    ) -> "Game":
        from cardlang.games.dragonball.setup import start

        return start(decks, seed, first, ask_forced, RULES.resolve(rules))

    def arrange(
        self,
        placements: Sequence["Placement"],
        turn: int,
        seed: int = 0,
        ask_forced: bool = False,
        rules: Rules = None,
    ) -> "Game":
        from cardlang.games.dragonball.setup import arrange

        return arrange(placements, turn, seed, ask_forced, RULES.resolve(rules))


RULEBOOK = DragonBallRulebook()
