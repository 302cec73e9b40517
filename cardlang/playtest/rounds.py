"""Games between decks that are drafted afresh for each, played a round at a time."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from cardlang.cards import CardDefinition, Deck
from cardlang.errors import CardlangError
from cardlang.playtest.bots import BotMaker, bot_name
from cardlang.playtest.matches import Match, Transcript, derived_seed
from cardlang.playtest.results import caution_for, failure_json
from cardlang.playtest.tallies import MOST_FAILURES_KEPT, Batch, Tally
from cardlang.playtest.workers import Running, run
from cardlang.rules.settings import Rules

if TYPE_CHECKING:
    from cardlang.playtest.regression import Regression, Terms

Cards = Iterable[CardDefinition] | Mapping[str, CardDefinition]

_FIRST = ("side", "goes first")


class Side(NamedTuple):
    deck: Deck
    bot: BotMaker
    terms: "Terms"
    """All that the regression is to know of the deck and its player."""


@dataclass
class Rounds:
    game: str
    planned: int
    seed: int
    bots: tuple[BotMaker, BotMaker]
    rules: Rules
    games: int = 0
    errors: int = 0
    seconds: float = 0
    fault: str = ""
    """What ended the games early, if Ctrl-C did not."""
    failed_games: list[tuple[Match, Transcript]] = field(default_factory=list)
    held: Counter[str] = field(default_factory=Counter)
    """By a card's id, the decks in finished games that had it. The next two count likewise."""
    drawn: Counter[str] = field(default_factory=Counter)
    used: Counter[str] = field(default_factory=Counter)
    """Played, or with an ability that acted."""
    acted: defaultdict[str, set[int | str]] = field(default_factory=lambda: defaultdict(set))
    _dealt: int = 0

    @property
    def cancelled(self) -> bool:
        return self.games < self._dealt

    @property
    def caution(self) -> str:
        return caution_for(self.game, set(self.bots))

    def play(
        self, pairs: Sequence[tuple[Side, Side]], regression: "Regression", how: Running
    ) -> list[float]:
        """One game for each pair. Gives the earlier side's result in each that was finished."""
        if not pairs:
            return []
        # Seat 0 goes first. Of each two games, the earlier side has it in one.
        coin = Random(derived_seed(self.seed, "seats", self._dealt))
        swaps = [swap for _ in pairs[::2] for swap in coin.sample((False, True), 2)]
        seated = [pair[::-1] if swap else pair for pair, swap in zip(pairs, swaps, strict=False)]
        matches = tuple(self._match(*two, self._dealt + at) for at, two in enumerate(seated))
        batch = Batch(matches, 1, transcribed=how.get("on_game") is not None)
        self._dealt += len(pairs)
        if progress := how.get("progress"):
            how = how | {"progress": lambda games, _: progress(self.games + games, self.planned)}
        try:
            totals, seconds = run(batch, how)
        except CardlangError as error:  # a worker died, or the cluster was lost
            if not self.games:
                raise
            self.fault = str(error)
            return []
        self.games += totals.games
        self.seconds += seconds
        self.failed_games += [(matches[each.match], each) for each in totals.failures]
        del self.failed_games[MOST_FAILURES_KEPT:]
        rows, results, earlier = [], [], []
        for at, tally in sorted(totals.tallies.items()):
            self.errors += tally.errors
            if tally.results:
                self._note(matches[at], tally)
                rows.append(_difference(*seated[at]))
                results.append(tally.won_by(0) + tally.won_by(None) / 2)
                earlier.append(1 - results[-1] if swaps[at] else results[-1])
        regression.add(rows, results)
        return earlier

    def _match(self, first: Side, second: Side, series: int) -> Match:
        one, other = (
            replace(deck, name=deck.name or f"{deck.leader.id} draft {series + 1}")
            for deck in (first.deck, second.deck)
        )
        return Match((one, other), (first.bot, second.bot), self.seed, series, self.rules)

    def _note(self, match: Match, tally: Tally) -> None:
        for deck in match.decks:
            self.held.update({card.id for card in (deck.leader, *deck.cards)})
        self.drawn.update(card for _, card in tally.usage.drawn)
        used = {*tally.usage.played, *((seat, card) for seat, card, _ in tally.usage.acted)}
        self.used.update(card for _, card in used)
        for _, card, what in tally.usage.acted:
            self.acted[card].add(what)

    def as_json(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "errors": self.errors,
            "seconds": round(self.seconds, 4),
            "seed": self.seed,
            "bots": [bot_name(bot) for bot in self.bots],
            "cancelled": self.cancelled,
            "fault": self.fault or None,
            "caution": self.caution,
            "failures": [
                failure_json(match, failure) | {"game": match.series + 1}
                for match, failure in self.failed_games
            ],
        }


@dataclass(frozen=True)
class RoundsResult:
    """What a built deck and a balance report have in common."""

    rounds: Rounds

    @property
    def games(self) -> int:
        return self.rounds.games

    @property
    def errors(self) -> int:
        return self.rounds.errors

    @property
    def cancelled(self) -> bool:
        return self.rounds.cancelled

    @property
    def failed_games(self) -> list[tuple[Match, Transcript]]:
        return self.rounds.failed_games


def by_id(cards: Cards) -> dict[str, CardDefinition]:
    """In the order of their ids, so that the order of a file does not change the games."""
    listed = cards.values() if isinstance(cards, Mapping) else cards
    return {card.id: card for card in sorted(listed, key=lambda card: card.id)}


def round_sizes(games: int, rounds: int) -> list[int]:
    return [games * (at + 1) // rounds - games * at // rounds for at in range(rounds)]


def _difference(first: Side, second: Side) -> "Terms":
    row = {_FIRST: 1.0, **first.terms}
    for key, amount in second.terms.items():
        row[key] = row.get(key, 0) - amount
    return row
