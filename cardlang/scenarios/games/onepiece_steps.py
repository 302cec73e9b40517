"""The steps of a One Piece scenario, and the likeliest reason why one is refused."""

from collections.abc import Sequence
from typing import NamedTuple

from cardlang.formats.diagnostics import Diagnostic, InputError
from cardlang.games.onepiece.battle import PASS
from cardlang.games.onepiece.playing import active_don, price
from cardlang.games.turns import END_TURN
from cardlang.interpreter.game import Game
from cardlang.kernel.decisions import Decision, Option, option
from cardlang.scenarios.driver import Action
from cardlang.scenarios.facts import Facts
from cardlang.scenarios.fields import Field
from cardlang.scenarios.model import Fact, Move
from cardlang.scenarios.names import PLAYERS, Names
from cardlang.scenarios.playing import Play, Refused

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
            why = _misplaced(game, uid, player, _FIGHTERS) or (
                "an effect forbids it" if active_don(game, player) else "no DON!! is active"
            )
            return f"{field.value} cannot be given DON!!: {why}"

        play.choices.amount = None  # it counts the DON!!, and answers no choice
        for _ in range(amount):
            play.act(option("give", uid), field, refusal)
            play.settle()

    return move


def _end_turn(step: Field, facts: Facts) -> Move:
    field = step["end_turn"]
    if not field.flag():
        raise field.must_be("true")

    def move(play: Play) -> None:
        play.act(END_TURN, field, lambda: "the turn cannot end now")
        play.settle()

    return move


def _attack(step: Field, facts: Facts) -> Move:
    names = facts.names
    attacker = names.card(step["attack"])
    target, blocker = (_card_if_any(step[key], names) for key in ("target", "block"))
    counters = [_counter(item, names) for item in step["counter"].items()]
    expected = facts.read(step["before_damage"]) if "before_damage" in step.value else []

    def move(play: Play) -> None:
        game = play.game
        leader = game.state.piles[1 - game.state.turn_player]["leader"][0].uid
        aim = leader if target is None else target

        def refusal() -> str:
            why = _why_not_attacking(game, attacker, aim)
            return f"{names.of(attacker)} cannot attack {names.of(aim)}: {why}"

        play.act(option("attack", attacker, aim), step["attack"], refusal)
        _Defence(play, step, blocker, list(counters), expected).run()

    return move


def _card_if_any(field: Field, names: Names) -> int | None:
    return names.card(field) if field.is_given else None


def _counter(field: Field, names: Names) -> _Counter:
    if not isinstance(field.value, dict):
        return _Counter(field, names.card(field), None)
    field.entries(("card", "to"), "a counter")
    return _Counter(field, names.card(field["card"]), _card_if_any(field["to"], names))


class _Defence:
    """What the defender is still to do, and what is still to be checked, in one battle."""

    def __init__(
        self,
        play: Play,
        step: Field,
        blocker: int | None,
        counters: list[_Counter],
        facts: list[Fact],
    ) -> None:
        self.play = play
        self.step = step
        self.blocker = blocker
        self.counters = counters
        self.facts = facts
        self.wrong: list[Diagnostic] | None = None

    def run(self) -> None:
        self.play.settle(
            {"block": self._block, "counter": self._counter, "damage_step": self._pass}
        )
        if self.wrong:
            raise InputError(*self.wrong)
        if self.blocker is not None:
            raise Refused(self.step["block"], "the battle ended before its Block Step")
        if self.counters:
            raise Refused(self.counters[0].field, "the battle ended before this counter")
        if self.facts and self.wrong is None:
            message = "the battle ended before its Damage Step"
            raise self.step["before_damage"].key_error("wrong-fact", message)

    def _block(self, decision: Decision) -> Option:
        blocker, self.blocker = self.blocker, None
        if blocker is None:
            return PASS
        if option("block", blocker) in decision.options:
            return option("block", blocker)
        why = _why_not_blocking(self.play.game, blocker, decision.player)
        raise Refused(self.step["block"], f"{self.play.names.of(blocker)} cannot block: {why}")

    def _pass(self, decision: Decision) -> Option:
        """The last look at the battle before its damage is the one that counts."""
        self.wrong = self.play.wrong_among(self.facts)
        return PASS

    def _counter(self, decision: Decision) -> Option:
        game = self.play.game
        if not self.counters:
            return self._pass(decision)
        field, card, helped = self.counters.pop(0)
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
        raise Refused(field, f"{self.play.names.of(card)} cannot counter: {why}")


def _misplaced(game: Game, uid: int, player: int, zones: Sequence[str], it: str = "it") -> str:
    card = game.state.cards[uid]
    if card.owner != player:
        return f"{it} is {PLAYERS[card.owner]}'s card, and must be {PLAYERS[player]}'s"
    return "" if card.zone in zones else f"{it} is in {PLAYERS[player]}'s {card.zone}"


def _why_not_used(game: Game, uid: int, player: int, timing: str) -> str:
    card, face = game.state.cards[uid], game.faces[uid]
    if misplaced := _misplaced(game, uid, player, ("hand",)):
        return misplaced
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
    if misplaced := _misplaced(game, uid, game.state.turn_player, game.zones_in_play):
        return misplaced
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
    reasons = (
        _misplaced(game, uid, state.turn_player, _FIGHTERS),
        _misplaced(game, aim, 1 - state.turn_player, _FIGHTERS, "the target"),
        "nobody attacks on their first turn" * (state.turn <= 2),
        "it is rested" * attacker.rested,
        "the target is active" * (target.zone == "characters" and not target.rested),
        "it was played this turn"
        * (attacker.arrived == state.turn and not game.has(attacker, "Rush")),
    )
    return next(filter(None, reasons), "an effect forbids it")


def _why_not_blocking(game: Game, uid: int, player: int) -> str:
    card = game.state.cards[uid]
    reasons = (
        _misplaced(game, uid, player, _FIGHTERS),
        "it has no [Blocker]" * (not game.has(card, "Blocker")),
        "it is the card under attack" * (game.view(player).target == uid),
        "it is rested" * card.rested,
    )
    return next(filter(None, reasons), "an effect forbids it")


ACTIONS = {
    "play": Action(_play),
    "activate": Action(_activate, ("ability",)),
    "give": Action(_give),
    "attack": Action(_attack, ("target", "block", "counter", "before_damage")),
    "end_turn": Action(_end_turn),
}
