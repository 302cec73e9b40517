"""Says groups of cards together with their places."""

from collections.abc import Sequence

from cardlang.language.filters import kind_of
from cardlang.language.nodes import Group, Player
from cardlang.language.rendering.voice import Voice
from cardlang.language.unbound import FIELD


def in_one_place(groups: Sequence[Group]) -> bool:
    return len({(group.owner, group.zones) for group in groups}) == 1


def area(voice: Voice, owner: Player | None, zones: tuple[str, ...]) -> str:
    zones = zones or (FIELD,)
    whose = voice.owner(owner) if owner else "the"
    if not owner and zones != (FIELD,):
        whose = voice.prefer(voice.owner(Player.EITHER), voice.owner(Player.BOTH))
    names = [voice.wording.zones[zone] for zone in zones]
    if len(names) > 1:  # "hand or Life cards" would be two kinds of card
        names = [name.replace(" cards", " area") for name in names]
    return f"{whose} {' or '.join(names)}"


def located(voice: Voice, groups: Sequence[Group], plural: bool, preposition: str = "in") -> str:
    """The groups with their places. Saying each one's place keeps their words apart."""
    if in_one_place(groups) and (len(groups) == 1 or voice.prefer(True, False)):
        where = voice.wording.source(voice, groups[0], preposition)
        if said := voice.wording.terms(voice, groups, plural, where):
            return said
    return " or ".join(located(voice, [group], plural, preposition) for group in groups)


def bare(voice: Voice, groups: Sequence[Group], plural: bool) -> str | None:
    """The groups as they follow "your" or "you have", if their place can go unsaid there."""
    if not in_one_place(groups):
        return None
    noun = voice.wording.pile_nouns.get("/".join(groups[0].zones))
    if noun and not any(map(kind_of, groups)):
        return voice.wording.terms(voice, groups, plural, noun=noun)
    return None if groups[0].zones else voice.wording.terms(voice, groups, plural)
