"""Builds the conditions that only One Piece has words for."""

from cardlang.games.onepiece.language.building.traits import includes
from cardlang.language.building.amounts import done_among
from cardlang.language.building.conditions import card_is
from cardlang.language.building.descriptions import (
    Description,
    Noun,
    Source,
    description,
    name_term,
    noun_term,
    placeless,
)
from cardlang.language.building.facts import Fact, Holding, joined
from cardlang.language.building.holdings import (
    as_a_least,
    has,
    one_player,
    some,
)
from cardlang.language.building.phrases import Phrase
from cardlang.language.building.registry import Rules
from cardlang.language.filters import one_of
from cardlang.language.nodes import (
    And,
    Compare,
    Filter,
    Is,
    Player,
)
from cardlang.language.problems import Refusal
from cardlang.language.unbound import RefTo

rule = Rules()
rule.lists("names")


@rule
def were_done(holding: Holding, role: str) -> Fact:
    """Whoever says "3 cards were trashed" of 4 is still right."""
    done = done_among(placeless(Description(holding.groups)), RefTo(role))
    return Fact(Compare(done, as_a_least(holding).operator, holding.number))


@rule
def card_includes(cards: Phrase, aspect: str, texts: tuple[str, ...]) -> Fact:
    return card_is(cards, includes(aspect, texts))


@rule
def aspect_is(cards: Phrase, aspect: str, *values: Is) -> Fact:
    if any(value.aspect != aspect for value in values):
        raise Refusal("wrong-kind", f"this is not written as a {aspect}")
    return card_is(cards, one_of(*values))


@rule
def some_named(name: str, qualifiers: tuple[Filter | Source, ...]) -> Holding:
    return some(description(name_term((), name, qualifiers)))


@rule
def has_each(
    player: Player | None,
    names: tuple[str, ...],
    noun: Noun,
    qualifiers: tuple[Filter | Source, ...],
) -> Fact:
    each = [some(description(noun_term((), noun, name, qualifiers))) for name in names]
    return Fact(
        joined(And, [has(one_player(player), holding).condition for holding in each]), player
    )


@rule
def has_each_named(
    player: Player | None, names: tuple[str, ...], qualifiers: tuple[Filter | Source, ...]
) -> Fact:
    return has_each(player, names, Noun(says_card=True), qualifiers)
