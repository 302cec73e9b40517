"""Searches the orders in which a Main Phase's moves could be made, the most promising first."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count, islice
from typing import NamedTuple

from cardlang.interpreter.faces import Face
from cardlang.interpreter.game import Game
from cardlang.kernel.decisions import DONE, NO, YES, Option, option
from cardlang.playtest.bots.foresight import WON, Foresight, Line, Verdict
from cardlang.playtest.bots.measures import MOST_REPEATS, Move
from cardlang.playtest.bots.offers import WORTHWHILE, Key, Notes, Offer
from cardlang.playtest.bots.prospects import Prospect

_MOST_MOVES = 16
_LONGEST_LINE = 9
_UNTRIED = 2.0
"""What a move is hoped to gain before it has been tried."""
_SECOND_CHANCE = {"activate": 0.9, "play": 0.35}
"""What one that gained nothing is hoped to gain after other moves."""
_HOPELESS = -0.4
"""A card that stays in play, and yet loses this much by being played, is not tried again."""
_MOST_TRIES, _LAST_TRIES = 3, 2
_TRUST = 0.85
"""The share of the gains that are yet to be made on which a line is ranked. They seldom add up."""
_NEWS = 0.12
"""What it is worth to see a new card before the turn's resources are spent."""


@dataclass(slots=True, eq=False)
class Node:
    """A line of moves, and what could follow it."""

    line: Line
    verdict: Verdict
    parent: "Node | None" = None
    move: Move = ()
    """Empty for all the attacks that are left."""
    made: tuple[Key, ...] = ()
    news: float = 0
    """What its moves add besides: a little less for each, and more for seeing new cards early."""
    draws: bool = False
    moves: list[tuple[Key, Move]] = field(default_factory=list)
    tried: set[Key] = field(default_factory=set)
    wishes: list[Key] = field(default_factory=list)
    """The cards in hand that earlier moves have left too little to pay for."""
    after_attacks: dict[Move, "Node"] = field(default_factory=dict)
    attacks: Move = ()
    """Those that an empty move stands for."""

    @property
    def purse(self) -> int:
        return self.verdict.position.purse if self.verdict.position else 0

    def score(self, spare: int | None = None) -> float:
        return self.verdict.score(spare) + self.news

    def path(self) -> list["Node"]:
        return [*self.parent.path(), self] if self.parent else []


class Edge(NamedTuple):
    """A move that waits to be tried."""

    node: Node
    key: Key | None = None
    """Without one, the node's moves are yet to be listed."""
    move: Move = ()
    is_late: bool = False
    is_variant: bool = False
    """It has been tried with other answers, or in another order."""


class TurnSearch:
    def __init__(self, sight: Foresight, notes: Notes) -> None:
        self._sight, self._notes, self._offers = sight, notes, notes.offers
        self._queue: list[tuple[float, int, Edge]] = []
        self._order = count()
        self._reached: set[frozenset[tuple[Key, int]]] = set()
        self._trials = 0

    def best(self, trials: int) -> Node:
        """The end of the best line. Each new move is tried, and about `trials` more besides."""
        root = best = self.node(self._sight.start)
        firsts = [Edge(root, *each) for each in dict(reversed(root.moves)).items()]
        tried = [(edge, self._try(edge)) for edge in firsts if edge.key not in self._offers]
        for edge, child in tried:
            self._go_on(edge, child)
            best = child if child.score() > best.score() else best
        self._list(root)
        self._trials = 0
        while self._queue and best.score() < WON / 2:
            hope, _, edge = heappop(self._queue)
            if -hope <= best.score() + WORTHWHILE or self._trials >= trials:
                break
            if edge.key is None:
                self._list(edge.node)
            elif edge.is_variant or self._is_new(edge.node, edge.key):
                last = self._try(edge)
                self._go_on(edge, last)
                best = last if last.score() > best.score() else best
            else:  # the same moves in another order
                self._push(-hope - 0.3, edge._replace(is_variant=True))
        return self._completed(best)

    def _completed(self, node: Node) -> Node:
        """A search that ran out may have left a line short of moves that are known to gain."""
        for _ in range(_LAST_TRIES):
            edges = [
                (node.score(node.purse - max(offer.price, 0)) + offer.gain, place, offer)
                for place, (key, _) in enumerate(node.moves)
                if (offer := self._offers.get(key)) and offer.is_good and offer.price <= node.purse
                if self._is_new(node, key)
            ]
            if not edges or max(edges)[0] < node.score() - 0.2:
                break
            _, place, offer = max(edges)
            key, move = node.moves[place]
            is_late = offer.is_late and bool(_able(node))
            child = self._try(Edge(node, key, (*move, *offer.choices), is_late))
            node = child if child.score() > node.score() else node
        return node

    def _is_new(self, node: Node, key: Key) -> bool:
        """Whether these moves are yet to be tried together, or in an order that may well matter."""
        offer = self._offers.get(key)
        if offer and offer.price < 0:
            return key not in node.tried
        return _set_of((*node.made, key)) not in self._reached

    def node(self, line: Line, parent: Node | None = None, move: Move = ()) -> Node:
        node = Node(line, self._sight.verdict(line, keeps=True), parent, move)
        if parent:
            node.made, node.news = parent.made, parent.news
        self._find_moves(node)
        if parent:
            hand = [each.uid for each in line.game.state.piles[self._sight.outlook.player]["hand"]]
            held, left = [line.game.faces[uid] for uid in hand], {key for key, _ in node.moves}
            earlier = dict.fromkeys([*parent.wishes, *[key for key, _ in parent.moves]])
            node.wishes = [key for key in earlier if key[1] in held and key not in left]
        return node

    def hope(self, line: Line) -> float:
        """The score of a line's end, with the moves that are known to gain there."""
        node = Node(line, Verdict(None, 0))
        if self._offers and line.game.decision and line.game.decision.kind == "main":
            node.moves = list(self._moves(line.game))
        node.verdict = self._sight.verdict(line)
        return self._best_basket(node)

    def _find_moves(self, node: Node) -> None:
        game, start = node.line.game, self._sight.start.game
        is_on = node.verdict.position and game.state.turn == start.state.turn
        if is_on and len(node.made) < _LONGEST_LINE:
            node.moves = list(islice(self._moves(game, node), _MOST_MOVES))

    def _moves(self, game: Game, node: Node | None = None) -> Iterator[tuple[Key, Move]]:
        """Plain attacks are no moves: every position plans its own."""
        decision, sight = game.decision, self._sight
        assert decision
        if decision.player != sight.outlook.player:
            return
        cards, prospect = game.state.cards, sight.outlook.scale.prospect
        heeded: dict[int, list[Option]] = {}
        for choice in decision.options:
            action, uid, _, number = choice
            if uid is None or uid not in sight.outlook.known:
                continue
            card, face = cards[uid], game.faces[uid]
            if action == "attack":
                if prospect(face).heeds_attack:
                    heeded.setdefault(uid, []).append(choice)
            elif action == "give":
                lacking = prospect(face).asks - len(card.given)
                if 0 < lacking <= sight.measures.purse_of(game, card.owner):
                    yield (action, uid, None, lacking), (choice,) * lacking
            elif card.zone == "hand":
                yield (action, face, None, number), (choice,)
            elif self._notes.made[choice] < MOST_REPEATS:
                yield (action, uid, (card.rested, card.flipped), number), (choice,)
        for uid, attacks in heeded.items() if node else ():
            for choice in self._aims(game, node, attacks):
                kind = cards[choice.target or 0].zone == "leader"
                yield ("attack", uid, len(cards[uid].given), kind), (choice,)

    def _aims(self, game: Game, node: Node | None, attacks: list[Option]) -> list[Option]:
        """At the target that the position plans; and at the other kind, if its text minds."""
        assert node and node.verdict.position
        planned = node.verdict.position.attacks(min(node.purse, 3))
        aims = {option("attack", each.attacker, each.target) for each in planned}
        first = next((each for each in attacks if each in aims), attacks[0])
        if first is attacks[0] and self._text(node, first).heeds_target:
            by_power = sorted(attacks[1:], key=lambda each: game.faces[each.target or 0].power)
            return [first, *by_power[:1]]
        return [first]

    # Trials

    def _try(self, edge: Edge) -> Node:
        assert edge.key
        sight, key = self._sight, edge.key
        parent = edge.node
        if edge.is_late:
            parent = self._after_attacks(parent, self._attacks_before(parent, key))
        decision = parent.line.game.decision
        if not (decision and parent.verdict.position and edge.move[0] in decision.options):
            return edge.node
        self._trials += 1
        edge.node.tried.add(key)
        child = self.node(sight.after(parent.line, edge.move), parent, edge.move)
        child.made += (key,)
        child.news -= WORTHWHILE
        self._reached.add(_set_of(child.made))
        child.draws = _unknown(child, sight) > _unknown(parent, sight)
        child.news += _NEWS * child.draws * min(child.purse + 1, 5) / 5 / len(child.made)
        price, left = parent.purse - child.purse, min(parent.purse, child.purse)
        gain = child.score(left) - edge.node.score(left)
        if key[0] == "activate":
            refund = self._text(parent, edge.move[0]).refund
            if refund > 0 and self._spent(parent) < refund + 2:
                price = min(price, -refund)  # there was too little to set active
        if self._owned(child) < self._owned(parent):
            self._notes.drains[key] = edge.move
        offer = Offer(gain, price, edge.is_late)
        if edge.is_variant:
            self._notes.add_variant(key, offer, edge.move)
        else:
            self._notes.add(key, offer, is_first_move=not edge.node.made)
        return child

    def _text(self, node: Node, choice: Option) -> Prospect:
        return self._sight.outlook.scale.prospect(node.line.game.faces[choice.card or 0])

    def _spent(self, node: Node) -> int:
        piles = node.line.game.state.piles[self._sight.outlook.player]
        return len(piles[self._sight.measures.purse]) - node.purse

    def _owned(self, node: Node) -> int:
        piles = node.line.game.state.piles[self._sight.outlook.player]
        return sum([len(piles[zone]) for zone in self._sight.measures.resources])

    def _go_on(self, edge: Edge, child: Node) -> None:
        if child is edge.node or child.verdict.position is None:
            return
        if (more := self._owned(child) - self._owned(edge.node)) > 0:
            self._spend_surplus(child, more)
        hope = _tempered(self._best_basket(child), child.score())
        if edge.move[0].action == "play" and self._text(edge.node, edge.move[0]).listens:
            for key, move in child.moves:
                if key[0] == "activate":  # it may set the new card off
                    self._push(hope + _UNTRIED, Edge(child, key, move))
        if any(key not in self._offers for key, _ in child.moves):
            self._push(hope + _UNTRIED, Edge(child))
        elif child.moves:
            self._push(hope + 0.7, Edge(child))
        if not edge.is_variant:
            self._vary(edge, child, hope)

    def _spend_surplus(self, node: Node, more: int) -> None:
        """Resources that would be taken back, or are more than enough, are cheap to give up."""
        hope = self._best_basket(node) + min(0.5 * more, _UNTRIED)
        for key, move in dict(reversed(node.moves)).items():
            offer = self._offers.get(key)
            if offer and key in self._notes.drains:
                self._push(hope, Edge(node, key, self._notes.drains[key], is_variant=True))
            elif offer and key[0] == "attack":  # its text may ask for them
                self._push(hope - 0.5, Edge(node, key, (*move, YES), is_variant=True))

    def _vary(self, edge: Edge, child: Node, hope: float) -> None:
        """Queues the same move with other answers, and after the attacks."""
        assert edge.key
        node, line = edge.node, child.line
        offer, usual = self._offers[edge.key], _tempered(self._best_basket(node), node.score())
        is_first = offer.tries == 1
        if self._is_for_defence(edge.key):
            hope = child.score()
        elif is_first:  # a poor result is as likely the fault of a hunch as of the move
            hope = max(hope, usual) + 0.4
        for rank, (place, other) in enumerate(line.others[:4]):
            is_declined = line.answers[place] in (NO, DONE)
            doubt = 0.1 * rank + 0.25 * (other.card is not None) - 0.6 * is_declined
            move = (*line.answers[:place], other)
            self._push(hope - doubt, edge._replace(move=move, is_variant=True))
        if edge.is_late or edge.key[0] not in ("play", "activate"):
            return
        if taken := _able(node) - _able(child):
            self._notes.takes[edge.key] = taken
        text = self._text(node, edge.move[0])
        if (taken or (is_first and text.likes_late)) and (
            attacks := self._attacks_before(node, edge.key)
        ):
            late = edge._replace(is_late=True, is_variant=True)
            if any(each.card in taken for each in attacks):
                self._push(hope + 1.0, late)
            elif text.likes_late:
                self._push(usual + 0.25, late)

    def _attacks_before(self, node: Node, key: Key) -> Move:
        return _sure_attacks(node, self._notes.takes.get(key, set()))

    def _after_attacks(self, node: Node, attacks: Move) -> Node:
        if attacks not in node.after_attacks:
            line, made = node.line, []
            for attack in attacks:
                if line.game.decision and attack in line.game.decision.options:
                    line = self._sight.after(line, (attack,))
                    made.append(attack)
            after = node.after_attacks[attacks] = self.node(line, node) if made else node
            if made:
                self._trials += 1
                after.news, after.attacks = node.news - WORTHWHILE, tuple(made)
        return node.after_attacks[attacks]

    # Hopes

    def _push(self, hope: float, edge: Edge) -> None:
        heappush(self._queue, (-hope, next(self._order), edge))

    def _best_basket(self, node: Node) -> float:
        return max([total for total, _, _ in self._baskets(node)])

    def _list(self, node: Node) -> None:
        baskets = self._baskets(node)
        best, depth = max([total for total, _, _ in baskets]), 0.02 * len(node.made)
        for key, move in dict(reversed(node.moves)).items():
            offer = self._offers.get(key)
            if offer is None:
                self._push(best + _UNTRIED, Edge(node, key, move))
                continue
            if key in node.tried and not offer.is_late:
                continue
            if offer.is_good:
                alone = node.score(max(node.purse - max(offer.price, 0), 0)) + offer.gain
                hope = _tempered(self._hope_with(node, baskets, key, offer), alone)
                hope += 0.15 + _eagerness(key, offer)
            elif self._is_for_defence(key) or self._is_given_up(key, offer):
                continue
            else:
                hope = (node.score() + best) / 2 + max(offer.gain, -0.2 * offer.tries)
                hope += _SECOND_CHANCE.get(key[0], 0.2)
            is_late = offer.is_late and bool(_able(node))
            self._push(hope + depth, Edge(node, key, (*move, *offer.choices), is_late))

    def _is_given_up(self, key: Key, offer: Offer) -> bool:
        stays = isinstance(key[1], Face) and self._sight.measures.stays(key[1])
        return offer.tries > _MOST_TRIES or (key[0] == "play" and stays and offer.gain < _HOPELESS)

    def _is_for_defence(self, key: Key) -> bool:
        face = key[1]
        return isinstance(face, Face) and bool(self._sight.outlook.scale.prospect(face).counter)

    def _hope_with(
        self, node: Node, baskets: list[tuple[float, int, tuple[Key, ...]]], key: Key, offer: Offer
    ) -> float:
        if offer.price < 0:  # it is made once there is enough to set active
            best = max([total for total, _, keys in baskets if key in keys], default=node.score())
            return best - 0.2 * max(-offer.price - self._spent(node), 0)
        hopes = [node.score(max(node.purse - offer.price, 0)) + offer.gain]
        for total, spent, keys in baskets:
            if key in keys:
                hopes.append(total)
            elif (left := node.purse - spent - offer.price) >= 0:
                hopes.append(total + offer.gain + node.score(left) - node.score(node.purse - spent))
        return max(hopes)

    def _baskets(self, node: Node) -> list[tuple[float, int, tuple[Key, ...]]]:
        """For each sum spent, the offers that would gain most if their gains added up."""
        purse = node.purse
        baskets: dict[int, tuple[float, tuple[Key, ...]]] = {0: (0, ())}
        known = [(offer, key) for key, _ in node.moves if (offer := self._offers.get(key))]
        if any(offer.price < 0 for offer, _ in known):
            known += [(offer, key) for key in node.wishes if (offer := self._offers.get(key))]
        for offer, key in sorted(known, key=lambda each: each[0].price):
            for spent, (gain, keys) in list(baskets.items()) if offer.is_good else ():
                price, total = spent + offer.price, gain + offer.gain
                if price <= purse and (price not in baskets or total > baskets[price][0]):
                    baskets[price] = total, (*keys, key)
        most = purse + self._spent(node) if min(baskets) < 0 else purse
        return [
            (gain + node.score(min(purse - spent, most)), spent, keys)
            for spent, (gain, keys) in baskets.items()
        ]


def _tempered(hope: float, sure: float) -> float:
    return sure + _TRUST * (hope - sure)


def _eagerness(key: Key, offer: Offer) -> float:
    """Of moves that belong to one plan, cards are played first, and the attacks come last."""
    kind = {"play": 0.03, "attack": -0.03}.get(key[0], 0)
    return kind - 0.06 * offer.is_late


def _set_of(keys: tuple[Key, ...]) -> frozenset[tuple[Key, int]]:
    return frozenset(Counter(keys).items())


def _able(node: Node) -> set[int]:
    """The cards that have yet to attack."""
    swings = node.verdict.position.front.swings if node.verdict.position else ()
    return {swing.attacker for swing in swings if not swing.is_made}


def _sure_attacks(node: Node, doomed: set[int]) -> Move:
    """Those that would be made whatever is left to give, and those that risk nothing."""
    position = node.verdict.position
    if not (position and (able := _able(node))):
        return ()
    plan = {each.attacker: each.target for each in position.attacks(0) if each.attacker in able}
    for attacker, power, ((target, wall), *_), *_ in position.front.swings:
        is_safe = attacker in doomed or node.line.game.state.cards[attacker].zone == "leader"
        if attacker in able and is_safe and position.can_reach(power, wall):
            plan.setdefault(attacker, target)
    return tuple([option("attack", *each) for each in plan.items()])


def _unknown(node: Node, sight: Foresight) -> int:
    hand = node.line.game.state.piles[sight.outlook.player]["hand"]
    return sum([card.uid not in sight.outlook.known for card in hand])
