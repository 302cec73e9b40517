"""Says cards that the text has named before: "it", "those cards", "the first chosen card"."""

from dataclasses import replace
from typing import TypeGuard, assert_never

from cardlang.language import nodes as n
from cardlang.language.english.mentions import ORDINALS
from cardlang.language.filters import ATTACHED, SIDES_OF_AN_ATTACK, kind_of
from cardlang.language.nodes import Both, Group, Player, Ref, Select, Target, This
from cardlang.language.wording.english import listed, preterite, spaced
from cardlang.language.wording.voice import Voice

BEING_PLAYED = "being played"
ITSELF = n.Among(This())
_COUNTED = ("heads", "tails", "marked")
_PARTICIPLES = {"that": "chosen", "moved": "moved"}


def is_rate(number: n.Amount | None) -> TypeGuard[n.Scaled]:
    """Whether it can be said as a figure and a "for every"."""
    if not isinstance(number, n.Scaled) or number.rounds_up:
        return False
    if isinstance(number.of, n.Named):
        return number.of.name in _COUNTED and not number.of.player
    return isinstance(number.of, n.Count | n.StatOf | n.Times)


def unscaled(number: n.Amount | None) -> n.Amount | None:
    """The number as it is printed, before "for every" multiplies it."""
    return number.by if is_rate(number) else number


def is_plural(voice: Voice, cards: Target) -> bool:
    match cards:
        case This():
            return False
        case Ref(role, _, label):
            named = voice.selections.get(label)
            is_scaled = isinstance(named, Select) and isinstance(named.count.most, n.Scaled)
            return role == "rest" or is_scaled or (named is not None and is_plural(voice, named))
        case Select(count, among):
            most = unscaled(count.most)
            is_itself = ITSELF in getattr(among[0], "filters", ())
            return most != 1 and not (is_itself or is_definite(voice, cards))
        case Both():
            return True
        case _:
            assert_never(cards)


def is_definite(voice: Voice, cards: Select) -> bool:
    """There is only one such card, so that it needs no number."""

    def is_single(pool: n.Pool) -> bool:
        if not isinstance(pool, Group) or pool.zones:
            return False
        is_only_a_fighter = len(pool.filters) == 1 + bool(kind_of(pool))
        is_fighter = SIDES_OF_AN_ATTACK & set(pool.filters) and (pool.owner or is_only_a_fighter)
        is_one = is_fighter or ATTACHED in pool.filters
        return bool(is_one or (pool.owner and kind_of(pool) in voice.game.unique))

    return cards.count == n.ALL and all(map(is_single, cards.among))


def nouns(voice: Voice, ref: Ref, plural: bool) -> list[str]:
    """What the cards can be called, the most natural first."""
    names, ending = voice.words.kinds, "s" * plural
    if ref.kind:
        return [" or ".join(names.get(kind, "card") + ending for kind in ref.kind.split("/"))]
    groups = voice.groups(ref)
    kinds = {kind_of(group) for group in groups}
    if len(kinds) > 1 or not (kind := kinds.pop()):
        return [f"card{ending}"]
    if kind in voice.words.resources:
        return [f"{names[kind]} card{ending}"]
    both = [names[kind] + ending, f"card{ending}"]
    return both[::-1] if groups[0].zones else both


def deed(voice: Voice, ref: Ref) -> str:
    """What was done to the cards, as it follows their noun."""
    done = voice.event_role if ref.label == n.SUBJECT else voice.done(ref.role)
    place = voice.destinations.get(ref.label) if ref.role == "moved" else None
    if place and voice.tries(voice.style.recounts):
        done = place
    done = voice.prefer(done, "trashed") if ref.role == "trashed" else done  # not all are discards
    # Without these words it could also tell how the cards lie.
    return spaced(done, "this way" if done == "rested" else voice.by_this * (" " in done))


def recalled(voice: Voice, ref: Ref, is_object: bool) -> str:
    if ref.label == n.EACH:
        return "it"
    if not voice.is_read_back and ref.role == "that" and _is_itself(voice, ref):
        return voice.itself
    plural = is_plural(voice, ref)
    # The count does not always settle the number: 1 card of each player's is two.
    exact = [*_exact(voice, ref, plural), *_exact(voice, ref, not plural)[:1]]
    rivals = [replace(ref, label=label) for label in voice.selected - {ref.label}]
    has_twin = ref.label in voice.selected and any(
        nouns(voice, each, plural) == nouns(voice, ref, plural) for each in rivals
    )
    return voice.prefer(*exact[:has_twin], *_usual(voice, ref, plural, is_object), exact=exact)


def _is_itself(voice: Voice, ref: Ref) -> bool:
    named = voice.selections.get(ref.label)
    pools = named.among if isinstance(named, Select) else ()
    return bool(pools) and all(ITSELF in getattr(pool, "filters", ()) for pool in pools)


def each_pool(voice: Voice, cards: Select) -> str:
    """All the cards of several pools, where an "or" would make it seem that one will do."""
    return listed(
        [voice.phrase(replace(cards, among=(pool,)), True) for pool in cards.among], "and"
    )


def _usual(voice: Voice, ref: Ref, plural: bool, is_object: bool) -> list[str]:
    """What cards print, although in some texts it could mean other cards."""
    called, done = nouns(voice, ref, plural), voice.done(ref.role)
    that, it = ("those", "them" if is_object else "they") if plural else ("that", "it")
    plain = called[0] if ref.kind else "card" + "s" * plural
    if ref.role == "rest":
        return ["the rest" if is_object and not ref.kind else f"the remaining {plain}"]
    if ref.owner is Player.ACTOR or ref.role in ("looked", "tucked"):
        return [f"the {plain} {voice.doer if ref.owner else 'you'} {preterite(done)}", it]
    named = [f"{voice.owner(ref.owner) if ref.owner else 'the'} {done} {noun}" for noun in called]
    is_placed = ref.role == "moved" and ref.label in voice.destinations and voice.style.recounts
    if not ref.owner and (is_placed or " " in done):
        return [f"the {plain} {deed(voice, ref)}"]
    if ref.owner or ref.role != "that":
        return named
    pointing = [f"{that} {noun}" for noun in called]
    is_near = voice.adjacent and ref.label == voice.latest and not ref.kind
    short = [it] * (is_near and (is_object or voice.style.short_subjects))
    it = "them" if plural else "it"
    if ref.label == n.OTHER:
        fought = [f"the {called[0]} you battled with"] * (not voice.has_host)
        return [*short * (not is_object), *fought, *pointing]
    if ref.label == n.SUBJECT:
        if voice.event_role == BEING_PLAYED:
            return [f"the {plain} {BEING_PLAYED}", *pointing]
        event = [f"the {voice.event_role} {called[0]}"] * bool(voice.event_role)
        return [*short * (not is_object), *pointing, it, *event]
    if ref.label == n.DRAWN:
        named = [f"the drawn {plain}"]
    is_far = ref.label in voice.selected or ref.label != voice.latest
    return [*short, *(named + pointing if is_far else pointing + named), it]


def _exact(voice: Voice, ref: Ref, plural: bool) -> list[str]:
    """What can mean no other cards."""
    noun = nouns(voice, ref, plural)[0] if ref.kind else "card" + "s" * plural
    whose = voice.owner(ref.owner) if ref.owner else "the"
    has_ordinal = ref.label.isdigit() and 0 < int(ref.label) <= len(ORDINALS)
    ordinal = ORDINALS[int(ref.label) - 1] if has_ordinal else ""
    if ref.role == "rest":
        return [f"the rest of the {ordinal} chosen {noun}"] * (has_ordinal and plural)
    if ref.role == "that" and not has_ordinal:
        roles = {n.SUBJECT: "triggering", n.OTHER: "opposing", n.DRAWN: "drawn"}
        return [f"{whose} {roles[ref.label]} {noun}"] if ref.label in roles else []
    own = voice.done(ref.role)
    done = _PARTICIPLES.get(ref.role, ref.role if " " in own else own)
    return [spaced(whose, place, done, noun) for place in (ordinal, "")]


def _from_two_places(voice: Voice, parts: tuple[Target, ...]) -> str | None:
    """Choices that are each made in an area or from under a card say so once, at the end."""
    said, ends = [], set()
    for part in parts:
        match part:
            case n.Select(_, (n.Group() as area, n.Group(zones=("under",)) as stack)):
                ends.add(f"{voice.source(area, 'from')} or {voice.source(stack, 'from')}")
                placeless = n.Select(part.count, (n.Group(filters=area.filters),))
                said.append(voice.phrase(placeless).removesuffix(" in play"))
    return (
        f"{listed(said, 'and')} {ends.pop()}"
        if len(said) == len(parts) and len(ends) == 1
        else None
    )


def together(voice: Voice, parts: tuple[Target, ...], is_object: bool) -> str:
    refs = [part for part in parts if isinstance(part, Ref) and not part.kind]
    if len(refs) < len(parts) or not (voice.abbreviates and voice.tries(not voice.is_exact)):
        if parts[0] == This() and not parts[2:] and voice.tries(False):
            return f"{voice.itself}, and {voice.phrase(parts[1])}"  # its place is not the other's
        return _from_two_places(voice, parts) or listed([voice.phrase(p) for p in parts], "and")
    roles = {ref.role for ref in refs}
    done = [f"the {voice.done(role)} cards" for role in roles if len(roles) == 1]
    options = ["them" if is_object else "they", "those cards", *done]
    return voice.prefer(*(options if voice.adjacent else [*options[1:], options[0]]))
