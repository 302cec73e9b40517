"""Says cards as Dragon Ball does: "up to 1 mono-red <<Monk>> card from your Drop"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from cardlang.games.dragonball.language.settling import MODES
from cardlang.games.dragonball.language.unbound import COPY, IN_PLAY, TOKEN, Z_CARD, ZONES
from cardlang.games.dragonball.wording import traits
from cardlang.language.filters import canonical, kind_of
from cardlang.language.mentions import SUBJECT
from cardlang.language.nodes import (
    ALL,
    Among,
    Count,
    Filter,
    Group,
    Is,
    Named,
    Player,
    Quantity,
    Ref,
    Select,
    Target,
    This,
    Under,
    Without,
)
from cardlang.language.rendering import amounts, descriptions, phrases
from cardlang.language.rendering.english import listed, spaced, with_article
from cardlang.language.rendering.voice import Voice
from cardlang.language.unbound import FIELD
from cardlang.language.walking import walk

BEING_PLAYED = "being played"
ITSELF = Among(This())
_ANYWHERE = "in all areas"
_ON_THE_TABLE = {"battle", "leader", "unison", "combo", "energy", "z_energy", FIELD}


def phrase(voice: Voice, cards: Target, is_object: bool) -> str | None:
    match cards:
        case Ref("that", kind, label) if label == SUBJECT and voice.event_role == BEING_PLAYED:
            return (
                f"the {voice.wording.kinds.get(kind, 'card')} being played"
                if voice.prefer(True, False)
                else None
            )
        case Ref("rested" | "active" as mode):
            return (
                f"the {_recalled_noun(voice, cards)} switched to {traits.MODES[mode]} by this skill"
            )
        case Ref("looked" | "tucked" as role):
            done = "looked at" if role == "looked" else "placed under this card"
            return f"the {_recalled_noun(voice, cards)} you {done}"
        case Ref("moved", _, label) if label in voice.destinations:
            if voice.prefer(True, False):
                return (
                    f"the {_recalled_noun(voice, cards)} {voice.destinations[label]} by this skill"
                )
        case Ref("that", "", label) if not is_object and voice.adjacent and label == voice.latest:
            if voice.prefer(True, False):
                return "they" if phrases.is_plural(voice, cards) else "it"
        case Select(count, among, ignoring="") if (
            count == ALL and not is_object and not cards.label
        ):
            if not phrases.is_definite(voice, cards) and voice.prefer(True, False):
                return phrases.pattern(voice, among, plural=True)
        case Select(count, (Group(filters=filters),), ignoring="") if (
            count == ALL and Without(Among(Ref("that", label=voice.latest))) in filters
        ) and voice.prefer(True, False):
            return "the rest"
        case Select(Quantity(_, Count((Ref("moved"),))), (Group(Player() as owner, ()), *_)) if (
            not cards.ignoring and (owned := descriptions.bare(voice, voice.groups(cards), True))
        ):
            return f"the same number of {voice.owner(owner)} {owned}"
        case Select(ignoring=keyword) if keyword:
            return f"{phrases.phrase(voice, replace(cards, ignoring=''))}, ignoring [{keyword}]"
    return None


def _recalled_noun(voice: Voice, cards: Ref) -> str:
    return voice.wording.kinds.get(cards.kind, "card") + "s" * phrases.is_plural(voice, cards)


def source(voice: Voice, group: Group, preposition: str) -> str:
    if under := next((item for item in group.filters if isinstance(item, Under)), None):
        return spaced("from" * (preposition == "from"), "under", _host(voice, under.host))
    if set(group.zones) >= set(ZONES):
        return _ANYWHERE
    zones = tuple(zone for zone in group.zones if zone != FIELD)
    if not zones:
        return "in play"
    area = place(voice, group.owner, zones)
    return f"in play or in {area}" if zones != group.zones else f"{preposition} {area}"


def place(voice: Voice, owner: Player | None, zones: Sequence[str]) -> str:
    names = listed((voice.wording.zones[zone] for zone in zones), "or")
    return f"{voice.owner(owner)} {names}" if owner else with_article(names)


def _host(voice: Voice, host: Target) -> str:
    if not isinstance(host, Select) or phrases.is_definite(voice, host):
        return phrases.related(voice, host)
    return phrases.pattern(voice, host.among)


def selection(voice: Voice, cards: Select, groups: Sequence[Group]) -> str:
    """A number of cards from one place."""
    first = groups[0]
    on_table = set(first.zones) <= _ON_THE_TABLE
    preposition = "in" if on_table or cards.count == ALL else "from"
    if ITSELF in first.filters:
        return _itself(voice, first, voice.prefer(*_prepositions(voice, on_table)))
    number, plural = phrases.quantity(cards.count), amounts.unscaled(cards.count.most) != 1
    number_of = number if number.endswith(" of") else f"{number} of"
    if among := next((item for item in first.filters if isinstance(item, Among)), None):
        plain = [replace(g, filters=tuple(f for f in g.filters if f != among)) for g in groups]
        is_rest = isinstance(among.cards, Ref) and among.cards.role == "rest"
        if cards.count == ALL and first.zones and not plain[0].filters:
            where = (
                source(voice, first, "from")
                if first.owner
                else f"from the {voice.wording.zones[first.zones[0]]}"
            )
            return f"{phrases.phrase(voice, among.cards)} {where}"
        whole = "them" if is_rest else phrases.phrase(voice, among.cards)
        if not (plain[0].filters or is_rest):
            return f"{number_of} {whole}"
        return f"{number} {terms(voice, plain, plural, f'among {whole}')}"
    if cards.position:
        end, pile = phrases.ENDS[cards.position], descriptions.area(voice, first.owner, first.zones)
        if number.isdigit() and not first.filters and cards.position != "either":
            return f"{end} {f'{number} cards' if plural else 'card'} of {pile}"
        return f"{number} {terms(voice, groups, plural, f'from {end} of {pile}')}"
    if first.zones == ("tokens",):
        theirs = first.owner is Player.OPPONENT and voice.actor is Player.YOU
        where = "in your opponent's Battle Area" * theirs
        return f"{number} {terms(voice, groups, plural, where)}"
    if first.owner and (owned := _owned(voice, groups, plural=True)):
        return f"{number_of} {voice.owner(first.owner)} {owned}"
    if first.owner and set(first.zones) >= set(ZONES):
        return f"{number_of} {voice.owner(first.owner)} {terms(voice, groups, True, _ANYWHERE)}"
    is_implied = not first.zones and all(map(kind_of, groups)) and voice.prefer(True, False)
    where = "" if is_implied else source(voice, first, preposition)
    return f"{number} {terms(voice, groups, plural, where)}"


def _owned(voice: Voice, groups: Sequence[Group], plural: bool) -> str | None:
    """ "Energy" is the noun only where no more is said of it than its colour."""
    aspects = {getattr(node, "aspect", "color") for group in groups for node in walk(group)}
    if groups[0].zones and not aspects <= {"color", "state"}:
        return None
    return descriptions.bare(voice, groups, plural)


def _prepositions(voice: Voice, on_table: bool) -> tuple[str, str]:
    return ("in", "from") if on_table or not voice.is_moving else ("from", "in")


def _itself(voice: Voice, group: Group, preposition: str) -> str:
    facing = [side for side in ("up", "down") if Is("state", f"face_{side}") in group.filters]
    return spaced(
        "this", *(f"face-{side}" for side in facing), "card", source(voice, group, preposition)
    )


def fitting(
    voice: Voice, groups: Sequence[Group], plural: bool, least: int | None, cards: bool
) -> str:
    """Cards of one place that a rule is about."""
    first = groups[0]
    if ITSELF in first.filters:
        return _itself(voice, first, "from" if voice.is_moving else "in")
    number = f"{least} or more" if least else ""
    is_leader = bool(first.owner) and {kind_of(group) for group in groups} == {"leader"}
    plural = plural and not is_leader
    is_one = not (plural or is_leader)
    is_one = is_one and bool(first.owner) and voice.prefer(True, False)
    if first.owner and (owned := _owned(voice, groups, plural or is_one)):
        return spaced(
            "one of" if is_one else number and f"{number} of", voice.owner(first.owner), owned
        )
    where = source(voice, first, "from" if voice.is_moving else "in") if first.zones else ""
    said = terms(voice, groups, plural, where)
    return spaced(number, said) if plural else with_article(said)


def held(voice: Voice, groups: Sequence[Group], plural: bool) -> str:
    """One player's cards, as they follow "you have 3"."""
    first = groups[0]
    if not descriptions.in_one_place(groups):
        return descriptions.located(voice, groups, plural)
    if first.zones == ("life",) and not first.filters:
        return "life"
    has_mode = any(item in MODES for item in first.filters) and IN_PLAY not in first.filters
    owned = (first.zones or has_mode) and _owned(voice, groups, plural)
    return owned or descriptions.located(voice, groups, plural)


def terms(
    voice: Voice,
    groups: Sequence[Group],
    plural: bool,
    where: str = "",
    cards: bool = False,
    noun: str = "",
) -> str:
    """The groups as one list. A `noun` stands for "card"."""
    heads, endings = zip(*(_term(voice, group, plural, noun) for group in groups), strict=True)
    if where == "in play":
        heads = tuple(head.replace("non-energy ", "") for head in heads)
    if len(set(endings)) == 1 and (len(groups) == 1 or not endings[0] or voice.prefer(True, False)):
        return spaced(listed(heads, "or"), *_with_place(voice, endings[0], where))
    said = [spaced(head, *ending) for head, ending in zip(heads[:-1], endings, strict=False)]
    return " or ".join([*said, spaced(heads[-1], *_with_place(voice, endings[-1], where))])


def _with_place(voice: Voice, ending: tuple[str, ...], where: str) -> list[str]:
    """The place comes last, but before a comparison with other cards, which would swallow it."""
    early = [words for words in ending if not isinstance(words, traits.OpenEnded)]
    if early and where.startswith("in ") and voice.prefer(False, True):
        early = []
    return [*early, where, *ending[len(early) :]]


def _term(voice: Voice, group: Group, plural: bool, noun: str) -> tuple[str, tuple[str, ...]]:
    filters: list[Filter] = [f for f in canonical(group.filters) if not isinstance(f, Under)]
    head = _noun(voice, filters, plural, noun)
    before = traits.take_adjectives(voice, filters)
    if head in ("card", "cards") and before and before[-1].endswith("}") and before[-1][0] != "[":
        head = ""
    if Without(ITSELF) in filters and voice.prefer(False, True):  # where "other than" could stray
        filters.remove(Without(ITSELF))
        before.insert(0, "other")
    phrases_after = traits.qualifiers(voice, filters)
    joined = [
        type(words)(f"and {words}") if earlier[:4] == words[:4] == "with" else words
        for earlier, words in pairwise(["", *phrases_after])
    ]
    return spaced(*before, head), tuple(joined)


def _noun(voice: Voice, filters: list[Filter], plural: bool, noun: str) -> str:
    """It takes out of `filters` those that it says."""

    def take(item: Filter) -> bool:
        found = item in filters
        if found:
            filters.remove(item)
        return found

    kind, ending = kind_of(Group(filters=tuple(filters))), "s" * plural
    take(Is("kind", kind))
    if kind == "battle" and take(TOKEN):
        names = [item for item in filters if isinstance(item, Is) and item.aspect == "name"]
        is_named = len(names) == 1 and names[0].value.endswith(" Token") and take(names[0])
        return (names[0].value if is_named else "token") + ending
    if take(Z_CARD):
        return f"Z-{voice.wording.kinds.get(kind, 'Card')}{ending}"
    if kind:
        return voice.wording.kinds[kind] + ending
    if not noun and take(Without(Is("kind", "battle"))):
        return f"non-Battle Card{ending}"
    if not noun and take(COPY):
        return f"{'copies' if plural else 'copy'} of this card"
    return noun or spaced("non-energy" * take(IN_PLAY), f"card{ending}")


def is_counted(cards: Target) -> bool:
    parts = getattr(cards, "parts", (cards,))
    return all(
        isinstance(part, Select)
        and part.count != ALL
        and isinstance(part.count.most, int | Named | None)
        for part in parts
    )


def is_in_play(pool: object) -> bool:
    if not isinstance(pool, Group) or any(isinstance(item, Among) for item in pool.filters):
        return False
    return set(pool.zones) <= {"battle", "leader", "unison", FIELD}


def owner_of(voice: Voice, cards: Target) -> Player | None:
    owners = {group.owner for group in voice.groups(cards)}
    return owners.pop() if len(owners) == 1 else None
