"""The skills that a player can use at will, wherever their cards are."""

from cardlang.games.dragonball.rules.lent_skills import LOANS, can_use_here, lent_skills
from cardlang.interpreter.activation import can_begin
from cardlang.interpreter.game import Game
from cardlang.kernel.decisions import Option, option
from cardlang.kernel.machine import Frame


def usable_options(
    game: Game, player: int, timings: tuple[str, ...], action: str = "activate"
) -> list[Option]:
    """An option's number is the skill's place among its card's abilities."""
    cards, index = game.state.cards, game.index
    options = []
    for timing in timings:
        for uid, zones, routine in index.usable.get((player, timing), ()):
            if cards[uid].zone in zones and can_begin(game, routine, game.contexts[uid]):
                options.append(option(action, uid, None, routine.index))
    if LOANS in game.effects():
        lent = lent_skills(game, player, timings)
        options += [option(action, uid, None, skill.routine.index) for uid, skill in lent]
    return options


def begin(game: Game, choice: Option) -> Frame:
    assert choice.card is not None
    card = game.state.cards[choice.card]
    skills = game.faces[card.uid].usable
    skill = next(each for each in skills if each.routine.index == choice.number)
    frame = game.push(skill.routine.program, card.owner, card.uid, "effect", committed=True)
    can_use_here(game, card, skill, frame)
    return frame
