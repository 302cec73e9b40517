"""Builds what is said of cards under cards, and of attachments."""

from dataclasses import replace
from itertools import pairwise, takewhile
from typing import Any

from cardlang.language import nodes as n
from cardlang.language.english.actions import as_many_as
from cardlang.language.english.descriptions import (
    PLACELESS,
    Description,
    badge_term,
    description,
    narrowed_groups,
    noun_term,
    owned,
    placeless,
    with_owner,
)
from cardlang.language.english.events import card_does, from_area, is_moved_from_to
from cardlang.language.english.holdings import Fact
from cardlang.language.english.phrases import (
    ITSELF,
    ONE,
    Part,
    Phrase,
    as_pattern,
    as_target,
    located,
    narrowed,
    numbered,
    the_fighter,
)
from cardlang.language.english.places import Source
from cardlang.language.english.terms import Noun
from cardlang.language.english.traits import Comparison, is_badge, stat_limit
from cardlang.language.filters import ATTACHED, HAS_ATTACHMENT, IS_ATTACHED
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse, Refusal
from cardlang.language.tree import walk

rule = Rules()
rule.constants(with_attachment=HAS_ATTACHMENT)
rule["tucked"] = lambda _noun: s.Mention("tucked")


def under(tokens: list[Token], host: n.Target) -> Source:
    return Source(((None, "under"),), None, (_lying(tokens, host),), tokens[0].kind == "from")


def _lying(tokens: list[Token], host: n.Target) -> n.Under:
    words = {after.kind for word, after in pairwise(tokens) if word.kind == "under"}
    return n.Under(
        host, isinstance(host, n.Select) and not words.isdisjoint(("a", "NUMBER", "NAME"))
    )


def area_or_under(tokens: list[Token], where: Source, host: n.Target) -> Source:
    if any(owner is None for owner, _ in where.piles):
        raise Refusal("unclear-player", "say whose area this is")
    return Source(
        (*where.piles, (None, "under")), None, (_lying(tokens, host),), tokens[0].kind == "from"
    )


def under_or_area(tokens: list[Token], host: n.Target, where: Source) -> Source:
    return area_or_under(tokens, where, host)


def hosts_in(qualities: tuple[n.Filter, ...], noun: Noun, where: Source) -> n.Target:
    if not noun.plural:
        raise Refusal("unclear-card", 'write "a" before this')
    return plain_host(None, qualities, noun, None, where)


def this_under(_noun: Noun, where: Source) -> Phrase:
    return (Part(with_owner(where.groups((n.Among(n.This()),)), n.Player.YOU), n.ALL),)


def the_placed(tokens: list[Token], cards: Description) -> Phrase:
    """ "The cards under it" are all of them, and "the card under it" is one."""
    words = [token.kind for token in tokens]
    if (
        words[1:4] == ["card", "placed", "under"]
        and words[4] in ("it", "this")
        and not cards.plural
    ):
        raise OtherParse("this is the card that the ability placed")
    is_under = all(group.zones == ("under",) for group in cards.groups)
    if s.PEERS in walk(cards.groups) and s.Foremost not in map(type, walk(cards.groups)):
        return numbered(n.ALL if cards.plural else ONE, cards)
    is_in_a_pile = all(group.owner and group.zones != (n.FIELD,) for group in cards.groups)
    if not is_under and not (is_in_a_pile and cards.plural and tokens[2].kind == "in"):
        raise Refusal("unclear-card", "say which cards are meant, and how many")
    return numbered(n.ALL if cards.plural else ONE, cards)


def host(tokens: list[Token], *parts: Any) -> n.Target:
    *number, cards = parts
    if number not in ([], [1]):
        raise Refusal("misplaced-number", 'write "one of" or "any of" these cards')
    if isinstance(cards, n.Target):
        return cards
    yours = any(token.kind == "your" for token in tokens[:3])
    return n.Select(n.ALL, (owned(n.Player.YOU, cards) if yours else cards).groups)


def both_hosts(
    owner: n.Player | None, qualities: tuple[n.Filter, ...], first: Noun, second: Noun,
    *shared: n.Filter,
) -> n.Target:  # fmt: skip
    return plain_host(owner, (*qualities, *shared), first, second, None, None)


def plain_host(*parts: Any) -> n.Target:
    *number, owner, qualities = takewhile(lambda part: not isinstance(part, Noun), parts)
    nouns, after = (
        [part for part in parts if isinstance(part, Noun)],
        tuple(filter(None, parts[-2:])),
    )
    if number not in ([], [1]):
        raise Refusal("misplaced-number", 'write "one of" or "any of" these cards')
    groups = [g for noun in nouns for g in description(noun_term(qualities, noun, after)).groups]
    if parts[-1]:
        return n.Select(n.ALL, with_owner(groups, owner) if owner else tuple(groups))
    if any(group.zones not in PLACELESS for group in groups):
        raise Refusal("wrong-place", "only a card in play has cards under it")
    return n.Select(n.ALL, tuple(n.Group(owner, (n.FIELD,), group.filters) for group in groups))


def with_cards_under(comparison: Comparison) -> n.Filter:
    return stat_limit("under", comparison)


def with_such_under(qualities: tuple[n.Filter, ...], sort: Noun | n.Filter) -> n.Filter:
    term = (
        noun_term(qualities, sort, ())
        if isinstance(sort, Noun)
        else badge_term(qualities, sort, ())
    )
    (group,) = placeless(description(term))
    if not group.filters:
        raise OtherParse("these are cards of any sort")
    return n.Over(n.Select(n.ALL, (n.Group(None, ("under",), group.filters),)))


def tuck_under(tokens: list[Token], cards: Phrase, host: Phrase, where: Source | None) -> s.Steps:
    is_late = ("face-up", "under") in pairwise(token.kind for token in tokens)
    if is_late and n.Is("state", "face_up") in walk(cards):
        raise OtherParse("this tells how they are placed")
    return tuck(cards, host, where)


def tuck(cards: Phrase, host: Phrase, where: Source | None) -> s.Steps:
    part, *more = host
    if not (more or part.count or part.definite) and any(map(is_badge, walk(part.pools))):
        host = (replace(part, count=s.SOLE),)  # one of them, if there are several
    return (n.Attach(as_target(located(cards, where) if where else cards), as_target(host)),)


def attach(cards: Phrase, host: Phrase) -> s.Steps:
    return tuck(cards, host, None)


def equip_with(host: Phrase, cards: Phrase) -> s.Steps:
    return attach(cards, host)


def the_attached(*nouns: Noun) -> Phrase:
    if any(noun.plural for noun in nouns):
        raise Refusal("unclear-card", 'write "the cards attached to this card"')
    return the_fighter(ATTACHED, *nouns)


def the_host(tokens: list[Token], *nouns: Noun) -> Phrase:
    names_itself = any(a.kind == "this" and b.kind != "is" for a, b in pairwise(tokens))
    return the_attached(*nouns[: len(nouns) - names_itself])


def the_host_of_it(noun: Noun) -> Phrase:
    return the_fighter(n.Over(s.IT), noun)


def the_named_host(badge: n.Filter, _noun: Noun) -> Phrase:
    return narrowed(the_attached(Noun()), badge)


def any_host(noun: Noun, _this: Noun) -> Phrase:
    if not noun.plural:
        raise Refusal("unclear-card", 'write "the" before this')
    return (replace(the_fighter(ATTACHED, noun)[0], plural=True),)


def is_attached(*_noun: Noun) -> Fact:
    return Fact(IS_ATTACHED)


def is_attached_to(_noun: Noun, cards: Description) -> Fact:
    if any(group.owner or group.zones not in PLACELESS for group in cards.groups):
        lying = (n.Among(n.This()), n.Under(n.Select(n.ALL, cards.groups), of_one=True))
        return Fact(n.Compare(n.Count((n.Group(n.Player.YOU, ("under",), lying),)), ">=", 1))
    return Fact(n.Compare(n.Count(narrowed_groups(cards.groups, ATTACHED)), ">=", 1))


def is_tucked(cards: Phrase, host: Phrase | None = None) -> s.Events:
    return card_does(cards, (n.When("tuck", other=as_pattern(host)),))


def is_tucked_from(cards: Phrase, where: Source, host: Phrase) -> s.Events:
    return card_does(cards, (replace(from_area("tuck", where), other=as_pattern(host)),))


def is_activated_from(cards: Phrase, where: Source) -> s.Events:
    return card_does(cards, (from_area("use", where),))


def moves_from_under(cards: Phrase, to: n.Place, where: Source, cause: n.Cause | None) -> s.Events:
    return card_does(cards, (replace(is_moved_from_to(where, to), cause=cause),))


def either_host(*hosts: n.Target) -> n.Target:
    pools = [pool for host in hosts for pool in getattr(host, "among", (None,))]
    if not all(isinstance(pool, n.Group) and pool.owner for pool in pools):
        raise OtherParse("these are not two players' cards")
    return n.Select(n.ALL, tuple(filter(None, pools)))


def the_wearer() -> Phrase:
    return the_attached(Noun())


def tuck_to_level(cards: Description, host: Phrase, level: int, again: n.Target) -> s.Steps:
    if not all(name in walk(host) for name in walk(again) if isinstance(name, n.Is | n.This)):
        raise Refusal("unclear-card", "count the cards under the card that they are placed under")
    below = (
        n.Under(n.This()) if host == ITSELF else n.Under(n.Select(n.ALL, as_pattern(host)), True)
    )
    there = n.Count((n.Group(None, ("under",), (below,)),))
    lacking = n.Sum((level, n.Scaled(-1, 1, there)))
    return tuck(as_many_as(cards, lacking), host, None)


def with_named_under(name: str) -> n.Filter:
    return with_such_under((), n.Is("name", name))
