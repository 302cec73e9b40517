"""Builds the steps that play a card or use it in a combo, and the manner of its arrival."""

from dataclasses import replace
from typing import Any

from cardlang.games.dragonball.language.unbound import PlayInto
from cardlang.language.building.actions import Steps
from cardlang.language.building.descriptions import Source
from cardlang.language.building.phrases import Phrase, as_target
from cardlang.language.building.registry import Rules
from cardlang.language.nodes import (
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
"""Fields of a Play."""

rule = Rules()
rule.constants(unpaid={}, paid={"paid": True})  # a skill plays a card for nothing in any case


def _in_manner(play: Play, manners: tuple[Manner, ...]) -> Play:
    fields = {name: value for manner in manners for name, value in manner.items()}
    if len(fields) < sum(map(len, manners)):
        raise Refusal("said-twice", "this says twice how the card is played")
    if fields.pop("zone", "") not in ("", "combo" if play.combo else "battle"):
        raise Refusal("wrong-place", "no card is played there")
    if "owner" in fields:
        play = PlayInto(play.cards, combo=play.combo)
    return replace(play, **fields)


@rule
def into(where: Source) -> Manner:
    if len(where.piles) > 1:
        raise Refusal("two-places", "this names two places for the same cards")
    return dict(zip(("owner", "zone"), where.piles[0], strict=True))


@rule
def play_so(cards: Phrase, *manners: Manner) -> Steps:
    play = _in_manner(Play(as_target(cards)), manners)
    return (play if play.onto else replace(play, active=False),)  # it arrives active in any case


@rule
def combo(cards: Phrase, *manners: Manner) -> Steps:
    if any(not manner.keys() & {"changes", "zone"} for manner in manners):
        raise Refusal("wrong-place", "a card in a combo has no mode, markers or stack")
    return (_in_manner(Play(as_target(cards), combo=True), manners),)


@rule
def in_mode(mode: Is) -> Manner:
    return {"rested": mode.value == "rested", "active": mode.value == "active"}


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
    play = _in_manner(Play(as_target(cards)), manners)
    if not isinstance(play.cards, Ref) or play.onto or play.markers or play.active or play.paid:
        raise Refusal("wrong-kind", "only the card being played can be made to arrive so")
    card = Ref("playing", play.cards.kind)
    rest = (SetState(card, "rested"),) * play.rested
    return (*rest, *(Grant(card, play.changes, play.until),) * bool(play.changes))


@rule
def combo_for_this(cards: Phrase) -> Steps:
    return (If(Matches(This(), (Is("state", "fighting"),)), combo(cards)),)


@rule
def evolve(old: Phrase, new: Phrase, *manners: Manner) -> Steps:
    return play_so(new, on_top_of(old), {"evolves": True}, *manners)
