"""Says the happenings that Dragon Ball has its own words for."""

from dataclasses import replace

from cardlang.games.dragonball.wording.cards import place
from cardlang.games.dragonball.wording.traits import skill
from cardlang.language.nodes import (
    Among,
    And,
    Cause,
    Compare,
    Condition,
    Count,
    Group,
    Is,
    Matches,
    Player,
    Pool,
    This,
    Turn,
    When,
)
from cardlang.language.rendering import conditions, events, phrases
from cardlang.language.rendering.english import agreeing, spaced, with_article
from cardlang.language.rendering.voice import Voice
from cardlang.language.unbound import FIELD
from cardlang.language.walking import walk

_PARTICIPLES = {
    "refresh": "switched to Active Mode in the Charge Phase",
    "face_up": "flipped face-up", "flip_back": "flipped to its back",
    "flip_front": "flipped to its front", "negate": "negated", "cover": "placed under another card",
    "ko": "KO'd", "play": "played", "combo": "used in a combo", "choose": "chosen",
    "rest": "switched to Rest Mode", "set_active": "switched to Active Mode",
    "affect": "affected", "attacked": "attacked", "use": "activated",
}  # fmt: skip
_ADDING = ("add", "added", "to")
MOVES = {"hand": _ADDING, "life": _ADDING, "z_energy": _ADDING, "warp": ("send", "sent", "to")}
"""By the zone that a card goes to: the verb, its participle and its preposition."""
_FACE_UP = Matches(This(), (Is("state", "face_up"),))
_REVEALED = Matches(This(), (Is("state", "revealed"),))
_OF_ITSELF = (_FACE_UP, _REVEALED)
PLACING = ("place", "placed", "in")


def event(voice: Voice, event: When) -> str | None:
    """A whole happening, as it follows "when"."""
    match event:
        case When("play", (This(),), None, (), Cause("effect", None, (), "Evolve"), ()):
            return "a card evolves into this card"
        case When("play", subject, None, other, Cause("effect", None, (), "Evolve"), ()) if (
            subject and other
        ):
            return f"{phrases.pattern(voice, other)} evolves into {phrases.pattern(voice, subject)}"
        case When("take_damage", (), Player.OPPONENT, cause=Cause(how, None, source)) if source:
            dealer = phrases.pattern(voice, source) + "'s attack" * (how == "battle")
            return f"{dealer} deals damage to your opponent" if how != "effect" else None
        case When("unmark", subject, None, cause=Cause("battle", None, source)) if source:
            marked = phrases.pattern(voice, subject)
            return f"{phrases.pattern(voice, source)}'s attack removes a marker from {marked}"
        case When("unmark", subject, None, cause=why):
            marked = phrases.pattern(voice, subject)
            return spaced("a marker is removed from", marked, events.cause(voice, why, "by"))
        case When("move", (This(),), None, origin=("life",), during=test) if test == _FACE_UP:
            done = events.predicate(voice, replace(event, origin=()))
            return f"this face-up card in your life {agreeing(done, False)}"
        case When("move", (Group(Player() as owner), _, *_) as subject, None) if voice.prefer(
            False, True
        ):
            done = agreeing(events.predicate(voice, event), False)
            such = voice.wording.terms(voice, [g for g in subject if isinstance(g, Group)], False)
            return f"{voice.owner(owner)} {such} {done}"
        case When("face_up", (Group(Player() as owner, (), ()),), None):
            done = agreeing(events.predicate(voice, event), False)
            return f"a card in {voice.owner(owner)} life {done}"
        case When("negate_attack", subject):
            return f"{phrases.pattern(voice, subject)}'s attack is negated"
        case When("power_up" | "power_down" as shift, subject, cause=why):
            changed = "increased" if shift == "power_up" else "decreased"
            cards = phrases.pattern(voice, subject)
            return spaced("the power of", cards, "is", changed, events.cause(voice, why, "by"))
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
            how = voice.prefer("by attacking it", "in battle") if event.cause else ""
            return spaced("KO", phrases.pattern(voice, victims), how)
        case When("move", origin=origin, to=None) if origin == (FIELD,):
            return spaced("leave the field", events.cause(voice, event.cause, "by", general))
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
    if event.subject not in ((), (This(),)) and not event.origin and voice.prefer(False, True):
        origin = "from any area"
    return spaced(done, preposition, _area(voice, event, (event.to,)), origin)


def _area(voice: Voice, event: When, zones: tuple[str, ...]) -> str:
    return place(voice, events.owner_of(event), "/".join(zones).split("/"))


def cause(voice: Voice, why: Cause, preposition: str, general: bool) -> str | None:
    if why.how == "battle" and why.player and not why.source:
        return f"{'from' if general else 'by'} {voice.owner(why.player)} attack{'s' * general}"
    if why.how != "effect":
        return None
    preposition = "by" if preposition == "by" else "using"
    named = f"non-{skill(why.other_than_skill, general)}" if why.other_than_skill else ""
    named = named or (skill(why.skill, general) if why.skill else "")
    said = [named if general else with_article(named)] if named else []
    if why.player and why.skill:
        said = [f"{voice.owner(why.player)} {named}"]
    elif why.player:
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
            if event.happens == "ability" and not general:
                named = with_article(named)
            on = event.subject and f"on {phrases.pattern(voice, event.subject, general)}"
            done = spaced("activate", named, on or "")
        case "combo":
            done = f"use {cards()} in a combo"
        case "play" if event.to and not event.origin:
            arriving = replace(event, origin=(event.to,), to=None)
            done = f"play {events.located_subject(voice, arriving, general)}"
        case "play" | "use" | "ko":
            done = f"{ {'use': 'activate', 'ko': 'KO'}.get(event.happens, 'play') } {cards()}"
        case "rest" | "set_active":
            done = f"switch {cards()} {_PARTICIPLES[event.happens].removeprefix('switched ')}"
        case "refresh":
            done = "switch cards to Active Mode in the Charge Phase"
        case "unmark":
            done = f"remove a marker from {cards()}"
        case "flip_back" | "flip_front":
            done = f"flip {cards()} to its {event.happens.removeprefix('flip_')}"
        case "deck_out":
            done = "lose the game by running out of cards in your deck"
        case "take_damage":
            done = "take damage"
        case "move" if event.to and event.during == _REVEALED:
            done = (
                f"reveal {cards(_located(event))} to add it to {_area(voice, event, (event.to,))}"
            )
        case "move" if event.to:
            verb, _, preposition = MOVES.get(event.to, PLACING)
            to = _area(voice, event, (event.to,))
            done = f"{verb} {cards(_located(event))} {preposition} {to}"
        case _:
            return None
    preposition = "by" if event.happens == "take_damage" else "with"
    return spaced(done, events.cause(voice, event.cause, preposition, general))


def is_occasion(test: Condition) -> bool:
    """Whether it is about a turn or a battle, which "during" can say."""
    roles = {Is("state", role) for role in ("attacking", "fighting")}
    return isinstance(test, Turn) or not roles.isdisjoint(walk(test))


def proviso(voice: Voice, event: When) -> str:
    """What limits a happening to some occasions."""
    exception = event.unless and event.unless.cause
    unless = f"except {events.cause(voice, exception, 'by', general=True)}" if exception else ""
    match event.during:
        case None:
            return unless
        case Turn(player):
            during = f"during {voice.owner(player)} turn"
        case Matches(cards, (Is("state", "attacking" | "fighting" as role),)):
            fight = "attack" if role == "attacking" else "battle"
            during = f"during {phrases.related(voice, cards)}'s {fight}"
        case And((Matches(attacker), Compare(Count(targets), ">=", 1))):
            guards = phrases.pattern(voice, _without_state(targets, "attacked"))
            during = f"against {phrases.related(voice, attacker)} attacking {guards}"
        case Compare(Count(fighters), ">=", 1):
            ours = [replace(group, owner=None) for group in _without_state(fighters, "fighting")]
            during = f"with {phrases.pattern(voice, ours)} in battle"
        case test:
            during = "" if test in _OF_ITSELF else f"while {conditions.condition(voice, test)}"
    return spaced(unless, during)


def _without_state(pools: tuple[Pool, ...], state: str) -> list[Group]:
    return [
        replace(pool, filters=tuple(item for item in pool.filters if item != Is("state", state)))
        for pool in pools
        if isinstance(pool, Group)
    ]


def _located(event: When) -> When:
    """The place that the card goes to says whose it is."""
    if event.subject == (This(),) and event.origin:
        return replace(event, subject=(Group(Player.YOU, (), (Among(This()),)),))
    if event.origin:
        return event
    pools = (replace(p, owner=None) if isinstance(p, Group) else p for p in event.subject)
    return replace(event, subject=tuple(pools))
