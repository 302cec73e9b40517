"""Builds the conditions that only Dragon Ball has words for."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cardlang.games.dragonball.language.building import cards as described
from cardlang.games.dragonball.language.building import traits
from cardlang.games.dragonball.language.building.choices import Done, narrowed
from cardlang.games.dragonball.language.building.events import card_does
from cardlang.games.dragonball.language.unbound import EACH_SORT, IN_PLAY, WasSo
from cardlang.language.building import conditions as shared
from cardlang.language.building import holdings
from cardlang.language.building.amounts import life_count
from cardlang.language.building.descriptions import Description, Noun, Source, owned
from cardlang.language.building.events import Events, is_played
from cardlang.language.building.facts import Fact, Further, Holding, joined, negation
from cardlang.language.building.phrases import ONE, Phrase, as_pattern
from cardlang.language.building.registry import Rules
from cardlang.language.building.statements import CardStat
from cardlang.language.building.traits import Comparison
from cardlang.language.filters import canonical, kind_of
from cardlang.language.nodes import (
    Among,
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
    Operator,
    Or,
    Place,
    Player,
    Ref,
    Target,
    This,
    Turn,
)
from cardlang.language.problems import Refusal
from cardlang.language.tokens import Token
from cardlang.language.unbound import FIELD, UNSAID, DidBy, RefTo
from cardlang.language.walking import walk

Deed = tuple[Holding, Done]

rule = Rules()
rule.constants(
    drawn="drawn", selected="selected", played="played", moved_there="moved",
    knocked_out="knocked_out", discarded="trashed", that_one=Holding((Group(),), ">=", 1),
)  # fmt: skip


@rule
def either_life(comparison: Comparison) -> Fact:
    sides = (Player.YOU, Player.OPPONENT)
    each = (holdings.tally_is(life_count(side), comparison) for side in sides)
    return Fact(Or(tuple(fact.condition for fact in each)))


def _placed(groups: tuple[Group, ...], where: Source | described.Placed) -> tuple[Group, ...]:
    more = getattr(where, "filters", ())
    source = where.source if isinstance(where, described.Placed) else where
    if isinstance(source, described.InPlay):
        more = (IN_PLAY,)
    if any(group.zones not in ((), (UNSAID,), (FIELD,)) for group in groups):
        raise Refusal("two-places", "this names two places for the same cards")
    zones = tuple(sorted(zone for _, zone in source.piles))
    owner = source.piles[0][0]
    return tuple(Group(owner or g.owner, zones, canonical((*g.filters, *more))) for g in groups)


@rule
def are_there(holding: Holding, where: Source | described.Placed) -> Fact:
    return Fact(Compare(Count(_placed(holding.groups, where)), holding.operator, holding.number))


@rule
def this_is_there(where: Source | described.Placed) -> Fact:
    itself = (Group(Player.YOU, (), (Among(This()),)),)
    return Fact(Compare(Count(_placed(itself, where)), ">=", 1))


@rule
def how_many_first(number: int, noun: Noun, bound: Operator, after: tuple[Any, ...]) -> Holding:
    cards = described.description(described.noun_term((), noun, after))
    return Holding(cards.groups, bound, number)


@rule
def are_not_there(holding: Holding, where: Source | described.Placed) -> Fact:
    if (holding.operator, holding.number) != (">=", 1):
        raise Refusal("misplaced-number", "say how many cards there are, not how many are not")
    together = [  # "A and B aren't there" says that neither is
        replace(group, filters=tuple(item for item in group.filters if item != EACH_SORT))
        for group in holding.groups
    ]
    return Fact(negation(are_there(replace(holding, groups=tuple(together)), where).condition))


def _each_apart(holding: Holding, cards: Description) -> Holding:
    if not cards.with_and or holding.number != 1 or holding.total:
        return holding
    if holding.operator != ">=" and not holding.bare:
        raise Refusal("unclear-list", 'write "a total of", or a number before each kind of card')
    groups = [replace(group, filters=(*group.filters, EACH_SORT)) for group in holding.groups]
    return Holding(tuple(groups), ">=", 1)


@rule.with_tokens
def how_many(
    tokens: list[Token], number: int, bound: Operator | None, cards: Description
) -> Holding:
    return _each_apart(holdings.how_many(tokens, number, bound, cards), cards)


@rule
def related_many(relation: Operator, number: int, cards: Description) -> Holding:
    return _each_apart(holdings.related_many(relation, number, cards), cards)


@rule.with_tokens
def how_many_of(
    tokens: list[Token], number: int, bound: Operator, owner: Player, cards: Description
) -> Holding:
    return how_many(tokens, number, bound, owned(owner, cards))


@rule
def how_many_in_all(number: int, bound: Operator, cards: Description) -> Holding:
    return holdings.related_many(bound, number, cards)


@rule
def some_unnumbered(cards: Description) -> Holding:
    holding = related_many(">=", 1, cards)
    if not (cards.plural or _is_badged(holding)):
        raise Refusal("missing-number", 'write "a" or a number before these cards')
    return holding


@rule
def has_warped(player: Player, holding: Holding, owner: Player) -> Fact:
    """The cards that have been sent to the Warp are those that lie there."""
    return holdings.has(
        player, replace(holding, groups=_placed(holding.groups, Source(((owner, "warp"),))))
    )


@rule
def card_is(cards: Phrase, trait: Filter) -> Fact:
    """ "Your Battle Card is attacking" is so if any is."""
    part = cards[0]
    groups = [pool for pool in part.pools if isinstance(pool, Group)]
    is_any = groups and all(g.owner and kind_of(g) not in ("leader", "unison") for g in groups)
    if len(cards) == 1 and is_any and not (part.count or part.plural):
        cards = (replace(part, count=ONE),)
    return shared.card_is(cards, trait)


@rule
def name_includes(cards: Phrase, aspect: str, badge: Filter) -> Fact:
    return card_is(cards, traits.spelled_in(badge, aspect))


@rule
def shows_its_back(cards: Phrase) -> Fact:
    return card_is(cards, traits.FLIPPED)


@rule
def was_raised(number: CardStat, comparison: Comparison) -> Fact:
    return Fact(And((DidBy(Player.YOU), shared.stat_is(number, comparison).condition)))


@rule
def was_so(cards: Ref, trait: Filter) -> Fact:
    return Fact(WasSo(cards, canonical((trait,))))


@rule
def just_played(where: Source | None, cause: Cause | None) -> Fact:
    return shared.just_happened(Noun(), is_played(where), cause)


@rule
def deed_to(role: str, holding: Holding, to: Place | None) -> Deed:
    return holding, (role, to)


@rule
def deed_switching(holding: Holding, mode: Is) -> Deed:
    return holding, (mode.value, None)


@rule
def were_among_them(holding: Holding) -> Fact:
    return _among_done(holding, ("it", None))


@rule
def was_used_to(deed: Deed) -> Fact:
    return _among_done(*deed)


@rule
def did_so(player: Player, deed: Deed) -> Fact:
    return replace(_among_done(*deed), player=player)


@rule
def did_not_so(player: Player, deed: Deed) -> Fact:
    return Fact(negation(_among_done(*deed).condition), player)


@rule
def in_turn_of(player: Player) -> Condition:
    return Turn(player)


@rule
def while_fighting(cards: Target) -> Condition:
    return Matches(cards, (Is("state", "fighting"),))


@rule
def while_attacking(cards: Target, target: Phrase | None = None) -> Condition:
    attacking = Matches(cards, (Is("state", "attacking"),))
    if target is None:
        return attacking
    attacked = as_pattern(narrowed(target, Is("state", "attacked")))
    return And((attacking, Compare(Count(attacked), ">=", 1)))


def _among_done(holding: Holding, done: Done) -> Fact:
    """Of the cards that an earlier step of this skill acted on."""
    piles = {
        (g.owner, zone) for g in holding.groups for zone in g.zones if zone not in (UNSAID, FIELD)
    }
    earlier = Among(RefTo(done[0], to=done[1], origin=tuple(piles)))
    groups = tuple(Group(g.owner, (), canonical((*g.filters, earlier))) for g in holding.groups)
    return Fact(Compare(Count(groups), holding.operator, holding.number))


@rule.with_tokens
def done_to_cards(tokens: list[Token], holding: Holding, done: Done) -> Fact:
    if done[0] == "tucked" and tokens[-1].kind == "card":
        raise Refusal(
            "unclear-card", "this counts every card there"
        )  # as the grammar also reads it
    return _among_done(holding, done)


@rule
def there_is(holding: Holding) -> Fact:
    return replace(holdings.there_is(holding), holding=holding)


def _holds(player: Player | None, holding: Holding) -> Fact:
    return holdings.has(player, holding) if player else there_is(holding)


@rule.with_tokens
def same_holder(tokens: list[Token], holding: Holding) -> Further:
    if tokens[0].kind not in ("have", "NUMBER", "a", "any", "no", "at", "only", "more", "less"):
        raise Refusal("unclear-list", "these cards are one list")  # the grammar reads it so too

    def fact(before: Fact) -> Fact:
        if not (before.player or before.holding):
            raise Refusal("missing-subject", "say which player this is about")
        is_least = holding.bare and before.holding and before.holding.operator == ">="
        return _holds(before.player, replace(holding, operator=">=") if is_least else holding)

    return fact


def in_turn(first: Fact, further: Sequence[Further]) -> list[Condition]:
    """In "1 <A> card and 1 <B> card in your Drop", both are in the Drop."""
    facts = [first]
    for item in further:
        facts.append(item if isinstance(item, Fact) else item(facts[-1]))
    for at in reversed(range(len(further))):
        own, later = facts[at].holding, facts[at + 1].holding
        if isinstance(further[at], Fact) or not (
            own and later and all(_is_badged(each, "color", "keyword") for each in (own, later))
        ):
            continue
        if all(g.zones in ((), (UNSAID,)) and not g.owner for g in own.groups):
            there = later.groups[0]
            groups = tuple(Group(there.owner, there.zones, g.filters) for g in own.groups)
            facts[at] = _holds(facts[at].player, replace(own, groups=groups))
    return [fact.condition for fact in facts]


def _is_badged(holding: Holding, *others: str) -> bool:
    """The cards are told by a name, a character or a trait, or by one of these other aspects."""
    aspects = (*described.BADGES, *others)
    return any(getattr(node, "aspect", "") in aspects for node in walk(holding.groups))


@rule.with_tokens
def all_hold(tokens: list[Token], first: Fact, *further: Further) -> Condition:
    return shared.all_hold(tokens, *map(Fact, in_turn(first, further)))


@rule
def this_is_alone(where: Source) -> Fact:
    only_one = are_there(Holding((Group(),), "==", 1), where)
    return Fact(And((this_is_there(where).condition, only_one.condition)))


@rule
def tallied_are(comparison: Comparison, tally: Amount) -> Fact:
    return holdings.tally_is(tally, comparison)


@rule
def that_was_done(cards: Ref, done: Done) -> Fact:
    if cards.role not in ("it", "that", "selected"):
        raise Refusal("unclear-card", 'write "that card"')
    kind = (Is("kind", cards.kind),) if cards.kind else ()
    return _among_done(Holding((Group(filters=kind),), ">=", 1), done)


@rule
def was_done(cards: Phrase, events: Events) -> Fact:
    return Fact(joined(Or, [Happened(event) for event in card_does(cards, events)]), cards=cards)
