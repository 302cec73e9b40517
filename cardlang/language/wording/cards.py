"""Says cards: a choice of some, or a pattern that they may fit."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from cardlang.language import nodes as n
from cardlang.language.filters import ATTACHED, groups_of, kind_of
from cardlang.language.nodes import ALL, Among, Group, Player, Pool, Ref, Select, Target
from cardlang.language.wording import places, references, terms, traits
from cardlang.language.wording.english import spaced, with_article
from cardlang.language.wording.references import ITSELF, is_definite, unscaled
from cardlang.language.wording.voice import Unsayable, Voice

X = n.Named("x")
_ONE = n.Quantity(1, 1)
_RIVALS: dict[Player | None, Player] = {Player.YOU: Player.OPPONENT, Player.OPPONENT: Player.YOU}
_MODES: dict[n.Filter, str] = {
    n.Is("state", "rested"): "in Rest Mode", n.Is("state", "active"): "in Active Mode",
}  # fmt: skip
_FACINGS = (n.Is("state", "face_up"), n.Is("state", "face_down"))


def lacking(groups: Sequence[Group], item: n.Filter) -> list[Group]:
    return [replace(g, filters=tuple(f for f in g.filters if f != item)) for g in groups]


def phrase(voice: Voice, cards: Target, is_object: bool = False) -> str:
    match cards:
        case n.This():
            return voice.itself
        case Ref():
            return references.recalled(voice, cards, is_object)
        case Select(ignoring=keyword) if keyword:
            return f"{phrase(voice, replace(cards, ignoring=''), True)}, ignoring [{keyword}]"
        case Select(n.ALL, among, label="") if not is_object and _needs_no_all(voice, cards):
            return pattern(voice, among, plural=True)
        case Select(n.ALL, (Group(filters=filters),)) if _is_the_rest(voice, filters):
            return "the rest"
        case Select():
            return spaced(_selection(voice, cards), "at random" * cards.at_random)
        case n.Both(parts):
            return references.together(voice, parts, is_object)
        case _:
            assert_never(cards)


def _needs_no_all(voice: Voice, cards: Select) -> bool:
    is_owned = any(g.owner and places.is_anywhere(voice, g) for g in groups_of(cards.among))
    is_plain = not (is_owned or is_definite(voice, cards))
    return voice.style.short_subjects and is_plain and voice.tries()


def _is_the_rest(voice: Voice, filters: Sequence[n.Filter]) -> bool:
    is_left = n.Without(Among(Ref("that", label=voice.latest))) in filters
    return is_left and voice.style.short_subjects and voice.abbreviates and voice.tries()


def related(voice: Voice, cards: Target | Group) -> str:
    """A card that something is compared with."""
    if isinstance(cards, Group):
        if cards.zones or not cards.owner:
            return f"any {terms.located(voice, [cards], plural=False)}"
        return f"any {voice.terms([cards], plural=False)} {voice.has(cards.owner)} in play"
    if isinstance(cards, Select) and cards.count == ALL:
        return _definite(voice, cards) or pattern(voice, cards.among)
    said = voice.phrase(cards)
    return "them" if said == "they" else said


def _definite(voice: Voice, cards: Select) -> str | None:
    groups = groups_of(cards.among)
    if len(groups) == 1 and ATTACHED in groups[0].filters:
        host = lacking(groups, ATTACHED)
        if host[0].filters and not kind_of(host[0]):
            return f"the {voice.terms(host, False)} on top of {voice.itself}"
    if is_definite(voice, cards) and (said := terms.bare(voice, groups, plural=False)):
        return f"{voice.owner(groups[0].owner) if groups[0].owner else 'the'} {said}"
    return None


def quantity(voice: Voice, count: n.Quantity) -> str:
    least, most = unscaled(count.least), unscaled(count.most)
    if least is None:
        return "all"
    if most is None:
        return f"{least} or more" if least else "any number of"
    if isinstance(least, int) and least and most == least + 1:
        return f"{least} or {most}"
    if least not in (0, most):
        raise Unsayable(count)
    return spaced("up to" * (least != most), voice.figure(most))


def _selection(voice: Voice, cards: Select) -> str:
    groups, most = groups_of(cards.among), unscaled(cards.count.most)
    if len(cards.among) == 1 and (said := _definite(voice, cards)):
        return said
    if cards.among[1:] and all(ITSELF in getattr(pool, "filters", ()) for pool in cards.among):
        return f"this card {' or '.join(voice.source(group, 'from') for group in groups)}"
    if len(groups) == len(cards.among):
        if not (isinstance(most, int | None) or most == X) and _suits_equal_to(voice, cards):
            return _worked_out(voice, cards, groups)
        if len(groups) == 1 or _is_compact(voice, cards, groups):
            return _from_one_place(voice, cards, groups)
    if cards.position:
        piles = [places.area(voice, group.owner, group.zones) for group in groups[1:]]
        return " or ".join([_from_one_place(voice, cards, groups[:1]), *piles])
    options = [_alternative(voice, cards.count, pool) for pool in cards.among]
    if most not in (1, None):  # a second "up to 2" would be a second choice
        options[1:] = [pattern(voice, [pool], plural=True) for pool in cards.among[1:]]
    return " or ".join(options)


def _suits_equal_to(voice: Voice, cards: Select) -> bool:
    """Otherwise its number is an X."""
    match cards.count:
        case n.Quantity(_, n.Count((Ref(),))) if groups_of(cards.among)[0].owner:
            return voice.tries()
        case n.Quantity(0, _):
            return False
    is_made = any(group.zones == ("tokens",) for group in groups_of(cards.among))
    return voice.tries(not is_made)


def _is_compact(voice: Voice, cards: Select, groups: list[Group]) -> bool:
    """Whether one number does for all. It does not for "your Leader or 1 of your Characters"."""
    if len({_picked_from(group) for group in groups}) > 1:
        return False
    definite = {is_definite(voice, Select(ALL, (group,))) for group in groups}
    is_leader_or_one = cards.count == _ONE and len(definite) > 1
    is_usual = not (is_leader_or_one or terms.lends_ending(voice, groups))
    return terms.is_one_list(voice, groups) and voice.tries(is_usual)


def _picked_from(group: Group) -> Among | None:
    return next((item for item in group.filters if isinstance(item, Among)), None)


def _alternative(voice: Voice, count: n.Quantity, pool: Pool) -> str:
    if not isinstance(pool, Group):
        return voice.phrase(pool)
    said = _definite(voice, Select(ALL, (pool,))) if count == _ONE else None
    return said or _from_one_place(voice, Select(count, (pool,)), [pool])


def _from_one_place(voice: Voice, cards: Select, groups: Sequence[Group]) -> str:
    first = groups[0]
    is_laid_out = voice.words.laid_out.issuperset(first.zones)
    if ITSELF in first.filters:
        is_taken = voice.tries(voice.is_moving and not is_laid_out)
        return _itself(voice, first, "from" if is_taken else "in")
    number, plural = quantity(voice, cards.count), unscaled(cards.count.most) != 1
    number_of = number if number.endswith(" of") else f"{number} of"
    if among := _picked_from(first):
        plain, whole = lacking(groups, among), among.cards
        is_sifted = bool(plain[0].filters)
        if cards.count == ALL and first.zones and not is_sifted and voice.tries():
            pile = f"from the {voice.zone(first.zones[0])}"
            return f"{voice.related(whole)} {voice.source(first, 'from') if first.owner else pile}"
        if isinstance(whole, Ref) and whole.role == "rest" and not whole.kind and voice.tries():
            where = "" if voice.tries(voice.style.implies_rest) else f"{voice.style.among} them"
        elif is_sifted:
            where = f"{voice.style.among} {voice.related(whole)}"
        else:
            return f"{number_of} {voice.related(whole)}"
        return f"{number} {voice.terms(plain, plural, where, cards=True)}"
    if cards.position:
        end, pile = places.ENDS[cards.position], places.area(voice, first.owner, first.zones)
        is_plain = number.isdigit() and not first.filters and cards.position != "either"
        if is_plain and voice.style.top_cards:
            return f"{end} {f'{number} cards' if plural else 'card'} of {pile}"
        return f"{number} {voice.terms(groups, plural, f'from {end} of {pile}', cards=True)}"
    if first.zones == (n.REMOVED,):
        return f"{number} {terms.removed(voice, groups, plural, 'of' * (number != number_of))}"
    if first.owner and (owned := terms.bare(voice, groups, plural=True)):
        return f"{number_of} {voice.owner(first.owner)} {owned}"
    if first.owner and places.is_anywhere(voice, first):
        owned = voice.terms(groups, True, places.ANYWHERE)
        return f"{number_of} {voice.owner(first.owner)} {owned}"
    if not (first.owner or first.zones or groups[1:]) and voice.tries(False):  # as in a cost
        return f"{number_of} your or your opponent's {voice.terms(groups, True)}"
    is_implied = not first.zones and all(map(kind_of, groups)) and voice.tries()
    preposition = "in" if is_laid_out or cards.count == ALL else "from"
    where = "" if is_implied else voice.source(first, preposition)
    return f"{number} {voice.terms(groups, plural, where)}"


def _itself(voice: Voice, group: Group, preposition: str) -> str:
    facing = [traits.adjective(voice, item) for item in group.filters if item in _FACINGS]
    limits = [item for item in group.filters if traits.is_trait(voice, item)]
    having = f"with {traits.traits(voice, limits)}" if limits else ""
    if modes := [_MODES[item] for item in group.filters if item in _MODES]:
        there = voice.source(group, "from") if group.zones or voice.tries(False) else ""
        return spaced(voice.itself, there, *modes)
    if having and not (group.zones or facing):
        return f"{voice.itself} {having}"
    if not (group.owner or facing or having) and voice.tries(False):
        return f"it {voice.source(group, preposition)}"
    return spaced("this", *facing, "card", having, voice.source(group, preposition))


def level_of(cards: Target) -> n.Amount | None:
    """For cards that are taken until so many are left: less that many."""
    match cards:
        case Select(n.Quantity(most=n.Sum((n.Count(whole), less))), (Group() as pile, *_)):
            rivals = tuple(replace(g, owner=_RIVALS.get(pile.owner)) for g in groups_of(whole))
            as_many = n.Scaled(-1, 1, n.Count(rivals))
            is_level = less <= 0 if isinstance(less, int) else less == as_many
            return less if is_level and whole == cards.among else None
    return None


def _worked_out(voice: Voice, cards: Select, groups: list[Group]) -> str:
    """A choice of as many cards as something else says."""
    owner, zones = groups[0].owner, groups[0].zones
    owned = owner and terms.bare(voice, groups, plural=True)
    owned = owned and f"{voice.owner(owner)} {owned}"
    match cards.count:
        case n.Quantity(least, n.Count((Ref(role),))) if owner:
            is_usual = role in ("moved", "trashed") and bool(owned) and not zones
            if least == 0 or voice.tries(is_usual):
                as_many = "the same number" if voice.style.recounts and least else "that many"
                said = owned or terms.located(voice, groups, plural=True)
                return spaced("up to" * (least == 0), as_many, "of", said)
    if cards.position:
        end = f"from {places.ENDS[cards.position]} of {places.area(voice, owner, zones)}"
        taken = voice.terms(groups, True, end, cards=True)
    elif owned and not (zones or voice.style.names_field):  # "in play" does not say whose
        taken = f"a number of {owned}"
    else:
        taken = terms.located(voice, groups, True, "from")
    match level_of(cards):
        case int(less):
            left = terms.held(voice, groups, plural=less != -1)
            return f"{taken} until {voice.has(owner)} {-less} {left}"
        case n.Scaled():
            other = voice.player(Player.OPPONENT if owner is Player.YOU else Player.YOU)
            left = terms.held(voice, groups, plural=True)
            return f"{taken} until {voice.has(owner)} the same number of {left} as {other}"
    match cards.count.most:
        case None:
            raise Unsayable(cards)
        case number:
            return f"{taken} equal to {voice.amount(number)}"


def pattern(
    voice: Voice,
    pools: Sequence[Pool],
    plural: bool = False,
    least: int | None = None,
    cards: bool = False,
) -> str:
    """Cards that a rule is about. With `cards`, they are not said to be on the field."""
    groups = groups_of(pools) if pools else [Group()]
    is_one_list = len(groups) >= len(pools) and terms.is_one_list(voice, groups)
    if is_one_list and (len(groups) == 1 or voice.tries(not terms.lends_ending(voice, groups))):
        return _fitting(voice, groups, plural or bool(least), least, cards)
    if len(pools) == 1 and not isinstance(pools[0], Group):
        return voice.phrase(pools[0])
    return " or ".join(pattern(voice, [pool], plural, least, cards) for pool in pools)


def _fitting(
    voice: Voice, groups: Sequence[Group], plural: bool, least: int | None, cards: bool
) -> str:
    first, preposition = groups[0], "from" if voice.is_moving else "in"
    if ITSELF in first.filters:
        return _itself(voice, first, preposition)
    if ATTACHED in first.filters and (said := _definite(voice, Select(ALL, tuple(groups)))):
        return said
    number = f"{least} or more" if least else ""
    if first.owner and kind_of(first) not in voice.words.resources:
        is_leader = {kind_of(group) for group in groups} == {"leader"}
        plural = plural and not is_leader
        is_one = voice.style.one_of and not (plural or is_leader) and voice.tries()
        if owned := terms.bare(voice, groups, plural or is_one):
            some = "one of" if is_one else number and f"{number} of"
            return spaced(some, voice.owner(first.owner), owned)
    is_placed = first.owner or first.zones or places.lies_under(voice, first)
    said = voice.terms(groups, plural, voice.source(first, preposition) if is_placed else "", cards)
    return spaced(number, said) if plural else with_article(said)
