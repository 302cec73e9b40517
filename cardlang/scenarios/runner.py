"""Runs scenarios, and tells what led to each failure."""

from collections import deque

from cardlang.formats.diagnostics import InputError
from cardlang.formats.source import Paths
from cardlang.records.narration import narrate
from cardlang.scenarios.driver import driver
from cardlang.scenarios.fields import Field
from cardlang.scenarios.files import Cards, load_scenarios
from cardlang.scenarios.model import Position, Result, Scenario, Step
from cardlang.scenarios.names import PLAYERS, RESERVED, Names
from cardlang.scenarios.step_play import Observer, Play, Refused, Way

_MOST_WAYS = 100


def run_scenarios(paths: Paths, cards: Cards = ()) -> list[Result]:
    """Run every scenario in these files and folders. `cards` lie over each file's `sets`."""
    return [run_scenario(scenario) for scenario in load_scenarios(paths, cards)]


def run_scenario(scenario: Scenario, observe: Observer | None = None) -> Result:
    """`observe` is shown the game at the start, and after every answer."""
    if scenario.position is None:
        return Result(scenario, scenario.errors)
    usual = Way()
    first = _attempt(scenario, scenario.position, observe, usual)
    ways = deque(() if first.ok else usual.others())
    for _ in range(_MOST_WAYS):
        if not ways:
            break
        way = ways.popleft()
        if (result := _attempt(scenario, scenario.position, observe, way)).ok:
            return result
        ways += way.others()
    return first


def _attempt(scenario: Scenario, position: Position, observe: Observer | None, way: Way) -> Result:
    game = position.start(ask_forced=True)
    start = len(game.events)
    if observe:
        observe(game)
    no_wishes = Field(scenario.steps[0].field.document, (), None)
    play = Play(game, driver(position.game).choices(no_wishes, position.names), observe)
    try:
        play.settle()  # defeat is checked on the given position, and a card may have a say in it
        for step in scenario.steps:
            if step.must_be_illegal:  # no other way is sought, which might fail on purpose
                play = Play(game.fork(), step.choices, observe)
            else:
                play = Play(game, step.choices, observe, way)
            _run_step(step, play)
    except InputError as error:
        events = narrate(play.game, start, players=PLAYERS, labels=_labels(position.names))
        return Result(scenario, error.diagnostics, tuple(events), play.game)
    return Result(scenario, game=game)


def _run_step(step: Step, play: Play) -> None:
    try:
        step.move(play)
        play.choices.require_all_done(play.game)
    except Refused:
        if step.must_be_illegal:
            return
        raise
    if step.must_be_illegal:
        raise step.field.error("legal-step", "expected the rules to refuse this, but they allow it")
    play.choices.require_all_used(play.game)


def _labels(names: Names) -> dict[int, str]:
    """The narration says whose a card is, so `p1.leader` is just "Leader"."""
    return {uid: "Leader" if name in RESERVED else name for uid, name in names.by_uid.items()}
