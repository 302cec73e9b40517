"""Plays on from a position, likely moves first, until it comes back no worse off."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from itertools import count

from cardlang.interpreter.game import Game
from cardlang.kernel.decisions import END_TURN, Option
from cardlang.kernel.state import NO_CARD
from cardlang.language import nodes as n
from cardlang.language.tree import walk_with_quotes
from cardlang.loops import proofs
from cardlang.loops.flows import BATTLE
from cardlang.loops.proofs import FREE_MOMENTS, WAYS_OUT, Kind, Move, Proof
from cardlang.loops.standings import Standing, likeness, standing
from cardlang.records.endless_loops import looping_cards
from cardlang.scenarios import Position

_ROUNDS, _MOST_ROUNDS = 25, 300
_FAR_FETCHED = 4.0


@dataclass
class _Node:
    game: Game
    helpers: frozenset[int]
    parent: "_Node | None" = None
    move: Move | None = None

    @cached_property
    def standing(self) -> Standing:
        return standing(self.game, self.helpers)

    @cached_property
    def question(self) -> Hashable:
        asked, game = self.game.decision, self.game
        assert asked
        if asked.kind in FREE_MOMENTS:
            return asked.kind, asked.player, game.state.turn
        return asked.kind, id(asked.about), len(asked.chosen), len(game.stack)

    @cached_property
    def sorts(self) -> dict[Hashable, list[Option]]:
        """The options, with those that are alike together."""
        assert self.game.decision
        sorts: dict[Hashable, list[Option]] = {}
        for option in self.game.decision.options:
            sorts.setdefault(proofs.sort_of(self.game, option), []).append(option)
        return sorts

    def path(self) -> Iterator[tuple["_Node", Move]]:
        """Each earlier node, the latest first, with the move that was made there."""
        node = self
        while node.parent and node.move:
            yield node.parent, node.move
            node = node.parent


class Search:
    """`real` are the uids of the cards under suspicion."""

    def __init__(self, position: Position, real: frozenset[int]) -> None:
        self.start, self.real = position.start(), real
        faces = self.start.faces
        self.helpers = frozenset(u for u, face in enumerate(faces) if face.has_text) - real
        texts = tuple(dict.fromkeys(faces[uid].abilities for uid in real))
        said = list(walk_with_quotes(texts))
        heard = {it.happens for it in said if isinstance(it, n.When)}
        timings = {timing for it in said for timing in getattr(it, "timings", ())}
        heard |= {it.happens for key, it in self.start.terms.timings.items() if key in timings}
        is_in_battle = bool(heard & {*BATTLE, "combo", "rest"} or timings & {"activate_battle"})
        zones = {zone for it in said if isinstance(it, n.Group) for zone in it.zones}
        self._is_of_use = {
            "attack": is_in_battle or any(getattr(it, "state", "") == "active" for it in said),
            "give": "given" in heard | zones,
            "combo": "combo" in heard | zones,
            "end_turn": bool(heard & {"turn_end", "turn_start", "main_start", "attacked"})
            or "counter" in timings or n.Turn(n.Player.OPPONENT) in said
            or any(isinstance(it, n.When) and it.player == n.Player.OPPONENT for it in said)
            or "on_opponents_attack" in timings,
        }  # fmt: skip
        places = {it.zone for it in said if isinstance(it, n.Place)}
        self._is_for_plays = "play" in heard or "hand" in places
        self._is_for_battles = "activate_battle" in timings or "combo" in heard
        self._leader = self.start.state.piles[0]["leader"][0].uid
        # A condition such as "50 or fewer markers" can end what looked endless until then.
        limits = [getattr(it, "right", getattr(it, "amount", 0)) for it in said]
        highest = max((it // 1000 or it for it in limits if isinstance(it, int)), default=0)
        self._rounds = min(_ROUNDS + highest, _MOST_ROUNDS)
        self.goes_round = False
        """Whether some round came back to where it began, with nothing gained."""
        self.steps = 0
        self._seen: set[Hashable] = set()
        self._refuted: Counter[Hashable] = Counter()

    def run(self, steps: int) -> Proof | None:
        """A finite run is kept only until something better is found."""
        queue: list[tuple[float, int, _Node, Move]] = []
        order, finite, cost = count(), None, 0.0
        node = _Node(self.start.fork(), self.helpers)
        while self.steps < steps:
            game = node.game
            proofs.advance(game)
            if proofs.is_endless(game) and self.helpers.isdisjoint(looping_cards(game.events)):
                since = len(node.parent.game.events) if node.parent else len(self.start.events)
                return Proof(Kind.FORCED, tuple(game.answers), (since, len(game.events)))
            if game.decision and self._is_new(node):
                for proof in self._proofs(node):
                    if proof.kind is not Kind.FINITE:
                        return proof
                    finite = finite or proof
                for price, move in self._moves(node):
                    heappush(queue, (cost + price, next(order), node, move))
            if not queue:
                break
            cost, _, parent, move = heappop(queue)
            node = _Node(parent.game.fork(), self.helpers, parent, move)
            node.game.answer(move.option)
            self.steps += 1 + (len(node.game.events) - len(parent.game.events)) // 20
        return finite

    def _is_new(self, node: _Node) -> bool:
        game = node.game
        if not game.decision or game.decision.kind not in FREE_MOMENTS:
            return True
        (means, gains, piles), lasting = node.standing, game.state.modifiers
        position = (
            node.question, frozenset(means.items()), frozenset(gains.items()), (*piles.values(),),
            frozenset((it.aspect, it.value, likeness(game, it.card)) for it in lasting),
            frozenset((sort, len(options)) for sort, options in node.sorts.items()),
            likeness(game, int(game.state.marks.get("attacker", NO_CARD))),
        )  # fmt: skip
        is_new = position not in self._seen
        self._seen.add(position)
        if not is_new and not self.goes_round:
            earlier = (it for it, _ in node.path() if it.question == node.question)
            self.goes_round = any(it.standing == node.standing for it in earlier)
        return is_new

    def _proofs(self, node: _Node) -> Iterator[Proof]:
        assert node.game.decision
        moves: list[Move] = []
        is_chain = node.game.decision.kind not in FREE_MOMENTS
        for earlier, move in node.path():
            moves.insert(0, move)
            if move.option == END_TURN or (is_chain and move.kind in FREE_MOMENTS):
                return
            if move.kind == "main" and (node.game.decision.kind, node.game.state.turn_player) != (
                "main",
                0,
            ):
                return
            if earlier.question != node.question or not node.standing.covers(earlier.standing):
                continue
            is_forced = is_chain and not any(each.can_decline for each in moves)
            sorts = frozenset(each.sort for each in moves)
            if (is_forced or node.standing.gains_over(earlier.standing)) and self._refuted[
                sorts
            ] < 2:
                self._refuted[sorts] += 1
                self.steps += 2 * len(moves)
                if proof := proofs.prove(earlier.game, moves, self.helpers, self._rounds):
                    yield proof

    def _moves(self, node: _Node) -> Iterator[tuple[float, Move]]:
        game, decision = node.game, node.game.decision
        assert decision
        can_decline = any(each in decision.options for each in WAYS_OUT)
        can_decline |= decision.kind in ("amount", "option")
        path = list(node.path()) if decision.kind in FREE_MOMENTS else []
        before = next((it for it, _ in path if it.question == node.question), None)
        for place, (sort, options) in enumerate(node.sorts.items()):
            # Of copies, a spent one is the one to take out of play, and the oldest can attack.
            option = (
                max(options, key=lambda it: proofs.wear(game, it)) if options[1:] else options[0]
            )
            if option == END_TURN and game.state.turn > self.start.state.turn:
                continue
            if decision.kind not in FREE_MOMENTS:
                price = self._price_of_choice(game, option, place) * (len(node.sorts) > 1)
            else:
                price = self._price_of_action(game, option)
                if before and len(options) > len(before.sorts.get(sort, ())):
                    price /= 3  # in a loop, each move makes way for the next
                price += sum(move.sort == sort for _, move in path) * (option not in WAYS_OUT)
            yield price, Move(decision.kind, option, sort, can_decline)

    def _price_of_action(self, game: Game, option: Option) -> float:
        if not self._is_of_use.get(option.action, True):
            return _FAR_FETCHED
        if option.card is None:
            return 1.0 if option == END_TURN else 0.0
        if option.action == "activate" and option.card in self.helpers:
            return 0.5
        if option.action == "attack" and self._is_for_battles and option.card == self._leader:
            return 0.2
        is_aside = option.target is not None and game.state.cards[option.target].zone != "leader"
        is_suspect = option.card in self.real or option.card >= len(self.start.faces)
        is_plain = not (is_suspect or option.card in self.helpers)
        is_plain &= game.state.cards[option.card].zone != "leader"
        if option.action == "play" and not self._is_for_plays:
            is_aside = game.faces[option.card].kind in game.terms.playable
        return 1.0 + is_plain + 1.5 * is_aside + (option.action == "attack") / 2

    def _price_of_choice(self, game: Game, option: Option, place: int) -> float:
        if option in WAYS_OUT:
            return 0.8
        if option.card is None:
            return min(place, 3) * 0.4
        card = game.state.cards[option.card]
        if card.zone not in game.zones_in_play and card.zone in game.terms.table:
            return 0.0 if card.rested else 0.6
        return 0.1 if option.card in self.real else 0.4 + 0.3 * card.owner
