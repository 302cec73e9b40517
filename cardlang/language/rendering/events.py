"""Says a pattern of happenings: after "when", after "would", after "cannot", or as a past fact."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from cardlang.language.building.events import MOVES
from cardlang.language.filters import kind_of
from cardlang.language.nodes import Cause, Group, Player, Pool, This, When
from cardlang.language.rendering import phrases
from cardlang.language.rendering.english import agreeing, spaced, with_article
from cardlang.language.rendering.voice import Unsayable, Voice
from cardlang.language.unbound import FIELD

ROLES = {
    "ko": "knocked_out", "play": "played", "rest": "rested", "trash": "trashed", "move": "moved",
    "draw": "drawn",
}  # fmt: skip
_ACTIVES = ("attack", "block", "battle")
_TIMED = {
    "turn_start": "at the start of {} turn", "main_start": "at the start of {} Main Phase",
    "turn_end": "at the end of {} turn",
}  # fmt: skip


def timed(voice: Voice, events: Sequence[When]) -> str | None:
    """A trigger that begins "at", not "when"."""
    match events:
        case [When("game_start")]:
            return "at the start of the game"
        case [When(happens, player=player)] if happens in _TIMED:
            return _TIMED[happens].format(voice.owner(player) if player else "each")
        case [When("turn_start", player=player), When("turn_end") as end] if end.player is player:
            return f"at the start or end of {voice.owner(player) if player else 'each'} turn"
        case [When("battle_over")]:
            return "at the end of a battle"
        case [When("battle_end") as event]:
            fought = happening(voice, [replace(event, happens="battle")])
            return f"at the end of a battle in which {fought}"
    return None


def happening(voice: Voice, events: Sequence[When]) -> str:
    """As it follows "when"."""
    said = []
    for _, run in groupby(events, lambda e: (e.player, e.during, e.unless, _subject_key(e))):
        alike = list(run)
        proviso = voice.wording.proviso(voice, alike[0])
        own = [words for event in alike if (words := voice.wording.event(voice, event))]
        if len(own) == len(alike):
            said += [spaced(words, proviso) for words in own]
        elif own or (proviso and len(alike) > 1):
            said += [happening(voice, [event]) for event in alike]
        elif alike[0].player or alike[0].happens in ("use", "draw", "take_damage"):
            doer = voice.player(alike[0].player) if alike[0].player else "a player"
            said += [f"{doer} {agreeing(deed(voice, e), e.player is Player.YOU)}" for e in alike]
        else:
            plural = bool(alike[0].least)
            verbs = [agreeing(predicate(voice, event), plural) for event in alike]
            said.append(spaced(subject(voice, alike[0]), " or ".join(verbs), proviso))
    return " or when ".join(said)


def _subject_key(event: When) -> object:
    return event.subject, event.least, event.origin in ((), (FIELD,)) or event.origin


def would(voice: Voice, events: Sequence[When]) -> str:
    first = events[0]
    if first.player or first.happens in ("draw", "take_damage"):
        return f"{voice.player(first.player)} would {deed(voice, first)}"
    verbs = " or ".join(predicate(voice, event) for event in events)
    return spaced(subject(voice, first), "would", verbs, voice.wording.proviso(voice, first))


def past(voice: Voice, event: When, negated: bool) -> str:
    """Something that has happened in this turn."""
    if event.player or event.happens in ("use", "draw", "take_damage", "ability"):
        verb, _, rest = deed(voice, event).partition(" ")
        done = {"draw": "drawn", "take": "taken", "deal": "dealt", "activate": "activated"}
        verb = {
            **done,
            "K.O.": "K.O.'d",
            "set": "set",
            "give": "given",
            "KO": "KO'd",
            "send": "sent",
        }.get(verb, f"{verb.removesuffix('e')}ed")
        have = agreeing("have not" if negated else "have", event.player is Player.YOU)
        return spaced(voice.player(event.player), have, verb, rest, "during this turn")
    words = predicate(voice, event)
    if words.startswith("be "):
        words = ("has not been" if negated else "has been") + words.removeprefix("be")
    else:
        verb, _, rest = words.partition(" ")
        done = {"attack": "attacked", "block": "blocked", "battle": "battled"}
        verb = done[verb] if verb in done and event.happens != "defeat" else agreeing(verb, False)
        verb = {"K.O.'s": "K.O.'d", "KOs": "KO'd"}.get(verb, verb)
        words = spaced("has not" if negated else "", verb, rest)
    return f"{subject(voice, event)} {words} during this turn"


def subject(voice: Voice, event: When, plural: bool = False) -> str:
    """The card of an event whose predicate names the place that it comes from."""
    pools = event.subject or (Group(),)
    if event.origin == (FIELD,) or not (event.origin or event.happens in MOVES):
        if event.origin and (event.to or event.happens == "trash"):
            pools = tuple(_on_field(voice, pool) for pool in pools)
        return phrases.pattern(voice, pools, plural, event.least)
    if owner_of(event):
        pools = tuple(replace(p, owner=None) if isinstance(p, Group) else p for p in pools)
    return phrases.pattern(voice, pools, plural, event.least, cards=True)


def _on_field(voice: Voice, pool: Pool) -> Pool:
    """Only a kind such as "Character" implies the field."""
    if not isinstance(pool, Group) or pool.owner:
        return pool
    is_implied = kind_of(pool) not in ("", *voice.wording.resources)
    return pool if is_implied else replace(pool, zones=(FIELD,))


def owner_of(event: When) -> Player | None:
    owners = {Player.YOU if p == This() else getattr(p, "owner", None) for p in event.subject}
    return owners.pop() if len(owners) == 1 else None


def predicate(voice: Voice, event: When, general: bool = False) -> str:
    """What the subject does or undergoes, with the verb in its plain form."""
    if own := voice.wording.predicate(voice, event, general):
        return own
    if event.happens in _ACTIVES:
        other = phrases.pattern(voice, event.other) if event.other else ""
        return spaced(event.happens, other)
    return spaced("be", participle(voice, event), cause(voice, event.cause, "by", general))


def cause(voice: Voice, why: Cause | None, preposition: str, general: bool = False) -> str:
    """`general` is for a ban, which speaks of all effects and not of one."""
    if why is None:
        return ""
    if own := voice.wording.cause(voice, why, preposition, general):
        return own
    cards = phrases.pattern(voice, why.source, plural=general) if why.source else ""
    effect = "effects" if general else "effect"
    if why.how != "effect":
        player = why.player and f"by {voice.player(why.player)}"
        return spaced("in battle" if why.how else "", player or "", cards and f"by {cards}")
    if why.player:
        return spaced(preposition, voice.owner(why.player), effect, cards and f"by {cards}")
    if cards:
        return f"{preposition} the {effect} of {cards}"
    return f"{preposition} {effect if general else with_article(effect)}"


def located_subject(voice: Voice, event: When, plural: bool) -> str:
    """The card of an event, together with the place that it comes from."""
    pools = event.subject or (Group(),)
    if event.origin == (FIELD,):
        pools = tuple(_on_field(voice, pool) for pool in pools)
    elif event.origin:
        pools = tuple(replace(p, zones=event.origin) if isinstance(p, Group) else p for p in pools)
    elif event.happens == "move":
        pools = tuple(replace(p, owner=None) if isinstance(p, Group) else p for p in pools)
    off_field = event.happens in MOVES and event.origin != (FIELD,)
    cards = off_field or (plural and event.happens == "play")
    return phrases.pattern(voice, pools, plural, event.least, cards)


def participle(voice: Voice, event: When) -> str:
    if own := voice.wording.participle(voice, event):
        return own
    raise Unsayable(event)


def deed(voice: Voice, event: When, general: bool = False) -> str:
    """What a player does, with the verb in its plain form."""
    return spaced(_deed(voice, event, general), voice.wording.proviso(voice, event))


def _deed(voice: Voice, event: When, general: bool) -> str:
    if own := voice.wording.deed(voice, event, general):
        return own
    match event.happens:
        case "attack":
            attacker = event.subject and f"with {phrases.pattern(voice, event.subject, general)}"
            return spaced(predicate(voice, event, general), attacker or "")
        case "draw":
            done = "draw cards" if general else "draw a card"
            return spaced(done, cause(voice, event.cause, "using", general))
    raise Unsayable(event)
