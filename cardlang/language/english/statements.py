"""Builds what is said to be so for a while: changes to cards, and rules for the deck."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from cardlang.language import nodes as n
from cardlang.language.english.descriptions import Description, placeless
from cardlang.language.english.events import activation_of, player_does, plays
from cardlang.language.english.phrases import (
    ITSELF,
    Part,
    Phrase,
    as_pattern,
    as_target,
    bare,
    located,
)
from cardlang.language.english.places import Source
from cardlang.language.english.terms import Noun
from cardlang.language.english.traits import base_stat
from cardlang.language.english.verbs import Roles, roles
from cardlang.language.filters import (
    all_of,
    canonical,
    check_counted_cards_end,
    is_picked_out,
    one_of,
)
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse, Refusal
from cardlang.language.tree import rewrite

SkillsOn = tuple[Phrase | n.Player, tuple[str, ...]]

rule = Rules()
rule.lists("aliases", "skill_list")
rule.constants(
    every_skill=("",), non_keyword=("non-keyword",), every_keyword=("keyword",),
    negate_this_skill=(n.Grant(n.This(), (n.Negate("this"),)),),
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Predicate:
    changes: tuple[n.Change, ...]
    until: n.Moment | None = None
    additional: bool = False
    """It adds to an earlier change, and lasts as long unless it says otherwise."""
    unsigned: bool = False
    """Only "gains" shows that its number is added, and is not the new value."""
    needs_has: bool = False
    """Only "has" shows that its number is the new value, and is not added."""


@dataclass(frozen=True, slots=True)
class CardStat:
    """ "This card's power"."""

    cards: Phrase
    stat: str


@dataclass(frozen=True, slots=True)
class SameAs:
    cards: n.Target


def predicate_of(*changes: n.Change) -> Predicate:
    return Predicate(changes)


rule.update(same_as=SameAs)


def boons(*parts: Predicate) -> Predicate:
    changes = tuple(change for part in parts for change in part.changes)
    return Predicate(
        changes,
        additional=any(part.additional for part in parts),
        unsigned=any(part.unsigned for part in parts),
        needs_has=any(part.needs_has for part in parts),
    )


def verbless_boons(*parts: Predicate) -> Predicate:
    if (given := boons(*parts)).unsigned:
        raise Refusal(
            "misplaced-number", 'write "gains" to add this number, or "becomes" to set it'
        )
    return given


def gains_keyword(keyword: str) -> Predicate:
    return predicate_of(n.Gain("keyword", keyword))


def gains_family(family: n.Filter) -> Predicate:
    if not isinstance(family, n.Is):
        raise Refusal("unclear-list", 'a card cannot gain one "or" another')
    return predicate_of(n.Gain(family.aspect, family.value))


def gains_amount(stat: str, amount: n.Amount) -> Predicate:
    return Predicate((n.Modify(stat, amount),), unsigned=True)


def gains_more(by: int, stat: str) -> Predicate:
    return Predicate((n.Modify(stat, by),), additional=True)


def loses(number: int, stat: str) -> Predicate:
    return predicate_of(n.Modify(stat, -number))


def the_stat_of(stat: str, cards: Phrase) -> CardStat:
    return CardStat(cards, stat)


def stat_becomes(*parts: Any) -> s.Steps:
    *numbers, value = parts

    def becomes(number: CardStat) -> s.Steps:
        is_copied = isinstance(value, SameAs)
        to = n.StatOf(number.stat.removeprefix("base_"), value.cards) if is_copied else value
        return changing(number.cards, n.SetStat(number.stat, to))

    return tuple(step for number in numbers for step in becomes(number))


def next_refresh(player: n.Player | None = None) -> Predicate:
    return Predicate((n.Cannot(n.When("refresh", player=player)),), n.Moment("refresh_end", player))


def every_refresh(player: n.Player) -> Predicate:
    if player in (n.Player.ACTOR, s.OWNER):  # a card is refreshed in no other
        player = n.Player.BOTH
    return predicate_of(n.Cannot(n.When("refresh", player=player)))


def own_copies(copies: int | None = None) -> n.Ability:
    return n.DeckRule((n.This(),), copies)


def _in_deck(cards: Description) -> list[n.Filter]:
    if any((group.owner, group.zones) != (n.Player.YOU, ("deck",)) for group in cards.groups):
        raise Refusal("wrong-place", 'a rule for building ends with "in your deck"')
    return [all_of(*group.filters) for group in cards.groups]


def excluded_from_deck(cards: Description) -> n.Ability:
    return n.DeckRule(tuple(n.Group(filters=canonical((item,))) for item in _in_deck(cards)), 0)


def only_in_deck(cards: Description) -> n.Ability:
    return n.DeckRule((n.Group(filters=(n.Without(one_of(*_in_deck(cards))),)),), 0)


def swap(number: CardStat) -> s.Steps:
    return (n.Swap(as_target(number.cards), number.stat),)


def has_every(_noun: Noun, *aspects: str) -> n.Ability:
    return n.Alias("/".join(sorted(set(aspects))), ())


def gains_all(aliases: tuple[n.Is, ...]) -> Predicate:
    return Predicate(tuple(n.Gain(alias.aspect, alias.value) for alias in aliases))


def rated_and(by: int, stat: str, rate: tuple[int, n.Amount], more: Predicate) -> Predicate:
    check_counted_cards_end(rate[1], more.changes)
    return boons(gains_amount(stat, n.Scaled(by, *rate)), more)


def everywhere_also(_noun: Noun, aliases: tuple[n.Is, ...]) -> tuple[n.Ability, ...]:
    aspects = dict.fromkeys(alias.aspect for alias in aliases)
    return tuple(
        n.Alias(aspect, tuple(alias.value for alias in aliases if alias.aspect == aspect))
        for aspect in aspects
    )


def granting(cards: n.Target, predicate: Predicate) -> s.Steps:
    if predicate.needs_has:
        hint = 'write "has a +1000 Counter" or "gains an additional +1000 Counter"'
        raise Refusal("ambiguous", "this could set the Counter or change it", hint=hint)
    kind = s.AdditionalGrant if predicate.additional else n.Grant
    return (kind(cards, predicate.changes, predicate.until),)


def grant(cards: Phrase, adverb: object, predicate: Predicate) -> s.Steps:
    predicate = replace(predicate, additional=predicate.additional or adverb == s.ALSO)
    return granting(as_target(cards, general=True), predicate)


def grant_for_good(cards: Phrase, predicate: Predicate) -> s.Steps:
    return grant(cards, None, replace(predicate, until=predicate.until or n.Moment("game_end")))


def changing(cards: Phrase, *changes: n.Change) -> s.Steps:
    return grant(cards, None, Predicate(changes))


def have_it(cards: Phrase, predicate: Predicate) -> s.Steps:
    return grant(cards, None, predicate)


def give(tokens: list[Token], cards: Phrase, given: Predicate) -> s.Steps:
    """Card data often loses the minus sign of what is given to the opponent's cards."""
    is_own = all(
        pool == n.This() or getattr(pool, "owner", None) is n.Player.YOU
        for part in cards
        for pool in part.pools
    )
    unsigned = [b for a, b in pairwise(tokens) if b.kind == "NUMBER" and a.kind not in "+-"]
    numbers = [change.by for change in given.changes if isinstance(change, n.Modify)]
    if given.unsigned and not is_own and unsigned and unsigned[-1].value in numbers:
        last = unsigned[-1]
        signed = (f"−{last.value}", f"+{last.value}")
        hint = 'write "{}" or "{}"'.format(*signed)
        message = "this does not say whether the number is added or taken away"
        raise Refusal("missing-sign", message, (last.start, last.end), hint, signed)
    return grant(cards, None, given)


def give_to(tokens: list[Token], given: Predicate, cards: Phrase) -> s.Steps:
    return give(tokens[: 2 + (tokens[1].kind in "+-")], cards, given)


def give_apart(first: Phrase, some: Predicate, *others: Any) -> s.Steps:
    """In "give 1 Character ... and the other ...", the first is one of those already chosen."""

    def of_them(pool: Any) -> Any:
        is_placeless = isinstance(pool, n.Group) and not pool.owner and not is_picked_out(pool)
        return n.Group(filters=(*pool.filters, s.PartOf(s.IT))) if is_placeless else pool

    if others[0][0].pools == (s.REST,):
        first = rewrite(first, of_them)
    shares = [(first, some), *zip(others[::2], others[1::2], strict=True)]
    if any(given.unsigned for _, given in shares):
        raise Refusal("missing-sign", 'write "+" or "−" before each number')
    return tuple(step for cards, given in shares for step in grant(cards, None, given))


def grant_one_of(cards: Phrase, *options: Predicate) -> s.Steps:
    target = as_target(cards)
    again = s.IT if isinstance(target, n.Select) else target
    return s.either_of(granting(target, options[0]), *(granting(again, o) for o in options[1:]))


def grant_and_one_of(cards: Phrase, certain: Predicate, *options: Predicate) -> s.Steps:
    if not all(isinstance(change, n.Modify) for change in certain.changes):
        raise OtherParse('"or" could part the last two, or the last from all the others')
    target = as_target(cards)
    again = s.IT if isinstance(target, n.Select) else target
    return *granting(target, certain), *s.either_of(*(granting(again, it) for it in options))


def has_boons(given: Predicate) -> Predicate:
    """That a card "has" a type is a fact about it, and never gives it one."""
    if any(isinstance(change, n.Gain) and change.aspect != "keyword" for change in given.changes):
        raise Refusal("no-effect", 'write "gains" to give a card this, or "if" to test for it')
    return replace(verbless_boons(given), needs_has=False)


def gains_number(by: int, stat: str) -> Predicate:
    return predicate_of(n.Modify(stat, by))


def gains_unsigned(by: int, stat: str) -> Predicate:
    return gains_amount(stat, by)


def loses_amount(stat: str, amount: n.Amount) -> Predicate:
    return predicate_of(n.Modify(stat, n.Scaled(-1, 1, amount)))


def loses_keyword(*keywords: str) -> Predicate:
    return has_negated(keywords)


def has_offset(number: int, direction: n.Operator, stat: str) -> Predicate:
    return predicate_of(n.Modify(stat, -number if direction == "<" else number))


def has_base(stat: str, number: int) -> Predicate:
    return predicate_of(n.SetStat(base_stat(stat), number))


def gains_number_of(cards: n.Target, stat: str) -> Predicate:
    return gains_amount(stat.removeprefix("base_"), n.StatOf(stat, cards))


def add_stat_to(model: n.Target, stat: str, cards: Phrase, again: str = "") -> s.Steps:
    if again not in ("", stat):
        raise Refusal("wrong-kind", "a number is added only to the same number of another card")
    return grant(cards, None, gains_number_of(model, stat))


def has_negated(skills: tuple[str, ...]) -> Predicate:
    return predicate_of(*map(n.Negate, skills))


def whose_stat(cards: Phrase, stat: str, where: Source | None) -> CardStat:
    return CardStat(located(cards, where) if where else cards, stat)


def stat_shifts(number: CardStat, by: n.Amount) -> s.Steps:
    if number.stat.startswith("base_"):
        raise Refusal(
            "wrong-kind", "a base number is not changed by an amount: say what it becomes"
        )
    return changing(number.cards, n.Modify(number.stat, by))


def shift_stat(
    direction: n.Operator, number: CardStat, by: n.Amount, where: Source | None
) -> s.Steps:
    if direction == "<":
        by = -by if isinstance(by, int) else n.Scaled(-1, 1, by)
    return stat_shifts(whose_stat(number.cards, number.stat, where), by)


def skills_of(cards: Phrase, skills: tuple[str, ...], where: Source | None) -> SkillsOn:
    return located(cards, where) if where else cards, skills


def skills_on(skills: tuple[str, ...], cards: Phrase) -> SkillsOn:
    return cards, skills


def players_skills(tokens: list[Token], skills: tuple[str, ...]) -> SkillsOn:
    if tokens[0].kind == "all":
        return n.Player.BOTH, skills
    return n.Player.OPPONENT if tokens[1].kind == "opponent" else n.Player.YOU, skills


def cards_of(skills: SkillsOn) -> Phrase:
    if isinstance(skills[0], n.Player):
        raise Refusal("unclear-card", "say which cards have these effects")
    return skills[0]


def negate_skills(skills: SkillsOn) -> s.Steps:
    whose, names = skills
    if isinstance(whose, n.Player):
        return tuple(n.Forbid(replace(activation_of(name), player=whose)) for name in names)
    return changing(whose, *map(n.Negate, names))


def negate_one_keyword(count: n.Quantity, cards: Phrase) -> s.Steps:
    """The card is chosen first, so "up to 1" skill is on up to 1 card."""
    if count.most != 1 or len(cards) > 1:
        raise Refusal("misplaced-number", "one keyword skill of one card is chosen at a time")
    part = cards[0]
    is_described = all(isinstance(pool, n.Group) for pool in part.pools)
    if part.count.most == 1 if part.count else is_described and (part.plural or not part.definite):
        return changing((replace(part, count=count, plural=False),), n.Negate("one keyword"))
    if not (part.definite and count.least and not part.plural):
        raise Refusal("missing-number", 'write "on 1 of" these cards')
    return changing(cards, n.Negate("one keyword"))


def _being_played(cards: Phrase) -> n.When:
    return s.with_subject(n.When("play"), as_pattern(cards))


def play_cost(cards: Phrase, by: int) -> s.Steps:
    """A card's own discount works from the hand, where it is paid for."""
    in_hand = n.Group(n.Player.YOU, ("hand",), (n.Among(n.This()),))
    if as_pattern(cards) in ((n.This(),), (in_hand,)):
        return changing((Part((in_hand,), n.ALL),), n.Modify("cost", by))
    return (n.Alter(_being_played(cards), "play_cost", by),)


def costs(cards: Phrase, number: int, direction: n.Operator) -> s.Steps:
    return play_cost(cards, -number if direction == "<" else number)


def next_play_cost(player: n.Player, deeds: s.Events, until: n.Moment, by: int) -> s.Steps:
    if len(deeds) > 1 or deeds[0].happens not in ("play", "use"):
        raise Refusal("wrong-kind", "only playing or activating a card has a cost")
    return (n.Alter(player_does(player, deeds)[0], "play_cost", by, until, once=True),)


def next_card_costs(
    cards: Description, player: n.Player, where: Source | None, until: n.Moment, number: int,
    direction: n.Operator,
) -> s.Steps:  # fmt: skip
    played = plays(located(bare(cards), where) if where else bare(cards), None)
    return next_play_cost(player, played, until, -number if direction == "<" else number)


def played_so(cards: Phrase, *arrival: Roles) -> s.Steps:
    """What is done to the card being played stays with it as it arrives."""
    manner = dict(roles(*arrival))
    (first, *_), rested = as_pattern(cards), manner.get("state") == "rested"
    if not isinstance(first, s.Mention) and manner == {"state": "rested"}:
        return (n.Alter(_being_played(cards), "enters_rested"),)
    if not isinstance(first, s.Mention) and manner.keys() == {"markers"}:
        name, number = manner["markers"]
        return (n.Alter(_being_played(cards), n.marker_stat(name), number),)
    if not isinstance(first, s.Mention) or manner.keys() - {
        "changes",
        "until",
        *["state"] * rested,
    }:
        raise Refusal("wrong-kind", "only the card being played can be made to arrive so")
    negation = n.Grant(first, manner.get("changes", ()), manner.get("until"))
    card = replace(first, role="playing")
    return (
        *(n.SetState(card, "rested"),) * rested,
        *(replace(negation, cards=card),) * bool(negation.changes),
    )


def also_known_as(aspect: str, aliases: tuple[n.Is, ...]) -> tuple[n.Ability, ...]:
    if any(alias.aspect != aspect for alias in aliases):
        raise Refusal("wrong-kind", f"this is not written as a {aspect}")
    return everywhere_also(Noun(), aliases)


def lower_by_signed(direction: n.Operator, number: CardStat, by: int) -> s.Steps:
    """ "Reduce its power by -1000" says twice that it goes down."""
    if direction != "<":
        raise Refusal("ambiguous", "this says both that the number rises and that it falls")
    return stat_shifts(number, -by)


def lower_to(direction: n.Operator, number: CardStat, value: int) -> s.Steps:
    if direction != "<" or value:
        raise Refusal("ambiguous", 'the number could be past that already: write "becomes"')
    return stat_becomes(number, 0)


def grant_everywhere(_noun: Noun, predicate: Predicate) -> s.Steps:
    if all(getattr(change, "aspect", "keyword") != "keyword" for change in predicate.changes):
        raise OtherParse("this is as good as printed")
    return grant(located(ITSELF, Source(((None, s.EVERYWHERE),))), None, predicate)


def has_shifted(stat: str, by: int) -> Predicate:
    return gains_number(by, stat)


def is_spared(event: n.When, cause: n.Cause) -> Predicate:
    if event.happens != "ko":
        raise Refusal("unclear-card", 'write "cannot be"')
    return predicate_of(n.Cannot(replace(event, cause=cause)))


def shift_and_negate(direction: n.Operator, stat: str, by: n.Amount, skills: SkillsOn) -> s.Steps:
    """In "reduce the cost by 1 and negate the effects of A", both verbs are for A."""
    number = CardStat(cards_of(skills), stat)
    return shift_stat(direction, number, by, None) + negate_skills(skills)


def reverts(number: CardStat) -> s.Steps:
    (part, *others) = number.cards
    if others or getattr(part.pools[0], "role", "") not in ("it", "that", "selected"):
        raise Refusal("unclear-card", 'write "that card"')
    return (s.Reversion(number.stat),)


def grant_while(cards: Phrase, predicate: Predicate, condition: n.Condition) -> s.Steps:
    return (n.If(condition, grant(cards, None, predicate)),)


def stays_there(card: Noun | s.Mention, where: Source) -> s.Steps:
    if any(zone not in (n.FIELD, "battle") for _, zone in where.piles):
        raise OtherParse("only a card in play is said to stay")
    return (s.Leave(card if isinstance(card, s.Mention) else n.This()),)


def so_many_in_deck(
    most: int, cards: Description, barred: Description | None
) -> tuple[n.Ability, ...]:
    def sorts(such: Description) -> tuple[n.Group, ...]:
        return tuple(n.Group(filters=group.filters) for group in placeless(such))

    bans = [n.DeckRule(sorts(barred), 0)] if barred else []
    return n.DeckRule(sorts(cards), most, in_all=True), *bans
