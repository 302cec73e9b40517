"""Says what a card must be like: before its noun, after it, or after "has"."""

from collections.abc import Iterable

from cardlang.games.dragonball.language.notation import COLORS, TIMINGS
from cardlang.games.dragonball.language.unbound import COPY, IN_PLAY, TOKEN
from cardlang.language.filters import canonical
from cardlang.language.nodes import (
    AllOf,
    Among,
    Filter,
    Group,
    Includes,
    Is,
    Limit,
    OneOf,
    Ref,
    Shares,
    This,
    TotalAtMost,
    Without,
)
from cardlang.language.rendering import amounts, phrases, traits
from cardlang.language.rendering.english import listed, spaced, with_article
from cardlang.language.rendering.voice import Voice

BRACKETS = {"trait": "<<{}>>", "character": "<{}>", "name": "{{{}}}"}
MODES = {"rested": "Rest Mode", "active": "Active Mode"}
_MONO, _MULTI = Is("state", "monocolored"), Is("state", "multicolored")
_STATES = {
    "attacking": "attacking", "attacked": "attacked", "face_up": "face-up",
    "face_down": "face-down", "textless": "skill-less", "multicolored": "multicolor",
    "monocolored": "mono-color", "playable": "playable",
}  # fmt: skip
_COMPLEMENTS = {
    "revealed": "revealed", "may_awaken": "free to awaken",
    "may_awaken_early": "free to awaken early",
}  # fmt: skip
_ORDER = ("state", "color", "kind", "class", *BRACKETS)


class OpenEnded(str):
    """Words that end in a description of other cards."""


def skill(name: str, plural: bool = False) -> str:
    """A kind of skill, by its timing or its keyword."""
    noun = "skills" if plural else "skill"
    return spaced(
        name if name in ("", "keyword", "non-keyword") else f"[{TIMINGS.get(name, name)}]", noun
    )


def in_order(colors: Iterable[str]) -> list[str]:
    return sorted(colors, key=COLORS.index)


def _aspect(item: Filter) -> str:
    """Of a filter that can stand before a noun."""
    match item:
        case Is("state", state):
            return "state" if state in _STATES else ""
        case Is(aspect):
            return aspect if aspect in ("color", *BRACKETS) else ""
        case Without(Is("kind", kind)):
            return "kind" if kind != "battle" else ""
        case Without(Is("class" | "color" | "trait" | "character" as aspect)):
            return aspect if aspect != "class" or item.filter == TOKEN else ""
        case OneOf((Is("keyword"), Is("trait" | "character" | "name" as aspect))):
            return aspect
        case OneOf(options):
            aspects = {_option_aspect(option) for option in options}
            return aspects.pop() if len(aspects) == 1 else ""
    return ""


def _option_aspect(option: Filter) -> str:
    if isinstance(option, AllOf):
        colors = list(option.filters)
        return "color" if len(_take_colors(colors)) == 1 and not colors else ""
    is_listed = isinstance(option, Is) and option.aspect in ("color", *BRACKETS)
    return _aspect(option) if is_listed else ""


def _take_colors(filters: list[Filter]) -> list[str]:
    colors = [item for item in filters if isinstance(item, Is) and item.aspect == "color"]
    names = in_order(color.value for color in colors)
    if len(colors) == 1 and _MONO in filters:
        said, colors = f"mono-{names[0]}", [*colors, _MONO]
    elif len(colors) > 1 and _MULTI in filters:
        said, colors = "/".join(map(str.capitalize, names)), [*colors, _MULTI]
    else:
        return []
    filters[:] = [item for item in filters if item not in colors]
    return [said]


def adjective(voice: Voice, item: Filter) -> str:
    match item:
        case Is("state", state):
            return _STATES[state]
        case Is("kind", kind):
            return voice.wording.kinds[kind]
        case Is("keyword", keyword):
            return f"[{keyword}]"
        case Is(aspect, value):
            return BRACKETS.get(aspect, "{}").format(value)
        case Without(inner):
            return f"non-{adjective(voice, inner)}"
        case OneOf(options):
            return listed([adjective(voice, option) for option in options], "or")
    return _take_colors(list(getattr(item, "filters", ())))[0]


def take_adjectives(voice: Voice, filters: list[Filter]) -> list[str]:
    """The words that stand before the noun. It takes out of `filters` those that they say."""
    said = [("color", words) for words in _take_colors(filters)]
    if (
        len(colors := [item for item in filters if isinstance(item, Is) and item.aspect == "color"])
        > 1
    ):
        filters[:] = [*(item for item in filters if item not in colors), AllOf(tuple(colors))]
    for item in [item for item in filters if _aspect(item)]:
        filters.remove(item)
        words, aspect = adjective(voice, item), _aspect(item)
        if isinstance(item, Is) and (only := Limit(f"{aspect}s", "==", 1)) in filters:
            filters.remove(only)
            words += "-only"
        is_denial = isinstance(item, Without) and aspect in BRACKETS
        said.append(("class" if is_denial or words == "skill-less" else aspect, words))
    return [words for _, words in sorted(said, key=lambda pair: _ORDER.index(pair[0]))]


def qualifiers(voice: Voice, filters: list[Filter]) -> list[str]:
    """The phrases that follow the noun."""
    filters = [item for item in filters if item != IN_PLAY]
    own = [item for item in filters if _qualifier(voice, item, said=False) is not None]
    late = [item for item in filters if item not in own and _is_open_ended(item)]
    alone = [item for item in filters if item not in own + late and isinstance(item, OneOf)]
    plain = [item for item in filters if item not in own + late + alone]
    return [
        *([f"with {traits.traits(voice, plain)}"] if plain else []),
        *(f"with {traits.trait(voice, item)}" for item in alone),
        *(_qualifier(voice, item) or "" for item in own),
        *(OpenEnded(f"with {traits.trait(voice, item)}") for item in late),
    ]


def _is_open_ended(item: Filter) -> bool:
    inner = getattr(item, "filter", item)
    is_worked_out = not isinstance(getattr(inner, "amount", 0), int)
    return is_worked_out or (isinstance(inner, Shares) and not isinstance(inner.cards, Ref | This))


def _qualifier(voice: Voice, item: Filter, said: bool = True) -> str | None:
    """None if "with" introduces it. Unless it is to be `said`, the words may be left empty."""
    match item:
        case Is("state", "flipped") | Without(Is("state", "flipped")):
            return complement(voice, item)
        case Is("state", "rested" | "active" | "fighting"):
            return complement(voice, item)
        case Is("state") if words := complement(voice, item):
            return f"that is {words}"
        case AllOf():
            return f"that is {complement(voice, item)}"
        case Without(Is("state", "has_attacked")):
            return "that hasn't attacked this turn"
        case Without(Is("state", "keyworded") | Shares()):
            return None
        case Without(inner) if inner == COPY:
            return "other than copies of this card"
        case Without(inner) if _aspect(inner) in BRACKETS:
            return f"other than {adjective(voice, inner)}"
        case Without(inner) if words := complement(voice, inner):
            return f"that isn't {words}"
        case Without(Is("class", "z")):
            return "other than Z-Cards"
        case Without(AllOf() | OneOf() as inner):
            sort = [Group(filters=canonical((inner,)))]
            return f"other than {voice.wording.terms(voice, sort, plural=True)}"
        case Among() | Without():
            return traits.qualifier(voice, item) if said else ""
    return None


def complement(voice: Voice, item: Filter) -> str | None:
    """As it follows "is"."""
    match item:
        case Is("state", "rested" | "active" as mode):
            return f"in {MODES[mode]}"
        case Is("state", "flipped"):
            return "on its back side"
        case Without(Is("state", "flipped")):
            return "on its front side"
        case Is("state", state) if state in _COMPLEMENTS:
            return _COMPLEMENTS[state]
        case Is("state", state) if state.startswith("printed "):
            return f"originally {state.removeprefix('printed ')}"
        case Is("state", "fighting"):
            return "in a battle"
        case Is("state", "attacked"):
            return "being attacked"
        case Is("state", "copy"):
            return "a copy of this card"
        case Is("state", "textless") | Without():
            return None
        case AllOf() if _option_aspect(item):
            return adjective(voice, item)
        case AllOf(parts) if {_aspect(part) for part in parts if isinstance(part, Is)} == {"color"}:
            colors = in_order(part.value for part in parts if isinstance(part, Is))
            return f"both {listed(colors, 'and')}" if len(colors) == len(parts) else None
    return adjective(voice, item) if _aspect(item) in ("state", "color") else None


def trait(voice: Voice, item: Filter) -> str | None:
    """As it follows "with" or "has"."""
    match item:
        case Is("timing", timing):
            return with_article(skill(timing))
        case Is("state", "textless"):
            return "no skills"
        case Is("state", "keyworded"):
            return "a keyword skill"
        case Without(Is("state", "keyworded")):
            return "no keyword skills"
        case Is() | OneOf() if _aspect(item) in BRACKETS:
            return adjective(voice, item)
        case Is("mention keyword", name):
            return f"[{name}] in its skill text"
        case Is(aspect, name) if aspect.startswith("mention "):
            return f"{adjective(voice, Is(aspect.split()[1], name))} in its skill text"
        case Shares(aspect, cards, theirs) if theirs:
            own, said = with_article(voice.aspect(aspect)), phrases.related(voice, cards)
            if theirs.startswith("mention "):
                return f"{own} in {said}'s skill text"
            return f"{own} that matches the {skill(theirs.rpartition(' ')[0])} conditions of {said}"
        case Without(Shares(aspect, Group() as such, "")):
            own = with_article(voice.aspect(aspect))
            return f"{own} different from {phrases.related(voice, such)}"
        case TotalAtMost(stat, most) if not isinstance(most, int):
            return f"a total {voice.stat(stat)} {amounts.comparison(voice, '<=', most)}"
        case Limit("under", ">=", 1):
            return "cards under it"
        case Limit("under", operator, int(number)) if operator in amounts.BOUNDS:
            return f"{number}{amounts.BOUNDS[operator]} cards under it"
        case Limit("specified", "==", 0):
            return "no specified cost"
        case Limit("markers", operator, int(number)) if operator in amounts.BOUNDS:
            plural = "s" * (number != 1 or operator != "==")
            return f"{number}{amounts.BOUNDS[operator]} marker{plural} on it"
        case Includes(aspect, text):
            return f"{BRACKETS[aspect].format(text)} in its {voice.wording.aspects[aspect]}"
        case OneOf((Includes(aspect), *_) as parts) if all(
            isinstance(part, Includes) and part.aspect == aspect for part in parts
        ):
            names = OneOf(canonical(Is(aspect, getattr(part, "text", "")) for part in parts))
            return f"{adjective(voice, names)} in its {voice.wording.aspects[aspect]}"
    return None
