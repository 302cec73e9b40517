"""Looks for loops in a set: single cards first, then pairs, then threes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from math import comb
from typing import Any, Unpack

from cardlang.cards import CardDefinition
from cardlang.errors import CardlangError, UnplayableCard
from cardlang.games import rulebook
from cardlang.loops.candidates import MOST_CARDS, Group, Web, likeliest_first
from cardlang.loops.findings import Finding, Loop, examine
from cardlang.loops.flows import Profile, profile
from cardlang.loops.proofs import Kind
from cardlang.playtest.workers import Running, share_out
from cardlang.rules.settings import Rules

# Work is counted in groups, moves and steps, never in seconds, so that a search repeats.
_GROUPS, _GROUPS_A_CARD = 150, 8
"""How many pairs are played, and as many threes."""
_MOST_MOVES, _LEAST_MOVES, _FAVOURITES = 400, 80, 4
"""The first few groups get the most moves for each card, the next few half as many, and so on."""
_FEW, _GLANCE = 20, 50
"""So few groups of a set's own cards get a glance, even if their words suggest no loop."""
_WEB_STEPS = 300_000


@dataclass
class Survey:
    cards: int
    """How many of the set's cards were looked at."""
    loops: list[Loop] = field(default_factory=list)
    finite: list[Loop] = field(default_factory=list)
    """Runs that end only with the deck."""
    played: int = 0
    unplayed: int = 0
    """Groups that might loop, and for which the effort did not suffice."""
    refused: list[str] = field(default_factory=list)
    """The ids of the cards that were left out, since their text is refused."""
    failures: list[dict[str, Any]] = field(default_factory=list)
    cancelled: bool = False
    error: str = ""
    """What stopped the search early, such as the death of a worker."""

    def as_json(self) -> dict[str, Any]:
        told = {key: [it.as_json() for it in getattr(self, key)] for key in ("loops", "finite")}
        return {**vars(self), **told, "error": self.error or None}


@dataclass(frozen=True)
class _Reading:
    cards: Sequence[CardDefinition]

    @property
    def units(self) -> int:
        return len(self.cards)

    def play(self, units: range) -> dict[int, Profile | None]:
        return {unit: self._read(self.cards[unit]) for unit in units}

    def _read(self, card: CardDefinition) -> Profile | None:
        try:
            return profile(card)
        except UnplayableCard:
            return None


@dataclass(frozen=True)
class _Playing:
    groups: Sequence[Sequence[CardDefinition]]
    rules: Mapping[str, Any]
    seed: int
    moves: Sequence[int]

    @property
    def units(self) -> int:
        return len(self.groups)

    def play(self, units: range) -> dict[int, Finding]:
        return {at: examine(self.groups[at], self.rules, self.seed, self.moves[at]) for at in units}


def find_loops(
    cards: Iterable[CardDefinition] | Mapping[str, CardDefinition],
    pool: Iterable[CardDefinition] | Mapping[str, CardDefinition] = (),
    seed: int = 0,
    effort: int = 1,
    rules: Rules = None,
    **how: Unpack[Running],
) -> Survey:
    """The loops of up to three cards, with at least one of `cards` and any others from `pool`.

    The same cards and seed give the same result, `how` ever it is run: see `Running`.
    """
    own, others = (list(it.values() if isinstance(it, Mapping) else it) for it in (cards, pool))
    if not own or effort < 1:
        raise CardlangError(
            "a search for loops takes at least one card, and an effort of 1 or more"
        )
    survey, ids = Survey(len(own)), {card.id for card in own}
    for game in sorted({card.game for card in own}):
        ours = sorted((card for card in own if card.game == game), key=lambda card: card.id)
        theirs = [card for card in others if card.game == game and card.id not in ids]
        unusual = rulebook(game).rule_table.unusual(rules)
        _Surveyor(survey, unusual, seed, effort, how).run(ours, theirs)
    return survey


def _is_open(group: Group, cards: Sequence[CardDefinition], known: set[Group]) -> bool:
    """Whether its cards can be on one side, and no fewer of them are known to loop."""
    parts = (part for size in range(1, len(group)) for part in combinations(group, size))
    return known.isdisjoint(parts) and sum(cards[at].category == "leader" for at in group) < 2


@dataclass
class _Surveyor:
    survey: Survey
    rules: Mapping[str, Any]
    seed: int
    effort: int
    how: Running

    def run(self, ours: list[CardDefinition], theirs: list[CardDefinition]) -> None:
        every = [*ours, *sorted(theirs, key=lambda card: card.id)]
        read = self._share_out(_Reading(every))
        self.survey.refused += [every[at].id for at in sorted(read) if not read[at]]
        kept = [at for at in sorted(read) if read[at] and any(s.text for s in every[at].sides)]
        # Where there are too many partners to go through, the cheapest come first.
        price = {at: every[at].cost - sum(it.refunds for it in read[at].links) for at in kept}
        kept.sort(key=lambda at: (0, at) if at < len(ours) else (1, price[at]))
        cards, profiles = [every[at] for at in kept], [read[at] for at in kept]
        own = sum(at < len(ours) for at in kept)
        if self._is_stopped() or not own:
            return
        webs = Web(cards, profiles, own, False), Web(cards[:own], profiles[:own], own, True)
        places = {card.id: at for at, card in enumerate(cards)}
        known: set[Group] = set()
        idle: list[Group] = []
        for size in range(1, MOST_CARDS + 1):
            likely = [it for it in self._likely(webs, size, idle) if _is_open(it, cards, known)]
            plan = self._moves_for(likely, own)
            if size == 1 or comb(own, size) <= _FEW:
                for group in combinations(range(own), size):
                    if _is_open(group, cards, known):
                        plan.setdefault(group, _GLANCE * size * self.effort)
            chosen, moves = list(plan), list(plan.values())
            hands = [[cards[at] for at in group] for group in chosen]
            found = self._share_out(_Playing(hands, self.rules, self.seed, moves))
            self.survey.played += len(found)
            self.survey.unplayed += len({*likely, *plan}) - len(found)
            idle = [chosen[at] for at in sorted(found) if found[at].goes_round]
            for at, (loop, _, error) in sorted(found.items()):
                if error:
                    failure = {"cards": [card.id for card in hands[at]], "error": error}
                    self.survey.failures.append(failure)
                if loop:
                    self._keep(loop, tuple(places[card.id] for card in loop.cards), own, known)
            if self._is_stopped():
                return

    def _moves_for(self, likely: list[Group], own: int) -> dict[Group, int]:
        most = self.effort * min(_GROUPS, _GROUPS // 4 + _GROUPS_A_CARD * own)
        shares = (_MOST_MOVES * len(it) // (1 + at // _FAVOURITES) for at, it in enumerate(likely))
        return {
            group: self.effort * max(share, _LEAST_MOVES)
            for group, share in zip(likely[:most], shares, strict=False)
        }

    def _keep(self, loop: Loop, group: Group, own: int, known: set[Group]) -> None:
        listed = self.survey.finite if loop.kind is Kind.FINITE else self.survey.loops
        if min(group) < own and all(loop.cards != other.cards for other in listed):
            listed.append(loop)
        if loop.kind is not Kind.FINITE:
            known.add(group)

    def _likely(self, webs: tuple[Web, Web], size: int, idle: list[Group]) -> list[Group]:
        """`idle` groups went round for nothing, and so lack only a card that profits."""
        whole, ours = webs
        steps = _WEB_STEPS * self.effort // max(ours.own, _FEW)
        lots = [whole.listeners(group) for group in idle[: _FEW * self.effort]]
        for card in range(ours.own):
            if not self._is_stopped():
                lots.append(ours.groups(card, size, steps // 4) | whole.groups(card, size, steps))
        return likeliest_first(lots)

    def _share_out(self, work: _Reading | _Playing) -> dict[int, Any]:
        results: dict[int, Any] = {}
        progress: Callable[[int, int], None] | None = self.how.get("progress")

        def take(part: dict[int, Any]) -> None:
            results.update(part)
            if progress:
                progress(len(results), work.units)

        try:
            if work.units and not self._is_stopped():
                share_out(work, self.how, take)
        except CardlangError as error:
            if not (results or self.survey.played):
                raise
            self.survey.error = str(error)
        return results

    def _is_stopped(self) -> bool:
        cancel = self.how.get("cancel")
        self.survey.cancelled = bool(cancel and cancel.is_set())
        return self.survey.cancelled or bool(self.survey.error)
