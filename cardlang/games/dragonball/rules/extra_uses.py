"""An Extra that another skill activates (9-11-1, 12-2-4)."""

from cardlang.games.dragonball.rules.terms import face
from cardlang.interpreter.faces import Routine, Usable
from cardlang.interpreter.game import Game
from cardlang.interpreter.queries import actor
from cardlang.kernel.decisions import Decision, option
from cardlang.kernel.machine import Frame, Program
from cardlang.kernel.state import Card
from cardlang.language import nodes as n


def _places_it(skill: Usable, timing: str) -> bool:
    return "Field" in skill.routine.skills and not timing


def use_extra(game: Game, card: Card, cause: Frame, timing: str) -> None:
    """Its player picks one of the skills that fit. X is then 0, as nothing is paid."""
    frame = game.push(_USE, actor(cause), card.uid, "effect", timing=timing)
    frame.values["again"] = card.uid == cause.source  # it has been activated already


def _offer_skills(game: Game, frame: Frame) -> None:
    frame.values["fitting"] = skills = tuple(
        extra_skills(game, game.state.cards[frame.source], frame.values["timing"])
    )
    ways = n.Choice(tuple(getattr(skill.compiled, "steps", ()) for skill in skills))
    options = tuple(option("option", None, None, k + 1) for k in range(len(skills)))
    if options:
        game.ask_if_choice(frame, Decision(frame.player, "option", options, frame.source, ways))
    else:
        game.stack.pop()


def _use_skill(game: Game, frame: Frame) -> None:
    game.stack.pop()
    program = frame.values["fitting"][(frame.answer.number or 1) - 1].program
    free = {"free": True, "again": frame.values["again"], "x": 0}
    game.push(program, frame.player, frame.source, "effect").values.update(free)


_USE: Program = (_offer_skills, _use_skill)


def extra_skills(game: Game, card: Card, timing: str) -> list[Routine]:
    """The skills by which an Extra can be activated now."""
    wanted = timing or ("activate_battle" if "battle" in game.state.marks else "activate_main")
    printed = face(game, card)
    fitting = [
        each.routine
        for each in printed.usable
        if "hand" in each.zones and (wanted in each.routine.skills or _places_it(each, timing))
    ]
    return fitting if printed.kind == "extra" else []
