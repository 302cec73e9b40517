"""The entry points of the public API that find the right game's rulebook for their caller."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardlang.cards import NO_GLOSSARY, Deck
from cardlang.errors import CardlangError, IllegalDeck
from cardlang.games import DEFAULT_GAME, rulebook
from cardlang.language.reading import Reading
from cardlang.rules.settings import Rules

if TYPE_CHECKING:
    from cardlang.formats.library import Library
    from cardlang.interpreter.game import Game


def parse(
    text: str, game: str = DEFAULT_GAME, category: str | None = None, cards: "Library | None" = None
) -> Reading:
    """Understand a card's text. With a category, also check that such a card can have it.

    The text can use the keywords, tokens, zones and names of `cards`.
    """
    rules = rulebook(game)
    words = NO_GLOSSARY if cards is None else cards.glossaries(game).of("", text)
    return rules.read(text, category_named(game, category), words)


def category_named(game: str, typed: str | None) -> str | None:
    """One of the game's categories, typed in any case. Raises CardlangError for another word."""
    known = rulebook(game).categories
    if typed is not None and typed.strip().lower() not in known:
        raise CardlangError(f'"{typed}" is not a category: use one of {", ".join(known)}')
    return typed and typed.strip().lower()


def start_game(
    decks: Sequence[Deck],
    seed: int = 0,
    *,
    first: int | None = None,
    rules: Rules = None,
    ask_forced: bool = False,
) -> "Game":
    """Set up a game between two decks, and play to its first decision.

    The seed deals the cards, and picks `first` if that is None. With `ask_forced`, a decision
    that has a single option is asked all the same.
    """
    games = sorted({deck.leader.game for deck in decks})
    if len(decks) != 2:
        raise IllegalDeck(f"a game takes two decks, not {len(decks)}")
    if len(games) > 1:
        raise IllegalDeck(f"the decks are for different games: {' and '.join(games)}")
    return rulebook(games[0]).start(decks, seed, first, ask_forced, rules)
