"""Says numbers that are worked out in play."""

from dataclasses import replace
from typing import assert_never

from cardlang.language import nodes as n
from cardlang.language.filters import kind_of
from cardlang.language.nodes import Among, Count, Group, Pool, Ref, Scaled, Select, StatOf, Sum
from cardlang.language.wording import references, terms
from cardlang.language.wording.cards import groups_of, lacking
from cardlang.language.wording.english import spaced
from cardlang.language.wording.voice import Unsayable, Voice

COLORS = (n.Distinct("color"),)


def amount(voice: Voice, number: n.Amount) -> str:
    match number:
        case int():
            return str(number)
        case Count(among):
            return f"the number of {counted(voice, among, True, whole=True)}"
        case StatOf(stat, cards, True):
            total, said = "total " * references.is_plural(voice, cards), voice.related(cards)
            return f"the {total}{voice.stat(stat)} {'they' if said == 'them' else said} had"
        case StatOf(stat, Select(among=among) as cards) if not references.is_definite(voice, cards):
            return f"the total {voice.stat(stat)} of {counted(voice, among, True, whole=True)}"
        case StatOf(stat, Ref(label=n.EACH)):
            return f"its {voice.stat(stat)}"
        case StatOf(stat, cards):
            total = "total " * (references.is_plural(voice, cards) and voice.tries())
            return f"the {total}{voice.stat(stat)} of {voice.related(cards)}"
        case n.Utmost(stat, cards, highest):
            among = cards.among if isinstance(cards, Select) else ()
            said = counted(voice, among, True, whole=True) if among else voice.related(cards)
            return f"the {'highest' if highest else 'lowest'} {voice.stat(stat)} among {said}"
        case n.Depth(_, filters):
            sought = sorts(voice, [Group(filters=filters)], plural=False)
            return f"the number of cards down to the first {sought}"
        case n.Named("x"):
            return "X"
        case n.Named(name):
            return "the chosen cost" if name == "declared" else f"the number of this {name}"
        case Scaled(by):
            return f"{by} {voice.rate(number)}"
        case Sum((whole, int(offset))) if offset < 0:
            return f"{voice.amount(whole)} minus {-offset}"
        case Sum(parts):
            return " plus ".join(map(voice.amount, parts))
        case _:
            assert_never(number)


def rate(voice: Voice, number: n.Amount | None) -> str:
    """The "for every" of a number, if it has one."""
    if not isinstance(number, Scaled):
        return ""
    plural = number.per != 1
    each = f"for every {number.per}" if plural else voice.style.for_each
    match number.of:
        case StatOf(stat, cards, past):
            said = voice.related(cards)
            where = f"{said} had" if past else f"on {said}"
            return f"for every {number.per} {voice.stat(stat)} {where}"
        case Count(among):
            said = counted(voice, among, plural)
            return f"{'for each' if said.startswith('of ') and not plural else each} {said}"
    raise Unsayable(number)


def tallied(pools: tuple[Pool, ...]) -> tuple[Ref, list[Group]] | None:
    """The earlier cards out of which some are counted, and what those must be."""
    first = pools[0]
    if isinstance(first, Ref):
        kinds = [(n.Is("kind", kind),) if kind else () for kind in first.kind.split("/")]
        return replace(first, kind="", owner=None), [Group(first.owner, (), k) for k in kinds]
    for item in getattr(first, "filters", ()):
        if isinstance(item, Among) and isinstance(item.cards, Ref):
            return item.cards, lacking(groups_of(pools), item)
    return None


def is_pool(ref: Ref, counted: tuple[Pool, ...]) -> bool:
    """The cards are counted "among" these, and not by what was done to them."""
    return ref.role == "rest" or (ref.role == "that" and isinstance(counted[0], Group))


def sorts(voice: Voice, groups: list[Group], plural: bool) -> str:
    """Counted cards, whose place is no longer of interest."""
    return voice.terms([Group(filters=group.filters) for group in groups], plural, cards=True)


def counted(voice: Voice, pools: tuple[Pool, ...], plural: bool, whole: bool = False) -> str:
    """What follows "for every" or, if `whole`, "the number of"."""
    groups, of = groups_of(pools), "of" * (not whole)
    if found := tallied(pools):
        ref, groups = found
        said = sorts(voice, groups, plural or bool(groups[0].owner))
        if groups[0].owner:
            said = spaced(of, voice.owner(groups[0].owner), said)
        elif isinstance(pools[0], Ref):
            said = voice.prefer(*references.nouns(voice, pools[0], plural))
        is_among = voice.tries(is_pool(ref, pools))
        return f"{said} {voice.among(ref) if is_among else references.deed(voice, ref)}"
    if len(groups) < len(pools):
        raise Unsayable(Count(pools))
    first = groups[0]
    if first.filters == COLORS:
        return f"color{'s' * plural} {voice.source(first, 'in')}"
    is_located = kind_of(first) in voice.words.resources and whole
    is_located |= bool(first.zones) and not (whole or voice.style.says_card)
    owned = not is_located and terms.bare(voice, groups, plural=True)
    if owned and (first.owner or first.zones):
        return spaced(of, voice.owner(first.owner), owned)
    return terms.located(voice, groups, plural)
