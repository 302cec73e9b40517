"""Tries groups of cards for a loop, and keeps what is needed to tell one and to play it again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from cardlang.cards import CardDefinition
from cardlang.formats.diagnostics import InputError
from cardlang.interpreter.game import Game
from cardlang.loops.proofs import Kind, Proof
from cardlang.loops.search import Search
from cardlang.loops.steps import scenario_of
from cardlang.loops.tables import Table, tables
from cardlang.records.narration import story

_MOST_LINES = 24
_MARGIN = 40


@dataclass(frozen=True)
class Loop:
    cards: tuple[CardDefinition, ...]
    table: Table
    proof: Proof
    seed: int

    @property
    def kind(self) -> Kind:
        return self.proof.kind

    @property
    def gains(self) -> tuple[str, ...]:
        return self.proof.gains

    def play(self) -> Game:
        """A game that has been round the loop a few times, or has ended in it."""
        game = replace(self.table.position(), seed=self.seed).start()
        for answer in self.proof.answers:
            game.answer(answer)
        return game

    def narration(self) -> list[str]:
        """One round or, of a forced loop, how it begins."""
        start, end = self.proof.span
        lines = [line.text for line in story(self.play(), start) if line.event < end]
        return lines[:_MOST_LINES] + ["..."] * (len(lines) > _MOST_LINES)

    def scenario(self) -> dict[str, Any] | None:
        """One that plays the loop and expects what comes of it; None if no scenario can say it."""
        name = "A loop of " + ", ".join(card.name for card in self.cards)
        return scenario_of(name, self.table, self.proof.answers, self.seed)

    def as_json(self) -> dict[str, Any]:
        return {
            "cards": [card.id for card in self.cards], "kind": str(self.kind),
            "gains": list(self.gains), "narration": self.narration(),
        }  # fmt: skip


class Finding(NamedTuple):
    loop: Loop | None = None
    goes_round: bool = False
    error: str = ""


def examine(
    cards: Sequence[CardDefinition], rules: Mapping[str, Any], seed: int, steps: int
) -> Finding:
    goes_round, finite, error, is_tried = False, None, "no position could be built", False
    try:
        for at, table in enumerate(tables(cards, rules)):
            try:
                search, is_tried = _search(table, seed), True
            except InputError as refusal:  # the builder made up a card that cannot be
                error = refusal.diagnostics[0].message
                continue
            proof = search.run(steps // (4 if table.is_provoked else 1 + (at > 0)))
            goes_round |= search.goes_round
            if proof:
                loop = _pared(Loop(tuple(cards), table, proof, seed), 2 * search.steps + _MARGIN)
                if proof.kind is not Kind.FINITE:
                    return Finding(loop)
                finite = finite or loop
    except Exception as fault:  # one group's trouble must not keep the others from their turn
        error, is_tried = f"{type(fault).__name__}: {fault}", False
    return Finding(finite, goes_round, "" if is_tried else error)


def _search(table: Table, seed: int) -> Search:
    position = replace(table.position(), seed=seed)
    return Search(position, frozenset(position.names.uids[label] for label in table.cards))


def _pared(loop: Loop, steps: int) -> Loop:
    """Without the cards whose text can be struck out, and leave a loop as good."""
    for card in loop.cards:
        blank = replace(card, text="", back=card.back and replace(card.back, text=""))
        if len(loop.cards) == 1:
            break
        copies = {label: blank if it == card else it for label, it in loop.table.cards.items()}
        table = loop.table._replace(cards=copies)
        proof = _search(table, loop.seed).run(steps)
        if proof and (proof.kind is not Kind.FINITE or loop.kind is Kind.FINITE):
            loop = Loop(tuple(it for it in loop.cards if it != card), table, proof, loop.seed)
    return loop
