"""Builds sums, multiples and halves, and what is odd or even."""

from dataclasses import replace

from cardlang.language import nodes as n
from cardlang.language.english.actions import as_many_as, draw_amount
from cardlang.language.english.amounts import count, owners_count
from cardlang.language.english.conditions import Predication, card_is
from cardlang.language.english.descriptions import Description
from cardlang.language.english.holdings import Fact, Holding, counted_for, related_many
from cardlang.language.english.phrases import THAT_MANY, Phrase
from cardlang.language.english.sentences import Rate, sentence
from cardlang.language.english.statements import CardStat, stat_shifts
from cardlang.language.filters import EACH_CARD, all_of
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.tokens import Token
from cardlang.language.parsing.unknowns import uses_of_unknown, with_amount
from cardlang.language.problems import Refusal

rule = Rules()
rule.constants(thrice=3, even=0, odd=1)


def negative(amount: n.Amount) -> n.Amount:
    return -amount if isinstance(amount, int) else n.Scaled(-1, 1, amount)


rule.update(less_so_much=negative)


def sum_of(*parts: n.Amount) -> n.Amount:
    return n.Sum(parts)


def multiple_of(factor: int, amount: n.Amount) -> n.Amount:
    return factor * amount if isinstance(amount, int) else n.Scaled(factor, 1, amount)


def multiplied(amount: n.Amount, factor: int) -> n.Amount:
    return multiple_of(factor, amount)


def rounding(tokens: list[Token]) -> bool:
    return tokens[-1].kind == "up"


def divided(amount: n.Amount, by: int, rounds_up: bool | None) -> n.Amount:
    if not by:
        raise Refusal("misplaced-number", "nothing can be divided by 0")
    return n.Scaled(1, by, amount, bool(rounds_up))


def half_of(amount: n.Amount, rounds_up: bool | None) -> n.Amount:
    return divided(amount, 2, rounds_up)


def difference(first: n.Amount, second: n.Amount) -> n.Amount:
    return n.Difference(first, second)


def difference_in(first: n.Player, second: n.Player, cards: Description) -> n.Amount:
    return difference(owners_count(first, cards), owners_count(second, cards))


def difference_from(tally: n.Amount, other: n.Player) -> n.Amount:
    return difference(tally, counted_for(tally, other))


def stat_difference(stat: str, first: n.Target, second: n.Target) -> n.Amount:
    return difference(n.StatOf(stat, first), n.StatOf(stat, second))


def half_the_cards(cards: Description, rounds_up: bool | None) -> Phrase:
    whole = tuple(
        replace(g, filters=tuple(f for f in g.filters if f != s.AT_RANDOM)) for g in cards.groups
    )
    return as_many_as(cards, half_of(count(Description(whole)), rounds_up))


def half_the_pile(owner: n.Player, zone: str, rounds_up: bool | None) -> Phrase:
    if zone in ("deck", "life", n.FIELD):
        raise Refusal("unclear-card", "say which half: name the cards, and the end of the pile")
    return half_the_cards(Description((n.Group(owner, (zone,)),)), rounds_up)


def draw_multiple(factor: int) -> s.Steps:
    return draw_amount(multiple_of(factor, THAT_MANY))


def double_stat(number: CardStat) -> s.Steps:
    return stat_shifts(number, n.StatOf(number.stat, s.Mention("each")))


def halve_stat(number: CardStat, rounds_up: bool | None) -> s.Steps:
    """What is left is rounded one way, so what is taken away is rounded the other."""
    taken = half_of(n.StatOf(number.stat, s.Mention("each")), not rounds_up)
    return stat_shifts(number, negative(taken))


def has_parity(amount: n.Amount, remainder: int) -> n.Condition:
    return n.Compare(n.Remainder(amount, 2), "==", remainder)


def tally_has_parity(tally: n.Amount, remainder: int) -> Fact:
    return Fact(has_parity(tally, remainder))


def with_parity(remainder: int, stat: str) -> n.Filter:
    """A card that has no such number has neither an odd nor an even one."""
    parity = n.Satisfies(has_parity(n.StatOf(stat, EACH_CARD), remainder))
    return all_of(parity, n.Limit(stat, ">=", 0))


def stat_has_parity(number: CardStat, remainder: int) -> Fact:
    return card_is(number.cards, Predication(with_parity(remainder, number.stat)))


def parity_held(remainder: int, cards: Description) -> Holding:
    return replace(related_many("==", remainder, replace(cards, with_and=False)), per=2)


def multiplier(amount: n.Amount) -> Rate:
    return 1, amount


def with_unknown(
    tokens: list[Token], sequel: s.Sequel | None, items: s.Items, amount: n.Amount
) -> s.Sentence:
    uses = uses_of_unknown(items)
    if not uses:
        raise Refusal("unbound-reference", "there is no X before this")
    if uses > 1 and not isinstance(amount, n.Named):
        hint = 'write "that many" for the later ones'
        raise Refusal("unclear-list", "X could change from one use to the next", hint=hint)
    return sentence(tokens, sequel, with_amount(items, amount))


def draw_times_as_many(factor: int, amount: n.Amount) -> s.Steps:
    return draw_amount(multiple_of(factor, amount))


def draw_offset(number: int, direction: n.Operator, amount: n.Amount) -> s.Steps:
    return draw_amount(n.Sum((amount, -number if direction == "<" else number)))


def draw_half(rounds_up: bool | None) -> s.Steps:
    return draw_amount(half_of(THAT_MANY, rounds_up))


def half_of_owned(owner: n.Player, cards: Description, rounds_up: bool | None) -> n.Amount:
    return half_of(owners_count(owner, cards), rounds_up)


def difference_of_owned(
    first: n.Player, ours: Description, second: n.Player, theirs: Description
) -> n.Amount:
    return difference(owners_count(first, ours), owners_count(second, theirs))


def with_unknown_within(
    tokens: list[Token], sequel: s.Sequel | None, items: s.Items, amount: n.Amount, link: s.Link,
    later: s.Items,
) -> s.Sentence:  # fmt: skip
    return with_unknown(tokens, sequel, (*items, link, *later), amount)


def lesser_of(amount: n.Amount, most: int) -> n.Amount:
    return n.Capped(amount, most)
