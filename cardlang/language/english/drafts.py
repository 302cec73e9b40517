"""Builds what designers type from memory."""

from dataclasses import replace
from typing import Any

from cardlang.language import nodes as n
from cardlang.language.english.actions import down_to, draw, fixed_level, whole_pile
from cardlang.language.english.causes import caused
from cardlang.language.english.descriptions import (
    PLACELESS,
    Description,
    narrowed_groups,
    with_owner,
)
from cardlang.language.english.events import card_does, happening, is_moved_from_to, plays
from cardlang.language.english.holdings import Holding, has, how_many, related_many
from cardlang.language.english.own_words import own_prefix
from cardlang.language.english.phrases import ITSELF, Part, Phrase, end_of_pile, located, recalled
from cardlang.language.english.places import Source
from cardlang.language.english.restrictions import forbid
from cardlang.language.english.sentences import chain, span_of
from cardlang.language.english.statements import (
    CardStat,
    Predicate,
    also_known_as,
    changing,
    costs,
    everywhere_also,
    excluded_from_deck,
    has_base,
    next_refresh,
    only_in_deck,
    predicate_of,
    stat_shifts,
)
from cardlang.language.english.terms import Noun
from cardlang.language.english.verbs import act, look, move, reveal, trash, turn
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse, Refusal
from cardlang.language.tree import rewrite

_LEAST_POWER = 100
_VERB_OF = {"knocked_out": "ko", "trashed": "trash", "discarded": "discard", "rested": "rest"}
_THE_REST = recalled(s.REST)

rule = Rules()
rule.update(chosen_to_move=move, after_aside=chain)
rule.constants(
    itself=ITSELF,  what_is_left=_THE_REST,
    is_out=Source(((None, n.FIELD),)), is_bounced=n.When("move", origin=(n.FIELD,), to="hand"),
)  # fmt: skip


def _own(zone: str) -> n.Group:
    return n.Group(None, (zone,))


def own_leader_card(tokens: list[Token]) -> Phrase:
    if tokens[0].inflected:
        raise Refusal("unclear-player", "say whose Leader is meant")
    return (Part((n.Group(n.Player.YOU, (n.FIELD,), (n.Is("kind", "leader"),)),), definite=True),)


def itself_from(where: Source) -> Phrase:
    pools = tuple(n.Group(n.Player.YOU, (zone,), (n.Among(n.This()),)) for _, zone in where.piles)
    return (Part(pools, n.ALL),)


def own_area(*zones: str) -> Source:
    return Source(tuple((None, zone) for zone in zones))


rule.update(areas_at_large=own_area)


def own_pile(zone: str) -> Phrase:
    return whole_pile(None, zone)


def end_of_deck(position: n.Position, number: int | None) -> Phrase:
    return end_of_pile(position, number, own_area("deck"))


def end_of_life(owner: n.Player | None, position: n.Position, number: int | None) -> Phrase:
    return end_of_pile(position, number, Source(((owner, "life"),)))


def end_of_own_life(position: n.Position, number: int | None) -> Phrase:
    return end_of_life(None, position, number)


def some_from_end(count: n.Quantity, position: n.Position, where: Source) -> Phrase:
    return some_from(count, replace(where, position=position))


def some_from(count: n.Quantity, where: Source) -> Phrase:
    pools = tuple(n.Group(owner, (zone,)) for owner, zone in where.piles)
    return (Part(pools, count, where.position),)


def spot_at_large(zone: str) -> n.Place:
    return n.Place(zone)


def its_spot_end(position: n.Position, zone: str) -> n.Place:
    return n.Place(zone, position)


def stat_first(stat: str, number: int, bound: n.Operator = "==") -> n.Filter:
    return n.Limit(stat, bound, number)


def gains_unnamed(by: int) -> Predicate:
    if abs(by) < _LEAST_POWER:
        raise Refusal("missing-noun", 'say which number changes: "power" or "cost"')
    return predicate_of(n.Modify("power", by))


def loses_power(number: int) -> Predicate:
    return gains_unnamed(-number)


def negate_all(cards: Phrase) -> s.Steps:
    return changing(cards, n.Negate())


def bounce(cards: Phrase) -> s.Steps:
    return move(cards, n.Place("hand"))


def bottom_deck(cards: Phrase) -> s.Steps:
    return move(cards, n.Place("deck", "bottom"))


def gain_life(count: n.Quantity) -> s.Steps:
    return (n.Move(n.Select(count, (_own("deck"),), "top"), n.Place("life")),)


def move_them(to: n.Place) -> s.Steps:
    return (n.Move(s.Mention("it"), to),)


def rest_go(to: n.Place) -> s.Steps:
    return move(_THE_REST, to)


def look_for(looked_at: Phrase, wanted: Phrase) -> s.Steps:
    return look_through(looked_at) + reveal(wanted)


def look_and_put_back(looked_at: Phrase) -> s.Steps:
    part = looked_at[0]
    zones = [zone for pool in part.pools for zone in getattr(pool, "zones", ())]
    is_placed = part.position in ("top", "bottom") or (zones, part.count) == (["life"], n.ALL)
    if len(looked_at) > 1 or len(zones) != 1 or not is_placed:
        raise Refusal("wrong-place", "say where the cards are put back")
    return (*look(looked_at), n.Move(s.Mention("it"), n.Place(zones[0], part.position)))


def draw_and(count: n.Quantity, then: s.Steps) -> s.Steps:
    return draw(count) + then


def itself_costs(number: int, direction: n.Operator) -> s.Steps:
    return costs(ITSELF, number, direction)


def inline_options(number: int, items: s.Items) -> s.Items:
    if number != 1 or s.Link.OR not in items:
        raise Refusal("unclear-options", 'put "or" between the options, of which one is chosen')
    return items


def damage_opponent(amount: int) -> s.Steps:
    return (n.Damage(n.Player.OPPONENT, amount),)


def at_turn_end(owner: n.Player | None, items: s.Items) -> s.Items:
    return (s.Lead((n.When("turn_end", player=owner or n.Player.YOU),)), *items)


def when_done_to_it(happenings: s.Events) -> s.Lead:
    return s.Lead(card_does(ITSELF, happenings))


def price(number: int, bound: n.Operator = "==") -> n.Filter:
    return n.Limit("cost", bound, number)


def if_you_have(number: int, bound: n.Operator, described: Description) -> s.Gate:
    held = related_many(bound, number, described)
    return s.Gate(has(n.Player.YOU, held).condition)


def take_into_hand(cards: Phrase) -> s.Steps:
    if any(part.position for part in cards):
        raise Refusal("wrong-place", "say where the cards go")
    return bounce(cards)


def paid_with(cost: s.Steps, items: s.Items) -> s.Items:
    if isinstance(cost[-1], n.Choose):
        raise OtherParse("this says what the cards are chosen for")
    return (s.Clause(cost), s.Link.COLON, *items)


def owned_after(*parts: Any) -> Description:
    """ "A rested enemy Character"."""
    *qualities, owner, cards = parts
    assert isinstance(cards, Description)
    return replace(cards, groups=with_owner(narrowed_groups(cards.groups, *qualities), owner))


def some_at_random(count: n.Quantity) -> Phrase:
    return (Part((n.Group(None, (s.UNSAID,), (s.AT_RANDOM,)),), count),)


def mill(count: n.Quantity) -> s.Steps:
    return (n.Move(n.Select(count, (_own("deck"),), "top"), n.Place(s.DISCARD)),)


def mill_those(cards: Phrase) -> s.Steps:
    zones = {zone for part in cards for pool in part.pools for zone in getattr(pool, "zones", ())}
    if zones != {"deck"} or not all(part.position for part in cards):
        raise OtherParse("only the top or the bottom of a deck is milled")
    return move(cards, n.Place(s.DISCARD))


def lose_life(tokens: list[Token], number: int) -> s.Steps:
    agrees = "s" * tokens[0].inflected
    cards = f"{number} card{'s' * (number > 1)} from {'their' if agrees else 'your'} life"
    hand = "their hand" if agrees else "your hand"
    ways = f"add{agrees} {cards} to {hand}", f"discard{agrees} {cards}"
    hint = 'write "{}" or "{}"'.format(*ways)
    raise Refusal(
        "wrong-place", "this does not say where the cards go", span_of(tokens), hint, ways
    )


def sacrifice(cards: Phrase) -> s.Steps:
    def own(node: object) -> object:
        if isinstance(node, n.Group) and not node.owner and set(node.zones) <= {s.UNSAID, n.FIELD}:
            return n.Group(None, (n.FIELD,), (*node.filters, s.ACTORS))
        return node

    return trash(rewrite(cards, own))


def set_active(cards: Phrase) -> s.Steps:
    return turn(cards, "active")


def goes(to: n.Place, cause: n.Cause | None) -> s.Events:
    return happening(caused(is_moved_from_to(None, to), cause))


def cannot_play(cards: Phrase) -> s.Steps:
    return forbid(n.Player.YOU, None, plays(cards, None))


def discards_down_to(player: n.Player | None, number: int) -> s.Items:
    player = player or n.Player.YOU
    cards = down_to(Description((_own("hand"),)), fixed_level(player, number))
    return (s.Clause(trash(cards), s.Subject(player)),)


def counts_as(*names: n.Is) -> tuple[n.Ability, ...]:
    return also_known_as("name", names)


def headings(tokens: list[Token], *several: s.Heading) -> s.Heading:
    """Timings with a "/" between them share an effect."""
    first, *others = (own_prefix(tokens, heading) for heading in several)
    if not others:
        return first
    leads = [lead for each in (first, *others) for lead in each.lead if isinstance(lead, s.Lead)]
    if len(leads) != len(several):
        raise Refusal("two-timings", 'a "/" stands only between timings')
    return s.Heading(lead=(s.Lead(tuple(event for lead in leads for event in lead.events)),))


def paid_first(*parts: Any) -> s.Items:
    """ "By doing A, B"."""
    *costs, items = parts
    return paid_with(tuple(step for cost in costs for step in cost), items)


def paid_after(effect: s.Clause, cost: s.Steps) -> s.Items:
    return paid_with(cost, (effect,))


def either_clause(items: s.Items) -> s.Items:
    return inline_options(1, items)


def make_so(cards: Phrase, mode: n.Is) -> s.Steps:
    return turn(cards, mode.value)


def signed_after(stat: str, by: int) -> Predicate:
    if stat not in ("power", "cost"):
        raise Refusal("misplaced-number", "write the number first")
    return predicate_of(n.Modify(stat, by))


def has_it_set(stat: str, number: int) -> Predicate:
    return predicate_of(n.SetStat(stat, number))


def becomes_number(number: int, stat: str) -> Predicate:
    return has_it_set(stat, number)


def has_base_first(number: int, stat: str) -> Predicate:
    return has_base(stat, number)


def shift_signed(direction: n.Operator, number: CardStat, by: int) -> s.Steps:
    """ "Reduce it by -2" says the same thing twice."""
    if (by < 0) != (direction == "<"):
        raise Refusal("missing-sign", "the verb and the sign disagree: leave the sign out")
    return stat_shifts(number, by)


def costs_from_hand(cards: Phrase, number: int, direction: n.Operator) -> s.Steps:
    return costs(located(cards, Source(((n.Player.YOU, "hand"),))), number, direction)


def held_so(
    tokens: list[Token], number: int, bound: n.Operator | None, cards: Description, mode: n.Is
) -> Holding:
    return how_many(
        tokens, number, bound, replace(cards, groups=narrowed_groups(cards.groups, mode))
    )


def its_next_refresh() -> Predicate:
    return next_refresh(s.OWNER)


def whose_next_turn(tokens: list[Token]) -> n.Moment:
    words = "during" if tokens[0].kind != "until" else "until the end of"
    if tokens[0].kind == "until" and not any(token.kind == "end" for token in tokens):
        words = "until the start of"
    ways = tuple(f"{words} {whose} next turn" for whose in ("your opponent's", "your"))
    hint = 'write "{}" or "{}"'.format(*ways)
    raise Refusal("unclear-player", "this does not say whose next turn", None, hint, ways)


def also_counts_as(_noun: Noun, *names: n.Is) -> tuple[n.Ability, ...]:
    return everywhere_also(Noun(), names)


def aspect_counts_as(_noun: Noun, aspect: str, names: tuple[n.Is, ...]) -> tuple[n.Ability, ...]:
    return also_known_as(aspect, names)


def restricted(tokens: list[Token], heading: s.Heading) -> s.Sentence:
    return s.Sentence(None, (s.Restriction(heading),), span_of(tokens))


def only_if(condition: n.Condition) -> s.Heading:
    return s.Heading(conditions=(condition,))


def only_in_turn(player: n.Player) -> s.Heading:
    return only_if(n.Turn(player))


def chosen_to(cards: Phrase, verb: str) -> s.Steps:
    """ "Choose a card to discard"."""
    return act(verb, cards)


def chosen_to_be(cards: Phrase, participle: str) -> s.Steps:
    if participle not in _VERB_OF:
        raise Refusal("wrong-place", "say what is done with the chosen cards")
    return chosen_to(cards, _VERB_OF[participle])


def take_life(count: n.Quantity) -> s.Steps:
    return (n.Move(n.Select(count, (_own("life"),)), n.Place("hand")),)


def chosen_to_play(cards: Phrase) -> s.Steps:
    return chosen_to(cards, "play")


def reveal_and_move(cards: Phrase, to: n.Place) -> s.Steps:
    return reveal(cards) + move_them(to)


def look_through(cards: Phrase) -> s.Steps:
    if not cards[0].position:
        raise Refusal("wrong-place", "say how many cards from the top are looked at")
    return look(cards)


def treats_as(_noun: Noun, names: tuple[n.Is, ...]) -> tuple[n.Ability, ...]:
    return also_counts_as(Noun(), *names)


def deck_excludes(cards: Description) -> n.Ability:
    return excluded_from_deck(_in_your_deck(cards))


def deck_only_includes(cards: Description) -> n.Ability:
    return only_in_deck(_in_your_deck(cards))


def _in_your_deck(cards: Description) -> Description:
    if any(group.owner or group.zones not in PLACELESS for group in cards.groups):
        raise Refusal("wrong-place", "only describe the cards")
    groups = (replace(group, owner=n.Player.YOU, zones=("deck",)) for group in cards.groups)
    return replace(cards, groups=tuple(groups))
