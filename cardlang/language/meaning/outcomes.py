"""Resolves what speaks of an earlier step's outcome: dice, coins, declarations and markers."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from cardlang.language import nodes as n
from cardlang.language.filters import EACH_CARD
from cardlang.language.meaning.questions import QuestionResolver
from cardlang.language.parsing import surface as s
from cardlang.language.problems import Refusal

_THAT_MANY = n.Count((s.Mention("done"),))
_SOURCES = {
    "result": "die",
    "heads": "coin",
    "tails": "coin",
    "declared": "cost",
    "marked": "marker",
}
_NOT_YET = {
    "die": "no die has been rolled", "coin": "no coin has been flipped",
    "marker": "no marker has been put or removed",
}  # fmt: skip


class Outcome(NamedTuple):
    step: n.Step
    tick: int
    actors: frozenset[object]


class OutcomeResolver(QuestionResolver):
    outcomes: Mapping[str, Outcome] = MappingProxyType({})
    """The latest of each sort: `die`, `coin`, `marker`, or what was declared."""
    last_number: n.Named | None = None
    """What "that many" is, if the last step left a number and no cards."""
    marked: tuple[n.Target, str] | None = None
    """The card whose markers were last spoken of, and their name."""

    def leave_outcome(self, sort: str, step: n.Step, number: str = "") -> None:
        earlier = self.outcomes.get(sort)
        actors = frozenset({self.actor}) | (earlier.actors if earlier else frozenset())
        self.outcomes = {**self.outcomes, sort: Outcome(step, self.tick(), actors)}
        self.last_number = n.Named(number) if number else None

    def _outcome(self, sort: str) -> Outcome:
        if sort not in self.outcomes:
            sought = "category" if sort == "kind" else sort
            raise Refusal("unbound-reference", _NOT_YET.get(sort, f"no {sought} has been declared"))
        self.depend_on(self.outcomes[sort].tick)
        return self.outcomes[sort]

    def _Roll(self, node: n.Roll) -> n.Roll:
        roll = replace(node, count=self.visit(node.count))
        self.leave_outcome("die" if roll.sides else "coin", roll, "result" * bool(roll.sides))
        return roll

    def _Declare(self, node: n.Declare) -> n.Declare:
        self.leave_outcome(node.aspect, node, "declared" * (node.aspect == "cost"))
        return node

    def _Declared(self, node: n.Declared) -> n.Declared:
        self._outcome(node.aspect)
        return node

    def _Named(self, node: n.Named) -> n.Named:
        if node.name not in _SOURCES:
            return node
        actors = self._outcome(_SOURCES[node.name]).actors
        player = node.player and self.player(node.player)
        if node.name in ("declared", "marked") or (
            actors == {player or min(actors, key=str)} != {n.Player.BOTH}
        ):
            return n.Named(node.name)
        if player is None and self.actor is not n.Player.YOU:
            player = self.acting
        if player in (None, *s.ANYONE) or (
            player in s.SIDES and actors.isdisjoint({player, n.Player.BOTH})
        ):
            raise Refusal("unclear-player", "it is not clear whose result this is")
        return n.Named(node.name, player)

    def _OneCoin(self, node: s.OneCoin) -> n.Named:
        if getattr(self._outcome("coin").step, "count", 1) != 1:
            raise Refusal("missing-number", f"say how many {node.name}")
        return self._Named(node)

    def _Marked(self, node: s.Marked) -> n.Named:
        if node.marker not in ("", getattr(self._outcome("marker").step, "name", "")):
            raise Refusal("unbound-reference", f"no {node.marker} marker has just been moved")
        return self._Named(node)

    def _Count(self, node: n.Count) -> n.Amount:
        if node == _THAT_MANY and self.last_number:
            return self._Named(self.last_number)
        return super()._Count(node)

    def _Compare(self, node: n.Compare) -> n.Compare:
        bound = super()._Compare(node)
        match bound, self.outcomes.get("die"):
            case n.Compare(n.Named("result"), _, int(number)), (n.Roll(int(dice), int(sides)), *_):
                if not dice <= number <= dice * sides:
                    message = f"the result is from {dice} to {dice * sides}"
                    raise Refusal("out-of-range", message)
        return bound

    def _Matches(self, node: n.Matches) -> n.Matches:
        bound = super()._Matches(node)
        for item in bound.filters:
            self.speak_of_markers(bound.cards, getattr(item, "stat", ""))
        return bound

    def _StatOf(self, node: n.StatOf) -> n.StatOf:
        bound = super()._StatOf(node)
        self.speak_of_markers(bound.cards, bound.stat)
        return bound

    def speak_of_markers(self, cards: n.Target, stat: str) -> None:
        if (name := n.marker_in(stat)) is not None and cards != EACH_CARD:
            is_choice = isinstance(cards, n.Select) and cards.label
            self.marked = (
                n.Ref("that", label=getattr(cards, "label", "")) if is_choice else cards,
                name,
            )
