"""The skills that a player can use at will, wherever their cards are."""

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
        for uid, (routine, _, zones) in index.usable.get((player, timing), ()):
            if cards[uid].zone in zones and can_begin(game, routine, game.contexts[uid]):
                options.append(option(action, uid, None, routine.index))
    return options


def begin(game: Game, choice: Option) -> Frame:
    assert choice.card is not None
    card = game.state.cards[choice.card]
    skills = game.faces[card.uid].usable
    routine = next(each.routine for each in skills if each.routine.index == choice.number)
    return game.push(routine.program, card.owner, card.uid, "effect", committed=True)
