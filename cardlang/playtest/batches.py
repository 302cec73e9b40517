"""Plays every deck against every other, or against given opponents."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, product
from typing import Any, Unpack

from cardlang.cards import Deck
from cardlang.errors import CardlangError
from cardlang.playtest.bots import DEFAULT_BOT, BotMaker, two_bots
from cardlang.playtest.matches import Match, in_order, require_playable
from cardlang.playtest.results import BatchResult, DeckResult, deck_result, json_of
from cardlang.playtest.statistics import Estimate, win_rate
from cardlang.playtest.tallies import Batch, Tally
from cardlang.playtest.workers import Running, run
from cardlang.rules.settings import Rules

DEFAULT_GAMES = 1000


@dataclass(frozen=True)
class Simulation(BatchResult):
    entrants: tuple[Deck, ...]
    pairings: tuple[tuple[int, int], ...]
    """The places of the two decks of each match."""

    @cached_property
    def decks(self) -> tuple[DeckResult, ...]:
        pairs = list(enumerate(self.pairings))
        return tuple(
            deck_result(deck, [self.seat(k, two.index(at)) for k, two in pairs if at in two])
            for at, deck in enumerate(self.entrants)
        )

    @cached_property
    def overall(self) -> Tally:
        whole = Tally()
        for tally in self.totals.tallies.values():
            whole.add(tally)
        return whole

    @property
    def wins(self) -> list[int]:
        return [deck.wins for deck in self.decks]

    @property
    def draws(self) -> int:
        return self.overall.won_by(None)

    @property
    def first_player(self) -> Estimate | None:
        """The win rate of whoever went first."""
        results = self.overall.results
        return win_rate(2 * (results[0, 0] + results[1, 1]) + self.draws, results.total())

    @property
    def turns(self) -> dict[int, int]:
        """How many games took each number of turns, counting both players'."""
        return dict(sorted(self.overall.turns.items()))

    @property
    def mean_turns(self) -> float | None:
        turns = self.overall.turns
        return sum(t * count for t, count in turns.items()) / turns.total() if turns else None

    @property
    def endings(self) -> dict[str, int]:
        return dict(sorted(self.overall.endings.items(), key=lambda item: (-item[1], item[0])))

    @property
    def loops(self) -> dict[tuple[str, ...], int]:
        """How many games ended in an endless loop of each group of cards, by their ids."""
        return dict(sorted(self.overall.loops.items()))

    def versus(self, deck: int, other: int) -> Estimate | None:
        """The win rate of one deck against another, by their places. None if they did not meet."""
        if (pair := (min(deck, other), max(deck, other))) not in self.pairings:
            return None
        return self.rate_in(self.pairings.index(pair), seat=int(deck > other))

    def as_json(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "wins": self.wins,
            "draws": self.draws,
            **super().as_json(),
            "first_player_win_rate": json_of(self.first_player),
            "mean_turns": self.mean_turns and round(self.mean_turns, 2),
            "turns": {str(turns): games for turns, games in self.turns.items()},
            "endings": self.endings,
            "loops": [{"cards": list(ids), "games": games} for ids, games in self.loops.items()],
            "matchups": [self._matchup(match) for match in range(len(self.pairings))],
            "decks": [deck.as_json() for deck in self.decks],
        }

    def _matchup(self, match: int) -> dict[str, Any]:
        tally = self.totals.tallies[match]
        return {
            "decks": [deck.name for deck in self.batch.matches[match].decks],
            "games": tally.games,
            "wins": [tally.won_by(0), tally.won_by(1)],
            "draws": tally.won_by(None),
            "errors": tally.errors,
            "win_rate": json_of(self.rate_in(match)),
        }


def simulate(
    decks: Sequence[Deck],
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    bots: BotMaker | Sequence[BotMaker] = DEFAULT_BOT,
    rules: Rules = None,
    against: Sequence[Deck] = (),
    **how: Unpack[Running],
) -> Simulation:
    """Play `games` games for each two of the decks. The first bot has the earlier deck.

    With `against`, each of the decks plays each of those, and no other pairs play.
    The same decks, seed and bots give the same result, `how` ever it is run: see `Running`.
    """
    if len(decks) < (1 if against else 2) or games < 1:
        raise CardlangError("a simulation takes at least two decks and one game")
    entrants = named_apart([in_order(deck) for deck in (*decks, *against)])
    require_playable(entrants, rules)
    players, own, others = two_bots(bots), range(len(decks)), range(len(decks), len(entrants))
    pairings = tuple(product(own, others) if against else combinations(own, 2))
    matches = tuple(
        Match((entrants[first], entrants[second]), players, seed, series, rules)
        for series, (first, second) in enumerate(pairings)
    )
    batch = Batch(matches, games, transcribed=how.get("on_game") is not None)
    totals, seconds = run(batch, how)
    return Simulation(batch, totals, seed, seconds, entrants, pairings)


def named_apart(decks: Sequence[Deck]) -> tuple[Deck, ...]:
    """Decks that share a name are numbered."""
    names = [deck.name or deck.leader.name for deck in decks]
    counts = Counter(names)
    return tuple(
        replace(deck, name=f"{name} ({place})" if counts[name] > 1 else name)
        for place, (deck, name) in enumerate(zip(decks, names, strict=True), 1)
    )
