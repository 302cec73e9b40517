"""Says numbers that are worked out in play."""

from typing import assert_never

from cardlang.language import nodes as n
from cardlang.language.filters import kind_of
from cardlang.language.nodes import Among, Count, Group, Pool, Ref, Scaled, Select, StatOf, Sum
from cardlang.language.wording import references, terms
from cardlang.language.wording.cards import groups_of, lacking
from cardlang.language.wording.voice import Unsayable, Voice

COLORS = (n.Distinct("color"),)


def amount(voice: Voice, number: n.Amount) -> str:
    match number:
        case int():
            return str(number)
        case Count(among):
            return f"the number of {counted(voice, among, plural=True)}"
        case StatOf(stat, cards, True):
            total, said = "total " * references.is_plural(voice, cards), voice.related(cards)
            return f"the {total}{voice.stat(stat)} {'they' if said == 'them' else said} had"
        case StatOf(stat, Select(among=among) as cards) if not references.is_definite(voice, cards):
            return f"the total {voice.stat(stat)} of {counted(voice, among, plural=True)}"
        case StatOf(stat, Ref(label=n.EACH)):
            return f"its {voice.stat(stat)}"
        case StatOf(stat, cards):
            total = "total " * (references.is_plural(voice, cards) and voice.tries())
            return f"the {total}{voice.stat(stat)} of {voice.related(cards)}"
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
            groups = groups_of(among)
            is_pile = bool(groups and groups[0].zones) and not voice.style.says_card
            if is_pile and not (done_to(groups[0]) or groups[0].filters == COLORS):
                return f"{each} {terms.located(voice, groups, plural)}"
            if not is_pile and (owned := _owned(voice, groups)):
                return f"{each if plural else 'for each'} of {owned}"
            return f"{each} {counted(voice, among, plural)}"
    raise Unsayable(number)


def _owned(voice: Voice, groups: list[Group]) -> str | None:
    if not groups or not (groups[0].owner or groups[0].zones) or done_to(groups[0]):
        return None
    said = terms.bare(voice, groups, plural=True)
    return said and f"{voice.owner(groups[0].owner)} {said}"


def done_to(pool: Pool) -> Ref | None:
    """The earlier cards out of which a group is counted."""
    among = [item.cards for item in getattr(pool, "filters", ()) if isinstance(item, Among)]
    return next((cards for cards in among if isinstance(cards, Ref)), None)


def _participle(voice: Voice, ref: Ref) -> str:
    done = voice.event_role if ref.label == n.SUBJECT else voice.done(ref.role)
    if ref.role in ("rested", "active") and " " in done:
        done = voice.prefer(ref.role, f"{done} by this {voice.words.effect}")
    return f"{done}{' this way' * (done == 'rested')}"


def counted(voice: Voice, pools: tuple[Pool, ...], plural: bool) -> str:
    """What follows "the number of" or "for every"."""
    match pools:
        case (Ref(role, kind, label) as one,):
            done = voice.destinations.get(label) if role == "moved" else None
            done = "placed under this card" if role == "tucked" else done
            if done and voice.tries(voice.style.recounts):
                noun = voice.words.kinds.get(kind, "card") + "s" * plural
                return f"{noun} {done} by this {voice.words.effect}"
            noun = voice.prefer(*references.nouns(voice, one, plural))
            if role == "rest" or one.owner or voice.tries(False):
                return f"{noun} among {voice.related(one)}"
            return f"{noun} {_participle(voice, one)}"
        case (Group(filters=filters) as group,) if filters == COLORS:
            return f"color{'s' * plural} {voice.source(group, 'in')}"
    groups = groups_of(pools)
    if len(groups) < len(pools):
        raise Unsayable(Count(pools))
    if ref := done_to(groups[0]):
        plain = [Group(filters=group.filters) for group in lacking(groups, Among(ref))]
        said = voice.terms(plain, plural, cards=True)
        if ref.role in ("rest", "that") and not ref.kind and voice.tries(not voice.is_exact):
            return f"{said} among {'them' if ref.role == 'rest' else 'those cards'}"
        if ref.role not in ("rest", "that") and voice.tries(not voice.is_exact):
            return f"{said} {_participle(voice, ref)}"
        return f"{said} among {voice.related(ref)}"
    is_resource = kind_of(groups[0]) in voice.words.resources
    return (not is_resource and _owned(voice, groups)) or terms.located(voice, groups, plural)
