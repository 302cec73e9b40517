"""Builds Groups from descriptions, sharing out the words that a list of terms has in common."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

from cardlang.language.building.registry import Rules
from cardlang.language.filters import canonical
from cardlang.language.nodes import (
    AllOf,
    Among,
    Filter,
    Group,
    Is,
    Limit,
    OneOf,
    Player,
    Position,
    Without,
)
from cardlang.language.problems import Refusal
from cardlang.language.tokens import Token
from cardlang.language.unbound import FIELD, UNSAID

rule = Rules()
rule.lists("qualities", "qualifiers")
rule.constants(
    you=Player.YOU, opponent=Player.OPPONENT, actor=Player.ACTOR, both_players=Player.BOTH,
    either_owner=Player.EITHER, its_owner=Player.OWNER,
    no_owner=None, top="top", bottom="bottom", either_end="either",
)  # fmt: skip

# These have no cost, so "Leader or Character with a cost of 3" limits only the Character.
_COSTLESS = ("leader", "don")
_UNIQUE = ("leader", "stage")


@dataclass(frozen=True, slots=True)
class Noun:
    kind: str = ""
    says_card: bool = False
    plural: bool = False
    zone: str = ""


@dataclass(frozen=True, slots=True)
class Source:
    piles: tuple[tuple[Player | None, str], ...]
    position: Position | None = None


@dataclass(frozen=True, slots=True)
class Term:
    noun: Noun | None
    qualities: tuple[Filter, ...] = ()
    filters: tuple[Filter, ...] = ()
    source: Source | None = None
    name: str = ""
    """A term that is a bare name has no noun."""
    excludes: bool = False
    """It ends by naming cards that are left out, so a term after it may name more of those."""


@dataclass(frozen=True, slots=True)
class Description:
    groups: tuple[Group, ...]
    position: Position | None = None
    with_and: bool = False
    plural: bool = False
    definite: bool = False
    """It needs no number: a Leader, a name, the attacker."""


@rule.with_tokens
def any_card(tokens: list[Token]) -> Noun:
    return Noun("", True, tokens[-1].inflected)


@rule.with_tokens
def area(tokens: list[Token], *parts: Player | str | None) -> Source:
    piles: list[tuple[Player | None, str]] = []
    for owner, zone in zip(parts[::2], parts[1::2], strict=True):
        assert isinstance(owner, Player | None)
        piles.append((owner or (piles[-1][0] if piles else None), str(zone)))
    zone = piles[0][1]
    is_each = set(piles) == {(Player.YOU, zone), (Player.OPPONENT, zone)}
    if is_each and any(token.kind == "and" for token in tokens):
        piles = [(Player.BOTH, zone)]
    return Source(tuple(piles))


@rule
def source_end(position: Position, where: Source) -> Source:
    return replace(where, position=position)


@rule
def noun_term(
    qualities: tuple[Filter, ...],
    noun: Noun,
    name: str | None,
    qualifiers: tuple[Filter | Source, ...],
) -> Term:
    if noun.plural and any(_is_two_colors(item) for item in qualities):
        hint = 'write "or" between the colours, or "that are" before them'
        raise Refusal("unclear-list", "a card could need one of these colours or both", hint=hint)
    named = (Is("name", name),) if name else ()
    return _qualified(Term(noun, qualities + named), qualifiers)


def _is_two_colors(item: Filter) -> bool:
    return isinstance(item, AllOf) and all(
        getattr(f, "aspect", "") == "color" for f in item.filters
    )


@rule
def name_term(
    qualities: tuple[Filter, ...], name: str, qualifiers: tuple[Filter | Source, ...]
) -> Term:
    return _qualified(Term(None, (*qualities, Is("name", name)), name=name), qualifiers)


def _qualified(term: Term, qualifiers: tuple[Filter | Source, ...]) -> Term:
    sources = [item for item in qualifiers if isinstance(item, Source)]
    if len(sources) > 1:
        raise Refusal("two-places", "this names two places for the same cards")
    filters = tuple(item for item in qualifiers if not isinstance(item, Source))
    excludes = bool(qualifiers) and is_exclusion(qualifiers[-1])
    return replace(term, filters=filters, source=sources[0] if sources else None, excludes=excludes)


def is_exclusion(item: object) -> bool:
    if isinstance(item, AllOf):
        return is_exclusion(item.filters[-1])
    return isinstance(item, Without) and _names_cards(item.filter)


def _names_cards(item: Filter) -> bool:
    if isinstance(item, OneOf | AllOf):
        return any(map(_names_cards, item.filters))
    if isinstance(item, Is):
        return item.aspect in ("name", "character", "trait", "kind") or item.value == "copy"
    return isinstance(item, Among)


def check_reach(kind: str, later_kind: str) -> None:
    """Cards of another kind than those before "other than" cannot be among the exceptions."""
    if not (kind and later_kind and kind != later_kind):
        hint = 'put "other than" last, or write "non-" before each name'
        raise Refusal("unclear-list", 'it is not clear how far "other than" reaches', hint=hint)


@rule
def conjunction(*words: str) -> str:
    return words[-1]


@rule
def description(*parts: Term | str) -> Description:
    terms = [part for part in parts if isinstance(part, Term)]
    joints = [part for part in parts if isinstance(part, str)]
    if joints and (joints[-1] == "," or {"and", "or"} <= set(joints)):
        raise Refusal("unclear-list", 'join this list with one "and" or one "or"')
    if terms[-1].noun is None and not terms[-1].name:
        raise Refusal("missing-noun", 'say what kind of card this is: "card", "Character", ...')
    for term, after in pairwise(terms):
        if after.name and _ends_in_a_name(term):
            raise Refusal("unclear-list", 'put all the names after "named"')
        if term.excludes:
            check_reach(getattr(term.noun, "kind", ""), getattr(after.noun, "kind", ""))
    terms = _share_ending(_share_beginning(terms))
    positions = {term.source.position if term.source else None for term in terms}
    if len(positions) > 1:
        raise Refusal("two-places", "cards cannot be both chosen and taken from the end of a pile")
    return Description(
        tuple(group for term in terms for group in _groups(term)),
        positions.pop(),
        with_and="and" in joints,
        plural=bool(terms[-1].noun and terms[-1].noun.plural),
        definite=all(_is_definite(term) for term in terms),
    )


def _ends_in_a_name(term: Term) -> bool:
    last = term.filters[-1] if term.filters and not term.source else None
    options = last.filters if isinstance(last, OneOf) else (last,)
    return all(isinstance(option, Is) and option.aspect == "name" for option in options)


def _is_definite(term: Term) -> bool:
    in_battle = {Is("state", "attacking"), Is("state", "attacked")} & set(term.qualities)
    return bool(term.name or in_battle or (term.noun and term.noun.kind in _UNIQUE))


def _share_beginning(terms: list[Term]) -> list[Term]:
    """In "{A} type Leader or Character" both need the type; in "{A} type card or Event", one."""
    shared = [terms[0]]
    for term in terms[1:]:
        before = shared[-1]
        if (
            not term.qualities
            and before.noun and term.noun
            and before.noun.kind and term.noun.kind
            and before.noun.kind != term.noun.kind
            and not (before.filters or before.source)
        ):  # fmt: skip
            qualities = before.qualities
            if term.noun.kind == "don":
                qualities = tuple(q for q in qualities if isinstance(q, Is) and q.aspect == "state")
            term = replace(term, qualities=qualities)
        shared.append(term)
    return shared


def _share_ending(terms: list[Term]) -> list[Term]:
    shared = [terms[-1]]
    for term in reversed(terms[:-1]):
        after = shared[0]
        if not (term.filters or term.source) and _continues(term, after):
            noun = term.noun
            if noun is None and (not term.name or _name_takes_noun(after)):
                noun = after.noun
            filters = tuple(item for item in after.filters if _can_have(noun, item))
            term = replace(term, noun=noun, filters=filters)
        elif not (term.filters or term.source) and _same_kind(term, after):
            # In "red card or card with A with B", A tells the two apart, and B is meant for both.
            term = replace(term, filters=after.filters[1:])
        shared.insert(0, replace(term, source=term.source or after.source))
    return shared


def _same_kind(term: Term, after: Term) -> bool:
    return bool(term.noun and after.noun and term.noun.kind == after.noun.kind)


def _continues(term: Term, after: Term) -> bool:
    """Whether what follows the later term's noun is meant for the earlier term too."""
    if term.noun is None:
        return bool(after.qualities) or not term.name
    if _same_kind(term, after):
        return bool(after.qualities)
    return bool(after.qualities or (after.noun and after.noun.kind and term.noun.kind))


def _name_takes_noun(after: Term) -> bool:
    """In "[A] or {B} type Character" both are Characters; in "[A] or red Event", A is any card."""
    if any(isinstance(item, Is) and item.aspect == "name" for item in after.qualities):
        return True
    return bool(after.noun and after.noun.kind != "event")


def _can_have(noun: Noun | None, item: Filter) -> bool:
    if noun and noun.kind == "don":
        return False
    is_cost = isinstance(item, Limit) and item.stat.endswith("cost")
    return not (noun and noun.kind in _COSTLESS and is_cost)


def _groups(term: Term) -> list[Group]:
    noun = term.noun or Noun(says_card=True)
    kind = (Is("kind", noun.kind),) if noun.kind else ()
    filters = canonical(kind + term.qualities + term.filters)
    if term.source is None:
        unsaid = (UNSAID,) if noun.says_card else ()
        return [Group(None, (noun.zone,) if noun.zone else unsaid, filters)]
    if noun.zone and any(zone != noun.zone for _, zone in term.source.piles):
        raise Refusal("two-places", "this names two places for the same cards")
    by_owner: dict[Player | None, list[str]] = {}
    for owner, zone in term.source.piles:
        by_owner.setdefault(owner, []).append(zone)
    return [Group(owner, tuple(sorted(zones)), filters) for owner, zones in by_owner.items()]


@rule
def owned(owner: Player, described: Description) -> Description:
    return replace(described, groups=with_owner(described.groups, owner))


def with_owner(groups: Iterable[Group], owner: Player) -> tuple[Group, ...]:
    result = []
    for group in groups:
        if group.owner not in (None, owner, Player.ACTOR):
            raise Refusal("wrong-owner", "a card is only ever in its own player's areas")
        zones = (FIELD,) if group.zones in ((), (UNSAID,)) else group.zones
        result.append(Group(owner, zones, group.filters))
    return tuple(result)


def placeless(described: Description) -> tuple[Group, ...]:
    if any(group.owner or group.zones not in ((), (UNSAID,)) for group in described.groups):
        raise Refusal("two-places", "say here only what kind of card it is, not where")
    return described.groups
