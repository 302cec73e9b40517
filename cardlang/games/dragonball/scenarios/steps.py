"""The steps of a Dragon Ball scenario."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cardlang.games.dragonball.language.notation import COLORS, SKILLS
from cardlang.games.dragonball.language.vocabulary import BATTLE_STEPS
from cardlang.games.dragonball.rules.terms import face
from cardlang.games.dragonball.scenarios import refusals as why
from cardlang.interpreter.faces import Usable
from cardlang.interpreter.game import Game
from cardlang.kernel.decisions import PASS, Decision, Option, option
from cardlang.language.nodes import Keyword
from cardlang.language.parsing.tokens import reminder_key
from cardlang.scenarios.choices import Choices, first_named, without
from cardlang.scenarios.driver import Action
from cardlang.scenarios.facts import Facts
from cardlang.scenarios.fields import Field
from cardlang.scenarios.model import Move
from cardlang.scenarios.names import Names, Role
from cardlang.scenarios.step_play import Handler, Play, Refused
from cardlang.scenarios.steps import Attack, end_turn, first_reason, misplaced

_TIMINGS = {
    "Activate: Main": ("activate_main",),
    "Activate: Battle": ("activate_battle",),
    "Activate: Main/Battle": ("activate_main", "activate_battle"),
}
_SKILLS = (*SKILLS, "Union", "Field", *_TIMINGS)
_COLOR = "|".join(COLORS)
_PARAMETERS = re.compile(rf"(?i)(?: (?:{_COLOR})(?:/(?:{_COLOR}))*)?(?: (?:\d+|X))?$")


def bare_keyword(field: Field) -> Field:
    """Without its brackets, number and colours, and spaced as the rules space it."""
    typed = field.text("a keyword").strip("[]")
    known = {reminder_key(name): name for name in _SKILLS}
    return replace(field, value=known.get(reminder_key(_PARAMETERS.sub("", typed)), typed))


class DragonBallChoices(Choices):
    keys = (*Choices.keys, "counter")
    among_cards = ("cards", "keep_unique")
    stand_ins = ("leader",)
    left_open = ("energy",)

    def __init__(self, step: Field, names: Names) -> None:
        super().__init__(step, names)
        self._counters = names.cards(step["counter"])
        self._charge = names.card(step["charge"]) if step["charge"].is_given else None

    def answer(self, game: Game, decision: Decision) -> Option:
        if decision.kind == "counter":
            return self._counter(game, decision)
        if decision.kind == "charge":
            return self._charged(game, decision)
        if isinstance(decision.about, Keyword) and self.declines(game, decision):
            return decision.options[-1]  # "no", or none of the markers that [Empower] offers
        return super().answer(game, decision)

    def require_all_done(self, game: Game) -> None:
        for card in self._counters:
            reason = why.not_countering(game, card(game))
            raise Refused(card.field, f"{card.field.value} cannot counter: {reason}")
        if self._charge is not None:
            raise Refused(self.step["charge"], "the game ended before the Charge Phase")

    def _counter(self, game: Game, decision: Decision) -> Option:
        if named := first_named(game, self._counters, decision.options):
            self._counters = without(self._counters, named[0])
        return named[1] if named else PASS

    def _charged(self, game: Game, decision: Decision) -> Option:
        if self._charge is None:
            return PASS
        uid, self._charge = self._charge(game), None
        if option("charge", uid) in decision.options:
            return option("charge", uid)
        reason = first_reason(misplaced(game, uid, decision.player, ("hand",)))
        raise Refused(self.step["charge"], f"{self.names.of(uid)} cannot be charged: {reason}")


class _Activation(NamedTuple):
    field: Field
    card: Role
    skill: str
    number: int | None

    @classmethod
    def read(cls, step: Field, names: Names) -> "_Activation":
        skill = bare_keyword(step["skill"]).word(_SKILLS) if step["skill"].is_given else ""
        number = step["ability"].number(least=1) if step["ability"].is_given else None
        return cls(step["activate"], names.card(step["activate"]), skill, number)

    def among(self, game: Game, decision: Decision, timing: str) -> Option:
        uid = self.card(game)
        card = game.state.cards[uid]
        usable = face(game, card).usable
        here = () if self.number else [each for each in usable if card.zone in each.zones]
        skills = self._meant(here, timing) or self._meant(usable, timing)
        for skill in skills:
            if (wanted := option("activate", uid, None, skill.routine.index)) in decision.options:
                return wanted
        if skills:
            reason = why.not_activated(game, uid, decision.player, skills[0], timing)
        else:
            name = self.skill or next(name for name, of in _TIMINGS.items() if of == (timing,))
            reason = f"it has no [{name}] skill" + f" number {self.number}" * bool(self.number)
        raise Refused(self.field, f"{self.field.value} cannot be activated: {reason}")

    def _meant(self, usable: Sequence[Usable], timing: str) -> Sequence[Usable]:
        """A keyword that is printed twice means whichever of the two can be used."""
        place = (self.number or 1) - 1
        if self.skill and self.skill not in _TIMINGS:
            named = [each for each in usable if self.skill in each.routine.skills]
            return named[place : place + 1] if self.number else named
        wanted = set(_TIMINGS.get(self.skill, (timing,)))
        timely = [each for each in usable if wanted <= set(each.timings)]
        plain = [each for each in timely if "keyword" not in each.routine.skills]
        takes_keywords = timing == "activate_battle" and not (plain or self.skill)
        return (timely if takes_keywords else plain)[place : place + 1]


def _play(step: Field, facts: Facts) -> Move:
    field = step["play"]
    card = facts.names.card(field)
    paid = step["x"].number() if step["x"].is_given else None

    def move(play: Play) -> None:
        game, uid, amount = play.game, card(play.game), paid
        if game.faces[uid].kind != "unison" and paid is not None:
            raise step["x"].key_error("bad-step", 'only a Unison is played with "x"')
        if paid is None:  # a Unison for the least that leaves it a marker
            offered = [each for each in play.main_decision(field).options if each.card == uid]
            amounts = [each.number for each in offered if each.action == "play"]
            amount = next(filter(None, amounts), amounts[0] if amounts else None)
        reason = partial(why.not_played, uid=uid, paid=paid)
        play.take(option("play", uid, None, amount), field, "be played", reason)

    return move


def _activate(step: Field, facts: Facts) -> Move:
    activation = _Activation.read(step, facts.names)

    def move(play: Play) -> None:
        decision = play.main_decision(activation.field)
        play.answer(activation.among(play.game, decision, "activate_main"))
        play.settle()

    return move


def _grow(step: Field, facts: Facts) -> Move:
    card = facts.names.card(field := step["grow"])

    def move(play: Play) -> None:
        uid = card(play.game)
        play.take(option("grow", uid), field, "grow the Unison", partial(why.not_growing, uid=uid))

    return move


class _Combo(NamedTuple):
    field: Field
    card: Role

    def among(self, game: Game, decision: Decision, timing: str) -> Option:
        uid = self.card(game)
        if option("combo", uid) in decision.options:
            return option("combo", uid)
        reason = why.not_comboing(game, uid, decision.player)
        raise Refused(self.field, f"{self.field.value} cannot combo: {reason}")


def _battle_move(field: Field, names: Names) -> _Combo | _Activation:
    if not isinstance(field.value, dict):
        return _Combo(field, names.card(field))
    field.entries(("activate", "ability", "skill"), "a move in battle")
    return _Activation.read(field, names)


class _Attack(Attack):
    why_not_attacking = staticmethod(why.not_attacking)

    def __init__(self, step: Field, facts: Facts) -> None:
        super().__init__(step, facts)
        read = partial(_battle_move, names=self.names)
        self._moves = {side: tuple(map(read, step[side].items())) for side in BATTLE_STEPS}
        self._kept = self.names.cards(step["z_energy"])

    def handlers(self, play: Play) -> Mapping[str, Handler]:
        def fight(decision: Decision) -> Option:
            moves = self._moves[decision.kind]
            self._moves = self._moves | {decision.kind: moves[1:]}
            return moves[0].among(play.game, decision, "activate_battle") if moves else PASS

        return {"offense": fight, "defense": fight, "z_energy": partial(self._keep, play.game)}

    def _keep(self, game: Game, decision: Decision) -> Option:
        if named := first_named(game, self._kept, decision.options):
            self._kept = without(self._kept, named[0])
        return named[1] if named else PASS

    def require_all_done(self) -> None:
        for side, moves in self._moves.items():
            for move in moves:
                raise Refused(move.field, f"the battle had no {side.title()} Step left for this")
        for field in (card.field for card in self._kept):
            reason = "each player keeps at most one of the cards in their Combo Area"
            raise Refused(field, f"{field.value} cannot become Z-Energy: {reason}")


ACTIONS = {
    "play": Action(_play, ("x",)),
    "activate": Action(_activate, ("ability", "skill")),
    "grow": Action(_grow),
    "attack": Action(_Attack.read, ("target", "block", *BATTLE_STEPS, "z_energy", "before_damage")),
    "end_turn": Action(end_turn, ("charge",)),
}
