"""Builds One Piece's nouns, zones and places."""

from dataclasses import replace

from cardlang.language.building.descriptions import (
    Noun,
    Term,
)
from cardlang.language.building.phrases import (
    Part,
    Phrase,
)
from cardlang.language.building.registry import Rules
from cardlang.language.filters import canonical
from cardlang.language.nodes import (
    ALL,
    Among,
    Filter,
    Group,
    Named,
    Place,
    Player,
    Ref,
    This,
)
from cardlang.language.problems import Refusal
from cardlang.language.tokens import Token
from cardlang.language.unbound import FIELD, RefTo

rule = Rules()
rule.constants(
    hand="hand", deck="deck", trash_pile="trash", life="life", field=FIELD, cost_area="cost",
    character_area="characters", stage_area="stage", leader_area="leader", don_deck="don_deck",
    declared=Named("declared"),
)  # fmt: skip


@rule
def the_noun_done(number: int | None, noun: Noun, role: str) -> Ref:
    return RefTo(role, noun.kind, most=number)


@rule
def this_with(_noun: Noun, trait: Filter) -> Phrase:
    return (Part((Group(Player.YOU, (FIELD,), canonical((Among(This()), trait))),), ALL),)


@rule
def active_destination(place: Place) -> Place:
    if place.zone in ("hand", "deck", "life", "trash"):
        raise Refusal("wrong-place", "only a card on the field is rested or active")
    return place


@rule
def rested_destination(place: Place) -> Place:
    return replace(active_destination(place), rested=True)


@rule.with_tokens
def kind_card(tokens: list[Token], kind: str) -> Noun:
    return Noun(kind, True, tokens[-1].inflected)


@rule.with_tokens
def kind_alone(tokens: list[Token], kind: str) -> Noun:
    return Noun(kind, False, tokens[-1].inflected)


@rule
def open_term(qualities: tuple[Filter, ...], family: Filter) -> Term:
    return Term(None, (*qualities, family))


@rule.with_tokens
def life_card(tokens: list[Token]) -> Noun:
    return Noun("", True, tokens[-1].inflected, "life")
