"""Says what a player or a card cannot do, and what only it can."""

from dataclasses import replace

from cardlang.games.dragonball.wording import events as own
from cardlang.games.dragonball.wording.traits import skill
from cardlang.language import nodes as n
from cardlang.language.filters import canonical
from cardlang.language.rendering import conditions, events, phrases, sentences
from cardlang.language.rendering.english import spaced
from cardlang.language.rendering.voice import Voice

_TIMES = {1: "once", 2: "twice"}


def while_so(voice: Voice, event: n.When) -> tuple[str, n.When]:
    """The "as long as" that opens a ban, if it needs one, and the event without it."""
    if event.during is None or own.is_occasion(event.during):
        return "", event
    return f"as long as {conditions.condition(voice, event.during)},", replace(event, during=None)


def forbid(voice: Voice, step: n.Forbid) -> str:
    opening, event = while_so(voice, step.event)
    return spaced(opening, _forbid(voice, replace(step, event=event)))


def _forbid(voice: Voice, step: n.Forbid) -> str:
    event, duration = step.event, voice.duration(step.until)
    who = voice.player(event.player) if event.player else "players"
    if allowed := _only_playable(event):
        return spaced(who, "can only play", phrases.pattern(voice, allowed, plural=True), duration)
    if event.happens == "ability" and event.unless and event.unless.subject:
        cards = phrases.pattern(voice, event.unless.subject, plural=True)
        return spaced(who, "can only activate skills on", cards, duration)
    if event.happens == "attack" and event.unless and event.unless.other:
        guards = phrases.pattern(voice, event.unless.other, plural=True)
        return spaced(who, "can only attack", guards, duration)
    if event.subject == (n.This(),) and event.player is None and event.happens == "play":
        who = "you"
    deed = events.deed(voice, event, general=True)
    if step.allowed:
        times = _TIMES.get(step.allowed, f"{step.allowed} times")
        return spaced(who, "can only", deed, times, duration)
    return spaced(who, "can't", deed, duration, _toll(voice, step.toll) if step.toll else "")


def _toll(voice: Voice, toll: tuple[n.Step, ...]) -> str:
    who = "" if isinstance(toll[0], n.By) else "you"
    return spaced("unless", who, sentences.run(voice, toll, as_command=True), "each time")


def _only_playable(ban: n.When) -> list[n.Group]:
    """The cards that "you can only play" leaves out of a ban."""
    match ban:
        case n.When("play", (n.Group(None, (), (*kind, n.Without(fit))),)) if ban == n.When(
            "play", ban.subject, ban.player
        ):
            is_kind = all(isinstance(item, n.Is) and item.aspect == "kind" for item in kind)
            if is_kind and isinstance(fit, n.AllOf | n.OneOf):
                options = fit.filters if isinstance(fit, n.OneOf) else (fit,)
                return [n.Group(filters=canonical((*kind, option))) for option in options]
    return []


def cannot(voice: Voice, event: n.When, until: n.Moment | None) -> str:
    """What a card cannot do or undergo, with the verb in its plain form."""
    match event:
        case n.When(unless=n.When(cause=None) as allowed):
            return f"can only {events.predicate(voice, allowed, general=True)}"
        case n.When("refresh", player=player):
            is_next = bool(until and until.at == "refresh_end")
            phase = spaced(voice.owner(player) if player else "the", "next" * is_next)
            return f"can't be switched to Active Mode during {phase} Charge Phase"
        case n.When("affect", cause=cause):
            return f"be not affected {events.cause(voice, cause, 'by', general=True)}"
        case n.When("ability", timing=timing):
            return f"can't activate {skill(timing, plural=True)}"
        case n.When("negate_attack"):
            return "can't have its attacks negated"
    said = events.predicate(voice, replace(event, unless=None), general=True)
    return spaced("can't", said, own.proviso(voice, event))
