"""Builds the conditions that count: "you have 2 or more Characters", "fewer cards than you"."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from cardlang.language import nodes as n
from cardlang.language.english.amounts import life_count, total_stat
from cardlang.language.english.descriptions import (
    Description,
    Qualifiers,
    description,
    narrowed_groups,
    noun_term,
    owned,
    placed,
    placeless,
    with_owner,
)
from cardlang.language.english.phrases import Phrase
from cardlang.language.english.places import Source, owned_by
from cardlang.language.english.terms import Noun
from cardlang.language.english.traits import Comparison, apart_from, between, is_badge
from cardlang.language.filters import (
    all_of,
    canonical,
    groups_of,
    is_picked_out,
    joined,
    kind_of,
    negation,
    one_of,
)
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse, Refusal
from cardlang.language.tree import rewrite, walk

rule = Rules()
rule.constants(either_player=None)


@dataclass(frozen=True, slots=True)
class Fact:
    """A condition, and the subject that it lends to a following fact that has none."""

    condition: n.Condition
    player: n.Player | None = None
    cards: Phrase = ()
    holding: "Holding | None" = None


@dataclass(frozen=True, slots=True)
class Holding:
    groups: tuple[n.Group, ...]
    operator: n.Operator
    number: int
    total: bool = False
    bare: bool = False
    """A number with no "or more", "or less" or "exactly"."""
    each: bool = False
    """As in "A, B, and C": there must be one of each."""
    per: int = 0
    """If not 0, `number` is what is left over after every so many."""

    def test(self, groups: Iterable[n.Group] | None = None) -> n.Condition:
        pools = tuple(groups or self.groups)
        counts = [(pool,) for pool in pools] if self.each else [pools]
        totals = [n.Remainder(n.Count(c), self.per) if self.per else n.Count(c) for c in counts]
        return joined(n.And, [n.Compare(total, self.operator, self.number) for total in totals])


Further = Fact | Callable[[Fact], Fact]


def _countable(described: Description) -> tuple[n.Group, ...]:
    if described.position:
        raise Refusal("misplaced-number", "the end of a pile cannot be counted")
    return described.groups


def as_a_least(holding: Holding) -> Holding:
    return replace(holding, operator=">=") if holding.bare and holding.number else holding


def only_so_many(number: int, described: Description) -> Holding:
    return related_many("==", number, described)


def none(described: Description) -> Holding:
    return Holding(_countable(described), "==", 0)


def has_either(
    player: n.Player | None, number: int, bound: n.Operator | None, other: Holding
) -> Fact:
    first = replace(other, operator=bound or "==", number=number)
    return Fact(joined(n.Or, [has(player, first).condition, has(player, other).condition]), player)


def pile_is_empty(owner: n.Player, zone: str) -> Fact:
    return Fact(n.Compare(n.Count((n.Group(one_player(owner), (zone,)),)), "==", 0))


def _only(everything: tuple[n.Group, ...], wanted: tuple[n.Group, ...]) -> Fact:
    kind = n.Is("kind", kind_of(everything[0]))
    fits = one_of(*(all_of(*(f for f in group.filters if f != kind)) for group in wanted))
    return Fact(n.Matches(n.Select(n.ALL, everything), canonical((fits,))))


def only_has(player: n.Player | None, wanted: Description) -> Fact:
    groups = with_owner(_countable(wanted), player or n.Player.BOTH)
    if len({(kind_of(group), group.zones) for group in groups}) > 1:
        raise Refusal("unclear-list", '"only" must be about one kind of card in one place')
    kind = kind_of(groups[0])
    placing = (s.IN_PLAY,) * (s.IN_PLAY in groups[0].filters)
    everything = replace(groups[0], filters=(n.Is("kind", kind),) if kind else placing)
    return replace(_only((everything,), groups), player=player)


def _versus(tally: n.Amount, lead: n.Operator | int, other: n.Amount) -> Fact:
    """A number is the least by which the first is ahead or, below 0, behind."""
    return tally_is(tally, apart_from(lead, other) if isinstance(lead, int) else ((lead, other),))


def tally_is(tally: n.Amount, comparison: Comparison) -> Fact:
    return Fact(joined(n.And, [n.Compare(tally, *limit) for limit in comparison]))


def _counted_in(tally: n.Amount, source: Source) -> n.Amount:
    """ "The number on your opponent's field" counts the same kind of card as before."""
    if not (isinstance(tally, n.Count) and not source.position):
        raise Refusal("unclear-card", "say what is counted")
    groups = groups_of(tally.among)
    if len(groups) != len(tally.among):
        raise Refusal("unclear-card", "say what is counted")
    return n.Count(
        tuple(n.Group(owner, (zone,), g.filters) for g in groups for owner, zone in source.piles)
    )


def tally_versus(tally: n.Amount, lead: n.Operator | int, other: Source | n.Player) -> Fact:
    counted = _counted_in(tally, other) if isinstance(other, Source) else counted_for(tally, other)
    return _versus(tally, lead, counted)


def has_between(player: n.Player | None, low: int, high: int, cards: Description) -> Fact:
    return tally_is(n.Count(with_owner(_countable(cards), one_player(player))), between(low, high))


def total_is(cards: Description, stat: str, comparison: Comparison) -> Fact:
    return tally_is(total_stat(stat, cards), comparison)


def either_life(_either: None, comparison: Comparison) -> Fact:
    sides = (n.Player.YOU, n.Player.OPPONENT)
    each = (tally_is(life_count(side), comparison) for side in sides)
    return Fact(n.Or(tuple(fact.condition for fact in each)))


def tallied_are(comparison: Comparison, tally: n.Amount) -> Fact:
    return tally_is(tally, comparison)


def _holding(
    cards: Description, operator: n.Operator, number: int, total: bool = False, bare: bool = False
) -> Holding:
    if not cards.with_and or number != 1 or total:
        return Holding(_countable(cards), operator, number, total, bare)
    if operator != ">=" and not bare:
        raise Refusal("unclear-list", 'write "a total of", or a number before each kind of card')
    return Holding(_countable(cards), ">=", 1, each=True)


def how_many(
    tokens: list[Token], number: int, bound: n.Operator | None, cards: Description
) -> Holding:
    is_named = all(any(map(is_badge, group.filters)) for group in cards.groups)
    usual: n.Operator = ">=" if number == 1 and is_named else "=="  # "1 <Name> card" is "a"
    return _holding(cards, bound or usual, number, tokens[0].kind == "a", not bound)


def how_many_of(
    tokens: list[Token], number: int, bound: n.Operator, owner: n.Player, cards: Description
) -> Holding:
    return how_many(tokens, number, bound, owned(owner, cards))


def how_many_late(
    number: int, qualities: tuple[n.Filter, ...], noun: Noun, bound: n.Operator, after: Qualifiers
) -> Holding:
    return related_many(bound, number, description(noun_term(qualities, noun, after)))


def how_many_in_all(number: int, bound: n.Operator, cards: Description) -> Holding:
    return Holding(_countable(cards), bound, number)


def related_many(relation: n.Operator, number: int, cards: Description) -> Holding:
    return _holding(cards, relation, number)


def some(cards: Description) -> Holding:
    return _holding(cards, ">=", 1)


def is_told_apart(holding: Holding, *aspects: str) -> bool:
    """The cards are told by a name or the like, or by one of these aspects."""
    filters = [node for node in walk(holding.groups) if isinstance(node, n.Is)]
    return any(is_badge(item) or item.aspect in aspects for item in filters)


def some_unnumbered(cards: Description) -> Holding:
    holding = some(cards)
    if not (cards.plural or is_told_apart(holding)):
        raise Refusal("missing-number", 'write "a" or a number before these cards')
    return holding


def has(player: n.Player | None, holding: Holding) -> Fact:
    if player not in (None, n.Player.BOTH):
        return Fact(holding.test(with_owner(holding.groups, player)), player, holding=holding)
    groups = [
        replace(g, owner=None) if g.owner in (n.Player.YOU, s.THEY) else g for g in holding.groups
    ]
    if player is n.Player.BOTH and holding.total:
        return Fact(holding.test(with_owner(groups, player)))
    each = tuple(holding.test(with_owner(groups, side)) for side in s.SIDES)
    return Fact(n.And(each) if player else n.Or(each))


def has_not(player: n.Player | None, holding: Holding) -> Fact:
    held = has(one_player(player), as_a_least(holding))  # with 3, you do have 2
    return Fact(negation(held.condition), player)


def neither_has(holding: Holding) -> Fact:
    return Fact(n.And(tuple(has_not(side, holding).condition for side in s.SIDES)))


def one_player(player: n.Player | None) -> n.Player:
    if player is None or player in s.ANYONE:
        raise Refusal("unclear-list", "say this of each player in turn")
    return player


def there_is(holding: Holding) -> Fact:
    groups = [replace(g, zones=(n.FIELD,)) if g.zones == (s.UNSAID,) else g for g in holding.groups]
    return Fact(holding.test(groups), holding=holding)


def there_were(holding: Holding) -> Fact:
    if not all(map(is_picked_out, holding.groups)):
        raise Refusal("unclear-trigger", 'it is not clear when that was: write "is" or "are"')
    whole = rewrite(
        holding.groups, lambda node: n.Among(node.cards) if isinstance(node, s.PartOf) else node
    )
    return Fact(holding.test(whole))


def are_there(holding: Holding, where: Source) -> Fact:
    return Fact(holding.test(placed(holding.groups, where)))


def are_not_there(holding: Holding, where: Source) -> Fact:
    if (holding.operator, holding.number) != (">=", 1):
        raise Refusal("misplaced-number", "say how many cards there are, not how many are not")
    return Fact(negation(are_there(replace(holding, each=False), where).condition))


def controls_card(player: n.Player, card: Noun | s.Mention) -> Fact:
    return card_is_there(card, Source(((one_player(player), n.FIELD),)))


def card_is_there(card: Noun | s.Mention, where: Source) -> Fact:
    match where.filters:
        case (n.Under(n.Select(among=(n.Group(None), *_))),) if isinstance(card, Noun):
            raise OtherParse("this card is attached")
    itself = n.Group(n.Player.YOU, (), (n.Among(n.This()),))
    group = n.Group(filters=(n.Among(card),)) if isinstance(card, s.Mention) else itself
    return are_there(Holding((group,), ">=", 1), where)


def this_is_alone(tokens: list[Token], *parts: Any) -> Fact:
    cards = description(noun_term((), *parts[-2:]))
    is_yours = any(a.kind == "your" and b.kind == "only" for a, b in pairwise(tokens))
    groups = with_owner(cards.groups, n.Player.YOU) if is_yours else cards.groups
    card = parts[0] if isinstance(parts[0], s.Mention) else n.This()
    itself = narrowed_groups(
        [replace(g, zones=g.zones or (n.FIELD,), filters=()) for g in groups], n.Among(card)
    )
    return Fact(n.And((n.Compare(n.Count(itself), ">=", 1), n.Compare(n.Count(groups), "==", 1))))


def pile_holds(owner: n.Player, zone: str, holding: Holding) -> Fact:
    groups = tuple(
        n.Group(None, (zone,), g.filters) for g in placeless(Description(holding.groups))
    )
    return has(None if owner is s.EITHER else owner, replace(holding, groups=groups))


def only_there(noun: Noun, source: Source, wanted: Description) -> Fact:
    return _only(_countable(description(noun_term((), noun, (source,)))), placeless(wanted))


def has_more(
    player: n.Player | None, lead: n.Operator | int, cards: Description, other: n.Player
) -> Fact:
    if one_player(player) is one_player(other):
        raise Refusal("unclear-list", "compare one player with the other")
    if len({group.zones for group in cards.groups}) > 1:
        raise Refusal("unclear-list", "compare one sort of card at a time")
    own = with_owner(_countable(cards), one_player(player))
    return _versus(n.Count(own), lead, n.Count(tuple(replace(group, owner=other) for group in own)))


def counted_for(tally: n.Amount, owner: n.Player) -> n.Amount:
    """ "Less than your opponent's" counts the same cards of the other player."""
    groups = getattr(tally, "among", ())
    if not groups or any(
        getattr(group, "owner", None) in (None, one_player(owner)) for group in groups
    ):
        raise Refusal("unclear-card", "say what is counted")
    return n.Count(tuple(replace(group, owner=owner) for group in groups))


# With the noun left out, the cards are as they were last described.

_SUCH = (n.Group(None, (s.UNSAID,), (s.SUCH,)),)
rule.constants(some_such_held=Holding(_SUCH, ">=", 1))


def how_many_such(number: int, bound: n.Operator | None) -> Holding:
    return Holding(_SUCH, bound or (">=" if number == 1 else "=="), number, bare=not bound)


def related_such(relation: n.Operator, number: int) -> Holding:
    return Holding(_SUCH, relation, number)


def only_such(number: int) -> Holding:
    return Holding(_SUCH, "==", number)


def none_such(noun: Noun | None = None) -> Holding:
    return Holding(narrowed_groups(_SUCH, *noun.sorts) if noun and noun.kind else _SUCH, "==", 0)


def has_times_as_many(
    player: n.Player | None, factor: int, cards: Description, other: n.Player
) -> Fact:
    level = has_more(player, ">=", cards, other).condition
    assert isinstance(level, n.Compare)
    return Fact(replace(level, right=n.Scaled(factor, 1, level.right)))


def has_more_such(player: n.Player | None, lead: n.Operator, other: n.Player) -> Fact:
    return has_more(player, lead, Description(_SUCH), other)


def has_as_many(player: n.Player | None, cards: Description, other: n.Player) -> Fact:
    return has_more(player, "==", cards, other)


def have_as_many(cards: Description) -> Fact:
    return has_more(n.Player.YOU, "==", cards, n.Player.OPPONENT)


def holds_in_hand(player: n.Player | None, holding: Holding) -> Fact:
    groups = [
        replace(g, filters=tuple(f for f in g.filters if f != s.SUCH)) for g in holding.groups
    ]
    return has(player, replace(holding, groups=placed(groups, Source(((None, "hand"),)))))


def so_many_of(tokens: list[Token], number: int, owner: n.Player, cards: Description) -> Holding:
    return how_many(tokens, number, None, owned(owner, cards))


def own_is_there(owner: n.Player, cards: Description, where: Source) -> Fact:
    if cards.plural or cards.unique or not is_told_apart(some(cards), "keyword"):
        raise OtherParse("this does not ask if there is such a card")
    return are_there(some(owned(owner, cards)), where)


def own_is_there_so(owner: n.Player, cards: Description, where: Source, mode: n.Is) -> Fact:
    return own_is_there(owner, replace(cards, groups=narrowed_groups(cards.groups, mode)), where)


def in_each_area(
    number: int, bound: n.Operator | None, cards: Description, where: Source
) -> Holding:
    """ "3 or more cards in both your hand and your trash"."""
    sides = [s.SIDES if owner is n.Player.BOTH else (owner,) for owner, _ in where.piles]
    piles = [
        (side, zone) for (_, zone), each in zip(where.piles, sides, strict=True) for side in each
    ]
    if len(piles) != 2 or cards.groups[1:]:
        raise Refusal("unclear-list", '"both" needs one kind of card and two areas')
    groups = [group for pile in piles for group in placed(placeless(cards), Source((pile,)))]
    return Holding(tuple(groups), bound or "==", number, bare=not bound, each=True)


def in_each_area_late(number: int, cards: Description, bound: n.Operator, where: Source) -> Holding:
    return in_each_area(number, bound, cards, where)


def only_this_and(player: n.Player | None, itself: Noun, number: int, cards: Description) -> Fact:
    first, *others = groups = with_owner(_countable(cards), one_player(player))
    if player is not n.Player.YOU or others:
        raise Refusal("unclear-list", '"only" must be about one kind of card in one place')
    pile = replace(first, filters=())
    counts = (
        (narrowed_groups((pile,), n.Among(n.This())), ">=", 1),
        (narrowed_groups(groups, n.Without(n.Among(n.This()))), "==", number),
        ((pile,), "==", number + 1),
    )
    return Fact(n.And(tuple(Holding(*each).test() for each in counts)))  # type: ignore[arg-type]


def both_are_there(first: Holding, second: Holding, where: Source) -> Fact:
    if not (first.operator == ">=" and second.bare) or s.SUCH in walk((first, second)):
        raise OtherParse("these cards are one list")
    return Fact(n.And(tuple(are_there(as_a_least(h), where).condition for h in (first, second))))


def this_and_are_there(itself: Noun, others: Holding, where: Source) -> Fact:
    return Fact(n.And((card_is_there(itself, where).condition, are_there(others, where).condition)))


def so_many_of_each(number: int, bound: n.Operator | None, cards: Description) -> Holding:
    if not cards.with_and:
        raise Refusal("unclear-list", '"each of" needs a list joined by "and"')
    return Holding(_countable(cards), bound or ">=", number, each=True)


def there_and_not(present: Holding, where: Source, absent: Holding) -> Fact:
    """ "If A is in play and B is not"."""
    tests = are_there(present, where), are_not_there(absent, where)
    return Fact(n.And(tuple(fact.condition for fact in tests)))


def owns_so_many(player: n.Player, holding: Holding) -> Fact:
    return there_is(replace(holding, groups=narrowed_groups(holding.groups, owned_by(player))))


def there_are_apart(whole: int, cards: Description, *parts: Any) -> Fact:
    """ "There are 2 cards - 1 with this and 1 with that"."""
    if sum(parts[::2]) != whole:
        raise Refusal("misplaced-number", f"these numbers do not add up to {whole}")
    each = zip(parts[::2], parts[1::2], strict=True)
    tests = [
        there_is(Holding(narrowed_groups(cards.groups, trait), ">=", number)).condition
        for number, trait in ((whole, n.AllOf(())), *each)
    ]
    return Fact(joined(n.And, tests))


def as_owners(holding: Holding, owner: n.Player, noun: Noun) -> Holding:
    groups = with_owner(narrowed_groups(holding.groups, *noun.sorts), owner)
    return replace(holding, groups=groups)
