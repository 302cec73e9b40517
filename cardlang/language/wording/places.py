"""Says where cards are, and where they go."""

from collections.abc import Sequence

from cardlang.language.filters import kind_of
from cardlang.language.nodes import ALL, FIELD, REMOVED, Group, Is, Player, Select, Under
from cardlang.language.wording.english import listed, spaced, with_article
from cardlang.language.wording.voice import Voice

ENDS = {"top": "the top", "bottom": "the bottom", "either": "the top or bottom"}
ANYWHERE = "in all areas"


def is_off_field(voice: Voice, group: Group) -> bool:
    return not voice.game.in_play.issuperset(group.zones)


def is_anywhere(voice: Voice, group: Group) -> bool:
    return {*group.zones, FIELD} >= set(voice.words.zones)


def lies_under(voice: Voice, group: Group) -> Under | None:
    """The filter that is said as the group's place. A resource is "given" instead."""
    found = (item for item in group.filters if isinstance(item, Under))
    return None if kind_of(group) in voice.words.resources else next(found, None)


def area(voice: Voice, owner: Player | None, zones: Sequence[str]) -> str:
    names = [voice.zone(zone) for zone in zones or (FIELD,)]
    if len(names) > 1:  # "hand or Life cards" would be two kinds of card
        names = [name.replace(" cards", " area") for name in names]
    said = listed(names, "or")
    if owner or set(zones) <= {FIELD}:
        return f"{voice.owner(owner) if owner else 'the'} {said}"
    anyones = [f"your {joint} your opponent's {said}" for joint in ("or", "and")]
    return voice.prefer(*[with_article(said)] * (not voice.style.names_field), *anyones)


def source(voice: Voice, group: Group, preposition: str) -> str:
    """Where the cards are."""
    if under := lies_under(voice, group):
        host = under.host
        is_any = isinstance(host, Select) and host.count != ALL
        with voice.moving(False):
            said = voice.pattern(getattr(host, "among", ())) if is_any else voice.related(host)
            if not under.of_one and said.startswith(("a ", "an ", "one of ")):
                said = f"any of {_hosts(voice, getattr(host, 'among', ()))}"
        return spaced("from" * (preposition == "from"), "under", said)
    if is_anywhere(voice, group):
        is_owned = group.owner and voice.tries(False)
        return f"in all of {voice.owner(group.owner)} areas" if is_owned else ANYWHERE
    if group.zones == ("tokens",):
        is_theirs = group.owner is Player.OPPONENT and voice.actor is Player.YOU
        return f"in your opponent's {voice.zone(voice.words.arena)}" * is_theirs
    if group.zones == (REMOVED,):
        return "removed from the game"
    piles = tuple(zone for zone in group.zones if zone != FIELD)
    if not piles and group.owner and kind_of(group) == voice.words.arena and voice.tries(False):
        return f"in {area(voice, group.owner, (voice.words.arena,))}"
    if not piles:
        return f"on {area(voice, group.owner, ())}" if voice.style.names_field else "in play"
    if piles == group.zones or voice.style.names_field:
        return f"{preposition} {area(voice, group.owner, group.zones)}"
    return f"in play or in {area(voice, group.owner, piles)}"


def route(voice: Voice, zone: str, from_play: bool = False) -> tuple[str, str]:
    """The verb and the preposition for a move to this zone."""
    if zone.partition("/")[0] not in voice.words.zones:
        return "place", "in"
    if from_play and (zone != "life" if voice.style.names_field else zone in ("hand", "deck")):
        return "return", "to"
    return voice.words.moves.get(zone, voice.words.moves[""])


def _hosts(voice: Voice, groups: Sequence[Group]) -> str:
    """Kinds of card that share their adjectives say them once."""
    first, *others = groups
    shared = [item for item in first.filters if item != Is("kind", kind_of(first))]
    if not (others and all(kind_of(group) and {*shared} < {*group.filters} for group in others)):
        return voice.pattern(groups, plural=True)
    bare = [Group(filters=tuple(f for f in each.filters if f not in shared)) for each in others]
    return f"{voice.pattern([first], plural=True)} or {voice.terms(bare, plural=True)}"
