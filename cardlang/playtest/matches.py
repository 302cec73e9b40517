"""Two decks, two bots and a seed: a numbered series of games, each of which stands alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b

from cardlang.api import start_game
from cardlang.cards import Deck
from cardlang.errors import CardlangError, IllegalDeck
from cardlang.games import rulebook
from cardlang.interpreter.game import Game
from cardlang.interpreter.views import View
from cardlang.kernel.decisions import Option
from cardlang.playtest.bots import BotMaker, make_bot
from cardlang.playtest.usage import Usage
from cardlang.rules.settings import Rules

MOST_DECISIONS = 20_000
"""A bot can repeat a free ability for ever. Real games take a few hundred decisions."""


def derived_seed(*parts: object) -> int:
    """The same in every process, and small enough to be exact in JSON."""
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=6).digest())


def in_order(deck: Deck) -> Deck:
    """So that the order of a list's lines does not change the games."""
    return replace(deck, cards=tuple(sorted(deck.cards, key=lambda card: card.id)))


def require_playable(decks: Sequence[Deck], rules: Rules) -> None:
    if len(games := sorted({deck.leader.game for deck in decks})) > 1:
        raise IllegalDeck(f"the decks are for different games: {' and '.join(games)}")
    for deck in decks:
        if problems := rulebook(deck.leader.game).check_deck(deck, rules):
            reasons = "; ".join(problem.message for problem in problems)
            raise IllegalDeck(f"{deck.name or 'the deck'}: {reasons}")


@dataclass(frozen=True, slots=True)
class Match:
    decks: tuple[Deck, Deck]
    bots: tuple[BotMaker, BotMaker]
    seed: int
    series: int = 0
    """Matches with the same seed and series get the same shuffles."""
    rules: Rules = None

    def game_seed(self, index: int) -> int:
        return derived_seed(self.seed, self.series, index)

    def start(self, index: int) -> Game:
        """The decks take turns to go first."""
        return start_game(self.decks, self.game_seed(index), first=index % 2, rules=self.rules)

    def play(self, game: Game, usage: Usage) -> None:
        # A bot's seed must not lead back to the game's, which would tell it every shuffle.
        bots = [
            make_bot(maker, derived_seed(game.seed, "bot", seat)).choose
            for seat, maker in enumerate(self.bots)
        ]
        glanced_under = None
        for _ in range(MOST_DECISIONS):
            decision = game.decision
            if decision is None:
                return
            if usage.idle_statics and game.effects() is not glanced_under:
                glanced_under = game.effects()
                usage.glance(game)
            game.answer(bots[decision.player](View(game, decision.player)))
        raise CardlangError(f"the game had not ended after {MOST_DECISIONS:,} decisions")


@dataclass(frozen=True, slots=True, order=True)
class Transcript:
    """Enough to play one game of a batch again, with no bots."""

    index: int
    match: int
    """The match's place in its batch."""
    answers: tuple[Option, ...]
    error: str = ""

    def replay(self, match: Match) -> Game:
        """A game that failed comes back as it stood when it did."""
        game = match.start(self.index)
        try:
            for answer in self.answers:
                game.answer(answer)
        except Exception:
            if not self.error:
                raise
        return game
