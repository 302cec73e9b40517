"""Says groups of cards without a number: "red Leader or Character cards in your hand"."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from cardlang.language.filters import all_of, canonical, kind_of
from cardlang.language.nodes import TOKEN, Among, Filter, Group, Is, Limit, OneOf, This, Without
from cardlang.language.tree import walk
from cardlang.language.wording import places, traits
from cardlang.language.wording.english import listed, spaced
from cardlang.language.wording.voice import Voice

_NOT_ITSELF = Without(Among(This()))
_BADGES = ("name", "character", "trait", "type")
_OTHER_THAN_ITSELF = "other than this card"
_PILE = "pile"
"""The aspect of a filter, in no AST, that calls cards by the noun of their pile."""


@dataclass(frozen=True, slots=True)
class _Term:
    kind: str
    before: Sequence[Filter]
    after: Sequence[Filter]
    own_noun: str
    has_noun: bool = True


def noun(voice: Voice, filters: Sequence[Filter], plural: bool) -> tuple[str, Sequence[Filter]]:
    for pile in (item for item in filters if isinstance(item, Is) and item.aspect == _PILE):
        return pile.value + "s" * (plural and pile.value.endswith("card")), (pile,)
    if TOKEN in filters:
        kind = voice.words.kinds.get(kind_of(Group(filters=tuple(filters))))
        return spaced(kind, "token" + "s" * plural), (TOKEN,)
    if traits.COPY in filters and not kind_of(Group(filters=tuple(filters))):
        return f"{'copies' if plural else 'copy'} of this card", (traits.COPY,)
    return "", ()


def _last_aspect(voice: Voice, term: _Term) -> str:
    return traits.aspect_of(voice, term.before[-1]) if term.before else ""


def _term(voice: Voice, group: Group, plural: bool) -> _Term:
    kind, under = kind_of(group), places.lies_under(voice, group)
    own_noun, said = voice.noun(group.filters, plural)
    left = [f for f in canonical(group.filters) if f not in (Is("kind", kind), under, *said)]
    term = _Term(kind, *traits.split(voice, left), own_noun)
    needs_noun = kind or own_noun or (plural and voice.style.says_card)
    return replace(term, has_noun=bool(needs_noun) or _last_aspect(voice, term) != "name")


def _listed(voice: Voice, groups: Sequence[Group]) -> list[_Term]:
    plain = (tuple(f for f in group.filters if not isinstance(f, Among)) for group in groups)
    return [_term(voice, Group(filters=each), plural=False) for each in plain]


def _inherited(voice: Voice, term: _Term, later: _Term) -> list[Filter]:
    """What follows the later noun, and a reader takes for the earlier one too."""
    two_kinds = term.kind and later.kind and term.kind != later.kind
    takes_nothing = term.kind in voice.words.resources or _would_take_noun(term, later)
    is_named = term.has_noun and later.kind and not term.kind and _is_badged(voice, term)
    has_orbs = any(isinstance(item, Limit) and item.stat == "specified" for item in later.after)
    if takes_nothing or (is_named and (later.before or has_orbs) and not _is_badged(voice, later)):
        return []
    if not (later.before or two_kinds):
        return []
    if term.kind in ("", *voice.game.has_stat["cost"]):
        return list(later.after)
    return [f for f in later.after if not (isinstance(f, Limit) and f.stat.endswith("cost"))]


def _is_badged(voice: Voice, term: _Term) -> bool:
    return any(traits.aspect_of(voice, item) in _BADGES for item in term.before)


def _would_take_noun(term: _Term, later: _Term) -> bool:
    """In "[A] or red Character" both are Characters; in "[A] or red Event", A is any card."""
    return not term.has_noun and later.kind not in ("", "event")


def _lends_adjectives(term: _Term, later: _Term) -> bool:
    """In "red Leader or Character" both are red; in "red card or Event", one."""
    return bool(term.kind and later.kind and term.kind != later.kind)


def is_one_list(voice: Voice, groups: Sequence[Group]) -> bool:
    """Whether the groups can be listed together without one taking the words of another."""
    if len({(group.owner, group.zones) for group in groups}) != 1:
        return False
    if not voice.style.terse_lists:
        return True
    for term, later in pairwise(_listed(voice, groups)):
        shares_ending = list(term.after) == _inherited(voice, term, later)
        if not term.after and (_would_take_noun(term, later) or not shares_ending):
            return False
        if shares_ending and _lends_adjectives(term, later) and term.before and not later.before:
            return False
        own = [item.filter for item in term.after if isinstance(item, Without)]
        excludes = any(traits.aspect_of(voice, item) == "name" for item in own)
        if excludes and not shares_ending and _last_aspect(voice, later) == "name":
            return False  # "other than [A] or [B]" would exclude both
    return True


def lends_ending(voice: Voice, groups: Sequence[Group]) -> bool:
    """In "<A> card or Unison with a cost of 1", the cost would be read as that of both."""
    *earlier, last = _listed(voice, groups)
    is_open = any(not (term.after or term.kind) for term in earlier)
    return is_open and bool(last.after) and not voice.style.terse_lists


def _shortened(voice: Voice, full: list[_Term]) -> list[_Term]:
    """The list without the words that it would repeat."""
    short = list(full)
    if not voice.style.terse_lists:
        if full[1:] and full[0].after and all(t.after == full[0].after for t in full):
            short[:-1] = [replace(t, after=()) for t in full[:-1]] if voice.tries() else full[:-1]
        return short
    for index, (term, later) in enumerate(pairwise(full)):
        if list(term.after) != _inherited(voice, term, later):
            continue
        can_stand = short[index].before and _last_aspect(voice, term) in voice.words.brackets
        is_repeated = can_stand and term.kind == later.kind and later.has_noun and later.before
        short[index] = replace(short[index], after=(), has_noun=term.has_noun and not is_repeated)
        if _lends_adjectives(term, later) and term.before == later.before:
            short[index + 1] = replace(later, before=())
    return short


def terms(
    voice: Voice, groups: Sequence[Group], plural: bool, where: str = "", cards: bool = False
) -> str:
    """The groups as one list. With `cards`, they are not implied to be in play."""
    first, resources = groups[0], voice.words.resources
    is_placed = where.startswith(("in ", "from ")) and places.is_off_field(voice, first)
    cards = voice.style.says_card and (cards or is_placed)
    if voice.style.says_card and first.owner and list(map(kind_of, groups)) == ["leader"]:
        plural = plural and cards
    short = _shortened(voice, [_term(voice, group, plural) for group in groups])
    is_run = not any(term.after for term in short[:-1])
    kinds = [term.kind for term in short if term.has_noun]
    # "Leader or Character cards": the kinds read as adjectives of one closing "cards".
    closing = voice.style.says_card and len(set(kinds)) > 1 and all(kinds) and is_run
    closing = closing and (bool(where) or not cards) and (plural or cards)
    closing = closing and not (short[-1].after and kinds[0] in resources)
    closing = closing and not any(term.before for term in short[1:])
    said = []
    for term in short:
        is_last = term is short[-1]
        head = voice.words.kinds.get(term.kind, "card")
        says_card = is_last if closing else cards and not (where and term.kind == "event")
        if term.kind and (says_card or term.kind in resources):
            head += " card"
        if plural and (head.endswith("card") or (term.kind and not closing)):
            head += "s"
        head = (term.own_noun or head) * term.has_noun
        said.append(_said(voice, term, head, plural, where * is_last))
    return listed(said, "or") if is_run else " or ".join(said)


def _said(voice: Voice, term: _Term, head: str, plural: bool, where: str) -> str:
    """The place comes last, but before a comparison with other cards, which would swallow it."""
    before, after = traits.adjectives(voice, term.before), term.after
    if _NOT_ITSELF in after and voice.tries(False):  # where "other than" could stray
        before, after = ["other", *before], [item for item in after if item != _NOT_ITSELF]
    early, late = _bundled(voice, after), list(filter(traits.is_open_ended, after))
    phrases = [traits.qualifier(voice, item, plural) for item in (*early, *late)]
    yours = [words for words in phrases if words.startswith("other than your ")]
    if yours and _OTHER_THAN_ITSELF in phrases:
        phrases.remove(_OTHER_THAN_ITSELF)
        phrases[phrases.index(yours[0])] = yours[0].replace("than", "than this card or", 1)
    if where:
        comes_first = bool(early) and where.startswith("in ") and voice.tries(False)
        comes_last = bool(late) and "under " in where and voice.tries(False)  # the host takes them
        phrases.insert(0 if comes_first else len(phrases) if comes_last else len(early), where)
    joined = [
        f"and {words}" if earlier[:4] == words[:4] == "with" else words
        for earlier, words in pairwise(["", *phrases])
    ]
    return spaced(*before, head, *joined)


def _bundled(voice: Voice, filters: Sequence[Filter]) -> list[Filter]:
    """One filter for each phrase that comes before the place, in the order of saying."""
    early = [item for item in filters if not traits.is_open_ended(item)]
    had = [item for item in early if traits.is_trait(voice, item)]
    plain = [f for f in had if not isinstance(f, OneOf) or traits.aspect_of(voice, f)]
    others = [item for item in early if item not in plain]
    others.sort(key=lambda item: (item not in had, _is_exclusion(voice, item)))
    return [*([all_of(*plain)] if plain else []), *others]


def _is_exclusion(voice: Voice, item: Filter) -> bool:
    """In a terse list it comes last, as the names in it would run on."""
    inner = item.filter if isinstance(item, Without) else None
    return bool(inner and voice.style.terse_lists and not traits.is_trait(voice, inner))


def located(voice: Voice, groups: Sequence[Group], plural: bool, preposition: str = "in") -> str:
    """The groups with their places. Saying each one's place keeps their words apart."""
    if len(groups) == 1 or (is_one_list(voice, groups) and voice.tries()):
        return voice.terms(groups, plural, voice.source(groups[0], preposition))
    return " or ".join(located(voice, [group], plural, preposition) for group in groups)


def bare(voice: Voice, groups: Sequence[Group], plural: bool) -> str | None:
    """The groups as they follow "your" or "you have", if their place can go unsaid there."""
    if not is_one_list(voice, groups):
        return None
    if not groups[0].zones:
        return voice.terms(groups, plural)
    pile = voice.words.pile_nouns.get("/".join(groups[0].zones))
    if not pile or any(map(kind_of, groups)):
        return None
    # A mass noun, such as "energy", takes no more than a colour or a state.
    aspects = {getattr(node, "aspect", "color") for node in walk(tuple(groups))}
    fits = pile.endswith("card") or aspects <= {"color", "state"}
    named = [replace(group, filters=(*group.filters, Is(_PILE, pile))) for group in groups]
    return voice.terms(named, plural) if fits else None


def removed(voice: Voice, groups: Sequence[Group], plural: bool, of: str) -> str:
    """Cards that are removed from the game, as they follow a number."""
    owner = groups[0].owner
    said = located(voice, groups, plural or bool(owner))
    return spaced(of, voice.owner(owner), said) if owner else said


def held(voice: Voice, groups: Sequence[Group], plural: bool) -> str:
    """One player's cards, as they follow "you have 3"."""
    first = groups[0]
    if first.zones:
        needs_place = False
    elif voice.style.names_field:
        vague = [(), *((Is("kind", kind),) for kind in voice.words.resources)]
        needs_place = any(group.filters in vague for group in groups)
    else:  # "in play" would rule out resources, which have a mode too
        modes = ("rested", "active", *voice.game.own_modes)
        needs_place = all(Is("state", mode) not in first.filters for mode in modes)
    with voice.speaking_of(first.owner):
        if list(groups) == [Group(first.owner, ("life",))] and "life" not in voice.words.pile_nouns:
            return voice.words.zones["life"]
        said = None if needs_place else bare(voice, groups, plural)
        return said or located(voice, groups, plural)
