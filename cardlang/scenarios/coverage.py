"""Finds the abilities that no scenario ran."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from cardlang.formats.diagnostics import Diagnostic
from cardlang.formats.entries import Entry
from cardlang.games import rulebook
from cardlang.interpreter.game import Game
from cardlang.kernel.events import Noted
from cardlang.kernel.state import Card
from cardlang.language import nodes as n
from cardlang.language.problems import Problem
from cardlang.scenarios.model import Result, Scenario
from cardlang.scenarios.runner import run_scenario

_Ran = set[tuple[str, n.Ability]]
"""Abilities, each with its card's id."""

_RUNNABLE = (n.Keyword, n.Activated, n.Triggered, n.Replacement, n.Permanent)


@dataclass(frozen=True, slots=True)
class CoverageReport:
    abilities: int
    missed: tuple[Diagnostic, ...]
    """A warning at each ability that did not run."""

    @property
    def ran(self) -> int:
        return self.abilities - len(self.missed)

    def as_json(self) -> dict[str, object]:
        missed = [diagnostic.as_json() for diagnostic in self.missed]
        return {"abilities": self.abilities, "ran": self.ran, "missed": missed}


class Coverage:
    """Runs scenarios, and keeps count of what ran in those that pass."""

    def __init__(self) -> None:
        self._ran: _Ran = set()

    def run(self, scenario: Scenario) -> Result:
        watcher = _Watcher()
        result = run_scenario(scenario, watcher.observe)
        if result.ok:
            self._ran |= watcher.ran
        return result

    def report(self, entries: Iterable[Entry]) -> CoverageReport:
        """Text that is refused, and text about names or deck building, is not counted."""
        abilities = [found for entry in entries for found in self._abilities(entry)]
        return CoverageReport(len(abilities), tuple(filter(None, abilities)))

    def _abilities(self, entry: Entry) -> Iterator[Diagnostic | None]:
        for side in entry.texts if entry.card else ():
            reading = rulebook(entry.game).read(side.text, entry.category, entry.glossary)
            for ability, span in zip(reading.abilities or (), reading.spans, strict=False):
                if (entry.id, ability) in self._ran:
                    yield None
                elif isinstance(ability, _RUNNABLE):
                    missed = Problem("not-run", "no scenario ran this ability", *span, "warning")
                    yield entry.locate(missed, side)


class _Watcher:
    def __init__(self) -> None:
        self.ran: _Ran = set()
        self._game: Game | None = None
        self._events_seen = 0

    def observe(self, game: Game) -> None:
        start = self._events_seen if game is self._game else 0  # an illegal step plays on a fork
        self._game, self._events_seen = game, len(game.events)
        for event in game.events[start:]:
            if isinstance(event, Noted) and event.cards:
                self._note(game, event)
        for card in game.state.cards:
            if game.faces[card.uid].abilities and not game.is_negated(card.uid):
                self._permanents(game, card)

    def _add(self, game: Game, uid: int, index: int) -> None:
        face = game.faces[uid]
        self.ran.update((face.definition.id, each) for each in face.abilities[index : index + 1])

    def _note(self, game: Game, note: Noted) -> None:
        uid, resolving = note.cards[0], rulebook(game.name).resolving_keywords
        if note.what == "ability":
            self._add(game, uid, note.numbers[0])
        for index, ability in enumerate(game.faces[uid].abilities):
            name = ability.name if isinstance(ability, n.Keyword) else ""
            used_by = "block" if name == "Blocker" else "attack"
            if name and name not in resolving and note.what == used_by:
                self._add(game, uid, index)

    def _permanents(self, game: Game, card: Card) -> None:
        face = game.faces[card.uid]
        in_play = card.zone in game.zones_in_play
        for static in face.statics if in_play else face.distant_statics.get(card.zone, ()):
            if static.entries(game, card.uid):
                self._add(game, card.uid, static.index)
