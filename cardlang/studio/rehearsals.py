"""A card in a position, with some moves made: it can be changed, played on, and saved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from cardlang.cards import CardDefinition
from cardlang.errors import CardlangError
from cardlang.formats.diagnostics import InputError
from cardlang.formats.library import Library
from cardlang.interpreter.game import Game
from cardlang.kernel.decisions import Option
from cardlang.records.narration import narrate
from cardlang.scenarios import Position, Result, position_from, run_scenario, scenario_from
from cardlang.scenarios.driver import driver
from cardlang.studio import positions
from cardlang.studio.furniture import furniture
from cardlang.studio.positions import Given
from cardlang.studio.transcript import Step, Transcript
from cardlang.trials import Run
from cardlang.trials.observations import facts_of, outcome_of
from cardlang.trials.scripts import THE_CARD, spelt


@dataclass(frozen=True, slots=True)
class Rehearsal:
    card: CardDefinition
    library: Library
    rules: Mapping[str, Any]
    given: Given
    """In the regular shape."""
    steps: Sequence[Step]
    after: Game
    story: Sequence[str]
    contrast: Sequence[str] = ()
    """What would be otherwise without the ability."""
    refusal: str = ""
    """Why the moves could not be made in this position."""

    @classmethod
    def of(
        cls, run: Run, card: CardDefinition, library: Library, rules: Mapping[str, Any]
    ) -> "Rehearsal":
        given, story = positions.regular(run.given, card.game), run.narration()
        made = cls(card, library, rules, given, run.steps, run.after, story, run.contrast())
        if any("illegal" in step for step in run.steps):  # the run stopped within that move
            return replace(made, after=made.moved_to(given).after)
        return made

    @property
    def before(self) -> Game:
        return self._position(self.given).start(ask_forced=True)

    def moved_to(self, given: Given) -> "Rehearsal":
        """The same moves in another position. Raises InputError if it is not a position."""
        start = self._position(given).start(ask_forced=True)
        result = self._run(given, [*self.steps, {"expect": {"winner": "none"}}])
        troubles = [found.message for found in result.diagnostics if found.code != "wrong-fact"]
        moved = replace(self, given=given, contrast=())
        if troubles or result.game is None:
            return replace(moved, after=start, story=(), refusal=troubles[0])
        story = narrate(result.game, len(start.events))
        return replace(moved, after=result.game, story=story, refusal="")

    def rewound(self) -> "Rehearsal":
        """With no move made yet."""
        return replace(self, steps=(), after=self.before, story=(), contrast=(), refusal="")

    def scenario(self, name: str, answers: Sequence[Option] = ()) -> dict[str, Any]:
        """The moves, then these answers, and what came of them. It has been run, and passes."""
        game = self.card.game
        given = positions.labelled(self.given, game)
        names = self._position(given).names
        transcript = Transcript(self.after.fork(), names, furniture(game).write)
        transcript.play(answers)
        ending = transcript.game
        if ending.decision and ending.decision.kind != "main":
            raise CardlangError("finish this move first: a scenario ends between moves")
        given = positions.unlabelled(given, game, transcript.used)
        if self.library.get(self.card.id) == self.card:
            given = positions.with_cards(given, game, self._by_id)
        moves = [*(() if self.refusal else self.steps), *transcript.steps]
        for flat in (True, False):
            steps = [*(spelt(m, flat) for m in moves), {"expect": self._expected(given, ending)}]
            if self._run(given, steps).ok:
                return {"name": name, "given": positions.short(given, game), "steps": steps}
        raise CardlangError(
            "a scenario cannot say these moves: within one move, it gives every choice of a kind "
            "the same answer. Undo, and choose otherwise"
        )

    def _expected(self, given: Given, ending: Game) -> dict[str, Any]:
        position = self._position(given)
        expected = outcome_of(ending, position.names, position.start())
        if own := facts_of(ending, position.names).get(THE_CARD):
            expected[THE_CARD] = {k: own[k] for k in ("zone", "power")} | expected.get(THE_CARD, {})
        return expected or {"winner": "none"}

    def _by_id(self, zone: str, card: dict[str, Any]) -> dict[str, Any]:
        """So that the scenario goes on testing the set's card as it changes."""
        if card.get("as") != THE_CARD:
            return card
        kept = ("as", *driver(self.card.game).cards.states)
        return {"card": self.card.id} | {key: card[key] for key in kept if key in card}

    def _position(self, given: Given) -> Position:
        game = self.card.game
        try:
            return position_from(positions.short(given, game), self.library, game, self.rules)
        except InputError as error:
            raise CardlangError(error.diagnostics[0].message) from error

    def _run(self, given: Given, steps: Sequence[Step]) -> Result:
        data = {"given": positions.short(given, self.card.game), "steps": list(steps)}
        rules = {"rules": dict(self.rules)} if self.rules else {}
        return run_scenario(scenario_from(data | rules, self.library, self.card.game))
