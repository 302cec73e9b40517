"""Says the happenings that Dragon Ball has its own words for."""

from dataclasses import replace

from cardlang.games.dragonball.wording.cards import place
from cardlang.games.dragonball.wording.traits import skill
from cardlang.language.drafts import FIELD
from cardlang.language.nodes import Cause, Group, Player, This, When
from cardlang.language.rendering import events, phrases
from cardlang.language.rendering.english import spaced, with_article
from cardlang.language.rendering.voice import Voice

_PARTICIPLES = {
    "refresh": "switched to Active Mode in the Charge Phase",
    "ko": "KO'd", "play": "played", "combo": "used in a combo", "choose": "chosen",
    "rest": "switched to Rest Mode", "set_active": "switched to Active Mode",
    "affect": "affected", "attacked": "attacked", "use": "activated",
}  # fmt: skip
_ADDING = ("add", "added", "to")
MOVES = {"hand": _ADDING, "life": _ADDING, "z_energy": _ADDING, "warp": ("send", "sent", "to")}
"""By the zone that a card goes to: the verb, its participle and its preposition."""
PLACING = ("place", "placed", "in")


def event(voice: Voice, event: When) -> str | None:
    """A whole happening, as it follows "when"."""
    match event:
        case When("play", (This(),), None, cause=Cause("effect", None, (), "Evolve"), origin=()):
            return "a card evolves into this card"
        case When("use", subject, None) if subject:
            return f"you activate {events.located_subject(voice, event, plural=False)}"
    return None


def predicate(voice: Voice, event: When, general: bool) -> str | None:
    match event:
        case When("ability", timing=timing):
            return f"activate {skill(timing).removesuffix(' skill') if timing else 'a skill'}"
        case When("block"):
            return "activate [Blocker]"
        case When("defeat", other=victims):
            return f"KO {phrases.pattern(voice, victims)} by attacking it"
        case When("unmark"):
            return spaced("lose a marker", events.cause(voice, event.cause, "by", general))
        case When("attack", other=targets) if targets and general:
            return f"attack {phrases.pattern(voice, targets, plural=True)}"
    return None


def participle(voice: Voice, event: When) -> str | None:
    origin = ""
    if event.origin and event.origin != (FIELD,):
        origin = f"from {_area(voice, event, event.origin)}"
    if event.happens != "move":
        arrival = f"in {_area(voice, event, (event.to,))}" if event.to else ""
        said = _PARTICIPLES.get(event.happens)
        return said and spaced(said, origin, arrival)
    if event.to is None:
        return f"removed {origin or 'from play'}"
    if event.to == "removed":
        return spaced("removed from the game", origin)
    _, done, preposition = MOVES.get(event.to, PLACING)
    return spaced(done, preposition, _area(voice, event, (event.to,)), origin)


def _area(voice: Voice, event: When, zones: tuple[str, ...]) -> str:
    return place(voice, events.owner_of(event), zones)


def cause(voice: Voice, why: Cause, preposition: str, general: bool) -> str | None:
    if why.how == "battle" and why.player and not why.source:
        return f"from {voice.owner(why.player)} attack{'s' * general}"
    if why.how != "effect":
        return None
    preposition = "by" if preposition == "by" else "with"
    named = f"non-{skill(why.other_than_skill, general)}" if why.other_than_skill else ""
    named = named or (skill(why.skill, general) if why.skill else "")
    said = [named if general else with_article(named)] if named else []
    if why.player:
        one = "one of your skills" if why.player is Player.YOU else "an opponent's skill"
        said.append(f"{voice.owner(why.player)} skills" if general else one)
    is_possessive = bool(why.source) and voice.prefer(False, True)
    if is_possessive:
        said.append(f"{phrases.pattern(voice, why.source)}'s {skill('', general)}")
    elif why.source:
        said.append(f"the {skill('', general)} of {phrases.pattern(voice, why.source, general)}")
    return " ".join(f"{preposition} {one}" for one in said or ["skills" if general else "a skill"])


def deed(voice: Voice, event: When, general: bool) -> str | None:
    """What a player does, with the verb in its plain form."""

    def cards(of: When = event) -> str:
        with voice.moving(bool(of.origin)):
            return events.located_subject(voice, of, general)

    match event.happens:
        case "ability" | "block":
            named = skill(event.timing, general) if event.happens == "ability" else "[Blocker]"
            if event.happens == "ability" and event.timing and not general:
                named = with_article(named)
            on = event.subject and f"on {phrases.pattern(voice, event.subject, general)}"
            done = spaced("activate", named, on or "")
        case "combo":
            done = f"use {cards()} in a combo"
        case "play" | "use" | "ko":
            done = f"{ {'use': 'activate', 'ko': 'KO'}.get(event.happens, 'play') } {cards()}"
        case "rest" | "set_active":
            done = f"switch {cards()} {_PARTICIPLES[event.happens].removeprefix('switched ')}"
        case "refresh":
            done = "switch cards to Active Mode in the Charge Phase"
        case "unmark":
            done = f"remove a marker from {cards()}"
        case "take_damage":
            done = "take damage"
        case "move" if event.to:
            verb, _, preposition = MOVES.get(event.to, PLACING)
            to = _area(voice, event, (event.to,))
            done = f"{verb} {cards(_anyones(event))} {preposition} {to}"
        case _:
            return None
    return spaced(done, events.cause(voice, event.cause, "with", general))


def _anyones(event: When) -> When:
    """The place that the card goes to says whose it is."""
    if event.origin:
        return event
    pools = (replace(p, owner=None) if isinstance(p, Group) else p for p in event.subject)
    return replace(event, subject=tuple(pools))
