"""Builds One Piece's costs, and the sentences that only it has."""

from dataclasses import replace
from typing import Any

from cardlang.language.building import sentences as shared
from cardlang.language.building.actions import Steps, choose_one
from cardlang.language.building.registry import Rules
from cardlang.language.building.sentences import (
    Items,
    acted,
)
from cardlang.language.clauses import (
    LASTING,
    Clause,
    Gate,
    Lead,
    Link,
    Sentence,
    Tags,
)
from cardlang.language.nesting import nest
from cardlang.language.nodes import (
    Ability,
    Condition,
    If,
    Keyword,
    Moment,
    Not,
    Player,
    Turn,
)
from cardlang.language.problems import Refusal
from cardlang.language.scoping import keyword_abilities
from cardlang.language.tokens import Token
from cardlang.language.unbound import DidBy

rule = Rules()
rule.constants(
    your_turn=Turn(Player.YOU),
    opponents_turn=Turn(Player.OPPONENT),
    colon_link=Link.COLON,
    self_negated=(Link.SELF_NEGATED,),
)


@rule
def keyword_ability(head: Tags, name: str) -> tuple[Ability, ...]:
    return keyword_abilities(head, Keyword(name))


@rule
def symbol_chain(cost: Steps, rest: Items) -> Items:
    """After a symbol the colon is often left out."""
    return (Clause(cost), Link.AND if Link.COLON in rest else Link.COLON, *rest)


@rule
def in_order_to(
    player: Player, modal: str, cost: Steps, tails: tuple[Any, ...], rest: Items
) -> Items:
    """ "You may A to B" is "You may A: B"."""
    if modal == "must" or not (isinstance(rest[0], Clause) and rest[0].imperative):
        raise Refusal("misplaced-cost", "write the cost, a colon, and then the effect")
    if player is not Player.YOU:
        raise Refusal("unclear-player", 'write "If they do," and say who acts')
    return (acted(player, modal, cost, tails), Link.COLON, *rest)


@rule
def unless_paid(penalty: Clause, player: Player, cost: Steps, tails: tuple[Any, ...]) -> Items:
    if player is Player.BOTH or any(isinstance(step, LASTING) for step in penalty.steps):
        raise Refusal("misplaced-cost", 'write "may", and then "If you do not,"')
    offer = nest([Sentence(None, (acted(player, "may", cost, tails),))])
    refused = If(Not(DidBy(player)), nest([Sentence(None, (penalty,))]))
    return (Clause((*offer, refused), Player.YOU),)


@rule
def may_choose_one(number: int) -> Clause:
    return Clause(choose_one(number), Player.YOU, "may")


@rule
def acted_by_role(turn: Player, modal: str | None, steps: Steps, tails: tuple[Any, ...]) -> Clause:
    return replace(acted(Player.OPPONENT, modal, steps, tails), yours_in=turn)


@rule
def symbol_clause(cost: Steps) -> Clause:
    return Clause(cost)


@rule
def optional_lead(lead: Lead) -> Items:
    return (replace(lead, optional=True),)


@rule
def optional_gate(condition: Condition) -> Items:
    return (Gate(condition), Lead((), optional=True))


@rule
def sentence(sequel: Link | None, items: Items) -> Sentence:
    """A "then" within the sentence stays under "you may"; a "Then," that begins one does not."""
    linked, is_offer = list(items), False
    for index, item in enumerate(items):
        if isinstance(item, Clause):
            is_offer = (is_offer and item.imperative) or (
                item.actor is Player.YOU and item.modal in ("may", "can")
            )
            if is_offer and item.imperative and not item.actor and linked[index - 1] is Link.THEN:
                linked[index - 1] = Link.AND
        elif item not in (Link.AND, Link.THEN):
            is_offer = False
    return Sentence(sequel, tuple(linked))


@rule.with_tokens
def through_next_turn(tokens: list[Token], player: Player) -> Moment:
    """The opponent's "next" turn can be the one under way, so there the word adds nothing."""
    if player is Player.OPPONENT:
        return Moment("turn_end", player)
    return shared.through_next_turn(tokens, player)
