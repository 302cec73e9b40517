"""Says groups of cards without a number: "red Leader or Character cards in your hand"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product

from cardlang.games.onepiece.wording import traits
from cardlang.language.building.descriptions import Noun, Term, description
from cardlang.language.filters import all_of, canonical, kind_of
from cardlang.language.nodes import (
    Filter,
    Group,
    Is,
)
from cardlang.language.problems import Refusal
from cardlang.language.rendering import descriptions
from cardlang.language.rendering.english import listed, spaced
from cardlang.language.rendering.traits import is_open_ended
from cardlang.language.rendering.voice import Voice
from cardlang.language.unbound import FIELD


def source(voice: Voice, group: Group, preposition: str) -> str:
    on_field = group.zones in ((), (FIELD,))
    return (
        f"{'on' if on_field else preposition} {descriptions.area(voice, group.owner, group.zones)}"
    )


def terms(
    voice: Voice,
    groups: Sequence[Group],
    plural: bool,
    where: str = "",
    cards: bool = False,
    noun: str = "",
) -> str | None:
    """With `cards`, every kind is followed by "card"."""
    noun = noun or "card"
    cards = cards or (where.startswith(("in ", "from ")) and is_off_field(groups[0]))
    for group, after in pairwise(groups):  # "other than [A] or [B]" would exclude both
        own = set(group.filters) - set(after.filters)
        if any(map(traits.excludes_names, own)) and "name" in map(traits.aspect_of, after.filters):
            return None
    wanted = [canonical(group.filters) for group in groups]
    for candidate in _candidates([_term(group, plural or noun != "card") for group in groups]):
        if len(groups) == 1 or _meaning(candidate) == wanted:
            is_one = groups[0].owner and len(groups) == 1 and kind_of(groups[0]) == "leader"
            return _said(
                voice, candidate, plural and not (is_one and not cards), where, cards, noun
            )
    return None


def _term(group: Group, needs_noun: bool) -> Term:
    kind = kind_of(group)
    filters = [item for item in group.filters if item != Is("kind", kind)]
    before = traits.in_adjective_order([item for item in filters if traits.is_adjective(item)])
    after = traits.bundled([item for item in filters if item not in before])
    term = Term(Noun(kind), before, after)
    return _nounless(term) if not (kind or needs_noun) and _last_aspect(term) == "name" else term


def _last_aspect(term: Term) -> str:
    return traits.aspect_of(term.qualities[-1]) if term.qualities else ""


def _nounless(term: Term) -> Term:
    last = term.qualities[-1]
    is_name = isinstance(last, Is) and last.aspect == "name"
    return replace(term, noun=None, name=getattr(last, "value", "") if is_name else "")


def _candidates(full: list[Term]) -> Iterator[list[Term]]:
    """Ways to leave repeated words out of a list, the shortest first."""
    for one_ending, one_noun, one_beginning in product((True, False), repeat=3):
        short = list(full)
        for index, (term, after) in enumerate(pairwise(full)):
            if one_ending:
                short[index] = replace(short[index], filters=())
            can_stand = short[index].qualities and _last_aspect(term) in ("name", *traits.FAMILIES)
            if one_noun and can_stand and term.noun == after.noun and not short[index].filters:
                short[index] = _nounless(short[index])
            if one_beginning and after.noun and set(after.qualities) <= set(term.qualities):
                short[index + 1] = replace(after, qualities=())
        yield short
    first, last = full[0], full[-1]
    if own := set(canonical(last.filters)) - set(canonical(first.filters)):
        apart = replace(last, filters=(all_of(*own), *first.filters))
        yield [replace(first, filters=()), apart]


def _meaning(candidate: list[Term]) -> list[tuple[Filter, ...]] | None:
    parts: list[Term | str] = [part for term in candidate for part in ("or", term)]
    try:
        return [group.filters for group in description(*parts[1:]).groups]
    except Refusal:
        return None


def _said(
    voice: Voice, candidate: list[Term], plural: bool, where: str, cards: bool, noun: str
) -> str:
    kinds = [term.noun.kind for term in candidate if term.noun]
    # "Leader or Character cards": the kinds read as adjectives of one closing "cards".
    closing = len(set(kinds)) > 1 and all(kinds) and not any(t.filters for t in candidate[:-1])
    closing = closing and (bool(where) or not cards) and (plural or cards)
    closing = closing and not (candidate[-1].filters and kinds[0] in voice.wording.resources)
    closing = closing and not any(term.qualities for term in candidate[1:])
    said = []
    for term in candidate:
        is_last = term is candidate[-1]
        head = ""
        if term.noun:
            kind = term.noun.kind
            head = voice.wording.kinds.get(kind, noun)
            says_card = is_last if closing else cards and not (where and kind == "event")
            if kind and (says_card or kind in voice.wording.resources):
                head += " card"
            if plural and (not closing or head.endswith("card")):
                head += "s"
        words = [*traits.adjectives(voice, term.qualities), head]
        said.append(spaced(*words, *_ending(voice, term.filters, where if is_last else "")))
    return listed(said, "or") if not any(t.filters for t in candidate[:-1]) else " or ".join(said)


def _ending(voice: Voice, filters: tuple[Filter, ...], where: str) -> list[str]:
    """The place comes last, but before a filter that would swallow it."""
    words = [traits.qualifier(voice, item) for item in filters]
    if where:
        words.insert(len(filters) - sum(map(is_open_ended, filters)), where)
    return words[:1] + [
        f"and {phrase}" if before.startswith("with") and phrase.startswith("with") else phrase
        for before, phrase in pairwise(words)
    ]


def is_off_field(group: Group) -> bool:
    return bool(set(group.zones) - {FIELD, "leader", "characters", "stage", "cost"})
