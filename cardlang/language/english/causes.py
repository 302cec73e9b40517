"""Builds what brings a happening about."""

from dataclasses import replace
from typing import Any

from cardlang.language.english.phrases import Phrase, as_pattern, share_owner
from cardlang.language.english.places import Source, elsewhere
from cardlang.language.english.traits import is_badge
from cardlang.language.filters import canonical
from cardlang.language.nodes import (
    FIELD,
    Both,
    Cause,
    Filter,
    Group,
    Is,
    Player,
    Select,
    Target,
    This,
    When,
    Without,
)
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.surface import EVERYWHERE, UNSAID, Events
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse, Refusal

rule = Rules()
rule.constants(
    in_battle=Cause("battle"), any_effect=Cause("effect"), any_keyword="keyword",
    opponents_effect=Cause("effect", Player.OPPONENT), own_effect=Cause("effect", source=(This(),)),
)  # fmt: skip


def causes(*parts: Cause | None) -> Cause | None:
    fields: dict[str, Any] = {}
    for name in Cause.__match_args__ if any(parts) else ():
        values = {getattr(part, name) for part in parts if part} - {None, (), ""}
        if len(values) > 1:
            raise Refusal("two-causes", 'join two causes with "or", repeating the verb')
        if values:
            fields[name] = values.pop()
    return Cause(**fields) if fields else None


def cards_effect(tokens: list[Token], cards: Phrase) -> Cause:
    match as_pattern(cards):
        case (Group(owner, () | ("?",) | ("field",), ()),):  # any card's effect is any effect
            return Cause("effect", owner)
        case (Group(None, _, (Is("keyword"),)),) if "with" not in [token.kind for token in tokens]:
            raise OtherParse("this names the effect")
    return Cause("effect", source=as_pattern(cards))


def by_card(cards: Phrase) -> Cause:
    return Cause(source=as_pattern(cards))


def by_player(player: Player) -> Cause:
    return Cause(player=player)


def players_effect(player: Player) -> Cause:
    return Cause("effect", player)


def players_attack(player: Player) -> Cause:
    return Cause("battle", player)


def by_skill(skill: str) -> Cause:
    return Cause("effect", skill=skill)


def by_other_skill(skill: str) -> Cause:
    return Cause("effect", other_than_skill=skill)


def one_players_effect(*parts: int | Player) -> Cause:
    *number, player = parts
    if number not in ([], [1]):
        raise Refusal("misplaced-number", "one skill does it, so this number means nothing")
    assert isinstance(player, Player)
    return Cause("effect", player)


def players_skill(player: Player, cause: Cause) -> Cause:
    return replace(cause, player=player)


def skill_does(cause: Cause, deeds: Events) -> Events:
    return tuple(replace(d, cause=causes(cause, *filter(None, [d.cause]))) for d in deeds)


def unless_caused(deeds: Events, cause: Cause) -> Events:
    return tuple(replace(deed, unless=When(deed.happens, cause=cause)) for deed in deeds)


def caused(event: When, cause: Cause | None) -> Events:
    return (replace(event, cause=cause),)


def caused_either_way(event: When, first: Cause, second: Cause) -> Events:
    if not first.how:
        raise OtherParse("these cards are one list")
    return caused(event, first) + caused(event, second)


def caused_anywhere(event: When, *parts: Cause | None) -> Events:
    if event.origin or event.happens not in ("play", "move", "combo", "trash"):
        raise Refusal("two-places", "this names two places for the same cards")
    return caused(replace(event, origin=(EVERYWHERE,)), causes(*parts))


def caused_otherwise(event: When, cause: Cause | None, exception: Cause) -> Events:
    is_by_sort = exception.skill and not exception.source
    if cause and is_by_sort and cause.how == "effect" and not cause.player:
        return caused(event, causes(cause, by_other_skill(exception.skill)))
    return unless_caused(caused(event, cause), exception)


def sharing_cause(events: Events) -> Events:
    """In "K.O.'d or rested by an effect", the cause is that of both.

    A K.O. is itself a removal, so beside one it adds something only if it has any cause. A card's
    play and its removal are told apart too.
    """
    last = events[-1]
    covered = ["ko"] * (last.happens == "move" and last.origin in ((FIELD,), ("battle",)))
    covered += ["play"] * (last.happens in ("move", "trash", "ko"))
    return tuple(
        event if event.cause or event.happens in covered else replace(event, cause=last.cause)
        for event in events
    )


def caused_with(tokens: list[Token], cause: Cause) -> Cause:
    if cause.skill and not cause.player and any(t.kind in ("KEYWORD", "TIMING") for t in tokens):
        raise OtherParse("this describes the card")
    return cause


def attack_of(attacker: Target) -> Cause:
    if isinstance(attacker, Select):
        return Cause("battle", source=attacker.among)
    assert not isinstance(attacker, Both)
    return Cause("battle", source=(attacker,))


def opponents_skill(cause: Cause) -> Cause:
    return players_skill(Player.OPPONENT, cause)


def uncaused(event: When, cause: Cause) -> Events:
    return caused_otherwise(event, None, cause)


def either_cards_effect(*cards: Phrase) -> Cause:
    return cards_effect([], share_owner(tuple(part for each in cards for part in each)))


def done_by_hand(deeds: Events) -> Events:
    return unless_caused(deeds, Cause("effect"))


def caused_elsewhere(event: When, where: Source) -> Events:
    if event.origin or event.happens not in ("play", "move", "combo", "trash"):
        raise Refusal("two-places", "this names two places for the same cards")
    return (replace(event, origin=tuple(zone for _, zone in elsewhere(where).piles)),)


def other_than_this_one(event: When, cause: Cause | None) -> Events:
    return caused_otherwise(event, cause, Cause("effect", source=(This(),), skill="this"))


def sorts_effect(*qualities: Filter) -> Cause:
    """ "Non-<Name> skills"."""
    if not all(isinstance(item, Without) and is_badge(item.filter) for item in qualities):
        raise OtherParse("these words are not about the card")
    return Cause("effect", source=(Group(None, (UNSAID,), canonical(qualities)),))


def attacks_of(cards: Phrase) -> Cause:
    return Cause("battle", source=as_pattern(cards))
