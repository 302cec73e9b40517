"""Says groups of cards without a number: "red Leader or Character cards in your hand"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product

from cardlang.language.building.descriptions import Noun, Term, description
from cardlang.language.drafts import FIELD
from cardlang.language.filters import canonical, kind_of
from cardlang.language.nodes import Filter, Group, Is, Player
from cardlang.language.problems import Refusal
from cardlang.language.rendering import traits
from cardlang.language.rendering.english import listed, spaced
from cardlang.language.rendering.voice import Voice


def in_one_place(groups: Sequence[Group]) -> bool:
    return len({(group.owner, group.zones) for group in groups}) == 1


def area(voice: Voice, owner: Player | None, zones: tuple[str, ...]) -> str:
    zones = zones or (FIELD,)
    whose = "the" if owner is None and zones == (FIELD,) else voice.owner(owner or Player.EITHER)
    names = [voice.wording.zones[zone] for zone in zones]
    if len(names) > 1:  # "hand or Life cards" would be two kinds of card
        names = [name.replace(" cards", " area") for name in names]
    return f"{whose} {' or '.join(names)}"


def source(voice: Voice, group: Group, preposition: str) -> str:
    on_field = group.zones in ((), (FIELD,))
    return f"{'on' if on_field else preposition} {area(voice, group.owner, group.zones)}"


def terms(
    voice: Voice,
    groups: Sequence[Group],
    plural: bool,
    where: str = "",
    cards: bool = False,
    noun: str = "card",
) -> str | None:
    """The groups as one list, or None if it would share out its words wrongly.

    With `cards`, every kind is followed by "card"; `noun` is for a group of no kind.
    """
    for group, after in pairwise(groups):  # "other than [A] or [B]" would exclude both
        own = set(group.filters) - set(after.filters)
        if any(map(traits.excludes_names, own)) and "name" in map(traits.aspect_of, after.filters):
            return None
    wanted = [canonical(group.filters) for group in groups]
    for candidate in _candidates([_term(group, plural or noun != "card") for group in groups]):
        if len(groups) == 1 or _meaning(candidate) == wanted:
            return _said(voice, candidate, plural, where, cards, noun)
    return None


def located(voice: Voice, groups: Sequence[Group], plural: bool, preposition: str = "in") -> str:
    """The groups with their places. Saying each one's place keeps their words apart."""
    if in_one_place(groups) and (len(groups) == 1 or voice.prefer(True, False)):
        where = source(voice, groups[0], preposition)
        if said := terms(voice, groups, plural, where, cards=is_off_field(groups[0])):
            return said
    return " or ".join(located(voice, [group], plural, preposition) for group in groups)


def bare(voice: Voice, groups: Sequence[Group], plural: bool) -> str | None:
    """The groups as they follow "your" or "you have", if their place can go unsaid there."""
    if not in_one_place(groups):
        return None
    if groups[0].zones == ("life",) and not any(map(kind_of, groups)):
        return terms(voice, groups, plural, noun="Life card")
    return None if groups[0].zones else terms(voice, groups, plural)


def is_off_field(group: Group) -> bool:
    return bool(set(group.zones) - {FIELD, "leader", "characters", "stage", "cost"})


def _term(group: Group, needs_noun: bool) -> Term:
    kind = kind_of(group)
    filters = [item for item in group.filters if item != Is("kind", kind)]
    before = traits.in_adjective_order([item for item in filters if traits.is_adjective(item)])
    after = tuple(item for item in filters if item not in before)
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
        words = [*(traits.adjective(voice, item) for item in term.qualities), head]
        late = [item for item in term.filters if traits.is_open_ended(item)]
        words += traits.qualifiers(voice, [item for item in term.filters if item not in late])
        words += [where] if is_last else []
        ending = traits.qualifiers(voice, late)
        if ending and len(late) < len(term.filters) and not (where and is_last):
            words.append("and")
        said.append(spaced(*words, *ending))
    return listed(said, "or") if not any(t.filters for t in candidate[:-1]) else " or ".join(said)
