"""One player's side of the table as a turn begins, in numbers that name no card."""

from collections.abc import Iterable, Mapping, Set
from copy import copy
from itertools import chain
from typing import NamedTuple

from cardlang.interpreter import previews
from cardlang.interpreter.faces import Listener
from cardlang.interpreter.game import Game
from cardlang.kernel.machine import Frame
from cardlang.kernel.state import Card
from cardlang.language import nodes as n
from cardlang.playtest.bots.deck_lists import DeckList, finisher_of
from cardlang.playtest.bots.prospects import Reserve, is_steady, lives_of, worth_of
from cardlang.playtest.bots.scales import Scale

_SOONER = 0.5
"""Life must be taken in the end, so only a part of what it sets off is gained by the hit."""
_FEW_FIGHTERS = 4
_MOST_FIGHTERS = 12
"""Of a larger army, only the first take part in the reckoning of battles."""


class Outlook(NamedTuple):
    """What one player brings to the judging of a position."""

    player: int
    known: Set[int]
    """The cards that count for what they are. A trial's others are guesses."""
    decks: tuple[DeckList, DeckList]
    scale: Scale


class Fighter(NamedTuple):
    uid: int
    power: int
    lasting_power: int
    """In its player's turn, without the effects that will end."""
    stake: float
    """What a hit would take from it."""
    keywords: frozenset[str]
    rested: bool
    is_armed: bool


class Side:
    def __init__(
        self, game: Game, player: int, outlook: Outlook, spared: Set[int], later: Mapping[int, int]
    ) -> None:
        """The `spared` cards count as active. `later` has powers that differ in the next turn."""
        scale, piles = outlook.scale, game.state.piles[player]
        measures = scale.measures
        self.deck = outlook.decks[player]
        self.life, self.hand = len(piles["life"]), len(piles["hand"])
        self.purse = measures.purse_of(game, player)
        self.incomes = measures.incomes(game, player)
        foes_hand = len(game.state.piles[1 - player]["hand"])
        self.burn = outlook.decks[1 - player].burn(foes_hand + 1)
        """The chance that the opponent's text will take one of its Life cards."""
        self.material = scale.counts(self.life, self.burn, self.hand, len(piles["deck"]))
        self._ramp = 0
        self.fighters: dict[int, Fighter] = {}
        """The Leader first."""
        self.reserves: list[Reserve] = []
        self.guard = 0.0
        """The steps of power that its cards can add in defence, at no price."""
        self.solace = _SOONER * self.deck.luck(scale)
        """What text gives back for a hit on the Leader."""
        self._read_board(game, player, scale, spared, later)
        self.leader = next(iter(self.fighters.values()))
        is_own = player == outlook.player
        held = [card for card in piles["hand"] if card.uid in outlook.known]
        self.unseen = unseen = self.hand - len(held)
        cards = chain(held, *[piles[zone] for zone in measures.board])
        self.material += self.deck.piles(game, scale, [game.faces[card.uid] for card in cards])
        self.finisher = self.deck.finisher(self.incomes[0], unseen + 1 - is_own) if unseen else None
        if held:
            self._read_hand(game, held, scale)
        if unseen:
            guard, walls = unseen * self.deck.guard, unseen * self.deck.wall
            self.material += scale.weigh(cards=unseen, unseen=unseen, guard=guard, walls=walls)
            self.guard += guard
            if not is_own and walls >= 1:
                self.reserves.append(Reserve(1, min(round(walls), 4), False))
        self.reserves.sort(key=lambda each: (each.price / each.steps, not each.is_free))
        crowd = max(len(self.fighters) - _FEW_FIGHTERS, 0)
        self.material += scale.weigh(crowd=crowd, **measures.holdings(game, player, self._ramp))
        self.card_worth = scale.next_card(self.hand, self.deck.guard, self.deck.wall)
        """Of one more unseen card in its hand."""

    def guard_with(self, purse: int) -> float:
        """With the defences that so many resources pay for."""
        guard = self.guard
        for price, steps, _, _ in self.reserves:
            if price <= purse:
                purse, guard = purse - price, guard + steps
        return guard

    def _read_board(
        self, game: Game, player: int, scale: Scale, spared: Set[int], later: Mapping[int, int]
    ) -> None:
        measures, piles, subjects = scale.measures, game.state.piles[player], game.subjects()
        mourners = [
            (listener, uid)
            for listener, uid in game.board.triggers.get("ko", ())
            if not listener.only_itself and game.contexts[uid].player == player
        ]
        lives = self.life, len(game.state.piles[1 - player]["life"])
        for zone in ("leader", *measures.board):
            is_leader = zone == "leader"
            for card in piles[zone]:
                uid = card.uid
                face = game.faces[uid]
                power = lasting = face.power
                keywords = useful = face.keywords
                if uid in subjects:
                    power, keywords = game.shown_power(card), game.keywords(card)
                    lasting, useful = power - _passing_power(game, card), keywords
                    if player != game.state.turn_player:  # they end before it attacks again
                        passing = _passing(game, card, "keyword")
                        useful -= (keywords & measures.attack_keywords).intersection(passing)
                other = later.get(uid, lasting)
                if player != game.state.turn_player:
                    lasting, other = other, lasting
                usual = (2 * lasting + other + face.power) // 4
                text = scale.prospect(face)
                works = is_leader or not text.gates or hold(game, card, text.gates)
                worth = scale.body(face, usual, useful, is_leader, works)
                self._ramp += text.ramp * works
                if card.flipped or card.markers or card.under:
                    worth += scale.weigh(
                        flipped=card.flipped, markers=min(card.markers, 8), under=bool(card.under)
                    )
                self.material += worth
                if text.readied and len(card.given) >= text.asks:
                    self.material += scale.weigh(readied=text.readied)
                if text.solace and (is_leader or len(card.given) >= text.asks):
                    self.solace += _SOONER * text.solace
                if text.answers:
                    self._offer(game, card, text.answers, 0)
                if (is_leader or measures.fights(face)) and len(self.fighters) < _MOST_FIGHTERS:
                    rested = card.rested and uid not in spared
                    parting = text.parting
                    if parting:
                        parting += scale.lives(text.parting_lives, *lives)
                    stake = measures.stake_of(card, worth - 0.8 * parting)
                    if mourners and not is_leader:
                        stake -= 0.8 * _mourning(game, card, mourners, scale, lives)
                    self.fighters[uid] = Fighter(
                        uid, power, lasting, stake, keywords, rested, not text.is_disarmed
                    )
                    if not (rested or measures.boosts):
                        self.guard += measures.guard_of(face, zone) / measures.step

    def _read_hand(self, game: Game, hand: list[Card], scale: Scale) -> None:
        subjects, plays, guard = game.subjects(), [], 0
        for card in hand:
            face = game.faces[card.uid]
            held = scale.held(face)
            cost = game.stat(card, "cost") if card.uid in subjects else face.cost
            self.material += held.worth
            guard += held.guard
            plays.append((held.merit, cost, bool(held.guard or held.prospect.counter)))
            if held.prospect.counter:
                self._offer(game, card, (held.prospect.counter,), cost)
            if cost <= self.incomes[0] and (found := finisher_of(face, held.prospect)):
                self.finisher = found
        self.guard += guard / scale.measures.step
        self.material += scale.plays(plays, self.incomes)

    def _offer(self, game: Game, card: Card, reserves: Iterable[Reserve], cost: int) -> None:
        is_past = card.owner == game.state.turn_player  # its defence was in the turn before
        for reserve in reserves:
            conditions = filter(is_steady, reserve.conditions) if is_past else reserve.conditions
            if reserve.steps > 0 and hold(game, card, conditions):
                self.reserves.append(reserve._replace(price=cost) if cost else reserve)


def hold(game: Game, card: Card, conditions: Iterable[n.Condition]) -> bool:
    """Whether these conditions of the card's text are met, as far as can be told."""
    for condition in conditions:
        test = previews.tests(condition, type(game))[1]
        if test and not test(game, game.contexts[card.uid]):
            return False
    return True


def _mourning(
    game: Game, card: Card, mourners: list[tuple[Listener, int]], scale: Scale,
    lives: tuple[int, int],
) -> float:  # fmt: skip
    """What its player's other cards would gain if this one were knocked out in battle."""
    rival = game.state.piles[1 - card.owner]["leader"][0]
    loss = game.happening(card, Frame((), rival.owner, rival.uid, "battle"), game.terms.discard)
    return sum(
        [
            max(worth_of(listener.routine.node, scale.measures.step), 0)
            + scale.lives(lives_of(listener.routine.node), *lives)
            for listener, uid in mourners
            if uid != card.uid and listener.pattern(game, game.contexts[uid], loss)
        ]
    )


def later_powers(game: Game, scale: Scale) -> dict[int, int]:
    """The lasting power of each card in the other player's turn, if text makes any differ."""
    texts = [scale.prospect(game.faces[uid]) for _, uid in game.board.statics]
    if game.reshapes or not any(text.minds_turn for text in texts):
        return {}
    zones, state = ("leader", *scale.measures.board), game.state
    twin = copy(game)
    twin.state = copy(state)
    twin.state.turn_player = 1 - state.turn_player
    twin.changed = True
    return {
        card.uid: twin.shown_power(card) - twin.bonus(card, "power") - _passing_power(twin, card)
        for piles in state.piles
        for zone in zones
        for card in piles[zone]
    }


def _passing_power(game: Game, card: Card) -> int:
    return sum([each for each in _passing(game, card, "power") if isinstance(each, int)])


def _passing(game: Game, card: Card, aspect: str) -> list[int | str | None]:
    """What the card has from effects that will end."""
    return [
        each.value
        for each in game.state.modifiers
        if each.card == card.uid and each.aspect == aspect and each.era == card.era
        if each.ends not in ("never", "game_end")
    ]
