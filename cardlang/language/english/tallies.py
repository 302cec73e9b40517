"""Builds how often something has happened in this turn, and which time it is."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from cardlang.language import nodes as n
from cardlang.language.english.descriptions import Description
from cardlang.language.english.events import card_does, from_area, is_discarded, player_does
from cardlang.language.english.holdings import Fact, one_player
from cardlang.language.english.mentions import ORDINALS, said
from cardlang.language.english.phrases import Phrase, bare, located
from cardlang.language.english.places import Source
from cardlang.language.english.statements import costs
from cardlang.language.english.terms import Noun
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse, Refusal

_DEEDS = {
    "played": "play", "play": "play", "drew": "draw", "drawn": "draw", "draw": "draw",
    "trashed": "trash", "discarded": "trash", "ko'd": "ko", "activated": "use", "used": "use",
    "activate": "use", "rested": "rest",
}  # fmt: skip


def _times(events: s.Events) -> n.Amount:
    if any(event.least or event.nth for event in events):
        raise Refusal("misplaced-number", "these are counted one by one")
    each = tuple(map(n.Times, events))
    return n.Sum(each) if each[1:] else each[0]


def _done_to(verb: str, cards: Description, where: Source | None = None) -> s.Events:
    event = is_discarded(where) if verb == "discarded" else from_area(_DEEDS[verb], where)
    return card_does(bare(cards), (event,))


def times_done(
    tokens: list[Token], cards: Description, player: n.Player, where: Source | None
) -> n.Amount:
    verb = next(token.kind for token in reversed(tokens) if token.kind in _DEEDS)
    return _times(player_does(player, _done_to(verb, cards, where)))


def times_undergone(cards: Description, events: s.Events) -> n.Amount:
    if any(event.happens == "play" for event in events):
        raise OtherParse("these are the cards in play that are new")
    return _times(card_does(bare(cards), events))


def times_card_did(cards: Phrase, events: s.Events) -> n.Amount:
    return _times(card_does(cards, events))


def times_player_did(player: n.Player, deeds: s.Events) -> n.Amount:
    return _times(player_does(player, deeds))


def how_often(number: int = 2) -> int:
    return number


def card_did_so_often(cards: Phrase, events: s.Events, times: int) -> Fact:
    if any(part.count or part.plural for part in cards):
        raise Refusal("unclear-card", "ask this of one card that has been named")
    return Fact(n.Compare(times_card_did(cards, events), ">=", times), cards=cards)


def player_did_so_often(player: n.Player, deeds: s.Events, times: int) -> Fact:
    return Fact(n.Compare(times_player_did(one_player(player), deeds), ">=", times), player)


def nth_time(events: s.Events, ordinal: str) -> s.Events:
    if events[1:] or events[0].nth:
        raise Refusal("unclear-list", "count one kind of happening at a time")
    return (replace(events[0], nth=ORDINALS.index(ordinal) + 1),)


def nth_deed(tokens: list[Token], ordinal: str, cards: Description) -> s.Events:
    return nth_time(_done_to(tokens[0].kind, cards), ordinal)


def is_nth_played(tokens: list[Token], *parts: Any) -> Fact:
    ordinal, cards, *player = parts[isinstance(parts[0], Noun) :]
    if any(group.owner for group in cards.groups):
        raise OtherParse('this "have" goes with "played"')
    is_yours = any(a.kind == "your" and b.kind == ordinal for a, b in pairwise(tokens))
    (event,) = nth_time(_done_to("played", cards), ordinal)
    event = replace(event, player=player[0] if player else n.Player.YOU if is_yours else None)
    card = said(tokens[:1], s.IT, False) if tokens[0].kind == "it" else n.This()
    return Fact(n.Matches(card, (n.Involved(event),)))


def is_nth_time(ordinal: str, who: Phrase | n.Player, events: s.Events) -> Fact:
    done = (
        player_does(one_player(who), events)
        if isinstance(who, n.Player)
        else card_does(who, events)
    )
    return Fact(n.Compare(_times(done), "==", ORDINALS.index(ordinal) + 1))


def is_nth_attack(ordinal: str) -> Fact:
    return is_nth_time(ordinal, n.Player.YOU, (n.When("attack"),))


def nth_costs(
    ordinal: str, cards: Description, player: n.Player, number: int, direction: n.Operator
) -> s.Steps:
    plays = player_does(one_player(player), _done_to("played", cards))
    held = located(bare(cards), Source(((player, "hand"),)))
    is_next = n.Compare(_times(plays), "==", ORDINALS.index(ordinal))
    return (n.If(is_next, costs(held, number, direction)),)


def second_time(events: s.Events) -> s.Events:
    return nth_time(events, "second")
