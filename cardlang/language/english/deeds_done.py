"""Builds the conditions that ask what an earlier step of the same effect has done."""

from dataclasses import replace

from cardlang.language.english.amounts import done_among
from cardlang.language.english.holdings import Fact, Holding, as_a_least
from cardlang.language.english.mentions import check_said_of_a_step, participle, said
from cardlang.language.english.terms import Noun
from cardlang.language.filters import negation
from cardlang.language.nodes import (
    REMOVED,
    Among,
    And,
    Compare,
    Condition,
    Count,
    Group,
    Involved,
    Is,
    Matches,
    Not,
    Place,
    Player,
    This,
    When,
    Without,
)
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.surface import IT, SUCH, DoneBy, Mention, SoMany
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse, Refusal
from cardlang.language.tree import walk

Deed = tuple[Holding | Mention, Mention]
"""Some cards, and what was done to them."""

rule = Rules()

rule.update(plain_verb=participle)


def that_one(noun: Noun | None = None) -> Mention:
    return Mention("that", noun.kind) if noun else IT


def did(player: Player) -> Fact:
    return Fact(DoneBy(player))


def did_not(player: Player) -> Fact:
    return Fact(Not(DoneBy(player)))


def deed_done(role: str, cards: Holding | Mention, to: Place | None = None) -> Deed:
    return cards, Mention(role, to=to)


def switched_some(cards: Holding | Mention) -> Deed:
    return deed_done("switched", cards)


def put_some(cards: Holding | Mention, to: Place | None) -> Deed:
    return deed_done("moved", cards, to)


def drew_some(cards: Holding | Mention) -> Deed:
    return deed_done("drawn", cards)


def chose_some(cards: Holding | Mention) -> Deed:
    return deed_done("selected", cards)


def deed_switching(cards: Holding | Mention, mode: Is) -> Deed:
    return deed_done(mode.value, cards)


def was_done_to(cards: Holding | Mention, deed: Mention) -> Condition:
    """Whoever says "3 cards were trashed" of 4 is still right."""
    if isinstance(cards, Mention):
        if cards.role not in ("it", "that", "selected"):
            raise Refusal("unclear-card", 'write "that card"')
        return Compare(Count((replace(deed, kind=cards.kind, plural=None),)), ">=", 1)
    if cards.each:
        raise Refusal("unclear-list", "ask about each kind of card by itself")
    groups = tuple(
        replace(g, filters=tuple(f for f in g.filters if f != SUCH)) for g in cards.groups
    )
    test = SoMany if cards.bare and cards.number else Compare
    deed = replace(deed, is_tally=cards.operator == ">=" and deed.role == "knocked_out")
    return test(done_among(groups, deed), as_a_least(cards).operator, cards.number)


def did_so(tokens: list[Token], player: Player, deed: Deed) -> Fact:
    cards, done = deed
    return Fact(was_done_to(cards, said(tokens, replace(done, by=player), None)), player)


def did_not_so(tokens: list[Token], player: Player, deed: Deed) -> Fact:
    if deed[0] == this_one(Noun()):  # which is so, too, where an earlier "if" was false
        if deed[1].role != "played":
            hint = 'write "If you don\'t" or "Otherwise"'
            raise Refusal("ambiguous", 'this may or may not stand under an earlier "if"', hint=hint)
        return Fact(Matches(This(), (Without(Involved(When("play"))),)), player)
    return Fact(negation(did_so(tokens, player, deed).condition), player)


def was_used_to(deed: Deed) -> Fact:
    return Fact(was_done_to(*deed))


def this_knocked_out(cards: Holding | Mention) -> Fact:
    return was_used_to(deed_done("knocked_out", cards))


def were_done(tokens: list[Token], cards: Holding | Mention, deed: Mention) -> Fact:
    check_said_of_a_step(tokens, deed)
    return Fact(was_done_to(cards, said(tokens, deed, None)))


def that_was_done(tokens: list[Token], cards: Mention, deed: Mention) -> Fact:
    if deed.role == "played" and deed.origin and tokens[-1].kind not in ("way", "effect"):
        raise OtherParse("this asks where from")
    test = were_done(tokens, cards, deed).condition
    return Fact(negation(test) if any(token.kind == "not" for token in tokens) else test)


def removed_some(cards: Holding | Mention) -> Deed:
    return deed_done("moved", cards, Place(REMOVED))


def this_one(_noun: Noun) -> Holding:
    return Holding((Group(filters=(Among(This()),)),), ">=", 1)


def did_so_to_both(
    tokens: list[Token],
    player: Player,
    role: str,
    first: Holding,
    second: Holding,
    to: Place | None,
) -> Fact:
    if SUCH in walk((first, second)) or not second.bare:
        raise OtherParse("these cards are one list")
    each = (did_so(tokens, player, deed_done(role, cards, to)) for cards in (first, second))
    return Fact(And(tuple(fact.condition for fact in each)), player)
