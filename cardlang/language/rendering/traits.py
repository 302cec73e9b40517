"""Says what a card has, after "with" or "has"."""

from typing import assert_never

from cardlang.language.nodes import (
    AllOf,
    Among,
    Distinct,
    Filter,
    Group,
    Includes,
    Is,
    Limit,
    Named,
    OneOf,
    Shares,
    Target,
    This,
    TotalAtMost,
    Under,
    Without,
)
from cardlang.language.rendering import amounts, phrases
from cardlang.language.rendering.english import with_article
from cardlang.language.rendering.voice import Unsayable, Voice


def trait(voice: Voice, item: Filter) -> str:
    """As it follows "with" or "has"."""
    if own := voice.wording.trait(voice, item):
        return own
    match item:
        case Is("keyword", keyword):
            return f"[{keyword}]"
        case Is("number", number):
            return f"the card number {number}"
        case Includes(aspect, text):
            return f'a {voice.aspect(aspect)} including "{text}"'
        case Limit():
            return _limit(voice, item)
        case Shares(aspect, cards):
            return f"the same {voice.aspect(aspect)} as {_yardstick(voice, cards)}"
        case Without(Shares(aspect, cards)):
            return f"a different {voice.aspect(aspect)} than {_yardstick(voice, cards)}"
        case Without(Is("timing", timing)):
            return f"no {voice.timing(timing)} effect"
        case TotalAtMost(stat, amount):
            return f"a total {voice.stat(stat)} of {amounts.amount(voice, amount)} or less"
        case Distinct(aspect):
            return f"different {voice.aspect(aspect)}s"
        case OneOf(parts):
            return _either(voice, parts)
        case AllOf(parts):
            return traits(voice, list(parts))
        case Is() | Without() | Among() | Under():
            raise Unsayable(item)
        case _:
            assert_never(item)


def _limit(voice: Voice, limit: Limit) -> str:
    stat = voice.stat(limit.stat)
    if limit == Limit("cost", "==", Named("declared")):
        return "the chosen cost"
    if not isinstance(limit.amount, int) or limit.operator in "<>":
        return f"{with_article(stat)} {amounts.comparison(voice, limit.operator, limit.amount)}"
    if stat.endswith("power"):
        return f"{limit.amount} {stat}{amounts.BOUNDS[limit.operator]}"
    return f"{with_article(stat)} of {limit.amount}{amounts.BOUNDS[limit.operator]}"


def _either(voice: Voice, parts: tuple[Filter, ...]) -> str:
    texts = [part for part in parts if isinstance(part, Includes)]
    if len(texts) == len(parts) and len({text.aspect for text in texts}) == 1:
        return " or ".join([trait(voice, texts[0]), *(f'"{text.text}"' for text in texts[1:])])
    costs = [p.amount for p in parts if isinstance(p, Limit) and p == Limit("cost", "==", p.amount)]
    if len(costs) == len(parts) and all(isinstance(cost, int) for cost in costs):
        return " or ".join([trait(voice, parts[0]), *map(str, costs[1:])])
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
                said.append(f"{with_article(voice.stat(stat))} of {low} to {high}")
                del left[:2]
            case _:
                said.append(trait(voice, left.pop(0)))
    return " and ".join(said)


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
        case Without(inner) if not isinstance(inner, Shares):
            return f"without {trait(voice, inner)}"
    return f"with {trait(voice, item)}"


def _yardstick(voice: Voice, cards: Target | Group) -> str:
    if isinstance(cards, Group):
        return f"any {phrases.pattern(voice, (cards,)).removeprefix('a ').removeprefix('1 of ')}"
    return phrases.related(voice, cards)
