"""Says one filter: before a noun, after "with", after "is", or as a phrase of its own."""

from typing import assert_never

from cardlang.language.filters import all_of
from cardlang.language.nodes import (
    AllOf,
    Among,
    Distinct,
    Filter,
    Includes,
    Is,
    Limit,
    Named,
    OneOf,
    Shares,
    This,
    TotalAtMost,
    Under,
    Without,
)
from cardlang.language.rendering import amounts, phrases
from cardlang.language.rendering.english import listed, with_article
from cardlang.language.rendering.voice import Unsayable, Voice

FAMILIES = ("type", "attribute")
NEW = Is("state", "new")
_ADJECTIVE_ORDER = ("state", "color", *FAMILIES, "name", "keyword")
_TEXTLESS = Is("state", "textless")


def _options(item: Filter) -> list[Is]:
    """The values of one aspect, any of which will do. Empty if the filter is not of that form."""
    parts = item.filters if isinstance(item, OneOf) else (item,)
    plain = [part for part in parts if isinstance(part, Is)]
    alike = len(plain) == len(parts) and len({part.aspect for part in plain}) == 1
    return plain if alike else []


def aspect_of(item: Filter) -> str:
    return next((option.aspect for option in _options(item)), "")


def excludes_names(item: Filter) -> bool:
    return isinstance(item, Without) and aspect_of(item.filter) == "name"


def is_adjective(item: Filter) -> bool:
    if isinstance(item, Is):
        return item.aspect in _ADJECTIVE_ORDER and item not in (NEW, _TEXTLESS)
    return aspect_of(item) in ("color", *FAMILIES)


def in_adjective_order(filters: list[Filter]) -> tuple[Filter, ...]:
    return tuple(sorted(filters, key=lambda item: _ADJECTIVE_ORDER.index(aspect_of(item))))


def adjective(voice: Voice, item: Filter) -> str:
    aspect, values = aspect_of(item), [option.value for option in _options(item)]
    if aspect in FAMILIES:
        return f"{listed((voice.wording.family(aspect, v) for v in values), 'or')} {aspect}"
    if aspect in ("name", "keyword"):
        return listed((f"[{value}]" for value in values), "or")
    return listed(values, "or").replace("_", "-")


def complement(voice: Voice, item: Filter) -> str | None:
    """As it follows "is"."""
    if is_adjective(item) and aspect_of(item) in ("state", "color"):
        return adjective(voice, item)
    return None


def is_trait(item: Filter) -> bool:
    match item:
        case Is(aspect):
            return aspect in (*FAMILIES, "keyword", "timing", "number") or item == _TEXTLESS
        case Without(inner):
            return isinstance(inner, Shares) or aspect_of(inner) == "timing"
        case OneOf(parts) | AllOf(parts):
            return all(map(is_trait, parts))
        case Among() | Under():
            return False
        case Includes() | Limit() | Shares() | TotalAtMost() | Distinct():
            return True
        case _:
            assert_never(item)


def trait(voice: Voice, item: Filter) -> str:
    """As it follows "with" or "has"."""
    if own := voice.wording.trait(item):
        return own
    match item:
        case Is("keyword", keyword):
            return f"[{keyword}]"
        case Is("number", number):
            return f"the card number {number}"
        case Is("timing", timing):
            return with_article(voice.timing(timing)) + (" effect" if timing != "trigger" else "")
        case Is() if item == _TEXTLESS:
            return "no base effect"
        case Is() | OneOf() if aspect_of(item) in FAMILIES:
            return f"the {adjective(voice, item)}"
        case Includes(aspect, text):
            return f'a {_aspect(aspect)} including "{text}"'
        case Limit():
            return _limit(voice, item)
        case Shares(aspect, cards):
            return f"the same {_aspect(aspect)} as {phrases.related(voice, cards)}"
        case Without(Shares(aspect, cards)):
            return f"a different {_aspect(aspect)} than {phrases.related(voice, cards)}"
        case Without(Is("timing", timing)):
            return f"no {voice.timing(timing)} effect"
        case TotalAtMost(stat, amount):
            return f"a total {voice.stat(stat)} of {amounts.amount(voice, amount)} or less"
        case Distinct(aspect):
            return f"different {_aspect(aspect)}s"
        case OneOf(parts):
            return _either(voice, parts)
        case AllOf(parts):
            return traits(voice, list(parts))
        case Is() | Without() | Among() | Under():
            raise Unsayable(item)
        case _:
            assert_never(item)


def _aspect(aspect: str) -> str:
    return "card name" if aspect == "name" else aspect


def _limit(voice: Voice, limit: Limit) -> str:
    stat = voice.stat(limit.stat)
    if limit == Limit("cost", "==", Named("declared")):
        return "the chosen cost"
    if not isinstance(limit.amount, int) or limit.operator in "<>":
        return f"a {stat} {amounts.comparison(voice, limit.operator, limit.amount)}"
    if stat.endswith("power"):
        return f"{limit.amount} {stat}{amounts.BOUNDS[limit.operator]}"
    return f"a {stat} of {limit.amount}{amounts.BOUNDS[limit.operator]}"


def _either(voice: Voice, parts: tuple[Filter, ...]) -> str:
    texts = [part for part in parts if isinstance(part, Includes)]
    if len(texts) == len(parts) and len({text.aspect for text in texts}) == 1:
        return " or ".join([trait(voice, texts[0]), *(f'"{text.text}"' for text in texts[1:])])
    return " or ".join(trait(voice, part) for part in parts)


def is_open_ended(item: Filter) -> bool:
    """It ends in a description of other cards, which would swallow any words that followed."""
    inner = item.filter if isinstance(item, Without) else item
    return isinstance(inner, Limit) and not isinstance(inner.amount, int)


def traits(voice: Voice, filters: list[Filter]) -> str:
    """Several traits that all hold. A lower and an upper limit become a range."""
    said: list[str] = []
    left = sorted(filters, key=lambda item: (is_open_ended(item), not isinstance(item, Limit)))
    while left:
        match left[:2]:
            case [Limit(stat, "<=", int(high)), Limit(same, ">=", int(low))] if stat == same:
                said.append(f"a {voice.stat(stat)} of {low} to {high}")
                del left[:2]
            case _:
                said.append(trait(voice, left.pop(0)))
    return " and ".join(said)


def bundled(filters: list[Filter]) -> tuple[Filter, ...]:
    """One filter for each phrase that will follow the noun, in the order in which they are said."""
    early = [item for item in filters if not is_open_ended(item)]
    plain = [item for item in early if is_trait(item) and not _stands_alone(item)]
    others = sorted((item for item in early if item not in plain), key=_is_exclusion)
    late = [item for item in filters if item not in early]
    return (*([all_of(*plain)] if plain else []), *others, *late)


def _stands_alone(item: Filter) -> bool:
    return isinstance(item, OneOf | Without) and not aspect_of(item)


def _is_exclusion(item: Filter) -> bool:
    return isinstance(item, Without) and not (is_trait(item) or is_trait(item.filter))


def qualifier(voice: Voice, item: Filter) -> str:
    """As it follows a noun."""
    match item:
        case Among(cards):
            return f"among {phrases.related(voice, cards)}"
        case Without(Among(This())):
            return f"other than {voice.itself}"
        case Without(Among(cards)):
            return f"other than {phrases.related(voice, cards)}"
        case Without(Is("kind", kind)):
            return f"other than {with_article(voice.wording.kinds[kind])}"
        case Without(AllOf((Is("kind", kind), Is("name", name)))):
            return f"other than the {voice.wording.kinds[kind]} [{name}]"
        case Without(inner) if excludes_names(item):
            return "other than " + " or ".join(adjective(voice, name) for name in _options(inner))
        case Without(inner) if said := complement(voice, inner):
            return f"that is not {said}"
        case Without(inner) if not isinstance(inner, Shares):
            return f"without {trait(voice, inner)}"
        case Under(host):
            return f"given to {phrases.related(voice, host)}"
        case Is() if item == NEW:
            return "that was played this turn"
    return f"with {trait(voice, item)}"
