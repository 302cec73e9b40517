"""Plays a script with the scenario driver, making the choices that its sketch planned."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from cardlang.errors import CardlangError
from cardlang.formats.diagnostics import InputError
from cardlang.interpreter.choices import hidden_card
from cardlang.interpreter.game import Game
from cardlang.interpreter.happenings import Happening
from cardlang.interpreter.outcomes import declared_word
from cardlang.interpreter.triggers import settle
from cardlang.kernel.decisions import DONE, NO, YES, Decision, Option
from cardlang.kernel.state import NO_CARD
from cardlang.language.parsing.tokens import name_key
from cardlang.scenarios import Position, scenario_from
from cardlang.scenarios.model import Step
from cardlang.scenarios.names import PLAYERS, token_key
from cardlang.scenarios.reader import NO_CHECK
from cardlang.scenarios.step_play import Handler, Observer, Play, Refused
from cardlang.trials.pieces import TOKENS, Piece, Unbuildable
from cardlang.trials.scripts import THE_CARD, Script
from cardlang.trials.sketch import Sketch
from cardlang.trials.tracer import Runaway, Tracer


@dataclass(slots=True)
class Performance:
    script: Script
    position: Position
    game: Game
    """As the last move left it."""
    start: int
    """The first event after those that set the position up."""
    steps: list[dict[str, Any]] = field(default_factory=list)
    """The moves that were made, with their choices."""
    refused: str = ""
    """Why the last of them was not allowed, if it was not."""
    acted: set[int] = field(default_factory=set)
    """The ids of the card's abilities that began, and of its actions that caused an event."""
    failure: str = ""
    loop: str = ""
    """`endless`, or `stoppable` for a loop that a player could go on with for ever."""
    is_announced: bool = False
    """It began with a happening that no move brings about, and so no scenario can hold it."""


def perform(sketch: Sketch, script: Script, observe: Observer | None = None) -> Performance:
    """`observe` is shown the game at the start, and after every answer."""
    steps = [*script.moves, NO_CHECK]
    data = {"rules": sketch.rules, **script.words, "given": script.given, "steps": steps}
    scenario = scenario_from(data, game=sketch.stager.game)
    if scenario.position is None:
        raise Unbuildable(scenario.errors[0].message)
    # The very definition, not one read back from its fields, so that its AST is the planned one.
    uid, placements = scenario.position.names.uids[THE_CARD], list(scenario.position.placements)
    placements[uid] = replace(placements[uid], definition=script.card)
    position = replace(scenario.position, placements=tuple(placements))
    game = position.start(ask_forced=True)
    done = Performance(
        script, position, game, len(game.events), is_announced=bool(sketch.announced)
    )
    game.fixed_rolls = tuple(roll for throw in sketch.throws for roll in throw.rolls())
    with Tracer(game, uid, sketch.gained) as tracer:
        try:
            if observe:
                observe(game)
            if sketch.announced:
                _announce(game, sketch.announced, script.seat)
                _Player(done, sketch, scenario.steps[-1], observe).settle()
            for move, step in zip(script.moves, scenario.steps, strict=False):
                if game.outcome is None:
                    done.steps.append(dict(move))
                    _Player(done, sketch, step, observe).make(step)
        except Refused as refusal:
            done.refused = refusal.diagnostics[0].message
        except (Runaway, RecursionError):
            done.loop = "endless"
        except InputError as error:
            if error.diagnostics[0].code != "endless-step":  # the script is at fault, not the card
                raise Unbuildable(str(error)) from error
            done.loop = "endless"
        except CardlangError as error:
            done.failure = str(error)
        except Exception as error:  # a fault in the engine, which is what a trial is there to find
            done.failure = f"{type(error).__name__}: {error}"
    if game.outcome and game.outcome.reason == "endless loop":
        done.loop = "endless"
    elif tracer.had_to_stop:
        done.loop = done.loop or "stoppable"
    done.acted = tracer.acted
    return done


def _announce(game: Game, kind: str, player: int) -> None:
    """Set off what happens before any position: the start of the game, or a Leader's placing."""
    leader = game.state.piles[player]["leader"][0]
    placing = Happening(leader.uid, player, to="leader")
    game.notice(kind, placing if kind == "move" else Happening(NO_CARD, player))
    game.decision = None
    game.stack[-1].pc -= 1
    settle(game, game.stack[-1])
    game.run()


class _Player(Play):
    """Answers as the sketch wishes, and writes down in the step whatever is not the default."""

    def __init__(self, done: Performance, sketch: Sketch, step: Step, observe: Observer | None):
        rolls = done.game.fixed_rolls
        super().__init__(done.game, step.choices, observe)
        self.game.fixed_rolls = rolls
        self.sketch = sketch
        self.script = done.script
        self.written = done.steps[-1] if done.steps else {}
        self._asking: tuple[object, ...] = ()
        self._taken: set[tuple[int, Piece]] = set()
        self._events = 0
        self.placed = len(done.position.placements)

    def make(self, step: Step) -> None:
        rolls = self.game.fixed_rolls
        step.move(self)
        if used := rolls[: len(rolls) - len(self.game.fixed_rolls)]:
            self.written["rolls"] = list(used)

    def settle(self, handlers: Mapping[str, Handler] | None = None) -> None:
        own: dict[str, Handler] = dict.fromkeys(self.choices.among_cards, self._pick)
        own |= {"optional": self._consent, "option": self._option, "number": self._number}
        own["declare"] = self._declaration
        super().settle({**own, **(handlers or {})})

    def _consent(self, decision: Decision) -> Option:
        if id(decision.about) not in self.sketch.declines or decision.source is None:
            return YES
        self.written["decline"] = [self.names.of(decision.source, self.game)]
        return NO

    def _option(self, decision: Decision) -> Option:
        wanted = self.sketch.options.get(id(decision.about), [1])
        if wanted != [1]:
            self.written["option"] = wanted if wanted[1:] else wanted[0]
        wishes = (each for each in decision.options if each.number in wanted)
        return next(wishes, DONE if DONE in decision.options else decision.options[0])

    def _declaration(self, decision: Decision) -> Option:
        wanted = name_key(self.sketch.declared.get(getattr(decision.about, "aspect", ""), ""))
        chosen = max(decision.options, key=lambda each: name_key(declared_word(each)) == wanted)
        self.written.setdefault("declare", []).append(declared_word(chosen))
        return chosen

    def _number(self, decision: Decision) -> Option:
        chosen = min(decision.options, key=lambda o: abs((o.number or 0) - self.sketch.number))
        self.written["number"] = chosen.number
        return chosen

    def _pick(self, decision: Decision) -> Option:
        offered = {hidden_card(self.game, o): o for o in decision.options if o != DONE}
        asking = (id(decision.about), decision.source, decision.kind, decision.player)
        picks = self.written.setdefault("pick", [])
        is_afresh = not decision.chosen and self._events != len(self.game.events)
        if is_afresh or asking != self._asking:
            picks.append([])
        self._asking, self._events = asking, len(self.game.events)
        uid = self._wanted(decision, offered)
        if uid is None:
            return DONE
        if name := self._name(uid):
            picks[-1].append(name)
        elif not picks[-1]:
            picks.pop()  # a blank, which a choice takes by itself
            self._asking = ()
        return offered[uid]

    def _wanted(self, decision: Decision, offered: Mapping[int, Option]) -> int | None:
        sketch, about = self.sketch, id(decision.about)
        if decision.kind == "life_card":  # every plan has damage take the top one
            return next(iter(offered))
        may_stop = DONE in decision.options
        if about in sketch.declines and may_stop:
            return None
        props = [p for p in sketch.picks if isinstance(p, Piece) and self._is(decision.source, p)]
        for piece in sketch.picks.get(about) or (sketch.picks[props[0]] if props else ()):
            uid = next((uid for uid in offered if self._is(uid, piece)), None)
            if uid is not None and (about, piece) not in self._taken:
                self._taken.add((about, piece))
                return uid
        if may_stop and (decision.chosen or not offered):
            return None
        # Nothing planned is offered. Cards that no step needs go first, and the card itself last.
        needed = [piece for pieces in sketch.picks.values() for piece in pieces]
        ranked = sorted(
            (uid for uid in offered if self._name(uid)),
            key=lambda u: (self._name(u) == THE_CARD, any(self._is(u, p) for p in needed)),
        )
        return next(iter(ranked or offered))

    def _is(self, uid: int | None, piece: Piece) -> bool:
        if uid is None:
            return False
        if piece in self.script.labels:
            return self.names.uids[self.script.labels[piece]] == uid
        if self.game.state.cards[uid].owner != piece.owner ^ self.script.seat:
            return False
        if piece.start == TOKENS:  # made in play, so no scenario has a label for it
            name = token_key(self.game.printed(uid).name)
            is_named = all(token_key(said) == name for said in piece.demands.values("name"))
            return uid >= self.placed and is_named
        return self.game.faces[uid].kind == piece.kind and piece.kind in self.choices.stand_ins

    def _name(self, uid: int) -> str:
        kind = self.game.faces[uid].kind
        if kind in self.choices.stand_ins:
            return f"{PLAYERS[self.game.state.cards[uid].owner]}.{kind}"
        return (
            self.names.of(uid, self.game) if uid >= self.placed else self.names.by_uid.get(uid, "")
        )
