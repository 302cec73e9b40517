"""Plays many seeded games between bots."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from time import perf_counter

from cardlang.cards import Deck
from cardlang.games import rulebook
from cardlang.interpreter.views import View
from cardlang.playtest.bots import BotMaker, make_bot


@dataclass(slots=True)
class Tally:
    games: int = 0
    decisions: int = 0
    winners: Counter[int | None] = field(default_factory=Counter)
    errors: int = 0
    seconds: float = 0


def derived_seed(*parts: object) -> int:
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=6).digest())


def simulate(
    decks: Sequence[Deck],
    games: int = 200,
    seed: int = 0,
    bots: Sequence[BotMaker] = ("heuristic", "heuristic"),
) -> Tally:
    tally, began = Tally(), perf_counter()
    for index in range(games):
        dealt = derived_seed(seed, index)
        players = [make_bot(bot, dealt + seat) for seat, bot in enumerate(bots)]
        game = rulebook(decks[0].leader.game).start(decks, dealt, index % 2)
        try:
            while decision := game.decision:
                game.answer(players[decision.player].choose(View(game, decision.player)))
        except Exception:
            tally.errors += 1
        tally.games += 1
        tally.decisions += len(game.answers)
        if game.outcome:
            tally.winners[game.outcome.winner] += 1
    tally.seconds = perf_counter() - began
    return tally
