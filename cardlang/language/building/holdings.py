"""Builds the conditions that count: "you have 2 or more Characters", "fewer cards than you"."""

from dataclasses import replace

from cardlang.language.building.amounts import total_stat
from cardlang.language.building.descriptions import (
    Description,
    Noun,
    Source,
    description,
    noun_term,
    placeless,
    with_owner,
)
from cardlang.language.building.facts import Fact, Holding, joined, negation
from cardlang.language.building.registry import Rules
from cardlang.language.building.traits import Comparison, apart_from, between
from cardlang.language.filters import all_of, canonical, kind_of, one_of
from cardlang.language.nodes import (
    ALL,
    Amount,
    And,
    Compare,
    Condition,
    Count,
    Filter,
    Group,
    Is,
    Matches,
    Operator,
    Or,
    Player,
    Select,
)
from cardlang.language.problems import Refusal
from cardlang.language.tokens import Token
from cardlang.language.unbound import FIELD, UNSAID

rule = Rules()


def _countable(described: Description) -> tuple[Group, ...]:
    if described.position:
        raise Refusal("misplaced-number", "the end of a pile cannot be counted")
    return described.groups


@rule.with_tokens
def how_many(
    tokens: list[Token], number: int, bound: Operator | None, described: Description
) -> Holding:
    return Holding(_countable(described), bound or "==", number, tokens[0].kind == "a", not bound)


@rule
def how_many_late(
    number: int,
    qualities: tuple[Filter, ...],
    noun: Noun,
    bound: Operator,
    qualifiers: tuple[Filter | Source, ...],
) -> Holding:
    return related_many(bound, number, description(noun_term(qualities, noun, None, qualifiers)))


def as_a_least(holding: Holding) -> Holding:
    return replace(holding, operator=">=") if holding.bare and holding.number else holding


@rule
def related_many(relation: Operator, number: int, described: Description) -> Holding:
    return Holding(_countable(described), relation, number)


@rule
def only_so_many(number: int, described: Description) -> Holding:
    return related_many("==", number, described)


@rule
def some(described: Description) -> Holding:
    if described.with_and:
        raise Refusal("unclear-list", 'write "a" before each card that is needed')
    return Holding(_countable(described), ">=", 1)


@rule
def none(described: Description) -> Holding:
    return Holding(_countable(described), "==", 0)


def _held(player: Player, holding: Holding) -> Condition:
    return Compare(Count(with_owner(holding.groups, player)), holding.operator, holding.number)


@rule
def has(player: Player | None, holding: Holding) -> Fact:
    if player in (Player.YOU, Player.OPPONENT):
        return Fact(_held(player, holding), player, holding=holding)
    theirs = tuple(
        replace(group, owner=None) if group.owner in (Player.YOU, Player.ACTOR) else group
        for group in holding.groups
    )
    holding = replace(holding, groups=theirs)
    if player is Player.BOTH and holding.total:
        return Fact(_held(Player.BOTH, holding))
    each = (_held(Player.YOU, holding), _held(Player.OPPONENT, holding))
    return Fact(And(each) if player is Player.BOTH else Or(each))


@rule
def has_either(player: Player | None, number: int, bound: Operator | None, other: Holding) -> Fact:
    first = replace(other, operator=bound or "==", number=number)
    return Fact(joined(Or, [has(player, first).condition, has(player, other).condition]), player)


@rule
def has_not(player: Player | None, holding: Holding) -> Fact:
    player = one_player(player)
    return Fact(negation(has(player, as_a_least(holding)).condition))  # with 3, you do have 2


@rule
def neither_has(holding: Holding) -> Fact:
    own = [replace(g, owner=None) if g.owner is Player.ACTOR else g for g in holding.groups]
    holding = replace(holding, groups=tuple(own))
    return Fact(And(tuple(has_not(p, holding).condition for p in (Player.YOU, Player.OPPONENT))))


def one_player(player: Player | None) -> Player:
    if player not in (Player.YOU, Player.OPPONENT):
        raise Refusal("unclear-list", "say this of each player in turn")
    return player


@rule
def pile_is_empty(owner: Player, zone: str) -> Fact:
    return Fact(Compare(Count((Group(one_player(owner), (zone,)),)), "==", 0))


@rule
def there_is(holding: Holding) -> Fact:
    groups = tuple(
        replace(group, zones=(FIELD,)) if group.zones == (UNSAID,) else group
        for group in holding.groups
    )
    return Fact(Compare(Count(groups), holding.operator, holding.number))


@rule
def pile_holds(owner: Player, zone: str, holding: Holding) -> Fact:
    if zone == "life" or any(g.owner or g.zones not in ((), (UNSAID,)) for g in holding.groups):
        raise Refusal("two-places", 'write "you have" and then the cards and where they are')
    if owner in (Player.BOTH, Player.EITHER):
        groups = tuple(Group(None, (zone,), group.filters) for group in holding.groups)
        return has(owner if owner is Player.BOTH else None, replace(holding, groups=groups))
    groups = tuple(Group(owner, (zone,), group.filters) for group in holding.groups)
    return Fact(Compare(Count(groups), holding.operator, holding.number))


def _only(everything: tuple[Group, ...], wanted: tuple[Group, ...]) -> Fact:
    kind = Is("kind", kind_of(everything[0]))
    fits = one_of(*(all_of(*(f for f in group.filters if f != kind)) for group in wanted))
    return Fact(Matches(Select(ALL, everything), canonical((fits,))))


@rule
def only_has(player: Player | None, wanted: Description) -> Fact:
    groups = with_owner(_countable(wanted), player or Player.BOTH)
    if len({(kind_of(group), group.zones) for group in groups}) > 1:
        raise Refusal("unclear-list", '"only" must be about one kind of card in one place')
    kind = kind_of(groups[0])
    return _only((replace(groups[0], filters=(Is("kind", kind),) if kind else ()),), groups)


@rule
def only_there(noun: Noun, source: Source, wanted: Description) -> Fact:
    everything = _countable(description(noun_term((), noun, None, (source,))))
    return _only(everything, placeless(wanted))


@rule
def has_more(
    player: Player | None, lead: Operator | int, cards: Description, other: Player
) -> Fact:
    if {player, other} != {Player.YOU, Player.OPPONENT}:
        raise Refusal("unclear-list", "compare one player with the other")
    if len({group.zones for group in cards.groups} - {(UNSAID,)}) > 1:
        raise Refusal("unclear-list", "compare one sort of card at a time")
    assert player is not None
    own = with_owner(_countable(cards), player)
    return _versus(Count(own), lead, Count(tuple(replace(group, owner=other) for group in own)))


def _versus(tally: Amount, lead: Operator | int, other: Amount) -> Fact:
    """A number is the least by which the first is ahead or, below 0, behind."""
    return tally_is(tally, apart_from(lead, other) if isinstance(lead, int) else ((lead, other),))


@rule
def tally_is(tally: Amount, comparison: Comparison) -> Fact:
    return Fact(joined(And, [Compare(tally, *limit) for limit in comparison]))


def _counted_in(tally: Amount, source: Source) -> Amount:
    """ "The number on your opponent's field" counts the same kind of card as before."""
    if not (isinstance(tally, Count) and not source.position):
        raise Refusal("unclear-card", "say what is counted")
    groups = [group for group in tally.among if isinstance(group, Group)]
    if len(groups) != len(tally.among):
        raise Refusal("unclear-card", "say what is counted")
    return Count(
        tuple(Group(owner, (zone,), g.filters) for g in groups for owner, zone in source.piles)
    )


def _counted_for(tally: Amount, owner: Player) -> Amount:
    """ "Less than your opponent's" counts the same cards of the other player."""
    groups = getattr(tally, "among", ())
    if not groups or any(
        getattr(group, "owner", None) in (None, one_player(owner)) for group in groups
    ):
        raise Refusal("unclear-card", "say what is counted")
    return Count(tuple(replace(group, owner=owner) for group in groups))


@rule
def tally_versus(tally: Amount, lead: Operator | int, other: Source | Player) -> Fact:
    counted = _counted_in(tally, other) if isinstance(other, Source) else _counted_for(tally, other)
    return _versus(tally, lead, counted)


@rule
def has_between(player: Player | None, low: int, high: int, cards: Description) -> Fact:
    return tally_is(Count(with_owner(_countable(cards), one_player(player))), between(low, high))


@rule
def total_is(cards: Description, stat: str, comparison: Comparison) -> Fact:
    return tally_is(total_stat(stat, cards), comparison)
