"""Builds conditions."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from cardlang.language.building.amounts import done_among, total_stat
from cardlang.language.building.descriptions import (
    Description,
    Noun,
    Source,
    description,
    name_term,
    noun_term,
    placeless,
    with_owner,
)
from cardlang.language.building.events import (
    Events,
    card_does,
    player_does,
    with_subject,
)
from cardlang.language.building.phrases import ANY, ONE, Part, Phrase, as_target
from cardlang.language.building.registry import Rules
from cardlang.language.building.traits import Comparison, between, includes, stat_limit
from cardlang.language.drafts import FIELD, UNSAID, DidBy, JustHappened, RefTo
from cardlang.language.filters import all_of, canonical, kind_of, one_of, without
from cardlang.language.nodes import (
    ALL,
    Amount,
    And,
    Cause,
    Compare,
    Condition,
    Count,
    Filter,
    Group,
    Happened,
    Is,
    Matches,
    Named,
    Not,
    Operator,
    Or,
    Player,
    Select,
    Sum,
    This,
    Turn,
    When,
    Without,
)
from cardlang.language.problems import Refusal
from cardlang.language.tokens import Token

ORDINALS = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
)  # fmt: skip

rule = Rules()
rule.constants(either_player=None)
rule.lists("names")


@dataclass(frozen=True, slots=True)
class Fact:
    """A condition, and the subject that it lends to a following fact that has none."""

    condition: Condition
    player: Player | None = None
    cards: Phrase = ()
    holding: "Holding | None" = None


@dataclass(frozen=True, slots=True)
class Holding:
    groups: tuple[Group, ...]
    operator: Operator
    number: int
    total: bool = False
    bare: bool = False
    """A number with no "or more", "or less" or "exactly"."""


Further = Fact | Callable[[Fact], Fact]


def negation(condition: Condition) -> Condition:
    match condition:
        case Not(inner):
            return inner
        case Compare(Count() as left, ">=", 1):
            return Compare(left, "==", 0)
        case Compare(Count() as left, "==", 0):
            return Compare(left, ">=", 1)
    return Not(condition)


def _joined(join: type[And | Or], conditions: list[Condition]) -> Condition:
    flat = [part for c in conditions for part in (c.conditions if isinstance(c, join) else (c,))]
    return flat[0] if len(flat) == 1 else join(tuple(flat))


def in_turn(first: Fact, further: tuple[Further, ...]) -> list[Condition]:
    facts = [first]
    for item in further:
        facts.append(item if isinstance(item, Fact) else item(facts[-1]))
    for index in reversed(range(len(further))):
        if not isinstance(further[index], Fact):
            facts[index] = _placed_like(facts[index], facts[index + 1])
    return [fact.condition for fact in facts]


def _placed_like(fact: Fact, after: Fact) -> Fact:
    """In "you have [A] and [B] in your trash", A is in the trash too."""
    match fact.holding, after.holding:
        case Holding((Group(None, zones) as own,)) as holding, Holding((other,)) if (
            zones == (UNSAID,) and _is_named(own) and _is_named(other)
        ):
            placed = Group(other.owner, other.zones, own.filters)
            return has(fact.player, replace(holding, groups=(placed,)))
    return fact


def _is_named(group: Group) -> bool:
    return any(isinstance(item, Is) and item.aspect == "name" for item in group.filters)


@rule
def condition(fact: Fact) -> Condition:
    return fact.condition


@rule
def all_hold(first: Fact, *further: Further) -> Condition:
    return _joined(And, in_turn(first, further))


@rule
def any_holds(first: Fact, *further: Further) -> Condition:
    return _joined(Or, in_turn(first, further))


def _player_before(fact: Fact) -> Player:
    if fact.player is None:
        raise Refusal("missing-subject", "say which player this is about")
    return fact.player


@rule
def same_holder(holding: Holding) -> Further:
    return lambda before: has(_player_before(before), holding)


@rule
def same_player_did_not(deeds: Events) -> Further:
    return lambda before: player_did_not(_player_before(before), deeds)


@rule
def same_card(trait: Filter) -> Further:
    def fact(before: Fact) -> Fact:
        if not before.cards:
            raise Refusal("missing-subject", "say which card this is about")
        return card_is(before.cards, trait)

    return fact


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


def _as_a_least(holding: Holding) -> Holding:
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


@rule
def some_named(name: str, qualifiers: tuple[Filter | Source, ...]) -> Holding:
    return some(description(name_term((), name, qualifiers)))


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
    return Fact(_joined(Or, [has(player, first).condition, has(player, other).condition]), player)


@rule
def has_not(player: Player | None, holding: Holding) -> Fact:
    player = _one(player)
    return Fact(negation(has(player, _as_a_least(holding)).condition))  # with 3, you do have 2


@rule
def neither_has(holding: Holding) -> Fact:
    own = [replace(g, owner=None) if g.owner is Player.ACTOR else g for g in holding.groups]
    holding = replace(holding, groups=tuple(own))
    return Fact(And(tuple(has_not(p, holding).condition for p in (Player.YOU, Player.OPPONENT))))


@rule
def has_each(
    player: Player | None,
    names: tuple[str, ...],
    noun: Noun,
    qualifiers: tuple[Filter | Source, ...],
) -> Fact:
    each = [some(description(noun_term((), noun, name, qualifiers))) for name in names]
    return Fact(_joined(And, [has(_one(player), holding).condition for holding in each]), player)


@rule
def has_each_named(
    player: Player | None, names: tuple[str, ...], qualifiers: tuple[Filter | Source, ...]
) -> Fact:
    return has_each(player, names, Noun(says_card=True), qualifiers)


def _one(player: Player | None) -> Player:
    if player not in (Player.YOU, Player.OPPONENT):
        raise Refusal("unclear-list", "say this of each player in turn")
    return player


@rule
def pile_is_empty(owner: Player, zone: str) -> Fact:
    return Fact(Compare(Count((Group(_one(owner), (zone,)),)), "==", 0))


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
def has_more(player: Player | None, relation: Operator, cards: Description, other: Player) -> Fact:
    if {player, other} != {Player.YOU, Player.OPPONENT}:
        raise Refusal("unclear-list", "compare one player with the other")
    assert player is not None
    own = with_owner(_countable(cards), player)
    theirs = tuple(replace(group, owner=other) for group in own)
    return Fact(Compare(Count(own), relation, Count(theirs)))


@rule
def whose_turn(player: Player) -> Fact:
    return Fact(Turn(player))


@rule
def not_their_turn(player: Player) -> Fact:
    other = {Player.YOU: Player.OPPONENT, Player.OPPONENT: Player.YOU}
    return whose_turn(other.get(player, player))


@rule
def turn_reached(ordinal: str, bound: Operator | None) -> Fact:
    return Fact(Compare(Named("turn"), bound or "==", ORDINALS.index(ordinal) + 1))


@rule
def were_done(holding: Holding, role: str) -> Fact:
    """Whoever says "3 cards were trashed" of 4 is still right."""
    done = done_among(placeless(Description(holding.groups)), RefTo(role))
    return Fact(Compare(done, _as_a_least(holding).operator, holding.number))


@rule
def did(player: Player) -> Fact:
    return Fact(DidBy(player))


@rule
def did_not(player: Player) -> Fact:
    return Fact(Not(DidBy(player)))


def happened(events: Events) -> Condition:
    if events[0].happens == "play" and events[0].subject and len(events) == 1:
        plain = replace(events[0], subject=())
        first = events[0].subject[0]
        if plain == type(plain)("play") and not isinstance(first, Group):
            return Matches(first, (Is("state", "new"),))
    return _joined(Or, [Happened(event) for event in events])


@rule
def player_did(player: Player, deeds: Events) -> Fact:
    return Fact(happened(player_does(player, deeds)), player)


@rule
def player_did_not(player: Player, deeds: Events) -> Fact:
    return Fact(Not(player_did(player, deeds).condition), player)


@rule
def card_did(cards: Phrase, events: Events) -> Fact:
    return Fact(happened(card_does(cards, events)), cards=cards)


rule["was_done"] = card_did


@rule
def card_did_not(cards: Phrase, events: Events) -> Fact:
    return Fact(Not(card_did(cards, events).condition), cards=cards)


@rule
def card_is(cards: Phrase, trait: Filter) -> Fact:
    part = cards[0]
    if len(cards) == 1 and part.count in (ONE, ANY) and not part.position:
        groups = [pool for pool in part.pools if isinstance(pool, Group)]
        if len(groups) == len(part.pools):
            fitting = [replace(g, filters=canonical((*g.filters, trait))) for g in groups]
            return Fact(Compare(Count(tuple(fitting)), ">=", 1))
    return Fact(Matches(as_target(cards), canonical((trait,))), cards=cards)


@rule
def just_happened(_noun: Noun, event: When, cause: Cause | None) -> Fact:
    if not (event.origin or cause):
        raise Refusal("unclear-trigger", 'say when, such as "during this turn"')
    return Fact(JustHappened(with_subject(replace(event, cause=cause), (This(),))))


@rule
def is_attacking(cards: Phrase, target: Phrase) -> Fact:
    attacked = card_is(tuple(_as_any(part) for part in target), Is("state", "attacked"))
    attacking = card_is(cards, Is("state", "attacking"))
    return Fact(And((attacking.condition, attacked.condition)), cards=cards)


def _as_any(part: Part) -> Part:
    return part if part.count or not isinstance(part.pools[0], Group) else replace(part, count=ANY)


@rule
def card_includes(cards: Phrase, aspect: str, texts: tuple[str, ...]) -> Fact:
    return card_is(cards, includes(aspect, texts))


@rule
def stat_is(cards: Phrase, stat: str, comparison: Comparison) -> Fact:
    return card_is(cards, stat_limit(stat, comparison))


@rule
def is_a(described: Description) -> Filter:
    return one_of(*(all_of(*group.filters) for group in placeless(described)))


@rule
def is_not_a(described: Description) -> Without | Filter:
    return without(is_a(described))


@rule
def tally_is(tally: Amount, comparison: Comparison) -> Fact:
    return Fact(_joined(And, [Compare(tally, *limit) for limit in comparison]))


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


@rule
def tally_versus(tally: Amount, relation: Operator, source: Source) -> Fact:
    return Fact(Compare(tally, relation, _counted_in(tally, source)))


def _counted_for(tally: Amount, owner: Player) -> Amount:
    """ "Less than your opponent's" counts the same cards of the other player."""
    groups = getattr(tally, "among", ())
    if not groups or any(getattr(group, "owner", None) in (None, _one(owner)) for group in groups):
        raise Refusal("unclear-card", "say what is counted")
    return Count(tuple(replace(group, owner=owner) for group in groups))


@rule
def tally_versus_theirs(tally: Amount, relation: Operator, owner: Player) -> Fact:
    return Fact(Compare(tally, relation, _counted_for(tally, owner)))


@rule
def tally_apart_theirs(tally: Amount, gap: int, owner: Player) -> Fact:
    return tally_apart(tally, gap, _counted_for(tally, owner))


@rule
def has_between(player: Player | None, low: int, high: int, cards: Description) -> Fact:
    return tally_is(Count(with_owner(_countable(cards), _one(player))), between(low, high))


@rule
def total_is(cards: Description, stat: str, comparison: Comparison) -> Fact:
    return tally_is(total_stat(stat, cards), comparison)


@rule
def aspect_is(cards: Phrase, aspect: str, *values: Is) -> Fact:
    if any(value.aspect != aspect for value in values):
        raise Refusal("wrong-kind", f"this is not written as a {aspect}")
    return card_is(cards, one_of(*values))


@rule
def margin(number: int, relation: Operator) -> int:
    return -number if relation == "<" else number


@rule
def tally_apart(tally: Amount, gap: int, other: Amount) -> Fact:
    return Fact(Compare(tally, "<=" if gap < 0 else ">=", Sum((other, gap))))


@rule
def tally_apart_there(tally: Amount, gap: int, source: Source) -> Fact:
    return tally_apart(tally, gap, _counted_in(tally, source))


@rule
def has_margin(player: Player | None, gap: int, cards: Description, other: Player) -> Fact:
    compared = has_more(player, ">", cards, other).condition
    assert isinstance(compared, Compare)
    return tally_apart(compared.left, gap, compared.right)
