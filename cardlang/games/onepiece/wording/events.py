"""Says the happenings that One Piece has its own words for."""

from cardlang.language.nodes import Group, Is, When
from cardlang.language.rendering import descriptions, events, phrases
from cardlang.language.rendering.english import spaced, with_article
from cardlang.language.rendering.voice import Voice
from cardlang.language.unbound import FIELD

_PASSIVES = {
    "ko": "K.O.'d", "play": "played", "rest": "rested", "trash": "trashed", "move": "returned",
    "draw": "drawn", "set_active": "set as active", "attacked": "attacked", "blocked": "blocked",
}  # fmt: skip


_BLOCKER = Is("keyword", "Blocker")


def participle(voice: Voice, event: When) -> str | None:
    if event.happens == "given":
        return "given a DON!! card"
    if event.happens not in _PASSIVES:
        return None
    on_field = event.origin == (FIELD,)
    origin = ""
    if event.origin and not (on_field and event.subject and (event.to or event.happens == "trash")):
        owner = None if on_field else events.owner_of(event)
        origin = f"from {descriptions.area(voice, owner, event.origin)}"
    if event.happens != "move":
        return spaced(_PASSIVES[event.happens], origin)
    if not event.to:
        return f"removed {origin}"
    return spaced("returned" if on_field else "added", origin, _destination(voice, event))


def _destination(voice: Voice, event: When) -> str:
    owner = events.owner_of(event)
    is_implied = event.origin == (FIELD,) and event.to in ("hand", "deck")
    whose = "the owner's" if is_implied or not owner else voice.owner(owner)
    return f"to {whose} {voice.wording.zones[event.to or '']}"


def _blockers(voice: Voice, event: When) -> str:
    if not event.subject:
        return "[Blocker]"
    cards = phrases.pattern(voice, event.subject, least=event.least)
    named = all(isinstance(pool, Group) and _BLOCKER in pool.filters for pool in event.subject)
    return cards if named else f"the [Blocker] of {cards}"


def deed(voice: Voice, event: When, general: bool) -> str | None:
    """What a player does, with the verb in its plain form."""
    match event.happens:
        case "block":
            return f"activate {_blockers(voice, event)}"
        case "ability" if event.subject:
            cards = phrases.pattern(voice, event.subject, general)
            return f"activate the {voice.timing(event.timing)} effect of {cards}"
        case "ability":
            return f"activate {with_article(voice.timing(event.timing))} effect"
        case "take_damage":
            done = "take damage"
        case "deal_damage":
            return "deal damage to your opponent's Life"
        case "draw" if event.subject:
            return f"draw a card outside of {voice.owner(events.owner_of(event))} Draw Phase"
        case "use" | "play" | "trash" | "rest" | "ko":
            verb = {"use": "activate", "ko": "K.O."}.get(event.happens, event.happens)
            done = f"{verb} {events.located_subject(voice, event, general)}"
        case "given":
            done = f"give a DON!! card to {events.located_subject(voice, event, general)}"
        case "set_active":
            done = f"set {events.located_subject(voice, event, general)} as active"
        case "move" if event.to:
            done = (
                f"add {events.located_subject(voice, event, general)} {_destination(voice, event)}"
            )
        case _:
            return None
    preposition = "by" if event.happens == "take_damage" else "using"
    return spaced(done, events.cause(voice, event.cause, preposition, general))


def event(voice: Voice, event: When) -> str | None:
    match event:
        case When("deal_damage", subject, None) if subject:
            attacker = phrases.pattern(voice, subject)
            return f"{attacker}'s attack deals damage to your opponent's Life"
        case When("ability", subject, None, timing=timing) if subject:
            cards = phrases.pattern(voice, subject)
            return f"{cards}'s {voice.timing(timing)} effect activates"
        case When("ability", player=None, timing=timing):
            return f"{with_article(voice.timing(timing))} activates"
        case When("life_out", player=player):
            return f"{voice.owner(player)} number of Life cards becomes 0"
        case When("deck_out", player=player):
            return f"{voice.owner(player)} deck is reduced to 0"
    return None


def predicate(voice: Voice, event: When, general: bool) -> str | None:
    if event.happens == "defeat":
        other = phrases.pattern(voice, event.other) if event.other else ""
        return spaced("battle and K.O.'s" if event.cause else "K.O.", other)
    return "deal damage" if event.happens == "deal_damage" else None
