"""Builds phrases: how many cards are meant, and cards that the text has named before."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from cardlang.games.dragonball.language.building.cards import Placed
from cardlang.language.building import amounts, phrases
from cardlang.language.building.descriptions import Description, Noun, Source, placeless
from cardlang.language.building.phrases import Part, Phrase, exactly
from cardlang.language.building.registry import Rules
from cardlang.language.filters import all_of, canonical, kind_of
from cardlang.language.nodes import (
    ALL,
    Among,
    Amount,
    Distinct,
    Filter,
    Group,
    Is,
    Limit,
    Named,
    Place,
    Player,
    Pool,
    Position,
    Quantity,
    Ref,
    Select,
    Target,
    This,
    TotalAtMost,
    Without,
)
from cardlang.language.problems import Refusal
from cardlang.language.tokens import Token
from cardlang.language.unbound import FIELD, UNSAID, RefTo
from cardlang.language.walking import walk

Done = tuple[str, Place | None]
"""What was done to some cards, and where that put them."""

rule = Rules()
rule.constants(
    exactly_x=Quantity(Named("x"), Named("x")),
    up_to_x=Quantity(0, Named("x")),
    looked_at=("looked", None),
    tucked=("tucked", None),
    removed=("moved", Place("removed")),
)


@rule
def this_under(where: Placed) -> Phrase:
    filters = canonical((Among(This()), *where.filters))
    return (Part((Group(Player.YOU, ("under",), filters),), ALL),)


@rule
def one_of_each(number: int, cards: Description) -> Phrase:
    return tuple(replace(part, count=exactly(number)) for part in each_of(number, cards))


@rule
def being_played(noun: Noun) -> Ref:
    return Ref("playing", noun.kind)


@rule
def chosen_this_way(noun: Noun) -> Ref:
    return Ref("selected", noun.kind)


@rule
def this(noun: Noun, where: Source | None) -> Phrase:
    if noun.zone:
        raise Refusal("wrong-self", 'write "this card", and then the area that it is in')
    if where is None or len({owner for owner, _ in where.piles}) > 1:
        return phrases.this(noun, where)
    zones = tuple(sorted(zone for _, zone in where.piles))
    return (Part((Group(where.piles[0][0] or Player.YOU, zones, (Among(This()),)),), ALL),)


@rule
def this_or_that_many(fewer: int, more: int) -> Quantity:
    if more != fewer + 1:
        raise Refusal("misplaced-number", "these numbers must follow one another")
    return Quantity(fewer, more)


@rule.with_tokens
def counted_phrase(tokens: list[Token], count: Quantity, cards: Description) -> Phrase:
    """ "1 <A>, <B>, and <C> card" is one of each."""
    is_list = cards.with_and or any(group.owner is Player.BOTH for group in cards.groups)
    is_total = any(token.kind == "total" for token in tokens[:4])
    if not is_list or is_total or count.most is None or cards.position:
        return phrases.counted_phrase(count, cards)
    if count != exactly(1):
        raise Refusal("unclear-list", 'write "or" for one choice, or "each of" for several')
    return one_of_each(1, cards)


@rule
def each_of(number: int, cards: Description) -> Phrase:
    groups = tuple(
        replace(group, owner=side)
        for group in cards.groups
        for side in ((Player.YOU, Player.OPPONENT) if group.owner is Player.BOTH else [group.owner])
    )
    is_list = cards.with_and or (len(groups), len(cards.groups)) == (2, 1)
    return phrases.each_of(number, replace(cards, groups=groups, with_and=is_list))


@rule
def each_from(count: Quantity, cards: Description, where: Source) -> Phrase:
    if len(where.piles) < 2 or count.most is None:
        raise Refusal("unclear-list", '"each" needs a number, and several areas')
    parts = (Part(placeless(cards), count),)
    return tuple(part for pile in where.piles for part in located(parts, Source((pile,))))


@rule.with_tokens
def of_the(tokens: list[Token], count: Quantity, cards: Description) -> Phrase:
    if any(group.zones in ((), (UNSAID,)) for group in cards.groups):
        raise Refusal("unclear-card", "say where these cards are")
    return counted_phrase(tokens, count, cards)


@rule
def up_to_end_of_pile(position: Position, number: int, where: Source) -> Phrase:
    (part,) = phrases.end_of_pile(position, number, where)
    return (replace(part, count=Quantity(0, number)),)


@rule
def bare(cards: Description) -> Phrase:
    """A name with a place, such as "<A> in your hand", stands for every such card."""
    is_general = cards.definite and all(g.zones not in ((), (UNSAID,)) for g in cards.groups)
    return phrases.bare(replace(cards, plural=cards.plural or is_general))


@rule
def this_and_all(cards: Description) -> Phrase:
    if not cards.plural:
        raise Refusal("missing-number", "this does not say how many cards it means")
    return (Part((This(),), definite=True), *bare(cards))


@rule
def each_with(*parts: Any) -> Phrase:
    return narrowed(both([], *parts[:-1]), parts[-1])


@rule
def both_with_aside(*parts: Any) -> Phrase:
    """In "1 A and 1 B, both green, from your Drop", what follows is said of every card."""
    *each, (filters, where) = parts
    if (each[-1][-1].count or ALL).most != 1:
        raise Refusal("unclear-list", '"both" is about the last of these')  # as it is also read
    cards = narrowed(both([], *each), all_of(*filters))
    return located(cards, where) if where else cards


def narrowed(cards: Phrase, trait: Filter) -> Phrase:
    if len(cards) > 1 and any(isinstance(node, Distinct | TotalAtMost) for node in walk(trait)):
        raise Refusal("unclear-list", "a total or a difference binds only one choice")

    def fitting(pool: Pool) -> Group:
        if not isinstance(pool, Group):
            raise Refusal("unclear-card", 'write "if" to ask this of a card that has been named')
        return replace(pool, filters=canonical((*pool.filters, trait)))

    return tuple(replace(part, pools=tuple(map(fitting, part.pools))) for part in cards)


def located(cards: Phrase, where: Source) -> Phrase:
    """The same cards, with their place said afterwards."""

    def there(pool: Pool) -> list[Group]:
        group = pool if isinstance(pool, Group) else Group(filters=(Among(pool),))
        zones = tuple(sorted(zone for _, zone in where.piles))
        is_said_again = (group.owner, group.zones) == (where.piles[0][0], zones)
        if group.zones not in ((), (UNSAID,), (FIELD,)) and not is_said_again:
            raise Refusal("two-places", "this names two places for the same cards")
        return [Group(where.piles[0][0] or group.owner, zones, group.filters)]

    return tuple(
        replace(
            part,
            pools=tuple(group for pool in part.pools for group in there(pool)),
            count=part.count or (ALL if part.definite else None),
            position=part.position or where.position,
        )
        for part in cards
    )


@rule
def recalled_from(cards: Ref, where: Source) -> Phrase:
    return located(phrases.recalled(cards), where)


@rule
def done_to(word: str) -> str:
    return "moved" if word == "sent" else phrases.done_to(word)


@rule
def deed_done(role: str, to: Place | None) -> Done:
    return role, to


@rule
def switched_so(mode: Is) -> Done:
    return mode.value, None


@rule
def so_done(noun: Noun, done: Done) -> Ref:
    if getattr(noun, "filters", ()) or noun.zone:
        raise Refusal("unclear-card", 'write "the card" for cards that have been named')
    return RefTo(done[0], noun.kind, to=done[1])


@rule
def count_so_done(cards: Description, done: Done) -> Amount:
    return amounts.done_among(placeless(cards), RefTo(done[0], to=done[1]))


@rule
def this_facing(facing: Is, where: Source | None) -> Phrase:
    return narrowed(this(Noun(), where or Source(((Player.YOU, "life"),))), facing)


@rule
def as_many_as_liked(cards: Description) -> Phrase:
    return phrases.counted_phrase(Quantity(0, None), cards)


@rule.with_tokens
def both(tokens: list[Token], *parts: Phrase) -> Phrase:
    """In "up to 1 A and 1 B with energy costs of 2", "up to" and the costs are meant for both."""
    if any(part[0].pools in ((Ref("it"),), (Ref("that"),)) for part in parts[1:]):
        raise Refusal("unclear-list", "these words begin a clause of their own")
    phrases.check_exclusions(tokens, parts)
    last_count = parts[-1][-1].count
    has_aside = any(a.kind in ("-", ",") and b.kind in ("both", "all") for a, b in pairwise(tokens))
    if has_aside and last_count and last_count.most == 1:
        raise Refusal(
            "unclear-list", '"both" is about all of these'
        )  # as the grammar also reads it
    first, *others = whole = phrases.both(*parts)
    if first.count and first.count.least == 0:
        whole = (first, *map(_as_a_most, others))
    last = whole[-1]
    is_shared = any(token.kind == "cost" and token.inflected for token in tokens)
    limits = [node for node in walk(last.pools) if isinstance(node, Limit)]
    has_own = any(isinstance(node, Limit | This | Ref) for node in walk(whole[:-1]))
    if is_shared and limits and last.count and last.count.most == 1 and not has_own:
        numbers = [f for f in getattr(last.pools[-1], "filters", ()) if set(walk(f)) & set(limits)]
        return (*narrowed(whole[:-1], all_of(*numbers)), last)
    return whole


def _as_a_most(part: Part) -> Part:
    count = part.count
    return replace(part, count=Quantity(0, count.most)) if count and count.most else part


@rule.with_tokens
def either(tokens: list[Token], *parts: Phrase) -> Phrase:
    phrases.check_exclusions(tokens, parts)
    excludes = any(
        isinstance(node, Without) and isinstance(node.filter, Among) for node in walk(parts[0])
    )
    if excludes and parts[0][0].count == ALL:
        raise Refusal("unclear-list", 'it is not clear how far "other than" reaches')
    return phrases.either(*parts)


@rule
def some_recalled(count: Quantity, cards: Ref, trait: Filter | None) -> Phrase:
    if count == ALL and cards.role == "selected" and not trait:
        return phrases.recalled(cards)
    return phrases.some_recalled(count, cards, trait)


@rule
def some_done(count: Quantity, cards: Description, role: str) -> Phrase:
    """ "All cards chosen by this skill" are "the chosen cards"."""
    (group, *others), plain = cards.groups, phrases.some_done(count, cards, role)
    kind = kind_of(group)
    if count != ALL or others or group.filters not in ((), (Is("kind", kind),)):
        return plain
    return phrases.recalled(Ref(role, kind))


@rule
def owned_related(owner: Player, qualities: tuple[Filter, ...], *nouns: Noun) -> Target:
    """A player has one Unison at most, as they have one Leader."""
    if [noun.kind for noun in nouns] != ["unison"]:
        return phrases.owned_related(owner, qualities, *nouns)
    return Select(ALL, (Group(owner, (FIELD,), canonical((Is("kind", "unison"), *qualities))),))
