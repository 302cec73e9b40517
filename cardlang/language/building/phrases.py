"""Builds noun phrases, and reads one as a choice of cards or as a pattern that cards may fit."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import wraps
from itertools import pairwise
from typing import Any

from cardlang.language.building.descriptions import (
    Description,
    Noun,
    Source,
    check_reach,
    is_exclusion,
    owned,
)
from cardlang.language.building.registry import Rules
from cardlang.language.filters import canonical, kind_of
from cardlang.language.nodes import (
    ALL,
    Among,
    Both,
    Count,
    Distinct,
    Filter,
    Group,
    Is,
    Player,
    Pool,
    Position,
    Quantity,
    Ref,
    Select,
    Target,
    This,
)
from cardlang.language.problems import Refusal
from cardlang.language.tokens import Token
from cardlang.language.unbound import FIELD, UNSAID, Another, RefTo

ONE = Quantity(1, 1)
ANY = Quantity(1, -1)  # "any of": a pattern, never a choice

rule = Rules()
rule.constants(
    one=ONE, any_one=ANY, any_number=Quantity(0, None), every=ALL,
    it=Ref("it"), the_rest=Ref("rest"),
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Part:
    pools: tuple[Pool, ...]
    count: Quantity | None = None
    position: Position | None = None
    plural: bool = False
    definite: bool = False


Phrase = tuple[Part, ...]
"""Several parts are joined by "and"."""

_ROLES = {"chosen": "selected", "discarded": "trashed", "ko'd": "knocked_out"}


@rule
def exactly(number: int) -> Quantity:
    return Quantity(number, number)


@rule
def up_to(number: int) -> Quantity:
    return Quantity(0, number)


@rule
def at_least(number: int) -> Quantity:
    return Quantity(number, None)


@rule
def done_to(word: str) -> str:
    return _ROLES.get(word, word)


@rule
def that(*nouns: Noun) -> Ref:
    return Ref("that", "/".join(noun.kind for noun in nouns))


@rule
def the_done(role: str, noun: Noun) -> Ref:
    return Ref(role, noun.kind)


@rule
def the_battled(noun: Noun) -> Ref:
    return Ref("battled", noun.kind)


@rule
def this(_noun: Noun, source: Source | None) -> Phrase:
    if source is None:
        return (Part((This(),), definite=True),)
    if source.position:
        raise Refusal("two-places", "this card cannot be taken from the end of a pile")
    pools = tuple(Group(owner, (zone,), (Among(This()),)) for owner, zone in source.piles)
    return (Part(pools, ALL),)


@rule
def this_related(_noun: Noun) -> Target:
    return This()


@rule
def owned_related(owner: Player, qualities: tuple[Filter, ...], *nouns: Noun) -> Target:
    in_battle = {Is("state", "attacking"), Is("state", "attacked")} & set(qualities)
    if not (in_battle or all(noun.kind in ("leader", "stage") for noun in nouns)):
        raise Refusal("unclear-card", "there can be several such cards: select one first")
    kinds = [(Is("kind", noun.kind),) if noun.kind else () for noun in nouns]
    return Select(ALL, tuple(Group(owner, (FIELD,), canonical(k + qualities)) for k in kinds))


@rule
def recalled(cards: Ref) -> Phrase:
    return (Part((cards,), definite=True),)


@rule
def some_recalled(count: Quantity, cards: Ref, trait: Filter | None) -> Phrase:
    filters = canonical((Among(cards), trait)) if trait else (Among(cards),)
    return (Part((Group(None, (), filters),), count),)


@rule
def some_done(count: Quantity, described: Description, role: str) -> Phrase:
    """ "1 card trashed by this effect"."""
    if any(group.owner or set(group.zones) - {UNSAID} for group in described.groups):
        raise Refusal("two-places", "this names two places for the same cards")
    among = Among(Ref(role))
    pools = tuple(Group(None, (), canonical((*g.filters, among))) for g in described.groups)
    return (Part(pools, count),)


@rule
def as_many_owned(owner: Player, description: Description) -> Phrase:
    number = Count((RefTo("moved"),))
    return counted_phrase(Quantity(number, number), owned(owner, description))


@rule
def bare(described: Description) -> Phrase:
    return (Part(described.groups, None, described.position, described.plural),)


@rule
def owned_bare(owner: Player, description: Description) -> Phrase:
    described = owned(owner, description)
    definite = described.definite or described.plural
    return (Part(described.groups, None, described.position, described.plural, definite),)


@rule
def counted_phrase(count: Quantity, described: Description) -> Phrase:
    limits = [item for group in described.groups for item in group.filters]
    if count.most == 1 and any(isinstance(item, Distinct) for item in limits):
        raise Refusal("unclear-card", 'say what it must differ from, with "than"')
    return (Part(described.groups, count, described.position),)


@rule
def owner_counted(owner: Player, number: int, description: Description) -> Phrase:
    return counted_phrase(exactly(number), owned(owner, description))


@rule
def each_of(number: int, described: Description) -> Phrase:
    if not described.with_and:
        raise Refusal("unclear-list", '"each of" needs a list that is joined by "and"')
    return tuple(Part((group,), up_to(number), described.position) for group in described.groups)


@rule
def end_of_pile(position: Position, number: int | None, where: Source) -> Phrase:
    pools = tuple(Group(owner, (zone,)) for owner, zone in where.piles)
    return (Part(pools, ONE if number is None else exactly(number), position),)


@rule
def the_named(kind: str, name: str) -> Phrase:
    filters = canonical((Is("kind", kind), Is("name", name)))
    return (Part((Group(None, (FIELD,), filters),), definite=True),)


@rule
def another_of(described: Description) -> Phrase:
    other = Another(Among(This()))
    groups = [replace(g, filters=canonical((*g.filters, other))) for g in described.groups]
    return counted_phrase(ONE, replace(described, groups=tuple(groups)))


@rule
def the_fighter(role: Filter, *nouns: Noun) -> Phrase:
    kinds = [(Is("kind", noun.kind),) if noun.kind else () for noun in nouns]
    groups = tuple(Group(None, (FIELD,), canonical((*kind, role))) for kind in kinds)
    return (Part(groups, definite=True),)


rule.constants(
    its_card=recalled(Ref("it")),
    the_attacker=the_fighter(Is("state", "attacking"), Noun()),
    the_attacked=the_fighter(Is("state", "attacked"), Noun()),
)


@rule
def fighter_related(cards: Phrase) -> Target:
    return as_target(cards)


def check_exclusions(tokens: list[Token], listed: tuple[Phrase, ...]) -> None:
    """After "other than A and", only a number is sure to begin a choice of its own."""
    words = [token.kind for token in tokens]
    if not {"than", "except", "not"} & set(words):
        return
    has_article = bool({("or", "a"), ("and", "a")} & set(pairwise(words)))
    for (*_, part), (later, *_) in pairwise(listed):
        last, first = part.pools[-1], later.pools[0]
        is_open = isinstance(last, Group) and any(map(is_exclusion, last.filters))
        if isinstance(last, Group) and is_open and (not later.count or has_article):
            check_reach(kind_of(last), kind_of(first) if isinstance(first, Group) else "")


def _listing(join: Callable[..., Phrase]) -> Callable[..., Phrase]:
    @wraps(join)
    def checked(tokens: list[Token], *phrases: Phrase) -> Phrase:
        check_exclusions(tokens, phrases)
        return join(*phrases)

    return checked


def both(*phrases: Phrase) -> Phrase:
    return _share_owner(_share_source(tuple(part for phrase in phrases for part in phrase)))


def either(*phrases: Phrase) -> Phrase:
    """Alternatives are one choice, from all of their cards together."""
    if any(len(phrase) > 1 for phrase in phrases):
        raise Refusal("unclear-list", 'join this list with one "and" or one "or"')
    parts = _share_owner(both(*phrases), even_if_counted=True)
    counts = {part.count for part in parts if part.count and not _is_this_somewhere(part)}
    if parts[0].count and parts[0].count.least == 0:  # "up to 1 A or 1 B"
        counts.discard(Quantity(parts[0].count.most, parts[0].count.most))
    is_each_several = (
        sum(p.count in counts and p.count.most not in (1, None) for p in parts if p.count) > 1
    )
    if len(counts) > 1 or is_each_several or any(part.position for part in parts):
        raise Refusal("unclear-list", 'these cannot be one choice: give each its verb, with "or"')
    if not counts and any(part.plural for part in parts):
        return (Part(tuple(pool for part in parts for pool in part.pools), plural=True),)
    count = counts.pop() if counts else ONE if all(part.definite for part in parts) else None
    return (Part(tuple(pool for part in parts for pool in part.pools), count),)


rule.with_tokens(_listing(both))
rule.with_tokens(_listing(either))


@rule
def either_with(*parts: Any) -> Phrase:
    """Set off by commas, a limit is meant for every alternative."""
    *phrases, trait = parts
    (part,) = either(*phrases)
    groups = [pool for pool in part.pools if isinstance(pool, Group)]
    if len(groups) < len(part.pools):
        raise Refusal("unclear-list", 'put "with" after each of the cards that it limits')
    pools = tuple(replace(group, filters=canonical((*group.filters, trait))) for group in groups)
    return (replace(part, pools=pools),)


def _is_this_somewhere(part: Part) -> bool:
    return all(isinstance(pool, Group) and Among(This()) in pool.filters for pool in part.pools)


def _share_owner(parts: Phrase, even_if_counted: bool = False) -> Phrase:
    """In "your Leader and 1 Character", the Character is yours too."""
    first = parts[0].pools[0]
    is_apart = parts[0].count and not (even_if_counted and getattr(first, "zones", ()) == (FIELD,))
    if is_apart or not (isinstance(first, Group) and first.owner):
        return parts

    def claimed(pool: Pool) -> Pool:
        if isinstance(pool, Group) and pool.owner is None and pool.zones in ((), (UNSAID,)):
            is_recalled = any(isinstance(item, Among) for item in pool.filters)
            return pool if is_recalled else Group(first.owner, (FIELD,), pool.filters)
        return pool

    return tuple(replace(part, pools=tuple(map(claimed, part.pools))) for part in parts)


def _share_source(parts: Phrase) -> Phrase:
    """In "1 A and 1 B from your trash", A comes from the trash too."""
    last = parts[-1].pools[-1]
    if not isinstance(last, Group) or last.zones in ((), (UNSAID,), (FIELD,)):
        return parts

    def placed(pool: Pool) -> Pool:
        if isinstance(pool, Group) and pool.owner is None and pool.zones in ((), (UNSAID,)):
            return Group(last.owner, last.zones, pool.filters)
        return pool

    return tuple(replace(part, pools=tuple(map(placed, part.pools))) for part in parts)


def as_target(phrase: Phrase, general: bool = False) -> Target:
    """The cards that an action is done to. A `general` statement may name them by a bare plural."""
    parts = tuple(_part_as_target(part, general) for part in phrase)
    return parts[0] if len(parts) == 1 else Both(parts)


def _part_as_target(part: Part, general: bool) -> Target:
    first = part.pools[0]
    if part.count is None and len(part.pools) == 1 and not isinstance(first, Group):
        return first
    general = general and part.plural and first != Group(None, (UNSAID,))
    if part.count == ANY or not (part.count or part.definite or general):
        hint = 'write "1", "up to 1" or "all"'
        raise Refusal("missing-number", "this does not say how many cards it means", hint=hint)
    return Select(part.count or ALL, part.pools, part.position)


def as_pattern(phrase: Phrase | None) -> tuple[Pool, ...]:
    """The cards that a rule is about, where nothing is chosen."""
    pools, least = as_counted_pattern(phrase)
    if least is not None:
        raise Refusal("misplaced-number", "nothing is counted here, so this number means nothing")
    return pools


def as_counted_pattern(phrase: Phrase | None) -> tuple[tuple[Pool, ...], int | None]:
    """A pattern, and the N of "N or more" if it has one."""
    least = None
    for part in phrase or ():
        if part.position:
            raise Refusal("misplaced-number", "no card is taken from a pile here")
        if part.count and part.count.most is None and part.count.least and len(phrase or ()) == 1:
            assert isinstance(part.count.least, int)
            least = part.count.least
        elif part.count not in (None, ONE, ANY, ALL):
            raise Refusal(
                "misplaced-number", "nothing is chosen here, so this number means nothing"
            )
    return tuple(pool for part in phrase or () for pool in part.pools), least
