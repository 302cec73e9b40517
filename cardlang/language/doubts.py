"""Refuses an "it" or a "that card" that a reader could take for another card than the nearest."""

from collections.abc import Sequence

from cardlang.language.filters import kind_of
from cardlang.language.mentions import DRAWN, OTHER, Mention
from cardlang.language.nodes import Flip, Grant, Matches, Move, Play, Ref, SetState, Show, This
from cardlang.language.problems import Refusal

SUIT_ANY_CARD = (Grant, SetState, Flip, Matches)
"""What is as natural for a Leader, or for this card, as for any other."""
_KEPT = {"selected", "revealed", "played", "given"}


def two_cards() -> Refusal:
    hint = 'name it again, as "this card", "the played card" or "the attacking card"'
    return Refusal("ambiguous", "this could be either of two cards", hint=hint)


def check_reference(ref: Ref, fitting: Sequence[Mention], verb: type | None) -> None:
    """`fitting` are the cards that it can mean, beginning with the one that it is taken for."""
    if ref.role in ("it", "that"):
        _check_pronoun(ref, fitting, verb)
    elif ref.role in ("knocked_out", "played", "trashed", "returned"):
        _check_one_step([m for m in fitting if ("trashed" in m.roles) == (ref.role == "trashed")])


def _check_pronoun(ref: Ref, fitting: Sequence[Mention], verb: type | None) -> None:
    meant = fitting[0]
    rivals = [each for each in fitting[1:] if not each.is_same_as(meant)]
    if ref.role == "that":
        rivals = [each for each in rivals if each.stands_for != This()]
    if meant.in_event:
        is_doubtful = _is_either_party(meant, rivals, verb) or (
            meant.has_agent and (ref.role == "that" or verb not in (Move, Play))
        )
    else:
        is_doubtful = any(_outshines(each, meant, verb) for each in rivals)
    if is_doubtful:
        raise two_cards()


def _check_one_step(fitting: Sequence[Mention]) -> None:
    """ "The K.O.'d cards" are those of one step, so two steps that K.O. cards cannot be meant."""
    steps = {each.label for each in fitting if each.label.isdigit() and not each.is_cost}
    if len(steps) > 1:
        hint = "do it to all of them in one step, or recall them straight after each"
        raise Refusal("ambiguous", "this could be about the last step or about both", hint=hint)


def _is_either_party(meant: Mention, rivals: Sequence[Mention], verb: type | None) -> bool:
    """In "when A attacks B", only what this card would not do to itself is surely done to B."""
    rival = next((each for each in rivals if each.in_event), None)
    if rival is None:
        return False
    if rival.label == OTHER and "knocked_out" in rival.roles:
        return verb not in SUIT_ANY_CARD
    return verb in SUIT_ANY_CARD or rival.stands_for != This()


def _is_incidental(mention: Mention) -> bool:
    """It was paid with, discarded or drawn, and is seldom what the ability is about."""
    zones = {group.zones for group in mention.groups}
    is_discarded = zones == {("hand",)} and "trashed" in mention.roles
    is_resource = zones == {("energy",)} or {kind_of(g) for g in mention.groups} == {"don"}
    is_spent = mention.is_cost and bool(mention.roles - _KEPT)
    return (
        is_discarded
        or is_spent
        or mention.label == DRAWN
        or (is_resource and "rested" in mention.roles)
    )


def _outshines(rival: Mention, meant: Mention, verb: type | None) -> bool:
    is_looked_at = verb in (Matches, Show)  # which is natural for a card that has just turned up
    if not rival.in_event:
        is_minor = rival.stands_for or rival.open or _is_incidental(rival)
        return _is_incidental(meant) and not (is_minor or is_looked_at)
    if rival.stands_for == This() and is_looked_at:
        return False
    return _is_incidental(meant) or _is_done_with(meant, verb)


def _is_done_with(mention: Mention, verb: type | None) -> bool:
    """It has been put away, or this verb could do little with it."""
    if mention.stands_for == This():
        return mention.is_price
    if "played" in mention.roles:
        return False
    is_off_field = bool(mention.groups) and all(
        set(group.zones) - {"combo", "battle", "unison", "leader"} for group in mention.groups
    )
    return is_off_field and (
        verb is Grant or (mention.to is not None and verb not in SUIT_ANY_CARD)
    )
