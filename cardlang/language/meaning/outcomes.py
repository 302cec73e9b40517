"""Resolves what speaks of an earlier step's outcome: dice, coins, declarations and markers."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from cardlang.language import nodes as n
from cardlang.language.filters import EACH_CARD, counts_markers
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
    step: n.Step | None
    tick: int
    actors: frozenset[object]


class OutcomeResolver(QuestionResolver):
    outcomes: Mapping[str, Outcome] = MappingProxyType({})
    """The latest of each sort: `die`, `coin`, `marker`, or what was declared."""
    last_number: n.Named | None = None
    """What "that many" is, if the last step left a number and no cards."""
    marked: tuple[n.Target, str] | None = None
    """The card whose markers were last spoken of, and their name."""

    def leave_outcome(self, sort: str, step: n.Step | None, number: str = "") -> None:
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

    def _Reroll(self, node: s.Reroll) -> n.Step:
        roll = self._outcome("die").step
        if not isinstance(roll, n.Roll) or roll.count != 1:
            raise Refusal(
                "unbound-reference", "only a die that this ability rolled alone is rerolled"
            )
        return self._Roll(roll)

    def _Declared(self, node: n.Declared) -> n.Declared:
        """Another ability of the card may have declared it."""
        if node.aspect in self.outcomes:
            self._outcome(node.aspect)
        return node

    def _JustDeclared(self, node: s.JustDeclared) -> n.Filter:
        said = [each.step for each in self.outcomes.values() if isinstance(each.step, n.Declare)]
        aspect = node.aspect or (said[0].aspect if len(said) == 1 else "name")
        self._outcome(aspect)
        return (
            n.Limit("cost", "==", n.Named("declared")) if aspect == "cost" else n.Declared(aspect)
        )

    def trigger_on(self, said: s.Events, is_yet_to_happen: bool = False) -> s.Events:
        for event in said[:1] if len({(each.happens, each.name) for each in said}) == 1 else ():
            if event.happens == "roll":
                self.leave_outcome(event.name, None, "result" * (event.name == "die"))
            elif event.happens in ("mark", "unmark"):
                self.leave_outcome("marker", n.Mark(n.This(), 0, name=event.name), "marked")
        return super().trigger_on(said, is_yet_to_happen)

    def _Named(self, node: n.Named) -> n.Named:
        if node.name not in _SOURCES or (node.name == "declared" and "cost" not in self.outcomes):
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
        if bound.cards == n.This() and counts_markers(bound) and not self.known:
            self.this()
        return bound

    def speak_of_markers(self, cards: n.Target, stat: str) -> None:
        if (name := n.marker_in(stat)) is not None and cards != EACH_CARD:
            is_choice = isinstance(cards, n.Select) and cards.label
            self.marked = (
                n.Ref("that", label=getattr(cards, "label", "")) if is_choice else cards,
                name,
            )
