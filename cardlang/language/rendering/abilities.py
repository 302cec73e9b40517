"""Says a whole ability."""

from dataclasses import replace

from cardlang.language.filters import canonical
from cardlang.language.nodes import (
    ALL,
    Ability,
    Cannot,
    DeckRule,
    Grant,
    Group,
    OneOf,
    Player,
    Replacement,
    Select,
    This,
    Without,
)
from cardlang.language.rendering import descriptions
from cardlang.language.rendering.voice import Voice


def ability(voice: Voice, node: Ability) -> str:
    return voice.wording.ability(voice, node)


def exclusion(voice: Voice, rule: DeckRule) -> str:
    """The cards that a deck may not hold."""
    verb = voice.wording.cannot
    filters = [pool.filters for pool in rule.cards if isinstance(pool, Group)]
    match filters:
        case [(Without(wanted),)]:
            verb = "can only"
            options = wanted.filters if isinstance(wanted, OneOf) else (wanted,)
            filters = [canonical((option,)) for option in options]
    groups = [Group(Player.YOU, ("deck",), each) for each in filters]
    return f"you {verb} include {descriptions.located(voice, groups, plural=True)}"


def shield(node: Replacement) -> Grant:
    """A replacement by nothing is printed as a "cannot" that works once a turn."""
    pools = node.events[0].subject or (Group(),)
    bans = tuple(Cannot(replace(event, subject=())) for event in node.events)
    return Grant(This() if pools == (This(),) else Select(ALL, pools), bans)
