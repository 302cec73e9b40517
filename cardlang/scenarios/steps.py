"""The parts of a step that are the same in every game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from functools import partial

from cardlang.formats.diagnostics import Diagnostic, InputError
from cardlang.interpreter.faces import Routine
from cardlang.interpreter.game import Game
from cardlang.kernel.decisions import END_TURN, PASS, Decision, Option, option
from cardlang.scenarios.facts import Facts
from cardlang.scenarios.fields import Field
from cardlang.scenarios.model import Fact, Move
from cardlang.scenarios.names import PLAYERS
from cardlang.scenarios.step_play import Handler, Play, Refused

FORBIDDEN = "an effect forbids it"


def end_turn(step: Field, facts: Facts) -> Move:
    field = step["end_turn"]
    if not field.flag():
        raise field.must_be("true")

    def move(play: Play) -> None:
        play.act(END_TURN, field, lambda: "the turn cannot end while a card must attack")
        play.settle()

    return move


def misplaced(game: Game, uid: int, player: int, zones: Sequence[str], it: str = "it") -> str:
    """Why the card is not in one of the player's zones, if it is not."""
    card = game.state.cards[uid]
    if card.owner != player:
        return f"{it} is {PLAYERS[card.owner]}'s card, and must be {PLAYERS[player]}'s"
    where = "under a card" if card.zone == "under" else f"in {PLAYERS[player]}'s {card.zone}"
    return "" if card.zone in zones else f"{it} is {where}"


def unready(game: Game, uid: int, routine: Routine) -> str:
    """Why the card cannot use an ability that it has, where and when that works."""
    frame = game.contexts[uid]
    return first_reason(
        "its conditions are not met"
        * bool(routine.conditions and not routine.conditions(game, frame)),
        "it has no use left this turn" * (not game.is_ready(routine, frame)),
        "its cost cannot be paid" * bool(routine.payable and not routine.payable(game, frame)),
    )


def first_reason(*reasons: str) -> str:
    return next(filter(None, reasons), FORBIDDEN)


class Attack(ABC):
    """An `attack` step. Each run plays on a copy, and strikes off what has been done."""

    def __init__(self, step: Field, facts: Facts) -> None:
        self.step = step
        self.names = names = facts.names
        self.attacker = names.card(step["attack"])
        self.target, self.blocker = (
            names.card(step[key]) if step[key].is_given else None for key in ("target", "block")
        )
        has_facts = "before_damage" in step.value
        self.facts: list[Fact] = facts.read(step["before_damage"]) if has_facts else []
        self.wrong: list[Diagnostic] | None = None

    @classmethod
    def read(cls, step: Field, facts: Facts) -> Move:
        attack = cls(step, facts)
        return lambda play: copy(attack).run(play)

    @abstractmethod
    def handlers(self, play: Play) -> Mapping[str, Handler]:
        """For the decisions of a battle that are the game's own."""

    @abstractmethod
    def require_all_done(self) -> None:
        """Raises Refused for the first move whose step never came."""

    @staticmethod
    @abstractmethod
    def why_not_attacking(game: Game, uid: int, aim: int) -> str: ...

    def run(self, play: Play) -> None:
        game, names = play.game, self.names
        leader = game.state.piles[1 - game.state.turn_player]["leader"][0].uid
        attacker, aim = self.attacker(game), self.target(game) if self.target else leader

        def refusal() -> str:
            why = self.why_not_attacking(game, attacker, aim)
            return f"{names.of(attacker, game)} cannot attack {names.of(aim, game)}: {why}"

        play.act(option("attack", attacker, aim), self.step["attack"], refusal)
        block, own = partial(self._block, game), self.handlers(play)
        play.settle({"block": block, "damage_step": lambda _: self.look(play), **own})
        if self.wrong:
            raise InputError(*self.wrong)
        if self.blocker:
            raise Refused(self.step["block"], "the battle ended before its Block Step")
        self.require_all_done()
        if self.facts and self.wrong is None:
            message = "the battle ended before its Damage Step"
            raise self.step["before_damage"].key_error("wrong-fact", message)

    def look(self, play: Play) -> Option:
        """The last look at the battle before its damage is the one that counts."""
        self.wrong = play.wrong_among(self.facts)
        return PASS

    def _block(self, game: Game, decision: Decision) -> Option:
        if self.blocker is None:
            return PASS
        uid, self.blocker = self.blocker(game), None
        if option("block", uid) in decision.options:
            return option("block", uid)
        card = game.state.cards[uid]
        why = first_reason(
            misplaced(game, uid, decision.player, game.zones_in_play),
            "it has no [Blocker]" * (not game.has(card, "Blocker")),
            "it is the card under attack" * (game.state.marks.get("target") == uid),
            "it is rested" * card.rested,
        )
        raise Refused(self.step["block"], f"{self.names.of(uid, game)} cannot block: {why}")
