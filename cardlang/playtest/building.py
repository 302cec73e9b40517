"""Builds a deck for a Leader: from what the cards say, and then from how they play."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Unpack

import numpy as np

from cardlang.cards import CardDefinition, Deck
from cardlang.errors import CardlangError, IllegalDeck, TooFewCards
from cardlang.formats.playability import is_refused
from cardlang.games import rulebook
from cardlang.playtest.batches import named_apart
from cardlang.playtest.bots import DEFAULT_BOT, BotMaker, two_bots
from cardlang.playtest.drafting.candidates import Candidates, copies_allowed, suits
from cardlang.playtest.drafting.card_worths import CardWorths
from cardlang.playtest.drafting.stand_ins import is_stand_in
from cardlang.playtest.matches import derived_seed, in_order, require_playable
from cardlang.playtest.results import json_of
from cardlang.playtest.rounds import Cards, Rounds, RoundsResult, Side, by_id, round_sizes
from cardlang.playtest.statistics import Estimate, win_rate
from cardlang.playtest.workers import Running
from cardlang.rules.settings import Rules

_ROUNDS = 8
_OPEN_ROUNDS = 4
"""These come first, and learn which kinds of card do well. The rest judge single cards."""
_CHECKING = 0.1
"""The share of the games that only measure the finished deck."""


@dataclass(frozen=True, slots=True)
class Pick:
    card: CardDefinition
    copies: int
    reasons: tuple[str, ...]

    def as_json(self) -> dict[str, Any]:
        named = {"id": self.card.id, "name": self.card.name}
        return named | {"copies": self.copies, "reasons": list(self.reasons)}


@dataclass(frozen=True)
class Build(RoundsResult):
    deck: Deck
    picks: tuple[Pick, ...]
    opponents: tuple[str, ...]
    """Their names. With none, `win_rate` is against the deck that was drafted before any game."""
    win_rate: Estimate | None
    """From games that took no part in choosing the cards."""
    refused: tuple[CardDefinition, ...]
    """The cards in the Leader's colours that were left out as their text is refused."""

    @property
    def deck_list(self) -> str:
        lines = [(1, self.deck.leader.id), *((pick.copies, pick.card.id) for pick in self.picks)]
        return "".join(f"{copies}x{card_id}\n" for copies, card_id in lines)

    def as_json(self) -> dict[str, Any]:
        return {
            "leader": self.deck.leader.id,
            "cards": json_of(self.picks),
            "opponents": list(self.opponents),
            "win_rate": json_of(self.win_rate),
            "refused": [card.id for card in self.refused],
            **self.rounds.as_json(),
        }


def build(
    leader: CardDefinition,
    cards: Cards,
    keep: Iterable[CardDefinition] | Mapping[CardDefinition, int] = (),
    against: Sequence[Deck] = (),
    games: int | None = None,
    seed: int = 0,
    bots: BotMaker | Sequence[BotMaker] = DEFAULT_BOT,
    rules: Rules = None,
    stand_ins: bool = False,
    **how: Unpack[Running],
) -> Build:
    """A legal deck from these cards, improved in `games` games against these decks or its own.

    It holds a playset of each card in `keep`, or the copies that a mapping gives. Where the cards
    are too few it is an error, unless plain `stand_ins` may fill the deck.
    """
    if leader.category != "leader":
        raise IllegalDeck(f"{leader.id} {leader.name} is not a Leader")
    if games is not None and games < 0:
        raise CardlangError(f"games must be 0 or more, and it is {games}")
    cards = list(by_id(cards).values())
    kept = _kept(keep, leader, rules)
    pool = _candidates(leader, cards, kept, rules, stand_ins)
    judge = CardWorths(pool, set(filter(is_stand_in, pool.cards)) - kept.keys())
    first_draft = deck = pool.draft(judge.worths(), kept)
    rivals = named_apart([in_order(each) for each in against])
    require_playable([deck, *rivals], rules)
    games = pool.shape.games // 3 if games is None else games
    rounds = Rounds(leader.game, games, seed, two_bots(bots), rules)
    rng = np.random.default_rng(derived_seed(seed, "drafts"))
    checking = int(games * _CHECKING)

    def side(of: Deck, place: int) -> Side:
        return Side(of, rounds.bots[place], {**judge.terms_of(of), ("side", f"bot {place}"): 1})

    def rival(number: int) -> Side:
        chosen = rivals[number % len(rivals)]
        return Side(chosen, rounds.bots[1], {("side", f"deck {chosen.name}"): 1})

    for number, size in enumerate(round_sizes(games - checking, _ROUNDS) if games else ()):
        if number == _OPEN_ROUNDS:
            judge.shortlist(kept)
        drafts = (pool.draft(worths, kept) for worths in judge.guesses(rng))
        pairs = [
            (side(next(drafts), 0), rival(k) if rivals else side(next(drafts), 1))
            for k in range(size)
        ]
        rounds.play(pairs, judge.regression, how)
        deck = pool.draft(judge.worths(), kept)
        if rounds.cancelled:
            checking = 0
            break
    picks = tuple(_picks(deck, kept, pool, judge))
    pairs = [(side(deck, 0), rival(k) if rivals else side(first_draft, 1)) for k in range(checking)]
    results = rounds.play(pairs, judge.regression, how)
    rate = win_rate(round(2 * sum(results)), len(results))
    refused = tuple(card for card in cards if suits(card, leader) and is_refused(card))
    names = tuple(each.name for each in rivals)
    return Build(rounds, replace(in_order(deck), name=leader.name), picks, names, rate, refused)


def _kept(
    keep: Iterable[CardDefinition] | Mapping[CardDefinition, int],
    leader: CardDefinition,
    rules: Rules,
) -> dict[CardDefinition, int]:
    kept = {}
    for card in keep:
        if card.game != leader.game:
            raise IllegalDeck(f"{card.id} cannot be kept: it is for another game than the Leader")
        usual = max(copies_allowed(card, leader, rules), 1)
        kept[card] = keep[card] if isinstance(keep, Mapping) else usual
    cards = tuple(Counter(kept).elements())
    for problem in rulebook(leader.game).check_deck(Deck(leader, cards), rules):
        if problem.card:
            raise IllegalDeck(problem.message)
    return {card: copies for card, copies in kept.items() if copies > 0}


def _candidates(
    leader: CardDefinition,
    cards: Sequence[CardDefinition],
    kept: Mapping[CardDefinition, int],
    rules: Rules,
    stand_ins: bool,
) -> Candidates:
    """Other colours are a last resort, in a game that allows them."""
    kept_ids = {card.id for card in kept}
    others = [card for card in cards if card.game == leader.game and card.id not in kept_ids]
    for chosen in ([card for card in others if suits(card, leader)], others):
        pool = Candidates(leader, [*kept, *chosen], rules, stand_ins_up_to=2 * stand_ins)
        main = zip(pool.cards, pool.copies, strict=True)
        held = sum(kept.get(card, most) for card, most in main if not pool.shape.is_side(card))
        if held >= pool.size:
            return pool
    raise TooFewCards(
        f"a deck has {pool.size} cards, and those that {leader.name} can have make only {held}: "
        "write more cards, or load more"
    )


def _picks(
    deck: Deck, kept: Mapping[CardDefinition, int], pool: Candidates, judge: CardWorths
) -> Iterator[Pick]:
    copies, held = Counter(deck.cards), pool.held(deck)
    for at in sorted(held, key=lambda at: (bool(pool.is_side[at]), pool.cards[at].cost, at)):
        card = pool.cards[at]
        yield Pick(card, copies[card], (*["kept"] * (card in kept), *judge.reasons(at, held)))
