"""Builds noun phrases, and reads one as a choice of cards or as a pattern that cards may fit."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from cardlang.language import nodes as n
from cardlang.language.english.descriptions import (
    IN_BATTLE,
    PLACELESS,
    Description,
    Qualifiers,
    check_reach,
    description,
    is_exclusion,
    narrowed_groups,
    needs_another,
    noun_term,
    owned,
    placed,
    placeless,
)
from cardlang.language.english.mentions import ROLES, said
from cardlang.language.english.places import Source
from cardlang.language.english.terms import Noun
from cardlang.language.english.traits import EARLIER, aspect_of, differs, has_utmost, with_traits
from cardlang.language.filters import (
    all_of,
    canonical,
    counts_markers,
    is_picked_out,
    kind_of,
    one_of,
)
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse, Refusal
from cardlang.language.tree import rewrite, walk

ONE = n.Quantity(1, 1)
ANY = n.Quantity(1, -1)  # "any of": a pattern, never a choice
THAT_MANY = n.Count((s.Mention("done"),))

rule = Rules()
rule.constants(
    one=ONE, any_one=ANY, any_number=n.Quantity(0, None), every=n.ALL, itself_related=n.This(),
    that_many=n.Quantity(THAT_MANY, THAT_MANY), up_to_that_many=n.Quantity(0, THAT_MANY),
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Part:
    pools: tuple[n.Pool, ...]
    count: n.Quantity | None = None
    position: n.Position | None = None
    plural: bool = False
    definite: bool = False
    """It needs no number."""
    named: bool = False
    """It needs none either, though there may be several such cards."""


Phrase = tuple[Part, ...]
"""Several parts are joined by "and"."""
ITSELF = (Part((n.This(),), definite=True),)


def exactly(number: int) -> n.Quantity:
    return n.Quantity(number, number)


def up_to(number: int) -> n.Quantity:
    return n.Quantity(0, number)


def at_least(number: int) -> n.Quantity:
    return n.Quantity(number, None)


def recalled(cards: s.Mention) -> Phrase:
    return (Part((cards,), definite=True),)


def owner_counted(owner: n.Player, number: int, description: Description) -> Phrase:
    return numbered(exactly(number), owned(owner, description))


def the_named(kind: str, name: str) -> Phrase:
    filters = canonical((n.Is("kind", kind), n.Is("name", name)))
    return (Part((n.Group(None, (n.FIELD,), filters),), definite=True),)


def the_fighter(role: n.Filter, *nouns: Noun) -> Phrase:
    kinds = [noun.sorts for noun in nouns]
    groups = tuple(n.Group(None, (n.FIELD,), canonical((*kind, role))) for kind in kinds)
    return (Part(groups, definite=True),)


def fighter_related(cards: Phrase) -> n.Target:
    return as_target(cards)


def this_related(_noun: Noun) -> n.Target:
    return n.This()


def as_pattern(phrase: Phrase | None) -> tuple[n.Pool, ...]:
    """The cards that a rule is about, where nothing is chosen."""
    pools, least = as_counted_pattern(phrase)
    if least is not None:
        raise Refusal("misplaced-number", "nothing is counted here, so this number means nothing")
    return pools


def as_counted_pattern(phrase: Phrase | None) -> tuple[tuple[n.Pool, ...], int | None]:
    """A pattern, and the N of "N or more" if it has one."""
    least = None
    for part in phrase or ():
        if part.position:
            raise Refusal("misplaced-number", "no card is taken from a pile here")
        if part.count and part.count.most is None and part.count.least and len(phrase or ()) == 1:
            assert isinstance(part.count.least, int)
            least = part.count.least
        elif part.count not in (None, ONE, ANY, n.ALL):
            raise Refusal(
                "misplaced-number", "nothing is chosen here, so this number means nothing"
            )
    return tuple(pool for part in phrase or () for pool in part.pools), least


def check_exclusions(tokens: list[Token], listed: tuple[Phrase, ...]) -> None:
    """After "other than A and", only a number is sure to begin a choice of its own."""
    words = [token.kind for token in tokens]
    if not {"than", "except", "not"} & set(words):
        return
    has_article = bool({("or", "a"), ("and", "a")} & set(pairwise(words)))
    for (*_, part), (later, *_) in pairwise(listed):
        last, first = part.pools[-1], later.pools[0]
        is_open = isinstance(last, n.Group) and any(map(is_exclusion, last.filters))
        if isinstance(last, n.Group) and is_open and (not later.count or has_article):
            check_reach(kind_of(last), kind_of(first) if isinstance(first, n.Group) else "")


def _is_this_somewhere(part: Part) -> bool:
    return all(
        isinstance(pool, n.Group) and n.Among(n.This()) in pool.filters for pool in part.pools
    )


def share_owner(parts: Phrase, even_if_counted: bool = False) -> Phrase:
    """In "your Leader and 1 Character", the Character is yours too."""
    first = parts[0].pools[0]
    is_apart = parts[0].count and not (
        even_if_counted and getattr(first, "zones", ()) == (n.FIELD,)
    )
    if is_apart or not (isinstance(first, n.Group) and first.owner):
        return parts

    def claimed(pool: n.Pool) -> n.Pool:
        if isinstance(pool, n.Group) and pool.owner is None and pool.zones in ((), (s.UNSAID,)):
            is_recalled = any(isinstance(item, n.Among) for item in pool.filters)
            return pool if is_recalled else n.Group(first.owner, (n.FIELD,), pool.filters)
        return pool

    return tuple(replace(part, pools=tuple(map(claimed, part.pools))) for part in parts)


def as_target(phrase: Phrase, general: bool = False) -> n.Target:
    """The cards that an action is done to. A `general` statement may name them by a bare plural."""
    parts = tuple(_part_as_target(part, general) for part in phrase)
    return parts[0] if len(parts) == 1 else n.Both(parts)


def this_or_that_many(fewer: int, more: int) -> n.Quantity:
    if more != fewer + 1:
        raise Refusal("misplaced-number", "these numbers must follow one another")
    return n.Quantity(fewer, more)


def narrowed(cards: Phrase, trait: n.Filter) -> Phrase:
    if len(cards) > 1 and any(isinstance(node, n.Joint) for node in walk(trait)):
        raise Refusal("unclear-list", "a total or a difference binds only one choice")

    def fitting(pool: n.Pool) -> n.Group:
        if not isinstance(pool, n.Group):
            raise Refusal("unclear-card", 'write "if" to ask this of a card that has been named')
        return replace(pool, filters=canonical((*pool.filters, trait)))

    return tuple(replace(part, pools=tuple(map(fitting, part.pools))) for part in cards)


def this(noun: Noun, where: Source | None) -> Phrase:
    if noun.zone or noun.plural:
        raise Refusal("wrong-self", 'write "this card", and then the area that it is in')
    if where is None:
        return ITSELF
    if where.piles == ((n.Player.OPPONENT, n.FIELD),):
        raise OtherParse("this is where it goes")
    if where.position:
        raise Refusal("two-places", "this card cannot be taken from the end of a pile")
    return (Part(tuple(where.groups((n.Among(n.This()),))), n.ALL),)


def this_with(_noun: Noun, trait: n.Filter) -> Phrase:
    if isinstance(trait, n.Limit) and counts_markers(trait) and trait.operator == "==":
        raise OtherParse("it is played with these markers")
    if not any(isinstance(node, n.Limit) for node in walk(trait)):
        raise Refusal("unclear-card", 'write "if" to ask this of this card')
    return (
        Part((n.Group(n.Player.YOU, (n.FIELD,), canonical((n.Among(n.This()), trait))),), n.ALL),
    )


def this_facing(facing: n.Is, where: Source | None) -> Phrase:
    return narrowed(this(Noun(), where or Source(((n.Player.YOU, "life"),))), facing)


def its_card(tokens: list[Token]) -> Phrase:
    return recalled(said(tokens, s.IT, tokens[0].kind == "their"))


def owned_related(owner: n.Player, qualities: tuple[n.Filter, ...], *nouns: Noun) -> n.Target:
    if nouns == (Noun("", True),) and not qualities:
        return s.Mention("that", owner=owner, plural=False)
    if IN_BATTLE.isdisjoint(qualities) and not all(noun.unique for noun in nouns):
        if qualities or nouns[1:] or nouns[0].plural:
            raise Refusal("unclear-card", "there can be several such cards: choose one first")
        return s.Mention("that", nouns[0].kind, owner=owner, plural=False)
    kinds = [noun.sorts for noun in nouns]
    return n.Select(
        n.ALL, tuple(n.Group(owner, (n.FIELD,), canonical(k + qualities)) for k in kinds)
    )


def recalled_from(tokens: list[Token], cards: s.Mention, where: Source) -> Phrase:
    last = next(
        token for token in reversed(tokens) if cards.span is None or token.end <= cards.span[1]
    )
    if cards.span and (last.kind in ROLES or last.kind.endswith("ed")) and not cards.to:
        raise OtherParse("this is where it came from")
    return located(recalled(cards), where)


def some_recalled(count: n.Quantity, cards: s.Mention, after: Qualifiers) -> Phrase:
    filters = [item for item in after if not isinstance(item, Source)]
    if len(filters) < len(after):
        raise Refusal("two-places", "this names two places for the same cards")
    if count == n.ALL and not filters:
        return recalled(cards)
    return (Part((n.Group(None, (), canonical((s.PartOf(cards), *filters))),), count),)


def some_done(
    tokens: list[Token],
    count: n.Quantity,
    cards: Description,
    deed: s.Mention,
    where: Source | None,
) -> Phrase:
    """ "1 card trashed by this effect"."""
    if where:
        return located(some_done(tokens, count, cards, deed, None), where)
    (group, *others), deed = placeless(cards), said(tokens, deed, None)
    count = n.ALL if count == ANY and cards.plural else count  # "any cards sent by this skill"
    if count == n.ALL and not others and group.filters in ((), (n.Is("kind", kind_of(group)),)):
        return recalled(replace(deed, kind=kind_of(group)))
    pools = tuple(n.Group(None, (), canonical((*g.filters, n.Among(deed)))) for g in cards.groups)
    return (Part(pools, count),)


def bare(cards: Description) -> Phrase:
    """A name with a place, such as "[A] in your hand", stands for every such card."""
    is_general = cards.named and all(group.zones not in PLACELESS for group in cards.groups)
    is_own = cards.unique and all(group.owner for group in cards.groups)
    return (Part(cards.groups, None, cards.position, cards.plural or is_general, is_own),)


def owned_bare(owner: n.Player, description: Description) -> Phrase:
    cards = owned(owner, description)
    definite = cards.unique or cards.plural
    return (Part(cards.groups, None, cards.position, cards.plural, definite, cards.named),)


def counted_phrase(tokens: list[Token], count: n.Quantity, cards: Description) -> Phrase:
    """ "1 A, B, and C card" is one of each."""
    is_total = any(token.kind == "total" for token in tokens[:4])
    if cards.with_and and not (is_total or cards.position or count.most is None):
        if count != ONE:
            raise Refusal("unclear-list", 'write "or" for one choice, or "each of" for several')
        return each_of(count, cards)
    return numbered(count, cards, is_total)


def numbered(count: n.Quantity, cards: Description, is_total: bool = False) -> Phrase:
    limits = [item for group in cards.groups for item in group.filters]
    if count.most == 1 and any(isinstance(item, n.Distinct) for item in limits):
        unlike = {
            item: differs(item.aspect, EARLIER) for item in limits if isinstance(item, n.Distinct)
        }
        cards = rewrite(
            cards, lambda node: unlike.get(node, node) if isinstance(node, n.Distinct) else node
        )
    groups = cards.groups
    if is_total:
        groups = tuple(
            replace(g, owner=s.EITHER) if g.owner is n.Player.BOTH else g for g in groups
        )
    return (Part(groups, count, cards.position),)


def of_the(tokens: list[Token], count: n.Quantity, cards: Description) -> Phrase:
    if any(g.zones in PLACELESS and IN_BATTLE.isdisjoint(g.filters) for g in cards.groups):
        raise Refusal("unclear-card", "say where these cards are")
    return counted_phrase(tokens, count, cards)


def each_of(count: n.Quantity, cards: Description) -> Phrase:
    groups = [
        replace(group, owner=side)
        for group in cards.groups
        for side in (s.SIDES if group.owner is n.Player.BOTH else [group.owner])
    ]
    if count.most in (None, -1) or not (cards.with_and or len(groups) > len(cards.groups)):
        raise Refusal("unclear-list", '"each of" needs a number, and a list joined by "and"')
    return tuple(Part((group,), count, cards.position) for group in groups)


def each_from(count: n.Quantity, cards: Description, where: Source) -> Phrase:
    if len(where.piles) < 2 or count.most is None:
        raise Refusal("unclear-list", '"each" needs a number, and several areas')
    return tuple(Part(placed(placeless(cards), Source((pile,))), count) for pile in where.piles)


def as_many_as_liked(cards: Description, _player: n.Player) -> Phrase:
    return numbered(n.Quantity(0, None), cards)


def end_of_pile(position: n.Position, number: int | None, where: Source) -> Phrase:
    return (Part(tuple(where.groups()), ONE if number is None else exactly(number), position),)


def up_to_end_of_pile(position: n.Position, number: int, where: Source) -> Phrase:
    return (Part(tuple(where.groups()), up_to(number), position),)


def another_of(cards: Description) -> Phrase:
    return numbered(ONE, replace(cards, groups=narrowed_groups(cards.groups, s.OTHER_THAN_NAMED)))


def the_attacked_noun(noun: Noun, *_this: Noun) -> Phrase:
    return the_fighter(n.Is("state", "attacked"), noun)


def is_fighter(cards: Phrase) -> n.Filter:
    return one_of(*(all_of(*getattr(pool, "filters", ())) for pool in cards[0].pools))


rule.constants(
    the_attacker=the_fighter(n.Is("state", "attacking"), Noun()),
    the_attacked=the_fighter(n.Is("state", "attacked"), Noun()),
)


def located(cards: Phrase, where: Source) -> Phrase:
    """The same cards, with their place said apart from them."""

    def there(part: Part) -> Part:
        groups = [
            p if isinstance(p, n.Group) else n.Group(filters=(n.Among(p),)) for p in part.pools
        ]
        count = part.count or (n.ALL if part.definite else None)
        position = part.position or where.position
        return replace(part, pools=placed(groups, where), count=count, position=position)

    return tuple(map(there, cards))


def _share_source(parts: Phrase) -> Phrase:
    """In "1 A and 1 B from your trash", A comes from the trash too."""
    last = parts[-1].pools[-1]
    if not isinstance(last, n.Group):
        return parts
    laid_out = [item for item in last.filters if isinstance(item, s.PartOf)]
    if last.zones in (*PLACELESS, (n.FIELD,)) and not laid_out:
        return parts

    hosts = [item for item in last.filters if isinstance(item, n.Under)]
    areas = [g for g in parts[-1].pools if isinstance(g, n.Group) and g.zones != last.zones]
    areas = [g for g in areas if hosts and {*g.filters, *hosts} == {*last.filters}]

    def from_there(pool: n.Pool) -> list[n.Pool]:
        if isinstance(pool, n.Group) and pool.owner is None and pool.zones in PLACELESS:
            more: list[n.Filter] = [] if is_picked_out(pool) else [*laid_out, *hosts]
            there = n.Group(last.owner, last.zones, canonical((*pool.filters, *more)))
            return [*(replace(area, filters=pool.filters) for area in areas), there]
        return [pool]

    return tuple(
        replace(part, pools=tuple(each for pool in part.pools for each in from_there(pool)))
        for part in parts
    )


def _listed(tokens: list[Token], phrases: tuple[Phrase, ...]) -> Phrase:
    check_exclusions(tokens, phrases)
    return share_owner(_share_source(tuple(part for phrase in phrases for part in phrase)))


def _has_aside_for_all(tokens: list[Token], last: Part) -> bool:
    """ "Both" after a choice of several cards is about those alone."""
    words = [b.kind for a, b in pairwise(tokens) if a.kind in ("-", ",")]
    words += [a.kind for a, b in pairwise(tokens) if (a.kind, b.kind) == ("each", "with")]
    is_single = bool(last.count and last.count.most == 1)
    return "each" in words or (is_single and ("both" in words or "all" in words))


def _all_together(tokens: list[Token], phrases: tuple[Phrase, ...]) -> Phrase:
    """In "up to 1 A and 1 B with costs of 2", "up to" and the costs are meant for both."""
    if any(phrase[0].pools in ((s.IT,), (s.Mention("that"),)) for phrase in phrases[1:]):
        raise OtherParse("these words begin a clause of their own")
    if phrases[0] == ITSELF:  # "this card and 4 cards under it"
        phrases = rewrite(
            phrases, lambda node: n.Under(n.This()) if node == n.Under(s.IT) else node
        )
    first, *others = whole = _listed(tokens, phrases)
    if first.count and first.count.least == 0:
        whole = (first, *map(_as_a_most, others))
    ignoring = [it for it in walk(whole[-1]) if type(it) is s.Remark and it.aspect == "ignoring"]
    if ignoring and all(isinstance(pool, n.Group) for part in whole for pool in part.pools):
        whole = narrowed(whole, ignoring[0])
    last = whole[-1]
    ending = [item for item in getattr(last.pools[-1], "filters", ()) if _is_an_ending(item)]
    is_plural = any(token.kind in ("cost", "power") and token.inflected for token in tokens)
    has_own = any(isinstance(node, n.Limit | n.This | s.Mention) for node in walk(whole[:-1]))
    if is_plural and ending and last.count and last.count.most == 1 and not has_own:
        return (*narrowed(whole[:-1], all_of(*ending, s.SHARED_ENDING)), last)
    return whole


def _is_an_ending(item: n.Filter) -> bool:
    return aspect_of(item) == "keyword" or any(isinstance(node, n.Limit) for node in walk(item))


def _as_a_most(part: Part) -> Part:
    count = part.count
    is_exact = count and count.most and count.least and isinstance(part.pools[0], n.Group)
    return narrowed((part,), s.SHARED_MOST)[0] if is_exact else part


def both(tokens: list[Token], *phrases: Phrase) -> Phrase:
    if _has_aside_for_all(tokens, phrases[-1][-1]):
        raise OtherParse("this is said of all")
    return _all_together(tokens, phrases)


def both_with_aside(tokens: list[Token], *parts: Any) -> Phrase:
    """In "1 A and 1 B, both green, from your deck", what follows is said of every card."""
    *each, (filters, where) = parts
    if not _has_aside_for_all(tokens, each[-1][-1]):
        raise OtherParse("this is said of the last")
    cards = narrowed(_all_together([], tuple(each)), all_of(*filters))
    return located(cards, where) if where else cards


def either_with_aside(tokens: list[Token], *parts: Any) -> Phrase:
    """In "1 A or 1 B, both rested", what follows is said of every card."""
    *each, (filters, where) = parts
    if not needs_another(tokens, each[-1][-1].pools):
        raise OtherParse("this is said of the last")
    cards = narrowed(either(tokens, *each), all_of(*filters))
    return located(cards, where) if where else cards


def either(tokens: list[Token], *phrases: Phrase) -> Phrase:
    """Alternatives are one choice, from all of their cards together."""
    if any(len(phrase) > 1 for phrase in phrases):
        raise Refusal("unclear-list", 'join this list with one "and" or one "or"')
    excludes = any(
        isinstance(node, n.Without) and isinstance(node.filter, n.Among)
        for node in walk(phrases[0])
    )
    if excludes and phrases[0][0].count == n.ALL:
        raise Refusal("unclear-list", 'it is not clear how far "other than" reaches')
    parts = share_owner(_listed(tokens, phrases), even_if_counted=True)
    counts = {part.count for part in parts if part.count and not _is_this_somewhere(part)}
    if parts[0].count and parts[0].count.least == 0:  # "up to 1 A or 1 B"
        counts.discard(n.Quantity(parts[0].count.most, parts[0].count.most))
    several = sum(p.count in counts and p.count.most not in (1, None) for p in parts if p.count)
    if len(counts) > 1 or several > 1 or any(part.position for part in parts):
        raise Refusal("unclear-list", 'these cannot be one choice: give each its verb, with "or"')
    pools = tuple(pool for part in parts for pool in part.pools)
    if not counts and any(part.plural for part in parts):
        return (Part(pools, plural=True),)
    is_each_one = all(part.definite or part.named for part in parts)
    return (Part(pools, counts.pop() if counts else ONE if is_each_one else None),)


def either_with(*parts: Any) -> Phrase:
    """Set off by commas, a limit is meant for every alternative."""
    return narrowed(either([], *parts[:-1]), parts[-1])


def this_and_all(_noun: Noun, cards: Description) -> Phrase:
    if not cards.plural:
        raise Refusal("missing-number", "this does not say how many cards it means")
    return (*ITSELF, *bare(cards))


def has_total(part: Part) -> bool:
    nodes = walk(part.pools[0])
    return part.plural and any(isinstance(it, n.TotalAtMost | n.TotalAtLeast) for it in nodes)


def _part_as_target(part: Part, general: bool) -> n.Target:
    first = part.pools[0]
    if part.count is None and len(part.pools) == 1 and not isinstance(first, n.Group):
        return first
    if part.count is None and has_total(part):
        return n.Select(n.Quantity(0, None), part.pools, part.position)  # the total is the limit
    general = general and part.plural and first != n.Group(None, (s.UNSAID,))
    is_picked = isinstance(first, n.Group) and is_picked_out(first)
    if part.count == ANY and isinstance(first, n.Group) and is_picked and first.filters[1:]:
        return n.Select(n.ALL, part.pools)  # "any of them that ..."
    if (
        part.count is None
        and (part.named or n.Utmost in map(type, walk(first)))
        and not part.definite
    ):
        return n.Select(s.SOLE, part.pools, part.position)
    if (
        isinstance(first, n.Group)
        and first.owner in (*s.SIDES, s.THEY)
        and not (part.count or part.plural or part.definite or part.pools[1:])
    ):
        kind = kind_of(first)
        if first == n.Group(first.owner, (n.FIELD,), (n.Is("kind", kind),) if kind else ()):
            return s.Mention("own", kind, owner=first.owner, plural=False)  # of two that were named
    if part.count == ANY or not (part.count or part.definite or general):
        hint = 'write "1", "up to 1" or "all"'
        raise Refusal("missing-number", "this does not say how many cards it means", hint=hint)
    return n.Select(part.count or n.ALL, part.pools, part.position)


def some_such(count: n.Quantity, owner: n.Player, after: Qualifiers) -> Phrase:
    """ "1 of your opponent's", after "1 of your Characters"."""
    return numbered(count, owned(owner, description(noun_term((s.SUCH_KIND,), Noun(), after))))


def such_cards(count: n.Quantity, noun: Noun, after: Qualifiers) -> Phrase:
    return numbered(count, description(noun_term((s.SUCH,), noun, after)))


def one_such(noun: Noun, after: Qualifiers) -> Phrase:
    return such_cards(ONE, noun, after)


def those_with(tokens: list[Token], *after: n.Filter | Source) -> Phrase:
    if not tokens[0].inflected:
        raise Refusal("unclear-card", 'write "that card"')
    return some_recalled(n.ALL, said(tokens[:1], s.IT, True), after)


def the_one_with(tokens: list[Token], relation: n.Operator, stat: str) -> Phrase:
    """Of two cards that tie, neither has less."""
    them = said(tokens, s.IT, True)
    differs_so = n.Limit(stat, relation, n.Utmost(stat, them, relation == "<"))
    return (Part((n.Group(filters=(n.Among(them), differs_so)),), ONE),)


def the_utmost(
    qualities: tuple[n.Filter, ...],
    noun: Noun,
    early: Source | None,
    relation: n.Operator,
    stat: str,
    late: Source | None,
) -> Phrase:
    after = tuple(filter(None, (early, has_utmost(relation, stat), late)))
    count = n.ALL if noun.plural else ONE
    return numbered(count, description(noun_term(qualities, noun, after)))


def one_with(count: n.Quantity, trait: n.Filter) -> Phrase:
    return such_cards(count, Noun(), (with_traits(trait),))


def some_done_such(
    tokens: list[Token], count: n.Quantity, cards: Description, deed: s.Mention, *after: Any
) -> Phrase:
    if any(isinstance(item, Source) for item in after):
        raise OtherParse("this is where they are taken from")
    such = replace(cards, groups=narrowed_groups(cards.groups, all_of(*after)))
    return some_done(tokens, count, such, deed, None)


def utmost_of(noun: Noun, relation: n.Operator, stat: str, cards: Description) -> Phrase:
    kind = noun.sorts
    groups = narrowed_groups(cards.groups, all_of(*kind, has_utmost(relation, stat)))
    return numbered(n.ALL if noun.plural else ONE, replace(cards, groups=groups))


def each_of_so_many(tokens: list[Token], number: int, cards: Description) -> Phrase:
    return numbered(up_to(number) if tokens[2].kind == "up" else exactly(number), cards)


def anyones(cards: Description) -> Phrase:
    return numbered(ONE, cards)


def rest_of_owned(tokens: list[Token], owner: n.Player, cards: Description) -> Phrase:
    """ "The rest of their Characters" are those that have not been chosen."""
    chosen = said(tokens[:2], s.Mention("selected"), None)
    return narrowed(numbered(n.ALL, owned(owner, cards)), n.Without(n.Among(chosen)))


def some_remaining(tokens: list[Token], count: n.Quantity, *words: Any) -> Phrase:
    *qualities, noun = words
    (group,) = placeless(description(noun_term(tuple(qualities), noun, ())))
    return some_recalled(count, said(tokens, s.REST, True), group.filters)


def the_attacking_noun(noun: Noun) -> Phrase:
    return the_fighter(n.Is("state", "attacking"), noun)


def this_in_that_mode(noun: Noun, where: Source | None, mode: n.Is) -> Phrase:
    if where and any(zone not in (n.FIELD, "battle") for _, zone in where.piles):
        raise OtherParse("this is how it arrives")
    return narrowed(this(noun, where or Source(((n.Player.YOU, n.FIELD),))), mode)


def any_up_to(cards: Description, amount: n.Amount) -> Phrase:
    return numbered(n.Quantity(0, amount), cards)


def anyones_counted(count: n.Quantity, cards: Description) -> Phrase:
    return numbered(count, owned(s.EITHER, cards))


def respectively(count: n.Quantity, cards: Description, stat: str, *rest: Any) -> Phrase:
    """ "Up to 2 cards with costs of 1 and 2 respectively" is up to one of each."""
    *numbers, where = rest
    if count.most != len(numbers) or count.least not in (0, count.most):
        raise Refusal("misplaced-number", '"respectively" needs a number for each card')
    one = n.Quantity(int(bool(count.least)), 1)
    each = (narrowed(numbered(one, cards), n.Limit(stat, "==", number)) for number in numbers)
    parts = tuple(part for phrase in each for part in phrase)
    return located(parts, where) if where else parts


def each_from_and_in_play(
    count: n.Quantity, cards: Description, where: Source, noun: Noun
) -> Phrase:
    """ "1 card each from your opponent's hand and Characters"."""
    if not (noun.kind and noun.plural):
        raise OtherParse("this is another area")
    *others, last = each_from(count, cards, Source((*where.piles, (where.piles[-1][0], n.FIELD))))
    return (*others, *narrowed((last,), all_of(*noun.sorts)))
