"""Settles which cards "other" and "another" leave out."""

from collections.abc import Sequence
from dataclasses import replace

from cardlang.language.filters import kind_of
from cardlang.language.mentions import OTHER, SUBJECT, Mention
from cardlang.language.nodes import Among, Group, Player, Ref, This, Without
from cardlang.language.problems import Refusal


def apart_from_earlier(group: Group, mentions: Sequence[Mention]) -> Group:
    """Among your opponent's cards, or in a pile, it cannot be about this card alone."""
    earlier = next((each for each in reversed(mentions) if _could_be_in(each, group)), None)
    if earlier is None:
        return group
    filters = group.filters
    if group.owner is Player.OPPONENT:
        filters = tuple(item for item in filters if item != Without(Among(This())))
    elif not group.zones:
        hint = 'write "other than this card" or "other than that card"'
        raise Refusal("ambiguous", 'it is not clear which card "other" leaves out', hint=hint)
    return replace(group, filters=(*filters, Without(Among(Ref("that", label=earlier.label)))))


def _could_be_in(mention: Mention, group: Group) -> bool:
    is_recalled = mention.label.isdigit() or mention.label in (SUBJECT, OTHER)
    if mention.stands_for or not (is_recalled and mention.can_be(kind_of(group))):
        return False
    if "knocked_out" in mention.roles and not group.zones:
        return False
    for named in mention.groups:
        zones = (
            () if "played" in mention.roles else (mention.to.zone,) if mention.to else named.zones
        )
        is_there = zones == group.zones or not set(zones).isdisjoint(group.zones)
        if is_there and (named.owner is group.owner or None in (named.owner, group.owner)):
            return True
    return False
