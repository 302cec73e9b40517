"""The terms of a list of cards, and how far the words at its two ends reach."""

from dataclasses import dataclass, replace

from cardlang.language.english.places import Source
from cardlang.language.english.traits import aspect_of, is_badge
from cardlang.language.filters import canonical
from cardlang.language.nodes import FIELD, Filter, Includes, Is, Limit
from cardlang.language.parsing.surface import OTHER_THAN_NAMED, SHARED_BEGINNING, SHARED_ENDING
from cardlang.language.tree import walk
from cardlang.language.vocabulary import Vocabulary


@dataclass(frozen=True, slots=True)
class Noun:
    kind: str = ""
    says_card: bool = False
    plural: bool = False
    zone: str = ""
    filters: tuple[Filter, ...] = ()
    unique: bool = False
    lacks: frozenset[str] = frozenset()
    """The numbers that such a card does not have."""
    is_resource: bool = False

    @property
    def sorts(self) -> tuple[Filter, ...]:
        """All that it says of a card: "Z-Unison" is more than a kind."""
        return canonical((*[Is("kind", self.kind)] * bool(self.kind), *self.filters))

    @classmethod
    def of(cls, game: Vocabulary, kind: str, says_card: bool, plural: bool) -> "Noun":
        lacks = frozenset(stat for stat, kinds in game.has_stat.items() if kind not in kinds)
        return cls(
            kind, says_card, plural, "", (), kind in game.unique, lacks, kind == game.resource
        )


@dataclass(frozen=True, slots=True)
class Term:
    noun: Noun | None
    qualities: tuple[Filter, ...] = ()
    filters: tuple[Filter, ...] = ()
    source: Source | None = None
    is_name: bool = False
    """It needs no noun."""
    is_apart: bool = False
    """The grammar has no other way to read it with the next term as one list of names."""

    @property
    def kind(self) -> str:
        return self.noun.kind if self.noun else ""

    @property
    def is_badged(self) -> bool:
        return any(map(is_badge, self.qualities))

    @property
    def is_open(self) -> bool:
        """Nothing follows its noun."""
        return not (self.filters or self.source)


def shared_out(terms: list[Term]) -> list[Term]:
    begun = terms[:1]
    for term in terms[1:]:
        shared = _beginning_for(term, begun[-1])
        begun.append(replace(term, qualities=shared + term.qualities) if shared else term)
    ended = begun[-1:]
    for term in reversed(begun[:-1]):
        ended.insert(0, _with_ending(term, ended[0]))
    return ended


def _beginning_for(term: Term, before: Term) -> tuple[Filter, ...]:
    """In "{A} type Leader or Character" and "red [A] or [B]", the first word is for both."""
    shared: tuple[Filter, ...] = ()
    if not before.is_open:
        # In "green cards that are <A> cards or Unisons", the Unisons are green.
        is_listing = not (before.kind or before.source) and all(map(is_badge, before.filters))
        is_next = term.kind and not term.qualities and before.noun and before.noun.plural
        shared = before.qualities if is_listing and is_next and not before.is_badged else ()
        return (*shared, SHARED_BEGINNING) if shared else ()
    if not term.qualities and term.noun and before.kind and term.kind not in ("", before.kind):
        is_resource = term.noun.is_resource
        shared = tuple(q for q in before.qualities if not is_resource or aspect_of(q) == "state")
    elif before.is_badged and (
        (not before.noun or (term.is_name and term.is_apart)) and all(map(is_badge, term.qualities))
        if term.qualities
        else term.kind and not before.kind
    ):
        shared = tuple(item for item in before.qualities if not is_badge(item))
    if OTHER_THAN_NAMED in before.qualities:
        shared += (OTHER_THAN_NAMED,)
    return (*shared, SHARED_BEGINNING) if shared else ()


def _with_ending(term: Term, after: Term) -> Term:
    zones = {zone for _, zone in after.source.piles} if after.source else set()
    is_elsewhere = term.kind == "leader" != after.kind and zones.isdisjoint((FIELD, "leader"))
    is_any_card = after.noun and not (after.kind or after.qualities or after.filters)
    is_elsewhere |= bool(term.kind and is_any_card)  # or it would be among them already
    source = term.source or (None if is_elsewhere else after.source)
    if not term.is_open:
        return replace(term, source=source)
    is_named = _stands_apart(term, after) if term.noun else term.is_name
    if is_named and not after.is_badged and after.noun:
        # "[A] or an Event with ..." are two descriptions.
        return replace(term, source=source)
    noun = term.noun or after.noun
    ending = after.filters
    if term.noun and after.noun and term.kind == after.kind and not after.qualities:
        ending = ending[1:]  # in "red card or card with A with B", A tells the two apart
    filters = tuple(item for item in ending if _can_have(term, noun, item))
    shared = (*filters, SHARED_ENDING) if filters else ()
    return replace(term, noun=noun, filters=shared, source=source)


def _stands_apart(term: Term, after: Term) -> bool:
    """Named cards, before a kind that has adjectives of its own or is told by its orbs."""
    has_orbs = any(isinstance(item, Limit) and item.stat == "specified" for item in after.filters)
    return bool(term.is_badged and after.kind and not term.kind and (after.qualities or has_orbs))


def _can_have(term: Term, noun: Noun | None, item: Filter) -> bool:
    if noun and noun.is_resource:
        return False
    named = {aspect_of(quality) for quality in term.qualities}
    for node in walk(item):
        if isinstance(node, Includes) and node.aspect in named:
            return False
        if isinstance(node, Limit) and noun and node.stat.removeprefix("base_") in noun.lacks:
            return False
    return True
