"""Says cards of one place: a choice of some, or a pattern that they may fit."""

from collections.abc import Sequence
from dataclasses import replace

from cardlang.games.onepiece.wording.terms import is_off_field, source, terms
from cardlang.language.filters import kind_of
from cardlang.language.nodes import (
    ALL,
    Among,
    Group,
    Ref,
    Select,
    This,
)
from cardlang.language.rendering import amounts, descriptions, phrases
from cardlang.language.rendering import traits as shared
from cardlang.language.rendering.english import spaced, with_article
from cardlang.language.rendering.voice import Voice


def selection(voice: Voice, cards: Select, groups: Sequence[Group]) -> str | None:
    """A number of cards from one place."""
    first = groups[0]
    preposition = "from" if first.zones == ("trash",) else "in"
    if phrases.is_itself(first):
        return f"this card {source(voice, first, preposition)}"
    if cards.count == ALL and Among(This()) in first.filters:
        limits = [item for item in first.filters if item != Among(This())]
        return f"{voice.itself} with {shared.traits(voice, limits)}"
    number, plural = phrases.quantity(cards.count), amounts.unscaled(cards.count.most) != 1
    number_of = number if number.endswith(" of") else f"{number} of"
    if among := next((item for item in first.filters if isinstance(item, Among)), None):
        plain = [replace(g, filters=tuple(f for f in g.filters if f != among)) for g in groups]
        is_rest = isinstance(among.cards, Ref) and among.cards.role == "rest"
        if not plain[0].filters and not (is_rest and voice.prefer(True, False)):
            return f"{number_of} {phrases.phrase(voice, among.cards)}"
        where = "" if is_rest else f"from among {phrases.phrase(voice, among.cards)}"
        said = terms(voice, plain, plural, where, cards=True)
    elif any(isinstance(item, Among) for group in groups for item in group.filters):
        return None
    elif cards.position:
        pile = descriptions.area(voice, first.owner, first.zones)
        end = f"from {phrases.ENDS[cards.position]} of {pile}"
        said = terms(voice, groups, plural, end, cards=True)
    elif first.owner and (owned := descriptions.bare(voice, groups, plural=True)):
        return f"{number_of} {voice.owner(first.owner)} {owned}"
    elif not (first.owner or first.zones) and all(map(kind_of, groups)):
        where = voice.prefer("", "on the field")
        said = terms(voice, groups, plural, where)
    else:
        where = source(voice, first, "in" if cards.count == ALL else "from")
        said = terms(voice, groups, plural, where, is_off_field(first))
    return said and f"{number} {said}"


def fitting(
    voice: Voice, groups: Sequence[Group], plural: bool, least: int | None, cards: bool
) -> str | None:
    first = groups[0]
    if phrases.is_itself(first):
        return f"this card {source(voice, first, 'in')}"
    number = f"{least} or more" if least else ""
    is_resource = kind_of(first) in voice.wording.resources
    if first.owner and not is_resource and (owned := descriptions.bare(voice, groups, plural)):
        return spaced(number and f"{number} of", voice.owner(first.owner), owned)
    where = source(voice, first, "from") if first.owner or first.zones else ""
    cards = cards or is_off_field(first)
    said = terms(voice, groups, plural, where, cards)
    return said and (spaced(number, said) if plural else with_article(said))


def held(voice: Voice, groups: Sequence[Group], plural: bool) -> str:
    """One player's cards, as they follow "you have 3"."""
    needs_place = any(
        not group.filters or (kind_of(group) in voice.wording.resources and not group.filters[1:])
        for group in groups
        if not group.zones
    )
    said = None if needs_place else descriptions.bare(voice, groups, plural)
    return said or descriptions.located(voice, groups, plural)
