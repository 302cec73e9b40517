"""The steps of a One Piece scenario."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from cardlang.games.onepiece.scenarios import refusals as why
from cardlang.interpreter.game import Game
from cardlang.kernel.decisions import Decision, Option, option
from cardlang.scenarios.driver import Action
from cardlang.scenarios.facts import Facts
from cardlang.scenarios.fields import Field
from cardlang.scenarios.model import Move
from cardlang.scenarios.names import Names, Role
from cardlang.scenarios.step_play import Handler, Play, Refused
from cardlang.scenarios.steps import Attack, end_turn


class _Counter(NamedTuple):
    field: Field
    card: Role
    to: Role | None


def _play(step: Field, facts: Facts) -> Move:
    card = facts.names.card(field := step["play"])

    def move(play: Play) -> None:
        uid, player = card(play.game), play.game.state.turn_player
        reason = partial(why.not_used, uid=uid, player=player, timing="main")
        play.take(option("play", uid), field, "be played", reason)

    return move


def _activate(step: Field, facts: Facts) -> Move:
    card = facts.names.card(field := step["activate"])
    written = step["ability"].number(least=1) if step["ability"].is_given else None

    def move(play: Play) -> None:
        uid = card(play.game)
        number = written or _first_that_works_there(play.game, uid)
        reason = partial(why.not_activated, uid=uid, number=number)
        play.take(option("activate", uid, None, number), field, "be activated", reason)

    return move


def _first_that_works_there(game: Game, uid: int) -> int:
    zone = game.state.cards[uid].zone
    routines = enumerate(game.faces[uid].activated.get("activate_main", ()), 1)
    return next((at for at, each in routines if zone in (each.zones or game.zones_in_play)), 1)


def _give(step: Field, facts: Facts) -> Move:
    card, amount = facts.names.card(field := step["give"]), step["amount"].number_or(1, least=1)

    def move(play: Play) -> None:
        play.choices.amount = None  # it counts the DON!!, and answers no choice
        uid = card(play.game)
        for _ in range(amount):
            play.take(option("give", uid), field, "be given DON!!", partial(why.not_given, uid=uid))

    return move


def _counter(field: Field, names: Names) -> _Counter:
    if not isinstance(field.value, dict):
        return _Counter(field, names.card(field), None)
    field.entries(("card", "to"), "a counter")
    helped = names.card(field["to"]) if field["to"].is_given else None
    return _Counter(field, names.card(field["card"]), helped)


class _Attack(Attack):
    why_not_attacking = staticmethod(why.not_attacking)

    def __init__(self, step: Field, facts: Facts) -> None:
        super().__init__(step, facts)
        self._counters = tuple(_counter(item, self.names) for item in step["counter"].items())

    def handlers(self, play: Play) -> Mapping[str, Handler]:
        return {"counter": partial(self._counter, play)}

    def require_all_done(self) -> None:
        if self._counters:
            raise Refused(self._counters[0].field, "the battle ended before this counter")

    def _counter(self, play: Play, decision: Decision) -> Option:
        game = play.game
        if not self._counters:
            return self.look(play)
        (field, used, to), self._counters = self._counters[0], self._counters[1:]
        card, helped = used(game), to(game) if to else None
        if game.faces[card].kind == "event":
            if helped is not None:
                message = "an Event has no counter value to give"
                raise field["to"].key_error("bad-step", message, 'choose its cards with "pick"')
        elif helped is None:
            helped = game.view(decision.player).target
        if option("counter", card, helped) in decision.options:
            return option("counter", card, helped)
        reason = why.not_used(game, card, decision.player, "counter")
        raise Refused(field, f"{self.names.of(card)} cannot counter: {reason}")


ACTIONS = {
    "play": Action(_play),
    "activate": Action(_activate, ("ability",)),
    "give": Action(_give),
    "attack": Action(_Attack.read, ("target", "block", "counter", "before_damage")),
    "end_turn": Action(end_turn),
}
