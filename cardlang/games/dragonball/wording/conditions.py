"""Says the conditions and amounts that Dragon Ball has its own words for."""

from cardlang.games.dragonball.wording import cards, traits
from cardlang.language import nodes as n
from cardlang.language.filters import all_of, canonical
from cardlang.language.rendering import amounts, descriptions, phrases
from cardlang.language.rendering import traits as shared_traits
from cardlang.language.rendering.english import agreeing, spaced, with_article
from cardlang.language.rendering.voice import Voice

_FACE_UP = n.Is("state", "face_up")
_COLORS = (n.Distinct("color"),)


def condition(voice: Voice, test: n.Condition) -> str | None:
    match test:
        case n.Matches(tested, filters):
            said, plural = (
                phrases.phrase(voice, tested, isinstance(tested, n.Select)),
                phrases.is_plural(voice, tested),
            )
            fact = _fact(voice, filters, plural)
            return f"{said} {agreeing(fact, plural and not said.endswith(' energy'))}"
        case n.Compare(
            n.Count((n.Group(n.Player() as owner, ("energy" | "life" as pile,), ()),)),
            ">=",
            n.Sum((n.Count((n.Group(rival, zones, ()),)), int(gap))),
        ) if zones == (pile,) and gap > 0:
            return f"{amounts.has(voice, owner)} {gap} or more {pile} than {voice.player(rival)}"
        case n.Compare(n.StatOf("markers", marked), operator, int(number)):
            limit = amounts.comparison(voice, operator, number)
            return f"there are {limit} markers on {phrases.related(voice, marked)}"
        case n.Turn(player):
            return f"it's {voice.owner(player)} turn"
        case n.Not(n.Did()) if voice.last_actor is not n.Player.BOTH:
            return f"{'you' if voice.last_actor is n.Player.YOU else 'they'} don't"
        case n.Compare(n.Count((n.Group(n.Player() as owner, ("life",), ()),)), op, other) if (
            not isinstance(other, int | n.Sum)
        ):
            return f"{voice.owner(owner)} life is {amounts.comparison(voice, op, other)}"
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
    placeless = [item for item in first.filters if not isinstance(item, n.Under)]
    if placeless in ([cards.ITSELF], [cards.ITSELF, _FACE_UP]) and is_one:
        facing = "face-up" * (_FACE_UP in placeless)
        return spaced("this card is", facing, cards.source(voice, first, "in"))
    if first.filters == _COLORS:
        return f"there are {limit} colors {cards.source(voice, first, 'in')}"
    if len(groups) == 1 and first.owner and first == n.Group(first.owner, ("life",)):
        return f"{voice.owner(first.owner)} life is at {limit}"
    if groups == [n.Group(None, ("energy",))]:
        return f"there is a total of {limit} energy between you and your opponent"
    if is_one and len(groups) == 1 and first.owner and first.zones == ("energy",):
        held = cards.terms(voice, groups, plural=False, where=cards.source(voice, first, "in"))
        return f"{amounts.has(voice, first.owner)} {with_article(held)}"
    if ref := amounts.done_to(first):
        plain = [n.Group(filters=tuple(f for f in g.filters if f != n.Among(ref))) for g in groups]
        some = cards.terms(voice, plain, plural=not is_one or bool(first.owner))
        if first.owner:
            some = f"{limit} of {voice.owner(first.owner)} {some}"
        else:
            some = with_article(some) if is_one else f"{limit} {some}"
        done, place = voice.done(ref.role), voice.destinations.get(ref.label, "")
        if ref.role == "rest":
            return f"there {agreeing('be', not is_one)} {some} among the remaining cards"
        if ref.role == "that" and voice.prefer(True, False):
            return f"there {agreeing('be', not is_one)} {some} among them"
        if ref.role in ("moved", "trashed") and place and voice.prefer(True, False):
            return f"{some} {agreeing('be', not is_one)} {place} by this skill"
        if voice.last_actor is n.Player.YOU and voice.prefer(True, False):
            return f"you {_past(ref.role, done, some)}"
        return f"{some} {agreeing('be', not is_one)} {done} by this skill"
    return None


def _past(role: str, done: str, some: str) -> str:
    if role in traits.MODES:
        return f"switched {some} to {traits.MODES[role]}"
    return f"{ {'drawn': 'drew', 'that': 'chose'}.get(role, done) } {some}"


def _fact(voice: Voice, filters: tuple[n.Filter, ...], plural: bool) -> str:
    """What is so of a card, with the verb in its plain form."""
    whole = all_of(*filters)
    if said := traits.complement(voice, whole):
        return f"be {said}"
    if isinstance(whole, n.Without) and not traits.trait(voice, whole):
        verb, _, rest = _fact(voice, canonical((whole.filter,)), plural).partition(" ")
        return f"be not {rest}" if verb == "be" else f"do not have {rest}"
    options = whole.filters if isinstance(whole, n.OneOf) else (whole,)
    if isinstance(whole, n.OneOf) and traits.take_adjectives(voice, [whole]):
        options = (whole,)
    if all(map(_is_had, filters)) and voice.prefer(True, False):
        return f"have {shared_traits.traits(voice, list(filters))}"
    sorts = [traits.complement(voice, option) or _sort(voice, option, plural) for option in options]
    return f"be {' or '.join(sorts)}"


def _sort(voice: Voice, item: n.Filter, plural: bool) -> str:
    group = n.Group(filters=canonical((item,)))
    if plural and voice.prefer(True, False):
        return cards.terms(voice, [group], plural=True)
    return with_article(cards.terms(voice, [group], plural=False))


def _is_had(item: n.Filter) -> bool:
    if isinstance(item, n.OneOf | n.AllOf):
        return all(map(_is_had, item.filters))
    if isinstance(item, n.Is):
        return item.aspect in ("keyword", "timing") or item.value == "keyworded"
    return isinstance(item, n.Limit | n.Includes | n.Shares)


def amount(voice: Voice, number: n.Amount) -> str | None:
    match number:
        case n.Count((n.Group(n.Player() as owner, ("energy" | "life" as pile,), ()),)):
            return spaced(voice.owner(owner), "current" * (pile == "energy"), pile)
        case n.StatOf("markers", marked):
            return f"the number of markers on {phrases.related(voice, marked)}"
        case n.StatOf(stat, n.Ref() as recalled) if phrases.is_plural(voice, recalled):
            return f"the total {voice.stat(stat)} of {phrases.phrase(voice, recalled)}"
    return None


def counted(voice: Voice, pools: tuple[n.Pool, ...], plural: bool) -> str | None:
    """What follows "the number of" or "for each"."""
    match pools:
        case (n.Group(filters=filters) as group,) if filters == _COLORS:
            return f"color{'s' * plural} {cards.source(voice, group, 'in')}"
        case (n.Ref("moved" | "tucked" as role, kind, label),):
            done = "placed under this card" if role == "tucked" else voice.destinations.get(label)
            if done and voice.prefer(True, False):
                return f"{voice.wording.kinds.get(kind, 'card')}{'s' * plural} {done} by this skill"
    return None


def rate(voice: Voice, number: n.Scaled) -> str | None:
    each = "for each" if number.per == 1 else f"for every {number.per}"
    match number.of:
        case n.StatOf("markers", marked):
            return f"{each} marker{'s' * (number.per != 1)} on {phrases.related(voice, marked)}"
        case n.Count((n.Group() as group, *_) as among) if group.zones or amounts.done_to(group):
            groups = [pool for pool in among if isinstance(pool, n.Group)]
            if group.filters == _COLORS or amounts.done_to(group):
                return spaced(each, amounts.counted(voice, among, plural=number.per != 1))
            return spaced(each, descriptions.located(voice, groups, plural=number.per != 1))
    return None
