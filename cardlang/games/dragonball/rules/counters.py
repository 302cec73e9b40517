"""Counter timings (4, 9). Each counter opens the next, so a chain resolves newest first."""

from cardlang.games.dragonball.rules import stacks
from cardlang.games.dragonball.rules.usable_skills import begin, usable_options
from cardlang.interpreter import tolls
from cardlang.interpreter.card_steps import conclude
from cardlang.interpreter.game import Game
from cardlang.interpreter.happenings import Happening
from cardlang.interpreter.negation import can_be_negated
from cardlang.kernel.decisions import PASS, Decision, Option
from cardlang.kernel.events import MarkersChanged, Noted
from cardlang.kernel.machine import Frame, Instruction, Program
from cardlang.kernel.state import Card
from cardlang.language.nodes import MARKERS, SUBJECT, Limit, Mark, StatOf
from cardlang.language.tree import walk

HAS_MARKERS = "has markers"
"""In `frame.values` of a play: the Unison has been given its markers before it arrives."""


def open_window(
    game: Game, timings: tuple[str, ...], subject: Card, player: int, markers: int = 0
) -> None:
    """Let `player` answer what the `subject` card is doing with one [Counter].

    `markers` are those that it is being played with.
    """
    game.push(_WINDOW, player, subject.uid, timings=timings, markers=markers)


def _offer(game: Game, frame: Frame) -> None:
    options = usable_options(game, frame.player, frame.values["timings"], "counter")
    frame.answer = PASS
    if options or game.ask_forced:  # not to be asked would show what a hand lacks
        game.ask(frame, Decision(frame.player, "counter", (PASS, *options), frame.source))


def _answer(game: Game, frame: Frame) -> None:
    if frame.answer != PASS:
        answered = len(game.stack) - 2
        running = begin(game, frame.answer)
        running.cards[SUBJECT] = (frame.source,)
        running.values["answers"] = answered
        if frame.values["markers"] and _speaks_of_markers(game, frame.answer):
            game.stack[answered].values[HAS_MARKERS] = True
            game.emit(MarkersChanged(frame.source, frame.values["markers"], ""))


def _speaks_of_markers(game: Game, choice: Option) -> bool:
    assert choice.card is not None and choice.number is not None
    steps = getattr(game.faces[choice.card].abilities[choice.number], "steps", ())
    return any(
        isinstance(node, Mark) or (isinstance(node, Limit | StatOf) and node.stat == MARKERS)
        for node in walk(steps)
    )


def can_play(game: Game, frame: Frame, card: Card) -> bool:
    """Whether this card, in no area, is the frame's own [Counter], or the play that it answers."""
    is_answered = card.uid in frame.cards.get(SUBJECT, ())
    return (card.uid == frame.source or is_answered) and "counter" in frame.values.get("skills", ())


def _close(game: Game, frame: Frame) -> None:
    """A [Counter] that has not played itself after all goes to the Drop like any other."""
    game.stack.pop()
    used = None if frame.answer.card is None else game.state.cards[frame.answer.card]
    if used and used.zone == "resolving":
        stacks.drop(game, [used], why="fail")


_WINDOW: Program = (_offer, _answer, _close)


def pay_tolls(game: Game, frame: Frame) -> None:
    frame.values["short"] = False
    activation = Happening(frame.source, frame.player, skills=frame.values["skills"])
    tolls.charge(game, ("ability",), activation)


def let_opponent_answer(game: Game, frame: Frame) -> None:
    if frame.values["short"]:
        frame.values["negated"] = True
        return
    open_window(game, ("counter_counter",), game.state.cards[frame.source], 1 - frame.player)


def unless_negated(game: Game, frame: Frame) -> None:
    if frame.values.get("negated"):
        frame.pc = len(frame.program) - 1


def negating(timing: str) -> Instruction:
    """Negates the [Counter] that this one answers, if it is of that timing."""

    def negate(game: Game, frame: Frame) -> None:
        done = _negate(game, frame, timing)
        conclude(frame, done, done)

    return negate


def _negate(game: Game, frame: Frame, timing: str) -> bool:
    answered = game.stack[frame.values["answers"]] if "answers" in frame.values else None
    if answered is None or timing not in answered.values.get("skills", ()):
        return False
    if not can_be_negated(game, frame, game.state.cards[answered.source]):
        return False
    answered.values["negated"] = True
    game.emit(Noted("counter_negated", frame.player, (answered.source,)))
    return True
