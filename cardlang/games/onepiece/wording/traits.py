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
    OneOf,
    Shares,
    TotalAtMost,
    Under,
    Without,
)
from cardlang.language.rendering import phrases
from cardlang.language.rendering import traits as shared
from cardlang.language.rendering.amounts import BOUNDS
from cardlang.language.rendering.english import listed, with_article
from cardlang.language.rendering.voice import Voice

FAMILIES = ("type", "attribute")
NEW = Is("state", "new")
_YOURS = Is("state", "yours")
_TEXTLESS = Is("state", "textless")
_ADJECTIVE_ORDER = ("state", "color", *FAMILIES, "name", "keyword")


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


def adjectives(voice: Voice, filters: tuple[Filter, ...]) -> list[str]:
    """Two colours that a card has at once are joined by "and"."""
    words = [adjective(voice, item) for item in filters]
    colors = [n for n, item in enumerate(filters) if getattr(item, "aspect", "") == "color"]
    if len(colors) == 2 and voice.prefer(True, False):
        words.insert(colors[1], "and")
    return words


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


def bundled(filters: list[Filter]) -> tuple[Filter, ...]:
    """One filter for each phrase that will follow the noun, in the order in which they are said."""
    early = [item for item in filters if not shared.is_open_ended(item)]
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
        case Without(AllOf((Is("kind", kind), Is("name", name)))):
            return f"other than the {voice.wording.kinds[kind]} [{name}]"
        case Without(AllOf(parts)) if _YOURS in parts:
            names = next(part for part in parts if part != _YOURS)
            return f"other than your {adjective(voice, names)}"
        case OneOf() if aspect_of(item) == "name":
            return f"named {adjective(voice, item)}"
        case Without(inner) if excludes_names(item):
            return "other than " + " or ".join(adjective(voice, name) for name in _options(inner))
        case Without(inner) if said := complement(voice, inner):
            return f"that is not {said}"
        case Under(host):
            return f"given to {phrases.related(voice, host)}"
        case Is() if item == NEW:
            return "that was played this turn"
    return shared.qualifier(voice, item)


def trait(voice: Voice, item: Filter) -> str | None:
    match item:
        case Limit("under", ">=", 1):
            return "a DON!! card given"
        case Limit("under", operator, int(number)) if operator in BOUNDS:
            return f"{number}{BOUNDS[operator]} DON!! cards given"
        case Limit("counter", ">", 0):
            return "a Counter"
        case Is("timing", timing):
            return with_article(voice.timing(timing)) + (" effect" if timing != "trigger" else "")
        case Is() if item == _TEXTLESS:
            return "no base effect"
        case Is() | OneOf() if aspect_of(item) in FAMILIES:
            return f"the {adjective(voice, item)}"
    return None
