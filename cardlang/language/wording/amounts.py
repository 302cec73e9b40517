"""Says numbers that are worked out in play."""

from dataclasses import replace
from typing import assert_never

from cardlang.language import nodes as n
from cardlang.language.filters import counts_markers, groups_of, kind_of
from cardlang.language.nodes import Among, Count, Group, Pool, Ref, Scaled, Select, StatOf, Sum
from cardlang.language.wording import references, terms
from cardlang.language.wording.cards import lacking
from cardlang.language.wording.chance import FACES
from cardlang.language.wording.english import spaced
from cardlang.language.wording.references import is_rate, unscaled
from cardlang.language.wording.voice import Unsayable, Voice

_NAMED = {"x": "X", "declared": "the chosen cost", "number": "that number"}
COLORS = (n.Distinct("color"),)


def amount(voice: Voice, number: n.Amount) -> str:
    match number:
        case int():
            return str(number)
        case Count(among):
            return f"the number of {counted(voice, among, True, whole=True)}"
        case StatOf(stat, cards, past) if counts_markers(number):
            return f"the {voice.stat(stat)} {on(voice, cards, past)}"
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
        case n.Named():
            return _named(voice, number)
        case n.Times():
            return f"the number of {_tally(voice, number, plural=True)}"
        case n.Difference(first, second):
            return f"the difference between {voice.amount(first)} and {voice.amount(second)}"
        case n.Capped(whole, most):
            return f"the lesser of {voice.amount(whole)} and {voice.amount(most)}"
        case n.Remainder(whole, per):
            return f"the remainder of {voice.amount(whole)} divided by {per}"
        case Scaled():
            return _scaled(voice, number)
        case Sum((first, *others)):
            return " ".join([voice.amount(first), *(_addend(voice, part) for part in others)])
        case Sum():
            return "0"
        case _:
            assert_never(number)


def _named(voice: Voice, number: n.Named) -> str:
    if number.name == "result":
        return f"{voice.owner(number.player) if number.player else 'the'} result"
    if number.name in (*FACES, "marked"):
        flipper = number.player and f"{voice.player(number.player)} flipped"
        return spaced("the number of", _tally(voice, number, plural=True), flipper)
    return _NAMED.get(number.name, f"the number of this {number.name}")


def _addend(voice: Voice, number: n.Amount) -> str:
    match number:
        case int() if number < 0:
            return f"minus {-number}"
        case Scaled(-1, 1, whole):
            return f"minus {voice.amount(whole)}"
    return f"plus {voice.amount(number)}"


def _scaled(voice: Voice, number: Scaled) -> str:
    whole = voice.amount(number.of)
    if isinstance(number.of, Sum | Scaled):  # no card can print this, but an outline can
        whole = f"({whole})"
    if number.per == 1:
        return f"{'twice' if number.by == 2 else f'{number.by} times'} {whole}"
    part = f"half of {whole}" if number.per == 2 else f"{whole} divided by {number.per}"
    part += ", rounded up" * number.rounds_up
    return part if number.by == 1 else f"{number.by} times ({part})"


def figure(voice: Voice, number: n.Amount) -> str:
    """Where only a figure can stand. Its `rate` follows; `with_unknown` ends the sentence."""
    if isinstance(shown := unscaled(number), int):
        return str(shown)
    if number == n.Named("x"):
        return "X"
    if voice.unknown is not None:
        return f"({voice.amount(number)})"
    match number:
        case Scaled(1000 | -1000 | -1 as by, 1, whole):
            voice.unknown = whole
            return str(by).replace("1", "X")
    voice.unknown = number
    return "X"


def with_unknown(voice: Voice, sentence: str) -> str:
    number, voice.unknown = voice.unknown, None
    return sentence if number is None else f"{sentence}, where X is {voice.amount(number)}"


def rate(voice: Voice, number: n.Amount | None) -> str:
    """The "for every" of a number, if it has one."""
    if not is_rate(number):
        return ""
    plural = number.per != 1
    each = f"for every {number.per}" if plural else voice.style.for_each
    match number.of:
        case StatOf("keywords", Ref(label=n.EACH)):
            return f"{each} keyword {voice.skill('', plural)} they have"
        case StatOf(stat, cards, past) if not counts_markers(number.of):
            if isinstance(cards, Select) and not past and voice.tries(False):
                among = counted(voice, cards.among, True, whole=True)
                return f"for every {number.per} {voice.stat(stat)} among {among}"
            return f"for every {number.per} {voice.stat(stat)} {on(voice, cards, past)}"
        case Count(among):
            said = counted(voice, among, plural)
            return f"{'for each' if said.startswith('of ') and not plural else each} {said}"
    return f"{each if plural else 'for each'} {_tally(voice, number.of, plural)}"


def _tally(voice: Voice, number: n.Amount, plural: bool) -> str:
    """What is counted, where that is not cards."""
    match number:
        case StatOf(stat, cards, past):
            return f"{voice.marker(n.marker_in(stat) or '', plural)} {on(voice, cards, past)}"
        case n.Times(n.When(_, (Group(), *_) as pools, None) as event):
            done = voice.involvement(event, False, True)
            return f"{counted(voice, pools, True, whole=plural)} that {done}"
        case n.Times(event):
            return f"time{'s' * plural} {voice.condition(n.Happened(event))}"
        case n.Named("marked"):
            return f"{voice.marker('', plural)} {voice.marked} this way"
        case n.Named(face):
            return face
    raise Unsayable(number)


def on(voice: Voice, cards: n.Target, past: bool) -> str:
    if past:
        return f"{voice.related(cards)} had"
    if isinstance(cards, Select) and not references.is_definite(voice, cards):
        return f"on {voice.pattern(cards.among, plural=True)}"
    return f"on {voice.related(cards)}"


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
    for stat in {"cost", "power"} & {f.aspect for f in first.filters if isinstance(f, n.Distinct)}:
        among = terms.located(voice, lacking(groups, n.Distinct(stat)), plural=True)
        return f"different {voice.stat(stat)}{'s' * plural} among {among}"
    if first.zones == (n.REMOVED,):
        return terms.removed(voice, groups, plural, of)
    is_located = kind_of(first) in voice.words.resources and whole
    is_located |= bool(first.zones) and not (whole or voice.style.says_card)
    owned = not is_located and terms.bare(voice, groups, plural=True)
    if owned and (first.owner or first.zones):
        return spaced(of, voice.owner(first.owner), owned)
    return terms.located(voice, groups, plural)
