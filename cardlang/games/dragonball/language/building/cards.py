"""Builds descriptions of cards, and the places that they are in."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from cardlang.games.dragonball.language import unbound
from cardlang.games.dragonball.language.settling import MODES
from cardlang.games.dragonball.language.unbound import COPY, IN_PLAY, TOKEN, Z_CARD, ZONES
from cardlang.language.building import descriptions as shared
from cardlang.language.building.descriptions import Description, Noun, Source, Term
from cardlang.language.building.registry import Rules
from cardlang.language.filters import canonical, kind_of, without
from cardlang.language.nodes import (
    ALL,
    Among,
    Filter,
    Group,
    Includes,
    Is,
    Limit,
    OneOf,
    Player,
    Ref,
    Select,
    Target,
    This,
    Under,
)
from cardlang.language.problems import Refusal
from cardlang.language.tokens import Token
from cardlang.language.unbound import FIELD, UNSAID, Another
from cardlang.language.walking import walk

_OTHER = Another(Among(This()))
_FIGHTING = Is("state", "fighting")
_ALONE = Is("unbound", "alone")
BADGES = ("name", "character", "trait")

rule = Rules()
rule.constants(
    **{zone: zone for zone in ("hand", "deck", "drop", "warp", "life", "energy")},
    **{zone: zone for zone in ("z_energy", "z_deck")},
    **{f"{zone}_area": zone for zone in ("battle", "leader", "unison", "combo")},
    **{stat: stat for stat in ("power", "cost", "combo_power", "combo_cost", "specified")},
    trait_aspect="trait", character_aspect="character",
    this_host=This(), a_leader=Is("kind", "leader"), among_them=Among(Ref("rest")),
    only_in_play=IN_PLAY, no_token=without(TOKEN), this_card=Among(This()), a_copy=COPY,
    keyworded=Is("state", "keyworded"), keywordless=without(Is("state", "keyworded")),
    no_orbs=Limit("specified", "==", 0), fighting=_FIGHTING,
    yet_to_attack=without(Is("state", "has_attacked")),
    in_hand=Source(((Player.ACTOR, "hand"),)),
    anywhere=Source(tuple((None, zone) for zone in ZONES)),
)  # fmt: skip
rule.update(ignoring=unbound.ignoring)


@dataclass(frozen=True, slots=True)
class NarrowNoun(Noun):
    """A noun that says more than a kind: "Z-Leader", "Ghost Token"."""

    filters: tuple[Filter, ...] = ()


@dataclass(frozen=True, slots=True)
class EachColor(OneOf):
    """Colours that are joined by "and" before a noun."""


@dataclass(frozen=True, slots=True)
class Placed:
    """A place, and what more its wording says of the cards there."""

    source: Source
    filters: tuple[Filter, ...]


@dataclass(frozen=True, slots=True)
class InPlay(Source):
    """Said with "in play", so that energy is not meant."""


@dataclass(frozen=True, slots=True)
class Taken(Source):
    """Said with "from", so that a mode or a marker after it tells how the card is played."""


def _noun(tokens: list[Token], kind: str = "", zone: str = "", *filters: Filter) -> Noun:
    return NarrowNoun(kind, not kind, tokens[-1].inflected, zone, filters)


@rule.with_tokens
def kind_noun(tokens: list[Token], kind: str) -> Noun:
    return _noun(tokens, kind)


@rule.with_tokens
def battle_card(tokens: list[Token]) -> Noun:
    return _noun(tokens, "battle")


@rule
def z_noun(noun: NarrowNoun) -> Noun:
    return replace(noun, filters=(Z_CARD,))


@rule.with_tokens
def z_card(tokens: list[Token]) -> Noun:
    return _noun(tokens, "", "", Z_CARD)


@rule.with_tokens
def other_than_battle_card(tokens: list[Token]) -> Noun:
    return _noun(tokens, "", "", without(Is("kind", "battle")))


@rule.with_tokens
def token_noun(tokens: list[Token]) -> Noun:
    return _noun(tokens, "battle", "", TOKEN)


@rule
def named_token(name: str) -> Noun:
    return NarrowNoun("battle", False, True, "", (TOKEN, Is("name", name)))


@rule
def energy_noun() -> Noun:
    return Noun("", True, True, "energy")


@rule
def life_noun() -> Noun:
    return Noun("", True, True, "life")


@rule
def z_energy_noun() -> Noun:
    return Noun("", True, True, "z_energy")


@rule
def copy_noun() -> Noun:
    return NarrowNoun("", True, True, "", (COPY,))


@rule.with_tokens
def source(tokens: list[Token], where: Source) -> Source:
    return Taken(where.piles) if tokens[0].kind == "from" else where


@rule
def in_play(where: Source | None = None) -> Source:
    if where and {zone for _, zone in where.piles} - {"leader", "battle", "unison"}:
        raise Refusal("wrong-place", "a card there is not in play")
    return where or InPlay(((None, FIELD),))


@rule
def in_play_or(where: Source) -> Source:
    return Source(((where.piles[0][0], FIELD), *where.piles))


@rule.with_tokens
def under(tokens: list[Token], host: Target) -> Placed:
    kind = Taken if tokens[0].kind == "from" else Source
    return Placed(kind(((None, "under"),)), (Under(host),))


@rule.with_tokens
def host(tokens: list[Token], cards: Target | Description) -> Target:
    if not isinstance(cards, Description):
        return cards
    yours = any(token.kind == "your" for token in tokens[:3])
    return Select(ALL, (shared.owned(Player.YOU, cards) if yours else cards).groups)


@rule
def plain_host(owner: Player | None, qualities: tuple[Filter, ...], *nouns: Noun) -> Target:
    groups = [g for noun in nouns for g in description(noun_term(qualities, noun, ())).groups]
    if any(group.zones not in ((), (UNSAID,)) for group in groups):
        raise Refusal("wrong-place", "only a card in play has cards under it")
    return Select(ALL, tuple(Group(owner, (FIELD,), group.filters) for group in groups))


@rule
def each_color(colors: tuple[Filter, ...]) -> Filter:
    return EachColor(colors)


@rule
def of_both_players(cards: Description) -> Description:
    return shared.owned(Player.BOTH, cards)


@rule
def badge_host(qualities: tuple[Filter, ...], badge: Filter, after: tuple[Any, ...]) -> Description:
    return shared.description(badge_term(qualities, badge, after))


@rule
def qualifiers(*items: Filter | Source | Placed) -> tuple[Filter | Source, ...]:
    flat: list[Filter | Source] = []
    is_taken = False
    for item in items:
        if is_taken and any(_is_manner(node) for node in walk(item)):
            raise Refusal("wrong-place", "say this before the place that the card comes from")
        where = item.source if isinstance(item, Placed) else item
        is_taken |= isinstance(where, Taken) or where == Among(Ref("rest"))
        if isinstance(where, Source):
            flat += [IN_PLAY] * isinstance(where, InPlay)
            flat += [Source(where.piles, where.position), *getattr(item, "filters", ())]
        else:
            flat.append(where)
    return tuple(flat)


def _is_manner(node: object) -> bool:
    return node in MODES or (isinstance(node, Limit) and node.stat == "markers")


@rule
def noun_term(qualities: tuple[Filter, ...], noun: Noun, after: tuple[Any, ...]) -> Term:
    plain = Noun(noun.kind, noun.says_card, noun.plural, noun.zone)
    return shared.noun_term((*qualities, *getattr(noun, "filters", ())), plain, None, after)


@rule
def badge_term(qualities: tuple[Filter, ...], badge: Filter, after: tuple[Any, ...]) -> Term:
    named = shared.name_term((), "badge", after)
    return replace(named, qualities=(*qualities, badge))


def aspect_of(item: Filter) -> str:
    first = item.filters[0] if isinstance(item, OneOf) else item
    return first.aspect if isinstance(first, Is) else ""


@rule
def description(*parts: Term | str) -> Description:
    terms = [part for part in parts if isinstance(part, Term)]
    joints = [part for part in parts if isinstance(part, str)]
    for index, (term, after) in enumerate(pairwise(terms)):
        ends_in_badge = _ends_in(term) in BADGES and bool(term.filters or not term.source)
        if term.source and after.noun and after.noun.zone and not after.qualities:
            raise Refusal(
                "unclear-list", "these areas are one list"
            )  # as the grammar also reads it
        is_list = "and" not in joints[index:] and (joints[index] == "or" or _is_badged(terms[-1]))
        if is_list and ends_in_badge and _ends_in(term) == aspect_of((*after.qualities, COPY)[0]):
            raise Refusal("unclear-list", "these names are one list")  # the grammar reads it so too
    if terms[-1].noun and terms[-1].noun.kind and not _is_badged(terms[-1]):
        parts = tuple(map(_standing_alone, parts))
    if any(getattr(item, "stat", "").endswith("power") for item in terms[-1].filters):
        parts = tuple(map(_powerless, parts[:-1])) + parts[-1:]
    cards = shared.description(*_with_qualities_shared(_with_endings_placed(parts)))
    groups = [replace(g, filters=tuple(f for f in g.filters if f != _ALONE)) for g in cards.groups]
    is_definite = cards.definite or all(map(_is_the_only_one, groups))
    return _each_color_apart(replace(cards, groups=tuple(groups), definite=is_definite))


def _is_the_only_one(group: Group) -> bool:
    """A player has one card in a battle, and one Unison in play."""
    is_unison = kind_of(group) == "unison" and group.zones in ((), (FIELD,))
    return is_unison or _FIGHTING in group.filters or Is("state", "attacked") in group.filters


def _with_endings_placed(parts: tuple[Term | str, ...]) -> tuple[Term | str, ...]:
    """Words that can only be about the last sort of card stay with it; some others are for all."""
    placed = list(parts)
    for index in range(0, len(parts) - 2, 2):
        term, after = placed[index], placed[index + 2]
        assert isinstance(term, Term) and isinstance(after, Term)
        if _OTHER in term.qualities and _OTHER not in after.qualities and not term.filters:
            placed[index + 2] = replace(after, qualities=(_OTHER, *after.qualities))
        if term.filters or term.source or not term.noun:
            continue
        ending = list(walk(after.filters))
        named = {aspect_of(item) for item in term.qualities}
        is_spelled = any(isinstance(node, Includes) and node.aspect in named for node in ending)
        is_unisons = any(getattr(node, "stat", "") == "specified" for node in ending)
        if is_spelled or (
            is_unisons and after.noun and after.noun.kind == "unison" != term.noun.kind
        ):
            placed[index] = replace(term, filters=(_ALONE,))
        elif after.noun and after.noun.zone == "energy" and set(after.filters) & set(MODES):
            placed[index] = replace(term, filters=after.filters)
    return tuple(placed)


def _powerless(part: Term | str) -> Term | str:
    """In "Extra Card or Battle Card with 5000 power", the limit cannot be the Extra's."""
    if isinstance(part, Term) and part.noun and part.noun.kind == "extra" and not part.filters:
        return replace(part, filters=(_ALONE,))
    return part


def _is_badged(term: Term) -> bool:
    return any(aspect_of(item) in BADGES for item in term.qualities)


def _standing_alone(part: Term | str) -> Term | str:
    """In "<A> or green Unison Card with ...", A is any card, with no such limit."""
    is_bare = isinstance(part, Term) and not (part.noun or part.filters)
    return replace(part, filters=(_ALONE,)) if isinstance(part, Term) and is_bare else part


def _with_qualities_shared(parts: tuple[Term | str, ...]) -> Iterator[Term | str]:
    """In "red <A> and <B> cards", both are red."""
    before: Term | None = None
    for part in parts:
        if isinstance(part, Term):
            is_open = before and not (before.noun or before.filters or before.source)
            if before and is_open and [aspect_of(q) for q in part.qualities] == [_ends_in(before)]:
                part = replace(part, qualities=before.qualities[:-1] + part.qualities)
            before = part
        yield part


def _each_color_apart(cards: Description) -> Description:
    """ "Red and blue cards" are the red cards and the blue ones."""
    lists = {item for group in cards.groups for item in group.filters if type(item) is EachColor}
    if not lists:
        return cards
    if len(lists) > 1 or not cards.plural:
        raise Refusal("unclear-list", 'write "or" for either colour, or "Red/Blue" for both')
    (colors,) = lists
    groups = [
        replace(group, filters=canonical(color if f == colors else f for f in group.filters))
        for group in cards.groups
        for color in colors.filters
    ]
    return replace(cards, groups=tuple(dict.fromkeys(groups)), with_and=True)


def _ends_in(term: Term) -> str:
    if term.filters:
        last = term.filters[-1]
        return aspect_of(getattr(last, "filter", last))
    return aspect_of(term.qualities[-1]) if term.noun is None else ""


@rule
def aside(*parts: Any) -> tuple[tuple[Filter, ...], Source | None]:
    return parts[:-1], parts[-1]


@rule
def with_aside(*parts: Any) -> Description:
    return wanted(description(*parts[:-1]), parts[-1])


@rule
def wanted(
    cards: Description, more: tuple[tuple[Filter, ...], Source | None] | None
) -> Description:
    """In "A or B, both blue", what follows is said of every card before it."""
    if more is None:
        return cards
    filters, where = more
    groups = [replace(g, filters=canonical((*g.filters, *filters))) for g in cards.groups]
    if where:
        if any(group.zones not in ((), (UNSAID,)) for group in groups):
            raise Refusal("two-places", "this names two places for the same cards")
        zones = tuple(sorted(zone for _, zone in where.piles))
        groups = [Group(where.piles[0][0], zones, group.filters) for group in groups]
    return replace(cards, groups=tuple(groups))
