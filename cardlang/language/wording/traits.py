"""Says one filter: before a noun, after "is", after "with" or "has", or as a phrase of its own."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from cardlang.language import nodes as n
from cardlang.language.filters import (
    ATTACHED,
    EACH_CARD,
    HAS_ATTACHMENT,
    OWNED,
    canonical,
    counts_markers,
)
from cardlang.language.nodes import AllOf, Filter, Is, Limit, OneOf, Without
from cardlang.language.tree import walk
from cardlang.language.wording import markers
from cardlang.language.wording.english import agreeing, listed, spaced, with_article
from cardlang.language.wording.voice import Unsayable, Voice

BOUNDS = {"<=": " or less", ">=": " or more", "==": ""}
NEW = Is("state", "new")
COPY = Is("state", "copy")
FLIPPED: Filter = Is("state", "flipped")
_MONO, _MULTI = Is("state", "monocolored"), Is("state", "multicolored")
_TEXTLESS, _KEYWORDED = Is("state", "textless"), Is("state", "keyworded")
_YOURS = Is("state", "yours")
_ATTACHMENTS = {ATTACHED: "attached", HAS_ATTACHMENT: "equipped"}
OWNERSHIP: dict[Filter, n.Player] = {OWNED: n.Player.YOU, Without(OWNED): n.Player.OPPONENT}
PARITIES = ("even", "odd")


def relation(voice: Voice, operator: n.Operator) -> str:
    style = voice.style
    words = {"<": "less than", "<=": style.at_most, ">=": style.at_least, ">": style.more}
    return words.get(operator, "equal to")


def comparison(voice: Voice, operator: n.Operator, number: n.Amount) -> str:
    if isinstance(number, int) and operator in BOUNDS:
        return f"{number}{BOUNDS[operator]}"
    return f"{relation(voice, operator)} {voice.amount(number)}"


def options_of(item: Filter) -> tuple[Filter, ...]:
    return item.filters if isinstance(item, OneOf) else (item,)


def in_order(voice: Voice, colors: Iterable[str]) -> list[str]:
    return sorted(colors, key=voice.game.colors.index)


def _colors(filters: Iterable[Filter]) -> list[Is]:
    return [item for item in filters if isinstance(item, Is) and item.aspect == "color"]


def _blend(voice: Voice, filters: Sequence[Filter]) -> tuple[Filter, ...]:
    """The filters that "mono-red" or "Red/Blue" says."""
    colors = _colors(filters)
    number = _MONO if len(colors) == 1 else _MULTI
    return (*colors, number) if voice.style.blends_colors and colors and number in filters else ()


def aspect_of(voice: Voice, item: Filter) -> str:
    """The one aspect whose values it lists, if there is one."""
    match item:
        case Is(aspect):
            return aspect
        case AllOf(parts) if len(_blend(voice, parts)) == len(parts):
            return "color"
        case OneOf((Is("keyword" | "color"), Is(aspect))) if (
            aspect in voice.words.brackets and not voice.style.terse_lists
        ):
            return aspect
        case OneOf(options):
            aspects = {aspect_of(voice, option) for option in options}
            return aspects.pop() if len(aspects) == 1 else ""
    return ""


def _rank(voice: Voice, item: Filter) -> int | None:
    """Its place among the adjectives, if it can stand before a noun."""
    order = ("state", "color", "kind", "class", *voice.words.brackets, "keyword")
    aspect, is_terse = aspect_of(voice, item), voice.style.terse_lists
    match item:
        case Is("state", state) if state in voice.words.adjectives:
            aspect = "class" if item == _TEXTLESS else aspect
        case Without(Is("class", "token")):
            aspect = "class"
        case Without(Is(denied, value)) if denied in voice.style.denies and value != "z":
            aspect = "class" if denied in voice.words.brackets else denied
        case Is("keyword") if is_terse:
            pass
        case _ if item in _ATTACHMENTS:
            aspect = "state"
        case OneOf() if is_terse and aspect == "name":  # that would be a list of two terms
            return None
        case _ if aspect not in ("color", *voice.words.brackets):
            return None
    return order.index(aspect)


def is_adjective(voice: Voice, item: Filter) -> bool:
    return _rank(voice, item) is not None


def split(voice: Voice, filters: Sequence[Filter]) -> tuple[list[Filter], list[Filter]]:
    """The filters that are said before the noun, in their order, and those after it."""
    blend = _blend(voice, filters)
    left = [AllOf(blend)] * bool(blend) + [item for item in filters if item not in blend]
    if voice.style.blends_colors and len(colors := _colors(left)) > 1:
        left = [*(item for item in left if item not in colors), AllOf(tuple(colors))]
    before = [item for item in left if is_adjective(voice, item)]
    before.sort(key=lambda item: _rank(voice, item) or 0)
    after = [item for item in left if item not in before]
    for place, item in enumerate(before):
        if isinstance(item, Is) and (only := Limit(f"{item.aspect}s", "==", 1)) in after:
            after.remove(only)
            before[place] = AllOf((item, only))
    return before, after


def _values(voice: Voice, item: Filter) -> str:
    match item:
        case _ if item in _ATTACHMENTS:
            return _ATTACHMENTS[item]
        case Is("class", "token"):
            return "token"
        case Is("state", state):
            return voice.words.adjectives[state]
        case Is("kind", kind):
            return voice.words.kinds[kind]
        case Is(aspect, value):
            return voice.badge(aspect, value)
        case Without(inner):
            return f"non-{_values(voice, inner)}"
        case OneOf(options):
            return listed([_values(voice, option) for option in options], "or")
        case AllOf((only, Limit())):
            return f"{_values(voice, only)}-only"
        case AllOf(parts):
            names = in_order(voice, (color.value for color in _colors(parts)))
            return "/".join(map(str.capitalize, names)) if names[1:] else f"mono-{names[0]}"
    raise Unsayable(item)


def adjective(voice: Voice, item: Filter) -> str:
    aspect = aspect_of(voice, item)
    return spaced(_values(voice, item), aspect * (aspect in voice.words.labelled))


def adjectives(voice: Voice, filters: Sequence[Filter]) -> list[str]:
    """Two colours that a card has at once are joined by "and"."""
    said = [adjective(voice, item) for item in filters]
    if len(colors := _colors(filters)) == 2 and voice.tries():
        said.insert(filters.index(colors[1]), "and")
    return said


def complement(voice: Voice, item: Filter) -> str | None:
    """As it follows "is"."""
    match item:
        case Is("state", state) if state in voice.words.complements:
            return voice.words.complements[state]
        case Is("state", state) if state.startswith("printed "):
            return f"originally {state.removeprefix('printed ')}"
        case Is("state", "yours"):
            return "yours"
        case Without(inner):
            return {FLIPPED: "on its front side", _YOURS: "your opponent's"}.get(inner)
        case AllOf(()):
            return "a card"
        case AllOf(parts) if len(_colors(parts)) == len(parts):
            return f"both {listed(in_order(voice, (c.value for c in _colors(parts))), 'and')}"
    is_plain = aspect_of(voice, item) in ("state", "color") and item != _TEXTLESS
    return adjective(voice, item) if is_plain and is_adjective(voice, item) else None


def is_trait(voice: Voice, item: Filter) -> bool:
    """Whether it can follow "with"."""
    match item:
        case Is("name"):
            return not voice.style.terse_lists
        case Is(aspect):
            is_had = aspect not in ("state", "color", "kind", "class")
            return is_had or item in (_TEXTLESS, _KEYWORDED)
        case Without(inner):
            return isinstance(inner, n.Shares) or inner == _KEYWORDED
        case OneOf(parts) | AllOf(parts):
            return all(is_trait(voice, part) for part in parts)
    return not isinstance(item, n.Among | n.Under | n.Involved)


def is_open_ended(item: Filter) -> bool:
    """It ends in a description of other cards, which would swallow any words that followed."""
    inner = getattr(item, "filter", item)
    if isinstance(inner, n.Shares):
        return not isinstance(inner.cards, n.Ref | n.This)
    return not isinstance(getattr(inner, "amount", 0), int)


def trait(voice: Voice, item: Filter) -> str:
    """As it follows "with" or "has"."""
    match item:
        case Is() | OneOf() if (aspect := aspect_of(voice, item)) in voice.words.brackets:
            return spaced("the" * (aspect in voice.words.labelled), adjective(voice, item))
        case Is():
            return _had(voice, item)
        case n.Includes():
            return _includes(voice, [item])
        case Limit():
            return _limit(voice, item)
        case n.Shares(aspect, cards, "", "all"):
            return f"every {voice.aspect(aspect)} of {voice.related(cards)}"
        case n.Shares(aspect, cards, "", "exactly"):
            return f"exactly the same {voice.aspect(aspect)} as {voice.related(cards)}"
        case n.Shares(aspect, cards, "", _, part) if part:
            family = adjective(voice, Is(aspect, part)).removesuffix(f" {aspect}")
            return f"the same {family} {voice.aspect(aspect)} as {voice.related(cards)}"
        case n.Shares(aspect, cards, ""):
            return f"the same {voice.aspect(aspect)} as {voice.related(cards)}"
        case n.Shares(aspect, cards, theirs):
            own, said = with_article(voice.aspect(aspect)), voice.related(cards)
            if theirs.startswith("mention "):
                return f"{own} in {said}'s {voice.skill()} text"
            skill = voice.skill(theirs.rpartition(" ")[0])
            return f"{own} that matches the {skill} conditions of {said}"
        case Without(n.Shares(aspect, n.Group() as such)):
            return f"{with_article(voice.aspect(aspect))} different from {voice.related(such)}"
        case Without(n.Shares(aspect, cards)):
            return f"a different {voice.aspect(aspect)} than {voice.related(cards)}"
        case Without(Is("timing", timing)):
            return f"no {voice.skill(timing)}"
        case Without(Is("state", "keyworded")):
            return f"no {voice.skill('keyword', plural=True)}"
        case n.TotalAtMost(stat, most):
            of = "of" * isinstance(most, int)
            return spaced("a total", voice.stat(stat), of, comparison(voice, "<=", most))
        case n.TotalAtLeast(stat, least):
            return f"a total {voice.stat(stat)} of {comparison(voice, '>=', least)}"
        case n.Distinct(aspect):
            return f"different {voice.aspect(aspect)}s"
        case n.Declared(aspect):
            return f"the declared {voice.aspect(aspect)}"
        case n.Satisfies(test):
            return _parity(voice, test)
        case n.Over(n.Select(among=(n.Group(filters=filters),))):
            return f"{with_article(voice.terms([n.Group(filters=filters)], False))} under it"
        case n.Over(cards):
            return f"{voice.related(cards)} under it"
        case OneOf(parts):
            return _either(voice, parts)
        case AllOf(parts):
            return traits(voice, parts)
        case Without() | n.Among() | n.Under() | n.Involved():
            raise Unsayable(item)
        case n.OnBack():  # a game that has words for it says it
            raise Unsayable(item)
        case _:
            assert_never(item)


def _parity(voice: Voice, test: n.Condition) -> str:
    match test:
        case n.Compare(n.Remainder(n.StatOf(stat, card), 2), "==", int(odd)) if card == EACH_CARD:
            said = with_article(f"{PARITIES[odd]} {voice.stat(stat)}")
            return spaced(said, "on it" * (n.marker_in(stat) is not None))
    raise Unsayable(test)


def _had(voice: Voice, item: Is) -> str:
    match item:
        case Is("keyword", keyword):
            return f"[{keyword}]"
        case Is("number", number):
            return f"the card number {number}"
        case Is("timing", timing):
            return with_article(voice.skill(timing))
        case Is("state", "textless"):
            return voice.style.textless
        case Is("state", "keyworded"):
            return f"a {voice.skill('keyword')}"
        case Is(aspect, name) if aspect.startswith("mention "):
            return f"{adjective(voice, Is(aspect.split()[1], name))} in its {voice.skill()} text"
    raise Unsayable(item)


def _includes(voice: Voice, parts: Sequence[n.Includes]) -> str:
    aspect, texts = parts[0].aspect, [part.text for part in parts]
    return voice.style.includes.format(
        aspect=voice.aspect(aspect),
        quoted=" or ".join(f'"{text}"' for text in texts),
        badge=listed([voice.badge(aspect, text) for text in texts], "or"),
    )


def _limit(voice: Voice, limit: Limit) -> str:
    stat = voice.stat(limit.stat)
    if limit == Limit("cost", "==", n.Named("declared")):
        return "the chosen cost"
    if counts_markers(limit):
        return _markers(voice, limit)
    bound = comparison(voice, limit.operator, limit.amount)
    if not isinstance(limit.amount, int) or limit.operator not in BOUNDS:
        return f"{with_article(stat)} {bound}"
    if limit.stat == "characters":
        return f"{bound} character names"
    if limit.stat == "under":
        return spaced(bound * (bound != "1 or more"), "cards under it")
    if stat.endswith("power"):
        return f"{limit.amount} {stat}{BOUNDS[limit.operator]}"
    return f"{with_article(stat)} of {bound}"


def _markers(voice: Voice, limit: Limit) -> str:
    name = n.marker_in(limit.stat) or ""
    many = voice.marker(name, plural=True)
    match limit.operator, limit.amount:
        case "==", n.Utmost(stat, _, highest) if stat == limit.stat and voice.tries():
            return f"the {'most' if highest else 'fewest'} {many} on it"
        case "<" | ">" as sign, n.StatOf(stat, cards, False) if stat == limit.stat:
            return f"{'fewer' if sign == '<' else 'more'} {many} on it than {voice.related(cards)}"
        case "<" | ">" as sign, number:
            bound = f"{'less' if sign == '<' else 'more'} than {voice.figure(number)}"
        case sign, number:
            bound = voice.figure(number) + BOUNDS[sign]
    return spaced(markers.held(voice, bound, name), voice.rate(limit.amount))


def _either(voice: Voice, parts: tuple[Filter, ...]) -> str:
    texts = [part for part in parts if isinstance(part, n.Includes)]
    if len(texts) == len(parts) and len({text.aspect for text in texts}) == 1:
        return _includes(voice, texts)
    costs = [p.amount for p in parts if isinstance(p, Limit) and p == Limit("cost", "==", p.amount)]
    if len(costs) == len(parts) and all(isinstance(cost, int) for cost in costs):
        return " or ".join([voice.trait(parts[0]), *map(str, costs[1:])])
    return " or ".join(map(voice.trait, parts))


def traits(voice: Voice, filters: Sequence[Filter]) -> str:
    """Several traits that all hold. A lower and an upper limit become a range."""
    said: list[str] = []
    parities = [node for node in walk(tuple(filters)) if isinstance(node, n.Remainder)]
    implied = [Limit(getattr(each.of, "stat", ""), ">=", 0) for each in parities]
    filters = [item for item in filters if item not in implied]
    left = sorted(filters, key=lambda item: (is_open_ended(item), not isinstance(item, Limit)))
    while left:
        match left[:2]:
            case [Limit(stat, "<=", int(high)), Limit(same, ">=", int(low))] if stat == same:
                said.append(f"{with_article(voice.stat(stat))} of {low} to {high}")
                del left[:2]
            case _:
                said.append(voice.trait(left.pop(0)))
    return " and ".join(said)


def qualifier(voice: Voice, item: Filter, plural: bool) -> str:
    """As it follows a noun."""
    be = agreeing("be", plural)
    if said := complement(voice, item):
        return said if said.startswith(("in ", "on ")) else f"that {be} {said}"
    if is_trait(voice, item):
        return f"with {voice.trait(item)}"
    match item:
        case _ if item in OWNERSHIP:
            return f"that {voice.does(OWNERSHIP[item], 'own')}"
        case OneOf((state, had)) if (said := complement(voice, state)) and is_trait(voice, had):
            return f"that {be} either {said} or {agreeing('have', plural)} {voice.trait(had)}"
        case n.Among(cards):
            return voice.among(cards)
        case n.Under(host):
            return f"given to {voice.related(host)}"
        case n.Involved(event, True):
            done = voice.involvement(event, False, plural).removesuffix("turn")
            return f"that {done}game"
        case n.Involved(event) | Without(n.Involved(event)):
            return f"that {voice.involvement(event, isinstance(item, Without), plural)}"
        case Is("state", "new") | Without(Is("state", "new")):
            was = agreeing("be" if item == NEW else "be not", plural, past=True)
            return f"that {was} played this turn"
        case Without(inner) if inner != COPY and (said := complement(voice, inner)):
            return f"that {voice.negative(be)} {said}"
        case Without(inner) if said := _excluded(voice, inner):
            return f"other than {said}"
        case Without(inner):
            return f"without {voice.trait(inner)}"
    is_name = aspect_of(voice, item) == "name"
    return f"named {adjective(voice, item)}" if is_name else f"with {voice.trait(item)}"


def _excluded(voice: Voice, item: Filter) -> str:
    """As it follows "other than", if it names a sort of card."""
    aspect = aspect_of(voice, item)
    match item:
        case n.Among(cards):
            return voice.related(cards)
        case Is("kind", kind):
            return with_article(voice.words.kinds[kind])
        case AllOf((Is("kind", kind), Is("name", name))) if voice.style.terse_lists:
            return f"the {voice.words.kinds[kind]} {voice.badge('name', name)}"
        case AllOf(parts) if _YOURS in parts:
            return f"your {adjective(voice, next(part for part in parts if part != _YOURS))}"
        case _ if aspect == "name" and voice.style.terse_lists:
            return " or ".join(adjective(voice, name) for name in options_of(item))
        case _ if aspect in voice.words.brackets:
            return "" if aspect in voice.words.labelled else adjective(voice, item)
        case AllOf() | OneOf() | Is("class") | Is("state", "copy"):
            return voice.terms([n.Group(filters=canonical((item,)))], plural=True)
    return ""
