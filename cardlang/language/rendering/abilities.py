"""Says a whole ability."""

from cardlang.language.filters import canonical
from cardlang.language.nodes import (
    Ability,
    DeckRule,
    Group,
    OneOf,
    Player,
    Without,
)
from cardlang.language.rendering import descriptions
from cardlang.language.rendering.voice import Voice


def ability(voice: Voice, node: Ability) -> str:
    return voice.wording.ability(voice, voice.wording.without_implied(node))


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
