"""A card in a position, with some moves made: it can be changed, played on, and saved."""

from collections.abc import Iterator, Mapping, Sequence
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
from cardlang.scenarios.reader import NO_CHECK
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
    control: CardDefinition
    """The card without the ability that is tried."""
    library: Library
    rules: Mapping[str, Any]
    given: Given
    """In the regular shape."""
    planned: Sequence[Step]
    steps: Sequence[Step]
    """The planned moves, as far as this position allows their choices."""
    after: Game
    story: Sequence[str]
    contrast: Sequence[str] = ()
    """What would be otherwise without the ability."""
    refusal: str = ""
    """Why the moves could not be made in this position."""

    @classmethod
    def of(
        cls,
        run: Run,
        card: CardDefinition,
        control: CardDefinition,
        library: Library,
        rules: Mapping[str, Any],
    ) -> "Rehearsal":
        given, told = positions.regular(run.given, card.game), (run.narration(), run.contrast())
        made = cls(card, control, library, rules, given, run.steps, run.steps, run.after, *told)
        if any("illegal" in step for step in run.steps):  # the run stopped within that move
            return replace(made, after=made.moved_to(given).after)
        return made

    @property
    def before(self) -> Game:
        return self._position(self.given).start(ask_forced=True)

    def moved_to(self, given: Given) -> "Rehearsal":
        """The same moves in another position. Raises CardlangError if it is not a position."""
        given = positions.with_printed(given, self.card.game, THE_CARD, self.given)
        position = self._position(given)
        start = position.start(ask_forced=True)
        moved = replace(self, given=given, contrast=())
        refusal = ""
        for steps in _loosened(self.planned):
            result = self._run(given, [*steps, NO_CHECK])
            troubles = [found for found in result.diagnostics if found.code != "wrong-fact"]
            if result.game and not troubles:
                story = narrate(result.game, len(start.events))
                return replace(moved, steps=steps, after=result.game, story=story, refusal="")
            refusal = "a card that they use is no longer there"
            if result.game:
                refusal = _with_names(troubles[0].message, position, start)
        return replace(moved, steps=(), after=start, story=(), refusal=refusal)

    def rewound(self) -> "Rehearsal":
        """With no move made yet."""
        return replace(self, steps=(), after=self.before, story=(), contrast=(), refusal="")

    def scenario(self, name: str, answers: Sequence[Option] = ()) -> dict[str, Any]:
        """The moves, then these answers, and what came of them, with the card named by its id.

        It has been run: it passes, and without the ability it fails.
        """
        game = self.card.game
        if self.library.get(self.card.id) != self.card:
            raise CardlangError("a scenario tests the card in the set: save it, and try it again")
        given = positions.labelled(self.given, game)
        names = self._position(given).names
        transcript = Transcript(self.after.fork(), names, furniture(game).write)
        transcript.play(answers)
        ending = transcript.game
        if ending.decision and ending.decision.kind != "main":
            raise CardlangError("finish this move first: a scenario ends between moves")
        given = positions.unlabelled(given, game, transcript.used)
        given = positions.with_cards(given, game, self._by_id)
        for flat in (True, False):
            moves = [spelt(move, flat) for move in (*self.steps, *transcript.steps)]
            steps = self._with_checks(given, moves, ending)
            if not self._run(given, steps).ok:
                continue
            if self._run(given, steps, self.control).ok:
                raise CardlangError(
                    "this would pass without the ability too, so it tests nothing. Change the "
                    "position, or play on until the ability has made a difference"
                )
            return {"name": name, "given": positions.short(given, game), "steps": steps}
        raise CardlangError(
            "a scenario cannot say these moves: within one move, it gives every choice of a kind "
            "the same answer. Undo, and choose otherwise"
        )

    def _with_checks(self, given: Given, moves: Sequence[Step], ending: Game) -> list[Step]:
        """At the end, what the moves changed. There and on the way, what the ability changed."""
        position, steps = self._position(given), list[Step]()
        names = position.names

        def after(count: int, card: CardDefinition | None) -> list[Game]:
            result = self._run(given, [*moves[:count], NO_CHECK], card)
            is_made = all(found.code == "wrong-fact" for found in result.diagnostics)
            return [result.game] if result.game and is_made else []

        for count, move in enumerate(moves):
            pair = after(count, None) + after(count, self.control)
            if len(pair) == 2 and (so_far := outcome_of(pair[0], names, pair[1])):
                steps.append({"expect": so_far})
            steps.append(move)
        expected = outcome_of(ending, names, position.start(), *after(len(moves), self.control))
        if own := facts_of(ending, names).get(THE_CARD):
            expected[THE_CARD] = {k: own[k] for k in ("zone", "power")} | expected.get(THE_CARD, {})
        return [*steps, {"expect": expected} if expected else NO_CHECK]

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

    def _run(
        self, given: Given, steps: Sequence[Step], instead: CardDefinition | None = None
    ) -> Result:
        """`instead` takes the place of the card that is tried."""
        data = {"given": positions.short(given, self.card.game), "steps": list(steps)}
        rules = {"rules": dict(self.rules)} if self.rules else {}
        scenario = scenario_from(data | rules, self.library, self.card.game)
        if instead and (position := scenario.position):
            placements = tuple(
                replace(each, definition=instead) if each.definition.id == instead.id else each
                for each in position.placements
            )
            scenario = replace(scenario, position=replace(position, placements=placements))
        return run_scenario(scenario)


def _loosened(steps: Sequence[Step]) -> Iterator[Sequence[Step]]:
    """The moves; then with a refused one allowed; then less one choice of cards, or all."""
    yield steps
    if any("illegal" in step for step in steps):
        yield [step.get("illegal", step) for step in steps]
    for at, step in enumerate(steps):
        picks = step["pick"] if isinstance(step.get("pick"), list) else []
        for index in range(len(picks)) if picks[1:] else ():
            fewer = step | {"pick": picks[:index] + picks[index + 1 :]}
            yield [*steps[:at], fewer, *steps[at + 1 :]]
    if any("pick" in step for step in steps):
        yield [{key: value for key, value in step.items() if key != "pick"} for step in steps]


def _with_names(message: str, position: Position, game: Game) -> str:
    """A refusal reads "LABEL cannot VERB LABEL: WHY"."""
    move, colon, why = message.partition(": ")
    uids = position.names.uids if colon else {}
    words = (game.printed(uids[word]).name if word in uids else word for word in move.split(" "))
    return " ".join(words) + colon + why
