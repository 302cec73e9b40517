"""Builds what is said of Hidden Mode, of what is printed on a card, and of a Leader's back."""

from dataclasses import replace

from cardlang.language import nodes as n
from cardlang.language.english import identity
from cardlang.language.english.conditions import Predication, card_is
from cardlang.language.english.holdings import Fact
from cardlang.language.english.markers import Markers, add_markers
from cardlang.language.english.phrases import (
    ITSELF,
    Phrase,
    as_target,
    narrowed,
    recalled,
    this,
    this_facing,
)
from cardlang.language.english.places import Source
from cardlang.language.english.terms import Noun
from cardlang.language.english.traits import aspect_includes
from cardlang.language.english.verbs import act, state_role, turn
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import Refusal
from cardlang.language.tree import walk

_PRINTED_TEXTLESS = n.Is("state", "printed textless")
_ON_A_SIDE = frozenset({"name", "character", "trait", "color", "kind"})

rule = Rules()
rule.constants(
    hidden_mode=n.Is("state", "hidden_mode"), revealed_mode=n.Is("state", "revealed_mode"),
    hidden_role=(("hidden", True),), printed_textless=_PRINTED_TEXTLESS,
)  # fmt: skip


def this_in_mode(mode: n.Is, noun: Noun, where: Source | None) -> Phrase:
    return narrowed(this(noun, where or Source(((n.Player.YOU, n.FIELD),))), mode)


def _check_differ(first: n.Is, second: n.Is) -> None:
    if first == second:
        raise Refusal("said-twice", "this names the same mode twice")


def switch_either_way(cards: Phrase, first: n.Is, second: n.Is) -> s.Steps:
    _check_differ(first, second)
    again = recalled(s.IT) if isinstance(as_target(cards), n.Select) else cards
    return s.either_of(turn(cards, first.value), turn(again, second.value))


def reveal_with_markers(cards: Phrase, markers: Markers) -> s.Steps:
    again = ITSELF if cards == ITSELF else recalled(s.IT)
    return (*turn(cards, "revealed_mode"), n.If(n.Did(), add_markers(markers, again)))


def is_switched_either_way(first: n.Is, second: n.Is, cause: n.Cause | None) -> s.Events:
    _check_differ(first, second)
    return n.When(first.value, cause=cause), n.When(second.value, cause=cause)


def stat_on_front(stat: str, cards: n.Target) -> n.Amount:
    """A card in Hidden Mode has no numbers but its original ones."""
    if getattr(cards, "role", "") != "hidden_mode":
        raise Refusal("unclear-card", "only a card that was switched to Hidden Mode is read so")
    return n.StatOf(f"base_{stat.removeprefix('base_')}", cards)


def no_base_effect(tokens: list[Token]) -> n.Filter:
    is_printed = any(token.kind == "base" for token in tokens)
    return _PRINTED_TEXTLESS if is_printed else n.Is("state", "textless")


def _on_back(item: n.Filter) -> n.Filter:
    parts = [node for node in walk(item) if not isinstance(node, n.OneOf | n.AllOf | n.Without)]
    if any(not isinstance(p, n.Is | n.Includes) or p.aspect not in _ON_A_SIDE for p in parts):
        raise Refusal("wrong-kind", "a back side is known by its name, colour, character or trait")
    return n.OnBack(item)


def back_is(cards: Phrase, item: n.Filter) -> Fact:
    return card_is(cards, Predication(_on_back(item)))


def back_includes(aspect: str, cards: Phrase, wording: n.Filter) -> Fact:
    return back_is(cards, aspect_includes(aspect, wording))


def _are_life_cards(cards: Phrase) -> bool:
    return all(getattr(pool, "zones", ()) == ("life",) for part in cards for pool in part.pools)


def _facing(side: n.Filter) -> str:
    return "face_down" if side == identity.FLIPPED else "face_up"


def flip_to(cards: Phrase, side: n.Filter) -> s.Steps:
    """A life card that shows its front is face up (1-9-1-1)."""
    return turn(cards, _facing(side)) if _are_life_cards(cards) else identity.flip_to(cards, side)


def flip_either_way(cards: Phrase) -> s.Steps:
    if not _are_life_cards(cards):
        raise Refusal("wrong-place", 'write "flip it over"')
    return s.either_of(turn(cards, "face_up"), turn(recalled(s.IT), "face_down"))


def life_card_flips(side: n.Filter, cause: n.Cause | None) -> s.Events:
    return (n.When(_facing(side), (n.This(),), cause=cause),)


def play_from_either(noun: Noun, mode: n.Is | None, first: Source, second: Source) -> s.Steps:
    (usual,), (shown,) = this(noun, first), this_facing(n.Is("state", "face_up"), second)
    cards = (replace(usual, pools=usual.pools + shown.pools),)
    return act("play", cards, mode and state_role(mode))
