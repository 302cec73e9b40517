"""Builds descriptions of cards, and the places that they are in."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from cardlang.games.dragonball.language import drafts
from cardlang.games.dragonball.language.drafts import COPY, IN_PLAY, TOKEN, Z_CARD, ZONES
from cardlang.games.dragonball.language.notation import Skill
from cardlang.language.building import descriptions as shared
from cardlang.language.building import phrases
from cardlang.language.building.descriptions import Description, Noun, Source, Term
from cardlang.language.building.phrases import Part, Phrase, each_of, exactly
from cardlang.language.building.registry import Rules
from cardlang.language.building.traits import Comparison, stat_limit
from cardlang.language.drafts import FIELD, UNSAID
from cardlang.language.filters import all_of, canonical, one_of, without
from cardlang.language.nodes import (
    ALL,
    AllOf,
    Among,
    Amount,
    Count,
    Distinct,
    Filter,
    Group,
    Includes,
    Is,
    Limit,
    OneOf,
    Place,
    Player,
    Position,
    Quantity,
    Ref,
    Select,
    StatOf,
    Target,
    This,
    Under,
)
from cardlang.language.problems import Refusal
from cardlang.language.tokens import Token
from cardlang.language.walking import walk

_MODES = (Is("state", "rested"), Is("state", "active"))
_BADGES = ("name", "character", "trait")

rule = Rules()
rule.constants(
    **{zone: zone for zone in ("hand", "deck", "drop", "warp", "life", "energy")},
    **{zone: zone for zone in ("z_energy", "z_deck")},
    **{f"{zone}_area": zone for zone in ("battle", "leader", "unison", "combo")},
    **{stat: stat for stat in ("power", "cost", "combo_power", "combo_cost", "specified")},
    trait_aspect="trait", character_aspect="character",
    only_in_play=IN_PLAY, no_token=without(TOKEN), this_card=Among(This()), a_copy=COPY,
    keyworded=Is("state", "keyworded"), keywordless=without(Is("state", "keyworded")),
    no_orbs=Limit("specified", "==", 0), fighting=Is("state", "fighting"),
    yet_to_attack=without(Is("state", "has_attacked")),
    in_hand=Source(((Player.ACTOR, "hand"),)),
    anywhere=Source(tuple((None, zone) for zone in ZONES)),
)  # fmt: skip
rule.update(ignoring=drafts.ignoring)


@dataclass(frozen=True, slots=True)
class NarrowNoun(Noun):
    """A noun that says more than a kind: "Z-Leader", "Ghost Token"."""

    filters: tuple[Filter, ...] = ()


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
def badge_host(qualities: tuple[Filter, ...], badge: Filter, after: tuple[Any, ...]) -> Description:
    return shared.description(badge_term(qualities, badge, after))


@rule
def this_under(where: Placed) -> Phrase:
    filters = canonical((Among(This()), *where.filters))
    return (Part((Group(Player.YOU, ("under",), filters),), ALL),)


@rule
def qualifiers(*items: Filter | Source | Placed) -> tuple[Filter | Source, ...]:
    flat: list[Filter | Source] = []
    is_taken = False
    for item in items:
        if is_taken and any(_is_manner(node) for node in walk(item)):
            raise Refusal("wrong-place", "say this before the place that the card comes from")
        where = item.source if isinstance(item, Placed) else item
        is_taken |= isinstance(where, Taken)
        if isinstance(where, Source):
            flat += [IN_PLAY] * isinstance(where, InPlay)
            flat += [Source(where.piles, where.position), *getattr(item, "filters", ())]
        else:
            flat.append(where)
    return tuple(flat)


def _is_manner(node: object) -> bool:
    return node in _MODES or (isinstance(node, Limit) and node.stat == "markers")


@rule
def noun_term(qualities: tuple[Filter, ...], noun: Noun, after: tuple[Any, ...]) -> Term:
    plain = Noun(noun.kind, noun.says_card, noun.plural, noun.zone)
    return shared.noun_term((*qualities, *getattr(noun, "filters", ())), plain, None, after)


@rule
def badge_term(qualities: tuple[Filter, ...], badge: Filter, after: tuple[Any, ...]) -> Term:
    named = shared.name_term((), "badge", after)
    return replace(named, qualities=(*qualities, badge))


def _aspect(item: Filter) -> str:
    first = item.filters[0] if isinstance(item, OneOf) else item
    return first.aspect if isinstance(first, Is) else ""


@rule
def description(*parts: Term | str) -> Description:
    terms = [part for part in parts if isinstance(part, Term)]
    joints = [part for part in parts if isinstance(part, str)]
    for index, (term, after) in enumerate(pairwise(terms)):
        ends_in_badge = _ends_in(term) in _BADGES and not term.source
        if term.source and after.noun and after.noun.zone and not after.qualities:
            raise Refusal(
                "unclear-list", "these areas are one list"
            )  # as the grammar also reads it
        is_list = "and" not in joints[index:]
        if is_list and ends_in_badge and _ends_in(term) == _aspect((*after.qualities, COPY)[0]):
            raise Refusal("unclear-list", "these names are one list")  # the grammar reads it so too
    return shared.description(*parts)


def _ends_in(term: Term) -> str:
    if term.filters:
        last = term.filters[-1]
        return _aspect(getattr(last, "filter", last))
    return _aspect(term.qualities[-1]) if term.noun is None else ""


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


@rule
def one_of_each(number: int, cards: Description) -> Phrase:
    return tuple(replace(part, count=exactly(number)) for part in each_of(number, cards))


@rule
def any_character(*names: str) -> Filter:
    return one_of(*(Is("character", name) for name in names))


@rule
def any_trait(*names: str) -> Filter:
    return one_of(*(Is("trait", name) for name in names))


@rule
def only_badge(badge: Is) -> Filter:
    if badge.aspect == "name":
        raise Refusal("wrong-kind", "a card has only one name in any case")
    return all_of(badge, Limit(f"{badge.aspect}s", "==", 1))


@rule
def mono_color(color: str) -> Filter:
    return all_of(Is("color", color), Is("state", "monocolored"))


@rule
def every_color(*colors: str) -> Filter:
    return all_of(*(Is("color", color) for color in colors), Is("state", "multicolored"))


@rule
def other_kind(kind: str) -> Filter:
    return without(Is("kind", kind))


@rule
def spelled_in(badge: Filter, aspect: str) -> Filter:
    names = [node for node in walk(badge) if isinstance(node, Is)]
    if isinstance(badge, AllOf) or {name.aspect for name in names} != {aspect}:
        raise Refusal("wrong-kind", f"these brackets do not hold a {aspect}")
    return one_of(*(Includes(aspect, name.value) for name in names))


@rule
def with_skill(skill: Skill) -> Filter:
    if skill.number is not None or skill.colors:
        raise Refusal("misplaced-number", f"write just [{skill.name}]")
    return Is("keyword", skill.name)


@rule
def with_markers(comparison: Comparison) -> Filter:
    return stat_limit("markers", comparison)


@rule
def being_played(noun: Noun) -> Ref:
    return Ref("playing", noun.kind)


@rule
def chosen_this_way(noun: Noun) -> Ref:
    return Ref("selected", noun.kind)


@rule
def rested_this_way(noun: Noun) -> Ref:
    return Ref("rested", noun.kind)


@rule
def the_one_you_did(noun: Noun, role: str) -> Ref:
    return Ref(role, noun.kind)


@rule
def energy_count(owner: Player) -> Amount:
    return Count((Group(owner, ("energy",)),))


@rule
def life_count(owner: Player) -> Amount:
    return Count((Group(owner, ("life",)),))


@rule
def colors_in(where: Source) -> Amount:
    cards = shared.description(shared.noun_term((Distinct("color"),), Noun(), None, (where,)))
    return Count(cards.groups)


@rule
def markers_on(cards: Target) -> Amount:
    return StatOf("markers", cards)


@rule
def destination_in_mode(place: Place, mode: Is) -> Place:
    if place.zone != "energy":
        raise Refusal("wrong-place", "a card there is in neither mode")
    return replace(place, rested=mode.value == "rested")


@rule
def deck_end(position: Position, *owner: Player | None) -> Place:
    return Place("deck", position, owner=owner[0] if owner else None)


@rule
def this(noun: Noun, where: Source | None) -> Phrase:
    if where is None or len({owner for owner, _ in where.piles}) > 1:
        return phrases.this(noun, where)
    zones = tuple(sorted(zone for _, zone in where.piles))
    return (Part((Group(where.piles[0][0] or Player.YOU, zones, (Among(This()),)),), ALL),)


@rule
def this_with(_noun: Noun, _traits: Filter) -> Phrase:
    raise Refusal("unclear-card", 'write "if this card has"')


@rule
def both(*parts: Phrase) -> Phrase:
    if any(part[0].pools in ((Ref("it"),), (Ref("that"),)) for part in parts[1:]):
        raise Refusal("unclear-list", "these words begin a clause of their own")
    return phrases.both(*parts)


@rule
def counted_phrase(count: Quantity, cards: Description) -> Phrase:
    """ "1 <A>, <B>, and <C> card" is one of each."""
    if not cards.with_and or count.most is None:
        return phrases.counted_phrase(count, cards)
    if count != exactly(1):
        raise Refusal("unclear-list", 'write "or" for one choice, or "each of" for several')
    return one_of_each(1, cards)


@rule
def either_trait(*traits: Filter) -> Filter:
    if isinstance(traits[-1], Includes | OneOf) and _aspect(traits[0]) in _BADGES:
        raise Refusal("unclear-list", "these names are one list")  # the grammar reads it so too
    return one_of(*traits)
