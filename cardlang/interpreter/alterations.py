"""What effects change about playing a card: what is paid, and whether it arrives rested."""

from typing import Any

from cardlang.interpreter.game import Game
from cardlang.interpreter.happenings import Happening
from cardlang.kernel.state import Card


def in_force(game: Game, aspect: str, kind: str, seen: Happening) -> list[tuple[Any, int]]:
    """Each one's amount or orbs, with its modifier's id if it works only once."""
    found = game.effects().get((aspect, kind), ())
    return [(by, once) for fits, frame, by, once in found if fits(game, frame, seen)]


def _on_cost(game: Game, card: Card, player: int, kind: str) -> list[tuple[int, int]]:
    # "The cost of playing" a card is also that of activating it, if it is an Event (4-7-1).
    kinds = ("use", "play") if kind == "use" and game.terms.play_means_paying else (kind,)
    seen = Happening(card.uid, player, origin=card.zone)
    return [found for each in kinds for found in in_force(game, "play_cost", each, seen)]


def cost_change(game: Game, card: Card, player: int, kind: str) -> int:
    """For a card that is paid for, to `play` or to `use` it."""
    table = game.effects()
    if ("play_cost", "play") not in table and ("play_cost", "use") not in table:
        return 0
    return sum(by for by, _ in _on_cost(game, card, player, kind))


def spend_discounts(game: Game, card: Card, player: int, kind: str) -> None:
    if game.attachments:
        game.end_modifiers([once for _, once in _on_cost(game, card, player, kind) if once])


def enters_rested(game: Game, played: Happening) -> bool:
    found = in_force(game, "enters_rested", "play", played)
    game.end_modifiers([once for _, once in found if once])
    return bool(found)
