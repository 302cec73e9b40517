"""Builds Groups from descriptions of cards."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from typing import Any

from cardlang.language import nodes as n
from cardlang.language.english.places import Source
from cardlang.language.english.terms import Noun, Term, shared_out
from cardlang.language.english.traits import COPY, FIGHTING, YOURS, aspect_of, is_badge, mono_color
from cardlang.language.filters import (
    HAS_ATTACHMENT,
    SIDES_OF_AN_ATTACK,
    all_of,
    canonical,
    counts_markers,
    is_picked_out,
    one_of,
)
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.surface import OWNER, SIDES, THEY, UNSAID
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse, Refusal
from cardlang.language.tree import rewrite, walk

rule = Rules()
rule.lists("qualities")
Qualifiers = tuple[n.Filter | Source, ...]
Aside = tuple[tuple[n.Filter, ...], Source | None]

PLACELESS = ((), (UNSAID,))
IN_BATTLE = SIDES_OF_AN_ATTACK | {FIGHTING}
MODES = (n.Is("state", "rested"), n.Is("state", "active"))

rule.constants(life_noun=Noun("", True, True, "life"), copy_noun=Noun("", True, True, "", (COPY,)))


@dataclass(frozen=True, slots=True)
class Description:
    groups: tuple[n.Group, ...]
    position: n.Position | None = None
    with_and: bool = False
    plural: bool = False
    unique: bool = False
    """There is only one such card: a Leader, the attacker."""
    named: bool = False


@dataclass(frozen=True, slots=True)
class EachColor(n.OneOf):
    """Colours that are joined by "and" before a noun."""


def each_color(colors: tuple[n.Filter, ...]) -> n.Filter:
    return EachColor(colors)


def each_mono_color(*colors: str) -> n.Filter:
    return EachColor(tuple(map(mono_color, colors)))


def _each_color_apart(cards: Description) -> Description:
    """ "Red and blue cards" are the red cards and the blue ones."""
    lists = {item for group in cards.groups for item in group.filters if type(item) is EachColor}
    if not lists:
        return cards
    if len(lists) > 1:
        raise Refusal("unclear-list", 'write "or" for either colour, or "Red/Blue" for both')
    (colors,) = lists
    is_mono = all(isinstance(color, n.AllOf) for color in colors.filters)
    if not (cards.plural or is_mono):  # "a red and blue card" is both
        both = rewrite(
            cards.groups, lambda node: n.AllOf(colors.filters) if node == colors else node
        )
        return replace(cards, groups=narrowed_groups(both))
    groups = [
        replace(group, filters=canonical(color if f == colors else f for f in group.filters))
        for group in cards.groups
        for color in colors.filters
    ]
    return replace(cards, groups=tuple(dict.fromkeys(groups)), with_and=True)


def any_card(tokens: list[Token]) -> Noun:
    return Noun("", True, tokens[-1].inflected)


def conjunction(*words: str) -> str:
    return words[-1]


def is_exclusion(item: object) -> bool:
    if isinstance(item, n.AllOf):
        return is_exclusion(item.filters[-1])
    return isinstance(item, n.Without) and _names_cards(item.filter)


def _names_cards(item: n.Filter) -> bool:
    if isinstance(item, n.OneOf | n.AllOf):
        return any(map(_names_cards, item.filters))
    if isinstance(item, n.Is):
        return item.aspect in ("name", "character", "trait", "kind") or item.value == "copy"
    return isinstance(item, n.Among)


def check_reach(kind: str, later_kind: str) -> None:
    """Cards of another kind than those before "other than" cannot be among the exceptions."""
    if not (kind and later_kind and kind != later_kind):
        hint = 'put "other than" last, or write "non-" before each name'
        raise Refusal("unclear-list", 'it is not clear how far "other than" reaches', hint=hint)


def owned(owner: n.Player, described: Description) -> Description:
    return replace(described, groups=with_owner(described.groups, owner))


def placeless(described: Description) -> tuple[n.Group, ...]:
    if any(group.owner or group.zones not in PLACELESS for group in described.groups):
        raise Refusal("two-places", "say here only what kind of card it is, not where")
    return described.groups


def any_such(cards: Description) -> n.Group:
    if len(cards.groups) > 1 or cards.position or not cards.groups[0].owner:
        raise Refusal("unclear-card", "name one kind of card, and say whose")
    return cards.groups[0]


def any_held(cards: Description, player: n.Player) -> n.Group:
    return any_such(owned(player, cards))


def qualifiers(*items: n.Filter | Source) -> Qualifiers:
    is_taken = False
    for item in items:
        if is_taken and any(node in MODES or counts_markers(node) for node in walk(item)):
            raise Refusal("wrong-place", "say this before the place that the card comes from")
        is_taken |= isinstance(item, Source) and item.taken
    return items


def noun_term(qualities: tuple[n.Filter, ...], noun: Noun, after: Qualifiers) -> Term:
    if HAS_ATTACHMENT in qualities and not (noun.plural and noun.kind):
        raise OtherParse("this is the card that this one is attached to")
    return _qualified(Term(noun, qualities + noun.filters), after)


def badge_term(qualities: tuple[n.Filter, ...], badge: n.Filter, after: Qualifiers) -> Term:
    return _qualified(Term(None, (*qualities, badge), is_name=True), after)


def _qualified(term: Term, after: Qualifiers) -> Term:
    sources = [item for item in after if isinstance(item, Source)]
    if len(sources) == 2 and sources[0].is_holder and not sources[1].is_holder:
        owned_there = with_owner(sources[1].groups(), sources[0].piles[0][0] or THEY)
        piles = tuple((group.owner, zone) for group in owned_there for zone in group.zones)
        sources = [replace(sources[1], piles=piles)]
    if len(sources) > 1:
        raise Refusal("two-places", "this names two places for the same cards")
    filters = tuple(item for item in after if not isinstance(item, Source))
    if sources and after[-1] is sources[0] and filters and is_exclusion(filters[-1]):
        filters += (n.AllOf(()),)  # a place ends the list of exceptions
    return replace(term, filters=filters, source=sources[0] if sources else None)


def description(*parts: Term | str) -> Description:
    terms = [part for part in parts if isinstance(part, Term)]
    joints = [part for part in parts if isinstance(part, str)]
    if terms[-1].noun is None and not terms[-1].is_name:
        raise Refusal("missing-noun", 'say what kind of card this is, or write "card"')
    if joints:
        _check_list(terms, joints)
        terms = shared_out(terms)
    positions = {term.source.position if term.source else None for term in terms}
    if len(positions) > 1:
        raise Refusal("two-places", "cards cannot be both chosen and taken from the end of a pile")
    cards = Description(
        tuple(group for term in terms for group in _groups(term)),
        positions.pop(),
        with_and="and" in joints,
        plural=bool(terms[-1].noun and terms[-1].noun.plural),
        unique=all(map(_is_unique, terms)),
        named=all(_is_unique(t) or t.is_name or _is_named(t) for t in terms),
    )
    return _each_color_apart(cards)


def _check_list(terms: list[Term], joints: list[str]) -> None:
    """Refuses what the grammar also reads, and better, as one list of names or of areas."""
    is_closed = joints[-1] != "," or any(
        isinstance(item, n.OneOf) and is_badge(item) and aspect_of(item) != _ends_in(terms[-2])
        for item in terms[-1].qualities[:1]
    )  # the last term can hold the "or", as a list of names of another sort
    if not is_closed or {"and", "or"} <= set(joints):
        raise Refusal("unclear-list", 'join this list with one "and" or one "or"')
    for index, (term, after) in enumerate(pairwise(terms)):
        if term.source and after.noun and after.noun.zone and not after.qualities:
            raise Refusal("unclear-list", "these areas are one list")
        is_under = term.source and n.Under in map(type, term.source.filters)
        if is_under and not (after.source or after.qualities or after.filters):
            raise OtherParse("it lies under either")
        is_choice = "and" not in joints[index:] and (joints[index] == "or" or terms[-1].is_badged)
        first = after.qualities[0] if after.qualities else COPY
        alike = list(takewhile(aspect_of(first).__eq__, map(_begins_with, terms[index + 1 :])))
        is_closed = "or" in joints[index : index + len(alike)]
        if is_choice and is_closed and is_badge(first) and _ends_in(term) == aspect_of(first):
            raise Refusal("unclear-list", "these names are one list")
        if term.filters and is_exclusion(term.filters[-1]):
            check_reach(term.kind, after.kind)


def _begins_with(term: Term) -> str:
    return aspect_of(term.qualities[0]) if term.qualities else ""


def _ends_in(term: Term) -> str:
    if term.filters:
        return aspect_of(getattr(term.filters[-1], "filter", term.filters[-1]))
    is_one_list = term.noun is None and not term.source and not term.is_apart
    return aspect_of(term.qualities[-1]) if is_one_list else ""


def _is_unique(term: Term) -> bool:
    is_in_play = not term.source or all(zone == n.FIELD for _, zone in term.source.piles)
    is_fighter = not IN_BATTLE.isdisjoint((*term.qualities, *term.filters))
    return is_fighter or bool(
        term.noun and term.noun.unique and (is_in_play or term.kind == "leader")
    )


def _is_named(term: Term) -> bool:
    return any(aspect_of(item) in ("name", "character") for item in term.qualities)


def _groups(term: Term) -> list[n.Group]:
    noun = term.noun or Noun(says_card=True)
    kind = (n.Is("kind", noun.kind),) if noun.kind else ()
    filters = kind + term.qualities + term.filters
    if term.source is None:
        unsaid = (UNSAID,) if noun.says_card else ()
        return [n.Group(None, (noun.zone,) if noun.zone else unsaid, canonical(filters))]
    if noun.zone and term.source.is_holder:
        return [n.Group(term.source.piles[0][0], (noun.zone,), canonical(filters))]
    if noun.zone and any(zone != noun.zone for _, zone in term.source.piles):
        raise Refusal("two-places", "this names two places for the same cards")
    return term.source.groups(filters)


def with_owner(groups: Iterable[n.Group], owner: n.Player) -> tuple[n.Group, ...]:
    result = []
    for group in groups:
        is_other = group.owner not in (None, owner, THEY) and owner is not THEY
        if is_other or {group.owner, owner} == {THEY, n.Player.YOU}:
            raise Refusal("wrong-owner", "a card is only ever in its own player's areas")
        is_unplaced = group.zones in PLACELESS and not is_picked_out(group)
        whose = group.owner or owner if owner is THEY else owner
        result.append(n.Group(whose, (n.FIELD,) if is_unplaced else group.zones, group.filters))
    return tuple(result)


def placed(groups: Iterable[n.Group], where: Source) -> tuple[n.Group, ...]:
    """The same cards, with their place said apart from them."""
    result = []
    for group in groups:
        there = where.groups(group.filters)
        is_said_again = group.zones == there[0].zones
        if group.zones not in (*PLACELESS, (n.FIELD,)) and not is_said_again:
            raise Refusal("two-places", "this names two places for the same cards")
        if group.owner and there[0].owner not in (None, group.owner, THEY, OWNER):
            raise Refusal("wrong-owner", "a card is only ever in its own player's areas")
        result += [replace(each, owner=group.owner or each.owner) for each in there]
    return tuple(result)


def narrowed_groups(groups: Iterable[n.Group], *filters: n.Filter) -> tuple[n.Group, ...]:
    return tuple(replace(g, filters=canonical((*g.filters, *filters))) for g in groups)


def of_both_players(cards: Description) -> Description:
    return owned(n.Player.BOTH, cards)


def aside(tokens: list[Token], *parts: Any) -> Aside:
    places = [part for part in parts if isinstance(part, Source)]
    if places[1:]:
        raise Refusal("two-places", "this names two places for the same cards")
    filters = tuple(part for part in parts if part and not isinstance(part, Source))
    if not filters and any(token.kind == "each" for token in tokens[:2]):
        raise OtherParse("this is one from each place")
    return filters, places[0] if places else None


def needs_another(tokens: list[Token], pools: tuple[n.Pool, ...]) -> bool:
    """Whether "both" follows a single sort of card."""
    is_one_sort = not (pools[1:] or any(isinstance(node, n.OneOf) for node in walk(pools)))
    return is_one_sort and ("-", "both") in pairwise(token.kind for token in tokens)


def with_aside(tokens: list[Token], *parts: Any) -> Description:
    """In "A or B, both blue", what follows is said of every card before it."""
    cards, (filters, where) = description(*parts[:-1]), parts[-1]
    if needs_another(tokens, cards.groups):
        raise OtherParse('"both" is also said of the cards before these')
    groups = narrowed_groups(cards.groups, *filters)
    return replace(cards, groups=placed(groups, where) if where else groups)


def is_a(cards: Description) -> n.Filter:
    return one_of(*(all_of(*group.filters) for group in placeless(cards)))


def is_such(cards: Description) -> n.Filter:
    if not (cards.plural or (cards.named and len(cards.groups[0].filters) > 1)):
        raise Refusal("missing-number", 'write "a" before this')
    return is_a(cards)


def is_one_of(number: int, owner: n.Player, cards: Description) -> n.Filter:
    if number != 1 or owner not in SIDES:
        raise Refusal("misplaced-number", 'write "one of your" or "one of your opponent\'s"')
    return all_of(is_a(cards), YOURS if owner is n.Player.YOU else n.Without(YOURS))


def plain_cards(qualities: tuple[n.Filter, ...], noun: Noun) -> Description:
    cards = description(noun_term(qualities, noun, ()))
    if not cards.plural:
        raise OtherParse("this is one card")
    return cards


def not_of_kind(tokens: list[Token], kind: str) -> Noun:
    if not tokens[-1].inflected:
        raise OtherParse("a noun follows")
    return Noun("", False, True, "", (n.Without(n.Is("kind", kind)),))


def other_than_kind(noun: Noun) -> n.Filter:
    if not noun.kind:
        raise OtherParse("these words name no kind of card")
    if not noun.plural or noun.filters:
        raise Refusal("unclear-card", "say which cards are left out")
    return n.Without(all_of(*noun.sorts))
