"""What the tallies of a batch say about its decks and cards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

from cardlang.cards import CardDefinition, Deck, blanked_in
from cardlang.games import registration
from cardlang.playtest.bots import DEFAULT_BOT, BotMaker, bot_name
from cardlang.playtest.matches import Match, Transcript
from cardlang.playtest.statistics import Estimate, Gain, gain_over, win_rate
from cardlang.playtest.tallies import Batch, Tally, Totals
from cardlang.playtest.usage import idle_abilities

_CAUTION = (
    "These are bots' results, not people's, and an interval covers only the luck of the games. {} "
    "Take them as a reason to playtest, not as a verdict."
)
_COUNTS = (
    "drawn", "points_when_drawn", "drawn_early", "points_when_drawn_early", "played", "spent",
)  # fmt: skip


def json_of(value: Any) -> Any:
    if isinstance(value, tuple):
        return [json_of(each) for each in value]
    return value.as_json() if hasattr(value, "as_json") else value


def _fields_of(result: Any, skipping: str = "") -> dict[str, Any]:
    return {f.name: json_of(getattr(result, f.name)) for f in fields(result) if f.name != skipping}


@dataclass(frozen=True, slots=True)
class CardResult:
    """Each count is of games in which at least one copy was so used."""

    card: CardDefinition
    copies: int
    drawn: int
    played: int
    spent: int
    """Used in battle for its counter or combo value."""
    gain_when_drawn: Gain | None
    """The win rate with a copy in the opening hand or the first draws, less that without."""
    win_rate_when_drawn: Estimate | None
    win_rate_when_not_drawn: Estimate | None
    never_acted: tuple[str, ...]
    """The wording of each such ability."""

    def as_json(self) -> dict[str, Any]:
        return {"id": self.card.id, "name": self.card.name} | _fields_of(self, skipping="card")


@dataclass(frozen=True, slots=True)
class DeckResult:
    name: str
    bot: str
    finished: int
    """Its games, less those that failed."""
    wins: int
    draws: int
    win_rate: Estimate | None
    cards: tuple[CardResult, ...]

    def as_json(self) -> dict[str, Any]:
        return _fields_of(self)


def deck_result(deck: Deck, seats: Sequence[tuple[Match, Tally, int]]) -> DeckResult:
    """Adds up the matches that a deck played, each with the seat that it had."""
    finished = sum(tally.results.total() for _, tally, _ in seats)
    wins = sum(tally.won_by(seat) for _, tally, seat in seats)
    draws = sum(tally.won_by(None) for _, tally, _ in seats)
    acted = {each[1:] for _, tally, seat in seats for each in tally.usage.acted if each[0] == seat}

    def card_result(card: CardDefinition, copies: int) -> CardResult:
        drawn, points, early, early_points, played, spent = (
            sum(getattr(tally.usage, name)[seat, card.id] for _, tally, seat in seats)
            for name in _COUNTS
        )
        otherwise = win_rate(2 * wins + draws - early_points, finished - early)
        gain = gain_over(win_rate(early_points, early), otherwise)
        without = win_rate(2 * wins + draws - points, finished - drawn) if drawn else None
        rate, idle = win_rate(points, drawn), idle_abilities(card, acted)
        return CardResult(card, copies, drawn, played, spent, gain, rate, without, idle)

    copies = Counter([deck.leader, *sorted(deck.cards, key=lambda card: card.id)])
    bots = dict.fromkeys(bot_name(match.bots[seat]) for match, _, seat in seats)
    return DeckResult(
        deck.name, " and ".join(bots), finished, wins, draws, win_rate(2 * wins + draws, finished),
        tuple(card_result(card, count) for card, count in copies.items()),
    )  # fmt: skip


@dataclass(frozen=True)
class BatchResult:
    """What a simulation and a comparison have in common."""

    batch: Batch
    totals: Totals
    seed: int
    seconds: float

    @property
    def games(self) -> int:
        """All that were played, those that failed among them."""
        return self.totals.games

    @property
    def errors(self) -> int:
        return sum(tally.errors for tally in self.totals.tallies.values())

    @property
    def finished(self) -> int:
        return self.games - self.errors

    @property
    def decisions(self) -> int:
        return sum(tally.decisions for tally in self.totals.tallies.values())

    @property
    def cancelled(self) -> bool:
        return self.games < self.batch.games

    def seat(self, match: int, seat: int) -> tuple[Match, Tally, int]:
        return self.batch.matches[match], self.totals.tallies[match], seat

    def rate_in(self, match: int, seat: int = 0) -> Estimate | None:
        tally = self.totals.tallies[match]
        return win_rate(2 * tally.won_by(seat) + tally.won_by(None), tally.results.total())

    @property
    def every_deck(self) -> list[Deck]:
        return [deck for match in self.batch.matches for deck in match.decks]

    @property
    def caution(self) -> str:
        """How far the bots are known to be from people."""
        bots = {bot for match in self.batch.matches for bot in match.bots}
        return caution_for(self.every_deck[0].leader.game, bots)

    @property
    def failed_games(self) -> list[tuple[Match, Transcript]]:
        return [(self.batch.matches[failure.match], failure) for failure in self.totals.failures]

    def as_json(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "errors": self.errors,
            "decisions": self.decisions,
            "seconds": round(self.seconds, 4),
            "seed": self.seed,
            "cancelled": self.cancelled,
            "caution": self.caution,
            "blanked": [card.id for card in blanked_in(self.every_deck)],
            "failures": [failure_json(*failed) for failed in self.failed_games],
        }


def failure_json(match: Match, failure: Transcript) -> dict[str, Any]:
    return {
        "decks": [deck.name for deck in match.decks],
        "game": failure.index + 1,
        "seed": match.game_seed(failure.index),
        "error": failure.error,
    }


def caution_for(game_name: str, bots: set[BotMaker]) -> str:
    game = registration(game_name)
    if (error := game.measures().error_against_people) is None:
        return _CAUTION.format(f"For {game.title}, no comparison with people's results exists.")
    if bots != {DEFAULT_BOT}:
        return _CAUTION.format(f"Only {DEFAULT_BOT} has been compared with people's results.")
    return _CAUTION.format(
        f"With official decks, this bot's win rates are {error} points from people's "
        "on average, which is further than always saying 50%."
    )
