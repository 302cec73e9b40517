"""The likeliest reason why the rules of One Piece refuse a step."""

from cardlang.games.onepiece.rules.card_plays import active_don, price
from cardlang.interpreter.game import Game
from cardlang.scenarios.names import PLAYERS
from cardlang.scenarios.steps import FORBIDDEN, first_reason, misplaced, unready

_FIGHTERS = ("leader", "characters")


def not_used(game: Game, uid: int, player: int, timing: str) -> str:
    card, face = game.state.cards[uid], game.faces[uid]
    if elsewhere := misplaced(game, uid, player, ("hand",)):
        return elsewhere
    if face.kind != "event" and timing == "counter":
        if game.stat(card, "counter") > 0:
            return "its value can go only to the defender's Leader or Characters"
        return "it has no counter value"
    if face.kind == "event" and timing not in face.activated:
        return f"it has no [{timing.title()}] effect"
    cost, don = price(game, card), len(active_don(game, player))
    if cost is None or cost <= don:
        return FORBIDDEN
    return f"it costs {cost}, and {PLAYERS[player]} has {don} active DON!!"


def not_activated(game: Game, uid: int, number: int) -> str:
    routines = game.faces[uid].activated.get("activate_main", ())
    zones = routines[number - 1].zones if number <= len(routines) else ()
    if elsewhere := misplaced(game, uid, game.state.turn_player, [*zones] or game.zones_in_play):
        return elsewhere
    if number > len(routines):
        return f"it has {f'only {len(routines)}' if routines else 'no'} [Activate: Main]"
    if game.is_off(routines[number - 1], uid):
        return "its effects are negated"
    return unready(game, uid, routines[number - 1])


def not_given(game: Game, uid: int) -> str:
    player = game.state.turn_player
    return first_reason(
        misplaced(game, uid, player, _FIGHTERS),
        "no DON!! is active" * (not active_don(game, player)),
    )


def not_attacking(game: Game, uid: int, aim: int) -> str:
    state = game.state
    attacker, target = state.cards[uid], state.cards[aim]
    return first_reason(
        misplaced(game, uid, state.turn_player, _FIGHTERS),
        misplaced(game, aim, 1 - state.turn_player, _FIGHTERS, "the target"),
        "nobody attacks on their first turn" * (state.turn <= 2),
        "it is rested" * attacker.rested,
        "the target is active" * (target.zone == "characters" and not target.rested),
        "it was played this turn"
        * (attacker.arrived == state.turn and not game.has(attacker, "Rush")),
    )
