"""Plays two versions of a deck against the same opponents, with the same shuffles."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from math import ceil
from typing import Any, Unpack

from cardlang.cards import CardDefinition, Deck
from cardlang.errors import CardlangError
from cardlang.playtest.batches import DEFAULT_GAMES, named_apart
from cardlang.playtest.bots import DEFAULT_BOT, BotMaker, two_bots
from cardlang.playtest.matches import Match, in_order, require_playable
from cardlang.playtest.results import BatchResult, DeckResult, deck_result, json_of
from cardlang.playtest.statistics import Estimate, Gain, paired_difference, pairs_to_tell
from cardlang.playtest.tallies import Batch, Totals
from cardlang.playtest.workers import Running, run
from cardlang.rules.settings import Rules

TOO_CLOSE = "too close to call"


@dataclass(frozen=True, slots=True)
class Change:
    card: CardDefinition
    what: str


@dataclass(frozen=True)
class Comparison(BatchResult):
    """Its matches are the old and then the new version against each opponent."""

    @property
    def by_opponent(self) -> list[tuple[str, Estimate | None, Estimate | None]]:
        """Each opponent's name, and the old and the new version's win rate against it."""
        return [
            (self.batch.matches[old].decks[1].name, self.rate_in(old), self.rate_in(old + 1))
            for old in range(0, len(self.batch.matches), 2)
        ]

    @cached_property
    def old(self) -> DeckResult:
        return self._version(0)

    @cached_property
    def new(self) -> DeckResult:
        return self._version(1)

    def _version(self, which: int) -> DeckResult:
        seats = [self.seat(match, 0) for match in range(which, len(self.batch.matches), 2)]
        return deck_result(self.batch.matches[which].decks[0], seats)

    @property
    def _gains(self) -> Counter[int]:
        return Counter({gain: pairs for (_, gain), pairs in self.totals.gains.items()})

    @property
    def pairs(self) -> int:
        return self._gains.total()

    @property
    def difference(self) -> Gain | None:
        """The new version's win rate less the old one's."""
        return paired_difference(self._gains)

    @property
    def verdict(self) -> str:
        """Whether the new version is `stronger`, `weaker` or `too close to call`."""
        difference = self.difference
        if difference is None or difference.low <= 0 <= difference.high:
            return TOO_CLOSE
        return "stronger" if difference.low > 0 else "weaker"

    @property
    def to_tell(self) -> tuple[int, float] | None:
        """If it is too close: about how many `games` would tell a difference of what size.

        The size is the one seen, or half the present margin if that is more.
        """
        if self.difference is None or self.verdict != TOO_CLOSE:
            return None
        size = max(abs(self.difference.value), (self.difference.high - self.difference.low) / 4)
        return ceil(pairs_to_tell(self._gains, size) / len(self.by_opponent)), size

    @property
    def changes(self) -> list[Change]:
        old, new = (match.decks[0] for match in self.batch.matches[:2])
        return _changes(old, new)

    def as_json(self) -> dict[str, Any]:
        games, size = self.to_tell or (None, None)
        return {
            "verdict": self.verdict,
            "difference": json_of(self.difference),
            "pairs": self.pairs,
            "games_to_tell": games,
            "difference_to_tell": size and round(size, 5),
            "changes": {change.card.id: change.what for change in self.changes},
            **super().as_json(),
            "opponents": [
                {"name": name, "old": json_of(old), "new": json_of(new)}
                for name, old, new in self.by_opponent
            ],
            "old": self.old.as_json(),
            "new": self.new.as_json(),
        }


@dataclass(frozen=True)
class Comparisons(BatchResult):
    """Several new versions, each compared with the same games of the old one."""

    @cached_property
    def versions(self) -> tuple[Comparison, ...]:
        return tuple(map(self._with_the_old, range(1, self.batch.versions)))

    def _with_the_old(self, version: int) -> Comparison:
        every, totals = self.batch.matches, Totals()
        places = [at for at in range(len(every)) if at % self.batch.versions in (0, version)]
        totals.tallies.update(enumerate(self.totals.tallies[at] for at in places))
        totals.gains.update({key: n for key, n in self.totals.gains.items() if key[0] == version})
        batch = replace(self.batch, matches=tuple(every[at] for at in places), versions=2)
        return Comparison(batch, totals, self.seed, self.seconds)

    def as_json(self) -> dict[str, Any]:
        whole = super().as_json()
        each = [version.as_json() for version in self.versions]
        own = [{key: data[key] for key in data if key not in whole} for data in each]
        return {"verdict": None, "difference": None, **whole, "versions": own}


def compare(
    old: Deck,
    new: Deck,
    opponents: Sequence[Deck] = (),
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    bots: BotMaker | Sequence[BotMaker] = DEFAULT_BOT,
    rules: Rules = None,
    **how: Unpack[Running],
) -> Comparison:
    """Each version plays `games` games against each opponent or, with none, against `old`.

    The first bot plays the versions, and the second the opponents.
    """
    played = compare_several(old, [new], opponents, games, seed, bots, rules, **how)
    return Comparison(played.batch, played.totals, seed, played.seconds)


def compare_several(
    old: Deck,
    new: Sequence[Deck],
    opponents: Sequence[Deck] = (),
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    bots: BotMaker | Sequence[BotMaker] = DEFAULT_BOT,
    rules: Rules = None,
    **how: Unpack[Running],
) -> Comparisons:
    """As `compare`, for several new versions. The old version's games are played only once."""
    if games < 1 or not new:
        raise CardlangError("a comparison takes at least one new version and one game")
    old = in_order(old)
    rivals = named_apart([in_order(deck) for deck in opponents or [old]])
    ages = ["old", *(f"new {k}" if new[1:] else "new" for k in range(1, len(new) + 1))]
    decks = [old, *(_aligned(in_order(deck), old) for deck in new)]
    versions = [
        replace(deck, name=f"{deck.name} ({age})".lstrip())
        for deck, age in zip(decks, ages, strict=True)
    ]
    require_playable([*versions, *rivals], rules)
    players = two_bots(bots)
    matches = tuple(
        Match((version, rival), players, seed, series, rules)
        for series, rival in enumerate(rivals)
        for version in versions
    )
    batch = Batch(matches, games, len(versions), transcribed=how.get("on_game") is not None)
    totals, seconds = run(batch, how)
    return Comparisons(batch, totals, seed, seconds)


_LIKENESSES: tuple[Callable[[CardDefinition], Hashable], ...] = (
    lambda card: card,
    lambda card: replace(card, id="", name=""),
    lambda card: card.id,
    lambda card: None,
)


def _aligned(new: Deck, old: Deck) -> Deck:
    """A shuffle moves places, so each card takes the place of the one most like it."""
    placed: dict[int, CardDefinition] = {}
    left = list(new.cards)
    for likeness in _LIKENESSES:
        for place, model in enumerate(old.cards):
            wanted = likeness(model)
            if place not in placed and (alike := [c for c in left if likeness(c) == wanted]):
                placed[place] = alike[0]
                left.remove(alike[0])
    return replace(new, cards=(*(placed[place] for place in sorted(placed)), *left))


def _changes(old: Deck, new: Deck) -> list[Change]:
    before, after = ({card.id: card for card in (deck.leader, *deck.cards)} for deck in (old, new))
    had, has = (Counter(card.id for card in (deck.leader, *deck.cards)) for deck in (old, new))
    changes = []
    for card_id, card in sorted((before | after).items()):
        found = [f"copies {had[card_id]} -> {has[card_id]}"] * (had[card_id] != has[card_id])
        earlier = before.get(card_id, card)
        for name in (field.name for field in fields(card) if field.name != "glossary"):
            was, now = getattr(earlier, name), getattr(card, name)
            if was != now:
                found.append(f"{name} {was} -> {now}" if isinstance(now, int) else f"new {name}")
        meant = dict(earlier.glossary.keywords)
        found += [f"new [{k}]" for k, text in card.glossary.keywords if meant.get(k, text) != text]
        made = {token.name: token for token in earlier.glossary.tokens}
        found += [f"new {t.name} token" for t in card.glossary.tokens if made.get(t.name, t) != t]
        if found:
            changes.append(Change(card, ", ".join(found)))
    return changes
