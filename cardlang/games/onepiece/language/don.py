"""Builds what is said of DON!! cards."""

from collections.abc import Sequence
from dataclasses import replace

from cardlang.language import nodes as n
from cardlang.language.english import stacks
from cardlang.language.english.deeds_done import Deed, deed_done
from cardlang.language.english.events import card_does
from cardlang.language.english.holdings import Holding
from cardlang.language.english.phrases import Part, Phrase, as_counted_pattern, as_target, exactly
from cardlang.language.english.places import Source
from cardlang.language.english.stacks import tuck
from cardlang.language.english.terms import Noun
from cardlang.language.english.traits import Comparison, stat_limit
from cardlang.language.english.verbs import Roles, move, perform, roles, state_role
from cardlang.language.filters import kind_of
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.surface import (
    EITHER,
    OWNER,
    THEY,
    Clause,
    Events,
    Heading,
    Items,
    Link,
    Mention,
    Steps,
    with_player,
)
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import Refusal
from cardlang.language.tree import walk

DON = (n.Is("kind", "don"),)

rule = Rules()
rule.constants(
    given=n.Is("state", "given"),
    set_as_active=(("state", "active"),), and_rest_it=(("state", "rested"),),
)  # fmt: skip
rule.update(given_to=n.Under)


def the_given(noun: Noun) -> Mention:
    return Mention("given", noun.kind)


def don_given(comparison: Comparison) -> n.Filter:
    return stat_limit("given", comparison)


def _your_don(number: int) -> n.Select:
    return n.Select(exactly(number), (n.Group(n.Player.YOU, (n.FIELD,), DON),))


def rest_don(number: int) -> Steps:
    return (n.SetState(_your_don(number), "rested"),)


def return_don(number: int) -> Steps:
    return (n.Move(_your_don(number), n.Place("don_deck")),)


def _is_don(cards: n.Target) -> bool:
    return isinstance(cards, n.Select) and _are_don(cards.among)


def _are_don(pools: Sequence[n.Pool]) -> bool:
    return bool(pools) and all(
        isinstance(pool, n.Group) and kind_of(pool) == "don" for pool in pools
    )


def _can_be_several(cards: Phrase) -> bool:
    first = cards[0]
    return len(cards) > 1 or (first.count.most != 1 if first.count else first.plural)


def give_don(tokens: list[Token], host: Phrase, cards: Phrase) -> Steps:
    return give_don_to(tokens, cards, host)


def phase_don_given(number: int, phase: n.Player, host: Phrase) -> Steps:
    cards = as_target(host)
    if any(
        getattr(pool, "owner", n.Player.YOU) is not phase for pool in getattr(cards, "among", ())
    ):
        raise Refusal("wrong-owner", "DON!! cards are given only to their own player's cards")
    return (n.Grant(cards, (n.Modify("phase_don", number),)),)


def is_given(cards: Phrase) -> n.When:
    pools, least = as_counted_pattern(cards)
    if least or pools != tuple(replace(p, filters=DON) for p in pools if isinstance(p, n.Group)):
        raise Refusal("wrong-kind", 'write "is given a DON!! card"')
    return n.When("given")


def gives(cards: Phrase, host: Phrase, cause: n.Cause | None) -> Events:
    return card_does(host, (replace(is_given(cards), cause=cause),))


def don_deck_size(number: int) -> n.Ability:
    return n.Setting("don_deck", number)


def don_requirement(number: int) -> Heading:
    return Heading(conditions=(n.Matches(n.This(), (n.Limit("given", ">=", number),)),))


def symbol_chain(cost: Steps, rest: Items) -> Items:
    """After a symbol the colon is often left out."""
    return (Clause(cost), Link.AND if Link.COLON in rest else Link.COLON, *rest)


def symbol_clause(cost: Steps) -> Clause:
    return Clause(cost)


def give_don_to(tokens: list[Token], cards: Phrase, host: Phrase) -> Steps:
    if any(getattr(node, "owner", None) is OWNER for node in walk(host)):  # 6-5-5-1
        cards, host = with_player((cards, host), THEY, OWNER, "owner")
        cards = with_player(cards, OWNER, EITHER, "owner")
    don = as_target(cards)
    if not _is_don(don):
        raise Refusal("wrong-kind", "only DON!! cards are given to a card")
    if _can_be_several(host) and not any(token.kind == "each" for token in tokens):
        hint = 'add "each": one number cannot be shared out'
        raise Refusal("unclear-list", "the number could be for each card or for all", hint=hint)
    return (n.Attach(don, as_target(host)),)


def attach(tokens: list[Token], cards: Phrase, host: Phrase) -> Steps:
    is_don = _is_don(as_target(cards))
    return give_don_to(tokens, cards, host) if is_don else tuck(cards, host, None)


def is_tucked(cards: Phrase, host: Phrase | None = None) -> Events:
    if host and _are_don([pool for part in cards for pool in part.pools]):
        return gives(cards, host, None)
    return stacks.is_tucked(cards, host)


def from_don_deck(owner: n.Player) -> Roles:
    return (("origin", Source(((owner, "don_deck"),))),)


def host_role(host: Phrase) -> Roles:
    return (("host", as_target(host)),)


def add_don(tokens: list[Token], count: n.Quantity, mode: n.Is | None, *later: Roles) -> Steps:
    if count.most == 1 and any(token.kind == "it" and token.inflected for token in tokens):
        raise Refusal(
            "unbound-reference", "this speaks of several cards, where the text has named one"
        )

    def added(cards: Phrase, state: str = "", host: n.Target | None = None) -> Steps:
        if host and not state:
            return (n.Attach(as_target(cards), host),)
        if host or not state:
            raise Refusal(
                "wrong-place", 'say once how it arrives: "and set it as active" or "rested"'
            )
        return move(cards, n.Place("cost"), state)

    origin = dict(roles(*later)).get("origin", Source(((None, "don_deck"),)))
    cards = (Part(tuple(origin.groups(DON)), count),)
    return perform(added, cards, state_role(mode) if mode else (), *later)


def gave_some(cards: Holding | Mention) -> Deed:
    return deed_done("moved", cards, n.Place("under"))
