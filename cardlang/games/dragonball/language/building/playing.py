"""Builds the steps that play a card or use it in a combo, and the manner of its arrival."""

from dataclasses import replace
from typing import Any

from cardlang.games.dragonball.language.unbound import ComboInto, PlayInto
from cardlang.language.building.actions import Steps
from cardlang.language.building.descriptions import Source
from cardlang.language.building.phrases import Phrase, as_target
from cardlang.language.building.registry import Rules
from cardlang.language.nodes import (
    Combo,
    Grant,
    If,
    Is,
    Matches,
    Moment,
    Negate,
    Play,
    Ref,
    SetState,
    This,
)
from cardlang.language.problems import Refusal

Manner = dict[str, Any]
"""Fields of a Play or a Combo."""

rule = Rules()
rule.constants(unpaid={}, paid={"paid": True})  # a skill plays a card for nothing in any case


def _fields(manners: tuple[Manner, ...], area: str) -> Manner:
    fields = {name: value for manner in manners for name, value in manner.items()}
    if len(fields) < sum(map(len, manners)):
        raise Refusal("said-twice", "this says twice how the card is played")
    if fields.pop("zone", area) != area:
        raise Refusal("wrong-place", "no card is played there")
    return fields


def _play(cards: Phrase, manners: tuple[Manner, ...]) -> Play:
    fields = _fields(manners, "battle")
    return (PlayInto if "owner" in fields else Play)(as_target(cards), **fields)


@rule
def into(where: Source) -> Manner:
    if len(where.piles) > 1:
        raise Refusal("two-places", "this names two places for the same cards")
    return dict(zip(("owner", "zone"), where.piles[0], strict=True))


@rule
def play_so(cards: Phrase, *manners: Manner) -> Steps:
    play = _play(cards, manners)
    is_as_usual = play.mode == "active" and not play.onto
    return (replace(play, mode=None) if is_as_usual else play,)


@rule
def combo(cards: Phrase, *manners: Manner) -> Steps:
    if any(not manner.keys() & {"changes", "zone"} for manner in manners):
        raise Refusal("wrong-place", "a card in a combo has no mode, markers or stack")
    fields = _fields(manners, "combo")
    return ((ComboInto if "owner" in fields else Combo)(as_target(cards), **fields),)


@rule
def in_mode(mode: Is) -> Manner:
    return {"mode": mode.value}


@rule
def on_top_of(cards: Phrase) -> Manner:
    return {"onto": as_target(cards)}


@rule
def with_markers_on(number: int) -> Manner:
    return {"markers": number}


@rule
def with_skills_negated(skill: str, until: Moment | None) -> Manner:
    return {"changes": (Negate(skill),), "until": until or Moment("game_end")}


@rule
def played_so(cards: Phrase, *manners: Manner) -> Steps:
    """What is done to the card being played stays with it as it arrives."""
    play = _play(cards, manners)
    is_special = play.onto or play.markers or play.paid or play.mode == "active"
    if is_special or not isinstance(play.cards, Ref) or not (play.mode or play.changes):
        raise Refusal("wrong-kind", "only the card being played can be made to arrive so")
    card = Ref("playing", play.cards.kind)
    rest = (SetState(card, "rested"),) * (play.mode == "rested")
    return (*rest, *(Grant(card, play.changes, play.until),) * bool(play.changes))


@rule
def combo_for_this(cards: Phrase) -> Steps:
    return (If(Matches(This(), (Is("state", "fighting"),)), combo(cards)),)


@rule
def evolve(old: Phrase, new: Phrase, *manners: Manner) -> Steps:
    return play_so(new, on_top_of(old), {"evolves": True}, *manners)
