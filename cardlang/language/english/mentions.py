"""Builds the words for cards that were named before. They keep their number, and their place."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from cardlang.language.english.places import Source
from cardlang.language.english.terms import Noun
from cardlang.language.nodes import (
    OTHER,
    SUBJECT,
    Among,
    Filter,
    Is,
    OwnerOf,
    Place,
    Player,
    This,
    Without,
)
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.surface import ANYONE, IT, REST, THEY, Mention
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse, Refusal

ORDINALS = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
)  # fmt: skip
ROLES = {
    "choose": "selected", "chosen": "selected", "reveal": "revealed", "trash": "trashed",
    "discard": "discarded", "play": "played", "ko": "knocked_out", "ko'd": "knocked_out",
    "rest": "rested", "comboed": "played", "draw": "drawn", "add": "added",
    "return": "returned",
    **dict.fromkeys(("place", "placed", "put"), "moved"), "send": "sent",
}  # fmt: skip

rule = Rules()
rule.constants(
    drew=Mention("drawn"),
    chose=Mention("selected"),
    looked_at=Mention("looked"),
    switched=Mention("switched"),
    the_rest=REST,
)


def said(tokens: list[Token], cards: Mention, plural: bool | None) -> Mention:
    is_linked = [token.kind for token in tokens[-3:]] == ["card", "'s", "effect"]
    span = tokens[0].start, tokens[-1].end
    return replace(cards, plural=plural, span=span, is_linked=is_linked)


def _called(tokens: list[Token], cards: Mention, noun: Noun) -> Mention:
    origin = ((None, noun.zone),) if noun.zone else cards.origin
    plural = tokens[0].inflected or tokens[0].kind == "both" or (noun.plural and not noun.filters)
    is_unmarked = noun.zone and not tokens[0].inflected  # "that energy"
    return said(
        tokens,
        replace(cards, kind=noun.kind, origin=origin, traits=noun.filters),
        None if is_unmarked else plural,
    )


def participle(word: str) -> str:
    return ROLES.get(word, word)


def done(role: str, origin: Source | None, to: Place | None) -> Mention:
    if role == "played" and to and to.zone not in ("hand", "deck", "life") and not to.owner:
        to = None  # a card is played nowhere but into play
    return Mention(role, to=to, origin=origin.piles if origin else ())


def done_there(role: str) -> Mention:
    if role not in ("moved", "returned", "added", "sent"):
        raise Refusal("wrong-place", "no card is put anywhere by that")
    return Mention("moved")


def done_this_way(tokens: list[Token], noun: Noun, deed: Mention) -> Mention:
    return said(tokens, replace(deed, kind=noun.kind, traits=noun.filters), None)


def the_others_done(tokens: list[Token], first: str | Noun, second: Noun | Mention) -> Mention:
    """ "The other revealed cards"."""
    role, noun = (first, second) if isinstance(second, Noun) else (second.role, first)
    if role not in ("revealed", "looked", "selected") or not isinstance(noun, Noun):
        raise Refusal("unclear-card", 'write "the rest"')
    return _called(tokens, REST, noun)


def put_there(to: Place) -> Mention:
    return Mention("moved", to=to)


def switched_so(mode: Is) -> Mention:
    return Mention(mode.value)


def it(tokens: list[Token]) -> Mention:
    return said(tokens, IT, tokens[0].inflected or tokens[0].kind == "they")


def both_of_them(tokens: list[Token]) -> Mention:
    return said(tokens, IT, True)


def that(tokens: list[Token], *nouns: Noun) -> Mention:
    cards = _called(tokens, Mention("that"), nouns[-1])
    return replace(cards, kind="/".join(noun.kind for noun in nouns))


def those_few(tokens: list[Token], number: int, noun: Noun) -> Mention:
    return _called(tokens, Mention("that", most=number), noun)


def the_done(tokens: list[Token], number: int | None, role: str, noun: Noun) -> Mention:
    return _called(tokens, Mention(role, most=number), noun)


def owners_done(tokens: list[Token], owner: Player, role: str, noun: Noun) -> Mention:
    if role == "rested" or owner in ANYONE:
        raise OtherParse("this is a description")
    return _called(tokens, Mention(role, owner=owner), noun)


def check_said_of_a_step(tokens: list[Token], deed: Mention, doer: Player | None = None) -> None:
    """ "Rested" or "placed under this card" can also tell how a card lies."""
    is_of_this_effect = tokens[-1].kind in ("way", "effect")
    if deed.role in ("rested", "tucked") and not (is_of_this_effect or doer):
        raise Refusal("unclear-card", 'add "this way" for what this effect has done')


def the_noun_done(
    tokens: list[Token], number: int | None, noun: Noun, doer: Player | None, deed: Mention
) -> Mention:
    return _called(tokens, replace(deed, most=number, by=doer), noun)


def the_nth(tokens: list[Token], ordinal: str, role: str, noun: Noun) -> Mention:
    return _called(tokens, Mention(role, label=str(ORDINALS.index(ordinal) + 1)), noun)


def rest_of_the_nth(tokens: list[Token], ordinal: str, role: str, noun: Noun) -> Mention:
    if role != "selected":
        raise Refusal("unbound-reference", 'write "chosen"')
    return replace(the_nth(tokens, ordinal, role, noun), role="rest")


def _recalling(role: str) -> Callable[[list[Token], Noun], Mention]:
    return lambda tokens, noun: _called(tokens, Mention(role), noun)


rule.update(
     the_remaining=_recalling("rest"),
    the_battled=_recalling("battled"), the_opposing=_recalling(OTHER),
    the_triggering=_recalling(SUBJECT), being_played=_recalling("playing"),
    the_flipped=_recalling("face_up"),
)  # fmt: skip


def its_owner_acts(tokens: list[Token]) -> OwnerOf:
    return OwnerOf(said(tokens[:1], IT, tokens[0].kind == "their"))


def owner_of(cards: Mention) -> OwnerOf:
    return OwnerOf(cards)


def your_one(tokens: list[Token]) -> Mention:
    return said(tokens, Mention("that", owner=Player.YOU), None)


def their_one(tokens: list[Token]) -> Mention:
    return said(tokens, Mention("that", owner=THEY), None)


def the_other_few(tokens: list[Token], number: int) -> Mention:
    return said(tokens, replace(REST, most=number), None)


def not_done(tokens: list[Token], deed: Mention) -> Without:
    check_said_of_a_step(tokens, deed)
    return Without(Among(said(tokens, deed, None)))


def that_such(tokens: list[Token], *words: Any) -> Mention:
    *traits, noun = words
    if not all(isinstance(trait, Is) and trait.aspect != "state" for trait in traits):
        raise Refusal("unclear-card", 'write "that card"')
    return _called(tokens, Mention("that"), replace(noun, filters=(*traits, *noun.filters)))


def its_controller(tokens: list[Token]) -> OwnerOf:
    return controller_of(said(tokens[:1], IT, tokens[0].kind == "their"))


def controller_of(cards: Mention) -> OwnerOf:
    return OwnerOf(cards, controls=True)


def owner_of_this(_noun: Noun) -> OwnerOf:
    return OwnerOf(This())


def the_owner(tokens: list[Token]) -> OwnerOf:
    return OwnerOf(said(tokens, Mention("that"), None))


def opponents_done(tokens: list[Token], role: str, noun: Noun) -> Mention:
    return owners_done(tokens, Player.OPPONENT, role, noun)


def the_done_such(tokens: list[Token], role: str, badge: Filter) -> Mention:
    return _called(tokens, Mention(role), Noun(filters=(badge,)))


def the_one_attacked(tokens: list[Token], noun: Noun, _this: Noun) -> Mention:
    return _called(tokens, Mention("battled"), noun)


def owners_being_played(tokens: list[Token], owner: Player, noun: Noun) -> Mention:
    return _called(tokens, Mention("playing", owner=owner), noun)


def the_tucked(tokens: list[Token], noun: Noun, _host: Noun | None = None) -> Mention:
    if noun.plural:
        raise OtherParse("these are all the cards that lie there")
    return _called(tokens, Mention("moved", to=Place("under")), noun)
