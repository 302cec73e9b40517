"""Plays a set in rounds. Each round spends its games on what the earlier ones left open."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import hypot
from statistics import median
from typing import Unpack

import numpy as np

from cardlang.cards import CardDefinition, Deck
from cardlang.errors import CardlangError
from cardlang.playtest.balancing.costs import at_cost, confirmed_cost, has_cost, next_cost
from cardlang.playtest.balancing.eager_bot import EagerBot
from cardlang.playtest.balancing.effects import Effect, Effects, new_regression
from cardlang.playtest.balancing.lineup import Lineup
from cardlang.playtest.balancing.verdicts import Balance, CardBalance, Verdict
from cardlang.playtest.batches import named_apart
from cardlang.playtest.bots import DEFAULT_BOT, BotMaker, two_bots
from cardlang.playtest.drafting.asks import face_of
from cardlang.playtest.matches import derived_seed, in_order, require_playable
from cardlang.playtest.regression import Key
from cardlang.playtest.rounds import Cards, Rounds, Side, by_id, round_sizes
from cardlang.playtest.usage import idle_abilities
from cardlang.playtest.workers import Running
from cardlang.rules.settings import Rules

_ROUNDS = 12
_PLAIN_ROUNDS = 5
"""These come first, and have every card as it is printed."""
_OPEN = 2.0
"""A verdict is open within so many standard errors of the line for a flag."""
_NEEDS = {"suspect": 8.0, "open": 3.0, "ordinary": 1.0, "flagged": 0.4}
_SELDOM = 0.25
"""Of the games in which a card is drawn. A card that is used in fewer may be misunderstood."""
_HARDLY_EVER = 0.1
_UNPLAYED = -0.06
_ENOUGH_DRAWS = 50
_EAGER = "@eager"
_EAGER_SHARE = 0.3
_EAGER_DECKS = 300
_CHEAP_SHARE = 0.1
_CHEAP_DECKS = 60
_CHEAP = 1
_HELPS = 1.28  # standard errors: one-sided, at 90%


def balance(
    cards: Cards,
    others: Cards = (),
    against: Sequence[Deck] = (),
    games: int | None = None,
    seed: int = 0,
    bots: BotMaker | Sequence[BotMaker] = DEFAULT_BOT,
    rules: Rules = None,
    **how: Unpack[Running],
) -> Balance:
    """Rank these cards by their effect on winning, flag the outliers, and try other costs for them.

    `others` fill the decks where the cards are too few. Drafts play `against` these decks, or else
    each other.
    """
    own, loaded = by_id(cards), by_id(others)
    if not own or (games is not None and games < 1):
        raise CardlangError("a balance takes at least one card and one game")
    if len(names := sorted({card.game for card in own.values()})) > 1:
        raise CardlangError(f"the cards are for different games: {' and '.join(names)}")
    judged = list(own.values())
    for card in judged:
        face_of(card)  # raises if its text is refused
    support = [card for key, card in loaded.items() if key not in own and card.game in names]
    lineup = Lineup(judged, support, rules)
    rivals = named_apart([in_order(deck) for deck in against])
    first = lineup.pools[0]
    require_playable([first.draft(np.zeros(len(first.cards))), *rivals], rules)
    rounds = Rounds(names[0], games or first.shape.games, seed, two_bots(bots), rules)
    study = _Study(judged, lineup, rivals, rounds)
    for number, size in enumerate(round_sizes(rounds.planned, _ROUNDS)):
        study.play(size, number >= _PLAIN_ROUNDS, how)
        if rounds.cancelled:
            break
    return study.result()


class _Study:
    def __init__(
        self, cards: list[CardDefinition], lineup: Lineup, rivals: Sequence[Deck], rounds: Rounds
    ) -> None:
        self._cards, self._lineup, self._rivals, self._rounds = cards, lineup, rivals, rounds
        self._regression = new_regression()
        self._effects = Effects(cards, lineup, self._regression)
        self._rng = np.random.default_rng(derived_seed(rounds.seed, "drafts"))
        self._versions: defaultdict[str, dict[str, CardDefinition]] = defaultdict(dict)
        """By a card's id, its changed versions that have been drafted."""

    def play(self, games: int, with_versions: bool, how: Running) -> None:
        effects = self._effects.of
        judged = [card for card in self._cards if card.id in effects and card.category != "leader"]
        trials = {card.id: self._trials(card) for card in judged if with_versions}
        usual = median([effects[card.id].error for card in judged] or [1])
        needs = {key: _NEEDS[self._state(key, False)] for key in self._lineup.twins}
        for card in judged:
            state = self._state(card.id, bool(trials.get(card.id)))
            needs[card.id] = _NEEDS[state] * min(effects[card.id].error / usual, 1.5) ** 2
        pairs = []
        for decks in self._lineup.drafts(games, 1 if self._rivals else 2, needs, self._rng):
            own, *other = (self._side(deck, place, trials) for place, deck in enumerate(decks))
            pairs.append((own, other[0] if other else self._rival()))
        self._rounds.play(pairs, self._regression, how)
        self._effects.update()

    def _rival(self) -> Side:
        deck = self._rivals[int(self._rng.integers(len(self._rivals)))]
        return Side(deck, self._rounds.bots[1], {("side", f"deck {deck.name}"): 1})

    def _state(self, card_id: str, has_trials: bool) -> str:
        effect = self._effects.of[card_id]
        if card_id in self._effects.suspects and effect.beyond < 1 and effect.value < effect.error:
            return "suspect"
        if has_trials or abs(effect.beyond) < _OPEN:
            return "open"
        return "flagged" if effect.is_flagged else "ordinary"

    def _trials(self, card: CardDefinition) -> list[tuple[CardDefinition, float]]:
        """Versions of the card for the next round, each with the share of decks that get it."""
        effect, trials = self._effects.of[card.id], []
        is_shunned = self._is_shunned(card)
        if (is_shunned or (effect.value < 0 and effect.beyond > -1)) and self._is_doubted(card):
            # A cheap one shows whether the text can act, where the real one is never afforded.
            eager = [(card, _EAGER_SHARE, _EAGER_DECKS)]
            eager += [(at_cost(card, _CHEAP), _CHEAP_SHARE, _CHEAP_DECKS)] * (card.cost > _CHEAP)
            for version, share, enough in eager:
                if self._rounds.held[version.id + _EAGER] < enough:
                    trials.append((replace(version, id=version.id + _EAGER), share))
        if effect.is_flagged and has_cost(card):
            costs = self._lineup.pools[0].shape.costs
            if (
                cost := next_cost(card.cost, effect.value, self._as_played(card), costs)
            ) is not None:
                share = (0.9 if effect.beyond > 1 else 0.5) * (1 - sum(s for _, s in trials))
                trials.append((at_cost(card, cost), share))
        self._versions[card.id] |= {version.id: version for version, _ in trials}
        return trials

    def _side(
        self, deck: Deck, place: int, trials: Mapping[str, list[tuple[CardDefinition, float]]]
    ) -> Side:
        chosen = {}
        for card_id in dict.fromkeys(card.id for card in deck.cards if trials.get(card.id)):
            lot = self._rng.random()
            for version, share in trials[card_id]:
                if 0 <= lot < share:
                    chosen[card_id] = version
                lot -= share
        deck = replace(deck, cards=tuple(chosen.get(card.id, card) for card in deck.cards))
        terms: dict[Key, float] = {("leader", deck.leader.id): 1, ("side", f"bot {place}"): 1}
        terms |= Counter(("card", card.id) for card in deck.cards)
        bot = self._rounds.bots[place]
        if eager := frozenset(card.id for card in chosen.values() if card.id.endswith(_EAGER)):
            bot = partial(EagerBot, bot, eager)
        return Side(deck, bot, terms)

    def _tried(self, card: CardDefinition) -> dict[int, Effect]:
        return {
            version.cost: effect
            for key, version in self._versions[card.id].items()
            if not key.endswith(_EAGER) and (effect := self._effects.of_version(card.id, key))
        }

    def _as_played(self, card: CardDefinition) -> dict[int, Effect]:
        """A cost at which the card lies unplayed is too high, however harmless it then is."""
        tried = self._tried(card)
        for cost, effect in tried.items():
            if self._use(at_cost(card, cost).id) < _HARDLY_EVER:
                tried[cost] = replace(effect, value=min(effect.value, _UNPLAYED), error=0.01)
        return tried

    def _idle(self, card: CardDefinition, versions: Iterable[str] = ()) -> tuple[str, ...]:
        acted = {what for key in (card.id, *versions) for what in self._rounds.acted[key]}
        return idle_abilities(card, {(card.id, what) for what in acted})

    def _use(self, card_id: str) -> float:
        """A Leader, or a card of a side deck, is at hand without being drawn."""
        rounds = self._rounds
        return rounds.used[card_id] / (rounds.drawn[card_id] or rounds.held[card_id] or 1)

    def _is_shunned(self, card: CardDefinition) -> bool:
        """Drawn and left unplayed, where its peers are played, with nothing else to offer.

        Its effect can be too small to flag, as any card can be discarded or charged.
        """
        effect, shape = self._effects.of[card.id], self._lineup.pools[0].shape
        is_suspect = card.id in self._effects.suspects
        return (
            self._rounds.drawn[card.id] >= _ENOUGH_DRAWS
            and self._use(card.id) < _HARDLY_EVER
            and shape.guard_worth(card) <= 0
            and (effect.gain.low < 0 if is_suspect else effect.value < -effect.error)
            and median([*map(self._use, self._effects.peers[card.id])] or [0]) > _SELDOM
        )

    def _is_doubted(self, card: CardDefinition) -> bool:
        """Whether it may be weak only because the bots do not use its text."""
        is_seldom = self._rounds.drawn[card.id] and self._use(card.id) < _SELDOM
        return bool(self._idle(card) or (is_seldom and idle_abilities(card, set())))

    def _verdict(self, card: CardDefinition, effect: Effect) -> tuple[Verdict, str]:
        idle = self._idle(card)
        if effect.is_flagged and effect.value > 0:
            return Verdict.STRONG, ""
        if card.blanked:
            return Verdict.UNCLEAR, "played with no text"
        if effect.is_flagged or self._is_shunned(card):
            return self._weak_or_unused(card, effect)
        if not effect.is_small:
            return Verdict.UNCLEAR, "too few games to tell"
        if idle and idle == idle_abilities(card, set()):
            return Verdict.UNCLEAR, "its text never acted"
        return Verdict.FAIR, "an ability never acted" if idle else ""

    def _weak_or_unused(self, card: CardDefinition, effect: Effect) -> tuple[Verdict, str]:
        if not self._is_doubted(card):
            return Verdict.WEAK, "hardly ever worth playing" * self._is_shunned(card)
        eager = self._effects.of_version(card.id, card.id + _EAGER)
        if eager is None or self._rounds.held[card.id + _EAGER] < _CHEAP_DECKS:
            return Verdict.UNCLEAR, "the bots made little use of its text"
        if self._idle(card, self._versions[card.id]):
            return Verdict.UNCLEAR, "an ability never acted, even when the bots had to play it"
        if self._use(card.id + _EAGER) < _SELDOM:
            is_poor = effect.is_flagged or card.id in self._effects.suspects
            return Verdict.WEAK if is_poor else Verdict.UNCLEAR, "it can seldom be played at all"
        helps = eager.value - effect.value > _HELPS * hypot(eager.error, effect.error)
        if helps or eager.value > (0 if effect.is_flagged else -_HELPS * eager.error):
            return Verdict.UNCLEAR, "the bots seldom use it, and may be wrong not to"
        return Verdict.WEAK, "seldom used, and no better when the bots had to play it"

    def _judged(self, card: CardDefinition) -> CardBalance:
        effect = self._effects.of[card.id]
        verdict, note = self._verdict(card, effect)
        tried = self._tried(card) if verdict in (Verdict.STRONG, Verdict.WEAK) else {}
        helpful = {
            cost: each
            for cost, each in self._as_played(card).items()
            if tried and (cost > card.cost) == (verdict == Verdict.STRONG)
        }
        suggested = confirmed_cost(effect, helpful) if effect.is_flagged else None
        return CardBalance(
            card, effect.gain, verdict, self._lineup.copies.get(card.id, 1),
            self._rounds.held[card.id], self._idle(card), note, suggested,
            tuple((cost, tried[cost].gain) for cost in sorted(tried)),
        )  # fmt: skip

    def result(self) -> Balance:
        ranked = sorted(map(self._judged, self._cards), key=lambda each: -each.effect.value)
        effects = self._effects
        return Balance(
            self._rounds, tuple(ranked), effects.has_few_leaders, effects.over_stand_ins()
        )
