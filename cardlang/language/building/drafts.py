"""Builds what designers type from memory. A place or an owner that goes unsaid is your own."""

from dataclasses import replace
from typing import Any

from cardlang.language.building import actions, holdings, phrases, statements
from cardlang.language.building.actions import Steps
from cardlang.language.building.descriptions import Description, Source, with_owner
from cardlang.language.building.events import Events, card_does, is_moved_from_to, plays
from cardlang.language.building.phrases import Part, Phrase
from cardlang.language.building.registry import Rules
from cardlang.language.building.sentences import Items
from cardlang.language.building.statements import Predicate
from cardlang.language.clauses import Clause, Gate, Lead, Link
from cardlang.language.filters import canonical
from cardlang.language.nodes import (
    ALL,
    Ability,
    Among,
    Cause,
    Damage,
    Filter,
    Group,
    Is,
    Limit,
    Modify,
    Move,
    Negate,
    Operator,
    Place,
    Player,
    Position,
    Quantity,
    Ref,
    Select,
    This,
    When,
)
from cardlang.language.problems import Refusal
from cardlang.language.tokens import Token
from cardlang.language.unbound import FIELD, UNSAID
from cardlang.language.walking import rewrite

OWN_FIELD = "own field"
"""Stands for the field of whoever is acting, until the ability is whole."""
WHEN_PLAYED = Lead((When("play", (This(),)),))
_LEAST_POWER = 100
_ITSELF = (Part((This(),), definite=True),)
_THE_REST = (Part((Ref("rest"),), definite=True),)

rule = Rules()
rule.constants(
    itself=_ITSELF, enters_play=(When("play"),), itself_related=This(), not_itself=Among(This()),
    what_is_left=_THE_REST, when_played=WHEN_PLAYED,
    is_out=Source(((None, FIELD),)), is_bounced=When("move", origin=(FIELD,), to="hand"),
)  # fmt: skip


def _own(zone: str) -> Group:
    return Group(None, (zone,))


@rule.with_tokens
def own_leader_card(tokens: list[Token]) -> Phrase:
    if tokens[0].inflected:
        raise Refusal("unclear-player", "say whose Leader is meant")
    return (Part((Group(Player.YOU, (FIELD,), (Is("kind", "leader"),)),), definite=True),)


@rule
def itself_from(where: Source) -> Phrase:
    pools = tuple(Group(Player.YOU, (zone,), (Among(This()),)) for _, zone in where.piles)
    return (Part(pools, ALL),)


@rule
def own_area(*zones: str) -> Source:
    return Source(tuple((None, zone) for zone in zones))


@rule
def own_pile(zone: str) -> Phrase:
    return actions.whole_pile(None, zone)


@rule
def end_of_deck(position: Position, number: int | None) -> Phrase:
    return phrases.end_of_pile(position, number, own_area("deck"))


@rule
def end_of_life(owner: Player | None, position: Position, number: int | None) -> Phrase:
    return phrases.end_of_pile(position, number, Source(((owner, "life"),)))


@rule
def owned_after(*parts: Any) -> Description:
    """ "A rested enemy Character"."""
    *qualities, owner, described = parts
    assert isinstance(described, Description)
    groups = [replace(g, filters=canonical((*g.filters, *qualities))) for g in described.groups]
    return replace(described, groups=with_owner(groups, owner))


@rule
def some_from_end(count: Quantity, position: Position, where: Source) -> Phrase:
    return some_from(count, replace(where, position=position))


@rule
def some_from(count: Quantity, where: Source) -> Phrase:
    pools = tuple(Group(owner, (zone,)) for owner, zone in where.piles)
    return (Part(pools, count, where.position),)


@rule
def up_to_of_them(number: int) -> Phrase:
    return (Part((Group(None, (UNSAID,)),), phrases.up_to(number)),)


@rule
def its_spot(zone: str) -> Place:
    return Place(zone)


@rule
def its_spot_end(position: Position, zone: str) -> Place:
    return Place(zone, position)


@rule
def its_deck_end(position: Position) -> Place:
    return Place("deck", position)


@rule
def stat_first(stat: str, number: int, bound: Operator = "==") -> Filter:
    return Limit(stat, bound, number)


@rule
def relation_first(relation: Operator, number: int, stat: str) -> Filter:
    return Limit(stat, relation, number)


@rule
def controlled(player: Player) -> Source:
    return Source(((player, FIELD),))


@rule
def gains_unnamed(by: int) -> Predicate:
    if abs(by) < _LEAST_POWER:
        raise Refusal("missing-noun", 'say which number changes: "power" or "cost"')
    return statements.predicate_of(Modify("power", by))


@rule
def gains_unsigned(by: int, stat: str) -> Predicate:
    return statements.gains_amount(stat, by)


@rule
def loses_power(number: int) -> Predicate:
    return gains_unnamed(-number)


def milling(count: Quantity, discard: str) -> Steps:
    return (Move(Select(count, (_own("deck"),), "top"), Place(discard)),)


def discarding_at_random(player: Player, count: Quantity, discard: str) -> Items:
    """Cards that you pick from a hand that you cannot see are picked at random."""
    if player is not Player.OPPONENT or count != Quantity(count.most, count.most):
        raise Refusal("wrong-place", "only a number of your opponent's cards is trashed at random")
    cards = Select(count, (Group(player, ("hand",)),))
    return (Clause((Move(cards, Place(discard)),), imperative=True),)


@rule
def negate_all(cards: Phrase) -> Steps:
    return statements.changing(cards, Negate())


@rule
def bounce(cards: Phrase) -> Steps:
    return actions.move(cards, Place("hand"))


def sacrificing(cards: Phrase, discard: str) -> Steps:
    def own(node: object) -> object:
        if isinstance(node, Group) and not node.owner and set(node.zones) <= {UNSAID, FIELD}:
            return replace(node, zones=(OWN_FIELD,))
        return node

    return actions.move(
        tuple(replace(p, pools=rewrite(p.pools, own)) for p in cards), Place(discard)
    )


@rule
def bottom_deck(cards: Phrase) -> Steps:
    return actions.move(cards, Place("deck", "bottom"))


@rule
def give_to(boons: Predicate, cards: Phrase) -> Steps:
    return statements.grant(cards, boons)


@rule
def gain_life(count: Quantity) -> Steps:
    return (Move(Select(count, (_own("deck"),), "top"), Place("life")),)


@rule
def move_them(to: Place) -> Steps:
    return (Move(Ref("it"), to),)


@rule
def rest_go(to: Place) -> Steps:
    return actions.move(_THE_REST, to)


@rule
def look_for(looked_at: Phrase, wanted: Phrase) -> Steps:
    if not looked_at[0].position:
        raise Refusal("wrong-place", "say how many cards from the top are looked at")
    return actions.look(looked_at) + actions.reveal(wanted)


@rule
def look_and_put_back(looked_at: Phrase) -> Steps:
    part = looked_at[0]
    zones = [zone for pool in part.pools for zone in getattr(pool, "zones", ())]
    if len(looked_at) > 1 or len(zones) != 1 or part.position not in ("top", "bottom"):
        raise Refusal("wrong-place", "say where the cards are put back")
    return (*actions.look(looked_at), Move(Ref("it"), Place(zones[0], part.position)))


@rule
def draw_and(count: Quantity, then: Steps) -> Steps:
    return actions.draw(count) + then


@rule
def itself_costs(number: int, direction: Operator) -> Steps:
    return statements.costs(_ITSELF, number, direction)


@rule
def loses_life(player: Player) -> tuple[When, ...]:
    return (When("move", (Group(player),), origin=("life",)),)


@rule
def goes(to: Place, cause: Cause | None) -> Events:
    return (replace(is_moved_from_to(None, to), cause=cause),)


@rule
def cannot_play(cards: Phrase) -> Steps:
    return statements.forbid(Player.YOU, plays(cards, None))


@rule
def discards_down_to(player: Player | None, number: int) -> Items:
    player = player or Player.YOU
    hand = Description((Group(None, ("hand",)),))
    cards = actions.down_to(hand, actions.fixed_level(player, number, hand))
    return (Clause(actions.discard(cards), player),)


@rule
def inline_options(number: int, items: Items) -> Items:
    if number != 1 or Link.OR not in items:
        raise Refusal("unclear-options", 'put "or" between the options, of which one is chosen')
    return items


@rule
def damage_opponent(amount: int) -> Steps:
    return (Damage(Player.OPPONENT, amount),)


@rule
def at_turn_end(owner: Player | None, items: Items) -> Items:
    return (Lead((When("turn_end", player=owner or Player.YOU),)), *items)


@rule
def when_done_to_it(happenings: Events) -> Lead:
    return Lead(card_does(_ITSELF, happenings))


@rule
def price(number: int, bound: Operator = "==") -> Filter:
    return Limit("cost", bound, number)


@rule
def if_you_have(number: int, bound: Operator, described: Description) -> Gate:
    held = holdings.related_many(bound, number, described)
    return Gate(holdings.has(Player.YOU, held).condition)


@rule
def take_into_hand(cards: Phrase) -> Steps:
    if any(part.position for part in cards):
        raise Refusal("wrong-place", "say where the cards go")
    return bounce(cards)


@rule
def counts_as(*names: Is) -> Ability:
    return statements.also_known_as("name", *names)


@rule
def paid_with(cost: Steps, items: Items) -> Items:
    return (Clause(cost), Link.COLON, *items)
