"""The instructions that open and close an ability, whatever its steps are."""

from typing import TYPE_CHECKING

from cardlang.interpreter.choices import SHOWN
from cardlang.interpreter.faces import Routine
from cardlang.interpreter.happenings import Happening
from cardlang.interpreter.queries import HOST
from cardlang.interpreter.snapshots import THIS
from cardlang.kernel.decisions import NO, YES, Decision
from cardlang.kernel.events import Concealed, Noted, Shown
from cardlang.kernel.machine import Frame, Instruction
from cardlang.kernel.state import BOTH_PLAYERS, NO_CARD
from cardlang.language import nodes as n

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game


def offering(routine: Routine, optional: bool) -> Instruction:
    is_triggered = isinstance(routine.node, n.Triggered)

    def opening(game: "Game", frame: Frame) -> None:
        frame.answer = YES
        if routine.skills:
            frame.values["skills"] = routine.skills
        if frame.values.get("committed"):
            return
        is_open = "replacing" in frame.values or can_begin(game, routine, frame)
        if not is_open or (optional and game.must_stop):
            frame.answer = NO
        elif optional or (is_triggered and _is_hidden(game, routine, frame)):
            asked = Decision(frame.player, "optional", (YES, NO), frame.source, routine.node)
            game.ask(frame, asked)

    return opening


def _is_hidden(game: "Game", routine: Routine, frame: Frame) -> bool:
    """Whether the ability works from where the other player cannot see its card."""
    if game.state.cards[frame.source].known == BOTH_PLAYERS or frame.cards.get(THIS) == ():
        return False
    return bool(routine.skills or routine.zones) or _follows_card(routine)


def _follows_card(routine: Routine) -> bool:
    """Whether what happens to its own card sets it off, as being drawn can."""
    return any(n.This() in event.subject for event in getattr(routine.whole, "events", ()))


def _activation(routine: Routine, frame: Frame, timing: str) -> Happening:
    return Happening(frame.source, frame.player, timing=timing, skills=routine.skills)


def can_begin(game: "Game", routine: Routine, frame: Frame, timing: str = "") -> bool:
    """Whether the ability's conditions hold, nothing forbids it, and its cost can be paid."""
    if not (frame.values.get("unconditional") or game.is_ready(routine, frame)):
        return False
    timing = timing or frame.values.get("timing", "")
    is_barred = (timing or routine.skills) and ("cannot", "ability") in game.effects()
    if is_barred and game.forbids("ability", _activation(routine, frame, timing)):
        return False
    return routine.payable is None or routine.payable(game, frame)


def announcing(routine: Routine) -> Instruction:
    def announce(game: "Game", frame: Frame) -> None:
        if frame.answer == NO:
            game.stack.pop()
            return
        if _is_hidden(game, routine, frame):
            game.emit(Shown((frame.source,), BOTH_PLAYERS))
            frame.cards[SHOWN] = (frame.source,)
        if "replacing" not in frame.values:
            game.notice_states()
        if (host := game.state.cards[frame.source].host) != NO_CARD:
            frame.cards[HOST] = (host,)
        held = game.faces[frame.source].abilities[routine.index : routine.index + 1]
        if routine.whole and not (held and held[0] is routine.whole):
            game.past_abilities += ((len(game.events), routine.whole),)
        game.emit(Noted("ability", frame.player, (frame.source,), (routine.index,)))
        timing = frame.values.get("timing", "")
        if timing or routine.skills:
            game.notice("ability", _activation(routine, frame, timing))

    return announce


def note_start(game: "Game", frame: Frame) -> None:
    frame.values["events"] = len(game.events)


def note_if_idle(index: int) -> Instruction:
    def note(game: "Game", frame: Frame) -> None:
        if frame.values["events"] == len(game.events):
            game.idle_runs += ((frame.source, index),)

    return note


def close(game: "Game", frame: Frame) -> None:
    state = game.state
    cards = [state.cards[uid] for uid in frame.cards.get(SHOWN, ())]
    audiences = [(card, state.audience(card.zone, card.owner)) for card in cards]
    exposed = [c.uid for c, seen in audiences if c.known != seen != BOTH_PLAYERS and not c.face_up]
    if exposed:
        game.emit(Concealed(tuple(exposed)))
    game.stack.pop()
