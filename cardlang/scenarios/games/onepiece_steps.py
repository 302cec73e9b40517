"""The steps of a One Piece scenario, and the likeliest reason why one is refused."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from cardlang.games.onepiece.playing import active_don, price
from cardlang.interpreter.game import Game
from cardlang.kernel.decisions import Decision, Option, option
from cardlang.scenarios.driver import Action
from cardlang.scenarios.facts import Facts
from cardlang.scenarios.fields import Field
from cardlang.scenarios.model import Move
from cardlang.scenarios.names import PLAYERS, Names
from cardlang.scenarios.playing import Handler, Play, Refused
from cardlang.scenarios.steps import Attack, end_turn, first_reason, misplaced

_FIGHTERS = ("leader", "characters")


class _Counter(NamedTuple):
    field: Field
    card: int
    to: int | None


def _play(step: Field, facts: Facts) -> Move:
    field = step["play"]
    uid = facts.names.card(field)

    def move(play: Play) -> None:
        game = play.game
        player = game.state.turn_player

        def refusal() -> str:
            return f"{field.value} cannot be played: {_why_not_used(game, uid, player, 'main')}"

        play.act(option("play", uid), field, refusal)
        play.settle()

    return move


def _activate(step: Field, facts: Facts) -> Move:
    field = step["activate"]
    uid, number = facts.names.card(field), step["ability"].number_or(1, least=1)

    def move(play: Play) -> None:
        def refusal() -> str:
            return (
                f"{field.value} cannot be activated: {_why_not_activated(play.game, uid, number)}"
            )

        play.act(option("activate", uid, None, number), field, refusal)
        play.settle()

    return move


def _give(step: Field, facts: Facts) -> Move:
    field = step["give"]
    uid, amount = facts.names.card(field), step["amount"].number_or(1, least=1)

    def move(play: Play) -> None:
        game = play.game
        player = game.state.turn_player

        def refusal() -> str:
            why = misplaced(game, uid, player, _FIGHTERS) or (
                "an effect forbids it" if active_don(game, player) else "no DON!! is active"
            )
            return f"{field.value} cannot be given DON!!: {why}"

        play.choices.amount = None  # it counts the DON!!, and answers no choice
        for _ in range(amount):
            play.act(option("give", uid), field, refusal)
            play.settle()

    return move


def _counter(field: Field, names: Names) -> _Counter:
    if not isinstance(field.value, dict):
        return _Counter(field, names.card(field), None)
    field.entries(("card", "to"), "a counter")
    helped = names.card(field["to"]) if field["to"].is_given else None
    return _Counter(field, names.card(field["card"]), helped)


class _Attack(Attack):
    def __init__(self, step: Field, facts: Facts) -> None:
        super().__init__(step, facts)
        self._counters = tuple(_counter(item, self.names) for item in step["counter"].items())

    def handlers(self, play: Play) -> Mapping[str, Handler]:
        return {"counter": partial(self._counter, play)}

    def require_all_done(self) -> None:
        if self._counters:
            raise Refused(self._counters[0].field, "the battle ended before this counter")

    def why_not_attacking(self, game: Game, attacker: int, target: int) -> str:
        return _why_not_attacking(game, attacker, target)

    def _counter(self, play: Play, decision: Decision) -> Option:
        game = play.game
        if not self._counters:
            return self.look(play)
        (field, card, helped), self._counters = self._counters[0], self._counters[1:]
        if game.faces[card].kind == "event":
            if helped is not None:
                hint = 'choose its cards with "pick"'
                raise field["to"].key_error(
                    "bad-step", "an Event has no counter value to give", hint
                )
        elif helped is None:
            helped = game.view(decision.player).target
        if option("counter", card, helped) in decision.options:
            return option("counter", card, helped)
        why = _why_not_used(game, card, decision.player, "counter")
        raise Refused(field, f"{self.names.of(card)} cannot counter: {why}")


def _why_not_used(game: Game, uid: int, player: int, timing: str) -> str:
    card, face = game.state.cards[uid], game.faces[uid]
    if elsewhere := misplaced(game, uid, player, ("hand",)):
        return elsewhere
    if face.kind != "event" and timing == "counter":
        has_value = game.stat(card, "counter") > 0
        return (
            "its value can go only to the defender's Leader or Characters"
            if has_value
            else ("it has no counter value")
        )
    if face.kind == "event" and timing not in face.activated:
        return f"it has no [{timing.title()}] effect"
    cost, don = price(game, card), len(active_don(game, player))
    if cost is None or cost <= don:
        return "an effect forbids it"
    return f"it costs {cost}, and {PLAYERS[player]} has {don} active DON!!"


def _why_not_activated(game: Game, uid: int, number: int) -> str:
    routines = game.faces[uid].activated.get("activate_main", ())
    if elsewhere := misplaced(game, uid, game.state.turn_player, game.zones_in_play):
        return elsewhere
    if number > len(routines):
        return f"it has {f'only {len(routines)}' if routines else 'no'} [Activate: Main]"
    routine, frame = routines[number - 1], game.contexts[uid]
    if game.is_negated(uid):
        return "its effects are negated"
    if routine.conditions and not routine.conditions(game, frame):
        return "its conditions are not met"
    if not game.is_ready(routine, frame):
        return "it has been used this turn"
    if routine.payable and not routine.payable(game, frame):
        return "its cost cannot be paid"
    return "an effect forbids it"


def _why_not_attacking(game: Game, uid: int, aim: int) -> str:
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


ACTIONS = {
    "play": Action(_play),
    "activate": Action(_activate, ("ability",)),
    "give": Action(_give),
    "attack": Action(_Attack.read, ("target", "block", "counter", "before_damage")),
    "end_turn": Action(end_turn),
}
