"""Says the conditions and amounts that Dragon Ball has its own words for."""

from dataclasses import replace

from cardlang.games.dragonball.wording import cards, traits
from cardlang.language import nodes as n
from cardlang.language.filters import all_of, canonical
from cardlang.language.rendering import amounts, descriptions, phrases
from cardlang.language.rendering import traits as shared_traits
from cardlang.language.rendering.english import agreeing, spaced, with_article
from cardlang.language.rendering.voice import Voice

_COLORS = (n.Distinct("color"),)


def condition(voice: Voice, test: n.Condition) -> str | None:
    match test:
        case n.Matches(tested, filters):
            said, plural = phrases.phrase(voice, tested), phrases.is_plural(voice, tested)
            return f"{said} {agreeing(_fact(voice, filters), plural)}"
        case n.Compare(n.Named(name), ">=", 1) if name.startswith("searched "):
            return f"you looked through your {name.removeprefix('searched ')}"
        case n.Compare(n.Count((n.Group(), *_) as among), operator, int(number)):
            groups = [pool for pool in among if isinstance(pool, n.Group)]
            return _counting(voice, groups, operator, number)
        case n.Compare(n.Count((n.Ref("looked"),)), ">=", 1):
            return "you looked at any cards"
    return None


def _counting(voice: Voice, groups: list[n.Group], operator: n.Operator, number: int) -> str | None:
    first, limit = groups[0], amounts.comparison(voice, operator, number)
    is_one = (operator, number) == (">=", 1)
    if first.filters == (cards.ITSELF,) and is_one:
        return f"this card is {cards.source(voice, first, 'in')}"
    if first.filters == _COLORS:
        return f"there are {limit} colors {cards.source(voice, first, 'in')}"
    if len(groups) == 1 and first.owner and first == n.Group(first.owner, ("life",)):
        return f"{voice.owner(first.owner)} life is at {limit}"
    if ref := amounts.done_to(first):
        plain = [n.Group(filters=tuple(f for f in g.filters if f != n.Among(ref))) for g in groups]
        some = cards.terms(voice, plain, plural=not is_one)
        done = {"moved": "added", "trashed": "discarded"}.get(ref.role)
        done = done or voice.wording.done.get(ref.role, ref.role)
        to = f"{with_article(some)} is" if is_one else f"{limit} {some} are"
        return f"{to} {done} by this skill"
    return None


def _fact(voice: Voice, filters: tuple[n.Filter, ...]) -> str:
    """What is so of a card, with the verb in its plain form."""
    whole = all_of(*filters)
    if said := traits.complement(voice, whole):
        return f"be {said}"
    if isinstance(whole, n.Without) and not traits.trait(voice, whole):
        verb, _, rest = _fact(voice, canonical((whole.filter,))).partition(" ")
        return f"be not {rest}" if verb == "be" else f"do not have {rest}"
    options = whole.filters if isinstance(whole, n.OneOf) else (whole,)
    if isinstance(whole, n.OneOf) and traits.take_adjectives(voice, [whole]):
        options = (whole,)
    if all(map(_is_had, filters)) and voice.prefer(True, False):
        return f"have {shared_traits.traits(voice, list(filters))}"
    sorts = [
        traits.complement(voice, option)
        or with_article(cards.terms(voice, [n.Group(filters=canonical((option,)))], plural=False))
        for option in options
    ]
    return f"be {' or '.join(sorts)}"


def _is_had(item: n.Filter) -> bool:
    if isinstance(item, n.OneOf | n.AllOf):
        return all(map(_is_had, item.filters))
    if isinstance(item, n.Is):
        return item.aspect in ("keyword", "timing") or item.value == "keyworded"
    return isinstance(item, n.Limit | n.Includes | n.Shares)


def counted(voice: Voice, pools: tuple[n.Pool, ...], plural: bool) -> str | None:
    """What follows "the number of" or "for each"."""
    match pools:
        case (n.Group(filters=filters) as group,) if filters == _COLORS:
            return f"color{'s' * plural} {cards.source(voice, group, 'in')}"
    return None


def rate(voice: Voice, number: n.Scaled) -> str | None:
    each = "for each" if number.per == 1 else f"for every {number.per}"
    match number.of:
        case n.StatOf("markers", marked):
            return f"{each} marker{'s' * (number.per != 1)} on {phrases.related(voice, marked)}"
        case n.Count((n.Group() as group, *_) as among) if group.zones or amounts.done_to(group):
            groups = [replace(pool) for pool in among if isinstance(pool, n.Group)]
            if group.filters == _COLORS or amounts.done_to(group):
                return spaced(each, amounts.counted(voice, among, plural=number.per != 1))
            return spaced(each, descriptions.located(voice, groups, plural=number.per != 1))
    return None
