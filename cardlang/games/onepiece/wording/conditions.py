"""Says what must be true of a card."""

from dataclasses import replace

from cardlang.games.onepiece.wording import traits
from cardlang.games.onepiece.wording.terms import terms
from cardlang.language.filters import all_of, canonical, kind_of
from cardlang.language.nodes import (
    ALL,
    Compare,
    Condition,
    Count,
    Filter,
    Group,
    Includes,
    Is,
    Matches,
    OneOf,
    Player,
    Select,
    Without,
)
from cardlang.language.rendering import amounts, phrases
from cardlang.language.rendering import traits as shared
from cardlang.language.rendering.english import agreeing, listed, with_article
from cardlang.language.rendering.voice import Unsayable, Voice


def condition(voice: Voice, test: Condition) -> str | None:
    match test:
        case Matches():
            return _matching(voice, test)
        case Compare(Count((Group(None, ("life",), ()),)), operator, int(number)) if (
            operator in amounts.BOUNDS
        ):
            total = amounts.comparison(voice, operator, number)
            return f"you and your opponent have a total of {total} Life cards"
    return None


def _as_groups(filters: tuple[Filter, ...], whole: Group) -> list[Group]:
    """One group for each alternative that the filters allow."""
    match filters:
        case (OneOf(options) as only,) if not (traits.is_adjective(only) or traits.is_trait(only)):
            return [replace(whole, filters=canonical((*whole.filters, item))) for item in options]
    return [replace(whole, filters=canonical((*whole.filters, *filters)))]


def _matching(voice: Voice, test: Matches) -> str:
    cards, filters = test.cards, test.filters
    match cards:
        case Select(count, (Group(Player.YOU | Player.OPPONENT) as group,)) if (
            count == ALL
            and group.filters == (Is("kind", kind_of(group)),)
            and not phrases.is_definite(voice, cards)
            and voice.prefer(True, False)
        ):
            only = amounts.held(voice, _as_groups(filters, group), plural=True)
            return f"{voice.player(group.owner)} only {_has(group.owner is Player.YOU)} {only}"
    subject, plural = phrases.phrase(voice, cards), phrases.is_plural(voice, cards)
    match filters:
        case (Includes(aspect, text),) if not plural:
            return f'{subject}\'s {"card name" if aspect == "name" else aspect} includes "{text}"'
        case (traits.NEW,) if not isinstance(cards, Select):
            return f"{subject} was played on this turn"
    return f"{subject} {agreeing(_fact(voice, filters), plural)}"


def _has(plural: bool) -> str:
    return agreeing("have", plural)


def _fact(voice: Voice, filters: tuple[Filter, ...]) -> str:
    """What is so of a card, with the verb in its plain form."""
    match filters:
        case (Without(inner) as item,) if not traits.is_trait(item):
            verb, _, rest = _fact(voice, canonical((inner,))).partition(" ")
            return f"be not {rest}" if verb == "be" else f"do not have {rest}"
        case (item,) if traits.aspect_of(item) == "name":
            return f"be {traits.adjective(voice, item)}"
        case (item,) if said := traits.complement(voice, item):
            return f"be {said}"
        case (OneOf((Is("name", name), other)),) if traits.complement(voice, other):
            return f"be {listed((f'[{name}]', traits.adjective(voice, other)), 'or')}"
    mixed = len(filters) > 1 and any(isinstance(item, OneOf) for item in filters)
    if traits.is_trait(all_of(*filters)) and not mixed:
        return f"have {shared.traits(voice, list(filters))}"
    groups = _as_groups(filters, Group())
    said = terms(voice, groups, plural=False, cards=len(filters) > 1)
    if said is None:
        raise Unsayable(filters)
    return f"be {with_article(said)}"
