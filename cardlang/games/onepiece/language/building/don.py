"""Builds what is said of DON!! cards."""

from dataclasses import replace

from cardlang.language.building.actions import Steps
from cardlang.language.building.descriptions import Noun
from cardlang.language.building.events import Events, card_does
from cardlang.language.building.phrases import Phrase, as_counted_pattern, as_target, exactly
from cardlang.language.building.registry import Rules
from cardlang.language.building.traits import Comparison, stat_limit
from cardlang.language.filters import kind_of
from cardlang.language.nodes import (
    Ability,
    Attach,
    Cause,
    Condition,
    Filter,
    Grant,
    Group,
    Is,
    Limit,
    Matches,
    Modify,
    Move,
    Place,
    Player,
    Quantity,
    Ref,
    Select,
    SetState,
    Setting,
    Target,
    This,
    Under,
    When,
)
from cardlang.language.problems import Refusal
from cardlang.language.tokens import Token
from cardlang.language.unbound import FIELD
from cardlang.language.walking import rewrite, walk, with_fields

DON = (Is("kind", "don"),)

rule = Rules()
rule.constants(given=Is("state", "given"), one_or_more=((">=", 1),), zero=(("==", 0),))
rule.update(given_to=Under)


@rule
def the_given(noun: Noun) -> Ref:
    return Ref("given", noun.kind)


@rule
def don_requirement(number: int) -> Condition:
    return Matches(This(), (Limit("under", ">=", number),))


@rule
def don_given(comparison: Comparison) -> Filter:
    return stat_limit("under", comparison)


def _your_don(number: int) -> Select:
    return Select(exactly(number), (Group(Player.YOU, (FIELD,), DON),))


@rule
def rest_don(number: int) -> Steps:
    return (SetState(_your_don(number), "rested"),)


@rule
def return_don(number: int) -> Steps:
    return (Move(_your_don(number), Place("don_deck")),)


def _is_don(cards: Target) -> bool:
    pools = cards.among if isinstance(cards, Select) else ()
    return bool(pools) and all(isinstance(pool, Group) and kind_of(pool) == "don" for pool in pools)


@rule.with_tokens
def give_don_to(tokens: list[Token], cards: Phrase, host: Phrase) -> Steps:
    don = as_target(cards)
    if _can_be_several(host) and not any(token.kind == "each" for token in tokens):
        hint = 'add "each": one number cannot be shared out'
        raise Refusal("unclear-list", "the number could be for each card or for all", hint=hint)
    if not _is_don(don):
        raise Refusal("wrong-kind", "only DON!! cards are given to a card")
    is_opponents = any(getattr(node, "owner", None) is Player.OPPONENT for node in walk(don))

    def resolved(node: object) -> object:  # the host is bound first, before "their" has a player
        is_theirs = is_opponents and isinstance(node, Group) and node.owner is Player.ACTOR
        return with_fields(node, owner=Player.OPPONENT) if is_theirs else node

    return (Attach(don, rewrite(as_target(host), resolved)),)


def _can_be_several(cards: Phrase) -> bool:
    first = cards[0]
    return len(cards) > 1 or (first.count.most != 1 if first.count else first.plural)


@rule.with_tokens
def give_don(tokens: list[Token], host: Phrase, cards: Phrase) -> Steps:
    return give_don_to(tokens, cards, host)


@rule
def new_don(count: Quantity, owner: Player | None = None) -> Select:
    if count.most == -1:
        raise Refusal("missing-number", "say how many DON!! cards are added")
    return Select(count, (Group(owner, ("don_deck",), DON),))


@rule
def add_active_don(don: Select) -> Steps:
    return (Move(don, Place("cost")),)


@rule
def add_rested_don(don: Select) -> Steps:
    return (Move(don, Place("cost", rested=True)),)


@rule
def add_given_don(don: Select, host: Phrase) -> Steps:
    return (Attach(don, as_target(host)),)


@rule
def phase_don_given(number: int, phase: Player, host: Phrase) -> Steps:
    cards = as_target(host)
    if any(getattr(pool, "owner", Player.YOU) is not phase for pool in getattr(cards, "among", ())):
        raise Refusal("wrong-owner", "DON!! cards are given only to their own player's cards")
    return (Grant(cards, (Modify("phase_don", number),)),)


@rule
def is_given(cards: Phrase) -> When:
    pools, least = as_counted_pattern(cards)
    if least or pools != tuple(replace(p, filters=DON) for p in pools if isinstance(p, Group)):
        raise Refusal("wrong-kind", 'write "is given a DON!! card"')
    return When("given")


@rule
def gives(cards: Phrase, host: Phrase, cause: Cause | None) -> Events:
    return card_does(host, (replace(is_given(cards), cause=cause),))


@rule
def don_deck_size(number: int) -> Ability:
    return Setting("don_deck", number)
